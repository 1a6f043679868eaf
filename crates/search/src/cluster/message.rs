//! The messages between the coordinator and its workers, and their encoding: little-endian 64-bit
//! words, followed by a checksum.

use crate::Nimber;
use crate::dfpn::child::Child;
use crate::heuristics::backup::ChildTotals;
use crate::proof_numbers::ProofNumbers;
use crate::sum::{Land, NodeHash, hash};
use crate::tables::Effort;
use crate::tables::fact::Fact;

/// A message fails its checksum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a message between the coordinator and a worker is damaged")]
pub struct Garbled;

/// The facts and proof numbers that one worker shares with the others.
#[derive(Clone, Default)]
pub struct Update {
    /// Packed lands, each with a fact and its effort in place of its prediction.
    facts: Vec<u64>,
    /// Pairs of words: a node's hash and effort, then its numbers.
    numbers: Vec<u64>,
}

impl Update {
    pub fn add_fact(&mut self, land: Land, fact: Fact, effort: Effort) {
        self.facts.extend([land.head, fact.pack() | u64::from(effort) << 56]);
        self.facts.extend(land.key);
    }

    pub fn add_numbers(&mut self, node: NodeHash, numbers: ProofNumbers, effort: Effort) {
        self.numbers.extend([node | u64::from(effort) << 56, numbers.pack()]);
    }

    pub fn facts(&self) -> impl Iterator<Item = (Land<'_>, Fact, Effort)> {
        Land::all(&self.facts)
            .map(|land| (land, Fact::unpack(land.prediction.0), (land.prediction.0 >> 56) as u8))
    }

    pub fn numbers(&self) -> impl Iterator<Item = (NodeHash, ProofNumbers, Effort)> {
        let pairs = self.numbers.as_chunks().0.iter();
        pairs.map(|&[about, numbers]| {
            (about << 8 >> 8, ProofNumbers::unpack(numbers), (about >> 56) as u8)
        })
    }

    pub fn append(&mut self, other: &Update) {
        self.facts.extend(&other.facts);
        self.numbers.extend(&other.numbers);
    }

    pub fn forget_numbers(&mut self) {
        self.numbers.clear();
    }

    pub fn bytes(&self) -> usize {
        8 * (self.facts.len() + self.numbers.len())
    }
}

/// An unsolved node as a worker left it. The `large` children, which have taken much work, are
/// given in full, and the `small` ones only as totals.
#[derive(Clone)]
pub struct NodeSummary {
    /// Its land, then the lands of `large`.
    pub words: Vec<u64>,
    pub heap: Nimber,
    /// The expansions spent on it.
    pub work: u64,
    pub discount: f32,
    pub large: Vec<Child>,
    pub small: ChildTotals,
    /// The minimum disproof number of the small children.
    pub min_small_disproof: f32,
}

impl NodeSummary {
    pub fn land(&self) -> Land<'_> {
        Land::first(&self.words)
    }

    pub fn node_hash(&self) -> NodeHash {
        self.land().node_hash(self.heap)
    }
}

#[derive(Default)]
pub struct JobRequest {
    pub id: u64,
    /// The packed land to search. It is empty while the worker catches up with its updates.
    pub land: Vec<u64>,
    pub heap: Nimber,
    /// The length of the job, in expansions per thread.
    pub expansions: u64,
    pub workers: u64,
    /// The nodes that other workers are in.
    pub taken: Vec<NodeHash>,
    pub update: Update,
}

#[derive(Default)]
pub struct Report {
    pub id: u64,
    /// It is the worker's first, so the worker has missed whatever was sent before.
    pub is_first: bool,
    pub expanded: u64,
    /// The nodes that the threads were in when the job ended.
    pub path: Vec<NodeHash>,
    /// A child's summary comes before its parent's.
    pub summaries: Vec<NodeSummary>,
    pub update: Update,
}

/// A part of a message, as words.
pub trait Wire: Sized {
    fn put(&self, words: &mut Vec<u64>);
    fn take(words: &mut &[u64]) -> Option<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut words = Vec::new();
        self.put(&mut words);
        words.push(hash(&words).into());
        words.into_iter().flat_map(u64::to_le_bytes).collect()
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Garbled> {
        let words: Vec<_> =
            bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).collect();
        let (&checksum, mut words) = words.split_last().ok_or(Garbled)?;
        (checksum == hash(words).into()).then(|| Self::take(&mut words)).flatten().ok_or(Garbled)
    }
}

macro_rules! single {
    ($($kind:ty: $pack:expr, $unpack:expr;)*) => {$(
        impl Wire for $kind {
            fn put(&self, words: &mut Vec<u64>) {
                words.push($pack(*self));
            }

            fn take(words: &mut &[u64]) -> Option<Self> {
                words.split_off_first().copied().map($unpack)
            }
        }
    )*};
}

single! {
    u64: u64::from, u64::from;
    u32: u64::from, |word| word as u32;
    u16: u64::from, |word| word as u16;
    bool: u64::from, |word| word != 0;
    f32: |float: f32| float.to_bits().into(), |word| f32::from_bits(word as u32);
    ProofNumbers: ProofNumbers::pack, ProofNumbers::unpack;
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, words: &mut Vec<u64>) {
        words.push(self.len() as u64);
        self.iter().for_each(|item| item.put(words));
    }

    fn take(words: &mut &[u64]) -> Option<Self> {
        (0..u64::take(words)?).map(|_| T::take(words)).collect()
    }
}

macro_rules! fields {
    ($($kind:ident: $($field:ident)*;)*) => {$(
        impl Wire for $kind {
            fn put(&self, words: &mut Vec<u64>) {
                $(self.$field.put(words);)*
            }

            fn take(words: &mut &[u64]) -> Option<Self> {
                Some($kind { $($field: Wire::take(words)?),* })
            }
        }
    )*};
}

fields! {
    Update: facts numbers;
    Child: numbers start end heap floor searched;
    ChildTotals: total_proof max_proof options;
    NodeSummary: words heap work discount large small min_small_disproof;
    JobRequest: id land heap expansions workers taken update;
    Report: id is_first expanded path summaries update;
}
