//! What a search thread is given: the task that all threads share, and its own lasting state.

use crate::cluster::Job;
use crate::profile::Profile;
use crate::progress::Counters;
use crate::sum::{NodeHash, spread};
use crate::{Budget, Journal, Stopped, Sum};
use std::sync::atomic::{AtomicU8, AtomicUsize};
use std::sync::{Mutex, OnceLock};

/// What the threads on one task share besides the tables.
pub(crate) struct Task<'a> {
    /// The task is to find a lost position among these.
    pub sums: &'a [Sum],
    pub answer: OnceLock<Result<Option<usize>, Stopped>>,
    pub budget: &'a Budget,
    pub counters: &'a Counters,
    /// For each node hash, how many threads are inside that node. Empty with one thread.
    pub busy: &'a [AtomicU8],
    /// Proof numbers displaced since their table last grew.
    pub displaced: &'a AtomicUsize,
    pub profile: &'a Mutex<Profile>,
    pub journal: Option<&'a Journal>,
    /// The cluster job that this task is part of, if any.
    pub job: Option<&'a Job>,
}

impl Task<'_> {
    #[inline]
    pub(super) fn busy(&self, node: NodeHash) -> Option<&AtomicU8> {
        self.busy.get(spread(node as u32, self.busy.len()))
    }
}

/// What a thread keeps from one task to the next.
#[repr(align(128))]
pub(crate) struct ThreadState<R> {
    pub rules: R,
    /// The maximum memory for its stacks.
    pub stack_bytes: usize,
}
