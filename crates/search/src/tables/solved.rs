//! A Bloom filter of the lands whose nimbers are known.
//!
//! Most expansions only look for a child that is known to be lost, and few lands have a known
//! nimber. The filter turns the other lands away with one read. It is hundreds of times smaller than
//! the nimber table, so that read hits the CPU cache far more often. A false positive only costs a
//! look-up in the nimber table.

use crate::sum::spread;
use crate::tables::reserve;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The filter has a word for this many lands, or for as few as half of them. At most about one
/// look-up in twenty is then a false positive.
const LANDS_PER_WORD: usize = 8;

pub(super) struct SolvedFilter(Vec<AtomicU64>);

impl SolvedFilter {
    pub fn new(max_words: usize) -> Self {
        let mut filter = SolvedFilter(reserve(max_words.max(1)));
        filter.clear(0);
        filter
    }

    /// Whether it should be made again, to hold this many lands.
    pub fn is_too_small(&self, lands: usize) -> bool {
        lands > self.0.len() * LANDS_PER_WORD && self.0.len() < self.0.capacity()
    }

    /// Empties it, and makes room for twice this many lands if memory allows.
    pub fn clear(&mut self, lands: usize) {
        let words = (2 * lands / LANDS_PER_WORD).max(512).min(self.0.capacity());
        self.0.clear();
        self.0.resize_with(words, AtomicU64::default);
    }

    /// A land's word is chosen by the high bits of its hash, and two bits in it by the low ones.
    #[inline(always)]
    fn bits(&self, hash: u32) -> (&AtomicU64, u64) {
        (&self.0[spread(hash, self.0.len())], 1 << (hash % 64) | 1 << (hash / 64 % 64))
    }

    pub fn add(&self, hash: u32) {
        let (word, bits) = self.bits(hash);
        word.fetch_or(bits, Relaxed);
    }

    #[inline(always)]
    pub fn may_have(&self, hash: u32) -> bool {
        let (word, bits) = self.bits(hash);
        word.load(Relaxed) & bits == bits
    }
}
