//! Gambit's strategic form files, with a list of payoffs or a list of outcomes.

use super::{Bimatrix, MAX_STRATEGIES, numbered};
use grundy_exact::Rational;
use grundy_frame::{Budget, Error};
use grundy_input::TextFile;
use grundy_input::fractions::rational;
use std::fmt::Display;

pub fn is_nfg(file: &TextFile) -> bool {
    let mut words = file.text().split_whitespace();
    let is_marked = matches!(words.next(), Some("NFG" | "EFG"))
        && words.next().is_some_and(|version| version.parse::<u8>().is_ok());
    is_marked || file.name.to_lowercase().ends_with(".nfg")
}

struct Tokens<'a> {
    file: &'a TextFile,
    /// The text from the next token on.
    rest: &'a str,
    /// The text from the last token on.
    last: &'a str,
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '\u{1A}'
}

impl<'a> Tokens<'a> {
    fn fault(&self, cause: impl Display) -> Error {
        let before = &self.file.text()[..self.file.text().len() - self.last.len()];
        let before = if self.last.is_empty() { before.trim_end() } else { before };
        Error::BadInput(format!("{}, line {}: {cause}", self.file.name, before.split('\n').count()))
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (token, rest) = self.rest.split_at(bytes);
        (self.last, self.rest) = (self.rest, rest.trim_start_matches(is_gap));
        token
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.find(|c| is_gap(c) || "{}\"".contains(c));
        self.take(end.unwrap_or(self.rest.len()))
    }

    fn missing(&mut self, what: &str) -> Error {
        self.take(0);
        match self.rest.is_empty() {
            true => self.fault(format!("the file ends where {what} should be")),
            false => self.fault(format!("{what} is missing")),
        }
    }

    fn has(&mut self, brace: char) -> bool {
        self.rest.starts_with(brace) && !self.take(1).is_empty()
    }

    fn expect(&mut self, brace: char) -> Result<(), Error> {
        if self.has(brace) { Ok(()) } else { Err(self.missing(&format!("a `{brace}`"))) }
    }

    /// The text in quotes that comes next, if any does.
    fn text(&mut self) -> Result<Option<String>, Error> {
        let Some(inner) = self.rest.strip_prefix('"') else { return Ok(None) };
        let mut is_escaped = false;
        let is_end = |c: char| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c == '"' && !was_escaped
        };
        let end = inner.find(is_end).ok_or_else(|| self.missing("a closing quote"))?;
        self.take(end + 2);
        Ok(Some(inner[..end].replace("\\\"", "\"")))
    }

    /// Names in braces.
    fn names(&mut self) -> Result<Vec<String>, Error> {
        self.expect('{')?;
        let names = std::iter::from_fn(|| self.text().transpose()).take(MAX_STRATEGIES + 1);
        let names = names.collect::<Result<Vec<_>, _>>()?;
        if !(1..=MAX_STRATEGIES).contains(&names.len()) {
            return Err(self.fault(format!("a list must have from 1 to {MAX_STRATEGIES} names")));
        }
        self.expect('}').map(|()| names)
    }

    fn whole(&mut self, what: &str, least: usize, most: usize) -> Result<usize, Error> {
        let word = self.word();
        if word.is_empty() {
            return Err(self.missing(what));
        }
        let number = word.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.fault(format!("{what} must be from {least} to {most}")))
    }

    fn payoffs(&mut self) -> Result<[Rational; 2], Error> {
        let mut payoff = || match self.word() {
            "" => Err(self.missing("a payoff")),
            word => rational(word).map_err(|cause| self.fault(cause)),
        };
        Ok([payoff()?, payoff()?])
    }

    /// A player's strategies, by name or by count. Names that do not tell them apart are numbered.
    fn strategies(&mut self) -> Result<Vec<String>, Error> {
        if !self.rest.starts_with('{') {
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
                return Err(self.fault("this is a game tree: save its strategic form as .nfg"));
            }
            _ => return Err(self.fault("an .nfg file starts with `NFG 1 R`")),
        }
        self.text()?;
        let players = self.names()?.len();
        if players != 2 {
            return Err(
                self.fault(format!("a matrix game has two players, and this has {players}"))
            );
        }
        self.expect('{')?;
        let names = [self.strategies()?, self.strategies()?];
        self.expect('}')?;
        self.text().map(|_| names)
    }

    /// The outcomes, after outcome 0, which pays nothing.
    fn outcomes(&mut self, budget: &Budget) -> Result<Vec<[Rational; 2]>, Error> {
        let mut outcomes = vec![[Rational::ZERO; 2]];
        while self.has('{') {
            budget.check()?;
            self.text()?;
            outcomes.push(self.payoffs()?);
            self.expect('}')?;
        }
        self.expect('}').map(|()| outcomes)
    }
}

pub(super) fn read(file: &TextFile, budget: &Budget) -> Result<Bimatrix, Error> {
    budget.fits(file.text().len().saturating_mul(48))?;
    let rest = file.text().trim_start();
    let mut tokens = Tokens { file, rest, last: rest };
    let names = tokens.prologue()?;
    let outcomes = tokens.has('{').then(|| tokens.outcomes(budget)).transpose()?;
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
    if !tokens.rest.is_empty() {
        tokens.take(0);
        return Err(tokens.fault(format!("there is more here than the {height} by {width} cells")));
    }
    Ok(Bimatrix { names, payoffs })
}
