//! Sparse spaces: ways to call most heaps common, so that a split into two common heaps never has
//! a nimber that would make its own heap common.

use super::Code;
use super::sequence::check_at;
use grundy_budget::{Budget, Error};

/// A heap is common when its nimber has an odd number of the mask's bits, and otherwise rare.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    pub mask: u16,
    /// If it is there, odd and even change places for heaps whose parity is not this. It is the
    /// parity of every amount that a split may take.
    pub parity: Option<usize>,
    /// The rare heaps, among those from which it was chosen.
    pub rare: usize,
}

impl Space {
    /// The space with the fewest rare heaps, and of those the least mask. There is none if the code
    /// splits no heap.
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
        // Now entry 2m + b is the rare less the common, for mask m, with parity if b is 1.
        let alike = code.takes_leaving(2).all(|taken| taken % 2 == first % 2);
        let entries = (0..sums.len()).step_by(if alike { 1 } else { 2 });
        Ok(entries.min_by_key(|&entry| sums[entry]).map(|entry| Space {
            mask: (entry / 2) as u16,
            parity: (entry % 2 == 1).then_some(first % 2),
            rare: (values.len() as i64 + sums[entry]) as usize / 2,
        }))
    }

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
