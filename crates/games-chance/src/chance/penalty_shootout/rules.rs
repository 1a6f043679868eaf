//! The exact outcome of a shootout under each rule, and its simulation.
//!
//! The rules with targets are solved by induction on the goals that each team still needs, which
//! gives the answer for all smaller targets too. The standard rule is solved by convolving the
//! distribution of A's lead, round by round. Both work in integers over a known denominator, so
//! that fractions are reduced only at the end.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use grundy_exact::{Rational, Stopped, common_denominator, ratio};
use grundy_frame::simulation::{Dice, Lottery};
use grundy_frame::{Budget, Error, require};

/// The maximum number of bits in the denominator of an answer.
const MAX_BITS: usize = 300_000;

#[derive(Clone, Copy)]
pub enum Rule {
    /// The goals that A and B need, looked at after each round.
    Round([usize; 2]),
    /// The same, looked at after each kick.
    Sequential([usize; 2]),
    /// More goals after this number of rounds.
    Standard(usize),
}

/// The probabilities of the outcomes of one round, as integer weights out of `total`.
pub struct Kicks {
    only_a: IBig,
    only_b: IBig,
    both: IBig,
    total: UBig,
    coins: [Lottery; 2],
}

impl Kicks {
    /// A's probability must be strictly between 0 and 1, so that sudden death ends.
    pub fn new(p: &Rational, q: &Rational) -> Self {
        let both = p * q;
        let (total, weights) = common_denominator(&[p - &both, q - &both, both]);
        let [only_a, only_b, both] = [0, 1, 2].map(|nth| weights[nth].clone());
        Kicks { only_a, only_b, both, total, coins: [p, q].map(Lottery::coin) }
    }

    /// The probability that A wins sudden death, and its expected number of rounds.
    fn sudden_death(&self) -> [Rational; 2] {
        let decisive = &self.only_a + &self.only_b;
        [ratio(self.only_a.clone(), decisive.clone()), ratio(self.total.clone(), decisive)]
    }

    fn allows(&self, rounds: usize) -> Result<(), Error> {
        require!(
            rounds * self.total.bit_len() <= MAX_BITS,
            "the probabilities have too many digits for so long a shootout"
        );
        Ok(())
    }

    /// The expected reward of a race to each `wanted` pair of targets, up to `max_goals`. The three
    /// rewards are for A alone reaching its target, for both teams doing so in the same round, and
    /// for each round played.
    fn race(
        &self,
        max_goals: [usize; 2],
        rewards: &[Rational; 3],
        wanted: &dyn Fn([usize; 2]) -> bool,
        budget: &Budget,
    ) -> Result<Vec<Rational>, Error> {
        self.allows(max_goals[0] + max_goals[1])?;
        budget.fits(max_goals[1] * (max_goals[0] + max_goals[1]) * self.total.bit_len() / 2)?;
        // Rounds without a goal are divided out. With a and b goals to go, the value is then a
        // whole number over `scale` times `scoring` to the power a + b.
        let scoring = &self.only_a + &self.only_b + &self.both;
        let powers = std::iter::successors(Some(IBig::ONE), |power| Some(power * &scoring));
        let powers: Vec<_> = powers.take(max_goals[0] + max_goals[1] + 1).collect();
        let (scale, rewards) = common_denominator(rewards);
        let (both, each_round) = (&self.both * &scoring, &rewards[2] * &self.total);
        let mut row: Vec<_> =
            powers[..=max_goals[1]].iter().map(|power| power * &rewards[0]).collect();
        row[0] = rewards[1].clone();
        let mut found = Vec::new();
        for a in 1..=max_goals[0] {
            budget.progress(format_args!("target {a} of {}", max_goals[0]))?;
            let mut diagonal = std::mem::take(&mut row[0]);
            for b in 1..=max_goals[1] {
                let value = &self.only_a * &row[b]
                    + &self.only_b * &row[b - 1]
                    + &both * diagonal
                    + &each_round * &powers[a + b - 1];
                if wanted([a, b]) {
                    budget.check().and(budget.fits((found.len() + 1) * value.bit_len() / 2))?;
                    found.push(ratio(value.clone(), &powers[a + b] * &scale));
                }
                diagonal = std::mem::replace(&mut row[b], value);
            }
        }
        Ok(found)
    }

    /// The rewards of a race that give A's probability, the mean rounds, and the probability of
    /// sudden death.
    fn rewards(&self, rule: Rule) -> [[Rational; 3]; 3] {
        let (zero, one) = (|| Rational::ZERO, || Rational::ONE);
        let ([win, rounds], sudden) = match rule {
            Rule::Sequential(_) => ([one(), zero()], zero()),
            _ => (self.sudden_death(), one()),
        };
        [[one(), win, zero()], [zero(), rounds, one()], [zero(), sudden, zero()]]
    }

    /// The first `count` of: A's probability, the mean rounds, and the probability of sudden death.
    pub fn solve(&self, rule: Rule, count: usize, budget: &Budget) -> Result<Vec<Rational>, Error> {
        match rule {
            Rule::Round(targets) | Rule::Sequential(targets) => {
                let rewards = self.rewards(rule);
                let race = |nth| self.race(targets, &rewards[nth], &|at| at == targets, budget);
                Ok(budget.in_parallel(count, &race)?.concat())
            }
            Rule::Standard(rounds) => Ok(self.standard(rounds, budget)?[..count].to_vec()),
        }
    }

    /// The probability that A wins for all targets up to `max_goals`, under a rule of this kind.
    /// B's target changes fastest.
    pub fn wins(
        &self,
        rule: Rule,
        max_goals: usize,
        budget: &Budget,
    ) -> Result<Vec<Rational>, Error> {
        self.race([max_goals; 2], &self.rewards(rule)[0], &|_| true, budget)
    }

    fn standard(&self, rounds: usize, budget: &Budget) -> Result<[Rational; 3], Error> {
        self.allows(rounds)?;
        budget.fits(rounds * rounds * self.total.bit_len() / 2)?;
        let level = &self.total - &self.only_a - &self.only_b;
        // The weight of each lead of A's, from the lowest.
        let mut leads = vec![IBig::ONE];
        for round in 0..rounds {
            budget.progress(format_args!("round {round} of {rounds}"))?;
            let mut next = vec![IBig::ZERO; leads.len() + 2];
            for (shift, weight) in [&self.only_b, &level, &self.only_a].into_iter().enumerate() {
                next[shift..].iter_mut().zip(&leads).for_each(|(sum, lead)| *sum += lead * weight);
            }
            leads = next;
        }
        let probability =
            |leads: &[IBig]| ratio(leads.iter().sum::<IBig>(), self.total.pow(rounds));
        let (tie, ahead) =
            (probability(&leads[rounds..=rounds]), probability(&leads[rounds + 1..]));
        let [win, more] = self.sudden_death();
        Ok([ahead + &tie * win, &tie * more + Rational::from(rounds), tie])
    }

    /// Plays kick by kick, and measures what [`Self::solve`] finds.
    pub fn play(&self, rule: Rule, dice: &mut Dice) -> Result<[f64; 3], Stopped> {
        let (mut goals, mut rounds) = ([0, 0], 0);
        let mut round = |goals: &mut [usize; 2]| {
            (0..2).try_for_each(|team| dice.draw(&self.coins[team]).map(|goal| goals[team] += goal))
        };
        let mut ahead = loop {
            match rule {
                Rule::Standard(all) if rounds == all => break goals,
                Rule::Sequential([m, _]) if goals[0] == m => break [1, 0],
                Rule::Round([m, n]) | Rule::Sequential([m, n])
                    if goals[0] == m || goals[1] == n =>
                {
                    break [goals[0] / m, goals[1] / n];
                }
                _ => round(&mut goals)?,
            }
            rounds += 1;
        };
        let is_sudden = ahead[0] == ahead[1];
        while ahead[0] == ahead[1] {
            round(&mut ahead)?;
            rounds += 1;
        }
        Ok([(ahead[0] > ahead[1]).into(), rounds as f64, is_sudden.into()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use grundy_exact::{Chain, sum};

    #[test]
    fn the_race_agrees_with_the_chain_of_scores() {
        let (budget, [p, q]) = (Budget::default(), [ratio(2, 7), ratio(5, 6)]);
        let all = Kicks::new(&p, &q).wins(Rule::Round([1, 1]), 4, &budget).unwrap();
        for (nth, [m, n]) in (0..16).map(|nth| (nth, [nth / 4 + 1, nth % 4 + 1])) {
            // A state is the goals to go. Sudden death is a race to one more goal each.
            let steps = |&[a, b]: &[usize; 2]| {
                let odds = |probability: &Rational, goal| match goal {
                    1 => probability.clone(),
                    _ => Rational::ONE - probability,
                };
                let step = |[x, y]: [usize; 2]| {
                    let next = if [a, b] == [x, y] { [1, 1] } else { [a - x, b - y] };
                    (next, odds(&p, x) * odds(&q, y))
                };
                if a * b == 0 {
                    vec![]
                } else {
                    [[0, 0], [0, 1], [1, 0], [1, 1]].map(step).to_vec()
                }
            };
            let (chain, states) = Chain::explore([m, n], steps, &budget).unwrap();
            let visits = chain.visits(0, &budget).unwrap();
            let win = sum(visits.iter().zip(&states).filter(|v| v.1[0] == 0).map(|v| v.0));
            assert_eq!(all[nth], win);
            let found = Kicks::new(&p, &q).solve(Rule::Round([m, n]), 2, &budget).unwrap();
            assert_eq!(found, [win, sum(&visits) - Rational::ONE]);
        }
    }
}
