//! Depth-first proof-number search (df-pn) with nimbers, for any impartial game.
//!
//! A position is a [`Sum`] of independent components, called *lands*, and one nim heap. A node of
//! the search is a *couple* (L, g), which stands for the position L + \*g. That position is lost
//! exactly when the land L has nimber g. A game supplies only its moves, through [`Rules`], and a
//! [`Solver`] does the rest. The search is for normal play; [`misere`] reduces misère play to it.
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
//!     // The key of the land, and its cost: about how many options it has.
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
//!
//! # Reading the source
//!
//! Read `dfpn/mod.rs` first: it states the algorithm and its formulas. Then read `descend` in
//! `dfpn/select.rs`, which is one step of it. `docs/glossary.md` defines the terms. Sprouts
//! supplies its moves in the crate `grundy-sprouts`: `ruleset.rs` chooses normal or misère play,
//! `surface/engine.rs` hands planar lands on, and `engine/mod.rs` generates their moves.
//!
//! | Path | Contents |
//! |---|---|
//! | `rules.rs`, `sum.rs` | What a game supplies, and how it writes a position |
//! | `solver.rs` | The public interface: memory, threads and queries |
//! | `dfpn/` | The search, as one thread runs it |
//! | `tables/` | The transposition tables that threads share |
//! | `heuristics/` | Everything that only orders the search, and cannot affect a value |
//! | `progress.rs`, `profile.rs` | How much work is done, and under which nodes |
//! | `journal.rs`, `checkpoint.rs` | What is saved, so that a search can be resumed |
//! | `misere/` | Misère play, as a rule set for the same search |
//! | `cluster/` | One search on many machines |

mod checkpoint;
#[doc(hidden)]
pub mod cluster;
mod dfpn;
mod heuristics;
mod journal;
pub mod misere;
mod profile;
mod progress;
mod proof_numbers;
mod rules;
mod solver;
mod sum;
mod tables;

pub use grundy_budget::{Budget, Stopped};
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use heuristics::fitted::WEIGHTS;
#[doc(hidden)]
pub use heuristics::prediction::Evaluation;
pub use heuristics::prediction::{FamilyMember, Prediction};
#[doc(hidden)]
pub use heuristics::weight;
pub use journal::Journal;
pub use profile::{ProfileNode, Role};
pub use progress::{Progress, Snapshot};
pub use rules::{Rules, Stage};
pub use solver::{Known, Settings, Solver};
pub use sum::{Nimber, Sum};
pub use tables::prefetch;
