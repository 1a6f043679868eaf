//! The lengths of games, and random play.

use super::explained;
use super::setup::{Setup, report, title};
use clap::{Args, value_parser};
use grundy_brussels::{Move, RandomGame, lengths, sample_lengths};
use grundy_frame::{Ask, Context, Error, Report};
use grundy_report::interval::wilson;
use grundy_report::{Certainty, Table, Value};

/// Find every possible number of moves, with an example game for each
#[derive(Args)]
pub struct Lengths {
    #[command(flatten)]
    setup: Setup,
}

impl Ask for Lengths {
    const LINES: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let game = self.setup.game()?;
        let row = |moves: &Vec<Move>| {
            vec![moves.len().into(), Value::list(moves.iter().map(Move::to_string))]
        };
        let rows = lengths(&game, context).map_err(explained)?.iter().map(row).collect();
        let table = Table::new("lengths", &["length", "example"], rows)
            .labelled("length", "moves")
            .labelled("example", "example game");
        Ok(report(&game, Certainty::Exact).table(table))
    }
}

/// Estimate how often random play gives each number of moves
#[derive(Args)]
pub struct Random {
    #[command(flatten)]
    setup: Setup,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The seed of the first game; each later game has the next seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Ask for Random {
    const LINES: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let game = self.setup.game()?;
        let sample = sample_lengths(&game, self.games, self.seed, context).map_err(explained)?;
        let row = |(length, games): (usize, u64)| {
            let share = games as f64 / self.games as f64;
            let [low, high] = wilson(share, self.games as f64);
            vec![length.into(), games.into(), share.into(), low.into(), high.into()]
        };
        let columns = ["length", "games", "share", "low", "high"];
        let scope = format!("{} random games, with 95% intervals", self.games);
        let table = Table::new("lengths", &columns, sample.into_iter().map(row).collect())
            .labelled("length", "moves")
            .labelled("share", "proportion")
            .labelled("low", "95% low")
            .labelled("high", "95% high");
        Ok(report(&game, Certainty::Estimated(scope))
            .labelled_fact("seed", "seed of first game", self.seed)
            .table(table))
    }
}

/// Show one random game, move by move
#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    setup: Setup,
    /// The random seed; the same seed gives the same game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Ask for Play {
    const LINES: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let game = self.setup.game()?;
        let (mut moves, mut bytes) = (Vec::new(), 0);
        let mut random = RandomGame::new(&game, self.seed, context).map_err(explained)?;
        let ended = random.try_for_each(|played| {
            let played = played.map_err(explained)?.to_string();
            bytes += played.len() + 2 * size_of::<String>();
            moves.push(played);
            Ok(context.fits(bytes)?)
        });
        let stopped = Error::only_stopped(ended)?;
        let (length, subject) =
            (moves.len(), format!("{}: the random game of seed {}", title(&game), self.seed));
        let (certainty, note) = match stopped {
            Some(_) => (Certainty::Bounded(format!("the first {length} moves")), None),
            None => (
                Certainty::Exact,
                Some(format!("No move is left. The length of this game is {length}.")),
            ),
        };
        let row = move |nth: usize| vec![(nth + 1).into(), moves[nth].as_str().into()];
        let report = Report::new(subject, certainty)
            .table(Table::lazy("moves", &["number", "move"], length, row))
            .cut_short(stopped);
        Ok(note.into_iter().fold(report, Report::note))
    }
}
