//! The claims of a proof, packed so that a hundred million fit in memory.

use crate::engine::Origin;
use grundy_search::Nimber;
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};
use std::hash::BuildHasher;

/// A land's number. In misère play, a land is a whole position.
pub(super) type Id = u32;

/// A move, by the land or tree that it is made in and, for a land, its place there.
#[derive(Clone, Copy)]
pub(super) struct Reply {
    pub component: u16,
    pub origin: Origin,
}

pub(super) struct Land {
    /// Where its key ends among the keys.
    end: usize,
    /// The estimated work of proving its nimber.
    pub cost: f32,
    /// Its latest refutation, counted from one.
    last: u32,
    /// Its nimber, if the proof claims that.
    pub nimber: Option<Nimber>,
    /// Whether a parent book has it.
    pub is_published: bool,
}

/// A value that a land does not have.
struct Refutation {
    nimber: Nimber,
    /// The land's refutation before this one, counted from one.
    before: u32,
    /// A move to that value. It is missing until it is found, and for good if the land's nimber is
    /// claimed instead, or a smaller upper bound.
    reply: Option<Reply>,
}

#[derive(Default)]
pub(super) struct Claims {
    keys: Vec<u64>,
    pub lands: Vec<Land>,
    index: HashTable<Id>,
    hasher: DefaultHashBuilder,
    refutations: Vec<Refutation>,
    /// The upper bounds on nimbers. Few lands have one.
    pub bounds: HashMap<Id, Nimber>,
}

fn key_of<'a>(keys: &'a [u64], lands: &[Land], id: Id) -> &'a [u64] {
    let start = id.checked_sub(1).map_or(0, |before| lands[before as usize].end);
    &keys[start..lands[id as usize].end]
}

impl Claims {
    pub fn key(&self, id: Id) -> &[u64] {
        key_of(&self.keys, &self.lands, id)
    }

    pub fn find(&self, key: &[u64]) -> Option<Id> {
        self.index.find(self.hasher.hash_one(key), |&id| self.key(id) == key).copied()
    }

    pub fn get(&self, key: &[u64]) -> Option<&Land> {
        self.find(key).map(|id| &self.lands[id as usize])
    }

    /// The number of a land, which is added if it is new.
    pub fn intern(&mut self, key: &[u64], cost: f32) -> Id {
        self.find(key).unwrap_or_else(|| {
            let Claims { keys, lands, index, hasher, .. } = self;
            let id = lands.len() as Id;
            keys.extend_from_slice(key);
            lands.push(Land { end: keys.len(), cost, last: 0, nimber: None, is_published: false });
            index.insert_unique(hasher.hash_one(key), id, |&id| {
                hasher.hash_one(key_of(keys, lands, id))
            });
            id
        })
    }

    /// The places of a land's refutations, latest first.
    fn places(&self, id: Id) -> impl Iterator<Item = usize> {
        let place = |counted: u32| (counted as usize).checked_sub(1);
        std::iter::successors(place(self.lands[id as usize].last), move |&at| {
            place(self.refutations[at].before)
        })
    }

    /// Whether this value is to be ruled out for a land, and if so the reply that has been found.
    pub fn refutation(&self, id: Id, nimber: Nimber) -> Option<Option<Reply>> {
        self.places(id)
            .map(|at| &self.refutations[at])
            .find(|each| each.nimber == nimber)
            .map(|each| each.reply)
    }

    /// Notes that a value is to be ruled out, or how it is.
    pub fn refute(&mut self, id: Id, nimber: Nimber, reply: Option<Reply>) {
        let known = self.places(id).find(|&at| self.refutations[at].nimber == nimber);
        match known {
            Some(at) => self.refutations[at].reply = reply,
            None => {
                let last = &mut self.lands[id as usize].last;
                self.refutations.push(Refutation { nimber, before: *last, reply });
                *last = self.refutations.len() as u32;
            }
        }
    }

    /// The values that replies rule out for a land.
    pub fn replies(&self, id: Id) -> impl Iterator<Item = (Nimber, Reply)> {
        self.places(id)
            .filter_map(|at| Some((self.refutations[at].nimber, self.refutations[at].reply?)))
    }

    /// The lands whose nimbers are claimed, with those nimbers.
    pub fn nimbers(&self) -> impl Iterator<Item = (Id, Nimber)> {
        (0..).zip(&self.lands).filter_map(|(id, land)| Some((id, land.nimber?)))
    }

    /// The upper bound that is claimed for a land. A claim of its nimber replaces that.
    pub fn bound(&self, id: Id) -> Option<Nimber> {
        self.bounds.get(&id).copied().filter(|_| self.lands[id as usize].nimber.is_none())
    }

    /// How many upper bounds are claimed.
    pub fn count_bounds(&self) -> usize {
        self.bounds.keys().filter_map(|&id| self.bound(id)).count()
    }

    /// How many statements they make.
    pub fn count(&self) -> usize {
        let replies = self.refutations.iter().filter(|each| each.reply.is_some()).count();
        self.nimbers().count() + self.count_bounds() + replies
    }

    /// The memory in use, with room for the index to grow and for sorting the lands. It is
    /// `usize::MAX` once their numbers near the limit of 32 bits.
    pub fn bytes(&self) -> usize {
        if self.lands.len().max(self.refutations.len()) > 4_000_000_000 {
            return usize::MAX;
        }
        let lists = size_of_val(&self.keys[..])
            + size_of_val(&self.lands[..])
            + size_of_val(&self.refutations[..]);
        lists + self.index.allocation_size() + self.bounds.allocation_size() + 16 * self.lands.len()
    }
}
