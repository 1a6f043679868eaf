//! A board of square cells, given by its size or drawn.

use clap::Args;
use grundy_frame::{Context, Error, require};
use grundy_input::Input;
use grundy_input::numbers::whole;
use grundy_input::{Data, Row, Sheet};
use std::fmt;

const MAX_CELLS: u64 = 1_000_000;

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
    board: Option<Input>,
    /// A file with a drawing, one row per line
    #[arg(long, conflicts_with = "board")]
    file: Option<Input>,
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
        let files = context.files();
        let source = match (&self.board, &self.file) {
            (Some(board), _)
                if board.data().is_none() && !(board.is_file() && is_file_name(board)) =>
            {
                return Grid::inline(board, self.free);
            }
            (board, file) => files.open_rows(board.as_slice(), file.as_ref(), "the board")?,
        };
        let only = source
            .text()
            .map(|file| file.text().trim_matches(|c: char| c.is_whitespace() || c == '"'));
        if let Some(line) = only.filter(|text| !text.contains(['\n', ',', ';', '\t'])) {
            return Grid::inline(line, self.free);
        }
        let sheet = source.drawing()?;
        let (grid, skipped) = Grid::drawn(&sheet, self.free)?;
        sheet.report(
            format_args!("a board of {} by {}", grid.rows, grid.columns),
            [""; 0],
            skipped,
        );
        Ok(grid)
    }
}

/// Whether a text has a letter that no drawing has. The drawings `..` and `./.` are paths too.
fn is_file_name(text: &str) -> bool {
    text == "-" || text.contains(is_letter)
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !MARKS.contains(c.to_ascii_lowercase())
}

/// What stands in each column of a row. Without a separator, each character is a column.
fn fields(sheet: &Sheet, row: &Row) -> Vec<String> {
    let is_text = |cell: &&grundy_input::Cell| cell.is_whole && !row.is_listed;
    let text = match row.cells.first().filter(is_text).filter(|_| row.cells.len() == 1) {
        Some(cell) => cell,
        None if sheet.is_spaced() && !row.is_listed => row.text.trim_end(),
        None if row.cells.len() == 1 && row.blanks == 0 && !row.is_listed => row.cell(0),
        None => return row.cells.iter().map(|cell| cell.to_string()).collect(),
    };
    text.chars().map(|c| c.to_string().trim().to_owned()).collect()
}

/// Whether a row is words. A row with a mark in it is a mistyped row instead.
fn is_prose(row: &Row) -> bool {
    let text = row.text.trim_start_matches(|c: char| {
        c == '#' || c == '"' || c.is_whitespace() || c == ',' || c == ';'
    });
    let words = || {
        row.text
            .split(|c: char| c.is_whitespace() || ",;\"".contains(c))
            .filter(|word| !word.is_empty())
    };
    let marks = words()
        .skip(usize::from(row.text.starts_with("# ")))
        .filter(|word| mark(word).is_ok())
        .count();
    let first = text.split([' ', ',', ';']).next().unwrap_or_default();
    first.starts_with(char::is_alphabetic)
        && first.contains(is_letter)
        && text.matches(is_letter).count() > 1
        && 2 * marks < words().count()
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
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'');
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
        let rows: Vec<_> = text.split(['/', '|', '\n']).map(str::trim).collect();
        let files = grundy_input::Files::default();
        let mut source = files.inline(&rows.join("\n"), "the board");
        // Every line of an argument is a row.
        source.reading.header = Some(false);
        Ok(Grid::drawn(&source.drawing()?, free)?.0)
    }

    /// Reads a drawing. Also gives what was skipped.
    fn drawn(sheet: &Sheet, free: Option<char>) -> Result<(Self, Vec<String>), Error> {
        require!(
            !matches!(sheet.data(), Some(Data::Map(_) | Data::Set(_))),
            "give a board as a list of rows"
        );
        let all = sheet.all_rows(MAX_CELLS as usize, 64)?;
        let width = all.last().map_or(0, |row| fields(sheet, row).len());
        let (mut lines, mut skipped, header) = (Vec::new(), Vec::new(), sheet.reading.header);
        for (nth, row) in all.iter().enumerate() {
            // Words above the drawing are a title or a header, and after a `#` they are a comment.
            let is_title = is_prose(row) && lines.is_empty() && header != Some(false);
            let is_comment = is_prose(row) && row.text.starts_with('#');
            if is_title
                && !is_comment
                && header.is_none()
                && fields(sheet, row).len() == width
                && !row.cell(0).contains(char::is_lowercase)
                && !(row.cells.len() > 1 && row.cells.is_sorted_by(|a, b| **a < **b))
            {
                return Err(
                    sheet.doubt_header(row, "a title, since it has letters that are not marks")
                );
            } else if is_title
                || is_comment
                || nth == 0 && header == Some(true)
                || nth + 1 == all.len() && sheet.reading.totals == Some(true)
            {
                skipped.push(sheet.place(row.line));
            } else {
                let mut fields = fields(sheet, row);
                fields.drain(..usize::from(sheet.reading.labels == Some(true)));
                lines.push((row.line, fields));
            }
        }
        let mut used = Vec::new();
        for (_, fields) in &lines {
            used.resize(used.len().max(fields.len()), false);
            fields.iter().zip(&mut used).for_each(|(field, used)| *used |= !field.is_empty());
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
        for (line, fields) in &lines {
            for &column in &kept {
                let field = fields.get(column).map_or("", String::as_str);
                let cause = match field.chars().count() {
                    0 => "a cell is missing: every row needs a mark in every column",
                    1 => "write . for a free cell and # for a covered one",
                    _ => "a field must hold one mark",
                };
                let fault = |_| {
                    Error::BadInput(format!(
                        "{}, row {line}, column {}: {cause}",
                        sheet.name,
                        column + 1
                    ))
                };
                marks.push(mark(field).map_err(fault)?);
            }
        }
        let free = free.map_or_else(|| usual_free(&marks), Ok)?;
        Ok((
            Grid { rows, columns, free: marks.iter().map(|&mark| mark == free).collect() },
            skipped,
        ))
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
            (".../..", "row 2, column 3: a cell is missing"),
            ("x,,/,,x", "row 1, column 3: a cell is missing"),
            (".. ../.. ..", "row 1, column 3: a cell is missing"),
            ("..,./.,.", "one mark"),
            (".?.", "row 1, column 2"),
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
