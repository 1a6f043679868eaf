//! The simplex method for a matrix game with positive payoffs: maximise the sum of y, subject to A
//! y ≤ 1 and y ≥ 0. It runs in floating point to guess the optimal basis, or in integers to find it
//! exactly.

use crate::rational::bits;
use crate::{Budget, Error, Rational, Stopped};
use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};

/// The number of columns, if there are any and every row has as many.
pub fn width(payoffs: &[Vec<Rational>]) -> Result<usize, Error> {
    let width = payoffs.first().map_or(0, Vec::len);
    match width > 0 && payoffs.iter().all(|row| row.len() == width) {
        true => Ok(width),
        false => Err(Error::BadInput("the matrix is empty, or its rows differ in length".into())),
    }
}

/// A y ≤ 1 in integers, after the payoffs are shifted and scaled to lie from 1 to 2.
pub struct Constraints {
    /// Each row ends with its bound. Rows are scaled separately, since a common scale may have far
    /// more digits.
    pub rows: Vec<Vec<IBig>>,
    /// The payoffs that became 1 and 2.
    pub ends: [Rational; 2],
}

impl Constraints {
    /// The matrix must not be empty.
    pub fn new(payoffs: &[Vec<Rational>], budget: &Budget) -> Result<Self, Stopped> {
        let (mut low, mut high) = (&payoffs[0][0], &payoffs[0][0]);
        for row in payoffs {
            (low, high) = row.iter().fold((low, high), |(a, b), x| (a.min(x), b.max(x)));
            if row.len() > 64 {
                budget.check()?;
            }
        }
        let ends = [low.clone(), if low == high { high + Rational::ONE } else { high.clone() }];
        let (mut rows, mut held) = (Vec::new(), 0);
        for row in payoffs {
            let mut scale = UBig::ONE;
            for denominator in row.iter().chain(&ends).map(Rational::denominator) {
                scale *= denominator / (&scale).gcd(denominator);
                if bits(scale.as_ibig()) > 4096 {
                    budget.check()?;
                }
            }
            let whole = |number: &Rational| number.numerator() * (&scale / number.denominator());
            let [low, high] = ends.each_ref().map(whole);
            let range = high - &low;
            held += row.len() * range.bytes();
            budget.fits(held)?;
            let shift = &range - low;
            let entry = |(nth, payoff): (usize, &Rational)| {
                if held > 4096 && nth % 16 == 0 {
                    budget.check()?;
                }
                Ok(whole(payoff) + &shift)
            };
            let entries = row.iter().enumerate().map(entry).chain([Ok(range)]);
            rows.push(entries.collect::<Result<_, Stopped>>()?);
        }
        Ok(Constraints { rows, ends })
    }
}

pub trait Entry: Clone + PartialOrd + From<i32> {
    /// Whether nothing is ever rounded.
    const EXACT: bool;

    /// Its sign, which for a float is zero within rounding.
    fn sign(&self) -> i32;

    fn times(&self, other: &Self) -> Self;

    /// Subtracts a multiple of the pivot's row from another row. Every entry has the denominator
    /// `scale`.
    fn eliminate(row: &mut [Self], pivot_row: &[Self], column: usize, scale: &Self);

    /// Rewrites the pivot's row, and gives the new scale.
    fn exchange(pivot_row: &mut [Self], column: usize, scale: Self) -> Self;

    /// What the entering column is chosen by: the lower, the better.
    fn slopes(costs: &[Self], _rows: &[Vec<Self>]) -> Vec<Self> {
        costs.to_vec()
    }

    fn bytes(&self) -> usize;
}

impl Entry for f64 {
    const EXACT: bool = false;

    fn sign(&self) -> i32 {
        i32::from(*self > 1e-11) - i32::from(*self < -1e-11)
    }

    fn times(&self, other: &f64) -> f64 {
        self * other
    }

    fn eliminate(row: &mut [f64], pivot_row: &[f64], column: usize, _: &f64) {
        let multiple = row[column] / pivot_row[column];
        row.iter_mut().zip(pivot_row).for_each(|(entry, above)| *entry -= multiple * above);
        row[column] = -multiple;
    }

    fn exchange(pivot_row: &mut [f64], column: usize, _: f64) -> f64 {
        let pivot = std::mem::replace(&mut pivot_row[column], 1.0);
        pivot_row.iter_mut().for_each(|entry| *entry /= pivot);
        1.0
    }

    /// The steepest edge takes far fewer pivots than the lowest cost.
    fn slopes(costs: &[f64], rows: &[Vec<f64>]) -> Vec<f64> {
        let mut squares = vec![1.0; costs.len()];
        for row in rows {
            squares.iter_mut().zip(row).for_each(|(square, entry)| *square += entry * entry);
        }
        costs.iter().zip(squares).map(|(cost, square)| cost / square.sqrt()).collect()
    }

    fn bytes(&self) -> usize {
        8
    }
}

/// Edmonds's integer pivoting: every entry is a minor of the matrix, so each division is exact.
impl Entry for IBig {
    const EXACT: bool = true;

    fn sign(&self) -> i32 {
        self.cmp(&IBig::ZERO) as i32
    }

    fn times(&self, other: &IBig) -> IBig {
        self * other
    }

    fn eliminate(row: &mut [IBig], pivot_row: &[IBig], column: usize, scale: &IBig) {
        let multiple = row[column].clone();
        for (entry, above) in row.iter_mut().zip(pivot_row) {
            *entry = (&*entry * &pivot_row[column] - &multiple * above) / scale;
        }
        row[column] = -multiple;
    }

    fn exchange(pivot_row: &mut [IBig], column: usize, scale: IBig) -> IBig {
        std::mem::replace(&mut pivot_row[column], scale)
    }

    fn bytes(&self) -> usize {
        size_of::<IBig>() + bits(self) / 7
    }
}

/// The variables are the columns' weights, and then the rows' slacks.
pub struct Tableau<T> {
    /// Each has an entry for every free variable, and then its bound.
    pub rows: Vec<Vec<T>>,
    pub scale: T,
    /// The variable of each column, which is zero.
    pub free: Vec<usize>,
    /// The variable of each row.
    pub basic: Vec<usize>,
}

impl<T: Entry> Tableau<T> {
    /// At the origin.
    pub fn new(rows: Vec<Vec<T>>) -> Self {
        let width = rows[0].len() - 1;
        let (free, basic) = ((0..width).collect(), (width..width + rows.len()).collect());
        Tableau { rows, scale: T::from(1), free, basic }
    }

    /// Exchanges two variables. In integers, doing so again undoes it.
    pub fn pivot(&mut self, row: usize, column: usize, budget: &Budget) -> Result<(), Stopped> {
        let mut pivot_row = std::mem::take(&mut self.rows[row]);
        let is_slow = T::EXACT && pivot_row.len() * pivot_row[column].bytes() > 4096;
        for other in self.rows.iter_mut().filter(|other| !other.is_empty()) {
            T::eliminate(other, &pivot_row, column, &self.scale);
            if is_slow {
                budget.check()?;
            }
        }
        self.scale = T::exchange(&mut pivot_row, column, self.scale.clone());
        self.rows[row] = pivot_row;
        std::mem::swap(&mut self.basic[row], &mut self.free[column]);
        Ok(())
    }
}

/// An optimal basis: equally many rows and columns, in no order, each with a weight. The columns'
/// weights are proportional to an optimal mixed strategy, and so are the rows' times their bounds.
pub struct Basis<T> {
    pub rows: Vec<(usize, T)>,
    pub columns: Vec<(usize, T)>,
}

/// Each row is a row of payoffs, and then its bound. Floats may fail to find a basis.
pub fn optimise<T: Entry>(rows: Vec<Vec<T>>, budget: &Budget) -> Result<Option<Basis<T>>, Stopped> {
    let (height, width) = (rows.len(), rows[0].len() - 1);
    let (mut tableau, mut stalled) = (Tableau::new(rows), false);
    tableau.rows.push((0..=width).map(|column| T::from(-i32::from(column < width))).collect());
    for pivots in 1.. {
        let Tableau { rows, free, basic, .. } = &tableau;
        let gaining = (0..width).filter(|&column| rows[height][column].sign() < 0);
        // Bland's rule cannot cycle, and the others are quicker while the sum grows.
        let column = if stalled {
            gaining.min_by_key(|&column| free[column])
        } else {
            let slopes = T::slopes(&rows[height], &rows[..height]);
            gaining.reduce(|a, b| if slopes[b] < slopes[a] { b } else { a })
        };
        let Some(column) = column else { break };
        let tighter = |a: usize, b: usize| {
            let ratio = |a: usize, b: usize| (rows[a][width].times(&rows[b][column]), basic[a]);
            if ratio(b, a) < ratio(a, b) { b } else { a }
        };
        let row = (0..height).filter(|&row| rows[row][column].sign() > 0).reduce(tighter);
        let Some(row) = row.filter(|_| T::EXACT || pivots < 50 * (width + height)) else {
            return Ok(None);
        };
        stalled = T::EXACT && rows[row][width].sign() == 0;
        let bytes = width * height * rows[row][column].bytes();
        if bytes > 4096 {
            budget.progress(format_args!("{pivots} pivots"))?;
            budget.fits(2 * bytes)?;
        }
        tableau.pivot(row, column, budget)?;
    }
    let Tableau { mut rows, free, basic, .. } = tableau;
    let tight = free.into_iter().zip(rows.swap_remove(height)).filter(|each| each.0 >= width);
    let played = basic.into_iter().zip(rows).filter(|each| each.0 < width);
    Ok(Some(Basis {
        rows: tight.map(|(variable, weight)| (variable - width, weight)).collect(),
        columns: played.map(|(column, mut row)| (column, row.swap_remove(width))).collect(),
    }))
}
