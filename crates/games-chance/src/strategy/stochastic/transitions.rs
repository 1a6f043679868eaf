//! A table with one row for each transition: a state, three cells that depend on the kind of game,
//! the next state and its probability.

use grundy_exact::Rational;
use grundy_frame::{Budget, Error, require};
use grundy_input::TextFile;
use grundy_input::fractions::{add_to_one, probability, rational};
use grundy_input::matrix::Cells;
use grundy_input::names::Names;
use grundy_input::sheet::Row;
use std::fmt::Display;

const MAX_STATES: usize = 100_000;
pub const MAX_TRANSITIONS: usize = 1_000_000;

const STATE: &str = "state from source fromstate currentstate";
const NEXT: &str = "next to target nextstate tostate successor destination";
const PROBABILITY: &str = "chance probability prob p";

/// The state that `--from` names, or the first.
pub fn start_state(states: &Names<String>, from: Option<&str>) -> Result<usize, Error> {
    let unknown = |name| Error::BadInput(format!("--from: there is no state `{name:.40}`"));
    from.map_or(Ok(0), |name| states.get_index_of(name).ok_or_else(|| unknown(name)))
}

pub struct Transition<'a> {
    pub line: usize,
    pub cells: [&'a str; 3],
    pub next: usize,
    pub probability: Rational,
}

pub struct Transitions<'a> {
    file: &'a TextFile,
    pub states: Names<String>,
    /// The transitions from each state. Every state has at least one.
    pub rows: Vec<Vec<Transition<'a>>>,
}

fn number(read: &dyn Fn(&str) -> Result<Rational, String>, cell: &str) -> Result<Rational, String> {
    Cells { read, most: 1, square: false }.entry(cell)
}

/// The column for which a cell is a heading, given the accepted headings of each column.
fn headed(cell: &str, columns: &[&str; 6]) -> Option<usize> {
    let letters = cell.split('(').next()?.chars().filter(|c| c.is_alphanumeric());
    let word = letters.collect::<String>().to_lowercase();
    columns.iter().position(|names| names.split(' ').any(|name| name == word))
}

/// The index of the first row of data, the maximum number of cells in a row, and the position of
/// each column.
fn layout(
    file: &TextFile,
    rows: &[Row],
    columns: &[&str; 6],
) -> Result<(usize, usize, [Option<usize>; 6]), Error> {
    let is_header = |row: &Row| {
        let mut found: Vec<_> = row.cells.iter().filter_map(|cell| headed(cell, columns)).collect();
        found.sort_unstable();
        found.dedup();
        found.len() >= 4 || found.len() == 3 && row.cells.iter().all(|c| rational(c).is_err())
    };
    let is_data = |row: &Row| row.cells.len() >= 4 && row.cells.iter().any(|c| rational(c).is_ok());
    let first = rows.iter().position(|row| is_header(row) || is_data(row)).unwrap_or(0);
    let Some(header) = rows.get(first).filter(|row| is_header(row)) else {
        let titles = rows[..first].iter().take_while(|row| row.cells.len() == 1).count();
        return Ok((titles, 6, [0, 1, 2, 3, 4, 5].map(Some)));
    };
    let mut places = [None; 6];
    for (place, cell) in header.cells.iter().enumerate() {
        if let Some(other) = headed(cell, columns).and_then(|nth| places[nth].replace(place)) {
            let cause =
                format!("`{:.40}` and `{cell:.40}` head the same thing", header.cells[other]);
            return Err(file.row_fault(header, cause));
        }
    }
    let is_needed = |&&name: &&&str| name != PROBABILITY && !name.starts_with("action ");
    let mut missing = columns.iter().zip(places).filter(|each| each.1.is_none()).map(|each| each.0);
    if let Some(names) = missing.find(is_needed) {
        let name = names.split(' ').next().unwrap_or_default();
        return Err(file.row_fault(header, format!("the header has no column `{name}`")));
    }
    Ok((first + 1, header.cells.len(), places))
}

impl<'a> Transitions<'a> {
    /// `middle` has the names that may head each of the three columns, and `amounts` is the one
    /// that holds numbers. An empty state is that of the row above, and an empty probability is 1.
    pub fn read(
        file: &'a TextFile,
        middle: [&str; 3],
        amounts: usize,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let columns = [STATE, middle[0], middle[1], middle[2], NEXT, PROBABILITY];
        let all = file.rows(budget)?;
        let (first, width, places) = layout(file, &all, &columns)?;
        let all = &all[first..];
        let numeric: Vec<_> = [places[1 + amounts], places[5]].into_iter().flatten().collect();
        require!(!all.is_empty(), "{} holds no transition", file.name);
        if let Some(row) = all.get(MAX_TRANSITIONS) {
            return Err(file.row_fault(row, format!("there may be at most {MAX_TRANSITIONS} rows")));
        }
        budget.fits(900 * all.len())?;
        let cells =
            |row: &Row<'a>| places.map(|at| at.and_then(|at| row.cells.get(at)).map_or("", |c| *c));
        let (mut states, mut sources) = (Names::default(), Vec::new());
        for row in all {
            budget.check()?;
            let [state, .., next, _] = cells(row);
            if next.is_empty() || row.cells.len() > width || state.is_empty() && sources.is_empty()
            {
                let names = columns.map(|names| names.split(' ').next().unwrap_or_default());
                let cause = match (next, state) {
                    _ if row.cells.len() > width => "there are too many cells",
                    ("", _) => "the next state is missing",
                    _ => "the state is missing",
                };
                return Err(file.row_fault(row, format!("{cause}: a row has {}", names.join(", "))));
            }
            sources.push(if state.is_empty() {
                sources[sources.len() - 1]
            } else {
                states.insert_full(state.to_owned()).0
            });
            if states.len() > MAX_STATES {
                return Err(
                    file.row_fault(row, format!("there may be at most {MAX_STATES} states"))
                );
            }
        }
        file.check_decimal_marks(all, &|nth| numeric.contains(&nth))?;
        let mut rows: Vec<_> = states.iter().map(|_| Vec::new()).collect();
        for (row, source) in all.iter().zip(sources) {
            budget.check()?;
            let [_, a, b, c, next, written] = cells(row);
            let unknown = || format!("the state `{next:.40}` is unknown: no row starts from it");
            let next = states.get_index_of(next).ok_or_else(|| file.row_fault(row, unknown()))?;
            let probability = number(&probability, if written.is_empty() { "1" } else { written });
            let probability = probability.map_err(|cause| file.row_fault(row, cause))?;
            rows[source].push(Transition { line: row.line, cells: [a, b, c], next, probability });
        }
        Ok(Transitions { file, states, rows })
    }

    pub fn error(&self, row: &Transition, cause: impl Display) -> Error {
        Error::BadInput(format!("{}, line {}: {cause}", self.file.name, row.line))
    }

    /// The value that some rows give in one column. All the cells that are not empty must agree.
    pub fn shared<T: PartialEq>(
        &self,
        rows: &[&Transition],
        (cell, called): (usize, &str),
        read: &dyn Fn(&str) -> Result<T, String>,
    ) -> Result<T, Error> {
        let value = |row: &Transition| {
            read(row.cells[cell]).map_err(|cause| self.error(row, format!("the {called}: {cause}")))
        };
        let mut given = rows.iter().filter(|row| !row.cells[cell].is_empty());
        let first =
            given.next().ok_or_else(|| self.error(rows[0], format!("the {called} is missing")))?;
        let found = value(first)?;
        for row in given.filter(|row| row.cells[cell] != first.cells[cell]) {
            if value(row)? != found {
                return Err(
                    self.error(row, format!("the {called} is not that of line {}", first.line))
                );
            }
        }
        Ok(found)
    }

    /// The next states of some rows, with their probabilities.
    pub fn lottery(
        &self,
        rows: &[&Transition],
        called: impl Display,
    ) -> Result<Vec<(usize, Rational)>, Error> {
        add_to_one(rows.iter().map(|row| &row.probability)).map_err(|cause| {
            self.error(rows[0], format!("the probabilities of {called} {cause}"))
        })?;
        let possible = rows.iter().filter(|row| !row.probability.is_zero());
        Ok(possible.map(|row| (row.next, row.probability.clone())).collect())
    }
}

/// A colour or a payoff.
pub fn amount(cell: &str) -> Result<Rational, String> {
    number(&rational, cell)
}
