//! Who ends up with the wealth.

use super::bettors::{Bettors, Players, Tally};
use super::heads::Heads;
use super::map::{self, Map};
use super::run::Coin;
use super::{Horizon, in_floats};
use crate::population::runs::{Runs, estimate, label_estimate, with_bars};
use clap::Args;
use grundy_frame::simulation::{Sample, stream};
use grundy_frame::{Ask, Context, Error, require};
use grundy_input::Input;
use grundy_report::plot::{Plot, Scale, Style};
use grundy_report::{Report, Table, Value};

/// Find each player's expected final wealth, and their probability of being the richest
#[derive(Args)]
pub struct Wealth {
    #[arg(help = map::HELP)]
    map: Input,
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    horizon: Horizon,
}

/// Adds each player's wealth, and their share in being the richest, times a weight.
fn add(bettors: &Bettors, tally: Tally, weight: f64, totals: &mut [f64]) {
    let shares = bettors.shares(tally);
    let tied = shares.iter().copied().fold(0.0, f64::max) * (1.0 - 1e-9);
    let richest = shares.iter().filter(|&&share| share >= tied).count() as f64;
    for (totals, share) in totals.chunks_mut(2).zip(shares) {
        totals[0] += weight * share;
        totals[1] += weight * f64::from(share >= tied) / richest;
    }
}

impl Ask for Wealth {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (map, bettors) = (Map::read(&self.map, context)?, self.players.bettors()?);
        require!(!bettors.are_uniform(), "give --players or --bets");
        let (runs, tosses, count) = (self.horizon.runs()?, self.horizon.tosses, bettors.bets.len());
        let found: Vec<Sample> = if let Some(runs) = &runs {
            let coin = Coin::new(&bettors, &map);
            runs.sample(context, 2 * count, Coin::BYTES * count, &|seed, found| {
                let mut tally = [0; 2];
                coin.toss(&mut tally, tosses, &mut stream(seed, 0), context)?;
                add(&bettors, tally, 1.0, found);
                Ok(())
            })?
        } else {
            let (mut heads, mut means) = (Heads::new(), vec![0.0; 2 * count]);
            heads.toss(tosses, &bettors, &map, context)?;
            for (tally, probability) in heads.tallies() {
                context.check()?;
                add(&bettors, tally, probability, &mut means);
            }
            means.into_iter().map(|mean| Sample::from_iter([mean])).collect()
        };
        let (mut rows, mut points) = (Vec::new(), [Vec::new(), Vec::new()]);
        let width = if runs.is_some() { 3 } else { 1 };
        for (nth, found) in found.chunks(2).enumerate() {
            let mut row = vec![(nth + 1).into(), Value::from(&bettors.bets[nth])];
            for (points, sample) in points.iter_mut().zip(found) {
                row.extend(estimate(sample).into_iter().take(width));
                points.push((bettors.stakes[nth][0], *sample));
            }
            rows.push(row);
        }
        let [wealth, richest] =
            [["wealth", "low", "high"], ["richest", "richest_low", "richest_high"]];
        let columns = [&["player", "bet"], &wealth[..width], &richest[..width]].concat();
        let subject = format!("Reality game of {}, after {tosses} tosses", bettors.name());
        let report = Report::new(subject, runs.as_ref().map_or_else(in_floats, Runs::certainty));
        let table = Table::new("players", &columns, rows).labelled("bet", "bet on heads");
        let table = label_estimate(table, wealth, "expected wealth");
        let table = label_estimate(table, richest, "probability richest");
        Ok(report.table(table).plot(move || {
            let names = ["expected wealth", "probability richest"].into_iter().zip(&points);
            let series =
                names.map(|(name, points)| with_bars(name, Style::Points, points)).collect();
            Plot::series(
                format!("Reality game: wealth after {tosses} tosses"),
                series,
                [Scale::Real; 2],
            )
            .axes("share bet on heads", "share")
        }))
    }
}
