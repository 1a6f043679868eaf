//! Lands of plane graphs of girth at least g: regions, and the distances between their spots.
//!
//! Two spots may be joined when they are at least g - 2 apart, so larger distances are all kept
//! as g - 2, and the graph itself is forgotten.

use super::canonical::{self, Distances, Region, runs};
use super::drawing::Drawing;
use super::land::{Land, each_split};
use std::ops::ControlFlow::{self, Continue};

pub(super) fn lands(girth: u8, drawing: &Drawing) -> Vec<Land> {
    let tips = drawing.regions.iter().flat_map(|region| &region.boundaries).flatten();
    let mut spots: Vec<u32> = tips.map(|tip| tip.spot).collect();
    spots.sort_unstable();
    spots.dedup();
    let far = girth - 2;
    let near: Vec<_> = spots.iter().map(|&spot| drawing.near(spot, far)).collect();
    let distances = Distances::new(spots.len(), |x, y| {
        near[usize::from(x)].get(&spots[usize::from(y)]).copied().unwrap_or(far)
    });
    let name = |spot: u32| spots.partition_point(|&other| other < spot) as u8;
    let regions = drawing.regions.iter().map(|region| {
        region.boundaries.iter().map(|tips| runs(tips.iter().map(|tip| name(tip.spot)))).collect()
    });
    split(girth, regions.collect::<Vec<_>>().iter(), &distances)
}

/// Drops the regions that have no move, which is for good since distances never grow, and groups
/// the rest into lands.
///
/// Play in one region can shorten a path between two spots of another. Such a path crosses the
/// gap between the regions twice and has at least two new edges, so it forbids a move only if
/// 2 gap + 2 < g - 2. Up to girth 4, that is never.
fn split<'a>(
    girth: u8,
    regions: impl Iterator<Item = &'a Region>,
    distances: &Distances,
) -> Vec<Land> {
    let spots = |region: &'a Region| region.iter().flatten().map(|run| run.spot);
    let any_pair = |one, other, test: &dyn Fn(u8) -> bool| {
        spots(one).any(|x| spots(other).any(|y| test(distances.between(x, y))))
    };
    let has_move = |region| any_pair(region, region, &|distance| distance == girth - 2);
    let linked = |one, other| {
        girth > 4 && any_pair(one, other, &|gap| 2 * usize::from(gap) + 4 < usize::from(girth))
    };
    let mut rest: Vec<_> = regions.filter(|&region| has_move(region)).collect();
    let mut lands = Vec::new();
    while let Some(seed) = rest.pop() {
        let (mut land, mut next) = (vec![seed], 0);
        while let Some(&member) = land.get(next) {
            land.extend(rest.extract_if(.., |&mut region| linked(member, region)));
            next += 1;
        }
        lands.push(canonical::write(&land, distances));
    }
    lands
}

/// The distances once a new last spot is joined to `u` and `v`.
fn after_joining(old: &Distances, u: u8, v: u8, far: u8) -> Distances {
    let new = old.spots() as u8;
    let through = |x, y| old.between(x, u).saturating_add(2).saturating_add(old.between(v, y));
    Distances::new(old.spots() + 1, |x, y| {
        if x == new {
            far.min(1 + old.between(y, u).min(old.between(y, v)))
        } else {
            old.between(x, y).min(through(x, y)).min(through(y, x))
        }
    })
}

pub(super) fn options<B>(
    girth: u8,
    key: &[u64],
    mut visit: impl FnMut(Vec<Land>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (regions, old) = canonical::read(key);
    let (far, new) = (girth - 2, old.spots() as u8);
    for (index, region) in regions.iter().enumerate() {
        let untouched = regions[..index].iter().chain(&regions[index + 1..]);
        // The spot of each tip, along each boundary.
        let tips = region.iter().map(|boundary| {
            boundary.iter().flat_map(|run| std::iter::repeat_n(run.spot, run.tips.into())).collect()
        });
        let tips: Vec<Vec<u8>> = tips.collect();
        // All tips are alike on a boundary that has just one spot.
        let distinct = |b: usize| if region[b].len() == 1 { 1 } else { tips[b].len() };
        let places = (0..region.len()).flat_map(|b| (0..distinct(b)).map(move |at| (b, at)));
        let places: Vec<_> = places.collect();
        // The tips of boundary `b` strictly between two places, and then a tip of the new spot.
        let arc = |b: usize, from: usize, to: usize| {
            let (tips, to) = (&tips[b], if to > from { to } else { to + tips[b].len() });
            (from + 1..to).map(move |at| tips[at % tips.len()]).chain([new])
        };
        for (rank, &(a, i)) in places.iter().enumerate() {
            for &(b, j) in &places[rank + 1..] {
                let (u, v) = (tips[a][i], tips[b][j]);
                if old.between(u, v) < far {
                    continue;
                }
                let distances = after_joining(&old, u, v, far);
                let mut offer = |changed: &[Region]| {
                    visit(split(girth, untouched.clone().chain(changed), &distances))
                };
                let others = (0..region.len()).filter(|&c| c != a && c != b);
                let others = others.map(|c| region[c].clone());
                if a != b {
                    let joined = runs(arc(a, i, i).chain(arc(b, j, j)));
                    offer(&[others.chain([joined]).collect()])?;
                    continue;
                }
                each_split(&vec![1; region.len() - 1], |taken| {
                    let mut sides = [vec![runs(arc(a, i, j))], vec![runs(arc(a, j, i))]];
                    for (boundary, &side) in others.clone().zip(taken) {
                        sides[side as usize].push(boundary);
                    }
                    offer(&sides)
                })?;
            }
        }
    }
    Continue(())
}
