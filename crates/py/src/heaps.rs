//! A heap game whose moves come from Python.

use crate::errors::InputError;
use crate::limits::{Limits, watched};
use crate::report::Report;
use grundy_games_combinatorial::heaps::{quotient_report, sequence_report};
use grundy_games_combinatorial::impartial::sum::misere_form_report;
use grundy_theory::heaps::{HeapRules, observed_period, position_of};
use grundy_theory::impartial::Flow;
use grundy_theory::quotient::Quotient;
use grundy_theory::{Budget, Error};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use std::sync::{Arc, OnceLock};

/// The rules for the time of one call.
struct Rules {
    moves: Py<PyAny>,
    budget: Budget,
    raised: OnceLock<PyErr>,
}

/// Adds the heaps that a move leaves: one number, or any iterable of them.
fn add_heaps(left: &Bound<PyAny>, heaps: &mut Vec<u64>) -> PyResult<()> {
    if let Ok(several) = left.cast::<PyTuple>() {
        return several
            .iter_borrowed()
            .try_for_each(|heap| heap.extract().map(|heap| heaps.push(heap)));
    } else if let Ok(heap) = left.extract() {
        heaps.push(heap);
        return Ok(());
    }
    left.try_iter()?.try_for_each(|heap| heap?.extract().map(|heap| heaps.push(heap)))
}

impl HeapRules for Rules {
    fn moves(&self, heap: u64, visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        let mut heaps = Vec::new();
        let listed = |py: Python| {
            for (nth, left) in self.moves.bind(py).call1((heap,))?.try_iter()?.enumerate() {
                let left = left?;
                heaps.clear();
                add_heaps(&left, &mut heaps).map_err(|_| {
                    InputError::new_err(format!("a move from a heap of {heap} leaves {left:?}, which is not a size or a tuple of sizes"))
                })?;
                heaps.retain(|&heap| heap > 0);
                if nth % 1024 == 1023 && self.budget.check().is_err() || visit(&heaps).is_break() {
                    return Ok(Flow::Break(()));
                }
            }
            Ok(Flow::Continue(()))
        };
        // A heap of 0 is no heap, and has no move.
        if heap == 0 || self.raised.get().is_some() {
            return Flow::Continue(());
        }
        Python::attach(listed).unwrap_or_else(|error| {
            self.raised.get_or_init(|| error);
            self.budget.interrupt();
            Flow::Break(())
        })
    }
}

#[pyclass(frozen)]
pub struct Heaps {
    name: String,
    moves: Py<PyAny>,
}

impl Heaps {
    /// The answer is dropped if the moves of any heap were cut short.
    fn ask(
        &self,
        py: Python,
        limits: &Limits,
        work: impl FnOnce(Arc<Rules>, &Budget) -> Result<grundy_report::Report, Error> + Send,
    ) -> PyResult<Report> {
        let budget = limits.budget();
        let rules = Arc::new(Rules {
            moves: self.moves.clone_ref(py),
            budget: budget.clone(),
            raised: OnceLock::new(),
        });
        let result = watched(py, &budget, || {
            Ok(work(rules.clone(), &budget)
                .and_then(|report| Ok(budget.check().map(|()| report)?))?)
        });
        rules.raised.get().map_or(result.map(Report), |error| Err(error.clone_ref(py)))
    }
}

#[pymethods]
impl Heaps {
    #[new]
    fn new(name: String, moves: Py<PyAny>) -> Self {
        Heaps { name, moves }
    }

    fn sequence(&self, py: Python, up_to: usize, limits: &Limits) -> PyResult<Report> {
        self.ask(py, limits, |rules, budget| {
            let values = rules.values(up_to, budget)?;
            values
                .stopped
                .map_or(Ok(sequence_report(self.name.clone(), &values, Some(up_to))), |why| {
                    Err(why.into())
                })
        })
    }

    fn quotient(&self, py: Python, up_to: usize, limits: &Limits) -> PyResult<Report> {
        self.ask(py, limits, |rules, budget| {
            Ok(quotient_report(
                &format!("game {}", self.name),
                Quotient::of_rules(&*rules, up_to, budget)?,
                Some(up_to),
            ))
        })
    }

    fn misere_form(&self, py: Python, heaps: Vec<u64>, limits: &Limits) -> PyResult<Report> {
        self.ask(py, limits, |rules, budget| {
            let largest = heaps.iter().max().map_or(0, |&heap| heap as usize);
            // This finds a move that does not shrink its heap, after which play need not end.
            rules.values(largest, budget)?.stopped.map_or(Ok(()), Err)?;
            misere_form_report(&[position_of(self.name.clone(), rules, heaps, largest)], budget)
        })
    }

    /// The start and the length of a period that the later half of some terms keeps.
    #[staticmethod]
    fn period(terms: Vec<usize>) -> Option<(usize, usize)> {
        observed_period(&terms).map(|period| (period.start, period.length))
    }
}
