//! The winner and the nimber, by proof-number search over lands or from Euler's formula.

use super::Convention;
use super::drawing::Drawing;
use super::error::Error;
use super::game::{Class, Game, Start};
use super::land::{self, Land, MAX_PLAYOUT_TIPS, lands, searchable};
use super::moves::Move;
use grundy_budget::Budget;
use grundy_search::{Nimber, Rules, Settings, Solver, Sum};
use std::ops::ControlFlow;

/// The most tips of a game with no girth whose nimber is searched: those of 1,000 crosses.
const MAX_COUNTED_TIPS: usize = 4000;

/// The exact value of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the first player wins.
    pub first_player_wins: bool,
    /// The nimber, in normal play.
    pub nimber: Option<Nimber>,
    /// A first move that wins, if a search found one.
    pub winning_move: Option<Move>,
    /// The number of moves in every game, if a theorem gave it.
    pub length: Option<u64>,
}

#[derive(Clone)]
pub(super) struct Lands<'a> {
    class: Class,
    budget: &'a Budget,
}

impl Rules for Lands<'_> {
    fn options(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        land::options(self.class, land, self.budget, |lands| visit(&sum(&lands)))
    }
}

fn sum(lands: &[Land]) -> Sum {
    let mut sum = Sum::default();
    lands.iter().for_each(|land| sum.add_land(&land.key, land.cost));
    sum
}

pub(super) fn sum_of(drawing: &Drawing) -> Sum {
    sum(&lands(drawing))
}

pub(super) fn solver(class: Class, budget: &Budget) -> Solver<Lands<'_>> {
    Solver::new(Lands { class, budget }, Settings::default().memory(budget.memory()))
}

/// Finds the nimber and a winning move by search.
///
/// The game may have 4,000 tips, or 250 with a girth.
pub fn solve(game: &Game, budget: &Budget) -> Result<Solution, Error> {
    let has_girth = matches!(game.class(), Class::Girth(_));
    let max_tips = if has_girth { MAX_PLAYOUT_TIPS } else { MAX_COUNTED_TIPS };
    let (start, budget) = (searchable(game, max_tips)?, budget);
    let mut solver = solver(game.class(), budget);
    let nimber = solver.nimber(&sum_of(&start), budget)?;
    let winning = match nimber {
        0 => None,
        _ => start.find_move(budget, |next| solver.is_lost(&sum_of(next), budget))?,
    };
    Ok(Solution {
        first_player_wins: nimber != 0,
        nimber: Some(nimber),
        winning_move: winning.map(|(played, _)| played),
        length: None,
    })
}

/// Gives the winner without search, where all games have lengths of one parity.
///
/// A forest ends as one tree, after n - 1 moves. With no girth, each region ends with one of the
/// T tips, so Euler's formula gives n - 2 + T moves on the sphere and T - 1 in a circle, and each
/// handle that play cuts adds two.
pub fn solve_by_theorem(game: &Game, convention: Convention) -> Result<Solution, Error> {
    let (spots, tips) = (game.start().tips().len() as u64, game.total_tips());
    let shortest = match (game.class(), game.start()) {
        (Class::Forest, _) => spots - 1,
        (Class::Any, Start::Circle(_)) => tips.saturating_sub(1),
        (Class::Any, Start::Spots(_)) if game.surface().is_orientable() => spots + tips - 2,
        _ => return Err(Error::NoTheorem),
    };
    let (odd, normal) = (shortest % 2 == 1, convention == Convention::Normal);
    Ok(Solution {
        first_player_wins: odd == normal,
        nimber: normal.then_some(odd.into()),
        winning_move: None,
        length: (game.class() == Class::Forest || game.surface().genus() == 0).then_some(shortest),
    })
}
