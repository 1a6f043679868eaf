//! One search on many machines, after the scheme of Čížek, Balko and Schmid (arXiv:2511.10339).
//!
//! A [`Coordinator`] keeps the top of the search tree: the unsolved nodes that have taken much
//! work. It gives each [`Worker`] a *job*, which is to search one of those nodes for a fixed number
//! of expansions. A worker is an ordinary [`Solver`](crate::Solver) that keeps its tables between
//! jobs. Its report lists the nimbers that it proved or ruled out, and the coordinator forwards
//! these to the other workers with their next jobs.
//!
//! Only proved facts decide a value, and they carry full keys. So a job may be lost, repeated or
//! late without harm. Keys are sent unchanged, so every process must have the same rules, and must
//! be trusted.

mod coordinator;
mod message;
mod top_tree;
mod worker;

pub use coordinator::{Coordinator, Traffic, Transport};
pub use message::Garbled;
pub(crate) use message::{NodeSummary, Update, Wire};
pub(crate) use worker::Job;
pub use worker::Worker;

use crate::Stopped;

/// Why a cluster has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// A message was cut short or changed.
    #[error(transparent)]
    Garbled(#[from] Garbled),
    /// Two processes proved things that cannot both be true, so one of them is faulty.
    #[error("a worker contradicts what was proved before")]
    Contradiction,
    /// The [`Transport`] failed for good.
    #[error("{0}")]
    Transport(String),
}

crate::weights! {
    /// The length of a job, in expansions per thread.
    JOB_EXPANSIONS = 2048.0;
    /// A ruled-out value is shared if it took this many expansions per thread in the cluster. Two
    /// workers do best by sharing everything, but many would spend all their time on updates.
    SHARED_FACT = 0.5;
    /// The expansions that a visit must take for the node's numbers to be shared, and for its
    /// summary to be sent to the coordinator.
    SHARED_NUMBERS = 16.0;
    SUMMARISED = 256.0;
    /// A node can become a job once it has had this many jobs' worth of work.
    MIN_JOB_WORK = 2.0;
    /// Penalties in choosing a job, in doublings of a disproof number: for passing through a node
    /// on the path to another job, for taking the same node as another job, and for taking a node
    /// that another worker searched last.
    SAME_PATH_PENALTY = 0.3;
    SAME_NODE_PENALTY = 2.0;
    NEW_WORKER_PENALTY = 0.3;
    /// A worker treats each node that another worker is in as having this many threads in it.
    TAKEN_NODE_THREADS = 3.0;
}
