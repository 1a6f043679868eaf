//! From a curve to the move that it makes.

use crate::map::Map;
use crate::plane::{in_angle, is_wall, surrounds};
use crate::{Geometry, Point};
use grundy_sprouts::game::{Corner, Move, Side, Spot};

/// The corner of a spot by which a line leaves towards a point.
fn corner_towards(map: &Map, geometry: &Geometry, spot: Spot, point: Point) -> Option<Corner> {
    map.corners(spot).find(|&corner| {
        map.flanks(corner).is_none_or(|flanks| {
            let [a, b] = flanks.map(|dart| geometry.heading(map, dart));
            in_angle(geometry.centre(corner), a, b, point)
        })
    })
}

/// Reads a curve that runs between two centres. The answer is true only if the curve touches
/// nothing. A loop that has its spot's old line on its left is reversed, as [`Move`] requires.
pub(crate) fn read(
    map: &Map,
    geometry: &Geometry,
    [from, to]: [Spot; 2],
    curve: &mut [Point],
) -> Option<Move> {
    let (out, back) = (curve[1], curve[curve.len() - 2]);
    let from = corner_towards(map, geometry, from, out)?;
    let to = corner_towards(map, geometry, to, back)?;
    if map.home(from) != map.home(to) {
        return Some(Move { from, to, left: Vec::new() });
    }
    if from == to
        && let Some([old, _]) = map.flanks(from)
        && in_angle(curve[0], back, out, geometry.heading(map, old))
    {
        curve.reverse();
    }
    let ring = left_ring(map, geometry, [from, to], curve);
    let wall = is_wall(&ring);
    let left = map.others(from).filter(|other| surrounds(&ring, geometry.centre(other[0])) == wall);
    Some(Move { from, to, left: left.map(|other| other[0].spot).collect() })
}

/// The boundary that the left side of a dividing curve gets.
fn left_ring(map: &Map, geometry: &Geometry, ends: [Corner; 2], curve: &[Point]) -> Vec<Point> {
    let mut ring = curve[..curve.len() - 1].to_vec();
    if ends[0] != ends[1] {
        ring.extend(geometry.trace(map, map.walk(ends[1], ends[0])));
    }
    ring
}

/// The side that a move's curve closes off. There is none if it divides nothing, or if it runs
/// from wall to wall.
pub(crate) fn inside(map: &Map, geometry: &Geometry, made: &Move, curve: &[Point]) -> Option<Side> {
    let Move { from, to, .. } = *made;
    if map.home(from) != map.home(to) || from != to && geometry.is_on_wall(map, from) {
        return None;
    }
    Some(if is_wall(&left_ring(map, geometry, [from, to], curve)) {
        Side::Left
    } else {
        Side::Right
    })
}
