//! The formulas that back a node's numbers up from its children's, and their approximate inverses,
//! which give a child its thresholds. [`crate::dfpn`] writes them out and compares them with textbook df-pn.

use super::estimate::{CEILING, family_factor, improbability_factor};
use super::expensive::{self, EXPENSIVE, grown};
use super::fitted::*;
use super::weight::{exp2, power};
use crate::Nimber;
use crate::proof_numbers::ProofNumbers;
use crate::sum::Land;
use crate::tables::fact::Fact;

/// The factors in a node's backup formulas. They are computed when the node is entered.
#[derive(Clone, Copy)]
pub(crate) struct NodeFactors {
    disproof_per_proof: f32,
    pub proof_per_disproof: f32,
    margin: f32,
    /// The exponent with which its disproof number grows above [`EXPENSIVE`].
    growth: f32,
    /// The probability that it is lost, if its land has a prediction. The heuristics for expensive
    /// nodes apply only then, because they were tested only on such lands.
    pub probability: Option<f32>,
    /// The numbers assumed for a late child that has not been generated.
    pub late: ProofNumbers,
}

impl NodeFactors {
    /// The factors for a land that has no prediction.
    pub fn plain(cost: f32) -> Self {
        NodeFactors {
            disproof_per_proof: DISPROOF_PER_PROOF.get(),
            proof_per_disproof: PROOF_PER_DISPROOF.get(),
            margin: MARGIN.get(),
            growth: 1.0,
            probability: None,
            late: ProofNumbers {
                proof: LATE_PROOF.get() + LATE_PROOF_PER_COST.get() * cost,
                disproof: LATE_DISPROOF.get() + LATE_DISPROOF_PER_COST.get() * cost,
            },
        }
    }

    #[inline]
    pub fn of(land: Land, heap: Nimber, fact: Fact) -> Self {
        let plain = NodeFactors::plain(land.cost());
        if land.prediction.is_none() {
            return plain;
        }
        let probability = land.prediction.probability(heap, fact);
        NodeFactors {
            disproof_per_proof: PREDICTED_DISPROOF_PER_PROOF.get()
                * improbability_factor(
                    probability + 2.0 * PROBABILITY_OFFSET.get(),
                    SEARCHED_EXPONENT.get(),
                )
                * family_factor(land, FAMILY_SEARCHED.get())
                * if heap > 1 { HIGH_HEAP_SEARCHED.get() } else { 1.0 },
            proof_per_disproof: (PREDICTED_PROOF_PER_DISPROOF.get()
                + PROOF_PER_DISPROOF_PROBABILITY.get() * probability)
                * power(land.cost() * 0.01, PROOF_GROWTH.get())
                * exp2(-PROOF_BY_FACTOR.get() * land.prediction.log_proof_factor()),
            margin: PREDICTED_MARGIN.get() + MARGIN_PER_PROBABILITY.get() * probability,
            growth: expensive::growth(probability, land.prediction.family_solved()),
            probability: Some(probability),
            ..plain
        }
    }

    /// The disproof number up to which the best child is searched, given that of the second best.
    /// The margin avoids switching back and forth (the 1 + ε trick).
    #[inline]
    pub fn sibling_threshold(&self, runner_up: f32) -> f32 {
        runner_up * (1.0 + self.margin) + MIN_MARGIN.get()
    }
}

/// The sum, maximum and count of the proof numbers of a node's unsolved children.
#[derive(Clone, Copy)]
pub(crate) struct ChildTotals {
    pub total_proof: f32,
    pub max_proof: f32,
    pub options: f32,
}

/// A node's backed-up numbers, with what is needed to invert the formula for a child's threshold.
pub(crate) struct Backup {
    pub own: ProofNumbers,
    /// Its disproof number before growth, and the factor that was applied to the children's blend.
    disproof: f32,
    disproof_per_proof: f32,
}

impl Backup {
    /// How much a child's proof number may rise before the node's disproof number is taken to reach
    /// `threshold`.
    #[inline]
    pub fn slack(&self, threshold: f32, factors: &NodeFactors) -> f32 {
        let threshold = if threshold > EXPENSIVE {
            grown(threshold, factors.growth.recip())
        } else {
            threshold
        };
        (threshold - self.disproof) / self.disproof_per_proof
    }
}

impl ChildTotals {
    /// The totals for `options` late children that have not been generated.
    #[inline]
    pub fn late(options: u16, factors: &NodeFactors) -> Self {
        let options = f32::from(options);
        ChildTotals { total_proof: options * factors.late.proof, max_proof: 0.0, options }
    }

    #[inline]
    pub fn add(&mut self, option: ProofNumbers) {
        self.total_proof += option.proof;
        self.max_proof = if option.proof > self.max_proof { option.proof } else { self.max_proof };
        self.options += 1.0;
    }

    /// Computes the node's numbers. Children share much of their proofs, so the plain sum of their
    /// proof numbers overcounts. It is blended with the weak proof number, which is the maximum
    /// plus one for each other child.
    #[inline]
    pub fn back_up(&self, min_disproof: f32, factors: &NodeFactors, discount: f32) -> Backup {
        let disproof_per_proof = factors.disproof_per_proof * discount;
        let weak = self.max_proof + self.options - 1.0;
        let disproof =
            disproof_per_proof * (PLAIN_SUM.get() * self.total_proof + WEAK_SUM.get() * weak);
        let proof = min_disproof * factors.proof_per_disproof;
        let (proof, disproof) = (CEILING.min(proof), CEILING.min(disproof));
        Backup {
            own: ProofNumbers { proof, disproof: grown(disproof, factors.growth) },
            disproof,
            disproof_per_proof,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn backup(total_proof: f32, factors: &NodeFactors) -> Backup {
        ChildTotals { total_proof, max_proof: 0.0, options: 1.0 }.back_up(1.0, factors, 1.0)
    }

    fn factors(growth: f32) -> NodeFactors {
        NodeFactors { growth, ..NodeFactors::plain(1.0) }
    }

    #[test]
    fn growth_affects_only_an_expensive_node() {
        let disproofs = |total| [0.5, 1.0, 1.7].map(|at| backup(total, &factors(at)).own.disproof);
        let [slow, plain, fast] = disproofs(EXPENSIVE / 2.0);
        assert!(slow == plain && plain == fast);
        let [slow, plain, fast] = disproofs(EXPENSIVE * 100.0);
        assert!(EXPENSIVE < slow && 5.0 * slow < plain && 5.0 * plain < fast);
        assert_eq!(disproofs(f32::INFINITY), [CEILING; 3]);
    }

    #[test]
    fn using_up_the_slack_brings_the_disproof_to_its_limit() {
        for factors in [0.5, 1.0, 1.7].map(factors) {
            for (total, threshold) in
                [(10.0, 500.0), (10.0, 9.0 * EXPENSIVE), (3.0 * EXPENSIVE, 50.0 * EXPENSIVE)]
            {
                let slack = backup(total, &factors).slack(threshold, &factors);
                let reached = backup(total + slack / PLAIN_SUM.get(), &factors).own.disproof;
                assert!((reached / threshold - 1.0).abs() < 0.001, "{reached} for {threshold}");
            }
            assert_eq!(backup(10.0, &factors).slack(f32::INFINITY, &factors), f32::INFINITY);
        }
    }
}
