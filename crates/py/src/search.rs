//! The search, on a game whose moves come from Python.

use crate::errors::{InputError, raise};
use crate::limits::Limits;
use grundy_search::{Budget, Nimber, Rules, Settings, Solver, Stopped, Sum};
use grundy_theory::reachability;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Nothing is known of a land before it is expanded, so all cost the same.
const COST: f32 = 8.0;

/// About what is kept of a land, apart from the game's own objects.
const BYTES_PER_LAND: usize = 200;

/// Follows the numbers of the lands of each option.
const END: u32 = u32::MAX;

fn set_sum(sum: &mut Sum, lands: &[u32]) {
    sum.clear();
    lands.iter().for_each(|&land| sum.add_land(&[land.into()], COST));
}

/// The game's own object, and its options once they are known.
type Land = (Py<PyAny>, Option<Box<[u32]>>);

/// The lands that the search has met, by number.
struct Graph {
    options: Py<PyAny>,
    /// `None` if a position is one land.
    split: Option<Py<PyAny>>,
    is_misere: bool,
    numbers: Py<PyDict>,
    lands: Vec<Land>,
    expanded: usize,
    /// The memory that it may still take.
    room: usize,
    /// The budget of the present call, and what the game raised in it.
    budget: Budget,
    raised: Option<PyErr>,
}

impl Graph {
    fn spend(&mut self, bytes: usize) -> PyResult<()> {
        self.room = self
            .room
            .checked_sub(bytes)
            .filter(|_| self.lands.len() < END as usize)
            .ok_or_else(|| raise(Stopped::Memory))?;
        Ok(())
    }

    fn number(&mut self, land: Bound<PyAny>) -> PyResult<u32> {
        if let Some(number) = self.numbers.bind(land.py()).get_item(&land)? {
            return number.extract();
        }
        self.spend(BYTES_PER_LAND)?;
        self.numbers.bind(land.py()).set_item(&land, self.lands.len())?;
        self.lands.push((land.unbind(), None));
        Ok(self.lands.len() as u32 - 1)
    }

    /// Adds the numbers of a position's lands.
    fn add_lands(&mut self, position: Bound<PyAny>, lands: &mut Vec<u32>) -> PyResult<()> {
        let Some(split) = &self.split else {
            return self.number(position).map(|land| lands.push(land));
        };
        let parts = split.bind(position.py()).call1((position,))?;
        parts.try_iter()?.try_for_each(|part| self.number(part?).map(|land| lands.push(land)))
    }

    fn expand(&mut self, py: Python, land: usize) -> PyResult<()> {
        let mut all = Vec::new();
        for option in self.options.bind(py).call1((&self.lands[land].0,))?.try_iter()? {
            let before = all.len();
            self.add_lands(option?, &mut all)?;
            all.push(END);
            self.spend(16 * (all.len() - before))?;
        }
        // To lose by moving last is to have one more move at the end.
        all.extend((self.is_misere && all.is_empty()).then_some(END));
        (self.lands[land].1, self.expanded) = (Some(all.into()), self.expanded + 1);
        Ok(())
    }

    fn refuse_cycles(&self, py: Python) -> PyResult<()> {
        let moves = (0..).zip(&self.lands).flat_map(|(from, land)| {
            land.1.iter().flatten().filter(|&&to| to != END).map(move |&to| (from, to))
        });
        let budget = &Budget::default();
        let graph = reachability::Graph::new(self.lands.len(), &Vec::from_iter(moves), budget)
            .map_err(raise)?;
        let Some(cycle) = graph.cycle(&graph.heights(budget).map_err(raise)?) else {
            return Ok(());
        };
        let land = self.lands[cycle[0] as usize].0.bind(py);
        Err(InputError::new_err(format!(
            "play can return to {land:?}: for a game with cycles, use games.game_graph"
        )))
    }
}

#[derive(Clone)]
struct Game {
    graph: Arc<Mutex<Graph>>,
    sum: Sum,
}

impl Game {
    fn graph(&self) -> MutexGuard<'_, Graph> {
        self.graph.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn sum(&self, position: Bound<PyAny>) -> PyResult<Sum> {
        let (mut lands, mut sum) = (Vec::new(), Sum::default());
        self.graph().add_lands(position, &mut lands)?;
        set_sum(&mut sum, &lands);
        Ok(sum)
    }
}

impl Rules for Game {
    fn options(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (mut graph, land) =
            (self.graph.lock().unwrap_or_else(PoisonError::into_inner), land[0] as usize);
        if graph.lands[land].1.is_none() && graph.raised.is_none() {
            graph.raised =
                Python::attach(|py| py.check_signals().and_then(|()| graph.expand(py, land))).err();
        }
        let Some(options) = &graph.lands[land].1 else {
            graph.budget.interrupt();
            return ControlFlow::Continue(());
        };
        options.split_inclusive(|&land| land == END).try_for_each(|lands| {
            set_sum(&mut self.sum, &lands[..lands.len() - 1]);
            visit(&self.sum)
        })
    }
}

#[pyclass]
pub struct Search {
    solver: Box<Mutex<Solver<Game>>>,
    game: Game,
    settings: Settings,
    /// How many lands had been expanded when cycles were last looked for.
    checked: usize,
}

impl Search {
    /// None if the time runs out first. A cycle has no end, so one is looked for then.
    fn within<T: Send>(
        &mut self,
        py: Python,
        seconds: f64,
        ask: impl FnOnce(&mut Solver<Game>, &Budget) -> Result<T, Stopped> + Send,
    ) -> PyResult<Option<T>> {
        let budget = Duration::try_from_secs_f64(seconds).map(Budget::lasting).unwrap_or_default();
        self.game.graph().budget = budget.clone();
        let solver = self.solver.get_mut().unwrap_or_else(PoisonError::into_inner);
        let result = py.detach(|| ask(solver, &budget));
        let raised = self.game.graph().raised.take();
        if let Some(error) = raised {
            // The search took a failed call for a land with no moves, so nothing it has is proved.
            *solver = Solver::new(self.game.clone(), self.settings);
            return Err(error);
        }
        let graph = self.game.graph();
        if result.is_err() || graph.expanded > 2 * self.checked {
            graph.refuse_cycles(py)?;
            self.checked = graph.expanded;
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
    fn new(
        py: Python,
        options: Py<PyAny>,
        split: Option<Py<PyAny>>,
        is_misere: bool,
        limits: &Limits,
    ) -> Self {
        let (room, numbers) = (limits.budget().memory() / 2, PyDict::new(py).unbind());
        let (lands, expanded, budget, raised) = Default::default();
        let graph =
            Graph { options, split, is_misere, numbers, lands, expanded, room, budget, raised };
        let (game, settings) = (
            Game { graph: Arc::new(graph.into()), sum: Sum::default() },
            Settings::default().memory(room),
        );
        Search {
            solver: Box::new(Solver::new(game.clone(), settings).into()),
            game,
            settings,
            checked: 0,
        }
    }

    fn nimber(
        &mut self,
        py: Python,
        position: Bound<PyAny>,
        seconds: f64,
    ) -> PyResult<Option<Nimber>> {
        let sum = self.game.sum(position)?;
        self.within(py, seconds, |solver, budget| solver.nimber(&sum, budget))
    }

    /// The place of a lost one among some positions, or their count if all are won.
    fn find_lost(
        &mut self,
        py: Python,
        positions: Vec<Bound<PyAny>>,
        seconds: f64,
    ) -> PyResult<Option<usize>> {
        let sums = positions
            .into_iter()
            .map(|position| self.game.sum(position))
            .collect::<PyResult<Vec<_>>>()?;
        self.within(py, seconds, |solver, budget| {
            Ok(solver.find_lost(&sums, budget)?.unwrap_or(sums.len()))
        })
    }
}
