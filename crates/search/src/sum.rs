//! A position as the search sees it: lands and one nim heap.
//!
//! Lands are packed end to end in a vector of words, so that copying a position allocates nothing.
//! [`Land`] is a view of one of them.

use crate::heuristics::prediction::PackedPrediction;

/// The size of a nim heap.
pub type Nimber = u16;

/// A hash of a couple, in 56 bits, which keeps a billion nodes apart. Tables are indexed by its low
/// 32 bits.
pub(crate) type NodeHash = u64;

/// A sum of independent lands and a nim heap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    pub(crate) heap: Nimber,
    /// Packed lands, cheapest first.
    pub(crate) words: Vec<u64>,
}

impl Sum {
    /// Makes this the empty game, keeping its buffer.
    #[inline]
    pub fn clear(&mut self) {
        self.heap = 0;
        self.words.clear();
    }

    /// Adds a nim heap.
    #[inline]
    pub fn add_heap(&mut self, heap: Nimber) {
        self.heap ^= heap;
    }

    /// Adds a land. Two lands with the same key and cost cancel.
    ///
    /// `cost` estimates the work of proving the land lost, and affects only the order of the
    /// search. The number of its options is a good estimate.
    ///
    /// # Panics
    ///
    /// If `key` has more than 65,535 words.
    #[inline]
    pub fn add_land(&mut self, key: &[u64], cost: f32) {
        let head = Land::head(key, cost);
        let mut at = 0;
        while at < self.words.len() && self.words[at] <= head {
            let land = Land::first(&self.words[at..]);
            if land.head == head && land.key == key {
                self.words.drain(at..at + land.size());
                return;
            }
            at += land.size();
        }
        let last = at == self.words.len();
        self.words.extend_from_slice(&[head, PackedPrediction::NONE.0]);
        append(&mut self.words, key);
        if !last {
            self.words[at..].rotate_right(Land::size_of(head));
        }
    }

    /// The nim heap.
    pub fn heap(&self) -> Nimber {
        self.heap
    }

    pub(crate) fn only_land(&self) -> Option<Land<'_>> {
        Land::all(&self.words).next().filter(|land| land.size() == self.words.len())
    }

    /// The lands' costs, in the order of [`Self::lands`].
    pub fn costs(&self) -> impl Iterator<Item = f32> {
        Land::all(&self.words).map(Land::cost)
    }

    /// The keys of the lands, cheapest first.
    pub fn lands(&self) -> impl Iterator<Item = &[u64]> {
        Land::all(&self.words).map(|land| land.key)
    }
}

/// A view of one packed land: a head word, a word for its prediction, then the key.
#[derive(Clone, Copy)]
pub(crate) struct Land<'a> {
    /// From the top: 16 bits of cost, 16 of key length, 32 of hash.
    pub head: u64,
    pub prediction: PackedPrediction,
    pub key: &'a [u64],
}

impl<'a> Land<'a> {
    #[inline]
    fn head(key: &[u64], cost: f32) -> u64 {
        let len = u16::try_from(key.len()).expect("a key has at most 65,535 words");
        Self::with_cost(u64::from(len) << 32 | u64::from(hash(key)), cost)
    }

    #[inline]
    fn with_cost(head: u64, cost: f32) -> u64 {
        // The top bits of a positive float keep its order. A NaN fails the comparison.
        let cost = if cost > 1.0 { cost } else { 1.0 };
        let cost = if cost < 1e15 { cost } else { 1e15 };
        u64::from(cost.to_bits() >> 15) << 48 | head << 16 >> 16
    }

    /// The land with this key, for a table to look up. It has the least cost, and no prediction.
    pub fn of(key: &'a [u64]) -> Self {
        Land { head: Self::head(key, 1.0), prediction: PackedPrediction::NONE, key }
    }

    #[inline]
    pub fn first(words: &'a [u64]) -> Self {
        let head = words[0];
        Land { head, prediction: PackedPrediction(words[1]), key: &words[2..Self::size_of(head)] }
    }

    /// The words that the land with this head takes, head included.
    #[inline]
    pub fn size_of(head: u64) -> usize {
        2 + usize::from((head >> 32) as u16)
    }

    #[inline]
    pub fn all(words: &'a [u64]) -> impl Iterator<Item = Land<'a>> {
        Self::all_packed(words).map(|(land, _)| land)
    }

    /// Each land, with the words that it takes.
    #[inline]
    pub fn all_packed(mut words: &'a [u64]) -> impl Iterator<Item = (Land<'a>, &'a [u64])> {
        std::iter::from_fn(move || {
            let own;
            (own, words) = words.split_at(Self::size_of(*words.first()?));
            Some((Land::first(own), own))
        })
    }

    /// Stores a prediction in each of these packed lands, and multiplies its cost by a factor
    /// unless it had a prediction before. The lands keep their order.
    #[inline]
    pub fn evaluate(
        mut words: &mut [u64],
        mut rate: impl FnMut(&[u64]) -> (PackedPrediction, f32),
    ) {
        while let Some(&head) = words.first() {
            let land;
            (land, words) = words.split_at_mut(Self::size_of(head));
            let (prediction, factor) = rate(&land[2..]);
            let factor = if PackedPrediction(land[1]).is_none() { factor } else { 1.0 };
            (land[0], land[1]) =
                (Self::with_cost(head, Land::first(land).cost() * factor), prediction.0);
        }
    }

    /// The words it takes, head included.
    #[inline]
    pub fn size(self) -> usize {
        self.key.len() + 2
    }

    #[inline]
    pub fn hash(self) -> u32 {
        self.head as u32
    }

    /// The hash of the couple of this land and `heap`.
    #[inline]
    pub fn node_hash(self, heap: Nimber) -> NodeHash {
        let low = self.hash().wrapping_add(u32::from(heap).wrapping_mul(0x9E37_79B9));
        let ends = self.key.first().zip(self.key.last());
        let ends = ends.map_or(0, |(first, last)| first.wrapping_add(last.rotate_left(23)));
        ends.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 40 << 32 | u64::from(low)
    }

    #[inline]
    pub fn cost(self) -> f32 {
        f32::from_bits(((self.head >> 48) as u32) << 15)
    }
}

/// The same on every run and platform, so that a single-threaded search repeats exactly.
#[inline]
pub(crate) fn hash(words: &[u64]) -> u32 {
    let folded = words.iter().fold(0x243F_6A88_85A3_08D3_u64, |state, &word| {
        let product = u128::from(state ^ word) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    });
    (folded >> 32) as u32 ^ folded as u32
}

/// Maps a hash onto `0..len`, keeping the order of hashes.
#[inline]
pub(crate) fn spread(hash: u32, len: usize) -> usize {
    ((u64::from(hash) * len as u64) >> 32) as usize
}

/// The commonest lengths are copied without a call or a loop.
#[inline(always)]
pub(crate) fn append(words: &mut Vec<u64>, more: &[u64]) {
    match *more {
        [a] => words.push(a),
        [a, b] => words.extend_from_slice(&[a, b]),
        [a, b, c] => words.extend_from_slice(&[a, b, c]),
        [a, b, c, d] => words.extend_from_slice(&[a, b, c, d]),
        _ => words.extend_from_slice(more),
    }
}

/// Keys are a few words long, where a loop beats a call to `memcmp`.
#[inline]
pub(crate) fn same(a: &[u64], b: &[u64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a == b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cost_is_corrected_once_however_often_its_land_is_evaluated() {
        let mut sum = Sum::default();
        sum.add_land(&[7], 10.0);
        sum.add_land(&[8, 9], 20.0);
        let hashes = |sum: &Sum| Land::all(&sum.words).map(Land::hash).collect::<Vec<_>>();
        let before = hashes(&sum);
        for _ in 0..2 {
            Land::evaluate(&mut sum.words, |key| {
                (PackedPrediction(1), if key == [7] { 4.0 } else { 0.5 })
            });
            assert!(sum.costs().eq([40.0, 10.0]) && sum.lands().eq([&[7][..], &[8, 9]]));
            assert_eq!(hashes(&sum), before);
        }
    }
}
