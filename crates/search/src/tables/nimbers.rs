//! The table of proved results: for each land, its nimber or the values that are ruled out.
//!
//! Answers depend on this table, so each record holds the land's full key. Records lie end to end
//! in one vector, and an open-addressing index points into it. Reads and inserts take no lock.
//! Growth and eviction need `&mut`, so they run while every search thread is paused.

use super::solved::SolvedFilter;
use crate::Nimber;
use crate::sum::{Land, hash, spread};
use crate::tables::fact::Fact;
use crate::tables::{BATCH, Effort, prefetch, reserve};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

/// The table needs [`NimberTable::make_room`] before it can take another land.
pub(crate) struct Full;

pub(crate) struct NimberTable {
    /// A slot holds a hash in its high half and a record's offset plus one in its low half. Zero
    /// marks a free slot.
    index: Vec<AtomicU64>,
    /// Records end to end: a [`Header`], then the key.
    records: Vec<AtomicU64>,
    solved: SolvedFilter,
    fill: Fill,
}

/// On cache lines of its own: inserts write it, while every probe reads the fields above.
#[derive(Default)]
#[repr(align(128))]
struct Fill {
    words: AtomicUsize,
    lands: AtomicUsize,
    solved: AtomicUsize,
}

#[derive(Clone, Copy)]
struct Header {
    fact: Fact,
    effort: Effort,
    len: usize,
}

impl Header {
    fn pack(self) -> u64 {
        self.fact.pack() | u64::from(self.effort) << Fact::BITS | (self.len as u64) << 48
    }

    #[inline]
    fn unpack(word: u64) -> Self {
        let effort = (word >> Fact::BITS) as Effort & 0x7F;
        Header { fact: Fact::unpack(word), effort, len: (word >> 48) as usize }
    }

    /// The priority of keeping this record. Every nimber outranks every ruled-out value, since one
    /// expansion can find such a value again from the nimbers.
    fn worth(self) -> usize {
        usize::from(self.effort) + if self.fact.exact { 128 } else { 0 }
    }
}

impl NimberTable {
    pub fn new(bytes: usize) -> Self {
        let words = (bytes / 8).clamp(96, u32::MAX as usize);
        let (solved, words) = (SolvedFilter::new(words / 64), words - words / 64);
        let (index, records) = (reserve(words / 3), reserve(words / 3 * 2));
        let mut table = NimberTable { index, records, solved, fill: Fill::default() };
        table.grow_records(0);
        table.rebuild_index(4096);
        table
    }

    #[inline(always)]
    pub fn get(&self, land: Land) -> Fact {
        match self.find(land, spread(land.hash(), self.index.len())) {
            Ok(header) => Fact::unpack(header.load(Relaxed)),
            Err(_) => Fact::default(),
        }
    }

    /// The land's nimber, if it is known. When it is not, this is much faster than [`Self::get`].
    #[inline(always)]
    pub fn nimber(&self, land: Land) -> Option<Nimber> {
        let fact = self.solved.may_have(land.hash()).then(|| self.get(land))?;
        fact.exact.then_some(fact.floor)
    }

    /// Starts to load the index slot of the land with this hash.
    #[inline]
    pub fn prefetch(&self, hash: u32) {
        prefetch(&self.index[spread(hash, self.index.len())]);
    }

    /// Reads that slot, and starts to load the record that it points to if the hashes agree.
    #[inline]
    pub fn prefetch_record(&self, hash: u32) {
        let entry = self.index[spread(hash, self.index.len())].load(Relaxed);
        let at = std::hint::select_unpredictable((entry >> 32) as u32 == hash, entry as u32, 0);
        self.records.get(at as usize).into_iter().for_each(prefetch);
    }

    /// The land's header, or else the first free slot from `slot` on.
    #[inline(always)]
    fn find(&self, land: Land, mut slot: usize) -> Result<&AtomicU64, usize> {
        loop {
            let entry = self.index[slot].load(Acquire);
            if entry == 0 {
                return Err(slot);
            }
            if (entry >> 32) as u32 == land.hash() {
                let (header, key) = self.records.split_at(entry as u32 as usize);
                let header = &header[header.len() - 1];
                if Header::unpack(header.load(Relaxed)).len == land.key.len()
                    && key.iter().zip(land.key).all(|(stored, &word)| stored.load(Relaxed) == word)
                {
                    return Ok(header);
                }
            }
            slot = if slot + 1 == self.index.len() { 0 } else { slot + 1 };
        }
    }

    /// Adds to what is known about a land. Returns whether this made its nimber known.
    pub fn learn(&self, land: Land, fact: Fact, effort: Effort) -> Result<bool, Full> {
        let mut slot = spread(land.hash(), self.index.len());
        let mut written = None;
        let header = loop {
            slot = match self.find(land, slot) {
                Ok(header) => break header,
                Err(free) => free,
            };
            // The record is empty until it is indexed, so one that loses the race says nothing.
            let at = written.map_or_else(|| self.append(land.key), Ok)?;
            written = Some(at);
            let entry = u64::from(land.hash()) << 32 | (at as u64 + 1);
            if self.index[slot].compare_exchange(0, entry, Release, Relaxed).is_ok() {
                break &self.records[at];
            }
        };
        let merge = |word| {
            let old = Header::unpack(word);
            Some(Header { fact: old.fact.and(fact), effort: old.effort.max(effort), ..old }.pack())
        };
        if fact.exact {
            self.solved.add(land.hash());
        }
        let (Ok(before) | Err(before)) = header.fetch_update(Relaxed, Relaxed, merge);
        let is_new = fact.exact && !Fact::unpack(before).exact;
        if is_new {
            self.fill.solved.fetch_add(1, Relaxed);
        }
        Ok(is_new)
    }

    fn append(&self, key: &[u64]) -> Result<usize, Full> {
        if self.fill.lands.fetch_add(1, Relaxed) >= self.max_lands() {
            self.fill.lands.fetch_sub(1, Relaxed);
            return Err(Full);
        }
        let claim = |at| Some(at + key.len() + 1).filter(|&end| end <= self.records.len());
        let Ok(at) = self.fill.words.fetch_update(Relaxed, Relaxed, claim) else {
            self.fill.lands.fetch_sub(1, Relaxed);
            return Err(Full);
        };
        let header = Header { fact: Fact::default(), effort: 0, len: key.len() };
        self.records[at].store(header.pack(), Relaxed);
        for (stored, &word) in self.records[at + 1..].iter().zip(key) {
            stored.store(word, Relaxed);
        }
        Ok(at)
    }

    /// Most probes miss, and a miss walks to a free slot, so the index stays half empty.
    fn max_lands(&self) -> usize {
        self.index.len() / 2
    }

    /// Grows, or at the memory limit evicts, so that a key of `len` words fits. Returns how many
    /// lands were evicted, or `Full` if even an empty table is too small.
    pub fn make_room(&mut self, len: usize) -> Result<usize, Full> {
        let short = |table: &Self| table.fill.words.load(Relaxed) + len >= table.records.len();
        let crowded = |table: &Self| table.fill.lands.load(Relaxed) >= table.max_lands();
        if short(self) {
            self.grow_records(len);
        }
        if crowded(self) && self.index.len() < self.index.capacity() {
            self.rebuild_index(self.index.len() * 2);
        }
        if self.solved.is_too_small(self.solved()) {
            self.rebuild_filter();
        }
        let mut forgotten = 0;
        while short(self) || crowded(self) {
            match self.evict() {
                0 => return Err(Full),
                lands => forgotten += lands,
            }
        }
        Ok(forgotten)
    }

    /// Grows the index for this many more lands, if memory allows. One step is faster than many.
    pub fn expect(&mut self, lands: usize) {
        let slots = self.lands().saturating_add(lands).saturating_mul(2).min(self.index.capacity());
        if slots > self.index.len() {
            self.rebuild_index(slots.next_power_of_two());
        }
    }

    fn grow_records(&mut self, len: usize) {
        let wanted = self.records.len() + (self.records.len() / 8).clamp(8192, 1 << 22) + len;
        self.records.resize_with(wanted.min(self.records.capacity()), AtomicU64::default);
    }

    fn header(&self, at: usize) -> Option<Header> {
        (at < self.fill.words.load(Relaxed)).then(|| Header::unpack(self.records[at].load(Relaxed)))
    }

    pub fn lands(&self) -> usize {
        self.fill.lands.load(Relaxed)
    }

    /// How many of its lands have a known nimber.
    pub fn solved(&self) -> usize {
        self.fill.solved.load(Relaxed)
    }

    /// The memory that it has filled.
    pub fn bytes(&self) -> usize {
        8 * (self.index.len() + self.fill.words.load(Relaxed))
    }

    /// The offset and the header of each record.
    fn headers(&self) -> impl Iterator<Item = (usize, Header)> {
        let at = |at| Some((at, self.header(at)?));
        std::iter::successors(at(0), move |&(previous, header)| at(previous + header.len + 1))
    }

    /// Each land's key, what is known about it, and the effort that took.
    pub fn entries(&self) -> impl Iterator<Item = (Vec<u64>, Fact, Effort)> {
        self.headers().map(|(at, header)| {
            let mut key = Vec::new();
            self.read_key(at, header, &mut key);
            (key, header.fact, header.effort)
        })
    }

    fn read_key(&self, at: usize, header: Header, key: &mut Vec<u64>) {
        key.clear();
        key.extend(self.records[at + 1..][..header.len].iter().map(|word| word.load(Relaxed)));
    }

    /// Forgets the third of the lands that have the least [worth](Header::worth), oldest first.
    fn evict(&mut self) -> usize {
        let mut census = [0; 256];
        self.headers().for_each(|(_, header)| census[header.worth()] += 1);
        let forgotten = census.iter().sum::<usize>().div_ceil(3);
        let mut left = forgotten;
        let mut quota = census.map(|lands: usize| {
            let taken = lands.min(left);
            left -= taken;
            taken
        });
        let (mut from, mut to) = (0, 0);
        while let Some(header) = self.header(from) {
            if quota[header.worth()] > 0 {
                quota[header.worth()] -= 1;
            } else {
                for i in 0..=header.len {
                    self.records[to + i].store(self.records[from + i].load(Relaxed), Relaxed);
                }
                to += header.len + 1;
            }
            from += header.len + 1;
        }
        *self.fill.words.get_mut() = to;
        self.rebuild_index(self.index.len());
        self.rebuild_filter();
        forgotten
    }

    /// Makes the filter again from the records.
    fn rebuild_filter(&mut self) {
        self.solved.clear(*self.fill.solved.get_mut());
        let (mut solved, mut key) = (0, Vec::new());
        for (at, header) in self.headers().filter(|(_, header)| header.fact.exact) {
            self.read_key(at, header, &mut key);
            self.solved.add(hash(&key));
            solved += 1;
        }
        *self.fill.solved.get_mut() = solved;
    }

    /// Makes the index again from the records.
    fn rebuild_index(&mut self, slots: usize) {
        self.index.clear();
        self.index.resize_with(slots.min(self.index.capacity()), AtomicU64::default);
        let (mut lands, mut key, mut batch) = (0, Vec::new(), Vec::new());
        for (at, header) in self.headers() {
            lands += 1;
            if header.fact != Fact::default() {
                self.read_key(at, header, &mut key);
                let hash = hash(&key);
                self.prefetch(hash);
                batch.push((hash, at));
            }
            if batch.len() == BATCH {
                self.add_to_index(&mut batch);
            }
        }
        self.add_to_index(&mut batch);
        *self.fill.lands.get_mut() = lands;
    }

    /// Moves hashes, with their records' offsets, into the index. No other thread may be using it.
    fn add_to_index(&self, batch: &mut Vec<(u32, usize)>) {
        for (hash, at) in batch.drain(..) {
            let mut slot = spread(hash, self.index.len());
            while self.index[slot].load(Relaxed) != 0 {
                slot = if slot + 1 == self.index.len() { 0 } else { slot + 1 };
            }
            self.index[slot].store(u64::from(hash) << 32 | (at as u64 + 1), Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heuristics::prediction::PackedPrediction;

    #[test]
    fn lands_with_one_hash_keep_their_own_values() {
        let table = NimberTable::new(1 << 16);
        let keys: [&[u64]; 3] = [&[1], &[2], &[1, 0]];
        let land = |i: usize| Land { head: 7, prediction: PackedPrediction::NONE, key: keys[i] };
        assert!(matches!(table.learn(land(0), Fact::exactly(5), 0), Ok(true)));
        assert!(matches!(table.learn(land(0), Fact::exactly(5), 0), Ok(false)));
        assert!(matches!(table.learn(land(1), Fact::exactly(6), 0), Ok(true)));
        let found = [0, 1, 2].map(|i| table.get(land(i)));
        assert_eq!(found, [Fact::exactly(5), Fact::exactly(6), Fact::default()]);
    }

    #[test]
    fn an_easy_nimber_outlasts_hard_refutations() {
        let mut table = NimberTable::new(4096);
        let keys: Vec<[u64; 1]> = (0..2000).map(|i| [i]).collect();
        for (nth, key) in keys.iter().enumerate() {
            let (fact, effort) =
                if nth == 0 { (Fact::exactly(1), 0) } else { (Fact::default().without(0), 40) };
            while table.learn(Land::of(key), fact, effort).is_err() {
                assert!(table.make_room(1).is_ok());
            }
        }
        assert_eq!(table.get(Land::of(&keys[0])), Fact::exactly(1));
        assert_eq!([0, 1999].map(|nth| table.nimber(Land::of(&keys[nth]))), [Some(1), None]);
        assert_eq!(table.get(Land::of(&keys[1])), Fact::default());
    }

    #[test]
    fn eviction_keeps_the_hard_lands() {
        let mut table = NimberTable::new(4096);
        let keys: Vec<[u64; 1]> = (0..2000).map(|i| [i]).collect();
        let land = |i: usize| Land::of(&keys[i]);
        let mut forgotten = 0;
        for i in 0..keys.len() {
            let effort = if i % 100 == 0 { 40 } else { 1 };
            while table.learn(land(i), Fact::exactly(i as u16), effort).is_err() {
                forgotten += table.make_room(1).ok().unwrap();
            }
        }
        assert!(forgotten > 1800);
        assert!((0..2000).step_by(100).all(|i| table.get(land(i)) == Fact::exactly(i as u16)));
    }
}
