//! Misère play, by the method of Lemoine and Viennot (arXiv:0908.4407): small lands are replaced
//! by their reduced trees, and the search works above those.
//!
//! Lands are not independent here, so a whole position is one land to the search. Giving the
//! empty game the nimber 1 makes every position's nimber its misère Grundy value. Adding \*1
//! changes that value as it would a nimber, so that one heap is kept beside the land.

mod cost;
mod parts;
mod tree_table;
mod trees;

use crate::{Budget, Rules, Stage, Stopped, Sum};
use cost::cost;
use parts::Part;
pub use parts::Parts;
use std::ops::ControlFlow::{self, Continue};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use tree_table::{Reduced, TreeTable};
pub use trees::{Full, Signature, Tree, Trees, Values};

/// The moves of a finite impartial game, simplified only in ways that keep its reduced tree.
/// Of [`Rules`], misère play uses only the cache limit.
pub trait Moves: Rules {
    /// Whatever the game needs to name a move afterwards.
    type Label: Copy + Default;

    /// Calls `visit` with every position one move away from `land`, until `visit` breaks.
    fn children(
        &mut self,
        land: &[u64],
        visit: impl FnMut(&Parts, Self::Label) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// Like [`Self::children`], for one stage, as in [`Rules::options_at`]. A land may have a late
    /// stage only if it has a move.
    fn children_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        visit: impl FnMut(&Parts, Self::Label) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        if stage == Stage::Early {
            self.children(land, visit)?;
        }
        Continue(0)
    }
}

/// A part of a position, as the search holds it.
#[derive(Clone, Copy, Debug)]
pub enum Summand<'a> {
    /// The key of a land.
    Land(&'a [u64]),
    /// A reduced tree.
    Tree(Tree),
}

/// The parts of the position that the search knows by `key`.
#[inline]
pub fn summands(key: &[u64]) -> impl Iterator<Item = Summand<'_>> + Clone {
    Part::all(key).map(|part| part.tree().map_or(Summand::Land(part.key()), Summand::Tree))
}

/// A part of a position, in terms of the game's own keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Component {
    /// A land that is played out.
    Land(Box<[u64]>),
    /// The reduced tree of the sum of these lands.
    Tree(Vec<Box<[u64]>>),
}

/// A move in one of a position's [components](Misere::components).
#[non_exhaustive]
pub struct Move<'a, L> {
    /// Which one.
    pub component: usize,
    /// For a move in a land, the game's label for it.
    pub label: L,
    /// For a move in a land, the lands that it leaves.
    pub lands: &'a Parts,
}

/// Misère play of a game, as [`Rules`] whose nimbers are misère Grundy values. So a position is
/// lost exactly when the search says so. Clones share their trees.
#[derive(Clone)]
pub struct Misere<M> {
    moves: M,
    builder: TreeBuilder<M>,
    child: Child,
}

/// Finds the trees of lands.
#[derive(Clone)]
struct TreeBuilder<M> {
    table: Arc<RwLock<TreeTable>>,
    /// A second copy of the rules, since trees are built in the middle of an expansion.
    moves: M,
    small: u16,
}

/// A position being put together.
#[derive(Clone, Default)]
struct Child {
    words: Vec<u64>,
    odd: bool,
    sum: Sum,
}

impl<M: Moves> Misere<M> {
    /// Every land whose size is at most `small` is replaced by its tree, until the trees take
    /// `memory` bytes.
    pub fn new(moves: M, small: u16, memory: usize) -> Self {
        let table = Arc::new(RwLock::new(TreeTable::new(memory)));
        let builder = TreeBuilder { table, moves: moves.clone(), small };
        Misere { moves, builder, child: Child::default() }
    }

    /// The game's own rules.
    pub fn moves(&mut self) -> &mut M {
        &mut self.moves
    }

    /// The game's own rules, and a function that describes a tree. A predictor needs both at once.
    pub fn moves_and_trees(&mut self) -> (&mut M, impl Fn(Tree) -> (Values, Signature)) {
        let table = &self.builder.table;
        (&mut self.moves, move |tree| {
            let trees = &read(table).trees;
            (trees.values(tree), trees.signature(tree))
        })
    }

    /// Plays out some lands in full, so that they and all below them are replaced by trees from
    /// now on, however large they are. If memory runs out, that is true of some.
    pub fn tabulate(&mut self, lands: &Parts, budget: &Budget) -> Result<(), Stopped> {
        self.builder.build_tree(&lands.words, budget).map(drop)
    }

    /// The sum of some lands and of `groups`, as the search takes it. Each group is played out
    /// and held as one tree, if memory and the budget allow.
    pub fn sum(&mut self, lands: &Parts, groups: &[Parts], budget: &Budget) -> Sum {
        let shared = self.builder.table.clone();
        self.child.start(&[], &[]);
        for group in groups {
            self.child.odd ^= group.odd;
            match self.builder.build_tree(&group.words, budget) {
                Ok(tree) => self.child.add_tree(read(&shared).reduced(tree)),
                Err(_) => Part::all(&group.words).for_each(|land| self.child.add(land)),
            }
        }
        self.builder.add_lands(&shared, &mut None, lands, &mut self.child);
        self.child.finish().clone()
    }

    /// The keys of those lands that are replaced by their trees.
    pub fn replaced<'a>(&self, lands: &'a Parts) -> Vec<&'a [u64]> {
        let table = read(&self.builder.table);
        Part::all(&lands.words).filter(|&land| table.get(land).is_some()).map(Part::key).collect()
    }

    /// The parts of the position that the search knows by `key`.
    pub fn components(&self, key: &[u64]) -> Vec<Component> {
        let component = |part: Part| match part.tree() {
            None => Component::Land(part.key().into()),
            Some(tree) => {
                let mut lands = Vec::new();
                read(&self.builder.table).source(tree, &mut lands);
                Component::Tree(lands)
            }
        };
        Part::all(key).map(component).collect()
    }

    /// The size of that position, which each move lowers.
    pub fn size(&self, key: &[u64]) -> usize {
        Part::all(key).map(|part| usize::from(part.size())).sum()
    }

    /// As [`Rules::options_at`], also telling `visit` the move. Moves in a tree are early.
    #[inline]
    pub fn each_option(
        &mut self,
        key: &[u64],
        stage: Stage,
        mut visit: impl FnMut(&Sum, Move<M::Label>) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        let Misere { moves, builder, child } = self;
        let shared = builder.table.clone();
        let (mut guard, mut at, mut previous, mut late) = (None, 0, None, 0_u16);
        for (component, part) in Part::all(key).enumerate() {
            let (before, after) = (&key[..at], &key[at + part.0.len()..]);
            at += part.0.len();
            if previous.replace(part) == Some(part) {
                continue;
            }
            let Some(tree) = part.tree() else {
                let own = moves.children_at(part.key(), stage, |lands, label| {
                    child.start(before, after);
                    builder.add_lands(&shared, &mut guard, lands, child);
                    visit(child.finish(), Move { component, label, lands })
                })?;
                late = late.saturating_add(own);
                continue;
            };
            if stage == Stage::Late {
                continue;
            }
            let (label, lands) = (M::Label::default(), &Parts::default());
            let table = guard.get_or_insert_with(|| read(&shared));
            for &option in table.trees.options(tree) {
                child.start(before, after);
                child.add_tree(table.reduced(option));
                visit(child.finish(), Move { component, label, lands })?;
            }
        }
        Continue(late)
    }
}

fn read(table: &RwLock<TreeTable>) -> RwLockReadGuard<'_, TreeTable> {
    table.read().unwrap_or_else(PoisonError::into_inner)
}

impl<M: Moves> TreeBuilder<M> {
    fn build_tree(&mut self, lands: &[u64], budget: &Budget) -> Result<Tree, Stopped> {
        let mut table = self.table.write().unwrap_or_else(PoisonError::into_inner);
        table.build_tree(&mut self.moves, lands, budget)
    }

    /// `guard` keeps the lock on `shared` from one call to the next.
    #[inline]
    fn add_lands<'a>(
        &mut self,
        shared: &'a RwLock<TreeTable>,
        guard: &mut Option<RwLockReadGuard<'a, TreeTable>>,
        lands: &Parts,
        child: &mut Child,
    ) {
        child.odd ^= lands.odd;
        for land in Part::all(&lands.words) {
            let table = guard.get_or_insert_with(|| read(shared));
            let mut tree = table.get(land);
            if tree.is_none() && land.size() <= self.small && !table.full {
                *guard = None;
                tree = self.build_tree(land.0, &Budget::default()).ok();
            }
            match tree {
                Some(tree) => {
                    child.add_tree(guard.get_or_insert_with(|| read(shared)).reduced(tree))
                }
                None => child.add(land),
            }
        }
    }
}

impl Child {
    #[inline]
    fn start(&mut self, before: &[u64], after: &[u64]) {
        self.words.clear();
        self.words.extend_from_slice(before);
        self.words.extend_from_slice(after);
        self.odd = false;
    }

    #[inline]
    fn add(&mut self, part: Part) {
        part.insert_into(&mut self.words);
    }

    #[inline]
    fn add_tree(&mut self, Reduced { word, odd }: Reduced) {
        self.odd ^= odd;
        if word != 0 {
            self.add(Part(&[word]));
        }
    }

    #[inline]
    fn finish(&mut self) -> &Sum {
        self.sum.clear();
        self.sum.add_heap(u16::from(self.odd ^ self.words.is_empty()));
        if !self.words.is_empty() {
            self.sum.add_land(&self.words, cost(&self.words));
        }
        &self.sum
    }
}

impl<M: Moves> Rules for Misere<M> {
    fn options(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.options_at(land, Stage::Early, &mut visit)?;
        self.options_at(land, Stage::Late, &mut visit).map_continue(drop)
    }

    #[inline]
    fn options_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        let mut ended = stage == Stage::Early;
        let late = self.each_option(land, stage, |sum, _| {
            ended = false;
            visit(sum)
        })?;
        // Lands that have no move left must have the value of the empty game.
        if ended && late == 0 {
            visit(&Sum::default())?;
        }
        Continue(late)
    }

    fn limit_cache(&mut self, bytes: usize) {
        self.moves.limit_cache(bytes / 4 * 3);
        self.builder.moves.limit_cache(bytes / 4);
    }
}
