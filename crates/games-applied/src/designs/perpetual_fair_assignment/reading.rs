//! Reads lists of names, and rotas.

use super::rule::{MAX_PEOPLE, Rota};
use grundy_frame::{Context, Error, require};
use grundy_input::columns::{Column, take_footer};
use grundy_input::names::{self, counted, distinct, numbered, shown};
use grundy_input::{Cell, Data, Input, Origin, Row, Sheet};

pub const MAX_DAYS: usize = 10_000;

pub const PEOPLE: Column = Column::names("name names person people who");
pub const ITEMS: Column = Column::names("item items chore chores task tasks");
const DAYS: Column = Column::names("day days date week");

/// Names separated by commas, or a file that has them in one row or one column.
pub fn names(
    input: &Input,
    called: &str,
    column: Column,
    context: &Context,
) -> Result<Vec<String>, Error> {
    let mut source = context.files().open(input, called)?;
    if source.origin == Origin::Argument {
        // The options for reading are meant for a file beside it.
        source.reading = Default::default();
    }
    names::list(source, column, MAX_PEOPLE)
}

pub struct Written {
    pub people: Vec<String>,
    /// Best first.
    pub items: Vec<String>,
    /// Whether nothing ranked the items, so that they are in the order of the first day.
    pub is_guessed: bool,
    /// What the file calls each day, if anything.
    pub labels: Option<Vec<String>>,
    pub rota: Rota,
}

/// The rows without titles and remarks. Days may also be words of digits, as in `123 231 312`.
fn table<'a>(sheet: &'a Sheet, skipped: &mut Vec<String>) -> Result<Vec<Row<'a>>, Error> {
    let mut rows = sheet.all_rows(MAX_DAYS, 64)?;
    let words = || rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row.line, cell)));
    let length = words().next().map_or(0, |(_, word)| word.len());
    let is_day = |word: &str| {
        word.len() == length
            && word.bytes().all(|b| b > b'0' && usize::from(b) <= 48 + length.min(9))
    };
    if length > 1 && words().all(|(_, word)| is_day(word)) {
        let rank = |digit: char| Cell { text: digit.to_string().into(), ..Cell::default() };
        return Ok(words()
            .map(|(line, word)| Row {
                line,
                cells: word.chars().map(rank).collect(),
                ..Row::default()
            })
            .collect());
    }
    let footer = take_footer(sheet, &mut rows);
    let titles = rows.iter().position(|row| row.filled().count() > 1).unwrap_or(0);
    skipped.extend(sheet.skipped(rows[..titles].iter().chain(&footer)));
    rows.drain(..titles);
    // The column of days may be anywhere, but a chore may have such a name too.
    let is_chore =
        |cell: &Cell| rows.iter().skip(1).flat_map(|row| &row.cells).any(|other| **other == **cell);
    let header =
        rows.first().filter(|row| !row.cell(0).is_empty() && !PEOPLE.is_headed(row.cell(0)));
    if let Some(at) = header
        .and_then(|row| row.cells.iter().position(|cell| DAYS.is_headed(cell) && !is_chore(cell)))
    {
        rows.iter_mut()
            .filter_map(|row| row.cells.get_mut(..=at))
            .for_each(|cells| cells.rotate_right(1));
    }
    Ok(rows)
}

/// A cell with its line.
type Placed<'a> = (usize, &'a Cell<'a>);

fn has(cells: &[Placed], name: &str) -> bool {
    cells.iter().any(|cell| &**cell.1 == name)
}

/// `by_person` is whether the rows are the people, if the user has said.
pub fn rota(
    sheet: &Sheet,
    items: Option<Vec<String>>,
    by_person: Option<bool>,
) -> Result<Written, Error> {
    let mut skipped = Vec::new();
    let rows = table(sheet, &mut skipped)?;
    require!(!rows.is_empty(), "{} holds no rota", sheet.name);
    let (corner, width) = (rows[0].cell(0), rows[0].cells.len());
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        let cause = format!(
            "this has {} cells, but {} has {width}",
            row.cells.len(),
            sheet.place(rows[0].line)
        );
        return Err(sheet.fault(row.line, cause));
    }
    let is_named = corner.is_empty() || DAYS.is_headed(corner) || PEOPLE.is_headed(corner);
    let is_turned = by_person.unwrap_or(PEOPLE.is_headed(corner));
    // From here on, a row is a day.
    let cell = |row: usize, column: usize| (rows[row].line, rows[row].cell(column));
    let grid: Vec<Vec<Placed>> = match is_turned {
        true => (0..width)
            .map(|day| (0..rows.len()).map(|person| cell(person, day)).collect())
            .collect(),
        false => (0..rows.len())
            .map(|day| (0..width).map(|person| cell(day, person)).collect())
            .collect(),
    };
    require!(grid.len() <= MAX_DAYS + 1, "{} has more than {MAX_DAYS} days", sheet.name);
    require!(grid[0].len() <= MAX_PEOPLE + 1, "there may be at most {MAX_PEOPLE} people");
    // Every day has the same items. So a header has none, and a label is on no other day.
    let last = &grid[grid.len() - 1];
    let is_item = |cell: &Placed| {
        items.as_ref().map_or(has(last, cell.1), |items| items.iter().any(|item| item == &**cell.1))
    };
    let mut chosen = [sheet.reading.header, sheet.reading.labels];
    chosen.rotate_left(is_turned.into());
    let is_headed = chosen[0].unwrap_or(is_named || !grid[0].iter().any(is_item));
    let body = &grid[usize::from(is_headed)..];
    let is_label = |nth: usize| match &items {
        Some(items) => !is_item(&body[nth][0]) && last.len() == items.len() + 1,
        None => body.len() > 1 && !has(&body[(nth + 1) % body.len()], body[nth][0].1),
    };
    let first = usize::from(chosen[1].unwrap_or(is_named || (0..body.len()).all(is_label)));
    let count = last.len() - first;
    require!(!body.is_empty() && count > 0, "{} holds no day of a rota", sheet.name);
    let is_counting = |cells: Vec<&Placed>| {
        cells.iter().map(|cell| cell.1.parse().ok()).collect::<Option<Vec<usize>>>().is_some()
    };
    let is_by_day = DAYS.is_headed(corner)
        || is_counting(body.iter().map(|day| &day[0]).collect())
            && !matches!(sheet.data(), Some(Data::Map(_)));
    if by_person.is_none()
        && !is_turned
        && first > 0
        && !is_by_day
        && body.len() == count
        && count > 1
    {
        let cause = "the rows may be the days or the people: add --by-day or --by-person";
        return Err(sheet.fault(rows[0].line, cause));
    }
    let people = if is_headed {
        distinct(sheet, grid[0][first..].iter().copied())?
    } else {
        numbered(count)
    };
    let (day_one, ranks) = (&body[0][first..], numbered(count));
    let rank = |cell: &Cell| cell.integer().ok().filter(|rank| (1..=count as i64).contains(rank));
    let is_guessed =
        items.is_none() && 2 * day_one.iter().filter_map(|cell| rank(cell.1)).count() <= count;
    let has_ranks = items.is_none() && !is_guessed;
    let items = items.unwrap_or(if is_guessed {
        day_one.iter().map(|cell| cell.1.to_string()).collect()
    } else {
        ranks
    });
    require!(
        items.len() == count,
        "{} has {count} people, but there are {} items",
        sheet.name,
        items.len()
    );
    let mut rota = Rota::new();
    for (cells, day) in body.iter().zip(1..) {
        sheet.budget().check()?;
        let mut today = Vec::new();
        for (&(line, cell), person) in cells[first..].iter().zip(&people) {
            let alike = || items.iter().position(|item| item.to_lowercase() == cell.to_lowercase());
            let ranked = || rank(cell).filter(|_| has_ranks).map(|rank| rank as usize - 1);
            let cause = match items
                .iter()
                .position(|item| item == &**cell)
                .or_else(ranked)
                .or_else(alike)
            {
                _ if cell.is_empty() => format!("{} has no item on day {day}", shown(person)),
                None => format!(
                    "{} is not one of the items, which are {:.200}",
                    cell.shown(),
                    items.join(", ").replace(char::is_control, "?")
                ),
                Some(item) if today.contains(&item) => {
                    format!("day {day} repeats the item {}", cell.shown())
                }
                Some(item) => {
                    today.push(item);
                    continue;
                }
            };
            return Err(sheet.fault(line, cause));
        }
        rota.push(today);
    }
    let is_fixed = |&person: &usize| rota.iter().all(|day| day[person] == person);
    if let Some(person) =
        (0..count).find(is_fixed).filter(|_| is_guessed && rota.len() > 1 && count > 1)
    {
        let cause = "is the same every day: leave it out with --ignore if it is no person, or else give --items";
        return Err(sheet.error(format_args!("{} {cause}", shown(&people[person]))));
    }
    if sheet.origin != Origin::Argument {
        sheet.report(
            format_args!("{} for {count} people", counted(rota.len(), "day")),
            &people,
            skipped,
        );
    }
    let labels = (first > 0).then(|| body.iter().map(|cells| cells[0].1.to_string()).collect());
    Ok(Written { people, items, is_guessed, labels, rota })
}
