//! Reads a league table, or a bare list of points.

use super::league::{FIELDS, MAX_TEAMS, PLAYED, POINTS, Team};
use grundy_frame::{Budget, Error, require};
use grundy_input::TextFile;
use grundy_input::named_rows::{Line, is_among, key, lines, numbered, repeated};
use grundy_input::numbers::{Numbers, items, within};

const MAX_POINTS: i32 = 1_000_000;

/// The headings of each field of a tally. A bare `P` is handled separately.
const HEADINGS: [&str; 5] = [
    "pts pt pnts points point totalpoints pkt punkte puntos punti",
    "w won win wins gameswon matcheswon siege",
    "d t drawn draw draws drew tied tie ties gamesdrawn matchesdrawn unentschieden",
    "l lost loss losses lose defeats gameslost matcheslost niederlagen",
    "pl pld ply played mp gp games matches gamesplayed matchesplayed sp spiele pj",
];
/// German initials, which mean other things unless all three are there.
const INITIALS: [&str; 3] = ["s", "u", "n"];
const NAMES: &str = "team teams teamname club clubs clubname name squad side player country \
                     mannschaft verein equipo équipe squadra";

pub struct Standings {
    pub teams: Vec<Team>,
    /// The headings of the columns that play no part.
    pub ignored: Vec<String>,
}

fn number(line: &Line, column: usize, field: usize) -> Result<i32, Error> {
    let cell = line.cell(column);
    let zeros = |(_, places): &(&str, &str)| ["0", "00"].contains(places);
    let units = cell.split_once(['.', ',']).filter(zeros).map_or(cell, |parts| parts.0);
    within(0..=MAX_POINTS)(units).map_err(|cause| {
        let cause = if cell.is_empty() { "the cell is empty" } else { &cause };
        Error::BadInput(format!("{}, {}: {cause}", line.place, FIELDS[field]))
    })
}

fn is_header(line: &Line) -> bool {
    let has = |words| line.cells.iter().any(|cell| is_among(cell, words));
    let is_known = |cell: &&String| HEADINGS.iter().chain(&[NAMES, "p"]).any(|w| is_among(cell, w));
    // A title may have one of the words in it.
    let is_title =
        line.is_spaced && 2 * line.cells.iter().filter(is_known).count() < 3.min(line.cells.len());
    (has(HEADINGS[POINTS]) || has(HEADINGS[1]) || has("p")) && !is_title
}

/// The column of each field.
fn columns(header: &Line, body: &[Line]) -> Result<[Option<usize>; 5], Error> {
    let at = |word: &str| header.cells.iter().position(|cell| key(cell) == word);
    let mut columns = [None; 5];
    for (nth, cell) in header.cells.iter().enumerate() {
        if let Some(field) = HEADINGS.iter().position(|words| is_among(cell, words)) {
            let is_first = columns[field].replace(nth).is_none();
            require!(
                is_first,
                "{}: two columns give the {}: keep one",
                header.place,
                FIELDS[field]
            );
        }
    }
    if let initials @ [Some(_), Some(_), Some(_)] = INITIALS.map(at) {
        columns[1..PLAYED].copy_from_slice(&initials);
    }
    if let Some(p) = at("p") {
        let is_sum = |line: &&Line| {
            let parts = columns[1..PLAYED].iter().flatten().map(|&c| number(line, c, 0).ok());
            parts.sum::<Option<i32>>() == number(line, p, 0).ok()
        };
        let is_played =
            columns[POINTS].is_some() || 2 * body.iter().filter(is_sum).count() > body.len();
        columns[if is_played { PLAYED } else { POINTS }].get_or_insert(p);
    }
    Ok(columns)
}

fn headed(header: &Line, body: &mut [Line]) -> Result<Standings, Error> {
    let width = header.cells.len();
    let is_wordy =
        |&nth: &usize| body.iter().any(|line| line.cell(nth).contains(char::is_alphabetic));
    let is_field = |nth: usize| HEADINGS.iter().any(|words| is_among(header.cell(nth), words));
    let named = header.cells.iter().position(|cell| is_among(cell, NAMES));
    let named = named.or_else(|| (0..width).filter(|&nth| !is_field(nth)).find(is_wordy));
    for line in body.iter_mut().filter(|line| line.cells.len() > width) {
        let extra = line.cells.len() - width;
        let Some(at) = named.filter(|_| line.is_spaced) else {
            let cause = "it has more cells than the header: quote a name that holds a separator";
            return Err(Error::BadInput(format!("{}: {cause}", line.place)));
        };
        let name = line.cells.drain(at..=at + extra).collect::<Vec<_>>().join(" ");
        line.cells.insert(at, name);
    }
    let columns = columns(header, body)?;
    let mut teams = Vec::new();
    for (line, nth) in body.iter().zip(1..) {
        let name = named.map_or(format!("{nth}"), |at| line.cell(at).to_owned());
        require!(!name.is_empty(), "{}: the team has no name", line.place);
        let is_total = line.cells.iter().any(|cell| is_among(cell, "total totals sum grandtotal"));
        require!(!is_total, "{}: this looks like a total, not a team: delete it", line.place);
        let mut given = [None; 5];
        for (field, column) in columns.iter().enumerate() {
            given[field] = column.map(|column| number(line, column, field)).transpose()?;
        }
        teams.push(Team { name, given });
    }
    let is_ignored = |&nth: &usize| !columns.contains(&Some(nth)) && named != Some(nth);
    let ignored = (0..width).filter(is_ignored).map(|nth| header.cells[nth].clone());
    Ok(Standings { teams, ignored: ignored.filter(|cell| !cell.is_empty()).collect() })
}

fn with_points(name: String, points: i32) -> Team {
    Team { name, given: [Some(points), None, None, None, None] }
}

/// A line with no header above it: a name, and then points.
fn unheaded(line: &Line) -> Result<Team, Error> {
    let last = line.cells.len() - 1;
    let is_name = line.cell(last.saturating_sub(1)).contains(char::is_alphabetic);
    require!(
        last > 0 && (last == 1 || line.is_spaced && is_name),
        "{}: expected a header with Pts or W, D and L, or else a name and its points on each line",
        line.place
    );
    Ok(with_points(line.cells[..last].join(" "), number(line, last, POINTS)?))
}

pub fn read(file: &TextFile, budget: &Budget) -> Result<Standings, Error> {
    let mut lines = lines(file, budget)?;
    let at = lines.iter().position(is_header);
    let count = lines.len() - at.map_or(0, |at| at + 1);
    require!(count > 0, "{} holds no team", file.name);
    let many = format!("{} has more than the limit of {MAX_TEAMS} teams", file.name);
    require!(count <= MAX_TEAMS, "{many}");
    let text = lines.iter().map(|line| line.cells.join(" ")).collect::<Vec<_>>().join(" ");
    let is_list = (count == 1 || lines.iter().all(|line| line.cells.len() == 1))
        && items(&text).all(|item| !item.starts_with(char::is_alphabetic));
    let standings = if let Some(at) = at {
        let (above, body) = lines.split_at_mut(at + 1);
        headed(&above[at], body)?
    } else if is_list {
        let error = |cause| Error::BadInput(format!("{}: {cause}", file.name));
        let points = text.parse::<Numbers>().map_err(error)?;
        require!(points.len() <= MAX_TEAMS, "{many}");
        let is_small = points.iter().all(|&each| each <= MAX_POINTS as u64);
        require!(is_small, "{}: a team may have at most {MAX_POINTS} points", file.name);
        let teams = numbered(points.len()).into_iter().zip(points.iter());
        Standings {
            teams: teams.map(|(name, &p)| with_points(name, p as i32)).collect(),
            ignored: vec![],
        }
    } else {
        Standings { teams: lines.iter().map(unheaded).collect::<Result<_, _>>()?, ignored: vec![] }
    };
    let names: Vec<_> = standings.teams.iter().map(|team| team.name.clone()).collect();
    match repeated(&names) {
        Some(name) => Err(Error::BadInput(format!("{}: two teams are named {name:?}", file.name))),
        None => Ok(standings),
    }
}
