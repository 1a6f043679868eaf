//! Misère quotients of heap games and lattice games, with proof.
//!
//! Two positions are equivalent if they have the same outcome in every sum with another position of
//! the game. The classes form a commutative monoid, the quotient. Its P-portion is the set of
//! classes of P-positions, those that the player to move loses. For a heap game, [`Quotient::new`]
//! is all that is needed.
//!
//! The method treats a position as a point of N^d, such as the number of heaps of each size. A set
//! of points has a finite quotient exactly when it is ultimately periodic along each axis, and
//! [`Sets`] represents such infinite sets in a canonical form. [`Solver`] runs backward induction
//! on these sets, so its result holds for every position, and [`Monoid::new`] derives the quotient
//! from that result. Use these three directly for other games on N^d.
//!
//! ```
//! use grundy_theory::Budget;
//! use grundy_theory::quotient::{HeapGame, Quotient};
//!
//! // Misère Nim with heaps of at most 2 counters. A move takes a whole heap, or leaves one heap.
//! let nim = HeapGame { takes: [vec![1, 2], vec![1], vec![]] };
//! let quotient = Quotient::new(&nim, 2, &Budget::default())?;
//! assert_eq!(quotient.obstacle, None);
//! assert_eq!(quotient.monoid.order(), 6);
//! assert_eq!(quotient.monoid.relations(), ["a^2=1", "b^3=b"]);
//! assert_eq!(quotient.is_lost(&[1, 1, 1]), Some(true));
//! assert_eq!(quotient.is_lost(&[2, 2]), Some(true));
//! assert_eq!(quotient.is_lost(&[2, 1]), Some(false));
//! assert_eq!(quotient.is_lost(&[3]), None);
//!
//! // An octal game is given by its code. This is Kayles.
//! let kayles = HeapGame::from(&".77".parse::<grundy_theory::heaps::Code>()?);
//! assert_eq!(Quotient::new(&kayles, 100, &Budget::default())?.monoid.order(), 40);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod heaps;
mod monoid;
mod sets;
mod solver;

use grundy_budget::{Error, Stopped};
pub use heaps::{HeapGame, LARGEST_HEAP, Quotient};
pub use monoid::{Monoid, Word, monomial};
pub use sets::{EMPTY, FULL, Reach, Set, Sets, common_period};
pub use solver::{Rest, Solver};

/// Why a computation ended without a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    /// It exceeded its [`Reach`], or a limit on the order of the monoid. The quotient may be
    /// infinite.
    #[error("no finite quotient was found within the limits")]
    Beyond,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Halt::Stopped(stopped)
    }
}

/// Separates the two kinds of [`Halt`]: [`Halt::Beyond`] becomes `Ok(None)`, and an exhausted
/// budget stays an error.
pub fn proved<T>(attempt: Result<T, Halt>) -> Result<Option<T>, Error> {
    match attempt {
        Ok(result) => Ok(Some(result)),
        Err(Halt::Beyond) => Ok(None),
        Err(Halt::Stopped(stopped)) => Err(stopped.into()),
    }
}
