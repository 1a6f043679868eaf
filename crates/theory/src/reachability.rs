//! The engine for games with cycles: retrograde analysis of a graph, in time linear in its size.

use grundy_budget::{Budget, Stopped};

/// The distance of a position from which no end can be forced.
pub const NEVER: u32 = u32::MAX;

/// Positions numbered from 0, each with its options. There are fewer than 2^32 moves.
pub struct Graph {
    starts: Vec<u32>,
    options: Vec<u32>,
}

/// Heeds the budget once in a while.
fn pace(step: usize, budget: &Budget) -> Result<(), Stopped> {
    if step.is_multiple_of(1 << 14) { budget.check() } else { Ok(()) }
}

impl Graph {
    /// Options keep the order of their moves, and a repeated move counts once.
    pub fn new(len: usize, moves: &[(u32, u32)], budget: &Budget) -> Result<Self, Stopped> {
        let mut graph = Graph::sorted(len, moves.iter().copied(), budget)?;
        let (mut last_from, mut kept, mut start) = (vec![NEVER; len], 0, 0);
        for from in 0..len {
            pace(from, budget)?;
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

    /// The most that a graph takes, with its list of moves and its analysis.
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
            pace(nth, budget)?;
            starts[from as usize + 2] += 1;
        }
        (1..len + 2).for_each(|nth| starts[nth] += starts[nth - 1]);
        let mut options = vec![0; starts[len + 1] as usize];
        for (nth, (from, to)) in moves.enumerate() {
            pace(nth, budget)?;
            options[starts[from as usize + 1] as usize] = to;
            starts[from as usize + 1] += 1;
        }
        starts.pop();
        Ok(Graph { starts, options })
    }

    pub fn positions(&self) -> std::ops::Range<u32> {
        0..self.starts.len() as u32 - 1
    }

    pub fn move_count(&self) -> usize {
        self.options.len()
    }

    pub fn options(&self, position: u32) -> &[u32] {
        let nth = position as usize;
        &self.options[self.starts[nth] as usize..self.starts[nth + 1] as usize]
    }

    /// Works back from the ends, nearest first. A position is settled by an option that it `takes`,
    /// given that option's distance, or else by the last of its options to be settled.
    pub fn retrograde(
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
            pace(done, budget)?;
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

    /// The moves in which the player who `owns` some positions can force play to a target.
    pub fn attractor(
        &self,
        is_target: impl Fn(u32) -> bool,
        owns: impl Fn(u32) -> bool,
        budget: &Budget,
    ) -> Result<Vec<u32>, Stopped> {
        Ok(self.retrograde(is_target, |position, _| owns(position), budget)?.distances)
    }

    /// The moves left when the winner hurries and the loser delays. See [`is_lost`].
    pub fn remoteness(&self, misere: bool, budget: &Budget) -> Result<Vec<u32>, Stopped> {
        let is_end = |position| self.options(position).is_empty();
        Ok(self.retrograde(is_end, |_, distance| is_lost(distance, misere), budget)?.distances)
    }

    /// The longest play from each position, which is endless if it can reach a cycle.
    pub fn heights(&self, budget: &Budget) -> Result<Settled, Stopped> {
        self.retrograde(|position| self.options(position).is_empty(), |_, _| false, budget)
    }

    /// The positions around some cycle, if there is one.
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

pub struct Settled {
    /// By position.
    pub distances: Vec<u32>,
    /// The positions with a distance, nearest first.
    pub order: Vec<u32>,
}

/// Whether the player to move loses a position of this finite remoteness.
pub fn is_lost(remoteness: u32, misere: bool) -> bool {
    remoteness.is_multiple_of(2) != misere
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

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
