//! The distribution of the win rate, in the limit of many players and then many turns.

use super::{Contests, binomial};
use crate::population::runs::curve;
use clap::Args;
use dashu_int::UBig;
use grundy_exact::{Rational, ratio, to_f64};
use grundy_frame::{Ask, Context, Error};
use grundy_report::plot::{Plot, Scale, Series, Style};
use grundy_report::{Certainty, Report, Table, Value};
use num_integer::IterBinomial;

/// The binary places to which a root is found.
const PLACES: usize = 64;

/// A player ahead of a fraction F of the league wins at the rate w(F) = C(n-1, m-1) F^(n-m)
/// (1-F)^(m-1). Where w decreases, players are caught up by those below them, so everyone above
/// some F* shares one rate, w(F*).
#[derive(Clone)]
pub struct Limit {
    contest: [usize; 2],
    /// C(n-1, m-1).
    ways: f64,
    /// F*, and the greatest rate.
    pub lower_tier: f64,
    pub top_rate: f64,
    /// The same two, if they are rational.
    exact: Option<[Rational; 2]>,
}

/// F* for 1 < m < n, and whether it is exact. The upper tier's rate is its mean of w. With
/// u = (1-F)/F and k = n-m, that says that the sum over j < k of C(n,j) u^(k-j) is (m-1) C(n,k).
/// The sum rises with u, and is monic, so its one root is irrational unless bisection meets it.
fn lower_tier([size, rank]: [usize; 2]) -> (Rational, bool) {
    let degree = size - rank;
    let terms: Vec<_> = IterBinomial::new(UBig::from(size))
        .zip(0..degree)
        .map(|(ways, nth)| ways << (PLACES * nth))
        .collect();
    let target = (binomial(size, degree) * (rank - 1)) << (PLACES * degree);
    let sum = |odds: u128| terms.iter().fold(UBig::ZERO, |sum, term| (sum + term) * odds);
    // The last term alone shows that u is below m^2.
    let bits = (0..PLACES + 2 * (rank.ilog2() as usize + 1)).rev();
    let odds = bits.fold(0, |odds, bit| odds | u128::from(sum(odds | 1 << bit) <= target) << bit);
    (ratio(1_u128 << PLACES, odds + (1 << PLACES)), sum(odds) == target)
}

impl Limit {
    pub fn new(contest @ [size, rank]: [usize; 2]) -> Self {
        let ways = Rational::from(binomial(size - 1, rank - 1));
        let (tier, is_exact) = match rank {
            1 => (Rational::ONE, true),
            _ if rank == size => (Rational::ZERO, true),
            _ => lower_tier(contest),
        };
        let rate = match rank == size {
            true => ratio(1, size),
            false => &ways * tier.pow(size - rank) * (Rational::ONE - &tier).pow(rank - 1),
        };
        let [ways, lower_tier, top_rate] = [&ways, &tier, &rate].map(to_f64);
        Limit { contest, ways, lower_tier, top_rate, exact: is_exact.then_some([tier, rate]) }
    }

    /// The rate of the player who is above this share of the league.
    pub fn rate(&self, share: f64) -> f64 {
        let [size, rank] = self.contest.map(|n| n as i32);
        match share < self.lower_tier {
            true => self.ways * share.powi(size - rank) * (1.0 - share).powi(rank - 1),
            false => self.top_rate,
        }
    }

    /// The share of the league whose rate is at most this.
    pub fn share(&self, rate: f64) -> f64 {
        let halves = (1..=53).map(|bit| 0.5_f64.powi(bit));
        let step =
            |share: f64, half| if self.rate(share + half) <= rate { share + half } else { share };
        if rate >= self.top_rate { 1.0 } else { halves.fold(0.0, step) }
    }

    /// Its distribution function.
    pub fn curve(&self, name: &str, style: Style) -> Series {
        let shares = (0..=100).map(|nth| self.lower_tier * f64::from(nth) / 100.0);
        let points = shares.map(|share| (self.rate(share), share)).chain([(self.top_rate, 1.0)]);
        curve(name, style, &[(0.0, 0.0)].into_iter().chain(points).collect::<Vec<_>>())
    }
}

pub fn plot(series: Vec<Series>) -> Plot {
    Plot::series("Rank competition: the distribution of the win rate", series, [Scale::Real; 2])
        .axes("win rate, x", "fraction of players with rate at most x")
}

/// Find the tiers of a league with many players, in the long run
#[derive(Args)]
pub struct Tiers {
    #[command(flatten)]
    contests: Contests,
}

impl Ask for Tiers {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let contests = self.contests.all()?;
        let limits = context.in_parallel(contests.len(), &|nth| {
            context.check()?;
            Ok(Limit::new(contests[nth]))
        })?;
        let row = |limit: &Limit| {
            let reals = [limit.lower_tier, 1.0 - limit.lower_tier, limit.top_rate].map(Value::from);
            let exact = [0, 1].map(|nth| limit.exact.as_ref().map(|exact| &exact[nth]).into());
            [&limit.contest.map(Value::from)[..], &reals, &exact].concat()
        };
        let columns = [
            "size",
            "rank",
            "lower_tier",
            "upper_tier",
            "top_rate",
            "exact_lower_tier",
            "exact_top_rate",
        ];
        let certainty = match limits.iter().all(|limit| limit.exact.is_some()) {
            true => Certainty::Exact,
            false => Certainty::Bracketed("irrational values are within 1e-15".to_owned()),
        };
        let table = Table::new("tiers", &columns, limits.iter().map(row).collect())
            .labelled("size", "game size")
            .labelled("rank", "winning rank")
            .labelled("lower_tier", "in lower tier")
            .labelled("upper_tier", "in upper tier")
            .labelled("top_rate", "top win rate")
            .labelled("exact_top_rate", "exact top win rate");
        Ok(Report::new("Rank competition, in the limit of its rate equations", certainty)
            .table(table)
            .plot(move || {
                let line = |limit: &Limit| {
                    let [size, rank] = limit.contest;
                    limit.curve(&format!("rank {rank} of {size}"), Style::Line)
                };
                plot(limits.iter().map(line).collect())
            }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_rate_is_one_win_a_game() {
        for contest in [[2, 1], [5, 5], [6, 2], [9, 8], [40, 13], [200, 199]] {
            let limit = Limit::new(contest);
            let total: f64 = (0..20_000).map(|nth| limit.rate((f64::from(nth) + 0.5) / 2e4)).sum();
            assert!((total / 2e4 * contest[0] as f64 - 1.0).abs() < 1e-4, "{contest:?}");
        }
    }
}
