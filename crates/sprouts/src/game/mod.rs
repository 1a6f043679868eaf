//! A game as a plane graph with numbered spots.
//!
//! A [`Game`] is a rotation system (the clockwise order of the lines at each spot) and a grouping
//! of its boundaries into regions. Unlike a [`Position`](crate::Position), it keeps dead spots
//! and dead regions. It lies on the sphere: no region is marked as the outer one.
//!
//! ```
//! use grundy_sprouts::game::{Corner, Game, Move};
//!
//! let mut game = Game::start(3).unwrap();
//! let first = Corner { spot: 1, gap: 0 };
//! // A loop at spot 1, with spot 2 on its left and so spot 3 on its right.
//! assert_eq!(game.play(&Move { from: first, to: first, left: vec![2] })?, 4);
//! assert_eq!(game.position().to_string(), "0.AB|0.AB");
//! # Ok::<(), grundy_sprouts::game::IllegalMove>(())
//! ```

mod anatomy;
mod classes;
mod length_bounds;
mod lengths;
mod play;
mod random;
mod realise;
mod simplify;

pub use anatomy::{Anatomy, Survivor};
pub use lengths::{Lengths, lengths};
pub use play::{IllegalMove, Move, Side, throws_win};
pub use random::MoveCount;
pub(crate) use simplify::Role;

use crate::MAX_SPOTS;
use random::Tally;

/// A spot's number. Spots are numbered from 1 in order of creation, as in game records.
pub type Spot = usize;

/// A gap between the lines at a spot, where a boundary passes it.
///
/// Number a spot's lines from 0 in the order they were drawn. Gap `k` starts at line `k` and runs
/// clockwise to the next line. A free spot has only gap 0. A corner keeps its name for the whole
/// game; a line drawn into it takes the clockwise part of it away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corner {
    /// The spot.
    pub spot: Spot,
    /// Which of its gaps.
    pub gap: usize,
}

/// A closed walk along the lines, with its region on the left hand: anticlockwise round the
/// outside of the region, and clockwise round each island in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boundary {
    corners: Vec<Corner>,
    tally: Tally,
}

impl Boundary {
    /// The corners in walking order, from the least. The walk reaches gap `k` along line `k`.
    pub fn corners(&self) -> &[Corner] {
        &self.corners
    }

    /// Its least spot, which no other boundary of the region has.
    pub fn name(&self) -> Spot {
        self.corners[0].spot
    }
}

/// A face of the graph.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    boundaries: Vec<Boundary>,
    tally: Tally,
}

impl Region {
    /// Its boundaries, in the order of their names.
    pub fn boundaries(&self) -> &[Boundary] {
        &self.boundaries
    }

    /// The lives of its spots. A line can be drawn in it exactly when there are two or more.
    pub fn lives(&self) -> usize {
        self.tally.lives
    }

    fn index_of(&self, name: Spot) -> usize {
        self.boundaries.partition_point(|boundary| boundary.name() < name)
    }
}

/// Where a corner lies: the index of its region and the name of its boundary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Home {
    pub region: usize,
    pub boundary: Spot,
}

impl Home {
    /// Another boundary of the same region.
    pub fn beside(self, boundary: Spot) -> Self {
        Home { boundary, ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    degree: usize,
    /// For each line, the corner that a walk along it reaches.
    far: [Corner; 3],
    /// Three lines stand clockwise as 0, 2, 1 and not as 0, 1, 2.
    reversed: bool,
    homes: [Home; 3],
}

impl Node {
    /// The next line clockwise.
    fn after(&self, line: usize) -> usize {
        let next = line + 1 + usize::from(self.reversed);
        if next < self.degree { next } else { next - self.degree }
    }
}

/// A game of Sprouts, in progress or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    nodes: Vec<Node>,
    edges: Vec<[Corner; 2]>,
    regions: Vec<Region>,
    history: Vec<Move>,
}

impl Game {
    /// The start with this many free spots, or `None` past [`MAX_SPOTS`].
    pub fn start(spots: usize) -> Option<Self> {
        (spots <= MAX_SPOTS).then(|| {
            let mut game = Game::blank();
            game.nodes.resize(spots, Node::default());
            (1..=spots).for_each(|spot| game.settle(Corner { spot, gap: 0 }, 0));
            game.recount(0);
            game
        })
    }

    fn blank() -> Self {
        let (nodes, edges, history) = Default::default();
        Game { nodes, edges, regions: vec![Region::default()], history }
    }

    /// The number of spots, dead ones included.
    pub fn spots(&self) -> usize {
        self.nodes.len()
    }

    /// How many free spots the game began with, unless it began with some lines drawn.
    pub fn starting_spots(&self) -> Option<usize> {
        (self.edges.len() == 2 * self.history.len()).then(|| self.spots() - self.history.len())
    }

    /// How many more lines a spot can take. A spot that does not exist has no lives.
    pub fn lives(&self, spot: Spot) -> usize {
        self.nodes.get(spot.wrapping_sub(1)).map_or(0, |node| 3 - node.degree)
    }

    /// The lives of all spots, even of those that no move can reach.
    pub fn total_lives(&self) -> usize {
        3 * self.nodes.len() - 2 * self.edges.len()
    }

    /// Each edge, with an end named by the corner that starts at it. A move adds two: from its
    /// first spot to the new one, and from there to its second. No edge joins a spot to itself.
    pub fn edges(&self) -> &[[Corner; 2]] {
        &self.edges
    }

    /// The regions. When a move divides one, its right side keeps the index and its left side
    /// comes last.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The corners of a spot, clockwise from gap 0. A spot that does not exist has none.
    pub fn corners(&self, spot: Spot) -> impl Iterator<Item = Corner> + Clone + use<> {
        let node = self.nodes.get(spot.wrapping_sub(1));
        let gaps = if node.is_some_and(|node| node.reversed) { [0, 2, 1] } else { [0, 1, 2] };
        let count = node.map_or(0, |node| node.degree.max(1));
        gaps.into_iter().take(count).map(move |gap| Corner { spot, gap })
    }

    /// The index of a corner's region, and of its boundary there, if the corner exists.
    pub fn locate(&self, corner: Corner) -> Option<(usize, usize)> {
        self.corners(corner.spot).any(|own| own == corner).then(|| {
            let Home { region, boundary } = self.home(corner);
            (region, self.regions[region].index_of(boundary))
        })
    }

    /// The moves so far, each with its `left` as sorted [names](Boundary::name).
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.regions.iter().all(|region| region.lives() < 2)
    }

    fn node(&self, spot: Spot) -> &Node {
        &self.nodes[spot - 1]
    }

    pub(crate) fn home(&self, corner: Corner) -> Home {
        self.node(corner.spot).homes[corner.gap]
    }

    pub(crate) fn boundary(&self, home: Home) -> &Boundary {
        let region = &self.regions[home.region];
        &region.boundaries[region.index_of(home.boundary)]
    }

    /// The name of the boundary of a region that a spot is on.
    pub(crate) fn boundary_of(&self, spot: Spot, region: usize) -> Option<Spot> {
        let mut homes = self.corners(spot).map(|corner| self.home(corner));
        homes.find(|home| home.region == region).map(|home| home.boundary)
    }

    pub(crate) fn live_corners<'a>(
        &'a self,
        boundary: &'a Boundary,
    ) -> impl Iterator<Item = Corner> + Clone + 'a {
        boundary.corners.iter().copied().filter(|corner| self.node(corner.spot).degree < 3)
    }

    /// The next corner on a boundary.
    pub(crate) fn next(&self, corner: Corner) -> Corner {
        let node = self.node(corner.spot);
        if node.degree == 0 { corner } else { node.far[node.after(corner.gap)] }
    }

    fn link(&mut self, a: Corner, b: Corner) {
        self.nodes[a.spot - 1].far[a.gap] = b;
        self.nodes[b.spot - 1].far[b.gap] = a;
        self.edges.push([a, b]);
    }

    /// Traces the boundary through a corner and adds it to a region, which then needs a recount.
    fn settle(&mut self, start: Corner, region: usize) {
        let next = |&corner: &Corner| Some(self.next(corner)).filter(|&next| next != start);
        let mut corners = Vec::with_capacity(16);
        corners.extend(std::iter::successors(Some(start), next));
        let least = (0..corners.len()).min_by_key(|&at| corners[at]).unwrap_or(0);
        corners.rotate_left(least);
        let home = Home { region, boundary: corners[0].spot };
        corners.iter().for_each(|corner| self.nodes[corner.spot - 1].homes[corner.gap] = home);
        let boundary = Boundary { tally: self.tally(&corners), corners };
        self.insert(boundary, region);
    }

    fn insert(&mut self, boundary: Boundary, region: usize) {
        let at = self.regions[region].index_of(boundary.name());
        self.regions[region].boundaries.insert(at, boundary);
    }

    fn remove(&mut self, home: Home) -> Boundary {
        let region = &mut self.regions[home.region];
        region.boundaries.remove(region.index_of(home.boundary))
    }

    fn recount(&mut self, region: usize) {
        let region = &mut self.regions[region];
        region.tally = Tally::of_region(&region.boundaries);
    }
}
