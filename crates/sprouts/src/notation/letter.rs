//! Letter names. After `Z` come `A(1)` to `Z(1)`, then `A(2)`, and likewise in lower case.

use std::fmt;

/// The largest number in brackets: enough for every letter that a position can have.
pub(super) const MAX_ROUNDS: usize = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Letter {
    pub upper: bool,
    pub number: u16,
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = char::from(if self.upper { b'A' } else { b'a' } + (self.number % 26) as u8);
        match self.number / 26 {
            0 => write!(f, "{letter}"),
            round => write!(f, "{letter}({round})"),
        }
    }
}
