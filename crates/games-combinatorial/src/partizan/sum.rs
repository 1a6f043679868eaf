//! A sum of positions from any games, as one partizan position.

use grundy_frame::partizan::Boards;
use grundy_frame::{Error, require};
use grundy_report as report;
use grundy_theory::impartial::{Evaluator, Play, Position};
use grundy_theory::partizan::{Side, Store, Value};

const MAX_LENGTH: u64 = 100_000;

/// An impartial position, which equals a heap of Nim.
pub struct Heap {
    position: Position,
    evaluator: Option<Box<dyn Evaluator>>,
}

impl Heap {
    pub fn new(position: Position) -> Self {
        Heap { position, evaluator: None }
    }

    fn value_of(&mut self, words: &[u64], store: &mut Store) -> Result<Value, Error> {
        self.position.require_searchable(Play::Normal)?;
        let evaluator = self
            .evaluator
            .take()
            .map_or_else(|| self.position.rules.clone().evaluator(store.budget()), Ok)?;
        let nimber = self.evaluator.insert(evaluator).nimber(words, store.budget())?;
        require!(nimber <= u32::MAX.into(), "beside a partizan game, a nimber must be below 2^32");
        Ok(store.nimber(nimber as u32))
    }
}

impl Boards for Heap {
    fn subject(&self) -> String {
        self.position.to_string()
    }

    fn value(&mut self, _: usize, store: &mut Store) -> Result<Value, Error> {
        self.value_of(&self.position.words.clone(), store)
    }

    fn options(
        &mut self,
        _: usize,
        _: Side,
        store: &mut Store,
    ) -> Result<Vec<(report::Value, Value)>, Error> {
        let is_short = self.position.rules.length(&self.position.words) <= MAX_LENGTH;
        require!(
            is_short,
            "beside a partizan game, an impartial one may last at most {MAX_LENGTH} moves"
        );
        let options = self.position.options(store.budget())?;
        options
            .iter()
            .map(|option| {
                Ok((self.position.rules.show(option).into(), self.value_of(option, store)?))
            })
            .collect()
    }
}

pub struct Sum(pub Vec<Box<dyn Boards>>);

impl Sum {
    /// The value of all the terms but one.
    fn rest(&mut self, skipped: usize, store: &mut Store) -> Result<Value, Error> {
        let mut others = self.0.iter_mut().enumerate().filter(|(nth, _)| *nth != skipped);
        others.try_fold(Value::ZERO, |total, (_, term)| {
            let value = term.value(0, store)?;
            Ok(store.sum(total, value)?)
        })
    }

    fn named(&self, term: usize, own: &report::Value) -> report::Value {
        format!("{} -> {own}", self.0[term].subject()).into()
    }
}

impl Boards for Sum {
    fn subject(&self) -> String {
        Vec::from_iter(self.0.iter().map(|term| term.subject())).join(" + ")
    }

    fn value(&mut self, _: usize, store: &mut Store) -> Result<Value, Error> {
        self.rest(usize::MAX, store)
    }

    fn options(
        &mut self,
        _: usize,
        side: Side,
        store: &mut Store,
    ) -> Result<Vec<(report::Value, Value)>, Error> {
        let mut all = Vec::new();
        for term in 0..self.0.len() {
            let rest = self.rest(term, store)?;
            for (name, value) in self.0[term].options(0, side, store)? {
                all.push((self.named(term, &name), store.sum(value, rest)?));
            }
        }
        Ok(all)
    }

    /// The first term is only ever compared with values, so its own is not needed.
    fn winning_moves(
        &mut self,
        _: usize,
        side: Side,
        target: Value,
        max: usize,
        store: &mut Store,
    ) -> Result<Vec<report::Value>, Error> {
        let rest = self.rest(0, store)?;
        let needed = store.difference(target, rest)?;
        let mut found = self.0[0].winning_moves(0, side, needed, max, store)?;
        found.iter_mut().for_each(|name| *name = self.named(0, name));
        for term in 1..self.0.len() {
            if found.len() == max {
                break;
            }
            let own = self.0[term].value(0, store)?;
            let needed = store.sum(needed, own)?;
            for (name, value) in self.0[term].options(0, side, store)? {
                let needed = store.difference(needed, value)?;
                if found.len() < max && self.0[0].as_good(0, side, needed, store)? {
                    found.push(self.named(term, &name));
                }
            }
        }
        Ok(found)
    }
}
