//! A small dense complex matrix, with only the arithmetic that the quantum games use.
//!
//! The order in which sums are taken is part of the behaviour. Rounding decides which of several
//! equally good strategies a search ends on, so reordering a sum can change the printed moves.

use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub, SubAssign};

pub type Complex = num_complex::Complex64;

/// Numbers are 1 by 1 matrices and states are columns, so one type serves for all three.
#[derive(Clone)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    /// In column-major order.
    entries: Vec<Complex>,
}

impl Matrix {
    /// The matrix whose entries are `entry(row, column)`, called in column-major order.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut entry: impl FnMut(usize, usize) -> Complex,
    ) -> Self {
        let mut entries = Vec::with_capacity(rows * columns);
        for column in 0..columns {
            entries.extend((0..rows).map(|row| entry(row, column)));
        }
        Matrix { rows, columns, entries }
    }

    pub fn zeros(rows: usize, columns: usize) -> Self {
        Matrix { rows, columns, entries: vec![Complex::ZERO; rows * columns] }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The entries in column-major order.
    pub fn entries(&self) -> &[Complex] {
        &self.entries
    }

    pub fn column(&self, column: usize) -> Self {
        Matrix::from_fn(self.rows, 1, |row, _| self[(row, column)])
    }

    /// The same entries, in the same column-major order, in a matrix with this number of rows.
    pub fn reshaped(&self, rows: usize) -> Self {
        assert!(self.entries.len().is_multiple_of(rows), "the entries fill whole columns");
        Matrix { rows, columns: self.entries.len() / rows, entries: self.entries.clone() }
    }

    pub fn map(mut self, change: impl Fn(Complex) -> Complex) -> Self {
        self.entries.iter_mut().for_each(|entry| *entry = change(*entry));
        self
    }

    pub fn transpose(&self) -> Self {
        Matrix::from_fn(self.columns, self.rows, |row, column| self[(column, row)])
    }

    /// The conjugate transpose.
    pub fn adjoint(&self) -> Self {
        self.transpose().map(|entry| entry.conj())
    }

    /// The tensor product.
    pub fn kronecker(&self, other: &Self) -> Self {
        let Matrix { rows, columns, .. } = *other;
        Matrix::from_fn(self.rows * rows, self.columns * columns, |row, column| {
            self[(row / rows, column / columns)] * other[(row % rows, column % columns)]
        })
    }

    /// The inner product tr(A†B), where A is this matrix.
    pub fn inner(&self, other: &Self) -> Complex {
        self.assert_same_shape(other);
        let columns = self.each_column().zip(other.each_column());
        columns.fold(Complex::ZERO, |total, (a, b)| add_inner(total, a, b))
    }

    /// The Frobenius norm.
    pub fn norm(&self) -> f64 {
        let squares = self.each_column().map(|column| add_inner(Complex::ZERO, column, column).re);
        squares.sum::<f64>().sqrt()
    }

    fn each_column(&self) -> impl Iterator<Item = &[Complex]> {
        self.entries.chunks_exact(self.rows)
    }

    fn assert_same_shape(&self, other: &Self) {
        assert!((self.rows, self.columns) == (other.rows, other.columns), "the shapes agree");
    }

    /// Replaces each entry by `combine` of it and the entry of `other` in the same place.
    fn update(&mut self, other: &Self, combine: impl Fn(Complex, Complex) -> Complex) {
        self.assert_same_shape(other);
        self.entries.iter_mut().zip(&other.entries).for_each(|(a, &b)| *a = combine(*a, b));
    }
}

/// Adds the inner product of two columns to `total`. Whole blocks of eight rows are summed in eight
/// interleaved lanes, which are then added in pairs. The remaining rows follow in order.
fn add_inner(mut total: Complex, a: &[Complex], b: &[Complex]) -> Complex {
    let (term, in_blocks) = (|row: usize| a[row].conj() * b[row], a.len() / 8 * 8);
    if in_blocks > 0 {
        let lane = |first: usize| (first..in_blocks).step_by(8).map(term).sum::<Complex>();
        (0..4).for_each(|first| total += lane(first) + lane(first + 4));
    }
    (in_blocks..a.len()).fold(total, |total, row| total + term(row))
}

/// By position in column-major order, which suits numbers and states.
impl Index<usize> for Matrix {
    type Output = Complex;

    fn index(&self, nth: usize) -> &Complex {
        &self.entries[nth]
    }
}

impl Index<(usize, usize)> for Matrix {
    type Output = Complex;

    fn index(&self, (row, column): (usize, usize)) -> &Complex {
        &self.entries[column * self.rows + row]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut Complex {
        &mut self.entries[column * self.rows + row]
    }
}

impl AddAssign for Matrix {
    fn add_assign(&mut self, other: Matrix) {
        self.update(&other, Complex::add);
    }
}

impl SubAssign for Matrix {
    fn sub_assign(&mut self, other: Matrix) {
        self.update(&other, Complex::sub);
    }
}

impl Mul<Complex> for Matrix {
    type Output = Matrix;

    fn mul(self, factor: Complex) -> Matrix {
        self.map(|entry| entry * factor)
    }
}

impl Mul<Complex> for &Matrix {
    type Output = Matrix;

    fn mul(self, factor: Complex) -> Matrix {
        self.clone() * factor
    }
}

/// Each column of the product is a combination of the columns of `a`, added from left to right.
fn product(a: &Matrix, b: &Matrix) -> Matrix {
    assert!(a.columns == b.rows, "the shapes can be multiplied");
    let mut product = Matrix::zeros(a.rows, b.columns);
    for (sums, factors) in product.entries.chunks_exact_mut(a.rows).zip(b.each_column()) {
        for (column, factor) in a.each_column().zip(factors) {
            sums.iter_mut().zip(column).for_each(|(sum, entry)| *sum += entry * factor);
        }
    }
    product
}

/// Implements `+`, `-` and `*` for each pair of operand types, so that formulas may borrow or move.
macro_rules! arithmetic {
    ($($left:ty, $right:ty;)*) => {$(
        impl Add<$right> for $left {
            type Output = Matrix;

            fn add(self, other: $right) -> Matrix {
                let mut sum = Matrix::from(self);
                sum.update(&other, Complex::add);
                sum
            }
        }

        impl Sub<$right> for $left {
            type Output = Matrix;

            fn sub(self, other: $right) -> Matrix {
                let mut difference = Matrix::from(self);
                difference.update(&other, Complex::sub);
                difference
            }
        }

        impl Mul<$right> for $left {
            type Output = Matrix;

            fn mul(self, other: $right) -> Matrix {
                product(&self, &other)
            }
        }
    )*};
}

arithmetic! {
    Matrix, Matrix;
    Matrix, &Matrix;
    &Matrix, Matrix;
    &Matrix, &Matrix;
}

impl From<&Matrix> for Matrix {
    fn from(matrix: &Matrix) -> Self {
        matrix.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Small whole entries, so that all arithmetic is exact.
    fn sample(rows: usize, columns: usize) -> Matrix {
        let part = |number: usize| (number % 7) as f64 - 3.0;
        Matrix::from_fn(rows, columns, |i, j| Complex::new(part(i + 3 * j), part(i * j + rows)))
    }

    #[test]
    fn the_inner_product_is_a_trace_at_every_column_length() {
        for rows in 1..=17 {
            let (a, b) = (sample(rows, 2), sample(2, rows).transpose());
            let product = a.adjoint() * &b;
            assert_eq!(a.inner(&b), product[(0, 0)] + product[(1, 1)]);
            assert_eq!(a.norm(), a.inner(&a).re.sqrt());
        }
    }

    #[test]
    fn a_tensor_product_acts_on_stacked_columns() {
        // vec(AXB) = (Bᵀ ⊗ A) vec(X).
        let (a, x, b) = (sample(2, 3), sample(3, 4), sample(4, 5));
        let stacked = b.transpose().kronecker(&a) * x.reshaped(12);
        assert_eq!((a * x * b).entries(), stacked.entries());
    }
}
