//! Smith's values, which extend nimbers to impartial games with cycles.
//!
//! A position may have a nimber, and then plays like that heap of Nim in every sum. Any other is
//! infinite, and is known by the set of nimbers to which it has a move.
//!
//! ```
//! use grundy_theory::{Budget, reachability::Graph, smith::{self, Value}};
//!
//! // From 0 a player may pass, or move to 1, where the game ends.
//! let budget = Budget::default();
//! let values = smith::values(&Graph::new(2, &[(0, 0), (0, 1)], &budget)?, &budget)?;
//! assert_eq!(values, [Value::Infinite(vec![0]), Value::Nimber(0)]);
//! assert_eq!(values[0].plus(&Value::Nimber(1)).outcome(), grundy_theory::loopy::Outcome::Draw);
//! # Ok::<(), grundy_theory::Stopped>(())
//! ```

use crate::loopy::Outcome;
use crate::reachability::Graph;
use grundy_budget::{Budget, Stopped};
use std::fmt;

/// The value of a position. It is written as its nimber, or as `inf(0,2)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// It equals a heap of Nim.
    Nimber(u32),
    /// It equals none. These are the nimbers of those of its options that have one, in order.
    Infinite(Vec<u32>),
}

impl Value {
    /// The value of the two side by side.
    pub fn plus(&self, other: &Value) -> Value {
        match (self, other) {
            (Value::Nimber(a), Value::Nimber(b)) => Value::Nimber(a ^ b),
            (Value::Nimber(heap), Value::Infinite(all))
            | (Value::Infinite(all), Value::Nimber(heap)) => {
                let mut all = Vec::from_iter(all.iter().map(|nimber| nimber ^ heap));
                all.sort_unstable();
                Value::Infinite(all)
            }
            _ => Value::Infinite(Vec::new()),
        }
    }

    /// The outcome for the player to move.
    pub fn outcome(&self) -> Outcome {
        match self {
            Value::Nimber(0) => Outcome::Loss,
            Value::Infinite(all) if all.first() != Some(&0) => Outcome::Draw,
            _ => Outcome::Win,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Nimber(nimber) => write!(f, "{nimber}"),
            Value::Infinite(all) => {
                write!(f, "inf({})", Vec::from_iter(all.iter().map(u32::to_string)).join(","))
            }
        }
    }
}

/// The value of every position, by the method of Fraenkel and Yesha.
///
/// Round n gives the nimber n to each position that has every lower nimber among its options, does
/// not have n, and whose options with no nimber all have a move to n.
pub fn values(graph: &Graph, budget: &Budget) -> Result<Vec<Value>, Stopped> {
    let moves =
        graph.positions().flat_map(|from| graph.options(from).iter().map(move |&to| (to, from)));
    let size = graph.positions().len();
    budget.fits(3 * Graph::bytes(size, graph.move_count()) + 64 * size)?;
    let before = Graph::new(size, &Vec::from_iter(moves), budget)?;
    let (mut nimbers, mut candidates) = (vec![None; size], Vec::from_iter(graph.positions()));
    // The last round in which a position was a candidate, or had a move to that round's nimber.
    let (mut competing, mut reaching, mut open) =
        (vec![None; size], vec![None; size], vec![0; size]);
    for round in 0.. {
        budget.progress(format_args!("nimber {round}"))?;
        let mut ready = Vec::new();
        for &position in &candidates {
            let options = graph.options(position).iter();
            open[position as usize] =
                options.filter(|&&option| nimbers[option as usize].is_none()).count();
            competing[position as usize] = Some(round);
            ready.extend((open[position as usize] == 0).then_some(position));
        }
        while let Some(position) = ready.pop() {
            nimbers[position as usize] = Some(round);
            for &reply in before.options(position) {
                let is_counted = nimbers[reply as usize].is_none();
                if reaching[reply as usize].replace(round) == Some(round) || !is_counted {
                    continue;
                }
                for &earlier in before
                    .options(reply)
                    .iter()
                    .filter(|&&at| competing[at as usize] == Some(round))
                {
                    open[earlier as usize] -= 1;
                    ready.extend((open[earlier as usize] == 0).then_some(earlier));
                }
            }
        }
        candidates.retain(|&position| reaching[position as usize] == Some(round));
        if candidates.is_empty() {
            break;
        }
    }
    let value = |position: u32| {
        let infinite = || {
            let mut all = Vec::from_iter(
                graph.options(position).iter().filter_map(|&to| nimbers[to as usize]),
            );
            all.sort_unstable();
            all.dedup();
            Value::Infinite(all)
        };
        nimbers[position as usize].map_or_else(infinite, Value::Nimber)
    };
    Ok(graph.positions().map(value).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reachability::{NEVER, is_lost};
    use rand::{Rng, SeedableRng};

    #[test]
    fn values_give_the_outcome_of_two_tokens_and_a_heap() {
        let (budget, mut random) = (&Budget::default(), rand_pcg::Pcg64::seed_from_u64(1));
        for round in 0..500 {
            let mut arrow = || {
                let (a, b) = (random.random_range(0..7_u32), random.random_range(0..7_u32));
                if random.random_ratio(4, 5) { (a.max(b), a.min(b)) } else { (a, b) }
            };
            let moves = Vec::from_iter((0..round % 14).map(|_| arrow()));
            let values = values(&Graph::new(7, &moves, budget).unwrap(), budget).unwrap();
            let (states, place) =
                (0..7 * 7 * 4, |a: u32, b: u32, heap: u32| (heap * 7 + b) * 7 + a);
            let mut played = Vec::new();
            for (a, b, heap) in states.clone().map(|state| (state % 7, state / 7 % 7, state / 49)) {
                let from =
                    |at| moves.iter().filter(move |arrow| arrow.0 == at).map(|arrow| arrow.1);
                let options =
                    from(a).map(|a| place(a, b, heap)).chain(from(b).map(|b| place(a, b, heap)));
                let options = options.chain((0..heap).map(|heap| place(a, b, heap)));
                played.extend(options.map(|option| (place(a, b, heap), option)));
            }
            let remoteness = Graph::new(states.len(), &played, budget)
                .unwrap()
                .remoteness(false, budget)
                .unwrap();
            for (state, &moves) in remoteness.iter().enumerate() {
                let sum = values[state % 7]
                    .plus(&values[state / 7 % 7])
                    .plus(&Value::Nimber(state as u32 / 49));
                assert_eq!(sum.outcome() == Outcome::Draw, moves == NEVER, "{round}");
                assert!(
                    moves == NEVER || is_lost(moves, false) == (sum.outcome() == Outcome::Loss)
                );
            }
        }
    }
}
