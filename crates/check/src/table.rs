//! A table whose keys are sets of regions, in whatever way they are spelled.

use crate::matching::Coloured;
use crate::position::{Few, Part, Position, mix};
use hashbrown::HashTable;

/// Some regions to look up, with a label that must be equal too.
pub struct Query<'a> {
    subject: &'a Coloured<'a>,
    pub part: Part,
    label: &'a [u16],
    pub hash: u64,
}

/// A query, written out to be stored.
pub struct Key {
    hash: u64,
    /// The length of the label in two words, the label, and the pattern.
    words: Vec<u16>,
}

fn length(label: &[u16]) -> [u16; 2] {
    [label.len() as u16, (label.len() >> 16) as u16]
}

impl<'a> Query<'a> {
    pub fn new(subject: &'a Coloured, part: Part, label: &'a [u16]) -> Self {
        let hash =
            label.iter().fold(subject.hash(&part), |hash, &word| mix(hash ^ u64::from(word)));
        Query { subject, part, label, hash }
    }

    /// A query for each land.
    pub fn lands(subject: &'a Coloured) -> Few<Self, 2> {
        subject.position.lands().into_iter().map(|land| Query::new(subject, land, &[])).collect()
    }

    /// A query for the whole position.
    pub fn whole(subject: &'a Coloured) -> Self {
        Query::new(subject, subject.position.lands().into_iter().flatten().collect(), &[])
    }

    pub fn key(&self) -> Key {
        let mut words = Vec::with_capacity(64);
        words.extend(length(self.label).iter().chain(self.label));
        self.subject.write(&self.part, &mut words);
        Key { hash: self.hash, words }
    }

    fn matches(&self, words: &[u16]) -> bool {
        let pattern =
            words.strip_prefix(&length(self.label)).and_then(|rest| rest.strip_prefix(self.label));
        pattern.is_some_and(|pattern| self.subject.pairs(&self.part, pattern, &mut |_| true))
    }

    pub fn is(&self, key: &Key) -> bool {
        self.hash == key.hash && self.matches(&key.words)
    }
}

impl Key {
    pub fn of(position: &Position) -> Self {
        Query::whole(&Coloured::new(position)).key()
    }
}

struct Entry<V> {
    hash: u32,
    /// Where its key's words start.
    start: usize,
    value: V,
}

/// One key may have several values.
pub struct Table<V> {
    words: Vec<u16>,
    /// Where the last key starts.
    last: usize,
    entries: HashTable<Entry<V>>,
}

fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl<V> Default for Table<V> {
    fn default() -> Self {
        Table { words: Vec::new(), last: 0, entries: HashTable::new() }
    }
}

impl<V> Table<V> {
    pub fn insert(&mut self, key: &Key, value: V) {
        // The claims about one land come together, and share its words.
        if self.words[self.last..] != key.words {
            self.last = self.words.len();
            self.words.extend_from_slice(&key.words);
        }
        let entry = Entry { hash: key.hash as u32, start: self.last, value };
        self.entries.insert_unique(spread(entry.hash), entry, |entry| spread(entry.hash));
    }

    /// Some value of the query's that `is_wanted`.
    pub fn find(&self, query: &Query, is_wanted: impl Fn(&V) -> bool) -> Option<&V> {
        let hash = query.hash as u32;
        let is_found = |entry: &Entry<V>| {
            entry.hash == hash
                && is_wanted(&entry.value)
                && query.matches(&self.words[entry.start..])
        };
        self.entries.find(spread(hash), is_found).map(|entry| &entry.value)
    }
}
