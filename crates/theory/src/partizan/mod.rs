//! The values of short partizan games in normal play: finite games in which Left and Right may have
//! different moves, and the player who cannot move loses.
//!
//! A [`Store`] reduces each game to its canonical form, by deleting dominated options and bypassing
//! reversible ones, and holds each form once. A [`Value`] is an index into the store, so two games
//! are equal exactly when their values are `==`. Sums of a number, ups and a nimber are held
//! without a game tree. To find the value of a position in your own game, call [`Store::game`] on
//! the values of its options.
//!
//! ```
//! use grundy_theory::Budget;
//! use grundy_theory::partizan::{Dyadic, Store, Value};
//! use std::cmp::Ordering;
//!
//! let budget = Budget::default();
//! let mut store = Store::new(&budget);
//!
//! // {0|1} is the number 1/2, and two halves make 1.
//! let one = store.number(Dyadic::integer(1));
//! let half = store.game([vec![Value::ZERO], vec![one]])?;
//! assert_eq!(half, store.number(Dyadic::new(1, 1)?));
//! assert_eq!(store.sum(half, half)?, one);
//!
//! // Up is positive, but is confused with star.
//! let (up, star) = (store.parse("{0|*}")?, store.nimber(1));
//! assert_eq!(store.compare(up, Value::ZERO)?, Some(Ordering::Greater));
//! assert_eq!(store.compare(up, star)?, None);
//! let sum = store.sum(up, star)?;
//! assert_eq!(store.text(sum)?.as_deref(), Some("^*"));
//!
//! // The switch {2|-1} has temperature 3/2 and mean value 1/2.
//! let switch = store.parse("{2|-1}")?;
//! let thermograph = store.thermograph(switch)?;
//! assert_eq!(thermograph.temperature, Dyadic::new(3, 1)?);
//! assert_eq!(thermograph.mean().to_string(), "1/2");
//! # Ok::<(), grundy_theory::Error>(())
//! ```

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

/// A player. `side as usize` is the player's index in a pair such as `[left, right]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player who prefers positive values.
    Left,
    /// The player who prefers negative values.
    Right,
}

impl Side {
    /// Left, and then Right.
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    /// The opponent.
    pub fn other(self) -> Side {
        Side::BOTH[1 - self as usize]
    }

    /// 1 for Left, and -1 for Right.
    pub fn sign(self) -> i32 {
        1 - 2 * self as i32
    }
}

/// The deepest nesting of braces in a canonical form.
const MAX_DEPTH: u16 = 200;

/// The largest nimber whose options may be listed.
const MAX_LISTED_NIMBER: u32 = 4096;

const MAX_UPS: i32 = 1_000_000_000;

/// The limit, in bytes, on the text that [`Store::text`] writes.
pub const MAX_TEXT: usize = 4 << 20;

/// Why a value could not be computed: the budget ran out, or a limit was exceeded. It converts to
/// [`Error`], and is a separate, small type because every comparison may return it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// A canonical form would have more than 200 levels of braces.
    #[error("the game is too deep: a canonical form may have {MAX_DEPTH} levels of braces")]
    Deep,
    /// A number would be 2^63 or more in absolute value.
    #[error("a number is too large: it must be less than 2^63 either way")]
    Large,
    /// A denominator would exceed 2^60.
    #[error("a fraction is too fine: its denominator may be at most 2^60")]
    Fine,
    /// A value would have more than 10^9 ups or downs.
    #[error("there may be at most {MAX_UPS} ups or downs")]
    Ups,
    /// The options of a nimber above \*4096 would have to be listed.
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
