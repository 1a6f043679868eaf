//! A worker of the cluster: it decodes a job, applies its updates, searches its node for a fixed
//! number of expansions, and encodes a report.

use super::message::{JobRequest, Report, Wire};
use super::{Error, NodeSummary, SHARED_FACT, TAKEN_NODE_THREADS, Update};
use crate::sum::{Land, NodeHash, spread};
use crate::tables::{BATCH, Effort, effort};
use crate::{Budget, Rules, Solver, Sum};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The minimum size of the table that marks nodes as taken by other workers.
const MIN_BUSY: usize = 1 << 16;

/// A job in progress: when it ends, and its report so far.
pub struct Job {
    /// The solver's count of expansions at which it ends.
    pub until: u64,
    /// The minimum effort for which a ruled-out value is reported.
    pub min_shared_effort: Effort,
    report: Mutex<Report>,
}

impl Job {
    fn lock_report(&self) -> MutexGuard<'_, Report> {
        self.report.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn report(&self, add: impl FnOnce(&mut Update)) {
        add(&mut self.lock_report().update);
    }

    pub fn add_summary(&self, summary: NodeSummary) {
        self.lock_report().summaries.push(summary);
    }

    /// Records the nodes that a thread is in when it stops.
    pub fn end(&self, path: impl Iterator<Item = NodeHash>) {
        self.lock_report().path.extend(path);
    }
}

/// A solver that works for a coordinator.
pub struct Worker<R> {
    solver: Solver<R>,
    has_reported: bool,
}

impl<R: Rules> Worker<R> {
    /// The solver should know nothing yet, since it reports only what it proves from now on.
    pub fn new(mut solver: Solver<R>) -> Self {
        solver.busy.resize_with(solver.busy.len().max(MIN_BUSY), AtomicU8::default);
        Worker { solver, has_reported: false }
    }

    /// Does a job, and gives its report.
    pub fn work(&mut self, request: &[u8], budget: &Budget) -> Result<Vec<u8>, Error> {
        let (request, solver) = (JobRequest::from_bytes(request)?, &mut self.solver);
        solver.apply_update(&request.update, true)?;
        let before = solver.progress().snapshot().expanded;
        let threads = solver.thread_states.len() as u64;
        let job = Job {
            until: before.saturating_add(request.expansions.saturating_mul(threads)),
            min_shared_effort: effort(
                (SHARED_FACT.get() * request.workers as f32 * threads as f32).ceil() as u64,
            ),
            report: Mutex::default(),
        };
        if let Some(land) = Land::all(&request.land).next() {
            for &node in &request.taken {
                solver.busy[spread(node as u32, solver.busy.len())]
                    .store(TAKEN_NODE_THREADS.get() as u8, Relaxed);
            }
            let sum = Sum { heap: request.heap, words: request.land.clone() };
            let ended = solver.run(&[sum], budget, Some(&job));
            solver.busy.iter_mut().for_each(|marks| *marks.get_mut() = 0);
            ended?;
            // The job's own result is always reported, however little work it took.
            let fact = solver.tables.get_mut().nimbers.get(land);
            job.report(|update| update.add_fact(land, fact, 0));
        }
        let report = Report {
            id: request.id,
            is_first: !std::mem::replace(&mut self.has_reported, true),
            expanded: solver.progress().snapshot().expanded - before,
            ..std::mem::take(&mut job.lock_report())
        };
        Ok(report.to_bytes())
    }
}

impl<R: Rules> Solver<R> {
    /// Takes an update's facts as proved, and stores its numbers. With `with_families`, the facts
    /// also correct the predictions for their families.
    pub(crate) fn apply_update(
        &mut self,
        update: &Update,
        with_families: bool,
    ) -> Result<(), Error> {
        for batch in Vec::from_iter(update.facts()).chunks(BATCH) {
            let members = Vec::from_iter(
                batch.iter().map(|&(land, ..)| self.prepare_to_learn(land, with_families)),
            );
            for (&(land, fact, effort), member) in batch.iter().zip(members) {
                if !fact.agrees_with(self.tables.get_mut().nimbers.get(land)) {
                    return Err(Error::Contradiction);
                }
                if self.learn(land, member, fact, effort) {
                    self.progress.0.solved.fetch_add(1, Relaxed);
                    self.journal.iter().for_each(|journal| journal.add(land.key, fact.floor));
                }
            }
        }
        let (table, displaced) =
            (&mut self.tables.get_mut().proof_numbers, self.displaced.get_mut());
        for batch in Vec::from_iter(update.numbers()).chunks(BATCH) {
            batch.iter().for_each(|&(node, ..)| table.prefetch(node));
            for &(node, numbers, effort) in batch {
                *displaced += usize::from(table.put(node, numbers, effort));
                if table.wants_to_grow(*displaced) {
                    table.grow();
                    *displaced = 0;
                }
            }
        }
        Ok(())
    }
}
