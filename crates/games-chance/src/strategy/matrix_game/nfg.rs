//! Reads Gambit's strategic form (`.nfg`) files, with either a list of payoffs or a list of
//! outcomes.

use super::{Bimatrix, MAX_STRATEGIES};
use grundy_exact::Rational;
use grundy_frame::{Budget, Error};
use grundy_input::TextFile;
use grundy_input::fractions::rational;
use grundy_input::names::numbered;
use grundy_syntax::Cursor;
use std::fmt::Display;

pub fn is_nfg(file: &TextFile) -> bool {
    let mut words = file.text().split_whitespace();
    let is_marked = matches!(words.next(), Some("NFG" | "EFG"))
        && words.next().is_some_and(|version| version.parse::<u8>().is_ok());
    is_marked || file.name.to_lowercase().ends_with(".nfg")
}

struct Tokens<'a> {
    file: &'a TextFile,
    /// The start of the next token.
    next: Cursor<'a>,
    /// The start of the last token read, where an error is reported.
    last: Cursor<'a>,
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '\u{1A}'
}

impl<'a> Tokens<'a> {
    fn error(&self, cause: impl Display) -> Error {
        let (text, rest) = (self.last.text(), self.last.rest());
        let before = &text[..text.len() - rest.len()];
        let before = if rest.is_empty() { before.trim_end() } else { before };
        Error::BadInput(format!("{}, line {}: {cause}", self.file.name, before.split('\n').count()))
    }

    /// Accepts the token that ends at `end`, and skips the gap after it.
    fn accept(&mut self, end: Cursor<'a>) {
        (self.last, self.next) = (self.next, end);
        self.next.eat_while(is_gap);
    }

    fn word(&mut self) -> &'a str {
        let mut end = self.next;
        let word = end.eat_while(|c| !is_gap(c) && !"{}\"".contains(c));
        self.accept(end);
        word
    }

    fn missing(&mut self, what: &str) -> Error {
        self.last = self.next;
        match self.next.rest().is_empty() {
            true => self.error(format!("the file ends where {what} should be")),
            false => self.error(format!("{what} is missing")),
        }
    }

    fn has(&mut self, brace: &str) -> bool {
        let mut end = self.next;
        let found = end.eat(brace);
        if found {
            self.accept(end);
        }
        found
    }

    fn expect(&mut self, brace: &str) -> Result<(), Error> {
        if self.has(brace) { Ok(()) } else { Err(self.missing(&format!("a `{brace}`"))) }
    }

    /// The text in quotes that comes next, if any does.
    fn text(&mut self) -> Result<Option<String>, Error> {
        let mut end = self.next;
        if !end.eat("\"") {
            return Ok(None);
        }
        let mut is_escaped = false;
        let inner = end.eat_while(|c| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c != '"' || was_escaped
        });
        if !end.eat("\"") {
            return Err(self.missing("a closing quote"));
        }
        self.accept(end);
        Ok(Some(inner.replace("\\\"", "\"")))
    }

    /// Names in braces.
    fn names(&mut self) -> Result<Vec<String>, Error> {
        self.expect("{")?;
        let names = std::iter::from_fn(|| self.text().transpose()).take(MAX_STRATEGIES + 1);
        let names = names.collect::<Result<Vec<_>, _>>()?;
        if !(1..=MAX_STRATEGIES).contains(&names.len()) {
            return Err(self.error(format!("a list must have from 1 to {MAX_STRATEGIES} names")));
        }
        self.expect("}").map(|()| names)
    }

    fn whole(&mut self, what: &str, min: usize, max: usize) -> Result<usize, Error> {
        let word = self.word();
        if word.is_empty() {
            return Err(self.missing(what));
        }
        let number = word.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| self.error(format!("{what} must be from {min} to {max}")))
    }

    fn payoffs(&mut self) -> Result<[Rational; 2], Error> {
        let mut payoff = || match self.word() {
            "" => Err(self.missing("a payoff")),
            word => rational(word).map_err(|cause| self.error(cause)),
        };
        Ok([payoff()?, payoff()?])
    }

    /// A player's strategies, by name or by count. Names that do not tell them apart are numbered.
    fn strategies(&mut self) -> Result<Vec<String>, Error> {
        if !self.next.rest().starts_with('{') {
            return self.whole("the number of strategies", 1, MAX_STRATEGIES).map(numbered);
        }
        let names = self.names()?;
        let name = |(name, nth): (&String, usize)| match names
            .iter()
            .filter(|other| *other == name)
            .count()
        {
            _ if name.is_empty() => nth.to_string(),
            1 => name.clone(),
            _ => format!("{name} ({nth})"),
        };
        Ok(names.iter().zip(1..).map(name).collect())
    }

    /// All that comes before the payoffs or outcomes, of which the strategies are kept.
    fn prologue(&mut self) -> Result<[Vec<String>; 2], Error> {
        match [self.word(), self.word(), self.word()] {
            ["NFG", "1", "R" | "D"] => {}
            ["EFG", ..] => {
                return Err(self.error("this is a game tree: save its strategic form as .nfg"));
            }
            _ => return Err(self.error("an .nfg file starts with `NFG 1 R`")),
        }
        self.text()?;
        let players = self.names()?.len();
        if players != 2 {
            return Err(
                self.error(format!("a matrix game has two players, and this has {players}"))
            );
        }
        self.expect("{")?;
        let names = [self.strategies()?, self.strategies()?];
        self.expect("}")?;
        self.text().map(|_| names)
    }

    /// The outcomes, after outcome 0, which pays nothing.
    fn outcomes(&mut self, budget: &Budget) -> Result<Vec<[Rational; 2]>, Error> {
        let mut outcomes = vec![[Rational::ZERO; 2]];
        while self.has("{") {
            budget.check()?;
            self.text()?;
            outcomes.push(self.payoffs()?);
            self.expect("}")?;
        }
        self.expect("}").map(|()| outcomes)
    }
}

pub(super) fn read(file: &TextFile, budget: &Budget) -> Result<Bimatrix, Error> {
    budget.fits(file.text().len().saturating_mul(48))?;
    let mut start = Cursor::new(file.text());
    start.eat_while(char::is_whitespace);
    let mut tokens = Tokens { file, next: start, last: start };
    let names = tokens.prologue()?;
    let outcomes = tokens.has("{").then(|| tokens.outcomes(budget)).transpose()?;
    let [height, width] = names.each_ref().map(Vec::len);
    let (mut payoffs, mut held) = ([(); 2].map(|()| vec![Vec::new(); height]), 0);
    // The row changes fastest.
    for row in (0..height).cycle().take(height * width) {
        let pair = match &outcomes {
            Some(all) => all[tokens.whole("an outcome's number", 0, all.len() - 1)?].clone(),
            None => tokens.payoffs()?,
        };
        for (own, payoff) in payoffs.iter_mut().zip(pair) {
            let words =
                payoff.numerator().as_sign_words().1.len() + payoff.denominator().as_words().len();
            held += size_of::<Rational>() + 8 * words;
            own[row].push(payoff);
        }
        if row == 0 {
            budget.check().and(budget.fits(held))?;
        }
    }
    if !tokens.next.rest().is_empty() {
        tokens.last = tokens.next;
        return Err(tokens.error(format!("there is more here than the {height} by {width} cells")));
    }
    Ok(Bimatrix { names, payoffs })
}
