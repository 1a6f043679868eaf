//! The coordinator's view of the top of the search tree, and the choice of jobs from it.
//!
//! The tree is built from the summaries that workers send, and its numbers are backed up by the
//! same formulas as in the search. A job is the end of a path from the root that stays close to the
//! most promising path while avoiding other workers. Nothing here decides a value.

use super::{NEW_WORKER_PENALTY, NodeSummary, SAME_NODE_PENALTY, SAME_PATH_PENALTY};
use crate::Nimber;
use crate::dfpn::child::Status;
use crate::heuristics::backup::NodeFactors;
use crate::heuristics::weight::log2;
use crate::sum::{Land, NodeHash};
use crate::tables::{Tables, effort};
use hashbrown::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// With more summaries than this, the half that took less work is dropped.
const MAX_NODES: usize = 1 << 17;

/// Choosing a path updates its numbers, which may change the choice. This bounds the repeats.
const MAX_ATTEMPTS: usize = 8;

struct Entry {
    summary: NodeSummary,
    /// The worker that searched it last, whose tables therefore hold the small nodes below it.
    worker: usize,
    /// A child is known to be lost, so a worker would solve this node at once.
    is_won: bool,
}

/// Node summaries, by the hashes of their nodes.
#[derive(Default)]
pub struct TopTree(HashMap<NodeHash, Entry>);

/// For each node, how many other workers' jobs lie at or below it, and how many exactly at it.
#[derive(Default)]
pub struct Occupancy(HashMap<NodeHash, [u16; 2]>);

impl Occupancy {
    pub fn add(&mut self, path: &[NodeHash]) {
        for (nth, &node) in path.iter().enumerate() {
            let [crossing, ending] = self.0.entry(node).or_default();
            *crossing = crossing.saturating_add(1);
            *ending = ending.saturating_add(u16::from(nth + 1 == path.len()));
        }
    }

    fn at(&self, node: NodeHash) -> [f32; 2] {
        self.0.get(&node).copied().unwrap_or_default().map(f32::from)
    }
}

/// What the choice of a job depends on.
pub struct JobQuery<'a> {
    pub root: NodeHash,
    pub worker: usize,
    pub occupancy: &'a Occupancy,
    /// The work after which a node can become a job.
    pub min_work: u64,
}

impl TopTree {
    pub fn add(&mut self, mut summary: NodeSummary, worker: usize) {
        let node = summary.node_hash();
        summary.work += self.0.get(&node).map_or(0, |entry| entry.summary.work);
        self.0.insert(node, Entry { summary, worker, is_won: false });
    }

    /// Keeps its size within bounds.
    pub fn prune(&mut self, tables: &Tables) {
        if self.0.len() > MAX_NODES {
            let is_open = |o: &NodeSummary| tables.nimbers.get(o.land()).is_lost(o.heap).is_none();
            self.0.retain(|_, entry| is_open(&entry.summary));
            let mut works: Vec<_> = self.0.values().map(|entry| entry.summary.work).collect();
            if let Some(dropped) = works.len().checked_sub(MAX_NODES / 2) {
                let median = *works.select_nth_unstable(dropped).1;
                self.0.retain(|_, entry| entry.summary.work > median);
            }
        }
    }

    pub fn couple(&self, node: NodeHash) -> Option<(Land<'_>, Nimber)> {
        self.0.get(&node).map(|entry| (entry.summary.land(), entry.summary.heap))
    }

    /// Recomputes the numbers along a path, from its end to the root.
    pub fn back_up(&mut self, path: &[NodeHash], tables: &Tables) {
        path.iter().rev().for_each(|&node| _ = self.refresh(node, tables));
    }

    /// Updates a node's children and numbers, and returns the minimum disproof number of the
    /// children.
    fn refresh(&mut self, node: NodeHash, tables: &Tables) -> Option<f32> {
        let Entry { summary, is_won, .. } = self.0.get_mut(&node)?;
        let NodeSummary { words, large, .. } = summary;
        large.retain_mut(|child| {
            let status = child.refresh(words, tables);
            *is_won |= matches!(status, Status::Known(0));
            matches!(status, Status::Open(_))
        });
        let (mut totals, mut min_disproof) = (summary.small, summary.min_small_disproof);
        for child in &summary.large {
            totals.add(child.numbers);
            min_disproof = min_disproof.min(child.numbers.disproof);
        }
        let land = summary.land();
        let factors = NodeFactors::of(land, summary.heap, tables.nimbers.get(land));
        let mut own = totals.back_up(min_disproof, &factors, summary.discount).own;
        // A node with a lost child, or with no child left, is all but solved, and should be
        // finished first.
        if *is_won || min_disproof.is_infinite() {
            (own.disproof, min_disproof) = (1.0, f32::INFINITY);
        }
        tables.proof_numbers.put(node, own, effort(summary.work));
        Some(min_disproof)
    }

    /// Chooses a job, and returns the path of nodes from the root to it.
    pub fn choose(&mut self, query: &JobQuery, tables: &Tables) -> Vec<NodeHash> {
        let mut path = Vec::new();
        for _ in 0..MAX_ATTEMPTS {
            let next = self.least_regret(query, tables);
            self.back_up(&next, tables);
            if std::mem::replace(&mut path, next) == path {
                break;
            }
        }
        path
    }

    /// Finds the path of minimum regret, by Dijkstra's algorithm. A single search would always take
    /// the child with the minimum disproof number. The regret of a step is the logarithm of the
    /// ratio to that minimum, plus penalties for meeting other workers. A path ends at a node where
    /// a small child is to be searched.
    fn least_regret(&mut self, query: &JobQuery, tables: &Tables) -> Vec<NodeHash> {
        let mut parents = HashMap::new();
        // Regrets are not negative, so their bits keep their order. An end is a step to itself.
        let mut queue = BinaryHeap::from([(Reverse(0_u32), query.root, None)]);
        while let Some((Reverse(regret), node, parent)) = queue.pop() {
            if parent == Some(node) {
                let path = std::iter::successors(parent, |node| parents[node]);
                let mut path: Vec<_> = path.collect();
                path.reverse();
                return path;
            } else if parents.try_insert(node, parent).is_err() {
                continue;
            }
            let Some(min_disproof) = self.refresh(node, tables) else { break };
            let step_regret = |disproof: f32| (log2(disproof) - log2(min_disproof)).max(0.0);
            let mut step = |to: NodeHash, more: f32| {
                queue.push((Reverse((f32::from_bits(regret) + more).to_bits()), to, Some(node)));
            };
            let Entry { summary, worker, .. } = &self.0[&node];
            let mut small = summary.min_small_disproof;
            for child in summary.large.iter().filter(|_| min_disproof.is_finite()) {
                let (land, heap) = child.next_node(&summary.words);
                let next = land.node_hash(heap);
                match self.0.get(&next).is_some_and(|entry| entry.summary.work >= query.min_work) {
                    true if next != node => {
                        let crossing =
                            SAME_PATH_PENALTY.get() * log2(1.0 + query.occupancy.at(next)[0]);
                        step(next, step_regret(child.numbers.disproof) + crossing);
                    }
                    _ => small = small.min(child.numbers.disproof),
                }
            }
            let moving = if *worker == query.worker { 0.0 } else { NEW_WORKER_PENALTY.get() };
            step(
                node,
                step_regret(small) + SAME_NODE_PENALTY.get() * query.occupancy.at(node)[1] + moving,
            );
        }
        vec![query.root]
    }
}
