//! Splits text into rows and cells.

use super::{Cell, Row, Sheet};
use crate::text_file::is_blank;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use grundy_budget::Error;
use std::collections::VecDeque;
use std::ops::Range;

/// The characters that are outside double quotes. A quote within a word, as in `5"`, opens nothing.
pub(super) fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut is_quoted, mut before) = (false, ' ');
    text.char_indices().filter(move |&(_, c)| {
        let is_quote = c == '"' && (is_quoted || !before.is_alphanumeric());
        (is_quoted, before) = (is_quoted ^ is_quote, c);
        !is_quoted && !is_quote
    })
}

/// How a character changes the depth of brackets.
fn nesting(c: char) -> isize {
    isize::from(matches!(c, '(' | '[' | '{')) - isize::from(matches!(c, ')' | ']' | '}'))
}

/// The characters that are outside quotes and brackets. The outermost closing brackets count.
pub(crate) fn outside(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0_usize;
    unquoted(text).filter(move |&(_, c)| {
        depth = depth.saturating_add_signed(nesting(c));
        depth == 0
    })
}

/// The pieces of `text` between marks that are outside quotes and brackets.
pub fn parted(text: &str, is_mark: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let marks = outside(text).filter(move |&(_, c)| is_mark(c));
    let mut from = 0;
    marks
        .chain([(text.len(), ' ')])
        .map(move |(at, mark)| &text[std::mem::replace(&mut from, at + mark.len_utf8())..at])
}

/// The names in a text, between commas, semicolons and white space.
pub(crate) fn words(text: &str) -> impl Iterator<Item = Cell<'_>> {
    let pieces = parted(text, |c| is_blank(c) || c == ',' || c == ';');
    pieces.filter(|piece| !piece.is_empty()).map(Cell::from)
}

/// The list that a line starts with, as `[1, 2]` or NumPy's `array([[1, 2], ...])`: where it is in
/// the text, or as an error where it starts if it is never closed.
fn list_at(text: &str, line: &str) -> Option<Result<Range<usize>, usize>> {
    let open = line.find('[')?;
    let before = line[..open].trim_matches(is_blank);
    let call = before
        .strip_suffix(['(', '='])
        .filter(|name| name.chars().all(|c| c.is_alphanumeric() || " _.=".contains(c)));
    if !before.is_empty() && call.is_none() {
        return None;
    }
    let Some((close, _)) = outside(&text[open..]).next() else { return Some(Err(open)) };
    let end = open + close + 1;
    let after = text[end..].lines().next().unwrap_or_default().trim_matches(is_blank);
    let is_alone =
        after.chars().all(|c| ",;".contains(c)) || call.is_some() && after.ends_with(')');
    (is_alone || end > line.len()).then_some(if is_alone { Ok(open..end) } else { Err(open) })
}

/// The rows of a text whose comments are blank.
pub(super) struct Rows<'a> {
    sheet: &'a Sheet<'a>,
    rest: &'a str,
    line: usize,
    csv: Reader,
    /// The rows that remain of a list in brackets.
    listed: VecDeque<Row<'a>>,
}

impl<'a> Rows<'a> {
    pub fn new(sheet: &'a Sheet, text: &'a str) -> Self {
        let csv = ReaderBuilder::new().delimiter(sheet.separator as u8).build();
        Rows { sheet, rest: text, line: 0, csv, listed: VecDeque::new() }
    }

    /// Where the fields of a line of CSV are, with their quotes.
    fn fields(&mut self, line: &str) -> Vec<Range<usize>> {
        let (mut fields, mut from, mut at) = (Vec::new(), 0, 0);
        self.csv.reset();
        while at < line.len() {
            let (result, read, _) = self.csv.read_field(&line.as_bytes()[at..], &mut [0; 64]);
            at += read;
            if matches!(result, ReadFieldResult::Field { .. }) {
                fields.push(std::mem::replace(&mut from, at)..at - 1);
            }
        }
        fields.push(from..line.len());
        fields
    }

    /// The cells of a line. Beyond CSV, a separator is also part of a cell within brackets, as in
    /// `(1,2)`, and within quotes that follow a space.
    fn cells(&mut self, line: &'a str) -> Vec<Cell<'a>> {
        if self.sheet.is_spaced() {
            // MATLAB ends each row with a semicolon.
            let pieces = parted(line.trim_end().trim_end_matches(';'), is_blank);
            return pieces.filter(|piece| !piece.is_empty()).map(Cell::from).collect();
        }
        let line = if self.sheet.separator == '|' {
            line.trim().strip_prefix('|').unwrap_or(line)
        } else {
            line
        };
        let line =
            if self.sheet.separator == ',' { line.trim_end().trim_end_matches(';') } else { line };
        let fields = self.fields(line);
        let (mut cells, mut nth, mut may_join) = (Vec::with_capacity(fields.len()), 0, true);
        while let Some(Range { start, end }) = fields.get(nth).cloned() {
            let mut last = nth;
            if may_join && line[start..end].contains(['(', '[', '{', '"']) {
                let mut marks = outside(&line[start..]).filter(|&(_, c)| c == self.sheet.separator);
                let opened = || unquoted(&line[start..]).map(|(_, c)| nesting(c)).sum::<isize>();
                // A bracket that is never closed is part of a name.
                let close = marks
                    .next()
                    .map(|(at, _)| start + at)
                    .or_else(|| (opened() <= 0).then_some(line.len()));
                may_join = close.is_some();
                last += close
                    .map_or(0, |close| fields[nth..].partition_point(|field| field.end < close));
            }
            cells.push(Cell::from(&line[start..fields[last].end]));
            nth = last + 1;
        }
        cells
    }

    /// Queues the rows of a list: those of `[[1, 2], [3, 4]]` or of `[1 2; 3 4]`, or just one.
    fn queue(&mut self, list: &'a str) {
        let inner = &list[1..list.len() - 1];
        let is_nested = inner.trim_start().starts_with(['[', '(']);
        let is_gap = |c: char| c == ';' || c == '\n' || is_nested && (c == ',' || is_blank(c));
        let (mut line, mut counted) = (self.line, 0);
        for text in parted(inner, is_gap).map(str::trim).filter(|text| !text.is_empty()) {
            let at = text.as_ptr() as usize - inner.as_ptr() as usize;
            line += inner[std::mem::replace(&mut counted, at)..at].matches('\n').count();
            let within =
                text.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
            let cells = within.filter(|_| is_nested).unwrap_or(text);
            let cells = match outside(cells).any(|(_, c)| c == ',') {
                true => parted(cells, |c| c == ',').map(Cell::from).collect(),
                false => words(cells).collect(),
            };
            let starts_list = is_nested && self.listed.is_empty();
            self.listed.push_back(Row {
                is_listed: true,
                starts_list,
                ..Row::new(line, text, cells)
            });
        }
    }

    fn next_line(&mut self) -> Result<Option<Row<'a>>, Error> {
        let line = self.rest.split('\n').next().unwrap_or_default();
        self.line += 1;
        let list = list_at(self.rest, line).transpose();
        let list = list.map_err(|_| {
            self.sheet.fault(self.line, "a bracket is not closed, or something follows the list")
        })?;
        let (text, end) = (self.rest, list.as_ref().map_or(0, |list| list.end));
        self.rest = text[end..].split_once('\n').map_or("", |parts| parts.1);
        // At worst a cell is one character and its separator.
        if end.max(line.len()) > 1 << 12 || self.line.is_multiple_of(4096) {
            self.sheet.fits(end.max(line.len()) * size_of::<(Cell, Range<usize>)>() / 2)?;
        }
        if let Some(list) = list {
            self.queue(&text[list]);
            self.line += text[..end].matches('\n').count();
            return Ok(None);
        }
        let row = Row::new(self.line, line, self.cells(line));
        match row.cells.iter().find(|cell| {
            !cell.is_whole && cell.starts_with('"') && cell.matches('"').count() % 2 == 1
        }) {
            Some(_) => Err(self.sheet.fault(row.line, "a quote is not closed on its line")),
            None => Ok(Some(row)),
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.listed.is_empty() && !self.rest.is_empty() {
            if let Some(row) = self.next_line().inspect_err(|_| self.rest = "").transpose() {
                return Some(row);
            }
        }
        self.listed.pop_front().map(Ok)
    }
}
