//! The law of the pool after some tosses.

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
use grundy_input::numbers::within;
use grundy_report::plot::{Plot, Scale, Style};
use grundy_report::{Certainty, Report, Table, Value};

/// With at most so many tosses, a simulation counts each number of heads.
const MAX_COUNTED: usize = 20;

/// Find the law of the heads and of the pool, exactly if the game is short
#[derive(Args)]
pub struct Law {
    #[arg(help = map::HELP)]
    map: String,
    #[command(flatten)]
    players: Players,
    /// The tosses of the coin
    #[arg(long, value_parser = within(0..=MAX_FOLLOWED))]
    tosses: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Law {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (map, bettors, tosses) =
            (Map::read(&self.map, context)?, self.players.bettors()?, self.tosses);
        // Each has the heads, then the chance and the pool as floats, and as they are reported.
        let mut law: Vec<(usize, [f64; 2], [Value; 2])> = Vec::new();
        let certainty = if let Some(exact) = exact::law(&bettors, &map, tosses, context)? {
            for (heads, pair) in exact.into_iter().enumerate() {
                law.push((heads, pair.each_ref().map(to_f64), pair.map(Value::from)));
            }
            Certainty::Exact
        } else {
            let mut heads = Heads::new();
            heads.toss(tosses, &bettors, &map, context)?;
            for (tally, chance) in heads.tallies() {
                context.check()?;
                let pair = [chance, bettors.pool(tally)];
                law.push((tally[0], pair, pair.map(Value::from)));
            }
            in_floats()
        };
        let mean: f64 =
            law.iter().map(|&(_, [chance, pool], _)| chance * map.inefficiency(pool)).sum();
        let mut measures = vec![Measure::mean("inefficiency", mean)];
        let counted = if tosses <= MAX_COUNTED { &law[..] } else { &[] };
        for (heads, [chance, _], _) in counted {
            measures.push(Measure::probability(format!("{heads} heads"), *chance));
        }
        let row = |(heads, [_, pool], shown): &(usize, [f64; 2], [Value; 2])| {
            [&[Value::from(*heads)][..], shown, &[map.inefficiency(*pool).into()]].concat()
        };
        let columns = ["heads", "chance", "pool", "inefficiency"];
        let points: Vec<_> = law.iter().map(|&(_, [chance, pool], _)| (pool, chance)).collect();
        let is_exact = certainty == Certainty::Exact;
        let mut report = Report::new(
            format!("Reality game of {}, after {tosses} tosses", bettors.name()),
            certainty,
        )
        .fact("inefficiency", mean)
        .table(Table::new("law", &columns, law.iter().map(row).collect()))
        .plot(move || {
            let series = vec![curve("", Style::Points, &points)];
            Plot::series(
                format!("Reality game: the pool after {tosses} tosses"),
                series,
                [Scale::Real; 2],
            )
            .axes("share of the pool on heads", "chance")
        });
        if is_exact {
            report = report.note("Inefficiencies have logarithms, so they are in floating point.");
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
