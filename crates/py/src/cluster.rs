//! The two ends of a cluster, between which Python carries bytes.

use crate::errors::{InputError, raise};
use grundy::embed::Plan;
use grundy_sprouts::cluster::{self, Error, Transport, edition};
use grundy_sprouts::{Budget, Settings, Stopped};
use pyo3::exceptions::{PyKeyboardInterrupt, PySystemExit};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

/// A worker.
#[pyclass]
pub struct Worker(Box<Mutex<cluster::Worker>>);

#[pymethods]
impl Worker {
    /// `wanted` is the coordinator's edition.
    #[new]
    fn new(wanted: &str, threads: usize, memory: usize) -> PyResult<Self> {
        let own = edition();
        if own != wanted {
            let cause = format!("a worker has grundy {own}, but the coordinator has {wanted}");
            return Err(InputError::new_err(cause));
        }
        let settings = Settings::default().threads(threads).memory(memory);
        Ok(Worker(Box::new(cluster::Worker::new(settings).into())))
    }

    fn work(&mut self, py: Python, job: &[u8]) -> PyResult<Vec<u8>> {
        let worker = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        py.detach(|| worker.work(job, &Budget::default())).map_err(raise)
    }
}

/// An object with the methods `send`, `receive` and `close`.
struct Carrier(Py<PyAny>);

fn attached<T>(call: impl FnOnce(Python) -> PyResult<T>) -> Result<T, Error> {
    Python::attach(|py| {
        call(py).map_err(|error| {
            let is_signal = error.is_instance_of::<PySystemExit>(py)
                || error.is_instance_of::<PyKeyboardInterrupt>(py);
            if is_signal {
                Stopped::Interrupted.into()
            } else {
                Error::Transport(error.value(py).to_string())
            }
        })
    })
}

impl Transport for Carrier {
    fn send(&mut self, worker: usize, job: Vec<u8>) -> Result<(), Error> {
        attached(|py| self.0.call_method1(py, "send", (worker, job)).map(drop))
    }

    fn receive(&mut self) -> Result<Option<(usize, Vec<u8>)>, Error> {
        attached(|py| {
            let report: Option<(usize, PyBackedBytes)> =
                self.0.call_method0(py, "receive")?.extract(py)?;
            Ok(report.map(|(worker, bytes)| (worker, bytes.to_vec())))
        })
    }
}

impl Drop for Carrier {
    fn drop(&mut self) {
        // If this fails, the workers still end with the process.
        _ = attached(|py| self.0.call_method0(py, "close").map(drop));
    }
}

/// Runs `grundy-cluster`. `start` is given the edition and the plan, and returns a carrier.
#[pyfunction]
pub fn cluster_main(py: Python, arguments: Vec<OsString>, start: Py<PyAny>) -> u8 {
    let launch = |Plan { workers, threads, memory, address }| {
        let carrier =
            attached(|py| start.call1(py, (edition(), workers, threads, memory, address)))?;
        Ok(Box::new(Carrier(carrier)) as Box<dyn Transport>)
    };
    py.detach(|| grundy::embed::cluster_main(&arguments, &launch))
}
