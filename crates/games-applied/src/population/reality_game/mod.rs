//! Cherkashin, Farmer and Lloyd's game, in which the bets on a coin change its bias.

mod bettors;
mod decay;
mod distribution;
mod exact;
mod heads;
mod map;
mod run;
mod wealth;

use super::runs::{MAX_RUNS, Runs};
use clap::Args;
use grundy_frame::{Error, Family, Game, Question, require};
use grundy_input::numbers::{whole, within};
use grundy_report::Certainty;

pub static GAME: Game = Game {
    name: "reality-game",
    aliases: &[],
    family: Family::Population,
    summary: "Bet on a coin whose bias depends on the bets",
    rules: "Each player always bets a fixed share of their wealth on heads, and the rest on tails.\n\
            If a share p of the pool of bets is on heads, then heads comes up with probability q(p). The\n\
            function q is called the reality map. The winning bets split the whole pool in proportion\n\
            to their size.",
    references: &["Cherkashin, Farmer and Lloyd, The Reality Game, arXiv:0902.0100"],
    examples: &[
        "reality-game objective arctan:2 --tosses 100",
        "reality-game wealth subjective --players 9 --tosses 50",
        "reality-game law self-defeating --bets 1/4,1/2,3/4 --tosses 3",
        "reality-game after HHT --players 3",
    ],
    questions: &[
        Question::of::<decay::Decay>("decay"),
        Question::of::<wealth::Wealth>("wealth"),
        Question::of::<distribution::Distribution>("law"),
        Question::of::<exact::After>("after"),
    ],
};

/// The maximum number of tosses for which all histories are summed over.
const MAX_FOLLOWED: usize = 100_000;
const MAX_TOSSES: usize = 1_000_000_000;

fn in_floats() -> Certainty {
    Certainty::Estimated("summed over all histories in floating point, with no sampling".to_owned())
}

#[derive(Args)]
#[command(about = None, long_about = None)]
struct Horizon {
    /// The number of tosses of the coin
    #[arg(long, default_value = "1000", value_parser = within(1..=MAX_TOSSES))]
    tosses: usize,
    /// Simulate this number of runs, which allows far more tosses than summing over all histories
    #[arg(long, value_parser = within(1..=MAX_RUNS))]
    runs: Option<u64>,
    /// The same seed gives the same simulation, on any number of threads
    #[arg(long, default_value = "1", requires = "runs", value_parser = whole)]
    seed: u64,
}

impl Horizon {
    fn runs(&self) -> Result<Option<Runs>, Error> {
        require!(
            self.runs.is_some() || self.tosses <= MAX_FOLLOWED,
            "more than {MAX_FOLLOWED} tosses can only be simulated: add --runs"
        );
        Ok(self.runs.map(|runs| Runs { runs, seed: self.seed }))
    }
}
