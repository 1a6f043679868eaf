//! The lands of several rule sets at once, as the search takes them. A land's key is the number
//! of its rule set, then its words.

use super::{Flow, Position, Ruleset};
use grundy_search::misere::{Moves, Parts};
use grundy_search::{Rules, Sum};
use std::sync::Arc;

#[derive(Clone)]
pub struct Lands {
    rules: Vec<Arc<dyn Ruleset>>,
}

impl Lands {
    pub fn of(terms: &[Position]) -> Self {
        Lands { rules: terms.iter().map(|term| term.rules.clone()).collect() }
    }

    /// Shows `visit` the key and the length of each land of a position of the nth rule set.
    pub fn split(&self, nth: usize, position: &[u64], mut visit: impl FnMut(&[u64], u64)) {
        let mut key = Vec::new();
        self.rules[nth].split(position, &mut |land| {
            let length = self.rules[nth].length(land);
            if length > 0 {
                key.clear();
                key.push(nth as u64);
                key.extend(land);
                visit(&key, length);
            }
        });
    }

    /// Shows `visit` each option of a land, with the number of its rule set.
    pub fn moves(&self, key: &[u64], mut visit: impl FnMut(usize, &[u64]) -> Flow) -> Flow {
        let nth = key[0] as usize;
        self.rules[nth].moves(&key[1..], &mut |option| visit(nth, option))
    }

    pub fn add_to_parts(&self, nth: usize, position: &[u64], parts: &mut Parts) {
        let size = |length| u16::try_from(length).unwrap_or(u16::MAX);
        self.split(nth, position, |key, length| parts.add(key, 2.0 * length as f32, size(length)));
    }
}

impl Rules for Lands {
    fn options(&mut self, land: &[u64], mut visit: impl FnMut(&Sum) -> Flow) -> Flow {
        let mut sum = Sum::default();
        self.moves(land, |nth, option| {
            sum.clear();
            self.split(nth, option, |key, length| sum.add_land(key, length as f32));
            visit(&sum)
        })
    }
}

impl Moves for Lands {
    type Label = ();

    fn children(&mut self, land: &[u64], mut visit: impl FnMut(&Parts, ()) -> Flow) -> Flow {
        let mut parts = Parts::default();
        self.moves(land, |nth, option| {
            parts.clear();
            self.add_to_parts(nth, option, &mut parts);
            visit(&parts, ())
        })
    }
}
