//! A misère position: parts that do not cancel, packed in words.

use super::{Tree, Trees};

/// Independent lands, and perhaps \*1 beside them. Unlike a [`crate::Sum`], it keeps equal lands.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    pub(super) words: Vec<u64>,
    /// Whether \*1 is added.
    pub(super) odd: bool,
    /// The game's own numbers for the lemmas by which it simplified these lands. The search ignores
    /// them, and a proof cites them.
    pub lemmas: Vec<u32>,
}

impl Parts {
    /// Makes this the empty game, keeping its buffer.
    #[inline]
    pub fn clear(&mut self) {
        self.words.clear();
        self.odd = false;
        self.lemmas.clear();
    }

    /// Adds this many nim heaps of size one. They cancel in pairs.
    #[inline]
    pub fn add_ones(&mut self, count: u16) {
        self.odd ^= count % 2 == 1;
    }

    /// Adds a land. `moves` estimates the number of its options. `size` is an upper bound on the
    /// length of a game from it, which no move may raise. Both must be determined by `key`.
    #[inline]
    pub fn add(&mut self, key: &[u64], moves: f32, size: u16) {
        self.words.push(head(size, moves, (key.len() as u32) << 1));
        self.words.extend_from_slice(key);
    }

    /// The keys of the lands, in the order added.
    pub fn lands(&self) -> impl Iterator<Item = &[u64]> {
        Part::all(&self.words).map(Part::key)
    }
}

/// From the top: 16 bits of size, 16 of moves, then twice the key's length, or for a tree twice
/// its number plus one.
#[inline]
fn head(size: u16, moves: f32, rest: u32) -> u64 {
    u64::from(size) << 48 | u64::from(1_f32.max(moves).to_bits() >> 15) << 32 | u64::from(rest)
}

/// The one word that is an even tree as a part, or zero for the empty game.
pub(super) fn tree_word(trees: &Trees, even: Tree) -> u64 {
    match trees.options(even).len() {
        0 => 0,
        moves => head(trees.values(even).longest, moves as f32, even.number() << 1 | 1),
    }
}

/// A head word and, for a land, its key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part<'a>(pub &'a [u64]);

impl<'a> Part<'a> {
    #[inline]
    pub fn all(mut words: &'a [u64]) -> impl Iterator<Item = Part<'a>> + Clone {
        std::iter::from_fn(move || {
            let rest = *words.first()? as u32;
            let part;
            (part, words) = words.split_at(if rest & 1 == 1 { 1 } else { 1 + rest as usize / 2 });
            Some(Part(part))
        })
    }

    #[inline]
    pub fn tree(self) -> Option<Tree> {
        (self.0[0] & 1 == 1).then(|| Tree::numbered(self.0[0] as u32 >> 1))
    }

    #[inline]
    pub fn key(self) -> &'a [u64] {
        &self.0[1..]
    }

    #[inline]
    pub fn size(self) -> u16 {
        (self.0[0] >> 48) as u16
    }

    #[inline]
    pub fn moves(self) -> f32 {
        f32::from_bits(u32::from((self.0[0] >> 32) as u16) << 15)
    }

    /// Puts it among sorted parts.
    #[inline]
    pub fn insert_into(self, words: &mut Vec<u64>) {
        let at = Part::all(words).take_while(|&part| part < self).map(|part| part.0.len()).sum();
        words.extend_from_slice(self.0);
        words[at..].rotate_right(self.0.len());
    }
}
