//! The signs that a row which was read as part of a graph is something else.

use super::{Form, Reader};
use crate::names::{Style, style};
use crate::sheet::words;
use crate::{Cell, Origin, Row};
use grundy_budget::Error;

impl Reader<'_> {
    /// The names of one row, each with whether it occurs in no other row.
    fn names_of(&self, row: &Row) -> Vec<(Style, bool)> {
        let known = words(row.text)
            .chain(row.cells.iter().cloned())
            .filter_map(|cell| self.namer.names.get_index_of(cell.trim_end_matches(':')));
        let mut numbers: Vec<_> = known.collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
            .into_iter()
            .map(|nth| (style(&self.namer.names[nth]), self.spans[nth][0] == self.spans[nth][1]))
            .collect()
    }

    /// Whether no row but the one at `place` has a name in this style.
    fn is_unusual(&self, wanted: Style, place: u32) -> bool {
        let elsewhere =
            self.namer.names.iter().zip(&self.spans).filter(|(_, span)| **span != [place; 2]);
        !elsewhere.into_iter().any(|(name, _)| style(name) == wanted)
    }

    /// Whether the first row is a heading, or as an error that it may be one.
    pub(super) fn is_heading(&self, first: &Row, form: Form) -> Result<bool, Error> {
        let names = self.names_of(first);
        let is_apart = self.rows > 1 && names.iter().all(|name| name.1);
        let numbers: Option<Vec<usize>> = first.filled().map(|cell| cell.parse().ok()).collect();
        let (rest, vertices) = (self.rows as usize - 1, self.spans.len());
        let is_over_numbers = || {
            self.namer
                .names
                .iter()
                .zip(&self.spans)
                .all(|(name, span)| (*span == [0; 2]) != (style(name) == Style::Number))
        };
        let is_size = match numbers.as_deref() {
            Some(&[size]) => {
                rest > 1
                    && self.count(form) == 1
                    && (size == rest || size == vertices || size == vertices - 1)
            }
            Some(&[order, size]) => {
                rest > 1
                    && size == rest
                    && self.namer.names.iter().all(|name| {
                        name.parse().is_ok_and(|number: usize| number <= order.max(size))
                    })
                    && order.saturating_add(2) >= vertices
            }
            _ => false,
        };
        match form {
            Form::Cells(_) if is_size => {
                Err(self.sheet.doubt_header(first, "the size of the graph"))
            }
            Form::Cells(2) if is_apart && is_over_numbers() => Ok(true),
            Form::Cells(_) if is_apart && numbers.is_none() => {
                Err(self.sheet.doubt_header(first, "a heading, since its names occur nowhere else"))
            }
            Form::List | Form::Arrows if is_apart && self.count(form) == 1 => {
                Err(self.sheet.doubt_header(first, "a title"))
            }
            _ => Ok(false),
        }
    }

    /// Whether the last row may be a total or a remark: it starts with a name that occurs nowhere
    /// else, and is written unlike the other rows.
    pub(super) fn may_be_total(
        &self,
        last: &Row,
        form: Form,
        ends: &[&Cell],
        is_set_off: bool,
    ) -> bool {
        let place = self.rows - 1;
        let is_new = |cell: &str| {
            self.namer
                .names
                .get_index_of(cell.trim_end_matches(':'))
                .is_some_and(|nth| self.spans[nth] == [place; 2])
        };
        let first = ends.first().map_or("", |cell| {
            if form == Form::List { cell.split(':').next().unwrap_or(cell) } else { cell }
        });
        let is_odd = ends.iter().any(|cell| self.is_unusual(style(cell), place));
        // A total of some other column leaves the second end empty.
        let has_figure = ends.len() == 1
            && last.filled().count() > 1
            && last.filled().last().is_some_and(Cell::is_number);
        self.rows > 2
            && is_new(first)
            && Cell::from(first).is_word()
            && (is_odd && matches!(form, Form::Cells(_))
                || has_figure
                || last.may_count(place as usize)
                || self.count(form) == 1 && (is_set_off || form == Form::List))
    }

    /// Fails if a phrase that was passed over may be part of the graph. `place` rows came before it.
    pub(super) fn check_phrases(&self, phrases: &[(u32, Row)]) -> Result<(), Error> {
        let names = &self.namer.names;
        let may_be_vertex =
            !phrases.is_empty() && !self.is_directed && names.iter().any(|name| name.contains(' '));
        for (place, row) in phrases {
            let may_be_edge =
                words(row.text).count() == 2 && words(row.text).any(|word| names.contains(&*word));
            if may_be_edge || may_be_vertex || ![0, self.rows].contains(place) || self.rows == 0 {
                return Err(self.sheet.fault(
                    row.line,
                    "this may be one name, several, or a remark: put it in double quotes, \
                     separate its cells as on the other lines, or put `#` before it",
                ));
            }
        }
        Ok(())
    }

    /// Fails if the rows mix forms in which the same marks mean different things.
    pub(super) fn check_forms(&self, head: &[Row]) -> Result<(), Error> {
        let has = |form| self.count(form) > 0;
        let is_table_of_pairs = self.sheet.origin == Origin::File
            && head.iter().all(|row| row.cells.len() == 2)
            && head.iter().flat_map(|row| &row.cells).any(|cell| !cell.contains('-'));
        if has(Form::Brackets) && self.forms.len() > 1 {
            let cause =
                "a name in square brackets that stands alone on its line needs double quotes";
            return Err(self.sheet.error(cause));
        } else if !self.is_directed
            && has(Form::Arrows)
            && (has(Form::Cells(2)) || is_table_of_pairs)
        {
            return Err(self.sheet.error(
                "a hyphen may be an edge or part of a name: write one edge `a-b` on each line, or \
                 add --separator with the character between the ends",
            ));
        }
        Ok(())
    }
}
