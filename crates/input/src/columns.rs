//! Tables whose columns are known by their headings.

use crate::names::{counts, key, shown};
use crate::sheet::HEAD_ROWS;
use crate::{Cell, Origin, Row, Sheet};
use grundy_budget::Error;

/// A column that a question can use.
#[derive(Clone, Copy)]
pub struct Column {
    /// Its headings, in lower case and between spaces. Messages use the first.
    pub headings: &'static str,
    /// Whether a table must have it.
    pub is_required: bool,
    /// Whether it holds numbers.
    pub is_numeric: bool,
}

impl Column {
    /// A column of names that a table must have.
    pub const fn names(headings: &'static str) -> Self {
        Column { headings, is_required: true, is_numeric: false }
    }

    /// A column of numbers that a table must have.
    pub const fn numbers(headings: &'static str) -> Self {
        Column { is_numeric: true, ..Column::names(headings) }
    }

    /// The same column, which a table may leave out.
    pub const fn optional(self) -> Self {
        Column { is_required: false, ..self }
    }

    /// Its usual heading.
    pub fn name(&self) -> &'static str {
        self.headings.split(' ').next().unwrap_or_default()
    }

    /// Whether a cell is one of its headings.
    pub fn is_headed(&self, cell: &str) -> bool {
        let key = key(cell);
        self.headings.split(' ').any(|heading| heading == key)
    }
}

/// The row that names a table's columns.
pub struct Header<const N: usize> {
    /// Its index among the rows. Those above it are titles.
    pub row: usize,
    /// Where each of the question's columns is.
    pub places: [Option<usize>; N],
}

impl<const N: usize> Header<N> {
    /// Finds the first row that has the headings of two columns, or of the only one, and no number.
    pub fn find(sheet: &Sheet, rows: &[Row], columns: &[Column; N]) -> Result<Option<Self>, Error> {
        let places = |row: &Row| {
            columns.map(|column| row.cells.iter().position(|cell| column.is_headed(cell)))
        };
        let is_header = |&nth: &usize| {
            let (row, known) = (&rows[nth], places(&rows[nth]).iter().flatten().count());
            // The words of a title may include a heading or two.
            let has_shape = !sheet.is_spaced()
                || 2 * known > row.cells.len()
                || rows.get(nth + 1).is_some_and(|next| next.cells.len() == row.cells.len());
            known >= N.min(2) && has_shape && !row.cells.iter().any(Cell::is_number)
        };
        // One heading alone is weak evidence, so it is trusted only near the top.
        let depth = if N > 1 { HEAD_ROWS } else { 3 };
        let depth = if sheet.origin == Origin::File { depth } else { 1 };
        let found = (0..rows.len().min(depth)).find(is_header);
        let Some(row) = found.filter(|_| sheet.reading.header != Some(false)) else {
            return Ok(None);
        };
        let (header, places) = (&rows[row], places(&rows[row]));
        for (column, place) in
            columns.iter().zip(places).filter_map(|(column, at)| Some((column, at?)))
        {
            if let Some(other) =
                header.cells[place + 1..].iter().find(|cell| column.is_headed(cell))
            {
                let (first, other) = (header.cells[place].shown(), other.shown());
                let cause = format!(
                    "{first} and {other} may each head the column `{}`: leave one out with --ignore",
                    column.name()
                );
                return Err(sheet.fault(header.line, cause));
            }
        }
        // Sorting a file moves its header down among the data.
        let below = || rows[row + 1..].iter().take(HEAD_ROWS);
        let is_data = |above: &&Row| {
            let is_shared =
                |cell: &Cell| below().flat_map(Row::filled).any(|other| **other == **cell);
            above.filled().count() > 1
                && below().any(|row| row.cells.len() == above.cells.len())
                && above.filled().any(is_shared)
        };
        match rows[..row].iter().find(is_data) {
            Some(above) => Err(sheet.fault(above.line, format!(
                "this row may be a title or data, and the header is on {}: put `#` before it, or move the header above it",
                sheet.place(header.line)
            ))),
            None => Ok(Some(Header { row, places })),
        }
    }

    /// The columns that hold something and have no use. One that only numbers the rows is a label.
    pub fn unknown(&self, rows: &[Row]) -> Vec<usize> {
        let (header, body) = (&rows[self.row], &rows[self.row + 1..]);
        let is_unknown = |&nth: &usize| {
            let is_label = nth == 0
                && (header.cell(0).is_empty()
                    || body.len() > 1 && counts(body.iter().map(|row| row.cell(0))));
            !self.places.contains(&Some(nth))
                && !is_label
                && body.iter().any(|row| !row.cell(nth).is_empty())
        };
        (0..header.cells.len()).filter(is_unknown).collect()
    }

    /// Fails if a required column is missing, or if an unknown column may be one that is missing.
    /// If the only missing column is required and holds numbers, the only unknown column of numbers
    /// is taken for it.
    pub fn complete(
        &mut self,
        sheet: &Sheet,
        rows: &[Row],
        columns: &[Column; N],
    ) -> Result<(), Error> {
        let (header, unknown) = (&rows[self.row], self.unknown(rows));
        let mut missing: Vec<_> = (0..N).filter(|&nth| self.places[nth].is_none()).collect();
        // A column of numbers is likelier to be a missing column of numbers than one of names.
        missing.sort_by_key(|&nth| !columns[nth].is_numeric);
        let has_numbers =
            |place: usize| rows[self.row + 1..].iter().any(|row| row.cell(place).is_number());
        for &nth in &missing {
            let (column, name) = (columns[nth], columns[nth].name());
            let fitting: Vec<_> =
                unknown.iter().filter(|&&place| !column.is_numeric || has_numbers(place)).collect();
            let cause = match fitting[..] {
                [&place] if missing.len() == 1 && column.is_required && column.is_numeric => {
                    self.places[nth] = Some(place);
                    continue;
                }
                [] if !column.is_required => continue,
                [&place, ..] if !column.is_required => format!(
                    "the column {} may be the missing column `{name}`, or something else: head it `{name}`, or add --ignore {}",
                    header.cell(place).shown(),
                    place + 1
                ),
                _ => format!("the header has no column `{name}`"),
            };
            return Err(sheet.fault(header.line, cause));
        }
        Ok(())
    }

    /// What [`Sheet::report`] calls the titles and the columns that have no use.
    pub fn skipped(&self, sheet: &Sheet, rows: &[Row]) -> Vec<String> {
        let column = |nth| format!("column {}", shown(rows[self.row].cell(nth)));
        sheet
            .skipped(&rows[..self.row])
            .into_iter()
            .chain(self.unknown(rows).into_iter().map(column))
            .collect()
    }
}

/// Removes the remarks under a table, which are lone cells below a blank line, and then the last
/// row if `--totals` asks for that. Returns what it removed.
pub fn take_footer<'a>(sheet: &Sheet, rows: &mut Vec<Row<'a>>) -> Vec<Row<'a>> {
    let is_remark = |row: &&Row| {
        let is_phrase =
            sheet.is_spaced() && row.cells.iter().filter(|cell| cell.is_number()).count() == 0;
        row.cell(0).is_word()
            && (row.cells.len() == 1
                || is_phrase
                    && rows.iter().all(|other| {
                        other.line >= row.line || other.cells.len() != row.cells.len()
                    }))
    };
    let first = rows.len() - rows.iter().rev().take(HEAD_ROWS).take_while(is_remark).count();
    let gap = (first.max(1)..rows.len()).find(|&nth| rows[nth].is_apart_from(&rows[nth - 1]));
    let is_table = rows[..first].last().is_some_and(|row| row.cells.len() > 1);
    let end = gap.filter(|_| is_table && sheet.reading.totals != Some(false)).unwrap_or(rows.len());
    rows.split_off(end - usize::from(end > 1 && sheet.reading.totals == Some(true)))
}

/// The rows of a table with known columns.
pub struct Records<'a, const N: usize> {
    /// The rows of data.
    pub rows: Vec<Row<'a>>,
    /// Where each column is.
    pub places: [Option<usize>; N],
    /// What [`Sheet::report`] is to list as skipped.
    pub skipped: Vec<String>,
}

impl<'a, const N: usize> Records<'a, N> {
    /// Without a header that names them, the columns are in the order of `columns`, and one of them
    /// must hold numbers.
    pub fn new(
        sheet: &Sheet,
        mut rows: Vec<Row<'a>>,
        columns: &[Column; N],
    ) -> Result<Self, Error> {
        let footer = take_footer(sheet, &mut rows);
        let (places, width, mut skipped) = match Header::find(sheet, &rows, columns)? {
            Some(mut header) => {
                header.complete(sheet, &rows, columns)?;
                let skipped = header.skipped(sheet, &rows);
                let headings = rows.drain(..=header.row).next_back().unwrap_or_default();
                rows.retain(|row| !row.repeats(&headings));
                (header.places, headings.cells.len(), skipped)
            }
            None => {
                let is_title = |row: &&Row| {
                    row.cells.len() == 1
                        || sheet.is_spaced() && !row.cells.iter().any(Cell::is_number)
                };
                let mut top =
                    rows.iter().take_while(is_title).count().min(rows.len().saturating_sub(1));
                let first = rows
                    .get(top.saturating_sub(1))
                    .filter(|row| top > 0 && row.cells.len() == rows[top].cells.len());
                let first =
                    first.or(rows.get(top)).filter(|row| !row.cells.iter().any(Cell::is_number));
                match (sheet.reading.header, first) {
                    (None, Some(row)) if rows.len() > 1 => {
                        let names = columns.map(|column| column.name()).join(", ");
                        return Err(sheet.fault(row.line, format!(
                            "this row may be a header, but its headings are unknown: name the columns {names}, or add --header if they are in that order"
                        )));
                    }
                    (Some(true), first) if first.is_none_or(|row| row.line >= rows[top].line) => {
                        top += 1
                    }
                    _ => {}
                }
                let skipped = sheet.skipped(&rows.drain(..top.min(rows.len())).collect::<Vec<_>>());
                let first = usize::from(sheet.reading.labels == Some(true));
                (std::array::from_fn(|nth| Some(first + nth)), first + N, skipped)
            }
        };
        if let Some(row) = rows.iter().find(|row| row.cells.len() > width) {
            let names = columns.map(|column| column.name()).join(", ");
            return Err(
                sheet.fault(row.line, format!("there are too many cells: a row has {names}"))
            );
        }
        skipped.extend(sheet.skipped(&footer));
        Ok(Records { rows, places, skipped })
    }

    /// The index of a column. If the table lacks it, this is an index at which every row is empty.
    pub fn place(&self, column: usize) -> usize {
        self.places[column].unwrap_or(usize::MAX - 1)
    }
}
