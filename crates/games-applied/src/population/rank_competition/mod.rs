//! Ben-Naim, Kahng and Kim's league, in which a game goes to the player of a given rank.

mod distribution;
mod league;
mod limit;
mod sweep;

use super::runs::settings;
use clap::Args;
use dashu_int::UBig;
use grundy_frame::{Error, Family, Game, Question, require};
use grundy_input::numbers::Numbers;

pub static GAME: Game = Game {
    name: "rank-competition",
    aliases: &[],
    family: Family::Population,
    summary: "A league in which each game goes to the player of a given rank",
    rules: "N players start with no wins. Each game draws n of them at random, ranks them by their\n\
            wins so far, breaking ties at random, and gives a win to the player of rank m. Rank 1 has\n\
            the most wins. A turn is N/n games, in which a player plays once on average.",
    references: &["Ben-Naim, Kahng and Kim, Dynamics of Multi-Player Games, arXiv:physics/0604226"],
    examples: &[
        "rank-competition --players 50 --turns 50",
        "rank-competition limit --size 4",
        "rank-competition law --players 4 --rank 2 --games 4",
    ],
    questions: &[
        Question::of::<sweep::Sweep>("sweep"),
        Question::of::<limit::Tiers>("limit"),
        Question::of::<distribution::Distribution>("law"),
    ],
};

const MAX_SIZE: usize = 200;

#[derive(Args)]
#[command(about = None, long_about = None)]
struct Contests {
    /// The number of players in a game, n. Give a list to try each value
    #[arg(long, value_name = "LIST", default_value = "3")]
    size: Numbers,
    /// The rank that wins, m, where rank 1 has the most wins [default: each in turn]
    #[arg(long, value_name = "LIST")]
    rank: Option<Numbers>,
}

impl Contests {
    /// Each size, with each rank that it has.
    fn all(&self) -> Result<Vec<[usize; 2]>, Error> {
        let largest = self.size.iter().copied().max().unwrap_or(1).min(MAX_SIZE as u64);
        let every: Vec<_> = (1..=largest).collect();
        let ranks = self.rank.as_deref().unwrap_or(&every);
        let all =
            settings(&[("size", &self.size, 2..=MAX_SIZE as u64), ("rank", ranks, 1..=largest)])?;
        Ok(all.iter().map(|pair| [pair[0], pair[1]]).filter(|[size, rank]| rank <= size).collect())
    }
}

fn enough(players: usize, size: usize) -> Result<(), Error> {
    require!(size <= players, "a game of --size {size} needs more than --players {players}");
    Ok(())
}

fn binomial(from: usize, taken: usize) -> UBig {
    num_integer::binomial(from.into(), taken.into())
}
