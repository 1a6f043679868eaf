//! The fast move generator for planar Sprouts.
//!
//! A *shape* is a region without its free spots and without the names of its letters. A land is a
//! small graph of interned shapes, and the moves of each shape are cached. Making a child therefore
//! takes a few table look-ups and one traversal to write its key.
//!
//! - `shapes`, `arrange` and `code` intern shapes in a canonical arrangement.
//! - `moves`, `symmetry` and `move_cache` list the moves of a shape.
//! - `board` and `child_builder` apply a move to a land, and `swaps` then replaces gadgets.
//! - `key` writes the key by which the search knows a land.
//! - `cost`, `tier` and `predictor` are heuristics, which affect only the order of the search.

mod arrange;
mod bits;
mod board;
mod child_builder;
mod code;
mod cost;
mod key;
mod layout;
mod move_cache;
mod moves;
mod port_order;
pub(crate) mod predictor;
mod shapes;
mod swaps;
mod symmetry;
#[cfg(test)]
mod tests;
pub(crate) mod tier;

use crate::Convention;
use crate::region::Region;
use child_builder::ChildBuilder;
pub(crate) use child_builder::{Child, Origin, Source};
#[cfg(feature = "survey")]
pub use cost::WEIGHTS;
pub(crate) use cost::{Cost, LandSize};
use grundy_search::misere::{Signature, Summand, Tree, Values};
use grundy_search::{Evaluation, FamilyMember, Nimber, Rules, Stage, Sum};
use move_cache::{MoveCache, MoveContext, MoveRange};
use moves::{Move, MoveGenerator};
use predictor::Predictor;
use predictor::network::{self, Network};
use shapes::{Shape, Shapes, Simplification};
use std::ops::ControlFlow::{self, Break, Continue};
pub(crate) use swaps::Line;
use swaps::Swaps;
use tier::{LATE, Shares, tiers_of};

/// The moves of a shape with more than about 5,000 are made afresh each time, so that a vast region
/// neither fills the cache nor keeps the search from stopping.
fn is_cached(shape: &Shape) -> bool {
    shape.cost.with_zeros(1) <= 5000.0
}

#[derive(Clone)]
pub(crate) struct Engine {
    shapes: Shapes,
    generator: MoveGenerator,
    cache: MoveCache,
    cache_bytes: usize,
    builder: ChildBuilder,
    /// For the regions being played in, last region first: the moves that each tier brings.
    runs: Vec<(MoveContext, [MoveRange; LATE as usize + 1])>,
    pub predictor: Predictor,
    sum: Sum,
    /// A planted fault: leave out every move that joins two boundaries.
    #[cfg(test)]
    pub omits_joins: bool,
}

impl Engine {
    /// Rules that only drop what is dead, so that children are exactly what can be drawn.
    pub fn drawn() -> Self {
        Self::new(Simplification::None, None)
    }

    /// Rules with the standard simplifications, which keep the game tree.
    pub fn standard() -> Self {
        Self::new(Simplification::Join, None)
    }

    /// The standard rules, which also write a boundary `22` as `1`. That keeps the game tree.
    pub fn pairing() -> Self {
        Self::new(Simplification::JoinAndPair, None)
    }

    /// Rules that make the swaps of a gadget table, and predict values. The swaps of normal play
    /// preserve nimbers but not game trees, and those of misère play preserve reduced trees.
    pub fn swapping(convention: Convention, gadgets: &str) -> Self {
        let weights = match convention {
            Convention::Normal => network::TRAINED,
            Convention::Misere => network::MISERE,
        };
        Engine {
            predictor: Predictor::with(Network::read(weights)),
            ..Self::new(Simplification::JoinAndPair, Some(Swaps::new(gadgets)))
        }
    }

    /// The rules that the solver of normal play uses.
    #[cfg(test)]
    pub fn normal() -> Self {
        Self::swapping(Convention::Normal, Convention::Normal.gadgets())
    }

    fn new(simplification: Simplification, swaps: Option<Swaps>) -> Self {
        Engine {
            shapes: Shapes::new(simplification),
            generator: MoveGenerator::default(),
            cache: MoveCache::default(),
            cache_bytes: 32 << 20,
            builder: ChildBuilder::new(swaps),
            runs: Vec::new(),
            predictor: Predictor::default(),
            sum: Sum::default(),
            #[cfg(test)]
            omits_joins: false,
        }
    }

    /// A position, simplified.
    pub fn simplified(&mut self, source: Source) -> Child<'_> {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.builder.load(&mut self.shapes, source);
        self.builder.finish(&mut self.shapes)
    }

    /// Puts a land on the board.
    pub fn load(&mut self, key: &[u64]) {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.builder.load(&mut self.shapes, Source::Key(key));
    }

    /// The regions of a land in the order of its key, which is the order that moves refer to.
    pub fn spell(&mut self, key: &[u64]) -> Vec<Region> {
        self.load(key);
        self.builder.spell(&self.shapes)
    }

    /// A move in the land last loaded, as a certificate writes it.
    pub fn describe(&mut self, origin: Origin) -> String {
        let context = self.builder.context(&self.shapes, origin.region.into());
        let mut splits = false;
        let _ = self.generator.each_move(
            &mut self.shapes,
            context.shape,
            context.has_zeros,
            None,
            &mut |_: &mut Shapes, made: Move| {
                splits = made.splits();
                if made.ordinal == origin.ordinal { Break(()) } else { Continue(()) }
            },
        );
        format!(
            "{}: {}",
            origin.region,
            self.generator.describe(splits.then_some(origin.zeros_inside))
        )
    }

    /// A land before any swap and after each one, with the heap taken out so far.
    pub fn swap_steps(&mut self, land: &[Region]) -> Vec<(Vec<Region>, Nimber)> {
        let count = self.simplified(Source::Regions(land)).swaps.len();
        let mut after = |max_made| {
            self.builder.swaps.iter_mut().for_each(|swaps| swaps.max_made = max_made);
            let child = self.simplified(Source::Regions(land));
            (child.regions(), child.heap())
        };
        // The last step leaves swapping unlimited again.
        (0..count).chain([usize::MAX]).map(&mut after).collect()
    }

    /// Predicts the misère Grundy value of a sum of lands and trees.
    pub fn evaluate_misere<'a>(
        &mut self,
        parts: impl Iterator<Item = Summand<'a>>,
        describe: impl Fn(Tree) -> (Values, Signature),
    ) -> Option<Evaluation> {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.predictor.evaluate_sum(&mut self.shapes, parts, describe)
    }

    /// The family of a sum of lands and trees.
    pub fn misere_family<'a>(
        &mut self,
        parts: impl Iterator<Item = Summand<'a>>,
    ) -> Option<FamilyMember> {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.predictor.family_of_sum(&mut self.shapes, parts)
    }

    pub fn swap_text(&self, line: Line) -> &str {
        self.builder.swaps.as_ref().map_or("", |swaps| swaps.text(line))
    }

    /// Calls `visit` with each position one move from a simplified one, some more than once.
    #[inline]
    pub fn each_child(
        &mut self,
        source: Source,
        mut visit: impl FnMut(Child) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Engine { shapes, generator, cache, cache_bytes, builder, .. } = self;
        cache.trim(shapes, *cache_bytes);
        builder.load(shapes, source);
        for region in (0..builder.regions().len()).rev() {
            let context = builder.context(shapes, region);
            if is_cached(&shapes[context.shape]) {
                let run = cache.run(shapes, generator, context);
                for played in cache.moves(&run) {
                    #[cfg(test)]
                    if self.omits_joins && !played.splits() {
                        continue;
                    }
                    builder.play(shapes, region, played, Shares::ALL, &mut visit)?;
                }
                continue;
            }
            generator.each_move(
                shapes,
                context.shape,
                context.has_zeros,
                None,
                &mut |shapes: &mut Shapes, played| {
                    builder.play(shapes, region, &played, Shares::ALL, &mut visit)?;
                    if cache.trim(shapes, *cache_bytes) {
                        builder.load(shapes, source);
                    }
                    Continue(())
                },
            )?;
        }
        Continue(())
    }

    /// Calls `visit` with one stage of a land's children, the likeliest winning moves first. The
    /// early stage returns an estimate of the number of late children, which is zero only if it has
    /// generated them all.
    #[inline]
    pub fn each_child_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        mut visit: impl FnMut(Child) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        let Engine { shapes, generator, cache, cache_bytes, builder, runs, .. } = self;
        cache.trim(shapes, *cache_bytes);
        builder.load(shapes, Source::Key(land));
        if !builder.regions().iter().all(|region| is_cached(&shapes[region.shape])) {
            if stage == Stage::Early {
                // One copy of the rare path serves every caller.
                self.each_child(Source::Key(land), &mut visit as &mut dyn FnMut(Child) -> _)?;
            }
            return Continue(0);
        }
        runs.clear();
        for tier in tiers_of(stage) {
            for (nth, region) in (0..builder.regions().len()).rev().enumerate() {
                let is_new = nth == runs.len();
                if is_new {
                    runs.push((builder.context(shapes, region), Default::default()));
                }
                let (context, runs) = &mut runs[nth];
                // A move of an earlier tier comes up again only to share free spots out.
                let first = if builder.regions()[region].zeros > 1 { 0 } else { tier };
                for first_tier in if is_new { first } else { tier }..=tier {
                    let context = MoveContext { tier: Some(first_tier), ..*context };
                    runs[usize::from(first_tier)] = cache.run(shapes, generator, context);
                }
                for run in &runs[first.into()..=tier.into()] {
                    for played in cache.moves(run) {
                        #[cfg(test)]
                        if self.omits_joins && !played.splits() {
                            continue;
                        }
                        if let Some(shares) = played.tiers.shares(tier) {
                            builder.play(shapes, region, played, shares, &mut visit)?;
                        }
                    }
                }
            }
        }
        if stage == Stage::Late {
            return Continue(0);
        }
        let regions = builder.regions().iter().rev().zip(&*runs);
        let late = regions.map(|(region, (_, runs))| runs[0].late.children(region.zeros));
        Continue((late.sum::<f32>() as u16).max(1))
    }
}

impl Rules for Engine {
    fn options(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.options_at(land, Stage::Early, &mut visit)?;
        self.options_at(land, Stage::Late, &mut visit).map_continue(drop)
    }

    #[inline]
    fn options_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        let mut sum = std::mem::take(&mut self.sum);
        let flow = self.each_child_at(land, stage, |child| {
            child.write_sum(&mut sum);
            visit(&sum)
        });
        self.sum = sum;
        flow
    }

    fn evaluate(&mut self, land: &[u64]) -> Option<Evaluation> {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.predictor.evaluate(&mut self.shapes, land)
    }

    fn family_member(&mut self, land: &[u64]) -> Option<FamilyMember> {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.predictor.family_member(&mut self.shapes, land)
    }

    fn proxy(&mut self, land: &[u64]) -> Option<Sum> {
        let mut regions = self.spell(land);
        let widest = regions.iter_mut().max_by_key(|region| region.zeros)?;
        widest.zeros = predictor::proxy_zeros(widest.zeros)?;
        Some(self.simplified(Source::Regions(&regions)).into_sum())
    }

    fn limit_cache(&mut self, bytes: usize) {
        // Vectors double as they grow, and the pools are indexed by 32 bits.
        self.cache_bytes = (bytes / 2).min(1 << 30);
        self.predictor.limit_cache(bytes / 8);
    }
}
