//! The distribution of the pool after some tosses.

use super::bettors::Players;
use super::heads::Heads;
use super::map::{self, Map};
use super::run::Coin;
use super::{MAX_FOLLOWED, exact, in_floats};
use crate::population::runs::curve;
use clap::Args;
use grundy_exact::to_f64;
use grundy_frame::simulation::{Measure, Simulate};
use grundy_frame::{Ask, Context, Error};
use grundy_input::Input;
use grundy_input::numbers::within;
use grundy_report::plot::{Plot, Scale, Style};
use grundy_report::{Certainty, Report, Table, Value};

/// Up to this number of tosses, a simulation also estimates the probability of each number of
/// heads.
const MAX_COUNTED: usize = 20;

/// Find the distribution of the number of heads and of the pool, exactly if the game is short
#[derive(Args)]
pub struct Distribution {
    #[arg(help = map::HELP)]
    map: Input,
    #[command(flatten)]
    players: Players,
    /// The number of tosses of the coin
    #[arg(long, value_parser = within(0..=MAX_FOLLOWED))]
    tosses: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Distribution {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (map, bettors, tosses) =
            (Map::read(&self.map, context)?, self.players.bettors()?, self.tosses);
        // Each entry has the number of heads, then its probability and pool as floats, then the
        // same two as they are reported.
        let mut distribution: Vec<(usize, [f64; 2], [Value; 2])> = Vec::new();
        let certainty = if let Some(exact) = exact::distribution(&bettors, &map, tosses, context)? {
            for (heads, pair) in exact.into_iter().enumerate() {
                distribution.push((heads, pair.each_ref().map(to_f64), pair.map(Value::from)));
            }
            Certainty::Exact
        } else {
            let mut heads = Heads::new();
            heads.toss(tosses, &bettors, &map, context)?;
            for (tally, probability) in heads.tallies() {
                context.check()?;
                let pair = [probability, bettors.pool(tally)];
                distribution.push((tally[0], pair, pair.map(Value::from)));
            }
            in_floats()
        };
        let mean: f64 = distribution
            .iter()
            .map(|&(_, [probability, pool], _)| probability * map.inefficiency(pool))
            .sum();
        let mut measures = vec![Measure::mean("inefficiency", mean)];
        let counted = if tosses <= MAX_COUNTED { &distribution[..] } else { &[] };
        for (heads, [probability, _], _) in counted {
            measures.push(Measure::probability(format!("{heads} heads"), *probability));
        }
        let row = |(heads, [_, pool], shown): &(usize, [f64; 2], [Value; 2])| {
            [&[Value::from(*heads)][..], shown, &[map.inefficiency(*pool).into()]].concat()
        };
        let columns = ["heads", "chance", "pool", "inefficiency"];
        let points: Vec<_> =
            distribution.iter().map(|&(_, [probability, pool], _)| (pool, probability)).collect();
        let is_exact = certainty == Certainty::Exact;
        let mut report = Report::new(
            format!("Reality game of {}, after {tosses} tosses", bettors.name()),
            certainty,
        )
        .labelled_fact("inefficiency", "expected inefficiency", mean)
        .table(
            Table::new("law", &columns, distribution.iter().map(row).collect())
                .labelled("chance", "probability")
                .labelled("pool", "share of pool on heads"),
        )
        .plot(move || {
            let series = vec![curve("", Style::Points, &points)];
            Plot::series(
                format!("Reality game: the pool after {tosses} tosses"),
                series,
                [Scale::Real; 2],
            )
            .axes("share of the pool on heads", "probability")
        });
        if is_exact {
            report = report
                .note("Inefficiencies involve logarithms, so they are computed in floating point.");
        }
        let coin = Coin::new(&bettors, &map);
        self.simulate.beside(report, context, measures, &|dice, found| {
            let mut tally = [0; 2];
            coin.toss(&mut tally, tosses, dice.rng()?, context)?;
            found[0] = map.inefficiency(bettors.pool(tally));
            for (found, (heads, ..)) in found[1..].iter_mut().zip(counted) {
                *found = (*heads == tally[0]).into();
            }
            Ok(())
        })
    }
}
