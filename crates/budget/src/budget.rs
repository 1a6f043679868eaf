//! Limits and progress.

use crate::Stopped;
use crate::clock::{self, Moment};
use crate::parallel::Pool;
use std::fmt;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// What a computation may spend, and where it says how it is going.
///
/// The default is one thread, 1 GiB and no time limit. A budget made from another one, by cloning
/// or by any method here, is interrupted with it and shares its progress.
#[derive(Clone)]
pub struct Budget {
    deadline: Option<Moment>,
    memory: usize,
    pub(crate) pool: Arc<Pool>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    interrupted: AtomicBool,
    /// How many blocking calls have begun, and the number of the one in progress or else zero.
    calls: AtomicU64,
    blocked: AtomicU64,
    expanded: AtomicU64,
    subject: Mutex<String>,
    status: Mutex<Status>,
}

#[derive(Default)]
enum Status {
    #[default]
    Unset,
    Text(String),
    Live(Box<dyn FnMut() -> String + Send>),
}

/// No lock here guards an invariant, so one that a panic has poisoned is still sound.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Default for Budget {
    fn default() -> Self {
        Budget { deadline: None, memory: 1 << 30, pool: Pool::new(1), shared: Arc::default() }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Budget")
            .field("deadline", &self.deadline)
            .field("memory", &self.memory)
            .field("threads", &self.threads())
            .finish_non_exhaustive()
    }
}

impl Budget {
    /// The default budget, with a time limit that starts now.
    pub fn lasting(time: Duration) -> Self {
        Budget::default().renewed(time)
    }

    /// This budget with a new time limit, which starts now.
    pub fn renewed(&self, time: Duration) -> Self {
        Budget { deadline: clock::after(time), ..self.clone() }
    }

    /// A part of this budget: it runs out `time` from now, or when this one does.
    pub fn within(&self, time: Duration) -> Self {
        let part = self.renewed(time);
        Budget { deadline: part.deadline.into_iter().chain(self.deadline).min(), ..part }
    }

    /// The budget for summarising what was found: this one, unless the work was `stopped`. Then
    /// it has only the memory limit, so that the last quick steps are not stopped too.
    pub fn after(&self, stopped: Option<Stopped>) -> Self {
        stopped.map_or_else(|| self.clone(), |_| Budget::default().with_memory(self.memory))
    }

    /// This budget with another memory limit, in bytes.
    pub fn with_memory(&self, memory: usize) -> Self {
        Budget { memory, ..self.clone() }
    }

    /// This budget with another number of threads. They are started when first needed.
    pub fn with_threads(&self, threads: usize) -> Self {
        Budget { pool: Pool::new(threads), ..self.clone() }
    }

    /// The memory limit, in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// The number of threads, which is at least one.
    pub fn threads(&self) -> usize {
        self.pool.threads
    }

    /// Stops all work under this budget, from any thread.
    pub fn interrupt(&self) {
        self.shared.interrupted.store(true, Relaxed);
    }

    /// Fails once the time is up or the work is interrupted. Long work calls this, or
    /// [`Self::progress`], at least ten times a second.
    #[inline]
    pub fn check(&self) -> Result<(), Stopped> {
        if self.shared.interrupted.load(Relaxed) {
            Err(Stopped::Interrupted)
        } else if self.deadline.is_some_and(|deadline| clock::now() >= deadline) {
            Err(Stopped::Time)
        } else {
            Ok(())
        }
    }

    /// Fails if `bytes`, which is all that the caller means to hold, is over the memory limit.
    #[inline]
    pub fn fits(&self, bytes: usize) -> Result<(), Stopped> {
        if bytes <= self.memory { Ok(()) } else { Err(Stopped::Memory) }
    }

    /// Runs a call that may take long and cannot consult the budget, such as a read from a pipe.
    /// It must be safe to end the process during the call: a front end may, if the budget runs out.
    pub fn blocking<T>(&self, call: impl FnOnce() -> T) -> T {
        let before = self.shared.blocked.swap(self.shared.calls.fetch_add(1, SeqCst) + 1, SeqCst);
        let result = call();
        self.shared.blocked.store(before, SeqCst);
        result
    }

    /// If the work is inside [`Self::blocking`], a number that tells this call from the others.
    pub fn blocked(&self) -> Option<u64> {
        Some(self.shared.blocked.load(SeqCst)).filter(|&call| call > 0)
    }

    /// Names what is being worked on, in at most 32 characters.
    pub fn set_subject(&self, subject: impl fmt::Display) {
        *lock(&self.shared.subject) = format!("{subject:.32}");
    }

    /// What is being worked on. It is empty until [`Self::set_subject`] is called.
    pub fn subject(&self) -> String {
        lock(&self.shared.subject).clone()
    }

    /// Says how the work is going, and then does [`Self::check`].
    pub fn progress(&self, status: fmt::Arguments) -> Result<(), Stopped> {
        *lock(&self.shared.status) = Status::Text(status.to_string());
        self.check()
    }

    /// Has `status` say how the work is going, for work that keeps counters of its own.
    pub fn watch(&self, status: impl FnMut() -> String + Send + 'static) {
        *lock(&self.shared.status) = Status::Live(Box::new(status));
    }

    /// Runs a step that reports its own progress, and then puts the earlier status back.
    pub fn aside<T>(&self, step: impl FnOnce() -> T) -> T {
        let before = std::mem::take(&mut *lock(&self.shared.status));
        let result = step();
        *lock(&self.shared.status) = before;
        result
    }

    /// Counts one position whose moves were generated.
    #[inline]
    pub fn count_expansion(&self) {
        self.shared.expanded.fetch_add(1, Relaxed);
    }

    /// How often [`Self::count_expansion`] has been called.
    pub fn expanded(&self) -> u64 {
        self.shared.expanded.load(Relaxed)
    }

    /// How the work is going, in a few words. Any thread may ask.
    pub fn status(&self) -> String {
        match (&mut *lock(&self.shared.status), self.expanded()) {
            (Status::Text(text), _) => text.clone(),
            (Status::Live(status), _) => status(),
            (Status::Unset, 0) => "working".to_owned(),
            (Status::Unset, expanded) => format!("{expanded} positions expanded"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_ends_with_the_whole_and_a_renewal_does_not() {
        let (spent, hour) = (Budget::lasting(Duration::ZERO), Duration::from_secs(3600));
        assert_eq!(spent.within(hour).check(), Err(Stopped::Time));
        assert_eq!(spent.renewed(hour).check(), Ok(()));
        assert_eq!(Budget::lasting(Duration::MAX).check(), Ok(()));
    }

    #[test]
    fn derived_budgets_share_the_interruption_and_the_status() {
        let whole = Budget::default().with_memory(100);
        let part = whole.with_threads(2).renewed(Duration::MAX);
        assert_eq!((part.fits(100), part.fits(101)), (Ok(()), Err(Stopped::Memory)));
        part.count_expansion();
        assert_eq!(whole.status(), "1 positions expanded");
        whole.interrupt();
        assert_eq!(part.progress(format_args!("step 3")), Err(Stopped::Interrupted));
        assert_eq!(whole.status(), "step 3");
    }
}
