//! What the programs in `examples/` need of the solver, to write the gadget table and fit the steering.

mod claims;
mod gadgets;
mod lessons;

pub use crate::engine::guess::{features::Token, network};
pub use claims::Claim;
pub use gadgets::gadgets_met;
use grundy_search::weight::Weight;
pub use lessons::{Lesson, Part, Teacher, View};

/// Every weight that steers the search, by name.
pub fn weights() -> Vec<(&'static str, &'static Weight)> {
    use crate::engine::{self, guess, tier};
    [grundy_search::WEIGHTS, engine::WEIGHTS, tier::WEIGHTS, guess::WEIGHTS].concat()
}
