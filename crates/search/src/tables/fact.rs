//! What is proved about the nimber of one land.

use crate::Nimber;

/// A land's exact nimber, or else a set of values that are ruled out. The default rules out none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fact {
    /// The smallest value not ruled out: a lower bound on the nimber.
    pub floor: Nimber,
    /// Bit i: `floor + i` is ruled out. Values beyond the window are simply not remembered.
    excluded: u32,
    /// The nimber is `floor`.
    pub exact: bool,
}

const WINDOW: u32 = 24;

impl Fact {
    /// The size of the packed form.
    pub const BITS: u32 = Nimber::BITS + WINDOW + 1;

    pub fn exactly(nimber: Nimber) -> Self {
        Fact { floor: nimber, excluded: 0, exact: true }
    }

    /// Whether the land plus `heap` is lost, if this decides it.
    #[inline]
    pub fn is_lost(self, heap: Nimber) -> Option<bool> {
        if self.exact {
            return Some(heap == self.floor);
        }
        let ruled_out = heap
            .checked_sub(self.floor)
            .is_none_or(|above| u32::from(above) < WINDOW && self.excluded >> above & 1 == 1);
        ruled_out.then_some(false)
    }

    /// Adds that the nimber is not `value`.
    #[inline]
    pub fn without(self, value: Nimber) -> Self {
        match value.checked_sub(self.floor) {
            Some(above) if !self.exact && u32::from(above) < WINDOW => {
                Self::open(self.floor, self.excluded | 1 << above)
            }
            _ => self,
        }
    }

    /// Whether both can be true of one land.
    pub fn agrees_with(self, other: Self) -> bool {
        let allows = |a: Self, b: Self| !a.exact || b.is_lost(a.floor) != Some(false);
        allows(self, other) && allows(other, self)
    }

    /// All that two facts about one land say together.
    pub fn and(self, other: Self) -> Self {
        debug_assert!(self.agrees_with(other));
        if self.exact || other.exact {
            return if self.exact { self } else { other };
        }
        let floor = self.floor.max(other.floor);
        let from = |fact: Self| fact.excluded.checked_shr((floor - fact.floor).into()).unwrap_or(0);
        Self::open(floor, from(self) | from(other))
    }

    #[inline]
    fn open(floor: Nimber, excluded: u32) -> Self {
        let run = (excluded.trailing_ones() as Nimber).min(Nimber::MAX - floor);
        Fact { floor: floor + run, excluded: excluded >> run, exact: false }
    }

    pub fn pack(self) -> u64 {
        u64::from(self.floor) | u64::from(self.excluded) << 17 | u64::from(self.exact) << 16
    }

    /// Reads the low [`Self::BITS`] bits.
    #[inline]
    pub fn unpack(word: u64) -> Self {
        let excluded = (word >> 17) as u32 & ((1 << WINDOW) - 1);
        Fact { floor: word as Nimber, excluded, exact: word >> 16 & 1 == 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ruled_out_values_raise_the_floor() {
        let fact = Fact::default().without(1).without(3);
        assert_eq!((fact.floor, fact.is_lost(0), fact.is_lost(1)), (0, None, Some(false)));
        let fact = Fact::unpack(fact.and(Fact::default().without(0)).pack());
        assert_eq!((fact.floor, fact.is_lost(2), fact.is_lost(3)), (2, None, Some(false)));
        assert_eq!(fact.and(Fact::exactly(4)).is_lost(4), Some(true));
    }

    #[test]
    fn a_value_beyond_the_window_stays_open() {
        let fact = Fact::default().without(100);
        assert!((0..200).all(|heap| fact.is_lost(heap).is_none()));
    }
}
