//! The key of a land that the planar engine cannot represent: the land in full, four bits to a
//! symbol. It starts with a zero symbol, which no planar key does.

use super::Surface;
use super::layout::Layout;
use crate::region::Corner;

/// The first symbol, and the padding after the last.
const BLANK: u32 = 0;
const ONE: u32 = 1;
const TWO: u32 = 2;
const END: u32 = 3;
/// Starts a region with handles, or with cross-caps. Its genus and its free spots follow.
const HANDLES: u32 = 4;
const CROSS_CAPS: u32 = 5;
/// The first visit to a letter.
const OPEN: u32 = 6;
/// The second visit. This plus n closes the letter with n later ones still open.
const CLOSE: u32 = 7;
/// A second visit whose n is too large for that, and follows.
const CLOSE_FAR: u32 = 15;

/// Whether a key is the planar engine's.
#[inline]
pub(crate) fn is_planar(key: &[u64]) -> bool {
    key.first().is_some_and(|word| word & 7 != 0)
}

#[derive(Clone, Default)]
pub(super) struct Packer {
    words: Vec<u64>,
    symbols: usize,
    /// The letters met once, latest last.
    open: Vec<u16>,
}

impl Packer {
    pub fn pack(&mut self, land: &Layout) -> &[u64] {
        self.words.clear();
        self.symbols = 0;
        self.put(BLANK);
        for (region, surface) in land.iter() {
            self.put(if surface.is_orientable() { HANDLES } else { CROSS_CAPS });
            self.put_number(surface.genus());
            self.put_number(region.zeros.into());
            for &corner in &region.corners {
                match corner {
                    Corner::One => self.put(ONE),
                    Corner::Two => self.put(TWO),
                    Corner::End => self.put(END),
                    Corner::Inner(letter) | Corner::Port(letter) => self.put_letter(letter),
                }
            }
        }
        &self.words
    }

    fn put_letter(&mut self, letter: u16) {
        let Some(at) = self.open.iter().rposition(|&open| open == letter) else {
            self.open.push(letter);
            return self.put(OPEN);
        };
        self.open.remove(at);
        let later = (self.open.len() - at) as u32;
        self.put(CLOSE_FAR.min(CLOSE + later));
        if CLOSE + later >= CLOSE_FAR {
            self.put_number(later);
        }
    }

    /// Three bits to a symbol, low bits first. The fourth says that more follow.
    fn put_number(&mut self, mut number: u32) {
        while number > 7 {
            self.put(8 | number & 7);
            number >>= 3;
        }
        self.put(number);
    }

    #[inline]
    fn put(&mut self, symbol: u32) {
        match (self.words.last_mut(), self.symbols % 16) {
            (Some(word), place @ 1..) => *word |= u64::from(symbol) << (4 * place),
            _ => self.words.push(symbol.into()),
        }
        self.symbols += 1;
    }
}

/// Sets `land` to the land that was packed into `key`.
pub(super) fn unpack(key: &[u64], land: &mut Layout) {
    let mut symbols =
        key.iter().flat_map(|word| (0..16).map(move |at| (word >> (4 * at)) as u32 & 15)).skip(1);
    // For each letter met once: its number, its region and its place there.
    let mut open: Vec<(u16, usize, usize)> = Vec::new();
    land.clear(0);
    while let Some(symbol) = symbols.next().filter(|&symbol| symbol != BLANK) {
        if let HANDLES | CROSS_CAPS = symbol {
            let with = if symbol == HANDLES { Surface::handles } else { Surface::cross_caps };
            land.push(with(number(&mut symbols)), number(&mut symbols) as u16);
            continue;
        }
        let at = land.surfaces.len() - 1;
        let corner = match symbol {
            ONE => Corner::One,
            TWO => Corner::Two,
            END => Corner::End,
            OPEN => {
                open.push((land.letters, at, land.regions()[at].corners.len()));
                land.letters += 1;
                Corner::Inner(land.letters - 1)
            }
            _ => {
                let later = if symbol == CLOSE_FAR { number(&mut symbols) } else { symbol - CLOSE };
                let (letter, home, place) = open.remove(open.len() - 1 - later as usize);
                let corner = if home == at { Corner::Inner(letter) } else { Corner::Port(letter) };
                land.regions_mut()[home].corners[place] = corner;
                corner
            }
        };
        land.regions_mut()[at].corners.push(corner);
    }
}

fn number(symbols: &mut impl Iterator<Item = u32>) -> u32 {
    let mut number = 0;
    for (nth, symbol) in symbols.enumerate() {
        number |= (symbol & 7) << (3 * nth);
        if symbol < 8 {
            break;
        }
    }
    number
}
