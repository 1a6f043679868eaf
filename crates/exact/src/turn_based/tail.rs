//! Payoffs that depend only on the closed class in which a play ends.
//!
//! Switching to actions with better prospects can stall, since staying in a better class for ever
//! looks no better for one step. So when no switch is left, a side looks among the actions that
//! keep the values for a part in which it almost surely gets more than the value. If it finds
//! one, its values rise. If not, the search gives the other side an optimal strategy. Chatterjee
//! and Henzinger do this for parity.

use super::Player::{Max, Min};
use super::arena::Arena;
use super::average::{by_classes, distribution, mean};
use super::parity::{almost_surely, is_even, priorities};
use super::{Payoff, Player, guess};
use crate::lottery::expected;
use crate::{Chain, Error, Rational};

/// A guess may undo an improvement, so only this many of the first profiles are followed by a guess.
const MAX_GUESSES: usize = 12;

struct Tail<'a> {
    payoff: &'a Payoff,
    colours: Vec<Rational>,
    /// Only for parity.
    priorities: Vec<usize>,
}

pub fn solve(
    arena: &Arena,
    payoff: &Payoff,
    profile: &mut [usize],
) -> Result<Vec<Rational>, Error> {
    let turns = arena.graph.turns;
    let priorities = if *payoff == Payoff::Parity { priorities(turns)? } else { Vec::new() };
    let colours = turns.iter().map(|turn| turn.colour.clone()).collect();
    let tail = Tail { payoff, colours, priorities };
    if matches!(payoff, Payoff::MeanAbove(_)) {
        guess::by_colours(arena, 1.0, profile)?;
    }
    let mut guesses = 0..MAX_GUESSES;
    loop {
        let values = tail.values(arena, profile)?;
        if guesses.next().is_some() && guess::by_values(arena, &values, profile)? {
            continue;
        }
        let prospects = arena.prospects(&values)?;
        let level = arena.level(&prospects, profile);
        let replies = |who: Player, profile: &mut [usize]| {
            Ok::<_, Error>(
                arena.improve(who, &prospects, profile)?
                    || tail
                        .escape(&level.fixing(who.other(), profile), who, &values, profile)?
                        .is_none(),
            )
        };
        if replies(Min, profile)? || arena.improve(Max, &prospects, profile)? {
            continue;
        }
        let Some(holding) = tail.escape(&level, Max, &values, profile)? else { continue };
        adopt(&level, Min, &holding, profile);
        let is_optimal = tail.values(arena, profile)? == values
            && !replies(Min, profile)?
            && !replies(Max, profile)?;
        assert!(is_optimal, "each strategy is a best reply to the other");
        return Ok(values);
    }
}

/// Copies one side's strategy within a part.
fn adopt(part: &Arena, who: Player, strategy: &[usize], profile: &mut [usize]) {
    for action in part.actions().filter(|&action| part.graph.owner(action) == who) {
        let state = part.graph.sources[action];
        profile[state] = strategy[state];
    }
}

impl Tail<'_> {
    fn values(&self, arena: &Arena, profile: &[usize]) -> Result<Vec<Rational>, Error> {
        let (chain, budget) = (Chain::new(&arena.steps(profile))?, arena.graph.budget);
        let mut score = |class: &[usize]| {
            let colours = class.iter().map(|&state| &self.colours[state]);
            let first = &self.colours[class[0]];
            Ok(match self.payoff {
                Payoff::MeanAbove(bar) => {
                    u8::from(expected(&distribution(&chain, class, budget)?, &self.colours) > *bar)
                        .into()
                }
                Payoff::Parity => u8::from(is_even(colours.fold(first, Ord::max))).into(),
                Payoff::Liminf => colours.fold(first, Ord::min).clone(),
                _ => colours.fold(first, Ord::max).clone(),
            })
        };
        by_classes(&chain, profile.len(), &mut score, budget)
    }

    /// Switches one side to a way of beating the values, in an arena whose actions all keep them.
    /// If there is none, gives a profile in which the other side's strategy prevents it.
    fn escape(
        &self,
        level: &Arena,
        who: Player,
        values: &[Rational],
        profile: &mut [usize],
    ) -> Result<Option<Vec<usize>>, Error> {
        let (graph, mut found) = (level.graph, profile.to_vec());
        // A closed class has one value throughout, and nothing beats a sure win.
        let is_bet = matches!(self.payoff, Payoff::Parity | Payoff::MeanAbove(_));
        let sure = Rational::from(u8::from(who == Max));
        let is_useless = |&action: &usize| {
            let value = &values[graph.sources[action]];
            let strays = |step: &(usize, Rational)| !step.1.is_zero() && values[step.0] != *value;
            is_bet && *value == sure || graph.lotteries[action].iter().any(strays)
        };
        let useless = level.actions().filter(is_useless).collect();
        let rest = level.without_attractor(who.other(), useless, &mut found);
        let won = match self.payoff {
            Payoff::MeanAbove(bar) => {
                let means = mean(&rest, &mut found)?;
                let fails = |&action: &usize| (means[graph.sources[action]] > *bar) != (who == Max);
                let failing = rest.actions().filter(fails).collect();
                rest.fixing(who, &found).without_attractor(who.other(), failing, &mut found.clone())
            }
            Payoff::Parity => almost_surely(rest, who, &self.priorities, &mut found, 0)?,
            _ => {
                // Under limsup, one colour that recurs and suits Max decides. Under liminf, Min's.
                let suits_max = if *self.payoff == Payoff::Limsup { 2 } else { 0 };
                let priority = |(colour, value)| match who.prefers(colour, value) == (who == Max) {
                    true => suits_max,
                    false => 1,
                };
                let priorities: Vec<_> = self.colours.iter().zip(values).map(priority).collect();
                almost_surely(rest, who, &priorities, &mut found, 0)?
            }
        };
        adopt(&won, who, &found, profile);
        Ok(won.is_empty().then_some(found))
    }
}
