//! The onside and the offside of a game.
//!
//! The onside is found by unravelling: play is followed for as long as the players move by turns,
//! and a position that then comes round again is replaced by `on`, as Left wins that draw. The result
//! is a stopper, and is accepted only once a comparison has shown it equal to the onside.

use super::order::onside_at_least;
use super::{Graph, Stopper};
use crate::partizan::{Fault, Side, Store, Value};
use crate::reachability::{NEVER, is_lost};
use grundy_budget::Budget;
use std::cmp::Ordering;

/// A game whose onside and offside are stoppers. They are the same exactly when it equals a stopper.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sides {
    /// The game if Left wins every endless play.
    pub onside: Stopper,
    /// The game if Right does.
    pub offside: Stopper,
}

/// What best play gives the player who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The opponent is left with no move.
    Win,
    /// Play goes on for ever.
    Draw,
    /// The player is left with no move.
    Loss,
}

impl Outcome {
    /// `win`, `draw` or `loss`.
    pub fn name(self) -> &'static str {
        ["win", "draw", "loss"][self as usize]
    }
}

/// A position of an unravelled game.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Unravelled {
    On,
    /// A position, the player who moves next if the turns go on, and those of the turns so far that
    /// could come round again, in order.
    At(u32, Side, Vec<u32>),
}

impl Graph {
    /// The outcome if Left moves first, and if Right does.
    pub fn outcomes(&self, budget: &Budget) -> Result<[Outcome; 2], Fault> {
        let remoteness = self.by_turns(budget)?.remoteness(false, budget)?;
        Ok([0, 1].map(|side| match remoteness[side] {
            NEVER => Outcome::Draw,
            moves if is_lost(moves, false) => Outcome::Loss,
            _ => Outcome::Win,
        }))
    }

    pub(super) fn onside(&self, budget: &Budget) -> Result<Stopper, Fault> {
        let by_turns = self.by_turns(budget)?;
        let heights = by_turns.heights(budget)?.distances;
        if !heights.contains(&NEVER) {
            return Stopper::simplest(self, budget);
        }
        // The turns that can be reached from a turn without meeting one of `history`, but for the last.
        let met_again = |start: u32, history: &[u32]| {
            let (mut seen, mut waiting) = (hashbrown::HashSet::<u32>::from([start]), vec![start]);
            while let Some(turn) = waiting.pop() {
                let onward = by_turns.options(turn).iter().filter(|_| !history.contains(&turn));
                waiting.extend(
                    onward.filter(|&&next| heights[next as usize] == NEVER && seen.insert(next)),
                );
            }
            Vec::from_iter(history.iter().copied().filter(|turn| seen.contains(turn)))
        };
        let options = |state: &Unravelled, side: Side| {
            let Unravelled::At(position, next, history) = state else {
                return Ok(Vec::from_iter((side == Side::Left).then_some(Unravelled::On)));
            };
            let mut history = if side == *next { history.clone() } else { Vec::new() };
            history.push(2 * position + side as u32);
            history.sort_unstable();
            let after = |&option: &u32| match 2 * option + side.other() as u32 {
                turn if history.contains(&turn) => Unravelled::On,
                turn => match met_again(turn, &history) {
                    kept if kept.is_empty() => Unravelled::At(option, Side::Left, kept),
                    kept => Unravelled::At(option, side.other(), kept),
                },
            };
            Ok::<_, Fault>(self.options(*position, side).iter().map(after).collect())
        };
        let unravelled =
            Graph::explore(Unravelled::At(0, Side::Left, Vec::new()), budget, options)?;
        let onside = Stopper::simplest(&unravelled, budget)?;
        match onside_at_least(self, &onside.0, budget)? && onside_at_least(&onside.0, self, budget)?
        {
            true => Ok(onside),
            false => Err(Fault::Undefined(
                "no stopper was found that equals a side of this game, and there may be none",
            )),
        }
    }

    pub(super) fn offside(&self, budget: &Budget) -> Result<Stopper, Fault> {
        Ok(self.negative().onside(budget)?.negative())
    }

    /// Its onside and its offside.
    ///
    /// # Errors
    /// If a side is not found to be a stopper. Some games, such as Bach's carousel, have none.
    pub fn sides(&self, budget: &Budget) -> Result<Sides, Fault> {
        Ok(Sides { onside: self.onside(budget)?, offside: self.offside(budget)? })
    }
}

impl From<Stopper> for Sides {
    fn from(stopper: Stopper) -> Self {
        Sides { onside: stopper.clone(), offside: stopper }
    }
}

impl Sides {
    /// Its value as a short game, if it has one.
    pub fn value(&self, store: &mut Store) -> Result<Option<Value>, Fault> {
        let onside = self.onside.value(store)?;
        Ok(onside.filter(|_| self.onside == self.offside))
    }

    /// The game in which the players have exchanged their roles.
    pub fn negative(&self) -> Sides {
        Sides { onside: self.offside.negative(), offside: self.onside.negative() }
    }

    /// The two games side by side.
    pub fn sum(&self, other: &Sides, store: &Store) -> Result<Sides, Fault> {
        let budget = store.budget();
        Ok(Sides {
            onside: self.onside.0.sum(&other.onside.0, budget)?.onside(budget)?,
            offside: self.offside.0.sum(&other.offside.0, budget)?.offside(budget)?,
        })
    }

    /// The game with these Left and Right options.
    pub fn with_options(options: &[Vec<Sides>; 2], budget: &Budget) -> Result<Sides, Fault> {
        let side = |of: fn(&Sides) -> &Stopper| {
            let graph = Graph::explore(None, budget, |at: &Option<(usize, usize, u32)>, side| {
                Ok::<_, Fault>(match *at {
                    None => (0..options[side as usize].len())
                        .map(|nth| Some((side as usize, nth, 0)))
                        .collect(),
                    Some((list, nth, at)) => {
                        let own = of(&options[list][nth]).0.options(at, side);
                        own.iter().map(|&option| Some((list, nth, option))).collect()
                    }
                })
            });
            Stopper::simplest(&graph?, budget)
        };
        Ok(Sides { onside: side(|game| &game.onside)?, offside: side(|game| &game.offside)? })
    }

    /// Its order with another, or `None` if they are confused. It is at least the other when each
    /// of its sides is.
    pub fn compare(&self, other: &Sides, budget: &Budget) -> Result<Option<Ordering>, Fault> {
        let on = self.onside.compare(&other.onside, budget)?;
        let orders = on.zip(self.offside.compare(&other.offside, budget)?);
        Ok(orders
            .filter(|&(on, off)| on.is_eq() || on != off.reverse())
            .map(|(on, off)| on.then(off)))
    }

    /// The outcome if Left moves first, and if Right does. It is a draw where the sides disagree.
    pub fn outcomes(&self, budget: &Budget) -> Result<[Outcome; 2], Fault> {
        let (on, off) = (self.onside.0.outcomes(budget)?, self.offside.0.outcomes(budget)?);
        Ok([0, 1].map(|side| if on[side] == off[side] { on[side] } else { Outcome::Draw }))
    }
}
