//! The rules on surfaces, by keys. Play soon cuts a surface into spheres, and a land of those is
//! handed to the planar engine.

use super::canonical::Arranger;
use super::key::{self, Packer};
use super::lands::Splitter;
use super::layout::Layout;
use super::moves::MoveGenerator;
use super::{cost, simplify, text};
use crate::engine::{Engine, LandSize, Origin, Source};
use crate::region::Region;
use crate::{Position, notation};
use grundy_search::misere::{Moves, Parts};
use grundy_search::{Evaluation, FamilyMember, Nimber, Rules, Stage, Sum};
use std::ops::ControlFlow;

/// Some lands as a position holds them: in the plane, or with their surfaces.
#[derive(Clone, Copy)]
pub(crate) enum Piece<'a> {
    Planar(&'a [Region]),
    Surface(&'a Layout),
}

/// Turns simplified layouts into keys.
#[derive(Clone)]
struct KeyEncoder {
    planar: Engine,
    splitter: Splitter,
    arranger: Arranger,
    packer: Packer,
}

impl KeyEncoder {
    fn lands(&mut self, layout: &Layout, mut visit: impl FnMut(&[u64], LandSize)) -> Nimber {
        let mut heap = 0;
        self.splitter.each_land(layout, |land, planar| {
            if planar {
                let swapped = self.planar.simplified(Source::Regions(land.regions()));
                heap ^= swapped.heap();
                swapped.each_land(&mut visit);
            } else {
                simplify::compact(land);
                let land = self.arranger.arrange(land);
                visit(self.packer.pack(land), cost::of_land(land));
            }
        });
        heap
    }
}

/// Sprouts on surfaces. It keeps game trees if its planar engine does, and nimbers in any case.
#[derive(Clone)]
pub(crate) struct SurfaceEngine {
    encoder: KeyEncoder,
    generator: MoveGenerator,
    parent: Layout,
    parts: Parts,
    sum: Sum,
}

impl SurfaceEngine {
    pub fn new(planar: Engine) -> Self {
        let (splitter, arranger, packer, generator, parent, parts, sum) = Default::default();
        SurfaceEngine {
            encoder: KeyEncoder { planar, splitter, arranger, packer },
            generator,
            parent,
            parts,
            sum,
        }
    }

    /// The engine that takes the planar lands.
    pub fn planar(&mut self) -> &mut Engine {
        &mut self.encoder.planar
    }

    /// Calls `visit` with the key and size of each land, and returns the heap that swaps took out.
    pub fn lands(&mut self, piece: Piece, visit: impl FnMut(&[u64], LandSize)) -> Nimber {
        match piece {
            Piece::Surface(layout) => self.encoder.lands(&layout.simplified(), visit),
            Piece::Planar(regions) => {
                let simplified = self.encoder.planar.simplified(Source::Regions(regions));
                let heap = simplified.heap();
                simplified.each_land(visit);
                heap
            }
        }
    }

    /// Adds the lands of a piece, if the engine makes no swaps.
    pub fn add_parts(&mut self, piece: Piece, parts: &mut Parts) {
        self.lands(piece, |key, land_size| land_size.add_to(parts, key));
    }

    /// A land as a string, quickly. It has an `@` unless the planar engine takes the land.
    pub fn spell(&mut self, key: &[u64]) -> String {
        if key::is_planar(key) {
            return notation::write_land(&self.encoder.planar.spell(key));
        }
        key::unpack(key, &mut self.parent);
        text::marked(text::write_land(&self.parent))
    }

    /// A land as a position, if the engine has the standard rules.
    pub fn position(&mut self, key: &[u64]) -> Position {
        if key::is_planar(key) {
            return Position::new(&mut self.encoder.planar, Source::Key(key));
        }
        key::unpack(key, &mut self.parent);
        Position::of_layout(&self.parent)
    }
}

/// Only for an engine without swaps. Moves in planar lands alone have labels.
impl Moves for SurfaceEngine {
    type Label = Origin;

    fn children(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Parts, Origin) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let SurfaceEngine { encoder, generator, parent, parts, .. } = self;
        if key::is_planar(land) {
            return encoder.planar.each_child(Source::Key(land), |child| {
                let origin = child.origin;
                parts.clear();
                child.each_land(|key, land_size| land_size.add_to(parts, key));
                visit(parts, origin)
            });
        }
        key::unpack(land, parent);
        generator.each_child(parent, |child| {
            parts.clear();
            encoder.lands(child, |key, land_size| land_size.add_to(parts, key));
            visit(parts, Origin::default())
        })
    }
}

impl Rules for SurfaceEngine {
    fn options(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if key::is_planar(land) {
            return self.encoder.planar.options(land, visit);
        }
        let SurfaceEngine { encoder, generator, parent, sum, .. } = self;
        key::unpack(land, parent);
        generator.each_child(parent, |child| {
            sum.clear();
            let heap = encoder.lands(child, |key, land_size| sum.add_land(key, land_size.cost()));
            sum.add_heap(heap);
            visit(sum)
        })
    }

    #[inline]
    fn options_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        match (key::is_planar(land), stage) {
            (true, _) => self.encoder.planar.options_at(land, stage, visit),
            (false, Stage::Early) => self.options(land, visit).map_continue(|()| 0),
            (false, Stage::Late) => ControlFlow::Continue(0),
        }
    }

    fn evaluate(&mut self, land: &[u64]) -> Option<Evaluation> {
        key::is_planar(land).then(|| self.encoder.planar.evaluate(land))?
    }

    fn family_member(&mut self, land: &[u64]) -> Option<FamilyMember> {
        key::is_planar(land).then(|| self.encoder.planar.family_member(land))?
    }

    fn proxy(&mut self, land: &[u64]) -> Option<Sum> {
        key::is_planar(land).then(|| self.encoder.planar.proxy(land))?
    }

    /// Only the planar engine keeps a cache.
    fn limit_cache(&mut self, bytes: usize) {
        self.encoder.planar.limit_cache(bytes);
    }
}
