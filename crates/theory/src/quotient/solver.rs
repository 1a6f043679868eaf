//! Backward induction on whole slices of the lattice.
//!
//! Each move lowers its last non-zero coordinate. So a slice along the last axis is a game of one
//! dimension less, in which some points are barred from being P: those with a move to a P-point of
//! an earlier slice. Once the barred set and the last few slices recur, all later slices do too.

use super::{EMPTY, Halt, Reach, Set, Sets};
use grundy_budget::Budget;
use hashbrown::HashMap;

/// What a move adds to the coordinates below its last, as (axis, amount).
pub type Rest = Vec<(usize, i64)>;

const UNSOLVED: Set = Set::MAX;

/// The moves that lower one axis by the same amount.
struct Moves {
    fall: usize,
    rests: Vec<Rest>,
    /// For a slice, the points from which these moves reach it.
    sources: HashMap<Set, Set>,
}

pub struct Solver<'a> {
    pub sets: Sets<'a>,
    /// By axis, in rising order of their fall.
    moves: Vec<Vec<Moves>>,
    /// By axis, the P-set for each barred set.
    solved: Vec<Vec<Set>>,
}

impl<'a> Solver<'a> {
    pub fn new(reach: Reach, budget: &'a Budget) -> Self {
        Solver { sets: Sets::new(reach, budget), moves: Vec::new(), solved: Vec::new() }
    }

    /// Adds an axis, with the moves that lower it: by how much, and what else they do. All that was
    /// solved below it stays valid.
    pub fn add_axis(&mut self, mut moves: Vec<(usize, Rest)>) -> Result<(), Halt> {
        moves.sort_unstable();
        moves.dedup();
        self.sets.held += moves.iter().map(|(_, rest)| 48 + 16 * rest.len()).sum::<usize>();
        self.sets.spend(moves.len())?;
        let group = |alike: &[(usize, Rest)]| Moves {
            fall: alike[0].0,
            rests: alike.iter().map(|(_, rest)| rest.clone()).collect(),
            sources: HashMap::new(),
        };
        self.moves.push(moves.chunk_by(|a, b| a.0 == b.0).map(group).collect());
        self.solved.push(Vec::new());
        self.sets.add_axis();
        Ok(())
    }

    fn sources(&mut self, axis: usize, group: usize, slice: Set) -> Result<Set, Halt> {
        let (sets, moves) = (&mut self.sets, &mut self.moves[axis][group]);
        if let Some(&known) = moves.sources.get(&slice) {
            return Ok(known);
        }
        let mut parts = Vec::new();
        for rest in &moves.rests {
            sets.spend(1)?;
            parts
                .push(rest.iter().try_fold(slice, |set, &(at, by)| sets.shift(axis, set, at, by))?);
        }
        parts.sort_unstable();
        parts.dedup();
        let all = parts.into_iter().try_fold(EMPTY, |all, part| sets.union(axis, all, part))?;
        moves.sources.insert(slice, all);
        sets.held += 32;
        Ok(all)
    }

    /// The P-points in the first `d` axes: those that are not barred and have no move to a P-point.
    pub fn p_set(&mut self, d: usize, barred: Set) -> Result<Set, Halt> {
        let Some(axis) = d.checked_sub(1) else { return Ok(1 - barred) };
        if let Some(&known) = self.solved[axis].get(barred as usize).filter(|&&p| p != UNSOLVED) {
            return Ok(known);
        }
        let node = self.sets.node(d, barred);
        let window = self.moves[axis].last().map_or(0, |moves| moves.fall);
        // Slices before the first are empty, so the stack holds a full window from the outset.
        let floor = self.sets.stack.len();
        self.sets.spend(window)?;
        self.sets.stack.resize(floor + window, EMPTY);
        let mut nth = 0_usize;
        let start = loop {
            let stack = &self.sets.stack[floor..];
            let recurs = |&earlier: &usize| {
                node.place(earlier) == node.place(nth) && stack[earlier..][..window] == stack[nth..]
            };
            // Short cycles are caught at once, and the others by Brent's method.
            let near = if window <= 4 { nth.saturating_sub(8) } else { nth };
            let mark = (nth > 0).then(|| nth.next_power_of_two() / 2);
            if let Some(start) = (near..nth).chain(mark).find(recurs) {
                break start;
            }
            self.sets.allow(nth + 1)?;
            self.sets.spend(1 + self.moves[axis].len() + window / 64)?;
            let mut here = self.sets.slice(d, node, nth);
            for group in 0..self.moves[axis].len() {
                let earlier = self.sets.stack[floor + window + nth - self.moves[axis][group].fall];
                if earlier != EMPTY {
                    let sources = self.sources(axis, group, earlier)?;
                    here = self.sets.union(axis, here, sources)?;
                }
            }
            let slice = self.p_set(axis, here)?;
            self.sets.stack.push(slice);
            nth += 1;
        };
        let set = self.sets.close(d, floor + window, start);
        self.sets.stack.truncate(floor);
        let solved = &mut self.solved[axis];
        solved.resize(solved.len().max(barred as usize + 1), UNSOLVED);
        solved[barred as usize] = set;
        Ok(set)
    }
}
