//! Copies of the rules, for work on all threads.

use crate::ruleset::Ruleset;
use grundy_budget::{Budget, Error, Stopped};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(super) struct Workers {
    idle: Mutex<Vec<Ruleset>>,
    /// One for each copy.
    pub threads: usize,
}

impl Workers {
    pub fn new(rules: &Ruleset, threads: usize) -> Self {
        Workers { idle: Mutex::new(vec![rules.clone(); threads]), threads }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Ruleset>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Some copy, for work on this thread.
    pub fn rules(&mut self) -> &mut Ruleset {
        &mut self.idle.get_mut().unwrap_or_else(PoisonError::into_inner)[0]
    }

    /// The results of `job` for each run of `size` items, in order. The budget must have no more
    /// threads than there are copies.
    pub fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        size: usize,
        budget: &Budget,
        job: impl Fn(&mut Ruleset, &[T]) -> Result<R, Stopped> + Sync,
    ) -> Result<Vec<R>, Stopped> {
        let results = budget.in_parallel(items.len().div_ceil(size), &|nth| {
            budget.check()?;
            let mut rules = self.idle().pop().expect("there is a copy for each thread");
            let result = job(&mut rules, &items[nth * size..items.len().min((nth + 1) * size)]);
            self.idle().push(rules);
            Ok(result?)
        });
        results.map_err(|error| match error {
            Error::Stopped(why) => why,
            _ => unreachable!("a job fails only by being stopped"),
        })
    }
}
