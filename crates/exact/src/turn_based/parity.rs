//! Where a parity condition can be met almost surely, by Zielonka's recursion with attractors
//! that need only a positive probability.

use super::arena::Arena;
use super::{Player, Turn};
use crate::{Error, Rational, Stopped};
use dashu_int::IBig;

/// The recursion is twice as deep as this, at most.
const MAX_PRIORITIES: usize = 1000;

/// The least numbers that have the order and the parities of the colours.
pub fn priorities(turns: &[Turn]) -> Result<Vec<usize>, Error> {
    if turns.iter().any(|turn| !turn.colour.denominator().is_one()) {
        return Err(Error::BadInput("the parity payoff needs whole colours".to_owned()));
    }
    let mut order: Vec<_> = (0..turns.len()).collect();
    order.sort_by_key(|&state| turns[state].colour.numerator());
    let (mut priorities, mut priority) = (vec![0; turns.len()], 0);
    for state in order {
        priority += usize::from(is_even(&turns[state].colour) != (priority % 2 == 0));
        priorities[state] = priority;
    }
    if priority > MAX_PRIORITIES {
        let cause = format!("the sorted colours may change parity at most {MAX_PRIORITIES} times");
        return Err(Error::BadInput(cause));
    }
    Ok(priorities)
}

pub fn is_even(colour: &Rational) -> bool {
    colour.numerator() & IBig::ONE == IBig::ZERO
}

/// The part of an arena where one side can ensure, with probability 1, that the highest recurring
/// priority is its own: even for Max, and odd for Min.
///
/// The profile gets its strategy there. Elsewhere it gets one for the other side, with which
/// that side wins every closed class that is not within the part.
pub fn almost_surely<'a>(
    mut arena: Arena<'a>,
    who: Player,
    priorities: &[usize],
    profile: &mut [usize],
    depth: usize,
) -> Result<Arena<'a>, Stopped> {
    let graph = arena.graph;
    graph.budget.fits(depth * 2 * graph.sources.len())?;
    let priority = |action: usize| priorities[graph.sources[action]];
    let is_own = |priority: usize| priority.is_multiple_of(2) == (who == Player::Max);
    while !arena.is_empty() {
        graph.budget.check()?;
        let rival = arena.actions().map(priority).filter(|&each| !is_own(each)).max();
        let top = arena.actions().filter(|&action| Some(priority(action)) > rival).collect();
        let rest = arena.without_attractor(who, top, profile);
        let lost = almost_surely(rest, who.other(), priorities, profile, depth + 1)?;
        if lost.is_empty() {
            break;
        }
        let kept = lost.fixing(who.other(), profile).actions().collect();
        arena = arena.without_attractor(who.other(), kept, profile);
    }
    Ok(arena)
}
