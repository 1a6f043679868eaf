//! The coordinator: it gives each idle worker a job, stores what the reports prove, and forwards
//! that to the other workers. It does no searching itself.

use super::message::{JobRequest, Report, Wire};
use super::top_tree::{JobQuery, Occupancy, TopTree};
use super::{Error, JOB_EXPANSIONS, MIN_JOB_WORK, Update};
use crate::dfpn::child::{Child, Status};
use crate::sum::{Land, NodeHash};
use crate::{Budget, Nimber, Rules, Solver, Stopped, Sum};
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

/// The size at which no more updates are added to one job.
const BATCH_BYTES: usize = 4 << 20;

/// A worker with more pending updates than this is presumed gone. If it returns, it is sent
/// everything again.
const MAX_BEHIND: usize = 1 << 14;

/// With more workers than this, jobs get longer, so that reports arrive no faster.
const MAX_WORKERS_WITH_SHORT_JOBS: usize = 16;

/// Carries jobs to workers, counted from zero, and their reports back. It should start a worker
/// again if it dies, and repeat its job.
pub trait Transport {
    /// Sends a job, without waiting.
    fn send(&mut self, worker: usize, job: Vec<u8>) -> Result<(), Error>;

    /// A report with its worker, or none if a fraction of a second passes first.
    fn receive(&mut self) -> Result<Option<(usize, Vec<u8>)>, Error>;
}

/// What a coordinator has handled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traffic {
    /// The reports that it took in.
    pub reports: u64,
    /// Those that were repeated, or were not for a worker's present job.
    pub ignored: u64,
    /// How often a worker started, at first or again.
    pub starts: u64,
    /// The bytes of its jobs.
    pub sent: u64,
    /// The bytes of the reports.
    pub received: u64,
}

/// What is known of one worker.
#[derive(Default)]
struct WorkerState {
    /// The id of the job that it is working on.
    job: Option<u64>,
    /// The nodes from the root to that job, and the nodes that its threads were in when its last
    /// job ended.
    path: Vec<NodeHash>,
    within: Vec<NodeHash>,
    /// The updates that it has not been sent, or `None` if it needs everything.
    pending: Option<VecDeque<Arc<Update>>>,
}

/// Has workers do the searching for a solver, whose tables and journal get all that they prove.
pub struct Coordinator {
    transport: Box<dyn Transport>,
    workers: Vec<WorkerState>,
    top: TopTree,
    /// Each run starts from a random id, so a report from another run is not mistaken for its own.
    last_id: u64,
    /// All that is proved, if nothing has been added since it was made.
    everything: Option<VecDeque<Arc<Update>>>,
    traffic: Traffic,
}

impl Coordinator {
    /// A coordinator for `workers` workers. It must always be used with the same solver.
    pub fn new(transport: Box<dyn Transport>, workers: usize) -> Self {
        Coordinator {
            transport,
            workers: (0..workers).map(|_| WorkerState::default()).collect(),
            top: TopTree::default(),
            last_id: RandomState::new().hash_one(0),
            everything: None,
            traffic: Traffic::default(),
        }
    }

    /// What it has handled since this was last called.
    pub fn take_traffic(&mut self) -> Traffic {
        std::mem::take(&mut self.traffic)
    }

    /// Whether the player to move loses `sum`.
    pub fn is_lost<R: Rules>(
        &mut self,
        solver: &mut Solver<R>,
        sum: &Sum,
        budget: &Budget,
    ) -> Result<bool, Error> {
        let mut words = sum.words.clone();
        let mut root = Child::new(0, words.len(), sum.heap);
        loop {
            match root.settle(&mut words, solver.tables.get_mut()) {
                Status::Known(nimber) => return Ok(nimber == 0),
                Status::Refuted => return Ok(false),
                Status::Open(_) => budget.check()?,
            }
            for worker in 0..self.workers.len() {
                if self.workers[worker].job.is_none() {
                    let job = self.job(solver, worker, root.next_node(&words)).to_bytes();
                    self.traffic.sent += job.len() as u64;
                    self.transport.send(worker, job)?;
                }
            }
            if let Some((worker, report)) = self.transport.receive()? {
                self.traffic.received += report.len() as u64;
                self.accept(solver, worker, Report::from_bytes(&report)?)?;
            }
        }
    }

    /// The nimber of `sum`.
    pub fn nimber<R: Rules>(
        &mut self,
        solver: &mut Solver<R>,
        sum: &Sum,
        budget: &Budget,
    ) -> Result<Nimber, Error> {
        let mut asked = sum.clone();
        for nimber in 0..=Nimber::MAX {
            asked.heap = sum.heap ^ nimber;
            if self.is_lost(solver, &asked, budget)? {
                return Ok(nimber);
            }
        }
        Err(Stopped::Nimber.into())
    }

    fn job<R: Rules>(
        &mut self,
        solver: &mut Solver<R>,
        worker: usize,
        root: (Land, Nimber),
    ) -> JobRequest {
        self.last_id = self.last_id.wrapping_add(1);
        let (mut job, state) =
            (JobRequest { id: self.last_id, ..JobRequest::default() }, &mut self.workers[worker]);
        state.job = Some(job.id);
        state.path.clear();
        // A worker's first job only asks whether it is there, and it searches once it has caught up.
        let Some(pending) = &mut state.pending else { return job };
        while let Some(update) = pending.pop_front() {
            job.update.append(&update);
            if job.update.bytes() >= BATCH_BYTES && !pending.is_empty() {
                return job;
            }
        }
        // A job that is long overdue no longer keeps other workers away from its node.
        let is_recent = |id: u64| job.id.wrapping_sub(id) <= 16 * self.workers.len() as u64;
        let mut occupancy = Occupancy::default();
        for state in self.workers.iter().filter(|state| state.job.is_some_and(is_recent)) {
            occupancy.add(&state.path);
            job.taken.extend(state.path.last().into_iter().chain(&state.within));
        }
        job.expansions = JOB_EXPANSIONS.get() as u64
            * self.workers.len().div_ceil(MAX_WORKERS_WITH_SHORT_JOBS) as u64;
        job.workers = self.workers.len() as u64;
        let min_work = (MIN_JOB_WORK.get() * job.expansions as f32) as u64;
        let query =
            JobQuery { root: root.0.node_hash(root.1), worker, occupancy: &occupancy, min_work };
        let path = self.top.choose(&query, solver.tables.get_mut());
        let chosen = path[1..].last().and_then(|&node| self.top.couple(node));
        // After a hash collision, the chosen node may be one that is already solved.
        let nimbers = &solver.tables.get_mut().nimbers;
        let (land, heap) =
            chosen.filter(|&(l, heap)| nimbers.get(l).is_lost(heap).is_none()).unwrap_or(root);
        job.land = [&[land.head, land.prediction.0], land.key].concat();
        // A fact records only values near its lower bound, so a distant value must wait for those.
        let fact = nimbers.get(land);
        job.heap = if fact.without(heap) == fact { fact.floor } else { heap };
        self.workers[worker].path = path;
        job
    }

    fn accept<R: Rules>(
        &mut self,
        solver: &mut Solver<R>,
        worker: usize,
        mut report: Report,
    ) -> Result<(), Error> {
        if self.workers.get(worker).is_none_or(|state| state.job != Some(report.id)) {
            self.traffic.ignored += 1;
            return Ok(());
        }
        self.traffic.reports += 1;
        solver.progress.0.expanded.fetch_add(report.expanded, Relaxed);
        if report.is_first {
            // Its facts are true, but its numbers were computed without what the other workers
            // know.
            self.traffic.starts += 1;
            report.update.forget_numbers();
            report.summaries.clear();
            self.workers[worker].pending = None;
        }
        solver.apply_update(&report.update, true)?;
        report.summaries.into_iter().for_each(|summary| self.top.add(summary, worker));
        self.top.back_up(&self.workers[worker].path, solver.tables.get_mut());
        self.top.prune(solver.tables.get_mut());
        if report.update.bytes() > 0 {
            self.everything = None;
            self.forward(Arc::new(report.update), worker);
        }
        let state = &mut self.workers[worker];
        (state.job, state.within) = (None, report.path);
        if state.pending.is_none() {
            state.pending = Some(self.everything.get_or_insert_with(|| everything(solver)).clone());
        }
        Ok(())
    }

    fn forward(&mut self, update: Arc<Update>, from: usize) {
        for (_, state) in self.workers.iter_mut().enumerate().filter(|each| each.0 != from) {
            state.pending.take_if(|pending| pending.len() > MAX_BEHIND);
            state.pending.iter_mut().for_each(|pending| pending.push_back(update.clone()));
        }
    }
}

/// All that a solver has proved, in batches.
fn everything<R: Rules>(solver: &mut Solver<R>) -> VecDeque<Arc<Update>> {
    let (mut batches, mut update) = (VecDeque::new(), Update::default());
    for (key, fact, effort) in solver.tables.get_mut().nimbers.entries() {
        update.add_fact(Land::of(&key), fact, effort);
        if update.bytes() >= BATCH_BYTES {
            batches.push_back(Arc::new(std::mem::take(&mut update)));
        }
    }
    batches.push_back(Arc::new(update));
    batches
}
