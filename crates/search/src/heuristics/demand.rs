//! Demand: for each node, how many recently expanded nodes had it as a child.
//!
//! Proving that such a node is lost solves all those parents at once, so its disproof number is
//! discounted. The counts are shared by all threads. They affect only the order of the search, so
//! they are keyed by hash alone, and a race may lose a count.

use super::estimate;
use crate::sum::{NodeHash, spread};
use crate::tables::{prefetch, reserve};
use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};

pub(crate) struct Demand {
    counts: Vec<AtomicU8>,
    discounts: [f32; 256],
    /// The hashes of the nodes that unproved hints claim to be lost.
    pub hinted: HashSet<NodeHash>,
    /// An odd number that scrambles the hashes, and so decides which nodes share a count.
    multiplier: u32,
    /// The next count to halve.
    cursor: Cursor,
}

#[derive(Default)]
#[repr(align(128))]
struct Cursor(AtomicUsize);

impl Demand {
    pub fn new(bytes: usize) -> Self {
        let discounts = std::array::from_fn(|count| estimate::discount(count as u8));
        let counts = reserve(bytes.max(1));
        let mut demand = Demand {
            counts,
            discounts,
            hinted: HashSet::new(),
            multiplier: 1,
            cursor: Cursor::default(),
        };
        demand.fit(1 << 15);
        demand
    }

    /// Changes which nodes share a count. That is enough to send a long search another way.
    pub fn set_seed(&mut self, seed: u32) {
        self.multiplier = seed.wrapping_mul(0x9E37_79BA) | 1;
    }

    /// Grows to at least this many counts, if memory allows. A small table stays in the CPU cache.
    pub fn fit(&mut self, counts: usize) {
        let (old, new) =
            (self.counts.len(), counts.next_power_of_two().min(self.counts.capacity()));
        if new > old {
            self.counts.resize_with(new, AtomicU8::default);
            for at in (0..new).rev() {
                let count = self.counts[at * old / new].load(Relaxed);
                *self.counts[at].get_mut() = count;
            }
        }
    }

    #[inline]
    fn count(&self, node: NodeHash) -> &AtomicU8 {
        &self.counts[spread((node as u32).wrapping_mul(self.multiplier), self.counts.len())]
    }

    #[inline]
    pub fn prefetch(&self, node: NodeHash) {
        prefetch(self.count(node));
    }

    /// The factor, at most 1, that multiplies the node's disproof number.
    #[inline(always)]
    pub fn discount(&self, node: NodeHash) -> f32 {
        if !self.hinted.is_empty() && self.is_hinted(node) {
            return estimate::HINTED_DISCOUNT;
        }
        self.discounts[usize::from(self.count(node).load(Relaxed))]
    }

    #[inline(never)]
    fn is_hinted(&self, node: NodeHash) -> bool {
        self.hinted.contains(&node)
    }

    #[inline]
    pub fn add(&self, node: NodeHash) {
        let count = self.count(node);
        count.store(count.load(Relaxed).saturating_add(1), Relaxed);
    }

    /// Halves the next `added` counts in cyclic order, so that old demand fades.
    pub fn age(&self, added: usize) {
        let start = self.cursor.0.fetch_add(added, Relaxed) % self.counts.len();
        for count in self.counts[start..].iter().chain(&self.counts[..start]).take(added) {
            count.store(count.load(Relaxed) / 2, Relaxed);
        }
    }
}
