//! Reads a text file of one entry a line, as editors and spreadsheets save it.

use grundy_budget::Error;
use std::io::Read;
use std::path::Path;

/// What spreadsheets write in a cell that failed. As comments, they would drop a row in silence.
pub(super) const CELL_ERRORS: [&str; 6] =
    ["#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];

/// A text file, with its line ends and encoding made plain.
pub struct TextFile {
    /// The file's name in error messages.
    pub name: String,
    text: String,
}

/// An entry, within the line that holds it.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// Counted from one.
    number: usize,
    line: &'a str,
    /// The characters of the line before the entry.
    indent: usize,
    /// The entry itself.
    pub text: &'a str,
}

impl<'a> Entry<'a> {
    /// Its cells, each as an entry. They are separated by spaces, commas or semicolons, and quotes
    /// are dropped.
    pub fn words(self) -> Vec<Entry<'a>> {
        let parts = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let mut indent = self.indent;
        let cell = |cell: &'a str| {
            let start = indent + cell.chars().take_while(|&c| is_padding(c)).count();
            indent += cell.chars().count() + 1;
            Entry { indent: start, text: cell.trim_matches(is_padding), ..self }
        };
        self.text.split(parts).map(cell).filter(|cell| !cell.text.is_empty()).collect()
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '\u{FEFF}' | '\u{1A}')
}

impl TextFile {
    /// `-` is standard input. A file of more than `max_bytes` is refused.
    pub fn read(path: &Path, max_bytes: u64) -> Result<Self, Error> {
        let stdin = path == Path::new("-");
        let name = if stdin { "standard input".to_owned() } else { path.display().to_string() };
        let mut bytes = Vec::new();
        let read = match stdin {
            true => std::io::stdin().take(max_bytes + 1).read_to_end(&mut bytes),
            false => std::fs::File::open(path)
                .and_then(|file| file.take(max_bytes + 1).read_to_end(&mut bytes)),
        };
        match read {
            Err(error) => Err(Error::BadInput(format!("cannot read {name}: {error}"))),
            Ok(len) if len as u64 > max_bytes => Err(Error::BadInput(format!(
                "{name} is larger than the limit of {} MiB",
                max_bytes >> 20
            ))),
            Ok(_) => Ok(TextFile {
                name,
                text: decode(&bytes).replace("\r\n", "\n").replace('\r', "\n"),
            }),
        }
    }

    /// Text that is given in place of a file.
    pub fn inline(name: &str, text: String) -> Self {
        TextFile { name: name.to_owned(), text }
    }

    /// All of it, for a format in which `#` or quotes mean something else.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// An error at a character of an entry, counted from one.
    pub fn fault(&self, entry: &Entry, column: usize, cause: impl std::fmt::Display) -> Error {
        let place = format!("{}, line {}", self.name, entry.number);
        Error::at(place, entry.line, entry.indent + column, cause)
    }

    /// The lines that hold something, without `#` comments, quotes, and empty cells on either side.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.text.lines().zip(1..).filter_map(move |(line, number)| {
            let is_comment =
                |&at: &usize| !CELL_ERRORS.iter().any(|error| line[at..].starts_with(error));
            let comment = line.match_indices('#').map(|(at, _)| at).find(is_comment);
            let content = &line[..comment.unwrap_or(line.len())];
            let indent = content.chars().take_while(|&c| is_padding(c)).count();
            let text = content.trim_matches(is_padding);
            (!text.is_empty()).then_some(Entry { number, line, indent, text })
        })
    }
}

/// UTF-8, or UTF-16 with its byte order mark. Bytes that are neither become U+FFFD, so they are
/// harmless in a comment and reported where they stand in an entry.
fn decode(bytes: &[u8]) -> String {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xFF, 0xFE, rest @ ..] => (u16::from_le_bytes, rest),
        [0xFE, 0xFF, rest @ ..] => (u16::from_be_bytes, rest),
        _ => {
            return String::from_utf8_lossy(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes))
                .into_owned();
        }
    };
    let (pairs, odd) = rest.as_chunks();
    let units = pairs.iter().map(|&pair| unit(pair)).chain(odd.iter().map(|_| 0xFFFD));
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
}
