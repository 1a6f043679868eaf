//! Where a Markov chain is after some steps.

use crate::rational::bits;
use crate::{Budget, Chain, Error, Rational, common_denominator};
use dashu_int::IBig;
use grundy_budget::require;

/// The probability of each state after `count` steps from `start`.
///
/// # Errors
/// If `steps` are not those of a [`Chain`], or there is no such start.
pub fn distribution(
    steps: &[Vec<(usize, Rational)>],
    start: usize,
    count: usize,
    budget: &Budget,
) -> Result<Vec<Rational>, Error> {
    Chain::new(steps)?;
    require!(start < steps.len(), "the start is not a state of the chain");
    // In integers over one denominator, no fraction is reduced until the end.
    let (scale, weights) = common_denominator(steps.iter().flatten().map(|step| &step.1));
    let mut now = vec![IBig::ZERO; steps.len()];
    now[start] = IBig::ONE;
    for step in 0..count {
        let (mut next, mut rest) = (vec![IBig::ZERO; steps.len()], &weights[..]);
        budget
            .progress(format_args!("{step} steps"))
            .and(budget.fits(now.iter().map(|own| bits(own) / 2).sum()))?;
        for (state, (own, weight)) in steps.iter().zip(&now).enumerate() {
            let shares;
            (shares, rest) = rest.split_at(own.len());
            if !weight.is_zero() {
                budget.check()?;
                own.iter().zip(shares).for_each(|((to, _), share)| next[*to] += weight * share);
                next[state] += if own.is_empty() { weight * &scale } else { IBig::ZERO };
            }
        }
        now = next;
    }
    let denominator = scale.pow(count);
    now.into_iter()
        .map(|weight| {
            Ok(budget.check().map(|()| Rational::from_parts(weight, denominator.clone()))?)
        })
        .collect()
}
