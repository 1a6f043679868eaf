//! Normal Sprouts on a cluster. Misère keys name trees that only one process has.

use crate::{Convention, Position, Solver};
pub use grundy_search::cluster::{Coordinator, Error, Traffic, Transport};
use grundy_search::{Budget, Settings};

/// The same in two builds only if their keys mean the same, as far as can be told.
pub fn edition() -> String {
    let sample = "0*3.1aABa.2|0*2.AC|BC12".parse().ok();
    let sum = sample
        .and_then(|sample| Solver::new(Settings::default()).sum(&sample, &Budget::default()).ok());
    let keys = sum.iter().flat_map(|sum| sum.lands().flatten().copied());
    let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x100_0000_01B3);
    let swaps = Convention::Normal.swaps().flat_map(str::bytes).map(u64::from);
    let hash = swaps.chain(keys).fold(0, mix);
    format!("{}+{hash:016x}", env!("CARGO_PKG_VERSION"))
}

/// A solver that works for a coordinator.
pub struct Worker(grundy_search::cluster::Worker<crate::ruleset::Ruleset>);

impl Worker {
    /// A worker with empty tables.
    pub fn new(settings: Settings) -> Self {
        Worker(grundy_search::cluster::Worker::new(Solver::new(settings).search))
    }

    /// Does a job, and gives its report.
    pub fn work(&mut self, job: &[u8], budget: &Budget) -> Result<Vec<u8>, Error> {
        self.0.work(job, budget)
    }
}

/// Has the workers find a position's outcome, or its nimber too, so that the solver then knows it.
/// The solver must be for normal play.
pub fn solve(
    coordinator: &mut Coordinator,
    solver: &mut Solver,
    position: &Position,
    nimber: bool,
    budget: &Budget,
) -> Result<(), Error> {
    let sum = solver.sum(position, budget)?;
    match nimber {
        true => coordinator.nimber(&mut solver.search, &sum, budget).map(drop),
        false => coordinator.is_lost(&mut solver.search, &sum, budget).map(drop),
    }
}
