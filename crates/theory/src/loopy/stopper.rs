//! Stoppers, in their simplest form.
//!
//! As for a short game, dominated options are removed and reversible ones bypassed. Positions of
//! equal value are then fused into one, which makes the graph unique (Siegel, "New results in loopy
//! games").

use super::Graph;
use super::order::Order;
use crate::partizan::{Fault, Side, Store, Value};
use grundy_budget::Budget;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

/// A game with no endless line of play in which the players move by turns.
#[derive(Clone, Debug)]
pub struct Stopper(pub(super) Graph);

impl Stopper {
    /// The simplest form of a graph that is a stopper.
    pub(super) fn simplest(graph: &Graph, budget: &Budget) -> Result<Stopper, Fault> {
        let order = Order::of(graph, graph, budget)?;
        let as_good = |side, a, b| {
            if side == Side::Left { order.at_least(a, b) } else { order.at_least(b, a) }
        };
        // Every position keeps its value, so the order stays true as the options change.
        let simplified = |&position: &u32, side: Side| {
            let (mut met, mut kept) = (graph.options(position, side).to_vec(), Vec::<u32>::new());
            let mut nth = 0;
            while let Some(&option) = met.get(nth) {
                nth += 1;
                let mut replies = graph.options(option, side.other()).iter();
                if let Some(&reply) = replies.find(|&&reply| as_good(side, position, reply)) {
                    let further =
                        graph.options(reply, side).iter().filter(|next| !met.contains(next));
                    met.extend(Vec::from_iter(further.copied()));
                } else if !kept.iter().any(|&rival| as_good(side, rival, option)) {
                    kept.retain(|&rival| !as_good(side, option, rival));
                    kept.push(option);
                }
            }
            kept
        };
        let first_equal = |&position: &u32| {
            let is_equal =
                |&other: &u32| order.at_least(position, other) && order.at_least(other, position);
            graph.positions().find(is_equal).unwrap_or(position)
        };
        let fused = |position: &u32, side| {
            Ok::<_, Fault>(simplified(position, side).iter().map(first_equal).collect())
        };
        Graph::explore(0, budget, fused).map(Stopper)
    }

    /// A short game, as a stopper.
    pub fn of(game: Value, store: &mut Store) -> Result<Stopper, Fault> {
        Graph::of(game, store).map(Stopper)
    }

    /// Its simplest form.
    pub fn graph(&self) -> &Graph {
        &self.0
    }

    /// Its value as a short game, if it has no cycle.
    pub fn value(&self, store: &mut Store) -> Result<Option<Value>, Fault> {
        Ok(self.0.short_values(store)?[0])
    }

    /// A player's options in its simplest form.
    pub fn options(&self, side: Side, budget: &Budget) -> Result<Vec<Stopper>, Fault> {
        let from = |&option: &u32| {
            Graph::explore(option, budget, |&at, side| Ok(self.0.options(at, side).to_vec()))
                .map(Stopper)
        };
        self.0.options(0, side).iter().map(from).collect()
    }

    /// The game in which the players have exchanged their roles.
    pub fn negative(&self) -> Stopper {
        Stopper(self.0.negative())
    }

    /// Its order with another, or `None` if they are confused.
    pub fn compare(&self, other: &Stopper, budget: &Budget) -> Result<Option<Ordering>, Fault> {
        let at_least = |a: &Stopper, b: &Stopper| {
            Ok::<_, Fault>(Order::of(&a.0, &b.0, budget)?.at_least(0, 0))
        };
        Ok(match (at_least(self, other)?, at_least(other, self)?) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        })
    }

    /// The number of options that each position has, which equal stoppers share.
    fn degrees(&self) -> Vec<[usize; 2]> {
        let mut degrees =
            Vec::from_iter(self.0.0.iter().map(|options| options.each_ref().map(Vec::len)));
        degrees[1..].sort_unstable();
        degrees
    }
}

impl PartialEq for Stopper {
    fn eq(&self, other: &Stopper) -> bool {
        // Two graphs of this size have been compared within their budgets, so this needs none.
        let unlimited = Budget::default().with_memory(usize::MAX);
        self.degrees() == other.degrees()
            && self.compare(other, &unlimited) == Ok(Some(Ordering::Equal))
    }
}

impl Eq for Stopper {}

impl Hash for Stopper {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.degrees().hash(state);
    }
}
