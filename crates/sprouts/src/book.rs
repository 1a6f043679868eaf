//! Books: the lands of a proof with their values, from which the proof can be made again.
//! `docs/books.md` defines the format.

use crate::{Convention, MAX_CHARACTERS, Position, Verdict};
use flate2::bufread::MultiGzDecoder;
use grundy_budget::{Budget, Error};
use grundy_search::Nimber;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};

/// The most books that one book may build on directly.
pub const MAX_PARENTS: usize = 64;

/// The largest value. Each smaller one takes a claim to rule out, so a false value must not be huge.
pub const MAX_VALUE: Nimber = 1023;

const MAX_LINE_BYTES: usize = MAX_CHARACTERS + 64;

/// Past its first mebibyte, the text of a book may be at most this many times the size of its file.
const MAX_EXPANSION: u64 = 100;

/// The memory of a land, beside its text, in a book and then while the book is used.
const BYTES_PER_LAND: usize = 160;

/// A book that another builds on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parent {
    /// The SHA-256 hash of its file, in lower-case hexadecimal.
    pub hash: String,
    /// The name that its file had, as a hint.
    pub name: String,
}

/// Nothing in a book is known to be true. See [`Certificate::of_books`](crate::Certificate::of_books).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    /// The convention of its values.
    pub convention: Convention,
    /// The books that have the other lands of its proof.
    pub parents: Vec<Parent>,
    /// What it claims to prove.
    pub targets: Vec<(Position, Verdict)>,
    /// Strings, as a [store](crate::Journal) has them, with their values.
    pub lands: Vec<(Box<str>, Nimber)>,
}

fn value(word: &str) -> Result<Nimber, String> {
    let value = word.parse().ok().filter(|&value| value <= MAX_VALUE && !word.starts_with('+'));
    value.ok_or_else(|| format!("`{word:.20}` is not a value from 0 to {MAX_VALUE}"))
}

/// The lines that are neither blank nor comments.
struct Lines<'a, R> {
    input: R,
    number: usize,
    line: Vec<u8>,
    budget: &'a Budget,
}

impl<R: BufRead> Lines<'_, R> {
    fn fault(&self, cause: impl Display) -> Error {
        Error::BadInput(format!("line {}: {cause}", self.number))
    }

    fn next(&mut self) -> Result<Option<String>, Error> {
        loop {
            self.budget.check()?;
            self.line.clear();
            self.number += 1;
            let read = self
                .input
                .by_ref()
                .take(MAX_LINE_BYTES as u64 + 1)
                .read_until(b'\n', &mut self.line);
            let line = self.line.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&self.line).trim_ascii();
            // Lines are echoed in messages, so nothing in them may drive a terminal.
            let is_plain = line.iter().all(|byte| byte.is_ascii_graphic() || b" \t".contains(byte));
            return match read.map_err(|error| {
                self.fault(format_args!("the file is damaged or cut off: {error}"))
            })? {
                0 => Ok(None),
                bytes if bytes > MAX_LINE_BYTES => {
                    Err(self.fault(format_args!("a line may have at most {MAX_LINE_BYTES} bytes")))
                }
                _ if line.first().is_none_or(|&first| first == b'#') => continue,
                _ if !is_plain => Err(self.fault("this is not the plain ASCII of a book")),
                _ => Ok(Some(String::from_utf8_lossy(line).into_owned())),
            };
        }
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split_ascii_whitespace().collect()
}

impl Book {
    /// Reads the bytes of a book's file, compressed or not. Messages call it `name`.
    pub fn decode(bytes: &[u8], name: impl Display, budget: &Budget) -> Result<Self, Error> {
        let max_bytes = (1 << 20) + MAX_EXPANSION * bytes.len() as u64;
        let mut text = MultiGzDecoder::new(bytes).take(max_bytes);
        let book = match bytes.first() {
            Some(0x1F) => Book::read(BufReader::new(&mut text), budget),
            _ => Book::read(bytes, budget),
        };
        match book {
            _ if text.limit() == 0 => Err(Error::BadInput(format!(
                "{name} expands past the limit of {MAX_EXPANSION} times its size"
            ))),
            Err(Error::BadInput(cause)) => Err(Error::BadInput(format!("{name}, {cause}"))),
            book => book,
        }
    }

    /// Reads the text of a book. Its lands' strings are parsed only when it is used.
    pub fn read(input: impl BufRead, budget: &Budget) -> Result<Self, Error> {
        let mut lines = Lines { input, number: 0, line: Vec::new(), budget };
        let cause = match words(&lines.next()?.unwrap_or_default())[..] {
            ["grundy-book", "1"] => None,
            ["grundy-book", version] => Some(format!(
                "this is format version {version:.20}, and only version 1 is known; try a newer grundy"
            )),
            ["grundy-certificate", ..] => {
                Some("this is a certificate, which `grundy check` checks".to_owned())
            }
            _ => Some("this is not a book: it should start with `grundy-book 1`".to_owned()),
        };
        cause.map_or(Ok(()), |cause| Err(lines.fault(cause)))?;
        let convention = match words(&lines.next()?.unwrap_or_default())[..] {
            ["rules", "sprouts", "normal"] => Convention::Normal,
            ["rules", "sprouts", "misere"] => Convention::Misere,
            _ => {
                return Err(
                    lines.fault("expected `rules sprouts normal` or `rules sprouts misere`")
                );
            }
        };
        let (mut book, mut bytes) =
            (Book { convention, parents: vec![], targets: vec![], lands: vec![] }, 0);
        while let Some(line) = lines.next()? {
            bytes += line.len() + BYTES_PER_LAND;
            budget.fits(bytes)?;
            let count = book.statements();
            let cause = match words(&line)[..] {
                ["end", given] if given.parse() != Ok(count) => {
                    format!("`end` counts {given:.20} statements, but there are {count}")
                }
                ["end", _] if book.targets.is_empty() => "the book has no target".to_owned(),
                ["end", _] if lines.next()?.is_some() => "text follows `end`".to_owned(),
                ["end", _] => return Ok(book),
                ref words => match book.add(words) {
                    Ok(()) => continue,
                    Err(cause) => cause,
                },
            };
            return Err(lines.fault(cause));
        }
        Err(lines.fault("the book is cut off before its `end`"))
    }

    /// About how much memory it takes while it is in use.
    pub fn bytes(&self) -> usize {
        self.lands.iter().map(|land| land.0.len() + BYTES_PER_LAND).sum()
    }

    fn statements(&self) -> usize {
        self.parents.len() + self.targets.len() + self.lands.len()
    }

    fn add(&mut self, words: &[&str]) -> Result<(), String> {
        match *words {
            ["parent", ..] if self.parents.len() == MAX_PARENTS => {
                return Err(format!("a book may have at most {MAX_PARENTS} parents"));
            }
            ["parent", hash, name]
                if hash.len() == 64 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()) =>
            {
                self.parents
                    .push(Parent { hash: hash.to_ascii_lowercase(), name: name.to_owned() });
            }
            ["target", position, ref claim @ ..] => {
                let verdict = match *claim {
                    ["win"] => Verdict::Win,
                    ["loss"] => Verdict::Loss,
                    ["nimber", nimber] => Verdict::Nimber(value(nimber)?),
                    _ => {
                        return Err(
                            "a target ends in `win`, `loss`, or `nimber` and a value".to_owned()
                        );
                    }
                };
                let position = position
                    .parse()
                    .map_err(|error| format!("the target is invalid at {error}"))?;
                self.targets.push((position, verdict));
            }
            [land, nimber] if land != "parent" => self.lands.push((land.into(), value(nimber)?)),
            _ => return Err(format!("`{:.60}` is not a statement of a book", words.join(" "))),
        }
        Ok(())
    }

    /// Writes it as plain text, which the caller may compress with gzip.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "grundy-book 1\nrules sprouts {}", self.convention)?;
        for Parent { hash, name } in &self.parents {
            let name: String =
                name.chars().map(|c| if c.is_ascii_graphic() { c } else { '_' }).collect();
            writeln!(out, "parent {hash} {name}")?;
        }
        self.targets
            .iter()
            .try_for_each(|(target, verdict)| writeln!(out, "target {target} {verdict}"))?;
        self.lands.iter().try_for_each(|(land, value)| writeln!(out, "{land} {value}"))?;
        writeln!(out, "end {}", self.statements())
    }
}
