//! The tables that all search threads share.
//!
//! - [`NimberTable`] holds proved results, under full keys.
//! - [`ChildCache`] holds the unsolved children of unfinished nodes, under full keys.
//! - [`ProofNumberTable`] holds proof and disproof numbers, under hashes.
//! - [`Demand`] and [`Families`] belong to the heuristics, and also use hashes.
//!
//! The rule is that whatever can decide a value is matched by its full key. Any table may forget
//! entries to stay within its memory limit.

pub(crate) mod child_cache;
pub(crate) mod fact;
mod memory;
pub(crate) mod nimbers;
pub(crate) mod proof_numbers;
mod shared;
mod solved;

use crate::heuristics::demand::Demand;
use crate::heuristics::families::Families;
use child_cache::ChildCache;
pub use memory::prefetch;
pub(crate) use memory::{BATCH, reserve};
use nimbers::{Full, NimberTable};
use proof_numbers::ProofNumberTable;
pub(crate) use shared::{SharedTables, TableGuard};

/// The number of bits in the count of expansions spent on a node. Entries of low effort are evicted
/// first.
pub(crate) type Effort = u8;

pub(crate) fn effort(expansions: u64) -> Effort {
    (u64::BITS - expansions.leading_zeros()) as Effort
}

pub(crate) struct Tables {
    pub nimbers: NimberTable,
    pub proof_numbers: ProofNumberTable,
    pub child_cache: ChildCache,
    pub demand: Demand,
    pub families: Families,
}

impl Tables {
    /// Makes room for a fact whose key has `len` words. Returns how many lands were forgotten.
    pub fn make_room(&mut self, len: usize) -> Result<usize, Full> {
        self.families.fit(self.nimbers.lands());
        self.demand.fit(8 * self.nimbers.lands());
        self.nimbers.make_room(len)
    }
}
