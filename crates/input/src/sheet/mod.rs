//! A table as rows of cells, before anything is known of what the cells mean.

mod cell;
mod decimals;
mod dialect;
mod split;
mod typed;

use crate::files::Content;
use crate::names::{counted, key};
use crate::{Data, Files, Origin, Reading, Source};
pub use cell::Cell;
pub use decimals::Decimals;
use grundy_budget::{Budget, Error};
pub use split::parted;
pub(crate) use split::{outside, words};
use std::fmt::Display;

/// A header is looked for in this many rows, since titles may come above it.
pub(crate) const HEAD_ROWS: usize = 20;

/// How many names, or skipped parts, a note lists.
const MAX_SHOWN: usize = 5;

/// A table from a file, an argument or typed data.
pub struct Sheet<'a> {
    /// Its name in messages.
    pub name: String,
    /// Where it comes from.
    pub origin: Origin,
    /// How it is to be read.
    pub reading: Reading,
    /// The character between cells. A space stands for any run of white space.
    pub separator: char,
    /// Its text has spaces in place of comments.
    content: Content,
    /// The indices of the columns that [`Reading::ignore`] names, from the right.
    ignored: Vec<usize>,
    files: &'a Files,
}

/// A row that holds something.
#[derive(Clone, Default)]
pub struct Row<'a> {
    /// Its line, counted from one. For typed data, its place among the rows.
    pub line: usize,
    /// Its text, which for typed data is empty.
    pub text: &'a str,
    /// The cells. Some may be empty, but not the last.
    pub cells: Vec<Cell<'a>>,
    /// The number of empty cells after the last of `cells`.
    pub blanks: usize,
    /// Whether it was in brackets or was a typed list, so that it is surely one row.
    pub is_listed: bool,
    /// Whether it is the first row of a list of rows in brackets.
    pub starts_list: bool,
}

impl<'a> Row<'a> {
    fn new(line: usize, text: &'a str, mut cells: Vec<Cell<'a>>) -> Self {
        let blanks = std::iter::from_fn(|| cells.pop_if(|cell| cell.is_empty())).count();
        Row { line, text, cells, blanks, ..Row::default() }
    }

    /// The cell with index `nth`, which is empty if the row ends before it.
    pub fn cell(&self, nth: usize) -> &Cell<'a> {
        self.cells.get(nth).unwrap_or(&cell::EMPTY)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &Cell<'a>> + Clone {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// Whether a blank line or a comment lies between this row and the one above it.
    pub fn is_apart_from(&self, above: &Row) -> bool {
        self.line > above.line + 1
    }

    /// Whether it is a word and then about the number of `rows` above it, as `Total,12` is.
    pub fn may_count(&self, rows: usize) -> bool {
        let is_near = |count: usize| count <= rows && rows - count < 3;
        matches!(self.filled().collect::<Vec<_>>()[..], [word, count, ..] if word.is_word() && count.parse().is_ok_and(is_near))
    }

    /// Whether it has the same cells as another row, as a header has when files are joined.
    pub fn repeats(&self, other: &Row) -> bool {
        self.cells.iter().map(|cell| &**cell).eq(other.cells.iter().map(|cell| &**cell))
    }
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(source: Source<'a>, has_comments: bool) -> Result<Self, Error> {
        let Source { name, origin, mut reading, mut content, files } = source;
        let separator = match &mut content {
            Content::Text(file) => {
                dialect::settle(file, reading.separator, has_comments, &files.budget)?
            }
            Content::Data(data) => {
                typed::settle(data, &mut reading);
                ','
            }
        };
        let mut sheet = Sheet { name, origin, reading, separator, content, ignored: vec![], files };
        if !sheet.reading.ignore.is_empty() {
            let head = sheet.head()?;
            let column = |name: &String| {
                let heads = |row: &Row| row.cells.iter().position(|cell| key(cell) == key(name));
                let by_heading = || head.iter().filter(|row| row.cells.len() > 1).find_map(heads);
                name.parse::<usize>().ok().map_or_else(by_heading, |number| number.checked_sub(1))
            };
            let mut ignored: Vec<_> = sheet.reading.ignore.iter().filter_map(column).collect();
            ignored.sort_unstable_by(|a, b| b.cmp(a));
            ignored.dedup();
            sheet.ignored = ignored;
        }
        Ok(sheet)
    }

    /// The typed value that it was made from, unless it is text.
    pub fn data(&self) -> Option<&Data> {
        match &self.content {
            Content::Data(data) => Some(data),
            Content::Text(_) => None,
        }
    }

    /// Whether its cells are separated only by white space.
    pub fn is_spaced(&self) -> bool {
        self.separator == ' '
    }

    /// The budget of the work that reads it.
    pub fn budget(&self) -> &Budget {
        &self.files.budget
    }

    /// Fails if the budget is spent, or if `bytes` do not fit in memory beside the text.
    pub fn fits(&self, bytes: usize) -> Result<(), Error> {
        let own = if let Content::Text(file) = &self.content { file.text.len() } else { 0 };
        Ok(self.budget().check().and(self.budget().fits(own.saturating_add(bytes)))?)
    }

    /// Its rows, each split when it is asked for.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row<'_>, Error>> {
        let rows: Box<dyn Iterator<Item = _>> = match &self.content {
            Content::Text(file) => Box::new(split::Rows::new(self, &file.text)),
            Content::Data(data) => typed::rows(self, data),
        };
        rows.map(|row: Result<Row, Error>| {
            let mut row = row?;
            for &column in &self.ignored {
                if column < row.cells.len() {
                    row.cells.remove(column);
                }
            }
            row.blanks += std::iter::from_fn(|| row.cells.pop_if(|cell| cell.is_empty())).count();
            Ok(row)
        })
        .filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty() && !row.is_listed))
    }

    pub(crate) fn head(&self) -> Result<Vec<Row<'_>>, Error> {
        self.rows().take(HEAD_ROWS).collect()
    }

    /// All its rows, without the empty columns on the left. More than `max` rows, not counting a
    /// few titles, are refused at once. The caller may spend `bytes_per_cell` on each cell.
    pub fn all_rows(&self, max: usize, bytes_per_cell: usize) -> Result<Vec<Row<'_>>, Error> {
        let (mut rows, mut bytes) = (Vec::new(), 0);
        for row in self.rows() {
            let row = row?;
            if rows.len() == max + HEAD_ROWS {
                return Err(self.error(format_args!("there may be at most {max} rows")));
            } else if row.cells.is_empty() {
                return Err(self.fault(row.line, "the row is empty"));
            }
            bytes +=
                2 * size_of::<Row>() + row.cells.capacity() * (size_of::<Cell>() + bytes_per_cell);
            self.fits(bytes)?;
            rows.push(row);
        }
        // A title or a remark may stand further left than the table.
        let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let wide = rows.iter().filter(|row| row.cells.len() > 1 || row.cell(0).len() == 1);
        let margin = if self.data().is_some() { 0 } else { wide.map(indent).min().unwrap_or(0) };
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..margin.min(indent(row)))));
        Ok(rows)
    }

    /// An error in the table as a whole.
    pub fn error(&self, cause: impl Display) -> Error {
        Error::BadInput(format!("{}: {cause}", self.name))
    }

    /// What messages call a line, such as `line 3`.
    pub fn place(&self, line: usize) -> String {
        format!("{} {line}", if self.origin == Origin::File { "line" } else { "row" })
    }

    /// An error in a line.
    pub fn fault(&self, line: usize, cause: impl Display) -> Error {
        Error::BadInput(format!("{}, {}: {cause}", self.name, self.place(line)))
    }

    /// The refusal of a first row that may be something other than data.
    pub fn doubt_header(&self, row: &Row, may_be: &str) -> Error {
        let cause = format!("this row may be {may_be}, or data: add --header or --no-header");
        self.fault(row.line, cause)
    }

    /// The refusal of a last row that may be something other than data.
    pub fn doubt_totals(&self, row: &Row, may_be: &str) -> Error {
        let cause = format!("this row may be {may_be}, or data: add --totals or --no-totals");
        self.fault(row.line, cause)
    }

    /// The refusal of a first column that may only label the rows.
    pub fn doubt_labels(&self, row: &Row) -> Error {
        let cause = "the first column may label the rows, or be data: add --labels or --no-labels";
        self.fault(row.line, cause)
    }

    /// Records for the answer what was read: its size, its first names, and what was skipped.
    pub fn report(
        &self,
        size: impl Display,
        names: impl IntoIterator<Item: AsRef<str>>,
        skipped: impl IntoIterator<Item = String>,
    ) {
        fn first_few(items: impl Iterator<Item = String>) -> String {
            let mut items: Vec<_> = items.take(MAX_SHOWN + 1).collect();
            if let Some(last) = items.get_mut(MAX_SHOWN) {
                *last = "...".to_owned();
            }
            items.join(", ")
        }
        let names = first_few(names.into_iter().map(|name| format!("{:.24}", name.as_ref())));
        let ignored = (!self.ignored.is_empty()).then(|| counted(self.ignored.len(), "column"));
        let skipped = first_few(skipped.into_iter().chain(ignored));
        let mut note = format!("Read {}: {size}", self.name);
        if !names.is_empty() {
            note += &format!(" ({names})");
        }
        if !skipped.is_empty() {
            note += &format!(". Skipped: {skipped}");
        }
        self.files.note(note + ".");
    }

    /// What [`Self::report`] calls some rows that were skipped.
    pub fn skipped<'r>(&self, rows: impl IntoIterator<Item = &'r Row<'r>>) -> Vec<String> {
        rows.into_iter().map(|row| self.place(row.line)).collect()
    }
}
