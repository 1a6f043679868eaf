//! The key of a land: its regions in a breadth-first order that does not depend on how the land
//! was reached, each as its shape's code, its free spots and its letters.
//!
//! Ties are broken by colour refinement, without backtracking. So a few lands get more than one
//! key, but a key always spells its land in full.

use super::bits::{Reader, Writer};
use super::board::{Board, NO_LETTER, PlacedRegion};
use super::code::SYMBOL_BITS;
use super::cost::LandSize;
use super::port_order::{PortOrder, sort_three, sort_two};
use super::shapes::{Shape, Shapes};
use std::hint::select_unpredictable as select;
use std::ops::Range;

/// What is known of a letter, in one word so that each region adds its part in one step.
///
/// Until it is named: a set top bit, the sum of its ends' colours, and in the low 16 bits the sum
/// of its regions' numbers, counted from one. Once named: its name, counted from one, over those
/// same low bits.
type Letter = u64;
const UNNAMED: Letter = 1 << 63;

/// Nearly every board has fewer regions and letters than this. Their code is compiled apart, with
/// buffers of a known size and so without bounds checks.
const SMALL: usize = 16;

#[derive(Clone, Default)]
pub(super) struct KeyEncoder {
    letters: Vec<Letter>,
    colours: Vec<u64>,
    queue: Vec<u16>,
    out: Keys,
}

#[derive(Clone, Default)]
struct Keys {
    /// The keys end to end, and for each land where its key lies.
    words: Vec<u64>,
    lands: Vec<(Range<usize>, LandSize)>,
    order: PortOrder,
}

/// The free spots: a zero bit for none, else a one and five bits, and ten more from 31 on.
#[inline(always)]
fn zeros_code(zeros: u16) -> (u64, u32) {
    match u64::from(zeros) {
        few @ 0..31 => select(few == 0, (0, 1), (1 | few << 1, 6)),
        many => (0b11_1111 | many << 6, 16),
    }
}

#[inline(always)]
pub(super) fn read_zeros(bits: &mut Reader) -> u16 {
    match bits.take(1) {
        0 => 0,
        _ => match bits.take(5) {
            31 => bits.take(10) as u16,
            few => few as u16,
        },
    }
}

/// The number of bits for each letter of a region, given how many letters were named before it.
#[inline(always)]
pub(super) fn letter_bits(named: u16) -> u32 {
    (2 * u32::from(named) + 1).ilog2()
}

/// A letter is written as its name, or as zero if it is new. This gives its name less one.
#[inline(always)]
pub(super) fn read_letter(bits: &mut Reader, width: u32, named: &mut u16) -> u16 {
    let name = bits.take(width) as u16;
    *named += u16::from(name == 0);
    select(name == 0, *named, name) - 1
}

/// The first `len` items of a buffer that never shrinks.
#[inline(always)]
pub(super) fn first<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) -> &mut [T] {
    if buffer.len() < len {
        grow(buffer, len);
    }
    &mut buffer[..len]
}

#[cold]
fn grow<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) {
    buffer.resize(len, T::default());
}

/// An item of a buffer whose length is a power of two. The mask changes no index that is in range,
/// and sends [`NO_LETTER`] to the last item, which is spare.
#[inline(always)]
fn item<T>(buffer: &mut [T], at: impl Into<usize>) -> &mut T {
    let (at, mask) = (at.into(), buffer.len() - 1);
    debug_assert!(at <= mask || at == NO_LETTER.into());
    &mut buffer[at & mask]
}

impl KeyEncoder {
    /// Keys the lands of a board.
    #[inline(never)]
    pub fn key(&mut self, shapes: &Shapes, board: &Board) {
        if usize::from(board.letters).max(board.regions.len()) >= SMALL {
            return self.key_part(shapes, board, &board.regions);
        }
        let walk =
            Walk { letters: &mut [0; SMALL], colours: &mut [0; SMALL], queue: &mut [0; SMALL] };
        self.out.write(walk, shapes, board, &board.regions);
    }

    /// Keys the lands of some of its regions. A letter that only one of them has is left loose.
    #[inline(never)]
    pub fn key_part(&mut self, shapes: &Shapes, board: &Board, regions: &[PlacedRegion]) {
        let size = (usize::from(board.letters).max(regions.len()) + 1).next_power_of_two();
        let walk = Walk {
            letters: first(&mut self.letters, size),
            colours: first(&mut self.colours, size),
            queue: first(&mut self.queue, size),
        };
        self.out.write(walk, shapes, board, regions);
    }

    /// The key and the size of each land last keyed.
    #[inline(always)]
    pub fn lands(&self) -> impl ExactSizeIterator<Item = (&[u64], LandSize)> + DoubleEndedIterator {
        self.out.lands.iter().map(|(key, land_size)| (&self.out.words[key.clone()], *land_size))
    }

    /// The first two letters that only one region of the part last keyed has, in the order the key names
    /// them. If there is only one, it is given twice.
    pub fn ports(&self, board: &Board, regions: &[PlacedRegion]) -> [u16; 2] {
        let (mut first, mut last) = (u64::MAX, 0);
        for (region, number) in regions.iter().zip(1..) {
            for &own in board.letters_of(region) {
                let letter = self.letters[usize::from(own)];
                if letter as u16 == number {
                    let named = letter & !0xFFFF | u64::from(own);
                    (first, last) = (first.min(named), last.max(named));
                }
            }
        }
        [first as u16, last as u16]
    }
}

impl Keys {
    #[inline(always)]
    fn write(&mut self, mut walk: Walk, shapes: &Shapes, board: &Board, regions: &[PlacedRegion]) {
        let (mut root, lives) = walk.colour(shapes, board, regions);
        // A life takes at most 21 bits of a key, a region 19 more, and a land part of a word.
        let mut out = Writer::new(first(&mut self.words, lives / 2 + 2 * regions.len() + 1));
        self.lands.clear();
        let (mut left, mut start) = (regions.len(), 0);
        while left > 0 {
            let (land_size, reached) =
                walk.land(shapes, board, regions, root, &mut self.order, &mut out);
            let end = out.end_word();
            self.lands.push((std::mem::replace(&mut start, end)..end, land_size));
            left -= reached;
            if left > 0 {
                let colours = walk.colours.iter().take(regions.len() + 1).skip(1);
                root = colours.max().map_or(0, |&colour| colour as u16);
            }
        }
    }
}

/// The breadth-first walks over the lands of a board.
struct Walk<'a> {
    letters: &'a mut [Letter],
    /// For each region, counted from one: its colour over its number, or zero once it is reached.
    colours: &'a mut [u64],
    queue: &'a mut [u16],
}

impl Walk<'_> {
    /// Colours the letters and the regions. Returns the region to start from, and at least as many
    /// lives as the shapes have.
    #[inline(always)]
    fn colour(&mut self, shapes: &Shapes, board: &Board, regions: &[PlacedRegion]) -> (u16, usize) {
        self.letters.fill(UNNAMED);
        let (mut greatest, mut lives) = (0, 0);
        for (region, number) in regions.iter().zip(1_u16..) {
            let shape = &shapes[region.shape];
            let own = (u64::from(region.zeros) * 0x9E37) << 16 | u64::from(number);
            let mut add = |(&letter, &port): (&u16, &u16)| {
                let letter = item(self.letters, letter);
                *letter = letter.wrapping_add(own + (u64::from(port) << 16));
            };
            board.first_letters(region).iter().zip(&shape.first_colours).for_each(&mut add);
            if region.ports > 4 {
                board
                    .letters_of(region)
                    .iter()
                    .zip(shapes.port_colours(shape))
                    .skip(4)
                    .for_each(add);
            }
            *item(self.colours, number) = shape.colour;
            lives += usize::from(shape.lives);
        }
        *item(self.letters, NO_LETTER) = 0;
        for (region, number) in regions.iter().zip(1_u16..) {
            let mut colour = *item(self.colours, number) as u32;
            let mut add = |&letter: &u16| {
                let ends = (*item(self.letters, letter) >> 16) as u32;
                colour = colour.wrapping_add(ends.wrapping_mul(ends));
            };
            board.first_letters(region).iter().for_each(&mut add);
            if region.ports > 4 {
                board.letters_of(region)[4..].iter().for_each(add);
            }
            // Starting from the largest region, or else the end of a chain, leaves the fewest ties.
            let size = u64::from(region.lives) << 8 | u64::from(!region.ports as u8);
            let colour = size << 40 | u64::from(colour >> 8) << 16 | u64::from(number);
            *item(self.colours, number) = colour;
            greatest = greatest.max(colour);
        }
        (greatest as u16, lives)
    }

    /// Writes the key of the land that has this region. Returns its size and its number of regions.
    #[inline(always)]
    fn land(
        &mut self,
        shapes: &Shapes,
        board: &Board,
        regions: &[PlacedRegion],
        root: u16,
        order: &mut PortOrder,
        out: &mut Writer,
    ) -> (LandSize, usize) {
        *item(self.colours, root) = 0;
        self.queue[0] = root;
        let (mut next, mut cursor) = (0_usize, Cursor { queued: 1, ..Cursor::default() });
        let mut land_size = LandSize { moves: 0.0, half_lives: 0 };
        while next < cursor.queued {
            let number = *item(self.queue, next);
            next += 1;
            let region = &regions[usize::from(number) - 1];
            let shape = &shapes[region.shape];
            land_size.moves += shape.cost.with_zeros(region.zeros);
            land_size.half_lives += 2 * region.lives - region.ports;
            cursor.begin(shapes, region, shape, number, out);
            // The common kinds of region have straight code, behind a single jump.
            let &[a, b, c, _] = board.first_letters(region);
            match 2 * shape.ports + u16::from(shape.symmetric) {
                1 => {}
                3 => self.write(&[a], &mut cursor, out),
                4 => self.write(&[a, b], &mut cursor, out),
                5 => {
                    let ranks = [self.rank(a, number), self.rank(b, number)];
                    self.write(&sort_two(ranks), &mut cursor, out);
                }
                7 => {
                    let ranks = [self.rank(a, number), self.rank(b, number), self.rank(c, number)];
                    self.write(&sort_three(ranks), &mut cursor, out);
                }
                _ => {
                    let mut letters = board.letters_of(region);
                    if shape.symmetries > 0 {
                        letters = order.least(shapes, shape, letters, |own| self.rank(own, number));
                    }
                    self.write(letters, &mut cursor, out);
                }
            }
            out.put(cursor.gathered, cursor.bits);
        }
        (land_size, next)
    }

    /// Writes the letters of the cursor's region, names the new ones, and queues the regions
    /// beyond.
    #[inline(always)]
    fn write(&mut self, letters: &[u16], cursor: &mut Cursor, out: &mut Writer) {
        for &own in letters {
            if cursor.bits > MAX_GATHERED {
                out.put(std::mem::take(&mut cursor.gathered), std::mem::take(&mut cursor.bits));
            }
            let letter = *item(self.letters, own);
            let (new, far) = (letter >= UNNAMED, (letter as u16).wrapping_sub(cursor.region));
            cursor.gathered |= select(new, 0, letter >> 16) << cursor.bits;
            cursor.bits += cursor.width;
            cursor.named += u16::from(new);
            // An old letter has now been met on both sides, so its name no longer matters.
            *item(self.letters, own) = u64::from(cursor.named) << 16 | letter & 0xFFFF;
            *item(self.queue, cursor.queued) = far;
            cursor.queued += usize::from(std::mem::take(item(self.colours, far)) != 0);
        }
    }

    /// Orders the letters of a region: the named by name, then the rest by colour. The low 16 bits
    /// are the letter itself.
    #[inline(always)]
    fn rank(&mut self, own: u16, region: u16) -> u64 {
        let letter = *item(self.letters, own);
        // The far region of a named letter has been reached, and a loose one has none, so for those
        // it adds nothing.
        let far = *item(self.colours, (letter as u16).wrapping_sub(region));
        (letter ^ far) & !0xFFFF | u64::from(own)
    }
}

/// How far the writing of a land has come.
#[derive(Default)]
struct Cursor {
    queued: usize,
    named: u16,
    /// The number of the region being written, and the bits of each of its letters.
    region: u16,
    width: u32,
    /// Bits gather here, so that most regions are written in one step.
    gathered: u64,
    bits: u32,
}

impl Cursor {
    /// Starts a region with its shape and its free spots.
    #[inline(always)]
    fn begin(
        &mut self,
        shapes: &Shapes,
        region: &PlacedRegion,
        shape: &Shape,
        number: u16,
        out: &mut Writer,
    ) {
        let (mut code, mut bits) = (shape.code, u32::from(shape.code_bits));
        if !(1..=MAX_GATHERED).contains(&bits) {
            write_long(shapes.code(region.shape), out);
            (code, bits) = (0, 0);
        }
        let (zeros, zeros_bits) = zeros_code(region.zeros);
        (self.gathered, self.bits) = (code | zeros << bits, bits + zeros_bits);
        (self.region, self.width) = (number, letter_bits(self.named));
    }
}

/// A code of at most this many bits leaves room in the same write for the free spots or a letter.
const MAX_GATHERED: u32 = 47;

/// Inlined, so that the writer stays in registers.
#[inline(always)]
fn write_long(code: &[u64], out: &mut Writer) {
    for &word in code {
        out.put(word, (u64::BITS - word.leading_zeros()).next_multiple_of(SYMBOL_BITS));
    }
}
