//! Game trees, each stored once.
//!
//! A *canonical* tree has its repeated options merged. A *reduced* one also has its reversible
//! moves removed, which is Conway's simplest form for misère play: games with the same reduced
//! tree can stand for each other in every sum.

use crate::sum::hash;
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};
use std::hash::BuildHasher;

/// A tree in some [`Trees`]. It is greater than each of its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tree(u32);

impl Tree {
    /// The game with no move.
    pub const ENDED: Tree = Tree(0);

    /// Its number. Trees are numbered from zero, without gaps and below 2³¹.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The tree that has this [`Self::number`].
    pub fn numbered(number: u32) -> Self {
        Tree(number)
    }

    /// For a reduced tree, which is G or G + \*1 for an *even* G: that G, and whether \*1 is added.
    pub fn even_part(self) -> (Tree, bool) {
        (Tree(self.0 & !1), self.0 & 1 == 1)
    }

    /// For a reduced tree, the tree of its sum with \*1.
    pub(super) fn plus_one(self) -> Tree {
        Tree(self.0 ^ 1)
    }
}

/// What is known of every tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Values {
    /// Its nimber in normal play.
    pub nimber: u16,
    /// Its misère Grundy value: 1 with no move, and otherwise the mex of its options' values.
    /// The player to move loses misère play exactly when this is 0.
    pub misere: u16,
    /// The moves in its shortest line of play.
    pub shortest: u16,
    /// The moves in its longest.
    pub longest: u16,
}

/// What tells a tree from others in any set of trees, whatever its number there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    /// A hash of the whole tree.
    pub hash: u32,
    /// Its misère Grundy values alone, beside one heap of 2, and beside two. These are the
    /// superscripts of its genus.
    pub genus: [u16; 3],
}

/// The trees have reached their memory limit, or a height of 65,535.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game trees do not fit in the memory limit")]
pub struct Full;

#[derive(Clone, Copy)]
struct Node {
    values: Values,
    signature: Signature,
    /// Where its options lie in the pool.
    start: u32,
    end: u32,
    summands: [Tree; 2],
}

/// A set of trees that is closed under taking options.
pub struct Trees {
    /// If so, each even tree is followed at once by itself plus \*1.
    reduced: bool,
    max_bytes: usize,
    nodes: Vec<Node>,
    pool: Vec<Tree>,
    index: HashTable<Tree>,
    hasher: DefaultHashBuilder,
    sums: HashMap<[Tree; 2], Tree>,
}

impl Trees {
    /// An empty set of canonical trees, limited to `max_bytes` of memory.
    pub fn canonical(max_bytes: usize) -> Self {
        Self::new(false, max_bytes)
    }

    /// An empty set of reduced trees, limited to `max_bytes` of memory.
    pub fn reduced(max_bytes: usize) -> Self {
        Self::new(true, max_bytes)
    }

    fn new(reduced: bool, max_bytes: usize) -> Self {
        let (nodes, pool, index, hasher, sums) = Default::default();
        let mut trees = Trees { reduced, max_bytes, nodes, pool, index, hasher, sums };
        trees.add(&[], [Tree::ENDED; 2]);
        trees
    }

    /// How many trees there are.
    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    /// The memory in use, counting hash tables as they will be while they next double.
    pub fn bytes(&self) -> usize {
        let tables = self.index.allocation_size() + self.sums.allocation_size();
        size_of_val(&self.nodes[..]) + size_of_val(&self.pool[..]) + 3 * tables
    }

    /// A tree's values. For a reduced tree, the lengths are not those of the games it stands for.
    pub fn values(&self, tree: Tree) -> Values {
        self.node(tree).values
    }

    /// A tree's signature.
    pub fn signature(&self, tree: Tree) -> Signature {
        self.node(tree).signature
    }

    /// A tree's options, in rising order.
    pub fn options(&self, tree: Tree) -> &[Tree] {
        let node = self.node(tree);
        &self.pool[node.start as usize..node.end as usize]
    }

    /// Two lesser trees whose sum this is, if it was first made as a sum. Reduced ones are even.
    pub fn summands(&self, tree: Tree) -> Option<[Tree; 2]> {
        Some(self.node(tree).summands).filter(|summands| summands[0] != Tree::ENDED)
    }

    fn node(&self, tree: Tree) -> &Node {
        &self.nodes[tree.0 as usize]
    }

    /// The tree of a game with these options. A reduced tree that is new is even.
    pub fn with_options(&mut self, options: Vec<Tree>) -> Result<Tree, Full> {
        self.intern(options, [Tree::ENDED; 2])
    }

    /// The tree of two games side by side. It recurses as deep as their longest line of play.
    pub fn sum(&mut self, a: Tree, b: Tree) -> Result<Tree, Full> {
        // *1 + *1 = 0 in misère play too.
        let odd = u32::from(self.reduced);
        let pair = [a.min(b), a.max(b)].map(|tree| Tree(tree.0 & !odd));
        let sum = match self.sums.get(&pair) {
            _ if pair[0] == Tree::ENDED => pair[1],
            Some(&sum) => sum,
            None => {
                let mut options = Vec::new();
                for [moved, other] in [pair, [pair[1], pair[0]]] {
                    for nth in 0..self.options(moved).len() {
                        options.push(self.sum(self.options(moved)[nth], other)?);
                    }
                }
                let sum = self.intern(options, pair)?;
                self.sums.insert(pair, sum);
                sum
            }
        };
        Ok(Tree(sum.0 ^ (a.0 ^ b.0) & odd))
    }

    /// The trees that can be reached from `root`, itself included, in rising order.
    pub fn below(&self, root: Tree) -> Vec<Tree> {
        let mut reached = vec![false; root.0 as usize + 1];
        reached[root.0 as usize] = true;
        for tree in (0..=root.0).rev().map(Tree) {
            if reached[tree.0 as usize] {
                self.options(tree).iter().for_each(|option| reached[option.0 as usize] = true);
            }
        }
        (0..=root.0).filter(|&number| reached[number as usize]).map(Tree).collect()
    }

    fn intern(&mut self, mut options: Vec<Tree>, summands: [Tree; 2]) -> Result<Tree, Full> {
        options.sort_unstable();
        options.dedup();
        let hash = self.hasher.hash_one(&options[..]);
        let known = self.index.find(hash, |&tree| self.options(tree) == options).copied();
        let too_tall = |&option: &Tree| self.values(option).longest >= u16::MAX - 2;
        if self.bytes() > self.max_bytes || self.pool.len() + 2 * options.len() >= 1 << 31 {
            Err(Full)
        } else if let Some(tree) = known.or_else(|| self.simpler(&options)) {
            Ok(tree)
        } else if options.iter().any(too_tall) {
            Err(Full)
        } else {
            Ok(self.add(&options, summands))
        }
    }

    /// The H that a game reduces to: the game has all of H's options, and each other option has a
    /// move to H. If H has no move, the game must also be a misère win, as H is.
    fn simpler(&self, options: &[Tree]) -> Option<Tree> {
        let &greatest = options.last().filter(|_| self.reduced)?;
        // H lies between its own options and the others, so its own come first.
        self.options(greatest).iter().copied().find(|&simpler| {
            let reverses = |&other: &Tree| self.options(other).binary_search(&simpler).is_ok();
            let wins = || options.iter().any(|&option| self.values(option).misere == 0);
            options
                .strip_prefix(self.options(simpler))
                .is_some_and(|rest| rest.iter().all(reverses))
                && (simpler != Tree::ENDED || wins())
        })
    }

    fn add(&mut self, options: &[Tree], summands: [Tree; 2]) -> Tree {
        let tree = self.push(options, summands);
        if self.reduced {
            let mut odd: Vec<Tree> = options.iter().map(|option| option.plus_one()).collect();
            odd.sort_unstable();
            odd.push(tree);
            self.push(&odd, [Tree::ENDED; 2]);
        }
        tree
    }

    fn push(&mut self, options: &[Tree], summands: [Tree; 2]) -> Tree {
        let each = || options.iter().map(|&option| self.values(option));
        let values = Values {
            nimber: mex(each().map(|option| option.nimber)),
            misere: if options.is_empty() { 1 } else { mex(each().map(|option| option.misere)) },
            shortest: each().map(|option| option.shortest + 1).min().unwrap_or(0),
            longest: each().map(|option| option.longest + 1).max().unwrap_or(0),
        };
        let signatures = || options.iter().map(|&option| self.signature(option));
        let mut genus = [values.misere; 3];
        for nth in 1..genus.len() {
            // A move in the last heap of 2 leaves a heap of 0 or of 1.
            let in_heap = [genus[nth - 1], genus[nth - 1] ^ 1];
            genus[nth] = mex(signatures().map(|option| option.genus[nth]).chain(in_heap));
        }
        let hashes = signatures().map(|option| u64::from(hash(&[option.hash.into()])));
        let signature = Signature { hash: hash(&[hashes.sum()]), genus };
        let (tree, start) = (Tree(self.nodes.len() as u32), self.pool.len() as u32);
        self.pool.extend(options);
        self.nodes.push(Node { values, signature, start, end: self.pool.len() as u32, summands });
        let mut index = std::mem::take(&mut self.index);
        let hash = |&tree: &Tree| self.hasher.hash_one(self.options(tree));
        index.insert_unique(hash(&tree), tree, hash);
        self.index = index;
        tree
    }
}

/// The least number not among `values`.
fn mex(values: impl Iterator<Item = u16> + Clone) -> u16 {
    let mut met = vec![false; values.clone().count()];
    values
        .for_each(|value| met.get_mut(usize::from(value)).into_iter().for_each(|met| *met = true));
    met.iter().take_while(|&&met| met).count() as u16
}
