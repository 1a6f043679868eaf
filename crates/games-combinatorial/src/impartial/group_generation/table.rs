//! Reads a multiplication table, and checks that it defines a group.

use super::group::{Group, MAX_ORDER, has, insert};
use grundy_frame::{Budget, Error, require};
use grundy_input::names::{Names, counted};
use grundy_input::{Cell, Row, Sheet};

/// The elements that the rows and the columns stand for.
struct Headings<'a> {
    rows: Vec<Cell<'a>>,
    columns: Vec<Cell<'a>>,
}

/// The order of the elements in a table without headings. It is 0, 1, ... or 1, 2, ... if some row
/// is that sequence. Otherwise it is given by the first row, which must be the identity's.
fn implied<'a>(sheet: &Sheet, rows: &[Row<'a>]) -> Result<Vec<Cell<'a>>, Error> {
    let counts = |row: &Row, from: usize| {
        row.cells.iter().zip(from..).all(|(cell, number)| cell.parse() == Ok(number))
    };
    if let Some(row) = rows.iter().find(|row| counts(row, 0) || counts(row, 1)) {
        return Ok(row.cells.clone());
    }
    match rows.iter().zip(&rows[0].cells).find(|(row, name)| *row.cells[0] != ***name) {
        None => Ok(rows[0].cells.clone()),
        Some((row, _)) => Err(sheet.fault(
            row.line,
            "the first column differs from the first row: add headings, or put the identity first",
        )),
    }
}

/// Takes the headings off the rows, and leaves a square.
fn headings<'a>(sheet: &Sheet, rows: &mut Vec<Row<'a>>) -> Result<Headings<'a>, Error> {
    let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let width = widths[widths.len() / 2];
    // A group's row holds each element once, so one that repeats its first cell has a heading.
    let is_headed = |row: &&Row| row.cells[1..].iter().any(|cell| **cell == *row.cells[0]);
    let side = 2 * rows.iter().filter(is_headed).count() > rows.len() || width == rows.len() + 1;
    let side = sheet.reading.labels.unwrap_or(side);
    let order = width - usize::from(side);
    let mut top = sheet.reading.header.unwrap_or(rows.len() == order + 1).then(|| rows.remove(0));
    if let Some(corner) = top.as_mut().filter(|top| side && top.cells.len() == width) {
        corner.cells.remove(0);
    }
    let short_top = top.iter().filter(|top| top.cells.len() != order).map(|top| (top, order));
    let uneven = rows.iter().filter(|row| row.cells.len() != width).map(|row| (row, width));
    if let Some((row, width)) = short_top.chain(uneven).next() {
        let cause = format!("there are {} cells, where {width} are expected", row.cells.len());
        return Err(sheet.fault(row.line, cause));
    }
    require!(
        rows.len() == order,
        "{}: the table is not square: it has {} rows of {width} cells",
        sheet.name,
        rows.len()
    );
    let side: Option<Vec<_>> = side.then(|| rows.iter_mut().map(|r| r.cells.remove(0)).collect());
    let columns = top.map(|top| top.cells).or(side.clone());
    let columns = columns.map_or_else(|| implied(sheet, rows), Ok)?;
    Ok(Headings { rows: side.unwrap_or(columns.clone()), columns })
}

pub fn read(sheet: &Sheet) -> Result<Group, Error> {
    let (budget, mut rows) = (sheet.budget(), sheet.all_rows(MAX_ORDER, 16)?);
    rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
    // A lone cell is a title or a footnote.
    let (mut rows, mut skipped): (Vec<_>, Vec<_>) =
        rows.into_iter().partition(|row| row.cells.len() > 1);
    skipped.extend(rows.pop_if(|_| sheet.reading.totals == Some(true)));
    require!(rows.len() > 1, "{} holds no table of two or more elements", sheet.name);
    let Headings { rows: sides, columns } = headings(sheet, &mut rows)?;
    let (order, mut names) = (columns.len(), Names::default());
    for name in &columns {
        require!(names.insert(&**name), "{}: two columns stand for {}", sheet.name, name.shown());
    }
    sheet.report(
        format_args!("a table of {}", counted(order, "element")),
        &names,
        sheet.skipped(&skipped),
    );
    let mut table = vec![Vec::new(); order];
    let mut in_column = vec![vec![0; order.div_ceil(64)]; order];
    for (row, side) in rows.iter().zip(sides.iter().map(|side| &**side)) {
        budget.check()?;
        let new = names.get_index_of(side).filter(|&a| table[a].is_empty());
        let stray = format!("the heading `{side:.40}` is repeated, or heads no column");
        let a = new.ok_or_else(|| sheet.fault(row.line, stray))?;
        let mut in_row = vec![0; order.div_ceil(64)];
        for (b, cell) in row.cells.iter().map(|cell| &**cell).enumerate() {
            let error = |cause: &str| {
                sheet.fault(
                    row.line,
                    format!("{side:.40} * {:.40} is `{cell:.40}`, {cause}", names[b]),
                )
            };
            let product =
                names.get_index_of(cell).ok_or_else(|| error("which is not an element"))?;
            for (seen, line) in [(&mut in_row, "row"), (&mut in_column[b], "column")] {
                if has(seen, product) {
                    return Err(error(&format!("which its {line} holds already")));
                }
                insert(seen, product);
            }
            table[a].push(product);
        }
    }
    let names = names.into_iter().map(String::from).collect();
    let group = Group::new(names, budget, |a, b, _| table[a][b])?;
    match flaw(&group, budget)? {
        Some(cause) => Err(Error::BadInput(format!("{} is not a group: {cause}", sheet.name))),
        None => Ok(group),
    }
}

/// Why a Latin square is not a group, if it is not. Associativity is checked by Light's test: the
/// elements b with (ab)c = a(bc) for all a and c are closed under products, so it is enough to test
/// a set of generators.
fn flaw(group: &Group, budget: &Budget) -> Result<Option<String>, Error> {
    let (all, names, e) = (|| 0..group.order(), &group.names, group.identity);
    if all().any(|a| group.times(e, a) != a || group.times(a, e) != a) {
        return Ok(Some("no element is an identity".to_owned()));
    }
    let (mut generators, mut reached) = (Vec::new(), vec![e]);
    let mut seen = group.set([e].into_iter());
    while let Some(b) = all().find(|&b| !has(&seen, b)) {
        for a in all() {
            budget.check()?;
            let ways = |c| [group.times(group.times(a, b), c), group.times(a, group.times(b, c))];
            if let Some(c) = all().find(|&c| ways(c)[0] != ways(c)[1]) {
                let [a, b, c, left, right] = [a, b, c, ways(c)[0], ways(c)[1]].map(|x| &names[x]);
                return Ok(Some(format!(
                    "it is not associative: ({a} * {b}) * {c} is {left}, but {a} * ({b} * {c}) is {right}"
                )));
            }
        }
        generators.push(b);
        let mut at = 0;
        while let Some(&a) = reached.get(at) {
            for product in generators.iter().map(|&b| group.times(a, b)) {
                if !has(&seen, product) {
                    insert(&mut seen, product);
                    reached.push(product);
                }
            }
            at += 1;
        }
    }
    Ok(None)
}
