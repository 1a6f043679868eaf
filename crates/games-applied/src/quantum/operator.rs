//! Small complex matrices. Numbers and states are matrices too, so that one type is compiled.

use grundy_exact::Stopped;
use grundy_frame::simulation::Dice;
use nalgebra::DMatrix;
use rand::Rng;
use std::f64::consts::TAU;

pub type Complex = nalgebra::Complex<f64>;
pub type Operator = DMatrix<Complex>;

pub fn real(number: f64) -> Complex {
    Complex::new(number, 0.0)
}

pub fn square(size: usize, entry: &dyn Fn(usize, usize) -> Complex) -> Operator {
    Operator::from_fn(size, size, entry)
}

pub fn diagonal(size: usize, entry: &dyn Fn(usize) -> Complex) -> Operator {
    square(size, &|row, column| if row == column { entry(row) } else { real(0.0) })
}

pub fn permutation(size: usize, image: &dyn Fn(usize) -> usize) -> Operator {
    square(size, &|row, column| real((row == image(column)).into()))
}

pub fn identity(size: usize) -> Operator {
    permutation(size, &|state| state)
}

/// Adds one to the state. It is Pauli's X for a qubit.
pub fn shift(size: usize) -> Operator {
    permutation(size, &|state| (state + 1) % size)
}

pub fn swap(size: usize, a: usize, b: usize) -> Operator {
    permutation(size, &|state| if state == a || state == b { a + b - state } else { state })
}

fn root_of_unity(size: usize, power: usize) -> Complex {
    Complex::cis(TAU * (power % size) as f64 / size as f64)
}

/// Pauli's Z for a qubit.
pub fn clock(size: usize) -> Operator {
    diagonal(size, &|state| root_of_unity(size, state))
}

/// Hadamard's gate for a qubit.
pub fn fourier(size: usize) -> Operator {
    square(size, &|row, column| root_of_unity(size, row * column) / (size as f64).sqrt())
}

/// X, Y and Z.
pub fn paulis() -> [Operator; 3] {
    [shift(2), shift(2) * clock(2) * Complex::I, clock(2)]
}

/// A basis state, as a column.
pub fn basis(size: usize, state: usize) -> Operator {
    column(&identity(size), state)
}

fn column(matrix: &Operator, nth: usize) -> Operator {
    Operator::from_column_slice(
        matrix.nrows(),
        1,
        &matrix.as_slice()[nth * matrix.nrows()..][..matrix.nrows()],
    )
}

/// The largest modulus of an entry, or NaN if an entry is.
pub fn largest(matrix: &Operator) -> f64 {
    matrix
        .iter()
        .map(|entry| entry.norm_sqr().abs())
        .fold(0.0, |a, b| std::cmp::max_by(a, b, f64::total_cmp))
        .sqrt()
}

/// The largest entry of U†U - I.
pub fn defect(matrix: &Operator) -> f64 {
    largest(&(matrix.adjoint() * matrix - identity(matrix.nrows())))
}

/// The unitary factor of the polar decomposition, by the iteration of Newton and Schulz. It needs
/// a regular matrix that is nearly unitary, or else has at most three rows.
pub fn nearest_unitary(matrix: &Operator) -> Operator {
    let mut found = matrix * real((matrix.nrows() as f64).sqrt() / matrix.norm());
    for _ in 0..100 {
        let excess = found.adjoint() * &found - identity(matrix.nrows());
        found -= &found * &excess * real(0.5);
        if largest(&excess) < 1e-8 {
            break;
        }
    }
    found
}

/// The eigenvalues of a Hermitian matrix, the largest first, with their eigenvectors. Jacobi's
/// rotations stay accurate where eigenvalues coincide, and leave a diagonal matrix its own basis.
pub fn eigenpairs(hermitian: &Operator) -> Vec<(f64, Operator)> {
    let (size, noise) = (hermitian.nrows(), 1e-15 * largest(hermitian));
    let (mut matrix, mut vectors) = (hermitian.clone(), identity(size));
    for _ in 0..30 {
        for (p, q) in (0..size).flat_map(|q| (0..q).map(move |p| (p, q))) {
            let (entry, gap) = (matrix[(p, q)], matrix[(p, p)].re - matrix[(q, q)].re);
            if entry.norm() <= noise {
                continue;
            }
            let (sin, cos) = ((2.0 * entry.norm() / gap).atan() / 2.0).sin_cos();
            let sin = entry / entry.norm() * sin;
            let turn = |matrix: &mut Operator| {
                for row in 0..size {
                    let (a, b) = (matrix[(row, p)], matrix[(row, q)]);
                    (matrix[(row, p)], matrix[(row, q)]) =
                        (a * cos + b * sin.conj(), b * cos - a * sin);
                }
            };
            turn(&mut vectors);
            turn(&mut matrix);
            matrix = matrix.adjoint();
            turn(&mut matrix);
        }
    }
    let mut pairs: Vec<_> =
        (0..size).map(|nth| (matrix[(nth, nth)].re, column(&vectors, nth))).collect();
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
    pairs
}

/// Measures a state in the basis, by Born's rule.
pub fn measure(state: &Operator, dice: &mut Dice) -> Result<usize, Stopped> {
    let mut ticket: f64 = dice.rng()?.random();
    let is_drawn = |amplitude: &Complex| {
        ticket -= amplitude.norm_sqr();
        ticket < 0.0
    };
    Ok(state.as_slice().iter().position(is_drawn).unwrap_or(state.len() - 1))
}

/// A matrix with no special structure.
pub fn scattered(size: usize, rng: &mut impl Rng) -> Operator {
    let mut part = || rng.random_range(-1.0..1.0);
    let entries: Vec<_> = (0..size * size).map(|_| Complex::new(part(), part())).collect();
    Operator::from_column_slice(size, size, &entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use grundy_frame::simulation::stream;

    #[test]
    fn a_hermitian_matrix_is_the_sum_of_its_eigenpairs() {
        for size in [2, 3, 9] {
            let any = scattered(size, &mut stream(1, 0));
            for mut rest in [any.adjoint() + any, shift(size).adjoint() + shift(size)] {
                for (value, vector) in eigenpairs(&rest) {
                    rest -= &vector * vector.adjoint() * real(value);
                }
                assert!(largest(&rest) < 1e-13);
            }
        }
    }
}
