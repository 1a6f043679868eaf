//! The ways in which people and their programs save a table.

use unicode_normalization::UnicodeNormalization;

type Way<F> = (&'static str, F);
type Rows = [Vec<String>];
type Spelling = fn(&Rows) -> String;
type Encoding = fn(&str) -> Vec<u8>;

#[derive(Clone)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    pub has_header: bool,
}

fn lines(rows: &[Vec<String>], line: impl Fn(&[String]) -> String) -> String {
    rows.iter().map(|row| line(row) + "\n").collect()
}

fn is_number(cell: &str) -> bool {
    cell.parse::<f64>().is_ok()
}

fn each(row: &[String], cell: impl Fn(&str) -> String) -> Vec<String> {
    row.iter().map(|text| cell(text)).collect()
}

/// Ways to write the cells. Each must be read.
pub const SPELLINGS: [Way<Spelling>; 12] = [
    ("commas", |rows| lines(rows, |row| row.join(","))),
    ("spaces after commas", |rows| lines(rows, |row| row.join(", "))),
    ("tabs", |rows| lines(rows, |row| row.join("\t"))),
    ("semicolons and decimal commas", |rows| {
        let comma = |cell: &str| if is_number(cell) { cell.replace('.', ",") } else { cell.into() };
        lines(rows, |row| each(row, comma).join(";"))
    }),
    ("Excel's first line", |rows| "sep=;\n".to_owned() + &lines(rows, |row| row.join(";"))),
    ("quotes", |rows| lines(rows, |row| each(row, |cell| format!("\"{cell}\"")).join(","))),
    ("quoted words", |rows| {
        let quote = |cell: &str| if is_number(cell) { cell.into() } else { format!("\"{cell}\"") };
        lines(rows, |row| each(row, quote).join(","))
    }),
    ("empty cells and rows", |rows| lines(rows, |row| row.join(",") + ",,") + ",,,\n,,,\n"),
    ("a margin", |rows| ",,\n".to_owned() + &lines(rows, |row| format!(",{}", row.join(",")))),
    ("blank lines", |rows| "\n".to_owned() + &lines(rows, |row| row.join(",")) + "\n \n"),
    ("aligned columns", |rows| lines(rows, |row| each(row, |cell| format!("{cell:>9}")).join(" "))),
    ("Markdown", |rows| {
        let line = |row: &[String]| format!("| {} |", row.join(" | "));
        lines(&rows[..1], line) + &"|---".repeat(rows[0].len()) + "|\n" + &lines(&rows[1..], line)
    }),
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

/// Ways to turn the text into bytes. Each must be read.
pub const ENCODINGS: [Way<Encoding>; 8] = [
    ("UTF-8", |text| text.into()),
    ("no last newline", |text| text.trim_end_matches('\n').into()),
    ("Windows", |text| text.replace('\n', "\r\n").into()),
    ("old Macintosh", |text| text.replace('\n', "\r").into()),
    ("a byte order mark", |text| format!("\u{FEFF}{text}").into()),
    ("UTF-16", |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes)),
    ("UTF-16, big end first", |text| utf16(text, u16::to_be_bytes)),
    ("decomposed accents", |text| text.nfd().collect::<String>().into()),
];

impl Table {
    pub fn clean(&self) -> String {
        SPELLINGS[0].1(&self.rows)
    }

    fn body(&self) -> &[Vec<String>] {
        &self.rows[usize::from(self.has_header)..]
    }

    fn number_rows(&mut self, heading: &str, from: usize) {
        let top = usize::from(self.has_header);
        for (nth, row) in self.rows.iter_mut().enumerate() {
            row.insert(0, if nth < top { heading.into() } else { (nth - top + from).to_string() });
        }
    }

    /// Adds a row that summarises each column of numbers, or else counts the rows. A name in the
    /// first column says so.
    fn summarise(&mut self, name: &str, summary: fn(Vec<f64>) -> f64) {
        let cell = |nth: usize| {
            let numbers = self.body().iter().map(|row| row.get(nth)?.parse().ok());
            let words = || if nth == 0 { name.to_owned() } else { String::new() };
            numbers.collect::<Option<_>>().map_or_else(words, |all| summary(all).to_string())
        };
        let mut row: Vec<_> = (0..self.rows[0].len()).map(cell).collect();
        if row.len() == 1 {
            return;
        } else if row[1..].concat().is_empty() {
            row[1] = self.body().len().to_string();
        }
        self.rows.extend((row[0] == name).then_some(row));
    }
}

fn row(text: &str) -> Vec<String> {
    text.split(',').map(String::from).collect()
}

/// What people add around a table. Each may be read past, or refused.
pub const ADDITIONS: [Way<fn(&mut Table)>; 9] = [
    ("row numbers from pandas", |table| {
        if !std::mem::replace(&mut table.has_header, true) {
            let width = table.rows.iter().map(Vec::len).max().unwrap();
            table.rows.insert(0, (0..width).map(|nth| nth.to_string()).collect());
        }
        table.number_rows("", 0);
    }),
    ("row numbers", |table| table.number_rows("No", 1)),
    ("a total", |table| table.summarise("Yhteensä", |all| all.iter().sum())),
    ("a mean", |table| table.summarise("Media", |all| all.iter().sum::<f64>() / all.len() as f64)),
    ("a column of remarks", |table| {
        let remarks = ["Remarks", "checked", "as before", "unsure"].into_iter();
        let remarks = remarks.clone().take(table.has_header.into()).chain(remarks.skip(1).cycle());
        table.rows.iter_mut().zip(remarks).for_each(|(row, remark)| row.push(remark.into()));
    }),
    ("a repeated header", |table| {
        if table.has_header {
            table.rows.insert(2, table.rows[0].clone());
        }
    }),
    ("a remark below", |table| table.rows.extend([row(""), row("Source: our own survey")])),
    ("a title", |table| table.rows.insert(0, row("Results of week 3"))),
    ("a title and a gap", |table| drop(table.rows.splice(..0, [row("Experiment"), row("")]))),
];
