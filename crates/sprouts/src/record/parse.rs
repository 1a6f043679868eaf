//! Reads a record as people type it.

use super::error::{Cause, RecordError};
use super::{End, MAX_RECORD_BYTES, Player, Record, Side, Written, merged};
use crate::MAX_SPOTS;
use crate::game::Spot;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The hyphen, and what word processors make of it.
const DASHES: &str = "-\u{2010}\u{2011}\u{2012}\u{2013}\u{2014}\u{2212}";

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let mut reader = Reader { rest: text, place: (1, 1), number: None };
        if text.len() > MAX_RECORD_BYTES {
            return Err(reader.fault(Cause::TooLong));
        }
        let mut record = reader.header()?;
        loop {
            reader.number = Some(record.moves.len() + 1);
            while reader.eat(",;.") {}
            if reader.rest.is_empty() || reader.rest.starts_with('I') {
                break;
            }
            record.moves.push(reader.written(record.spots + record.moves.len() + 1)?);
        }
        reader.number = None;
        if reader.eat("I") {
            record.winner = Some(if reader.eat("I") { Player::Second } else { Player::First });
        }
        while reader.eat(",;.") {}
        match reader.rest.is_empty() {
            true => Ok(record),
            false if reader.clone().header().is_ok() => Err(reader.fault(Cause::SecondRecord)),
            false => Err(reader.fault(Cause::AfterEnd)),
        }
    }
}

#[derive(Clone)]
struct Reader<'a> {
    rest: &'a str,
    place: (usize, usize),
    /// The move being read.
    number: Option<usize>,
}

impl Reader<'_> {
    fn fault(&self, cause: Cause) -> RecordError {
        RecordError { place: self.place, number: self.number, cause }
    }

    fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let next = self.rest.chars().next().filter(|&next| wanted(next))?;
        self.rest = &self.rest[next.len_utf8()..];
        self.place = match next {
            '\n' => (self.place.0 + 1, 1),
            _ => (self.place.0, self.place.1 + 1),
        };
        Some(next)
    }

    fn skip_spaces(&mut self) {
        while self.next_if(|c| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}')).is_some()
        {
        }
    }

    /// Passes spaces, and then one of `marks` if it is next.
    fn eat(&mut self, marks: &str) -> bool {
        self.skip_spaces();
        self.next_if(|next| marks.contains(next)).is_some()
    }

    fn expect(&mut self, mark: &str, what: &'static str) -> Result<(), RecordError> {
        if self.eat(mark) { Ok(()) } else { Err(self.fault(Cause::Expected(what))) }
    }

    /// Reads digits, saturating.
    fn count(&mut self, what: &'static str) -> Result<usize, RecordError> {
        self.skip_spaces();
        std::iter::from_fn(|| self.next_if(|next| next.is_ascii_digit())?.to_digit(10))
            .map(|digit| digit as usize)
            .reduce(|value, digit| value.saturating_mul(10).saturating_add(digit))
            .ok_or_else(|| self.fault(Cause::Expected(what)))
    }

    fn header(&mut self) -> Result<Record, RecordError> {
        self.skip_spaces();
        let start = self.clone();
        let spots = self.count("").map_err(|_| self.fault(Cause::Header))?;
        let misere = self.eat(DASHES);
        if !misere && !self.eat("+") {
            return Err(self.fault(Cause::Header));
        } else if spots > MAX_SPOTS {
            return Err(start.fault(Cause::TooManySpots));
        }
        Ok(Record { spots, misere, players: self.players()?, winner: None, moves: Vec::new() })
    }

    fn players(&mut self) -> Result<Option<String>, RecordError> {
        self.skip_spaces();
        let start = self.clone();
        if !self.eat("(") {
            return Ok(None);
        }
        let (mut names, mut depth) = (String::new(), 1_usize);
        loop {
            let next = self.next_if(|_| true).ok_or_else(|| start.fault(Cause::Players))?;
            depth = depth + usize::from(next == '(') - usize::from(next == ')');
            if depth == 0 {
                return Ok(Some(names.split_whitespace().collect::<Vec<_>>().join(" ")));
            }
            names.push(next);
        }
    }

    /// Passes a move's own number, as in `3. `, `3) ` or `3 `. Players count in several ways, so
    /// its value is ignored.
    fn skip_numbering(&mut self) {
        let mut ahead = self.clone();
        if ahead.count("").is_ok() {
            while ahead.eat(".):,;") {}
            if ahead.rest.starts_with(|next: char| next.is_ascii_digit()) {
                *self = ahead;
            }
        }
    }

    /// Reads `<`, `>` and `!`, of which the last says nothing that can be used.
    fn side(&mut self) -> Option<Side> {
        while self.eat("!") {}
        let side =
            if self.eat("<") { Some(Side::Left) } else { self.eat(">").then_some(Side::Right) };
        while self.eat("!") {}
        side
    }

    fn written(&mut self, due: Spot) -> Result<Written, RecordError> {
        if self.clone().header().is_ok() {
            return Err(RecordError { number: None, ..self.fault(Cause::SecondRecord) });
        }
        self.skip_numbering();
        let place = self.place;
        let from =
            End { spot: self.count("a move such as `1(9)2`, `I` or `II`")?, side: self.side() };
        self.expect("(", "`(` and the new spot, as in `1(9)2`")?;
        self.skip_spaces();
        let at_new = self.clone();
        if self.count("the number of the new spot")? != due {
            return Err(at_new.fault(Cause::NewSpot(due)));
        }
        let reaches = self.eat("@").then(|| self.count("a spot after `@`")).transpose()?;
        self.expect(")", "`)` after the new spot")?;
        while self.eat("!") {}
        let to = End { spot: self.count("the spot at which the line ends")?, side: self.side() };
        let (side, list) = if self.eat("[") { (self.side(), self.list()?) } else { (None, vec![]) };
        while self.eat("!") {}
        Ok(Written { place, from, new: due, reaches, to, side, list })
    }

    fn list(&mut self) -> Result<Vec<RangeInclusive<Spot>>, RecordError> {
        let mut ranges = Vec::new();
        loop {
            while self.eat(",;") {}
            if self.eat("]") {
                return Ok(merged(ranges));
            }
            let (start, first) = (self.clone(), self.count("a spot or `]`")?);
            let last = if self.eat(DASHES) { self.count("the end of the range")? } else { first };
            if last < first {
                return Err(start.fault(Cause::Backwards));
            }
            ranges.push(first..=last);
        }
    }
}
