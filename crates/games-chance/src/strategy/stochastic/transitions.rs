//! A table with one row for each transition: a state, three cells that depend on the kind of game,
//! the next state and its probability.

use grundy_exact::Rational;
use grundy_frame::{Error, require};
use grundy_input::columns::{Column, Records};
use grundy_input::fractions::add_to_one;
use grundy_input::names::{Namer, Names, counted, shown};
use grundy_input::{Cell, Data, Decimals, Row, Sheet};
use std::fmt::Display;

const MAX_STATES: usize = 100_000;
pub const MAX_TRANSITIONS: usize = 1_000_000;

const STATE: Column = Column::names("state from source fromstate currentstate");
const NEXT: Column = Column::names("next to target nextstate tostate successor destination");
const PROBABILITY: Column = Column::numbers("probability chance prob p").optional();

/// The state that `--from` names, or the first.
pub fn start_state(states: &Names<String>, from: Option<&str>) -> Result<usize, Error> {
    let unknown = |name| Error::BadInput(format!("--from: there is no state {}", shown(name)));
    from.map_or(Ok(0), |name| states.get_index_of(name).ok_or_else(|| unknown(name)))
}

pub struct Transition {
    pub line: usize,
    pub cells: [String; 3],
    /// The number in the one cell of the three that holds a colour or a payoff.
    pub amount: Option<Rational>,
    pub next: usize,
    pub probability: Rational,
}

pub struct Transitions<'a> {
    sheet: &'a Sheet<'a>,
    pub states: Names<String>,
    /// The transitions from each state. Every state has at least one.
    pub rows: Vec<Vec<Transition>>,
}

impl<'a> Transitions<'a> {
    /// `middle` is the three columns, of which one holds numbers. An empty state is that of the row
    /// above, and an empty probability is 1.
    pub fn read(sheet: &'a Sheet, middle: [Column; 3]) -> Result<Self, Error> {
        require!(
            !matches!(sheet.data(), Some(Data::Map(_) | Data::Set(_))),
            "{}: give a list of rows, or a data frame",
            sheet.name
        );
        let columns = [STATE, middle[0], middle[1], middle[2], NEXT, PROBABILITY];
        let table = Records::new(sheet, sheet.all_rows(MAX_TRANSITIONS, 100)?, &columns)?;
        let (all, [state, a, b, c, next, probability]) =
            (&table.rows, std::array::from_fn(|nth| table.place(nth)));
        let amount =
            table.place(columns.iter().position(|column| column.is_numeric).unwrap_or_default());
        require!(!all.is_empty(), "{} holds no transition", sheet.name);
        if let Some(row) = all.get(MAX_TRANSITIONS) {
            return Err(
                sheet.fault(row.line, format!("there may be at most {MAX_TRANSITIONS} rows"))
            );
        }
        let (mut namer, mut sources) = (Namer::new(sheet), Vec::new());
        for row in all {
            sheet.budget().check()?;
            let source = match row.cell(state) {
                cell if cell.is_empty() => sources.last().copied(),
                cell => Some(namer.number(row.line, cell)?),
            };
            let (Some(source), false) = (source, row.cell(next).is_empty()) else {
                let missing = if source.is_some() { "next state" } else { "state" };
                let names = columns.map(|column| column.name()).join(", ");
                return Err(
                    sheet.fault(row.line, format!("the {missing} is missing: a row has {names}"))
                );
            };
            if source == MAX_STATES {
                return Err(
                    sheet.fault(row.line, format!("there may be at most {MAX_STATES} states"))
                );
            }
            sources.push(source);
        }
        let states: Names<String> = namer.finish()?.into_iter().map(String::from).collect();
        // Actions that are nearly alike would become separate choices.
        for column in [a, b, c]
            .into_iter()
            .filter(|&column| column != amount && !(column == a && middle[0].name() == "owner"))
        {
            let mut namer = Namer::new(sheet);
            for row in all.iter().filter(|row| !row.cell(column).is_empty()) {
                namer.number(row.line, row.cell(column))?;
            }
            namer.finish()?;
        }
        let decimals = Decimals::of(
            sheet,
            all.iter().flat_map(|row| [row.cell(amount), row.cell(probability)]),
        );
        let number = |row: &Row, column: usize, read: fn(&Cell) -> Result<Rational, String>| {
            (!row.cell(column).is_empty()).then(|| decimals.read(row, column, read)).transpose()
        };
        let mut rows: Vec<_> = states.iter().map(|_| Vec::new()).collect();
        for (row, source) in all.iter().zip(sources) {
            sheet.budget().check()?;
            let unknown = || {
                format!("the state {} is unknown: no row starts from it", row.cell(next).shown())
            };
            rows[source].push(Transition {
                line: row.line,
                cells: [a, b, c].map(|column| row.cell(column).to_string()),
                next: states
                    .get_index_of(&**row.cell(next))
                    .ok_or_else(|| sheet.fault(row.line, unknown()))?,
                amount: number(row, amount, |cell| cell.rational())?,
                probability: number(row, probability, |cell| cell.probability())?
                    .unwrap_or(Rational::ONE),
            });
        }
        let size = format!(
            "{} among {}",
            counted(all.len(), "transition"),
            counted(states.len(), "state")
        );
        sheet.report(size, &states, table.skipped.clone());
        Ok(Transitions { sheet, states, rows })
    }

    pub fn error(&self, row: &Transition, cause: impl Display) -> Error {
        self.sheet.fault(row.line, cause)
    }

    /// The value that some rows give in one column. All the cells that are not empty must agree.
    pub fn shared<T: PartialEq>(
        &self,
        rows: &[&Transition],
        (cell, called): (usize, &str),
        read: &dyn Fn(&Transition) -> Result<T, String>,
    ) -> Result<T, Error> {
        let value = |row: &Transition| {
            read(row).map_err(|cause| self.error(row, format!("the {called}: {cause}")))
        };
        let mut given = rows.iter().filter(|row| !row.cells[cell].is_empty());
        let first =
            given.next().ok_or_else(|| self.error(rows[0], format!("the {called} is missing")))?;
        let found = value(first)?;
        for row in given.filter(|row| row.cells[cell] != first.cells[cell]) {
            if value(row)? != found {
                return Err(self.error(
                    row,
                    format!("the {called} is not that of {}", self.sheet.place(first.line)),
                ));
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

/// A row's colour or payoff.
pub fn amount(row: &Transition) -> Result<Rational, String> {
    row.amount.clone().ok_or_else(|| "the cell is empty".to_owned())
}
