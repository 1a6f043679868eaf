//! Where the work of a search goes: a sampling profile of its tree.
//!
//! Each thread takes a sample after every [`SAMPLE`] expansions. It charges them to each node of
//! its path that it has been in since the sample before. A node is known by its path, so a couple
//! that is reached in two ways has two entries.

use crate::Nimber;
use crate::sum::Land;
use crate::tables::nimbers::NimberTable;
use hashbrown::HashMap;

/// The expansions between two samples.
pub(crate) const SAMPLE: u64 = 128;

/// About the memory that an entry takes, with room for the table to grow.
const ENTRY_BYTES: usize = 256;
const MAX_ENTRIES: usize = 1 << 16;

/// Why the search entered a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is a position of the task, or one move from its parent.
    Child,
    /// Its land is part of such a position, whose other lands are unsolved too.
    Component,
    /// It is a smaller member of its parent's family, which is solved first as a guide.
    Proxy,
}

/// A couple (L, g) under which the search did much work.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ProfileNode {
    /// The number of nodes above it. In a list, its parent is the last node before it that is less
    /// deep.
    pub depth: usize,
    /// The key of L.
    pub land: Vec<u64>,
    /// The heap g.
    pub heap: Nimber,
    /// Why it was entered.
    pub role: Role,
    /// The expansions under it, estimated from samples.
    pub work: u64,
    /// Whether it is lost, if the tables say.
    pub is_lost: Option<bool>,
    /// The predicted probability that it is lost, when it was last searched.
    pub probability: Option<f32>,
}

/// A node on a thread's path.
pub(crate) struct Step<'a> {
    /// Its packed land, and possibly more words.
    pub words: &'a [u64],
    pub heap: Nimber,
    pub role: Role,
    pub probability: Option<f32>,
}

struct Entry {
    /// The hash of its parent's path.
    parent: u64,
    words: Box<[u64]>,
    heap: Nimber,
    role: Role,
    probability: Option<f32>,
    work: u64,
    /// The number of the last task that charged it.
    task: u64,
}

/// The profile of all the searches of one solver.
pub(crate) struct Profile {
    /// By the hash of their path. The empty path has the hash 0.
    entries: HashMap<u64, Entry>,
    max_entries: usize,
    /// The number of the present task.
    task: u64,
}

fn extended(path: u64, step: &Step) -> u64 {
    let node = Land::first(step.words).node_hash(step.heap);
    (path.rotate_left(29) ^ node).wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1
}

impl Profile {
    pub fn new(bytes: usize) -> Self {
        Profile {
            entries: HashMap::new(),
            max_entries: (bytes / ENTRY_BYTES).clamp(64, MAX_ENTRIES),
            task: 0,
        }
    }

    /// Starts a task. The roots of earlier tasks stay out of [`Self::open_nodes`] until they are
    /// charged again.
    pub fn start_task(&mut self) {
        self.task += 1;
    }

    /// Charges one sample to each node of a path from the root.
    pub fn charge<'a>(&mut self, path: impl Iterator<Item = Step<'a>>) {
        let mut parent = 0;
        for step in path.take(self.max_entries / 4) {
            let (own, Step { words, heap, role, probability }) = (extended(parent, &step), step);
            let entry = self.entries.entry(own).or_insert_with(|| {
                let words = words[..Land::size_of(words[0])].into();
                Entry { parent, words, heap, role, probability, work: 0, task: 0 }
            });
            (entry.work, entry.probability, parent) = (entry.work + SAMPLE, probability, own);
            entry.task = self.task;
        }
        // A parent has at least the work of its child, so what is kept is still a tree. The work of
        // a dropped node stays charged to its parent.
        let mut min_work = SAMPLE;
        if self.entries.len() > self.max_entries {
            while self.entries.len() > self.max_entries / 2 {
                min_work *= 2;
                self.entries.retain(|_, entry| entry.work >= min_work);
            }
        }
    }

    /// The tree in depth-first order, with more expensive children first.
    pub fn nodes(&self, nimbers: &NimberTable) -> Vec<ProfileNode> {
        self.tree(self.entries.iter().collect(), nimbers)
    }

    /// Like [`Self::nodes`], for the `max` most expensive nodes of the present task that are unsolved
    /// and have no solved node above them.
    pub fn open_nodes(&self, max: usize, nimbers: &NimberTable) -> Vec<ProfileNode> {
        let is_open = |entry: &Entry| {
            (entry.parent != 0 || entry.task == self.task) && entry.is_lost(nimbers).is_none()
        };
        let roots = self.entries.values().filter(|entry| entry.parent == 0 && is_open(entry));
        let min_work = roots.map(|entry| entry.work).sum::<u64>() / 100;
        let entries = self.entries.iter().filter(|(_, it)| it.work >= min_work && is_open(it));
        let mut nodes: Vec<_> =
            self.tree(entries.collect(), nimbers).into_iter().zip(0..).collect();
        // Ties go to the earlier node, so a parent is kept if its child is.
        nodes.sort_unstable_by_key(|&(ref node, nth)| (u64::MAX - node.work, nth));
        nodes.truncate(max);
        nodes.sort_unstable_by_key(|node| node.1);
        nodes.into_iter().map(|node| node.0).collect()
    }

    /// Those of some entries that are joined to the root by others among them.
    fn tree(&self, mut entries: Vec<(&u64, &Entry)>, nimbers: &NimberTable) -> Vec<ProfileNode> {
        entries.sort_unstable_by_key(|&(&path, entry)| (entry.parent, entry.work, path));
        let children = |parent: u64, depth: usize| {
            let start = entries.partition_point(|(_, entry)| entry.parent < parent);
            let own = entries[start..].iter().take_while(move |(_, entry)| entry.parent == parent);
            own.map(move |&(&path, entry)| (path, entry, depth))
        };
        let (mut nodes, mut stack) = (Vec::new(), Vec::from_iter(children(0, 0)));
        while let Some((path, entry, depth)) = stack.pop() {
            let &Entry { heap, role, probability, work, .. } = entry;
            let (land, is_lost) = (Land::first(&entry.words).key.to_vec(), entry.is_lost(nimbers));
            nodes.push(ProfileNode { depth, land, heap, role, work, is_lost, probability });
            stack.extend(children(path, depth + 1));
        }
        nodes
    }
}

impl Entry {
    fn is_lost(&self, nimbers: &NimberTable) -> Option<bool> {
        nimbers.get(Land::first(&self.words)).is_lost(self.heap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Sum;
    use crate::tables::fact::Fact;

    fn land(key: u64) -> Sum {
        let mut sum = Sum::default();
        sum.add_land(&[key], 1.0);
        sum
    }

    fn charge(profile: &mut Profile, path: &[u64], times: usize) {
        let lands: Vec<_> = path.iter().map(|&key| land(key)).collect();
        for _ in 0..times {
            let step = |words| Step { words, heap: 0, role: Role::Child, probability: None };
            profile.charge(lands.iter().map(|land| step(&land.words)));
        }
    }

    fn summary(nodes: Vec<ProfileNode>) -> Vec<(usize, u64, u64)> {
        nodes.iter().map(|node| (node.depth, node.land[0], node.work / SAMPLE)).collect()
    }

    #[test]
    fn open_nodes_leave_out_all_that_is_under_a_solved_one() {
        let (mut profile, nimbers) = (Profile::new(1 << 20), NimberTable::new(1 << 16));
        charge(&mut profile, &[1, 2, 4], 3);
        charge(&mut profile, &[1, 3, 4], 5);
        charge(&mut profile, &[1, 5], 1);
        let all = [(0, 1, 9), (1, 3, 5), (2, 4, 5), (1, 2, 3), (2, 4, 3), (1, 5, 1)];
        assert_eq!(summary(profile.nodes(&nimbers)), all);
        assert_eq!(summary(profile.open_nodes(4, &nimbers)), all[..4]);
        assert!(nimbers.learn(Land::first(&land(3).words), Fact::exactly(0), 0).is_ok());
        assert_eq!(summary(profile.open_nodes(9, &nimbers)), [all[0], all[3], all[4], all[5]]);
    }

    #[test]
    fn open_nodes_are_those_of_the_present_task_with_all_their_work() {
        let (mut profile, nimbers) = (Profile::new(1 << 20), NimberTable::new(1 << 16));
        charge(&mut profile, &[1, 2], 9);
        profile.start_task();
        charge(&mut profile, &[3], 1);
        assert_eq!(summary(profile.open_nodes(9, &nimbers)), [(0, 3, 1)]);
        profile.start_task();
        charge(&mut profile, &[1], 1);
        assert_eq!(summary(profile.open_nodes(9, &nimbers)), [(0, 1, 10), (1, 2, 9)]);
    }

    #[test]
    fn a_full_profile_keeps_its_expensive_nodes_and_their_totals() {
        let mut profile = Profile::new(0);
        charge(&mut profile, &[1, 2], 50);
        (3..1003).for_each(|key| charge(&mut profile, &[1, key], 1));
        let nodes = summary(profile.nodes(&NimberTable::new(1 << 16)));
        assert!(nodes.len() <= 64);
        assert_eq!(nodes[..2], [(0, 1, 1050), (1, 2, 50)]);
    }
}
