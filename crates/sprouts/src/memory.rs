//! What a solver gives to a store, and takes back from one.
//!
//! Lands cross as ordinary position strings, never as keys, so a store outlives any change to
//! keys, to the canonical form or to the gadget table. A string may be one of several for its
//! land, and after swaps it need not be drawable. In misère play the string is a whole position,
//! and the value is its misère Grundy value.

use crate::notation::ParseError;
use crate::position::is_marked;
use crate::ruleset::Ruleset;
use crate::{Convention, Solver};
use grundy_search::{Budget, Nimber, Sum};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

impl Convention {
    /// The names of its rules in certificates and stores: for planar positions, and for those
    /// that name surfaces.
    pub const fn rules(self) -> [&'static str; 2] {
        match self {
            Convention::Normal => ["sprouts normal sphere", "sprouts normal surfaces"],
            Convention::Misere => ["sprouts misere sphere", "sprouts misere surfaces"],
        }
    }

    /// The gadget swaps that a solver relies on, one equation each.
    pub fn swaps(self) -> impl Iterator<Item = &'static str> {
        self.gadgets().lines().filter(|line| !line.starts_with('#'))
    }
}

type Solved = [Vec<(String, Nimber)>; 2];

/// The values that a [`Solver`] finds, for another thread to collect.
#[derive(Clone)]
pub struct Journal(Arc<Mutex<Unsaved>>);

struct Unsaved {
    entries: grundy_search::Journal,
    rules: Ruleset,
    spelled: Solved,
}

impl Journal {
    /// Turns the keys so far into strings. In misère play that reads the table of trees, so the
    /// solver calls this before it locks the table for long.
    pub(crate) fn spell(&self) {
        drop(self.spelled());
    }

    fn spelled(&self) -> MutexGuard<'_, Unsaved> {
        let mut unsaved = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Unsaved { entries, rules, spelled } = &mut *unsaved;
        entries.take(|key, nimber| {
            let text = rules.spell(key);
            spelled[usize::from(is_marked(&text))].push((text, nimber));
        });
        unsaved
    }

    /// What was solved since the last call, with its values, under each of [`Convention::rules`].
    pub fn take(&mut self) -> [Vec<(String, Nimber)>; 2] {
        std::mem::take(&mut self.spelled().spelled)
    }
}

impl Solver {
    /// Starts recording each nimber that is found, until it is taken from the journal.
    pub fn journal(&mut self) -> Journal {
        let (entries, rules) = (self.search.journal(), self.rules.clone());
        let unsaved = Unsaved { entries, rules, spelled: Solved::default() };
        self.journal.insert(Journal(Arc::new(Mutex::new(unsaved)))).clone()
    }

    /// Takes a value from an earlier [`Journal`] as proved, and answers will rest on it. If the
    /// solver knows another nimber for the land, it keeps that and returns it.
    pub fn recall(
        &mut self,
        land: &str,
        nimber: Nimber,
        budget: &Budget,
    ) -> Result<Option<Nimber>, ParseError> {
        let sum = self.rules.read(land, budget)?;
        Ok(self.recall_sum(sum, nimber))
    }

    pub(crate) fn recall_sum(&mut self, mut sum: Sum, nimber: Nimber) -> Option<Nimber> {
        sum.add_heap(nimber);
        let difference = self.known(&sum);
        if difference.is_none() {
            self.search.recall_lost(&sum);
        }
        difference.filter(|&difference| difference != 0).map(|difference| nimber ^ difference)
    }

    /// Lets an unproved value guide the search. It cannot change an answer.
    pub fn hint(&mut self, position: &str, nimber: Nimber) -> Result<(), ParseError> {
        let sum = self.with_heap(position, nimber, &Budget::default())?;
        self.search.hint_lost(&sum);
        Ok(())
    }

    /// The nimber of a position, if the solver knows it without any search.
    pub fn known_nimber(&mut self, position: &str) -> Result<Option<Nimber>, ParseError> {
        let sum = self.with_heap(position, 0, &Budget::default())?;
        Ok(self.known(&sum))
    }

    fn known(&mut self, sum: &Sum) -> Option<Nimber> {
        self.search.known_nimbers(sum).try_fold(sum.heap(), |total, nimber| Some(total ^ nimber?))
    }

    fn with_heap(&mut self, text: &str, heap: Nimber, budget: &Budget) -> Result<Sum, ParseError> {
        let mut sum = self.rules.read(text, budget)?;
        sum.add_heap(heap);
        Ok(sum)
    }
}
