//! Rows of names, as spreadsheets save them. Unlike an [`Entry`](super::Entry)'s cells, a name may
//! end in a prime, and may hold separators within quotes or brackets, as `"a,b"` and `(1 2)` do.

use super::text_file::CELL_ERRORS;
use crate::TextFile;
use grundy_budget::{Budget, Error};

/// One line of a sheet, split into cells.
pub struct Row<'a> {
    /// Its line, counted from one.
    pub line: usize,
    /// The text of the line.
    pub text: &'a str,
    /// The cells. Some may be empty, but not the last.
    pub cells: Vec<&'a str>,
    /// The number of empty cells after the last of `cells`.
    pub blanks: usize,
    /// It is one cell, but would be several with another separator than the file's.
    pub doubtful: bool,
}

/// The pieces of `text` between marks that are outside quotes and brackets.
pub fn parted(text: &str, is_mark: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let (mut quoted, mut depth) = (false, 0_usize);
    text.split(move |c| {
        match c {
            '"' => quoted = !quoted,
            '(' | '[' | '{' if !quoted => depth += 1,
            ')' | ']' | '}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        !quoted && depth == 0 && is_mark(c)
    })
}

/// A name without the spaces and quotes around it.
pub fn bare(name: &str) -> &str {
    name.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\u{FEFF}' | '\u{1A}'))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn has_several(line: &str, is_mark: impl Fn(char) -> bool) -> bool {
    parted(line, is_mark).filter(|cell| !bare(cell).is_empty()).nth(1).is_some()
}

/// A line up to its comment. `#REF!`, `C#,` and `Team #2` start none, nor does a first cell `#`.
pub fn uncommented(line: &str) -> &str {
    let mut at = 0;
    for piece in parted(line, |c| c == '#') {
        at += piece.len();
        let (before, rest) = line.split_at(at);
        let after = rest.get(1..).unwrap_or_default();
        let is_cell = after.starts_with([',', ';'])
            && (before.is_empty() || before.ends_with(char::is_alphabetic));
        let is_numbered = after.starts_with(|c: char| c.is_ascii_digit())
            && before.trim_end().ends_with(|c: char| c.is_alphabetic() || ",;".contains(c));
        if !(is_cell || is_numbered || CELL_ERRORS.iter().any(|error| rest.starts_with(error))) {
            return before;
        }
        at += 1;
    }
    line
}

/// Whether spaces separate the line into cells that hold a comma each, as in `3,3 0,5`.
fn is_spaced(line: &str) -> bool {
    let is_number = |part: &str| {
        part.ends_with(|c: char| c.is_ascii_digit() || c == '%')
            && part.chars().all(|c| c.is_ascii_digit() || "+-−./%".contains(c))
    };
    let cells = || line.split_whitespace().filter_map(|cell| cell.split_once(','));
    cells().count() > 1 && cells().all(|(before, after)| is_number(before) && is_number(after))
}

/// The comma, semicolon or tab that separates the cells of most lines, or a space if commas are
/// within the cells.
fn separator(lines: &[&str]) -> Option<char> {
    let parts = |mark: char| lines.iter().filter(move |line| has_several(line, |c| c == mark));
    // Decimal commas and one comma in a title would otherwise outvote the true separator.
    let is_title = |line: &str| {
        !line.contains([';', '\t'])
            && line.split(',').all(|cell| cell.contains(char::is_alphabetic))
    };
    let commas = || parts(',').skip_while(|line| is_title(line));
    let has_figures = commas().next().is_some();
    let votes =
        |mark| if mark == ',' && has_figures { commas().count() } else { parts(mark).count() };
    let counts = [',', ';', '\t'].map(|mark| (votes(mark), mark));
    let (_, mark) = counts.into_iter().filter(|each| each.0 > 0).max_by_key(|each| each.0)?;
    Some(if mark == ',' && has_figures && commas().all(|line| is_spaced(line)) {
        ' '
    } else {
        mark
    })
}

/// Drops the columns on the left that are empty in all these rows.
pub fn unindent(rows: &mut [Row]) {
    let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let indent = rows.iter().map(indent).min().unwrap_or(0);
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..indent)));
}

impl TextFile {
    /// An error in a row.
    pub fn row_fault(&self, row: &Row, cause: impl std::fmt::Display) -> Error {
        Error::BadInput(format!("{}, line {}: {cause}", self.name, row.line))
    }

    /// Where the comma is the decimal mark, the point in 1.200 may mark thousands. `is_numeric`
    /// picks the columns to look at.
    pub fn check_decimal_marks(
        &self,
        rows: &[Row],
        is_numeric: &dyn Fn(usize) -> bool,
    ) -> Result<(), Error> {
        let find = |mark: char, test: fn(&str, &str) -> bool| {
            let passes = |(nth, cell): (usize, &&str)| {
                let parts = cell.trim_matches(['-', '−', '+', '%']).split_once(mark);
                let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
                is_numeric(nth)
                    && parts.is_some_and(|(a, b)| is_digits(a) && is_digits(b) && test(a, b))
            };
            rows.iter().find(|row| row.cells.iter().enumerate().any(passes))
        };
        let Some(comma) = find(',', |_, _| true) else { return Ok(()) };
        let cause =
            format!("the point is ambiguous, since line {} has a decimal comma", comma.line);
        let is_grouped = |units: &str, rest: &str| rest.len() == 3 && units.contains(|c| c != '0');
        find('.', is_grouped).map_or(Ok(()), |point| Err(self.row_fault(point, cause)))
    }

    /// The rows that hold something, without `#` comments and the empty columns on the left. The
    /// separator is the comma, semicolon or tab that separates the cells of most lines, or else
    /// spaces.
    pub fn rows(&self, budget: &Budget) -> Result<Vec<Row<'_>>, Error> {
        self.rows_of(uncommented, budget)
    }

    /// [`Self::rows`], for a format in which every `#` outside quotes starts a comment.
    pub fn plain_rows(&self, budget: &Budget) -> Result<Vec<Row<'_>>, Error> {
        self.rows_of(|line| parted(line, |c| c == '#').next().unwrap_or_default(), budget)
    }

    fn rows_of(
        &self,
        uncommented: fn(&str) -> &str,
        budget: &Budget,
    ) -> Result<Vec<Row<'_>>, Error> {
        budget.fits(48 * self.text().len())?;
        let lines = || self.text().lines().map(uncommented);
        let first: Vec<_> = lines().filter(|line| !line.trim().is_empty()).take(1000).collect();
        let mark = separator(&first);
        let mut rows = Vec::new();
        for (text, line) in lines().zip(1..) {
            budget.check()?;
            let words = |is_mark: &dyn Fn(char) -> bool| {
                parted(text, is_mark).map(bare).filter(|cell| !cell.is_empty()).collect()
            };
            let mut cells: Vec<_> = match mark {
                Some(' ') => words(&char::is_whitespace),
                Some(mark) => parted(text, |c| c == mark).map(bare).collect(),
                None => words(&is_separator),
            };
            let doubtful = cells.len() == 1 && has_several(text, is_separator);
            let blanks = std::iter::from_fn(|| cells.pop_if(|cell| cell.is_empty())).count();
            rows.extend((!cells.is_empty()).then_some(Row { line, text, cells, blanks, doubtful }));
        }
        unindent(&mut rows);
        Ok(rows)
    }
}
