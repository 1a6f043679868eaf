//! One child of a node, and how it is kept up to date with the tables.
//!
//! A child is an option of the node's position: some unsolved lands and a heap. With one unsolved
//! land the child is a couple, and is searched directly. With several it is a sum, which needs the
//! nimbers of all its lands but one. The nimber of its first land is found by searching the couples
//! (L, 0), (L, 1), ... until one is lost, and is then added to the heap. The cheapest land goes
//! first, unless it turns out to be expensive.

use crate::Nimber;
use crate::heuristics::estimate;
use crate::proof_numbers::ProofNumbers;
use crate::sum::{Land, NodeHash};
use crate::tables::Tables;
use crate::tables::fact::Fact;

/// A child of a node on the search stack.
///
/// `floor` and `searched` duplicate what the tables may hold, so that the search makes progress
/// however much the tables forget.
#[derive(Clone, Copy)]
pub(crate) struct Child {
    pub numbers: ProofNumbers,
    /// The range of its unsolved lands in the thread's word stack.
    pub start: u32,
    pub end: u32,
    /// Its heap, which includes the nimbers of its solved lands.
    pub heap: Nimber,
    /// For a sum, the smallest value not yet ruled out for the first land's nimber.
    pub floor: Nimber,
    /// Whether `numbers` come from a search of its next node, rather than from a leaf estimate.
    pub searched: bool,
}

/// What the nimber table says about a child.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    /// Every land is solved, and this is the nimber of the whole child.
    Known(Nimber),
    /// The child is won for the player to move in it, though its nimber is unknown.
    Refuted,
    /// The child is unsolved. This is what is proved about its first land.
    Open(Fact),
}

impl Tables {
    /// A node's numbers from the table, or else its leaf estimate.
    #[inline]
    pub fn numbers_or_leaf(&self, land: Land, heap: Nimber) -> ProofNumbers {
        let stored = self.proof_numbers.get(land.node_hash(heap));
        stored.unwrap_or_else(|| self.leaf(land, heap, self.nimbers.get(land)))
    }

    #[inline]
    fn leaf(&self, land: Land, heap: Nimber, fact: Fact) -> ProofNumbers {
        estimate::leaf(land, heap, fact, self.demand.discount(land.node_hash(heap)))
    }
}

impl Child {
    /// A child without numbers. A disproof number of zero marks them as missing.
    #[inline]
    pub fn new(start: usize, end: usize, heap: Nimber) -> Self {
        let numbers = ProofNumbers { proof: 0.0, disproof: 0.0 };
        Child { numbers, start: start as u32, end: end as u32, heap, floor: 0, searched: false }
    }

    #[inline]
    pub fn words<'a>(&self, stack: &'a [u64]) -> &'a [u64] {
        &stack[self.start as usize..self.end as usize]
    }

    #[inline]
    pub fn has_numbers(&self) -> bool {
        self.numbers.disproof > 0.0
    }

    /// Whether the child is a couple, with exactly one unsolved land.
    #[inline]
    pub fn is_single(&self, stack: &[u64]) -> bool {
        Land::size_of(stack[self.start as usize]) == (self.end - self.start) as usize
    }

    /// The couple to search next: the child itself, or for a sum its first land with heap `floor`.
    #[inline]
    pub fn next_node<'a>(&self, stack: &'a [u64]) -> (Land<'a>, Nimber) {
        (Land::first(self.words(stack)), if self.is_single(stack) { self.heap } else { self.floor })
    }

    /// The hash of the child's last land, usually the most expensive, with the child's heap.
    #[inline]
    pub fn last_node_hash(&self, stack: &[u64]) -> NodeHash {
        Land::all(self.words(stack)).last().map_or(0, |land| land.node_hash(self.heap))
    }

    /// Brings the child's status and numbers up to date with the tables.
    #[inline]
    pub fn refresh(&mut self, stack: &mut [u64], tables: &Tables) -> Status {
        let status = self.settle(stack, tables);
        if let Status::Open(fact) = status {
            self.update_numbers(stack, tables, fact);
        }
        status
    }

    /// Applies what is proved about the child's lands. If that changes its next node, its numbers
    /// are discarded.
    #[inline(always)]
    pub fn settle(&mut self, stack: &mut [u64], tables: &Tables) -> Status {
        if self.start == self.end {
            return Status::Known(self.heap);
        }
        if !self.is_single(stack)
            && let Some(first) = self.settle_sum(stack, tables)
        {
            return Status::Open(first);
        }
        let fact = tables.nimbers.get(Land::first(self.words(stack)));
        match (fact.exact, fact.is_lost(self.heap)) {
            (true, _) => Status::Known(self.heap ^ fact.floor),
            (false, Some(_)) => Status::Refuted,
            (false, None) => Status::Open(fact),
        }
    }

    /// Replaces solved lands by their nimbers. If several lands remain, returns what is proved
    /// about the first.
    #[inline(never)]
    fn settle_sum(&mut self, stack: &mut [u64], tables: &Tables) -> Option<Fact> {
        let mut at = self.start as usize;
        while at < self.end as usize {
            let land = Land::first(&stack[at..]);
            let size = land.size();
            match tables.nimbers.nimber(land) {
                None => at += size,
                Some(nimber) if at == self.start as usize => {
                    self.absorb_first(stack, nimber);
                    at += size;
                }
                Some(nimber) => {
                    stack.copy_within(at + size..self.end as usize, at);
                    let (start, end) = (self.start as usize, self.end as usize - size);
                    *self =
                        Child { floor: self.floor, ..Child::new(start, end, self.heap ^ nimber) };
                }
            }
            if self.is_single(stack) {
                return None;
            }
        }
        let first_fact = tables.nimbers.get(Land::first(self.words(stack)));
        if first_fact.floor > self.floor {
            *self = Child {
                floor: first_fact.floor,
                ..Child::new(self.start as usize, self.end as usize, self.heap)
            };
        }
        Some(first_fact)
    }

    /// Updates the child's numbers from the table or a leaf estimate. `fact` is what is proved
    /// about its first land.
    #[inline]
    pub fn update_numbers(&mut self, stack: &[u64], tables: &Tables, fact: Fact) {
        let (land, heap) = self.next_node(stack);
        let stored = tables.proof_numbers.get(land.node_hash(heap));
        if stored.is_some() || !self.searched {
            self.set_numbers(stack, stored.unwrap_or_else(|| tables.leaf(land, heap, fact)));
        }
    }

    /// Sets the child's numbers from those of its next node.
    #[inline]
    pub fn set_numbers(&mut self, stack: &[u64], next: ProofNumbers) {
        self.numbers = match self.is_single(stack) {
            true => next,
            false => estimate::sum(self.words(stack), self.heap, self.floor, next),
        };
    }

    /// Moves the first land of a sum to the end, so that the second is searched next.
    pub fn switch_component(&mut self, stack: &mut [u64]) {
        let (start, end) = (self.start as usize, self.end as usize);
        let size = Land::size_of(stack[start]);
        stack[start..end].rotate_left(size);
        *self = Child::new(start, end, self.heap);
    }

    /// Replaces the first land by its nimber.
    pub fn absorb_first(&mut self, stack: &[u64], nimber: Nimber) {
        let size = Land::size_of(stack[self.start as usize]);
        *self = Child::new(self.start as usize + size, self.end as usize, self.heap ^ nimber);
    }
}
