//! Reduces "for some distance t >= 1" to finitely many cases, for nested distances.
//!
//! The distance of a slide is written t = start + modulus k, with k = 0, 1, 2, ... Play goes on with
//! k = 0, but every number carries its slope in each such k. A comparison then shows how far k can grow
//! before its result changes. Until some result does, play is the same, so the next case starts there.
//!
//! That start is linear in the earlier k's, and to find it is to compare more numbers, which in turn
//! limits those k's. If it needs a division that is not exact, the earlier distance is split into
//! residue classes, in which it is.

use num_integer::Integer;
use std::cmp::Ordering;
use std::ops::{Add, Sub};

/// The most slides in one line of play.
pub const LEVELS: usize = 8;

/// Beyond this the method gives up, so that no slope can overflow.
const MAX_SLOPE: i32 = 1 << 10;

/// A linear function of the k's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Linear {
    /// Its value when they are all 0.
    pub value: i128,
    pub slopes: [i32; LEVELS],
}

impl From<i128> for Linear {
    fn from(value: i128) -> Self {
        Linear { value, slopes: [0; LEVELS] }
    }
}

impl Add for Linear {
    type Output = Linear;

    #[inline]
    fn add(self, other: Linear) -> Linear {
        Linear {
            value: self.value + other.value,
            slopes: std::array::from_fn(|level| self.slopes[level] + other.slopes[level]),
        }
    }
}

impl Sub for Linear {
    type Output = Linear;

    #[inline]
    fn sub(self, other: Linear) -> Linear {
        Linear {
            value: self.value - other.value,
            slopes: std::array::from_fn(|level| self.slopes[level] - other.slopes[level]),
        }
    }
}

impl Linear {
    #[inline]
    pub fn times(self, factor: i32) -> Linear {
        Linear {
            value: self.value * i128::from(factor),
            slopes: self.slopes.map(|slope| slope * factor),
        }
    }

    #[inline]
    pub fn is_constant(&self) -> bool {
        self.slopes == [0; LEVELS]
    }
}

/// Some distances: `count` of them, or all, from `start` on in steps of `modulus`.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub start: Linear,
    pub modulus: i32,
    pub count: Option<i128>,
}

#[derive(Default)]
struct Level {
    /// Each says that a result holds while k times the rate is less than the room.
    limits: Vec<(Linear, i32)>,
    /// What the modulus must be multiplied by.
    factor: i32,
}

#[derive(Default)]
pub struct Cases {
    /// One for each slide in the line of play.
    levels: Vec<Level>,
    /// Whether a slope passed its limit. No result can then be trusted.
    pub has_failed: bool,
}

impl Cases {
    /// The number of slides so far, which is the level of the next.
    pub fn depth(&self) -> usize {
        self.levels.len()
    }

    /// The sign of a number. It is the same throughout the present cases.
    #[inline]
    pub fn sign(&mut self, number: Linear) -> Ordering {
        let sign = number.value.cmp(&0);
        if !number.is_constant() {
            self.keep_sign(number, sign);
        }
        sign
    }

    fn keep_sign(&mut self, mut number: Linear, sign: Ordering) {
        for level in (0..self.levels.len()).rev() {
            let slope = std::mem::take(&mut number.slopes[level]);
            if slope == 0 || slope.cmp(&0) == sign {
                continue;
            }
            let (room, rate) =
                if sign.is_eq() { (1.into(), 1) } else { (number.times(sign as i32), slope.abs()) };
            let limits = &mut self.levels[level].limits;
            match limits.iter_mut().find(|limit| limit.1 == rate && limit.0.slopes == room.slopes) {
                Some(limit) => limit.0.value = limit.0.value.min(room.value),
                None => limits.push((room, rate)),
            }
        }
    }

    /// How many values of k a finished case covers, unless it covers all.
    fn count(&mut self, limits: &[(Linear, i32)]) -> Option<Linear> {
        let rounded = |&(room, rate): &(Linear, i32)| (room.value - 1) / i128::from(rate) + 1;
        let &(room, rate) =
            limits.iter().min_by_key(|limit| (rounded(limit), !limit.0.is_constant()))?;
        let mut count = Linear::from(rounded(&(room, rate)));
        let is_steep = |(room, rate): &(Linear, i32)| {
            room.slopes.iter().chain([rate]).any(|slope| slope.abs() > 16 * MAX_SLOPE)
        };
        self.has_failed |= count.value > 1 && limits.iter().any(is_steep);
        if count.value == 1 || self.has_failed {
            return Some(count);
        }
        for (nth, level) in self.levels.iter_mut().enumerate() {
            count.slopes[nth] = room.slopes[nth] / rate;
            level.factor =
                level.factor.lcm(&(rate / rate.gcd(&room.slopes[nth]))).min(2 * MAX_SLOPE);
        }
        // The last k of the case must be within every limit.
        for &(room, rate) in limits {
            self.sign(room - (count - 1.into()).times(rate));
        }
        Some(count)
    }

    /// Calls `test` on one distance of each case, until it returns something. `finished` is shown each
    /// case for which it did not.
    pub fn find<C, T>(
        context: &mut C,
        cases: impl Fn(&mut C) -> &mut Cases,
        mut test: impl FnMut(&mut C, Linear) -> Option<T>,
        mut finished: impl FnMut(Case),
    ) -> Option<T> {
        let (depth, mut next, mut waiting) =
            (cases(context).levels.len(), Some((Linear::from(1), 1)), Vec::new());
        let mut limits = Vec::new();
        while let Some((start, modulus)) = next.take().or_else(|| waiting.pop()) {
            let own = cases(context);
            own.has_failed |= depth == LEVELS
                || modulus > MAX_SLOPE
                || start.slopes.iter().any(|slope| slope.abs() > MAX_SLOPE);
            if own.has_failed {
                break;
            }
            limits.clear();
            own.levels.push(Level { limits, factor: 1 });
            let mut distance = start;
            distance.slopes[depth] = modulus;
            let found = test(context, distance);
            let Level { limits: met, factor } = cases(context).levels.pop()?;
            if found.is_some() {
                return found;
            }
            limits = met;
            // A case that must be split is known to hold only for k = 0.
            let count = if factor > 1 { Some(1.into()) } else { cases(context).count(&limits) };
            finished(Case { start, modulus, count: count.map(|count| count.value) });
            if factor > 1 {
                waiting.extend((1..=factor).rev().map(|nth| {
                    (start + Linear::from(i128::from(nth * modulus)), factor * modulus)
                }));
            } else {
                next = count.map(|count| (start + count.times(modulus), modulus));
            }
        }
        None
    }
}
