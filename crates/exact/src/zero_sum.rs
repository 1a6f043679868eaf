//! The value of a zero-sum matrix game, and optimal mixed strategies.

use crate::linear::System;
use crate::rational::bits;
use crate::simplex::{Basis, Constraints, optimise, width};
use crate::{Budget, Error, Rational, Stopped, ratio};
use dashu_int::IBig;

/// In a smaller game, integer pivoting is quicker than a guess and two linear systems.
const MIN_GUESSED: usize = 8;

/// Bounds that differ a little keep floats from cycling in a degenerate game. In a large one they
/// may also move the optimum, so the next guess has them differ less.
const NUDGES: [f64; 2] = [1e-8, 1e-11];

/// The solution of a zero-sum game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ZeroSum {
    /// The row player's expected payoff under optimal play.
    pub value: Rational,
    /// An optimal mixed strategy for the row player: a probability for each row. It gains at least
    /// the value against every column.
    pub row_mix: Vec<Rational>,
    /// An optimal mixed strategy for the column player: a probability for each column. It pays at
    /// most the value against every row.
    pub column_mix: Vec<Rational>,
}

/// Solves the game in which the column player pays `payoffs[row][column]` to the row player, by the
/// simplex method. The strategies are verified exactly against every row and column.
///
/// # Errors
/// If the matrix is empty, or its rows differ in length.
pub fn zero_sum(payoffs: &[Vec<Rational>], budget: &Budget) -> Result<ZeroSum, Error> {
    let is_large = width(payoffs)?.min(payoffs.len()) >= MIN_GUESSED;
    let Constraints { rows: game, ends: [low, high] } = Constraints::new(payoffs, budget)?;
    let mut solution = None;
    for nudge in NUDGES {
        if is_large && solution.is_none() {
            solution = verified(&game, guessed(&game, nudge, budget)?, budget)?;
        }
    }
    if solution.is_none() {
        solution = verified(&game, optimise(game.clone(), budget)?, budget)?;
    }
    let solution = solution.expect("integer pivoting ends at an optimum");
    Ok(ZeroSum { value: (solution.value - Rational::ONE) * (high - &low) + low, ..solution })
}

/// The exact weights on the basis that floats take to be optimal.
fn guessed(
    game: &[Vec<IBig>],
    nudge: f64,
    budget: &Budget,
) -> Result<Option<Basis<IBig>>, Stopped> {
    let width = game[0].len() - 1;
    let row = |(nth, row): (usize, &Vec<IBig>)| {
        let dropped = bits(&row[width]).saturating_sub(100);
        let float = |entry: &IBig| (entry >> dropped).to_f64().value();
        let (scale, bound) =
            (float(&row[width]), 1.0 + nudge * (nth as f64 * 0.618_033_988_75).fract());
        row[..width].iter().map(|entry| float(entry) / scale).chain([bound]).collect()
    };
    let Some(basis) = optimise::<f64>(game.iter().enumerate().map(row).collect(), budget)? else {
        return Ok(None);
    };
    let [rows, columns] =
        [basis.rows, basis.columns].map(|side| side.iter().map(|each| each.0).collect::<Vec<_>>());
    let equalising = |own: &[usize], entry: &dyn Fn(usize, usize) -> IBig, right: Vec<IBig>| {
        let equation = |other| (0..own.len()).map(|nth| (nth, entry(nth, other))).collect();
        let Some(system) = System::new((0..own.len()).map(equation).collect(), budget)? else {
            return Ok::<_, Stopped>(None);
        };
        let (_, weights) = system.solve_whole(&right, budget)?;
        Ok(Some(own.iter().copied().zip(weights).collect()))
    };
    let entry = |row: usize, column: usize| game[rows[row]][columns[column]].clone();
    let bounds = rows.iter().map(|&row| game[row][width].clone()).collect();
    let weights = equalising(&rows, &entry, vec![IBig::ONE; rows.len()])?.zip(equalising(
        &columns,
        &|column, row| entry(row, column),
        bounds,
    )?);
    Ok(weights.map(|(rows, columns)| Basis { rows, columns }))
}

/// The solution, if no row gains more against the column player's strategy than the row player's
/// strategy guarantees.
fn verified(
    game: &[Vec<IBig>],
    basis: Option<Basis<IBig>>,
    budget: &Budget,
) -> Result<Option<ZeroSum>, Stopped> {
    let Some(Basis { rows, columns }) = basis else { return Ok(None) };
    let width = game[0].len() - 1;
    let shares: Vec<_> = rows.iter().map(|(row, w)| (*row, w * &game[*row][width])).collect();
    let [row_total, column_total]: [IBig; 2] =
        [&shares, &columns].map(|side| side.iter().map(|each| &each.1).sum());
    let is_negative = rows.iter().chain(&columns).any(|each| each.1 < IBig::ZERO);
    if is_negative || row_total.is_zero() || column_total.is_zero() {
        return Ok(None);
    }
    let check = || if bits(&row_total) > 256 { budget.check() } else { Ok(()) };
    let gain = |column: usize| {
        check().map(|()| rows.iter().map(|(row, w)| w * &game[*row][column]).sum::<IBig>())
    };
    let guaranteed = (1..width)
        .try_fold(gain(0)?, |guaranteed, column| Ok::<_, Stopped>(guaranteed.min(gain(column)?)))?;
    let bound = &guaranteed * &column_total;
    for row in game {
        check()?;
        let loss: IBig = columns.iter().map(|(column, w)| w * &row[*column]).sum();
        if loss * &row_total > &bound * &row[width] {
            return Ok(None);
        }
    }
    let strategy = |weights: Vec<(usize, IBig)>, total: &IBig, size: usize| {
        let mut strategy = vec![Rational::ZERO; size];
        for (nth, weight) in weights {
            check()?;
            strategy[nth] = ratio(weight, total.clone());
        }
        Ok::<_, Stopped>(strategy)
    };
    Ok(Some(ZeroSum {
        row_mix: strategy(shares, &row_total, game.len())?,
        column_mix: strategy(columns, &column_total, width)?,
        value: ratio(guaranteed, row_total),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;
    use rand::{Rng, SeedableRng};

    #[test]
    fn floats_guess_an_optimal_basis_of_a_degenerate_game() {
        let (mut rng, budget) = (rand_pcg::Pcg64::seed_from_u64(1), Budget::default());
        let mut row =
            || (0..40).map(|_| ratio(rng.random_range(0..3), rng.random_range(1..3))).collect();
        let payoffs: Vec<_> = (0..30).map(|_| row()).collect();
        let game = Constraints::new(&payoffs, &budget).unwrap().rows;
        let basis = guessed(&game, NUDGES[0], &budget).unwrap();
        assert!(verified(&game, basis, &budget).unwrap().is_some());
    }

    #[test]
    fn strategies_that_are_not_optimal_fail_verification() {
        let game = [[2, 1, 1], [3, 6, 3]].map(|row| row.map(IBig::from).to_vec());
        let side = |weights: [i32; 2]| (0..).zip(weights.map(IBig::from)).collect();
        let passes = |rows, columns| {
            let basis = Basis { rows: side(rows), columns: side(columns) };
            verified(&game, Some(basis), &Budget::default()).unwrap().is_some()
        };
        assert!(passes([3, 1], [5, 5]));
        assert!(!passes([1, 1], [1, 1]) && !passes([3, 1], [1, 2]) && !passes([0, 0], [1, 1]));
    }
}
