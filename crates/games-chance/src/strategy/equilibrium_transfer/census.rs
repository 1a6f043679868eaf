//! Counts the determined forms of a shape, and those with an equilibrium for all preferences.
//!
//! Neither property depends on the order of the rows, so only forms with sorted rows are visited,
//! each weighted by its number of distinct row orders. Sets of outcomes and of cells are bit masks.

use grundy_exact::Stopped;
use grundy_frame::{Budget, Error};

/// With more, the sets of outcomes would not fit in a word.
pub const MAX_OUTCOMES: usize = 5;

struct Census<'a> {
    height: usize,
    /// Every row that there can be.
    rows: Vec<Vec<usize>>,
    /// For each set of outcomes, the sets that hold it and those that avoid it, as bits.
    decided: Vec<[u32; 2]>,
    /// For each total order, the best outcome of each set.
    favourites: Vec<Vec<usize>>,
    budget: &'a Budget,
}

/// The digits of a number, the lowest first.
fn digits(number: usize, base: usize, count: usize) -> Vec<usize> {
    (0..count as u32).map(|place| number / base.pow(place) % base).collect()
}

impl Census<'_> {
    /// Whether a form is determined, and whether it has an equilibrium for all total orders.
    fn judge(&self, form: &[usize]) -> [bool; 2] {
        let (mut lines, mut in_columns) = ([[0_usize; 8]; 2], [[0_u64; 8]; MAX_OUTCOMES]);
        let mut in_rows = in_columns;
        let width = self.rows[0].len();
        for (row, &nth) in form.iter().enumerate() {
            for (column, &outcome) in self.rows[nth].iter().enumerate() {
                lines[0][row] |= 1 << outcome;
                lines[1][column] |= 1 << outcome;
                in_rows[outcome][row] |= 1 << (8 * row + column);
                in_columns[outcome][column] |= 1 << (8 * row + column);
            }
        }
        let lines = [&lines[0][..self.height], &lines[1][..width]];
        let decided =
            |side: usize| lines[side].iter().fold(0, |sets, &line| sets | self.decided[line][side]);
        // For each order, the cells that are best in their row, or in their column.
        let best = |side: usize, cells: &[[u64; 8]], favourite: &[usize]| {
            lines[side]
                .iter()
                .zip(0..)
                .fold(0, |best, (&line, nth)| best | cells[favourite[line]][nth])
        };
        let replies: Vec<_> =
            self.favourites.iter().map(|favourite| best(0, &in_rows, favourite)).collect();
        let mut others = self.favourites.iter().map(|favourite| best(1, &in_columns, favourite));
        [
            (decided(0) | decided(1)).count_ones() as usize == self.decided.len(),
            others.all(|own| replies.iter().all(|reply| own & reply != 0)),
        ]
    }

    /// Counts the forms that extend these rows in sorted order. `orders` is the number of distinct
    /// orderings of the rows so far.
    fn extend(
        &self,
        form: &mut Vec<usize>,
        orders: u64,
        counts: &mut [u64; 3],
    ) -> Result<(), Stopped> {
        if form.len() == self.height {
            let [determined, solvable] = self.judge(form);
            for (count, holds) in
                counts.iter_mut().zip([determined, solvable, determined != solvable])
            {
                *count += orders * u64::from(holds);
            }
            return Ok(());
        }
        for next in form[form.len() - 1]..self.rows.len() {
            if (self.rows.len() - next) % 64 == 1 {
                self.budget.check()?;
            }
            form.push(next);
            let repeats = form.iter().filter(|&&row| row == next).count() as u64;
            self.extend(form, orders * form.len() as u64 / repeats, counts)?;
            form.pop();
        }
        Ok(())
    }
}

/// The fillings that are determined, that always have an equilibrium, and that are one but not the
/// other. Neither depends on the order of the rows, nor on which player has them. A side is at most 8.
pub fn count(sides: [usize; 2], outcomes: usize, budget: &Budget) -> Result<[u64; 3], Error> {
    let (height, width) = (sides[0].max(sides[1]), sides[0].min(sides[1]));
    let words = |length: usize| {
        (0..outcomes.pow(length as u32)).map(move |nth| digits(nth, outcomes, length))
    };
    let sets = || 0..1_usize << outcomes;
    let those = |test: &dyn Fn(usize) -> bool| sets().map(|set| u32::from(test(set)) << set).sum();
    let decided = |line: usize| [those(&|set| line & !set == 0), those(&|set| line & set == 0)];
    let orders =
        words(outcomes).filter(|order| (0..outcomes).all(|outcome| order.contains(&outcome)));
    let favourites = |order: Vec<usize>| {
        sets()
            .map(|set| order.iter().copied().find(|outcome| set >> outcome & 1 == 1).unwrap_or(0))
            .collect()
    };
    let (rows, decided) = (words(width).collect(), sets().map(decided).collect());
    let census =
        Census { height, rows, decided, favourites: orders.map(favourites).collect(), budget };
    let parts = budget.in_parallel(census.rows.len(), &|first| {
        budget.progress(format_args!("first row {first} of {}", census.rows.len()))?;
        let mut counts = [0; 3];
        census.extend(&mut vec![first], 1, &mut counts)?;
        Ok(counts)
    })?;
    Ok([0, 1, 2].map(|nth| parts.iter().map(|counts| counts[nth]).sum()))
}
