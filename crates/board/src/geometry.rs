//! The coordinates of a drawing.

use crate::Point;
use crate::map::{Dart, Map};
use crate::plane::{Vector, distance_to, is_wall, length, snap};
use grundy_sprouts::game::Corner;
use serde::{Deserialize, Serialize};

/// The coordinates of a drawing, without its graph. Saved games hold it, so its form is fixed:
///
/// ```json
/// {"spots": [[300, 500], [700, 500], [500, 420.5]], "edges": [[[390, 440]], [[610, 440]]]}
/// ```
///
/// `spots` has the centre of each spot, by number. `edges` has the inner points of each edge's
/// polyline, in the order and direction of `Game::edges`. Coordinates lie strictly inside the paper
/// and have at most nine decimals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Geometry {
    pub(crate) spots: Vec<Point>,
    pub(crate) edges: Vec<Vec<Point>>,
}

impl Geometry {
    pub(crate) fn centre(&self, corner: Corner) -> Point {
        self.spots[corner.spot - 1]
    }

    /// An edge's polyline with both its ends.
    pub(crate) fn curve(&self, map: &Map, edge: usize) -> Vec<Point> {
        let [from, to] = map.edges[edge].map(|end| self.centre(end));
        [&[from], &self.edges[edge][..], &[to]].concat()
    }

    /// The line of the last move.
    pub(crate) fn last_curve(&self, map: &Map) -> Vec<Point> {
        let first = map.edges.len() - map.growth().1;
        [&self.curve(map, first)[..], &self.curve(map, first + 1)[1..]].concat()
    }

    /// The first point along a dart after its spot.
    pub(crate) fn heading(&self, map: &Map, dart: Dart) -> Point {
        let inner = &self.edges[dart.edge];
        let next = if dart.end == 0 { inner.first() } else { inner.last() };
        next.copied().unwrap_or_else(|| self.centre(map.head(dart)))
    }

    /// The points of a boundary walk: each corner, and the edge by which the walk leaves it.
    pub(crate) fn trace(&self, map: &Map, corners: impl Iterator<Item = Corner>) -> Vec<Point> {
        let mut points = Vec::new();
        for corner in corners {
            points.push(self.centre(corner));
            match map.flanks(corner) {
                Some([_, Dart { edge, end: 0 }]) => points.extend(&self.edges[edge]),
                Some([_, Dart { edge, .. }]) => points.extend(self.edges[edge].iter().rev()),
                None => {}
            }
        }
        points
    }

    /// A closed polygon for each boundary of a region.
    pub(crate) fn rings(&self, map: &Map, region: usize) -> Vec<Vec<Point>> {
        map.regions[region].iter().map(|corners| self.trace(map, corners.iter().copied())).collect()
    }

    /// Whether a corner's boundary surrounds its region, and is not an island in it.
    pub(crate) fn is_on_wall(&self, map: &Map, corner: Corner) -> bool {
        is_wall(&self.trace(map, map.walk(corner, corner)))
    }

    /// The region that reaches the paper's edge.
    pub(crate) fn outer_region(&self, map: &Map) -> usize {
        let is_open = |&region: &usize| !self.rings(map, region).iter().any(|ring| is_wall(ring));
        (0..map.regions.len()).find(is_open).unwrap_or(0)
    }

    pub(crate) fn points(&self) -> usize {
        self.spots.len() + self.edges.iter().map(Vec::len).sum::<usize>()
    }

    /// The length of all lines.
    pub(crate) fn ink(&self, map: &Map) -> f64 {
        (0..self.edges.len()).map(|edge| length(&self.curve(map, edge))).sum()
    }

    /// The drawing with a move's curve added and its new spot halfway along. `map` has the move.
    pub(crate) fn with(&self, map: &Map, curve: &[Point]) -> Geometry {
        let (mut at, mut rest) = (0, length(curve) / 2.0);
        while at + 2 < curve.len() && rest > curve[at].distance(curve[at + 1]) {
            rest -= curve[at].distance(curve[at + 1]);
            at += 1;
        }
        let (a, b) = (curve[at], curve[at + 1]);
        let middle = snap(a.lerp(b, (rest / a.distance(b)).clamp(0.3, 0.7)));
        let mut after = self.clone();
        after.spots.push(middle);
        after.edges.extend([curve[1..=at].to_vec(), curve[at + 1..curve.len() - 1].to_vec()]);
        if map.is_brussels() {
            let old = (0..self.edges.len()).map(|edge| self.curve(map, edge));
            let mut arm = crate::relax::arm_length(map);
            for line in old.chain([curve[..=at].to_vec(), curve[at + 1..].to_vec()]) {
                let gaps = line.windows(2).map(|pair| distance_to(middle, [pair[0], pair[1]]));
                arm = gaps.fold(arm, |arm, gap| arm.min(gap / 2.0));
            }
            let arm = middle.iter().fold(arm, |arm, x| arm.min(x.min(crate::SIZE - x) / 2.0));
            let left = a.to(b).unit().leftward();
            after.spots.extend([arm, -arm].map(|arm| snap(middle.plus(left.times(arm)))));
            after.edges.extend([Vec::new(), Vec::new()]);
        }
        after
    }
}
