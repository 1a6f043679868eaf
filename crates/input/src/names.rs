//! Lines of names that the user chose, from arguments or a file. A name may be `a'`, `(1,2)` or
//! `"any text"`, so these lines cannot be cut at every comma or trimmed of quotes.

use crate::{Files, TextFile};
use grundy_budget::{Budget, Error};
use hashbrown::DefaultHashBuilder;
use indexmap::IndexSet;
use std::fmt::Display;
use std::path::Path;

const MAX_BYTES: u64 = 1 << 30;

/// Where the lines come from.
pub enum Source {
    /// The text of the arguments.
    Arguments(String),
    /// A file.
    File(TextFile),
}

/// One line of a [`Source`].
#[derive(Clone, Copy)]
pub struct Line<'a> {
    source: &'a Source,
    /// The number of the line, for error messages.
    pub number: usize,
    /// The text of the line.
    pub text: &'a str,
}

/// The kind of a [`Token`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A name.
    Name,
    /// A comma, a semicolon or a tab.
    Comma,
    /// `->` or `→`.
    Arrow,
    /// A colon.
    Colon,
    /// A square or curly bracket.
    Bracket,
}

/// A name or a punctuation mark in a [`Line`].
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The kind of token.
    pub kind: Kind,
    /// Where its text starts in the line, in bytes.
    pub at: usize,
    /// The text of the token.
    pub text: &'a str,
}

impl Source {
    /// The file, or else the arguments, each of which is a line or several separated by semicolons.
    pub fn new(lines: &[String], file: Option<&Path>, files: &Files) -> Result<Self, Error> {
        Ok(match file {
            Some(path) => Source::File(files.read(path, MAX_BYTES)?),
            None => Source::Arguments(lines.join("\n").replace(';', "\n")),
        })
    }

    /// Whether the source is a file.
    pub fn is_file(&self) -> bool {
        matches!(self, Source::File(_))
    }

    /// The whole text of the source.
    pub fn text(&self) -> &str {
        match self {
            Source::Arguments(text) => text,
            Source::File(file) => file.text(),
        }
    }

    /// The lines that hold more than a comment, empty cells or a Markdown fence.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let is_filler = |c: char| is_blank(c) || matches!(c, ',' | ';' | '"');
        let line = move |(text, number)| Line { source: self, number, text };
        self.text().lines().zip(1..).map(line).filter(move |line| {
            let rest = line.text.trim_start_matches(is_filler);
            !(rest.is_empty() || rest.starts_with('#') || rest.starts_with("```"))
        })
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{1A}')
}

/// The mark that a text starts with, and its length.
#[inline]
fn mark(text: &str, first: char) -> Option<(Kind, usize)> {
    match first {
        ',' | ';' | '\t' => Some((Kind::Comma, 1)),
        ':' => Some((Kind::Colon, 1)),
        '[' | ']' | '{' | '}' => Some((Kind::Bracket, 1)),
        '→' => Some((Kind::Arrow, first.len_utf8())),
        '-' if text.starts_with("->") => Some((Kind::Arrow, 2)),
        _ => None,
    }
}

impl<'a> Line<'a> {
    /// An error at a byte of the line.
    pub fn fault(&self, at: usize, cause: impl Display) -> Error {
        let place = match self.source {
            Source::Arguments(_) => format!("item {}", self.number),
            Source::File(file) => format!("{}, line {}", file.name, self.number),
        };
        Error::at(place, self.text, self.text[..at].chars().count() + 1, cause)
    }

    /// Replaces `tokens` by those of the line.
    pub fn tokens(&self, tokens: &mut Vec<Token<'a>>) -> Result<(), Error> {
        tokens.clear();
        let mut at = 0;
        while let Some(first) = self.text[at..].chars().next().filter(|&c| c != '#') {
            let rest = &self.text[at..];
            at += if let Some((kind, len)) = mark(rest, first) {
                tokens.push(Token { kind, at, text: &rest[..len] });
                len
            } else if is_blank(first) {
                first.len_utf8()
            } else if let Some(quoted) = rest.strip_prefix('"') {
                let len =
                    quoted.find('"').ok_or_else(|| self.fault(at, "the quote is not closed"))?;
                let text = quoted[..len].trim();
                tokens.extend((!text.is_empty()).then_some(Token {
                    kind: Kind::Name,
                    at: at + 1 + len - quoted[..len].trim_start().len(),
                    text,
                }));
                len + 2
            } else {
                let len = self.name_length(at)?;
                tokens.push(Token { kind: Kind::Name, at, text: &rest[..len] });
                len
            };
        }
        Ok(())
    }

    fn name_length(&self, at: usize) -> Result<usize, Error> {
        let (rest, mut open) = (&self.text[at..], 0_usize);
        for (len, c) in rest.char_indices() {
            match c {
                '(' => open += 1,
                ')' => open = open.saturating_sub(1),
                '\u{FFFD}' => return Err(self.fault(at + len, "this is not text in UTF-8")),
                '<' | '=' | '-'
                    if ["<-", "=>", "-->"].iter().any(|s| rest[len..].starts_with(s)) =>
                {
                    return Err(self.fault(at + len, "the only arrow is `->`"));
                }
                _ if open == 0 && (is_blank(c) || mark(&rest[len..], c).is_some()) => {
                    return Ok(len);
                }
                _ => {}
            }
        }
        if open == 0 { Ok(rest.len()) } else { Err(self.fault(at, "a parenthesis is not closed")) }
    }

    /// Whether this could be a title or a header row: a line of a file, not all numbers, that
    /// shares no name with the different lines that follow it.
    pub fn stands_apart(&self, budget: &Budget) -> Result<bool, Error> {
        let (mut own, mut tokens, mut followed) = (Vec::new(), Vec::new(), false);
        self.tokens(&mut own)?;
        own.retain(|token| token.kind == Kind::Name);
        let is_number = |token: &Token| token.text.parse::<i64>().is_ok();
        if !self.source.is_file() || own.len() > 64 || own.iter().all(is_number) {
            return Ok(false);
        }
        let is_later = |line: &Line| line.number > self.number && line.text != self.text;
        for (nth, line) in self.source.lines().filter(is_later).enumerate() {
            followed = true;
            if nth % 4096 == 0 {
                budget.check()?;
            }
            if own.iter().any(|name| line.text.contains(name.text)) {
                line.tokens(&mut tokens)?;
                if tokens.iter().any(|token| own.iter().any(|name| name.text == token.text)) {
                    return Ok(false);
                }
            }
        }
        Ok(followed)
    }
}

/// Distinct names, numbered in the order in which they are first met. `insert_full(name).0` is a
/// name's number, whether or not it is new, and `names[number]` is the name.
pub type Names<T> = IndexSet<T, DefaultHashBuilder>;
