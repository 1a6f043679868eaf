//! Octal games, with plain mex tables as the oracle.

use grundy_search::{Nimber, Rules, Sum};
use std::ops::ControlFlow;

/// Digit k says what may be left after taking k + 1: bit 0 nothing, bit 1 a heap, bit 2 two.
#[derive(Clone)]
pub struct Octal(pub Vec<u8>);

impl Octal {
    pub fn results(&self, heap: u64) -> impl Iterator<Item = [u64; 2]> {
        self.0.iter().zip(1..=heap).flat_map(move |(&digit, taken)| {
            let rest = heap - taken;
            let splits = (0..=rest / 2).map(move |small| [small, rest - small]);
            splits.filter(move |parts| digit >> parts.iter().filter(|&&n| n > 0).count() & 1 == 1)
        })
    }

    pub fn nimbers(&self, last: u64) -> Vec<Nimber> {
        let mut nimbers: Vec<Nimber> = Vec::new();
        for heap in 0..=last {
            let options: Vec<_> = self
                .results(heap)
                .map(|[a, b]| nimbers[a as usize] ^ nimbers[b as usize])
                .collect();
            nimbers.push((0..Nimber::MAX).find(|value| !options.contains(value)).unwrap());
        }
        nimbers
    }
}

pub fn heaps(sizes: &[u64]) -> Sum {
    let mut sum = Sum::default();
    sizes.iter().filter(|&&size| size > 0).for_each(|&size| sum.add_land(&[size], size as f32));
    sum
}

impl Rules for Octal {
    fn options(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.results(land[0]).try_for_each(|parts| visit(&heaps(&parts)))
    }
}
