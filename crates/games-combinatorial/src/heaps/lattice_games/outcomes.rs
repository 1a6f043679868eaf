//! Decides which points are P-positions: from the proved P-set if there is one, and otherwise by
//! search.

use super::Lattice;
use super::proof::Proof;
use super::search::Search;
use grundy_frame::{Budget, Error};

pub enum Outcomes<'a> {
    Proved(Proof<'a>),
    Searched(Search<'a>),
}

impl<'a> Outcomes<'a> {
    /// For the points up to a corner, and those that play reaches from them.
    pub fn new(
        game: &'a Lattice,
        proof: Option<Proof<'a>>,
        corner: &[i64],
        budget: &'a Budget,
    ) -> Result<Self, Error> {
        match proof {
            Some(proof) => Ok(Outcomes::Proved(proof)),
            None => Search::new(game, corner, budget).map(Outcomes::Searched),
        }
    }

    pub fn is_p(&mut self, point: &[i64]) -> Result<bool, Error> {
        match self {
            Outcomes::Proved(proof) => Ok(proof.is_p(point)),
            Outcomes::Searched(search) => search.is_p(point),
        }
    }

    /// The memory that a search holds.
    pub fn bytes(&self) -> usize {
        match self {
            Outcomes::Proved(_) => 0,
            Outcomes::Searched(search) => search.bytes(),
        }
    }
}
