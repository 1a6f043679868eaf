//! Reads a league table, or a bare list of points.

use super::league::{FIELDS, MAX_TEAMS, PLAYED, POINTS, Scoring, Team};
use grundy_frame::Error;
use grundy_input::columns::{Column, Header, take_footer};
use grundy_input::matrix::totals::{self, Summary};
use grundy_input::names::{counted, distinct, key, numbered};
use grundy_input::numbers::Numbers;
use grundy_input::{Cell, Data, Decimals, Origin, Row, Sheet};

const MAX_POINTS: i64 = 1_000_000;

/// The fields of a tally, then the teams' names, and then `P`, which may be points or matches.
const COLUMNS: [Column; 7] = [
    Column::numbers("pts pt pnts points point totalpoints pkt punkte puntos punti").optional(),
    Column::numbers("w won win wins gameswon matcheswon").optional(),
    Column::numbers("d t drawn draw draws drew tied tie ties gamesdrawn matchesdrawn").optional(),
    Column::numbers("l lost loss losses lose defeats gameslost matcheslost").optional(),
    Column::numbers("pld pl ply played mp gp games matches gamesplayed matchesplayed sp")
        .optional(),
    Column::names("team teams teamname club name player verein").optional(),
    Column::numbers("p").optional(),
];
const NAME: usize = 5;
const P: usize = 6;

/// German initials, which mean other things unless all three are there.
const INITIALS: [&str; 3] = ["s", "u", "n"];

pub struct Standings {
    pub teams: Vec<Team>,
    /// The headings of the columns that play no part.
    pub ignored: Vec<String>,
}

/// The rows of the teams, and what is known of their columns.
struct Table<'a> {
    sheet: &'a Sheet<'a>,
    rows: Vec<Row<'a>>,
    /// The column of each field of a tally.
    fields: [Option<usize>; 5],
    name: Option<usize>,
}

fn count(cell: &Cell) -> Result<i32, String> {
    let number = Some(cell.integer()?).filter(|number| (0..=MAX_POINTS).contains(number));
    number.map(|number| number as i32).ok_or(format!("it must be from 0 to {MAX_POINTS}"))
}

/// Whether these wins, draws and losses can give these points.
fn can_give(scoring: &Scoring, results: [i32; 3], points: i32) -> bool {
    let outcomes = scoring.outcomes();
    let bound = |pick: fn(i32, i32) -> i32| -> Option<i32> {
        let each = |field: usize| {
            let awards =
                outcomes.iter().filter(|each| each[0][1 + field] == 1).map(|each| each[0][POINTS]);
            if results[field] == 0 { Some(0) } else { Some(awards.reduce(pick)? * results[field]) }
        };
        (0..3).map(each).sum()
    };
    bound(i32::min).zip(bound(i32::max)).is_some_and(|(low, high)| (low..=high).contains(&points))
}

impl Table<'_> {
    /// A column's numbers, if it has one in every row.
    fn numbers(&self, column: usize) -> Option<Vec<i32>> {
        self.rows.iter().map(|row| count(row.cell(column)).ok()).collect()
    }

    /// Where only spaces separate the cells, joins the words of each name.
    fn join_names(&mut self, width: usize) -> Result<(), Error> {
        for row in self.rows.iter_mut().filter(|row| row.cells.len() > width) {
            let Some(at) = self.name.filter(|_| self.sheet.is_spaced()) else {
                let cause =
                    "it has more cells than the header: quote a name that holds a separator";
                return Err(self.sheet.fault(row.line, cause));
            };
            let words: Vec<_> =
                row.cells.drain(at..=at + row.cells.len() - width).map(|cell| cell.text).collect();
            row.cells.insert(at, Cell { text: words.join(" ").into(), ..Cell::default() });
        }
        Ok(())
    }

    /// Leaves out the last rows if they summarise the others and the user says that they are totals.
    fn take_totals(&mut self, width: usize) -> Result<Vec<String>, Error> {
        let (rows, chosen) = (&self.rows, self.sheet.reading.totals);
        let columns: Vec<_> =
            (0..width).filter(|column| self.fields.contains(&Some(*column))).collect();
        let value =
            |row: usize, nth: usize| rows[row].cell(columns[nth]).replace(',', ".").parse().ok();
        let is_tidy = self.sheet.origin != Origin::File && self.name.is_none();
        let found = totals::find(rows.len(), columns.len(), &[Summary::Sum, Summary::Mean], &value);
        let left_out = match (chosen, found.filter(|_| !is_tidy)) {
            (None, Some((count, summary))) => {
                return Err(self.sheet.doubt_totals(&rows[rows.len() - count], summary.name()));
            }
            (Some(true), found) => found.map_or(usize::from(rows.len() > 1), |found| found.0),
            _ => 0,
        };
        Ok(self.sheet.skipped(&self.rows.split_off(self.rows.len() - left_out)))
    }

    /// Headings differ by language, and `D` may be draws or defeats. So unless wins, draws and
    /// losses are all named, they are three adjacent columns that give every team its points, and
    /// the matches played are a column with their sum.
    fn infer_results(&mut self, width: usize, scoring: &Scoring) {
        let Some(points) = self.fields[POINTS].and_then(|column| self.numbers(column)) else {
            return;
        };
        let is_free =
            |column: usize| Some(column) != self.fields[POINTS] && Some(column) != self.name;
        let played = |first: usize| {
            let [a, b, c] = [0, 1, 2].map(|nth| {
                Some(first + nth)
                    .filter(|&column| is_free(column))
                    .and_then(|column| self.numbers(column))
            });
            let results: Vec<_> =
                a?.into_iter().zip(b?).zip(c?).map(|((a, b), c)| [a, b, c]).collect();
            let sums: Vec<i32> = results.iter().map(|each| each.iter().sum()).collect();
            let is_sum = |&column: &usize| {
                is_free(column)
                    && !(first..first + 3).contains(&column)
                    && self.numbers(column).as_ref() == Some(&sums)
            };
            let column = (0..width).find(is_sum);
            let balance: i32 = results.iter().map(|each| each[0] - each[2]).sum();
            let agrees = results
                .iter()
                .zip(&points)
                .all(|(&results, &points)| can_give(scoring, results, points));
            (agrees && (column.is_some() || balance == 0)).then_some((first, column))
        };
        if self.fields[1..PLAYED].contains(&None)
            && let [(first, column)] = (0..width).filter_map(played).collect::<Vec<_>>()[..]
        {
            let named = self.fields[PLAYED].filter(|column| !(first..first + 3).contains(column));
            self.fields = [
                self.fields[POINTS],
                Some(first),
                Some(first + 1),
                Some(first + 2),
                named.or(column),
            ];
        }
    }

    /// A column headed `P` is the matches played, if another has the points or if it is the sum of
    /// the wins, draws and losses. Otherwise it is the points.
    fn place_p(&mut self, p: usize) {
        let is_sum = |row: &&Row| {
            let parts =
                self.fields[1..PLAYED].iter().flatten().map(|&column| count(row.cell(column)).ok());
            parts.sum::<Option<i32>>() == count(row.cell(p)).ok()
        };
        let is_played = self.fields[POINTS].is_some()
            || 2 * self.rows.iter().filter(is_sum).count() > self.rows.len();
        self.fields[if is_played { PLAYED } else { POINTS }].get_or_insert(p);
    }

    fn teams(&self) -> Result<Vec<Team>, Error> {
        let (sheet, rows) = (self.sheet, &self.rows);
        let names = match self.name {
            Some(column) => distinct(sheet, rows.iter().map(|row| (row.line, row.cell(column))))?,
            None => numbered(rows.len()),
        };
        let decimals = Decimals::of(sheet, rows.iter().flat_map(|row| &row.cells));
        let team = |(row, name): (&Row, String)| {
            let mut given = [None; 5];
            for (field, column) in self.fields.iter().enumerate() {
                let read = |cell: &Cell| {
                    count(cell).map_err(|cause| format!("the {}: {cause}", FIELDS[field]))
                };
                given[field] = column.map(|column| decimals.read(row, column, read)).transpose()?;
            }
            Ok(Team { name, given })
        };
        rows.iter().zip(names).map(team).collect()
    }
}

/// Finds the fields under a header. Returns the headings that play no part.
fn headed<'a>(
    table: &mut Table<'a>,
    header: Header<7>,
    scoring: &Scoring,
    skipped: &mut Vec<String>,
) -> Result<Vec<String>, Error> {
    let sheet = table.sheet;
    let mut above: Vec<_> = table.rows.drain(..=header.row).collect();
    let headings = above.pop().unwrap_or_default();
    skipped.extend(sheet.skipped(&above));
    table.rows.retain(|row| !row.repeats(&headings));
    let width = headings.cells.len();
    let is_wordy = |&column: &usize| {
        !header.places.contains(&Some(column))
            && table.rows.iter().any(|row| row.cell(column).contains(char::is_alphabetic))
    };
    table.name = header.places[NAME].or_else(|| (0..width).find(is_wordy));
    table.fields.copy_from_slice(&header.places[..5]);
    if let initials @ [Some(_), Some(_), Some(_)] =
        INITIALS.map(|initial| headings.cells.iter().position(|cell| key(cell) == initial))
    {
        table.fields[1..PLAYED].copy_from_slice(&initials);
    }
    table.join_names(width)?;
    let named = table.fields;
    header.places[P].into_iter().for_each(|p| table.place_p(p));
    skipped.extend(table.take_totals(width)?);
    table.fields[PLAYED] = named[PLAYED];
    table.infer_results(width, scoring);
    header.places[P]
        .filter(|p| !table.fields.contains(&Some(*p)))
        .into_iter()
        .for_each(|p| table.place_p(p));
    let unused = (0..width)
        .filter(|column| !table.fields.contains(&Some(*column)) && table.name != Some(*column));
    let unused: Vec<_> = unused.filter(|&column| !headings.cell(column).is_empty()).collect();
    // Two of the three results and the matches played determine the third.
    let missing = (0..5).find(|&field| {
        table.fields[field].is_none()
            && (field == POINTS || table.fields[1..].iter().flatten().count() < 3)
    });
    let is_rank = |all: &Vec<i32>| {
        all.first() == Some(&1)
            && all.iter().zip(1..).all(|(&rank, nth)| rank <= nth)
            && all.is_sorted()
    };
    let may_be_field = |&&column: &&usize| {
        table.numbers(column).is_some_and(|all| {
            column > 1 || !is_rank(&all) && !all.iter().copied().eq(0..all.len() as i32)
        })
    };
    if let Some((field, &column)) = missing.zip(unused.iter().find(may_be_field)) {
        let all: Vec<_> =
            unused.iter().filter(may_be_field).map(|column| (column + 1).to_string()).collect();
        return Err(sheet.fault(headings.line, format!(
            "the column {} may give the {}, or something else: head the columns Pts, W, D, L and Pld, or add --ignore {}",
            headings.cell(column).shown(), FIELDS[field], all.join(",")
        )));
    } else if table.fields == [None; 5] {
        return Err(sheet.fault(headings.line, "the header has no column `Pts`, `W`, `D` or `L`"));
    }
    Ok(unused.into_iter().map(|column| headings.cell(column).to_string()).collect())
}

/// Finds the fields of rows that each have a name and its points, or only points.
fn unheaded(table: &mut Table, skipped: &mut Vec<String>) -> Result<(), Error> {
    let sheet = table.sheet;
    let is_title = |row: &&Row| {
        row.cells.last().is_some_and(Cell::is_word) && (row.cells.len() == 1 || sheet.is_spaced())
    };
    let titles = table
        .rows
        .iter()
        .take_while(is_title)
        .take_while(|row| {
            row.cells.len() > 1
                || table.rows.last().is_some_and(|last| last.cells.len() == 1)
                || row.cell(0).contains(' ')
        })
        .count();
    let top = titles.max(usize::from(sheet.reading.header == Some(true))).min(table.rows.len() - 1);
    skipped.extend(sheet.skipped(&table.rows.drain(..top).collect::<Vec<_>>()));
    let has_names = sheet
        .reading
        .labels
        .unwrap_or(table.rows.iter().any(|row| row.cells.iter().any(Cell::is_word)));
    if !has_names && (table.rows.len() == 1 || table.rows.iter().all(|row| row.cells.len() == 1)) {
        let mut rows = Vec::new();
        for (line, cell) in
            table.rows.iter().flat_map(|row| row.filled().map(|cell| (row.line, cell)))
        {
            let mut cells = cell.members("({").unwrap_or(vec![cell.clone()]);
            if cell.contains("..") {
                let range = cell.parse::<Numbers>().map_err(|cause| sheet.fault(line, cause))?;
                cells = range
                    .iter()
                    .take(MAX_TEAMS + 1)
                    .map(|points| Cell { text: points.to_string().into(), ..Cell::default() })
                    .collect();
            }
            rows.extend(cells.into_iter().map(|cell| Row {
                line,
                cells: vec![cell],
                ..Row::default()
            }));
        }
        let is_column = table.rows.len() > 1;
        (table.rows, table.fields[POINTS]) = (rows, Some(0));
        skipped.extend(if is_column { table.take_totals(1)? } else { Vec::new() });
        return Ok(());
    }
    let is_team = |row: &Row| match &row.cells[..] {
        [_, points] => !points.is_word(),
        [.., name, _] => sheet.is_spaced() && name.contains(char::is_alphabetic),
        _ => false,
    };
    if let Some(row) = table.rows.iter().find(|row| !is_team(row)) {
        return Err(sheet.fault(
            row.line,
            "expected a header with Pts or W, D and L, or else a name and its points on each line",
        ));
    }
    (table.name, table.fields[POINTS]) = (Some(0), Some(1));
    table.join_names(2)?;
    skipped.extend(table.take_totals(2)?);
    Ok(())
}

/// `is_scoring_given` says that the user named the scoring, and so wants the table judged by it.
pub fn read(sheet: &Sheet, scoring: &Scoring, is_scoring_given: bool) -> Result<Standings, Error> {
    if matches!(sheet.data(), Some(Data::Map(all)) if all.iter().any(|each| each.1.items().is_some()))
    {
        return Err(sheet.error("a dictionary's lists may be rows or columns: give a data frame"));
    }
    let mut rows = sheet.all_rows(MAX_TEAMS, 0)?;
    let is_total_wanted = sheet.reading.totals == Some(true);
    let footer = if is_total_wanted { Vec::new() } else { take_footer(sheet, &mut rows) };
    if rows.is_empty() {
        return Err(Error::BadInput(format!("{} holds no team", sheet.name)));
    }
    // One heading is enough, if it is that of the points.
    let by_one = |column: usize| -> Result<_, Error> {
        let is_header = |row: &Row| {
            row.cells.iter().any(|cell| COLUMNS[column].is_headed(cell))
                && !row.cells.iter().any(Cell::is_number)
                && (!sheet.is_spaced() || row.cells.len() < 3)
        };
        let row = rows.iter().position(is_header).filter(|&nth| {
            rows[..nth]
                .iter()
                .all(|row| row.cells.len() == 1 || !row.cells.iter().any(Cell::is_number))
        });
        Ok(row.map(|row| Header {
            row,
            places: COLUMNS
                .map(|each| rows[row].cells.iter().position(|cell| each.is_headed(cell))),
        }))
    };
    let header = Header::find(sheet, &rows, &COLUMNS)?.or(by_one(POINTS)?).or(by_one(P)?);
    let (mut table, mut skipped) =
        (Table { sheet, rows, fields: [None; 5], name: None }, Vec::new());
    let ignored = match header {
        Some(header) if header.row + 1 == table.rows.len() => {
            return Err(Error::BadInput(format!("{} holds no team", sheet.name)));
        }
        Some(header) => headed(&mut table, header, scoring, &mut skipped)?,
        None => unheaded(&mut table, &mut skipped).map(|()| Vec::new())?,
    };
    if !(1..=MAX_TEAMS).contains(&table.rows.len()) {
        return Err(
            sheet.error(format_args!("there must be from 1 to the limit of {MAX_TEAMS} teams"))
        );
    }
    let teams = table.teams()?;
    for (team, row) in teams.iter().zip(&table.rows).filter(|_| !is_scoring_given) {
        if let [Some(points), Some(wins), draws, losses, _] = team.given
            && let Some(draws) = draws
                .or(losses.zip(team.given[PLAYED]).map(|(losses, played)| played - wins - losses))
            && !can_give(scoring, [wins, draws.max(0), losses.unwrap_or(0)], points)
        {
            return Err(sheet.fault(row.line, format!(
                "{} and {} do not give {} when scored {scoring}. The table may have other scoring or deducted points, or may be wrong: give --scoring, leave out the points with --ignore, or add --scoring {} to judge it as it stands",
                counted(wins as usize, "win"), counted(draws.max(0) as usize, "draw"), counted(points as usize, "point"), scoring.to_string().replace(' ', "")
            )));
        }
    }
    skipped.extend(sheet.skipped(&footer));
    if sheet.origin != Origin::Argument {
        sheet.report(counted(teams.len(), "team"), teams.iter().map(|team| &team.name), skipped);
    }
    Ok(Standings { teams, ignored })
}
