//! A solver, and the store that it reads from and writes to.

use crate::storage::{self, Conflict, Storage};
use crate::{Failure, Run};
use grundy_sprouts::{Budget, Convention, Journal, Progress, Settings, Solver};

/// A solver that keeps what it proves in a store, if it has one.
pub struct Session {
    solver: Solver,
    store: Option<(Storage, Journal)>,
    certificate_bytes: usize,
}

impl Session {
    /// A session with the threads and memory of `budget`, of which `certificate_bytes` are kept
    /// for [`Run::certify`]. It starts from the proved values of the store, and lets the unproved
    /// ones guide the search.
    ///
    /// If the budget runs out while the store is being read, the session is still sound. It only
    /// knows less.
    pub fn open(
        convention: Convention,
        storage: Option<Storage>,
        certificate_bytes: usize,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let store_bytes = storage.as_ref().map_or(0, |_| storage::BYTES.min(budget.memory() / 4));
        let memory = budget.memory().saturating_sub(certificate_bytes + store_bytes);
        let settings = Settings::default().threads(budget.threads()).memory(memory);
        let solver = Solver::with_convention(convention, settings);
        let mut session = Session { solver, store: None, certificate_bytes };
        if let Some(mut storage) = storage {
            let solver = &mut session.solver;
            unless_stopped(storage.recall(solver, budget))?;
            unless_stopped(storage.hint(solver, budget))?;
            storage.note_swaps(convention)?;
            session.store = Some((storage, solver.journal()));
        }
        Ok(session)
    }

    /// The solver's counters.
    pub fn progress(&self) -> Progress {
        self.solver.progress()
    }

    /// The solver itself. What it proves reaches the store during the next [`Self::run`].
    pub fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// Does some work with the solver, within a budget. What it proves is stored every few seconds
    /// and at the end, even if the work fails.
    pub fn run<T>(
        &mut self,
        budget: &Budget,
        work: impl FnOnce(&mut Run) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let convention = self.solver.convention();
        let mut run = Run::new(&mut self.solver, budget, self.certificate_bytes);
        match &mut self.store {
            None => work(&mut run),
            Some((storage, journal)) => {
                storage.record(convention, journal, budget, || work(&mut run))
            }
        }
    }

    /// Closes the store, after showing `report` each of its unproved values that the solver now
    /// knows to be wrong. If the budget runs out, the rest are left for another time.
    pub fn close(
        mut self,
        budget: &Budget,
        report: &mut dyn FnMut(Conflict),
    ) -> Result<(), Failure> {
        let Some((storage, _)) = self.store else { return Ok(()) };
        unless_stopped(storage.disputes(&mut self.solver, budget, report))
    }
}

fn unless_stopped(result: Result<(), Failure>) -> Result<(), Failure> {
    match result {
        Err(Failure::Stopped(_)) => Ok(()),
        other => other,
    }
}
