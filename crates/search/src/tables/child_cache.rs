//! The cache of the unsolved children of nodes that the search has left unfinished.
//!
//! Df-pn enters the same node many times, and this cache saves generating its moves again. Lists of
//! children are written to a ring buffer, so the oldest are overwritten and nothing is allocated. A
//! node whose list is empty is lost, so a list is found by hash but checked against the full key.

use crate::Nimber;
use crate::dfpn::child::Child;
use crate::proof_numbers::ProofNumbers;
use crate::sum::{Land, NodeHash, same, spread};
use crate::tables::reserve;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Rings chosen by hash, each locked only while one list is copied in or out.
pub(crate) struct ChildCache(Vec<Shard>);

#[repr(align(128))]
struct Shard(Mutex<Ring>);

impl ChildCache {
    pub fn new(bytes: usize, threads: usize) -> Self {
        let shards = (8 * threads - 7).min(bytes >> 17).max(1);
        ChildCache((0..shards).map(|_| Shard(Mutex::new(Ring::new(bytes / shards)))).collect())
    }

    pub fn ring(&self, node: NodeHash) -> MutexGuard<'_, Ring> {
        // A ring's index uses the high bits of the hash, so this takes the low ones.
        let Shard(ring) = &self.0[spread((node as u32) << 20, self.0.len())];
        ring.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Ring {
    /// An entry holds the land; a word with the heap, the [`Unlisted`] children and the entry's
    /// length; and for each child its numbers, a word with its other fields, and its lands.
    ring: Vec<u64>,
    size: usize,
    /// Where the next entry goes, counted without wrapping.
    head: u64,
    /// Each slot holds an entry's offset plus one, counted like `head`, above one byte of its
    /// node's hash. That byte rejects most other nodes without a read from the ring.
    index: Vec<u64>,
}

/// How many of a node's children are not in its list.
#[derive(Clone, Copy)]
pub(crate) struct Unlisted {
    /// An estimate of those not yet generated.
    pub late: u16,
    /// Those that are refuted. Only the progress display needs them, so the cache counts no further
    /// than [`MAX_SETTLED`].
    pub settled: usize,
}

/// These two share the upper half of a word. A longer list is generated again.
const MAX_ENTRY_WORDS: usize = (1 << 20) - 1;
const MAX_SETTLED: usize = (1 << 12) - 1;

/// A small index is quick to reach, so it grows only as the ring fills.
const FIRST_SLOTS: usize = 1 << 12;

/// Copies `len` words, and perhaps a few more. A fixed size fits nearly every child, and avoids a
/// call to `memcpy`.
#[inline(always)]
fn copy(from: &[u64], to: &mut [u64], len: usize) {
    match (from.first_chunk::<8>(), to.first_chunk_mut()) {
        (Some(from), Some(to)) if len <= 8 => *to = *from,
        _ => to[..len].copy_from_slice(&from[..len]),
    }
}

impl Ring {
    fn new(bytes: usize) -> Self {
        let ring = reserve((bytes / 8 / 33 * 32).max(32));
        let size = ring.capacity();
        Ring { ring, size, head: 0, index: vec![0; (size / 32).min(FIRST_SLOTS)] }
    }

    fn slot(&self, land: Land, heap: Nimber) -> usize {
        spread(land.node_hash(heap) as u32, self.index.len())
    }

    /// Finds a node's entry. Returns its age in words written since, and its offset in the ring.
    fn find(&self, land: Land, heap: Nimber) -> Option<(usize, usize)> {
        let entry = self.index[self.slot(land, heap)];
        let place =
            (entry >> 8).checked_sub(1).filter(|_| entry as u8 == land.node_hash(heap) as u8)?;
        let age = usize::try_from(self.head - place).ok().filter(|&age| age <= self.size)?;
        let at = (place % self.size as u64) as usize;
        let stored = Land::first(&self.ring[at..]);
        let found = same(stored.key, land.key) && self.ring[at + land.size()] as Nimber == heap;
        found.then_some((age, at))
    }

    /// Saves the children of the node whose land starts at `stack[land_at]`.
    pub fn save(
        &mut self,
        stack: &[u64],
        land_at: usize,
        heap: Nimber,
        Unlisted { late, settled }: Unlisted,
        children: &[Child],
    ) {
        let land = Land::first(&stack[land_at..]);
        let words = children.iter().map(|child| 2 + (child.end - child.start) as usize);
        let len = land.size() + 1 + words.sum::<usize>();
        if len > MAX_ENTRY_WORDS.min(self.size / 2) {
            return;
        }
        let start = match self.find(land, heap) {
            // A list mostly shrinks, so a young entry can often be rewritten where it lies.
            Some((age, at)) if age < self.size / 2 && len <= self.room(at, land) => at,
            _ => self.allocate(land, heap, len),
        };
        let (own, mut rest) = self.ring[start..start + len].split_at_mut(land.size() + 1);
        copy(&stack[land_at..], own, land.size());
        own[land.size()] = (len as u64) << 44
            | (settled.min(MAX_SETTLED) as u64) << 32
            | u64::from(late) << 16
            | u64::from(heap);
        for child in children {
            let len = u64::from(child.end - child.start);
            let about = len << 33
                | u64::from(child.searched) << 32
                | u64::from(child.floor) << 16
                | u64::from(child.heap);
            (rest[0], rest[1]) = (child.numbers.pack(), about);
            copy(&stack[child.start as usize..], &mut rest[2..], len as usize);
            rest = &mut rest[2 + len as usize..];
        }
    }

    /// The length of the entry at `at`.
    fn room(&self, at: usize, land: Land) -> usize {
        (self.ring[at + land.size()] >> 44) as usize
    }

    fn allocate(&mut self, land: Land, heap: Nimber, len: usize) -> usize {
        let mut at = (self.head % self.size as u64) as usize;
        if at + len > self.size {
            self.head += (self.size - at) as u64;
            at = 0;
        }
        if self.ring.len() < at + len {
            self.ring.resize(at + len, 0);
            if self.index.len() < self.ring.len() / 32 {
                self.grow_index();
            }
        }
        let slot = self.slot(land, heap);
        self.index[slot] = (self.head + 1) << 8 | u64::from(land.node_hash(heap) as u8);
        self.head += len as u64;
        at
    }

    /// Entries are carried over only before the ring wraps, when all of them are whole.
    #[cold]
    fn grow_index(&mut self) {
        let slots = (4 * self.index.len()).min(self.size / 32);
        for entry in std::mem::replace(&mut self.index, vec![0; slots]) {
            if let Some(at) = (entry >> 8).checked_sub(1).filter(|_| self.head < self.size as u64) {
                let land = Land::first(&self.ring[at as usize..]);
                let slot = self.slot(land, self.ring[at as usize + land.size()] as Nimber);
                self.index[slot] = entry;
            }
        }
    }

    /// Pushes a node's saved children onto the stacks, if they are still cached.
    pub fn restore(
        &self,
        stack: &mut Vec<u64>,
        land_at: usize,
        heap: Nimber,
        children: &mut Vec<Child>,
    ) -> Option<Unlisted> {
        let land = Land::first(&stack[land_at..]);
        let (_, at) = self.find(land, heap)?;
        let header = self.ring[at + land.size()];
        let body = &self.ring[at + land.size() + 1..at + self.room(at, land)];
        let mut next = stack.len();
        stack.extend_from_slice(body);
        while next < stack.len() {
            let (numbers, about) = (ProofNumbers::unpack(stack[next]), stack[next + 1]);
            let end = next + 2 + (about >> 33) as usize;
            let (floor, searched) = ((about >> 16) as Nimber, about >> 32 & 1 == 1);
            children.push(Child {
                numbers,
                floor,
                searched,
                ..Child::new(next + 2, end, about as Nimber)
            });
            next = end;
        }
        Some(Unlisted {
            late: (header >> 16) as u16,
            settled: (header >> 32) as usize & MAX_SETTLED,
        })
    }
}
