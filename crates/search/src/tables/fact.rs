//! What is proved about the nimber of one land.

use crate::Nimber;

/// A land's exact nimber, or else a set of values that are ruled out. The default rules out none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fact {
    /// The smallest value not ruled out: a lower bound on the nimber.
    pub floor: Nimber,
    /// Bit i: `floor + i` is ruled out. The bits from [`WINDOW`] up all equal the sign, which stands
    /// for every value beyond the window. So a negative number holds an upper bound on the nimber.
    /// Single values beyond the window are simply not remembered.
    excluded: i32,
    /// The nimber is `floor`.
    pub exact: bool,
}

const WINDOW: u32 = 23;

impl Fact {
    /// The size of the packed form.
    pub const BITS: u32 = Nimber::BITS + WINDOW + 2;

    pub fn exactly(nimber: Nimber) -> Self {
        Fact { floor: nimber, excluded: 0, exact: true }
    }

    /// The ruled-out values from `value` up, as bits. It must be at least the floor.
    #[inline]
    fn excluded_from(self, value: Nimber) -> i32 {
        self.excluded >> u32::from(value - self.floor).min(WINDOW)
    }

    /// Whether the land plus `heap` is lost, if this decides it.
    #[inline]
    pub fn is_lost(self, heap: Nimber) -> Option<bool> {
        if self.exact {
            return Some(heap == self.floor);
        }
        (heap < self.floor || self.excluded_from(heap) & 1 == 1).then_some(false)
    }

    /// Whether all large values are ruled out.
    pub fn has_upper_bound(self) -> bool {
        self.exact || self.excluded < 0
    }

    /// Adds that the nimber is not `value`.
    #[inline]
    pub fn without(self, value: Nimber) -> Self {
        self.excluding(value, 1)
    }

    /// Adds that the nimber is at most `bound`.
    pub fn at_most(self, bound: Nimber) -> Self {
        if bound == self.floor { Fact::exactly(bound) } else { self.excluding(bound, !1) }
    }

    /// Rules out `value + i` for each bit i, if `value` is in the window.
    #[inline]
    fn excluding(self, value: Nimber, bits: i32) -> Self {
        match value.checked_sub(self.floor) {
            Some(above) if !self.exact && u32::from(above) < WINDOW => {
                Self::open(self.floor, self.excluded | bits << above)
            }
            _ => self,
        }
    }

    /// Whether both can be true of one land.
    pub fn agrees_with(self, other: Self) -> bool {
        let allows = |a: Self, b: Self| !a.exact || b.is_lost(a.floor) != Some(false);
        let floor = self.floor.max(other.floor);
        allows(self, other)
            && allows(other, self)
            && self.excluded_from(floor) | other.excluded_from(floor) != !0
    }

    /// All that two facts about one land say together. If they leave only one value, that is still
    /// not `exact`: a nimber is proved only by a search of its own couple.
    pub fn and(self, other: Self) -> Self {
        debug_assert!(self.agrees_with(other));
        if self.exact || other.exact {
            return if self.exact { self } else { other };
        }
        let floor = self.floor.max(other.floor);
        Self::open(floor, self.excluded_from(floor) | other.excluded_from(floor))
    }

    #[inline]
    fn open(floor: Nimber, excluded: i32) -> Self {
        let run = (excluded.trailing_ones().min(WINDOW) as Nimber).min(Nimber::MAX - floor);
        Fact { floor: floor + run, excluded: excluded >> run, exact: false }
    }

    pub fn pack(self) -> u64 {
        let excluded = self.excluded as u64 & ((2 << WINDOW) - 1);
        u64::from(self.floor) | excluded << 17 | u64::from(self.exact) << 16
    }

    /// Reads the low [`Self::BITS`] bits.
    #[inline]
    pub fn unpack(word: u64) -> Self {
        let excluded = ((word << (u64::BITS - Self::BITS)) as i64 >> (63 - WINDOW)) as i32;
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
    fn an_upper_bound_rules_out_every_larger_value_however_the_floor_rises() {
        for bound in 1..WINDOW as Nimber {
            let mut fact = Fact::default().at_most(bound);
            for floor in 0..=bound {
                let open = (0..1000).filter(|&heap| fact.is_lost(heap).is_none());
                assert!(open.eq(floor..=bound), "{fact:?}");
                let raised = Fact::default().without(floor);
                assert_eq!(fact.agrees_with(raised), floor < bound);
                if floor < bound {
                    fact = Fact::unpack(fact.and(raised).pack());
                }
            }
            assert_eq!(fact.at_most(bound), Fact::exactly(bound));
            assert!(!fact.agrees_with(Fact::exactly(bound + 1)));
        }
    }

    #[test]
    fn a_value_beyond_the_window_stays_open() {
        let fact = Fact::default().without(100).at_most(WINDOW as Nimber);
        assert!((0..200).all(|heap| fact.is_lost(heap).is_none()));
    }
}
