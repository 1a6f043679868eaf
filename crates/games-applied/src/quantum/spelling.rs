//! Writes angles and matrices briefly, in a form that can be read back.

use super::operator::{Complex, Matrix, fourier, identity, largest, shift};
use num_integer::gcd;
use std::f64::consts::PI;

/// Numbers that differ by less than this are written the same way.
const NOISE: f64 = 1e-11;

fn decimal(number: f64) -> String {
    ((number * 1e11).round() / 1e11 + 0.0).to_string()
}

/// The number as a numerator and a denominator of at most 360, if it is such a fraction.
fn fraction(number: f64) -> Option<(i64, u64)> {
    let over = |bottom: u32| ((number * f64::from(bottom)).round(), bottom);
    let is_near = |&(top, bottom): &(f64, u32)| (top / f64::from(bottom) - number).abs() < NOISE;
    (1..=360).map(over).find(is_near).map(|(top, bottom)| (top as i64, bottom.into()))
}

/// A fraction of pi, such as `-2pi/3`.
pub fn of_pi(top: i64, bottom: u64) -> String {
    let common = gcd(top.unsigned_abs(), bottom);
    let factor = match top / common as i64 {
        0 => return "0".to_owned(),
        1 => String::new(),
        -1 => "-".to_owned(),
        top => top.to_string(),
    };
    if bottom == common { format!("{factor}pi") } else { format!("{factor}pi/{}", bottom / common) }
}

pub fn angle(radians: f64) -> String {
    fraction(radians / PI).map_or_else(|| decimal(radians), |(top, bottom)| of_pi(top, bottom))
}

fn entry(number: Complex) -> String {
    if number.norm() < NOISE {
        return "0".to_owned();
    }
    let (Some((1, bottom)), Some(turn)) =
        (fraction(number.norm_sqr()), fraction(number.arg() / PI))
    else {
        return match decimal(number.im) {
            im if im == "0" => decimal(number.re),
            im => format!("{}+{im}i", decimal(number.re)).replace("+-", "-"),
        };
    };
    let phase = match turn {
        (0, _) => "1".to_owned(),
        (_, 1) => "-1".to_owned(),
        (top, 2) => if top > 0 { "i" } else { "-i" }.to_owned(),
        (top, bottom) => format!("exp({}*i)", of_pi(top, bottom)),
    };
    match bottom.isqrt() {
        _ if bottom == 1 => phase,
        root if root * root == bottom => format!("{phase}/{root}"),
        _ => format!("{phase}/sqrt({bottom})"),
    }
}

/// The name of a common gate, or else the rows separated by `;`.
pub fn matrix(matrix: &Matrix) -> String {
    let size = matrix.rows();
    let named = [
        ("I", identity(size)),
        ("X", shift(size)),
        ("X^-1", shift(size).adjoint()),
        (if size == 2 { "H" } else { "F" }, fourier(size)),
        ("F^-1", fourier(size).adjoint()),
    ];
    let row =
        |row| (0..size).map(|column| entry(matrix[(row, column)])).collect::<Vec<_>>().join(",");
    match named.iter().find(|gate| largest(&(&gate.1 - matrix)) < NOISE) {
        Some(gate) => gate.0.to_owned(),
        None => (0..size).map(row).collect::<Vec<_>>().join(";"),
    }
}

/// The same state or move, with the phase that makes its first sizeable entry positive.
pub fn in_phase(matrix: &Matrix) -> Matrix {
    let first = matrix.entries().iter().find(|entry| entry.norm() > 0.1);
    matrix * Complex::cis(-first.map_or(0.0, |entry| entry.arg()))
}
