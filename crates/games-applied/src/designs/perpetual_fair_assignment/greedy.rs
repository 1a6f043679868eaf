//! Builds a rota a day at a time, each day a cheapest matching. It is quick but proves nothing.

use super::rule::{Rota, Rule};
use grundy_frame::{Budget, Error};
use rand::{Rng, SeedableRng};

/// The cost of an item that would break the rule. Any matching without one costs less.
const BARRED: i64 = 1 << 50;

/// The column of each row in a cheapest matching, by the Hungarian method.
fn matching(costs: &[Vec<i64>]) -> Vec<usize> {
    let n = costs.len();
    // Column n holds the row that is being added.
    let (mut row_prices, mut prices, mut rows) = (vec![0; n], vec![0; n + 1], vec![n; n + 1]);
    for row in 0..n {
        let (mut slack, mut from, mut seen) = (vec![i64::MAX; n], vec![n; n], vec![false; n + 1]);
        let mut column = n;
        rows[n] = row;
        while rows[column] != n {
            seen[column] = true;
            let (at, mut least) = (rows[column], (i64::MAX, n));
            for next in (0..n).filter(|&next| !seen[next]) {
                let cost = costs[at][next] - row_prices[at] - prices[next];
                if cost < slack[next] {
                    (slack[next], from[next]) = (cost, column);
                }
                least = least.min((slack[next], next));
            }
            for each in 0..=n {
                if seen[each] {
                    row_prices[rows[each]] += least.0;
                    prices[each] -= least.0;
                } else {
                    slack[each] -= least.0;
                }
            }
            column = least.1;
        }
        while column != n {
            rows[column] = rows[from[column]];
            column = from[column];
        }
    }
    let mut columns = vec![0; n];
    (0..n).for_each(|column| columns[rows[column]] = column);
    columns
}

/// The longest fair rota that a few tries find, of at most so many days.
pub fn longest(rule: &Rule, days: usize, repeats: bool, budget: &Budget) -> Result<Rota, Error> {
    let (n, mut rng) = (rule.people, rand_pcg::Pcg64::seed_from_u64(1));
    // For the top items and a count of them, the first day on which that is too few.
    let deadlines = |top| {
        let dues: Vec<_> = (0..=days).map(|day| rule.due(day, top)).collect();
        (0..=days).map(|had| dues.iter().position(|&due| due > had)).collect()
    };
    let deadlines: Vec<Vec<_>> = (1..=n).map(deadlines).collect();
    let (mut rota, mut best): (Rota, Rota) = Default::default();
    for tried in 0..(20_000 / (n * n)).clamp(8, 200) {
        rota.truncate(rng.random_range(0..=rota.len()));
        while rota.len() < days {
            let day = rota.len() + 1;
            budget.progress(format_args!("matching day {day}"))?;
            // An item costs more for each better one that the person will soon be owed.
            let costs = |person: usize| {
                let mut times = vec![0; n];
                rota.iter().for_each(|items| times[items[person]] += 1);
                let (mut had, mut cost, mut is_lost) = (0, 0, false);
                let of = |item: usize| {
                    let own = if times[item] > 0 && !repeats { BARRED } else { cost };
                    had += times[item];
                    // A user's own bounds may make two more due at once.
                    is_lost |= deadlines[item][had + 1] == Some(day);
                    let urgency = match deadlines[item][had].map(|last| last.saturating_sub(day)) {
                        Some(0) => BARRED,
                        Some(left) => {
                            (1 << 24) / (left * left) as i64
                                * rng.random_range(64..=64 + tried.min(32) as i64)
                        }
                        None => 0,
                    };
                    cost = (cost + urgency).min(BARRED);
                    own
                };
                let costs = (0..n).map(of).collect();
                if is_lost { vec![BARRED; n] } else { costs }
            };
            let costs: Vec<Vec<i64>> = (0..n).map(costs).collect();
            let items = if day == 1 { (0..n).collect() } else { matching(&costs) };
            if items.iter().zip(&costs).any(|(&item, costs)| costs[item] >= BARRED) {
                break;
            }
            rota.push(items);
        }
        if rota.len() > best.len() {
            best = rota.clone();
        }
        if best.len() == days {
            break;
        }
    }
    Ok(best)
}
