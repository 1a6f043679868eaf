//! Reduced game trees for misère play. Games with equal ones can stand for each other in any sum.
//!
//! The tree of a gadget also marks each use of a port, so that gadgets with equal trees can stand
//! for each other in any position. `docs/gadgets.md` proves that.

use crate::matching::Coloured;
use crate::position::{END, PORTS, Position, ports_among};
use crate::swaps::Swaps;
use crate::table::{self, Query};
use hashbrown::HashMap;
use rayon::prelude::*;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A tree's number. The game with no move is 0.
pub type Tree = usize;

/// A tree as G or G + *1, for whichever G has the shorter longest game.
#[derive(Clone, Copy)]
pub struct Split {
    pub even: Tree,
    pub odd: bool,
}

/// How a port comes to be used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Mark {
    /// By a move in the gadget, which uses this set of ports, as bits.
    Inside(usize),
    /// By the rest of the position, which uses this port.
    Outside(u16),
}

/// What a game can turn into.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Branches {
    /// By a move that uses no port.
    options: Vec<Tree>,
    /// By the use of ports.
    marked: Vec<(Mark, Tree)>,
}

struct Node {
    branches: Branches,
    /// For the player to move. This and the height mean nothing for a tree with ports.
    lost: bool,
    height: usize,
}

pub struct Table {
    nodes: Vec<Node>,
    by_branches: HashMap<Branches, Tree>,
    sums: HashMap<(Tree, Tree), Tree>,
    by_land: table::Table<Tree>,
}

pub struct Trees(Mutex<Table>);

impl Default for Trees {
    fn default() -> Self {
        let nodes = vec![Node { branches: Branches::default(), lost: false, height: 0 }];
        let (by_branches, sums, by_land) =
            (HashMap::from([(Branches::default(), 0)]), HashMap::new(), table::Table::default());
        Trees(Mutex::new(Table { nodes, by_branches, sums, by_land }))
    }
}

impl Trees {
    pub fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tree of a simplified position or gadget plus a heap of 0 or 1, by playing out all of it.
    /// `swaps` must be proved for misère play, and only save work.
    pub fn of(&self, position: Position, heap: u16, swaps: &Swaps) -> Tree {
        let (position, more) = swaps.shrink(position);
        let heap = if heap == more { 0 } else { self.table().star() };
        Query::lands(&Coloured::new(&position)).iter().fold(heap, |sum, land| {
            let tree = self.of_land(&position, land, swaps);
            self.table().sum(sum, tree)
        })
    }

    fn of_land(&self, position: &Position, land: &Query, swaps: &Swaps) -> Tree {
        if let Some(&tree) = self.table().by_land.find(land, |_| true) {
            return tree;
        }
        let (alone, mut children, mut marked) = (position.only(&land.part), Vec::new(), Vec::new());
        let Ok(()) = alone.each_move::<std::convert::Infallible>(true, |_, used, child| {
            match ports_among(&used) {
                0 => children.push(child),
                ports => marked.push((Mark::Inside(ports), child)),
            }
            Ok(())
        });
        for port in PORTS.into_iter().filter(|&port| alone.has(port)) {
            marked.push((Mark::Outside(port), alone.clone().simplified(0, [port, END])));
        }
        let tree = |child| self.of(child, 0, swaps);
        let options = children.into_par_iter().map(tree).collect();
        let marked = marked.into_iter().map(|(mark, child)| (mark, tree(child))).collect();
        let mut table = self.table();
        let tree = table.with_branches(Branches { options, marked });
        table.by_land.insert(&land.key(), tree);
        tree
    }
}

impl Table {
    pub fn options(&self, tree: Tree) -> &[Tree] {
        &self.nodes[tree].branches.options
    }

    /// The nim heap of size one.
    fn star(&mut self) -> Tree {
        self.with_branches(Branches { options: vec![0], marked: Vec::new() })
    }

    pub fn split(&mut self, tree: Tree) -> Split {
        let star = self.star();
        let other = self.sum(tree, star);
        let odd = self.nodes[other].height < self.nodes[tree].height;
        Split { even: if odd { other } else { tree }, odd }
    }

    /// The two trees must have no port in common.
    fn sum(&mut self, a: Tree, b: Tree) -> Tree {
        let (a, b) = (a.min(b), a.max(b));
        if let Some(&sum) = self.sums.get(&(a, b)).or((a == 0).then_some(&b)) {
            return sum;
        }
        let mut branches = Branches::default();
        for (moved, other) in [(a, b), (b, a)] {
            let Branches { options, marked } = self.nodes[moved].branches.clone();
            branches.options.extend(options.iter().map(|&option| self.sum(option, other)));
            branches.marked.extend(marked.iter().map(|&(mark, to)| (mark, self.sum(to, other))));
        }
        let sum = self.with_branches(branches);
        *self.sums.entry((a, b)).or_insert(sum)
    }

    fn with_branches(&mut self, mut branches: Branches) -> Tree {
        branches.options.sort_unstable();
        branches.options.dedup();
        branches.marked.sort_unstable();
        branches.marked.dedup();
        if let Some(&tree) = self.by_branches.get(&branches) {
            return tree;
        }
        let Branches { options, marked } = &branches;
        let nodes = || options.iter().map(|&option| &self.nodes[option]);
        let lost = nodes().all(|node| !node.lost);
        let height = 1 + nodes().map(|node| node.height).max().unwrap_or(0);
        // The game equals H if it has all of H's options, and each of its others can move to H.
        // The two must use ports alike. If H has no move, the game must also be won, as H is. A port
        // always has a move, so H is then the tree 0, and neither has a port.
        let equals = |&simpler: &Tree| {
            let own = self.options(simpler);
            self.nodes[simpler].branches.marked == *marked
                && own.iter().all(|option| options.contains(option))
                && options.iter().all(|o| own.contains(o) || self.options(*o).contains(&simpler))
                && (simpler != 0 || !lost)
        };
        let simpler = nodes().flat_map(|node| node.branches.options.iter().copied()).find(equals);
        let tree = simpler.unwrap_or_else(|| {
            self.nodes.push(Node { branches: branches.clone(), lost, height });
            self.nodes.len() - 1
        });
        *self.by_branches.entry(branches).or_insert(tree)
    }
}
