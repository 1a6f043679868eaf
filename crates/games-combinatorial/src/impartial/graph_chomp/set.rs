//! Sets of vertices.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of numbers below 64 W.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Set<const W: usize>([u64; W]);

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Set([0; W]);

    pub fn of(vertices: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Set::EMPTY;
        vertices.into_iter().for_each(|vertex| set.insert(vertex));
        set
    }

    pub fn has(&self, vertex: usize) -> bool {
        self.0[vertex / 64] >> (vertex % 64) & 1 == 1
    }

    pub fn insert(&mut self, vertex: usize) {
        self.0[vertex / 64] |= 1 << (vertex % 64);
    }

    pub fn remove(&mut self, vertex: usize) {
        self.0[vertex / 64] &= !(1 << (vertex % 64));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Set::EMPTY
    }

    /// Its members in increasing order.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let (mut words, mut nth) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(nth)? == 0 {
                nth += 1;
            }
            let bit = words[nth].trailing_zeros() as usize;
            words[nth] &= words[nth] - 1;
            Some(64 * nth + bit)
        })
    }
}

macro_rules! wordwise {
    ($trait:ident, $method:ident, $operation:expr) => {
        impl<const W: usize> $trait for Set<W> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Set(std::array::from_fn(|nth| $operation(self.0[nth], other.0[nth])))
            }
        }
    };
}

wordwise!(BitAnd, bitand, u64::bitand);
wordwise!(BitOr, bitor, u64::bitor);
wordwise!(Sub, sub, |a: u64, b: u64| a & !b);
