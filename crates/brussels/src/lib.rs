//! Brussels Sprouts, its planted form, and the generalized game of Das, Myint, Nandi, Sen and
//! Sopena (arXiv:2311.02388).
//!
//! Spots have free *tips*. A move joins two tips by a curve that crosses nothing, and puts on it a
//! new spot with one tip on each side. The graph must stay in a hereditary [`Class`].
//!
//! ```
//! use grundy_brussels::{self as brussels, Class, Budget, Game, Start, Surface};
//!
//! let game = Game::new(Start::Spots(vec![3, 4]), Class::Girth(4), Surface::SPHERE)?;
//! let budget = Budget::default();
//! assert_eq!(brussels::solve(&game, &budget)?.nimber, Some(0));
//! let games = brussels::lengths(&game, &budget)?;
//! assert_eq!(games.iter().map(Vec::len).collect::<Vec<_>>(), [6, 7]);
//! # Ok::<(), brussels::Error>(())
//! ```

mod canonical;
mod circular;
mod counts;
mod drawing;
mod error;
mod game;
mod girth;
mod land;
mod lengths;
mod misere;
mod moves;
mod planted;
mod random;
mod solve;
mod strokes;
mod surface;

pub use circular::{CircularCell, circular_table};
pub use error::Error;
pub use game::{Class, Game, MAX_TIPS, Start};
pub use grundy_budget::{Budget, Stopped};
pub use grundy_search::Nimber;
pub use grundy_sprouts::{Convention, Surface};
pub use lengths::lengths;
pub use misere::solve_misere;
pub use moves::{Curve, Move, Tip};
pub use planted::{Planted, PlantedCounts, planted};
pub use random::{RandomGame, sample_lengths};
pub use solve::{Solution, solve, solve_by_theorem};

/// The most that a hash table takes for an entry `T` that owns a block of `block` bytes. The peak
/// comes while the table grows, and holds its old slots beside twice as many new ones.
fn entry_bytes<T>(block: usize) -> usize {
    4 * size_of::<T>() + block + 32
}
