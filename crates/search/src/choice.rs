//! One option of a question, and what the tables say about it.
//!
//! An option with one unknown land is itself a question. One with several needs the nimbers of
//! all but one, which are found by asking 0, 1, 2, ... The cheapest goes first, unless it proves dear.

use crate::fact::Fact;
use crate::numbers::Numbers;
use crate::sum::Land;
use crate::tables::Tables;
use crate::{Nimber, estimate};

/// `floor` and `searched` repeat what the tables may hold, so that the search advances however
/// much the tables forget.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub numbers: Numbers,
    /// Where its unknown lands lie in the thread's word stack.
    pub start: u32,
    pub end: u32,
    /// The heap beside them, with every known nimber added in.
    pub heap: Nimber,
    /// With several lands: the least nimber the first may have.
    pub floor: Nimber,
    /// `numbers` come from a search of its next question, and not from a first guess.
    pub searched: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Status {
    /// Every land is known, and this is the nimber of the whole.
    Known(Nimber),
    /// Won for the player who moves next, by an unknown margin.
    Refuted,
    /// With what is proved of its first land.
    Open(Fact),
}

impl Tables {
    /// A question's numbers from the table, or else a first guess.
    #[inline]
    pub fn numbers_or_leaf(&self, land: Land, heap: Nimber) -> Numbers {
        let stored = self.numbers.get(land.question(heap));
        stored.unwrap_or_else(|| self.leaf(land, heap, self.facts.get(land)))
    }

    #[inline]
    fn leaf(&self, land: Land, heap: Nimber, fact: Fact) -> Numbers {
        estimate::leaf(land, heap, fact, self.demand.discount(land.question(heap)))
    }
}

impl Choice {
    /// It has no numbers until it is rated.
    #[inline]
    pub fn new(start: usize, end: usize, heap: Nimber) -> Self {
        let numbers = Numbers { win: 0.0, loss: 0.0 };
        Choice { numbers, start: start as u32, end: end as u32, heap, floor: 0, searched: false }
    }

    #[inline]
    pub fn words<'a>(&self, stack: &'a [u64]) -> &'a [u64] {
        &stack[self.start as usize..self.end as usize]
    }

    #[inline]
    pub fn is_rated(&self) -> bool {
        self.numbers.loss > 0.0
    }

    /// Whether it has just one unknown land.
    #[inline]
    pub fn is_single(&self, stack: &[u64]) -> bool {
        Land::size_of(stack[self.start as usize]) == (self.end - self.start) as usize
    }

    /// The next question to ask of it: its first land, and a heap.
    #[inline]
    pub fn question<'a>(&self, stack: &'a [u64]) -> (Land<'a>, Nimber) {
        (Land::first(self.words(stack)), if self.is_single(stack) { self.heap } else { self.floor })
    }

    /// The hash of its costliest land with its heap. For one land, that is its question.
    #[inline]
    pub fn last_question(&self, stack: &[u64]) -> u32 {
        Land::all(self.words(stack)).last().map_or(0, |land| land.question(self.heap))
    }

    /// Brings the option up to date with the tables.
    #[inline]
    pub fn refresh(&mut self, stack: &mut [u64], tables: &Tables) -> Status {
        let status = self.settle(stack, tables);
        if let Status::Open(fact) = status {
            self.rate(stack, tables, fact);
        }
        status
    }

    /// Takes in what is proved of its lands, and drops its numbers if that changes its question.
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
        let fact = tables.facts.get(Land::first(self.words(stack)));
        match (fact.exact, fact.is_lost(self.heap)) {
            (true, _) => Status::Known(self.heap ^ fact.floor),
            (false, Some(_)) => Status::Refuted,
            (false, None) => Status::Open(fact),
        }
    }

    /// Moves known lands into the heap. If several are left, gives what is proved of the first.
    #[inline(never)]
    fn settle_sum(&mut self, stack: &mut [u64], tables: &Tables) -> Option<Fact> {
        let (mut at, mut first_fact) = (self.start as usize, Fact::default());
        while at < self.end as usize {
            let land = Land::first(&stack[at..]);
            let (fact, size) = (tables.facts.get(land), land.size());
            match (fact.exact, at == self.start as usize) {
                (false, true) => first_fact = fact,
                (false, false) => {}
                (true, true) => self.absorb_first(stack, fact.floor),
                (true, false) => {
                    stack.copy_within(at + size..self.end as usize, at);
                    let rest = Choice::new(
                        self.start as usize,
                        self.end as usize - size,
                        self.heap ^ fact.floor,
                    );
                    *self = Choice { floor: self.floor, ..rest };
                    at = at.wrapping_sub(size);
                }
            }
            if self.is_single(stack) {
                return None;
            }
            at = at.wrapping_add(size);
        }
        if first_fact.floor > self.floor {
            *self = Choice {
                floor: first_fact.floor,
                ..Choice::new(self.start as usize, self.end as usize, self.heap)
            };
        }
        Some(first_fact)
    }

    /// Sets its numbers, given what is proved of its first land.
    #[inline]
    pub fn rate(&mut self, stack: &[u64], tables: &Tables, fact: Fact) {
        let (land, heap) = self.question(stack);
        let stored = tables.numbers.get(land.question(heap));
        if stored.is_some() || !self.searched {
            self.set_numbers(stack, stored.unwrap_or_else(|| tables.leaf(land, heap, fact)));
        }
    }

    /// Sets its numbers from those of its next question.
    #[inline]
    pub fn set_numbers(&mut self, stack: &[u64], next: Numbers) {
        self.numbers = match self.is_single(stack) {
            true => next,
            false => estimate::sum(self.words(stack), self.heap, self.floor, next),
        };
    }

    /// Puts the first land last.
    pub fn turn(&mut self, stack: &mut [u64]) {
        let (start, end) = (self.start as usize, self.end as usize);
        let size = Land::size_of(stack[start]);
        stack[start..end].rotate_left(size);
        *self = Choice::new(start, end, self.heap);
    }

    /// Replaces the first land by its nimber.
    pub fn absorb_first(&mut self, stack: &[u64], nimber: Nimber) {
        let size = Land::size_of(stack[self.start as usize]);
        *self = Choice::new(self.start as usize + size, self.end as usize, self.heap ^ nimber);
    }
}
