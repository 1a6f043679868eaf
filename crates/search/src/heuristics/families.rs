//! Families: what is proved about one land corrects the predictions for similar lands.
//!
//! The rule set groups lands into families whose nimbers tend to agree. For each family, this
//! shared table records the values that are ruled out for its members, and those values are then
//! made improbable for the others. It affects only the order of the search, so it is keyed by hash
//! alone, and a race may lose an entry.
//!
//! A subfamily with a solved member has an entry of its own, which is preferred. Without it, a land
//! that is an exception in its family would stay improbable even after its proxy was solved, and the
//! search would put off the very move that wins.

use super::estimate;
use super::prediction::{Evaluation, FamilyMember, PackedPrediction, Prediction};
use super::weight::exp2;
use crate::sum::spread;
use crate::tables::fact::Fact;
use crate::tables::{prefetch, reserve};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The greatest [`FamilyMember::depth`].
const MAX_DEPTH: u8 = 2;

pub(crate) struct Families(Vec<AtomicU64>);

#[derive(Clone, Copy)]
struct Entry {
    /// The top 48 bits of the family's hash.
    tag: u64,
    /// The depth of the deepest member that contributed to this entry.
    depth: u8,
    /// Bit i: a member does not have nimber i, after its shift.
    ruled_out: u8,
}

impl Entry {
    fn pack(self) -> u64 {
        self.tag << 16 | u64::from(self.depth) << 8 | u64::from(self.ruled_out)
    }

    #[inline]
    fn unpack(word: u64) -> Self {
        Entry { tag: word >> 16, depth: (word >> 8) as u8, ruled_out: word as u8 }
    }

    #[inline]
    fn is_solved(self) -> bool {
        self.ruled_out.count_ones() == 7
    }
}

impl Families {
    pub fn new(bytes: usize) -> Self {
        let mut families = Families(reserve((bytes / 8).clamp(1, 1 << 30)));
        families.fit(4096);
        families
    }

    #[inline]
    fn slot(&self, family: u64) -> &AtomicU64 {
        &self.0[spread((family >> 32) as u32, self.0.len())]
    }

    /// Grows to at least this many slots, if memory allows. Entries only move to higher slots, so a
    /// downward pass moves each once.
    pub fn fit(&mut self, slots: usize) {
        let (old, new) = (self.0.len(), slots.next_power_of_two().min(self.0.capacity()));
        if new > old {
            self.0.resize_with(new, AtomicU64::default);
            for at in (0..old).rev() {
                let word = std::mem::take(self.0[at].get_mut());
                self.slot(word).fetch_max(word, Relaxed);
            }
        }
    }

    pub fn learn(&self, member: FamilyMember, fact: Fact) {
        self.update(member, fact);
        if let Some(family) = member.subfamily.filter(|_| fact.exact) {
            self.update(FamilyMember { family, depth: MAX_DEPTH, ..member }, fact);
        }
    }

    fn update(&self, member: FamilyMember, fact: Fact) {
        let ruled_out = (0..8).filter(|&nimber| fact.is_lost(nimber.into()) == Some(false));
        let ruled_out =
            ruled_out.fold(0, |set, nimber: u8| set | 1 << ((nimber ^ member.shift) % 8));
        self.merge(Entry { tag: member.family >> 16, depth: member.depth, ruled_out });
    }

    /// Its entries, packed, for [`Self::add_entry`] in another table.
    pub fn entries(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|slot| slot.load(Relaxed)).filter(|&word| word != 0)
    }

    pub fn add_entry(&self, word: u64) {
        self.merge(Entry::unpack(word));
    }

    #[inline]
    fn merge(&self, new: Entry) {
        let slot = self.slot(new.tag << 16);
        let old = Entry::unpack(slot.load(Relaxed));
        // A solved member is worth more than any that are not, and a deeper one is trusted more.
        let outranks = new.is_solved() || !old.is_solved();
        let kept = match (old.tag == new.tag, old.ruled_out | new.ruled_out) {
            (false, _) if outranks => new,
            (true, u8::MAX) if new.depth >= old.depth => new,
            (true, ruled_out @ ..u8::MAX) if outranks => {
                Entry { ruled_out, depth: new.depth.max(old.depth), ..new }
            }
            _ => old,
        };
        slot.store(kept.pack(), Relaxed);
    }

    #[inline]
    pub fn prefetch(&self, member: FamilyMember) {
        prefetch(self.slot(member.family));
        prefetch(self.slot(member.subfamily.unwrap_or(member.family)));
    }

    #[inline]
    fn entry(&self, family: u64) -> Option<Entry> {
        Some(Entry::unpack(self.slot(family).load(Relaxed)))
            .filter(|entry| entry.tag == family >> 16)
    }

    /// A land's prediction, corrected by its family, and the factor for its cost.
    #[inline]
    pub fn apply(&self, evaluation: Option<Evaluation>) -> (PackedPrediction, f32) {
        let Some(Evaluation { prediction, cost, proof }) = evaluation else {
            return (PackedPrediction::NONE, 1.0);
        };
        (self.correct(prediction).with_proof_factor(proof), exp2(cost))
    }

    /// Corrects a prediction by what is proved about the land's family.
    #[inline]
    fn correct(&self, mut prediction: Prediction) -> PackedPrediction {
        let entry = prediction.member.and_then(|member| {
            let narrower = member.subfamily.and_then(|subfamily| self.entry(subfamily));
            Some((member, narrower.or_else(|| self.entry(member.family))?))
        });
        let Some((member, entry)) = entry else { return PackedPrediction::new(prediction, false) };
        let half = 0.5 * prediction.probabilities.iter().sum::<f32>();
        for (p, nimber) in prediction.probabilities.iter_mut().zip(0..) {
            if entry.ruled_out >> ((nimber ^ member.shift) % 8) & 1 == 1 {
                *p *= estimate::ruled_out_factor(entry.depth);
            } else if entry.is_solved() {
                *p = p.max(half);
            }
        }
        PackedPrediction::new(prediction, entry.is_solved())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn probabilities(families: &Families, member: FamilyMember) -> [f32; 3] {
        let prediction = families.correct(Prediction {
            probabilities: [1.0; Prediction::NIMBERS],
            member: Some(member),
        });
        [0, 1, 2].map(|nimber| prediction.probability(nimber, Fact::default()))
    }

    #[test]
    fn a_solved_member_speaks_for_its_family_alone_even_after_growth() {
        let mut families = Families::new(1 << 20);
        let member = FamilyMember { family: 0xABCD << 48, shift: 0, depth: 2, subfamily: None };
        families.learn(member, Fact::exactly(1));
        families.fit(1 << 15);
        assert!(probabilities(&families, member)[1] > 0.8);
        assert!(probabilities(&families, FamilyMember { shift: 1, ..member })[0] > 0.8);
        assert!(
            probabilities(&families, FamilyMember { family: member.family + (1 << 20), ..member })
                [1]
                < 0.2
        );
    }

    #[test]
    fn a_subfamily_overrules_its_family_for_its_own_members_alone() {
        let families = Families::new(1 << 20);
        let member =
            |depth, subfamily| FamilyMember { family: 7 << 50, shift: 0, depth, subfamily };
        families.learn(member(0, Some(9 << 56)), Fact::exactly(2));
        families.learn(member(2, None), Fact::exactly(1));
        assert!(probabilities(&families, member(0, Some(9 << 56)))[2] > 0.8);
        assert!(probabilities(&families, member(0, Some(10 << 56)))[1] > 0.8);
    }

    #[test]
    fn entries_carry_over_to_a_table_of_another_size() {
        let (from, mut to) = (Families::new(1 << 20), Families::new(1 << 20));
        let member = FamilyMember { family: 0xABCD << 48, shift: 0, depth: 2, subfamily: None };
        from.learn(member, Fact::exactly(1));
        to.fit(1 << 15);
        from.entries().for_each(|word| to.add_entry(word));
        assert!(probabilities(&to, member)[1] > 0.8);
    }

    #[test]
    fn the_deeper_member_settles_a_disagreement() {
        let families = Families::new(1 << 20);
        let member = |depth| FamilyMember { family: 7 << 50, shift: 0, depth, subfamily: None };
        for (depth, nimber) in [(0, 0), (2, 2), (1, 1)] {
            families.learn(member(depth), Fact::exactly(nimber));
        }
        assert!(probabilities(&families, member(2))[2] > 0.8);
    }
}
