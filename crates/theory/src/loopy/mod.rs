//! Loopy partizan games, in which play may go on for ever, and is then drawn.
//!
//! A [`Graph`] is a game as it is played. A [`Stopper`] is one in which the players cannot go on
//! for ever by turns, in its simplest form, which is unique. Most other games are described by two
//! stoppers, their [`Sides`]: the onside is the game in which Left wins all draws, and the offside
//! the one in which Right does.
//!
//! ```
//! use grundy_theory::Budget;
//! use grundy_theory::loopy::Sides;
//! use grundy_theory::partizan::Store;
//!
//! let store = &mut Store::new(&Budget::default());
//! let (over, under) = (Sides::parse("{0|pass}", store)?, Sides::parse("under", store)?);
//! assert_eq!(over.sum(&over, store)?, over);
//! assert_eq!(over.sum(&under, store)?.text(store)?, "over & under");
//! assert_eq!(Sides::parse("on + off", store)?.text(store)?, "dud");
//! # Ok::<(), grundy_theory::Error>(())
//! ```

mod graph;
mod order;
mod read;
mod sides;
mod stopper;
#[cfg(test)]
mod tests;
mod write;

pub use graph::{Graph, MAX_POSITIONS};
pub use sides::{Outcome, Sides};
pub use stopper::Stopper;
