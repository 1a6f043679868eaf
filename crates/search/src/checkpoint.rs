//! Checkpoints: what a search has learned besides its nimbers, so that another process can go on
//! with it.
//!
//! A search that keeps only its nimbers must find its ruled-out values and proof numbers again,
//! which takes about a quarter of the work so far. A checkpoint holds both, as the [`Update`]s that
//! a cluster's workers exchange. Each is written after its length, and a length of zero ends them.
//! Keys are written unchanged, so the reader must have the same rules as the writer.

use crate::cluster::{Error, Update, Wire};
use crate::sum::Land;
use crate::{Budget, Rules, Solver};
use std::io::{self, Read, Write};

/// An update is written once it is this large.
const UPDATE_BYTES: usize = 1 << 16;
/// No update reaches this size, even if it ends with the longest key.
const MAX_UPDATE_BYTES: u64 = 1 << 20;

fn write_update(update: Update, out: &mut dyn Write) -> io::Result<()> {
    let bytes = update.to_bytes();
    out.write_all(&(bytes.len() as u64).to_le_bytes())?;
    out.write_all(&bytes)
}

fn write_if_full(update: &mut Update, out: &mut dyn Write) -> io::Result<()> {
    if update.bytes() >= UPDATE_BYTES { write_update(std::mem::take(update), out) } else { Ok(()) }
}

/// The next update, or `None` after the last.
fn read_update(input: &mut dyn Read) -> io::Result<Option<Update>> {
    let mut length = [0; 8];
    input.read_exact(&mut length)?;
    let mut bytes = vec![0; u64::from_le_bytes(length).min(MAX_UPDATE_BYTES) as usize];
    if bytes.is_empty() {
        return Ok(None);
    }
    input.read_exact(&mut bytes)?;
    Update::from_bytes(&bytes).map(Some).map_err(|_| io::ErrorKind::InvalidData.into())
}

impl<R: Rules> Solver<R> {
    /// Writes the ruled-out values and the proof numbers.
    #[doc(hidden)]
    pub fn write_checkpoint(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let tables = self.tables.get_mut();
        let mut update = Update::default();
        for (key, fact, effort) in tables.nimbers.entries().filter(|(_, fact, _)| !fact.exact) {
            update.add_fact(Land::of(&key), fact, effort);
            write_if_full(&mut update, out)?;
        }
        for (node, numbers, effort) in tables.proof_numbers.entries() {
            update.add_numbers(node, numbers, effort);
            write_if_full(&mut update, out)?;
        }
        write_update(update, out)?;
        out.write_all(&[0; 8])
    }

    /// Takes what [`Self::write_checkpoint`] wrote as proved. The outer error is the input's.
    #[doc(hidden)]
    pub fn read_checkpoint(
        &mut self,
        input: &mut dyn Read,
        budget: &Budget,
    ) -> io::Result<Result<(), Error>> {
        while let Some(update) = read_update(input)? {
            let applied = budget.check().map_err(Error::from);
            if let Err(error) = applied.and_then(|()| self.apply_update(&update)) {
                return Ok(Err(error));
            }
        }
        Ok(Ok(()))
    }
}
