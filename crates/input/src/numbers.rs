//! Whole numbers and lists of them, as people type them.

pub use grundy_syntax::whole;
use std::fmt::Display;
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;

/// The maximum number of entries in a list, once its ranges are spelt out.
const MAX_LISTED: usize = 1 << 20;

/// A parser of [`whole`] numbers in a range, for `value_parser`.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: TryFrom<u64> + PartialOrd + Display + Clone,
{
    move |text| {
        let outside = || format!("it must be from {} to {}", range.start(), range.end());
        T::try_from(whole(text)?).ok().filter(|number| range.contains(number)).ok_or_else(outside)
    }
}

/// The items of a list, which may be in brackets.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    let inner = text.trim().trim_start_matches(['(', '[', '{']).trim_end_matches([')', ']', '}']);
    inner.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// Whole numbers separated by commas, semicolons or spaces, perhaps in brackets. `2..5` is 2, 3, 4,
/// 5.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers(pub Vec<u64>);

impl Numbers {
    /// Those of several arguments, so that `3 5 7` and `3,5,7` are alike.
    pub fn joined(arguments: &[Numbers]) -> Vec<u64> {
        arguments.iter().flat_map(|numbers| numbers.iter().copied()).collect()
    }
}

impl Deref for Numbers {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl FromStr for Numbers {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut numbers = Vec::new();
        for item in items(text) {
            let (first, last) = item.split_once("..").unwrap_or((item, item));
            let (first, last) = (whole(first)?, whole(last)?);
            if first > last {
                return Err(format!("the range {item} runs backward"));
            }
            if last - first >= (MAX_LISTED - numbers.len()) as u64 {
                return Err(format!("a list may have at most {MAX_LISTED} numbers"));
            }
            numbers.extend(first..=last);
        }
        if numbers.is_empty() { Err("it holds no number".to_owned()) } else { Ok(Numbers(numbers)) }
    }
}

/// `1,2,3`.
pub fn with_commas(numbers: impl IntoIterator<Item: Display>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}

/// `(1,2,3)`.
pub fn tuple(numbers: impl IntoIterator<Item: Display>) -> String {
    format!("({})", with_commas(numbers))
}

/// The most texts that [`expanded`] gives.
const MAX_EXPANDED: usize = 100_000;

/// A size with ranges in it, such as `3x1..12` or `P2..9`, once for each choice of its numbers. The
/// last range changes fastest. `None` if it has no range.
pub fn expanded(text: &str) -> Result<Option<Vec<String>>, String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let has_digits =
        |(before, after): &(&str, &str)| before.ends_with(is_digit) && after.starts_with(is_digit);
    let Some((before, after)) = text.split_once("..").filter(has_digits) else { return Ok(None) };
    let (head, tail) = (before.trim_end_matches(is_digit), after.trim_start_matches(is_digit));
    let (first, last) = (whole(&before[head.len()..])?, whole(&after[..after.len() - tail.len()])?);
    if text.len() > 100 || first > last {
        return Err(format!("`{text:.40}` is not a range of sizes, such as 3x1..12"));
    }
    let tails = expanded(tail)?.unwrap_or_else(|| vec![tail.to_owned()]);
    if (last - first).saturating_add(1).saturating_mul(tails.len() as u64) > MAX_EXPANDED as u64 {
        return Err(format!("a range may have at most {MAX_EXPANDED} sizes"));
    }
    Ok(Some(
        (first..=last)
            .flat_map(|n| tails.iter().map(move |tail| format!("{head}{n}{tail}")))
            .collect(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        for text in ["1000000", " 1_000_000", "1e6", "10^6", "100E4", "0.10e7"] {
            assert_eq!(whole(text), Ok(1_000_000));
        }
        for text in ["1,3,4,5", "{1, 3..5}", "(1 3; 4,5,)"] {
            assert_eq!(text.parse(), Ok(Numbers(vec![1, 3, 4, 5])));
        }
    }

    #[test]
    fn what_is_no_number_is_refused_with_its_cause() {
        for (text, cause) in [
            ("-1", "not a whole number"),
            ("1.5", "not a whole number"),
            ("1.25e1", "not a whole number"),
            ("2^64", "larger than the limit"),
            ("2e19", "larger than the limit"),
            ("5..2", "backward"),
            ("0..1e9", "at most"),
            ("{}", "no number"),
        ] {
            assert!(text.parse::<Numbers>().unwrap_err().contains(cause), "{text}");
        }
        assert_eq!(within(1..=9_u8)("300"), Err("it must be from 1 to 9".to_owned()));
    }
}
