//! The shared record of what has been proved in each family of lands, which corrects guesses.
//!
//! It only steers, so it is keyed by hash alone, and a race may lose an entry.

use crate::estimate;
use crate::fact::Fact;
use crate::guess::{Appraisal, Guess, Kin, Odds};
use crate::sum::spread;
use crate::tables::{prefetch, reserve};
use crate::weight::exp2;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub(crate) struct Families(Vec<AtomicU64>);

#[derive(Clone, Copy)]
struct Entry {
    /// The top 48 bits of the family's hash.
    tag: u64,
    /// That of the deepest member it rests on.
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

    /// Grows to at least this many slots, if memory allows. Entries only move up, so going down
    /// never meets one twice.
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

    pub fn learn(&self, kin: Kin, fact: Fact) {
        let ruled_out = (0..8).filter(|&nimber| fact.is_lost(nimber.into()) == Some(false));
        let ruled_out = ruled_out.fold(0, |set, nimber: u8| set | 1 << ((nimber ^ kin.shift) % 8));
        let new = Entry { tag: kin.family >> 16, depth: kin.depth, ruled_out };
        let slot = self.slot(kin.family);
        let old = Entry::unpack(slot.load(Relaxed));
        // A solved member is worth more than any that are not, and a deeper one is trusted more.
        let outranks = new.is_solved() || !old.is_solved();
        let kept = match (old.tag == new.tag, old.ruled_out | ruled_out) {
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
    pub fn prefetch(&self, kin: Kin) {
        prefetch(self.slot(kin.family));
    }

    /// A land's odds and the factor for its cost.
    #[inline]
    pub fn rate(&self, appraisal: Option<Appraisal>) -> (Odds, f32) {
        let Some(Appraisal { guess, cost, win }) = appraisal else { return (Odds::NONE, 1.0) };
        (self.correct(guess).with_win(win), exp2(cost))
    }

    /// A guess, once the land's family has had its say.
    #[inline]
    fn correct(&self, mut guess: Guess) -> Odds {
        let entry = guess.kin.map(|kin| (kin, Entry::unpack(self.slot(kin.family).load(Relaxed))));
        let Some((kin, entry)) = entry.filter(|(kin, entry)| entry.tag == kin.family >> 16) else {
            return Odds::new(guess, false);
        };
        let half = 0.5 * guess.odds.iter().sum::<f32>();
        for (odds, nimber) in guess.odds.iter_mut().zip(0..) {
            if entry.ruled_out >> ((nimber ^ kin.shift) % 8) & 1 == 1 {
                *odds *= estimate::doubt(entry.depth);
            } else if entry.is_solved() {
                *odds = odds.max(half);
            }
        }
        Odds::new(guess, entry.is_solved())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chances(families: &Families, kin: Kin) -> [f32; 3] {
        let odds = families.correct(Guess { odds: [1.0; Guess::NIMBERS], kin: Some(kin) });
        [0, 1, 2].map(|nimber| odds.chance(nimber, Fact::default()))
    }

    #[test]
    fn a_solved_member_speaks_for_its_family_alone_even_after_growth() {
        let mut families = Families::new(1 << 20);
        let kin = Kin { family: 0xABCD << 48, shift: 0, depth: 2 };
        families.learn(kin, Fact::exactly(1));
        families.fit(1 << 15);
        assert!(chances(&families, kin)[1] > 0.8);
        assert!(chances(&families, Kin { shift: 1, ..kin })[0] > 0.8);
        assert!(chances(&families, Kin { family: kin.family + (1 << 20), ..kin })[1] < 0.2);
    }

    #[test]
    fn the_deeper_member_settles_a_disagreement() {
        let families = Families::new(1 << 20);
        let kin = |depth| Kin { family: 7 << 50, shift: 0, depth };
        for (depth, nimber) in [(0, 0), (2, 2), (1, 1)] {
            families.learn(kin(depth), Fact::exactly(nimber));
        }
        assert!(chances(&families, kin(2))[2] > 0.8);
    }
}
