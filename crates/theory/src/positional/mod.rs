//! The engine for positional games: two players claim points in turn, and the first to own a whole
//! winning set wins. A game gives a [`Hypergraph`], and gets outcomes, fastest wins and certificates.

mod automorphisms;
mod certificate;
mod lists;
mod search;
mod solve;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod threats;

pub use crate::bits::wide_members as members;
pub use certificate::{Pairing, Potential};
pub use search::Outcome;
pub use solve::{Proof, Solution, moves, outcome, solve};
pub use symmetry::{Permutation, Symmetry};

/// A set of points, one bit each.
pub type Points = u128;

pub const MAX_POINTS: usize = 128;
pub const MAX_SETS: usize = 1 << 18;

pub struct Hypergraph {
    /// What the game is called.
    pub title: String,
    pub names: Vec<String>,
    /// In rising order, and distinct.
    pub sets: Vec<Points>,
    /// Its symmetries, where they need not be searched for.
    pub symmetry: Option<Symmetry>,
}

impl Hypergraph {
    pub fn new(title: String, names: Vec<String>, mut sets: Vec<Points>) -> Self {
        sets.sort_unstable();
        sets.dedup();
        Hypergraph { title, names, sets, symmetry: None }
    }

    fn all(&self) -> Points {
        Points::MAX >> (MAX_POINTS - self.names.len())
    }

    /// Whether these points include a whole winning set.
    pub fn is_won_by(&self, points: Points) -> bool {
        self.sets.iter().any(|set| set & !points == 0)
    }

    /// What a player still needs of each set that the other has not entered.
    fn needs(&self, [own, other]: [Points; 2]) -> impl Iterator<Item = Points> {
        self.sets.iter().filter(move |&set| set & other == 0).map(move |set| set & !own)
    }

    /// Whether a permutation takes winning sets to winning sets.
    pub fn is_kept_by(&self, permutation: &Permutation) -> bool {
        self.sets.iter().all(|&set| self.sets.binary_search(&permutation.image(set)).is_ok())
    }
}

pub fn gathered(members: impl IntoIterator<Item = usize>) -> Points {
    members.into_iter().fold(0, |points, member| points | 1 << member)
}

/// All but the first.
fn others(points: Points) -> Points {
    points & points.wrapping_sub(1)
}

fn first(points: Points) -> Points {
    points ^ others(points)
}
