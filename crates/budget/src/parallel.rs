//! The thread pool of a budget.

use crate::budget::lock;
use crate::{Budget, Error};
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

pub(crate) struct Pool {
    pub threads: usize,
    /// `None` if the system refused the threads.
    started: OnceLock<Option<ThreadPool>>,
}

impl Pool {
    pub fn new(threads: usize) -> Arc<Self> {
        Arc::new(Pool { threads: threads.max(1), started: OnceLock::new() })
    }

    /// Hands out the numbers below `jobs` in rising order, until a job returns false.
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) -> bool + Sync)) {
        let next = AtomicUsize::new(0);
        let work = || {
            while let nth = next.fetch_add(1, Relaxed)
                && nth < jobs
            {
                if !job(nth) {
                    next.store(jobs, Relaxed);
                }
            }
        };
        let start = || ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        let workers = self.threads.min(jobs);
        match (workers > 1).then(|| self.started.get_or_init(start).as_ref()).flatten() {
            Some(pool) => pool.scope(|scope| (0..workers).for_each(|_| scope.spawn(|_| work()))),
            None => work(),
        }
    }
}

impl Budget {
    /// Runs the jobs numbered from 0 to `jobs - 1` on the budget's threads, and gives their results
    /// in order. Once a job fails no more are started, and the error is that of the lowest number.
    pub fn in_parallel<T: Send>(
        &self,
        jobs: usize,
        job: &(dyn Fn(usize) -> Result<T, Error> + Sync),
    ) -> Result<Vec<T>, Error> {
        let results: Vec<_> = (0..jobs).map(|_| Mutex::new(None)).collect();
        self.pool.run(jobs, &|nth| {
            let result = job(nth);
            lock(&results[nth]).insert(result).is_ok()
        });
        // Jobs start in order, so any that was left out comes after one that failed.
        results.iter().map_while(|result| lock(result).take()).collect()
    }

    /// Runs `job` on each item, with its index, in the manner of [`Self::in_parallel`].
    pub fn for_each_in_parallel<I: Send>(
        &self,
        items: impl IntoIterator<Item = I>,
        job: &(dyn Fn(usize, I) -> Result<(), Error> + Sync),
    ) -> Result<(), Error> {
        let items: Vec<_> = items.into_iter().map(|item| Mutex::new(Some(item))).collect();
        let take = |nth: usize| lock(&items[nth]).take().expect("each job runs once");
        self.in_parallel(items.len(), &|nth| job(nth, take(nth))).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_and_errors_do_not_depend_on_the_threads() {
        for threads in [1, 2, 5] {
            let budget = Budget::default().with_threads(threads);
            let nested = |n| Ok(budget.in_parallel(n, &|m| Ok(m))?.iter().sum::<usize>());
            assert_eq!(budget.in_parallel(6, &nested), Ok(vec![0, 0, 1, 3, 6, 10]));
            let failing =
                |n: usize| if n < 40 { Ok(n) } else { Err(Error::BadInput(n.to_string())) };
            assert_eq!(budget.in_parallel(100, &failing), Err(Error::BadInput("40".to_owned())));
        }
    }
}
