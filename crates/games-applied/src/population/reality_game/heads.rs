//! The distribution of the number of heads, in floating point.
//!
//! Wealth depends only on the numbers of heads and tails, so the number of heads is a Markov chain,
//! and its distribution is carried forward one toss at a time.

use super::bettors::{Bettors, Tally};
use super::map::Map;
use grundy_exact::Stopped;
use grundy_frame::Budget;

/// The sum over all players is taken only once in this many tosses.
const BLOCK: usize = 256;

/// A probability below this, at either end of the distribution, is dropped.
const MIN_PROBABILITY: f64 = 1e-30;

pub struct Heads {
    tosses: usize,
    fewest: usize,
    /// From the fewest heads up.
    probabilities: Vec<f64>,
}

impl Heads {
    /// Before the first toss.
    pub fn new() -> Self {
        Heads { tosses: 0, fewest: 0, probabilities: vec![1.0] }
    }

    pub fn tallies(&self) -> impl Iterator<Item = (Tally, f64)> {
        let tally = |heads| [heads, self.tosses - heads];
        (self.fewest..)
            .zip(&self.probabilities)
            .map(move |(heads, &probability)| (tally(heads), probability))
    }

    pub fn mean(&self, budget: &Budget, of: &dyn Fn(Tally) -> f64) -> Result<f64, Stopped> {
        self.tallies()
            .map(|(tally, probability)| budget.check().map(|()| probability * of(tally)))
            .sum()
    }

    /// Advances until there have been `until` tosses.
    pub fn toss(
        &mut self,
        until: usize,
        bettors: &Bettors,
        map: &Map,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        while self.tosses < until {
            let block = BLOCK.min(until - self.tosses);
            let (last, width) = (self.tosses + block - 1, self.probabilities.len() + block - 1);
            budget
                .progress(format_args!("toss {last} of {until}"))
                .and(budget.fits(8 * block * width))?;
            let pool = |heads| budget.check().map(|()| bettors.pool([heads, last - heads]));
            let mut pools: Vec<Vec<f64>> =
                vec![(self.fewest..self.fewest + width).map(pool).collect::<Result<_, _>>()?];
            // Heads then tails pays as tails then heads does, so p (1 - p after heads) is
            // (1 - p) (p after tails). That gives each toss's pools from those of the next.
            while pools.len() < block {
                let later = &pools[pools.len() - 1];
                let before = |(tails, heads): (&f64, &f64)| tails / (tails + (1.0 - heads));
                pools.push(later.iter().zip(&later[1..]).map(before).collect());
            }
            for pools in pools.iter().rev() {
                budget.check()?;
                let mut carried = 0.0;
                for (probability, &pool) in self.probabilities.iter_mut().zip(pools) {
                    let heads = map.probability(pool);
                    (*probability, carried) =
                        (*probability * (1.0 - heads) + carried, *probability * heads);
                }
                self.probabilities.push(carried);
            }
            while self.probabilities.pop_if(|probability| *probability < MIN_PROBABILITY).is_some()
            {
            }
            let dropped = self
                .probabilities
                .iter()
                .take_while(|&&probability| probability < MIN_PROBABILITY)
                .count();
            self.probabilities.drain(..dropped);
            (self.tosses, self.fewest) = (last + 1, self.fewest + dropped);
        }
        Ok(())
    }
}
