//! Writes canonical forms. Equal values give equal text, whatever else the store holds.

use super::{Fault, MAX_DEPTH, MAX_TEXT, Side, Store, Value};

/// The maximum number of bars in a row. What lies deeper gets braces again.
const MAX_BARS: usize = 3;

/// How a game is written.
enum Spelling {
    Word(String),
    /// Its Right options are the negatives of its Left ones.
    Switch,
    /// `tiny` or `miny`, of a game.
    Call(&'static str, Value),
    Braces,
}

enum Halt {
    Long,
    Fault(Fault),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Halt::Fault(fault)
    }
}

struct Writer<'s> {
    store: &'s mut Store,
    /// The length of the words so far. It stops a form whose text would be vast.
    written: usize,
    max_bytes: usize,
}

impl Writer<'_> {
    fn only_option(&self, game: Value, side: Side) -> Option<Value> {
        let node = self.store.node(game);
        (node.tail.is_none() && node.range(side).len() == 1)
            .then(|| self.store.pool[node.range(side).start])
    }

    fn spelling(&mut self, game: Value) -> Result<Spelling, Fault> {
        if let Some(compact) = self.store.compact(game) {
            return Ok(Spelling::Word(compact.to_string()));
        }
        for (side, name) in [(Side::Left, "tiny"), (Side::Right, "miny")] {
            let zero_then = |game| {
                let zero = self.only_option(game, side).filter(|&option| option == Value::ZERO);
                zero.and(self.only_option(game, side.other()))
            };
            if let Some(threat) = zero_then(game).and_then(zero_then)
                && self.store.stop(threat, side).0.signum() == (-side.sign()).into()
            {
                let size = if side == Side::Left { self.store.negative(threat)? } else { threat };
                return Ok(Spelling::Call(name, size));
            }
        }
        Ok(if self.store.negative(game)? == game { Spelling::Switch } else { Spelling::Braces })
    }

    fn text(&mut self, game: Value) -> Result<String, Halt> {
        self.store.step()?;
        Ok(match self.spelling(game)? {
            Spelling::Word(word) => {
                self.written += word.len() + 1;
                if self.written > self.max_bytes { return Err(Halt::Long) } else { word }
            }
            Spelling::Switch => match self.only_option(game, Side::Left) {
                Some(option) => format!("+-{}", self.text(option)?),
                None => format!("+-({})", self.list(game, Side::Left)?),
            },
            Spelling::Call(name, size) => format!("{name}({})", self.text(size)?),
            Spelling::Braces => format!("{{{}}}", self.barred(game, MAX_BARS)?.0),
        })
    }

    fn list(&mut self, game: Value, side: Side) -> Result<String, Halt> {
        let mut items = Vec::new();
        for option in self.store.options(game, side)? {
            let text = self.text(option)?;
            items.push((!self.store.is_number(option), text.len(), text));
        }
        items.sort_unstable();
        Ok(items.into_iter().map(|item| item.2).collect::<Vec<_>>().join(","))
    }

    /// The text within a game's braces, and the number of bars that separate its two sides.
    fn barred(&mut self, game: Value, max_bars: usize) -> Result<(String, usize), Halt> {
        let mut half = |side| match self.only_option(game, side) {
            Some(option) if max_bars > 1 && matches!(self.spelling(option)?, Spelling::Braces) => {
                self.barred(option, max_bars - 1)
            }
            _ => Ok((self.list(game, side)?, 0)),
        };
        let (left, right) = (half(Side::Left)?, half(Side::Right)?);
        let bars = left.1.max(right.1) + 1;
        Ok((left.0 + &"|".repeat(bars) + &right.0, bars))
    }
}

impl Store {
    /// The canonical form of `game` in the notation that [`Self::parse`] reads, or `None` if the
    /// text would have [`MAX_TEXT`] bytes or more, or over 200 levels of braces. Equal values always
    /// give the same text.
    pub fn text(&mut self, game: Value) -> Result<Option<String>, Fault> {
        self.text_within(game, MAX_TEXT)
    }

    /// [`Self::text`], with a lower limit on the bytes.
    pub fn text_within(&mut self, game: Value, max_bytes: usize) -> Result<Option<String>, Fault> {
        // A switch is written by half its options, so a text may be far shorter than its tree.
        let node = self.node(game);
        if node.depth > MAX_DEPTH || node.leaves as usize / 256 > max_bytes {
            return Ok(None);
        }
        match (Writer { store: self, written: 0, max_bytes }).text(game) {
            Ok(text) => Ok((text.len() < max_bytes).then_some(text)),
            Err(Halt::Long) => Ok(None),
            Err(Halt::Fault(fault)) => Err(fault),
        }
    }
}
