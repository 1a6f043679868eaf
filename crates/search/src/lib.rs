//! Depth-first proof-number search with nimbers, for any impartial game under normal play.
//!
//! A position is a [`Sum`] of independent *lands* and one nim heap. The search answers questions
//! of the form "is land L + \*g lost?", that is, "does L have nimber g?". A game supplies only
//! its moves, through [`Rules`].
//!
//! ```
//! use grundy_search::{Budget, Rules, Settings, Solver, Sum};
//! use std::ops::ControlFlow;
//!
//! /// Take one, two or three counters from a pile.
//! #[derive(Clone)]
//! struct Subtraction;
//!
//! fn pile(counters: u64) -> Sum {
//!     let mut sum = Sum::default();
//!     sum.add_land(&[counters], 3.0);
//!     sum
//! }
//!
//! impl Rules for Subtraction {
//!     fn options(
//!         &mut self,
//!         land: &[u64],
//!         mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
//!     ) -> ControlFlow<()> {
//!         (1..=land[0].min(3)).try_for_each(|taken| visit(&pile(land[0] - taken)))
//!     }
//! }
//!
//! let mut solver = Solver::new(Subtraction, Settings::default());
//! assert_eq!(solver.nimber(&pile(22), &Budget::default()), Ok(2));
//! ```

mod choice;
#[doc(hidden)]
pub mod cluster;
mod dear;
mod demand;
mod estimate;
mod fact;
mod facts;
mod guess;
mod journal;
mod kin;
mod lists;
pub mod misere;
mod numbers;
mod progress;
mod rules;
mod solver;
mod sum;
mod tables;
#[doc(hidden)]
pub mod weight;
mod worker;

#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use estimate::WEIGHTS;
pub use grundy_budget::{Budget, Stopped};
#[doc(hidden)]
pub use guess::Appraisal;
pub use guess::{Guess, Kin};
pub use journal::Journal;
pub use progress::{Progress, Snapshot};
pub use rules::{Rules, Stage};
pub use solver::{Settings, Solver};
pub use sum::{Nimber, Sum};
