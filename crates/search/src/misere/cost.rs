//! The cost of a misère position: the estimated work of proving it lost.
//!
//! It is a power of the position's moves, times its size, times an exponential of its size. That
//! grows faster than a land's cost in normal play, since every part multiplies the number of
//! positions below. The constants were fitted on Sprouts, as `docs/heuristics.md` describes.

use super::parts::Part;
use crate::weight::{exp2, power};

const SCALE: f32 = 0.12;
const MOVES_EXPONENT: f32 = 0.64;
/// The exponential doubles this many times for each unit of size, up to a size that keeps it finite.
const DOUBLINGS_PER_SIZE: f32 = 0.091;
const MAX_SIZE: f32 = 700.0;

/// How a part counts: the weights of its moves and of its size, and a factor for the whole cost.
struct Weights {
    moves: f32,
    size: f32,
    factor: f32,
}

const LAND: Weights = Weights { moves: 1.0, size: 1.0, factor: 0.66 };
const TREE: Weights = Weights { moves: 0.9, size: 0.7, factor: 1.6 };

#[inline]
pub(super) fn cost(parts: &[u64]) -> f32 {
    let (mut moves, mut size, mut factor) = (0.0, 0.0, SCALE);
    for part in Part::all(parts) {
        let weights = if part.tree().is_some() { TREE } else { LAND };
        moves += weights.moves * part.moves();
        size += weights.size * f32::from(part.size());
        factor *= weights.factor;
    }
    let growth = exp2(DOUBLINGS_PER_SIZE * size.min(MAX_SIZE));
    factor * power(moves, MOVES_EXPONENT) * (size + 1.0) * growth
}
