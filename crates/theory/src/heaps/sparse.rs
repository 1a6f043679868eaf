//! Sparse spaces. Heaps are classified as common or rare in such a way that a split into two common
//! heaps never has a nimber that would make the original heap common. If few heaps are rare, few
//! splits need to be examined.

use super::Code;
use super::sequence::check_at;
use grundy_budget::{Budget, Error};

/// A sparse space of an octal game: a classification of heaps as common or rare. A heap is common
/// if its nimber has an odd number of 1 bits within the mask, subject to `parity`.
///
/// [`octal_sequence`](super::octal_sequence) chooses its own spaces, so this type is needed only to
/// study them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Space {
    /// The bits of a nimber that are counted.
    pub mask: u16,
    /// If present, common and rare are exchanged for heaps whose size does not have this parity. It
    /// is the parity of every amount that a splitting move may take.
    pub parity: Option<usize>,
    /// The number of rare heaps among those from which the space was chosen.
    pub rare: usize,
}

impl Space {
    /// The space with the fewest rare heaps, where `values[n]` is the nimber of heap n in the game
    /// `code`. Ties go to the smallest mask. It is `None` if no move splits a heap.
    pub fn best(code: &Code, values: &[u16], budget: &Budget) -> Result<Option<Self>, Error> {
        let Some(first) = code.takes_leaving(2).next() else { return Ok(None) };
        // Entry 2v + b counts the heaps with nimber v whose size, plus `first`, has parity b.
        let mut sums = vec![0_i64; 4];
        for (heap, &value) in values.iter().enumerate() {
            let entry = 2 * usize::from(value) + (heap + first) % 2;
            if entry >= sums.len() {
                sums.resize((entry + 1).next_power_of_two(), 0);
            }
            sums[entry] += 1;
            check_at(heap, budget)?;
        }
        walsh_hadamard(&mut sums);
        // Now entry 2m + b is the number of rare heaps minus the number of common ones, for mask m,
        // with parity if b is 1.
        let alike = code.takes_leaving(2).all(|taken| taken % 2 == first % 2);
        let entries = (0..sums.len()).step_by(if alike { 1 } else { 2 });
        Ok(entries.min_by_key(|&entry| sums[entry]).map(|entry| Space {
            mask: (entry / 2) as u16,
            parity: (entry % 2 == 1).then_some(first % 2),
            rare: (values.len() as i64 + sums[entry]) as usize / 2,
        }))
    }

    /// Whether a heap of size `heap` with this nimber is common.
    pub fn is_common(self, heap: usize, nimber: u16) -> bool {
        let swapped = self.parity.map_or(0, |parity| heap ^ parity);
        ((nimber & self.mask).count_ones() as usize ^ swapped) % 2 == 1
    }
}

fn walsh_hadamard(sums: &mut [i64]) {
    for half in (0..sums.len().ilog2()).map(|level| 1 << level) {
        for block in sums.chunks_exact_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
}
