//! The ways to join two spots, for a player who moves without drawing.

use crate::map::{Boundary, Kind, Map};
use crate::plane::length;
use crate::{Geometry, Refusal};
use grundy_sprouts::game::{Corner, IllegalMove, Move, Side, Spot};
use serde::Serialize;

/// A pair of sides by which two spots can be joined, and which side of the line is its inside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// Where the line starts.
    pub from: Corner,
    /// Where it ends.
    pub to: Corner,
    /// If it divides its region, the side that it closes off.
    pub inside: Option<Side>,
    /// The boundaries that it may then enclose.
    pub others: Vec<Other>,
    /// The boundary that surrounds the region, if that is another one. It is always outside.
    pub wall: Option<Other>,
}

impl Way {
    /// The move that encloses the boundaries with these names, and no others.
    pub fn enclosing(&self, names: &[Spot]) -> Move {
        let is_left = |is_inside: bool| is_inside == (self.inside == Some(Side::Left));
        let others = self.others.iter().filter(|other| is_left(names.contains(&other.name)));
        let left = others.chain(self.wall.iter().filter(|_| is_left(false)));
        Move { from: self.from, to: self.to, left: left.map(|other| other.name).collect() }
    }

    /// The fewest boundaries to enclose for a move that differs from `made` only in its direction
    /// and in the sides of dead boundaries. `made` must have its `left` as names.
    pub(crate) fn enclosed_for(&self, map: &Map, made: &Move) -> Option<Vec<Spot>> {
        let is_forward = (made.from, made.to) == (self.from, self.to);
        // A loop at a free spot is the same line in both directions.
        let is_backward = (made.to, made.from) == (self.from, self.to)
            && (made.from != made.to || map.vertex(made.from.spot).degree == 0);
        let enclosed = |forward: bool| {
            let is_inside = |other: &&Other| {
                let is_left = made.left.contains(&other.name) == forward;
                other.live && is_left == (self.inside == Some(Side::Left))
            };
            let names = self.others.iter().filter(is_inside).map(|other| other.name);
            self.wall.iter().all(|wall| !is_inside(&wall)).then(|| Vec::from_iter(names))
        };
        let directions = [(is_forward, true), (is_backward, false)].into_iter();
        directions.filter(|way| way.0).filter_map(|way| enclosed(way.1)).min_by_key(Vec::len)
    }
}

/// Another boundary of a region that a line divides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Other {
    /// Its least spot, by which a move names it.
    pub name: Spot,
    /// Its spots, in rising order.
    pub spots: Vec<Spot>,
    /// Whether any of them has a life.
    pub live: bool,
}

/// Whether two spots exist and have the lives for a line between them.
pub(crate) fn check_lives(map: &Map, from: Spot, to: Spot) -> Result<(), Refusal> {
    for spot in [from, to] {
        let vertex = map.vertices.get(spot.wrapping_sub(1)).ok_or(IllegalMove::NoSpot(spot))?;
        let needed = if from == to { 2 } else { 1 };
        if vertex.lives < needed {
            return Err(match (vertex.kind, vertex.lives) {
                (Kind::Spot, 0) => IllegalMove::Dead(spot).into(),
                (Kind::Spot, _) => IllegalMove::NoLifeForLoop(spot).into(),
                (Kind::Tip, 0) => Refusal::new("That tip already has its line."),
                (Kind::Tip, _) => Refusal::new("A line joins two different tips."),
                (Kind::Cross, _) => {
                    Refusal::new("A line ends at the tip of an arm, not at a centre.")
                }
            });
        }
    }
    Ok(())
}

/// The sides that a dividing line is offered with as its inside, the more natural first.
fn insides(map: &Map, geometry: &Geometry, [from, to]: [Corner; 2], is_alone: bool) -> Vec<Side> {
    let arc = |first, end| {
        let points = geometry.trace(map, map.walk(first, end));
        length(&[&points[..], &[geometry.centre(end)]].concat())
    };
    let mut sides = vec![Side::Left, Side::Right];
    if from != to && arc(from, to) < arc(to, from) {
        sides.reverse();
    }
    // A line can go either way round an island. That matters only if the island has lines, and
    // the region has something else that is alive.
    if is_alone || map.vertex(from.spot).degree == 0 || geometry.is_on_wall(map, from) {
        sides.pop();
    }
    sides
}

pub(crate) fn ways(map: &Map, geometry: &Geometry, ends: [Spot; 2]) -> Result<Vec<Way>, Refusal> {
    let [from, to] = ends;
    check_lives(map, from, to)?;
    let other = |boundary: &Boundary| {
        let mut spots: Vec<_> = boundary.iter().map(|corner| corner.spot).collect();
        spots.sort_unstable();
        spots.dedup();
        Other { name: spots[0], live: spots.iter().any(|&spot| map.vertex(spot).lives > 0), spots }
    };
    let mut ways = Vec::new();
    for from in map.corners(from) {
        for to in map.corners(to).filter(|&to| map.home(to).region == map.home(from).region) {
            let mut way = Way { from, to, inside: None, others: Vec::new(), wall: None };
            if map.home(from) != map.home(to) {
                ways.push(way);
                continue;
            }
            for boundary in map.others(from) {
                match geometry.is_on_wall(map, boundary[0]) {
                    true => way.wall = Some(other(boundary)),
                    false => way.others.push(other(boundary)),
                }
            }
            let is_alone = !way.others.iter().chain(&way.wall).any(|other| other.live);
            let sides = insides(map, geometry, [from, to], is_alone);
            ways.extend(sides.into_iter().map(|side| Way { inside: Some(side), ..way.clone() }));
        }
    }
    match (ways.is_empty(), map.is_brussels()) {
        (false, _) => Ok(ways),
        (true, false) => Err(IllegalMove::Crossing(from, to).into()),
        (true, true) => Err(Refusal::new("A line between those tips would cross another line.")),
    }
}
