//! Exact linear algebra, by fraction-free pivoting.
//!
//! It answers two questions: whether a point lies in a cone ([`spans`]), and whether play must end
//! ([`weights`]).

use crate::heaps::points::Point;
use dashu_int::IBig;
use grundy_frame::{Budget, Error};
use grundy_input::numbers::tuple;
use num_integer::Integer;

/// A matrix whose entries are all to be divided by `scale`.
struct Tableau {
    rows: Vec<Vec<IBig>>,
    scale: IBig,
}

impl Tableau {
    fn new(size: [usize; 2], entry: impl Fn(usize, usize) -> i64) -> Self {
        let row = |row| (0..size[1]).map(|column| entry(row, column).into()).collect();
        Tableau { rows: (0..size[0]).map(row).collect(), scale: IBig::ONE }
    }

    /// Eliminates a column from every row except one. Each division is exact, as in Bareiss's
    /// method.
    fn pivot(&mut self, row: usize, column: usize) {
        let chosen = std::mem::take(&mut self.rows[row]);
        for other in self.rows.iter_mut().filter(|other| !other.is_empty()) {
            let factor = other[column].clone();
            for (x, y) in other.iter_mut().zip(&chosen) {
                *x = (&*x * &chosen[column] - &factor * y) / &self.scale;
            }
        }
        self.scale = chosen[column].clone();
        self.rows[row] = chosen;
    }
}

/// Whether a point is a sum of these vectors, each taken any number of times. It is `None` if they
/// are not linearly independent.
pub fn spans(vectors: &[Point], point: &[i64]) -> Option<bool> {
    let count = vectors.len();
    let entry = |axis, nth| vectors.get(nth).map_or(point[axis], |vector: &Point| vector[axis]);
    let mut tableau = Tableau::new([point.len(), count + 1], entry);
    for nth in 0..count {
        let row = (nth..point.len()).find(|&row| !tableau.rows[row][nth].is_zero())?;
        tableau.rows.swap(nth, row);
        tableau.pivot(nth, nth);
    }
    let Tableau { rows, scale } = tableau;
    let is_natural = |x: &IBig| (x % &scale).is_zero() && x / &scale >= IBig::ZERO;
    let (solved, spare) = rows.split_at(count);
    Some(solved.iter().all(|r| is_natural(&r[count])) && spare.iter().all(|r| r[count].is_zero()))
}

fn reduced(numbers: Vec<IBig>) -> Vec<IBig> {
    let common = numbers.iter().filter(|x| !x.is_zero()).fold(IBig::ZERO, |a, b| a.gcd(b));
    numbers.into_iter().map(|x| x / &common).collect()
}

/// Positive weights on the coordinates, such that every move lowers the total weight.
///
/// Write the weights as 1 + u. Minimising the sum of u >= 0, subject to each rule having weight at
/// least 1, is a linear programme. This function runs the simplex method on its dual, with Bland's
/// rule. If the dual is unbounded, its ray is a sequence of moves that lowers no coordinate, and
/// the error message reports that sequence.
pub fn weights(rules: &[Point], budget: &Budget) -> Result<Vec<IBig>, Error> {
    let (d, count) = (rules[0].len(), rules.len());
    let last = count + d;
    let mut tableau = Tableau::new([d + 1, last + 1], |row, column| match rules.get(column) {
        Some(rule) if row < d => rule[row],
        Some(rule) => rule.iter().sum::<i64>() - 1,
        None => i64::from(row < d && (column == last || column == count + row)),
    });
    let mut basis: Vec<usize> = (count..last).collect();
    while let Some(column) = tableau.rows[d][..last].iter().position(|x| *x < IBig::ZERO) {
        budget.check()?;
        let rows = &tableau.rows;
        let ratio = |a: usize, b: usize| &rows[a][last] * &rows[b][column];
        let tighter =
            |&a: &usize, &b: &usize| (ratio(a, b), basis[a]).cmp(&(ratio(b, a), basis[b]));
        let Some(row) = (0..d).filter(|&row| rows[row][column] > IBig::ZERO).min_by(tighter) else {
            let mut times = vec![IBig::ZERO; last];
            basis.iter().zip(rows).for_each(|(&nth, row)| times[nth] = -&row[column]);
            times[column] = tableau.scale;
            times.truncate(count);
            return Err(endless(rules, reduced(times)));
        };
        tableau.pivot(row, column);
        basis[row] = column;
    }
    Ok(reduced(tableau.rows[d][count..last].iter().map(|u| u + &tableau.scale).collect()))
}

fn endless(rules: &[Point], times: Vec<IBig>) -> Error {
    let term = |(rule, times): (&Point, IBig)| match times.is_one() {
        true => tuple(rule),
        false => format!("{times} times {}", tuple(rule)),
    };
    let used = rules.iter().zip(times).filter(|(_, times)| !times.is_zero());
    Error::BadInput(format!(
        "play need not end: subtracting {} lowers no coordinate, so no linear function is positive \
         on all the rules and axes",
        used.map(term).collect::<Vec<_>>().join(" and ")
    ))
}
