//! The heuristics. They decide which node is searched next and for how long, so they change the work
//! and which proof is found. **None of them can affect a value**: a node is solved only by its
//! children's results, never by a proof number. `docs/heuristics.md` says how they were fitted.
//!
//! - [`estimate`] gives a leaf or a sum its initial proof and disproof numbers. It also estimates the
//!   work on a component of a sum, which decides when the search switches component.
//! - [`backup`] computes a searched node's numbers from its children's.
//! - [`prediction`] holds a rule set's probabilities for the nimber of a land. A node that is likely
//!   to be lost gets a smaller disproof number.
//! - [`families`] corrects those probabilities by what is proved about similar lands.
//! - [`demand`] counts the recent parents of each node, and favours a node that many of them share.
//! - [`expensive`] adjusts the disproof number of a node that has taken much work.
//! - [`proxy`] has such a node wait while a smaller member of its family is solved.
//! - [`fitted`] lists the weights in these formulas, and [`weight`] lets the tuner vary them.

pub(crate) mod backup;
pub(crate) mod demand;
pub(crate) mod estimate;
pub(crate) mod expensive;
pub(crate) mod families;
pub(crate) mod fitted;
pub(crate) mod prediction;
pub(crate) mod proxy;
pub mod weight;
