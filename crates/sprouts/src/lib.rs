//! The game of Sprouts (Conway and Paterson): join two spots without crossing a line and put a
//! new spot on the curve, with at most three lines at a spot. The last move wins.
//!
//! Read a [`Position`], list its [children](Position::children), solve it with a [`Solver`], or
//! walk a whole game with [`census()`].

pub mod book;
mod census;
mod certificate;
#[doc(hidden)]
pub mod checkpoint;
#[doc(hidden)]
pub mod cluster;
mod engine;
pub mod game;
mod memory;
mod notation;
mod partition;
mod position;
pub mod record;
mod region;
mod ruleset;
mod solver;
pub mod spr;
mod surface;
#[cfg(feature = "survey")]
#[doc(hidden)]
pub mod survey;

pub use census::{Census, MAX_CENSUS_SPOTS, census};
pub use certificate::{Certificate, Charge, Family, Goal, Uncertified, Verdict};
pub use grundy_search::{Budget, Nimber, ProfileNode, Progress, Role, Settings, Snapshot, Stopped};
pub use memory::Journal;
pub use notation::ParseError;
pub use position::{MAX_CHARACTERS, MAX_SPOTS, Position};
pub use solver::{Convention, Solver};
pub use surface::{Surface, SurfaceError};
