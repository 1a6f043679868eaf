//! Proved bounds on the length of a game.

use super::{Game, Role};
use crate::partition::Partition;
use std::collections::BTreeMap;

/// Bounds on the moves left, summed over lands.
///
/// A move uses up one life, so a land of `l` lives that ends with `s >= 1` survivors takes `l - s`
/// moves. A move leaves a new life in its region, so a region with a life of its own ends with a
/// survivor in it. No two survivors share a region, and a move adds at most one region. Each
/// survivor also has two dead neighbours of its own; counting the spots that could serve gives at
/// least two moves for each free spot and one for each spot with one line.
pub(super) struct LengthBounds {
    pub min: usize,
    pub max: usize,
    /// The regions of the land with the fewest lives.
    pub smallest: Vec<usize>,
}

#[derive(Default)]
struct Land {
    regions: Vec<usize>,
    /// A shared spot gives each of its regions half a life.
    half_lives: usize,
    /// Its regions that have a life which is not shared.
    owners: usize,
    forced: usize,
}

impl LengthBounds {
    pub fn allows(&self, moves: usize) -> bool {
        (self.min..=self.max).contains(&moves)
    }

    pub fn of(game: &Game) -> Self {
        let live = || game.regions.iter().enumerate().filter(|(_, region)| region.lives() >= 2);
        let mut linked = Partition::new(game.regions.len());
        let mut ports = vec![0; game.regions.len()];
        for (at, region) in live() {
            for corner in region.boundaries.iter().flat_map(|boundary| game.live_corners(boundary))
            {
                if let Role::Port(far) = game.role(corner) {
                    linked.merge(at, far);
                    ports[at] += 1;
                }
            }
        }
        let mut lands = BTreeMap::<_, Land>::new();
        for (at, region) in live() {
            let land = lands.entry(linked.class(at)).or_default();
            land.regions.push(at);
            land.half_lives += 2 * region.lives() - ports[at];
            land.owners += usize::from(region.lives() > ports[at]);
            land.forced += 2 * region.tally.free + region.tally.ones;
        }
        let (mut min, mut max) = (0, 0);
        for land in lands.values() {
            let lives = land.half_lives / 2;
            min += land.forced.max(lives.saturating_sub(land.regions.len()).div_ceil(2)).max(1);
            max += lives - land.owners.max(1);
        }
        min = min.max((3 * game.total_lives()).saturating_sub(usable_spots(game)).div_ceil(4));
        let smallest = lands.into_values().min_by_key(|land| land.half_lives);
        LengthBounds { min, max, smallest: smallest.unwrap_or_default().regions }
    }
}

/// The spots drawn so far that can still end as survivors or as their neighbours. With `u` of them
/// and `l` lives, `m` more moves leave `l - m` survivors, so `3(l - m) <= u + m`.
fn usable_spots(game: &Game) -> usize {
    let mut usable = vec![false; game.spots() + 1];
    for spot in (1..=game.spots()).filter(|&spot| game.lives(spot) > 0) {
        let node = game.node(spot);
        usable[spot] = true;
        node.far[..node.degree].iter().for_each(|far| usable[far.spot] = true);
        if node.degree == 2 && game.lives(node.far[0].spot) == 0 {
            usable[game.neighbours(spot)[1]] = true;
        }
    }
    usable.into_iter().filter(|&usable| usable).count()
}
