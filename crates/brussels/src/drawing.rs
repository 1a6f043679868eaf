//! A game in progress: the graph, and the tips along each boundary of each region.

use super::Surface;
use super::game::{Class, Game, Start};
use super::moves::{Curve, Move, Tip};
use hashbrown::HashMap;
use std::cell::OnceCell;

#[derive(Clone, Debug)]
pub(super) struct Region {
    pub surface: Surface,
    /// Each is a cycle of tips. Every move leaves a tip on each boundary that it makes.
    pub boundaries: Vec<Vec<Tip>>,
}

/// Where a tip is in its region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub boundary: usize,
    pub at: usize,
}

impl Region {
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let along = |(boundary, tips): (usize, &Vec<Tip>)| {
            (0..tips.len()).map(move |at| Place { boundary, at })
        };
        self.boundaries.iter().enumerate().flat_map(along)
    }

    pub fn tip(&self, place: Place) -> Tip {
        self.boundaries[place.boundary][place.at]
    }
}

/// A move about to be drawn.
pub(super) struct Stroke {
    pub region: usize,
    pub from: Place,
    pub to: Place,
    pub curve: Curve,
    /// For a separating curve, whether each other boundary, in order, goes to the first side.
    pub enclosed: Vec<bool>,
}

#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub class: Class,
    /// A region keeps its index when it is cut, and the second side is added last.
    pub regions: Vec<Region>,
    /// By spot. Spots count from one, so the first list is unused.
    pub neighbours: Vec<Vec<u32>>,
}

impl Drawing {
    pub fn new(game: &Game) -> Self {
        let tips = game.start().tips();
        let spots =
            (1..).zip(tips).map(|(spot, &tips)| (1..=tips).map(move |index| Tip { spot, index }));
        let mut neighbours = vec![Vec::new(); tips.len() + 1];
        let boundaries = match game.start() {
            Start::Spots(_) => spots.map(Iterator::collect).collect(),
            Start::Circle(_) => {
                for spot in 1..=tips.len() {
                    let next = spot % tips.len() + 1;
                    neighbours[spot].push(next as u32);
                    neighbours[next].push(spot as u32);
                }
                vec![spots.flatten().collect()]
            }
        };
        let regions = vec![Region { surface: game.surface(), boundaries }];
        Drawing { class: game.class(), regions, neighbours }
    }

    /// The distance to each spot that is less than `far` from `spot`.
    pub fn near(&self, spot: u32, far: u8) -> HashMap<u32, u8> {
        let (mut near, mut rim) = (HashMap::new(), vec![spot]);
        for distance in 0..far {
            rim.retain(|&spot| near.try_insert(spot, distance).is_ok());
            if rim.is_empty() || distance + 1 == far {
                break;
            }
            rim = rim.iter().flat_map(|&spot| &self.neighbours[spot as usize]).copied().collect();
        }
        near
    }

    /// Tells which tips of a region may be joined to the one at `from`.
    pub fn partners(&self, region: usize, from: Place) -> impl Fn(Place) -> bool {
        let (region, near) = (&self.regions[region], OnceCell::new());
        move |to| match self.class {
            // A tree has one boundary, and on the sphere a region meets each component in one.
            _ if to.boundary != from.boundary => true,
            Class::Any => to != from,
            Class::Forest => false,
            Class::Girth(girth) => {
                let near = near.get_or_init(|| self.near(region.tip(from).spot, girth - 2));
                !near.contains_key(&region.tip(to).spot)
            }
        }
    }

    /// Draws a legal move.
    pub fn play(&mut self, stroke: &Stroke) -> Move {
        let &Stroke { from, to, curve, .. } = stroke;
        let region = &mut self.regions[stroke.region];
        let spot = self.neighbours.len() as u32;
        let (ends, new) =
            ([from, to].map(|end| region.tip(end)), [1, 2].map(|index| Tip { spot, index }));
        self.neighbours.push(ends.iter().map(|end| end.spot).collect());
        ends.iter().for_each(|end| self.neighbours[end.spot as usize].push(spot));

        // `first` runs on from `from`, and `second` from `to`, each as far as the next end.
        let mut first = std::mem::take(&mut region.boundaries[from.boundary]);
        let to_at = (to.at + first.len() - from.at) % first.len();
        first.rotate_left(from.at);
        let mut second = if curve == Curve::Joining {
            let mut second = std::mem::take(&mut region.boundaries[to.boundary]);
            second.rotate_left(to.at);
            second
        } else {
            first.split_off(to_at)
        };
        first.remove(0);
        second.remove(0);
        region.boundaries.retain(|boundary| !boundary.is_empty());
        let turned = match curve {
            Curve::OneSided(_) => true,
            Curve::TwoSided(rest) => rest.is_orientable() && !region.surface.is_orientable(),
            Curve::Joining | Curve::Separating(..) => false,
        };
        if turned {
            second.reverse();
        }
        first.push(new[0]);
        second.push(new[1]);

        let mut enclosed = Vec::new();
        match curve {
            Curve::Joining | Curve::OneSided(_) => {
                first.append(&mut second);
                region.boundaries.push(first);
            }
            Curve::TwoSided(_) => region.boundaries.extend([first, second]),
            Curve::Separating(_, surface) => {
                let mut sides = stroke.enclosed.iter();
                let (mut kept, mut boundaries): (Vec<_>, Vec<_>) =
                    region.boundaries.drain(..).partition(|_| sides.next() == Some(&true));
                enclosed.extend(kept.iter().map(|boundary| boundary[0]));
                first.shrink_to_fit();
                kept.push(first);
                boundaries.push(second);
                region.boundaries = kept;
                self.regions.push(Region { surface, boundaries });
            }
        }
        if let Curve::Separating(rest, _) | Curve::TwoSided(rest) | Curve::OneSided(rest) = curve {
            self.regions[stroke.region].surface = rest;
        }
        Move { from: ends[0], to: ends[1], spot, curve, enclosed }
    }
}
