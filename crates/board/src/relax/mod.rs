//! Relaxing a drawing without changing its topology.
//!
//! Forces move the points, and caps on their steps keep each point off each segment, after ImPrEd
//! (Simonetto, Archambault, Auber and Bourqui, 2011). Work goes in rounds: remesh the lines, list
//! the neighbours, and take a few steps that are too short for anything unlisted to matter.

mod forces;
mod neighbours;
mod ranges;
mod remesh;

use crate::map::Map;
use crate::net::Net;
use crate::plane::{DECIMALS, Vector, round};
use crate::{Geometry, Point, SIZE};
use forces::Forces;
pub(crate) use neighbours::Neighbours;
use ranges::Ranges;

const STEPS: usize = 8;
const MOMENTUM: f64 = 0.88;
/// Momentum gives at most this share of a step, so that forces still shape a line that is in a hurry.
const COASTING: f64 = 0.6;
/// The share of its room that a point may use. Two that meet head on then still miss each other.
const CAP: f64 = 0.4;
/// With less room than this a point stays put, far above the error of rounding.
const MIN_ROOM: f64 = 1e-7;
/// Lines are cut into no more than about this many segments.
const MAX_SEGMENTS: f64 = 5000.0;

/// The farthest that a point goes in each frame of an animation, which eases out.
pub(crate) const PACES: [f64; 12] =
    [10.0, 14.0, 15.0, 15.0, 14.0, 13.0, 12.0, 10.0, 8.0, 6.0, 4.0, 2.0];

/// The distance that lines like to keep. It shrinks as the paper fills.
pub(crate) fn gap(map: &Map) -> f64 {
    let weight = if map.is_brussels() { 0.6 } else { 1.0 };
    (0.42 * SIZE / (weight * map.vertices.len() as f64 + 6.0).sqrt()).min(120.0)
}

pub(crate) fn arm_length(map: &Map) -> f64 {
    0.58 * gap(map)
}

fn at_most(step: Point, length: f64) -> Point {
    step.times((length / step.norm().max(1e-100)).min(1.0))
}

pub(crate) struct Relaxation<'a> {
    net: Net,
    velocities: Vec<Point>,
    forces: Forces<'a>,

    /// By point: the distance within which it meets nothing.
    room: Vec<f64>,
}

impl<'a> Relaxation<'a> {
    pub fn new(map: &'a Map, geometry: &Geometry) -> Self {
        Relaxation::pinning(map, geometry, (0, 0))
    }

    fn pinning(map: &'a Map, geometry: &Geometry, pinned: (usize, usize)) -> Self {
        let net = Net::new(map, geometry);
        let spacing = (gap(map) / 2.6).min(24.0).max(geometry.ink(map) / MAX_SEGMENTS);
        let forces = Forces::new(map, geometry.outer_region(map), spacing, pinned);
        let room = Neighbours::room_within(&net, spacing);
        Relaxation { velocities: vec![[0.0; 2]; net.points.len()], net, forces, room }
    }

    fn movable(&self) -> Vec<bool> {
        let mut movable = vec![true; self.net.points.len()];
        movable[..self.forces.pinned.0].fill(false);
        self.net.chains[..self.forces.pinned.1]
            .iter()
            .flatten()
            .for_each(|&point| movable[point] = false);
        movable
    }

    /// One round, in which no point goes farther than `pace`.
    pub fn advance(&mut self, pace: f64) {
        self.remesh();
        let (movable, sight) = (self.movable(), self.forces.gap);
        let Some(neighbours) = Neighbours::new(&self.net, sight, &movable) else {
            // Too many points for now, but the next round can still thin them.
            self.room = Neighbours::room_within(&self.net, self.forces.spacing / 8.0);
            return;
        };
        let pace = pace.min(sight / 3.0);
        // Points and segments that are not listed stay this far apart.
        let (unlisted, stride) = (sight - 2.0 * pace, pace / STEPS as f64);
        let ranges = Ranges::new(&self.forces, &self.net, &neighbours);
        for _ in 0..STEPS {
            let mut room = vec![unlisted; movable.len()];
            let pulls = self.forces.pulls(&self.net, &neighbours, &ranges, &mut room);
            for k in (0..movable.len()).filter(|&k| movable[k]) {
                let coasting = at_most(self.velocities[k].times(MOMENTUM), COASTING * stride);
                let cap = if room[k] < MIN_ROOM { 0.0 } else { CAP * room[k] };
                self.velocities[k] = at_most(coasting.plus(pulls[k]), cap.min(stride));
                self.net.points[k] = self.net.points[k].plus(self.velocities[k]);
            }
        }
        self.room = neighbours.room(&self.net, unlisted);
    }

    pub fn geometry(&self) -> Geometry {
        self.net.geometry()
    }

    /// The drawing, with each coordinate as short as the room round it allows.
    pub fn finish(mut self) -> Geometry {
        for (k, _) in self.movable().into_iter().enumerate().filter(|&(_, movable)| movable) {
            let is_fine = |&decimals: &i32| 10.0 * 0.1_f64.powi(decimals) < self.room[k];
            let decimals = (1..DECIMALS).find(is_fine).unwrap_or(DECIMALS);
            self.net.points[k] = round(self.net.points[k], decimals);
        }
        self.net.geometry()
    }

    fn run(mut self, rounds: usize) -> Geometry {
        (0..rounds).for_each(|_| self.advance(SIZE));
        self.finish()
    }
}

/// Rounds the line of the last move and gives it room, while all else stays put.
pub(crate) fn round_last_line(map: &Map, geometry: &Geometry) -> Geometry {
    let (spots, edges) = map.growth();
    let pinned = (map.vertices.len() - spots, map.edges.len() - edges);
    Relaxation::pinning(map, geometry, pinned).run(12)
}

/// Relaxes at full speed, for a drawing that nobody has seen yet.
pub(crate) fn settle(map: &Map, geometry: &Geometry, rounds: usize) -> Geometry {
    Relaxation::new(map, geometry).run(rounds)
}
