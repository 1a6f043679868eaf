//! Comparison of games.

use super::compact::is_nonnegative;
use super::dyadic::{Dyadic, Section};
use super::{Fault, Side, Store, Value};
use std::cmp::Ordering;

/// A cache of comparisons. It grows as it is used, and a new entry overwrites any other in its slot.
pub struct Comparisons {
    /// Each is a pair of games with the result in the lowest bit, or zero.
    slots: Vec<u64>,
    added: usize,
    max_bytes: usize,
}

impl Comparisons {
    pub fn new(max_bytes: usize) -> Self {
        Comparisons { slots: vec![0; 1 << 10], added: 0, max_bytes: max_bytes.min(1 << 28) }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    /// A new game is often compared with many older ones in turn, so its pairs lie in their order.
    fn slot(&self, pair: u64) -> usize {
        let (a, b) = (pair >> 31, pair & ((1 << 31) - 1));
        let row = a.max(b).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        (row + 2 * a.min(b) + u64::from(a < b)) as usize & (self.slots.len() - 1)
    }

    fn get(&self, pair: u64) -> Option<bool> {
        let entry = self.slots[self.slot(pair)];
        (entry >> 1 == pair).then_some(entry & 1 == 1)
    }

    fn insert(&mut self, pair: u64, result: bool) {
        self.added += 1;
        if self.added > self.slots.len() && 2 * self.bytes() <= self.max_bytes {
            let larger = vec![0; 2 * self.slots.len()];
            for entry in std::mem::replace(&mut self.slots, larger) {
                self.put(entry);
            }
        }
        self.put(pair << 1 | u64::from(result));
    }

    fn put(&mut self, entry: u64) {
        let slot = self.slot(entry >> 1);
        self.slots[slot] = entry;
    }
}

impl Store {
    /// Whether `a <= b` as games: whether Left, moving second, wins `b - a`.
    #[inline]
    pub fn at_most(&mut self, a: Value, b: Value) -> Result<bool, Fault> {
        // The sections settle most cases, including all in which either game is a number.
        let (low, high) = (self.node(a), self.node(b));
        if low.sections[0] > high.sections[0] || low.sections[1] < high.sections[1] {
            return Ok(false);
        }
        if a == b || low.sections[0] < -high.sections[1] {
            return Ok(true);
        }
        if let (Some(low), Some(high)) = (low.tail, high.tail) {
            return Ok(is_nonnegative(high.0 - low.0, high.1 ^ low.1));
        }
        let pair = u64::from(a.0) << 31 | u64::from(b.0);
        self.comparisons.get(pair).map_or_else(|| self.play_difference(a, b, pair), Ok)
    }

    #[inline(never)]
    fn play_difference(&mut self, a: Value, b: Value, pair: u64) -> Result<bool, Fault> {
        let result = self.deeper(|store| {
            for (side, game, other) in [(Side::Left, a, b), (Side::Right, b, a)] {
                for nth in store.range(game, side)? {
                    store.step()?;
                    if store.as_good(side, store.pool[nth], other)? {
                        return Ok(false);
                    }
                }
            }
            Ok(true)
        })?;
        self.comparisons.insert(pair, result);
        Ok(result)
    }

    /// Whether `a` is at least as good as `b` for `side`: `a >= b` for Left, and `a <= b` for
    /// Right.
    #[inline]
    pub fn as_good(&mut self, side: Side, a: Value, b: Value) -> Result<bool, Fault> {
        let (low, high) = if side == Side::Left { (b, a) } else { (a, b) };
        self.at_most(low, high)
    }

    /// Whether `number` is at least as good as `game` for `side`.
    pub fn beats(&self, side: Side, number: Dyadic, game: Value) -> bool {
        let number = if side == Side::Left { number } else { -number };
        self.node(game).sections[side as usize] < Section::beside(number, true)
    }

    /// The order of `a` and `b` as games, or `None` if they are confused (incomparable).
    ///
    /// Comparing a game with [`Value::ZERO`] gives its outcome. Left wins if it is greater, Right
    /// if it is less, the second player if it is equal, and the first player if it is confused.
    pub fn compare(&mut self, a: Value, b: Value) -> Result<Option<Ordering>, Fault> {
        Ok(match (self.at_most(a, b)?, self.at_most(b, a)?) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Less),
            (false, true) => Some(Ordering::Greater),
            (false, false) => None,
        })
    }

    /// Removes from `options` the duplicates and those that are dominated for `side`, and sorts the
    /// rest by index.
    pub fn prune(&mut self, side: Side, options: &mut Vec<Value>) -> Result<(), Fault> {
        let mut kept = 0;
        'options: for nth in 0..options.len() {
            let option = options[nth];
            for rival in (0..kept).rev() {
                self.step()?;
                if self.as_good(side, options[rival], option)? {
                    continue 'options;
                } else if self.as_good(side, option, options[rival])? {
                    kept -= 1;
                    options[rival] = options[kept];
                }
            }
            options[kept] = option;
            kept += 1;
        }
        options.truncate(kept);
        options.sort_unstable_by_key(|option| option.0);
        Ok(())
    }
}
