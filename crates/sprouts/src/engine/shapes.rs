//! Interned shapes. A *shape* is a region without its free spots and without the names of its
//! letters. Lands share shapes heavily, so each is arranged once, and what happens to it when a
//! neighbour uses a port is worked out once.

use super::arrange::Arrangement;
use super::code;
use super::cost::Cost;
use super::swaps::signature;
use crate::region::{Corner, boundaries, lives, mix};
use hashbrown::{HashMap, HashTable};

pub(super) type ShapeId = u32;

/// The shape with no boundaries.
pub(super) const EMPTY: ShapeId = 0;

const NOT_YET: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The first word of its code, which is usually all of it.
    pub code: u64,
    /// Depends on its content alone, never on when it was interned.
    pub colour: u64,
    pub cost: Cost,
    pub signature: u32,
    pub lives: u16,
    pub ports: u16,
    /// How many it has besides the identity.
    pub symmetries: u16,
    /// The bits of its code, if that is one word.
    pub code_bits: u8,
    /// It has at most three ports, and every order of them is a symmetry.
    pub symmetric: bool,
    /// The colours of its first four ports.
    pub first_colours: [u16; 4],
    code_words: u16,
    code_at: u32,
    /// In the port pool: a colour for each port, then the symmetries.
    tables_at: u32,
    edits_at: u32,
    /// Without free spots, its boundaries may as well be joined into one.
    pub joinable: bool,
}

/// A shape with names for its ports: a run in the port pool.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Image {
    pub shape: ShapeId,
    pub names_at: u32,
}

/// The rewritings to make beyond dropping what is dead. Both keep the game tree.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Simplification {
    None,
    /// Join the boundaries of a region with at most three lives.
    Join,
    /// Also write a boundary `22` as `1`.
    JoinAndPair,
}

/// A change forced on a region from outside.
#[derive(Clone, Copy)]
pub(super) enum Edit {
    /// A move in the neighbouring region used this port up.
    Kill(usize),
    /// The neighbouring region died, so this port becomes a `2`.
    Demote(usize),
    /// With at most three lives, one boundary gives the same game tree as several.
    Join,
}

impl Edit {
    #[inline]
    fn place(self) -> usize {
        match self {
            Edit::Join => 0,
            Edit::Kill(port) => 1 + 2 * port,
            Edit::Demote(port) => 2 + 2 * port,
        }
    }
}

#[derive(Clone)]
pub(super) struct Shapes {
    shapes: Vec<Shape>,
    index: HashTable<ShapeId>,
    codes: Vec<u64>,
    pool: Vec<u16>,
    edits: Vec<Image>,
    /// The shape of each short region as it was drawn. The names are the places of its ports there.
    drawn: HashMap<u64, Image>,
    /// How often it has been cleared, which voids every id and image.
    pub epoch: u64,
    simplification: Simplification,
    arrangement: Arrangement,
    builder: code::Builder,
    draft: Vec<Corner>,
    spelled: Vec<Corner>,
}

impl std::ops::Index<ShapeId> for Shapes {
    type Output = Shape;

    #[inline]
    fn index(&self, id: ShapeId) -> &Shape {
        &self.shapes[id as usize]
    }
}

fn colour(code: &[u64]) -> u64 {
    code.iter().fold(0, |colour, word| mix(colour ^ word))
}

impl Shapes {
    pub fn new(simplification: Simplification) -> Self {
        let mut shapes = Shapes {
            shapes: Vec::new(),
            index: HashTable::new(),
            codes: Vec::new(),
            pool: Vec::new(),
            edits: Vec::new(),
            drawn: HashMap::new(),
            epoch: 0,
            simplification,
            arrangement: Arrangement::default(),
            builder: code::Builder::default(),
            draft: Vec::new(),
            spelled: Vec::new(),
        };
        shapes.clear();
        shapes
    }

    /// Forgets every shape but [`EMPTY`].
    pub fn clear(&mut self) {
        self.shapes.clear();
        self.index.clear();
        self.codes.clear();
        self.pool.clear();
        self.edits.clear();
        self.drawn.clear();
        self.epoch += 1;
        self.intern(&[]);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.shapes[..])
            + self.index.len() * 10
            + size_of_val(&self.codes[..])
            + size_of_val(&self.pool[..])
            + size_of_val(&self.edits[..])
            + self.drawn.len() * 20
    }

    /// The shape of some boundaries, with their own letters as its names.
    pub fn intern(&mut self, corners: &[Corner]) -> Image {
        let mut letters = [0; code::WORD_SYMBOLS];
        let Some(drawn) = code::as_drawn(corners, &mut letters) else {
            return self.arrange(corners);
        };
        let placed = self.drawn.get(&drawn).copied().unwrap_or_else(|| self.place(drawn, corners));
        let names_at = self.pool.len();
        for port in 0..usize::from(self[placed.shape].ports) {
            self.pool.push(letters[usize::from(self.pool[placed.names_at as usize + port])]);
        }
        Image { shape: placed.shape, names_at: names_at as u32 }
    }

    /// Arranges a short region with its ports numbered in the order drawn, and keeps the result.
    #[cold]
    fn place(&mut self, drawn: u64, corners: &[Corner]) -> Image {
        let (mut numbered, mut places) = ([Corner::End; code::WORD_SYMBOLS], 0..);
        for (numbered, &corner) in numbered.iter_mut().zip(corners) {
            *numbered = corner.port().and_then(|_| places.next()).map_or(corner, Corner::Port);
        }
        let placed = self.arrange(&numbered[..corners.len()]);
        self.drawn.insert(drawn, placed);
        placed
    }

    fn arrange(&mut self, corners: &[Corner]) -> Image {
        self.arrangement.arrange(corners, self.simplification == Simplification::JoinAndPair);
        self.arrangement.encode(&mut self.builder);
        let shape = self.find(&self.builder.words).unwrap_or_else(|| self.add());
        let names_at = self.pool.len() as u32;
        self.pool.extend(self.arrangement.ports());
        Image { shape, names_at }
    }

    /// The shape with this code, which must have come from [`Self::code`].
    pub fn intern_code(&mut self, code: &[u64]) -> ShapeId {
        self.find(code).unwrap_or_else(|| {
            let mut draft = std::mem::take(&mut self.draft);
            code::decode(code, &mut draft);
            let image = self.arrange(&draft);
            self.draft = draft;
            debug_assert_eq!(self.code(image.shape), code);
            image.shape
        })
    }

    #[inline]
    fn find(&self, code: &[u64]) -> Option<ShapeId> {
        let equal =
            |&id: &ShapeId| self[id].code == code[0] && (code.len() == 1 || self.code(id) == code);
        self.index.find(colour(code), equal).copied()
    }

    /// Adds the shape just arranged.
    fn add(&mut self) -> ShapeId {
        let (code, corners) = (&self.builder.words, &mut self.spelled);
        code::decode(code, corners);
        let ports = corners.iter().filter_map(|corner| corner.port()).count();
        let tables_at = self.pool.len();
        self.pool.extend(0..ports as u16);
        let symmetries = self.arrangement.symmetries(ports, &mut self.pool);
        let (orbits, group) = self.pool[tables_at..].split_at_mut(ports);
        for (orbit, &image) in (0..ports).cycle().zip(&*group) {
            orbits[orbit] = orbits[orbit].min(image);
        }
        orbits.iter_mut().for_each(|orbit| *orbit = mix(colour(code) ^ u64::from(*orbit)) as u16);
        let lives = lives(corners);
        let shape = Shape {
            code: code[0],
            colour: colour(code),
            cost: Cost::of(corners),
            signature: signature(corners),
            lives: lives as u16,
            ports: ports as u16,
            symmetries: symmetries as u16,
            code_bits: if code.len() == 1 { 64 - code[0].leading_zeros() as u8 } else { 0 },
            symmetric: matches!((ports, symmetries), (0 | 1, _) | (2, 1) | (3, 5)),
            first_colours: std::array::from_fn(|port| orbits.get(port).copied().unwrap_or(0)),
            code_words: code.len() as u16,
            code_at: self.codes.len() as u32,
            tables_at: tables_at as u32,
            edits_at: NOT_YET,
            joinable: self.simplification != Simplification::None
                && lives <= 3
                && boundaries(corners).count() > 1,
        };
        if code.len() > 1 {
            self.codes.extend(code);
        }
        let id = self.shapes.len() as ShapeId;
        self.shapes.push(shape);
        self.index.insert_unique(shape.colour, id, |&id| self.shapes[id as usize].colour);
        id
    }

    #[inline]
    pub fn code(&self, id: ShapeId) -> &[u64] {
        let shape = &self[id];
        match shape.code_words {
            1 => std::slice::from_ref(&shape.code),
            words => &self.codes[shape.code_at as usize..][..words.into()],
        }
    }

    /// Writes the shape out, with its ports numbered from zero.
    pub fn spell(&self, id: ShapeId, out: &mut Vec<Corner>) {
        code::decode(self.code(id), out);
    }

    #[inline]
    pub fn names(&self, image: Image) -> &[u16] {
        &self.pool[image.names_at as usize..][..self[image.shape].ports.into()]
    }

    /// For each port, a colour that only symmetric ports share.
    #[inline]
    pub fn port_colours(&self, shape: &Shape) -> &[u16] {
        &self.pool[shape.tables_at as usize..][..shape.ports.into()]
    }

    /// Its symmetries as permutations of the ports, end to end. It must have some.
    #[inline]
    pub fn symmetries(&self, shape: &Shape) -> &[u16] {
        let ports = usize::from(shape.ports);
        &self.pool[shape.tables_at as usize + ports..]
            [..ports * (1 + usize::from(shape.symmetries))]
    }

    /// The shape after an edit. Its names are ports of the shape before.
    #[inline]
    pub fn edited(&mut self, id: ShapeId, edit: Edit) -> Image {
        match self.edits.get(self[id].edits_at as usize + edit.place()) {
            Some(&image) if image.shape != NOT_YET => image,
            _ => self.work_out(id, edit),
        }
    }

    #[cold]
    fn work_out(&mut self, id: ShapeId, edit: Edit) -> Image {
        let mut draft = std::mem::take(&mut self.draft);
        self.spell(id, &mut draft);
        draft.retain_mut(|corner| match edit {
            Edit::Join => *corner != Corner::End,
            Edit::Kill(port) => *corner != Corner::Port(port as u16),
            Edit::Demote(port) => {
                if *corner == Corner::Port(port as u16) {
                    *corner = Corner::Two;
                }
                true
            }
        });
        let image = self.intern(&draft);
        self.draft = draft;
        if self[id].edits_at == NOT_YET {
            self.shapes[id as usize].edits_at = self.edits.len() as u32;
            let unknown = Image { shape: NOT_YET, names_at: 0 };
            self.edits.resize(self.edits.len() + 2 * usize::from(self[id].ports) + 1, unknown);
        }
        let at = self[id].edits_at as usize + edit.place();
        self.edits[at] = image;
        image
    }
}
