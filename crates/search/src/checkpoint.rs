//! Checkpoints: what a search has learned besides its nimbers, so that another process can go on
//! with it.
//!
//! A search that keeps only its nimbers must find its ruled-out values and proof numbers again,
//! which takes about a quarter of the work so far. A checkpoint holds both, as the [`Update`]s that
//! a cluster's workers exchange. It also holds the family table, which is far faster to read than
//! to make again from the lands.
//!
//! The file is a sequence of blocks, each after its length: the number of lands; the updates; and
//! the entries of the family table. A length of zero ends each of the last two parts. Keys are
//! written unchanged, so the reader must have the same rules as the writer.

use crate::cluster::{Error, Update, Wire};
use crate::sum::Land;
use crate::{Budget, Rules, Solver};
use std::io::{self, Read, Write};

/// A block is written once it is this large.
const BLOCK_BYTES: usize = 1 << 16;
/// No block reaches this size, even if it ends with the longest key.
const MAX_BLOCK_BYTES: u64 = 1 << 20;

fn write_block(block: impl Wire, out: &mut dyn Write) -> io::Result<()> {
    let bytes = block.to_bytes();
    out.write_all(&(bytes.len() as u64).to_le_bytes())?;
    out.write_all(&bytes)
}

fn write_if_full(update: &mut Update, out: &mut dyn Write) -> io::Result<()> {
    if update.bytes() >= BLOCK_BYTES { write_block(std::mem::take(update), out) } else { Ok(()) }
}

/// Writes the last block of a part, and ends the part.
fn write_last(block: impl Wire, out: &mut dyn Write) -> io::Result<()> {
    write_block(block, out)?;
    out.write_all(&[0; 8])
}

/// The next block, or `None` at the end of a part.
fn read_block<T: Wire>(input: &mut dyn Read) -> io::Result<Option<T>> {
    let mut length = [0; 8];
    input.read_exact(&mut length)?;
    let mut bytes = vec![0; u64::from_le_bytes(length).min(MAX_BLOCK_BYTES) as usize];
    if bytes.is_empty() {
        return Ok(None);
    }
    input.read_exact(&mut bytes)?;
    T::from_bytes(&bytes).map(Some).map_err(|_| io::ErrorKind::InvalidData.into())
}

impl<R: Rules> Solver<R> {
    /// Writes the ruled-out values, the proof numbers and the family table.
    #[doc(hidden)]
    pub fn write_checkpoint(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let tables = self.tables.get_mut();
        write_block((tables.nimbers.lands() - tables.nimbers.solved()) as u64, out)?;
        let mut update = Update::default();
        for (key, fact, effort) in tables.nimbers.entries().filter(|(_, fact, _)| !fact.exact) {
            update.add_fact(Land::of(&key), fact, effort);
            write_if_full(&mut update, out)?;
        }
        for (node, numbers, effort) in tables.proof_numbers.entries() {
            update.add_numbers(node, numbers, effort);
            write_if_full(&mut update, out)?;
        }
        write_last(update, out)?;
        let mut entries = Vec::new();
        for entry in tables.families.entries() {
            entries.push(entry);
            if 8 * entries.len() >= BLOCK_BYTES {
                write_block(std::mem::take(&mut entries), out)?;
            }
        }
        write_last(entries, out)
    }

    /// Takes what [`Self::write_checkpoint`] wrote as proved. The outer error is the input's.
    #[doc(hidden)]
    pub fn read_checkpoint(
        &mut self,
        input: &mut dyn Read,
        budget: &Budget,
    ) -> io::Result<Result<(), Error>> {
        let lands: u64 = read_block(input)?.ok_or(io::ErrorKind::InvalidData)?;
        self.tables.get_mut().nimbers.expect(lands as usize);
        while let Some(update) = read_block(input)? {
            let applied = budget.check().map_err(Error::from);
            if let Err(error) = applied.and_then(|()| self.apply_update(&update, false)) {
                return Ok(Err(error));
            }
        }
        let families = &self.tables.get_mut().families;
        while let Some(entries) = read_block::<Vec<u64>>(input)? {
            entries.into_iter().for_each(|entry| families.add_entry(entry));
        }
        Ok(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::tests::Singletons;
    use crate::tables::fact::Fact;
    use crate::{FamilyMember, Settings};

    #[test]
    fn a_family_table_of_several_blocks_is_read_back() {
        let [mut writer, mut reader] = [(); 2].map(|()| {
            let mut solver = Solver::new(Singletons, Settings::default());
            solver.tables.get_mut().families.fit(1 << 16);
            solver
        });
        for nth in 0..20_000 {
            let member = FamilyMember { family: nth << 48, shift: 0, depth: 1, subfamily: None };
            writer.tables.get_mut().families.learn(member, Fact::default().without(nth as u16 % 3));
        }
        let mut file = Vec::new();
        writer.write_checkpoint(&mut file).unwrap();
        assert!(matches!(reader.read_checkpoint(&mut &file[..], &Budget::default()), Ok(Ok(()))));
        let [written, read] = [writer, reader]
            .map(|mut solver| Vec::from_iter(solver.tables.get_mut().families.entries()));
        assert_eq!((read.len(), read), (20_000, written));
    }
}
