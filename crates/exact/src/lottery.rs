//! Probability distributions over next states, which both kinds of stochastic game use.

use crate::rational::Total;
use crate::{Error, Rational, common_denominator, sum};

pub type Lottery = [(usize, Rational)];

pub fn check_lottery(state: usize, lottery: &Lottery, states: usize) -> Result<(), Error> {
    let is_sound =
        |(next, probability): &(usize, Rational)| *next < states && *probability >= Rational::ZERO;
    if lottery.iter().all(is_sound) && sum(lottery.iter().map(|step| &step.1)).is_one() {
        return Ok(());
    }
    Err(Error::BadInput(format!(
        "a move from state {state} does not give a probability distribution over the states"
    )))
}

/// The expected value of the next state.
pub fn expected(lottery: &Lottery, values: &[Rational]) -> Rational {
    if let [(next, _)] = lottery {
        return values[*next].clone();
    }
    let (scale, weights) = common_denominator(lottery.iter().map(|step| &step.1));
    let mut total = Total::default();
    lottery.iter().zip(&weights).for_each(|(step, weight)| total.add(weight, &values[step.0]));
    total.over(&scale)
}
