//! A worker's side: one job, from its bytes to those of its report.

use super::message::{Job, Report, Wire};
use super::{Error, MARKS, News, Outline, SHARED_FACT};
use crate::sum::{Land, spread};
use crate::tables::{Effort, effort};
use crate::{Budget, Rules, Solver, Sum};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The slots for marking questions as taken, if threads have not asked for more.
const MIN_BUSY: usize = 1 << 16;

/// A task that ends after so much work, and gathers a report meanwhile.
pub struct Shift {
    /// The solver's count of expansions at which it ends.
    pub until: u64,
    /// The least effort of a refutation that is worth telling.
    pub notable: Effort,
    report: Mutex<Report>,
}

impl Shift {
    fn report(&self) -> MutexGuard<'_, Report> {
        self.report.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn tell(&self, add: impl FnOnce(&mut News)) {
        add(&mut self.report().news);
    }

    pub fn outline(&self, outline: Outline) {
        self.report().outlines.push(outline);
    }

    /// Notes the questions that a thread is in as it stops.
    pub fn end(&self, line: impl Iterator<Item = u32>) {
        self.report().line.extend(line);
    }
}

/// A solver that works for a coordinator.
pub struct Hand<R> {
    solver: Solver<R>,
    has_reported: bool,
}

impl<R: Rules> Hand<R> {
    /// The solver should know nothing yet, since it reports only what it proves from now on.
    pub fn new(mut solver: Solver<R>) -> Self {
        solver.busy.resize_with(solver.busy.len().max(MIN_BUSY), AtomicU8::default);
        Hand { solver, has_reported: false }
    }

    /// Does a job, and gives its report.
    pub fn work(&mut self, job: &[u8], budget: &Budget) -> Result<Vec<u8>, Error> {
        let (job, solver) = (Job::from_bytes(job)?, &mut self.solver);
        solver.hear(&job.news)?;
        let before = solver.progress().snapshot().expanded;
        let threads = solver.desks.len() as u64;
        let shift = Shift {
            until: before.saturating_add(job.expansions.saturating_mul(threads)),
            notable: effort((SHARED_FACT.get() * job.workers as f32 * threads as f32).ceil() as u64),
            report: Mutex::default(),
        };
        if let Some(land) = Land::all(&job.land).next() {
            for &question in &job.taken {
                solver.busy[spread(question, solver.busy.len())].store(MARKS.get() as u8, Relaxed);
            }
            let sum = Sum { heap: job.heap, words: job.land.clone() };
            let ended = solver.run(&[sum], budget, Some(&shift));
            solver.busy.iter_mut().for_each(|marks| *marks.get_mut() = 0);
            ended?;
            // The coordinator must hear the answer, however little work it took.
            let fact = solver.tables.at_rest().facts.get(land);
            shift.tell(|news| news.add_fact(land, fact, 0));
        }
        let report = Report {
            id: job.id,
            is_first: !std::mem::replace(&mut self.has_reported, true),
            expanded: solver.progress().snapshot().expanded - before,
            ..std::mem::take(&mut shift.report())
        };
        Ok(report.to_bytes())
    }
}

impl<R: Rules> Solver<R> {
    pub(super) fn hear(&mut self, news: &News) -> Result<(), Error> {
        for (land, fact, effort) in news.facts() {
            if !fact.agrees_with(self.tables.at_rest().facts.get(land)) {
                return Err(Error::Contradiction);
            }
            if self.learn(land, fact, effort) {
                self.progress.0.solved.fetch_add(1, Relaxed);
                self.journal.iter().for_each(|journal| journal.add(land.key, fact.floor));
            }
        }
        let (table, displaced) = (&mut self.tables.at_rest().numbers, self.displaced.get_mut());
        for (question, numbers, effort) in news.numbers() {
            *displaced += usize::from(table.put(question, numbers, effort));
            if table.wants_to_grow(*displaced) {
                table.grow();
                *displaced = 0;
            }
        }
        Ok(())
    }
}
