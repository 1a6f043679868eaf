//! The rules on surfaces, by keys. Play soon cuts a surface into spheres, and a land of those is
//! handed to the planar engine.

use super::canonical::Arranger;
use super::key::{self, Packer};
use super::lands::Splitter;
use super::layout::Layout;
use super::moves::MoveGenerator;
use super::{cost, simplify, text};
use crate::engine::{Child, Engine, LandSize, Line, Origin, Source};
use crate::region::{Region, total_lives};
use crate::{Position, notation};
use grundy_search::misere::{Moves, Parts};
use grundy_search::{Evaluation, FamilyMember, Nimber, Rules, Stage, Sum};
use std::ops::ControlFlow::{self, Break, Continue};

type OptionVisitor<'a> = dyn FnMut(&Sum, Origin, &[Line]) -> ControlFlow<()> + 'a;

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
    /// The swaps that were made in the last layout.
    swaps: Vec<Line>,
}

impl KeyEncoder {
    fn lands(&mut self, layout: &Layout, mut visit: impl FnMut(&[u64], LandSize)) -> Nimber {
        let mut heap = 0;
        self.swaps.clear();
        self.splitter.each_land(layout, |land, planar| {
            if planar {
                let swapped = self.planar.simplified(Source::Regions(land.regions()));
                heap ^= swapped.heap();
                self.swaps.extend(swapped.swaps);
                swapped.each_land(&mut visit);
            } else {
                simplify::compact(land);
                let land = self.arranger.arrange(land);
                visit(self.packer.pack(land), cost::of_land(land));
            }
        });
        heap
    }

    fn add_parts(&mut self, layout: &Layout, parts: &mut Parts) {
        let heap = self.lands(layout, |key, land_size| land_size.add_to(parts, key));
        parts.add_ones(heap);
        parts.lemmas.extend(&self.swaps);
    }
}

/// Adds a planar position to a misère one. The heap of a misère swap is never more than \*1.
#[inline(always)]
fn add_planar_parts(child: Child, parts: &mut Parts) {
    parts.add_ones(child.heap());
    parts.lemmas.extend(child.swaps);
    child.each_land(|key, land_size| land_size.add_to(parts, key));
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
            encoder: KeyEncoder { planar, splitter, arranger, packer, swaps: Vec::new() },
            generator,
            parent,
            parts,
            sum,
        }
    }

    #[cfg(test)]
    pub fn omitting(mut self, omitted: super::Omitted) -> Self {
        self.generator.omitted = Some(omitted);
        self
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

    /// Adds the lands of a piece, if the engine makes no swaps or those of misère play.
    pub fn add_parts(&mut self, piece: Piece, parts: &mut Parts) {
        match piece {
            Piece::Surface(layout) => self.encoder.add_parts(&layout.simplified(), parts),
            Piece::Planar(regions) => {
                add_planar_parts(self.encoder.planar.simplified(Source::Regions(regions)), parts)
            }
        }
    }

    /// A land as a string, quickly. It has an `@` unless the planar engine takes the land.
    pub fn spell(&mut self, key: &[u64]) -> String {
        if key::is_planar(key) {
            return notation::write_land(&self.encoder.planar.spell(key));
        }
        key::unpack(key, &mut self.parent);
        text::marked(text::write_land(&self.parent))
    }

    /// Visits one stage of a land's options, each with its move and the swaps that were made in it.
    pub fn each_option(
        &mut self,
        land: &[u64],
        stage: Stage,
        visit: &mut OptionVisitor,
    ) -> ControlFlow<()> {
        let SurfaceEngine { encoder, generator, parent, sum, .. } = self;
        if key::is_planar(land) {
            let flow = encoder.planar.each_child_at(land, stage, |child| {
                let (origin, swaps) = (child.origin, child.swaps);
                child.write_sum(sum);
                visit(sum, origin, swaps)
            });
            return flow.map_continue(drop);
        } else if stage == Stage::Late {
            return Continue(());
        }
        key::unpack(land, parent);
        let mut count = 0;
        generator.each_child(parent, |child| {
            sum.clear();
            let heap = encoder.lands(child, |key, land_size| sum.add_land(key, land_size.cost()));
            sum.add_heap(heap);
            count += 1;
            visit(sum, Origin::numbered(count - 1), &encoder.swaps)
        })
    }

    /// A move as a certificate writes it, after the land's string: `by` and the move in a planar
    /// land, or else `to` and the lands that it leaves, with those `beside` them.
    pub fn describe(&mut self, land: &[u64], origin: Origin, beside: &[&str]) -> String {
        let SurfaceEngine { encoder, generator, parent, .. } = self;
        if key::is_planar(land) {
            encoder.planar.load(land);
            return format!("by {}", encoder.planar.describe(origin));
        }
        key::unpack(land, parent);
        let (mut lands, mut count) =
            (Vec::from_iter(beside.iter().map(|&land| land.to_owned())), 0..);
        _ = generator.each_child(parent, |child| {
            if count.next() != Some(origin.ordinal()) {
                return Continue(());
            }
            encoder.splitter.each_land(child, |land, _| lands.push(text::write_land(land)));
            Break(())
        });
        format!("to {}", if lands.is_empty() { "!".to_owned() } else { lands.join("+") })
    }

    /// The lives of a land.
    pub fn lives(&mut self, key: &[u64]) -> usize {
        if key::is_planar(key) {
            return total_lives(&self.encoder.planar.spell(key));
        }
        key::unpack(key, &mut self.parent);
        total_lives(self.parent.regions())
    }

    /// Those lands of a piece that the planar engine takes.
    pub fn planar_lands(&mut self, piece: Piece) -> Vec<Vec<Region>> {
        let mut lands = Vec::new();
        match piece {
            Piece::Planar(regions) => lands.push(regions.to_vec()),
            Piece::Surface(layout) => {
                self.encoder.splitter.each_land(&layout.simplified(), |land, is_planar| {
                    lands.extend(is_planar.then(|| land.regions().to_vec()));
                })
            }
        }
        lands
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

/// Only for an engine that makes no swaps, or those of misère play.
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
                add_planar_parts(child, parts);
                visit(parts, origin)
            });
        }
        key::unpack(land, parent);
        let mut count = 0;
        generator.each_child(parent, |child| {
            parts.clear();
            encoder.add_parts(child, parts);
            count += 1;
            visit(parts, Origin::numbered(count - 1))
        })
    }

    #[inline]
    fn children_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        mut visit: impl FnMut(&Parts, Origin) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        match (key::is_planar(land), stage) {
            (true, _) => self.encoder.planar.each_child_at(land, stage, |child| {
                let origin = child.origin;
                self.parts.clear();
                add_planar_parts(child, &mut self.parts);
                visit(&self.parts, origin)
            }),
            (false, Stage::Early) => self.children(land, visit).map_continue(|()| 0),
            (false, Stage::Late) => Continue(0),
        }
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
        self.each_option(land, Stage::Early, &mut |sum, _, _| visit(sum))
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
            (false, Stage::Late) => Continue(0),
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
