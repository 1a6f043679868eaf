//! Zero-sum stochastic games with simultaneous moves, by Shapley's iteration.
//!
//! In floating point, each state carries a lower and an upper bound. Any mixed strategy of the row
//! player, played against the lower bounds, gives a new lower bound, and likewise for the column
//! player. So an inaccurate solution of a matrix can widen the bounds, but cannot make them false.

use crate::lottery::{check_lottery, expected};
use crate::rational::bytes;
use crate::simplex::optimise;
use crate::{Budget, Error, Rational, ZeroSum, ratio, to_f64, zero_sum};

/// Floats hold a larger payoff, but perhaps not a total of many.
const MAX_PAYOFF: f64 = 1e100;

/// What follows a pair of actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the row player gains at this stage.
    pub payoff: Rational,
    /// The next states, counted from zero, with their probabilities.
    pub next: Vec<(usize, Rational)>,
}

/// Proved bounds on the value of a state, and the mixed strategies for its first stage that prove
/// them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Bracket {
    /// The value is at least this.
    pub low: f64,
    /// The value is at most this.
    pub high: f64,
    /// The row player's mixed strategy: a probability for each row.
    pub row_mix: Vec<f64>,
    /// The column player's mixed strategy: a probability for each column.
    pub column_mix: Vec<f64>,
}

/// An [`Outcome`] in floats.
struct Rounded {
    payoff: f64,
    next: Vec<(usize, f64)>,
}

/// A zero-sum stochastic game with simultaneous moves. In each state the players choose a row and a
/// column of that state's matrix of [`Outcome`]s. The row player maximises the payoff.
pub struct Simultaneous<'a> {
    states: &'a [Vec<Vec<Outcome>>],
    rounded: Vec<Vec<Vec<Rounded>>>,
    budget: &'a Budget,
}

impl<'a> Simultaneous<'a> {
    /// The game whose outcomes are `states[state][row][column]`.
    ///
    /// # Errors
    /// If a matrix is empty or has rows of different lengths, if an outcome's next states are not a
    /// probability distribution, or if a non-zero payoff is not from 1e-100 to 1e100 in absolute
    /// value.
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

    /// Solves the game of n + 1 stages from every state, given `shorter`, the result for n stages.
    /// Pass an empty slice for the game of one stage. A value is the total payoff over all the
    /// stages, and its number of digits may double with each stage.
    ///
    /// # Panics
    /// It may panic if `shorter` is from another game. The same holds for
    /// [`Self::bracketed_stage`].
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
            let strategies = found.row_mix.iter().chain(&found.column_mix);
            held += strategies.chain([&found.value]).map(bytes).sum::<usize>();
            Ok(found)
        };
        self.states.iter().map(solve).collect()
    }

    /// [`Self::stage`] in floating point, with proved bounds on the total payoffs.
    pub fn bracketed_stage(&self, shorter: &[Bracket]) -> Result<Vec<Bracket>, Error> {
        match shorter {
            [] => self.step(&vec![Bracket::default(); self.states.len()], [1.0; 2]),
            _ => self.step(shorter, [1.0; 2]),
        }
    }

    /// Bounds on the value of each state in the discounted game, where stage t = 0, 1, ... has the
    /// weight (1 - d) d^t and d is `discount`. It iterates for about 33 / (1 - d) stages.
    ///
    /// # Errors
    /// If the discount is not from 0 to 0.999999.
    pub fn discounted(&self, discount: &Rational) -> Result<Vec<Bracket>, Error> {
        if !(Rational::ZERO..=ratio(999_999, 1_000_000)).contains(discount) {
            return Err(Error::BadInput("the discount must be from 0 to 0.999999".to_owned()));
        }
        let weights = [to_f64(&(Rational::ONE - discount)), to_f64(discount)];
        // A value lies among the payoffs, and each stage narrows the bounds by the factor d.
        let payoffs = self.rounded.iter().flatten().flatten().map(|outcome| outcome.payoff);
        let high = 2.0 * payoffs.fold(0.0, |max, payoff| payoff.abs().max(max));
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
                for &(state, probability) in &outcome.next {
                    let Bracket { low, high, .. } = next[state];
                    means = [means[0] + probability * low, means[1] + probability * high];
                    size = size.max(outcome.payoff.abs() + low.abs().max(high.abs()));
                }
                terms = terms.max(outcome.next.len());
                entries.push(means.map(|mean| now * outcome.payoff + later * mean));
            }
            let [row_mix, column_mix] = self.strategies(&entries, width)?;
            let [low, high] = secured(&entries, [&row_mix, &column_mix]);
            // A bound goes through fewer roundings than these: those of the inputs, an entry's
            // sum, a mixed strategy's total and its weighted sum. Each errs by at most half of ε
            // times the size.
            let roundings = (terms + 2 * rows.len().max(width) + 12) as f64;
            let underflow = if size > 0.0 { f64::MIN_POSITIVE } else { 0.0 };
            let slack = roundings * (f64::EPSILON * size + underflow);
            Ok(Bracket { low: low - slack, high: high + slack, row_mix, column_mix })
        };
        self.rounded.iter().map(bracket).collect()
    }

    /// Nearly optimal mixed strategies for the matrix halfway between the bounds.
    fn strategies(&self, entries: &[[f64; 2]], width: usize) -> Result<[Vec<f64>; 2], Error> {
        let middles = entries.iter().map(|[low, high]| low + high);
        let min = middles.clone().fold(f64::INFINITY, f64::min);
        let range = middles.clone().fold(min, f64::max) - min;
        let scaled = |middle: f64| if range > 0.0 { 1.0 + (middle - min) / range } else { 1.0 };
        let matrix: Vec<_> = middles.map(|middle| [scaled(middle); 2]).collect();
        let row = |row: &[[f64; 2]]| row.iter().map(|entry| entry[0]).chain([1.0]).collect();
        if let Some(basis) = optimise::<f64>(matrix.chunks(width).map(row).collect(), self.budget)?
        {
            let strategy = |weights: Vec<(usize, f64)>, size: usize| {
                let total: f64 = weights.iter().map(|each| each.1.max(0.0)).sum();
                let mut strategy = vec![0.0; size];
                weights.iter().for_each(|&(nth, weight)| strategy[nth] = weight.max(0.0) / total);
                (total > 0.0 && total.is_finite()).then_some(strategy)
            };
            let strategies =
                strategy(basis.rows, matrix.len() / width).zip(strategy(basis.columns, width));
            if let Some((rows, columns)) = strategies {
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
        Ok([found.row_mix, found.column_mix].map(|strategy| strategy.iter().map(to_f64).collect()))
    }
}

/// The minimum that the row strategy gains in the matrix of lower bounds, and the maximum that the
/// column strategy pays in the matrix of upper bounds.
fn secured(entries: &[[f64; 2]], [rows, columns]: [&[f64]; 2]) -> [f64; 2] {
    let matrix = || entries.chunks(columns.len());
    let gain = |column: usize| matrix().zip(rows).map(|(row, p)| p * row[column][0]).sum();
    let loss = |row: &[[f64; 2]]| row.iter().zip(columns).map(|(entry, q)| q * entry[1]).sum();
    let low = (0..columns.len()).map(gain).fold(f64::INFINITY, f64::min);
    [low, matrix().map(loss).fold(f64::NEG_INFINITY, f64::max)]
}
