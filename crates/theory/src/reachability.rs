//! Games on a finite directed graph, which may have cycles. The vertices are the positions, and the
//! edges are the moves.
//!
//! The method is retrograde analysis, which works backward from the terminal positions in time
//! linear in the size of the graph. [`Graph::remoteness`] solves the impartial game in which the
//! players move alternately, and endless play is a draw. [`Graph::attractor`] solves the game in
//! which each position belongs to one player, and one of the players tries to reach a target.
//!
//! ```
//! use grundy_theory::Budget;
//! use grundy_theory::reachability::{Graph, NEVER, is_lost};
//!
//! // 0 and 1 form a cycle, whose only exit is the path 1 -> 2 -> 3.
//! let budget = Budget::default();
//! let graph = Graph::try_new(4, &[(0, 1), (1, 0), (1, 2), (2, 3)], &budget)?;
//! let remoteness = graph.remoteness(false, &budget)?;
//! // Whoever leaves the cycle loses, so 0 and 1 are draws.
//! assert_eq!(remoteness, [NEVER, NEVER, 1, 0]);
//! assert!(!is_lost(remoteness[2], false) && is_lost(remoteness[3], false));
//! // In misère play, leaving the cycle wins.
//! assert_eq!(graph.remoteness(true, &budget)?, [3, 2, 1, 0]);
//! assert_eq!(graph.cycle(&graph.heights(&budget)?), Some(vec![0, 1]));
//! # Ok::<(), grundy_theory::Error>(())
//! ```

use grundy_budget::{Budget, Error, Stopped, require};

/// The distance of a position from which no end can be forced.
pub const NEVER: u32 = u32::MAX;

/// A directed graph of positions, numbered from 0. It must have fewer than 2^32 - 1 positions, and
/// fewer than 2^32 moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    starts: Vec<u32>,
    options: Vec<u32>,
}

/// Checks the budget once in every 2^14 steps.
fn check_at(step: usize, budget: &Budget) -> Result<(), Stopped> {
    if step.is_multiple_of(1 << 14) { budget.check() } else { Ok(()) }
}

impl Graph {
    /// The graph on the positions `0..len`, with a move for each pair `(from, to)`. The options of
    /// a position keep the order of `moves`, and a repeated move counts once.
    ///
    /// # Panics
    /// If a move starts or ends at a position that is not below `len`. [`Self::try_new`] returns an
    /// error instead.
    pub fn new(len: usize, moves: &[(u32, u32)], budget: &Budget) -> Result<Self, Stopped> {
        let mut graph = Graph::sorted(len, moves.iter().copied(), budget)?;
        let (mut last_from, mut kept, mut start) = (vec![NEVER; len], 0, 0);
        for from in 0..len {
            check_at(from, budget)?;
            let end = graph.starts[from + 1];
            for nth in start..end {
                let to = graph.options[nth as usize];
                if std::mem::replace(&mut last_from[to as usize], from as u32) != from as u32 {
                    graph.options[kept] = to;
                    kept += 1;
                }
            }
            (start, graph.starts[from + 1]) = (end, kept as u32);
        }
        graph.options.truncate(kept);
        Ok(graph)
    }

    /// As [`Self::new`], but checks its input and that the graph fits in the memory limit.
    ///
    /// # Errors
    /// If a move starts or ends at a position that is not below `len`, or the graph is too large.
    pub fn try_new(len: usize, moves: &[(u32, u32)], budget: &Budget) -> Result<Self, Error> {
        let fits = len < NEVER as usize && u32::try_from(moves.len()).is_ok();
        require!(fits, "the graph has too many positions or moves");
        for &(from, to) in moves {
            let exists = (from.max(to) as usize) < len;
            require!(exists, "there is a move from {from} to {to}, but only {len} positions");
        }
        budget.fits(Graph::bytes(len, moves.len()))?;
        Ok(Graph::new(len, moves, budget)?)
    }

    /// An upper bound on the memory, in bytes, that a graph of this size needs, including its list
    /// of moves and its analysis.
    pub fn bytes(positions: usize, moves: usize) -> usize {
        28 * positions + 24 * moves
    }

    fn sorted(
        len: usize,
        moves: impl Iterator<Item = (u32, u32)> + Clone,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut starts = vec![0_u32; len + 2];
        for (nth, (from, _)) in moves.clone().enumerate() {
            check_at(nth, budget)?;
            starts[from as usize + 2] += 1;
        }
        (1..len + 2).for_each(|nth| starts[nth] += starts[nth - 1]);
        let mut options = vec![0; starts[len + 1] as usize];
        for (nth, (from, to)) in moves.enumerate() {
            check_at(nth, budget)?;
            options[starts[from as usize + 1] as usize] = to;
            starts[from as usize + 1] += 1;
        }
        starts.pop();
        Ok(Graph { starts, options })
    }

    /// All the positions.
    pub fn positions(&self) -> std::ops::Range<u32> {
        0..self.starts.len() as u32 - 1
    }

    /// The number of distinct moves.
    pub fn move_count(&self) -> usize {
        self.options.len()
    }

    /// The positions that are one move away from `position`.
    ///
    /// # Panics
    /// If there is no such position.
    pub fn options(&self, position: u32) -> &[u32] {
        let nth = position as usize;
        &self.options[self.starts[nth] as usize..self.starts[nth + 1] as usize]
    }

    /// Works backward from the positions that satisfy `is_end`, nearest first. A position is
    /// settled by the first settled option for which `takes(position, distance of the option)`
    /// holds, and otherwise by the last of its options to be settled.
    fn retrograde(
        &self,
        is_end: impl Fn(u32) -> bool,
        takes: impl Fn(u32, u32) -> bool,
        budget: &Budget,
    ) -> Result<Settled, Stopped> {
        let len = self.positions().len();
        let back = |from| self.options(from).iter().map(move |&to| (to, from));
        let earlier = Graph::sorted(len, self.positions().flat_map(back), budget)?;
        let mut open: Vec<u32> = self.starts.windows(2).map(|ends| ends[1] - ends[0]).collect();
        let mut order: Vec<u32> = self.positions().filter(|&position| is_end(position)).collect();
        let mut distances = vec![NEVER; len];
        order.iter().for_each(|&end| distances[end as usize] = 0);
        let mut done = 0;
        while let Some(&option) = order.get(done) {
            check_at(done, budget)?;
            done += 1;
            let distance = distances[option as usize];
            for &position in earlier.options(option) {
                let nth = position as usize;
                if distances[nth] == NEVER {
                    open[nth] -= 1;
                    if open[nth] == 0 || takes(position, distance) {
                        distances[nth] = distance + 1;
                        order.push(position);
                    }
                }
            }
        }
        Ok(Settled { distances, order })
    }

    /// For each position, the number of moves within which one player can force play to reach a
    /// position that satisfies `is_target`, or [`NEVER`].
    ///
    /// That player chooses the move at the positions that satisfy `owns`, and the opponent at all
    /// others. A position that has no move and is not a target has the distance [`NEVER`].
    pub fn attractor(
        &self,
        is_target: impl Fn(u32) -> bool,
        owns: impl Fn(u32) -> bool,
        budget: &Budget,
    ) -> Result<Vec<u32>, Stopped> {
        Ok(self.retrograde(is_target, |position, _| owns(position), budget)?.distances)
    }

    /// For each position, the number of moves left if the winner wins as quickly as possible and
    /// the loser delays, or [`NEVER`] for a draw. [`is_lost`] tells the winner from this number.
    ///
    /// The player who cannot move loses, or wins if `misere` is true.
    pub fn remoteness(&self, misere: bool, budget: &Budget) -> Result<Vec<u32>, Stopped> {
        let is_end = |position| self.options(position).is_empty();
        Ok(self.retrograde(is_end, |_, distance| is_lost(distance, misere), budget)?.distances)
    }

    /// The length of the longest play from each position, which is [`NEVER`] if a cycle can be
    /// reached from it. In [`Settled::order`], each position comes after all its options.
    pub fn heights(&self, budget: &Budget) -> Result<Settled, Stopped> {
        self.retrograde(|position| self.options(position).is_empty(), |_, _| false, budget)
    }

    /// The positions of some cycle, in order of play, or `None` if the graph is acyclic. `heights`
    /// must be the result of [`Self::heights`].
    ///
    /// # Panics
    /// It may panic if `heights` is from another graph.
    pub fn cycle(&self, heights: &Settled) -> Option<Vec<u32>> {
        let is_endless = |position: &u32| heights.distances[*position as usize] == NEVER;
        let (mut position, mut path) = (self.positions().find(is_endless)?, Vec::new());
        let mut met = vec![false; heights.distances.len()];
        while !std::mem::replace(&mut met[position as usize], true) {
            path.push(position);
            position = self.options(position).iter().copied().find(is_endless)?;
        }
        Some(path.split_off(path.iter().position(|&each| each == position)?))
    }
}

/// The result of a retrograde analysis, as [`Graph::heights`] returns it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settled {
    /// The distance of each position from the end of play, or [`NEVER`].
    pub distances: Vec<u32>,
    /// The positions with a finite distance, nearest first.
    pub order: Vec<u32>,
}

/// Whether the player to move loses a position of this remoteness. `misere` must be as it was in
/// [`Graph::remoteness`]. Test for a draw first: the result for [`NEVER`] is meaningless.
pub fn is_lost(remoteness: u32, misere: bool) -> bool {
    remoteness.is_multiple_of(2) != misere
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn a_move_outside_the_graph_is_an_error() {
        let graph = |len, moves| Graph::try_new(len, moves, &Budget::default());
        assert!(graph(2, &[(0, 2)]).is_err() && graph(2, &[(2, 0)]).is_err());
        assert_eq!(graph(0, &[]).unwrap().positions(), 0..0);
    }

    #[test]
    fn distances_agree_with_deepening_by_the_definition() {
        let (budget, mut random) = (Budget::default(), rand_pcg::Pcg64::seed_from_u64(1));
        for round in 0..400 {
            let mut any = || random.random_range(0..12_u32);
            let moves: Vec<_> = (0..8 + round % 20).map(|_| (any(), any())).collect();
            let graph = Graph::new(12, &moves, &budget).unwrap();
            let options = |from| moves.iter().filter(move |m| m.0 == from).map(|m| m.1 as usize);
            let misere = round % 3 == 0;
            let (mut won, mut reached) = ([None; 12], [NEVER; 12]);
            for depth in 0..13 {
                let (known, before) = (won, reached);
                for from in 0..12 {
                    let is = |result| move |to: usize| known[to].is_some_and(|(w, _)| w == result);
                    let result = match options(from).count() {
                        0 => Some(misere),
                        _ if options(from).any(is(false)) => Some(true),
                        _ => options(from).all(is(true)).then_some(false),
                    };
                    won[from as usize] = known[from as usize].or(result.map(|won| (won, depth)));
                    let near = options(from).filter(|&to| before[to] != NEVER).count();
                    if from < 2 || near > 0 && (from % 2 == 0 || near == options(from).count()) {
                        reached[from as usize] = before[from as usize].min(depth);
                    }
                }
            }
            let result = |&d: &u32| (d != NEVER).then(|| (!is_lost(d, misere), d));
            assert!(graph.remoteness(misere, &budget).unwrap().iter().map(result).eq(won));
            assert_eq!(graph.attractor(|p| p < 2, |p| p % 2 == 0, &budget).unwrap(), reached);
            if let Some(cycle) = graph.cycle(&graph.heights(&budget).unwrap()) {
                let mut steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
                assert!(steps.all(|(&from, &to)| moves.contains(&(from, to))));
            }
        }
    }
}
