//! Whether two sets of regions are equal up to rotating boundaries, mirroring, reordering and
//! renaming. One is written out as a pattern, and a search pairs its corners with the other's.
//!
//! Soundness rests on that pairing alone. Colours and hashes only spare hopeless attempts.
//!
//! A pattern has for each region two words for its free spots and its surface, then its walks, and
//! then 0. It ends with [`STOP`]. A walk is its length, and then its corners: a number or a port as
//! it stands, the first visit to a letter as [`OPEN`] with its colour, and the second as
//! [`LETTERS`] plus the number of letters that were opened before it.

use crate::position::{Corner, END, Few, LETTERS, Part, Position, Region, mix, walks};

const STOP: u16 = u16::MAX;
const OPEN: u16 = 1 << 15;
/// Marks the length of a walk that shares no letter with another.
const PRIVATE: u16 = 1 << 15;

/// The most corners that one search may compare. Giving up can only reject a correct proof.
const MAX_WORK: usize = 1 << 22;

/// A simplified position, with a colour for each letter that does not depend on the spelling.
pub struct Coloured<'a> {
    pub position: &'a Position,
    colours: Few<u32, 48>,
}

/// A region has at most 1,000 free spots, which leaves six bits for its signature.
fn head(region: &Region) -> [u16; 2] {
    [region.free | (region.signature as u16) << 10, region.surface.code()]
}

impl<'a> Coloured<'a> {
    /// With all letters alike, for a part whose neighbours must not matter.
    pub fn plain(position: &'a Position) -> Self {
        Coloured { position, colours: Few::new() }
    }

    /// Colours each letter by the regions that visit it, and by what is next to those visits.
    pub fn new(position: &'a Position) -> Self {
        let mut all = Few::from_elem(0_u32, position.fresh.into());
        let colours = &mut all[..];
        for region in &position.regions {
            for walk in walks(position.corners_of(region)) {
                let own = mix(region.signature.wrapping_add(walk.len() as u64)) as u32 | 1;
                let mut before = walk[walk.len() - 1];
                for &corner in walk {
                    for (at, beside) in [(corner, before), (before, corner)] {
                        let seen = own.rotate_left(7 * u32::from(beside.min(LETTERS)));
                        colours[usize::from(at)] = colours[usize::from(at)].wrapping_add(seen);
                    }
                    before = corner;
                }
            }
        }
        (0..LETTERS).for_each(|corner| colours[usize::from(corner)] = mix(corner.into()) as u32);
        Coloured { position, colours: all }
    }

    fn region(&self, at: u16) -> &'a Region {
        &self.position.regions[usize::from(at)]
    }

    /// How a pattern writes a corner, unless that is the second visit to a letter.
    #[inline]
    fn tag(&self, corner: Corner) -> u16 {
        let colour = self.colours.get(usize::from(corner)).map_or(0, |&colour| colour >> 17);
        if corner < LETTERS { corner } else { OPEN | colour as u16 }
    }

    /// A hash that is the same for equal parts.
    pub fn hash(&self, part: &[u16]) -> u64 {
        let colours = &self.colours[..];
        let colour = |corner: Corner| u64::from(colours[usize::from(corner)]);
        let of_walk = |walk: &[Corner]| {
            let last = walk.len() - 1;
            let (mut far, mut near, mut sum) =
                (colour(walk[last.saturating_sub(1)]), colour(walk[last]), 0_u64);
            for own in walk.iter().map(|&corner| colour(corner)) {
                sum = sum.wrapping_add(own.wrapping_mul(near.wrapping_add(0x9E37_79B9 * far)));
                (far, near) = (near, own);
            }
            mix(sum)
        };
        let of_region = |&at: &u16| {
            let region = self.region(at);
            let own = region.signature ^ u64::from(region.surface.code());
            mix(walks(self.position.corners_of(region)).map(of_walk).fold(own, u64::wrapping_add))
        };
        part.iter().map(of_region).fold(0, u64::wrapping_add)
    }

    /// Adds the pattern of a part to `words`. Returns its letters in the order of their names.
    pub fn write(&self, part: &[u16], words: &mut Vec<u16>) -> Few<Corner> {
        let mut letters = Few::new();
        for region in part.iter().map(|&at| self.region(at)) {
            words.extend(head(region));
            for walk in walks(self.position.corners_of(region)) {
                let (start, known, mut closed) = (words.len(), letters.len(), 0);
                words.push(walk.len() as u16 | PRIVATE);
                for &corner in walk {
                    let Some(nth) = letters.iter().position(|&letter| letter == corner) else {
                        letters.extend((corner >= LETTERS).then_some(corner));
                        words.push(self.tag(corner));
                        continue;
                    };
                    words.push(LETTERS + nth as u16);
                    closed += if nth < known { 1 << 16 } else { 1 };
                }
                if closed != letters.len() - known {
                    words[start] ^= PRIVATE;
                }
            }
            words.push(END);
        }
        words.push(STOP);
        letters
    }

    /// Whether `accept` holds for some way to pair a pattern with a part. It is shown the letters
    /// that the pattern's letters are paired with.
    pub fn pairs(
        &self,
        part: &[u16],
        pattern: &[u16],
        accept: &mut dyn FnMut(&[Corner]) -> bool,
    ) -> bool {
        let mut search = Search { subject: self, accept, letters: Few::new(), work: 0 };
        search.regions(pattern, &mut Part::from_slice(part))
    }
}

struct Search<'a> {
    subject: &'a Coloured<'a>,
    accept: &'a mut dyn FnMut(&[Corner]) -> bool,
    letters: Few<Corner>,
    work: usize,
}

impl Search<'_> {
    /// Pairs the rest of a pattern with the `regions` that are left.
    fn regions(&mut self, pattern: &[u16], regions: &mut [u16]) -> bool {
        if regions.is_empty() || pattern[0] == STOP {
            return regions.is_empty() && pattern[0] == STOP && (self.accept)(&self.letters);
        }
        for nth in 0..regions.len() {
            let region = self.subject.region(regions[nth]);
            if head(region) != pattern[..2] || self.work > MAX_WORK {
                continue;
            }
            let mut own = Few::<&[Corner], 6>::new();
            walks(self.subject.position.corners_of(region)).for_each(|walk| own.push(walk));
            // An orientable region is mirrored as a whole, and any other one boundary by boundary.
            let ways: &[&[bool]] = match region.surface.is_orientable() {
                _ if own.iter().all(|walk| walk.len() <= 2) => &[&[false]],
                true => &[&[false], &[true]],
                false => &[&[false, true]],
            };
            regions.swap(0, nth);
            let known = self.letters.len();
            for ways in ways {
                if self.walks(&pattern[2..], &mut own, ways, &mut regions[1..]) {
                    return true;
                }
                self.letters.truncate(known);
            }
            regions.swap(0, nth);
        }
        false
    }

    /// The same in the middle of a region, of which `walks` are left. They may be read in `ways`.
    fn walks(
        &mut self,
        pattern: &[u16],
        walks: &mut [&[Corner]],
        ways: &[bool],
        regions: &mut [u16],
    ) -> bool {
        if walks.is_empty() || pattern[0] == END {
            return walks.is_empty() && pattern[0] == END && self.regions(&pattern[1..], regions);
        }
        let (wanted, rest) = pattern[1..].split_at(usize::from(pattern[0] & !PRIVATE));
        let known = self.letters.len();
        for nth in 0..walks.len() {
            let walk = walks[nth];
            for start in 0..if walk.len() == wanted.len() { walk.len() } else { 0 } {
                for &is_mirrored in ways {
                    self.letters.truncate(known);
                    if !self.corners(wanted, walk, start, is_mirrored) {
                        continue;
                    }
                    walks.swap(0, nth);
                    let is_paired = self.walks(rest, &mut walks[1..], ways, regions);
                    walks.swap(0, nth);
                    // Any other choice for a private walk would leave the same to be paired.
                    if is_paired || pattern[0] & PRIVATE != 0 || self.work > MAX_WORK {
                        return is_paired;
                    }
                }
            }
        }
        false
    }

    /// Pairs the corners of a walk. Each letter is visited twice on both sides, so two letters of
    /// the pattern cannot both be paired with one.
    #[inline]
    fn corners(
        &mut self,
        wanted: &[u16],
        walk: &[Corner],
        mut at: usize,
        is_mirrored: bool,
    ) -> bool {
        let step = if is_mirrored { walk.len() - 1 } else { 1 };
        wanted.iter().all(|&word| {
            let corner = walk[at];
            self.work += 1;
            at = if at + step < walk.len() { at + step } else { at + step - walk.len() };
            match word {
                LETTERS..OPEN => self.letters[usize::from(word - LETTERS)] == corner,
                _ if word != self.subject.tag(corner) => false,
                OPEN.. => {
                    self.letters.push(corner);
                    true
                }
                _ => true,
            }
        })
    }
}
