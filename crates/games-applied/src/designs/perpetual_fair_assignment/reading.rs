//! Reads lists of names, and rotas.

use super::rule::{MAX_PEOPLE, Rota};
use grundy_frame::{Context, Error, require};
use grundy_input::TextFile;
use grundy_input::named_rows::{Line, is_among, lines, numbered, repeated};

pub const MAX_DAYS: usize = 10_000;

/// What heads a column of days, and a column of people.
const DAYS: &str = "day days date week weeks weekday month round turn shift";
const PEOPLE: &str = "name names person people who player players";

fn distinct(names: &[String], called: &str) -> Result<(), Error> {
    require!(names.len() <= MAX_PEOPLE, "there may be at most {MAX_PEOPLE} {called}");
    require!(names.iter().all(|name| !name.is_empty()), "one of the {called} has no name");
    let twice = |name| Err(Error::BadInput(format!("two of the {called} are named {name:?}")));
    repeated(names).map_or(Ok(()), twice)
}

/// Names separated by commas, or a file that has them in one row or one column.
pub fn names(argument: &str, called: &str, context: &Context) -> Result<Vec<String>, Error> {
    let file = match argument.contains(',') {
        true => TextFile::inline(called, argument.to_owned()),
        false => context.files().read_argument(argument, called)?,
    };
    // In a column of names, spaces are not separators.
    let is_column = !file.text().contains([',', ';', '\t']) && file.text().trim().contains('\n');
    let name = |line: Line| if is_column { vec![line.cells.join(" ")] } else { line.cells };
    let mut rows: Vec<_> = lines(&file, context)?.into_iter().map(name).collect();
    let is_list = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    require!(is_list && !rows.is_empty(), "{}: expected names in one row or one column", file.name);
    let is_heading =
        |cell| is_among(cell, PEOPLE) || is_among(cell, "item items chore chores task tasks");
    let is_headed = rows.len() > 1 && is_heading(&rows[0][0]);
    let names = rows.split_off(is_headed.into()).concat();
    distinct(&names, called)?;
    Ok(names)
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

/// The lines without titles. Days may also be words of digits, as in `123 231 312`.
fn table(file: &TextFile, context: &Context) -> Result<Vec<Line>, Error> {
    let mut lines = lines(file, context)?;
    let words = || lines.iter().flat_map(|line| line.cells.iter().map(move |cell| (line, cell)));
    let length = words().next().map_or(0, |(_, word)| word.len());
    let is_day = |word: &str| {
        word.len() == length
            && word.bytes().all(|b| b > b'0' && usize::from(b) <= 48 + length.min(9))
    };
    if length > 1 && words().all(|(_, word)| is_day(word)) {
        let day = |(line, word): (&Line, &String)| Line {
            place: line.place.clone(),
            cells: word.chars().map(String::from).collect(),
            is_spaced: true,
        };
        return Ok(words().map(day).collect());
    }
    let filled = |line: &Line| line.cells.iter().filter(|cell| !cell.is_empty()).count();
    let titles = lines.iter().position(|line| filled(line) > 1).unwrap_or(0);
    lines.drain(..titles);
    // A title may have stood further left than the table.
    while !lines.is_empty() && lines.iter().all(|line| line.cell(0).is_empty()) {
        lines.iter_mut().for_each(|line| drop(line.cells.remove(0)));
    }
    // The column of days may be anywhere, but a chore may have such a name too.
    let is_chore = |cell: &String| lines.iter().skip(1).any(|line| line.cells.contains(cell));
    let is_days = |cell: &String| is_among(cell, DAYS) && !is_chore(cell);
    let header =
        lines.first().filter(|line| !line.cell(0).is_empty() && !is_among(line.cell(0), PEOPLE));
    if let Some(at) = header.and_then(|line| line.cells.iter().position(is_days)) {
        let whole = lines.iter_mut().filter_map(|line| line.cells.get_mut(..=at));
        whole.for_each(|cells| cells.rotate_right(1));
    }
    Ok(lines)
}

pub fn rota(
    file: &TextFile,
    items: Option<Vec<String>>,
    by_person: bool,
    context: &Context,
) -> Result<Written, Error> {
    let lines = table(file, context)?;
    require!(!lines.is_empty(), "{} holds no rota", file.name);
    let (corner, width) = (lines[0].cell(0), lines[0].cells.len());
    for line in &lines {
        let count = line.cells.len();
        require!(
            count == width,
            "{}: this has {count} cells, but {} has {width}",
            line.place,
            lines[0].place
        );
    }
    let by_person = by_person || is_among(corner, PEOPLE);
    let has_corner = corner.is_empty() || is_among(corner, DAYS) || is_among(corner, PEOPLE);
    // From here on, a row is a day.
    let place = |day: usize, person: usize| &lines[if by_person { person } else { day }].place;
    let grid: Vec<Vec<String>> = match by_person {
        true => (0..width)
            .map(|day| lines.iter().map(|line| line.cells[day].clone()).collect())
            .collect(),
        false => lines.iter().map(|line| line.cells.clone()).collect(),
    };
    require!(grid.len() <= MAX_DAYS + 1, "{} has more than {MAX_DAYS} days", file.name);
    require!(grid[0].len() <= MAX_PEOPLE + 1, "there may be at most {MAX_PEOPLE} people");
    // Every day has the same items. So a header has none, and a label is on no other day.
    let last = &grid[grid.len() - 1];
    let known = items.as_ref().unwrap_or(last);
    let is_headed = has_corner || !grid[0].iter().any(|cell| known.contains(cell));
    let body = &grid[usize::from(is_headed)..];
    let is_label = |nth: usize| match &items {
        Some(items) => !items.contains(&body[nth][0]) && last.len() == items.len() + 1,
        None => body.len() > 1 && !body[(nth + 1) % body.len()].contains(&body[nth][0]),
    };
    let skipped = usize::from(has_corner || (0..body.len()).all(is_label));
    let count = last.len() - skipped;
    require!(!body.is_empty() && count > 0, "{} holds no day of a rota", file.name);
    let people = if is_headed { grid[0][skipped..].to_vec() } else { numbered(count) };
    distinct(&people, "people")?;
    let (first, ranks) = (&body[0][skipped..], numbered(count));
    let is_guessed =
        items.is_none() && 2 * first.iter().filter(|&c| ranks.contains(c)).count() <= count;
    let items = items.unwrap_or(if is_guessed { first.to_vec() } else { ranks });
    require!(
        items.len() == count,
        "{} has {count} people, but there are {} items",
        file.name,
        items.len()
    );
    let mut rota = Rota::new();
    for (cells, day) in body.iter().zip(1..) {
        context.check()?;
        let mut today = Vec::new();
        for (cell, person) in cells[skipped..].iter().zip(&people) {
            let place = place(day - usize::from(!is_headed), skipped + today.len());
            require!(!cell.is_empty(), "{place}: {person:?} has no item on day {day}");
            let alike = || items.iter().position(|item| item.to_lowercase() == cell.to_lowercase());
            let Some(item) = items.iter().position(|item| item == cell).or_else(alike) else {
                let cause = format!(
                    "{cell:?} is not one of the items, which are {:.200}",
                    items.join(", ")
                );
                return Err(Error::BadInput(format!(
                    "{place}: {}",
                    cause.replace(char::is_control, "?")
                )));
            };
            require!(!today.contains(&item), "{place}: day {day} repeats the item {cell:?}");
            today.push(item);
        }
        rota.push(today);
    }
    let is_fixed = |&person: &usize| rota.iter().all(|day| day[person] == person);
    if let Some(person) =
        (0..count).find(is_fixed).filter(|_| is_guessed && rota.len() > 1 && count > 1)
    {
        let cause = "is the same every day: delete it if it is no person, or else give --items";
        return Err(Error::BadInput(format!("{}: {:?} {cause}", file.name, people[person])));
    }
    let labels = (skipped > 0).then(|| body.iter().map(|cells| cells[0].clone()).collect());
    Ok(Written { people, items, is_guessed, labels, rota })
}
