//! The mutable position on which the engine plays moves.
//!
//! A board is a list of regions, each a shape with a number of free spots and a letter at each
//! port. A move replaces one region, and may force edits on its neighbours. Between calls the board
//! is always simplified.

use super::bits::Reader;
use super::moves::Move;
use super::shapes::{Edit, Image, ShapeId, Shapes};
use super::swaps::region_signature;
use super::{code, key};
use crate::region::{Corner, Region};
use grundy_search::Nimber;

/// The letters at four ports. Nearly every region has at most four, and code that takes them all,
/// with [`NO_LETTER`] for the rest, saves a loop whose length cannot be predicted.
pub(super) type Quad = [u16; 4];
pub(super) const NO_LETTER: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct PlacedRegion {
    /// Its letters modulo 64, as bits.
    pub letter_set: u64,
    pub shape: ShapeId,
    pub signature: u32,
    /// Where its letters start in the board's pool.
    at: u32,
    pub ports: u16,
    pub zeros: u16,
    pub lives: u16,
    /// Changed since the board was last searched for gadgets.
    pub changed: bool,
}

const _: () = assert!(size_of::<PlacedRegion>() == 32);

#[derive(Clone, Default)]
pub(super) struct Board {
    pub regions: Vec<PlacedRegion>,
    /// Letters are only ever added at `top`, so a move leaves its parent's letters intact.
    pool: Vec<Quad>,
    top: usize,
    /// Every letter in use is below this.
    pub letters: u16,
    /// What gadget swaps have taken out of the position.
    pub heap: Nimber,
}

/// What it takes to put a board back as it was.
#[derive(Clone, Default)]
pub(super) struct Checkpoint {
    pub regions: Vec<PlacedRegion>,
    top: usize,
    pub letters: u16,
}

impl Board {
    fn clear(&mut self) {
        self.restore(&Checkpoint::default());
    }

    pub fn mark(&self, mark: &mut Checkpoint) {
        mark.regions.clone_from(&self.regions);
        (mark.top, mark.letters) = (self.top, self.letters);
    }

    #[inline(always)]
    pub fn restore(&mut self, mark: &Checkpoint) {
        self.regions.clone_from(&mark.regions);
        (self.top, self.letters, self.heap) = (mark.top, mark.letters, 0);
    }

    #[inline(always)]
    pub fn letters_of(&self, region: &PlacedRegion) -> &[u16] {
        &self.pool.as_flattened()[4 * region.at as usize..][..region.ports.into()]
    }

    #[inline(always)]
    pub fn first_letters(&self, region: &PlacedRegion) -> &Quad {
        &self.pool[region.at as usize]
    }

    /// A changed region. `letter` is given the pool so far and a port, and returns its letter.
    #[inline(always)]
    fn place(
        &mut self,
        shapes: &Shapes,
        shape: ShapeId,
        zeros: u16,
        mut letter: impl FnMut(&[u16], usize) -> u16,
    ) -> PlacedRegion {
        let (about, at) = (&shapes[shape], self.top);
        self.top += usize::from(about.ports) / 4 + 1;
        if self.top > self.pool.len() {
            self.grow_pool();
        }
        let (earlier, own) = self.pool[..self.top].split_at_mut(at);
        own[0] = [NO_LETTER; 4];
        let mut letter_set = 0;
        for (port, own) in own.as_flattened_mut()[..about.ports.into()].iter_mut().enumerate() {
            *own = letter(earlier.as_flattened(), port);
            letter_set |= 1 << (*own % 64);
        }
        let (signature, lives) =
            (region_signature(about.signature, zeros), about.lives + 3 * zeros);
        PlacedRegion {
            letter_set,
            shape,
            signature,
            at: at as u32,
            ports: about.ports,
            zeros,
            lives,
            changed: true,
        }
    }

    #[cold]
    fn grow_pool(&mut self) {
        self.pool.resize(2 * self.top, Quad::default());
    }

    /// Adds a region whose letters are `letter` of the image's names. It is not simplified.
    #[inline]
    pub fn add(&mut self, shapes: &Shapes, image: Image, zeros: u16, letter: impl Fn(u16) -> u16) {
        let (names, mut letters) = (shapes.names(image), self.letters);
        let region = self.place(shapes, image.shape, zeros, |_, port| {
            letters = letters.max(letter(names[port]) + 1);
            letter(names[port])
        });
        self.regions.push(region);
        self.letters = letters;
    }

    /// Sets the board to these regions.
    pub fn set(&mut self, shapes: &mut Shapes, regions: &[Region]) {
        self.clear();
        for region in regions {
            let image = shapes.intern(&region.corners);
            self.add(shapes, image, region.zeros, |letter| letter);
        }
        for at in (0..regions.len()).rev() {
            self.simplify(shapes, at);
        }
    }

    /// Sets the board to the land with this key. `code` is scratch space.
    pub fn set_key(&mut self, shapes: &mut Shapes, key: &[u64], code: &mut Vec<u64>) {
        self.clear();
        let (mut bits, mut named) = (Reader::new(key), 0);
        while code::read_into(&mut bits, code) {
            let (shape, zeros) = (shapes.intern_code(code), key::read_zeros(&mut bits));
            let width = key::letter_bits(named);
            let region = self
                .place(shapes, shape, zeros, |_, _| key::read_letter(&mut bits, width, &mut named));
            self.regions.push(PlacedRegion { changed: false, ..region });
        }
        self.letters = named;
    }

    pub fn spell(&self, shapes: &Shapes) -> Vec<Region> {
        self.regions.iter().map(|region| self.spell_region(shapes, region)).collect()
    }

    fn spell_region(&self, shapes: &Shapes, region: &PlacedRegion) -> Region {
        let mut corners = Vec::new();
        shapes.spell(region.shape, &mut corners);
        for corner in &mut corners {
            if let Corner::Port(port) = corner {
                *port = self.letters_of(region)[usize::from(*port)];
            }
        }
        Region { zeros: region.zeros, corners }
    }

    /// What `old` became. Names past its ports are new letters, counted from `self.letters`.
    #[inline(always)]
    fn derive(
        &mut self,
        shapes: &Shapes,
        old: &PlacedRegion,
        image: Image,
        zeros: u16,
    ) -> PlacedRegion {
        let (names, fresh) = (shapes.names(image), self.letters.wrapping_sub(old.ports));
        self.place(shapes, image.shape, zeros, |pool, port| {
            // Loading first lets the choice compile without a branch, which would be unpredictable.
            let name = names[port];
            let kept = pool.get(4 * old.at as usize + usize::from(name.min(old.ports)));
            std::hint::select_unpredictable(
                name < old.ports,
                *kept.unwrap_or(&0),
                fresh.wrapping_add(name),
            )
        })
    }

    /// Plays a move in a region, with the given number of free spots on each side.
    #[inline(always)]
    pub fn play(&mut self, shapes: &mut Shapes, at: usize, played: &Move, zeros: [u16; 2]) {
        let old = self.regions[at];
        let alone = played.alone.filter(|&(kept, _)| zeros[usize::from(kept == 0)] == 0);
        let (first, first_zeros) =
            alone.map_or((played.sides[0], zeros[0]), |(_, image)| (image, zeros[0] + zeros[1]));
        self.regions[at] = self.derive(shapes, &old, first, first_zeros);
        if played.splits() && alone.is_none() {
            let second = self.derive(shapes, &old, played.sides[1], zeros[1]);
            self.regions.push(second);
            self.simplify(shapes, self.regions.len() - 1);
        }
        self.letters += played.new_letters;
        self.simplify(shapes, at);
        for &port in &played.kills[..played.killed.into()] {
            self.kill(shapes, self.letters_of(&old)[usize::from(port)]);
        }
    }

    /// The region that has this letter and its port there, if one does.
    #[inline(always)]
    fn find(&self, letter: u16) -> Option<(usize, usize)> {
        let candidates = self.regions.iter().enumerate();
        let mut candidates =
            candidates.filter(|(_, region)| region.letter_set >> (letter % 64) & 1 == 1);
        candidates.find_map(|(at, region)| {
            let first = self.first_letters(region);
            match (0..4).map(|port| u32::from(first[port] == letter) << port).sum() {
                0_u32 => Some((at, self.letters_of(region).iter().position(|&own| own == letter)?)),
                hit => Some((at, hit.trailing_zeros() as usize)),
            }
        })
    }

    /// Takes a used-up spot out of the region on its other side.
    #[inline(always)]
    fn kill(&mut self, shapes: &mut Shapes, letter: u16) {
        let Some((at, port)) = self.find(letter) else { return };
        if self.regions[at].lives > 2 {
            self.edit(shapes, at, Edit::Kill(port));
            return self.simplify(shapes, at);
        }
        let dead = self.regions.swap_remove(at);
        if dead.ports == 2 {
            self.demote(shapes, self.letters_of(&dead)[1 - port]);
        }
    }

    /// Turns a letter whose other region has died into a `2`. No life is lost, so nothing follows.
    #[inline(always)]
    fn demote(&mut self, shapes: &mut Shapes, letter: u16) {
        if let Some((at, port)) = self.find(letter) {
            self.edit(shapes, at, Edit::Demote(port));
        }
    }

    #[inline]
    fn edit(&mut self, shapes: &mut Shapes, at: usize, edit: Edit) {
        let old = self.regions[at];
        let image = shapes.edited(old.shape, edit);
        self.regions[at] = self.derive(shapes, &old, image, old.zeros);
    }

    /// Drops a region with no move left, or joins the boundaries of a small one.
    /// Regions before `at` keep their places.
    #[inline(always)]
    fn simplify(&mut self, shapes: &mut Shapes, at: usize) {
        let region = &self.regions[at];
        if region.lives < 2 {
            let dead = self.regions.swap_remove(at);
            if let Some(&letter) = self.letters_of(&dead).first() {
                self.demote(shapes, letter);
            }
        } else if shapes[region.shape].joinable & (region.zeros == 0) {
            self.edit(shapes, at, Edit::Join);
        }
    }
}
