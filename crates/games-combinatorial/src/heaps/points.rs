//! Lattice points: reading them, enumerating a box of them, and plotting them.

use grundy_frame::{Budget, Context, Error, require};
use grundy_input::Entry;
use grundy_input::numbers::{Numbers, tuple, whole};
use grundy_report::plot::{Map, Plot};
use grundy_report::{Report, Table, Value};
use std::path::Path;
use std::str::FromStr;

pub type Point = Vec<i64>;

pub fn plus(a: &[i64], b: &[i64]) -> Point {
    a.iter().zip(b).map(|(x, y)| x + y).collect()
}

/// The largest coordinate. It leaves room to add a few coordinates without overflow.
const MAX_COORDINATE: u64 = 1_000_000_000_000_000_000;

/// The maximum number of points that a report lists.
pub const MAX_LISTED: usize = 1_000_000;

const OPENING: [char; 3] = ['(', '[', '<'];
const CLOSING: [char; 3] = [')', ']', '>'];

fn coordinate(text: &str) -> Result<i64, String> {
    let (sign, size) = text.strip_prefix(['-', '−']).map_or((1, text), |size| (-1, size));
    match whole(size.strip_prefix('+').unwrap_or(size))? {
        size @ ..=MAX_COORDINATE => Ok(sign * size as i64),
        _ => Err(format!("{text:.40} is past the limit of 10^18")),
    }
}

fn coordinates(text: &str) -> Result<Point, String> {
    let mut point = Vec::new();
    let items = text.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
    for item in items.filter(|item| !item.is_empty()) {
        if item.contains("..") && point.len() <= MAX_LISTED {
            for number in item.parse::<Numbers>()?.iter() {
                point.push(coordinate(&number.to_string())?);
            }
        } else {
            point.push(coordinate(item)?);
        }
    }
    Ok(point)
}

/// `(1,0) (-1,1)`, `1,0; -1,1` or `1,0 -1,1`. A plain list, such as `1,3,4`, has one dimension.
#[derive(Clone, Debug, Default)]
pub struct Vectors {
    all: Vec<Point>,
    plain: bool,
}

impl FromStr for Vectors {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '{' || c == '}');
        let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let (spaces, commas) = (text.contains(char::is_whitespace), text.contains(','));
        let parts: Option<Vec<&str>> = if text.contains(OPENING) {
            Some(text.split(OPENING).flat_map(|part| part.split(CLOSING)).collect())
        } else if text.contains(';') {
            Some(text.split(';').collect())
        } else {
            (spaces && commas).then(|| text.split_whitespace().collect())
        };
        let mut all: Vec<Point> = match &parts {
            Some(parts) => parts.iter().map(|part| coordinates(part)).collect::<Result<_, _>>()?,
            None => coordinates(&text)?.into_iter().map(|x| vec![x]).collect(),
        };
        all.retain(|vector| !vector.is_empty());
        match all.iter().find(|vector| vector.len() != all[0].len()) {
            Some(odd) => Err(format!("{} and {} differ in length", tuple(&all[0]), tuple(odd))),
            None if all.is_empty() => Err("it holds no number".to_owned()),
            None => Ok(Vectors { all, plain: parts.is_none() }),
        }
    }
}

impl Vectors {
    pub fn into_vec(self) -> Vec<Point> {
        self.all
    }

    /// As points of N^d, where a plain list of d numbers is one point. `what` names one of them.
    pub fn points(self, d: usize, what: &str) -> Result<Vec<Point>, Error> {
        let all = if self.plain && d > 1 { vec![self.all.concat()] } else { self.all };
        for point in &all {
            let shown = || tuple(point);
            require!(point.len() == d, "{what} {:.80} must have {d} coordinates", shown());
            require!(point.iter().all(|&x| x >= 0), "{what} {} has a negative coordinate", shown());
        }
        Ok(all)
    }
}

/// The numbers on each line of a file, after any lines of heading. `objection` may refuse a line,
/// given its text, its numbers and the lines before it.
pub fn read_rows(
    path: &Path,
    context: &Context,
    objection: impl Fn(&str, &[i64], &[Point]) -> Option<String>,
) -> Result<Vec<Point>, Error> {
    let (file, mut rows) = (context.files().read(path, 16 << 20)?, Vec::new());
    let bare = |word: &Entry| word.text.replace(OPENING, " ").replace(CLOSING, " ");
    for entry in file.entries() {
        let words = entry.words();
        let is_name = |word: &Entry| bare(word).trim().starts_with(char::is_alphabetic);
        let is_number = |word: &Entry| coordinate(bare(word).trim()).is_ok();
        if rows.is_empty() && words.iter().any(is_name) && !words.iter().any(is_number) {
            continue;
        }
        // A spreadsheet may write -1 as (1).
        let enclosed = entry.text.starts_with(OPENING) && entry.text.ends_with(CLOSING);
        if entry.text.contains(OPENING) && !enclosed {
            return Err(file.fault(&entry, 1, "brackets must enclose whole vectors"));
        }
        let mut row = Vec::new();
        for word in &words {
            for number in bare(word).split_whitespace() {
                row.push(coordinate(number).map_err(|cause| file.fault(word, 1, cause))?);
            }
        }
        if let Some(cause) = objection(entry.text, &row, &rows) {
            return Err(file.fault(&entry, 1, cause));
        }
        rows.push(row);
        if rows.len() % 4096 == 0 {
            context.check().and(context.fits(96 * rows.len()))?;
        }
    }
    require!(!rows.is_empty(), "{} holds no numbers", file.name);
    Ok(rows)
}

/// A file of one vector per line.
pub fn read_vectors(path: &Path, context: &Context) -> Result<Vec<Point>, Error> {
    read_rows(path, context, |text, row, rows| {
        let d = rows.first().map_or(row.len(), Vec::len);
        if row.is_empty() || text.matches(OPENING).count() > 1 {
            Some("each line must hold one vector".to_owned())
        } else {
            (row.len() != d).then(|| format!("it has {} numbers, and the first has {d}", row.len()))
        }
    })
}

/// The points from the origin to a corner, numbered in lexicographic order.
#[derive(Clone)]
pub struct Grid {
    pub corner: Point,
    pub volume: usize,
}

impl Grid {
    /// `None` if it has more than 2^`max_log_volume` points.
    pub fn new(corner: Point, max_log_volume: u32) -> Option<Self> {
        let grow = |volume: usize, &x: &i64| volume.checked_mul(usize::try_from(x).ok()? + 1);
        let volume =
            corner.iter().try_fold(1, grow).filter(|&volume| volume <= 1 << max_log_volume)?;
        Some(Grid { corner, volume })
    }

    pub fn cube(d: usize, up_to: i64, max_log_volume: u32) -> Result<Self, Error> {
        let large =
            || format!("the box [0,{up_to}]^{d} is past the limit of 2^{max_log_volume} points");
        Grid::new(vec![up_to; d], max_log_volume).ok_or_else(|| Error::BadInput(large()))
    }

    /// A cube as text.
    pub fn name(&self) -> String {
        format!("[0,{}]^{}", self.corner[0], self.corner.len())
    }

    pub fn holds(&self, point: &[i64]) -> bool {
        point.iter().zip(&self.corner).all(|(x, &max)| (0..=max).contains(x))
    }

    /// The index of a point. The function is linear, so it also gives the change in index along a
    /// vector.
    pub fn index(&self, point: &[i64]) -> i64 {
        let digit =
            |index: i64, (&x, &max): (&i64, &i64)| index.wrapping_mul(max + 1).wrapping_add(x);
        point.iter().zip(&self.corner).fold(0, digit)
    }

    pub fn point(&self, mut index: usize) -> Point {
        let mut point = self.corner.clone();
        for x in point.iter_mut().rev() {
            let side = *x as usize + 1;
            (*x, index) = ((index % side) as i64, index / side);
        }
        point
    }

    /// Calls `visit` on each point with its index, and returns the first point for which it returns
    /// true.
    pub fn find(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(usize, &[i64]) -> Result<bool, Error>,
    ) -> Result<Option<Point>, Error> {
        let mut point = vec![0; self.corner.len()];
        for index in 0..self.volume {
            if visit(index, &point)? {
                return Ok(Some(point));
            }
            if index % (1 << 14) == 0 {
                budget.progress(format_args!("{}% of the box", index * 100 / self.volume))?;
            }
            for (x, &max) in point.iter_mut().zip(&self.corner).rev() {
                *x = if *x == max { 0 } else { *x + 1 };
                if *x > 0 {
                    break;
                }
            }
        }
        Ok(None)
    }

    /// Adds to a report the count of some points, under `label`, and a table of the first of them.
    pub fn list(
        self,
        report: Report,
        name: &'static str,
        label: &'static str,
        count: usize,
        first: Vec<usize>,
    ) -> Report {
        let listed = first.len();
        let row = move |nth: usize| vec![Value::point(self.point(first[nth]))];
        let table = Table::lazy(name, &["point"], listed, row);
        let report = report.labelled_fact("count", label, count).table(table);
        if count > listed { report.note(format!("The first {listed} are listed.")) } else { report }
    }

    /// The part that a map shows: the first two axes, as far as single cells stay visible.
    pub fn window(&self) -> Grid {
        let side = |(axis, &x): (usize, &i64)| if axis < 2 { x.min(339) } else { 0 };
        let corner: Point = self.corner.iter().enumerate().map(side).collect();
        Grid { volume: corner.iter().map(|&x| x as usize + 1).product(), corner }
    }

    /// A map of its window. `kind` gives a point's place in `kinds`, if it has a colour.
    pub fn map(&self, title: &str, kinds: &[&str], kind: impl Fn(&[i64]) -> Option<usize>) -> Plot {
        let (window, d) = (self.window(), self.corner.len());
        let size = [0, 1].map(|axis| window.corner.get(axis).map_or(1, |&x| x as usize + 1));
        let map = Map::new(size, kinds, |x, y| kind(&window.point(x * size[1] + y)));
        Plot::map(title, map)
            .subtitle(format!("From the origin to {}", tuple(&window.corner)))
            .axes("first coordinate", if d > 1 { "second coordinate" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_are_read_as_people_write_them() {
        let read = |text: &str| text.parse().map(Vectors::into_vec);
        for text in
            ["(1,0) (-1,1)", "{(1, 0), (−1, 1)}", "[[1,0],[-1,1]]", "1 0; -1 1", "1, 0 -1,1"]
        {
            assert_eq!(read(text), Ok(vec![vec![1, 0], vec![-1, 1]]), "{text}");
        }
        for text in ["1,3,4", "1 3 4", "{1, 3..4}", "1;3;4"] {
            assert_eq!(read(text), Ok(vec![vec![1], vec![3], vec![4]]), "{text}");
        }
        assert!(["", "()", "(1,0) 2", "1.5", "2e18"].iter().all(|text| read(text).is_err()));
    }
}
