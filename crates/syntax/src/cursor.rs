//! A place in a text that is being parsed.

/// A text, and how much of it has been read. Only [`Self::peek`] and [`Self::token`] skip spaces.
///
/// A copy remembers a place, so that an error can point at the start of what was just read.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// A cursor at the start of a text.
    pub fn new(text: &'a str) -> Self {
        Cursor { text, rest: text }
    }

    /// The whole text.
    pub fn text(self) -> &'a str {
        self.text
    }

    /// What has not been read.
    pub fn rest(self) -> &'a str {
        self.rest
    }

    /// The place of the next character, counted from one. It takes time in proportion to that.
    pub fn column(self) -> usize {
        self.text[..self.text.len() - self.rest.len()].chars().count() + 1
    }

    /// Skips spaces, and gives the next character without reading it.
    pub fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    /// Reads `word` if it comes next, with no space before it.
    pub fn eat(&mut self, word: &str) -> bool {
        self.rest.strip_prefix(word).map(|rest| self.rest = rest).is_some()
    }

    /// Reads characters for as long as they pass a test.
    pub fn eat_while(&mut self, test: impl FnMut(char) -> bool) -> &'a str {
        let before = self.rest;
        self.rest = before.trim_start_matches(test);
        &before[..before.len() - self.rest.len()]
    }

    /// Skips spaces, and reads the first of `tokens` that comes next.
    pub fn token<'t>(&mut self, tokens: &[&'t str]) -> Option<&'t str> {
        self.peek();
        tokens.iter().copied().find(|token| self.eat(token))
    }
}
