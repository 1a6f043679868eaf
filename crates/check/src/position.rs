//! Positions, held much as their strings write them.

use crate::surface::Surface;
use smallvec::SmallVec;
use std::ops::Range;

/// A list that is usually short, and then needs no allocation.
pub type Few<T, const N: usize = 16> = SmallVec<[T; N]>;

/// A visit to a spot on the walk round a boundary, or [`END`]. Every value from [`LETTERS`] up
/// names a spot with one life that is visited twice.
pub type Corner = u16;

/// Closes a walk.
pub const END: Corner = 0;
/// A spot with one line, and so two lives.
pub const ONE: Corner = 1;
/// A spot with one life that is visited once.
pub const TWO: Corner = 2;
/// A gadget's ports `A` and `B`. Each has one life, and its other visit is outside the gadget.
pub const PORTS: [Corner; 2] = [3, 4];
pub const LETTERS: Corner = 5;

#[derive(Clone)]
pub struct Region {
    /// Its spots without a line.
    pub free: u16,
    pub surface: Surface,
    /// Where its walks are among the position's corners.
    pub span: Range<u32>,
    /// A hash that is the same for all its spellings, and the [`bit`] of each of its corners. They
    /// are set by simplifying, and serve only to pass over regions quickly.
    pub signature: u64,
    pub bits: u64,
}

pub struct Position {
    pub regions: Vec<Region>,
    /// The walks of the regions, among which may lie corners that are no longer used.
    pub corners: Vec<Corner>,
    /// No letter from this one up is in use.
    pub fresh: Corner,
}

/// Some regions of a position, by their numbers.
pub type Part = Few<u16, 8>;

pub fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x5851_F42D_4C95_7F2D) * 0xD6E8_FEB8_6659_FD93;
    product as u64 ^ (product >> 64) as u64
}

/// A bit for a letter or a port. Letters may share one.
pub fn bit(corner: Corner) -> u64 {
    u64::from(corner > TWO) << (corner % 64)
}

/// The set of ports among some corners, as bits.
pub fn ports_among(corners: &[Corner]) -> usize {
    (0..2).filter(|&nth| corners.contains(&PORTS[nth])).map(|nth| 1 << nth).sum()
}

/// The walks among some corners.
pub fn walks(corners: &[Corner]) -> impl Iterator<Item = &[Corner]> {
    corners.split_inclusive(|&corner| corner == END).map(|walk| &walk[..walk.len() - 1])
}

/// The lives in a region. A letter that it visits twice counts once.
pub fn lives(free: u16, corners: &[Corner]) -> usize {
    let of = |(at, &corner): (usize, &Corner)| match corner {
        END => 0,
        ONE => 2,
        TWO => 1,
        letter => usize::from(!corners[..at].contains(&letter)),
    };
    3 * usize::from(free) + corners.iter().enumerate().map(of).sum::<usize>()
}

/// A copy has room for a move or a swap.
impl Clone for Position {
    fn clone(&self) -> Self {
        let mut regions = Vec::with_capacity(self.regions.len() + 4);
        let mut corners = Vec::with_capacity(self.corners.len() + 48);
        regions.extend_from_slice(&self.regions);
        corners.extend_from_slice(&self.corners);
        Position { regions, corners, fresh: self.fresh }
    }
}

impl Position {
    pub fn empty() -> Self {
        Position { regions: Vec::with_capacity(8), corners: Vec::with_capacity(48), fresh: LETTERS }
    }

    pub fn corners_of(&self, region: &Region) -> &[Corner] {
        &self.corners[region.span.start as usize..region.span.end as usize]
    }

    /// Makes a region of the corners from `start` on.
    pub fn close_region(&mut self, start: usize, free: u16, surface: Surface) {
        let span = start as u32..self.corners.len() as u32;
        self.regions.push(Region { free, surface, span, signature: 0, bits: 0 });
    }

    /// Adds the regions of another position. Its letters get new names, and its ports become these.
    pub fn append(&mut self, other: &Position, ports: [Corner; 2]) {
        for region in &other.regions {
            let (start, mut bits) = (self.corners.len() as u32, 0);
            self.corners.extend(other.corners_of(region).iter().map(|&corner| {
                let renamed = match corner {
                    ..=TWO => corner,
                    LETTERS.. => corner - LETTERS + self.fresh,
                    port => ports[usize::from(port == PORTS[1])],
                };
                bits |= bit(renamed);
                renamed
            }));
            self.regions.push(Region { span: start..self.corners.len() as u32, bits, ..*region });
        }
        self.fresh += other.fresh - LETTERS;
    }

    /// A position of its own, made of some lands.
    pub fn only(&self, part: &[u16]) -> Position {
        let mut only = Position { fresh: self.fresh, ..Position::empty() };
        for region in part.iter().map(|&at| &self.regions[usize::from(at)]) {
            let start = only.corners.len() as u32;
            only.corners.extend_from_slice(self.corners_of(region));
            only.regions.push(Region { span: start..only.corners.len() as u32, ..*region });
        }
        only
    }

    pub fn has(&self, corner: Corner) -> bool {
        self.regions.iter().any(|region| self.corners_of(region).contains(&corner))
    }

    pub fn is_on_spheres(&self) -> bool {
        self.regions.iter().all(|region| region.surface == Surface::SPHERE)
    }

    /// The total of its lives, and the number of its live spots.
    pub fn lives_and_spots(&self) -> [usize; 2] {
        // Each visit to a letter counts as a half.
        let (mut lives, mut spots) = (0, 0);
        for region in &self.regions {
            let of = |&corner: &Corner| match corner {
                END => (0, 0),
                ONE => (4, 2),
                LETTERS.. => (1, 1),
                _ => (2, 2),
            };
            let free = (6 * usize::from(region.free), 2 * usize::from(region.free));
            for own in self.corners_of(region).iter().map(of).chain([free]) {
                (lives, spots) = (lives + own.0, spots + own.1);
            }
        }
        [lives / 2, spots / 2]
    }

    /// The groups of regions that share spots, in a simplified position. In each, a region shares a
    /// spot with one before it.
    pub fn lands(&self) -> Few<Part, 2> {
        let shares = |a: &Region, b: &Region| {
            let is_shared =
                |letter: &Corner| *letter >= LETTERS && self.corners_of(b).contains(letter);
            // Below 64, letters have bits of their own.
            a.bits & b.bits != 0 && (self.fresh <= 64 || self.corners_of(a).iter().any(is_shared))
        };
        let (mut order, mut lands) = (Part::from_iter(0..self.regions.len() as u16), Few::new());
        let (order, mut start, mut end) = (&mut order[..], 0, 1);
        for next in 0..order.len() {
            let region = &self.regions[usize::from(order[next])];
            let unreached = end..order.len();
            for later in unreached {
                if shares(region, &self.regions[usize::from(order[later])]) {
                    order.swap(end, later);
                    end += 1;
                }
            }
            if next + 1 == end {
                lands.push(Part::from_slice(&order[start..end]));
                (start, end) = (end, end + 1);
            }
        }
        lands
    }
}
