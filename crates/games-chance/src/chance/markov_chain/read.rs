//! A chain from a square matrix, or from a list of its steps.

use clap::Args;
use grundy_exact::{Rational, sum};
use grundy_frame::{Context, Error, require};
use grundy_input::TextFile;
use grundy_input::fractions::{add_to_one, probability, rational};
use grundy_input::matrix::{Cells, Matrix};
use grundy_input::sheet::Row;
use hashbrown::HashMap;

const MAX_IN_MATRIX: usize = 1000;
const MAX_IN_LIST: usize = 100_000;

/// What may head the three columns of a list.
const HEADINGS: [&str; 3] = [
    "from source src origin fromstate",
    "to target dst dest destination next tostate nextstate",
    "chance probability prob p weight count",
];

/// For each state, the next states with their positive chances.
pub type Steps = Vec<Vec<(usize, Rational)>>;

/// A chain as the user gave it.
pub struct Given {
    pub names: Vec<String>,
    /// A state with none is absorbing.
    pub steps: Steps,
    /// The line on which each state's steps start, or 0 if it has none.
    lines: Vec<usize>,
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Source {
    /// A square matrix, or lines of from,to,chance: a file, `-`, or the text with `;` between lines
    chain: String,
    /// Each column of the matrix holds the chances from a state, not each row
    #[arg(long)]
    transpose: bool,
    /// Divide the entries from each state by their sum, for counts or rounded chances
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
                "{cause}. If this is a list of steps, head it with from,to,chance"
            ))),
            given => given,
        }
    }

    /// Makes sure that the chances from each state add to 1.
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
            given.steps.iter().flatten().for_each(|(to, chance)| arriving[*to].push(chance));
            let advice = match arriving.into_iter().all(|chances| sum(chances).is_one()) {
                true if self.transpose => ". The rows do add to 1, so leave out --transpose",
                true => ". The columns do add to 1: if each is the law of a step, use --transpose",
                false if given.steps[state].is_empty() => ". An absorbing state goes to itself",
                false => ". --rescale would divide them by their sum",
            };
            let place = if self.transpose { String::new() } else { format!(", line {line}") };
            return Err(Error::BadInput(format!(
                "{}{place}: the chances from state `{:.40}` {cause}{advice}",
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

/// The lines of a list, and its columns for from, to and chance, and its width. Without a header, a
/// list is what no square matrix can be: three columns, with over three lines or names in the middle.
fn as_list<'a>(rows: &'a [Row<'a>]) -> Option<(&'a [Row<'a>], [usize; 4])> {
    for (nth, row) in rows.iter().enumerate().take(20) {
        let plain = |cell: &str| cell.to_lowercase().replace([' ', '_', '-'], "");
        let find = |words: &str| {
            row.cells.iter().position(|cell| words.split(' ').any(|word| word == plain(cell)))
        };
        match HEADINGS.map(find) {
            [Some(from), Some(to), Some(chance)] => {
                return Some((&rows[nth + 1..], [from, to, chance, row.cells.len()]));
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
    [from, to, chance, width]: [usize; 4],
    cells: &Cells<Rational>,
    context: &Context,
) -> Result<Given, Error> {
    require!(!rows.is_empty(), "{} lists no step", file.name);
    let is_bad = |row: &&Row| {
        !(from.max(to).max(chance) + 1..=width).contains(&row.cells.len())
            || [from, to, chance].iter().any(|&column| row.cells[column].is_empty())
    };
    if let Some(row) = rows.iter().find(is_bad) {
        let cause = "the rows are ragged: a step is a state, the next state and a chance";
        return Err(file.row_fault(row, cause));
    }
    let (mut numbers, mut names, mut lines) = (HashMap::new(), Vec::new(), Vec::new());
    for column in [from, to] {
        for row in rows {
            context.check()?;
            numbers.entry(row.cells[column]).or_insert_with_key(|&name| {
                names.push(name.to_owned());
                lines.push(if column == from { row.line } else { 0 });
                names.len() - 1
            });
            require!(names.len() <= MAX_IN_LIST, "a list may have at most {MAX_IN_LIST} states");
        }
    }
    let mut steps = vec![Vec::new(); names.len()];
    for row in rows {
        context.check()?;
        let chance = cells.entry(row.cells[chance]).map_err(|cause| file.row_fault(row, cause))?;
        if !chance.is_zero() {
            steps[numbers[row.cells[from]]].push((numbers[row.cells[to]], chance));
        }
    }
    Ok(Given { names, steps, lines })
}

/// Columns are matched to rows by name. States without names are counted from 1.
fn matrix(matrix: Matrix<Rational>, transpose: bool) -> Result<Given, Error> {
    let Matrix { source, row_names, column_names, rows, lines } = matrix;
    let counted = || (1..=rows.len()).map(|state| state.to_string()).collect();
    let names: Vec<String> = row_names.or_else(|| column_names.clone()).unwrap_or_else(counted);
    let state = |column: &String| {
        names.iter().position(|name| name == column).ok_or_else(|| {
            Error::BadInput(format!("{source}: a column is named `{column:.40}`, but no row is"))
        })
    };
    let columns = column_names.as_ref().unwrap_or(&names).iter().map(state);
    let columns = columns.collect::<Result<Vec<_>, _>>()?;
    let mut steps = vec![Vec::new(); names.len()];
    for (row, entries) in rows.into_iter().enumerate() {
        for (&column, chance) in columns.iter().zip(entries).filter(|entry| !entry.1.is_zero()) {
            let (from, to) = if transpose { (column, row) } else { (row, column) };
            steps[from].push((to, chance));
        }
    }
    Ok(Given { names, steps, lines })
}
