//! Proved quotients of heap games and lattice games.
//!
//! A position is a point of N^d. A set of points has a finite quotient exactly when it is
//! ultimately periodic along each axis, and [`Sets`] holds such sets whole, in a canonical form.
//! [`Solver`] runs backward induction on them, so what it returns holds for every position.

mod heaps;
mod monoid;
mod sets;
mod solver;

use grundy_budget::{Error, Stopped};
pub use heaps::{HeapGame, LARGEST_HEAP, Quotient};
pub use monoid::{Monoid, monomial};
pub use sets::{EMPTY, Reach, Set, Sets, common_period};
pub use solver::Solver;

/// Why there is no proof.
#[derive(Debug)]
pub enum Halt {
    /// It is past the [`Reach`]. The quotient may be infinite.
    Beyond,
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Halt::Stopped(stopped)
    }
}

/// What was proved, or `None` if that was out of reach.
pub fn proved<T>(attempt: Result<T, Halt>) -> Result<Option<T>, Error> {
    match attempt {
        Ok(result) => Ok(Some(result)),
        Err(Halt::Beyond) => Ok(None),
        Err(Halt::Stopped(stopped)) => Err(stopped.into()),
    }
}
