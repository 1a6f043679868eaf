//! The transposition table of proof and disproof numbers, for unsolved nodes.
//!
//! It is shared by all threads, has four entries to a bucket, and replaces the entry that took the
//! least effort. It is keyed by hash alone, and a race can tear an entry. That is sound, because
//! the numbers only choose what to search next and never decide a value.

use crate::proof_numbers::ProofNumbers;
use crate::sum::spread;
use crate::tables::{Effort, prefetch, reserve};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

const WAYS: usize = 4;

#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    /// The hashes of the nodes, with the low bit set. Zero marks a free entry.
    tags: [AtomicU32; WAYS],
    /// One more than the effort. Zero when free.
    efforts: [AtomicU8; WAYS],
    numbers: [AtomicU64; WAYS],
}

const _: () = assert!(size_of::<Bucket>() == 64);

impl Bucket {
    #[inline]
    fn way_of(&self, node: u32) -> Option<usize> {
        // No early exit, so that the four comparisons cost one branch.
        let hit = |way: usize| u32::from(self.tags[way].load(Relaxed) == node | 1) << way;
        let hits: u32 = (0..WAYS).map(hit).sum();
        (hits != 0).then(|| hits.trailing_zeros() as usize % WAYS)
    }
}

pub(crate) struct ProofNumberTable {
    buckets: Vec<Bucket>,
}

impl ProofNumberTable {
    pub fn new(bytes: usize) -> Self {
        let mut buckets = reserve((bytes / size_of::<Bucket>()).clamp(1, 1 << 30));
        buckets.resize_with(buckets.capacity().min(1024), Bucket::default);
        ProofNumberTable { buckets }
    }

    #[inline]
    fn bucket(&self, node: u32) -> &Bucket {
        &self.buckets[spread(node | 1, self.buckets.len())]
    }

    #[inline]
    pub fn get(&self, node: u32) -> Option<ProofNumbers> {
        let bucket = self.bucket(node);
        bucket.way_of(node).map(|way| ProofNumbers::unpack(bucket.numbers[way].load(Relaxed)))
    }

    #[inline]
    pub fn prefetch(&self, node: u32) {
        prefetch(self.bucket(node));
    }

    /// The maximum effort of a visit to a node, if the node is in the table.
    #[inline]
    pub fn effort(&self, node: u32) -> Option<Effort> {
        let bucket = self.bucket(node);
        bucket.way_of(node).map(|way| bucket.efforts[way].load(Relaxed).saturating_sub(1))
    }

    /// Removes a solved node, and returns the effort that went into it.
    pub fn remove(&self, node: u32) -> Effort {
        let bucket = self.bucket(node);
        bucket.way_of(node).map_or(0, |way| {
            bucket.tags[way].store(0, Relaxed);
            let effort = bucket.efforts[way].load(Relaxed);
            bucket.efforts[way].store(0, Relaxed);
            effort.saturating_sub(1)
        })
    }

    /// Stores a node's numbers. Returns whether they displaced those of another node.
    pub fn put(&self, node: u32, numbers: ProofNumbers, effort: Effort) -> bool {
        let bucket = self.bucket(node);
        let efforts = bucket.efforts.each_ref().map(|effort| effort.load(Relaxed));
        let own = bucket.way_of(node);
        let way = own.or_else(|| (0..WAYS).min_by_key(|&way| efforts[way])).unwrap_or(0);
        bucket.numbers[way].store(numbers.pack(), Relaxed);
        bucket.efforts[way].store(own.map_or(0, |way| efforts[way]).max(effort + 1), Relaxed);
        bucket.tags[way].store(node | 1, Relaxed);
        own.is_none() && efforts[way] != 0
    }

    /// Whether this many displacements since it last grew show that it is too small.
    pub fn wants_to_grow(&self, displaced: usize) -> bool {
        displaced > self.buckets.len() / 64 && !self.is_at_limit()
    }

    pub fn is_at_limit(&self) -> bool {
        self.buckets.len() == self.buckets.capacity()
    }

    /// Doubles in place. Entries only move to higher buckets, so a downward pass moves each once.
    pub fn grow(&mut self) {
        let old = self.buckets.len();
        self.buckets.resize_with((old * 2).min(self.buckets.capacity()), Bucket::default);
        for at in (0..old).rev() {
            let bucket = std::mem::take(&mut self.buckets[at]);
            for way in 0..WAYS {
                if let Some(effort) = bucket.efforts[way].load(Relaxed).checked_sub(1) {
                    let numbers = ProofNumbers::unpack(bucket.numbers[way].load(Relaxed));
                    self.put(bucket.tags[way].load(Relaxed), numbers, effort);
                }
            }
        }
    }
}
