//! Which cells of a sheet are titles, headings, labels and totals, and which are the matrix.
//!
//! There are three questions: is the first row a header, is the first column labels, and are the
//! last rows or columns totals? The structure of the sheet allows one answer to each, or both.
//! Every allowed combination whose size fits the question is a reading, and there must be just one.

use super::Entries;
use super::totals::{self, Summary};
use crate::names::counts;
use crate::{Cell, Origin, Row, Sheet};
use grundy_budget::Error;
use hashbrown::HashSet;
use std::ops::Range;

/// One reading of a sheet.
#[derive(Clone)]
pub struct Layout {
    /// The index of the header.
    pub header: Option<usize>,
    /// The rows that hold the entries.
    pub rows: Range<usize>,
    /// The columns that hold the entries. They start at 1 if there are labels.
    pub columns: Range<usize>,
    /// The cells in a row, with its label and its totals.
    pub width: usize,
    /// What the rows or columns that are left out seem to be.
    summary: Option<&'static str>,
}

/// The answers that are allowed to one question. The plainer one comes first.
fn allowed(chosen: Option<bool>, is_sure: bool, is_possible: bool) -> &'static [bool] {
    match chosen.or((is_sure || !is_possible).then_some(is_sure)) {
        Some(true) => &[true],
        Some(false) => &[false],
        None => &[false, true],
    }
}

struct Finder<'a> {
    sheet: &'a Sheet<'a>,
    all: &'a [Row<'a>],
    is_entry: &'a dyn Fn(&Cell) -> bool,
    entries: Entries,
    /// The rows that are neither titles, a header of words nor remarks.
    body: Range<usize>,
    /// The cells in a full row of the body.
    width: usize,
}

fn has_slash(cell: &Cell) -> bool {
    cell.contains(['/', '\\']) && cell.is_word()
}

/// Whether a row's first cell stands above the labels. `from/to` does, but not `C/D` beside `D/C`.
fn has_corner(row: &Row) -> bool {
    let first = row.cell(0);
    first.is_empty() || **first == *"#" || has_slash(first) && !row.cells[1..].iter().any(has_slash)
}

/// R prints the names `[,1]` and `[1,]` for the first column and the first row.
pub fn is_index(cell: &str) -> bool {
    cell.starts_with("[,") || cell.ends_with(",]")
}

impl Finder<'_> {
    fn is_name(&self, cell: &Cell) -> bool {
        (cell.is_word() || is_index(cell)) && !(self.is_entry)(cell)
    }

    fn is_file(&self) -> bool {
        self.sheet.origin == Origin::File
    }

    /// Whether some cells are distinct, and none of them is among the others.
    fn stand_apart<'c>(
        mut own: impl Iterator<Item = &'c Cell<'c>>,
        mut others: impl Iterator<Item = &'c Cell<'c>>,
    ) -> bool {
        let mut seen = HashSet::new();
        own.all(|cell| seen.insert(&**cell)) && !others.any(|cell| seen.contains(&**cell))
    }

    /// Whether a row is words above the entries, or below them.
    fn is_text(&self, nth: usize, is_labelled: bool) -> bool {
        let row = &self.all[nth];
        let is_followed_by_gap = self.all.get(nth + 1).is_some_and(|next| next.is_apart_from(row));
        if self.entries == Entries::Names {
            return self.width > 1
                && (row.cells.len() == 1 || row.cells.len() != self.width && is_followed_by_gap);
        }
        let names = row.filled().filter(|cell| self.is_name(cell)).count();
        // A title may have a number in it, as `Player 1` has.
        let is_title = self.is_name(row.cell(0))
            && match (self.sheet.is_spaced(), is_labelled) {
                (true, false) => row.cell(0).chars().count() > 2,
                _ => {
                    row.cells.len() != self.width && names > 1
                        || is_followed_by_gap && row.cells.len() < self.width
                }
            };
        names == row.filled().count() || is_title
    }

    /// Sets the body and its width.
    fn find_body(&mut self) {
        let all = self.all;
        let has_entry = |row: &&Row| row.filled().any(|cell| !self.is_name(cell));
        let lower = all.iter().filter(has_entry).skip(all.iter().filter(has_entry).count() / 2);
        let mut widths: Vec<_> =
            lower.map(|row| (row.cells.len(), self.is_name(row.cell(0)))).collect();
        widths.sort_unstable();
        let (width, is_labelled) =
            widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or_default();
        self.width = width;
        let mut top = (0..all.len()).take_while(|&nth| self.is_text(nth, is_labelled)).count();
        // Under a header, a lone label is a row whose entries are missing.
        let header = all[..top].iter().rposition(|row| row.cells.len() > 1);
        top = header
            .filter(|&nth| is_labelled && all[nth].cells.len() == width)
            .map_or(top, |nth| nth + 1);
        let remarks = (top..all.len())
            .rev()
            .take_while(|&nth| {
                self.is_text(nth, is_labelled)
                    && all[nth].filled().filter(|cell| cell.is_number()).count() < 2
            })
            .count();
        let gap = ((all.len() - remarks).max(top + 1)..all.len())
            .find(|&nth| all[nth].is_apart_from(&all[nth - 1]));
        self.body = top..gap.unwrap_or(all.len());
        self.width = all[self.body.clone()].iter().map(|row| row.cells.len()).max().unwrap_or(0);
    }

    /// The header of words above the body, if there is one.
    fn header_above(&self) -> Option<usize> {
        let nth = self.body.start.checked_sub(1).filter(|_| self.entries != Entries::Names)?;
        let (row, len) = (&self.all[nth], self.all[nth].cells.len());
        let is_words = row.filled().all(|cell| self.is_name(cell));
        let first = &self.all[self.body.start];
        let has_shape = match self.sheet.is_spaced() {
            true => len == self.width || len + 1 == self.width,
            false => {
                len + 1 >= self.width
                    && (len <= self.width || first.blanks > 0 || !first.is_apart_from(row))
            }
        };
        let is_header = is_words
            && has_shape
            && (len > 1 || self.width == 1 || row.text.starts_with(' '))
            && !first.cell(0).is_empty();
        // Under a full row of words, an empty first cell is an entry and not a corner.
        let is_over_entry = len >= self.width || (self.is_entry)(first.cell(0));
        (is_header || is_words && has_shape && len > 1 && is_over_entry).then_some(nth)
    }

    /// Whether the body's first row gives the size of the rest.
    fn has_size_line(&self) -> bool {
        let (first, height) = (&self.all[self.body.start], self.body.len() - 1);
        let sizes: Vec<_> = first.cells.iter().map(|cell| cell.parse::<usize>().ok()).collect();
        self.is_file()
            && height > 1
            && (sizes == [Some(height)] || sizes == [Some(height), Some(self.width)])
    }

    /// The answers to whether the body's first row, which is not all words, is a header.
    fn headers(&self) -> &'static [bool] {
        let (first, below) =
            (&self.all[self.body.start], &self.all[self.body.start + 1..self.body.end]);
        let chosen = self.sheet.reading.header;
        if below.is_empty() {
            return &[false];
        }
        let is_short = first.cells.len() + 1 == self.width && first.blanks == 0;
        if self.entries == Entries::Names {
            let is_apart = Self::stand_apart(first.filled(), below.iter().flat_map(Row::filled));
            let is_sure = first.cell(0).is_empty() || is_apart && (has_corner(first) || is_short);
            return allowed(chosen, is_sure, is_apart && self.is_file() && below.len() > 1);
        }
        let after_corner = || first.cells[1..].iter();
        let labels: HashSet<&str> = below.iter().map(|row| &**row.cell(0)).collect();
        let repeats_labels = labels.len() > 1
            && after_corner().map(|cell| &**cell).collect::<HashSet<_>>() == labels;
        let is_numbered = first.cells.len() > 2 && counts(after_corner());
        let are_labels_words = self.is_name(below[0].cell(0));
        let is_sure = match first.cell(0) {
            corner if corner.is_empty() => !(self.is_entry)(corner) || repeats_labels,
            corner if self.is_name(corner) && has_corner(first) => {
                !has_slash(corner) || !are_labels_words || is_numbered
            }
            corner if self.is_name(corner) => !are_labels_words && (is_numbered || repeats_labels),
            _ => {
                counts(first.cells.iter()) && is_short
                    || self.has_size_line() && first.cells.len() != self.width
            }
        };
        let is_counting = first.cells.len() > 1
            && counts(first.cells.iter())
            && (self.entries == Entries::Numbers
                || **first.cell(0) == *"0" && !self.sheet.is_spaced());
        let is_possible =
            (is_counting || are_labels_words && is_numbered) && below.len() > 1 && !first.is_listed;
        allowed(chosen, is_sure, self.is_file() && is_possible || self.has_size_line())
    }

    /// The answers to whether the first column is labels.
    fn labels(&self, header: Option<&Row>, body: &[Row], width: usize) -> &'static [bool] {
        let (chosen, first) = (self.sheet.reading.labels, || body.iter().map(|row| row.cell(0)));
        let is_short = header.is_some_and(|row| row.cells.len() + 1 == width);
        let has_corner = header.is_some_and(has_corner);
        if width == 1 {
            return &[false];
        } else if self.entries == Entries::Names {
            let is_apart = Self::stand_apart(first(), body.iter().flat_map(|row| &row.cells[1..]));
            return allowed(
                chosen,
                has_corner || is_short,
                is_apart && self.is_file() && width > 2 && body.len() > 1,
            );
        }
        let is_counting = body.len() > 1 && counts(first());
        let is_aligned =
            !self.sheet.is_spaced() || header.is_some_and(|row| row.text.starts_with([' ', '"']));
        let is_sure = has_corner
            || first().all(|cell| self.is_name(cell))
            || is_short && is_counting && is_aligned
            || header.is_some()
                && first().any(|cell| self.is_name(cell))
                && first().all(|cell| self.is_name(cell) || cell.parse::<u64>().is_ok())
                && first().filter(|cell| self.is_name(cell)).count() * 2 >= body.len();
        let numbers: Option<Vec<u64>> = first().map(|cell| cell.parse().ok()).collect();
        let is_rising = numbers.is_some_and(|all| all.len() > 1 && all.is_sorted_by(|a, b| a < b));
        let is_possible = match (header, self.entries) {
            (Some(_), _) if is_short => is_counting || is_rising,
            (Some(_), Entries::Numbers) => is_counting || is_rising && width > 2,
            (_, Entries::Numbers) => is_counting && width > 2,
            _ => is_counting && body.len() > 2 && (width > 2 || header.is_some()),
        };
        allowed(chosen, is_sure, is_possible && self.is_file() && !body[0].is_listed)
    }

    /// The same reading without its last column, if that has a heading and names of its own.
    fn without_remarks(&self, plain: &Layout) -> Option<Layout> {
        let (body, columns) = (&self.all[plain.rows.clone()], plain.columns.start..plain.width - 1);
        let names = |nth: usize| body.iter().map(|row| &**row.cell(nth)).collect::<HashSet<_>>();
        let own = names(columns.end);
        let is_shared =
            columns.len() > 1 && !names(columns.start).is_disjoint(&names(columns.start + 1));
        let is_apart = columns.clone().all(|nth| names(nth).is_disjoint(&own));
        (self.is_file() && plain.header.is_some() && is_shared && is_apart).then(|| Layout {
            columns,
            summary: Some("remarks"),
            ..plain.clone()
        })
    }

    /// The same reading without its totals, if it seems to have some.
    fn without_totals(&self, plain: &Layout) -> Option<Layout> {
        if self.entries == Entries::Names {
            return self.without_remarks(plain);
        }
        let value = |row: usize, column: usize| {
            let cell = self.all[plain.rows.start + row].cell(plain.columns.start + column);
            let number =
                cell.rational().or_else(|_| Cell::from(&*cell.replace(',', ".")).rational());
            number.ok().map(|number| grundy_exact::to_f64(&number))
        };
        // Without a name, only a sum or a mean is rare enough to be a sign.
        let kinds = |is_named: bool| match self.entries {
            Entries::Numbers if is_named => &Summary::ALL[..],
            Entries::Numbers if self.is_file() => &Summary::ALL[..2],
            _ => &[],
        };
        let [by_row, by_column] = [plain.columns.start > 0, plain.header.is_some()].map(kinds);
        let (height, width) = (plain.rows.len(), plain.columns.len());
        let rows = |width| totals::find(height, width, by_row, &value);
        let columns =
            |height| totals::find(width, height, by_column, &|column, row| value(row, column));
        // Where totals run both ways, the corner may summarise either.
        let (rows, columns) = match (rows(width - 1), columns(height - 1)) {
            both @ (Some(_), Some(_)) => both,
            _ => (rows(width), columns(height)),
        };
        let summary = rows.or(columns)?.1.name();
        let [rows, columns] = [rows, columns].map(|found| found.map_or(0, |found| found.0));
        let (rows, columns) = (
            plain.rows.start..plain.rows.end - rows,
            plain.columns.start..plain.columns.end - columns,
        );
        Some(Layout { rows, columns, summary: Some(summary), ..plain.clone() })
    }

    fn readings(&self, fits: &dyn Fn(usize, usize) -> bool) -> Vec<Layout> {
        let (above, mut readings) = (self.header_above(), Vec::new());
        let reading = &self.sheet.reading;
        for &is_headed in if above.is_some() { &[false][..] } else { self.headers() } {
            let rows = self.body.start + usize::from(is_headed)..self.body.end;
            let is_size = is_headed && self.has_size_line();
            let header = above
                .filter(|_| reading.header != Some(false))
                .or((is_headed && !is_size).then_some(self.body.start));
            let body = &self.all[rows.clone()];
            let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
            let headings = header.map(|nth| &self.all[nth]);
            let width = width.max(headings.map_or(0, |row| row.cells.len()));
            let mut labels = self.labels(headings, body, width);
            // Under a header, labels of any kind are the only reading if nothing else fits.
            if header.is_some()
                && labels == [false]
                && reading.labels.is_none()
                && width > 1
                && !fits(body.len(), width)
            {
                labels = &[false, true];
            }
            for &is_labelled in labels {
                // With no labels, a row of words that is too short is a title.
                let is_short = headings.is_some_and(|row| row.cells.len() < width);
                let header = header.filter(|_| is_labelled || !is_short || !self.sheet.is_spaced());
                let columns = usize::from(is_labelled)..width;
                let plain = Layout { header, rows: rows.clone(), columns, width, summary: None };
                match (reading.totals, self.without_totals(&plain)) {
                    (Some(true), Some(layout)) => readings.push(layout),
                    (Some(true), None) if rows.len() > 1 => {
                        readings.push(Layout { rows: rows.start..rows.end - 1, ..plain })
                    }
                    (None, Some(layout)) => readings.extend([plain, layout]),
                    _ => readings.push(plain),
                }
            }
        }
        readings
    }
}

impl Layout {
    /// The only reading that fits, or the plainest if none does.
    pub fn find(
        sheet: &Sheet,
        all: &[Row],
        is_entry: &dyn Fn(&Cell) -> bool,
        entries: Entries,
        fits: &dyn Fn(usize, usize) -> bool,
    ) -> Result<Self, Error> {
        let mut finder = Finder { sheet, all, is_entry, entries, body: 0..0, width: 0 };
        finder.find_body();
        if finder.body.is_empty() {
            let last = all.last().and_then(|row| row.cells.last());
            let cause =
                last.map_or(String::new(), |cell| format!(": {} is not an entry", cell.shown()));
            return Err(Error::BadInput(format!("{} holds no matrix{cause}", sheet.name)));
        }
        let readings = finder.readings(fits);
        let mut fitting = readings.iter().filter(|each| fits(each.rows.len(), each.columns.len()));
        let first = fitting.next().unwrap_or(&readings[0]);
        let others: Vec<_> = fitting.collect();
        let top = &all[first.rows.start];
        match others.first() {
            None => Ok(first.clone()),
            _ if others.iter().any(|other| other.rows.start != first.rows.start) => Err(sheet
                .doubt_header(
                    top,
                    if finder.has_size_line() { "the size of the table" } else { "a header" },
                )),
            _ if others.iter().any(|other| other.columns.start != first.columns.start) => {
                Err(sheet.doubt_labels(top))
            }
            Some(other) => {
                let summary = other.summary.unwrap_or("a total");
                Err(match other.rows == first.rows {
                    false => sheet.doubt_totals(&all[other.rows.end], summary),
                    true => sheet.fault(
                        top.line,
                        format!(
                            "column {} may be {summary}, or data: add --totals or --no-totals",
                            other.columns.end + 1
                        ),
                    ),
                })
            }
        }
    }
}
