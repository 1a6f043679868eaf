//! The fast rules. A land is a small graph of interned shapes, and the moves of a shape are
//! cached, so making a child is a few table look-ups and one walk to write its key.

mod arrange;
mod bits;
mod board;
mod code;
mod cost;
pub(crate) mod guess;
mod key;
mod layout;
mod move_cache;
mod moves;
mod port_order;
mod shapes;
mod swaps;
mod symmetry;
#[cfg(test)]
mod tests;
pub(crate) mod tier;
mod workbench;

use crate::region::Region;
#[cfg(feature = "survey")]
pub use cost::WEIGHTS;
pub(crate) use cost::{Cost, Measure};
use grundy_search::{Appraisal, Kin, Nimber, Rules, Stage, Sum};
use guess::Guesser;
use move_cache::{MoveCache, Run, Setting};
use moves::{Drafter, Move};
use shapes::{Shape, Shapes, Tidying};
use std::ops::ControlFlow::{self, Break, Continue};
pub(crate) use swaps::Line;
use swaps::Swaps;
use tier::{LATE, Shares, tiers_of};
use workbench::Workbench;
pub(crate) use workbench::{Child, Origin, Source};

/// The moves of a shape with more than about 5,000 are made afresh each time, so that a vast region
/// neither fills the cache nor keeps the search from stopping.
fn is_cached(shape: &Shape) -> bool {
    shape.cost.with_zeros(1) <= 5000.0
}

#[derive(Clone)]
pub(crate) struct Engine {
    shapes: Shapes,
    drafter: Drafter,
    cache: MoveCache,
    cache_bytes: usize,
    bench: Workbench,
    /// For the regions being played in, last region first: the moves that each tier brings.
    runs: Vec<(Setting, [Run; LATE as usize + 1])>,
    pub guesser: Guesser,
    sum: Sum,
    /// A planted fault: leave out every move that joins two boundaries.
    #[cfg(test)]
    pub omits_joins: bool,
}

impl Engine {
    /// Rules that only drop what is dead, so that children are exactly what can be drawn.
    pub fn drawn() -> Self {
        Self::new(Tidying::None, None)
    }

    /// Rules with the standard simplifications, which keep the game tree.
    pub fn standard() -> Self {
        Self::new(Tidying::Join, None)
    }

    /// The standard rules, which also write a boundary `22` as `1`. That keeps the game tree.
    pub fn pairing() -> Self {
        Self::new(Tidying::JoinAndPair, None)
    }

    /// Rules that keep nimbers but not game trees, by the swaps of a gadget table, and guess them.
    pub fn swapping(gadgets: &str) -> Self {
        Engine {
            guesser: Guesser::trained(),
            ..Self::new(Tidying::JoinAndPair, Some(Swaps::new(gadgets)))
        }
    }

    fn new(tidying: Tidying, swaps: Option<Swaps>) -> Self {
        Engine {
            shapes: Shapes::new(tidying),
            drafter: Drafter::default(),
            cache: MoveCache::default(),
            cache_bytes: 32 << 20,
            bench: Workbench::new(swaps),
            runs: Vec::new(),
            guesser: Guesser::default(),
            sum: Sum::default(),
            #[cfg(test)]
            omits_joins: false,
        }
    }

    /// A position, simplified.
    pub fn simplified(&mut self, source: Source) -> Child<'_> {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.bench.lay_out(&mut self.shapes, source);
        self.bench.finish(&mut self.shapes)
    }

    /// The regions of a land in the order of its key, which is the order that moves refer to.
    pub fn spell(&mut self, key: &[u64]) -> Vec<Region> {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.bench.lay_out(&mut self.shapes, Source::Key(key));
        self.bench.spell(&self.shapes)
    }

    /// A move in the land last spelled, as a certificate writes it.
    pub fn describe(&mut self, origin: Origin) -> String {
        let setting = self.bench.setting(&self.shapes, origin.region.into());
        let mut splits = false;
        let _ = self.drafter.each_move(
            &mut self.shapes,
            setting.shape,
            setting.has_zeros,
            None,
            &mut |_: &mut Shapes, made: Move| {
                splits = made.splits();
                if made.ordinal == origin.ordinal { Break(()) } else { Continue(()) }
            },
        );
        format!(
            "{}: {}",
            origin.region,
            self.drafter.describe(splits.then_some(origin.zeros_inside))
        )
    }

    /// A land before any swap and after each one, with the heap taken out so far.
    pub fn swap_steps(&mut self, land: &[Region]) -> Vec<(Vec<Region>, Nimber)> {
        let count = self.simplified(Source::Regions(land)).swaps.len();
        let mut after = |max_made| {
            self.bench.swaps.iter_mut().for_each(|swaps| swaps.max_made = max_made);
            let child = self.simplified(Source::Regions(land));
            (child.regions(), child.heap())
        };
        // The last step leaves swapping unlimited again.
        (0..count).chain([usize::MAX]).map(&mut after).collect()
    }

    pub fn swap_text(&self, line: Line) -> &str {
        self.bench.swaps.as_ref().map_or("", |swaps| swaps.text(line))
    }

    /// Shows `visit` each position one move from a simplified one, some more than once.
    #[inline]
    pub fn each_child(
        &mut self,
        source: Source,
        mut visit: impl FnMut(Child) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Engine { shapes, drafter, cache, cache_bytes, bench, .. } = self;
        cache.trim(shapes, *cache_bytes);
        bench.lay_out(shapes, source);
        for region in (0..bench.regions().len()).rev() {
            let setting = bench.setting(shapes, region);
            if is_cached(&shapes[setting.shape]) {
                let run = cache.run(shapes, drafter, setting);
                for played in cache.moves(&run) {
                    #[cfg(test)]
                    if self.omits_joins && !played.splits() {
                        continue;
                    }
                    bench.play(shapes, region, played, Shares::ALL, &mut visit)?;
                }
                continue;
            }
            drafter.each_move(
                shapes,
                setting.shape,
                setting.has_zeros,
                None,
                &mut |shapes: &mut Shapes, played| {
                    bench.play(shapes, region, &played, Shares::ALL, &mut visit)?;
                    if cache.trim(shapes, *cache_bytes) {
                        bench.lay_out(shapes, source);
                    }
                    Continue(())
                },
            )?;
        }
        Continue(())
    }

    /// Shows `visit` one stage of the children of a land, the likeliest replies first. The early
    /// stage returns about how many are late, which is zero only if it has them all.
    #[inline]
    pub fn each_child_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        mut visit: impl FnMut(Child) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        let Engine { shapes, drafter, cache, cache_bytes, bench, runs, .. } = self;
        cache.trim(shapes, *cache_bytes);
        bench.lay_out(shapes, Source::Key(land));
        if !bench.regions().iter().all(|region| is_cached(&shapes[region.shape])) {
            if stage == Stage::Early {
                // One copy of the rare path serves every caller.
                self.each_child(Source::Key(land), &mut visit as &mut dyn FnMut(Child) -> _)?;
            }
            return Continue(0);
        }
        runs.clear();
        for tier in tiers_of(stage) {
            for (nth, region) in (0..bench.regions().len()).rev().enumerate() {
                let is_new = nth == runs.len();
                if is_new {
                    runs.push((bench.setting(shapes, region), Default::default()));
                }
                let (setting, runs) = &mut runs[nth];
                // A move of an earlier tier comes up again only to share free spots out.
                let first = if bench.regions()[region].zeros > 1 { 0 } else { tier };
                for drafted in if is_new { first } else { tier }..=tier {
                    let setting = Setting { tier: Some(drafted), ..*setting };
                    runs[usize::from(drafted)] = cache.run(shapes, drafter, setting);
                }
                for run in &runs[first.into()..=tier.into()] {
                    for played in cache.moves(run) {
                        #[cfg(test)]
                        if self.omits_joins && !played.splits() {
                            continue;
                        }
                        if let Some(shares) = played.tiers.shares(tier) {
                            bench.play(shapes, region, played, shares, &mut visit)?;
                        }
                    }
                }
            }
        }
        if stage == Stage::Late {
            return Continue(0);
        }
        let regions = bench.regions().iter().rev().zip(&*runs);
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

    fn appraise(&mut self, land: &[u64]) -> Option<Appraisal> {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.guesser.appraise(&mut self.shapes, land)
    }

    fn kin(&mut self, land: &[u64]) -> Option<Kin> {
        self.cache.trim(&mut self.shapes, self.cache_bytes);
        self.guesser.kin(&mut self.shapes, land)
    }

    fn smaller(&mut self, land: &[u64]) -> Option<Sum> {
        let mut regions = self.spell(land);
        let widest = regions.iter_mut().max_by_key(|region| region.zeros)?;
        widest.zeros = guess::pilot_zeros(widest.zeros)?;
        Some(self.simplified(Source::Regions(&regions)).into_sum())
    }

    fn limit_cache(&mut self, bytes: usize) {
        // Vectors double as they grow, and the pools are indexed by 32 bits.
        self.cache_bytes = (bytes / 2).min(1 << 30);
        self.guesser.limit_cache(bytes / 8);
    }
}
