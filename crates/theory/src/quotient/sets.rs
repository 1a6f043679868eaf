//! Infinite sets of lattice points, as decision diagrams.
//!
//! A set of dimension d is the ultimately periodic sequence of its slices along axis d - 1, each a
//! set of dimension d - 1. Each sequence is stored once, in its shortest form, so two sets are equal
//! exactly when their numbers are.

use super::Halt;
use grundy_budget::Budget;
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};
use num_integer::gcd;
use std::hash::BuildHasher;

/// The number of a set among those of its dimension.
pub type Set = u32;
pub const EMPTY: Set = 0;
pub const FULL: Set = 1;

/// The least common multiple of two periods, or `usize::MAX` if it is larger than that.
pub fn common_period(a: usize, b: usize) -> usize {
    (a / gcd(a, b)).saturating_mul(b)
}

/// When to give up.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The most slices in a sequence before it repeats.
    pub slices: usize,
    /// The most steps in all. It must be below 2^32, which keeps every number within a `u32`.
    pub steps: usize,
}

/// The slices `at..at + len` of a level, which repeat from the one numbered `start`.
#[derive(Clone, Copy)]
pub(super) struct Node {
    at: u32,
    start: u32,
    len: u32,
}

impl Node {
    /// Which of its stored slices is the nth.
    pub fn place(self, nth: usize) -> usize {
        let (start, len) = (self.start as usize, self.len as usize);
        if nth < len { nth } else { start + (nth - start) % (len - start) }
    }

    fn period(self) -> usize {
        (self.len - self.start) as usize
    }
}

#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    slices: Vec<Set>,
    index: HashTable<Set>,
    unions: HashMap<(Set, Set), Set>,
    shifts: HashMap<(Set, u32, i64), Set>,
}

pub struct Sets<'a> {
    /// By dimension. That of dimension 0 is unused: its only sets are `EMPTY` and `FULL`.
    levels: Vec<Level>,
    /// The sequences that are being built, innermost last.
    pub(super) stack: Vec<Set>,
    /// Bytes that its users hold.
    pub(super) held: usize,
    hasher: DefaultHashBuilder,
    reach: Reach,
    steps: usize,
    budget: &'a Budget,
}

impl<'a> Sets<'a> {
    /// With no axis yet.
    pub fn new(reach: Reach, budget: &'a Budget) -> Self {
        let (levels, stack, hasher) = (vec![Level::default()], Vec::new(), Default::default());
        Sets { levels, stack, held: 0, hasher, reach, steps: 0, budget }
    }

    pub fn dimension(&self) -> usize {
        self.levels.len() - 1
    }

    pub(super) fn add_axis(&mut self) {
        self.levels.push(Level::default());
        for set in [EMPTY, FULL] {
            self.stack.push(set);
            self.close(self.dimension(), self.stack.len() - 1, 0);
        }
    }

    /// Counts some work that is about to be done.
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        let before = self.steps;
        self.steps = before.saturating_add(steps);
        if self.steps > self.reach.steps {
            return Err(Halt::Beyond);
        }
        if before >> 14 != self.steps >> 14 {
            let bytes = |level: &Level| {
                let tables = level.unions.allocation_size() + level.shifts.allocation_size();
                tables + 32 * level.nodes.capacity() + 4 * level.slices.capacity()
            };
            // The largest level may double, and is held twice over while it does.
            let all = self.levels.iter().map(bytes);
            let bytes = all.clone().sum::<usize>() + all.max().unwrap_or(0);
            self.budget.fits(bytes + self.held + 8 * (self.stack.len() + steps))?;
            self.budget.check()?;
        }
        Ok(())
    }

    /// Fails if a sequence may not be so long.
    pub(super) fn allow(&self, len: usize) -> Result<(), Halt> {
        if len <= self.reach.slices { Ok(()) } else { Err(Halt::Beyond) }
    }

    pub(super) fn node(&self, d: usize, set: Set) -> Node {
        self.levels[d].nodes[set as usize]
    }

    pub(super) fn slice(&self, d: usize, node: Node, nth: usize) -> Set {
        self.levels[d].slices[node.at as usize + node.place(nth)]
    }

    /// The slices of a set before they begin to repeat, and one period of them.
    pub fn slices(&self, d: usize, set: Set) -> (&[Set], &[Set]) {
        let Node { at, start, len } = self.node(d, set);
        self.levels[d].slices[at as usize..][..len as usize].split_at(start as usize)
    }

    /// Pops the stack down to `base`, as the slices of a set which repeat from `start`.
    pub(super) fn close(&mut self, d: usize, base: usize, mut start: usize) -> Set {
        let all = &self.stack[base..];
        let cycle = &all[start..];
        let repeats = |&p: &usize| {
            cycle.len().is_multiple_of(p) && cycle[p..].iter().zip(cycle).all(|(a, b)| a == b)
        };
        let period = (1..=cycle.len() / 2).find(repeats).unwrap_or(cycle.len());
        while start > 0 && all[start - 1] == all[start - 1 + period] {
            start -= 1;
        }
        let key = (start as u32, &all[..start + period]);
        let Level { nodes, slices, index, .. } = &mut self.levels[d];
        let key_of = |&set: &Set| {
            let Node { at, start, len } = nodes[set as usize];
            (start, &slices[at as usize..][..len as usize])
        };
        let (hash, fresh) = (|key: (u32, &[Set])| self.hasher.hash_one(key), nodes.len() as Set);
        let entry = index.entry(hash(key), |set| key_of(set) == key, |set| hash(key_of(set)));
        let set = *entry.or_insert(fresh).get();
        if set == fresh {
            nodes.push(Node { at: slices.len() as u32, start: key.0, len: key.1.len() as u32 });
            slices.extend(key.1);
        }
        self.stack.truncate(base);
        set
    }

    /// The set with these slices, which after `start` of them have this period.
    pub fn build(
        &mut self,
        d: usize,
        [start, period]: [usize; 2],
        mut slice: impl FnMut(&mut Self, usize) -> Result<Set, Halt>,
    ) -> Result<Set, Halt> {
        let (base, len) = (self.stack.len(), start.saturating_add(period));
        self.allow(len)?;
        self.spend(len)?;
        for nth in 0..len {
            let set = slice(self, nth)?;
            self.stack.push(set);
        }
        Ok(self.close(d, base, start))
    }

    /// The set of one point.
    pub fn single(&mut self, point: &[i64]) -> Result<Set, Halt> {
        point.iter().zip(1..).try_fold(FULL, |below, (&x, d)| {
            let x = x as usize;
            self.build(d, [x + 1, 1], |_, nth| Ok(if nth == x { below } else { EMPTY }))
        })
    }

    pub fn contains(
        &self,
        set: Set,
        point: impl DoubleEndedIterator<Item = i64> + ExactSizeIterator,
    ) -> bool {
        let slice = |set, (axis, x): (usize, i64)| {
            self.slice(axis + 1, self.node(axis + 1, set), x as usize)
        };
        point.enumerate().rev().fold(set, slice) == FULL
    }

    /// A start and a period that two sets share.
    fn shared(a: Node, b: Node) -> [usize; 2] {
        let period = if a.period() == b.period() {
            a.period()
        } else {
            common_period(a.period(), b.period())
        };
        [a.start.max(b.start) as usize, period]
    }

    pub fn union(&mut self, d: usize, a: Set, b: Set) -> Result<Set, Halt> {
        let key = (a.min(b), a.max(b));
        match key {
            (FULL, _) => return Ok(FULL),
            (low, high) if low == EMPTY || low == high => return Ok(high),
            _ => {}
        }
        if let Some(&known) = self.levels[d].unions.get(&key) {
            return Ok(known);
        }
        let (a, b) = (self.node(d, a), self.node(d, b));
        let set = self.build(d, Self::shared(a, b), |sets, nth| {
            sets.union(d - 1, sets.slice(d, a, nth), sets.slice(d, b, nth))
        })?;
        self.levels[d].unions.insert(key, set);
        Ok(set)
    }

    /// The points that land in the set when `by` is added to one coordinate.
    pub fn shift(&mut self, d: usize, set: Set, axis: usize, by: i64) -> Result<Set, Halt> {
        if set == EMPTY || by == 0 {
            return Ok(set);
        }
        let key = (set, axis as u32, by);
        if let Some(&known) = self.levels[d].shifts.get(&key) {
            return Ok(known);
        }
        let node = self.node(d, set);
        let shifted = if axis + 1 == d {
            let start = (i64::from(node.start) - by).max(0) as usize;
            self.build(d, [start, node.period()], |sets, nth| {
                Ok(usize::try_from(nth as i64 + by).map_or(EMPTY, |nth| sets.slice(d, node, nth)))
            })?
        } else {
            self.build(d, [node.start as usize, node.period()], |sets, nth| {
                sets.shift(d - 1, sets.slice(d, node, nth), axis, by)
            })?
        };
        self.levels[d].shifts.insert(key, shifted);
        Ok(shifted)
    }

    /// The points that land in the set when a vector is added.
    pub fn translate(&mut self, set: Set, by: &[i64]) -> Result<Set, Halt> {
        let shift = |set, (axis, &amount)| self.shift(by.len(), set, axis, amount);
        by.iter().enumerate().try_fold(set, shift)
    }

    /// A point that is in just one of two sets of the full dimension, if they differ.
    pub fn difference(&self, mut a: Set, mut b: Set) -> Option<Vec<i64>> {
        let mut point = vec![0; self.dimension()];
        for d in (1..=self.dimension()).rev() {
            let nodes = [a, b].map(|set| self.node(d, set));
            let slices = |nth| nodes.map(|node| self.slice(d, node, nth));
            // By the theorem of Fine and Wilf, sequences that agree so far agree for ever.
            let end = (nodes[0].len + nodes[1].len) as usize;
            let nth = (0..end).find(|&nth| slices(nth)[0] != slices(nth)[1])?;
            ([a, b], point[d - 1]) = (slices(nth), nth as i64);
        }
        Some(point)
    }

    /// For each axis, a start and a period of a set of the full dimension.
    pub fn periods(&self, set: Set) -> Vec<[usize; 2]> {
        let (mut periods, mut layer) = (vec![[0, 1]; self.dimension()], vec![set]);
        for (axis, [start, period]) in periods.iter_mut().enumerate().rev() {
            for set in std::mem::take(&mut layer) {
                let (before, cycle) = self.slices(axis + 1, set);
                (*start, *period) = (before.len().max(*start), common_period(*period, cycle.len()));
                layer.extend(before.iter().chain(cycle));
            }
            layer.sort_unstable();
            layer.dedup();
        }
        periods
    }
}
