//! Writes loopy games in the notation that is read.

use super::{Graph, Sides, Stopper};
use crate::partizan::{Fault, MAX_TEXT, Side, Store, Value};

/// `v` is left out, since it is down.
const LETTERS: &str = "abcdefghijklmnopqrstuwxyz";

const MAX_DEPTH: usize = 200;

const TOO_LONG: Fault = Fault::Undefined("the loopy game is too large to write");

struct Writer<'a> {
    graph: &'a Graph,
    values: Vec<Option<Value>>,
    store: &'a mut Store,
    /// The positions whose braces are open, each with its letter once it has been named.
    open: Vec<(u32, Option<char>)>,
    written: usize,
}

impl Writer<'_> {
    /// `on`, `off`, or a number with `over` or `under`, if the position is one of them.
    fn name(&mut self, position: u32) -> Result<Option<String>, Fault> {
        for (side, alone, near) in [(Side::Left, "on", "under"), (Side::Right, "off", "over")] {
            if self.graph.options(position, side) != [position] {
                continue;
            }
            let number = match self.graph.options(position, side.other()) {
                [] => return Ok(Some(alone.to_owned())),
                &[option] => {
                    self.values[option as usize].filter(|&value| self.store.is_number(value))
                }
                _ => None,
            };
            if let Some(number) = number {
                let before = self.store.text(number)?.filter(|_| number != Value::ZERO);
                return Ok(Some(before.unwrap_or_default() + near));
            }
        }
        Ok(None)
    }

    fn text(&mut self, position: u32) -> Result<String, Fault> {
        self.store.step()?;
        let text = if let Some(value) = self.values[position as usize] {
            self.store.text(value)?.ok_or(TOO_LONG)?
        } else if let Some(name) = self.name(position)? {
            name
        } else if self.open.last().is_some_and(|last| last.0 == position) {
            "pass".to_owned()
        } else if let Some(at) = self.open.iter().position(|open| open.0 == position) {
            let is_free = |&letter: &char| self.open.iter().all(|open| open.1 != Some(letter));
            let letter = self.open[at].1.or(LETTERS.chars().find(is_free)).ok_or(TOO_LONG)?;
            self.open[at].1.insert(letter).to_string()
        } else if self.open.len() < MAX_DEPTH {
            self.open.push((position, None));
            let (left, right) =
                (self.list(position, Side::Left)?, self.list(position, Side::Right)?);
            let letter = String::from_iter(self.open.pop().and_then(|open| open.1));
            return Ok(format!("{letter}{{{left}|{right}}}"));
        } else {
            return Err(TOO_LONG);
        };
        self.written += text.len() + 2;
        if self.written > MAX_TEXT { Err(TOO_LONG) } else { Ok(text) }
    }

    fn list(&mut self, position: u32, side: Side) -> Result<String, Fault> {
        let options = self.graph.options(position, side).iter();
        let mut items = options.map(|&option| self.text(option)).collect::<Result<Vec<_>, _>>()?;
        items.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        Ok(items.join(","))
    }
}

impl Stopper {
    /// Its simplest form, as [`Sides::parse`] reads it.
    pub fn text(&self, store: &mut Store) -> Result<String, Fault> {
        let values = self.0.short_values(store)?;
        Writer { graph: &self.0, values, store, open: Vec::new(), written: 0 }.text(0)
    }
}

impl Sides {
    /// Its onside and its offside, with `&` between them, or just one if they are the same.
    pub fn text(&self, store: &mut Store) -> Result<String, Fault> {
        let (on, off) = (self.onside.text(store)?, self.offside.text(store)?);
        Ok(match (&on[..], &off[..]) {
            _ if self.onside == self.offside => on,
            ("on", "off") => "dud".to_owned(),
            _ => format!("{on} & {off}"),
        })
    }
}
