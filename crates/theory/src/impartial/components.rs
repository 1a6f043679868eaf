//! Presents the components of several rule sets to the search as one game. The key of a component
//! is the index of its rule set, followed by its words.

use super::{Flow, Position, Ruleset};
use grundy_search::misere::{Moves, Parts};
use grundy_search::{Rules, Sum};
use std::sync::Arc;

#[derive(Clone)]
pub struct Components {
    rules: Vec<Arc<dyn Ruleset>>,
}

impl Components {
    pub fn of(terms: &[Position]) -> Self {
        Components { rules: terms.iter().map(|term| term.rules.clone()).collect() }
    }

    /// Calls `visit` with the key and the length of each component of a position of rule set `nth`.
    pub fn split(&self, nth: usize, position: &[u64], mut visit: impl FnMut(&[u64], u64)) {
        let mut key = Vec::new();
        self.rules[nth].split(position, &mut |component| {
            let length = self.rules[nth].length(component);
            if length > 0 {
                key.clear();
                key.push(nth as u64);
                key.extend(component);
                visit(&key, length);
            }
        });
    }

    /// Calls `visit` with each option of a component, and the index of its rule set.
    pub fn moves(&self, key: &[u64], mut visit: impl FnMut(usize, &[u64]) -> Flow) -> Flow {
        let nth = key[0] as usize;
        self.rules[nth].moves(&key[1..], &mut |option| visit(nth, option))
    }

    pub fn add_to_parts(&self, nth: usize, position: &[u64], parts: &mut Parts) {
        let size = |length| u16::try_from(length).unwrap_or(u16::MAX);
        self.split(nth, position, |key, length| parts.add(key, 2.0 * length as f32, size(length)));
    }
}

impl Rules for Components {
    fn options(&mut self, component: &[u64], mut visit: impl FnMut(&Sum) -> Flow) -> Flow {
        let mut sum = Sum::default();
        self.moves(component, |nth, option| {
            sum.clear();
            self.split(nth, option, |key, length| sum.add_land(key, length as f32));
            visit(&sum)
        })
    }
}

impl Moves for Components {
    type Label = ();

    fn children(&mut self, component: &[u64], mut visit: impl FnMut(&Parts, ()) -> Flow) -> Flow {
        let mut parts = Parts::default();
        self.moves(component, |nth, option| {
            parts.clear();
            self.add_to_parts(nth, option, &mut parts);
            visit(&parts, ())
        })
    }
}
