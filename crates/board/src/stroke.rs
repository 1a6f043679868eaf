//! From a free-hand stroke to a curve that touches nothing.

use crate::map::Map;
use crate::net::{Contact, Net};
use crate::plane::{Vector, length, lies_on, meeting, round, surrounds};
use crate::read::read;
use crate::{Geometry, Point, Refusal, SIZE};
use grundy_sprouts::game::{Move, Spot};
use std::ops::Range;

const MAX_SAMPLES: usize = 100_000;
/// After thinning.
const MAX_POINTS: usize = 5000;
const MAX_LENGTH: f64 = 20.0 * SIZE;
/// A hand may wobble across lines this near an end of its stroke.
const WOBBLE: f64 = 24.0;
/// A front end leaves out what is inside a spot's snapping radius. Up to this radius, half a
/// wobble beyond it is forgiven too.
const MAX_SNAP: f64 = 40.0;
const MAX_WOBBLES: usize = 24;
/// A self-overlap no wider than this is a slip.
const SLIP: f64 = 14.0;
/// How many points back a slip is looked for.
const SLIP_POINTS: usize = 48;

/// A stroke as it was understood.
pub(crate) struct Reading {
    pub made: Move,
    /// From centre to centre, in the direction of the move.
    pub curve: Vec<Point>,
    /// The same, in the direction of the hand.
    pub drawn: Vec<Point>,
}

/// Thinning takes jitter out, but may cut a corner that the hand went round. So the finest reading
/// that is legal gives the move, and the coarsest that agrees with it gives the curve.
pub(crate) fn understand(
    map: &Map,
    geometry: &Geometry,
    ends: [Spot; 2],
    samples: &[Point],
) -> Result<Reading, Refusal> {
    if samples.len() > MAX_SAMPLES {
        return Err(Refusal::new(format!("A stroke has at most {MAX_SAMPLES} points.")));
    }
    let reading = |spacing| {
        let drawn = trim(map, geometry, ends, thin(geometry, ends, samples, spacing)?)?;
        let mut curve = drawn.clone();
        let made = read(map, geometry, ends, &mut curve);
        let made = made.ok_or_else(|| Refusal::new("The line runs along another line."))?;
        Ok(Reading { made, curve, drawn })
    };
    let better = |coarse: Result<Reading, Refusal>, fine: Result<Reading, Refusal>| match fine {
        Ok(fine) if !coarse.as_ref().is_ok_and(|coarse| coarse.made == fine.made) => Ok(fine),
        _ => coarse,
    };
    better(reading(4.0), better(reading(1.0), reading(0.01)))
}

/// Keeps the samples that are numbers, on the paper and `spacing` apart, less any slips.
fn thin(
    geometry: &Geometry,
    ends: [Spot; 2],
    samples: &[Point],
    spacing: f64,
) -> Result<Vec<Point>, Refusal> {
    let [from, to] = ends.map(|spot| geometry.spots[spot - 1]);
    let mut curve = vec![from];
    for sample in samples.iter().filter(|sample| sample.iter().all(|x| x.is_finite())) {
        let point = round(sample.map(|x| x.clamp(1.0, SIZE - 1.0)), 3);
        if point.distance(curve[curve.len() - 1]) >= spacing && point.distance(to) >= spacing {
            extend(&mut curve, point, &geometry.spots);
        }
        if curve.len() > MAX_POINTS {
            break;
        }
    }
    curve.push(to);
    match curve.len() > MAX_POINTS || length(&curve) > MAX_LENGTH {
        true => Err(Refusal::new("The line is too long. Draw it more directly.")),
        false => Ok(curve),
    }
}

/// Adds a point, first cutting out any small loop that it closes, unless a spot may be in it.
fn extend(curve: &mut Vec<Point>, point: Point, spots: &[Point]) {
    loop {
        let last = curve.len() - 1;
        let step = [curve[last], point];
        let closes = |&k: &usize| match k == last {
            true => lies_on(point, [curve[k - 1], curve[k]]) || lies_on(curve[k - 1], step),
            false => meeting([curve[k - 1], curve[k]], step).is_some(),
        };
        let near = |k: &usize| curve[*k].distance(curve[last]) <= SLIP;
        let Some(first) = (1..=last).rev().take(SLIP_POINTS).take_while(near).find(closes) else {
            break;
        };
        let ring = [&curve[first - 1..], &[point]].concat();
        let reach = ring.iter().map(|p| p.distance(point)).fold(0.0, f64::max);
        let is_round = |&spot: &Point| spot.distance(point) <= reach && surrounds(&ring, spot);
        if point.distance(curve[last]) > SLIP && first == last || spots.iter().any(is_round) {
            break;
        }
        curve.truncate(first);
    }
    if curve.last() != Some(&point) {
        curve.push(point);
    }
}

/// Drops the wobbles at both ends, so that a side is chosen by where the stroke leaves its spot.
fn trim(
    map: &Map,
    geometry: &Geometry,
    [from, to]: [Spot; 2],
    mut curve: Vec<Point>,
) -> Result<Vec<Point>, Refusal> {
    let (old, mut wobbles) = (Net::new(map, geometry), 0);
    let zone = |end: &[Point]| match end[0].distance(end[1]) {
        snap if snap <= MAX_SNAP => WOBBLE.max(snap + WOBBLE / 2.0),
        _ => WOBBLE,
    };
    let zones = [zone(&curve), zone(&curve[curve.len() - 2..])];
    loop {
        let last = curve.len() - 1;
        // A front end knows its zoom, so it is left to tell a tiny loop from a tap.
        if from == to && last < 3 {
            return Err(Refusal::new("The loop is too small. Draw it wider.").placed(curve[0]));
        }
        let mut net = old.clone();
        net.add_chain(from - 1, &curve[1..last], to - 1);
        let Some(contact) = net.first_contact()? else { return Ok(curve) };
        let (own, later) = contact.later.place.unwrap_or_default();
        // The first and last segments of the stroke that take part.
        let earlier = contact.earlier.place.filter(|place| place.0 == own).map_or(later, |p| p.1);
        let is_wobble = |(spot, zone, points): &(Spot, f64, Range<usize>)| {
            let chain = contact.earlier.place.map(|(edge, _)| &net.chains[edge]);
            let near = |point: &Point| point.distance(net.points[spot - 1]) <= *zone;
            chain.is_some_and(|chain| chain.contains(&(spot - 1)))
                && !points.is_empty()
                && curve[points.clone()].iter().chain([&contact.at]).all(near)
        };
        // The inner points up to the contact, and those after it; at least one of each, if there is one.
        let head = 1..(earlier + 1).max(2).min(last);
        let tail = (later + 1).min(last - 1).max(1)..last;
        match [(from, zones[0], head), (to, zones[1], tail)].into_iter().find(is_wobble) {
            Some((_, _, points)) if wobbles < MAX_WOBBLES => drop(curve.drain(points)),
            _ => return Err(refusal(map, &net, &contact)),
        }
        wobbles += 1;
    }
}

fn refusal(map: &Map, net: &Net, &Contact { earlier, at, .. }: &Contact) -> Refusal {
    let spot = earlier.ends.into_iter().find(|&end| end < net.spots && net.points[end] == at);
    let sentence = match (spot, earlier.place) {
        (Some(_), _) if map.is_brussels() => "The line runs through a cross.".into(),
        (None, Some((edge, _))) if edge == map.edges.len() => "The line crosses itself.".into(),
        (None, Some((edge, _))) => match map.move_of_edge(edge) {
            _ if map.is_arm(edge) => "The line crosses an arm of a cross.".into(),
            Some(number) => format!("The line crosses the line of move {number}."),
            None => "The line crosses a line of the starting position.".into(),
        },
        _ => format!("The line runs through spot {}.", spot.unwrap_or(earlier.ends[0]) + 1),
    };
    Refusal::new(sentence).placed(at)
}
