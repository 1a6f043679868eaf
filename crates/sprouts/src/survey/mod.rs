//! What the programs in `examples/` need from the solver, to write the gadget table and to fit the
//! heuristics.

mod claims;
mod gadgets;
mod training;

pub use crate::engine::predictor::{features::Token, network};
pub use claims::Claim;
pub use gadgets::gadgets_met;
use grundy_search::weight::Weight;
pub use training::{DataGenerator, Part, TrainingExample, View};

/// Every weight of the heuristics, by name.
pub fn weights() -> Vec<(&'static str, &'static Weight)> {
    use crate::engine::{self, predictor, tier};
    [grundy_search::WEIGHTS, engine::WEIGHTS, tier::WEIGHTS, predictor::WEIGHTS].concat()
}
