//! Arithmetic on many rationals at once, arranged to compute few greatest common divisors.

use crate::Rational;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};

/// A fraction in its lowest terms.
///
/// # Panics
/// If the denominator is zero.
pub fn ratio(numerator: impl Into<IBig>, denominator: impl Into<IBig>) -> Rational {
    Rational::from_parts_signed(numerator.into(), denominator.into())
}

/// The nearest float.
pub fn to_f64(number: &Rational) -> f64 {
    number.to_f64().value()
}

/// The least common denominator of some numbers, and their numerators over it.
pub fn common_denominator<'a>(
    numbers: impl IntoIterator<Item = &'a Rational, IntoIter: Clone>,
) -> (UBig, Vec<IBig>) {
    let numbers = numbers.into_iter();
    let widen = |common: UBig, number: &Rational| {
        let lacking = number.denominator() / (&common).gcd(number.denominator());
        common * lacking
    };
    let common = numbers.clone().fold(UBig::ONE, widen);
    let numerator = |number: &Rational| number.numerator() * (&common / number.denominator());
    let numerators = numbers.map(numerator).collect();
    (common, numerators)
}

/// The sum of some numbers, reduced once.
pub fn sum<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Rational {
    let mut total = Total::default();
    numbers.into_iter().for_each(|number| total.add(&IBig::ONE, number));
    total.over(&UBig::ONE)
}

/// A running sum of integer multiples of rationals, which is reduced only at the end.
pub(crate) struct Total {
    numerator: IBig,
    denominator: UBig,
}

impl Default for Total {
    fn default() -> Self {
        Total { numerator: IBig::ZERO, denominator: UBig::ONE }
    }
}

impl Total {
    pub fn add(&mut self, weight: &IBig, number: &Rational) {
        let mut term = weight * number.numerator();
        if !term.is_zero() && self.denominator != *number.denominator() {
            let shared = (&self.denominator).gcd(number.denominator());
            let lacking = number.denominator() / &shared;
            term *= &self.denominator / shared;
            self.numerator *= &lacking;
            self.denominator *= lacking;
        }
        self.numerator += term;
    }

    pub fn over(self, divisor: &UBig) -> Rational {
        Rational::from_parts(self.numerator, self.denominator * divisor)
    }
}

pub(crate) fn bits(number: &IBig) -> usize {
    number.unsigned_abs().bit_len()
}

/// The approximate memory that a number uses, in bytes.
pub(crate) fn bytes(number: &Rational) -> usize {
    size_of::<Rational>() + (bits(number.numerator()) + number.denominator().bit_len()) / 7
}
