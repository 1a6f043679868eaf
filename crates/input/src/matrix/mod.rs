//! A matrix, with or without names for its rows and columns.

mod layout;
pub mod totals;

use crate::names::{counted, counts, distinct};
use crate::{Cell, Data, Decimals, Origin, Row, Sheet};
use grundy_budget::Error;
use layout::Layout;

/// What the entries are, which says how to tell them from headings, labels and totals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entries {
    /// Numbers, or cells that hold some.
    Numbers,
    /// The coordinates of one point in each row. Points often count 1, 2, 3, or add up.
    Points,
    /// Any text.
    Names,
}

/// What a question wants of a matrix.
pub struct Spec<'a, T> {
    /// Parses one cell. It is also given the empty cells, and decides whether they mean anything.
    pub read: &'a dyn Fn(&Cell) -> Result<T, String>,
    /// The maximum number of rows, and of columns.
    pub max: usize,
    /// What the entries are.
    pub entries: Entries,
    /// Whether it can have this height and width. A reading that does not fit is not considered,
    /// unless none fits; so the caller still checks the size.
    pub fits: &'a dyn Fn(usize, usize) -> bool,
}

impl<'a, T> Spec<'a, T> {
    /// A matrix of numbers, of any shape.
    pub fn new(read: &'a dyn Fn(&Cell) -> Result<T, String>, max: usize) -> Self {
        Spec { read, max, entries: Entries::Numbers, fits: &|_, _| true }
    }
}

/// A matrix with entries of type `T`.
pub struct Matrix<T> {
    /// The names of the rows, if they were given.
    pub row_names: Option<Vec<String>>,
    /// The names of the columns, if they were given.
    pub column_names: Option<Vec<String>>,
    /// The entries, row by row. There is at least one row, and all rows have the same length.
    pub rows: Vec<Vec<T>>,
    /// The line of each row.
    pub lines: Vec<usize>,
    /// What [`Sheet::report`] is to list as skipped.
    pub skipped: Vec<String>,
}

/// Fails unless typed data is a list of rows whose order is known.
fn check_typed(sheet: &Sheet) -> Result<(), Error> {
    let is_row = |row: &Data| matches!(row, Data::List(_) | Data::Tuple(_));
    let cause = match sheet.data() {
        None | Some(Data::Frame { .. }) => return Ok(()),
        Some(Data::List(rows) | Data::Tuple(rows)) if rows.iter().all(is_row) => return Ok(()),
        Some(Data::Map(rows)) if rows.iter().all(|row| matches!(row.1, Data::Map(_))) => {
            return Ok(());
        }
        Some(Data::Map(_)) => "a dictionary's lists may be rows or columns",
        Some(_) => "it is not a list of rows in order",
    };
    Err(sheet.error(format_args!("{cause}: give a list of lists, an array or a data frame")))
}

impl<T> Matrix<T> {
    /// Reads a whole sheet, and records what was read.
    pub fn read(sheet: &Sheet, spec: &Spec<T>) -> Result<Self, Error> {
        check_typed(sheet)?;
        let matrix = Self::of_rows(sheet, &sheet.all_rows(spec.max, size_of::<T>())?, spec)?;
        matrix.report(sheet, "a matrix");
        Ok(matrix)
    }

    /// Reads some rows of a sheet. Titles may come first, then a header, and each row may start
    /// with its label.
    pub fn of_rows(sheet: &Sheet, all: &[Row], spec: &Spec<T>) -> Result<Self, Error> {
        if spec.entries != Entries::Points {
            check_typed(sheet)?;
        }
        let is_entry = |cell: &Cell| {
            (spec.read)(cell).is_ok()
                || cell.contains(',') && (spec.read)(&Cell::from(&*cell.replace(',', "."))).is_ok()
        };
        let layout = Layout::find(sheet, all, &is_entry, spec.entries, spec.fits)?;
        let (body, columns) = (&all[layout.rows.clone()], layout.columns.clone());
        if body.len().max(columns.len()) > spec.max {
            return Err(
                sheet.error(format_args!("there may be at most {} rows and columns", spec.max))
            );
        }
        // A table that went through pandas twice has two columns of row numbers.
        let is_count = |nth| counts(body.iter().map(|row| row.cell(nth)));
        let may_be_index = sheet.origin == Origin::File && sheet.reading.labels.is_none();
        if may_be_index
            && columns.start == 1
            && columns.len() > 2
            && body.len() > 1
            && is_count(0)
            && is_count(1)
        {
            let cause =
                "column 2 may number the rows again, or be data: add --ignore 2 or --labels";
            return Err(sheet.fault(body[0].line, cause));
        }
        let cells = body.iter().flat_map(|row| row.cells.iter().skip(columns.start));
        let decimals = Decimals::of(sheet, cells);
        let entries = |(nth, row): (usize, &Row)| {
            sheet.budget().check()?;
            let (given, wanted) = (row.cells.len(), layout.width);
            if given > wanted || given + row.blanks < wanted {
                let cause = format!(
                    "the rows are ragged: this has {}, and another has {wanted}",
                    counted(given, "cell")
                );
                return Err(sheet.fault(row.line, cause));
            } else if nth > 0 && row.starts_list {
                return Err(sheet.fault(row.line, "a second list of rows starts here"));
            }
            let entry = |nth| match spec.entries {
                Entries::Names => {
                    (spec.read)(row.cell(nth)).map_err(|cause| sheet.fault(row.line, cause))
                }
                _ => decimals.read(row, nth, spec.read),
            };
            columns.clone().map(entry).collect()
        };
        let rows = body.iter().enumerate().map(entries).collect::<Result<_, _>>()?;
        let labels = body.iter().map(|row| (row.line, row.cell(0)));
        let headings = |row: &Row| {
            // A header may leave out the corner.
            let shift = usize::from(row.cells.len() + 1 == layout.width && !row.cell(0).is_empty())
                .min(columns.start);
            distinct(sheet, columns.clone().map(|nth| (row.line, row.cell(nth - shift))))
        };
        let titles = &all[..layout.header.unwrap_or(layout.rows.start)];
        let mut skipped = sheet.skipped(titles.iter().chain(&all[layout.rows.end..]));
        skipped.extend((columns.end..layout.width).map(|nth| format!("column {}", nth + 1)));
        // R prints `[1,]` and `[,1]` for a row and a column that have no name.
        let named = |names: Option<Vec<String>>| names.filter(|names| !layout::is_index(&names[0]));
        Ok(Matrix {
            row_names: named((columns.start > 0).then(|| distinct(sheet, labels)).transpose()?),
            column_names: named(layout.header.map(|nth| headings(&all[nth])).transpose()?),
            lines: body.iter().map(|row| row.line).collect(),
            rows,
            skipped,
        })
    }

    /// Records what was read. `what` is a phrase such as `a matrix`.
    pub fn report(&self, sheet: &Sheet, what: &str) {
        let size = format!("{what} of {} by {}", self.rows.len(), self.rows[0].len());
        let names = self.row_names.as_ref().or(self.column_names.as_ref());
        sheet.report(size, names.into_iter().flatten(), self.skipped.clone());
    }
}
