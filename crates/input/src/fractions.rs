//! Exact numbers and probabilities, as people type them.

use dashu_int::UBig;
use grundy_exact::{Rational, sum, to_f64};
use std::ops::Deref;
use std::str::FromStr;

const MAX_CHARACTERS: usize = 2000;
const MAX_EXPONENT: usize = 1000;

/// Reads `3/4`, `0.75`, `75%`, `7.5e-1` or `1 1/2`, with any sign, exactly.
pub fn rational(text: &str) -> Result<Rational, String> {
    let text = text.trim().trim_start_matches('\'');
    if text.len() > MAX_CHARACTERS {
        return Err(format!("a number may have at most {MAX_CHARACTERS} characters"));
    }
    let quoted = || format!("`{:.40}`", text.escape_debug().to_string());
    let malformed = || format!("{} is not a number such as 3/4, 0.75 or 75%", quoted());
    let (negative, rest) = signed(text);
    let (rest, whole) = rest.strip_suffix('%').map_or((rest, 1_u8), |rest| (rest.trim_end(), 100));
    let size = match rest.split_once(['/', '⁄']) {
        None => decimal(rest).ok_or_else(malformed)?,
        Some((top, bottom)) => {
            let (units, top) = top.trim_end().split_once(' ').unwrap_or(("0", top));
            let parts = digits(units).zip(decimal(top)).zip(decimal(bottom));
            let ((units, top), bottom) = parts.ok_or_else(malformed)?;
            if bottom.is_zero() {
                return Err(format!("{} divides by zero", quoted()));
            }
            top / bottom + units
        }
    };
    Ok(if negative { -size } else { size } / UBig::from(whole))
}

fn signed(text: &str) -> (bool, &str) {
    match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn digits(text: &str) -> Option<UBig> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

fn decimal(text: &str) -> Option<Rational> {
    let (factor, exponent) = text.trim().split_once(['e', 'E']).unwrap_or((text.trim(), "0"));
    let (units, places) = factor.split_once('.').unwrap_or((factor, ""));
    let (negative, exponent) = signed(exponent);
    let exponent = usize::try_from(digits(exponent)?).ok().filter(|&e| e <= MAX_EXPONENT)?;
    let (up, down) = if negative { (0, exponent) } else { (exponent, 0) };
    let power = |exponent| UBig::from(10_u8).pow(exponent);
    let top = digits(&format!("{units}{places}"))? * power(up);
    Some(Rational::from_parts(top.into(), power(down + places.len())))
}

/// A [`rational`] from 0 to 1.
pub fn probability(text: &str) -> Result<Rational, String> {
    as_probability(rational(text)?, text)
}

pub(crate) fn as_probability(probability: Rational, text: &str) -> Result<Rational, String> {
    match Rational::ZERO <= probability && probability <= Rational::ONE {
        true => Ok(probability),
        false => Err(format!("the probability {:.40} is not from 0 to 1", text.trim())),
    }
}

/// Fails unless the probabilities add to exactly 1. The message is the rest of a sentence that
/// begins "the probabilities".
pub fn add_to_one<'a>(probabilities: impl IntoIterator<Item = &'a Rational>) -> Result<(), String> {
    let total = sum(probabilities);
    let float = to_f64(&total);
    let advice = match float {
        0.98..1.02 => ": numbers are read exactly, so write a third as 1/3",
        _ => "",
    };
    let shown = Some(total.to_string()).filter(|text| text.len() <= 40);
    let shown = shown.unwrap_or_else(|| format!("about {float}"));
    if total.is_one() { Ok(()) } else { Err(format!("add to {shown}, not 1{advice}")) }
}

fn list(text: &str, read: fn(&str) -> Result<Rational, String>) -> Result<Vec<Rational>, String> {
    let items = super::numbers::items(text).map(read).collect::<Result<Vec<_>, _>>()?;
    if items.is_empty() { Err("it holds no number".to_owned()) } else { Ok(items) }
}

macro_rules! lists {
    ($($(#[$doc:meta])* $name:ident: $read:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name(pub Vec<Rational>);

        impl Deref for $name {
            type Target = [Rational];

            fn deref(&self) -> &[Rational] {
                &self.0
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                $read(text).map($name)
            }
        }
    )*};
}

lists! {
    /// Numbers separated by commas, semicolons or spaces, perhaps in brackets.
    Rationals: |text| list(text, rational);
    /// [`Rationals`] from 0 to 1.
    Probabilities: |text| list(text, probability);
    /// [`Probabilities`] that add to 1.
    Distribution: |text| {
        let probabilities = list(text, probability)?;
        add_to_one(&probabilities).map(|()| probabilities).map_err(|cause| format!("the probabilities {cause}"))
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use grundy_exact::ratio;

    #[test]
    fn a_probability_is_read_exactly_however_it_is_written() {
        for text in ["3/4", "0.75", ".750", "75%", " 75 % ", "7.5E-1", "+6 / 8", "1.5/2", "'3/4"] {
            assert_eq!(probability(text), Ok(ratio(3, 4)), "{text}");
        }
        assert_eq!(rational("−1 1/2"), Ok(ratio(-3, 2)));
        assert_eq!(rational("33 1/3%"), Ok(ratio(1, 3)));
        assert_eq!(
            "(.1, 20%; 7/10)".parse(),
            Ok(Distribution([1, 2, 7].map(|n| ratio(n, 10)).to_vec()))
        );
    }

    #[test]
    fn an_invalid_probability_is_refused_with_its_cause() {
        for text in
            ["", ".", "e5", "1e", "--1", "1/", "1/2/3", "1_0", "1e9999", "nan", "0x1", "1 2"]
        {
            assert!(rational(text).unwrap_err().contains("not a number"), "{text}");
        }
        assert!(rational("1/0").unwrap_err().contains("divides by zero"));
        assert!(probability("5/4").unwrap_err().contains("not from 0 to 1"));
        assert!(
            ".33,.33,.33".parse::<Distribution>().unwrap_err().contains("add to 99/100, not 1")
        );
    }
}
