//! Reads a chain from a square matrix, or from a list of its transitions.

use clap::Args;
use grundy_exact::{Rational, sum};
use grundy_frame::{Context, Error, require};
use grundy_input::columns::{Column, Header, Records};
use grundy_input::edges::{self, ENDS};
use grundy_input::fractions::add_to_one;
use grundy_input::matrix::{Matrix, Spec};
use grundy_input::names::{Namer, counted, numbered, shown};
use grundy_input::{Cell, Data, Decimals, Input, Row, Sheet};

const MAX_IN_MATRIX: usize = 1000;
const MAX_IN_LIST: usize = 100_000;
const MAX_STEPS: usize = 100_000_000;

const COLUMNS: [Column; 3] =
    [ENDS[0], ENDS[1], Column::numbers("probability chance prob p weight count")];

type Read<'a> = &'a dyn Fn(&Cell) -> Result<Rational, String>;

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
    chain: Input,
    /// Read each column of the matrix, instead of each row, as the probabilities from one state
    #[arg(long)]
    transpose: bool,
    /// Divide the entries from each state by their sum, for counts or rounded probabilities
    #[arg(long)]
    rescale: bool,
}

impl Source {
    pub fn read(&self, context: &Context) -> Result<Given, Error> {
        let sheet = context.files().open(&self.chain, "the chain")?.sheet()?;
        let read = |cell: &Cell| match cell.is_empty() {
            true => Ok(Rational::ZERO),
            _ if !self.rescale => cell.probability(),
            _ => Some(cell.rational()?)
                .filter(|weight| *weight >= Rational::ZERO)
                .ok_or_else(|| format!("the weight {} is negative", cell.shown())),
        };
        let typed = typed_steps(&sheet)?;
        let is_typed = typed.is_some();
        let rows =
            typed.map_or_else(|| sheet.all_rows(MAX_STEPS, size_of::<Rational>() + 16), Ok)?;
        if is_typed || is_list(&sheet, &rows)? {
            require!(!self.transpose, "--transpose is for a matrix, and {} is a list", sheet.name);
            let steps = match is_typed {
                true => Records { rows, places: [0, 1, 2].map(Some), skipped: Vec::new() },
                false => Records::new(&sheet, rows, &COLUMNS)?,
            };
            return self.checked(list(&sheet, &steps, &read, is_typed)?, &sheet, context);
        }
        let may_be_list =
            !rows.is_empty() && rows.iter().all(|row| row.cells.len() == 3 && names_states(row));
        let spec =
            Spec { fits: &|height, width| height == width, ..Spec::new(&read, MAX_IN_MATRIX) };
        let given =
            Matrix::of_rows(&sheet, &rows, &spec).and_then(|m| matrix(&sheet, m, self.transpose));
        match given.and_then(|given| self.checked(given, &sheet, context)) {
            Err(Error::BadInput(cause)) if may_be_list => Err(Error::BadInput(format!(
                "{cause}. If this is a list of steps, add the header from,to,probability"
            ))),
            given => given,
        }
    }

    /// Makes sure that the probabilities from each state add to 1.
    fn checked(&self, mut given: Given, sheet: &Sheet, context: &Context) -> Result<Given, Error> {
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
            let state = shown(&given.names[state]);
            let cause = format!("the probabilities from state {state} {cause}{advice}");
            return Err(if self.transpose { sheet.error(cause) } else { sheet.fault(line, cause) });
        }
        Ok(given)
    }
}

/// A typed graph or dictionary, as rows with a state, the next state and a probability. A row with
/// only a state declares it.
fn typed_steps<'a>(sheet: &'a Sheet) -> Result<Option<Vec<Row<'a>>>, Error> {
    let steps = match sheet.data() {
        Some(Data::Map(all)) if all.iter().all(|(_, value)| matches!(value, Data::Number(_))) => {
            let step = |(key, probability): &'a (Data, Data)| match key.items() {
                Some([from, to]) => Ok(vec![from, to, probability]),
                _ => Err(sheet.error(format_args!("the key {key} is not a pair of states"))),
            };
            all.iter().map(step).collect::<Result<Vec<_>, _>>()?
        }
        _ => {
            let Some(edges::Typed { vertices: states, edges: steps }) =
                edges::Typed::of(sheet, true)?
            else {
                return Ok(None);
            };
            if let Some([from, to, _]) = steps.iter().find(|step| *step[2] == Data::Missing) {
                return Err(sheet.error(format_args!(
                    "the step from {from} to {to} has no probability: give a dictionary for each state, or a `weight` for each edge"
                )));
            }
            states
                .into_iter()
                .map(|state| vec![state])
                .chain(steps.into_iter().map(Vec::from))
                .collect()
        }
    };
    let row = |(step, line): (Vec<&'a Data>, usize)| Row {
        line,
        cells: step.into_iter().map(Cell::from).collect(),
        ..Row::default()
    };
    Ok(Some(steps.into_iter().zip(1..).map(row).collect()))
}

fn is_name(cell: &Cell) -> bool {
    !cell.is_empty() && !cell.is_number()
}

fn names_states(row: &Row) -> bool {
    row.cells.iter().take(2).all(|cell| cell.integer().is_ok() || is_name(cell))
}

/// Whether the rows are a list of transitions. Without a header they are one only if they cannot be
/// a square matrix: three columns, with more than three lines or with names in the middle column.
fn is_list(sheet: &Sheet, rows: &[Row]) -> Result<bool, Error> {
    let header = Header::find(sheet, rows, &COLUMNS)?;
    // A matrix may have `from` in its corner, and a state called `p`.
    if header.is_some_and(|header| header.places[0].and(header.places[1]).is_some()) {
        return Ok(true);
    }
    let is_step = |row: &&Row| row.cells.len() == 3 && names_states(row) && row.cell(2).is_number();
    let body = &rows[rows.iter().take_while(|row| !is_step(row)).count()..];
    let (steps, is_headed) = (body.iter().filter(is_step), body.len() < rows.len());
    let has_targets = steps.clone().all(|row| is_name(row.cell(1)));
    let is_long = steps.clone().count() > 3
        || steps.clone().count() == 3 && is_headed && sheet.reading.header == Some(true);
    Ok(!body.is_empty()
        && body.iter().all(|row| {
            row.cells.len() <= 3 && names_states(row) || !row.cells.iter().any(Cell::is_number)
        })
        && (is_long || has_targets))
}

/// States are in the order of their lines, and those without a line come last. `may_declare` lets
/// a row have a state alone.
fn list(sheet: &Sheet, steps: &Records<3>, read: Read, may_declare: bool) -> Result<Given, Error> {
    let (rows, [from, to, probability]) = (&steps.rows, [0, 1, 2].map(|nth| steps.place(nth)));
    require!(!rows.is_empty(), "{} lists no step", sheet.name);
    let is_bad =
        |row: &&Row| [from, to, probability].iter().any(|&column| row.cell(column).is_empty());
    if let Some(row) = rows.iter().find(is_bad).filter(|_| !may_declare) {
        let cause = "the rows are ragged: a step is a state, the next state and a probability";
        return Err(sheet.fault(row.line, cause));
    }
    let (mut namer, mut ends) = (Namer::new(sheet), [Vec::new(), Vec::new()]);
    for (column, ends) in [from, to].into_iter().zip(&mut ends) {
        for row in rows {
            sheet.budget().check()?;
            let cell = row.cells.get(column);
            ends.push(cell.map(|cell| namer.number(row.line, cell)).transpose()?);
            require!(
                namer.names.len() <= MAX_IN_LIST,
                "a list may have at most {MAX_IN_LIST} states"
            );
        }
    }
    let names = namer.finish()?;
    let decimals = Decimals::of(sheet, rows.iter().map(|row| row.cell(probability)));
    let (mut all, mut lines, mut count) = (vec![Vec::new(); names.len()], vec![0; names.len()], 0);
    for (row, (from, to)) in rows.iter().zip(ends[0].iter().zip(&ends[1])) {
        let Some((from, to)) = from.zip(*to) else { continue };
        sheet.budget().check()?;
        let probability = decimals.read(row, probability, read)?;
        all[from].extend((!probability.is_zero()).then_some((to, probability)));
        lines[from] = if lines[from] == 0 { row.line } else { lines[from] };
        count += 1;
    }
    let size = format!("{} among {}", counted(count, "step"), counted(names.len(), "state"));
    sheet.report(size, &names, steps.skipped.clone());
    Ok(Given { names: names.into_iter().map(String::from).collect(), steps: all, lines })
}

/// Columns are matched to rows by name. States without names are counted from 1.
fn matrix(sheet: &Sheet, matrix: Matrix<Rational>, transpose: bool) -> Result<Given, Error> {
    let (height, width) = (matrix.rows.len(), matrix.rows[0].len());
    require!(
        height == width,
        "{} must be square, but has {height} rows of {width} entries",
        sheet.name
    );
    matrix.report(sheet, "a matrix");
    let Matrix { row_names, column_names, rows, lines, .. } = matrix;
    let names = row_names.or_else(|| column_names.clone()).unwrap_or_else(|| numbered(rows.len()));
    let state = |column: &String| {
        let unknown =
            || sheet.error(format_args!("a column is named {}, but no row is", shown(column)));
        names.iter().position(|name| name == column).ok_or_else(unknown)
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
