//! Clearing times and odds in closed form, by inclusion-exclusion over the boxes not yet clear.
//! This avoids a Markov chain over all the positions of both players.
//!
//! A box is called with probability w/W, where w is its integer weight and W the total weight. If
//! the calls arrive as a Poisson process, the boxes are independent, and c counters are gone by
//! time t with probability 1 - exp(-wt) Σ (wt)^m/m!, summed over m < c. A product of such factors
//! is a sum of terms k exp(-rt) t^d/d!. If t counts calls instead of time, the corresponding term
//! is k C(t,d) (W-r)^(t-d) / W^t.

use dashu_int::{IBig, UBig};
use grundy_exact::{Rational, Stopped, common_denominator, ratio};
use grundy_frame::{Budget, Error, require};
use std::collections::BTreeMap;

const MAX_BOXES: usize = 20;
const MAX_DENOMINATOR: u64 = 1_000_000_000;

/// For each rate r, the coefficients k by degree d.
type Terms = BTreeMap<u64, Vec<IBig>>;

pub struct Board<'a> {
    pub weights: Vec<u64>,
    total: u64,
    budget: &'a Budget,
}

impl<'a> Board<'a> {
    pub fn new(probabilities: &[Rational], budget: &'a Budget) -> Result<Self, Error> {
        require!(probabilities.len() <= MAX_BOXES, "there may be at most {MAX_BOXES} boxes");
        let (total, weights) = common_denominator(probabilities);
        require!(
            total <= MAX_DENOMINATOR.into(),
            "the probabilities must have a common denominator of at most {MAX_DENOMINATOR}"
        );
        let weights: Vec<u64> = weights.iter().flat_map(u64::try_from).collect();
        Ok(Board { total: weights.iter().sum(), weights, budget })
    }

    /// The probability that every box of a layout is clear.
    fn cleared(&self, layout: &[usize]) -> Result<Terms, Stopped> {
        let (mut terms, mut counters) = (Terms::from([(0, vec![IBig::ONE])]), 0);
        for (&count, &weight) in layout.iter().zip(&self.weights).filter(|each| *each.0 > 0) {
            counters += count;
            self.budget
                .fits(3 * terms.len() * counters * (24 + counters * self.bytes_a_counter()))?;
            for (rate, old) in terms.clone() {
                let new = terms.entry(rate + weight).or_default();
                new.resize(new.len().max(old.len() + count - 1), IBig::ZERO);
                for (degree, mut term) in old.into_iter().enumerate() {
                    if degree % 16 == 0 {
                        self.budget.check()?;
                    }
                    new[degree] -= &term;
                    for power in 1..count {
                        term = term * (weight * (degree + power) as u64) / power;
                        new[degree + power] -= &term;
                    }
                }
            }
        }
        Ok(terms)
    }

    fn bytes_a_counter(&self) -> usize {
        self.total.ilog2() as usize / 8 + 1
    }

    /// The integral over all time of the terms times (wt)^m exp(-wt)/m!. A term of rate 0 is left out.
    fn integral(&self, terms: &Terms, w: u64, m: usize) -> Result<Rational, Stopped> {
        let mut total = Rational::ZERO;
        for (rate, coefficients) in terms.iter().filter(|each| each.0 + w > 0) {
            self.budget.check()?;
            let (mut top, mut choices) = (IBig::ZERO, UBig::ONE);
            for (coefficient, next) in coefficients.iter().zip(1_usize..) {
                top = top * (rate + w) + coefficient * &choices;
                choices = choices * (m + next) / next;
            }
            total += Rational::from_parts(top, UBig::from(rate + w).pow(coefficients.len() + m));
        }
        Ok(total * UBig::from(w).pow(m))
    }

    /// The expected number of calls needed to clear a layout.
    pub fn mean_time(&self, layout: &[usize]) -> Result<Rational, Stopped> {
        Ok(-self.integral(&self.cleared(layout)?, 0, 0)? * UBig::from(self.total))
    }

    /// A's probabilities to win and to lose under common throws. Take the larger pile in each box:
    /// the last of those to be cleared is the loser's, and the game is drawn if it is both
    /// players'.
    fn common(&self, a: &[usize], b: &[usize]) -> Result<[Rational; 2], Stopped> {
        let mut larger: Vec<_> = a.iter().zip(b).map(|(a, b)| *a.max(b)).collect();
        let mut odds = [Rational::ZERO; 2];
        for last in (0..a.len()).filter(|&nth| a[nth] != b[nth]) {
            let (count, weight) = (std::mem::take(&mut larger[last]), self.weights[last]);
            let probability = self.integral(&self.cleared(&larger)?, weight, count - 1)?;
            odds[usize::from(a[last] > b[last])] += probability * UBig::from(weight);
            larger[last] = count;
        }
        Ok(odds)
    }

    /// For each degree d below `length`, the mean of C(t,d) (W-r)^(t-d) / W^t, where t + 1 calls
    /// clear a layout with these terms. They are the coefficients of x^d in the generating function
    /// of t at (W-r+x)/W, where a term of rate s and degree e adds W² y^e / (W² - (W-s)y)^(e+1)
    /// for y = W-r+x.
    fn moments(&self, terms: &Terms, rate: u64, length: usize) -> Result<Vec<Rational>, Stopped> {
        let (mut moments, idle) = (vec![Rational::ZERO; length], self.total - rate);
        for (&own_rate, coefficients) in terms.range(1..) {
            let own_idle = self.total - own_rate;
            let divisor = UBig::from(self.total * self.total - idle * own_idle);
            // Horner's rule. After n steps, the coefficient of x^d is over divisor^(n+d).
            let (mut series, mut scale) = (vec![IBig::ZERO; length], UBig::ONE);
            for (degree, coefficient) in coefficients.iter().enumerate().rev() {
                self.budget.check()?;
                // W times the coefficient in the probability of clearing at exactly the next call.
                let step =
                    coefficients.get(degree + 1).unwrap_or(&IBig::ZERO) - coefficient * own_rate;
                let mut carry = step * &scale;
                for entry in &mut series {
                    let new = carry + &*entry * idle;
                    carry = &*entry * &divisor + &new * own_idle;
                    *entry = new;
                }
                scale *= &divisor;
            }
            for (moment, entry) in moments.iter_mut().zip(series) {
                self.budget.check()?;
                *moment += Rational::from_parts(entry * self.total, scale.clone());
                scale *= &divisor;
            }
        }
        Ok(moments)
    }
}

/// A layout that is ready to be raced against many others.
pub struct Rival<'a> {
    board: &'a Board<'a>,
    layout: &'a [usize],
    /// Under separate throws, a denominator, and over it the moments for each rate.
    moments: Option<(UBig, Terms)>,
}

impl<'a> Rival<'a> {
    /// The other layouts have at most `counters` counters, in the boxes where `boxes` is not 0.
    pub fn new(
        board: &'a Board,
        layout: &'a [usize],
        separate: bool,
        boxes: &[usize],
        counters: usize,
    ) -> Result<Self, Stopped> {
        if !separate {
            return Ok(Rival { board, layout, moments: None });
        }
        let (terms, budget) = (board.cleared(layout)?, board.budget);
        let ones: Vec<_> = boxes.iter().map(|&count| count.min(1)).collect();
        let rates: Vec<_> = board.cleared(&ones)?.into_keys().skip(1).collect();
        let (mut all, mut scale) = (Vec::new(), UBig::ONE);
        for &rate in &rates {
            budget.progress(format_args!("{} of {} sets of boxes", all.len(), rates.len()))?;
            let moments = board.moments(&terms, rate, counters)?;
            for moment in &moments {
                scale *= (moment * &scale).denominator();
                budget
                    .check()
                    .and(budget.fits(16 * scale.as_words().len() * rates.len() * counters))?;
            }
            all.push(moments);
        }
        let whole = |moment: &Rational| {
            budget.check().map(|()| moment.numerator() * (&scale / moment.denominator()))
        };
        let row = |(rate, moments): (u64, Vec<Rational>)| {
            Ok((rate, moments.iter().map(whole).collect::<Result<_, _>>()?))
        };
        let moments = rates.into_iter().zip(all).map(row).collect::<Result<_, Stopped>>()?;
        Ok(Rival { board, layout, moments: Some((scale, moments)) })
    }

    /// The probabilities that another layout wins against it, and loses.
    pub fn odds(&self, other: &[usize]) -> Result<[Rational; 2], Stopped> {
        let Some((scale, moments)) = &self.moments else {
            return self.board.common(other, self.layout);
        };
        // The probabilities, minus 1, that the other layout is clear at least one call before this
        // layout is, and that it is clear by the same call.
        let (total, mut before, mut by) = (self.board.total, IBig::ZERO, IBig::ZERO);
        for (rate, coefficients) in self.board.cleared(other)?.range(1..) {
            self.board.budget.check()?;
            let mut lower = &IBig::ZERO;
            for (coefficient, moment) in coefficients.iter().zip(&moments[rate]) {
                before += coefficient * moment;
                by += coefficient * (moment * (total - rate) + lower);
                lower = moment;
            }
        }
        Ok([ratio(before + scale, scale.clone()), ratio(-by, scale * total)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use grundy_exact::{Chain, sum};
    use rand::{Rng, SeedableRng};

    /// The probabilities to win and to lose, and the mean length, from the chain of the rules.
    fn by_chain(
        probabilities: &[Rational],
        start: [Vec<usize>; 2],
        separate: bool,
    ) -> [Rational; 3] {
        let is_clear = |layout: &Vec<usize>| layout.iter().all(|&count| count == 0);
        let steps = |state: &[Vec<usize>; 2]| {
            let calls = (0..probabilities.len())
                .flat_map(|i| (0..probabilities.len()).map(move |j| [i, j]));
            let step = |[i, j]: [usize; 2]| {
                let mut next = state.clone();
                for (layout, call) in next.iter_mut().zip([i, if separate { j } else { i }]) {
                    layout[call] = layout[call].saturating_sub(1);
                }
                (next, &probabilities[i] * &probabilities[j])
            };
            calls.filter(|_| !state.iter().any(is_clear)).map(step).collect()
        };
        let (chain, states) = Chain::explore(start, steps, &Budget::default()).unwrap();
        let visits = chain.visits(0, &Budget::default()).unwrap();
        [[true, false], [false, true], [false, false]].map(|clear| {
            sum(visits
                .iter()
                .zip(&states)
                .filter(|each| each.1.each_ref().map(is_clear) == clear)
                .map(|each| each.0))
        })
    }

    #[test]
    fn the_closed_forms_agree_with_the_markov_chain() {
        let (mut rng, budget) = (rand_pcg::Pcg64::seed_from_u64(1), Budget::default());
        for (boxes, separate) in (1..=3).cycle().zip([false, true].into_iter().cycle()).take(48) {
            let weights: Vec<u32> = (0..boxes).map(|_| rng.random_range(1..5)).collect();
            let probabilities: Vec<_> =
                weights.iter().map(|&w| ratio(w, weights.iter().sum::<u32>())).collect();
            let [a, b] = [(); 2].map(|()| {
                let mut layout = vec![0; boxes];
                (0..rng.random_range(1..7)).for_each(|_| layout[rng.random_range(0..boxes)] += 1);
                layout
            });
            let board = Board::new(&probabilities, &budget).unwrap();
            let odds = Rival::new(&board, &b, separate, &a, 6).unwrap().odds(&a).unwrap();
            assert_eq!(odds, by_chain(&probabilities, [a.clone(), b], separate)[..2]);
            assert_eq!(
                board.mean_time(&a).unwrap(),
                by_chain(&probabilities, [a.clone(), a], false)[2]
            );
        }
    }
}
