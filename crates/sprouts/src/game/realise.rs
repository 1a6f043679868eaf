//! From a position to a plane graph that has it.
//!
//! Each corner of the position becomes a spot with loose lines, its legs. A walk that leaves one
//! corner by a leg must reach the next corner by a leg, and that rule puts the legs in cycles. A
//! tree of dead spots ties the legs of each cycle together. The result is the dual of the graph
//! that [`mirrored`] embeds, so it too is plane.

use super::{Corner, Game, Node, Region, Spot};
use crate::Position;
use crate::notation::{letter_names, mirrored};
use crate::partition::Partition;
use crate::region::{Corner as Symbol, boundaries};
use hashbrown::HashMap;
use std::collections::BTreeMap;

/// A line's end at a spot, named by the corner that starts at it.
type Leg = Corner;

impl Game {
    /// A drawing of the position, with dead spots added to hold the live ones in place. Free
    /// spots come first, so a start gives [`Game::start`]. `None` if it names a surface.
    pub fn from_position(position: &Position) -> Option<Self> {
        Some(Game::realise(&position.drawn_regions()?).0)
    }

    /// What the live spots of [`Game::from_position`] are called in the position's string: by a
    /// letter, or as `0`, `1` or `2`.
    pub fn spot_names(position: &Position) -> Option<BTreeMap<Spot, String>> {
        let (symbols, letters) =
            (Game::realise(&position.drawn_regions()?).1, letter_names(position.drawn()).ok()?);
        let name = |symbol| match symbol {
            None => "0".to_owned(),
            Some(Symbol::One) => "1".to_owned(),
            Some(Symbol::Two | Symbol::End) => "2".to_owned(),
            Some(Symbol::Inner(letter) | Symbol::Port(letter)) => {
                letters[usize::from(letter)].clone()
            }
        };
        Some(symbols.into_iter().map(|(spot, symbol)| (spot, name(symbol))).collect())
    }

    /// The graph, and each of its live spots with its symbol. A free spot has none.
    fn realise(regions: &[crate::region::Region]) -> (Self, Vec<(Spot, Option<Symbol>)>) {
        let mut game = Game::blank();
        game.regions.resize(regions.len().max(1), Region::default());
        // A corner of each boundary, with its region.
        let mut anchors = Vec::new();
        for (at, region) in regions.iter().enumerate() {
            anchors.extend((0..region.zeros).map(|_| (game.add_spot(0)[0], at)));
        }
        let mut symbols: Vec<_> = (1..=game.spots()).map(|spot| (spot, None)).collect();
        let (mut letters, mut onward) = (HashMap::<_, ([Leg; 2], usize)>::new(), BTreeMap::new());
        let mut linked = Partition::new(regions.len());
        for (at, (region, mirror)) in regions.iter().zip(mirrored(regions)).enumerate() {
            for boundary in boundaries(&region.corners) {
                // For each corner, the legs by which the walk comes and goes.
                let mut walk: Vec<[Leg; 2]> = Vec::new();
                for &symbol in boundary {
                    walk.push(match symbol {
                        Symbol::Inner(letter) | Symbol::Port(letter) => {
                            match letters.get(&letter) {
                                Some(&([comes, goes], home)) => {
                                    linked.merge(at, home);
                                    [goes, comes]
                                }
                                None => {
                                    let [comes, goes, _] = game.add_spot(2);
                                    letters.insert(letter, ([comes, goes], at));
                                    [comes, goes]
                                }
                            }
                        }
                        Symbol::One => [game.add_spot(1)[0]; 2],
                        Symbol::Two | Symbol::End => [game.add_stalk(); 2],
                    });
                    symbols.extend(walk.last().map(|legs| (legs[0].spot, Some(symbol))));
                }
                if mirror {
                    walk.reverse();
                }
                let later = walk.iter().cycle().skip(1);
                onward.extend(walk.iter().zip(later).map(|(here, next)| (here[1], next[0])));
                anchors.push((walk[0][0], at));
            }
        }
        while let Some((first, mut leg)) = onward.pop_first() {
            let mut cycle = vec![first];
            while let Some(next) = onward.remove(&leg) {
                cycle.push(std::mem::replace(&mut leg, next));
            }
            game.tie(cycle);
        }
        let lands: Vec<_> = (0..regions.len()).filter(|&at| linked.class(at) == at).collect();
        if lands.len() > 1 {
            // Each land lies behind a dead wall, and the walls stand in one dead region.
            let between = game.add_region();
            for land in lands {
                let [inside, outside] = game.add_wall();
                anchors.extend([(inside, land), (outside, between)]);
            }
        }
        game.fill_regions(anchors);
        (game, symbols)
    }

    fn add_spot(&mut self, degree: usize) -> [Leg; 3] {
        self.nodes.push(Node { degree, ..Node::default() });
        [0, 1, 2].map(|gap| Corner { spot: self.spots(), gap })
    }

    fn add_region(&mut self) -> usize {
        self.regions.push(Region::default());
        self.regions.len() - 1
    }

    /// A one-life spot whose other line ends in a stump.
    fn add_stalk(&mut self) -> Leg {
        let (live, stump) = (self.add_spot(2), self.add_stump());
        self.link(live[1], stump);
        live[0]
    }

    /// Three dead spots with one leg between them.
    fn add_stump(&mut self) -> Leg {
        let [a, b, c] = [(); 3].map(|()| self.add_spot(3));
        for (one, other) in [(a[1], b[0]), (a[2], c[0]), (b[1], c[2]), (b[2], c[1])] {
            self.link(one, other);
        }
        a[0]
    }

    /// Two spots with three lines between them. Returns corners in two of their three faces.
    fn add_wall(&mut self) -> [Corner; 2] {
        let (a, b) = (self.add_spot(3), self.add_spot(3));
        (0..3).for_each(|line| self.link(a[line], b[2 - line]));
        [a[0], a[1]]
    }

    /// Joins legs by a tree round which they stand clockwise.
    fn tie(&mut self, mut legs: Vec<Leg>) {
        if legs.iter().all(|leg| leg.spot == legs[0].spot) {
            legs.push(self.add_stump());
        }
        let mut loose = legs[0];
        for &leg in &legs[1..legs.len() - 1] {
            let fork = self.add_spot(3);
            self.link(loose, fork[0]);
            self.link(leg, fork[1]);
            loose = fork[2];
        }
        self.link(loose, legs[legs.len() - 1]);
    }

    /// Puts the anchored boundaries in their regions, and each other one in a region of its own.
    fn fill_regions(&mut self, anchors: Vec<(Corner, usize)>) {
        anchors.into_iter().for_each(|(corner, region)| self.settle(corner, region));
        for spot in 1..=self.spots() {
            for corner in self.corners(spot) {
                // No boundary is named 0.
                if self.home(corner).boundary == 0 {
                    let region = self.add_region();
                    self.settle(corner, region);
                }
            }
        }
        (0..self.regions.len()).for_each(|region| self.recount(region));
    }
}
