//! The public interface of the search. It divides memory among the tables, starts the threads, and
//! reduces outcomes, nimbers and winning moves to one task: finding a lost position in a list.

use crate::cluster::Job;
use crate::dfpn::{Searcher, Task, ThreadState};
use crate::heuristics::demand::Demand;
use crate::heuristics::families::Families;
use crate::profile::Profile;
use crate::progress::lock;
use crate::sum::Land;
use crate::tables::child_cache::ChildCache;
use crate::tables::fact::Fact;
use crate::tables::nimbers::NimberTable;
use crate::tables::proof_numbers::ProofNumberTable;
use crate::tables::{Effort, SharedTables, Tables, effort};
use crate::{Budget, FamilyMember, Journal, Nimber, ProfileNode, Progress, Rules, Stopped, Sum};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};
use std::sync::{Mutex, OnceLock};

/// The child cache and the demand table serve only recent work, and gain little from being larger.
const MAX_CHILD_CACHE_BYTES: usize = 1 << 30;
const MAX_DEMAND_BYTES: usize = 1 << 20;

/// The family table grows with the lands that a search meets, which are about this many for each one
/// that it solves. A store has only the solved ones, and in a table sized for those alone, most of
/// the early families would be overwritten while it is read.
const FAMILY_SLOTS_PER_NIMBER: usize = 32;

/// The resources of a [`Solver`].
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    threads: usize,
    memory: usize,
    child_cache: usize,
}

impl Default for Settings {
    /// One thread and 1 GiB.
    fn default() -> Self {
        Settings { threads: 1, memory: 1 << 30, child_cache: MAX_CHILD_CACHE_BYTES }
    }
}

impl Settings {
    /// The threads of a budget, and `percent` of its memory.
    pub fn within(budget: &Budget, percent: usize) -> Self {
        Settings::default().threads(budget.threads()).memory(budget.memory() / 100 * percent)
    }

    /// A new budget with these threads and this memory.
    pub fn budget(&self) -> Budget {
        Budget::default().with_threads(self.threads).with_memory(self.memory)
    }

    /// Sets the number of threads. With one, none is spawned and the search repeats exactly.
    pub fn threads(self, threads: usize) -> Self {
        Settings { threads: threads.max(1), ..self }
    }

    /// Sets the maximum memory for tables and caches, in bytes. They start small, and at the limit
    /// they forget what is cheapest to compute again.
    pub fn memory(self, memory: usize) -> Self {
        Settings { memory, ..self }
    }

    /// Sets the most bytes for the cache of generated moves. The cache fills whatever it is given,
    /// and a short search gains nothing from a large one.
    pub fn child_cache(self, bytes: usize) -> Self {
        Settings { child_cache: bytes.min(MAX_CHILD_CACHE_BYTES), ..self }
    }

    /// The memory limit, in bytes.
    pub fn memory_limit(self) -> usize {
        self.memory
    }
}

/// The nimbers that a [`Solver`] has in its tables.
#[derive(Clone, Copy)]
pub struct Known<'a>(&'a NimberTable);

impl<'a> Known<'a> {
    /// The nimber of each land of `sum`, where the tables have it.
    #[inline]
    pub fn nimbers<'s>(self, sum: &'s Sum) -> impl Iterator<Item = Option<Nimber>> + use<'a, 's> {
        Land::all(&sum.words).map(move |land| self.0.nimber(land))
    }
}

/// A search whose tables persist from one call to the next. Every answer is exact.
pub struct Solver<R> {
    pub(crate) tables: SharedTables,
    pub(crate) thread_states: Vec<ThreadState<R>>,
    pub(crate) busy: Vec<AtomicU8>,
    pub(crate) displaced: AtomicUsize,
    pub(crate) progress: Progress,
    pub(crate) journal: Option<Journal>,
    profile: Mutex<Profile>,
    max_hints: usize,
}

impl<R: Rules> Solver<R> {
    /// A solver that knows nothing yet.
    pub fn new(rules: R, settings: Settings) -> Self {
        let Settings { threads, memory, child_cache } = settings;
        let share = |percent: usize| memory / 100 * percent;
        let state = |mut rules: R| {
            rules.limit_cache(share(15) / threads);
            ThreadState { rules, stack_bytes: (share(10) / threads).clamp(512 << 10, 1 << 31) }
        };
        let tables = Tables {
            nimbers: NimberTable::new(share(45)),
            proof_numbers: ProofNumberTable::new(share(15)),
            child_cache: ChildCache::new(share(10).min(child_cache), threads),
            demand: Demand::new(share(2).min(MAX_DEMAND_BYTES)),
            families: Families::new(share(3)),
        };
        let busy = if threads > 1 { 8192 * threads } else { 0 };
        Solver {
            tables: SharedTables::new(tables),
            thread_states: vec![rules; threads].into_iter().map(state).collect(),
            busy: (0..busy).map(|_| AtomicU8::new(0)).collect(),
            displaced: AtomicUsize::new(0),
            progress: Progress::default(),
            journal: None,
            profile: Mutex::new(Profile::new(share(1))),
            max_hints: share(5) / 16,
        }
    }

    /// Varies the order of the search, and so its work and its proofs, but never an answer. The
    /// default is 0.
    pub fn set_seed(&mut self, seed: u32) {
        self.tables.get_mut().demand.set_seed(seed);
    }

    /// A handle on the counters.
    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }

    /// The nodes under which all its searches so far did much work, as a tree in depth-first order.
    pub fn profile(&mut self) -> Vec<ProfileNode> {
        lock(&self.profile).nodes(&self.tables.get_mut().nimbers)
    }

    /// Starts recording each nimber that is found, until it is taken from the journal.
    pub fn journal(&mut self) -> Journal {
        self.journal.get_or_insert_default().clone()
    }

    /// Records as proved that `sum` is lost, if it has exactly one land. Answers will depend on
    /// this.
    pub fn recall_lost(&mut self, sum: &Sum) {
        if let Some(land) = sum.only_land() {
            let member = self.prepare_to_learn(land, true);
            // A costly land is likely to have been hard to solve.
            self.learn(land, member, Fact::exactly(sum.heap), effort(land.cost() as u64));
        }
    }

    /// Prefetches what [`Self::learn`] will read, and finds the land's place in its family if that
    /// is wanted.
    pub(crate) fn prepare_to_learn(
        &mut self,
        land: Land,
        with_family: bool,
    ) -> Option<FamilyMember> {
        let tables = self.tables.get_mut();
        tables.nimbers.prefetch(land.hash());
        let member = with_family.then(|| self.thread_states[0].rules.family_member(land.key))?;
        member.inspect(|&member| tables.families.prefetch(member))
    }

    /// Records a fact as proved, if memory allows. Returns whether this made a nimber known.
    pub(crate) fn learn(
        &mut self,
        land: Land,
        member: Option<FamilyMember>,
        fact: Fact,
        effort: Effort,
    ) -> bool {
        let tables = self.tables.get_mut();
        if let Some(member) = member {
            tables.families.fit(FAMILY_SLOTS_PER_NIMBER.saturating_mul(tables.nimbers.solved()));
            tables.families.learn(member, fact);
        }
        loop {
            if let Ok(solved) = tables.nimbers.learn(land, fact, effort) {
                return solved;
            }
            let Ok(forgotten) = tables.make_room(land.key.len()) else { return false };
            self.progress.0.evicted.fetch_add(forgotten as u64, Relaxed);
        }
    }

    /// Guides the search toward showing that `sum` is lost, if it has exactly one land and memory
    /// allows. A false hint costs time, but cannot change an answer.
    pub fn hint_lost(&mut self, sum: &Sum) {
        let hinted = &mut self.tables.get_mut().demand.hinted;
        let room = hinted.len() < self.max_hints;
        hinted.extend(sum.only_land().filter(|_| room).map(|land| land.node_hash(sum.heap)));
    }

    /// The nimber of each land of `sum`, where the tables have it. This does no search.
    pub fn known_nimbers(&mut self, sum: &Sum) -> impl Iterator<Item = Option<Nimber>> {
        self.known().nimbers(sum)
    }

    /// A view of the nimbers in the tables, which threads can share.
    pub fn known(&mut self) -> Known<'_> {
        Known(&self.tables.get_mut().nimbers)
    }

    /// The number of threads that search.
    pub fn threads(&self) -> usize {
        self.thread_states.len()
    }

    /// The memory that proved facts take, in bytes.
    pub fn fact_bytes(&mut self) -> usize {
        self.tables.get_mut().nimbers.bytes()
    }

    /// Calls `visit` for each land in the nimber table, with its key, a bit set of the nimbers
    /// below 16 that it may have, and whether its nimber is known.
    #[cfg(feature = "tuning")]
    #[doc(hidden)]
    pub fn each_fact(&mut self, mut visit: impl FnMut(&[u64], u16, bool)) {
        for (key, fact, _) in self.tables.get_mut().nimbers.entries() {
            let possible = (0..16).filter(|&nimber| fact.is_lost(nimber) != Some(false));
            visit(&key, possible.map(|nimber| 1 << nimber).sum(), fact.exact);
        }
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
        Ok(answer.expect("outside a cluster job, a search stops only once the task has an answer"))
    }

    /// The answer of [`Self::find_lost`], or `None` if a cluster job uses up its expansions first.
    pub(crate) fn run(
        &mut self,
        sums: &[Sum],
        budget: &Budget,
        job: Option<&Job>,
    ) -> Result<Option<Option<usize>>, Stopped> {
        budget.check()?;
        self.progress.0.root.store(0, Relaxed);
        lock(&self.profile).start_task();
        let task = Task {
            sums,
            answer: OnceLock::new(),
            budget,
            counters: &self.progress.0,
            busy: &self.busy,
            displaced: &self.displaced,
            profile: &self.profile,
            journal: self.journal.as_ref(),
            job,
        };
        let work =
            |state: &mut ThreadState<R>| Searcher::new(&task, self.tables.join(), state).run();
        let (own, others) = self.thread_states.split_at_mut(1);
        std::thread::scope(|scope| {
            for state in others {
                // If the system refuses a thread, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || work(state));
            }
            work(&mut own[0]);
        });
        let answer = task.answer.into_inner().transpose();
        // After a limit they stay, to show where the work went.
        if answer.is_ok() {
            lock(&self.progress.0.open_nodes).clear();
        }
        answer
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::Prediction;
    use std::ops::ControlFlow;

    /// Each land is a family of its own.
    #[derive(Clone)]
    pub(crate) struct Singletons;

    impl Rules for Singletons {
        fn options(
            &mut self,
            _: &[u64],
            _: impl FnMut(&Sum) -> ControlFlow<()>,
        ) -> ControlFlow<()> {
            ControlFlow::Continue(())
        }

        fn predict(&mut self, land: &[u64]) -> Option<Prediction> {
            let family = u64::from(Land::of(land).hash()) << 32;
            let member = Some(FamilyMember { family, shift: 0, depth: 0, subfamily: None });
            Some(Prediction { probabilities: [1.0; Prediction::NIMBERS], member })
        }
    }

    #[test]
    fn the_first_families_of_a_large_store_are_remembered() {
        let mut solver = Solver::new(Singletons, Settings::default().memory(1 << 30).threads(1));
        for key in 0..100_000 {
            let mut sum = Sum::default();
            sum.add_land(&[key], 1.0);
            solver.recall_lost(&sum);
        }
        let families = &solver.tables.get_mut().families;
        let is_solved = |&key: &u64| families.apply(Singletons.evaluate(&[key])).0.family_solved();
        let remembered = (0..1000).filter(is_solved).count();
        assert!(remembered > 800, "{remembered}");
    }
}
