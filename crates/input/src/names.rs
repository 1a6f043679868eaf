//! The names in a table: numbering them, telling them from headings, and reading a list of them.

use crate::columns::{Column, Header};
use crate::{Cell, Data, Origin, Row, Sheet, Source};
use grundy_budget::Error;
use hashbrown::DefaultHashBuilder;
use indexmap::IndexSet;
use std::borrow::Cow;
use std::hash::BuildHasher;
use unicode_normalization::UnicodeNormalization;

/// Distinct names, numbered in the order in which they are first met. `insert_full(name).0` is a
/// name's number, whether or not it is new, and `names[number]` is the name.
pub type Names<T> = IndexSet<T, DefaultHashBuilder>;

/// The names `1` to `count`.
pub fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|nth| nth.to_string()).collect()
}

/// `1 day` or `2 days`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A user's text as a message quotes it: abridged, and with no control characters.
pub fn shown(text: &str) -> String {
    format!(
        "`{:.40}`",
        text.chars().take(40).map(|c| if c.is_control() { '?' } else { c }).collect::<String>()
    )
}

/// The letters and digits of a heading, in lower case, without a unit in parentheses.
pub fn key(heading: &str) -> String {
    let word = heading.split('(').next().unwrap_or_default();
    word.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Whether a text is what programs write in place of a number.
pub(crate) fn is_missing(text: &str) -> bool {
    ["nan", "inf", "infinity", "na", "n/a", "null"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word))
}

/// How a name is written. A heading or a total is often written unlike the names around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Number,
    /// A number with a mark after it, as in a numbered list.
    Ordinal,
    /// At most one letter, as in `a` or `v12`.
    Symbol,
    Capitals,
    Word,
}

pub(crate) fn style(name: &str) -> Style {
    let is_number =
        |text: &str| text.parse::<f64>().is_ok() && !text.starts_with(char::is_alphabetic);
    match name.chars().filter(|c| c.is_alphabetic()).count() {
        _ if name.strip_suffix(['.', ')', ':']).is_some_and(is_number) => Style::Ordinal,
        _ if is_number(name) => Style::Number,
        0 | 1 => Style::Symbol,
        _ if !name.contains(char::is_lowercase) => Style::Capitals,
        _ => Style::Word,
    }
}

/// Whether these cells are 0, 1, 2, ... or 1, 2, 3, ...
pub(crate) fn counts<'a>(cells: impl Iterator<Item = &'a Cell<'a>> + Clone) -> bool {
    let from = |start: usize| {
        cells.clone().zip(start..).all(|(cell, nth)| cell.trim_end_matches('.').parse() == Ok(nth))
    };
    from(0) || from(1)
}

/// What is left of a name without the differences that are usually slips: case, wide letters, `1.0` or
/// `1e0` for `1`, and the punctuation of words. The marks in a board such as `xox.o.` are its meaning, so `is_board`
/// keeps them.
fn folded(name: &str, is_board: bool) -> Cow<'_, str> {
    let is_decimal = name.contains(['.', 'e', 'E']) && style(name) == Style::Number && !is_board;
    if let Some(number) = is_decimal.then(|| name.parse::<f64>().ok()).flatten() {
        return number.to_string().into();
    } else if name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        return name.into();
    } else if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return name.to_ascii_lowercase().into();
    }
    let zeros =
        name.split_once(['.', ',']).filter(|(_, places)| places.bytes().all(|byte| byte == b'0'));
    if let Some((units, _)) = zeros.filter(|(units, _)| units.parse::<i64>().is_ok()) {
        return units.into();
    }
    let lower = name.nfkc().collect::<String>().to_lowercase();
    let is_word = lower.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() > 2);
    let is_slip = |c: char| {
        c.is_whitespace()
            || "\u{200B}\u{FEFF}\u{2060}".contains(c)
            || is_word && "-_.,'’".contains(c)
    };
    if is_board { lower } else { lower.trim_end_matches(['.', ',', ';', ':']).replace(is_slip, "") }
        .into()
}

/// Numbers the names of a table, and finds two that may have been meant as one.
pub struct Namer<'a> {
    sheet: &'a Sheet<'a>,
    /// The names so far.
    pub names: Names<Cow<'a, str>>,
    /// The line on which each name first stands, and its typed value.
    firsts: Vec<(usize, Option<&'a Data>)>,
}

impl<'a> Namer<'a> {
    /// The memory that one name takes here, and then as a `String`.
    pub const BYTES: usize = 200;

    /// With no name yet.
    pub fn new(sheet: &'a Sheet) -> Self {
        Namer { sheet, names: Names::default(), firsts: Vec::new() }
    }

    /// The number of a name, which may be new.
    pub fn number(&mut self, line: usize, cell: &Cell<'a>) -> Result<usize, Error> {
        let name = match cell.data {
            Some(data) if cell.is_empty() => data.to_string().into(),
            _ => cell.text.clone(),
        };
        let (number, is_new) = self.names.insert_full(name);
        if is_new {
            self.firsts.push((line, cell.data));
        }
        match self.firsts[number].1.zip(cell.data).is_some_and(|(first, this)| first != this) {
            true => Err(self
                .sheet
                .fault(line, format!("two different values are both shown as {}", cell.shown()))),
            false => Ok(number),
        }
    }

    /// The names. In text, two that differ only by what may be a slip are refused.
    pub fn finish(self) -> Result<Names<Cow<'a, str>>, Error> {
        let Namer { sheet, names, firsts } = self;
        if sheet.origin == Origin::Data || sheet.reading.exact_names {
            return Ok(names);
        }
        let is_board = names.len() > 2
            && names.iter().all(|name| name.len() == names[0].len() && !name.contains(' '));
        let is_numeric =
            || 2 * names.iter().filter(|name| style(name) == Style::Number).count() > names.len();
        if let Some(nth) = names.iter().position(|name| is_missing(name)).filter(|_| is_numeric()) {
            let cause =
                "may stand for a missing number, or be a name: correct it, or add --exact-names";
            return Err(sheet.fault(firsts[nth].0, format!("{} {cause}", shown(&names[nth]))));
        }
        // Sorting by a hash brings twins together, with far less memory than a table of them.
        let (plain, hasher) = (|nth: usize| folded(&names[nth], is_board), names.hasher());
        let mut hashes = Vec::with_capacity(names.len());
        for nth in 0..names.len() {
            if nth % 4096 == 0 {
                sheet.budget().check()?;
            }
            let name = plain(nth);
            hashes.extend((!name.is_empty()).then(|| (hasher.hash_one(name), nth)));
        }
        hashes.sort_unstable();
        let twins = hashes.windows(2).filter(|pair| pair[0].0 == pair[1].0);
        let twins = twins.map(|pair| (pair[1].1, pair[0].1)).filter(|&(b, a)| plain(a) == plain(b));
        if let Some((b, a)) = twins.min() {
            let cause = format!(
                "{} may be another spelling of {} on {}, or a different name: spell them alike, or \
                 add --exact-names",
                shown(&names[b]),
                shown(&names[a]),
                sheet.place(firsts[a].0)
            );
            return Err(sheet.fault(firsts[b].0, cause));
        }
        Ok(names)
    }
}

/// The distinct names in some cells. Each is given with its line.
pub fn distinct<'a>(
    sheet: &'a Sheet,
    cells: impl IntoIterator<Item = (usize, &'a Cell<'a>)>,
) -> Result<Vec<String>, Error> {
    let mut namer = Namer::new(sheet);
    for (nth, (line, cell)) in cells.into_iter().enumerate() {
        if cell.is_empty() {
            return Err(sheet.fault(line, "a name is missing"));
        } else if namer.number(line, cell)? < nth {
            return Err(sheet.fault(line, format!("the name {} is repeated", cell.shown())));
        }
    }
    Ok(namer.finish()?.into_iter().map(Cow::into_owned).collect())
}

/// Reads at most `max` names from one row or one column, which may have one of the headings of
/// `column`. Under such a heading there may be other columns too.
pub fn list(mut source: Source, column: Column, max: usize) -> Result<Vec<String>, Error> {
    // In a column of names, a space is not a separator.
    let is_column = |text: &str| text.trim().contains('\n') && !text.contains([';', '\t', '|']);
    if source.text().is_some_and(|file| is_column(file.text())) {
        source.reading.separator.get_or_insert(',');
    }
    let sheet = source.sheet()?;
    if matches!(sheet.data(), Some(Data::Map(_))) {
        return Err(sheet.error("give a list of names, not a dictionary"));
    }
    let mut rows = sheet.all_rows(max, 0)?;
    if let Some(items) = sheet.data().and_then(Data::items) {
        let row = |(item, line)| Row { line, cells: vec![Cell::from(item)], ..Row::default() };
        rows = items.iter().zip(1..).map(row).collect();
    }
    let may_be_headed = rows.len() > 1
        && sheet.origin != Origin::Argument
        && sheet.data().and_then(Data::items).is_none();
    let header = if may_be_headed { Header::find(&sheet, &rows, &[column])? } else { None };
    let top = header
        .as_ref()
        .map_or(usize::from(may_be_headed && sheet.reading.header == Some(true)), |header| {
            header.row + 1
        });
    if let Some(headings) = header.as_ref().map(|header| rows[header.row].clone()) {
        rows.retain(|row| row.line == headings.line || !row.repeats(&headings));
    }
    // A blank line sets off a title or a remark, unless there are such lines between the names too.
    let mut gaps = (top + 1..rows.len()).filter(|&nth| rows[nth].is_apart_from(&rows[nth - 1]));
    match (gaps.next(), gaps.next()) {
        _ if sheet.origin != Origin::File || rows.len() < top + 3 => {}
        (Some(1), None) if sheet.reading.header.is_none() => {
            return Err(sheet.doubt_header(&rows[0], "a title"));
        }
        (Some(nth), None) if nth + 1 == rows.len() && sheet.reading.totals.is_none() => {
            return Err(sheet.doubt_totals(&rows[nth], "a remark"));
        }
        _ => {}
    }
    let bottom =
        rows.len() - usize::from(rows.len() > top + 1 && sheet.reading.totals == Some(true));
    let body = &rows[top..bottom];
    let is_labelled = sheet.reading.labels.unwrap_or(counts(body.iter().map(|row| row.cell(0))));
    let cells: Vec<_> = match (header.as_ref().and_then(|header| header.places[0]), body) {
        (Some(place), _) => body.iter().map(|row| (row.line, row.cell(place))).collect(),
        (_, [row]) => row.cells.iter().map(|cell| (row.line, cell)).collect(),
        _ => {
            let width = 1 + usize::from(is_labelled && body.iter().all(|row| row.cells.len() == 2));
            if let Some(row) = body.iter().find(|row| row.cells.len() != width) {
                return Err(sheet.fault(
                    row.line,
                    "names go in one row or one column, and a name with a comma goes in quotes",
                ));
            }
            body.iter().map(|row| (row.line, row.cell(width - 1))).collect()
        }
    };
    if !(1..=max).contains(&cells.len()) {
        return Err(sheet.error(format_args!("there must be from 1 to {max} names")));
    }
    let names = distinct(&sheet, cells)?;
    if sheet.origin != Origin::Argument {
        let skipped = sheet.skipped(rows[..top].iter().chain(&rows[bottom..]));
        sheet.report(counted(names.len(), "name"), &names, skipped);
    }
    Ok(names)
}
