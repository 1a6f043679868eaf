//! A game as its graph of positions.

use crate::partizan::{Fault, Side, Store, Value};
use grundy_budget::Budget;
use hashbrown::HashMap;
use std::hash::Hash;

/// The most positions that a loopy game, or a sum of two, may have. Comparing them takes time and
/// memory in proportion to the square of their number.
pub const MAX_POSITIONS: usize = 20_000;

/// The positions of a game, with each player's options from each. Play starts at position 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph(pub(super) Vec<[Vec<u32>; 2]>);

impl Graph {
    /// The game whose positions are those that can be reached from `start`.
    ///
    /// # Errors
    /// If there are more than [`MAX_POSITIONS`], or `options` fails.
    pub fn explore<P: Clone + Eq + Hash, E: From<Fault>>(
        start: P,
        budget: &Budget,
        mut options: impl FnMut(&P, Side) -> Result<Vec<P>, E>,
    ) -> Result<Graph, E> {
        let (mut numbers, mut found, mut graph) =
            (HashMap::<P, u32>::from([(start.clone(), 0)]), vec![start], Vec::new());
        while let Some(position) = found.get(graph.len()).cloned() {
            budget.check().map_err(Fault::from)?;
            let mut own = [Vec::new(), Vec::new()];
            for (side, own) in Side::BOTH.into_iter().zip(&mut own) {
                for option in options(&position, side)? {
                    own.push(*numbers.entry(option).or_insert_with_key(|option| {
                        found.push(option.clone());
                        found.len() as u32 - 1
                    }));
                }
                own.sort_unstable();
                own.dedup();
            }
            if found.len() > MAX_POSITIONS {
                return Err(Fault::Undefined(
                    "a loopy game, or a sum of two, may have at most 20,000 positions",
                )
                .into());
            }
            graph.push(own);
        }
        Ok(Graph(graph))
    }

    /// The canonical form of a short game.
    pub fn of(game: Value, store: &mut Store) -> Result<Graph, Fault> {
        Graph::explore(game, &store.budget().clone(), |&game, side| store.options(game, side))
    }

    pub(super) fn options(&self, position: u32, side: Side) -> &[u32] {
        &self.0[position as usize][side as usize]
    }

    pub(super) fn positions(&self) -> std::ops::Range<u32> {
        0..self.0.len() as u32
    }

    /// The game in which the players have exchanged their roles.
    pub fn negative(&self) -> Graph {
        Graph(self.0.iter().map(|[left, right]| [right.clone(), left.clone()]).collect())
    }

    /// The two games side by side.
    pub fn sum(&self, other: &Graph, budget: &Budget) -> Result<Graph, Fault> {
        Graph::explore((0, 0), budget, |&(a, b), side| {
            let own = self.options(a, side).iter().map(|&a| (a, b));
            Ok(own.chain(other.options(b, side).iter().map(|&b| (a, b))).collect())
        })
    }

    /// For each position, those from which a player can move to it.
    pub(super) fn reversed(&self) -> Graph {
        let mut reversed = vec![[Vec::new(), Vec::new()]; self.0.len()];
        for (from, side) in self.positions().flat_map(|from| Side::BOTH.map(|side| (from, side))) {
            self.options(from, side)
                .iter()
                .for_each(|&to| reversed[to as usize][side as usize].push(from));
        }
        Graph(reversed)
    }

    /// The game when the players move by turns. Its position `2p + side` is p with that player to move.
    pub(super) fn by_turns(&self, budget: &Budget) -> Result<crate::reachability::Graph, Fault> {
        let mut moves = Vec::new();
        for (from, side) in self.positions().flat_map(|from| Side::BOTH.map(|side| (from, side))) {
            let turn = |to: &u32| (2 * from + side as u32, 2 * to + side.other() as u32);
            moves.extend(self.options(from, side).iter().map(turn));
        }
        Ok(crate::reachability::Graph::new(2 * self.0.len(), &moves, budget)?)
    }

    /// The value of each position from which no cycle can be reached.
    pub(super) fn short_values(&self, store: &mut Store) -> Result<Vec<Option<Value>>, Fault> {
        let (reversed, mut values) = (self.reversed(), vec![None; self.0.len()]);
        let mut waiting =
            Vec::from_iter(self.0.iter().map(|[left, right]| left.len() + right.len()));
        let mut ready =
            Vec::from_iter(self.positions().filter(|&position| waiting[position as usize] == 0));
        while let Some(position) = ready.pop() {
            let known = |options: &Vec<u32>| {
                options.iter().filter_map(|&option| values[option as usize]).collect()
            };
            values[position as usize] =
                Some(store.game(self.0[position as usize].each_ref().map(known))?);
            for &before in reversed.0[position as usize].iter().flatten() {
                waiting[before as usize] -= 1;
                ready.extend((waiting[before as usize] == 0).then_some(before));
            }
        }
        Ok(values)
    }
}
