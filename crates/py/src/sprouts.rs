//! Positions, solvers, certificates and books.

use crate::errors::{InputError, raise};
use crate::limits::{Limits, watched};
use grundy_board::{Board, Start};
use grundy_session::{Books, Failure, Kind, Outcome, OutputFile, Run, Session, Storage, Wanted};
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

    /// It as SVG or TikZ. With `written`, the drawing is for print and has that string's letters.
    fn draw(&self, py: Python, written: Option<&str>, tikz: bool) -> PyResult<String> {
        let written = written.and_then(|text| grundy_sprouts::Position::as_written(text).ok());
        let draw = || {
            let board = Board::new(&Start::Position(written.as_ref().unwrap_or(&self.0).clone()));
            board.map(|board| match written.as_ref().map(|written| board.figure(Some(written))) {
                Some(figure) if tikz => figure.tikz(),
                Some(figure) => figure.svg(),
                None => board.svg(),
            })
        };
        watched(py, &Budget::default(), || draw().map_err(|why| Failure::BadInput(why.to_string())))
    }
}

#[pyclass(frozen)]
pub struct Solver {
    /// None once it is closed.
    session: Box<Mutex<Option<Session>>>,
    progress: Progress,
    db: Option<PathBuf>,
    memory: usize,
}

fn to_prove(targets: Vec<Position>, nimber: bool) -> (Vec<grundy_sprouts::Position>, Goal) {
    let goal = if nimber { Goal::Nimber } else { Goal::Outcome };
    (targets.into_iter().map(|target| target.0).collect(), goal)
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
        let (progress, memory) = (session.progress(), budget.memory());
        Ok(Solver { progress, session: Box::new(Some(session).into()), db, memory })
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
        let (targets, goal) = to_prove(targets, nimber);
        self.with(py, limits, |run| {
            let file = OutputFile::new(&path, Kind::Certificate, force, &self.db)?;
            let mut certificate = run.certify(&targets, goal)?;
            file.write_certificate(&mut certificate, run.budget())?;
            Ok(certificate.claims())
        })
    }

    /// Counts the lands that the book lists.
    fn book(
        &self,
        py: Python,
        targets: Vec<Position>,
        nimber: bool,
        files: (PathBuf, Vec<PathBuf>),
        force: bool,
        limits: &Limits,
    ) -> PyResult<usize> {
        let ((targets, goal), (path, parents)) = (to_prove(targets, nimber), files);
        self.with(py, limits, |run| {
            let parents = Books::read(&parents, &run.budget().with_memory(self.memory))?;
            parents.require(run.solver().convention())?;
            let file =
                OutputFile::new(&path, Kind::Book, force, self.db.iter().chain(parents.paths()))?;
            let certificate = run.certify_beyond(&parents, &targets, goal)?;
            Ok(file.write_book(&certificate, &parents, run.budget())?.0)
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

/// Whether a proof is about misère play, its claims, and what it proves.
type Checked = (bool, usize, Vec<(String, bool, Option<Nimber>)>);

fn checked(report: grundy_session::Report) -> Checked {
    let proved = report.proved.into_iter().map(|each| (each.position, each.wins, each.nimber));
    (report.misere, report.claims, proved.collect())
}

#[pyfunction]
pub fn check(py: Python, path: PathBuf, limits: &Limits) -> PyResult<Checked> {
    let budget = limits.budget();
    watched(py, &budget, || grundy_session::check(&path, &budget)).map(checked)
}

#[pyfunction]
pub fn verify(py: Python, path: PathBuf, limits: &Limits) -> PyResult<Checked> {
    let budget = limits.budget();
    watched(py, &budget, || Ok(Books::read(&[path], &budget)?.verify(&budget)?.swap_remove(0)))
        .map(checked)
}
