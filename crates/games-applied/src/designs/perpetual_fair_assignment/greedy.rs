//! A heuristic that builds a rota one day at a time.
//!
//! Each day is a minimum-cost matching of people to items, in which an item costs more the sooner
//! the person will be owed a better one. On getting stuck, it goes back to a random day and tries
//! again with perturbed costs. It is fast, but a failure proves nothing.

use super::rule::{Rota, Rule};
use grundy_frame::{Budget, Error};
use pathfinding::prelude::{Matrix, kuhn_munkres_min};
use rand::{Rng, SeedableRng};

/// The cost of an item that would break the rule. Any matching without one costs less.
const BARRED: i64 = 1 << 50;

/// The longest fair rota of at most `days` days that a few tries find.
pub fn longest(rule: &Rule, days: usize, repeats: bool, budget: &Budget) -> Result<Rota, Error> {
    let (n, mut rng) = (rule.people, rand_pcg::Pcg64::seed_from_u64(1));
    // `deadlines[k - 1][had]` is the first day on which `had` of the top k items are too few.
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
            let costs = Matrix::from_rows((0..n).map(costs)).expect("each row has n costs");
            let items = if day == 1 { (0..n).collect() } else { kuhn_munkres_min(&costs).1 };
            if items.iter().enumerate().any(|(person, &item)| costs[(person, item)] >= BARRED) {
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
