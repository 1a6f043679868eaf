//! Sprouts on compact surfaces (Lemoine and Viennot, arXiv:0812.0081), as `docs/surfaces.md`
//! describes it. Each region carries a surface of its own, which moves cut up.

mod canonical;
mod cost;
mod engine;
mod key;
mod lands;
mod layout;
mod limit;
mod moves;
mod simplify;
#[cfg(test)]
mod tests;
mod text;
mod topology;
mod walk;

pub(crate) use engine::{Piece, SurfaceEngine};
pub(crate) use key::is_planar;
pub(crate) use layout::Layout;
#[cfg(test)]
pub(crate) use moves::Omitted;
pub(crate) use text::parse;
pub use topology::{Surface, SurfaceError};
