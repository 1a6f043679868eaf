//! Initial proof and disproof numbers, for a couple that has not been searched and for a sum.
//!
//! Textbook df-pn starts every leaf at (1, 1). Here a leaf's numbers estimate the work of solving
//! it, from the cost that the rule set gives its land, the values already ruled out, the predicted
//! probability that it is lost, and the demand for it.

use super::fitted::*;
use super::prediction::PackedPrediction;
use super::weight::{exp2, power};
use crate::Nimber;
use crate::proof_numbers::ProofNumbers;
use crate::sum::Land;
use crate::tables::fact::Fact;

/// Numbers are capped, since sums over a graph with transpositions can grow without bound.
pub(crate) const CEILING: f32 = 1e30;

/// Multiplies the disproof number of a node that a hint claims to be lost.
pub(crate) const HINTED_DISCOUNT: f32 = 0.1;

/// Multiplies the disproof number of a node with this demand.
pub(crate) fn discount(demand: u8) -> f32 {
    power(demand.max(1).into(), -DEMAND.get())
}

/// Multiplies the probability of a nimber that is ruled out for a family member of this depth.
#[inline]
pub(crate) fn ruled_out_factor(depth: u8) -> f32 {
    [&RULED_OUT_SHALLOW, &RULED_OUT_MIDDLE, &RULED_OUT_DEEP][usize::from(depth.min(2))].get()
}

/// The disproof number above which a child is unlikely to be selected soon, given the minimum.
#[inline]
pub(crate) fn refresh_cutoff(min_disproof: f32) -> f32 {
    min_disproof * REFRESH_WITHIN.get()
}

/// Multiplies a disproof number when a loss has this probability. It is about 1 at one half.
#[inline]
pub(super) fn improbability_factor(probability: f32, exponent: f32) -> f32 {
    power(2.0 * (probability + PROBABILITY_OFFSET.get()), -exponent)
}

#[inline]
pub(super) fn family_factor(land: Land, factor: f32) -> f32 {
    if land.prediction.family_solved() { factor } else { 1.0 }
}

/// The numbers of a couple that has not been searched.
#[inline]
pub(crate) fn leaf(land: Land, heap: Nimber, fact: Fact, discount: f32) -> ProofNumbers {
    // To be lost, the land must first be shown not to have each smaller nimber.
    let above = heap.saturating_sub(fact.floor);
    let (proof, disproof) = match (fact != Fact::default(), above) {
        (true, 0) => (READY_PROOF.get(), READY_DISPROOF.get()),
        (true, _) => (1.0, PARTIAL_DISPROOF.get()),
        (false, 0) => (1.0, 1.0),
        (false, 1) => (1.0, HEAP_ONE_DISPROOF.get()),
        (false, _) => (1.0, HIGH_HEAP_DISPROOF.get()),
    };
    let mut numbers = ProofNumbers {
        proof: (LEAF_PROOF.get() + LEAF_PROOF_PER_COST.get() * land.cost()) * proof
            / (discount * discount),
        disproof: (land.cost() * disproof + DISPROOF_PER_NIMBER.get() * f32::from(above))
            * discount,
    };
    if !land.prediction.is_none() {
        let probability = land.prediction.probability(heap, fact);
        let per_probability =
            PROOF_PER_PROBABILITY.get() + PROOF_PER_ODDS.get() / (1.02 - probability);
        numbers.proof *= (PROOF_BASE.get() + probability * per_probability)
            * exp2(land.prediction.log_proof_factor())
            * if heap > 3 { HIGH_HEAP_PROOF.get() } else { 1.0 };
        numbers.disproof *= improbability_factor(probability, LEAF_EXPONENT.get())
            * family_factor(land, FAMILY_LEAF.get());
    }
    numbers
}

/// The numbers of a sum of several lands and a heap. `next` holds the numbers of the couple (first
/// land, `floor`).
#[inline]
pub(crate) fn sum(lands: &[u64], heap: Nimber, floor: Nimber, next: ProofNumbers) -> ProofNumbers {
    let cost = |land: Land| land.cost() * family_factor(land, FAMILY_LEAF.get());
    let first = Land::first(lands);
    let mut earlier = next.disproof.min(next.proof + SUM_LATER_NIMBERS.get() * cost(first))
        * if floor > 0 { SUM_FIRST_NONZERO.get() } else { SUM_FIRST.get() };
    let mut last = 0.0;
    for land in Land::all(lands).skip(1) {
        earlier += last;
        last = cost(land);
    }
    let mut numbers = ProofNumbers {
        proof: earlier * SUM_PROOF_EARLIER.get() + 1.0 + SUM_PROOF_LAST.get() * last,
        disproof: earlier + last * SUM_DISPROOF_LAST.get(),
    };
    if !first.prediction.is_none() {
        let probability = PackedPrediction::probability_of_sum(
            Land::all(lands).map(|land| land.prediction),
            floor,
            heap,
        );
        numbers.proof *= PROOF_BASE.get() + probability * PROOF_PER_PROBABILITY.get();
        numbers.disproof *= improbability_factor(probability, SUM_EXPONENT.get());
    }
    numbers
}

/// The estimated work of finding a land's nimber, from the numbers of the couple (land, `floor`).
#[inline]
pub(crate) fn estimated_work(next: ProofNumbers, floor: Nimber) -> f32 {
    next.proof.min(next.disproof) * power(WORK_PER_NIMBER.get(), floor.min(12).into())
}
