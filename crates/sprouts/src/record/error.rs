//! What can be wrong with a record.

use super::{MAX_READINGS, MAX_RECORD_BYTES};
use crate::MAX_SPOTS;
use crate::game::{IllegalMove, Spot};
use grundy_search::Stopped;
use std::fmt;

/// A fault in a record, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, character {}: {}", .place.0, .place.1, self.cause())]
pub struct RecordError {
    pub(super) place: (usize, usize),
    pub(super) number: Option<usize>,
    pub(super) cause: Cause,
}

impl RecordError {
    /// The line at fault, counted from one.
    pub fn line(&self) -> usize {
        self.place.0
    }

    /// The character at fault within that line, counted from one.
    pub fn column(&self) -> usize {
        self.place.1
    }

    /// The move at fault, counted from one, unless the fault is outside the moves.
    pub fn move_number(&self) -> Option<usize> {
        self.number
    }

    /// What is wrong there, with the move's number.
    pub fn cause(&self) -> impl fmt::Display + use<> {
        match self.number {
            Some(number) => format!("move {number}: {}", self.cause),
            None => self.cause.to_string(),
        }
    }
}

/// Why a record was not replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// A move breaks a rule, or the record has too many readings.
    #[error(transparent)]
    Refused(#[from] RecordError),
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The causes of an illegal move come last, in the order in which they are checked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("a record has at most {} MiB", MAX_RECORD_BYTES >> 20)]
    TooLong,
    #[error("a record starts with its spots and `+` (normal play) or `-` (misère), as in `8+`")]
    Header,
    #[error("a game has at most {MAX_SPOTS} spots")]
    TooManySpots,
    #[error("the players' names need a closing `)`")]
    Players,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("the range runs backwards")]
    Backwards,
    #[error("text follows the winner, which ends the record")]
    AfterEnd,
    #[error("another record starts here; give one at a time")]
    SecondRecord,
    #[error("spots are numbered in order of creation, so the new spot must be {0}")]
    NewSpot(Spot),
    #[error(
        "the record has more than {MAX_READINGS} readings by here; mark some sides with `<` or `>`"
    )]
    TooManyReadings,
    #[error("the game is already over")]
    Over,
    #[error(transparent)]
    Rule(#[from] IllegalMove),
    #[error("spot {0} has only one side until it has two lines")]
    OneSided(Spot),
    #[error("`@{0}` needs spot {0} to be in the region of the move")]
    OutOfReach(Spot),
    #[error("spot {0} is listed, but is not in the region that the line divides")]
    Elsewhere(Spot),
    #[error("the line does not leave all the listed spots on the one side")]
    Apart,
}

impl Cause {
    /// How many checks a move passed before this one. The fault that is reported is the latest.
    pub fn depth(&self) -> u8 {
        match self {
            Cause::Rule(IllegalMove::Crossing(..)) => 1,
            Cause::OutOfReach(_) => 2,
            Cause::Rule(IllegalMove::ClosesNothing(..)) => 3,
            Cause::Elsewhere(_) => 4,
            Cause::Apart => 5,
            _ => 0,
        }
    }
}
