//! Puts a land in an order that does not depend on its rotations, mirrorings and names.
//!
//! Letters that link two boundaries are coloured by their surroundings until all differ, and a
//! tie that lasts is broken without backtracking. Hashes only choose the order, so at worst a
//! land has several spellings, each of them right.

use super::layout::{Layout, letter};
use crate::region::{Corner, boundaries, mix};
use std::cmp::Reverse;

/// After hashing this many corners for one land, the order so far is taken.
const MAX_WORK: usize = 1 << 20;

/// The base of the polynomial hash of a walk.
const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// Something that has one value going forward and another going back.
type BothWays<T> = [T; 2];

#[derive(Clone, Copy)]
struct Visit {
    corner: Corner,
    /// Its place in the colours. All but links have place 0, whose colour never changes.
    link: usize,
    token: BothWays<u64>,
    /// The hash of the walk that starts here.
    onward: BothWays<u64>,
}

#[derive(Clone, Copy)]
struct Walk {
    start: usize,
    len: usize,
    /// The least rank of a corner, and that corner.
    least: BothWays<(u64, usize)>,
}

#[derive(Clone, Copy)]
struct Face {
    region: usize,
    walks: (usize, usize),
    hash: BothWays<u64>,
}

#[derive(Clone, Default)]
pub(super) struct Arranger {
    visits: Vec<Visit>,
    walks: Vec<Walk>,
    faces: Vec<Face>,
    /// For each letter, its first visit.
    firsts: Vec<Option<usize>>,
    colours: Vec<u64>,
    refined: Vec<u64>,
    arranged: Layout,
}

impl Arranger {
    /// The same land, in order. Its letters keep their numbers.
    pub fn arrange(&mut self, land: &Layout) -> &Layout {
        let links = self.load(land);
        self.colours.clear();
        self.colours.resize(1 + links, 0);
        let (mut classes, mut work) = (links.min(1), 0);
        loop {
            self.hash(land);
            work += self.visits.len();
            if classes == links || work > MAX_WORK {
                return self.write(land);
            }
            classes = self.refine(classes);
        }
    }

    /// Lists the land's visits, walks and faces, and returns the number of links.
    fn load(&mut self, land: &Layout) -> usize {
        let Arranger { visits, walks, faces, firsts, .. } = self;
        visits.clear();
        walks.clear();
        faces.clear();
        firsts.clear();
        firsts.resize(land.letters.into(), None);
        let mut links = 0;
        for (at, region) in land.regions().iter().enumerate() {
            let first_walk = walks.len();
            for walk in boundaries(&region.corners) {
                let (start, len) = (visits.len(), walk.len());
                for &corner in walk {
                    let (here, token) = (visits.len(), [mix(kind(corner)); 2]);
                    visits.push(Visit { corner, link: 0, token, onward: [0; 2] });
                    match letter(corner).and_then(|own| firsts[usize::from(own)].replace(here)) {
                        // Within a boundary, the distance to the other visit says it all.
                        Some(first) if first >= start => {
                            let [ahead, back] =
                                [here - first, len + first - here].map(|gap| mix(4 + gap as u64));
                            (visits[first].token, visits[here].token) =
                                ([ahead, back], [back, ahead]);
                        }
                        Some(first) => {
                            links += 1;
                            (visits[first].link, visits[here].link) = (links, links);
                        }
                        None => {}
                    }
                }
                walks.push(Walk { start, len, least: [(0, 0); 2] });
            }
            faces.push(Face { region: at, walks: (first_walk, walks.len()), hash: [0; 2] });
        }
        links
    }

    /// Hashes every walk from every corner, and every face, under the present colours.
    fn hash(&mut self, land: &Layout) {
        for face in &mut self.faces {
            let surface = land.surfaces[face.region];
            let shape = u64::from(surface.genus()) << 1 | u64::from(surface.is_orientable());
            face.hash = [mix(shape << 16 | u64::from(land.regions()[face.region].zeros)); 2];
            for walk in &mut self.walks[face.walks.0..face.walks.1] {
                let visits = &mut self.visits[walk.start..][..walk.len];
                let len = visits.len();
                walk.least = [
                    hash_rotations(visits, (0..len).rev(), 0, &self.colours),
                    hash_rotations(visits, 0..len, 1, &self.colours),
                ];
                let mut ranks = walk.least.map(|(rank, _)| rank);
                if !surface.is_orientable() {
                    ranks = [ranks[0].min(ranks[1]); 2];
                }
                face.hash = [0, 1].map(|way| face.hash[way].wrapping_add(mix(ranks[way])));
            }
        }
    }

    /// Recolours the links, and singles one out if that gives no more than `classes` colours.
    /// Returns how many there now are.
    fn refine(&mut self, classes: usize) -> usize {
        let Arranger { visits, walks, faces, colours, refined, .. } = self;
        colours.fill(0);
        for face in &*faces {
            for walk in &walks[face.walks.0..face.walks.1] {
                for visit in visits[walk.start..][..walk.len].iter().filter(|visit| visit.link > 0)
                {
                    let [ahead, back] = [0, 1].map(|way| mix(visit.onward[way] ^ face.hash[way]));
                    let colour = &mut colours[visit.link];
                    *colour = colour.wrapping_add(mix(ahead.wrapping_add(back)));
                }
            }
        }
        refined.clear();
        refined.extend(&colours[1..]);
        refined.sort_unstable();
        let mut ties = refined.windows(2).filter(|pair| pair[0] == pair[1]);
        let Some(&[tied, _]) = ties.next() else { return refined.len() };
        let distinct = refined.len() - 1 - ties.count();
        if distinct > classes {
            return distinct;
        }
        if let Some(colour) = colours[1..].iter_mut().find(|colour| **colour == tied) {
            *colour = mix(tied);
        }
        distinct + 1
    }

    fn write(&mut self, land: &Layout) -> &Layout {
        let Arranger { visits, walks, faces, arranged, .. } = self;
        faces.sort_unstable_by_key(|face| {
            let region = &land.regions()[face.region];
            (Reverse((region.zeros, region.corners.len())), face.hash[0].min(face.hash[1]))
        });
        arranged.clear(land.letters);
        for face in &*faces {
            let surface = land.surfaces[face.region];
            let way = |walk: &Walk| match surface.is_orientable() {
                true => usize::from(face.hash[1] < face.hash[0]),
                false => usize::from(walk.least[1].0 < walk.least[0].0),
            };
            let walks = &mut walks[face.walks.0..face.walks.1];
            walks.sort_unstable_by_key(|walk| (walk.len, walk.least[way(walk)].0));
            let corners = arranged.push(surface, land.regions()[face.region].zeros);
            for walk in &*walks {
                let (way, start) = (way(walk), corners.len());
                let (before, after) =
                    visits[walk.start..][..walk.len].split_at(walk.least[way].1 + way);
                corners.extend(after.iter().chain(before).map(|visit| visit.corner));
                if way == 1 {
                    corners[start..].reverse();
                }
                corners.push(Corner::End);
            }
        }
        arranged
    }
}

/// Below four, in the order that a boundary prefers to start with.
fn kind(corner: Corner) -> u64 {
    match corner {
        Corner::One => 0,
        Corner::Two | Corner::End => 1,
        Corner::Inner(_) => 2,
        Corner::Port(_) => 3,
    }
}

/// Hashes each rotation of a walk going one way, by rolling through its places from the last to
/// the first. Returns the least rank and its place.
#[inline]
fn hash_rotations(
    visits: &mut [Visit],
    places: impl Iterator<Item = usize> + Clone,
    way: usize,
    colours: &[u64],
) -> (u64, usize) {
    let token = |visit: &Visit| visit.token[way].wrapping_add(colours[visit.link]);
    let (mut hash, mut power) = (0_u64, 1_u64);
    for at in places.clone() {
        hash = hash.wrapping_mul(BASE).wrapping_add(token(&visits[at]));
        power = power.wrapping_mul(BASE);
    }
    let mut least = (u64::MAX, 0);
    for at in places {
        let visit = &mut visits[at];
        let moved = token(visit).wrapping_mul(1_u64.wrapping_sub(power));
        hash = hash.wrapping_mul(BASE).wrapping_add(moved);
        visit.onward[way] = hash;
        least = least.min((kind(visit.corner) << 62 | hash >> 2, at));
    }
    least
}
