//! Where a command's output goes: results to standard output, and notes and progress to standard
//! error. A program that embeds the command collects the results and notes instead.

use crate::sprouts::progress::{open_nodes, search_status};
use grundy_session::machine::resident_bytes;
use grundy_sprouts::{Budget, Progress};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(250);
const LOG_EVERY: Duration = Duration::from_secs(5);

/// The open nodes of a search are shown after a minute, and then at intervals that double.
const FIRST_OPEN_NODES: Duration = Duration::from_secs(60);
const OPEN_NODES_AT_LEAST_EVERY: Duration = Duration::from_secs(600);

/// What an embedded command has written.
#[derive(Default)]
pub struct Captured {
    pub results: Vec<u8>,
    pub notes: String,
}

/// The surroundings of one command.
pub struct Screen {
    /// Every budget of the command comes from this one, and so shares its progress.
    budget: Budget,
    /// The program and first arguments that start this command, if it is not a binary of its own.
    host: Vec<OsString>,
    /// `None` if the command has the process to itself.
    captured: Option<Mutex<Captured>>,
    bar: ProgressBar,
    /// The Sprouts search that is running, if any.
    search: Mutex<Option<Progress>>,
}

/// A line on standard error. There is nowhere to report a failure to write it.
pub fn note(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

impl Screen {
    /// For a command that has the process to itself.
    pub fn of_process(host: Vec<OsString>) -> Self {
        let style = ProgressStyle::with_template("{wide_msg}")
            .unwrap_or_else(|_| ProgressStyle::default_spinner());
        let bar = ProgressBar::new_spinner().with_style(style);
        Screen { budget: Budget::default(), host, captured: None, bar, search: Mutex::default() }
    }

    /// For a command inside another program, which watches it and stops it through `budget`.
    pub fn capturing(host: Vec<OsString>, budget: Budget) -> Self {
        let (captured, bar) = (Some(Mutex::default()), ProgressBar::hidden());
        Screen { budget, host, captured, bar, search: Mutex::default() }
    }

    pub fn into_captured(self) -> Captured {
        self.captured.unwrap_or_default().into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the command may handle signals, end the process, and count its memory as its own.
    pub fn owns_process(&self) -> bool {
        self.captured.is_none()
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The command that starts another `grundy`.
    pub fn own_command(&self) -> io::Result<Command> {
        let Some((program, words)) = self.host.split_first() else {
            return std::env::current_exe().map(Command::new);
        };
        let mut command = Command::new(program);
        command.args(words);
        Ok(command)
    }

    /// Runs `work`. Once that has named a subject, its progress is shown: as a live line on a
    /// terminal, and as a line now and then in a log.
    pub fn with_progress<T>(&self, work: impl FnOnce() -> T) -> T {
        let (done, ticks) = mpsc::channel::<()>();
        let started = Instant::now();
        let result = std::thread::scope(|scope| {
            // If the system refuses the thread, the work goes on unwatched.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                let (mut logged, mut due) = (started, FIRST_OPEN_NODES);
                while ticks.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    let Some(line) = self.progress_line(started) else { continue };
                    if started.elapsed() >= due {
                        due += due.min(OPEN_NODES_AT_LEAST_EVERY);
                        self.show_open_nodes();
                    }
                    if !self.bar.is_hidden() {
                        self.bar.set_message(line);
                    } else if logged.elapsed() >= LOG_EVERY {
                        logged = Instant::now();
                        note(line);
                    }
                }
            });
            let result = work();
            drop(done);
            result
        });
        self.bar.finish_and_clear();
        result
    }

    /// Makes a search the status of `budget`, and shows its open nodes now and then.
    pub fn watch_search(&self, budget: &Budget, progress: Progress) {
        budget.watch(search_status(progress.clone()));
        *self.search.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
    }

    /// Shows where the work of a long search has gone. It shows nothing between searches.
    pub fn show_open_nodes(&self) {
        let search = self.search.lock().unwrap_or_else(PoisonError::into_inner).clone();
        search.as_ref().and_then(open_nodes).into_iter().for_each(|tree| self.note(tree));
    }

    fn progress_line(&self, started: Instant) -> Option<String> {
        let subject = Some(self.budget.subject()).filter(|subject| !subject.is_empty())?;
        let memory = resident_bytes().map(|bytes| format!(", {:.0} MiB", mebibytes(bytes as u64)));
        let (seconds, status) = (started.elapsed().as_secs(), self.budget.status());
        Some(format!("{seconds}s {subject}: {status}{}", memory.unwrap_or_default()))
    }

    /// Writes results, clear of the progress line.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        match &self.captured {
            Some(captured) => {
                write(&mut captured.lock().unwrap_or_else(PoisonError::into_inner).results)
            }
            None => self.bar.suspend(|| {
                let mut out = BufWriter::new(io::stdout().lock());
                write(&mut out)?;
                out.flush()
            }),
        }
    }

    pub fn line(&self, line: &str) -> io::Result<()> {
        self.write(|out| writeln!(out, "{}", line.trim_end()))
    }

    pub fn json(&self, value: &impl Serialize) -> io::Result<()> {
        self.line(&serde_json::to_string(value)?)
    }

    /// A line for the user that is not a result.
    pub fn note(&self, line: impl std::fmt::Display) {
        match &self.captured {
            Some(captured) => {
                captured.lock().unwrap_or_else(PoisonError::into_inner).notes +=
                    &format!("{line}\n")
            }
            None => self.bar.suspend(|| note(line)),
        }
    }
}

pub fn mebibytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
