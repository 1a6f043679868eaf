//! The lock around the tables. Ordinary reads and inserts go through `&Tables`, but growing a table
//! or evicting from it needs `&mut`. So each thread holds a read lock for as long as it searches,
//! and releases it briefly when another thread asks for the write lock.

use super::Tables;
use std::ops::Deref;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

/// The tables behind their lock.
pub(crate) struct SharedTables {
    tables: RwLock<Tables>,
    waiting: AtomicUsize,
}

impl SharedTables {
    pub fn new(tables: Tables) -> Self {
        SharedTables { tables: RwLock::new(tables), waiting: AtomicUsize::new(0) }
    }

    /// The tables, when no search is running.
    pub fn get_mut(&mut self) -> &mut Tables {
        self.tables.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn join(&self) -> TableGuard<'_> {
        TableGuard { shared: self, guard: Some(self.read()) }
    }

    fn read(&self) -> RwLockReadGuard<'_, Tables> {
        while self.waiting.load(Relaxed) > 0 {
            std::thread::yield_now();
        }
        self.tables.read().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's read lock on the tables.
pub(crate) struct TableGuard<'a> {
    shared: &'a SharedTables,
    guard: Option<RwLockReadGuard<'a, Tables>>,
}

impl TableGuard<'_> {
    /// Pauses if another thread is waiting to resize the tables.
    #[inline]
    pub fn yield_to_writer(&mut self) {
        if self.shared.waiting.load(Relaxed) > 0 {
            self.guard = None;
            self.guard = Some(self.shared.read());
        }
    }

    /// Runs `change` while every other thread is paused.
    pub fn exclusively<T>(&mut self, change: impl FnOnce(&mut Tables) -> T) -> T {
        self.guard = None;
        self.shared.waiting.fetch_add(1, Relaxed);
        let mut tables = self.shared.tables.write().unwrap_or_else(PoisonError::into_inner);
        self.shared.waiting.fetch_sub(1, Relaxed);
        let result = change(&mut tables);
        drop(tables);
        self.guard = Some(self.shared.read());
        result
    }
}

impl Deref for TableGuard<'_> {
    type Target = Tables;

    #[inline]
    fn deref(&self) -> &Tables {
        self.guard.as_ref().expect("the guard is given up only inside a pause")
    }
}
