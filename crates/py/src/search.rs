//! The search, on a game whose moves come from Python.

use crate::errors::raise;
use crate::limits::Limits;
use grundy_search::{Budget, Nimber, Rules, Settings, Solver, Stopped, Sum};
use pyo3::prelude::*;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Nothing is known of a land before it is expanded, so all cost the same.
const COST: f32 = 8.0;

fn sum(lands: &[u64]) -> Sum {
    let mut sum = Sum::default();
    lands.iter().for_each(|&land| sum.add_land(&[land], COST));
    sum
}

/// The budget of the present call, and what the game raised in it.
#[derive(Default)]
struct Call {
    budget: Budget,
    raised: Option<PyErr>,
}

#[derive(Clone)]
struct Game {
    /// From a land's number to its options, each a list of lands.
    options: Arc<Py<PyAny>>,
    call: Arc<Mutex<Call>>,
}

impl Game {
    fn call(&self) -> MutexGuard<'_, Call> {
        self.call.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Rules for Game {
    fn options(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.call().raised.is_none() {
            match Python::attach(|py| {
                self.options.call1(py, (land[0],))?.extract::<Vec<Vec<u64>>>(py)
            }) {
                Ok(options) => return options.iter().try_for_each(|lands| visit(&sum(lands))),
                Err(error) => self.call().raised = Some(error),
            }
        }
        self.call().budget.interrupt();
        ControlFlow::Continue(())
    }
}

#[pyclass]
pub struct Search {
    solver: Box<Mutex<Solver<Game>>>,
    game: Game,
    settings: Settings,
}

impl Search {
    /// None if the time runs out first.
    fn within<T: Send>(
        &mut self,
        py: Python,
        seconds: f64,
        ask: impl FnOnce(&mut Solver<Game>, &Budget) -> Result<T, Stopped> + Send,
    ) -> PyResult<Option<T>> {
        let budget = Duration::try_from_secs_f64(seconds).map(Budget::lasting).unwrap_or_default();
        self.game.call().budget = budget.clone();
        let solver = self.solver.get_mut().unwrap_or_else(PoisonError::into_inner);
        let result = py.detach(|| ask(solver, &budget));
        let raised = self.game.call().raised.take();
        if let Some(error) = raised {
            // The search took a failed call for a land with no moves, so nothing it has is proved.
            *solver = Solver::new(self.game.clone(), self.settings);
            return Err(error);
        }
        match result {
            Err(Stopped::Time) => Ok(None),
            other => other.map(Some).map_err(raise),
        }
    }
}

#[pymethods]
impl Search {
    #[new]
    fn new(options: Py<PyAny>, limits: &Limits) -> Self {
        let game = Game { options: options.into(), call: Arc::default() };
        let settings = Settings::default().memory(limits.budget().memory());
        Search { solver: Box::new(Solver::new(game.clone(), settings).into()), game, settings }
    }

    fn nimber(&mut self, py: Python, lands: Vec<u64>, seconds: f64) -> PyResult<Option<Nimber>> {
        self.within(py, seconds, |solver, budget| solver.nimber(&sum(&lands), budget))
    }

    /// The place of a lost one among some sums, or their count if all are won.
    fn find_lost(
        &mut self,
        py: Python,
        sums: Vec<Vec<u64>>,
        seconds: f64,
    ) -> PyResult<Option<usize>> {
        let sums: Vec<_> = sums.iter().map(|lands| sum(lands)).collect();
        self.within(py, seconds, |solver, budget| {
            Ok(solver.find_lost(&sums, budget)?.unwrap_or(sums.len()))
        })
    }
}
