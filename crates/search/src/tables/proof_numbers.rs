//! The transposition table of proof and disproof numbers, for unsolved nodes.
//!
//! It is shared by all threads, has four entries to a bucket, and replaces the entry that took the
//! least effort. It is keyed by hash alone, and a race can tear an entry. That is sound, because
//! the numbers only choose what to search next and never decide a value.

use crate::proof_numbers::ProofNumbers;
use crate::sum::{NodeHash, spread};
use crate::tables::{Effort, prefetch, reserve};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const WAYS: usize = 4;

#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    /// A node's hash, above a byte with one more than its effort. Zero marks a free entry.
    tags: [AtomicU64; WAYS],
    numbers: [AtomicU64; WAYS],
}

const _: () = assert!(size_of::<Bucket>() == 64);

impl Bucket {
    #[inline]
    fn way_of(&self, node: NodeHash) -> Option<usize> {
        // No early exit, so that the four comparisons cost one branch. The low bit is set so that
        // no node matches a free entry.
        let hit = |way: usize| u32::from(self.tags[way].load(Relaxed) >> 8 == node | 1) << way;
        let hits: u32 = (0..WAYS).map(hit).sum();
        (hits != 0).then(|| hits.trailing_zeros() as usize % WAYS)
    }

    /// The effort of an entry, or `None` if it is free.
    #[inline]
    fn effort(&self, way: usize) -> Option<Effort> {
        (self.tags[way].load(Relaxed) as u8).checked_sub(1)
    }

    fn entries(&self) -> impl Iterator<Item = (NodeHash, ProofNumbers, Effort)> {
        (0..WAYS).filter_map(|way| {
            let numbers = ProofNumbers::unpack(self.numbers[way].load(Relaxed));
            Some((self.tags[way].load(Relaxed) >> 8, numbers, self.effort(way)?))
        })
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
    fn bucket(&self, node: NodeHash) -> &Bucket {
        &self.buckets[spread(node as u32 | 1, self.buckets.len())]
    }

    #[inline]
    pub fn get(&self, node: NodeHash) -> Option<ProofNumbers> {
        let bucket = self.bucket(node);
        bucket.way_of(node).map(|way| ProofNumbers::unpack(bucket.numbers[way].load(Relaxed)))
    }

    #[inline]
    pub fn prefetch(&self, node: NodeHash) {
        prefetch(self.bucket(node));
    }

    /// The maximum effort of a visit to a node, if the node is in the table.
    #[inline]
    pub fn effort(&self, node: NodeHash) -> Option<Effort> {
        let bucket = self.bucket(node);
        bucket.effort(bucket.way_of(node)?)
    }

    /// Removes a solved node, and returns the effort that went into it.
    pub fn remove(&self, node: NodeHash) -> Effort {
        let bucket = self.bucket(node);
        bucket.way_of(node).map_or(0, |way| {
            let effort = bucket.effort(way);
            bucket.tags[way].store(0, Relaxed);
            effort.unwrap_or(0)
        })
    }

    /// Stores a node's numbers. Returns whether they displaced those of another node.
    pub fn put(&self, node: NodeHash, numbers: ProofNumbers, effort: Effort) -> bool {
        let bucket = self.bucket(node);
        let efforts = bucket.tags.each_ref().map(|tag| tag.load(Relaxed) as u8);
        let own = bucket.way_of(node);
        let way = own.or_else(|| (0..WAYS).min_by_key(|&way| efforts[way])).unwrap_or(0);
        bucket.numbers[way].store(numbers.pack(), Relaxed);
        let effort = own.map_or(0, |way| efforts[way]).max(effort + 1);
        bucket.tags[way].store((node | 1) << 8 | u64::from(effort), Relaxed);
        own.is_none() && efforts[way] != 0
    }

    /// Each node in the table, with its numbers and its effort.
    pub fn entries(&self) -> impl Iterator<Item = (NodeHash, ProofNumbers, Effort)> {
        self.buckets.iter().flat_map(Bucket::entries)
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
            for (node, numbers, effort) in bucket.entries() {
                self.put(node, numbers, effort);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_that_share_32_bits_keep_their_own_numbers_through_growth() {
        let mut table = ProofNumberTable::new(1 << 20);
        let numbers = |proof| ProofNumbers { proof, disproof: 1.0 };
        let [a, b, c] = [1, 2, 0xFF_FFFF].map(|high: u64| high << 32 | 0x8765_4321);
        table.put(a, numbers(1.0), 3);
        table.put(b, numbers(2.0), 4);
        table.grow();
        assert_eq!(
            [a, b, c].map(|node| table.get(node)),
            [Some(numbers(1.0)), Some(numbers(2.0)), None]
        );
        assert_eq!((table.remove(a), table.effort(a), table.effort(b)), (3, None, Some(4)));
    }
}
