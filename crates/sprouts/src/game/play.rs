//! Making a move, and taking it back.

use super::{Boundary, Corner, Game, Home, Node, Region, Spot};

/// A line from one corner to another, with a new spot on it.
///
/// The new spot's gap 0 is on the left of the line, seen from `from` towards `to`, and its gap 1
/// on the right. A loop has `from == to`, and its left is the side without the spot's old line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the line starts.
    pub from: Corner,
    /// Where it ends, in the same region.
    pub to: Corner,
    /// A line within one boundary divides the region. These are the other boundaries that go to
    /// its left, each given by any of its spots; the rest go to its right.
    pub left: Vec<Spot>,
}

/// A side of a line, which a record writes as `<` or `>`. Its number is that of the gap on this
/// side of the line's new spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Seen from the line's first spot towards its second.
    Left = 0,
    /// The other side.
    Right = 1,
}

/// Whether a move turned a win into a loss, given whether the player to move loses before it and
/// after it, as far as that is known.
pub fn throws_win(lost: [Option<bool>; 2]) -> Option<bool> {
    match lost {
        [Some(false), Some(false)] => Some(true),
        [Some(true), _] | [_, Some(true)] => Some(false),
        _ => None,
    }
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The spot does not exist.
    #[error("there is no spot {0}")]
    NoSpot(Spot),
    /// The spot has too few lines for this gap.
    #[error("spot {} has no gap {}", .0.spot, .0.gap)]
    NoCorner(Corner),
    /// An end of the line is dead.
    #[error("spot {0} already has three lines")]
    Dead(Spot),
    /// A spot with one life is joined to itself.
    #[error("a loop would give spot {0} four lines")]
    NoLifeForLoop(Spot),
    /// The ends are in different regions.
    #[error("a line from {0} to {1} would cross another line")]
    Crossing(Spot, Spot),
    /// A line between two boundaries has something in `left`.
    #[error("a line from {0} to {1} closes no region, so it cuts no spot off")]
    ClosesNothing(Spot, Spot),
    /// A spot in `left` is not on another boundary of the region.
    #[error("spot {0} is not on another boundary of the region that the line divides")]
    NotEnclosable(Spot),
}

impl Game {
    /// Makes a move and returns the new spot. An illegal move changes nothing.
    pub fn play(&mut self, made: &Move) -> Result<Spot, IllegalMove> {
        let made = self.checked(made)?;
        self.apply(made);
        Ok(self.spots())
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let made = self.history.pop()?;
        let [left, right] = [0, 1].map(|gap| self.home(Corner { spot: self.spots(), gap }));
        self.remove(right);
        if left != right {
            self.remove(left);
            for boundary in self.regions.pop()?.boundaries {
                self.transfer(boundary, right.region);
            }
        }
        self.nodes.pop();
        self.edges.truncate(self.edges.len() - 2);
        for end in [made.to, made.from] {
            let node = &mut self.nodes[end.spot - 1];
            node.degree -= 1;
            node.reversed = false;
            (node.far[node.degree], node.homes[node.degree]) = Default::default();
        }
        self.settle(made.from, right.region);
        if left == right {
            self.settle(made.to, right.region);
        }
        self.recount_around(&made, right.region);
        Some(made)
    }

    /// Whether two spots have the lives for a line between them.
    pub(crate) fn check_lives(&self, from: Spot, to: Spot) -> Result<(), IllegalMove> {
        for spot in [from, to] {
            if !(1..=self.spots()).contains(&spot) {
                return Err(IllegalMove::NoSpot(spot));
            } else if self.lives(spot) == 0 {
                return Err(IllegalMove::Dead(spot));
            }
        }
        match from == to && self.lives(from) < 2 {
            true => Err(IllegalMove::NoLifeForLoop(from)),
            false => Ok(()),
        }
    }

    /// The move with its boundaries named in order, if it is legal.
    fn checked(&self, &Move { from, to, ref left }: &Move) -> Result<Move, IllegalMove> {
        self.check_lives(from.spot, to.spot)?;
        if let Some(end) = [from, to].into_iter().find(|&end| self.locate(end).is_none()) {
            return Err(IllegalMove::NoCorner(end));
        }
        let home = self.home(from);
        if home.region != self.home(to).region {
            return Err(IllegalMove::Crossing(from.spot, to.spot));
        } else if home != self.home(to) && !left.is_empty() {
            return Err(IllegalMove::ClosesNothing(from.spot, to.spot));
        }
        let name = |&spot: &Spot| {
            let name = self.boundary_of(spot, home.region).filter(|&name| name != home.boundary);
            name.ok_or(IllegalMove::NotEnclosable(spot))
        };
        let mut left = left.iter().map(name).collect::<Result<Vec<_>, _>>()?;
        left.sort_unstable();
        left.dedup();
        Ok(Move { from, to, left })
    }

    /// The move must be legal, with `left` as sorted names.
    pub(super) fn apply(&mut self, made: Move) {
        let (start, end) = (self.home(made.from), self.home(made.to));
        self.remove(start);
        if start != end {
            self.remove(end);
        }
        self.nodes.push(Node { degree: 2, ..Node::default() });
        let [left, right] = [0, 1].map(|gap| Corner { spot: self.spots(), gap });
        let (first, second) = (self.add_line(made.from), self.add_line(made.to));
        self.link(first, left);
        self.link(right, second);
        // The left side is settled first, so that the right side's tally sees which spots left it.
        if start == end {
            let inside = self.regions.len();
            self.regions.push(Region::default());
            if !made.left.is_empty() {
                let others = &mut self.regions[start.region].boundaries;
                let goes = |other: &mut Boundary| made.left.binary_search(&other.name()).is_ok();
                for boundary in others.extract_if(.., goes).collect::<Vec<_>>() {
                    self.transfer(boundary, inside);
                }
            }
            self.settle(left, inside);
            self.recount(inside);
        }
        self.settle(right, start.region);
        self.recount_around(&made, start.region);
        self.history.push(made);
    }

    /// Starts a line in a corner, and returns the gap that lies clockwise of it.
    fn add_line(&mut self, corner: Corner) -> Corner {
        let node = &mut self.nodes[corner.spot - 1];
        node.degree += 1;
        node.reversed = node.degree == 3 && corner.gap == 0;
        Corner { gap: node.degree - 1, ..corner }
    }

    fn transfer(&mut self, boundary: Boundary, region: usize) {
        for corner in &boundary.corners {
            self.nodes[corner.spot - 1].homes[corner.gap].region = region;
        }
        self.insert(boundary, region);
    }

    /// Recounts the move's region, and any on the far side of its ends, whose lives changed.
    fn recount_around(&mut self, made: &Move, own: usize) {
        self.recount(own);
        for end in [made.from, made.to] {
            // Only a spot that had two lines has a far side, in the other of its first two gaps.
            let far = Corner { gap: 1 - end.gap, ..end };
            if self.node(end.spot).degree >= 2 && self.home(far).region != own {
                let Home { region, boundary } = self.home(far);
                let at = self.regions[region].index_of(boundary);
                self.regions[region].boundaries[at].tally =
                    self.tally(&self.regions[region].boundaries[at].corners);
                self.recount(region);
            }
        }
    }
}
