//! Why a question has no answer.

use grundy_budget::Stopped;

/// A game or a question that is refused, or work that was stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The start is empty.
    #[error("a game needs at least one spot")]
    NoSpots,
    /// This spot, counted from one, has no tips and is not on a circle.
    #[error("spot {0} has no tips; only a spot on a circle may have none")]
    NoTips(usize),
    /// The input is past a limit.
    #[error("there are {found} {what}, and the limit is {limit}")]
    TooMany {
        /// What was counted.
        what: &'static str,
        /// How many there are.
        found: u64,
        /// How many there may be.
        limit: u64,
    },
    /// The start is a circle and the class is that of forests.
    #[error("a circle is a cycle, and a forest has none")]
    CircleInForest,
    /// The start is a circle, and shorter than the girth.
    #[error("a circle of length {spots} is itself shorter than the girth, {girth}")]
    ShortCircle {
        /// The spots on the circle.
        spots: usize,
        /// The least length of a cycle.
        girth: u8,
    },
    /// The start is a circle and the surface is not the sphere.
    #[error("the circular game is played in a disc")]
    CircleOnSurface,
    /// The class is one of given girth and the surface is not the sphere.
    #[error("a girth is supported on the sphere only")]
    GirthOnSurface,
    /// The game is not one whose winner follows from a count of moves.
    #[error("a theorem gives the winner only for forests, and orientable surfaces with no girth")]
    NoTheorem,
    /// The [`Budget`](super::Budget) ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

pub(super) fn at_most(what: &'static str, found: u64, limit: usize) -> Result<(), Error> {
    let limit = limit as u64;
    if found > limit { Err(Error::TooMany { what, found, limit }) } else { Ok(()) }
}
