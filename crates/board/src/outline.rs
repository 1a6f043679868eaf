//! The shape of a region, for tinting and labelling it.

use crate::map::Map;
use crate::plane::{Vector, distance_to, is_wall, round, sides, surrounds};
use crate::{Geometry, Picture, Point, SIZE};
use serde::Serialize;
use std::collections::BinaryHeap;

/// A region's shape.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outline {
    /// Closed polygons to fill by the even-odd rule. The outer region has the paper's edge.
    pub rings: Vec<Vec<Point>>,
    /// Its roomiest place, away from lines and spots.
    pub label: Point,
}

/// The label is at most this much nearer to a line than it need be.
const PRECISION: f64 = 1.0;
const MAX_CELLS: usize = 2000;

impl Outline {
    pub(crate) fn new(map: &Map, geometry: &Geometry, region: usize) -> Self {
        let Some(boundaries) = map.regions.get(region) else {
            return Outline { rings: Vec::new(), label: [SIZE / 2.0; 2] };
        };
        let mut exact = geometry.rings(map, region);
        // The smoothed lines are traced, so that a tint meets the lines as shown.
        let Picture { spots, lines } = Picture::new(map, geometry);
        let inner = |line: &crate::Line| line.points[1..line.points.len() - 1].to_vec();
        let shown = Geometry {
            spots: spots.iter().map(|spot| spot.at).collect(),
            edges: lines.iter().map(inner).collect(),
        };
        let drawn = boundaries.iter().filter(|corners| map.flanks(corners[0]).is_some());
        let mut rings: Vec<_> = drawn.map(|b| shown.trace(map, b.iter().copied())).collect();
        if !exact.iter().any(|ring| is_wall(ring)) {
            let paper = vec![[0.0, 0.0], [0.0, SIZE], [SIZE, SIZE], [SIZE, 0.0]];
            rings.insert(0, paper.clone());
            exact.push(paper);
        }
        Outline { rings, label: round(roomiest(&exact), 2) }
    }
}

/// The pole of inaccessibility, by branch and bound over squares (Garcia-Castellanos and Lombardo;
/// Agafonkin's polylabel).
fn roomiest(rings: &[Vec<Point>]) -> Point {
    let depth = |p: Point| {
        let gaps = rings.iter().flat_map(|ring| sides(ring)).map(|side| distance_to(p, side));
        let is_inside = rings.iter().filter(|ring| surrounds(ring, p)).count() % 2 == 1;
        gaps.fold(SIZE, f64::min) * if is_inside { 1.0 } else { -1.0 }
    };
    let mut cells = vec![([SIZE / 2.0; 2], SIZE / 2.0)];
    // Bounds in the queue are positive, so their bits are in order.
    let mut queue = BinaryHeap::from([(SIZE.to_bits(), 0)]);
    let (mut best, mut deepest) = (rings[0][0], 0.0_f64);
    while let Some((bound, cell)) = queue.pop().filter(|_| cells.len() < MAX_CELLS) {
        if f64::from_bits(bound) <= deepest + PRECISION.min(deepest) {
            break;
        }
        let (centre, half) = (cells[cell].0, cells[cell].1 / 2.0);
        for corner in [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]] {
            let point = centre.plus(corner.times(half));
            let depth = depth(point);
            if depth > deepest {
                (best, deepest) = (point, depth);
            }
            let bound = depth + half * std::f64::consts::SQRT_2;
            if bound > deepest {
                queue.push((bound.to_bits(), cells.len()));
                cells.push((point, half));
            }
        }
    }
    best
}
