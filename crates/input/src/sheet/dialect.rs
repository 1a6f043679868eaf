//! How a text is written: which character separates its cells, and where its comments are.

use super::split::{outside, parted, unquoted};
use crate::TextFile;
use crate::text_file::{is_blank, is_cell_error};
use grundy_budget::{Budget, Error};

/// The separator is chosen from this many lines, and from at most this many bytes of each.
const SAMPLE: usize = 1000;

fn has_several(line: &str, is_mark: impl Fn(char) -> bool) -> bool {
    parted(line, is_mark).filter(|cell| !cell.trim().is_empty()).nth(1).is_some()
}

/// Whether spaces separate the line into cells that hold a comma each, as in `3,3 0,5`.
fn has_commas_in_cells(line: &str) -> bool {
    let is_number = |part: &str| {
        part.ends_with(|c: char| c.is_ascii_digit() || c == '%')
            && part.chars().all(|c| c.is_ascii_digit() || "+-−./%".contains(c))
    };
    let words = || line.split_whitespace();
    let cells = || words().filter_map(|cell| cell.split_once(','));
    let is_inner = |(before, after)| is_number(before) && is_number(after);
    words().count() > 1 && cells().next().is_some() && cells().all(is_inner)
}

/// The character that separates the cells of most lines.
fn separator(text: &str) -> char {
    fn sample(line: &str) -> Option<&str> {
        let line = &line[..(0..=SAMPLE.min(line.len())).rfind(|&at| line.is_char_boundary(at))?];
        let is_comment = |&at: &usize| {
            (at == 0 || line[..at].ends_with(' '))
                && !line[at + 1..].starts_with(|c: char| c.is_ascii_digit() || ",;\t|".contains(c))
        };
        let comment = line.match_indices('#').map(|(at, _)| at).find(is_comment);
        Some(&line[..comment.unwrap_or(line.len())]).filter(|line| !line.trim().is_empty())
    }
    let lines: Vec<_> = text.lines().filter_map(sample).take(SAMPLE).collect();
    let is_ruled = |line: &&&str| line.trim_start().starts_with('|');
    if lines.iter().filter(is_ruled).count() > 1 || lines.iter().any(|line| is_rule(line)) {
        return '|';
    }
    let votes = |mark: char| {
        let splits = |line: &&&str| {
            // A line with empty cells counts too, unless it is only indented.
            outside(line.trim_start()).any(|(_, c)| c == mark)
                && (mark != '\t' || has_several(line, |c| c == mark))
                && !(mark == ','
                    && (has_commas_in_cells(line) || has_several(line, |c| c == ';' || c == '\t')))
        };
        lines.iter().filter(splits).count()
    };
    let ends_rows = lines.iter().all(|line| !has_several(line, |c| c == ';'));
    let marks = [
        (votes(','), ','),
        (if ends_rows && votes(',') > 0 { 0 } else { votes(';') }, ';'),
        (votes('\t'), '\t'),
    ];
    let (count, mark) = marks.into_iter().max_by_key(|each| each.0).unwrap_or((0, ' '));
    // Titles above the table have spaces too, so a few of them do not count.
    let is_spaced = |line: &&&str| {
        has_several(line, char::is_whitespace)
            && (!has_several(line, |c| c == mark) || has_commas_in_cells(line))
    };
    let titles = lines.iter().take(3).take_while(|line| !line.contains(mark)).count();
    if count == 0 || lines[titles..].iter().filter(is_spaced).count() > count { ' ' } else { mark }
}

/// Whether a line is the rule under the header of a Markdown table.
fn is_rule(line: &str) -> bool {
    line.contains('-') && line.contains('|') && line.chars().all(|c| "|-:+ ".contains(c))
}

/// Where the comment on a line starts, or as an error where a `#` may or may not start one. A `#`
/// starts a comment, but never inside a name such as `C#`, `Room #1` or `#1`.
fn comment(line: &str, separator: char) -> Result<Option<usize>, usize> {
    let is_delimited = separator != ' ';
    for (at, _) in unquoted(line).filter(|&(_, c)| c == '#') {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let word_before = before.trim_end_matches(is_blank);
        let starts_word = before.is_empty() || before.ends_with(|c| is_blank(c) || c == separator);
        let follows_name = word_before.ends_with(char::is_alphabetic);
        let ends_cell = is_delimited && after.trim_start_matches(' ').starts_with(separator);
        let is_comment = match after.chars().next() {
            _ if !starts_word || ends_cell => Some(false),
            _ if is_cell_error(&line[at..]) => None,
            None | Some('#') => Some(true),
            // `Room # 1` may be a name.
            Some(' ' | '\t') => {
                let next = after.trim_start().split([separator, ' ']).next().unwrap_or_default();
                (!follows_name || next.parse::<u64>().is_err()).then_some(true)
            }
            Some('0'..='9') if is_delimited => Some(false),
            Some('0'..='9') => word_before.is_empty().then_some(true),
            _ if !is_delimited || word_before.ends_with(|c: char| c.is_ascii_digit()) => Some(true),
            _ => (word_before.is_empty() && !after.contains(separator)).then_some(true),
        };
        if is_comment.ok_or(at)? {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

/// Finds the separator, unless it is `chosen`, and writes spaces over whatever is not a cell:
/// comments, Excel's line `sep=;`, and Markdown's fences and rules.
pub(super) fn settle(
    file: &mut TextFile,
    chosen: Option<char>,
    has_comments: bool,
    budget: &Budget,
) -> Result<char, Error> {
    let first = file.text.lines().next().unwrap_or_default().trim_matches('"');
    let declared = first.strip_prefix("sep=").and_then(|rest| rest.chars().next());
    let declared = declared.filter(|mark| ",;\t|".contains(*mark));
    let separator = chosen.or(declared).unwrap_or_else(|| separator(&file.text));
    let mut bytes = std::mem::take(&mut file.text).into_bytes();
    for (bytes, number) in bytes.split_mut(|&byte| byte == b'\n').zip(1_usize..) {
        if number % 4096 == 0 {
            budget.check()?;
        }
        let line = str::from_utf8(bytes).expect("a line of a text is text");
        let fault = |at: usize, cause| {
            Error::at(
                format!("{}, line {number}", file.name),
                line,
                line[..at].chars().count() + 1,
                cause,
            )
        };
        let is_markup = number == 1 && declared.is_some()
            || line.starts_with("```")
            || separator == '|' && is_rule(line);
        let from = match (is_markup, has_comments && line.contains('#')) {
            (true, _) => Some(0),
            (_, true) => comment(line, separator).map_err(|at| match is_cell_error(&line[at..]) {
                true => fault(at, "this is a spreadsheet's error, and not a value"),
                false => fault(at, "this may start a comment, or be part of a name: write a comment as `## ...`, or put the name in double quotes"),
            })?,
            _ => None,
        };
        let from = from.unwrap_or(line.len());
        if let Some(at) = line[..from].find(['\u{FFFD}', '\0']) {
            return Err(fault(at, "this is not text in UTF-8: save the file as CSV UTF-8"));
        }
        bytes[from..].fill(b' ');
    }
    file.text = String::from_utf8(bytes).expect("only whole characters were written over");
    Ok(separator)
}
