//! Keeping the segments of each line near one length.

use super::{CAP, MIN_ROOM, Relaxation};
use crate::plane::{Vector, distance_to};

/// Enough for a short edge to bend.
const MIN_SEGMENTS: usize = 3;

impl Relaxation<'_> {
    /// The chain without the points that crowd it. To drop a point is to move it onto the chord of
    /// its neighbours, so the cap on steps makes that safe too.
    fn thinned(&self, edge: usize) -> Vec<usize> {
        let (chain, points) = (&self.net.chains[edge], &self.net.points);
        let is_arm = self.forces.map.is_arm(edge);
        let mut spare = (chain.len() - 1).saturating_sub(if is_arm { 1 } else { MIN_SEGMENTS });
        let mut kept = vec![chain[0]];
        for three in chain.windows(3) {
            let [a, b, c] = [0, 1, 2].map(|k| points[three[k]]);
            let is_crowded = is_arm || a.distance(b) + b.distance(c) < 1.4 * self.forces.spacing;
            let room = self.room[three[1]];
            let is_safe = room >= MIN_ROOM && distance_to(b, [a, c]) < CAP * room;
            if spare > 0 && kept.last() == Some(&three[0]) && is_crowded && is_safe {
                spare -= 1;
            } else {
                kept.push(three[1]);
            }
        }
        kept.push(chain[chain.len() - 1]);
        kept
    }

    pub(super) fn remesh(&mut self) {
        let (old, spots) = (&self.net.points, self.net.spots);
        let mut points = old[..spots].to_vec();
        let mut velocities = self.velocities[..spots].to_vec();
        let mut chains = Vec::with_capacity(self.net.chains.len());
        for edge in 0..self.net.chains.len() {
            let is_pinned = edge < self.forces.pinned.1;
            let kept = if is_pinned { self.net.chains[edge].clone() } else { self.thinned(edge) };
            let mut chain = vec![kept[0]];
            for pair in kept.windows(2) {
                let (a, b) = (pair[0], pair[1]);
                let is_fixed = is_pinned
                    || self.forces.map.is_arm(edge)
                    || self.room[a].min(self.room[b]) < MIN_ROOM;
                let pieces = (old[a].distance(old[b]) / self.forces.spacing + 0.5) as usize;
                let least = MIN_SEGMENTS.div_ceil(kept.len() - 1);
                let pieces = if is_fixed { 1 } else { pieces.max(least) };
                for piece in usize::from(a < spots)..pieces {
                    let share = piece as f64 / pieces as f64;
                    chain.push(points.len());
                    points.push(old[a].lerp(old[b], share));
                    velocities.push(self.velocities[a].lerp(self.velocities[b], share));
                }
            }
            chain.push(kept[kept.len() - 1]);
            chains.push(chain);
        }
        (self.net.points, self.net.chains, self.velocities) = (points, chains, velocities);
    }
}
