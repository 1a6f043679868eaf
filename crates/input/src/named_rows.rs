//! Rows whose cells are everyday names, which may hold `#`, quotes and unmatched brackets.

use crate::TextFile;
use grundy_budget::{Budget, Error};

/// What [`TextFile::rows`] gives a meaning to. Each is hidden from it as a noncharacter.
const HIDDEN: [(char, char); 5] =
    [('"', '\u{FDD0}'), ('#', '\u{FDD1}'), ('(', '\u{FDD2}'), ('[', '\u{FDD3}'), ('{', '\u{FDD4}')];

const MAX_BYTES: usize = 16 << 20;

/// One line of a file, split into cells.
pub struct Line {
    /// Its file and its number, for messages.
    pub place: String,
    /// The cells. Some may be empty, but not the last.
    pub cells: Vec<String>,
    /// Whether its cells are separated only by spaces.
    pub is_spaced: bool,
}

impl Line {
    /// The cell with index `nth`, or the empty string if there is none.
    pub fn cell(&self, nth: usize) -> &str {
        self.cells.get(nth).map_or("", String::as_str)
    }
}

fn hidden(line: &str) -> String {
    let trimmed = line.trim();
    // A `#` may also head the column of positions, or start a name or a spreadsheet's `#N/A`.
    let is_comment = trimmed.strip_prefix('#').is_some_and(|rest| {
        let word = rest.split_whitespace().next().map(key);
        rest.starts_with([' ', '#']) && !matches!(word.as_deref(), Some("team" | "club"))
    });
    if is_comment || trimmed.chars().all(|c| "|-:#` ".contains(c)) {
        return "\n".to_owned();
    }
    let markdown = trimmed.strip_prefix('|').map(|rest| rest.replace('|', "\t"));
    let mut rest = markdown.as_deref().unwrap_or(line).chars().peekable();
    let (mut text, mut quoted) = (String::new(), false);
    while let Some(c) = rest.next() {
        let is_mark = c == '"' && !(quoted && rest.next_if_eq(&'"').is_some());
        quoted ^= is_mark;
        text.push(HIDDEN.iter().find(|pair| pair.0 == c && !is_mark).map_or(c, |pair| pair.1));
    }
    text + "\n"
}

fn restored(cell: &str) -> String {
    // Our CSV has an apostrophe before what a spreadsheet would run.
    let guarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    let shown = |c| HIDDEN.iter().find(|pair| pair.1 == c).map_or(c, |pair| pair.0);
    guarded.unwrap_or(cell).replace('\u{A0}', " ").chars().map(shown).collect()
}

/// The lines that hold something. Only a whole line can be a comment.
pub fn lines(file: &TextFile, budget: &Budget) -> Result<Vec<Line>, Error> {
    if file.text().len() > MAX_BYTES {
        return Err(Error::BadInput(format!("{} is larger than the limit of 16 MiB", file.name)));
    }
    budget.fits(160 * file.text().len())?;
    let plain = TextFile::inline(&file.name, file.text().lines().map(hidden).collect());
    let mut lines = Vec::new();
    for row in plain.rows(budget)? {
        budget.check()?;
        if row.text.contains('\u{FFFD}') {
            return Err(file.row_fault(&row, "this is not UTF-8 text: save it as CSV UTF-8"));
        }
        lines.push(Line {
            place: format!("{}, line {}", file.name, row.line),
            cells: row.cells.iter().map(|cell| restored(cell)).collect(),
            is_spaced: !row.text.contains([',', ';', '\t']),
        });
    }
    Ok(lines)
}

/// The letters and digits of a heading, in lower case.
pub fn key(heading: &str) -> String {
    heading.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Whether a heading is one of some words, which are separated by spaces.
pub fn is_among(heading: &str, words: &str) -> bool {
    let key = key(heading);
    words.split(' ').any(|word| word == key)
}

/// The first name that has come before.
pub fn repeated(names: &[String]) -> Option<&String> {
    let mut seen = hashbrown::HashSet::new();
    names.iter().find(|&name| !seen.insert(name))
}

/// The names `1` to `count`.
pub fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|nth| nth.to_string()).collect()
}

/// `1 day` or `2 days`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
