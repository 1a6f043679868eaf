//! Counting arguments that refute most impossible tables, in words that a reader can check.

use super::league::{FIELDS, League, PLAYED, POINTS, Record};

/// `records` are those that each team could have.
pub fn objection(league: &League, records: &[Vec<Record>]) -> Option<String> {
    if let Some((team, _)) = league.teams.iter().zip(records).find(|(_, each)| each.is_empty()) {
        let given = team.given.iter().zip(FIELDS).take(PLAYED);
        let given: Vec<_> =
            given.filter_map(|(n, field)| Some(format!("{field} {}", (*n)?))).collect();
        let games = team.given[PLAYED].unwrap_or(league.games());
        return Some(format!(
            "team {} cannot have {} with {games} played",
            team.name,
            given.join(", ")
        ));
    }
    let ranges = |field: usize| -> Vec<[i32; 2]> {
        let range = |records: &Vec<Record>| {
            let counts = records.iter().map(|record| league.tally(record)[field]);
            counts.fold([i32::MAX, 0], |[low, high], count| [low.min(count), high.max(count)])
        };
        records.iter().map(range).collect()
    };
    let ranges: [_; 5] = std::array::from_fn(ranges);
    landau(league).or_else(|| totals(league, &ranges)).or_else(|| degrees(league, &ranges))
}

/// Landau's bounds: the top k teams cannot have more points than their matches can give them, and
/// the bottom k cannot have fewer than their matches must give them.
fn landau(league: &League) -> Option<String> {
    let mut points =
        league.teams.iter().map(|team| team.given[POINTS]).collect::<Option<Vec<_>>>()?;
    points.sort_unstable();
    let (n, rounds) = (points.len(), league.rounds as i32);
    for k in 1..=n {
        let (within, across) = ((k * (k - 1) / 2) as i32, (k * (n - k)) as i32);
        let both = league.outcomes.iter().map(|[a, b]| a[POINTS] + b[POINTS]);
        let one = league.outcomes.iter().map(|[a, _]| a[POINTS]);
        let most = rounds * (within * both.clone().max()? + across * one.clone().max()?);
        let least = rounds * (within * both.min()? + across * one.min()?);
        let [top, bottom] = [&points[n - k..], &points[..k]].map(|some| some.iter().sum::<i32>());
        let (end, has, side, bound) = match () {
            _ if top > most => ("top", top, "most", most),
            _ if bottom < least => ("bottom", bottom, "least", least),
            _ => continue,
        };
        let who = if k == n { format!("the {k}") } else { format!("the {end} {k}") };
        return Some(format!(
            "{who} teams have {has} points, but their matches give them at {side} {bound}"
        ));
    }
    None
}

fn span([low, high]: [i32; 2]) -> String {
    if low == high { low.to_string() } else { format!("from {low} to {high}") }
}

/// Each win is another team's loss, and each draw or match is shared by two.
fn totals(league: &League, ranges: &[Vec<[i32; 2]>; 5]) -> Option<String> {
    let [points, wins, draws, losses, played] = ranges
        .each_ref()
        .map(|each| [0, 1].map(|end| each.iter().map(|range| range[end]).sum::<i32>()));
    for (field, [low, high]) in [("matches played", played), ("draws", draws)] {
        if low == high && low % 2 == 1 {
            return Some(format!("the teams' {field} add up to {low}, but each is counted twice"));
        }
    }
    // With one kind of win and one of draw, the points tell the number of draws.
    if let [[win, loss], [draw, _], _] = league.outcomes[..]
        && draw[2] == 1
        && win[1] == 1
        && points[0] == points[1]
        && draws[0] < draws[1]
    {
        let decided = win[POINTS] + loss[POINTS];
        let (missing, each) = (decided * played[0] / 2 - points[0], decided - 2 * draw[POINTS]);
        if each != 0
            && missing % each == 0
            && !(draws[0]..=draws[1]).contains(&(2 * missing / each))
        {
            return Some(format!(
                "{} points in all mean that the teams' draws add up to {}, but their own points make it {}",
                points[0],
                2 * missing / each,
                span(draws)
            ));
        }
    }
    let is_apart = wins[0] > losses[1] || losses[0] > wins[1];
    is_apart.then(|| format!("the wins in all are {}, but the losses {}", span(wins), span(losses)))
}

/// The Erdős–Gallai bound on draws, and its analogue for wins and losses.
fn degrees(league: &League, ranges: &[Vec<[i32; 2]>; 5]) -> Option<String> {
    let rounds = league.rounds as i32;
    for (field, opposite) in [(2, 2), (1, 3), (3, 1)] {
        let mut order: Vec<_> = (0..league.teams.len()).collect();
        order.sort_by_key(|&team| -ranges[field][team][0]);
        for k in 1..=order.len() {
            let (some, others) = order.split_at(k);
            let needed: i32 = some.iter().map(|&team| ranges[field][team][0]).sum();
            let within = rounds * (k * (k - 1) / if field == opposite { 1 } else { 2 }) as i32;
            let across =
                others.iter().map(|&team| ranges[opposite][team][1].min(rounds * k as i32));
            let most = within + across.sum::<i32>();
            if needed > most {
                let names: Vec<_> = some.iter().map(|&team| &*league.teams[team].name).collect();
                return Some(format!(
                    "the {} of {} {} are at least {needed}, but the rest of the table leaves room for {most}",
                    FIELDS[field],
                    if k == 1 { "team" } else { "teams" },
                    names.join(", ")
                ));
            }
        }
    }
    None
}
