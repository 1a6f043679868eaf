//! One cell of a table.

use super::split::words;
use crate::Data;
use crate::fractions::{as_probability, rational};
use crate::names::is_missing;
use crate::text_file::is_blank;
use grundy_exact::Rational;
use std::borrow::Cow;
use std::ops::Deref;

/// A cell. It dereferences to its text, without the quotes and spaces around it.
#[derive(Clone, Default)]
pub struct Cell<'a> {
    /// The text, or the name of the typed value.
    pub text: Cow<'a, str>,
    /// The typed value, unless the cell was read from text.
    pub data: Option<&'a Data>,
    /// Whether it was quoted or typed, so that it is surely one cell.
    pub is_whole: bool,
}

pub(super) static EMPTY: Cell = Cell { text: Cow::Borrowed(""), data: None, is_whole: false };

impl Deref for Cell<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl<'a> From<&'a str> for Cell<'a> {
    /// The cell that is written this way.
    fn from(written: &'a str) -> Self {
        let written = written.trim_matches(is_blank);
        let within = |quote| written.strip_prefix(quote)?.strip_suffix(quote);
        let inner = within('"').or_else(|| within('\''));
        let text = inner.unwrap_or(written).trim_matches(is_blank);
        // Our own CSV has an apostrophe before what a spreadsheet would run as a formula.
        let guarded = text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
        let text = guarded.unwrap_or(text);
        let is_escaped = inner.is_some() && text.contains("\"\"");
        let text = if is_escaped { text.replace("\"\"", "\"").into() } else { text.into() };
        Cell { text, data: None, is_whole: inner.is_some() }
    }
}

impl<'a> From<&'a Data> for Cell<'a> {
    fn from(data: &'a Data) -> Self {
        let text = match data {
            Data::Missing => "".into(),
            Data::Text(text) => text.into(),
            other => other.to_string().into(),
        };
        Cell { text, data: Some(data), is_whole: true }
    }
}

impl<'a> Cell<'a> {
    /// Its exact value.
    pub fn rational(&self) -> Result<Rational, String> {
        match self.data {
            Some(Data::Number(number)) => Ok(number.clone()),
            _ if self.is_empty() => Err("the cell is empty".to_owned()),
            _ => rational(self),
        }
    }

    /// Its exact value, which must be from 0 to 1.
    pub fn probability(&self) -> Result<Rational, String> {
        as_probability(self.rational()?, self)
    }

    /// Its value, which must be an integer. A spreadsheet may write 3 as `3.0`.
    pub fn integer(&self) -> Result<i64, String> {
        if let Ok(number) = self.parse() {
            return Ok(number);
        }
        let number =
            self.rational().or_else(|_| crate::numbers::whole(self).map(Rational::from))?;
        let small = i64::try_from(number.numerator()).ok().filter(|_| number.is_int());
        small.ok_or_else(|| format!("{} is not an integer of at most 18 digits", self.shown()))
    }

    /// Whether it is a number, with either decimal mark.
    pub fn is_number(&self) -> bool {
        let last = self.bytes().last().filter(|last| last.is_ascii_digit() || b".%".contains(last));
        last.is_some() && (self.rational().is_ok() || rational(&self.replace(',', ".")).is_ok())
    }

    /// Whether it is text that could be a heading. Text that starts like a number, or stands for a
    /// missing one, is a mistyped entry instead.
    pub fn is_word(&self) -> bool {
        let rest = self.trim_start_matches(|c: char| "+-−.,($€£ ".contains(c));
        let is_text = rest.starts_with(|c: char| c.is_alphabetic() || c == '#')
            || rest.chars().filter(|c| c.is_alphabetic()).count() > 1;
        is_text
            && !is_missing(rest)
            && !(self.starts_with('#') && crate::text_file::is_cell_error(self))
    }

    /// The cells within it, if it is a typed list, or is all within one of the `brackets` that are
    /// given by their opening characters.
    pub fn members(&self, brackets: &str) -> Option<Vec<Cell<'a>>> {
        if let Some(items) = self.data.and_then(Data::items) {
            return Some(items.iter().map(Cell::from).collect());
        }
        let open = self.chars().next().filter(|&open| brackets.contains(open))?;
        let close = char::from(b")]}>"["([{<".find(open)?]);
        let inner = self[1..].strip_suffix(close)?;
        let own = |cell: Cell| Cell {
            text: cell.to_string().into(),
            data: None,
            is_whole: cell.is_whole,
        };
        Some(words(inner).map(own).collect())
    }

    /// Its text as a message quotes it: abridged, and with no control characters.
    pub fn shown(&self) -> String {
        crate::names::shown(self)
    }
}
