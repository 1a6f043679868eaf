//! Builds the children of a position. The position is loaded onto a board once; for each move the
//! board is restored, the move is played, and gadgets are swapped. All buffers are reused.

use super::board::{Board, Checkpoint, PlacedRegion};
use super::cost::LandSize;
use super::key::KeyEncoder;
use super::move_cache::MoveContext;
use super::moves::Move;
use super::shapes::Shapes;
use super::swaps::{Line, Swaps};
use super::symmetry;
use super::tier::Shares;
use crate::region::Region;
use grundy_search::{Nimber, Sum};
use std::ops::ControlFlow::{self, Continue};

/// A position to load onto the board.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Key(&'a [u64]),
    Regions(&'a [Region]),
}

#[derive(Clone, Default)]
pub(super) struct ChildBuilder {
    board: Board,
    parent: Checkpoint,
    encoder: KeyEncoder,
    pub swaps: Option<Swaps>,
    code: Vec<u64>,
}

impl ChildBuilder {
    pub fn new(swaps: Option<Swaps>) -> Self {
        ChildBuilder { swaps, ..ChildBuilder::default() }
    }

    pub fn load(&mut self, shapes: &mut Shapes, source: Source) {
        match source {
            Source::Key(key) => self.board.set_key(shapes, key, &mut self.code),
            Source::Regions(regions) => self.board.set(shapes, regions),
        }
        self.board.mark(&mut self.parent);
    }

    pub fn spell(&self, shapes: &Shapes) -> Vec<Region> {
        self.board.spell(shapes)
    }

    pub fn regions(&self) -> &[PlacedRegion] {
        &self.parent.regions
    }

    pub fn context(&self, shapes: &Shapes, region: usize) -> MoveContext {
        let PlacedRegion { shape, zeros, .. } = self.parent.regions[region];
        MoveContext {
            shape,
            has_zeros: zeros > 0,
            symmetries: symmetry::of_board(shapes, &self.board, &self.parent, region),
            tier: None,
        }
    }

    /// Visits the children that a move gives: one for each wanted way to share out the free spots.
    #[inline]
    pub fn play(
        &mut self,
        shapes: &mut Shapes,
        region: usize,
        played: &Move,
        shares: Shares,
        visit: &mut impl FnMut(Child) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(zeros) = self.parent.regions[region].zeros.checked_sub(played.zeros.into()) else {
            return Continue(());
        };
        let [first, second] = played.sides;
        let most = match played.splits() {
            false => 0,
            true if first.shape == second.shape && shapes.names(first) == shapes.names(second) => {
                zeros / 2
            }
            true => zeros,
        };
        // The first and the last way leave the free spots whole.
        let (mut next, step) =
            (u16::from(!shares.whole), if shares.shared { 1 } else { zeros.max(1) });
        let most = if shares.whole { most } else { most.min(zeros.saturating_sub(1)) };
        while next <= most {
            let across = next;
            next += step;
            self.board.restore(&self.parent);
            self.board.play(shapes, region, played, [zeros - across, across]);
            let origin = Origin {
                region: region as u16,
                ordinal: played.ordinal,
                zeros_inside: zeros - across,
            };
            visit(Child { origin, ..self.finish(shapes) })?;
        }
        Continue(())
    }

    /// Makes the board's swaps.
    #[inline]
    pub fn finish<'a>(&'a mut self, shapes: &'a mut Shapes) -> Child<'a> {
        let ChildBuilder { board, encoder, swaps, .. } = self;
        if let Some(swaps) = swaps {
            swaps.reduce(shapes, board, encoder);
        }
        let swaps = swaps.as_ref().map_or(&[][..], |swaps| &swaps.made);
        Child { shapes, board, encoder, swaps, origin: Origin::default() }
    }
}

/// Enough to find a move again in the land it was made in.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    pub(super) region: u16,
    pub(super) ordinal: u32,
    pub(super) zeros_inside: u16,
}

impl Origin {
    /// A move in a land with surfaces, by its place among the land's moves.
    pub fn numbered(ordinal: u32) -> Self {
        Origin { ordinal, ..Origin::default() }
    }

    pub fn ordinal(self) -> u32 {
        self.ordinal
    }
}

/// A simplified position, still on the board.
pub(crate) struct Child<'a> {
    shapes: &'a Shapes,
    board: &'a Board,
    encoder: &'a mut KeyEncoder,
    /// The swaps that were made in it.
    pub swaps: &'a [Line],
    /// The move that led to it.
    pub origin: Origin,
}

impl Child<'_> {
    /// Calls `visit` with the key and the size of each land.
    #[inline(always)]
    pub fn each_land(self, mut visit: impl FnMut(&[u64], LandSize)) {
        let Child { shapes, board, encoder, .. } = self;
        encoder.key(shapes, board);
        for (key, land_size) in encoder.lands() {
            visit(key, land_size);
        }
    }

    #[inline]
    pub fn write_sum(self, sum: &mut Sum) {
        sum.clear();
        sum.add_heap(self.board.heap);
        self.encoder.key(self.shapes, self.board);
        // The largest is keyed first, and a sum keeps it last.
        self.encoder.lands().rev().for_each(|(key, land_size)| sum.add_land(key, land_size.cost()));
    }

    pub fn heap(&self) -> Nimber {
        self.board.heap
    }

    pub fn into_sum(self) -> Sum {
        let mut sum = Sum::default();
        self.write_sum(&mut sum);
        sum
    }

    pub fn regions(&self) -> Vec<Region> {
        self.board.spell(self.shapes)
    }
}
