//! All the layouts of some counters, and the matrix game in which each player picks a layout.
//!
//! The whole matrix can be far too large to compute, so [`Field::solve`] generates only the columns
//! that it needs.

use super::odds::{Board, Rival};
use grundy_exact::{Rational, Stopped, common_denominator, sum, zero_sum};
use grundy_frame::{Budget, Error, require};
use num_integer::binomial;

const MAX_LAYOUTS: u128 = 1_000_000;

/// The layouts between two reports of progress.
const BATCH: usize = 256;

/// Every layout with its mean time, the fastest first.
pub struct Field {
    pub layouts: Vec<Vec<usize>>,
    pub times: Vec<Rational>,
}

/// An optimal mixed strategy. Layouts are given by their indices in the [`Field`].
pub struct Solution {
    pub strategy: Vec<(usize, Rational)>,
    /// Each layout's payoff against the strategy, which is at most 0.
    pub payoffs: Vec<Rational>,
    pub unbeaten: Vec<usize>,
}

/// Computes a number for each of `count` layouts, in parallel. `held` counts the bytes of all such
/// numbers.
fn for_each(
    count: usize,
    held: &mut usize,
    budget: &Budget,
    job: &(dyn Fn(usize) -> Result<Rational, Stopped> + Sync),
) -> Result<Vec<Rational>, Error> {
    let mut all = Vec::new();
    for first in (0..count).step_by(BATCH) {
        budget.progress(format_args!("layout {first} of {count}")).and(budget.fits(*held))?;
        let batch = budget.in_parallel(BATCH.min(count - first), &|nth| Ok(job(first + nth)?))?;
        *held += batch
            .iter()
            .map(|number| 100 + 32 * number.denominator().as_words().len())
            .sum::<usize>();
        all.extend(batch);
    }
    Ok(all)
}

/// Adds to `all` each way to spread `counters` more counters over these boxes.
fn spread(layout: &mut Vec<usize>, boxes: &[usize], counters: usize, all: &mut Vec<Vec<usize>>) {
    let [first, rest @ ..] = boxes else { return all.push(layout.clone()) };
    for count in (if rest.is_empty() { counters } else { 0 }..=counters).rev() {
        layout[*first] = count;
        spread(layout, rest, counters - count, all);
    }
}

impl Field {
    /// A box that is never called stays empty.
    pub fn new(board: &Board, counters: usize, budget: &Budget) -> Result<Self, Error> {
        let size = board.weights.len();
        let boxes: Vec<_> = (0..size).filter(|&nth| board.weights[nth] > 0).collect();
        // With 500 counters in 20 boxes this is below 2^115, so it cannot overflow.
        let dividers = boxes.len() as u128 - 1;
        let count = binomial(counters as u128 + dividers, dividers);
        require!(count <= MAX_LAYOUTS, "there are more layouts than the limit of {MAX_LAYOUTS}");
        let (mut layouts, mut held) = (Vec::new(), count as usize * (200 + 8 * size));
        budget.fits(held)?;
        spread(&mut vec![0; size], &boxes, counters, &mut layouts);
        let times =
            for_each(layouts.len(), &mut held, budget, &|nth| board.mean_time(&layouts[nth]))?;
        let mut all: Vec<_> = times.into_iter().zip(layouts).collect();
        all.sort_by(|a, b| a.0.cmp(&b.0));
        let (times, layouts) = all.into_iter().unzip();
        Ok(Field { layouts, times })
    }

    /// Solves the game restricted to a pool of layouts, and adds the best reply to the pool until
    /// no reply has a positive payoff. The game is symmetric, so its value is 0, and a mixed
    /// strategy that no layout beats is optimal.
    pub fn solve(&self, board: &Board, separate: bool, budget: &Budget) -> Result<Solution, Error> {
        let (count, counters) = (self.layouts.len(), self.layouts[0].iter().sum());
        let boxes: Vec<_> = board.weights.iter().map(|&weight| usize::from(weight > 0)).collect();
        let mut held = count * (400 + 8 * boxes.len());
        let against = |nth: usize, held: &mut usize| {
            let rival = Rival::new(board, &self.layouts[nth], separate, &boxes, counters)?;
            for_each(count, held, budget, &|other| {
                rival.odds(&self.layouts[other]).map(|[win, loss]| win - loss)
            })
        };
        let (mut pool, mut columns, mut reply) = (Vec::new(), Vec::<Vec<Rational>>::new(), 0);
        let (strategy, payoffs) = loop {
            pool.push(reply);
            columns.push(against(reply, &mut held)?);
            let row = |&nth: &usize| columns.iter().map(|column| column[nth].clone()).collect();
            let strategy = zero_sum(&pool.iter().map(row).collect::<Vec<_>>(), budget)?.column_mix;
            let (scale, weights) = common_denominator(&strategy);
            let payoffs = for_each(count, &mut held.clone(), budget, &|nth| {
                let terms: Vec<_> =
                    columns.iter().zip(&weights).map(|(column, w)| &column[nth] * w).collect();
                budget.check().map(|()| sum(&terms) / &scale)
            })?;
            reply = (0..count).rev().max_by_key(|&nth| &payoffs[nth]).unwrap_or(0);
            if payoffs[reply].is_zero() {
                break (strategy, payoffs);
            }
        };
        // An unbeaten layout is optimal too, so its payoff against the optimal strategy is 0.
        let mut unbeaten = Vec::new();
        let is_candidate =
            |&nth: &usize| columns.iter().all(|column| column[nth] >= Rational::ZERO);
        for nth in (0..count).filter(|&nth| payoffs[nth].is_zero()).filter(is_candidate) {
            let is_safe = |column: &[Rational]| column.iter().all(|gain| *gain <= Rational::ZERO);
            let is_unbeaten = match pool.iter().position(|&member| member == nth) {
                Some(place) => is_safe(&columns[place]),
                None => is_safe(&against(nth, &mut held.clone())?),
            };
            unbeaten.extend(is_unbeaten.then_some(nth));
        }
        let mut strategy: Vec<_> =
            pool.into_iter().zip(strategy).filter(|each| !each.1.is_zero()).collect();
        strategy.sort();
        Ok(Solution { strategy, payoffs, unbeaten })
    }
}
