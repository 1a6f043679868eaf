//! Sparse LU factors of an integer matrix, modulo a prime of one word.

use crate::{Budget, Stopped};
use dashu_int::IBig;
use num_modular::{Montgomery, Reducer};
use std::collections::BTreeSet;

/// Entries in increasing order of column.
type Row = Vec<(u32, u64)>;

/// The primes between 2^61 and 2^62, from the top down.
pub fn primes() -> impl Iterator<Item = u64> {
    const FIRST: u64 = (1 << 62) - 57;
    std::iter::once(FIRST).chain((1 << 61..FIRST).rev().filter(|&n| primal::is_prime(n)))
}

struct Pivot {
    row: usize,
    column: usize,
    inverse: u64,
    /// The multiple of this row that was taken from each later one.
    lower: Row,
    /// The rest of this row.
    upper: Row,
}

pub struct Factors {
    pub prime: u64,
    field: Montgomery<u64>,
    pivots: Vec<Pivot>,
}

fn residue(number: &IBig, prime: u64) -> u64 {
    (number % prime as i64).rem_euclid(prime as i64) as u64
}

impl Factors {
    /// None if the matrix is singular modulo the prime. To keep the factors sparse, each pivot is
    /// in the shortest row of the shortest column.
    pub fn new(
        matrix: &[Vec<(usize, IBig)>],
        prime: u64,
        budget: &Budget,
    ) -> Result<Option<Self>, Stopped> {
        let (size, field) = (matrix.len(), Montgomery::<u64>::new(prime));
        let reduced = |(column, entry): &(usize, IBig)| {
            (*column as u32, field.transform(residue(entry, prime)))
        };
        let mut rows: Vec<Row> =
            matrix.iter().map(|row| row.iter().map(reduced).collect()).collect();
        // An entry that becomes zero stays, so that a row is never listed twice in a column.
        let mut columns = vec![Vec::new(); size];
        for (nth, row) in rows.iter().enumerate() {
            row.iter().for_each(|&(column, _)| columns[column as usize].push(nth as u32));
        }
        let mut counts: Vec<usize> = columns.iter().map(Vec::len).collect();
        let mut queue: BTreeSet<(usize, usize)> = counts.iter().copied().zip(0..).collect();
        let (mut pivots, mut merged, mut entries) = (Vec::new(), Row::new(), counts.iter().sum());
        let mut work = 0;
        while let Some((_, column)) = queue.pop_first() {
            let take = |nth: u32| {
                let row = &mut rows[nth as usize];
                let at = row.binary_search_by_key(&(column as u32), |entry| entry.0).ok()?;
                Some((nth, row.remove(at).1)).filter(|entry| entry.1 != 0)
            };
            let mut lower: Row =
                std::mem::take(&mut columns[column]).into_iter().filter_map(take).collect();
            let shortest = (0..lower.len()).min_by_key(|&at| rows[lower[at].0 as usize].len());
            let Some((row, pivot)) = shortest.map(|at| lower.swap_remove(at)) else {
                return Ok(None);
            };
            let inverse = field.inv(pivot).expect("the modulus is prime");
            let upper = std::mem::take(&mut rows[row as usize]);
            for &(column, _) in &upper {
                queue.remove(&(counts[column as usize], column as usize));
            }
            for (nth, multiple) in &mut lower {
                *multiple = field.mul(multiple, &inverse);
                let (old, mut at) = (&mut rows[*nth as usize], 0);
                merged.clear();
                for &(column, entry) in &upper {
                    while let Some(&kept) = old.get(at).filter(|kept| kept.0 < column) {
                        merged.push(kept);
                        at += 1;
                    }
                    let before = old.get(at).filter(|kept| kept.0 == column).map(|kept| kept.1);
                    if before.is_some() {
                        at += 1;
                    } else {
                        columns[column as usize].push(*nth);
                        counts[column as usize] += 1;
                        entries += 1;
                    }
                    let taken = field.mul(multiple, &entry);
                    merged.push((column, field.sub(&before.unwrap_or(0), &taken)));
                }
                merged.extend_from_slice(&old[at..]);
                old.clear();
                old.extend_from_slice(&merged);
                // Once the rows have filled in, one pivot alone is expensive.
                work += merged.len() + 16;
                if work > 1 << 14 {
                    work = 0;
                    let done = pivots.len();
                    budget.progress(format_args!("eliminating {done} of {size} unknowns"))?;
                    budget.fits(usize::saturating_mul(entries, 40))?;
                }
            }
            for &(column, _) in &upper {
                counts[column as usize] -= 1;
                queue.insert((counts[column as usize], column as usize));
            }
            pivots.push(Pivot { row: row as usize, column, inverse, lower, upper });
        }
        Ok(Some(Factors { prime, field, pivots }))
    }

    /// The solution modulo the prime.
    pub fn solve(&self, right: &[IBig]) -> Vec<u64> {
        let field = &self.field;
        let mut right: Vec<_> =
            right.iter().map(|b| field.transform(residue(b, self.prime))).collect();
        for pivot in &self.pivots {
            let value = right[pivot.row];
            for (row, multiple) in &pivot.lower {
                let entry = &mut right[*row as usize];
                *entry = field.sub(entry, &field.mul(multiple, &value));
            }
        }
        let mut unknowns = vec![0; right.len()];
        for pivot in self.pivots.iter().rev() {
            let less = |rest: u64, (column, entry): &(u32, u64)| {
                field.sub(&rest, &field.mul(entry, &unknowns[*column as usize]))
            };
            let rest = pivot.upper.iter().fold(right[pivot.row], less);
            unknowns[pivot.column] = field.mul(&rest, &pivot.inverse);
        }
        unknowns.into_iter().map(|unknown| field.residue(unknown)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_primes_are_those_just_below_the_power_of_two() {
        // The gaps are those that `factor` of GNU coreutils finds.
        let gaps: Vec<_> = primes().take(4).map(|prime| (1 << 62) - prime).collect();
        assert_eq!(gaps, [57, 87, 117, 143]);
        assert!(primes().take(1).all(primal::is_prime));
    }
}
