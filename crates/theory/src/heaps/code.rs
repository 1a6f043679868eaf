//! Octal codes, and the moves that they allow from a heap.

use super::{HeapGame, Nimbers, octal_sequence};
use grundy_budget::{Budget, Error};
use std::fmt;
use std::str::FromStr;

/// The maximum number of digits after the point.
const MAX_DIGITS: usize = 100;

/// The code d0.d1d2... of an octal game, made by parsing text such as `".77"` (Kayles) or `"4.07"`.
///
/// Digit k says what may remain of a heap when k counters are taken from it. It is the sum of 1 if
/// nothing may remain, 2 if one heap may, and 4 if two heaps may. d0 must be 0 or 4, and at most
/// 100 digits may follow the point.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    /// From d0. The last is not zero, unless it is d0.
    digits: Vec<u8>,
}

impl Code {
    /// The maximum number of counters that a move takes.
    pub fn max_taken(&self) -> usize {
        self.digits.len() - 1
    }

    /// The numbers of counters that a move may take if it leaves `heaps` heaps (0, 1 or 2), in
    /// increasing order. No move leaves more than two.
    pub fn takes_leaving(&self, heaps: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.digits.len())
            .filter(move |&taken| heaps <= 2 && self.digits[taken] >> heaps & 1 == 1)
    }

    /// The result of each move from a heap of size `heap`: two sizes, the smaller first, where 0
    /// stands for no heap.
    pub fn moves(&self, heap: u64) -> impl Iterator<Item = [u64; 2]> {
        self.moves_within(heap, u64::MAX)
    }

    /// Those of [`Self::moves`] whose smaller heap is at most `smaller`.
    pub fn moves_within(&self, heap: u64, smaller: u64) -> impl Iterator<Item = [u64; 2]> {
        (0..=heap).zip(&self.digits).flat_map(move |(taken, &digit)| {
            let left = heap - taken;
            let whole = digit & if left == 0 { 1 } else { 2 } != 0;
            let splits = if digit & 4 != 0 { smaller.min(left / 2) } else { 0 };
            (u64::from(!whole)..=splits).map(move |smaller| [smaller, left - smaller])
        })
    }
}

impl HeapGame for Code {
    fn moves(&self, heap: u64) -> impl Iterator<Item = [u64; 2]> {
        Code::moves(self, heap)
    }

    fn moves_within(&self, heap: u64, smaller: u64) -> impl Iterator<Item = [u64; 2]> {
        Code::moves_within(self, heap, smaller)
    }

    /// A split that takes nothing uses up one of the gaps between counters.
    fn length(&self, heap: u64) -> u64 {
        match self.takes_leaving(2).next() {
            Some(0) => heap.saturating_add(heap.saturating_sub(1)),
            _ => heap,
        }
    }

    fn nimbers(&self, up_to: usize, budget: &Budget) -> Result<Nimbers, Error> {
        octal_sequence(self, up_to, budget).map(Nimbers::Computed)
    }
}

impl FromStr for Code {
    type Err = String;

    /// Reads `.77`, `0.137` or `4.07`.
    fn from_str(text: &str) -> Result<Self, String> {
        let Some((before, after)) = text.trim().split_once(['.', '·']) else {
            return Err("an octal code has a point, as in .77, 0.137 or 4.07".to_owned());
        };
        let mut digits = match before {
            "" if after.is_empty() => return Err("the code has no digit".to_owned()),
            "" | "0" => vec![0],
            "4" => vec![4],
            _ => return Err("only 0 or 4 may stand before the point".to_owned()),
        };
        for (character, place) in after.chars().zip(1..) {
            let Some(digit) = character.to_digit(8) else {
                let shown = character.escape_debug();
                return Err(format!("`{shown}`, at place {place} after the point, is not 0 to 7"));
            };
            digits.push(digit as u8);
        }
        digits.truncate(digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) + 1);
        if digits.len() > MAX_DIGITS + 1 {
            return Err(format!("a code may have at most {MAX_DIGITS} digits after the point"));
        }
        Ok(Code { digits })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.digits[0] == 4 { "4." } else { "." })?;
        match &self.digits[1..] {
            [] => f.write_str("0"),
            after => after.iter().try_for_each(|digit| write!(f, "{digit}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_read_and_give_their_moves() {
        let code = |text: &str| text.parse::<Code>().unwrap();
        for (text, shown) in [("0.1370", ".137"), (" 4.07", "4.07"), ("4.", "4.0"), ("·77", ".77")]
        {
            assert_eq!(code(text).to_string(), shown);
        }
        for text in ["77", ".", "1.7", ".78", ".7.7"] {
            assert!(text.parse::<Code>().is_err(), "{text}");
        }
        let moves = |text, heap| code(text).moves(heap).collect::<Vec<_>>();
        assert_eq!(moves(".77", 4), [[0, 3], [1, 2], [0, 2], [1, 1]]);
        assert_eq!(moves(".137", 1), [[0, 0]]);
        assert_eq!(moves(".137", 5), [[0, 3], [0, 2], [1, 1]]);
        assert_eq!(moves("4.2", 2), [[1, 1], [0, 1]]);
        assert!(moves("4.2", 1).is_empty());
    }
}
