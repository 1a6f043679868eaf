//! The values of short partizan games in normal play.

mod compact;
mod dyadic;
mod forms;
mod order;
mod read;
mod reduce;
mod store;
#[cfg(test)]
mod tests;
mod thermograph;
mod write;

use compact::Compact;
pub use dyadic::Dyadic;
pub use forms::{Form, Forms};
use grundy_budget::Error;
use grundy_budget::Stopped;
pub use read::{read, read_with};
pub use store::{Store, Value};
pub use thermograph::Thermograph;

/// A player. As a number, it is an index to a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    pub fn other(self) -> Side {
        Side::BOTH[1 - self as usize]
    }

    /// The sign of the numbers that this player likes.
    pub fn sign(self) -> i32 {
        1 - 2 * self as i32
    }
}

/// The deepest nesting of braces in a canonical form.
const MAX_DEPTH: u16 = 200;

/// The largest nimber whose options may be listed.
const MAX_LISTED_NIMBER: u32 = 4096;

const MAX_UPS: i32 = 1_000_000_000;

/// The longest text of a game, in bytes.
pub const MAX_TEXT: usize = 4 << 20;

/// Why a value cannot be had. It is small, since every comparison may return it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error("the game is too deep: a canonical form may have {MAX_DEPTH} levels of braces")]
    Deep,
    #[error("a number is too large: it must be less than 2^63 either way")]
    Large,
    #[error("a fraction is too fine: its denominator may be at most 2^60")]
    Fine,
    #[error("there may be at most {MAX_UPS} ups or downs")]
    Ups,
    #[error("this needs the options of a nimber, which may then be at most *{MAX_LISTED_NIMBER}")]
    Nimber,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Stopped(stopped) => stopped.into(),
            limit => Error::BadInput(limit.to_string()),
        }
    }
}
