//! Reduced game trees for misère play. Games with equal ones can stand for each other in any sum.

use crate::matching::Coloured;
use crate::position::Position;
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

struct Node {
    options: Vec<Tree>,
    /// For the player to move.
    lost: bool,
    height: usize,
}

pub struct Table {
    nodes: Vec<Node>,
    by_options: HashMap<Vec<Tree>, Tree>,
    sums: HashMap<(Tree, Tree), Tree>,
    by_land: table::Table<Tree>,
}

pub struct Trees(Mutex<Table>);

impl Default for Trees {
    fn default() -> Self {
        let nodes = vec![Node { options: Vec::new(), lost: false, height: 0 }];
        let (by_options, sums, by_land) =
            (HashMap::from([(Vec::new(), 0)]), HashMap::new(), table::Table::default());
        Trees(Mutex::new(Table { nodes, by_options, sums, by_land }))
    }
}

impl Trees {
    pub fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tree of a simplified position, by playing out all of it.
    pub fn of(&self, position: Position) -> Tree {
        Query::lands(&Coloured::new(&position)).iter().fold(0, |sum, land| {
            let tree = self.of_land(&position, land);
            self.table().sum(sum, tree)
        })
    }

    fn of_land(&self, position: &Position, land: &Query) -> Tree {
        if let Some(&tree) = self.table().by_land.find(land, |_| true) {
            return tree;
        }
        let mut children = Vec::new();
        let Ok(()) =
            position.only(&land.part).each_move::<std::convert::Infallible>(true, |_, _, child| {
                children.push(child);
                Ok(())
            });
        let options = children.into_par_iter().map(|child| self.of(child)).collect();
        let mut table = self.table();
        let tree = table.with_options(options);
        table.by_land.insert(&land.key(), tree);
        tree
    }
}

impl Table {
    pub fn options(&self, tree: Tree) -> &[Tree] {
        &self.nodes[tree].options
    }

    pub fn split(&mut self, tree: Tree) -> Split {
        let star = self.with_options(vec![0]);
        let other = self.sum(tree, star);
        let odd = self.nodes[other].height < self.nodes[tree].height;
        Split { even: if odd { other } else { tree }, odd }
    }

    fn sum(&mut self, a: Tree, b: Tree) -> Tree {
        let (a, b) = (a.min(b), a.max(b));
        if let Some(&sum) = self.sums.get(&(a, b)).or((a == 0).then_some(&b)) {
            return sum;
        }
        let mut options = Vec::new();
        for (moved, other) in [(a, b), (b, a)] {
            options
                .extend(self.options(moved).to_vec().iter().map(|&option| self.sum(option, other)));
        }
        let sum = self.with_options(options);
        *self.sums.entry((a, b)).or_insert(sum)
    }

    fn with_options(&mut self, mut options: Vec<Tree>) -> Tree {
        options.sort_unstable();
        options.dedup();
        if let Some(&tree) = self.by_options.get(&options) {
            return tree;
        }
        let nodes = || options.iter().map(|&option| &self.nodes[option]);
        let lost = nodes().all(|node| !node.lost);
        let height = 1 + nodes().map(|node| node.height).max().unwrap_or(0);
        // The game equals H if it has all of H's options, and each of its others can move to H.
        // If H has no move, the game must also be won, as H is.
        let equals = |&simpler: &Tree| {
            let own = self.options(simpler);
            own.iter().all(|option| options.contains(option))
                && options.iter().all(|o| own.contains(o) || self.options(*o).contains(&simpler))
                && (simpler != 0 || !lost)
        };
        let simpler = nodes().flat_map(|node| node.options.iter().copied()).find(equals);
        let tree = simpler.unwrap_or_else(|| {
            self.nodes.push(Node { options: options.clone(), lost, height });
            self.nodes.len() - 1
        });
        *self.by_options.entry(options).or_insert(tree)
    }
}
