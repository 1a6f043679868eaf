//! A move as it is made without drawing: two spots, one of the ways between them, and what to
//! enclose. A hint is given in the same terms, so that it can be followed by tapping.

use crate::fault::Fault;
use crate::game::Match;
use crate::opponent::{Choice, Verdict};
use grundy_board::{Other, Point, Way};
use grundy_sprouts::game::{Move, Side, Spot};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct Pick {
    ends: [Spot; 2],
    /// An index into [`Match::ways`].
    way: usize,
    /// The names of boundaries.
    enclosed: Vec<Spot>,
}

#[derive(Serialize)]
pub(crate) struct Hint {
    pick: Pick,
    /// How many ways there are between its ends.
    ways: usize,
    /// The boundaries that it encloses.
    enclosed: Vec<Other>,
    curve: Vec<Point>,
    verdict: Verdict,
}

impl Match {
    /// They are the same, and in the same order, whichever end was picked first.
    pub fn ways(&self, [from, to]: [Spot; 2]) -> Result<Vec<Way>, Fault> {
        Ok(self.board.ways(from.min(to), from.max(to))?)
    }

    /// The move, and the side of it that has the enclosed boundaries.
    pub fn picked(&self, pick: &Pick) -> Result<(Move, Option<Side>), Fault> {
        let ways = self.ways(pick.ends)?;
        let way = ways.get(pick.way).ok_or_else(|| Fault::new("The line has no such side."))?;
        Ok((way.enclosing(&pick.enclosed), way.inside))
    }

    pub fn preview(&self, pick: &Pick) -> Result<Vec<Point>, Fault> {
        let (made, inside) = self.picked(pick)?;
        Ok(self.board.route_enclosing(&made, inside)?)
    }

    pub fn hint(&self, Choice { made, verdict }: Choice) -> Result<Hint, Fault> {
        let mut ends = [made.from.spot, made.to.spot];
        ends.sort_unstable();
        let (mut ways, (way, enclosed)) = (self.ways(ends)?, self.board.way_of(&made)?);
        let mut others = std::mem::take(&mut ways[way].others);
        others.retain(|other| enclosed.contains(&other.name));
        let pick = Pick { ends, way, enclosed };
        // A line that is too tight to show can still be named and played.
        let curve = self.preview(&pick).unwrap_or_default();
        Ok(Hint { pick, ways: ways.len(), enclosed: others, curve, verdict })
    }
}
