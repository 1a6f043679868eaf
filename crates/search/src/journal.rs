//! Hands newly found nimbers to another thread, to be stored while the search goes on.

use crate::Nimber;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The nimbers that a solver has found since they were last taken. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Journal(Arc<Mutex<Vec<u64>>>);

impl Journal {
    /// Each entry is a word with the length of its key and its nimber, then the key.
    fn words(&self) -> MutexGuard<'_, Vec<u64>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn add(&self, key: &[u64], nimber: Nimber) {
        let mut words = self.words();
        words.push((key.len() as u64) << 16 | u64::from(nimber));
        words.extend(key);
    }

    /// Empties the journal, calling `visit` with each land's key and nimber in the order found.
    pub fn take(&self, mut visit: impl FnMut(&[u64], Nimber)) {
        let words = std::mem::take(&mut *self.words());
        let mut rest = &words[..];
        while let Some((&about, later)) = rest.split_first() {
            let (key, later) = later.split_at((about >> 16) as usize);
            visit(key, about as Nimber);
            rest = later;
        }
    }
}
