//! A few regions of a board in three words, exactly but for the names of their letters. It is much
//! quicker to write than a key, since it takes the regions and their ports in the order they have.

use super::board::{Board, PlacedRegion};

const MAX_REGIONS: usize = 4;
const MAX_PORTS: usize = 16;

/// A region's shape, plus one, fills this many bits, and its free spots the rest of 32.
const SHAPE_BITS: u32 = 28;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    regions: [u32; MAX_REGIONS],
    /// For each port in turn, four bits: the place of the first port that has its letter.
    ports: u64,
}

impl Layout {
    /// The layout of these regions and the letter at each port, unless they are too large.
    #[inline(always)]
    pub fn of(regions: &[PlacedRegion], board: &Board) -> Option<(Self, [u16; MAX_PORTS])> {
        let mut layout = Layout { regions: [0; MAX_REGIONS], ports: 0 };
        let (mut letters, mut count, mut met, mut firsts) = ([0; MAX_PORTS], 0, 0_u64, [0_u8; 64]);
        if board.letters > 64 {
            return None;
        }
        for (at, region) in regions.iter().enumerate() {
            if (region.shape + 1) >> SHAPE_BITS != 0 || region.zeros >> (32 - SHAPE_BITS) != 0 {
                return None;
            }
            *layout.regions.get_mut(at)? =
                (region.shape + 1) | u32::from(region.zeros) << SHAPE_BITS;
            for &letter in board.letters_of(region) {
                *letters.get_mut(count)? = letter;
                let first = &mut firsts[usize::from(letter % 64)];
                *first = if met >> (letter % 64) & 1 == 1 { *first } else { count as u8 };
                layout.ports = layout.ports << 4 | u64::from(*first);
                count += 1;
            }
            met |= region.letter_set;
        }
        Some((layout, letters))
    }
}
