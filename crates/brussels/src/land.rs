//! Positions as the searches see them: independent lands, with all that cannot matter forgotten.

use super::drawing::Drawing;
use super::error::{Error, at_most};
use super::game::{Class, Game};
use super::{counts, girth};
use grundy_budget::Budget;
use std::ops::ControlFlow::{self, Continue};

pub(super) type Key = Box<[u64]>;

/// A part of a position that has a move. Under one class, equal keys mean equal game trees.
pub(super) struct Land {
    pub key: Key,
    /// About how many options it has.
    pub cost: f32,
}

/// The most tips of a game that is played out, or has a girth. A move uses two tips and makes
/// two, so a byte can count the tips, and name the live spots, of every later position.
pub(super) const MAX_PLAYOUT_TIPS: usize = 250;

/// The first drawing of a game, if it has at most `max_tips`.
pub(super) fn searchable(game: &Game, max_tips: usize) -> Result<Drawing, Error> {
    at_most("tips to search", game.total_tips(), max_tips)?;
    Ok(Drawing::new(game))
}

pub(super) fn lands(drawing: &Drawing) -> Vec<Land> {
    match drawing.class {
        Class::Girth(girth) => girth::lands(girth, drawing),
        Class::Any | Class::Forest => counts::lands(drawing),
    }
}

/// Shows `visit` the lands that each move leaves of one land. Some options come more than once.
pub(super) fn options<B>(
    class: Class,
    key: &[u64],
    budget: &Budget,
    visit: impl FnMut(Vec<Land>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    budget.count_expansion();
    match class {
        Class::Girth(girth) => girth::options(girth, key, visit),
        Class::Any | Class::Forest => counts::options(class, key, visit),
    }
}

/// Shows `visit` every way to take some of each kind, where there are `counts[kind]`.
pub(super) fn each_split<B>(
    counts: &[u32],
    mut visit: impl FnMut(&[u32]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut taken = vec![0; counts.len()];
    loop {
        visit(&taken)?;
        let Some(kind) = taken.iter().zip(counts).position(|(taken, count)| taken < count) else {
            return Continue(());
        };
        taken[..kind].fill(0);
        taken[kind] += 1;
    }
}
