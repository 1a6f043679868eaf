//! Dyadic fractions, and the gaps beside them.

use super::Fault;
use std::fmt;
use std::ops::Neg;

const PLACES: u32 = 60;
const ONE: i128 = 1 << PLACES;

/// A dyadic rational: a fraction whose denominator is a power of two. The denominator is at most
/// 2^60, and the absolute value is below 2^63. It is displayed as `3/4` or `-2`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic(
    /// The number, in units of 2^-60.
    pub(super) i128,
);

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Dyadic({self})")
    }
}

impl Dyadic {
    /// The number 0.
    pub const ZERO: Dyadic = Dyadic(0);

    /// An integer, as a dyadic rational.
    pub fn integer(number: i32) -> Self {
        Dyadic(i128::from(number) << PLACES)
    }

    /// The number `numerator` / 2^`exponent`.
    ///
    /// ```
    /// use grundy_theory::partizan::{Dyadic, Fault};
    ///
    /// assert_eq!(Dyadic::new(-6, 3)?.to_string(), "-3/4");
    /// assert_eq!(Dyadic::new(1, 1)?.checked_add(Dyadic::new(1, 2)?), Dyadic::new(3, 2));
    /// assert_eq!(Dyadic::new(1, 61), Err(Fault::Fine));
    /// # Ok::<(), Fault>(())
    /// ```
    ///
    /// # Errors
    /// [`Fault::Fine`] if `exponent` exceeds 60, and [`Fault::Large`] if the number is -2^63.
    pub fn new(numerator: i64, exponent: u32) -> Result<Self, Fault> {
        let size = Dyadic::fraction(numerator.unsigned_abs().into(), exponent)?;
        Ok(if numerator < 0 { -size } else { size })
    }

    /// The number `numerator` / `denominator`, for a denominator that is a power of two.
    ///
    /// # Errors
    /// If it is not, or the number is past the limits.
    pub fn ratio(numerator: i128, denominator: u128) -> Result<Self, Fault> {
        if !denominator.is_power_of_two() {
            return Err(Fault::Undefined("a denominator must be a power of two"));
        }
        let size = Dyadic::fraction(numerator.unsigned_abs(), denominator.ilog2())?;
        Ok(if numerator < 0 { -size } else { size })
    }

    /// The sum of two numbers.
    ///
    /// # Errors
    /// [`Fault::Large`] if its size is 2^63 or more.
    pub fn checked_add(self, other: Self) -> Result<Self, Fault> {
        Dyadic::checked(self.0 + other.0)
    }

    pub(super) fn checked(units: i128) -> Result<Self, Fault> {
        if units.abs() >> PLACES < 1 << 63 { Ok(Dyadic(units)) } else { Err(Fault::Large) }
    }

    /// `numerator` over 2 to the power `exponent`.
    pub(super) fn fraction(numerator: u128, exponent: u32) -> Result<Self, Fault> {
        let unit = 1 << PLACES.checked_sub(exponent).ok_or(Fault::Fine)?;
        let units = i128::try_from(numerator).ok().and_then(|units| units.checked_mul(unit));
        Dyadic::checked(units.ok_or(Fault::Large)?)
    }

    /// The power of two in its denominator.
    pub(super) fn exponent(self) -> u32 {
        PLACES.saturating_sub(self.0.trailing_zeros())
    }

    /// One over its denominator, which is how far its options are from it.
    pub(super) fn step(self) -> Self {
        Dyadic(ONE >> self.exponent())
    }

    pub(super) fn birthday(self) -> u64 {
        ((self.0.abs() + ONE - 1) >> PLACES) as u64 + u64::from(self.exponent())
    }

    /// Its numerator and its denominator, in lowest terms.
    pub fn fraction_parts(self) -> (i128, u64) {
        (self.0 >> (PLACES - self.exponent()), 1 << self.exponent())
    }

    /// The nearest float.
    pub fn real(self) -> f64 {
        self.0 as f64 / ONE as f64
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(self) -> Self {
        Dyadic(-self.0)
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.exponent() {
            0 => write!(f, "{}", self.0 >> PLACES),
            exponent => write!(f, "{}/{}", self.0 >> (PLACES - exponent), 1_u64 << exponent),
        }
    }
}

/// Conway's section: the gap just below a number, or just above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Section(i128);

impl Section {
    /// Below every number, even one that is a step too large.
    pub const LEAST: Section = Section(-(1 << 126) - 1);

    pub fn beside(number: Dyadic, above: bool) -> Self {
        Section(4 * number.0 + if above { 1 } else { -1 })
    }

    pub fn number(self) -> Dyadic {
        Dyadic((self.0 + 2) >> 2)
    }

    /// The simplest number between this section and a higher one.
    pub fn simplest(self, higher: Section) -> Result<Dyadic, Fault> {
        let (low, high) = ((self.0 + 3) >> 2, higher.0 >> 2);
        if high < 0 && low <= high {
            return Ok(-(-higher).simplest(-self)?);
        }
        let rounded_up = |places: u32| -(-low.max(0) >> places << places);
        let simplest = (0..=PLACES).rev().map(rounded_up).find(|&units| units <= high);
        Dyadic::checked(simplest.ok_or(Fault::Fine)?)
    }
}

impl Neg for Section {
    type Output = Self;

    fn neg(self) -> Self {
        Section(-self.0)
    }
}
