//! Positions, solvers and certificates.

use crate::errors::{InputError, raise};
use crate::limits::{Limits, watched};
use grundy_board::{Board, Start};
use grundy_session::{Failure, Kind, Outcome, OutputFile, Run, Session, Storage, Wanted, verify};
use grundy_sprouts::{Budget, Convention, Goal, MAX_SPOTS, Nimber, ParseError, Progress, Surface};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};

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
        let children = watched(py, &budget, || Ok(self.0.children(&budget, budget.memory())?))?;
        Ok(children.into_iter().map(Position).collect())
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        let draw = || Board::new(&Start::Position(self.0.clone())).map(|board| board.svg());
        watched(py, &Budget::default(), || draw().map_err(|why| Failure::BadInput(why.to_string())))
    }
}

#[pyclass(frozen)]
pub struct Solver {
    /// None once it is closed.
    session: Box<Mutex<Option<Session>>>,
    progress: Progress,
    db: Option<PathBuf>,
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
        work: impl FnOnce(&mut Run) -> Result<T, Failure> + Send,
    ) -> PyResult<T> {
        let (mut session, budget) = (self.lock()?, limits.budget());
        let session =
            session.as_mut().ok_or_else(|| InputError::new_err("the solver is closed"))?;
        session.progress().report_to(&budget);
        watched(py, &budget, || session.run(&budget, work))
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new(py: Python, misere: bool, db: Option<PathBuf>, limits: &Limits) -> PyResult<Self> {
        let convention = if misere { Convention::Misere } else { Convention::Normal };
        let budget = limits.budget();
        let session = watched(py, &budget, || {
            let storage = db.as_deref().map(|db| Storage::create(db, &budget)).transpose()?;
            Session::open(convention, storage, budget.memory() / 3, &budget)
        })?;
        Ok(Solver { progress: session.progress(), session: Box::new(Some(session).into()), db })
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
        let wanted = Wanted { winning_move: wanted.0, nimber: wanted.1 };
        self.with(py, limits, |run| {
            let answer = run.ask(&position.0, wanted);
            run.completed()?;
            Ok((answer.outcome == Outcome::Loss, answer.winning_move.map(Position), answer.nimber))
        })
    }

    fn certify(
        &self,
        py: Python,
        targets: Vec<Position>,
        nimber: bool,
        path: PathBuf,
        force: bool,
        limits: &Limits,
    ) -> PyResult<usize> {
        let targets: Vec<_> = targets.into_iter().map(|target| target.0).collect();
        let goal = if nimber { Goal::Nimber } else { Goal::Outcome };
        self.with(py, limits, |run| {
            let file = OutputFile::new(&path, Kind::Certificate, force, &self.db)?;
            let mut certificate = run.certify(&targets, goal)?;
            file.write_certificate(&mut certificate, run.budget())?;
            Ok(certificate.claims())
        })
    }

    /// Frees the solver and the store. Describes each imported value that was found to be wrong.
    fn close(&self, py: Python) -> PyResult<Vec<String>> {
        let Some(session) = self.lock()?.take() else { return Ok(Vec::new()) };
        let (budget, mut conflicts) = (Budget::default(), Vec::new());
        watched(py, &budget, || {
            session.close(&budget, &mut |each| conflicts.push(each.to_string()))
        })?;
        Ok(conflicts)
    }
}

type Proved = Vec<(String, bool, Option<Nimber>)>;

/// Whether a certificate is about misère play, its claims, and what it proves.
#[pyfunction]
pub fn check(py: Python, path: PathBuf, limits: &Limits) -> PyResult<(bool, usize, Proved)> {
    let budget = limits.budget();
    let report = watched(py, &budget, || verify(&path, &budget))?;
    let proved = report.proved.into_iter().map(|each| (each.position, each.wins, each.nimber));
    Ok((report.misere, report.claims, proved.collect()))
}
