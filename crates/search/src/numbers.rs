//! The shared, lossy table of proof numbers for open questions.
//!
//! It is keyed by hash alone and its entries can be torn by a race. That is sound because proof
//! numbers only choose what to search next; they never decide a value.

use crate::sum::spread;
use crate::tables::{Effort, prefetch, reserve};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

/// The estimated work left to settle a question each way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Numbers {
    /// The proof number: to show that the player to move wins.
    pub win: f32,
    /// The disproof number: to show that the player to move loses.
    pub loss: f32,
}

impl Numbers {
    /// Whether either is at its threshold.
    #[inline]
    pub fn reach(self, limit: Numbers) -> bool {
        self.win >= limit.win || self.loss >= limit.loss
    }

    /// The thresholds that leave so much slack. A floor under it outweighs rounding, so every visit
    /// changes something.
    #[inline]
    pub fn raised(self, slack: Numbers) -> Numbers {
        let raise = |now: f32, slack: f32| now + slack.max(now * 0.001);
        Numbers { win: raise(self.win, slack.win), loss: raise(self.loss, slack.loss) }
    }

    pub fn pack(self) -> u64 {
        u64::from(self.win.to_bits()) << 32 | u64::from(self.loss.to_bits())
    }

    #[inline]
    pub fn unpack(word: u64) -> Self {
        Numbers { win: f32::from_bits((word >> 32) as u32), loss: f32::from_bits(word as u32) }
    }
}

const WAYS: usize = 4;

#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    /// The hashes of the questions, with the low bit set. Zero when free.
    tags: [AtomicU32; WAYS],
    /// One more than the effort. Zero when free.
    efforts: [AtomicU8; WAYS],
    numbers: [AtomicU64; WAYS],
}

const _: () = assert!(size_of::<Bucket>() == 64);

impl Bucket {
    #[inline]
    fn way_of(&self, question: u32) -> Option<usize> {
        // No early exit, so that the four comparisons cost one branch.
        let hit = |way: usize| u32::from(self.tags[way].load(Relaxed) == question | 1) << way;
        let hits: u32 = (0..WAYS).map(hit).sum();
        (hits != 0).then(|| hits.trailing_zeros() as usize % WAYS)
    }
}

pub(crate) struct NumberTable {
    buckets: Vec<Bucket>,
}

impl NumberTable {
    pub fn new(bytes: usize) -> Self {
        let mut buckets = reserve((bytes / size_of::<Bucket>()).clamp(1, 1 << 30));
        buckets.resize_with(buckets.capacity().min(1024), Bucket::default);
        NumberTable { buckets }
    }

    #[inline]
    fn bucket(&self, question: u32) -> &Bucket {
        &self.buckets[spread(question | 1, self.buckets.len())]
    }

    #[inline]
    pub fn get(&self, question: u32) -> Option<Numbers> {
        let bucket = self.bucket(question);
        bucket.way_of(question).map(|way| Numbers::unpack(bucket.numbers[way].load(Relaxed)))
    }

    #[inline]
    pub fn prefetch(&self, question: u32) {
        prefetch(self.bucket(question));
    }

    /// The most effort of a visit to a question, if it is open.
    #[inline]
    pub fn effort(&self, question: u32) -> Option<Effort> {
        let bucket = self.bucket(question);
        bucket.way_of(question).map(|way| bucket.efforts[way].load(Relaxed).saturating_sub(1))
    }

    /// Drops a settled question and returns the effort that went into it.
    pub fn remove(&self, question: u32) -> Effort {
        let bucket = self.bucket(question);
        bucket.way_of(question).map_or(0, |way| {
            bucket.tags[way].store(0, Relaxed);
            let effort = bucket.efforts[way].load(Relaxed);
            bucket.efforts[way].store(0, Relaxed);
            effort.saturating_sub(1)
        })
    }

    /// Stores the numbers. Says whether they displaced another question's, that of least effort.
    pub fn put(&self, question: u32, numbers: Numbers, effort: Effort) -> bool {
        let bucket = self.bucket(question);
        let efforts = bucket.efforts.each_ref().map(|effort| effort.load(Relaxed));
        let own = bucket.way_of(question);
        let way = own.or_else(|| (0..WAYS).min_by_key(|&way| efforts[way])).unwrap_or(0);
        bucket.numbers[way].store(numbers.pack(), Relaxed);
        bucket.efforts[way].store(own.map_or(0, |way| efforts[way]).max(effort + 1), Relaxed);
        bucket.tags[way].store(question | 1, Relaxed);
        own.is_none() && efforts[way] != 0
    }

    /// Whether this many displacements since it last grew show that it is too small.
    pub fn wants_to_grow(&self, displaced: usize) -> bool {
        displaced > self.buckets.len() / 64 && !self.is_at_limit()
    }

    pub fn is_at_limit(&self) -> bool {
        self.buckets.len() == self.buckets.capacity()
    }

    /// Doubles in place. Entries only move up, so going down never meets one twice.
    pub fn grow(&mut self) {
        let old = self.buckets.len();
        self.buckets.resize_with((old * 2).min(self.buckets.capacity()), Bucket::default);
        for at in (0..old).rev() {
            let bucket = std::mem::take(&mut self.buckets[at]);
            for way in 0..WAYS {
                if let Some(effort) = bucket.efforts[way].load(Relaxed).checked_sub(1) {
                    let numbers = Numbers::unpack(bucket.numbers[way].load(Relaxed));
                    self.put(bucket.tags[way].load(Relaxed), numbers, effort);
                }
            }
        }
    }
}
