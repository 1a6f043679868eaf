//! Whether coordinates are a true drawing of a plane graph.

use crate::map::Map;
use crate::net::Net;
use crate::plane::{in_angle, is_wall, snap, surrounds};
use crate::{Geometry, Point, Refusal, SIZE};

const MAX_POINTS: usize = 16_000;
/// The length of all lines together.
const MAX_INK: f64 = 400.0 * SIZE;

fn damaged(fault: &str) -> Refusal {
    Refusal::new(format!("The drawing does not show this game: {fault}."))
}

pub(crate) fn verify(map: &Map, geometry: &Geometry) -> Result<(), Refusal> {
    if geometry.spots.len() != map.vertices.len() || geometry.edges.len() != map.edges.len() {
        return Err(damaged("it has the wrong number of spots or lines"));
    } else if geometry.points() > MAX_POINTS {
        return Err(Refusal::new(format!("A drawing has at most {MAX_POINTS} points.")));
    }
    let net = Net::new(map, geometry);
    if !net.points.iter().flatten().all(|&x| x > 0.0 && x < SIZE) {
        return Err(damaged("a point is off the paper"));
    } else if net.points.iter().any(|&point| point != snap(point)) {
        return Err(damaged("a coordinate has more than nine decimals"));
    } else if geometry.ink(map) > MAX_INK {
        return Err(Refusal::new(format!("A drawing's lines are at most {MAX_INK} units long.")));
    } else if let Some(contact) = net.first_contact()? {
        return Err(damaged("lines or spots touch").placed(contact.at));
    } else if let Some(at) = twisted_spot(map, geometry) {
        return Err(damaged("lines leave a spot in the wrong order").placed(at));
    }
    check_nesting(map, geometry)
}

/// A spot with a line inside one of its corners.
fn twisted_spot(map: &Map, geometry: &Geometry) -> Option<Point> {
    let mut corners = map.edges.iter().flatten();
    let twisted = corners.find(|&&corner| {
        let vertex = map.vertex(corner.spot);
        let heading = |dart| geometry.heading(map, dart);
        map.flanks(corner).filter(|_| vertex.degree > 2).is_some_and(|flanks| {
            let [a, b] = flanks.map(heading);
            let mut lines = vertex.lines[..vertex.degree].iter().map(|&line| heading(line));
            lines.any(|p| p != a && p != b && in_angle(geometry.centre(corner), a, b, p))
        })
    });
    twisted.map(|&corner| geometry.centre(corner))
}

/// Regions and components form a tree, so it is enough that each boundary has all the others of
/// its region on its left.
fn check_nesting(map: &Map, geometry: &Geometry) -> Result<(), Refusal> {
    for region in (0..map.regions.len()).filter(|&region| map.regions[region].len() > 1) {
        let rings = geometry.rings(map, region);
        for (k, ring) in rings.iter().enumerate() {
            let wall = is_wall(ring);
            let mut others = rings[..k].iter().chain(&rings[k + 1..]);
            if let Some(stray) = others.find(|other| surrounds(ring, other[0]) != wall) {
                return Err(damaged("a spot is in the wrong region").placed(stray[0]));
            }
        }
    }
    Ok(())
}
