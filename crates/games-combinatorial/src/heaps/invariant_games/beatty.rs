//! Beatty sequences of quadratic irrationals, computed in exact integer arithmetic.

use grundy_frame::{Budget, Error};
use std::fmt;
use std::str::FromStr;

/// The largest number that may be typed. With indices up to 4,000,000, all products fit an `i128`.
const MAX_NUMBER: i128 = 10_000;

/// The irrational (whole + factor √radicand) / divisor, which is above 1.
#[derive(Clone)]
pub struct Surd {
    whole: i128,
    factor: i128,
    radicand: i128,
    divisor: i128,
}

const FORM: &str = "write it like sqrt2, 1+sqrt(3)/2 or (1+sqrt5)/2, with numbers from 1 to 10000";

fn number(text: &str) -> Option<i128> {
    let digits = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
    digits.parse().ok().filter(|number| (1..=MAX_NUMBER).contains(number))
}

/// A term such as `-3*sqrt5/2`: its signed factor, its radicand if it has one, and its divisor.
fn term(text: &str) -> Option<(i128, Option<i128>, i128)> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |text| (-1, text));
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    let (factor, radicand) = match above.split_once("sqrt") {
        Some(("", radicand)) => (1, Some(number(radicand)?)),
        Some((factor, radicand)) => {
            (number(factor.trim_end_matches('*'))?, Some(number(radicand)?))
        }
        None => (number(above)?, None),
    };
    Some((sign * factor, radicand, number(below)?))
}

fn surd(text: &str) -> Option<Surd> {
    let (sum, below) = match text.strip_prefix('(') {
        Some(rest) => rest.rsplit_once(")/").or_else(|| Some((rest.strip_suffix(')')?, "1")))?,
        None => (text, "1"),
    };
    let sum = sum.replace('-', "+-");
    let terms: Option<Vec<_>> =
        sum.strip_prefix('+').unwrap_or(&sum).split('+').map(term).collect();
    let ((p, s), (q, radicand, t)) = match terms?[..] {
        [(q, Some(r), t)] => ((0, 1), (q, r, t)),
        [(p, None, s), (q, Some(r), t)] | [(q, Some(r), t), (p, None, s)] => ((p, s), (q, r, t)),
        _ => return None,
    };
    Some(Surd { whole: p * t, factor: q * s, radicand, divisor: s * t * number(below)? })
}

impl FromStr for Surd {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.replace(char::is_whitespace, "").replace('√', "sqrt").replace('−', "-");
        let surd = surd(if text == "phi" { "(1+sqrt5)/2" } else { &text }).ok_or(FORM)?;
        if surd.radicand.isqrt().pow(2) == surd.radicand {
            Err(format!("it must be irrational, but {} is a square", surd.radicand))
        } else if surd.floor_times(1) < 1 {
            Err("it must be above 1".to_owned())
        } else {
            Ok(surd)
        }
    }
}

impl fmt::Display for Surd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Surd { whole, factor, radicand, divisor } = *self;
        let sum = match (whole, factor) {
            (0, 1) => String::new(),
            (0, _) => format!("{factor}*"),
            (_, 1) => format!("{whole}+"),
            (_, -1) => format!("{whole}-"),
            _ => format!("{whole}{factor:+}*"),
        } + &format!("sqrt{radicand}");
        if divisor == 1 { f.write_str(&sum) } else { write!(f, "({sum})/{divisor}") }
    }
}

impl Surd {
    /// The floor of n times this number, for positive n.
    fn floor_times(&self, n: i128) -> i128 {
        let root = ((n * self.factor).pow(2) * self.radicand).isqrt();
        // The root is never an integer, so its negative rounds down by one more.
        (n * self.whole + if self.factor > 0 { root } else { -root - 1 }).div_euclid(self.divisor)
    }

    /// The first `count` letters of the word that has 0 at the indices in the Beatty sequence,
    /// counted from one, and 1 elsewhere. By Rayleigh's theorem, the 1s mark the complementary
    /// sequence.
    pub fn word(&self, count: i64, budget: &Budget) -> Result<Vec<u8>, Error> {
        let mut word = vec![1; count as usize];
        for place in (1..).map(|n| self.floor_times(n)).take_while(|&place| place <= count.into()) {
            word[place as usize - 1] = 0;
            budget.check()?;
        }
        Ok(word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floors_agree_with_floating_point_where_that_is_safe() {
        let root = f64::sqrt;
        for (text, value) in [
            ("phi", (1.0 + root(5.0)) / 2.0),
            ("√2", root(2.0)),
            ("1 + sqrt(3)/2", 1.0 + root(3.0) / 2.0),
            ("(9-2*sqrt(7))/3", (9.0 - 2.0 * root(7.0)) / 3.0),
            ("-1/2+3sqrt2", 3.0 * root(2.0) - 0.5),
        ] {
            let surd: Surd = text.parse::<Surd>().unwrap().to_string().parse().unwrap();
            assert!((1..2000).all(|n| surd.floor_times(n) == (n as f64 * value) as i128), "{text}");
        }
        assert!(
            ["sqrt4", "sqrt2/2", "1.5", "sqrt2+sqrt3", ""]
                .iter()
                .all(|t| t.parse::<Surd>().is_err())
        );
    }
}
