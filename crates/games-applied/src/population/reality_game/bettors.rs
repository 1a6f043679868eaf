//! The players. After h heads and t tails, in any order, the wealth of one who bets s is in
//! proportion to their initial wealth times s^h (1-s)^t.

use clap::Args;
use grundy_exact::{Rational, ratio, to_f64};
use grundy_frame::{Error, require};
use grundy_input::fractions::{Probabilities, Rationals};
use grundy_input::numbers::within;

const MAX_PLAYERS: usize = 100_000;

/// A player whose log wealth is this far behind another's is lost in rounding.
pub const NEGLIGIBLE: f64 = 50.0;

/// The heads and the tails so far.
pub type Tally = [usize; 2];

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Players {
    /// The number of players, whose bets are evenly spaced [default: a continuum of players, with
    /// bets uniform from 0 to 1]
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_PLAYERS))]
    players: Option<usize>,
    /// The share of their wealth that each player bets on heads, as 1/4,0.5,75%
    #[arg(long, value_name = "LIST", conflicts_with = "players")]
    bets: Option<Probabilities>,
    /// Each player's wealth at the start, in any unit [default: equal]
    #[arg(long, value_name = "LIST")]
    wealth: Option<Rationals>,
}

/// With no players, it stands for a continuum whose bets are uniform.
pub struct Bettors {
    pub bets: Vec<Rational>,
    pub wealth: Vec<Rational>,
    /// The shares that each bets on heads and on tails.
    pub stakes: Vec<[f64; 2]>,
    /// The logarithms of those, and of the initial wealth.
    pub logs: Vec<[f64; 3]>,
}

impl Players {
    pub fn bettors(self) -> Result<Bettors, Error> {
        let even = |count| (1..=count).map(|nth| ratio(nth, count + 1)).collect();
        let bets = self.bets.map_or_else(|| even(self.players.unwrap_or(0)), |bets| bets.0);
        let count = bets.len();
        require!(count <= MAX_PLAYERS, "there may be at most {MAX_PLAYERS} players");
        let wealth = self.wealth.map_or_else(|| vec![Rational::ONE; count], |wealth| wealth.0);
        require!(
            wealth.len() == count,
            "--wealth needs one number for each of --players or --bets"
        );
        let (mut stakes, mut logs) = (Vec::new(), Vec::new());
        for (bet, wealth) in bets.iter().zip(&wealth) {
            let [heads, tails, wealth] = [bet, &(Rational::ONE - bet), wealth].map(to_f64);
            require!(
                (1e-6..).contains(&heads.min(tails)),
                "--bets must be from 0.000001 to 0.999999, so that each side has a backer"
            );
            require!((1e-100..=1e100).contains(&wealth), "--wealth must be from 1e-100 to 1e100");
            stakes.push([heads, tails]);
            logs.push([heads, tails, wealth].map(f64::ln));
        }
        Ok(Bettors { bets, wealth, stakes, logs })
    }
}

impl Bettors {
    pub fn are_uniform(&self) -> bool {
        self.bets.is_empty()
    }

    pub fn name(&self) -> String {
        if self.are_uniform() {
            "uniform bets".to_owned()
        } else {
            format!("{} player{}", self.bets.len(), if self.bets.len() == 1 { "" } else { "s" })
        }
    }

    /// A player's log wealth, in a unit that is the same for all.
    #[inline]
    pub fn standing(&self, player: usize, [heads, tails]: [f64; 2]) -> f64 {
        let logs = &self.logs[player];
        heads * logs[0] + tails * logs[1] + logs[2]
    }

    /// Each player's share of the wealth.
    pub fn shares(&self, tally: Tally) -> Vec<f64> {
        let tally = tally.map(|count| count as f64);
        let mut shares: Vec<_> =
            (0..self.logs.len()).map(|nth| self.standing(nth, tally)).collect();
        let max = shares.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        for share in &mut shares {
            *share = if *share > max - NEGLIGIBLE { (*share - max).exp() } else { 0.0 };
        }
        let scale = shares.iter().sum::<f64>().recip();
        shares.into_iter().map(|share| share * scale).collect()
    }

    /// The share of the pool that is on heads.
    pub fn pool(&self, tally @ [heads, tails]: Tally) -> f64 {
        match self.are_uniform() {
            true => (heads + 1) as f64 / (heads + tails + 2) as f64,
            false => self
                .shares(tally)
                .iter()
                .zip(&self.stakes)
                .map(|(share, stakes)| share * stakes[0])
                .sum(),
        }
    }
}
