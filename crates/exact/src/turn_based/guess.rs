//! Value iteration in floats. It suggests where to start, so that few profiles are solved exactly,
//! and may be wrong.

use super::arena::Arena;
use crate::{Rational, Stopped, to_f64};

/// In a smaller game, exact improvement is quicker than a guess.
const MIN_STATES: usize = 24;
const MAX_SWEEPS: usize = 4000;

/// A smaller change than this share of a total may be rounding.
const NOISE: f64 = 1e-13;

/// Sets the profile to actions of the arena that are good for the total colour over many steps.
pub fn by_colours(arena: &Arena, discount: f64, profile: &mut [usize]) -> Result<(), Stopped> {
    for (state, chosen) in profile.iter_mut().enumerate() {
        *chosen = arena.actions_of(state).next().unwrap_or(*chosen);
    }
    let colours: Vec<_> = arena.graph.turns.iter().map(|turn| to_f64(&turn.colour)).collect();
    iterate(arena, colours.clone(), &colours, discount, profile).map(drop)
}

/// Switches to what is best if these values are paid after many steps. Returns whether the profile
/// changed.
pub fn by_values(
    arena: &Arena,
    values: &[Rational],
    profile: &mut [usize],
) -> Result<bool, Stopped> {
    iterate(arena, values.iter().map(to_f64).collect(), &vec![0.0; values.len()], 1.0, profile)
}

fn iterate(
    arena: &Arena,
    mut totals: Vec<f64>,
    rewards: &[f64],
    discount: f64,
    profile: &mut [usize],
) -> Result<bool, Stopped> {
    let graph = arena.graph;
    let choices = (0..profile.len()).map(|state| (state, arena.actions_of(state).collect()));
    let states: Vec<(usize, Vec<_>)> =
        choices.filter(|each: &(_, Vec<_>)| !each.1.is_empty()).collect();
    if states.len() < MIN_STATES || states.iter().all(|each| each.1.len() == 1) {
        return Ok(false);
    }
    let rounded =
        graph.lotteries.iter().map(|all| all.iter().map(|s| (s.0, to_f64(&s.1))).collect());
    let lotteries: Vec<Vec<_>> = rounded.collect();
    let (before, mut next) = (profile.to_vec(), totals.clone());
    let differ = |a: f64, b: f64| (a - b).abs() > NOISE * a.abs();
    for sweep in 0..MAX_SWEEPS.min(10 * states.len()) {
        graph.budget.progress(format_args!("guessing in floats, sweep {sweep}"))?;
        let mean = |action: usize| lotteries[action].iter().map(|&(to, p)| p * totals[to]).sum();
        for (state, actions) in &states {
            let (chosen, owner) = (profile[*state], graph.turns[*state].owner);
            let mut best: f64 = mean(chosen);
            for &action in actions.iter().filter(|&&action| action != chosen) {
                let mean = mean(action);
                if owner.prefers(&mean, &best) && differ(mean, best) {
                    (best, profile[*state]) = (mean, action);
                }
            }
            // Going only part of the way keeps a periodic chain from oscillating.
            next[*state] = 0.25 * totals[*state] + 0.75 * (rewards[*state] + discount * best);
        }
        std::mem::swap(&mut totals, &mut next);
        if totals.iter().zip(&next).all(|(&new, &old)| !differ(new, old)) {
            break;
        }
    }
    Ok(*profile != before)
}
