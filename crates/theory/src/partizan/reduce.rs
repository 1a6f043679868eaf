//! Canonical forms: of a game given by its options, of a sum, and of a negative.

use super::compact::mix;
use super::dyadic::Section;
use super::store::Node;
use super::{Compact, Fault, Side, Store, Value};
use std::hash::BuildHasher;

impl Store {
    /// The value of the game whose options are `[left, right]`. Either list may be empty, and may
    /// be in any order or contain duplicates.
    pub fn game(&mut self, mut options: [Vec<Value>; 2]) -> Result<Value, Fault> {
        self.step()?;
        let sections = Side::BOTH.map(|side| {
            let after = |&option: &Value| -self.node(option).sections[side.other() as usize];
            options[side as usize].iter().map(after).max().unwrap_or(Section::LEAST)
        });
        // The simplicity theorem: a game is a number just when one lies between its sections.
        if sections[0] < -sections[1] {
            return Ok(self.intern(sections[0].simplest(-sections[1])?.into()));
        }
        for side in Side::BOTH {
            self.prune(side, &mut options[side as usize])?;
        }
        let key = [&options[0][..], &options[1][..]];
        let hash = self.hasher.hash_one(key);
        let is_same = |&(form, _): &(Value, Value)| listed(&self.nodes, &self.pool, form) == key;
        if let Some(&(_, value)) = self.forms.find(hash, is_same) {
            return Ok(value);
        }
        let (mut depth, mut leaves, mut hashes) = (0, 0_u32, [0_u32; 2]);
        for (options, hash) in options.iter().zip(&mut hashes) {
            for option in options.iter().map(|&option| self.node(option)) {
                depth = depth.max(option.depth + 1);
                leaves = leaves.saturating_add(option.leaves);
                *hash = hash.wrapping_add(option.hash);
            }
        }
        let (form, bounds) = (Value(self.nodes.len() as u32), self.list(&options));
        let (tail, negative) = (None, Value::ZERO);
        let own_hash = mix(u64::from(hashes[0]) << 29 ^ u64::from(hashes[1]));
        self.nodes.push(Node { sections, tail, bounds, negative, depth, leaves, hash: own_hash });
        let bypassed = [self.bypass(form, Side::Left)?, self.bypass(form, Side::Right)?];
        let value = if bypassed != options {
            self.game(bypassed)?
        } else if let Some(compact) = self.recognise(&options)? {
            self.intern(compact)
        } else {
            form
        };
        let Store { forms, hasher, nodes, pool, .. } = self;
        forms.insert_unique(hash, (form, value), |each| {
            hasher.hash_one(listed(nodes, pool, each.0))
        });
        Ok(value)
    }

    /// A player's options in a form, sorted, once each reversible one is bypassed.
    fn bypass(&mut self, form: Value, side: Side) -> Result<Vec<Value>, Fault> {
        let (mut options, mut kept) = (self.options(form, side)?, Vec::new());
        let mut nth = 0;
        'options: while let Some(&option) = options.get(nth) {
            nth += 1;
            for reply in self.range(option, side.other())? {
                self.step()?;
                if self.as_good(side, form, self.pool[reply])? {
                    for next in self.range(self.pool[reply], side)? {
                        if !options.contains(&self.pool[next]) {
                            options.push(self.pool[next]);
                        }
                    }
                    continue 'options;
                }
            }
            kept.push(option);
        }
        kept.sort_unstable_by_key(|option| option.0);
        Ok(kept)
    }

    fn recognise(&self, options: &[Vec<Value>; 2]) -> Result<Option<Compact>, Fault> {
        let compacts = |all: &Vec<Value>| all.iter().map(|&each| self.compact(each)).collect();
        match options.each_ref().map(compacts) {
            [Some(left), Some(right)] => Compact::with_options(&[left, right]),
            _ => Ok(None),
        }
    }

    /// The disjunctive sum `a + b`.
    pub fn sum(&mut self, a: Value, b: Value) -> Result<Value, Fault> {
        let (a, b) = if a.0 < b.0 { (a, b) } else { (b, a) };
        if a == Value::ZERO {
            return Ok(b);
        }
        self.step()?;
        if let (Some(a), Some(b)) = (self.compact(a), self.compact(b)) {
            return Ok(self.intern(a.plus(b)?));
        }
        if let Some(&sum) = self.sums.get(&(a, b)) {
            return Ok(sum);
        }
        if self.node(a).negative == b {
            return Ok(Value::ZERO);
        }
        // The sum would take the ups away one at a time.
        if self.compact(a).or(self.compact(b)).is_some_and(|compact| compact.ups.abs() > 1_000_000)
        {
            return Err(Fault::Deep);
        }
        let sum = self.deeper(|store| {
            let mut options = [Vec::new(), Vec::new()];
            for (moved, other) in [(a, b), (b, a)] {
                // Number translation: in a sum with a game that is not a number, moves in a number
                // can be ignored.
                if store.is_number(moved) {
                    continue;
                }
                for side in Side::BOTH {
                    for nth in store.range(moved, side)? {
                        options[side as usize].push(store.sum(store.pool[nth], other)?);
                    }
                }
            }
            store.game(options)
        })?;
        self.sums.insert((a, b), sum);
        Ok(sum)
    }

    /// The sum of all the terms, which is 0 if there are none.
    pub fn total(&mut self, terms: impl IntoIterator<Item = Value>) -> Result<Value, Fault> {
        terms.into_iter().try_fold(Value::ZERO, |total, term| self.sum(total, term))
    }

    /// The difference `a - b`.
    pub fn difference(&mut self, a: Value, b: Value) -> Result<Value, Fault> {
        let negative = self.negative(b)?;
        self.sum(a, negative)
    }

    /// The negative of `game`, in which the roles of Left and Right are exchanged.
    pub fn negative(&mut self, game: Value) -> Result<Value, Fault> {
        let known = self.node(game).negative;
        if known != Value::ZERO || game == Value::ZERO {
            return Ok(known);
        }
        let negative = if let Some(compact) = self.compact(game) {
            self.intern(compact.negative())
        } else {
            let mut options = [Vec::new(), Vec::new()];
            for side in Side::BOTH {
                for nth in self.node(game).range(side.other()) {
                    options[side as usize]
                        .push(self.deeper(|store| store.negative(store.pool[nth]))?);
                }
            }
            self.game(options)?
        };
        self.nodes[game.0 as usize].negative = negative;
        self.nodes[negative.0 as usize].negative = game;
        Ok(negative)
    }
}

fn listed<'a>(nodes: &[Node], pool: &'a [Value], form: Value) -> [&'a [Value]; 2] {
    Side::BOTH.map(|side| &pool[nodes[form.0 as usize].range(side)])
}
