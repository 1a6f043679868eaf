//! Why a request changed nothing, in words for the player.

use grundy_board::{Point, Refusal};
use grundy_sprouts::Stopped;
use serde::Serialize;

/// A refused request. It serialises as the answer that the page gets.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// Whole sentences.
    pub error: String,
    /// The place on the paper, if there is one.
    pub at: Option<Point>,
}

impl Fault {
    pub(crate) fn new(error: impl ToString) -> Self {
        Fault { error: error.to_string(), at: None }
    }

    /// Says what was being read when this happened.
    pub(crate) fn within(self, what: &str) -> Self {
        Fault::new(format!("{what}: {}", self.error))
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Fault { error: refusal.to_string(), at: refusal.at() }
    }
}

impl From<Stopped> for Fault {
    fn from(stopped: Stopped) -> Self {
        Fault::new(format!("This was given up: {stopped}."))
    }
}
