//! The cost of a land: the estimate of work from which the search computes a leaf's numbers. It is
//! a rough count of moves, with a fitted weight for each kind (see `docs/heuristics.md`), and it
//! cannot affect a value.

use crate::region::{Corner, boundaries};
use grundy_search::misere::Parts;
use grundy_search::weight::power;
use std::hint::select_unpredictable;

grundy_search::weights! {
    /// A land's cost is its weighted moves, times its lives to this power.
    SIZE = 1.95;
    /// How each further boundary multiplies the ways to split a region.
    SIDES = 0.95;
    /// The weights of the moves within a boundary: a loop at a `1`, and one for each corner.
    LOOP = 0.79;
    CORNER = 0.42;
    JOIN = 1.66;
    REGION = 1.2;
    /// What the first free spot adds for each corner that it can be joined to.
    ZERO_JOIN = 0.47;
    /// What each free spot adds: for each split, for each way to take sides, and for itself.
    ZERO_SPLIT = 0.72;
    ZERO_SIDES = 0.46;
    ZERO = 1.25;
}

/// How large a land is.
#[derive(Clone, Copy)]
pub(crate) struct LandSize {
    /// Its weighted moves.
    pub moves: f32,
    pub half_lives: u16,
}

impl LandSize {
    /// The estimated work of proving the land lost.
    #[inline]
    pub fn cost(self) -> f32 {
        let size = f32::from(self.half_lives) * (1.0 / 30.0);
        self.moves * power(size, SIZE.get())
    }

    /// Adds the land that it measures to a misère position.
    #[inline]
    pub fn add_to(self, parts: &mut Parts, key: &[u64]) {
        parts.add(key, self.moves, self.half_lives / 2);
    }
}

/// The weighted moves of a shape, as a linear function of the free spots beside it.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    /// With no free spot.
    bare: f32,
    /// The extra moves that the first free spot brings, and those that each one brings.
    first: f32,
    each: f32,
}

impl Cost {
    pub fn of(corners: &[Corner]) -> Self {
        Self::on_surface(corners, 1.0, 0.0)
    }

    /// A line that separates can share the surface out in `shares` ways, and there are `through`
    /// kinds of line that do not separate.
    pub fn on_surface(corners: &[Corner], shares: f32, through: f32) -> Self {
        let (mut sides, mut joins, mut chords, mut seen) = (1_f32, 0.0, 0.0, 0.0);
        let (mut previous, mut equals) = (&[][..], 0.0);
        for boundary in boundaries(corners) {
            let len = boundary.len() as f32;
            // Equal boundaries are neighbours, and only their number on each side matters.
            equals = if boundary == previous { equals + 1.0 } else { 1.0 };
            sides = (sides * (1.0 + SIDES.get() / equals)).min(1e12);
            if equals == 1.0 {
                let ones = boundary.iter().filter(|&&corner| corner == Corner::One).count();
                chords += len * (len - 1.0) / 2.0 + ones as f32 * LOOP.get() + len * CORNER.get();
                joins += seen * len;
                seen += len;
            } else if equals == 2.0 {
                joins += len * len;
            }
            previous = boundary;
        }
        let splits = chords * sides * shares;
        Cost {
            bare: splits + chords * through + JOIN.get() * joins + REGION.get(),
            first: ZERO_JOIN.get() * (seen + 1.0) + through,
            each: ZERO_SPLIT.get() * splits + (ZERO_SIDES.get() * sides + ZERO.get()) * shares,
        }
    }

    #[inline]
    pub fn with_zeros(self, zeros: u16) -> f32 {
        // A branch on the free spots would be unpredictable.
        let first = select_unpredictable(zeros > 0, self.first.to_bits(), 0);
        self.bare + (f32::from_bits(first) + self.each * f32::from(zeros))
    }
}
