//! A board of square cells, given by its size or drawn.

use clap::Args;
use grundy_frame::{Context, Error, require};
use grundy_input::numbers::whole;
use std::fmt;
use std::path::PathBuf;

const MAX_CELLS: u64 = 1_000_000;
const MAX_FILE_BYTES: u64 = 4 << 20;

/// The characters that may stand for a cell, in upper or lower case.
const MARKS: &str = ".#xo01";

/// A rectangle of cells, some of them covered. It has at least one row and one column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    /// Whether each cell is free, row by row from the top left.
    pub free: Vec<bool>,
}

#[derive(Args)]
pub struct GridArgs {
    /// The size, as rows by columns (5x7), or a drawing with . for a free cell, # for a covered
    /// cell and / between rows: '..#/...'
    #[arg(required_unless_present = "file")]
    board: Option<String>,
    /// A file with a drawing, one row per line
    #[arg(long, conflicts_with = "board")]
    file: Option<PathBuf>,
    /// The character that marks a free cell, if the drawing is ambiguous, as one made of 0 and 1 is
    #[arg(long, value_name = "MARK", value_parser = mark)]
    free: Option<char>,
}

fn mark(text: &str) -> Result<char, String> {
    let mark = text.to_ascii_lowercase().parse().ok().filter(|&mark| MARKS.contains(mark));
    mark.ok_or_else(|| "a cell is drawn as one of . # x o 0 1".to_owned())
}

impl GridArgs {
    pub fn grid(&self, context: &Context) -> Result<Grid, Error> {
        let Some(path) = &self.file else {
            return Grid::inline(self.board.as_deref().unwrap_or_default(), self.free);
        };
        let file = context.files().read(path, MAX_FILE_BYTES)?;
        let mut lines = Vec::new();
        for (text, number) in file.text().lines().zip(1..) {
            // Words above the drawing are a title or a header, and after a `#` they are a comment.
            let is_aside = is_prose(text) && (lines.is_empty() || text.starts_with('#'));
            if !is_aside && !text.chars().all(|c| is_padding(c) || is_separator(c)) {
                lines.push((number, text));
            }
        }
        match lines[..] {
            [(_, text)] if !text.contains(is_separator) => Grid::inline(text, self.free),
            _ => Grid::drawn(&lines, &format!("{}, line", file.name), self.free),
        }
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '\u{FEFF}' | '\u{1A}')
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// Whether a line starts with a word, perhaps after a `#`. A row with a bad first cell does not count.
fn is_prose(line: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !MARKS.contains(c.to_ascii_lowercase());
    let is_mark = |text: &&str| mark(text.trim_matches(is_padding)).is_ok();
    let words = line.trim_start_matches('#').split(|c| is_padding(c) || is_separator(c));
    let first = words.clone().find(|word| !word.is_empty()).unwrap_or_default();
    let is_row = line.split(is_separator).any(|field| is_mark(&field))
        || !line.starts_with("# ") && words.filter(is_mark).count() > 1;
    let is_word = first.starts_with(char::is_alphabetic) && first.contains(is_letter);
    is_word && !is_row && line.matches(is_letter).count() > 1
}

/// The column at which a field of a line stands, counted from one, and its mark if it has one.
type Field = (usize, Option<char>);

/// Splits a line into fields. If the line has no separator, each character is a field.
fn fields(line: &str) -> Result<Vec<Field>, (usize, &'static str)> {
    let has_separators = line.trim().contains(is_separator) || line.contains([',', ';']);
    let mut fields = vec![(1, None)];
    for (c, at) in line.chars().zip(1..) {
        if !is_padding(c) && !is_separator(c) {
            let (mark, last) = (c.to_ascii_lowercase(), fields.len() - 1);
            if !MARKS.contains(mark) {
                return Err((at, "write . for a free cell and # for a covered one"));
            }
            if std::mem::replace(&mut fields[last], (at, Some(mark))).1.is_some() {
                return Err((at, "a field must hold one mark"));
            }
        }
        if !has_separators || is_separator(c) {
            fields.push((at + 1, None));
        }
    }
    Ok(fields)
}

/// The character that marks a free cell, if the usual conventions determine it.
fn usual_free(marks: &[char]) -> Result<char, Error> {
    let fits = |free: &char| marks.iter().all(|mark| mark == free || matches!(mark, '#' | 'x'));
    ['.', 'o'].into_iter().find(fits).ok_or_else(|| {
        let used = MARKS.chars().filter(|mark| marks.contains(mark));
        let used: Vec<_> = used.map(|mark| format!("--free '{mark}'")).collect();
        Error::BadInput(format!("it is not clear which cells are free: add {}", used.join(" or ")))
    })
}

impl Grid {
    /// Reads `5x7`, or rows separated by `/` or `|`. `free` is the mark of a free cell.
    pub fn inline(text: &str, free: Option<char>) -> Result<Self, Error> {
        let text = text.trim_matches(is_padding);
        let sides = text.split_once(['x', 'X', '×', '*']);
        let sides = sides.and_then(|(rows, columns)| whole(rows).ok().zip(whole(columns).ok()));
        if let Some((rows, columns)) = sides {
            require!(rows > 0 && columns > 0, "a board has at least one row and one column");
            require!(
                rows.saturating_mul(columns) <= MAX_CELLS,
                "a board may have at most {MAX_CELLS} cells"
            );
            let (rows, columns) = (rows as usize, columns as usize);
            return Ok(Grid { rows, columns, free: vec![true; rows * columns] });
        }
        require!(
            !text.starts_with(|c| ('2'..='9').contains(&c)),
            "a size is rows by columns, as 5x7, with at most {MAX_CELLS} cells"
        );
        let rows = text.split(['/', '|', '\n']).map(str::trim);
        let rows: Vec<_> = (1..).zip(rows).filter(|(_, row)| !row.is_empty()).collect();
        Grid::drawn(&rows, "board, row", free)
    }

    /// Reads numbered lines. A message gives `place` before a line's number.
    fn drawn(lines: &[(usize, &str)], place: &str, free: Option<char>) -> Result<Self, Error> {
        let error = |&(number, text): &(usize, &str), (at, cause): (usize, &str)| {
            Error::at(format!("{place} {number}"), text, at, cause)
        };
        let mut used = Vec::new();
        for line in lines {
            let fields = fields(line.1).map_err(|cause| error(line, cause))?;
            used.resize(used.len().max(fields.len()), false);
            fields.iter().zip(&mut used).for_each(|(field, used)| *used |= field.1.is_some());
        }
        // Entirely blank columns at the sides are a margin. Those in between are only spacing if no
        // two non-blank columns are adjacent.
        let mut kept: Vec<_> = (0..used.len()).filter(|&column| used[column]).collect();
        require!(!kept.is_empty(), "there is no board: give a size, as 5x7, or a drawing");
        if kept.windows(2).any(|pair| pair[0] + 1 == pair[1]) {
            kept = (kept[0]..=kept[kept.len() - 1]).collect();
        }
        let (rows, columns, mut marks) = (lines.len(), kept.len(), Vec::new());
        require!(
            rows as u64 * columns as u64 <= MAX_CELLS,
            "a board may have at most {MAX_CELLS} cells"
        );
        for line in lines {
            let fields = fields(line.1).map_err(|cause| error(line, cause))?;
            for &column in &kept {
                let end = || (line.1.chars().count() + 1, None);
                let (at, mark) = fields.get(column).copied().unwrap_or_else(end);
                let cause = "a cell is missing: every row needs a mark in every column";
                marks.push(mark.ok_or_else(|| error(line, (at, cause)))?);
            }
        }
        let free = free.map_or_else(|| usual_free(&marks), Ok)?;
        Ok(Grid { rows, columns, free: marks.iter().map(|&mark| mark == free).collect() })
    }
}

/// Writes what [`Grid::inline`] reads: the size if every cell is free, and otherwise the drawing.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.free.iter().all(|&free| free) {
            return write!(f, "{}x{}", self.rows, self.columns);
        }
        let row = |row: &[bool]| row.iter().map(|&free| if free { '.' } else { '#' }).collect();
        f.write_str(&self.free.chunks(self.columns).map(row).collect::<Vec<String>>().join("/"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_drawings_read_alike() {
        for text in ["..#/...", "..X|...", "oox/ooo/", ". . # / . . .", ",.,.,#,/,.,\".\", ."] {
            assert_eq!(Grid::inline(text, None).unwrap().to_string(), "..#/...", "{text}");
        }
        assert_eq!(Grid::inline("1;1;0/1;1;1", Some('1')).unwrap().to_string(), "..#/...");
        assert_eq!(Grid::inline("10 X 11", None).unwrap().to_string(), "10x11");
    }

    #[test]
    fn what_is_in_doubt_is_refused_with_its_cause() {
        for (text, cause) in [
            ("001/000", "--free '0' or --free '1'"),
            ("..o/...", "--free '.' or --free 'o'"),
            (".../..", "row 2, character 3: a cell is missing"),
            ("x,,/,,x", "row 1, character 4: a cell is missing"),
            (".. ../.. ..", "row 1, character 3: a cell is missing"),
            ("..,./.,.", "one mark"),
            (".?.", "row 1, character 2"),
            ("5x", "rows by columns"),
            ("0x4", "at least one row"),
            ("1e9x1e19", "at most"),
            ("/", "no board"),
        ] {
            let message = Grid::inline(text, None).unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
