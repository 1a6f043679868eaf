//! The public face of the search: memory shares, threads, and the questions it answers.

use crate::cluster::Shift;
use crate::demand::Demand;
use crate::fact::Fact;
use crate::facts::Facts;
use crate::kin::Families;
use crate::lists::Lists;
use crate::numbers::NumberTable;
use crate::sum::Land;
use crate::tables::{Effort, SharedTables, Tables, effort};
use crate::worker::{Desk, Task, Worker};
use crate::{Budget, Journal, Nimber, Progress, Rules, Stopped, Sum};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};

/// Both are of use only for recent work, and gain little from being larger.
const MAX_LIST_BYTES: usize = 1 << 30;
const MAX_DEMAND_BYTES: usize = 1 << 20;

/// The resources of a [`Solver`].
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    threads: usize,
    memory: usize,
}

impl Default for Settings {
    /// One thread and 1 GiB.
    fn default() -> Self {
        Settings { threads: 1, memory: 1 << 30 }
    }
}

impl Settings {
    /// The threads of a budget, and `percent` of its memory.
    pub fn within(budget: &Budget, percent: usize) -> Self {
        Settings { threads: budget.threads(), memory: budget.memory() / 100 * percent }
    }

    /// Sets the number of threads. With one, none is spawned and the search repeats exactly.
    pub fn threads(self, threads: usize) -> Self {
        Settings { threads: threads.max(1), ..self }
    }

    /// Sets the most memory that tables and caches may take, in bytes. They start small, and at
    /// the limit forget what is cheapest to work out again.
    pub fn memory(self, memory: usize) -> Self {
        Settings { memory, ..self }
    }

    /// The memory limit, in bytes.
    pub fn memory_limit(self) -> usize {
        self.memory
    }
}

/// A search whose tables last from one question to the next. Every answer is exact.
pub struct Solver<R> {
    pub(crate) tables: SharedTables,
    pub(crate) desks: Vec<Desk<R>>,
    pub(crate) busy: Vec<AtomicU8>,
    pub(crate) displaced: AtomicUsize,
    pub(crate) progress: Progress,
    pub(crate) journal: Option<Journal>,
    max_hints: usize,
}

impl<R: Rules> Solver<R> {
    /// A solver that knows nothing yet.
    pub fn new(rules: R, settings: Settings) -> Self {
        let Settings { threads, memory } = settings;
        let share = |percent: usize| memory / 100 * percent;
        let desk = |mut rules: R| {
            rules.limit_cache(share(15) / threads);
            Desk { rules, stack_bytes: (share(10) / threads).clamp(512 << 10, 1 << 31) }
        };
        let tables = Tables {
            facts: Facts::new(share(45)),
            numbers: NumberTable::new(share(15)),
            lists: Lists::new(share(10).min(MAX_LIST_BYTES), threads),
            demand: Demand::new(share(2).min(MAX_DEMAND_BYTES)),
            families: Families::new(share(3)),
        };
        let busy = if threads > 1 { 8192 * threads } else { 0 };
        Solver {
            tables: SharedTables::new(tables),
            desks: vec![rules; threads].into_iter().map(desk).collect(),
            busy: (0..busy).map(|_| AtomicU8::new(0)).collect(),
            displaced: AtomicUsize::new(0),
            progress: Progress::default(),
            journal: None,
            max_hints: share(5) / 16,
        }
    }

    /// A handle on the counters.
    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }

    /// From now on, keeps each nimber found until the journal gives it up.
    pub fn journal(&mut self) -> Journal {
        self.journal.get_or_insert_default().clone()
    }

    /// Takes it as proved that `sum` is lost, if it has just one land. Answers will rest on this.
    pub fn recall_lost(&mut self, sum: &Sum) {
        if let Some(land) = sum.only_land() {
            // A costly land is likely to have been hard to solve.
            self.learn(land, Fact::exactly(sum.heap), effort(land.cost() as u64));
        }
    }

    /// Takes a fact as proved, if memory allows. Says whether this made a nimber known.
    pub(crate) fn learn(&mut self, land: Land, fact: Fact, effort: Effort) -> bool {
        let tables = self.tables.at_rest();
        if let Some(kin) = self.desks[0].rules.kin(land.key) {
            tables.families.learn(kin, fact);
        }
        loop {
            if let Ok(solved) = tables.facts.learn(land, fact, effort) {
                return solved;
            }
            let Ok(forgotten) = tables.make_room(land.key.len()) else { return false };
            self.progress.0.evicted.fetch_add(forgotten as u64, Relaxed);
        }
    }

    /// Steers the search toward showing that `sum` is lost, if it has just one land and memory
    /// allows. A false hint costs time, and cannot change an answer.
    pub fn hint_lost(&mut self, sum: &Sum) {
        let hinted = &mut self.tables.at_rest().demand.hinted;
        let room = hinted.len() < self.max_hints;
        hinted.extend(sum.only_land().filter(|_| room).map(|land| land.question(sum.heap)));
    }

    /// The nimber of each land of `sum`, where the tables have it. This does no search.
    pub fn known_nimbers(&mut self, sum: &Sum) -> impl Iterator<Item = Option<Nimber>> {
        let facts = &self.tables.at_rest().facts;
        Land::all(&sum.words)
            .map(|land| facts.get(land))
            .map(|fact| fact.exact.then_some(fact.floor))
    }

    /// The memory that proved facts take, in bytes.
    pub fn fact_bytes(&mut self) -> usize {
        self.tables.at_rest().facts.bytes()
    }

    /// Shows `visit` the key of each land that something is proved of, the nimbers below 16 that
    /// it may have, as bits, and whether its nimber is known.
    #[cfg(feature = "tuning")]
    #[doc(hidden)]
    pub fn each_fact(&mut self, mut visit: impl FnMut(&[u64], u16, bool)) {
        self.tables.at_rest().facts.each(|key, fact, _| {
            let possible = (0..16).filter(|&nimber| fact.is_lost(nimber) != Some(false));
            visit(key, possible.map(|nimber| 1 << nimber).sum(), fact.exact);
        });
    }

    /// Whether the player to move loses `sum`.
    pub fn is_lost(&mut self, sum: &Sum, budget: &Budget) -> Result<bool, Stopped> {
        Ok(self.find_lost(std::slice::from_ref(sum), budget)?.is_some())
    }

    /// The nimber of `sum`.
    pub fn nimber(&mut self, sum: &Sum, budget: &Budget) -> Result<Nimber, Stopped> {
        let mut total = sum.heap;
        for land in Land::all(&sum.words) {
            let mut asked = Sum::default();
            asked.add_land(land.key, land.cost());
            while !self.is_lost(&asked, budget)? {
                asked.heap = asked.heap.checked_add(1).ok_or(Stopped::Nimber)?;
            }
            total ^= asked.heap;
        }
        Ok(total)
    }

    /// The index of some lost position in `sums`, or `None` if all are won.
    /// Given the options of a position, this finds a winning move.
    pub fn find_lost(&mut self, sums: &[Sum], budget: &Budget) -> Result<Option<usize>, Stopped> {
        let answer = self.run(sums, budget, None)?;
        Ok(answer.expect("outside a shift, a worker stops only once the task has an answer"))
    }

    /// The answer of [`Self::find_lost`], unless the shift ends first.
    pub(crate) fn run(
        &mut self,
        sums: &[Sum],
        budget: &Budget,
        shift: Option<&Shift>,
    ) -> Result<Option<Option<usize>>, Stopped> {
        budget.check()?;
        self.progress.0.root.store(0, Relaxed);
        let task = Task {
            sums,
            answer: OnceLock::new(),
            budget,
            counters: &self.progress.0,
            busy: &self.busy,
            displaced: &self.displaced,
            journal: self.journal.as_ref(),
            shift,
        };
        let work = |desk: &mut Desk<R>| Worker::new(&task, self.tables.join(), desk).run();
        let (own, others) = self.desks.split_at_mut(1);
        std::thread::scope(|scope| {
            for desk in others {
                // If the system refuses a thread, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || work(desk));
            }
            work(&mut own[0]);
        });
        task.answer.into_inner().transpose()
    }
}
