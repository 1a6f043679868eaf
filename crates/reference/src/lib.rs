//! Sprouts written for obviousness, sharing no code with the solver. The tests compare the fast
//! rules with these, and every gadget swap is proved with them.

mod drawing;
mod gadget;
mod misere_gadget;
mod surface;
mod surface_text;
mod surface_value;
mod text;
mod value;

pub use drawing::{Drawing, Move};
pub use gadget::{Gadget, Prover, State, Swap};
pub use misere_gadget::MisereProver;
pub use surface::Embedding;
pub use surface_value::EmbeddingTrees;
pub use value::Values;
