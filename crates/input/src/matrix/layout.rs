//! Which cells of a sheet are titles, which are names, and which are the matrix.

use crate::sheet::{Row, unindent};
use grundy_budget::{Error, require};
use hashbrown::HashSet;

/// What heads a column of names, or stands in the corner.
const CORNERS: &str =
    "# from to state states row rows strategy strategies player name id index payoff payoffs vs";

/// What heads a row or a column that is not part of the matrix.
const TOTALS: [&str; 5] = ["total", "totals", "sum", "row sum", "grand total"];

/// The reason why a cell is not a valid entry, or `None` if it is valid.
type CellError<'a> = &'a dyn Fn(&str) -> Option<String>;

pub struct Layout<'a> {
    /// The names of the columns, without the corner.
    pub header: Option<&'a [&'a str]>,
    pub body: &'a [Row<'a>],
    /// Whether each row starts with its name.
    pub is_named: bool,
    /// The entries in a row.
    pub width: usize,
}

impl<'a> Layout<'a> {
    /// An error is empty, or is the text that follows "holds no matrix" in the message.
    pub fn find(all: &'a mut [Row], error_in: CellError, square: bool) -> Result<Self, String> {
        // A title may stand further left than the table.
        let titles = all.iter().take_while(|row| row.cells.len() == 1).count();
        if all[..titles].iter().all(|row| is_name(row.cells[0], error_in)) {
            unindent(&mut all[titles..]);
        }
        let all = &*all;
        let first = first_row(all, error_in).ok_or_else(|| {
            let cause = all.last().and_then(|row| error_in(row.cells.last()?));
            cause.map_or(String::new(), |cause| format!(": {cause}"))
        })?;
        let is_headed = has_numbered_header(all, first, error_in, square);
        let (above, body) = all.split_at(first + usize::from(is_headed));
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let header = above.last().map(|row| &row.cells[..]);
        let header = header.filter(|names| is_headed || names.len() > 1 || width == 1);
        let is_named = width > 1
            && (body.iter().all(|row| is_name(row.cells[0], error_in))
                || header.is_some_and(|names| has_corner(names) || names.len() + 1 == width)
                || header.is_some() && square && width == body.len() + 1);
        let header = header.map(|names| {
            &names[usize::from(is_named && (names.len() >= width || has_corner(names)))..]
        });
        let width = header.map_or(width - usize::from(is_named), <[_]>::len);
        Ok(Layout { header, body, is_named, width })
    }

    /// Those of the rows, and those of the columns.
    pub fn names(&self, source: &str) -> Result<[Option<Vec<String>>; 2], Error> {
        let rows: Vec<_> = self.body.iter().map(|row| row.cells[0]).collect();
        let checked =
            |names: Option<&[&str]>| names.map(|names| checked(names, source)).transpose();
        Ok([checked(self.is_named.then_some(&rows))?, checked(self.header)?])
    }
}

/// Text that starts like a number, or stands for a missing one, is an invalid entry and not a name.
fn is_name(cell: &str, error_in: CellError) -> bool {
    let rest = cell.trim_start_matches(|c: char| "+-−.,($€£ ".contains(c));
    let is_missing = ["nan", "inf", "na", "n/a", "null"].contains(&&*rest.to_lowercase())
        || rest.starts_with('#');
    let is_wordy = rest.starts_with(char::is_alphabetic)
        || rest.chars().filter(|c| c.is_alphabetic()).count() > 1;
    is_wordy && !is_missing && error_in(cell).is_some()
}

/// The first row that is neither a title nor all names.
fn first_row(all: &[Row], error_in: CellError) -> Option<usize> {
    let has_entry = |row: &Row| {
        let is_entry = |cell: &&str| !cell.is_empty() && *cell != "#" && !is_name(cell, error_in);
        row.cells.iter().any(is_entry)
    };
    let is_title = |row: &Row| matches!(row.cells[..], [cell] if cell.starts_with(char::is_alphabetic) && error_in(cell).is_some());
    let first = all.iter().position(|row| has_entry(row) && !is_title(row))?;
    // Below a header, a lone name is a row whose entries are missing, and no title.
    let header = all[..first].iter().rposition(|row| row.cells.len() > 1);
    let is_header = |&nth: &usize| {
        has_corner(&all[nth].cells) && all[nth].cells.len() == all[first].cells.len()
    };
    Some(header.filter(is_header).map_or(first, |header| header + 1))
}

/// Whether the first row that could be entries is names, which is told by its corner.
fn has_numbered_header(all: &[Row], first: usize, error_in: CellError, square: bool) -> bool {
    let (top, below) = (&all[first].cells, &all[first + 1..]);
    // `1/sqrt(2)` may be an entry, and `N/A` a missing one.
    let is_entry = is_split(top[0]) && !is_name(top[0], error_in);
    if below.is_empty() || !has_corner(top) || is_entry {
        return false;
    } else if top[0].is_empty() {
        return !square || is_square_with_names(&all[first..]);
    }
    // A row's own name may look like a corner, as `hawk/dove` does.
    let counts_from =
        |start: usize| (start..).zip(&top[1..]).all(|(nth, cell)| cell.parse() == Ok(nth));
    let is_header = |row: &Row| row.cells.len() == top.len() && has_corner(&row.cells);
    !all[..first].last().is_some_and(is_header)
        && (!is_split(top[0])
            || !is_name(below[0].cells[0], error_in)
            || counts_from(0)
            || counts_from(1))
}

fn is_split(cell: &str) -> bool {
    cell.contains(['/', '\\']) && cell.contains(char::is_alphabetic)
}

/// Whether the first cell heads the rows' names. `from/to` does, but not `C/D` beside `D/C`.
fn has_corner(cells: &[&str]) -> bool {
    let first = cells[0].to_lowercase();
    first.is_empty()
        || is_split(cells[0]) && !cells[1..].iter().any(|cell| is_split(cell))
        || CORNERS.split(' ').any(|corner| corner == first)
}

/// Whether the first row, after its corner, has the whole numbers of the first column: `,0,1` over
/// `0,…` and `1,…`.
fn is_square_with_names(rows: &[Row]) -> bool {
    let names: HashSet<_> = rows[0].cells[1..].iter().collect();
    names.len() > 1
        && names.iter().all(|name| name.parse::<i64>().is_ok())
        && names == rows[1..].iter().map(|row| &row.cells[0]).collect()
}

fn checked(names: &[&str], source: &str) -> Result<Vec<String>, Error> {
    let mut seen = HashSet::new();
    for &name in names {
        require!(!name.is_empty(), "{source}: a row or a column has no name, though others have");
        require!(seen.insert(name), "{source}: two rows or two columns are named `{name:.40}`");
        require!(
            !TOTALS.contains(&&*name.to_lowercase()),
            "{source}: `{name}` looks like a total, not a part of the matrix: delete or rename it"
        );
    }
    Ok(names.iter().map(|&name| name.to_owned()).collect())
}
