//! Rows of varying length: a family of sets, or lists of integers.

use crate::columns::take_footer;
use crate::edges::ENDS;
use crate::names::{Style, counted, counts, style};
use crate::sheet::words;
use crate::{Cell, Decimals, Origin, Row, Sheet};
use grundy_budget::Error;
use hashbrown::HashSet;

/// Sets, as the rows of a sheet.
pub struct Sets<'a> {
    /// One for each set, with no empty cell. A set that was in brackets `is_listed`.
    pub rows: Vec<Row<'a>>,
    /// What [`Sheet::report`] is to list as skipped.
    pub skipped: Vec<String>,
}

/// Adds a row, or each of the sets in braces on it.
fn add<'a>(
    sheet: &Sheet,
    row: Row<'a>,
    depth: usize,
    sets: &mut Vec<Row<'a>>,
) -> Result<(), Error> {
    let is_braced = |cell: &Cell| {
        cell.data.is_none()
            && (!cell.is_whole || row.cells.len() == 1)
            && cell.starts_with(['{', '['])
    };
    if !row.filled().any(is_braced) {
        sets.push(row);
        return Ok(());
    }
    for cell in row.filled() {
        let malformed = || {
            sheet.fault(
                row.line,
                format!("{} is not a set in braces, though others on its line are", cell.shown()),
            )
        };
        let cells = cell
            .members("{[")
            .filter(|cells| !cells.is_empty() && depth < 2)
            .ok_or_else(malformed)?;
        add(
            sheet,
            Row { line: row.line, cells, is_listed: true, ..Row::default() },
            depth + 1,
            sets,
        )?;
    }
    Ok(())
}

fn names<'a>(cells: impl Iterator<Item = &'a Cell<'a>>) -> HashSet<&'a str> {
    cells.filter(|cell| !cell.is_empty()).map(|cell| &**cell).collect()
}

/// Whether a row shares no name with some others.
fn stands_apart(row: &Row, others: &[Row]) -> bool {
    let own = names(row.filled());
    !others.is_empty()
        && !row.is_listed
        && !others.iter().flat_map(Row::filled).any(|cell| own.contains(&**cell))
}

/// Whether a cell is a word, and is written unlike every name in some rows.
fn is_unusual(cell: &Cell, rows: &[Row]) -> bool {
    cell.is_word() && !rows.iter().flat_map(Row::filled).any(|other| style(other) == style(cell))
}

/// Whether the first column only counts the rows. In a cyclic design, such as `1 2 4`, `2 3 5` and
/// so on, it does too, but then no column repeats a name.
fn is_numbered(rows: &[Row]) -> bool {
    let is_cyclic =
        || (1..3).all(|nth| names(rows.iter().map(|row| row.cell(nth))).len() == rows.len());
    rows.len() > 2
        && rows.iter().all(|row| row.cells.len() > 2 && !row.is_listed)
        && counts(rows.iter().map(|row| row.cell(0)))
        && !is_cyclic()
}

/// Whether the first row is a title or a header.
fn is_heading(sheet: &Sheet, first: &Row, rest: &[Row]) -> Result<bool, Error> {
    let others = || rest.iter().filter(|row| !row.repeats(first));
    let is_words = first.filled().any(Cell::is_word);
    let is_shorter =
        rest.len() > 1 && rest.iter().all(|row| row.filled().count() > first.filled().count());
    let is_size = first.filled().count() <= 2
        && first.filled().all(|cell| cell.parse::<usize>().is_ok())
        && (first.filled().count() == 1
            || first.filled().any(|cell| cell.parse() == Ok(rest.len())));
    let is_over_numbers =
        || rest.iter().filter(|row| row.filled().all(Cell::is_number)).count() * 2 >= rest.len();
    let is_numbered = first.cells.len() > 2
        && first.cell(0).is_empty()
        && counts(first.cells[1..].iter())
        && others().all(|row| !row.cell(0).is_empty());
    let is_counting = **first.cell(0) == *"0"
        && first.cells.len() > 1
        && counts(first.cells.iter())
        && (stands_apart(first, rest)
            || rest.iter().all(|row| row.cells.len() > first.cells.len()));
    let has_gap = |row: &Row| row.cells.iter().any(|cell| cell.is_empty());
    let is_gapped = has_gap(first) && !others().any(has_gap);
    match first.is_listed || rest.is_empty() {
        true => Ok(false),
        _ if is_numbered
            || is_words
                && first.filled().all(Cell::is_word)
                && is_over_numbers()
                && stands_apart(first, rest) =>
        {
            Ok(true)
        }
        _ if is_words && stands_apart(first, rest) || is_counting => {
            Err(sheet.doubt_header(first, "a heading, since its names occur nowhere else"))
        }
        _ if first.filled().any(|cell| is_unusual(cell, rest)) && rest.len() > 1 => {
            Err(sheet.doubt_header(first, "a title, since no other row has such words"))
        }
        _ if is_gapped => Err(sheet.doubt_header(first, "a header, since it has an empty cell")),
        _ if is_size && is_shorter => {
            Err(sheet.doubt_header(first, "the number of sets or points"))
        }
        _ => Ok(false),
    }
}

/// Whether the cells that `pick` takes, one from each row, may be labels or tags. Their names occur
/// nowhere else, and either they are written unlike the points, or the points mix among columns.
fn is_private(rows: &[Row], pick: fn(&Row) -> usize) -> bool {
    let own = names(rows.iter().map(|row| row.cell(pick(row))));
    let others = || {
        rows.iter().flat_map(|row| {
            row.cells
                .iter()
                .enumerate()
                .filter(move |(nth, cell)| *nth != pick(row) && !cell.is_empty())
        })
    };
    if rows.len() < 2
        || rows.iter().any(|row| row.is_listed || row.cells.len() < 3)
        || others().any(|(_, cell)| own.contains(&**cell))
    {
        return false;
    }
    let mut styles: Vec<Style> = Vec::new();
    others()
        .for_each(|(_, cell)| styles.extend(Some(style(cell)).filter(|new| !styles.contains(new))));
    let placed: HashSet<_> = others().map(|(nth, cell)| (nth, &**cell)).collect();
    own.iter().all(|name| !styles.contains(&style(name)))
        || placed.len() > names(others().map(|each| each.1)).len()
}

impl<'a> Sets<'a> {
    /// Reads at most `max` sets.
    pub fn read(sheet: &'a Sheet, max: usize) -> Result<Self, Error> {
        let (reading, mut rows) = (&sheet.reading, Vec::new());
        for mut row in sheet.all_rows(max, 64)? {
            if sheet.origin == Origin::Argument && !row.is_listed {
                row.cells = words(row.text).collect();
            } else if sheet.origin == Origin::Data && !row.is_listed {
                return Err(sheet.fault(row.line, "each set must be a list, a tuple or a set"));
            }
            add(sheet, row, 0, &mut rows)?;
        }
        let is_file = sheet.origin == Origin::File;
        let footer = if is_file { take_footer(sheet, &mut rows) } else { Vec::new() };
        let mut top = 0;
        if reading.header == Some(true) {
            top = rows
                .iter()
                .position(|row| row.cells.len() > 1)
                .filter(|&nth| {
                    stands_apart(&rows[nth], &rows[nth + 1..])
                        && rows[nth].filled().all(Cell::is_word)
                })
                .unwrap_or(0)
                + 1;
        } else if is_file && reading.header.is_none() {
            while top < rows.len().min(crate::sheet::HEAD_ROWS)
                && is_heading(sheet, &rows[top], &rows[top + 1..])?
            {
                top += 1;
            }
        }
        let above: Vec<_> = rows.drain(..top.min(rows.len())).collect();
        // A header of bare numbers may be equal to a set by chance.
        let is_distinct = |header: &&Row| !header.cell(0).is_number();
        rows.retain(|row| !above.iter().filter(is_distinct).any(|header| row.repeats(header)));
        let header = above.last().filter(|row| row.cells.len() > 1);
        let has_colons = !rows.is_empty()
            && rows.iter().all(|row| row.cell(0).ends_with(':') && row.cell(0).data.is_none());
        let is_labelled = reading
            .labels
            .unwrap_or(has_colons || header.is_some_and(|row| row.cell(0).is_empty()));
        let is_counting = header.is_some_and(|row| !ENDS[0].is_headed(row.cell(0)))
            && rows.len() > 1
            && rows.iter().all(|row| row.cells.len() > 1)
            && counts(rows.iter().map(|row| row.cell(0)));
        if is_labelled {
            rows.iter_mut().for_each(|row| drop(row.cells.remove(0)));
        } else if is_file
            && reading.labels.is_none()
            && (is_counting
                || is_numbered(&rows)
                || is_private(&rows, |_| 0)
                    && names(rows.iter().map(|row| row.cell(0))).len() == rows.len())
        {
            return Err(sheet.doubt_labels(&rows[0]));
        }
        if is_file && reading.labels.is_none() {
            for (pick, is_last) in [
                ((|_| 0) as fn(&Row) -> usize, false),
                (|row| row.cells.len().saturating_sub(1), true),
            ] {
                if is_private(&rows, pick) {
                    let column = if is_last {
                        rows[0].cells.len() + usize::from(is_labelled)
                    } else {
                        1 + usize::from(is_labelled)
                    };
                    let cause = format!(
                        "column {column} may describe the sets, or hold points: add --ignore {column} or --no-labels"
                    );
                    return Err(sheet.fault(rows[0].line, cause));
                }
            }
        }
        if let (true, None, [rest @ .., last]) = (is_file, reading.totals, &rows[..]) {
            let is_new =
                |cell: &Cell| rest.iter().flat_map(Row::filled).all(|other| **other != **cell);
            let is_lone =
                last.filled().count() == 1 && rest.iter().all(|row| row.filled().count() > 1);
            if rest.len() > 1
                && !last.is_listed
                && (is_unusual(last.cell(0), rest)
                    || last.may_count(rest.len()) && is_new(last.cell(0))
                    || is_lone && last.cell(0).is_word())
            {
                return Err(sheet.doubt_totals(last, "a total or a remark"));
            }
        }
        for row in &mut rows {
            row.cells.retain(|cell| !cell.is_empty());
            if let Some(cell) = row.cells.iter().find(|cell| {
                !cell.is_whole
                    && (cell.contains([':', '}', '=']) || cell.contains("->") || ***cell == *"...")
            }) {
                return Err(sheet.fault(
                    row.line,
                    format!(
                        "{} is not the name of a point, unless it is in double quotes",
                        cell.shown()
                    ),
                ));
            } else if row.cells.is_empty() {
                return Err(sheet.fault(row.line, "the set is empty"));
            }
        }
        if !(1..=max).contains(&rows.len()) {
            return Err(sheet.error(format_args!("there must be from 1 to {max} sets")));
        }
        Ok(Sets { rows, skipped: sheet.skipped(above.iter().chain(&footer)) })
    }
}

/// Rows of integers, which need not be of one length, after any headings. `objection` may refuse a
/// row, given its numbers and how many rows came before it. Notes call a row a `noun`.
pub fn number_rows(
    sheet: &Sheet,
    mut rows: Vec<Row>,
    noun: &str,
    objection: impl Fn(&[i64], usize) -> Option<String>,
) -> Result<Vec<Vec<i64>>, Error> {
    let (reading, footer) = (&sheet.reading, take_footer(sheet, &mut rows));
    let words = rows.iter().take_while(|row| row.filled().all(Cell::is_word)).count();
    let is_numbered = rows.len() > 1 && rows[0].cell(0).is_empty() && !rows[1].cell(0).is_empty();
    let top = words.max(usize::from(reading.header.unwrap_or(is_numbered))).min(rows.len());
    let (header, body) = (rows[..top].last(), &rows[top..]);
    let labels = || body.iter().map(|row| row.cell(0));
    let is_labelled =
        header.is_some_and(|row| row.cell(0).is_empty()) || labels().all(Cell::is_word);
    if reading.labels.is_none()
        && !is_labelled
        && header.is_some()
        && body.len() > 1
        && counts(labels())
        && !body[0].is_listed
    {
        return Err(sheet.doubt_labels(&body[0]));
    }
    let first = usize::from(reading.labels.unwrap_or(is_labelled));
    let decimals = Decimals::of(sheet, body.iter().flat_map(|row| &row.cells));
    let numbers = |(before, row): (usize, &Row)| {
        let number = |nth| decimals.read(row, nth, |cell| cell.integer());
        let numbers = (first..row.cells.len()).map(number).collect::<Result<Vec<_>, _>>()?;
        objection(&numbers, before).map_or(Ok(numbers), |cause| Err(sheet.fault(row.line, cause)))
    };
    let all = body.iter().enumerate().map(numbers).collect::<Result<Vec<_>, _>>()?;
    if all.is_empty() {
        return Err(Error::BadInput(format!("{} holds no {noun}", sheet.name)));
    }
    sheet.report(
        counted(all.len(), noun),
        [""; 0],
        sheet.skipped(rows[..top].iter().chain(&footer)),
    );
    Ok(all)
}
