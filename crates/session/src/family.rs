//! Families of positions, such as `0*{1..12}.AB|0*{1..12}.AB`, and the periods in their values.

use crate::Failure;
use grundy_sprouts::{MAX_CHARACTERS, MAX_SPOTS};
use serde::Serialize;
use std::ops::RangeInclusive;

/// The most members of a family.
pub const MAX_MEMBERS: usize = 10_000;

/// A position string in which some numbers are ranges. The ranges vary independently.
///
/// ```
/// use grundy_session::family::Family;
///
/// let family = Family::parse("0*{1..3}.A|0*{4..5}.A")?;
/// assert_eq!(family.members().nth(1), Some((vec![1, 5], "0*1.A|0*5.A".to_owned())));
/// # Ok::<(), grundy_session::Failure>(())
/// ```
#[derive(Clone, Debug)]
pub struct Family {
    /// The text before each range, and after the last.
    pieces: Vec<String>,
    ranges: Vec<RangeInclusive<usize>>,
}

/// A period that some values show. It is not proved to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Period {
    /// Adding this to the parameter leaves the value the same, whatever the other parameters are.
    pub period: usize,
    /// The least value of the parameter from which that holds.
    pub from: usize,
}

impl Family {
    /// Whether a target is meant as a family. No position has an opening brace.
    pub fn is_meant(text: &str) -> bool {
        text.contains('{')
    }

    /// Reads its ranges. Whether its members are positions is left to their parser.
    pub fn parse(text: &str) -> Result<Self, Failure> {
        let (mut pieces, mut ranges, mut rest, mut members) =
            (Vec::new(), Vec::new(), text, 1_usize);
        while let Some((piece, after)) = rest.split_once('{') {
            let fault = |cause: &str| {
                Failure::at("family", text, text[..text.len() - after.len()].chars().count(), cause)
            };
            let range = after.split_once('}').and_then(|(range, after)| {
                let (first, last) = range.split_once("..")?;
                Some((
                    first.trim().parse::<usize>().ok()?,
                    last.trim().parse::<usize>().ok()?,
                    after,
                ))
            });
            let (first, last, after) =
                range.ok_or_else(|| fault("expected a range such as {1..12}"))?;
            if first > last || last > MAX_SPOTS {
                return Err(fault(&format!("a range must rise, to at most {MAX_SPOTS}")));
            } else if !piece.trim_end().ends_with(['*', 'T', 'P']) {
                return Err(fault(
                    "a range stands for a number of free spots, as in 0*{1..12}, or a genus, as in @T{1..3}",
                ));
            }
            members *= last - first + 1;
            if members > MAX_MEMBERS || members * text.len() > 256 * MAX_CHARACTERS {
                return Err(fault(&format!(
                    "a family has at most {MAX_MEMBERS} members, and 16 MiB of text"
                )));
            }
            pieces.push(piece.to_owned());
            ranges.push(first..=last);
            rest = after;
            if rest.starts_with(|next: char| next.is_ascii_digit()) {
                return Err(fault("a digit must not follow a range"));
            }
        }
        pieces.push(rest.to_owned());
        Ok(Family { pieces, ranges })
    }

    /// The range of each parameter.
    pub fn ranges(&self) -> &[RangeInclusive<usize>] {
        &self.ranges
    }

    /// Its string, with these in place of its ranges.
    pub fn with(&self, parameters: &[impl ToString]) -> String {
        let numbers = parameters.iter().map(ToString::to_string).chain([String::new()]);
        self.pieces.iter().zip(numbers).map(|(piece, number)| piece.clone() + &number).collect()
    }

    /// How many members there are from one value of a parameter to the next.
    fn stride(&self, parameter: usize) -> usize {
        self.ranges[parameter + 1..].iter().map(|range| range.clone().count()).product()
    }

    fn parameter(&self, member: usize, parameter: usize) -> usize {
        let range = &self.ranges[parameter];
        range.start() + member / self.stride(parameter) % range.clone().count()
    }

    /// The parameters and the string of each member. The last parameter varies fastest.
    pub fn members(&self) -> impl Iterator<Item = (Vec<usize>, String)> {
        let count: usize = self.ranges.iter().map(|range| range.clone().count()).product();
        (0..count).map(|member| {
            let parameters: Vec<_> =
                (0..self.ranges.len()).map(|nth| self.parameter(member, nth)).collect();
            let text = self.with(&parameters);
            (parameters, text)
        })
    }

    /// The period in one parameter that starts earliest, given each member's value. It must repeat
    /// in full at least once, and hold over at least half of the range and four values.
    pub fn observed_period<T: PartialEq>(&self, parameter: usize, values: &[T]) -> Option<Period> {
        let (range, stride) = (&self.ranges[parameter], self.stride(parameter));
        let len = range.clone().count();
        let with_start = |period: usize| {
            let breaks = (0..values.len()).filter_map(|member| {
                let own = self.parameter(member, parameter);
                (own + period <= *range.end() && values[member] != values[member + period * stride])
                    .then_some(own + 1)
            });
            Period { period, from: breaks.max().unwrap_or(*range.start()) }
        };
        let is_shown = |found: &Period| {
            range.end() + 1 - found.from >= (2 * found.period).max(len.div_ceil(2)).max(4)
        };
        (1..=len / 2)
            .map(with_start)
            .filter(is_shown)
            .min_by_key(|found| (found.from, found.period))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_is_reported_only_when_it_has_repeated() {
        let period = |text, value: fn(&[usize]) -> usize, parameter| {
            let family = Family::parse(text).unwrap();
            let values: Vec<_> = family.members().map(|member| value(&member.0)).collect();
            family.observed_period(parameter, &values).map(|found| (found.period, found.from))
        };
        assert_eq!(period("0*{1..12}", |n| n[0] % 6 / 3, 0), Some((6, 1)));
        assert_eq!(period("0*{1..11}", |n| n[0] % 6 / 3, 0), None);
        assert_eq!(period("0*{1..12}", |n| n[0].max(4) % 3, 0), Some((3, 4)));
        assert_eq!(period("0*{1..3}", |_| 0, 0), None);
        assert_eq!(period("0*{2..9}.A|0*{1..9}.A", |n| n[0] % 2 + 2 * (n[1] % 3), 0), Some((2, 2)));
        assert_eq!(period("0*{2..9}.A|0*{1..9}.A", |n| n[0] % 2 + 2 * (n[1] % 3), 1), Some((3, 1)));
        assert_eq!(period("0*{2..9}.A|0*{1..9}.A", |n| n[0] * n[1], 1), None);
    }
}
