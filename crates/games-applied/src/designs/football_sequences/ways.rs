//! Counts the sets of results that give a table.

use super::league::{League, POINTS, Tally};
use dashu_int::UBig;
use grundy_frame::{Budget, Error};
use hashbrown::{HashMap, HashSet};

fn plus(a: Tally, sign: i32, b: Tally) -> Tally {
    std::array::from_fn(|field| a[field] + sign * b[field])
}

/// Dynamic programming over the matches, taking all of one team's matches before the next team's. A
/// state is what each team still needs to gain. Teams with the same matches left are
/// interchangeable, so they are kept sorted, which merges equivalent states.
pub fn ways(league: &League, budget: &Budget) -> Result<UBig, Error> {
    let given = league.teams[0].given;
    let known =
        |tally: Tally| std::array::from_fn(|f| if given[f].is_some() { tally[f] } else { 0 });
    let outcomes: Vec<[Tally; 2]> = league.outcomes.iter().map(|each| each.map(known)).collect();
    // `gains[m]` holds the tallies that a team can gain in m matches.
    let mut gains: Vec<HashSet<_>> = vec![HashSet::from([Tally::default()])];
    for games in 0..league.games() as usize {
        budget.check().and(budget.fits(64 * (games + 8) * gains[games].len()))?;
        let more =
            gains[games].iter().flat_map(|&g| outcomes.iter().map(move |o| plus(g, 1, o[0])));
        gains.push(more.collect());
    }
    let awards = outcomes.iter().map(|[a, b]| a[POINTS] + b[POINTS]);
    let (min, max) = (awards.clone().min().unwrap_or(0), awards.max().unwrap_or(0));
    let mut start: Vec<Tally> =
        league.teams.iter().map(|t| t.given.map(|n| n.unwrap_or(0))).collect();
    start.sort_unstable();
    let (rounds, mut left) = (league.rounds, (league.rounds * league.pairs().count()) as i32);
    let is_within_reach = start.iter().all(|need| gains[gains.len() - 1].contains(need));
    let mut states: HashMap<_, _> =
        is_within_reach.then_some((start, UBig::ONE)).into_iter().collect();
    for teams in (2..=league.teams.len()).rev() {
        for (other, round) in (1..teams).flat_map(|other| (1..=rounds).map(move |r| (other, r))) {
            left -= 1;
            let games = [teams - other, teams - 1].map(|opponents| opponents * rounds - round);
            let mut next = HashMap::<Vec<Tally>, UBig>::new();
            for (nth, (state, count)) in states.iter().enumerate() {
                if nth % 1024 == 0 {
                    budget
                        .progress(format_args!("{left} matches left, {} states", states.len()))?;
                    budget
                        .fits((states.len() + next.len()) * (160 + teams * size_of::<Tally>()))?;
                }
                for outcome in &outcomes {
                    let needs =
                        [plus(state[0], -1, outcome[0]), plus(state[other], -1, outcome[1])];
                    if !(0..2).all(|side| gains[games[side]].contains(&needs[side])) {
                        continue;
                    }
                    let mut state = state.clone();
                    [state[0], state[other]] = needs;
                    if round == rounds {
                        state[1..=other].sort_unstable();
                    }
                    if games[0] == 0 {
                        state.remove(0);
                    }
                    if (left * min..=left * max).contains(&state.iter().map(|n| n[POINTS]).sum()) {
                        *next.entry(state).or_default() += count;
                    }
                }
            }
            states = next;
        }
    }
    Ok(states.into_values().fold(UBig::ZERO, |total, count| total + count))
}
