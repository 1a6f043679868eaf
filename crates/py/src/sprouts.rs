//! Positions, solvers, certificates and stores.

use crate::errors::{InputError, raise};
use crate::limits::{Limits, watched};
use grundy::embed::{Failure, Session, Storage, verify};
use grundy_board::{Board, Start};
use grundy_sprouts::{Budget, Convention, Goal, MAX_SPOTS, Nimber, ParseError, Progress, Surface};
use grundy_store::Status;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

fn working() -> String {
    "working".to_owned()
}

#[pyclass(frozen, from_py_object)]
#[derive(Clone)]
pub struct Position(grundy_sprouts::Position);

#[pymethods]
impl Position {
    #[new]
    fn new(text: &str, surface: &str) -> PyResult<Self> {
        let misread =
            |error: ParseError| raise(Failure::at("position", text, error.column(), error.cause()));
        let position: grundy_sprouts::Position = text.parse().map_err(misread)?;
        let surface = surface
            .parse::<Surface>()
            .map_err(|why| InputError::new_err(format!("surface: {why}")))?;
        let cause = "only a planar position of one region can be put on a surface";
        position.on(surface).map(Position).ok_or_else(|| InputError::new_err(cause))
    }

    #[classattr]
    const MAX_SPOTS: usize = MAX_SPOTS;

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn lives(&self) -> usize {
        self.0.lives()
    }

    fn children(&self, py: Python, limits: &Limits) -> PyResult<Vec<Position>> {
        let budget = limits.budget();
        let children =
            watched(py, &budget, &working, || Ok(self.0.children(&budget, limits.memory)?))?;
        Ok(children.into_iter().map(Position).collect())
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        let draw = || Board::new(&Start::Position(self.0.clone())).map(|board| board.svg());
        watched(py, &Budget::default(), &working, || {
            draw().map_err(|why| Failure::BadInput(why.to_string()))
        })
    }
}

#[pyclass(frozen)]
pub struct Solver {
    /// None once it is closed.
    session: Box<Mutex<Option<Session>>>,
    progress: Progress,
}

impl Solver {
    fn lock(&self) -> PyResult<MutexGuard<'_, Option<Session>>> {
        let cause = "the solver is in use on another thread, or has failed";
        self.session.try_lock().map_err(|_| PyRuntimeError::new_err(cause))
    }

    fn with<T: Send>(
        &self,
        py: Python,
        limits: &Limits,
        work: impl FnOnce(&mut Session, &Budget) -> Result<T, Failure> + Send,
    ) -> PyResult<T> {
        let (mut session, budget) = (self.lock()?, limits.budget());
        let session =
            session.as_mut().ok_or_else(|| InputError::new_err("the solver is closed"))?;
        let status = || {
            let now = self.progress.snapshot();
            format!("{} positions expanded, {} lands solved", now.expanded, now.solved)
        };
        watched(py, &budget, &status, || work(session, &budget))
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new(py: Python, misere: bool, db: Option<PathBuf>, limits: &Limits) -> PyResult<Self> {
        let convention = if misere { Convention::Misere } else { Convention::Normal };
        let (budget, status) = (limits.budget(), || "reading the store".to_owned());
        let session = watched(py, &budget, &status, || {
            Session::new(convention, limits.settings(), db, &budget)
        })?;
        Ok(Solver { progress: session.progress(), session: Box::new(Some(session).into()) })
    }

    fn expanded(&self) -> u64 {
        self.progress.snapshot().expanded
    }

    /// Whether it is lost, and if they are wanted, a winning move and the nimber.
    fn solve(
        &self,
        py: Python,
        position: &Position,
        wanted: (bool, bool),
        limits: &Limits,
    ) -> PyResult<(bool, Option<Position>, Option<Nimber>)> {
        self.with(py, limits, |session, budget| {
            session.run(budget, |solver| {
                let is_lost = solver.is_lost(&position.0, budget)?;
                let after =
                    wanted.0.then(|| solver.winning_move(&position.0, budget)).transpose()?;
                let nimber = wanted.1.then(|| solver.nimber(&position.0, budget)).transpose()?;
                Ok((is_lost, after.flatten().map(Position), nimber))
            })
        })
    }

    fn certify(
        &self,
        py: Python,
        targets: Vec<Position>,
        nimber: bool,
        path: PathBuf,
        limits: &Limits,
    ) -> PyResult<usize> {
        let targets: Vec<_> = targets.into_iter().map(|target| target.0).collect();
        let goal = if nimber { Goal::Nimber } else { Goal::Outcome };
        self.with(py, limits, |session, budget| session.certify(&targets, goal, &path, budget))
    }

    fn close(&self) -> PyResult<()> {
        self.lock().map(|mut session| *session = None)
    }
}

type Proved = Vec<(String, bool, Option<Nimber>)>;

/// Whether a certificate is about misère play, its claims, and what it proves.
#[pyfunction]
pub fn check(py: Python, path: PathBuf, limits: &Limits) -> PyResult<(bool, usize, Proved)> {
    let (budget, lines) = (limits.budget(), Arc::new(AtomicU64::new(0)));
    let status = || format!("{} lines checked", lines.load(Relaxed));
    let work = || verify(&path, limits.threads, limits.memory, &budget, lines.clone());
    let report = watched(py, &budget, &status, work)?;
    let proved = report.proved.into_iter().map(|each| (each.position, each.wins, each.nimber));
    Ok((report.misere, report.claims, proved.collect()))
}

/// Each value of a store: its rules, position and nimber, and whether it is proved.
#[pyfunction]
pub fn stored(py: Python, path: PathBuf) -> PyResult<Vec<(String, String, Nimber, bool)>> {
    let budget = Budget::default();
    watched(py, &budget, &working, || {
        let (storage, mut all) = (Storage::open(&path)?, Vec::new());
        for rules in storage.named(storage.store.rules())? {
            for status in [Status::Proved, Status::Unproved] {
                storage.each(&rules, status, &budget, |entry| {
                    all.push((
                        rules.clone(),
                        entry.position,
                        entry.nimber,
                        status == Status::Proved,
                    ));
                    Ok(())
                })?;
            }
        }
        Ok(all)
    })
}
