//! Time, memory and threads, and long work that Ctrl-C can stop.

use crate::errors::{InputError, raise};
use grundy_input::units::{parse_size, parse_time};
use grundy_session::{Failure, machine};
use grundy_sprouts::Budget;
use pyo3::prelude::*;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const MAX_THREADS: i64 = 1024;
const MIN_MEMORY: usize = 512 << 10;

/// How often signals are looked for, and how often progress is shown after the first while.
const TICK: Duration = Duration::from_millis(50);
const TICKS_BETWEEN_LINES: u32 = 20;

#[pyclass(frozen)]
pub struct Limits {
    threads: usize,
    #[pyo3(get)]
    memory: usize,
    time: Option<Duration>,
}

#[pymethods]
impl Limits {
    /// A size or a time is a number of bytes or seconds, or text as on the command line.
    #[new]
    #[pyo3(signature = (*, time=None, memory=None, threads=None))]
    fn new(
        time: Option<Bound<PyAny>>,
        memory: Option<Bound<PyAny>>,
        threads: Option<i64>,
    ) -> PyResult<Self> {
        fn read<T>(
            name: &str,
            value: Bound<PyAny>,
            parse: fn(&str) -> Result<T, &'static str>,
        ) -> PyResult<T> {
            let text = value.extract::<f64>().map_or_else(|_| value.to_string(), |n| n.to_string());
            parse(&text).map_err(|cause| InputError::new_err(format!("{name}={text}: {cause}")))
        }
        if threads.is_some_and(|threads| !(1..=MAX_THREADS).contains(&threads)) {
            return Err(InputError::new_err(format!("threads must be from 1 to {MAX_THREADS}")));
        }
        let memory = memory.map(|memory| read("memory", memory, parse_size)).transpose()?;
        Ok(Limits {
            threads: threads.map_or_else(machine::cores, |threads| threads as usize),
            memory: machine::memory_limit(memory).max(MIN_MEMORY),
            time: time.map(|time| read("time", time, parse_time)).transpose()?,
        })
    }

    #[getter]
    fn seconds(&self) -> Option<f64> {
        self.time.map(|time| time.as_secs_f64())
    }
}

impl Limits {
    /// Those of a call that is given none, and runs on one thread.
    pub fn usual() -> Self {
        Limits { threads: 1, memory: machine::memory_limit(None), time: None }
    }

    /// Starts the clock.
    pub fn budget(&self) -> Budget {
        let budget = self.time.map_or_else(Budget::default, Budget::lasting);
        budget.with_memory(self.memory).with_threads(self.threads)
    }
}

/// Runs `work` on another thread, without the interpreter's lock. This one shows its progress and
/// runs the handlers of signals. If one of those raises, the work is stopped and waited for.
pub fn watched<T: Send>(
    py: Python,
    budget: &Budget,
    work: impl FnOnce() -> Result<T, Failure> + Send,
) -> PyResult<T> {
    let (started, (running, ended)) = (Instant::now(), mpsc::channel::<()>());
    let ended = Mutex::new(ended);
    let wait = || ended.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(TICK);
    let show = |line: Option<String>| {
        py.import("grundy._progress")?.call_method1("show", (line,)).map(drop)
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(machine::stack_bytes()).spawn_scoped(
            scope,
            move || {
                let _running = running;
                work()
            },
        )?;
        let (mut raised, mut ticks) = (Ok(()), 0);
        while raised.is_ok() && py.detach(wait) == Err(RecvTimeoutError::Timeout) {
            ticks += 1;
            raised = py.check_signals();
            if raised.is_ok() && ticks % TICKS_BETWEEN_LINES == 0 {
                raised =
                    show(Some(format!("{}s: {}", started.elapsed().as_secs(), budget.status())));
            }
        }
        if raised.is_err() {
            budget.interrupt();
        }
        let result =
            py.detach(|| thread.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let cleared = if ticks >= TICKS_BETWEEN_LINES { show(None) } else { Ok(()) };
        raised.and(cleared).and_then(|()| result.map_err(raise))
    })
}
