//! Zero-sum stochastic games with simultaneous moves, by Shapley's iteration.
//!
//! In floats, each state carries a lower and an upper bound. Any mix of the rows, played against
//! the lower bounds, gives a new lower bound, and likewise for the columns. So a badly solved
//! matrix can widen a bracket, but cannot make it false.

use crate::lottery::{check_lottery, expected};
use crate::rational::bytes;
use crate::simplex::optimise;
use crate::{Budget, Error, Rational, ZeroSum, ratio, to_f64, zero_sum};

/// Floats hold a larger payoff, but perhaps not a total of many.
const MAX_PAYOFF: f64 = 1e100;

/// What follows a pair of actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the row player gains at once.
    pub payoff: Rational,
    /// The next states, counted from zero, with their chances.
    pub next: Vec<(usize, Rational)>,
}

/// Proved bounds on the value of a state, and the mixes for its first stage that prove them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Bracket {
    /// The value is at least this.
    pub low: f64,
    /// The value is at most this.
    pub high: f64,
    /// Chances for the rows.
    pub row_mix: Vec<f64>,
    /// Chances for the columns.
    pub column_mix: Vec<f64>,
}

/// An [`Outcome`] in floats.
struct Rounded {
    payoff: f64,
    next: Vec<(usize, f64)>,
}

/// A game in which each state has a matrix of outcomes.
pub struct Simultaneous<'a> {
    states: &'a [Vec<Vec<Outcome>>],
    rounded: Vec<Vec<Vec<Rounded>>>,
    budget: &'a Budget,
}

impl<'a> Simultaneous<'a> {
    /// Takes the outcomes by state, row and column. Payoffs may be as large as 1e100.
    pub fn new(states: &'a [Vec<Vec<Outcome>>], budget: &'a Budget) -> Result<Self, Error> {
        let mut rounded = Vec::new();
        for (state, rows) in states.iter().enumerate() {
            let width = rows.first().map_or(0, Vec::len);
            if width == 0 || rows.iter().any(|row| row.len() != width) {
                return Err(Error::BadInput(format!(
                    "the matrix of state {state} is empty or ragged"
                )));
            }
            let round = |outcome: &Outcome| {
                budget.check()?;
                check_lottery(state, &outcome.next, states.len())?;
                let payoff = to_f64(&outcome.payoff);
                let is_held = (1.0 / MAX_PAYOFF..=MAX_PAYOFF).contains(&payoff.abs());
                if !is_held && !outcome.payoff.is_zero() {
                    let cause = "a payoff must be 0, or from 1e-100 to 1e100 in size";
                    return Err(Error::BadInput(cause.to_owned()));
                }
                let next = outcome.next.iter().map(|step| (step.0, to_f64(&step.1))).collect();
                Ok(Rounded { payoff, next })
            };
            let rows = rows.iter().map(|row| row.iter().map(round).collect());
            rounded.push(rows.collect::<Result<_, Error>>()?);
        }
        Ok(Simultaneous { states, rounded, budget })
    }

    /// The solution of each state with one more stage to go than in `shorter`, which is empty for
    /// the first stage. Its value is the total over the stages. Digits may double with each.
    ///
    /// # Panics
    /// If `shorter` is from another game, as in the next method.
    pub fn stage(&self, shorter: &[ZeroSum]) -> Result<Vec<ZeroSum>, Error> {
        let mut totals: Vec<_> = shorter.iter().map(|state| state.value.clone()).collect();
        totals.resize(self.states.len(), Rational::ZERO);
        let (largest, mut held) = (totals.iter().map(bytes).max().unwrap_or(0), 0);
        let solve = |rows: &Vec<Vec<Outcome>>| {
            self.budget.fits(2 * held + 4 * largest * rows.len() * rows[0].len())?;
            let entry = |outcome: &Outcome| {
                self.budget.check().map(|()| expected(&outcome.next, &totals) + &outcome.payoff)
            };
            let matrix = rows.iter().map(|row| row.iter().map(entry).collect());
            let found = zero_sum(&matrix.collect::<Result<Vec<_>, _>>()?, self.budget)?;
            let mixes = found.row_mix.iter().chain(&found.column_mix);
            held += mixes.chain([&found.value]).map(bytes).sum::<usize>();
            Ok(found)
        };
        self.states.iter().map(solve).collect()
    }

    /// [`Self::stage`] in floats, with bounds on the totals.
    pub fn bracketed_stage(&self, shorter: &[Bracket]) -> Result<Vec<Bracket>, Error> {
        match shorter {
            [] => self.step(&vec![Bracket::default(); self.states.len()], [1.0; 2]),
            _ => self.step(shorter, [1.0; 2]),
        }
    }

    /// Bounds on the mean of the payoffs with the weights (1 - d) d^t from t = 0, where d is from
    /// 0 to 0.999999. It takes about 33 / (1 - d) stages.
    pub fn discounted(&self, discount: &Rational) -> Result<Vec<Bracket>, Error> {
        if !(Rational::ZERO..=ratio(999_999, 1_000_000)).contains(discount) {
            return Err(Error::BadInput("the discount must be from 0 to 0.999999".to_owned()));
        }
        let weights = [to_f64(&(Rational::ONE - discount)), to_f64(discount)];
        // A value lies among the payoffs, and each stage narrows the bounds by the factor d.
        let payoffs = self.rounded.iter().flatten().flatten().map(|outcome| outcome.payoff);
        let high = 2.0 * payoffs.fold(0.0, |most, payoff| payoff.abs().max(most));
        let mut brackets =
            vec![Bracket { low: -high, high, ..Bracket::default() }; self.states.len()];
        let stages = (33.0 / weights[0]) as usize;
        for stage in 0..stages {
            if stage % 256 == 0 {
                self.budget.progress(format_args!("stage {stage} of {stages}"))?;
            }
            brackets = self.step(&brackets, weights)?;
        }
        Ok(brackets)
    }

    /// Bounds on the values of the matrices of now × payoff + later × the next state's value.
    fn step(&self, next: &[Bracket], [now, later]: [f64; 2]) -> Result<Vec<Bracket>, Error> {
        let mut entries = Vec::new();
        let bracket = |rows: &Vec<Vec<Rounded>>| {
            self.budget.check()?;
            let (width, mut size, mut terms) = (rows[0].len(), 0.0_f64, 0);
            entries.clear();
            for outcome in rows.iter().flatten() {
                let mut means = [0.0; 2];
                for &(state, chance) in &outcome.next {
                    let Bracket { low, high, .. } = next[state];
                    means = [means[0] + chance * low, means[1] + chance * high];
                    size = size.max(outcome.payoff.abs() + low.abs().max(high.abs()));
                }
                terms = terms.max(outcome.next.len());
                entries.push(means.map(|mean| now * outcome.payoff + later * mean));
            }
            let [row_mix, column_mix] = self.mixes(&entries, width)?;
            let [low, high] = secured(&entries, [&row_mix, &column_mix]);
            // A bound goes through fewer roundings than these: those of the inputs, an entry's
            // sum, a mix's total and its sum. Each errs by at most half of ε times the size.
            let roundings = (terms + 2 * rows.len().max(width) + 12) as f64;
            let underflow = if size > 0.0 { f64::MIN_POSITIVE } else { 0.0 };
            let slack = roundings * (f64::EPSILON * size + underflow);
            Ok(Bracket { low: low - slack, high: high + slack, row_mix, column_mix })
        };
        self.rounded.iter().map(bracket).collect()
    }

    /// Nearly optimal mixes for the matrix halfway between the bounds.
    fn mixes(&self, entries: &[[f64; 2]], width: usize) -> Result<[Vec<f64>; 2], Error> {
        let middles = entries.iter().map(|[low, high]| low + high);
        let least = middles.clone().fold(f64::INFINITY, f64::min);
        let range = middles.clone().fold(least, f64::max) - least;
        let scaled = |middle: f64| if range > 0.0 { 1.0 + (middle - least) / range } else { 1.0 };
        let matrix: Vec<_> = middles.map(|middle| [scaled(middle); 2]).collect();
        let row = |row: &[[f64; 2]]| row.iter().map(|entry| entry[0]).chain([1.0]).collect();
        if let Some(basis) = optimise::<f64>(matrix.chunks(width).map(row).collect(), self.budget)?
        {
            let mix = |weights: Vec<(usize, f64)>, size: usize| {
                let total: f64 = weights.iter().map(|each| each.1.max(0.0)).sum();
                let mut mix = vec![0.0; size];
                weights.iter().for_each(|&(nth, weight)| mix[nth] = weight.max(0.0) / total);
                (total > 0.0 && total.is_finite()).then_some(mix)
            };
            let mixes = mix(basis.rows, matrix.len() / width).zip(mix(basis.columns, width));
            if let Some((rows, columns)) = mixes {
                let [low, high] = secured(&matrix, [&rows, &columns]);
                if high - low < 1e-10 {
                    return Ok([rows, columns]);
                }
            }
        }
        let whole = |entry: &[f64; 2]| Rational::from((entry[0] / f64::EPSILON) as u64);
        let rows: Vec<_> =
            matrix.chunks(width).map(|row| row.iter().map(whole).collect()).collect();
        let found = zero_sum(&rows, self.budget)?;
        Ok([found.row_mix, found.column_mix].map(|mix| mix.iter().map(to_f64).collect()))
    }
}

/// The least that the rows' mix gains of the lower entries, and the most that the columns' mix
/// pays of the upper ones.
fn secured(entries: &[[f64; 2]], [rows, columns]: [&[f64]; 2]) -> [f64; 2] {
    let matrix = || entries.chunks(columns.len());
    let gain = |column: usize| matrix().zip(rows).map(|(row, p)| p * row[column][0]).sum();
    let loss = |row: &[[f64; 2]]| row.iter().zip(columns).map(|(entry, q)| q * entry[1]).sum();
    let low = (0..columns.len()).map(gain).fold(f64::INFINITY, f64::min);
    [low, matrix().map(loss).fold(f64::NEG_INFINITY, f64::max)]
}
