//! Joins a store to a Sprouts solver.

use crate::Failure;
use grundy_sprouts::{Budget, Convention, Journal, Nimber, ParseError, Solver};
use grundy_store::{Added, Entry, Error, Status, Store};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// The memory that a store's cache and a second's values take.
pub(crate) const BYTES: usize = 3 << 20;

/// A kill loses at most this much work, and the time that one write takes.
const WRITE_EVERY: Duration = Duration::from_secs(2);

/// An open store, with its name for messages.
pub struct Storage {
    pub(crate) store: Store,
    path: PathBuf,
}

fn unusable(path: &Path, error: impl Display) -> Failure {
    Failure::BadInput(format!("cannot use the store {}: {error}", path.display()))
}

/// A value that is refused, or doubted, because the store has another for the same position.
#[derive(Clone, Debug)]
pub struct Conflict {
    /// The value in question.
    pub entry: Entry,
    /// The nimber that the store has.
    pub kept: Nimber,
    /// Whether that nimber is proved.
    pub kept_status: Status,
}

impl Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Conflict { entry, kept, kept_status } = self;
        let [status, kept_status] = [entry.status, *kept_status]
            .map(|status| if status == Status::Proved { "proved" } else { "unproved" });
        let (position, nimber) = (entry.position.escape_debug(), entry.nimber);
        write!(
            f,
            "conflict: {position} is given nimber {nimber} ({status}), but the store has {kept} ({kept_status})"
        )
    }
}

impl Storage {
    /// Opens a store to write, making it if need be.
    pub fn create(path: &Path, budget: &Budget) -> Result<Self, Failure> {
        Self::new(path, Store::create, budget)
    }

    /// Opens a store that exists, to read.
    pub(crate) fn open(path: &Path, budget: &Budget) -> Result<Self, Failure> {
        Self::new(path, Store::open, budget)
    }

    fn new(
        path: &Path,
        open: fn(&Path) -> Result<Store, Error>,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        // Opening scans the whole file, and is as safe to cut short as any other step.
        let store = budget.blocking(|| open(path));
        Ok(Storage { store: store.map_err(|error| unusable(path, error))?, path: path.to_owned() })
    }

    /// Adds the store's name to its error.
    pub(crate) fn named<T>(&self, result: Result<T, Error>) -> Result<T, Failure> {
        result.map_err(|error| unusable(&self.path, error))
    }

    /// A stored position that does not parse is damage.
    pub(crate) fn parsed<T>(&self, result: Result<T, ParseError>) -> Result<T, Failure> {
        self.named(
            result.map_err(|error| Error::Damaged(format!("a position is invalid at {error}"))),
        )
    }

    pub(crate) fn each(
        &self,
        rules: &str,
        status: Status,
        budget: &Budget,
        mut visit: impl FnMut(Entry) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.named(self.store.each(rules, status, |entry| {
            budget.check()?;
            visit(entry)
        }))?
    }

    pub(crate) fn add(&mut self, rules: &str, entries: &[Entry]) -> Result<Added, Failure> {
        let added = self.store.add(rules, entries);
        self.named(added)
    }

    /// Visits the values of a convention, on every surface.
    fn each_of(
        &self,
        convention: Convention,
        status: Status,
        budget: &Budget,
        mut visit: impl FnMut(Entry) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        convention.rules().iter().try_for_each(|rules| self.each(rules, status, budget, &mut visit))
    }

    /// Gives the solver every proved value of its convention.
    pub(crate) fn recall(&self, solver: &mut Solver, budget: &Budget) -> Result<(), Failure> {
        budget.set_subject("reading the store");
        self.each_of(solver.convention(), Status::Proved, budget, |entry| {
            match self.parsed(solver.recall(&entry.position, entry.nimber, budget))? {
                Some(other) => Err(self.contradiction(&entry, other)),
                None => Ok(()),
            }
        })
    }

    fn contradiction(&self, entry: &Entry, other: Nimber) -> Failure {
        let Entry { position, nimber, .. } = entry;
        Failure::FalseClaim(format!(
            "with the store {}, {position} is proved to have both nimber {nimber} and nimber {other}",
            self.path.display()
        ))
    }

    /// Lets the unproved values steer the solver.
    pub(crate) fn hint(&self, solver: &mut Solver, budget: &Budget) -> Result<(), Failure> {
        self.each_of(solver.convention(), Status::Unproved, budget, |entry| {
            self.parsed(solver.hint(&entry.position, entry.nimber))
        })
    }

    /// The nimber that the solver knows for an entry's position, if it is not the entry's.
    pub(crate) fn disproof(
        &self,
        solver: &mut Solver,
        entry: &Entry,
    ) -> Result<Option<Nimber>, Failure> {
        let known = self.parsed(solver.known_nimber(&entry.position))?;
        Ok(known.filter(|&known| known != entry.nimber))
    }

    /// Reports the unproved values that the solver knows to be wrong.
    pub(crate) fn disputes(
        &self,
        solver: &mut Solver,
        budget: &Budget,
        report: &mut dyn FnMut(Conflict),
    ) -> Result<(), Failure> {
        self.each_of(solver.convention(), Status::Unproved, budget, |entry| {
            if let Some(kept) = self.disproof(solver, &entry)? {
                report(Conflict { entry, kept, kept_status: Status::Proved });
            }
            Ok(())
        })
    }

    /// Records the gadget swaps on which the values that follow will rest.
    pub(crate) fn note_swaps(&mut self, convention: Convention) -> Result<(), Failure> {
        let noted = self.store.add_lemmas(convention.rules()[0], convention.swaps());
        self.named(noted)
    }

    /// Runs `work` while another thread stores what the journal collects. If a write fails, the
    /// search is stopped, since its work would be lost.
    pub(crate) fn record<T>(
        &mut self,
        convention: Convention,
        journal: &mut Journal,
        budget: &Budget,
        work: impl FnOnce() -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let (done, ticks) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let writer = std::thread::Builder::new().spawn_scoped(scope, move || {
                loop {
                    let last = ticks.recv_timeout(WRITE_EVERY) != Err(RecvTimeoutError::Timeout);
                    self.write(convention, journal).inspect_err(|_| budget.interrupt())?;
                    if last {
                        return Ok(());
                    }
                }
            })?;
            let result = work();
            drop(done);
            writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(result)
        })
    }

    fn write(&mut self, convention: Convention, journal: &mut Journal) -> Result<(), Failure> {
        let proved = |(position, nimber)| Entry { position, status: Status::Proved, nimber };
        let solved = convention.rules().into_iter().zip(journal.take());
        for (rules, solved) in solved.filter(|(_, solved)| !solved.is_empty()) {
            let entries: Vec<Entry> = solved.into_iter().map(proved).collect();
            if let Some((entry, kept)) = self.add(rules, &entries)?.conflicts.first() {
                return Err(self.contradiction(entry, *kept));
            }
        }
        Ok(())
    }
}
