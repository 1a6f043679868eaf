//! A rule set's prediction of a land's nimber, and the one-word form of it that the search stores
//! beside each land.

use crate::Nimber;
use crate::tables::fact::Fact;

/// A probability distribution for the nimber of a land.
#[derive(Clone, Copy, Debug)]
pub struct Prediction {
    /// The probabilities of the nimbers 0, 1, 2, ... They need not be normalised.
    pub probabilities: [f32; Prediction::NIMBERS],
    /// The land's family, if any. What is proved about other members corrects the probabilities.
    pub member: Option<FamilyMember>,
}

impl Prediction {
    /// How many nimbers have a probability. Larger ones are treated as unlikely.
    pub const NIMBERS: usize = 6;
}

/// A prediction, with two corrections to a land's leaf estimate. This is not a stable interface.
#[derive(Clone, Copy, Debug)]
pub struct Evaluation {
    /// The distribution of the land's nimber.
    pub prediction: Prediction,
    /// The base-2 logarithm of a factor that multiplies the land's cost.
    pub cost: f32,
    /// The base-2 logarithm of a factor that multiplies the proof numbers of its leaves.
    pub proof: f32,
}

/// A land's place in a family whose nimbers tend to agree, such as the heaps of a periodic game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FamilyMember {
    /// A hash that the members share.
    pub family: u64,
    /// Members tend to agree once each one's nimber is xored with its shift, which is below 8.
    pub shift: u8,
    /// How large a member the land is, from 0 to 2. Larger members agree more often.
    pub depth: u8,
    /// The hash of a part of the family whose members agree more reliably. A solved member of it
    /// overrules the rest of the family.
    pub subfamily: Option<u64>,
}

/// A prediction in one word: a byte for each nimber, a byte for the proof-number factor, then
/// flags. Zero means no prediction.
#[derive(Clone, Copy)]
pub(crate) struct PackedPrediction(pub u64);

/// The maximum sum of the nimbers' bytes.
const TOTAL: f32 = 260.0;
/// The proof-number factor is stored as a logarithm, with this many steps per doubling.
const FACTOR_STEPS: f32 = 16.0;
const HAS_FAMILY: u64 = 1 << 56;
const FAMILY_SOLVED: u64 = 1 << 57;

impl PackedPrediction {
    pub const NONE: Self = PackedPrediction(0);

    #[inline]
    pub fn new(prediction: Prediction, family_solved: bool) -> Self {
        let scale =
            (TOTAL - Prediction::NIMBERS as f32) / prediction.probabilities.iter().sum::<f32>();
        let byte = |word: u64, &p: &f32| word << 8 | u64::from((p * scale + 1.0) as u8);
        let flags = u64::from(prediction.member.is_some()) * HAS_FAMILY
            + u64::from(family_solved) * FAMILY_SOLVED;
        PackedPrediction(prediction.probabilities.iter().rfold(0, byte) | flags)
    }

    /// Adds the base-2 logarithm of the proof-number factor.
    #[inline]
    pub fn with_proof_factor(self, proof: f32) -> Self {
        PackedPrediction(self.0 | u64::from((proof * FACTOR_STEPS) as i8 as u8) << 48)
    }

    #[inline]
    pub fn log_proof_factor(self) -> f32 {
        f32::from((self.0 >> 48) as i8) * (1.0 / FACTOR_STEPS)
    }

    #[inline]
    pub fn is_none(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn has_family(self) -> bool {
        self.0 & HAS_FAMILY != 0
    }

    /// Whether another member of the land's family has been solved.
    #[inline]
    pub fn family_solved(self) -> bool {
        self.0 & FAMILY_SOLVED != 0
    }

    #[inline]
    fn of(self, nimber: Nimber) -> f32 {
        let rated = usize::from(nimber) < Prediction::NIMBERS;
        if rated { f32::from((self.0 >> (8 * nimber)) as u8) } else { 1.0 }
    }

    /// The probability that the land has this nimber, given `fact`, which must not rule it out.
    #[inline]
    pub fn probability(self, nimber: Nimber, fact: Fact) -> f32 {
        if fact == Fact::default() {
            return self.of(nimber) * (1.0 / (TOTAL + 2.0));
        }
        let open =
            (0..Prediction::NIMBERS as Nimber).filter(|&other| fact.is_lost(other).is_none());
        self.of(nimber) / open.fold(2.0, |total, other| total + self.of(other))
    }

    /// The probability that the nimbers of some lands xor to `nimber`, given that the first is at
    /// least `floor`.
    #[inline]
    pub fn probability_of_sum(
        lands: impl Iterator<Item = PackedPrediction>,
        floor: Nimber,
        nimber: Nimber,
    ) -> f32 {
        let spread = |packed: PackedPrediction| (packed.0 << 16 >> 16).to_le_bytes().map(f32::from);
        let mut lands = lands.map(spread).peekable();
        let mut so_far = lands.next().unwrap_or_default();
        so_far.iter_mut().take(floor.into()).for_each(|p| *p = 0.01);
        let mut total: f32 = so_far.iter().sum();
        while let Some(next) = lands.next() {
            let at = |sum: usize| (0..8).map(|own| so_far[own] * next[own ^ sum]).sum::<f32>();
            if lands.peek().is_none() && nimber < 8 {
                return at(nimber.into()) / (total * TOTAL + 1.0);
            }
            so_far = std::array::from_fn(|sum| at(sum) / TOTAL);
            total = so_far.iter().sum();
        }
        0.0
    }
}
