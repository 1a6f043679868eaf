//! Moves as a player would draw them.

use super::Surface;
use std::fmt;

/// A tip, written `2.3` for the third tip of the second spot.
///
/// The tips of a starting spot are numbered clockwise round it. On a circle, spots and tips are
/// both numbered along the circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tip {
    /// The spot, counted from one in order of appearance.
    pub spot: u32,
    /// The tip of that spot, counted from one.
    pub index: u32,
}

/// How a curve lies in its region, with the surfaces that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Curve {
    /// It runs between two boundaries, which become one.
    Joining,
    /// It cuts the region in two: the side of the new spot's first tip, and that of its second.
    Separating(Surface, Surface),
    /// It cuts its boundary in two and leaves the region whole, as round a handle.
    TwoSided(Surface),
    /// It passes through a cross-cap, and leaves its boundary whole.
    OneSided(Surface),
}

/// One move on a drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// One end.
    pub from: Tip,
    /// The other end.
    pub to: Tip,
    /// The new spot. Its first tip is met first on the walk along the boundary from `from`.
    pub spot: u32,
    /// How the curve lies.
    pub curve: Curve,
    /// One tip of each other boundary that a separating curve leaves with the first new tip.
    pub enclosed: Vec<Tip>,
}

impl fmt::Display for Tip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.spot, self.index)
    }
}

/// As in `1.1(4)1.3[2.1,3.1]{torus|sphere}`: the ends with the new spot between them, what is
/// enclosed, and the surfaces left unless all is plane.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}({}){}", self.from, self.spot, self.to)?;
        if !self.enclosed.is_empty() {
            let tips: Vec<_> = self.enclosed.iter().map(Tip::to_string).collect();
            write!(f, "[{}]", tips.join(","))?;
        }
        match self.curve {
            Curve::Joining | Curve::Separating(Surface::SPHERE, Surface::SPHERE) => Ok(()),
            Curve::Separating(first, second) => write!(f, "{{{first}|{second}}}"),
            Curve::TwoSided(rest) => write!(f, "{{two-sided:{rest}}}"),
            Curve::OneSided(rest) => write!(f, "{{one-sided:{rest}}}"),
        }
    }
}
