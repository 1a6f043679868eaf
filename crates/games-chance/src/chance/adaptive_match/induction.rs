//! Optimal play of a match, by backward induction over the games left and the score.
//!
//! Values are integers over a power of the probabilities' common denominator. This avoids reducing
//! a fraction at every state, and detects ties between the styles exactly.

use dashu_int::IBig;
use dashu_int::ops::BitTest;
use grundy_exact::{Rational, common_denominator};
use grundy_frame::simulation::{Lottery, Measure, Simulate};
use grundy_frame::{Context, Error, require};
use grundy_report::Report;
use std::cmp::Ordering;

/// The maximum number of bits in the denominator of a gain.
const MAX_BITS: usize = 300_000;

/// The probabilities of a win, a draw and a loss.
pub type Style = [Rational; 3];

pub struct Solution {
    /// The gain of a match of 1, 2, ... games.
    pub gains: Vec<Rational>,
    /// With 1, 2, ... games left, how offence compares with defence at each score that can arise
    /// and leaves the match open. The score 0 is in the middle.
    pub policy: Vec<Vec<Ordering>>,
}

/// The value of a state does not depend on how many games have been played, so solving the longest
/// match solves all the shorter ones too.
pub fn solve(styles: &[Style; 2], games: usize, context: &Context) -> Result<Solution, Error> {
    let (scale, weights) = common_denominator(styles.as_flattened());
    let bits = games * scale.bit_len();
    require!(bits <= MAX_BITS, "the probabilities have too many digits for so long a match");
    context.fits(games * (games + bits) / 2)?;
    // The values are over `whole`, which is `scale` to the power of the games left.
    let (mut values, mut whole) = (vec![IBig::ZERO], IBig::ONE);
    let (mut gains, mut policy) = (Vec::new(), Vec::new());
    for left in 1..=games {
        context.progress(format_args!("{left} of {games} games"))?;
        // A lead of more than the games left decides the match.
        let reach = left.min(games - left);
        while values.len() < 2 * reach + 3 {
            values.insert(0, -&whole);
            values.push(whole.clone());
        }
        let rises: Vec<_> = values.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
        let (middle, mut choices) = (values.len() / 2, Vec::with_capacity(2 * reach + 1));
        let value = |at: usize| {
            let change = |style: &[IBig]| &style[0] * &rises[at] - &style[2] * &rises[at - 1];
            let (offence, defence) = (change(&weights[..3]), change(&weights[3..]));
            choices.push(offence.cmp(&defence));
            &values[at] * &scale + offence.max(defence)
        };
        values = (middle - reach..=middle + reach).map(value).collect();
        whole *= &scale;
        gains.push(Rational::from_parts_signed(values[reach].clone(), whole.clone()));
        policy.push(choices);
    }
    Ok(Solution { gains, policy })
}

impl Solution {
    /// The shortest of the best lengths, with its gain.
    pub fn best(&self) -> (usize, &Rational) {
        let better = |best: usize, nth| if self.gains[nth] > self.gains[best] { nth } else { best };
        let best = (1..self.gains.len()).fold(0, better);
        (best + 1, &self.gains[best])
    }

    /// None if the match is decided, or the score cannot arise.
    pub fn choice(&self, left: usize, score: i64) -> Option<Ordering> {
        let choices = &self.policy[left - 1];
        choices.get(usize::try_from(choices.len() as i64 / 2 + score).ok()?).copied()
    }

    /// Simulates matches of `games` games under the policy, if `--simulate` was given.
    pub fn simulate(
        &self,
        (styles, games): (&[Style; 2], usize),
        simulate: &Simulate,
        report: Report,
        context: &Context,
    ) -> Result<Report, Error> {
        let lotteries = styles.each_ref().map(Lottery::new);
        let name = format!("gain in {games} games");
        let measures = vec![Measure::mean(name, &self.gains[games - 1])];
        simulate.beside(report, context, measures, &|dice, found| {
            let mut score = 0;
            for left in (1..=games).rev() {
                let defends = self.choice(left, score) == Some(Ordering::Less);
                score += 1 - dice.draw(&lotteries[usize::from(defends)])? as i64;
            }
            found[0] = score.signum() as f64;
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use grundy_exact::{ratio, sum};
    use rand::{Rng, SeedableRng};

    /// The value of each style now, with the best play after it.
    fn plain(styles: &[Style; 2], left: usize, score: i64) -> [Rational; 2] {
        let after = [1, 0, -1].map(|step: i64| match left {
            1 => (score + step).signum().into(),
            _ => plain(styles, left - 1, score + step).into_iter().max().unwrap(),
        });
        styles.each_ref().map(|style| sum(&[0, 1, 2].map(|nth| &style[nth] * &after[nth])))
    }

    #[test]
    fn induction_agrees_with_the_whole_tree() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for games in (1..=6).cycle().take(24) {
            let styles = [5, 6].map(|parts| {
                let win = rng.random_range(0..=parts);
                let loss = rng.random_range(0..=parts - win);
                [win, parts - win - loss, loss].map(|each| ratio(each, parts))
            });
            let found = solve(&styles, games, &Context::default()).unwrap();
            for left in 1..=games {
                assert_eq!(plain(&styles, left, 0).iter().max(), Some(&found.gains[left - 1]));
                for score in left as i64 - games as i64..=(games - left) as i64 {
                    let [offence, defence] = plain(&styles, left, score);
                    let choice = found.choice(left, score).unwrap_or(Ordering::Equal);
                    assert_eq!(choice, offence.cmp(&defence));
                }
            }
        }
    }
}
