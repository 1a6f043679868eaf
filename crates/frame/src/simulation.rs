//! Seeded simulation in parallel, whose result does not depend on the number of threads.

use clap::Args;
use grundy_budget::Budget;
use grundy_budget::Error;
use grundy_exact::{Rational, Stopped, to_f64};
use grundy_input::numbers::{whole, within};
use grundy_report::{Report, Table, Value, interval};
use rand::{Rng, RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

const MAX_TRIALS: u64 = 1_000_000_000_000;

/// Trials share a generator in blocks of at most this many.
const BLOCK: u64 = 4096;

/// The number of blocks that are run in parallel before their samples are merged.
const BATCH: u64 = 256;

/// Generator number `nth` of the independent random generators that `seed` determines.
pub fn stream(seed: u64, nth: u64) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(Pcg64Mcg::seed_from_u64(seed).next_u64().wrapping_add(nth))
}

/// A probability distribution over the indices 0, 1, ..., rounded to 64 bits for sampling with
/// [`Dice::draw`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lottery(Vec<u64>);

impl Lottery {
    /// The distribution that gives index n the nth probability. The probabilities must add to 1.
    pub fn new<'a>(probabilities: impl IntoIterator<Item = &'a Rational>) -> Self {
        let (mut total, whole) = (Rational::ZERO, Rational::from(1_u128 << 64));
        let end = |probability: &Rational| {
            total += probability;
            u64::try_from((&total * &whole).floor()).ok()
        };
        Lottery(probabilities.into_iter().map_while(end).collect())
    }

    /// The distribution that gives 1 with this probability, and otherwise 0.
    pub fn coin(probability: &Rational) -> Self {
        Lottery::new([&(Rational::ONE - probability)])
    }
}

/// The source of randomness in a trial. It checks the budget periodically as numbers are drawn, so
/// that a long trial can be stopped.
pub struct Dice<'a> {
    rng: Pcg64Mcg,
    draws: u16,
    budget: &'a Budget,
}

impl Dice<'_> {
    /// The generator, for one draw.
    #[inline]
    pub fn rng(&mut self) -> Result<&mut impl Rng, Stopped> {
        self.draws = self.draws.wrapping_add(1);
        if self.draws == 0 {
            self.budget.check()?;
        }
        Ok(&mut self.rng)
    }

    /// Draws an index from the distribution `lottery`.
    #[inline]
    pub fn draw(&mut self, lottery: &Lottery) -> Result<usize, Stopped> {
        let ticket = self.rng()?.next_u64();
        Ok(lottery.0.partition_point(|&end| end <= ticket))
    }
}

/// The size, mean and variance of a sample, accumulated by Welford's method.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// The number of observations.
    pub count: u64,
    /// The mean of the observations, or 0 if there are none.
    pub mean: f64,
    squares: f64,
}

impl Sample {
    /// Adds one observation.
    #[inline]
    pub fn add(&mut self, number: f64) {
        self.merge(Sample { count: 1, mean: number, squares: 0.0 });
    }

    /// Adds all the observations of another sample.
    #[inline]
    pub fn merge(&mut self, other: Sample) {
        let (gap, count) = (other.mean - self.mean, self.count + other.count);
        let share = other.count as f64 / count.max(1) as f64;
        self.squares += other.squares + gap * gap * self.count as f64 * share;
        self.mean += gap * share;
        self.count = count;
    }

    /// The 95% confidence interval for the expected value, if there are at least two observations.
    pub fn interval(&self) -> Option<[f64; 2]> {
        interval::student(self.mean, self.squares / (self.count as f64 - 1.0), self.count)
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(numbers: I) -> Self {
        let mut sample = Sample::default();
        numbers.into_iter().for_each(|number| sample.add(number));
        sample
    }
}

/// Plays a game once, and writes each quantity that it measures to a slice that starts as zeros.
pub type Trial<'a> = dyn Fn(&mut Dice, &mut [f64]) -> Result<(), Stopped> + Sync + 'a;

/// Runs `trial` `trials` times from `seed`, and returns a [`Sample`] for each of the `measures`
/// quantities that it writes. Blocks of trials are merged in order, so that even the rounding is
/// the same on any number of threads.
pub fn sample(
    budget: &Budget,
    [trials, seed]: [u64; 2],
    measures: usize,
    trial: &Trial,
) -> Result<Vec<Sample>, Error> {
    let size = (trials / BATCH).clamp(1, BLOCK);
    budget.fits(measures.saturating_mul(size_of::<Sample>() * BATCH as usize))?;
    let block = |nth: u64| {
        let mut dice = Dice { rng: stream(seed, nth), draws: 0, budget };
        let (mut samples, mut found) = (vec![Sample::default(); measures], vec![0.0; measures]);
        for done in nth * size..trials.min((nth + 1) * size) {
            if (done % size).is_multiple_of(256) {
                budget.progress(format_args!("trial {done} of {trials}"))?;
            }
            found.fill(0.0);
            trial(&mut dice, &mut found)?;
            samples.iter_mut().zip(&found).for_each(|(sample, &number)| sample.add(number));
        }
        Ok(samples)
    };
    let (blocks, mut all) = (trials.div_ceil(size), vec![Sample::default(); measures]);
    for first in (0..blocks).step_by(BATCH as usize) {
        let count = BATCH.min(blocks - first) as usize;
        for samples in budget.in_parallel(count, &|nth| block(first + nth as u64))? {
            all.iter_mut().zip(samples).for_each(|(all, sample)| all.merge(sample));
        }
    }
    Ok(all)
}

/// A quantity that a trial measures, with its expected value according to the model.
pub struct Measure {
    name: String,
    exact: Value,
    is_probability: bool,
}

impl Measure {
    /// The probability of an event, which the model computes as `exact`. A trial writes 1 if the
    /// event happens.
    pub fn probability(name: impl Into<String>, exact: impl Into<Value>) -> Self {
        Measure { name: name.into(), exact: exact.into(), is_probability: true }
    }

    /// The expected value of a quantity, which the model computes as `exact`.
    pub fn mean(name: impl Into<String>, exact: impl Into<Value>) -> Self {
        Measure { is_probability: false, ..Measure::probability(name, exact) }
    }

    fn row(self, sample: Sample) -> Vec<Value> {
        let interval = match self.is_probability {
            true => Some(interval::wilson(sample.mean, sample.count as f64)),
            false => sample.interval(),
        };
        let exact = match &self.exact {
            Value::Fraction(exact) => Some(to_f64(exact)),
            Value::Real(exact) => Some(*exact),
            _ => None,
        };
        let covers =
            |(exact, [low, high]): (f64, [f64; 2])| low - 1e-12 <= exact && exact <= high + 1e-12;
        let [low, high] = [0, 1].map(|end| interval.map(|ends| ends[end]).into());
        let covered = exact.zip(interval).map(covers).into();
        vec![self.name.into(), self.exact, sample.mean.into(), low, high, covered]
    }
}

/// The options `--simulate` and `--seed`, for a question to flatten into its own parameters.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Simulate {
    /// Also play TRIALS games at random, and compare the estimates with the answer [default: 1e6]
    #[arg(long, value_name = "TRIALS", num_args = 0..=1, default_missing_value = "1e6")]
    #[arg(value_parser = within(1..=MAX_TRIALS))]
    pub simulate: Option<u64>,
    /// The random seed. The same seed gives the same simulation on any number of threads
    #[arg(long, default_value = "1", requires = "simulate", value_parser = whole)]
    pub seed: u64,
}

impl Simulate {
    /// Adds the table `simulation` to `report` if `--simulate` was given. `trial` writes one number
    /// for each of `measures`, in order. It should play by the rules themselves, and not by the
    /// model that was solved, so that the two check each other.
    pub fn beside(
        &self,
        report: Report,
        budget: &Budget,
        measures: Vec<Measure>,
        trial: &Trial,
    ) -> Result<Report, Error> {
        let Some(trials) = self.simulate else { return Ok(report) };
        let samples = sample(budget, [trials, self.seed], measures.len(), trial)?;
        let rows = measures.into_iter().zip(samples).map(|(measure, sample)| measure.row(sample));
        let columns = ["quantity", "computed", "estimate", "low", "high", "covered"];
        let table = Table::new("simulation", &columns, rows.collect())
            .labelled("computed", "value from the model")
            .labelled("estimate", "simulated")
            .labelled("low", "95% interval from")
            .labelled("high", "to")
            .labelled("covered", "contains the value");
        Ok(report.table(table).note(format!(
            "The estimates are from {trials} trials with seed {}, and have 95% intervals.",
            self.seed
        )))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use grundy_exact::ratio;

    #[test]
    fn threads_change_nothing_and_the_intervals_mostly_cover() {
        let die = Lottery::new(&[ratio(1, 2), ratio(0, 1), ratio(1, 3), ratio(1, 6), ratio(0, 1)]);
        let trial =
            |dice: &mut Dice, found: &mut [f64]| dice.draw(&die).map(|n| found[0] = n as f64);
        let run = |threads, seed| {
            let budget = Budget::default().with_threads(threads);
            let found = sample(&budget, [1001, seed], 1, &trial).unwrap()[0];
            assert_eq!(found.count, 1001);
            found.interval().unwrap()
        };
        assert_eq!(run(1, 7), run(3, 7));
        let covering =
            (0..400).map(|seed| run(1, seed)).filter(|[a, b]| (a..b).contains(&&(7.0 / 6.0)));
        assert!((368..=392).contains(&covering.count()));
    }
}
