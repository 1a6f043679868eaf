//! Short games, in exact fractions.

use super::bettors::{Bettors, Players, Tally};
use super::map::Map;
use clap::Args;
use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use grundy_exact::{Rational, Stopped, common_denominator, ratio};
use grundy_frame::{Ask, Context, Error, require};
use grundy_report::{Report, Table};

const MAX_PLAYERS: usize = 1000;

/// The maximum number of tosses for an exact distribution, and of bits in its denominators.
const MAX_TOSSES: usize = 100;
const MAX_DISTRIBUTION_BITS: usize = 1 << 13;

/// The maximum number of bits in a player's wealth after given tosses.
const MAX_WEALTH_BITS: usize = 1 << 15;

/// The bets, as whole numbers out of `whole`, and the initial wealth.
struct Stakes {
    whole: IBig,
    bets: Vec<IBig>,
    wealth: Vec<IBig>,
}

impl Stakes {
    /// `None` if there are too many players, or if the wealth after `tosses` tosses would take more
    /// than `bits` bits.
    fn new(bettors: &Bettors, tosses: usize, bits: usize) -> Option<Self> {
        let is_short = |number: &Rational| number.denominator().bit_len() <= 128;
        if bettors.bets.len() > MAX_PLAYERS
            || !bettors.bets.iter().chain(&bettors.wealth).all(is_short)
        {
            return None;
        }
        let ((whole, bets), (unit, wealth)): ((UBig, _), _) =
            (common_denominator(&bettors.bets), common_denominator(&bettors.wealth));
        let fits = whole.bit_len() * tosses + unit.bit_len() <= bits;
        fits.then(|| Stakes { whole: whole.into(), bets, wealth })
    }

    /// Each player's wealth, in some unit.
    fn wealth(&self, [heads, tails]: Tally) -> Vec<IBig> {
        let grown =
            |(bet, wealth): (&IBig, _)| bet.pow(heads) * (&self.whole - bet).pow(tails) * wealth;
        self.bets.iter().zip(&self.wealth).map(grown).collect()
    }

    fn pool(&self, tally @ [heads, tails]: Tally) -> Rational {
        if self.bets.is_empty() {
            return ratio(heads + 1, heads + tails + 2);
        }
        let wealth = self.wealth(tally);
        let on_heads: IBig = wealth.iter().zip(&self.bets).map(|(wealth, bet)| wealth * bet).sum();
        ratio(on_heads, wealth.iter().sum::<IBig>() * &self.whole)
    }
}

/// The probability and the pool for each number of heads, unless they are irrational or too long.
pub fn distribution(
    bettors: &Bettors,
    map: &Map,
    tosses: usize,
    context: &Context,
) -> Result<Option<Vec<[Rational; 2]>>, Stopped> {
    let stakes =
        Stakes::new(bettors, tosses, MAX_DISTRIBUTION_BITS).filter(|_| tosses <= MAX_TOSSES);
    let Some(stakes) = stakes else { return Ok(None) };
    let mut probabilities = vec![Rational::ONE];
    for toss in 0..tosses {
        let mut carried = Rational::ZERO;
        for (heads, probability) in probabilities.iter_mut().enumerate() {
            context.check()?;
            let rises = map.exact_probability(&stakes.pool([heads, toss - heads]));
            let is_short = probability.denominator().bit_len() <= MAX_DISTRIBUTION_BITS;
            let Some(rises) = rises.filter(|_| is_short) else { return Ok(None) };
            let moved = rises * &*probability;
            *probability += carried - &moved;
            carried = moved;
        }
        probabilities.push(carried);
    }
    let row = |(heads, probability)| {
        context.check().map(|()| [probability, stakes.pool([heads, tosses - heads])])
    };
    probabilities.into_iter().enumerate().map(row).collect::<Result<_, _>>().map(Some)
}

/// Find the exact wealth after some tosses, which is the same under any map
#[derive(Args)]
pub struct After {
    /// The results of the tosses, such as HHT
    tosses: String,
    #[command(flatten)]
    players: Players,
}

impl Ask for After {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (bettors, mut tally) = (self.players.bettors()?, [0; 2]);
        for (letter, column) in self.tosses.chars().zip(1..) {
            match letter {
                'H' | 'h' => tally[0] += 1,
                'T' | 't' => tally[1] += 1,
                ' ' | ',' => {}
                _ => return Err(Error::at("the tosses", &self.tosses, column, "a toss is H or T")),
            }
        }
        require!(
            bettors.bets.len() <= MAX_PLAYERS,
            "exact wealth is for at most {MAX_PLAYERS} players"
        );
        let long = || {
            Error::BadInput(
                "the fractions would be too long: give fewer tosses, or simpler bets".to_owned(),
            )
        };
        let stakes =
            Stakes::new(&bettors, tally[0] + tally[1], MAX_WEALTH_BITS).ok_or_else(long)?;
        let subject = format!("Reality game of {}", bettors.name());
        let report = Report::exact(subject)
            .fact("heads", tally[0])
            .fact("tails", tally[1])
            .labelled_fact("pool", "share of pool on heads", stakes.pool(tally));
        let wealth = stakes.wealth(tally);
        let (total, mut rows) = (wealth.iter().sum::<IBig>(), Vec::new());
        for ((wealth, bet), player) in wealth.into_iter().zip(&bettors.bets).zip(1..) {
            context.check()?;
            rows.push(vec![player.into(), bet.into(), ratio(wealth, total.clone()).into()]);
        }
        Ok(match bettors.are_uniform() {
            true => report,
            false => report.table(
                Table::new("players", &["player", "bet", "wealth"], rows)
                    .labelled("bet", "bet on heads")
                    .labelled("wealth", "share of wealth"),
            ),
        })
    }
}
