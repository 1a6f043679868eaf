//! Subtraction games, and their nim-sequences.

use super::probes::Probes;
use super::sequence::{BYTES_PER_HEAP, Pace, narrow};
use super::{HeapGame, Nimbers, Sequence};
use grundy_budget::{Budget, Error, Stopped, require};

/// The heaps in a block of the bit-parallel method.
const LANES: usize = 64;

/// A subtraction game: a move takes from one heap a number of counters that belongs to a fixed set.
///
/// ```
/// use grundy_theory::{Budget, heaps::Subtraction};
///
/// let sequence = Subtraction::new([1, 3, 4], false)?.sequence(100, &Budget::default())?;
/// assert_eq!(sequence.repeating(), Some(&[0, 1, 0, 1, 2, 3, 2][..]));
/// # Ok::<(), grundy_theory::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtraction {
    /// In increasing order: the whole set if it is finite, and otherwise its members up to a bound.
    members: Vec<u64>,
    finite: bool,
    sink: bool,
}

impl Subtraction {
    /// The game whose subtraction set is `members`, in any order. With `sink`, a move may also take
    /// more than the heap holds, which empties the heap.
    ///
    /// # Errors
    /// If the set is empty or contains 0.
    pub fn new(members: impl IntoIterator<Item = u64>, sink: bool) -> Result<Self, Error> {
        let game = Subtraction::of_infinite_set(members, sink)?;
        require!(!game.members.is_empty(), "a subtraction set must have a member");
        Ok(Subtraction { finite: true, ..game })
    }

    /// The game of an infinite set, given its members up to some bound. Its answers are valid only
    /// for heaps up to that bound, and no period is ever claimed for it. `sink` is as in
    /// [`Self::new`].
    ///
    /// # Errors
    /// If the set contains 0.
    pub fn of_infinite_set(
        members: impl IntoIterator<Item = u64>,
        sink: bool,
    ) -> Result<Self, Error> {
        let mut members: Vec<u64> = members.into_iter().collect();
        members.sort_unstable();
        members.dedup();
        require!(members.first() != Some(&0), "a move must take at least 1");
        Ok(Subtraction { members, finite: false, sink })
    }

    /// The largest member, if the set is finite.
    pub fn largest(&self) -> Option<u64> {
        self.members.last().copied().filter(|_| self.finite)
    }

    /// Whether a move takes the whole heap.
    fn empties(&self, heap: u64) -> bool {
        match self.sink {
            true => heap > 0 && self.largest().is_none_or(|largest| heap <= largest),
            false => self.members.binary_search(&heap).is_ok(),
        }
    }

    /// The sizes that one move can reduce `heap` to, in decreasing order.
    pub fn options(&self, heap: u64) -> impl Iterator<Item = u64> {
        let fitting = self.members.iter().take_while(move |&&member| member < heap);
        fitting.map(move |member| heap - member).chain(self.empties(heap).then_some(0))
    }

    /// The nimbers of heaps 0 to `up_to`, or fewer if a period is proved first.
    ///
    /// If the largest member is m, any m consecutive nimbers determine the next. So once a run of m
    /// nimbers recurs, the sequence is periodic.
    ///
    /// # Errors
    /// If a nimber exceeds 65535.
    pub fn sequence(&self, up_to: usize, budget: &Budget) -> Result<Sequence, Error> {
        Sequence::whole(self.partial_sequence(up_to, budget)?)
    }

    /// As [`Self::sequence`], but if a limit is reached it gives the nimbers so far, with that limit.
    pub fn partial_sequence(
        &self,
        up_to: usize,
        budget: &Budget,
    ) -> Result<(Sequence, Option<Stopped>), Error> {
        let window = |_| self.largest().and_then(|largest| largest.try_into().ok());
        let mut bits = [vec![0; LANES], vec![1]].concat();
        let (mut probes, mut probed, mut pace) = (None, 0, Pace::default());
        Sequence::grow(up_to, budget, window, |values, end| {
            budget.fits(BYTES_PER_HEAP * end + 48 * self.members.len())?;
            while probes.is_none() && values.len() < end {
                bits.reserve_exact(LANES + end - bits.len());
                match self.add_block(values, &mut bits, end) {
                    Some(work) => pace.spend(work, values.len(), budget)?,
                    None => (bits, probes) = (Vec::new(), Some(Probes::new())),
                }
            }
            let Some(probes) = &mut probes else { return Ok(()) };
            for heap in values.len()..end {
                while let Some(&member) = self.members.get(probed).filter(|&&m| m < heap as u64) {
                    probes.add(member as usize, 0);
                    probed += 1;
                }
                let nimber = probes.marks(values).next_free(self.empties(heap as u64).into());
                values.push(narrow(nimber, heap)?);
                pace.spend(probed + nimber, heap, budget)?;
            }
            Ok(())
        })
    }

    /// Appends a block of nimbers and returns the work done, or stops with `None` at the first
    /// nimber above 15. `bits` has a blank block, and then for each heap a word with the bit of its
    /// nimber, so that a member's options for the whole block are a few vector ors.
    fn add_block(&self, values: &mut Vec<u16>, bits: &mut Vec<u16>, end: usize) -> Option<usize> {
        let below = |bound: usize| self.members.partition_point(|&member| member < bound as u64);
        let (near, far) = self.members[..below(bits.len())].split_at(below(LANES));
        let reached = reached_by(far, bits);
        for (heap, reached) in (values.len()..end).zip(reached) {
            let reached =
                near.iter().fold(reached, |all, &member| all | bits[bits.len() - member as usize]);
            let nimber =
                (reached | u16::from(self.sink && self.empties(heap as u64))).trailing_ones();
            bits.push(1_u16.checked_shl(nimber)?);
            values.push(nimber as u16);
        }
        Some(LANES * (near.len() + 8) + 8 * far.len())
    }
}

impl HeapGame for Subtraction {
    fn moves(&self, heap: u64) -> impl Iterator<Item = [u64; 2]> {
        self.options(heap).map(|left| [0, left])
    }

    fn length(&self, heap: u64) -> u64 {
        let smallest = self.members.first().copied().unwrap_or(u64::MAX);
        if self.sink { heap.div_ceil(smallest) } else { heap / smallest }
    }

    fn nimbers(&self, up_to: usize, budget: &Budget) -> Result<Nimbers, Error> {
        self.sequence(up_to, budget).map(Nimbers::Computed)
    }
}

fn reached_by(members: &[u64], bits: &[u16]) -> [u16; LANES] {
    let mut reached = [0; LANES];
    for &member in members {
        let read = &bits[bits.len() - member as usize..][..LANES];
        reached = std::array::from_fn(|lane| reached[lane] | read[lane]);
    }
    reached
}
