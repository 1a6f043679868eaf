//! Compares each engine with a slow, simple method, on small random instances.

mod bimatrix;
mod chain;
mod coin_toss;
mod linear;
mod simultaneous;
mod strategic;
mod tree;
mod turn_based;
mod zero_sum;

use grundy_exact::{Budget, Rational, ratio};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

fn seeded(count: u64) -> impl Iterator<Item = Pcg64> {
    (0..count).map(Pcg64::seed_from_u64)
}

fn dot<'a>(a: &[Rational], b: impl IntoIterator<Item = &'a Rational>) -> Rational {
    a.iter().zip(b).fold(Rational::ZERO, |total, (a, b)| total + a * b)
}

/// A distribution over one to `max` of the states `0..states`, which may repeat.
fn lottery(rng: &mut Pcg64, states: usize, max: usize) -> Vec<(usize, Rational)> {
    let weights: Vec<u32> =
        (0..rng.random_range(1..=max)).map(|_| rng.random_range(1..9)).collect();
    let total: u32 = weights.iter().sum();
    weights.into_iter().map(|weight| (rng.random_range(0..states), ratio(weight, total))).collect()
}

/// Gauss and Jordan's elimination in fractions. Each row ends in its right side.
fn eliminate(mut rows: Vec<Vec<Rational>>) -> Option<Vec<Rational>> {
    for column in 0..rows.len() {
        let found = (column..rows.len()).find(|&row| !rows[row][column].is_zero())?;
        rows.swap(column, found);
        let pivot: Vec<_> =
            rows[column].iter().map(|entry| entry / &rows[column][column]).collect();
        for row in &mut rows {
            let multiple = row[column].clone();
            row.iter_mut().zip(&pivot).for_each(|(entry, above)| *entry -= &multiple * above);
        }
        rows[column] = pivot;
    }
    rows.into_iter().map(|mut row| row.pop()).collect()
}

fn dense(rows: &[Vec<(usize, Rational)>]) -> Vec<Vec<Rational>> {
    let full = |row: &Vec<(usize, Rational)>| {
        let mut full = vec![Rational::ZERO; rows.len()];
        row.iter().for_each(|(column, entry)| full[*column] += entry);
        full
    };
    rows.iter().map(full).collect()
}
