//! The table of lands whose reduced trees are known.
//!
//! A land's tree is found by playing the land out in full. All threads share the table. It never
//! evicts, because the keys in the search's tables refer to its trees by number.

use super::Moves;
use super::parts::{Part, tree_word};
use super::{Tree, Trees};
use crate::sum::{hash, same};
use crate::{Budget, Stopped};
use hashbrown::HashTable;
use std::ops::ControlFlow::Continue;

/// A land's tree, as a part and the heap beside it.
#[derive(Clone, Copy)]
pub(super) struct Reduced {
    /// Zero if the even part is the empty game.
    pub word: u64,
    pub odd: bool,
}

struct Entry {
    at: u32,
    tree: Tree,
}

pub(super) struct TreeTable {
    pub trees: Trees,
    /// The lands as parts, end to end.
    lands: Vec<u64>,
    index: HashTable<Entry>,
    /// For each even tree, its word as a part, and the offset of the land that it was first made
    /// for.
    evens: Vec<(u64, Option<u32>)>,
    /// The size of its largest land.
    largest: u16,
    max_bytes: usize,
    pub full: bool,
}

fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

fn land_at(lands: &[u64], at: u32) -> Part<'_> {
    Part::all(&lands[at as usize..]).next().expect("an entry points at a land")
}

impl TreeTable {
    pub fn new(bytes: usize) -> Self {
        TreeTable {
            trees: Trees::reduced(bytes / 2),
            lands: Vec::new(),
            index: HashTable::new(),
            evens: vec![(0, None)],
            largest: 0,
            max_bytes: (bytes as u64 / 2).min(1 << 34) as usize,
            full: false,
        }
    }

    #[inline]
    pub fn get(&self, land: Part) -> Option<Tree> {
        if land.size() > self.largest {
            return None;
        }
        let equal = |entry: &Entry| same(land_at(&self.lands, entry.at).0, land.0);
        self.index.find(spread(hash(land.key())), equal).map(|entry| entry.tree)
    }

    #[inline]
    pub fn reduced(&self, tree: Tree) -> Reduced {
        let (even, odd) = tree.even_part();
        Reduced { word: self.evens[even.number() as usize / 2].0, odd }
    }

    /// The tree of some lands, each played out in full unless it is known.
    pub fn build_tree(
        &mut self,
        moves: &mut impl Moves,
        lands: &[u64],
        budget: &Budget,
    ) -> Result<Tree, Stopped> {
        let tree = Part::all(lands).try_fold(Tree::ENDED, |sum, land| {
            let tree =
                self.get(land).map_or_else(|| self.build_land_tree(moves, land, budget), Ok)?;
            self.trees.sum(sum, tree).map_err(|_| Stopped::Memory)
        });
        self.full |= tree == Err(Stopped::Memory);
        self.note_new_trees();
        tree
    }

    fn build_land_tree(
        &mut self,
        moves: &mut impl Moves,
        land: Part,
        budget: &Budget,
    ) -> Result<Tree, Stopped> {
        match self.index.len() {
            lands if lands % 1024 == 1 => {
                budget.progress(format_args!("building game trees, {lands} lands so far"))
            }
            _ => budget.check(),
        }?;
        let own = size_of_val(&self.lands[..]) + size_of_val(&self.evens[..]);
        if self.full || own + 3 * self.index.allocation_size() > self.max_bytes {
            return Err(Stopped::Memory);
        }
        let (mut words, mut ends) = (Vec::new(), Vec::new());
        let _ = moves.children(land.key(), |child, _| {
            words.extend_from_slice(&child.words);
            ends.push((words.len(), child.odd));
            Continue(())
        });
        let (mut options, mut start) = (Vec::with_capacity(ends.len()), 0);
        for (end, odd) in ends {
            let tree = self.build_tree(moves, &words[start..end], budget)?;
            options.push(if odd { tree.plus_one() } else { tree });
            start = end;
        }
        let tree = self.trees.with_options(options).map_err(|_| Stopped::Memory)?;
        let at = self.lands.len() as u32;
        if tree.number() as usize / 2 == self.evens.len() {
            self.evens.push((tree_word(&self.trees, tree), Some(at)));
        }
        self.lands.extend_from_slice(land.0);
        self.largest = self.largest.max(land.size());
        let rehash = |entry: &Entry| spread(hash(land_at(&self.lands, entry.at).key()));
        self.index.insert_unique(spread(hash(land.key())), Entry { at, tree }, rehash);
        Ok(tree)
    }

    fn note_new_trees(&mut self) {
        for even in self.evens.len()..self.trees.count() / 2 {
            self.evens.push((tree_word(&self.trees, Tree::numbered(2 * even as u32)), None));
        }
    }

    /// Lands whose sum has this even tree.
    pub fn source(&self, even: Tree, lands: &mut Vec<Box<[u64]>>) {
        match self.evens[even.number() as usize / 2].1 {
            Some(at) => lands.push(land_at(&self.lands, at).key().into()),
            None => {
                let summands = self.trees.summands(even).into_iter().flatten();
                summands.for_each(|summand| self.source(summand, lands));
            }
        }
    }
}
