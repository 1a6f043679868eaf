//! Gadget swaps: replacing a small side of a land by a smaller one that is equal in every position.
//!
//! The table is `gadgets.txt`, or in misère play `misere-gadgets.txt`. `docs/gadgets.md` describes
//! them. Start-up only skims a table for signatures; a thread parses a line when a land first shows
//! that signature.

use super::board::{Board, PlacedRegion};
use super::key::KeyEncoder;
use super::layout::Layout;
use super::shapes::{Image, Shapes};
use crate::notation::parse_gadget;
use crate::region::{Corner, Region, mix};
use grundy_search::Nimber;
use hashbrown::HashMap;
use std::ops::Range;
use std::sync::Arc;

/// A sum over boundaries that ignores their order, their rotation and the names of letters.
pub(super) fn signature(corners: &[Corner]) -> u32 {
    let mut signature = Signature::default();
    corners.iter().for_each(|&corner| signature.push(corner));
    signature.closed
}

/// A gadget's signature is the sum of this over its regions, plus one if it has two ports.
#[inline(always)]
pub(super) fn region_signature(shape: u32, zeros: u16) -> u32 {
    shape.rotate_left(zeros.into()) ^ shape >> 16
}

#[derive(Default)]
struct Signature {
    closed: u32,
    open: u64,
}

impl Signature {
    #[inline]
    fn push(&mut self, corner: Corner) {
        match corner {
            Corner::One => self.open += 1,
            Corner::Two => self.open += 1 << 16,
            Corner::Inner(_) => self.open += 1 << 32,
            Corner::Port(_) => self.open += 1 << 48,
            Corner::End if self.open == 0 => {}
            Corner::End => {
                self.closed = self.closed.wrapping_add(mix(std::mem::take(&mut self.open)) as u32)
            }
        }
    }
}

/// The signatures of the regions of the gadget that starts a line, and whether it has two ports.
fn skim(line: &str, regions: &mut Vec<u32>) -> bool {
    let (mut region, mut zeros, mut two_ports) = (Signature::default(), 0, false);
    regions.clear();
    for byte in line.bytes() {
        two_ports |= byte == b'B';
        match byte {
            b'0' => zeros += 1,
            b'1' => region.push(Corner::One),
            b'2' => region.push(Corner::Two),
            b'a'..=b'z' => region.push(Corner::Inner(0)),
            b'A'..=b'Z' => region.push(Corner::Port(0)),
            _ => region.push(Corner::End),
        }
        if byte == b'|' || byte == b' ' {
            let shape = std::mem::take(&mut region).closed;
            regions.push(region_signature(shape, std::mem::take(&mut zeros)));
        }
        if byte == b' ' {
            break;
        }
    }
    two_ports
}

/// The table, ready for look-up. Threads share it.
struct Table {
    text: Box<str>,
    /// Each line's signature and its place in the text, sorted.
    lines: Vec<(u32, u32)>,
    /// The signatures of the gadgets, which turn away most candidates.
    wholes: Filter,
    /// The sums over some, but not all, of the regions of each gadget. No other cut need be grown.
    parts: Filter,
    /// The signatures of those regions.
    regions: Filter,
}

/// A set of signatures that may also claim a few others.
struct Filter(Box<[u64; Filter::WORDS]>);

impl Filter {
    const WORDS: usize = 1024;

    fn new() -> Self {
        Filter(Box::new([0; Self::WORDS]))
    }

    fn add(&mut self, signature: u32) {
        self.0[signature as usize / 64 % Self::WORDS] |= 1 << (signature % 64);
    }

    #[inline(always)]
    fn has(&self, signature: u32) -> bool {
        self.0[signature as usize / 64 % Self::WORDS] >> (signature % 64) & 1 == 1
    }
}

/// The number of cuts that are cached, in about 140 kB.
const MAX_FOUND: usize = 3500;

/// A line of the table, by where it starts.
pub(crate) type Line = u32;

/// One line of the table, parsed.
#[derive(Clone)]
struct Swap {
    key: Box<[u64]>,
    /// Its regions and their free spots. The ports are 0 and 1, in the order `key` names them.
    replacement: Vec<(Image, u16)>,
    heap: Nimber,
    line: Line,
}

#[derive(Clone)]
pub(super) struct Swaps {
    table: Arc<Table>,
    parsed: Vec<Swap>,
    by_signature: HashMap<u32, Range<usize>>,
    /// For each cut met lately: its place in `parsed`, and which of its letters are its ports.
    found: HashMap<Layout, Option<(u32, [u8; 2])>>,
    /// The epoch of the shapes that `parsed` and `found` refer to.
    epoch: u64,
    /// Sets of regions whose signature is in the table, with that signature.
    candidates: Vec<(u64, u32)>,
    gadget: Vec<PlacedRegion>,
    /// The swaps made on the present board.
    pub made: Vec<Line>,
    /// Swapping stops after this many, so that a proof can show the steps one by one.
    pub max_made: usize,
}

/// A connected set of regions. Letters are taken modulo 64 here; a clash can only put forward a
/// false gadget, whose key then fails.
#[derive(Clone, Copy, Default)]
struct Cut {
    members: u64,
    /// The letters that only one member has.
    loose: u64,
    signature: u32,
}

/// The search for cuts that may be in the table.
struct CutFinder<'a> {
    regions: &'a [PlacedRegion],
    table: &'a Table,
    found: &'a mut Vec<(u64, u32)>,
}

impl CutFinder<'_> {
    /// Tries `cut` with one more region, then each larger cut that takes the rest from `free`.
    #[inline(always)]
    fn grow(&mut self, cut: Cut, added: u32, free: u64) {
        let region = &self.regions[added as usize];
        let cut = Cut {
            members: cut.members | 1 << added,
            loose: cut.loose ^ region.letter_set,
            signature: cut.signature.wrapping_add(region.signature),
        };
        let beyond_first = cut.loose & cut.loose.wrapping_sub(1);
        let signature = cut.signature.wrapping_add(u32::from(beyond_first != 0));
        if self.table.wholes.has(signature)
            && beyond_first & beyond_first.wrapping_sub(1) == 0
            && cut.loose != 0
        {
            self.found.push((cut.members, signature));
        }
        if !self.table.parts.has(cut.signature) {
            return;
        }
        let touches =
            |at: u32| u64::from(self.regions[at as usize].letter_set & cut.loose != 0) << at;
        let neighbours = ones(free).map(touches).sum();
        if neighbours != 0 {
            self.branch(cut, neighbours, free);
        }
    }

    fn branch(&mut self, cut: Cut, neighbours: u64, mut free: u64) {
        for next in ones(neighbours) {
            free ^= 1 << next;
            self.grow(cut, next, free);
        }
    }
}

/// The places of the set bits, lowest first.
#[inline(always)]
fn ones(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

impl Swaps {
    pub fn new(text: &str) -> Self {
        let [mut wholes, mut parts, mut regions] = [(); 3].map(|()| Filter::new());
        let (mut lines, mut at, mut own, mut sums) = (Vec::new(), 0, Vec::new(), Vec::new());
        for line in text.split_inclusive('\n') {
            if !line.starts_with('#') {
                let two_ports = skim(line, &mut own);
                sums.clear();
                sums.push(0_u32);
                for &region in &own {
                    regions.add(region);
                    (0..sums.len()).for_each(|nth| sums.push(sums[nth].wrapping_add(region)));
                }
                let signature = sums.pop().unwrap_or(0).wrapping_add(two_ports.into());
                sums.iter().for_each(|&sum| parts.add(sum));
                wholes.add(signature);
                lines.push((signature, at));
            }
            at += line.len() as u32;
        }
        lines.sort_unstable_by_key(|&(signature, at)| u64::from(signature) << 32 | u64::from(at));
        Swaps {
            table: Arc::new(Table { text: text.into(), lines, wholes, parts, regions }),
            parsed: Vec::new(),
            by_signature: HashMap::new(),
            found: HashMap::new(),
            epoch: 0,
            candidates: Vec::new(),
            gadget: Vec::new(),
            made: Vec::new(),
            max_made: usize::MAX,
        }
    }

    pub fn text(&self, line: Line) -> &str {
        self.table.text[line as usize..].lines().next().unwrap_or_default()
    }

    /// Swaps gadgets until none in the table is left. Only gadgets with a changed region are
    /// tried, since the rest of the board has been through this before.
    #[inline(always)]
    pub fn reduce(&mut self, shapes: &mut Shapes, board: &mut Board, encoder: &mut KeyEncoder) {
        self.made.clear();
        'again: while self.made.len() < self.max_made {
            let regions = &board.regions[..board.regions.len().min(64)];
            let (mut free, mut changed) = (0_u64, 0_u64);
            for region in regions.iter().rev() {
                free = free << 1 | u64::from(self.table.regions.has(region.signature));
                changed = changed << 1 | u64::from(region.changed);
            }
            let mut finder = CutFinder { regions, table: &self.table, found: &mut self.candidates };
            finder.found.clear();
            for first in ones(changed & free) {
                free ^= 1 << first;
                finder.grow(Cut::default(), first, free);
            }
            for at in 0..self.candidates.len() {
                if self.try_swap(self.candidates[at], shapes, board, encoder) {
                    continue 'again;
                }
            }
            return;
        }
    }

    fn try_swap(
        &mut self,
        (members, signature): (u64, u32),
        shapes: &mut Shapes,
        board: &mut Board,
        encoder: &mut KeyEncoder,
    ) -> bool {
        if std::mem::replace(&mut self.epoch, shapes.epoch) != shapes.epoch {
            self.parsed.clear();
            self.by_signature.clear();
            self.found.clear();
        }
        self.gadget.clear();
        ones(members).for_each(|at| self.gadget.push(board.regions[at as usize]));
        let Some((swap, ports)) = self.recall(signature, shapes, board, encoder) else {
            return false;
        };
        let swap = &self.parsed[swap];
        for at in ones(members.reverse_bits()) {
            board.regions.swap_remove(63 - at as usize);
        }
        let fresh = board.letters;
        for &(image, zeros) in &swap.replacement {
            board.add(shapes, image, zeros, |name| {
                ports.get(usize::from(name)).copied().unwrap_or_else(|| fresh + name - 2)
            });
        }
        board.heap ^= swap.heap;
        self.made.push(swap.line);
        true
    }

    /// What [`Self::look_up`] gives. That is slow, and the same few gadgets keep coming up.
    #[inline(always)]
    fn recall(
        &mut self,
        signature: u32,
        shapes: &mut Shapes,
        board: &Board,
        encoder: &mut KeyEncoder,
    ) -> Option<(usize, [u16; 2])> {
        let Some((layout, letters)) = Layout::of(&self.gadget, board) else {
            return self.look_up(signature, shapes, board, encoder);
        };
        if let Some(&found) = self.found.get(&layout) {
            let letter = |place: u8| letters[usize::from(place)];
            return found.map(|(swap, ports)| (swap as usize, ports.map(letter)));
        }
        let found = self.look_up(signature, shapes, board, encoder);
        let place = |port| letters.iter().take_while(|&&letter| letter != port).count() as u8;
        if self.found.len() == MAX_FOUND {
            self.found.clear();
        }
        self.found.insert(layout, found.map(|(swap, ports)| (swap as u32, ports.map(place))));
        found
    }

    /// The place in `parsed` of the swap for `gadget`, if it has one, and its ports.
    #[cold]
    fn look_up(
        &mut self,
        signature: u32,
        shapes: &mut Shapes,
        board: &Board,
        encoder: &mut KeyEncoder,
    ) -> Option<(usize, [u16; 2])> {
        let mut lines = match self.by_signature.get(&signature) {
            Some(lines) => lines.clone(),
            None => self.parse(signature, shapes, encoder),
        };
        let (key, ports) = identify(&self.gadget, shapes, board, encoder)?;
        Some((lines.find(|&line| *self.parsed[line].key == *key)?, ports))
    }

    fn parse(
        &mut self,
        signature: u32,
        shapes: &mut Shapes,
        encoder: &mut KeyEncoder,
    ) -> Range<usize> {
        let lines = &self.table.lines;
        let (first, mut board) = (self.parsed.len(), Board::default());
        let lines = &lines[lines.partition_point(|line| line.0 < signature)..];
        for &(_, at) in lines.iter().take_while(|line| line.0 == signature) {
            let (gadget, mut replacement, heap) =
                parse_line(self.text(at)).expect("the table's test parses every line");
            board.set(shapes, &gadget);
            let (key, ports) =
                identify(&board.regions, shapes, &board, encoder).expect("a gadget is connected");
            for corner in replacement.iter_mut().flat_map(|region| &mut region.corners) {
                if let Corner::Port(port @ 0..2) = corner {
                    *port ^= ports[0];
                }
            }
            let replacement = replacement
                .iter()
                .map(|region| (shapes.intern(&region.corners), region.zeros))
                .collect();
            self.parsed.push(Swap { key: key.into(), replacement, heap, line: at });
        }
        self.by_signature.insert(signature, first..self.parsed.len());
        first..self.parsed.len()
    }
}

/// The key of a gadget that is connected, and its ports in the order that the key names them.
fn identify<'a>(
    gadget: &[PlacedRegion],
    shapes: &Shapes,
    board: &Board,
    encoder: &'a mut KeyEncoder,
) -> Option<(&'a [u64], [u16; 2])> {
    encoder.key_part(shapes, board, gadget);
    let (key, _) = encoder.lands().next().filter(|_| encoder.lands().len() == 1)?;
    Some((key, encoder.ports(board, gadget)))
}

/// Reads `GADGET = REPLACEMENT + *HEAP`.
fn parse_line(line: &str) -> Option<(Vec<Region>, Vec<Region>, Nimber)> {
    let (gadget, rest) = line.split_once(" = ")?;
    let (replacement, heap) = rest.split_once(" + *").unwrap_or((rest, "0"));
    Some((parse_gadget(gadget)?, parse_gadget(replacement)?, heap.parse().ok()?))
}
