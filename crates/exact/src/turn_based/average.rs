//! Mean and discounted payoffs.
//!
//! Both end only when the exact values of the profile meet the optimality equations of both
//! sides, which proves that each strategy is a best reply to the other.

use super::Player::{Max, Min};
use super::arena::Arena;
use super::guess;
use crate::lottery::{Lottery, expected};
use crate::{Budget, Chain, Error, Rational, Stopped, to_f64};

pub fn discounted(
    arena: &Arena,
    discount: &Rational,
    profile: &mut [usize],
) -> Result<Vec<Rational>, Error> {
    if !(Rational::ZERO..Rational::ONE).contains(discount) {
        return Err(Error::BadInput("the discount must be at least 0, and below 1".to_owned()));
    }
    guess::by_colours(arena, to_f64(discount), profile)?;
    // The play ends at each step with probability 1 - d, by moving to an extra state.
    let (end, ending) = (profile.len(), Rational::ONE - discount);
    let shares = arena.graph.turns.iter().map(|turn| &turn.colour * &ending);
    let rewards: Vec<_> = shares.chain([Rational::ZERO]).collect();
    let row = |lottery: &Lottery| {
        let going = lottery.iter().map(|(next, probability)| (*next, probability * discount));
        going.chain([(end, ending.clone())]).collect()
    };
    loop {
        let steps: Vec<Vec<_>> =
            arena.steps(profile).into_iter().map(row).chain([vec![]]).collect();
        let mut values = totals(&Chain::new(&steps)?, rewards.clone(), arena.graph.budget)?;
        values.pop();
        let prospects = arena.prospects(&values)?;
        if !arena.improve(Min, &prospects, profile)? && !arena.improve(Max, &prospects, profile)? {
            return Ok(values);
        }
    }
}

/// As the discount nears 1, a profile's values have a Laurent series, whose terms are the gain,
/// the bias and so on. A switch that is better in the first term that differs is better at every
/// discount near 1, so none is ever undone. Max switches on two terms, which must be those of
/// Min's best reply at such discounts. For that, Min must look at three (Veinott).
pub fn mean(arena: &Arena, profile: &mut [usize]) -> Result<Vec<Rational>, Error> {
    guess::by_colours(arena, 1.0, profile)?;
    let colours: Vec<_> = arena.graph.turns.iter().map(|turn| turn.colour.clone()).collect();
    loop {
        let run = LongRun::new(arena, profile)?;
        let gain = run.limit(&colours)?;
        let by_gain = arena.prospects(&gain)?;
        if arena.improve(Min, &by_gain, profile)? {
            continue;
        }
        let (level, mut next) = (arena.level(&by_gain, profile), profile.to_vec());
        let mut switched = false;
        if level.has_choice(Min, profile) || level.has_choice(Max, profile) {
            let bias = run.deviation(run.less(&colours, &gain)?)?;
            let by_bias = level.prospects(&bias)?;
            if level.improve(Min, &by_bias, profile)? {
                continue;
            }
            switched = level.improve(Max, &by_bias, &mut next)?;
            let level = level.level(&by_bias, profile);
            if level.has_choice(Min, profile) {
                let third = run.deviation(bias.into_iter().map(|bias| -bias).collect())?;
                if level.improve(Min, &level.prospects(&third)?, profile)? {
                    continue;
                }
            }
        }
        if !(arena.improve(Max, &by_gain, &mut next)? || switched) {
            return Ok(gain);
        }
        profile.copy_from_slice(&next);
    }
}

fn totals(chain: &Chain, rewards: Vec<Rational>, budget: &Budget) -> Result<Vec<Rational>, Error> {
    Ok(chain.expectations(vec![rewards], budget)?.remove(0))
}

/// From each state, the expected score of the closed class that the chain ends in.
pub fn by_classes(
    chain: &Chain,
    states: usize,
    score: &mut dyn FnMut(&[usize]) -> Result<Rational, Error>,
    budget: &Budget,
) -> Result<Vec<Rational>, Error> {
    let mut scores = vec![Rational::ZERO; states];
    for class in chain.closed_classes() {
        budget.check()?;
        let score = score(class)?;
        class.iter().for_each(|&state| scores[state] = score.clone());
    }
    totals(chain, scores, budget)
}

/// The stationary distribution of a closed class.
pub fn distribution(
    chain: &Chain,
    class: &[usize],
    budget: &Budget,
) -> Result<Vec<(usize, Rational)>, Error> {
    Ok(class.iter().copied().zip(chain.stationary(class[0], budget)?).collect())
}

/// A profile's chain P, with its limiting matrix P* and its deviation matrix.
struct LongRun<'a> {
    steps: Vec<&'a Lottery>,
    chain: Chain,
    distributions: Vec<Vec<(usize, Rational)>>,
    budget: &'a Budget,
}

impl<'a> LongRun<'a> {
    fn new(arena: &Arena<'a>, profile: &[usize]) -> Result<Self, Error> {
        let (steps, budget) = (arena.steps(profile), arena.graph.budget);
        let chain = Chain::new(&steps)?;
        let distributions =
            chain.closed_classes().into_iter().map(|class| distribution(&chain, class, budget));
        let distributions = distributions.collect::<Result<_, _>>()?;
        Ok(LongRun { steps, chain, distributions, budget })
    }

    /// P* times the rewards.
    fn limit(&self, rewards: &[Rational]) -> Result<Vec<Rational>, Error> {
        let mut distributions = self.distributions.iter();
        let mut score =
            |_: &[usize]| Ok(expected(distributions.next().expect("one a class"), rewards));
        by_classes(&self.chain, rewards.len(), &mut score, self.budget)
    }

    /// The x for which x = rewards + P x and P* x = 0. The rewards' limit must be zero.
    fn deviation(&self, mut rewards: Vec<Rational>) -> Result<Vec<Rational>, Error> {
        // The totals until a chosen state of each class meet the first equation.
        let mut steps = self.steps.clone();
        for distribution in &self.distributions {
            (steps[distribution[0].0], rewards[distribution[0].0]) = (&[], Rational::ZERO);
        }
        let totals = totals(&Chain::new(&steps)?, rewards, self.budget)?;
        Ok(self.less(&totals, &self.limit(&totals)?)?)
    }

    fn less(&self, these: &[Rational], those: &[Rational]) -> Result<Vec<Rational>, Stopped> {
        these
            .iter()
            .zip(those)
            .map(|(this, that)| self.budget.check().map(|()| this - that))
            .collect()
    }
}
