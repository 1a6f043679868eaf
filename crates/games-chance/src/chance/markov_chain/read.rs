//! Reads a chain from a square matrix, or from a list of its transitions.

use clap::Args;
use grundy_exact::{Rational, sum};
use grundy_frame::{Context, Error, require};
use grundy_input::TextFile;
use grundy_input::fractions::{add_to_one, probability, rational};
use grundy_input::matrix::{Cells, Matrix};
use grundy_input::named_rows::numbered;
use grundy_input::names::Names;
use grundy_input::sheet::Row;

const MAX_IN_MATRIX: usize = 1000;
const MAX_IN_LIST: usize = 100_000;

/// The headings that are accepted for each of the three columns of a list.
const HEADINGS: [&str; 3] = [
    "from source src origin fromstate",
    "to target dst dest destination next tostate nextstate",
    "chance probability prob p weight count",
];

/// For each state, the next states with their positive probabilities.
pub type Steps = Vec<Vec<(usize, Rational)>>;

/// A chain as the user gave it.
pub struct Given {
    pub names: Vec<String>,
    /// A state with no steps is absorbing.
    pub steps: Steps,
    /// The line on which each state's steps start, or 0 if it has none.
    lines: Vec<usize>,
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Source {
    /// A square matrix, or lines of from,to,probability. Give a file, `-`, or the text itself with
    /// `;` between lines
    chain: String,
    /// Read each column of the matrix, instead of each row, as the probabilities from one state
    #[arg(long)]
    transpose: bool,
    /// Divide the entries from each state by their sum, for counts or rounded probabilities
    #[arg(long)]
    rescale: bool,
}

impl Source {
    pub fn read(&self, context: &Context) -> Result<Given, Error> {
        let file = context.files().read_argument(&self.chain, "the chain")?;
        let read = |cell: &str| match cell {
            "" => Ok(Rational::ZERO),
            _ if !self.rescale => probability(cell),
            _ => Some(rational(cell)?)
                .filter(|weight| *weight >= Rational::ZERO)
                .ok_or_else(|| format!("the weight {cell:.40} is negative")),
        };
        let cells = Cells { read: &read, most: MAX_IN_MATRIX, square: true };
        let rows = file.rows(context)?;
        if let Some((body, columns)) = as_list(&rows) {
            require!(!self.transpose, "--transpose is for a matrix, and {} is a list", file.name);
            return self.checked(list(&file, body, columns, &cells, context)?, &file, context);
        }
        let is_step = |row: &Row| row.cells.len() == 3 && names_states(row);
        let may_be_list = !rows.is_empty() && rows.iter().all(is_step);
        drop(rows);
        let given = Matrix::read(&file, &cells, context).and_then(|m| matrix(m, self.transpose));
        match given.and_then(|given| self.checked(given, &file, context)) {
            Err(Error::BadInput(cause)) if may_be_list => Err(Error::BadInput(format!(
                "{cause}. If this is a list of steps, add the header from,to,probability"
            ))),
            given => given,
        }
    }

    /// Makes sure that the probabilities from each state add to 1.
    fn checked(
        &self,
        mut given: Given,
        file: &TextFile,
        context: &Context,
    ) -> Result<Given, Error> {
        for (state, &line) in given.lines.iter().enumerate().filter(|each| *each.1 > 0) {
            context.check()?;
            let steps = &mut given.steps[state];
            if self.rescale {
                let total = sum(steps.iter().map(|step| &step.1));
                steps.iter_mut().for_each(|step| step.1 /= &total);
            }
            let Err(cause) = add_to_one(steps.iter().map(|step| &step.1)) else { continue };
            let mut arriving = vec![Vec::new(); given.names.len()];
            given
                .steps
                .iter()
                .flatten()
                .for_each(|(to, probability)| arriving[*to].push(probability));
            let advice = match arriving.into_iter().all(|probabilities| sum(probabilities).is_one())
            {
                true if self.transpose => ". The rows do add to 1, so leave out --transpose",
                true => ". The columns do add to 1: if each is for one state, use --transpose",
                false if given.steps[state].is_empty() => {
                    ". An absorbing state needs a step to itself"
                }
                false => ". --rescale would divide them by their sum",
            };
            let place = if self.transpose { String::new() } else { format!(", line {line}") };
            return Err(Error::BadInput(format!(
                "{}{place}: the probabilities from state `{:.40}` {cause}{advice}",
                file.name,
                given.names[state].escape_debug().to_string()
            )));
        }
        Ok(given)
    }
}

fn is_word(cell: &str) -> bool {
    !cell.is_empty() && rational(&cell.replace(',', ".")).is_err()
}

fn names_states(row: &Row) -> bool {
    row.cells.iter().take(2).all(|cell| cell.parse::<i64>().is_ok() || is_word(cell))
}

/// If the rows are a list of transitions, returns its data rows, the indices of the columns for
/// from, to and probability, and the number of columns. Rows without a header are a list only if
/// they cannot be a square matrix: three columns, with more than three lines or with names in the
/// middle column.
fn as_list<'a>(rows: &'a [Row<'a>]) -> Option<(&'a [Row<'a>], [usize; 4])> {
    for (nth, row) in rows.iter().enumerate().take(20) {
        let plain = |cell: &str| cell.to_lowercase().replace([' ', '_', '-'], "");
        let find = |words: &str| {
            row.cells.iter().position(|cell| words.split(' ').any(|word| word == plain(cell)))
        };
        match HEADINGS.map(find) {
            [Some(from), Some(to), Some(probability)] => {
                return Some((&rows[nth + 1..], [from, to, probability, row.cells.len()]));
            }
            [Some(0), Some(1), None] if row.cells.len() == 3 && plain(row.cells[0]) == "from" => {
                return Some((&rows[nth + 1..], [0, 1, 2, 3]));
            }
            _ => {}
        }
    }
    let body = &rows[rows.iter().position(|row| row.cells.len() > 1)?..];
    let is_step = |row: &Row| row.cells.len() <= 3 && names_states(row);
    let has_target = |row: &Row| row.cells.get(1).is_some_and(|cell| is_word(cell));
    let starts_well = body[0].cells.len() == 3 && !is_word(body[0].cells[2]);
    (starts_well && body.iter().all(is_step) && (body.len() > 3 || body.iter().all(has_target)))
        .then_some((body, [0, 1, 2, 3]))
}

/// States are in the order of their lines, and those without a line come last.
fn list(
    file: &TextFile,
    rows: &[Row],
    [from, to, probability, width]: [usize; 4],
    cells: &Cells<Rational>,
    context: &Context,
) -> Result<Given, Error> {
    require!(!rows.is_empty(), "{} lists no step", file.name);
    let is_bad = |row: &&Row| {
        !(from.max(to).max(probability) + 1..=width).contains(&row.cells.len())
            || [from, to, probability].iter().any(|&column| row.cells[column].is_empty())
    };
    if let Some(row) = rows.iter().find(is_bad) {
        let cause = "the rows are ragged: a step is a state, the next state and a probability";
        return Err(file.row_fault(row, cause));
    }
    let (mut names, mut lines) = (Names::default(), Vec::new());
    for column in [from, to] {
        for row in rows {
            context.check()?;
            if names.insert(row.cells[column]) {
                lines.push(if column == from { row.line } else { 0 });
            }
            require!(names.len() <= MAX_IN_LIST, "a list may have at most {MAX_IN_LIST} states");
        }
    }
    let mut steps = vec![Vec::new(); names.len()];
    for row in rows {
        context.check()?;
        let probability =
            cells.entry(row.cells[probability]).map_err(|cause| file.row_fault(row, cause))?;
        if !probability.is_zero() {
            let state = |column: usize| {
                names.get_index_of(row.cells[column]).expect("every state was numbered")
            };
            steps[state(from)].push((state(to), probability));
        }
    }
    Ok(Given { names: names.into_iter().map(str::to_owned).collect(), steps, lines })
}

/// Columns are matched to rows by name. States without names are counted from 1.
fn matrix(matrix: Matrix<Rational>, transpose: bool) -> Result<Given, Error> {
    let Matrix { source, row_names, column_names, rows, lines } = matrix;
    let names = row_names.or_else(|| column_names.clone()).unwrap_or_else(|| numbered(rows.len()));
    let state = |column: &String| {
        names.iter().position(|name| name == column).ok_or_else(|| {
            Error::BadInput(format!("{source}: a column is named `{column:.40}`, but no row is"))
        })
    };
    let columns = column_names.as_ref().unwrap_or(&names).iter().map(state);
    let columns = columns.collect::<Result<Vec<_>, _>>()?;
    let mut steps = vec![Vec::new(); names.len()];
    for (row, entries) in rows.into_iter().enumerate() {
        for (&column, probability) in columns.iter().zip(entries).filter(|entry| !entry.1.is_zero())
        {
            let (from, to) = if transpose { (column, row) } else { (row, column) };
            steps[from].push((to, probability));
        }
    }
    Ok(Given { names, steps, lines })
}
