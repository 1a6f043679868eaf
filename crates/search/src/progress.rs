//! Watching a search from outside.

use crate::ProfileNode;
use grundy_budget::Budget;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Debug, Default)]
pub(crate) struct Counters {
    pub expanded: AtomicU64,
    pub visits: AtomicU64,
    pub options: AtomicU64,
    pub solved: AtomicU64,
    pub evicted: AtomicU64,
    /// Settled moves over all moves, in one word so that they are read together.
    pub root: AtomicU64,
    pub open_nodes: Mutex<Vec<(String, ProfileNode)>>,
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A live view of a solver's counters, for use from any thread.
#[derive(Clone, Debug, Default)]
pub struct Progress(pub(crate) Arc<Counters>);

/// A solver's counters at one moment. The first five are totals over its life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// How often the moves of a land were generated.
    pub expanded: u64,
    /// How often an unsolved node was entered, for the first time or again.
    pub visits: u64,
    /// The positions that expansions produced.
    pub options: u64,
    /// Lands whose nimber was found.
    pub solved: u64,
    /// Table entries forgotten to hold the memory limit.
    pub evicted: u64,
    /// Moves from the current root that are settled.
    pub root_settled: u32,
    /// About how many distinct moves the current root has.
    pub root_moves: u32,
}

impl Progress {
    /// Makes these counters the status of a budget.
    pub fn report_to(self, budget: &Budget) {
        budget.watch(move || {
            let now = self.snapshot();
            format!("{} positions expanded, {} solved", now.expanded, now.solved)
        });
    }

    /// The most expensive unsolved nodes, as a tree, each after the [text](crate::Rules::show) of
    /// its land. The list is a second or so old, and is empty early in a search.
    pub fn open_nodes(&self) -> Vec<(String, ProfileNode)> {
        lock(&self.0.open_nodes).clone()
    }

    /// Reads the counters.
    pub fn snapshot(&self) -> Snapshot {
        let root = self.0.root.load(Relaxed);
        Snapshot {
            expanded: self.0.expanded.load(Relaxed),
            visits: self.0.visits.load(Relaxed),
            options: self.0.options.load(Relaxed),
            solved: self.0.solved.load(Relaxed),
            evicted: self.0.evicted.load(Relaxed),
            root_settled: (root >> 32) as u32,
            root_moves: root as u32,
        }
    }
}
