//! The law of the number of heads, toss after toss, in floating point.

use super::bettors::{Bettors, Tally};
use super::map::Map;
use grundy_exact::Stopped;
use grundy_frame::Budget;

/// The players are summed over only once in so many tosses.
const BLOCK: usize = 256;

/// A chance below this, at either end of the law, is dropped.
const MIN_CHANCE: f64 = 1e-30;

pub struct Heads {
    tosses: usize,
    fewest: usize,
    /// From the fewest heads up.
    chances: Vec<f64>,
}

impl Heads {
    /// Before the first toss.
    pub fn new() -> Self {
        Heads { tosses: 0, fewest: 0, chances: vec![1.0] }
    }

    pub fn tallies(&self) -> impl Iterator<Item = (Tally, f64)> {
        let tally = |heads| [heads, self.tosses - heads];
        (self.fewest..).zip(&self.chances).map(move |(heads, &chance)| (tally(heads), chance))
    }

    pub fn mean(&self, budget: &Budget, of: &dyn Fn(Tally) -> f64) -> Result<f64, Stopped> {
        self.tallies().map(|(tally, chance)| budget.check().map(|()| chance * of(tally))).sum()
    }

    /// Goes on until there have been so many tosses.
    pub fn toss(
        &mut self,
        until: usize,
        bettors: &Bettors,
        map: &Map,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        while self.tosses < until {
            let block = BLOCK.min(until - self.tosses);
            let (last, width) = (self.tosses + block - 1, self.chances.len() + block - 1);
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
                for (chance, &pool) in self.chances.iter_mut().zip(pools) {
                    let heads = map.chance(pool);
                    (*chance, carried) = (*chance * (1.0 - heads) + carried, *chance * heads);
                }
                self.chances.push(carried);
            }
            while self.chances.pop_if(|chance| *chance < MIN_CHANCE).is_some() {}
            let dropped = self.chances.iter().take_while(|&&chance| chance < MIN_CHANCE).count();
            self.chances.drain(..dropped);
            (self.tosses, self.fewest) = (last + 1, self.fewest + dropped);
        }
        Ok(())
    }
}
