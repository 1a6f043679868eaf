//! The top of the proof, and the choice of jobs in it. Nothing here decides a value.

use super::{CROSSING, MOVING, Outline, SHARING};
use crate::Nimber;
use crate::choice::Status;
use crate::estimate::Outlook;
use crate::sum::Land;
use crate::tables::{Tables, effort};
use crate::weight::log2;
use hashbrown::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Past so many outlines, the half that took less work is dropped.
const MAX_NODES: usize = 1 << 17;

/// Choosing a line brings its numbers up to date, which may call for another choice.
const MAX_CHOICES: usize = 8;

struct Node {
    outline: Outline,
    /// Who searched it last, and so has the small questions below it.
    worker: usize,
    /// An option is known to be lost, so a worker settles it at once.
    is_won: bool,
}

/// Outlines, by the hashes of their questions.
#[derive(Default)]
pub struct Top(HashMap<u32, Node>);

/// How many other workers' jobs lie at or below each question, and how many at it.
#[derive(Default)]
pub struct Crowd(HashMap<u32, [u16; 2]>);

impl Crowd {
    pub fn add(&mut self, line: &[u32]) {
        for (nth, &question) in line.iter().enumerate() {
            let [crossing, ending] = self.0.entry(question).or_default();
            *crossing = crossing.saturating_add(1);
            *ending = ending.saturating_add(u16::from(nth + 1 == line.len()));
        }
    }

    fn at(&self, question: u32) -> [f32; 2] {
        self.0.get(&question).copied().unwrap_or_default().map(f32::from)
    }
}

/// What a job is chosen for.
pub struct Want<'a> {
    pub root: u32,
    pub worker: usize,
    pub crowd: &'a Crowd,
    /// The work after which a question can be a job.
    pub ripe: u64,
}

impl Top {
    pub fn add(&mut self, mut outline: Outline, worker: usize) {
        let question = outline.question();
        outline.work += self.0.get(&question).map_or(0, |node| node.outline.work);
        self.0.insert(question, Node { outline, worker, is_won: false });
    }

    /// Keeps its size within bounds.
    pub fn prune(&mut self, tables: &Tables) {
        if self.0.len() > MAX_NODES {
            let is_open = |o: &Outline| tables.facts.get(o.land()).is_lost(o.heap).is_none();
            self.0.retain(|_, node| is_open(&node.outline));
            let mut works: Vec<_> = self.0.values().map(|node| node.outline.work).collect();
            if let Some(dropped) = works.len().checked_sub(MAX_NODES / 2) {
                let least = *works.select_nth_unstable(dropped).1;
                self.0.retain(|_, node| node.outline.work > least);
            }
        }
    }

    pub fn question(&self, question: u32) -> Option<(Land<'_>, Nimber)> {
        self.0.get(&question).map(|node| (node.outline.land(), node.outline.heap))
    }

    /// Works out the numbers along a line again, from its end.
    pub fn back_up(&mut self, line: &[u32], tables: &Tables) {
        line.iter().rev().for_each(|&question| _ = self.refresh(question, tables));
    }

    /// Brings a question's options and numbers up to date, and gives their least `loss`.
    fn refresh(&mut self, question: u32, tables: &Tables) -> Option<f32> {
        let Node { outline, is_won, .. } = self.0.get_mut(&question)?;
        let Outline { words, large, .. } = outline;
        large.retain_mut(|choice| {
            let status = choice.refresh(words, tables);
            *is_won |= matches!(status, Status::Known(0));
            matches!(status, Status::Open(_))
        });
        let (mut gathered, mut least) = (outline.small, outline.least_small);
        for choice in &outline.large {
            gathered.add(choice.numbers);
            least = least.min(choice.numbers.loss);
        }
        let land = outline.land();
        let outlook = Outlook::of(land, outline.heap, tables.facts.get(land));
        let mut own = gathered.back_up(least, &outlook, outline.discount).own;
        // One with no option left is as good as lost, and either kind is to be settled first.
        if *is_won || least.is_infinite() {
            (own.loss, least) = (1.0, f32::INFINITY);
        }
        tables.numbers.put(question, own, effort(outline.work));
        Some(least)
    }

    /// The questions from the root to a job.
    pub fn choose(&mut self, want: &Want, tables: &Tables) -> Vec<u32> {
        let mut line = Vec::new();
        for _ in 0..MAX_CHOICES {
            let next = self.least_regret(want, tables);
            self.back_up(&next, tables);
            if std::mem::replace(&mut line, next) == line {
                break;
            }
        }
        line
    }

    /// A search on its own would always take the option of least `loss`. This finds, by Dijkstra's
    /// method, the line that strays least from that, where other workers' lines count as straying.
    /// A line ends where a small option is to be searched.
    fn least_regret(&mut self, want: &Want, tables: &Tables) -> Vec<u32> {
        let mut parents = HashMap::new();
        // Regrets are not negative, so their bits keep their order. An end is a step to itself.
        let mut queue = BinaryHeap::from([(Reverse(0_u32), want.root, None)]);
        while let Some((Reverse(regret), question, parent)) = queue.pop() {
            if parent == Some(question) {
                let line = std::iter::successors(parent, |question| parents[question]);
                let mut line: Vec<_> = line.collect();
                line.reverse();
                return line;
            } else if parents.try_insert(question, parent).is_err() {
                continue;
            }
            let Some(least) = self.refresh(question, tables) else { break };
            let straying = |loss: f32| (log2(loss) - log2(least)).max(0.0);
            let mut step = |to: u32, more: f32| {
                queue.push((
                    Reverse((f32::from_bits(regret) + more).to_bits()),
                    to,
                    Some(question),
                ));
            };
            let Node { outline, worker, .. } = &self.0[&question];
            let mut small = outline.least_small;
            for choice in outline.large.iter().filter(|_| least.is_finite()) {
                let (land, heap) = choice.question(&outline.words);
                let next = land.question(heap);
                match self.0.get(&next).is_some_and(|node| node.outline.work >= want.ripe) {
                    true if next != question => {
                        let crossing = CROSSING.get() * log2(1.0 + want.crowd.at(next)[0]);
                        step(next, straying(choice.numbers.loss) + crossing);
                    }
                    _ => small = small.min(choice.numbers.loss),
                }
            }
            let moving = if *worker == want.worker { 0.0 } else { MOVING.get() };
            step(question, straying(small) + SHARING.get() * want.crowd.at(question)[1] + moving);
        }
        vec![want.root]
    }
}
