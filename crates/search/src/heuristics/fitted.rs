//! The weights in the formulas of [`super::estimate`] and [`super::backup`]. They were fitted on
//! Sprouts, as `docs/heuristics.md` describes.

crate::weights! {
    /// Divides a disproof number by this power of the demand for its node, and multiplies a
    /// leaf's proof number by its square.
    DEMAND = 0.18;

    /// A leaf's proof number starts as a constant plus a multiple of its land's cost.
    LEAF_PROOF = 2.03;
    LEAF_PROOF_PER_COST = 0.038;
    /// Multiply a leaf's numbers when some values are ruled out for its land: `READY` if those
    /// include every value below its heap, and `PARTIAL` otherwise.
    READY_PROOF = 2.81;
    READY_DISPROOF = 0.78;
    PARTIAL_DISPROOF = 1.61;
    /// Multiply a leaf's disproof number when nothing is known of its land, and its heap is 1 or is
    /// larger.
    HEAP_ONE_DISPROOF = 0.99;
    HIGH_HEAP_DISPROOF = 2.35;
    /// Added to a leaf's disproof number for each value from its land's lower bound up to its heap.
    DISPROOF_PER_NIMBER = 6.13;

    /// With probability p of being lost, a leaf's proof number is multiplied by a constant, plus a
    /// multiple of p, plus a multiple of about p / (1 - p).
    PROOF_BASE = 0.79;
    PROOF_PER_PROBABILITY = 2.42;
    PROOF_PER_ODDS = 0.3;
    /// Multiplies a leaf's proof number when its heap exceeds 3. Few options have such a nimber, so
    /// the win is usually proved by finding the land's own nimber.
    HIGH_HEAP_PROOF = 3.0;
    /// A disproof number is divided by a power of the probability of a loss. The first weight is
    /// added to that probability. The others are the exponents for a leaf, a sum and a searched
    /// node.
    PROBABILITY_OFFSET = 0.017;
    LEAF_EXPONENT = 0.61;
    SUM_EXPONENT = 0.94;
    SEARCHED_EXPONENT = 0.27;
    /// Multiply the disproof number of a leaf, and of a searched node, when the land's family has a
    /// solved member, whose proof it can probably share.
    FAMILY_LEAF = 0.83;
    FAMILY_SEARCHED = 0.84;
    /// Multiply the probability of a nimber that is ruled out for another member of the family,
    /// according to the depth of that member.
    RULED_OUT_SHALLOW = 0.15;
    RULED_OUT_MIDDLE = 0.039;
    RULED_OUT_DEEP = 0.0073;

    /// For a sum's first land: the work on the values after the next one, as a multiple of its
    /// cost; and factors for the whole work on that land, before and after 0 is ruled out.
    SUM_LATER_NIMBERS = 1.49;
    SUM_FIRST = 1.49;
    SUM_FIRST_NONZERO = 4.61;
    /// What the earlier lands and the last land add to a sum's proof number, and what the last adds
    /// to its disproof number.
    SUM_PROOF_EARLIER = 0.4;
    SUM_PROOF_LAST = 0.0039;
    SUM_DISPROOF_LAST = 0.17;

    /// The search leaves a sum's first land for its second when the first's estimated work exceeds
    /// both `SWITCH_ABOVE` and `SWITCH_RATIO` times the second's. Each value that is ruled out,
    /// from 0 up, multiplies a land's estimated work by `WORK_PER_NIMBER`.
    SWITCH_ABOVE = 300.0;
    SWITCH_RATIO = 15.0;
    WORK_PER_NIMBER = 3.0;

    /// The ratio of a searched node's disproof number to the blend of its children's proof numbers,
    /// without and with a prediction.
    DISPROOF_PER_PROOF = 0.88;
    PREDICTED_DISPROOF_PER_PROOF = 0.76;
    /// The weights of the plain sum and of the weak proof number in that blend.
    PLAIN_SUM = 0.77;
    WEAK_SUM = 0.33;
    /// The ratio of a searched node's proof number to the minimum disproof number of its children,
    /// without and with a prediction, and its increase with the probability of a loss.
    PROOF_PER_DISPROOF = 1.27;
    PREDICTED_PROOF_PER_DISPROOF = 0.98;
    PROOF_PER_DISPROOF_PROBABILITY = 0.46;
    /// That ratio is multiplied by a power of the land's cost, and divided by a power of its
    /// predicted proof-number factor.
    PROOF_GROWTH = 0.027;
    PROOF_BY_FACTOR = 0.15;
    /// Multiplies a searched node's disproof number when its heap exceeds 1. Such nimbers are
    /// expensive to prove.
    HIGH_HEAP_SEARCHED = 1.39;
    /// The ε of the 1 + ε trick, without and with a prediction, and its increase with the
    /// probability of a loss.
    MARGIN = 0.07;
    PREDICTED_MARGIN = 0.15;
    MARGIN_PER_PROBABILITY = 0.056;
    /// A constant that is added to the threshold after that margin is applied.
    MIN_MARGIN = 2.32;
    /// A child's numbers are looked up again only if its disproof number is within this factor of
    /// the minimum.
    REFRESH_WITHIN = 4.15;

    /// The disproof number assumed for the best late child and the proof number assumed for each,
    /// before they are generated: a constant plus a multiple of the cost of the parent's land.
    LATE_DISPROOF = 43.6;
    LATE_DISPROOF_PER_COST = 1.84;
    LATE_PROOF = 2.0;
    LATE_PROOF_PER_COST = 0.029;
}
