//! The cache of the moves of each shape. Moves are generated once for each context, and moves that
//! a symmetry of the land makes equivalent are kept only once.

use super::moves::{Move, MoveGenerator};
use super::shapes::{ShapeId, Shapes};
use super::symmetry::{self, Symmetries};
use super::tier::{LateMoves, Tier};
use hashbrown::{HashMap, HashSet};
use std::ops::ControlFlow::Continue;
use std::ops::Range;

/// All that the list of moves in a region depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct MoveContext {
    pub shape: ShapeId,
    pub has_zeros: bool,
    pub symmetries: Symmetries,
    /// Keeps to the moves that are first played in this tier. Most shapes never need the later ones.
    pub tier: Option<Tier>,
}

/// Where the moves of a context lie, until the cache is trimmed.
#[derive(Clone, Default)]
pub(super) struct MoveRange {
    moves: Range<u32>,
    /// Of the whole shape, whatever the tier.
    pub late: LateMoves,
}

#[derive(Clone, Default)]
pub(super) struct MoveCache {
    moves: Vec<Move>,
    runs: HashMap<MoveContext, MoveRange>,
    forms: HashSet<u128>,
}

impl MoveCache {
    #[inline]
    pub fn moves(&self, run: &MoveRange) -> &[Move] {
        &self.moves[run.moves.start as usize..run.moves.end as usize]
    }

    #[inline]
    pub fn run(
        &mut self,
        shapes: &mut Shapes,
        generator: &mut MoveGenerator,
        context: MoveContext,
    ) -> MoveRange {
        self.runs.get(&context).cloned().unwrap_or_else(|| self.draft(shapes, generator, context))
    }

    #[cold]
    fn draft(
        &mut self,
        shapes: &mut Shapes,
        generator: &mut MoveGenerator,
        context: MoveContext,
    ) -> MoveRange {
        let MoveContext { shape, has_zeros, symmetries, tier } = context;
        let all = (symmetries != 0)
            .then(|| self.run(shapes, generator, MoveContext { symmetries: 0, ..context }));
        let start = self.moves.len() as u32;
        self.forms.clear();
        let late = match all {
            Some(all) => {
                for at in all.moves {
                    self.keep_if_new(shapes, shape, symmetries, self.moves[at as usize]);
                }
                all.late
            }
            None => {
                let keep = &mut |shapes: &mut Shapes, made| {
                    self.keep_if_new(shapes, shape, 0, made);
                    Continue(())
                };
                _ = generator.each_move(shapes, shape, has_zeros, tier, keep);
                generator.late
            }
        };
        let run = MoveRange { moves: start..self.moves.len() as u32, late };
        self.runs.insert(context, run.clone());
        run
    }

    /// Keeps a move unless it is the image of one kept before.
    fn keep_if_new(&mut self, shapes: &Shapes, shape: ShapeId, symmetries: Symmetries, made: Move) {
        let ports = shapes[shape].ports;
        if symmetry::form(shapes, &made, ports, None).is_some_and(|form| !self.forms.insert(form)) {
            return;
        }
        self.moves.push(made);
        if symmetries != 0 {
            let orders = shapes
                .symmetries(&shapes[shape])
                .chunks_exact(ports.into())
                .zip(0..Symmetries::BITS);
            let orders = orders.filter(|(_, nth)| symmetries >> nth & 1 == 1);
            self.forms.extend(
                orders.filter_map(|(order, _)| symmetry::form(shapes, &made, ports, Some(order))),
            );
        }
    }

    /// Forgets all shapes and moves if they take more than `limit` bytes, and says if it did.
    pub fn trim(&mut self, shapes: &mut Shapes, limit: usize) -> bool {
        let own = size_of_val(&self.moves[..]) + self.runs.len() * 40;
        let over = shapes.bytes() + own > limit;
        if over {
            shapes.clear();
            self.moves.clear();
            self.runs.clear();
        }
        over
    }
}
