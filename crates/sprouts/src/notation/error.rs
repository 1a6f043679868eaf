//! What can be wrong with a position string.

use super::letter::{Letter, MAX_ROUNDS};
use crate::surface::SurfaceError;
use crate::{MAX_CHARACTERS, MAX_SPOTS};

/// A fault in a position string, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {column}: {cause}")]
pub struct ParseError {
    pub(super) column: usize,
    pub(super) cause: Cause,
}

impl ParseError {
    /// The character at fault, counted from one.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong there.
    pub fn cause(&self) -> impl std::fmt::Display {
        &self.cause
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("there is no position here (the empty game is written `!`)")]
    Empty,
    #[error("a position has at most {MAX_CHARACTERS} characters")]
    TooLong,
    #[error("a position has at most {} lives, as {MAX_SPOTS} free spots do", 3 * MAX_SPOTS)]
    TooManyLives,
    #[error("{0:?} cannot appear in a position; expected 0, 1, 2, a letter or one of . | + }} ] !")]
    Unexpected(char),
    #[error("expected a spot before `{0}`")]
    NothingBefore(char),
    #[error("text follows the `!` that ends the position")]
    AfterEnd,
    #[error(
        "a space between two spots; put `.` between boundaries, and give each position on its own"
    )]
    Space,
    #[error("`0` is a free spot, which is a whole boundary; put `.` between it and other spots")]
    ZeroInBoundary,
    #[error("`*` needs `0` before it and a count after it, as in `0*5`")]
    Repeat,
    #[error("`(` after a letter needs a number up to {MAX_ROUNDS} and a `)`, as in `A(1)`")]
    Round,
    #[error("letter `{0}` is used once; {where}", where = home(.0))]
    Once(Letter),
    #[error("letter `{0}` is used three times; {where}", where = home(.0))]
    Thrice(Letter),
    #[error("letter `{0}` is used twice in one region; {where}, and a spot met twice on one boundary takes a lower-case letter", where = home(.0))]
    SameRegion(Letter),
    #[error("letters `{0}` and `{1}` are interleaved, which cannot be drawn in the plane")]
    Interleaved(Letter, Letter),
    #[error(
        "this cannot be drawn in the plane: letters link this boundary to another boundary of the same region"
    )]
    LinkedBoundaries,
    #[error(
        "this cannot be drawn in the plane: the lines at this letter must cross others, however the regions are mirrored"
    )]
    Crossing,
    #[error("{0}")]
    Surface(SurfaceError),
    #[error("a surface ends its region; expected one of | + }} ] ! after it")]
    AfterSurface,
    #[error("letter `{0}` is used once; a lower-case letter appears twice in its region")]
    OnceInRegion(Letter),
    #[error("letter `{0}` is used three times; a lower-case letter appears twice in its region")]
    ThriceInRegion(Letter),
}

fn home(letter: &Letter) -> &'static str {
    match letter.upper {
        true => "an upper-case letter appears once in each of two regions of its land",
        false => "a lower-case letter appears twice on its boundary",
    }
}
