//! The type of a tunable weight, and fast approximate powers.
//!
//! A weight is a constant, except with the `tuning` feature, which lets the tuner set it.

#[cfg(feature = "tuning")]
use std::{cell::Cell, thread::LocalKey};

/// A positive parameter of a heuristic.
#[cfg(not(feature = "tuning"))]
pub struct Weight(pub f32);

/// A positive parameter of a heuristic. Each thread has its own, so trials can run side by side.
#[cfg(feature = "tuning")]
pub struct Weight(pub &'static LocalKey<Cell<f32>>);

impl Weight {
    /// Its value.
    #[inline(always)]
    pub fn get(&self) -> f32 {
        #[cfg(feature = "tuning")]
        return self.0.get();
        #[cfg(not(feature = "tuning"))]
        self.0
    }

    /// Sets its value for this thread.
    #[cfg(feature = "tuning")]
    pub fn set(&self, value: f32) {
        self.0.set(value);
    }
}

#[cfg(not(feature = "tuning"))]
#[doc(hidden)]
#[macro_export]
macro_rules! weight_of {
    ($value:literal) => {
        $crate::weight::Weight($value)
    };
}

#[cfg(feature = "tuning")]
#[doc(hidden)]
#[macro_export]
macro_rules! weight_of {
    ($value:literal) => {{
        thread_local!(static VALUE: std::cell::Cell<f32> = const { std::cell::Cell::new($value) });
        $crate::weight::Weight(&VALUE)
    }};
}

/// Declares weights, and `WEIGHTS`, which lists them by name.
#[doc(hidden)]
#[macro_export]
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $value:literal;)*) => {
        $($(#[$doc])* pub(crate) static $name: $crate::weight::Weight = $crate::weight_of!($value);)*
        /// These weights, by name.
        #[allow(dead_code, reason = "only the tuner reads it")]
        pub static WEIGHTS: &[(&str, &$crate::weight::Weight)] = &[$((stringify!($name), &$name)),*];
    };
}

/// The logarithm to base 2 of a positive number, to within 0.09.
///
/// This and [`exp2`] use only exactly rounded steps, so a search is the same on every platform.
#[inline(always)]
pub fn log2(value: f32) -> f32 {
    (value.to_bits() as i32 - (127 << 23)) as f32 * (1.0 / (1 << 23) as f32)
}

/// The inverse of [`log2`], for exponents from -126 to 127.
#[inline(always)]
pub fn exp2(exponent: f32) -> f32 {
    f32::from_bits(((exponent + 127.0) * (1 << 23) as f32) as i32 as u32)
}

/// Roughly `base` to the power `exponent`.
#[inline(always)]
pub fn power(base: f32, exponent: f32) -> f32 {
    exp2(log2(base) * exponent)
}
