//! The exact distribution of the standings in a small league.

use super::{MAX_SIZE, binomial, enough};
use clap::Args;
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use grundy_exact::{Rational, ratio};
use grundy_frame::simulation::{Measure, Simulate};
use grundy_frame::{Ask, Context, Error, require};
use grundy_input::numbers::{tuple, within};
use grundy_report::{Report, Table, Value};
use hashbrown::HashMap;
use rand::seq::SliceRandom;
use std::cmp::Reverse;

const MAX_GAMES: usize = 1000;

/// How many of the likeliest standings a simulation counts.
const SIMULATED: usize = 10;

/// Find the exact distribution of the standings in a small league
#[derive(Args)]
pub struct Distribution {
    /// The number of players in the league, N
    #[arg(long, value_parser = within(2..=MAX_SIZE))]
    players: usize,
    /// The number of players in a game, n
    #[arg(long, default_value = "3", value_parser = within(2..=MAX_SIZE))]
    size: usize,
    /// The rank that wins, m, where rank 1 has the most wins
    #[arg(long, value_parser = within(1..=MAX_SIZE))]
    rank: usize,
    /// The total number of games played
    #[arg(long, value_parser = within(0..=MAX_GAMES))]
    games: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Distribution {
    /// Each list of wins, in decreasing order, with its probability. The likeliest lists come
    /// first.
    fn standings(&self, context: &Context) -> Result<Vec<(Vec<u16>, Rational)>, Error> {
        let &Distribution { players, size, rank, games, .. } = self;
        let draws = |place| binomial(place, rank - 1) * binomial(players - 1 - place, size - rank);
        let (draws, all): (Vec<_>, _) =
            ((0..players).map(draws).collect(), binomial(players, size));
        let mut ways: HashMap<_, _> = [(vec![0_u16; players], UBig::ONE)].into_iter().collect();
        for game in 1..=games {
            context.progress(format_args!("game {game}, {} standings", ways.len()))?;
            let (mut next, before) = (HashMap::<_, UBig>::new(), ways.len());
            let bytes = 200 + 2 * players + game * all.bit_len() / 4;
            for (wins, ways) in ways {
                context.check().and(context.fits((before + next.len()) * bytes))?;
                let mut first = 0;
                for tied in wins.chunk_by(|a, b| a == b) {
                    let draws: UBig = draws[first..][..tied.len()].iter().sum();
                    if !draws.is_zero() {
                        let mut after = wins.clone();
                        after[first] += 1;
                        *next.entry(after).or_default() += draws * &ways;
                    }
                    first += tied.len();
                }
            }
            ways = next;
        }
        let (mut ways, all): (Vec<_>, _) = (ways.into_iter().collect(), all.pow(games));
        ways.sort_unstable_by(|a, b| (&b.1, &b.0).cmp(&(&a.1, &a.0)));
        let probability = |(wins, ways)| context.check().map(|()| (wins, ratio(ways, all.clone())));
        Ok(ways.into_iter().map(probability).collect::<Result<_, _>>()?)
    }
}

impl Ask for Distribution {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let Distribution { players, size, rank, games, .. } = self;
        require!(rank <= size, "--rank must be from 1 to {size}");
        enough(players, size)?;
        let standings = self.standings(context)?;
        let (count, likeliest) =
            (standings.len(), standings[..standings.len().min(SIMULATED)].to_vec());
        let row = move |nth: usize| {
            let (wins, probability) = &standings[nth];
            vec![Value::point(wins.iter().copied()), probability.into()]
        };
        let subject =
            format!("{games} games among {players} players, won by rank {rank} of {size}");
        let report = Report::exact(subject).table(
            Table::lazy("standings", &["wins", "chance"], count, row)
                .labelled("chance", "probability"),
        );
        let measures = likeliest
            .iter()
            .map(|(wins, probability)| Measure::probability(tuple(wins), probability));
        self.simulate.beside(report, context, measures.collect(), &|dice, found| {
            let mut wins = vec![0; players];
            for _ in 0..games {
                let (drawn, _) = wins.partial_shuffle(dice.rng()?, size);
                drawn.sort_by_key(|&wins| Reverse(wins));
                drawn[rank - 1] += 1;
            }
            wins.sort_by_key(|&wins| Reverse(wins));
            for (found, (listed, _)) in found.iter_mut().zip(&likeliest) {
                *found = (*listed == wins).into();
            }
            Ok(())
        })
    }
}
