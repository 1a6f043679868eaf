//! Letter names. After `Z` come `A(1)` to `Z(1)`, then `A(2)`, and likewise in lower case.

use std::fmt;

/// The largest number in brackets: enough for every letter that a position can have.
pub(super) const MAX_ROUNDS: usize = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Letter {
    pub upper: bool,
    pub number: u16,
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = char::from(if self.upper { b'A' } else { b'a' } + (self.number % 26) as u8);
        match self.number / 26 {
            0 => write!(f, "{letter}"),
            round => write!(f, "{letter}({round})"),
        }
    }
}

/// Renames the letters of a valid string. Those of a case that is given a character become that
/// character with their numbers from one, as in `m(1)`. It fails if a number is too large to read.
pub(crate) fn with_long_names(
    text: &str,
    upper: Option<char>,
    lower: Option<char>,
) -> Option<String> {
    let (mut renamed, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        rest = &rest[1..];
        let name = if first.is_ascii_uppercase() { upper } else { lower };
        let Some(name) = name.filter(|_| first.is_ascii_alphabetic()) else {
            renamed.push(first);
            continue;
        };
        let bracket = rest.strip_prefix('(').and_then(|inner| inner.split_once(')'));
        let (round, later) = bracket.unwrap_or(("0", rest));
        let number = 26 * round.parse::<usize>().ok()? + first.to_digit(36)? as usize - 9;
        renamed += &(number <= MAX_ROUNDS).then(|| format!("{name}({number})"))?;
        rest = later;
    }
    Some(renamed)
}
