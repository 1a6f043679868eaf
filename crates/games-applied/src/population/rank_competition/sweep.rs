//! Simulates finite leagues, and compares them with the limit.

use super::league::League;
use super::limit::{Limit, plot};
use super::{Contests, enough};
use crate::population::runs::{
    MAX_SETTINGS, Runs, estimate, label_estimate, quantile, settings, with_bars,
};
use clap::Args;
use grundy_frame::{Ask, Context, Error, require};
use grundy_input::numbers::Numbers;
use grundy_report::plot::Style;
use grundy_report::{Report, Table, Value};

const MAX_PLAYERS: u64 = 10_000_000;
const MAX_TURNS: u64 = 100_000_000;

/// The number of win rates at which the distribution function is measured.
const RATES: u32 = 25;

/// Simulate the distribution of the win rate, and its distance from the limit
#[derive(Args)]
pub struct Sweep {
    /// The number of players in the league, N. Give a list to try each value
    #[arg(long, value_name = "LIST", default_value = "500")]
    players: Numbers,
    #[command(flatten)]
    contests: Contests,
    /// The number of games that a player plays, on average. Give a list to try each value
    #[arg(long, value_name = "LIST", default_value = "1500")]
    turns: Numbers,
    #[command(flatten)]
    runs: Runs,
}

impl Ask for Sweep {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let contests = self.contests.all()?;
        let leagues = settings(&[
            ("players", &self.players, 2..=MAX_PLAYERS),
            ("turns", &self.turns, 1..=MAX_TURNS),
        ])?;
        let count = contests.len() * leagues.len();
        require!(count <= MAX_SETTINGS, "a sweep may have at most {MAX_SETTINGS} settings");
        let fewest = leagues.iter().map(|league| league[0]).min().unwrap_or(0);
        contests.iter().try_for_each(|&[size, _]| enough(fewest, size))?;
        let (mut summary, mut shares, mut curves, mut limits) =
            (vec![], vec![], vec![], Vec::<Limit>::new());
        let mut sweep = || {
            for &contest @ [size, rank] in &contests {
                limits.push(Limit::new(contest));
                let limit = &limits[limits.len() - 1];
                let reach = (1.25 * limit.top_rate).min(1.0);
                let rates: Vec<_> = (0..RATES)
                    .map(|nth| reach * (f64::from(nth) + 0.5) / f64::from(RATES))
                    .collect();
                for [players, turns] in leagues.iter().map(|league| [league[0], league[1]]) {
                    context.check().and(context.fits(League::BYTES * players))?;
                    let (league, games) =
                        (League::new(players, contest), (turns * players + size / 2) / size);
                    let played = (games * size) as f64 / players as f64;
                    let bytes = (League::BYTES + 4) * players + 8 * turns;
                    let found =
                        self.runs.sample(context, 2 + rates.len(), bytes, &|seed, found| {
                            let wins = league.play(seed, games, context)?;
                            let rate = |wins: u32| f64::from(wins) / played;
                            let gap = |(below, &wins): (usize, &u32)| {
                                (rate(wins) - limit.rate((below as f64 + 0.5) / players as f64))
                                    .abs()
                            };
                            found[0] = quantile(&wins, 0.5) / played;
                            found[1] =
                                wins.iter().enumerate().map(gap).sum::<f64>() / players as f64;
                            for (share, &threshold) in found[2..].iter_mut().zip(&rates) {
                                *share = wins.partition_point(|&wins| rate(wins) <= threshold)
                                    as f64
                                    / players as f64;
                            }
                            Ok(())
                        })?;
                    let setting = [players, size, rank, turns].map(Value::from);
                    let median = [limit.rate(0.5).into()];
                    summary.push(
                        [&setting[..], &estimate(&found[0]), &median, &estimate(&found[1])]
                            .concat(),
                    );
                    let points: Vec<_> =
                        rates.iter().copied().zip(found[2..].iter().copied()).collect();
                    for &(rate, share) in &points {
                        let limit = [limit.share(rate).into()];
                        shares.push(
                            [&setting[..], &[rate.into()], &estimate(&share), &limit].concat(),
                        );
                    }
                    let name = match leagues.len() {
                        1 => format!("rank {rank} of {size}"),
                        _ => format!("{rank}/{size} N={players} t={turns}"),
                    };
                    curves.push((name, points));
                }
            }
            Ok(())
        };
        let ended = sweep();
        let stopped =
            if summary.is_empty() { ended.map(|()| None) } else { Error::only_stopped(ended) }?;
        let covered = format!("the first {} settings", summary.len());
        let table = |name, more: &[&str], rows| {
            Table::new(name, &[&["players", "size", "rank", "turns"], more].concat(), rows)
        };
        let columns =
            ["median", "low", "high", "limit", "distance", "distance_low", "distance_high"];
        let sweep = table("sweep", &columns, summary)
            .labelled("size", "game size")
            .labelled("rank", "winning rank")
            .labelled("limit", "limit median");
        let sweep = label_estimate(sweep, ["median", "low", "high"], "median rate");
        let sweep =
            label_estimate(sweep, ["distance", "distance_low", "distance_high"], "gap to limit");
        Ok(Report::new("Rank competition", self.runs.certainty())
            .covering(stopped, covered)
            .table(sweep)
            .table(
                table("distribution", &["rate", "share", "low", "high", "limit"], shares)
                    .for_programs(),
            )
            .plot(move || {
                let found =
                    curves.iter().map(|(name, points)| with_bars(name, Style::Points, points));
                let theory = |(nth, limit): (usize, &Limit)| {
                    limit.curve(if nth == 0 { "limit" } else { "" }, Style::Guide)
                };
                plot(found.chain(limits.iter().enumerate().map(theory)).collect())
            }))
    }
}
