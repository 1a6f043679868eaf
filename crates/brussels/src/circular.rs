//! The table of the triangle-free circular game `[p,1,q,1]`.

use super::Surface;
use super::drawing::Drawing;
use super::error::{Error, at_most};
use super::game::{Class, Game, Start};
use super::land::MAX_PLAYOUT_TIPS;
use super::solve::{solver, sum_of};
use grundy_budget::Budget;
use grundy_search::Nimber;

/// One entry of [`circular_table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CircularCell {
    /// The tips of the first spot.
    pub p: u32,
    /// The tips of the third spot.
    pub q: u32,
    /// The exact nimber, found by search.
    pub nimber: Nimber,
    /// The value of a closed form that is fitted to computed values, and not proved here.
    pub closed_form: u32,
}

/// It is only ever compared with answers.
fn closed_form(p: u32, q: u32) -> u32 {
    let (p, q) = (p.min(q), p.max(q));
    if p == q {
        1
    } else if p <= 1 || q > (3 * p).div_ceil(2) {
        2 * p
    } else {
        let i = (p + q - 1) % 5 + 1;
        4 * (p + q - i) / 5 + 2 * (i / 4)
    }
}

/// The triangle-free game `[p,1,q,1]` for all p up to `most_p` and q up to `most_q`, row by row.
/// Each entry is searched when it is asked for, with all that the earlier ones taught.
pub fn circular_table(
    most_p: u32,
    most_q: u32,
    budget: &Budget,
) -> Result<impl Iterator<Item = Result<CircularCell, Error>>, Error> {
    at_most("tips to search", u64::from(most_p) + u64::from(most_q) + 2, MAX_PLAYOUT_TIPS)?;
    let class = Class::Girth(4);
    let mut solver = solver(class, budget);
    let cells = (0..=most_p).flat_map(move |p| (0..=most_q).map(move |q| (p, q)));
    Ok(cells.map(move |(p, q)| {
        let game = Game::new(Start::Circle(vec![p, 1, q, 1]), class, Surface::SPHERE)?;
        let nimber = solver.nimber(&sum_of(&Drawing::new(&game)), budget)?;
        Ok(CircularCell { p, q, nimber, closed_form: closed_form(p, q) })
    }))
}
