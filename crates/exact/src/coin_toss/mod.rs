//! Coin-toss (random-turn) games, whose values are also those of Richman's bidding games.

mod graph;
mod reach;

use crate::rational::bytes;
use crate::{Budget, Error, Rational};
use graph::{Lists, Part};
use reach::Reach;

/// A game on positions that are counted from zero, in the order in which they are added. Before
/// each move a fair coin picks the mover: side 0, who wants a high payoff, or side 1.
///
/// ```
/// use grundy_exact::{Budget, CoinToss, Rational, ratio};
///
/// let mut game = CoinToss::default();
/// game.add_end(ratio(1, 3));
/// // Side 0 may stay here or end the game, and side 1 can only stay.
/// game.add_position([&[0, 1], &[1]]);
/// let [lower, upper] = game.solve(&Budget::default())?;
/// assert_eq!((&lower.values[1], lower.moves[1][0]), (&ratio(1, 3), 0));
/// assert_eq!((&upper.values[1], upper.moves[1][0]), (&Rational::ONE, 1));
/// # Ok::<(), grundy_exact::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct CoinToss {
    /// Two for each position, which are empty only at an end.
    moves: Lists,
    ends: Vec<(usize, Rational)>,
}

/// The solution of a [`CoinToss`] game, for one payoff of endless play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CoinTossSolution {
    /// The value of each position.
    pub values: Vec<Rational>,
    /// Where each side moves from each position, or the position itself at an end. A side that
    /// always makes these moves guarantees the values.
    pub moves: Vec<[u32; 2]>,
}

impl CoinToss {
    fn positions(&self) -> usize {
        self.moves.len() / 2
    }

    /// Adds a position where the game ends, with a payoff from 0 to 1.
    pub fn add_end(&mut self, payoff: Rational) {
        self.ends.push((self.positions(), payoff));
        (0..2).for_each(|_| self.moves.push([]));
    }

    /// Adds a position. `moves[side]` lists the positions that the side may move to, which may be
    /// added later. A side with no move passes.
    pub fn add_position(&mut self, moves: [&[u32]; 2]) {
        let pass = [self.positions() as u32];
        for options in moves {
            self.moves.push(if options.is_empty() { &pass } else { options }.iter().copied());
        }
    }

    /// The lower solution, in which endless play pays 0, and the upper, in which it pays 1. Their
    /// values are verified to be the least and the greatest solution from 0 to 1 of
    /// x = (side 0's largest option + side 1's smallest) / 2.
    ///
    /// # Errors
    /// If a move leads to a position that was never added, or a payoff is not from 0 to 1.
    pub fn solve(&self, budget: &Budget) -> Result<[CoinTossSolution; 2], Error> {
        let (count, invalid) = (self.positions(), |cause: &str| Error::BadInput(cause.to_owned()));
        if count >> 31 > 0 || self.moves.items().iter().any(|&next| next as usize >= count) {
            return Err(invalid("a move leads to a position that is not there"));
        } else if self.ends.iter().any(|end| end.1 < Rational::ZERO || end.1 > Rational::ONE) {
            return Err(invalid("a payoff is not from 0 to 1"));
        }
        let mut held = 8 * self.moves.items().len() + 200 * count;
        budget.fits(held)?;
        let moves = (0..count as u32).map(|position| [position; 2]).collect();
        let mut blank = CoinTossSolution { values: vec![Rational::ZERO; count], moves };
        self.ends.iter().for_each(|(end, payoff)| blank.values[*end] = payoff.clone());
        let mut solutions = [blank.clone(), blank];
        let components = self.moves.components(budget)?;
        let (mut places, mut done) = (vec![u32::MAX; count], 0);
        for members in (0..components.len()).map(|nth| components.get(nth)) {
            budget.progress(format_args!("{done} of {count} positions solved"))?;
            done += members.len();
            let first = members[0] as usize;
            if members.len() > 1 || self.moves.both(first).contains(&members[0]) {
                let moves = members.iter().map(|&member| self.moves.both(member as usize).len());
                budget.fits(held + 8 * moves.sum::<usize>() + 600 * members.len())?;
                let part = Part::new(&self.moves, members, &mut places, budget)?;
                solve_part(&part, &mut solutions, budget)?;
            } else if !self.moves.both(first).is_empty() {
                solutions.iter_mut().for_each(|solution| self.average(first, solution));
            }
            let values = members.iter().map(|&member| &solutions[0].values[member as usize]);
            held += values.map(|value| 2 * (bytes(value) - size_of::<Rational>())).sum::<usize>();
            budget.fits(held)?;
        }
        Ok(solutions)
    }

    /// Solves a position that is on no cycle.
    fn average(&self, position: usize, CoinTossSolution { values, moves }: &mut CoinTossSolution) {
        let options = |side| self.moves.get(2 * position + side).iter().copied();
        let value = |next: &u32| &values[*next as usize];
        let best = [options(0).rev().max_by_key(value), options(1).min_by_key(value)];
        let best = best.map(|next| next.expect("each side can move or pass"));
        values[position] = (value(&best[0]) + value(&best[1])) / Rational::from(2);
        moves[position] = best;
    }
}

/// Solves a component whose exits are solved. The upper values are 1 minus the lower values of the
/// game in which the sides are exchanged and each payoff x becomes 1 - x.
fn solve_part(
    part: &Part,
    [lower, upper]: &mut [CoinTossSolution; 2],
    budget: &Budget,
) -> Result<(), Error> {
    let exits = |solution: &CoinTossSolution| -> Vec<Rational> {
        part.names[part.size..].iter().map(|&exit| solution.values[exit as usize].clone()).collect()
    };
    let opposite = |values: Vec<Rational>| -> Vec<Rational> {
        values.into_iter().map(|value| Rational::ONE - value).collect()
    };
    let (low_exits, high_exits) = (exits(lower), exits(upper));
    let [ordinary, exchanged] = [0, 1].map(|seeker| Reach { part, seeker, budget });
    let low = ordinary.solve(&low_exits)?;
    // Usually the least solution passes the test for the greatest too.
    let shared = match low_exits == high_exits {
        true => exchanged.certified_moves(&low.opposite_keys())?,
        false => None,
    };
    let high = match shared {
        Some(moves) => (low.values.clone(), moves),
        None => {
            let solved = exchanged.solve(&opposite(high_exits))?;
            (opposite(solved.values), solved.moves)
        }
    };
    for (solution, (values, moves)) in [(lower, (low.values, low.moves)), (upper, high)] {
        for ((&position, value), moves) in part.names.iter().zip(values).zip(moves) {
            solution.values[position as usize] = value;
            solution.moves[position as usize] = moves.map(|next| part.names[next as usize]);
        }
    }
    Ok(())
}
