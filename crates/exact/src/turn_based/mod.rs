//! Turn-based stochastic games, by the strategy improvement of Hoffman and Karp: Min finds a best
//! reply, Max switches to what is better against it, and so on until neither can gain.

mod arena;
mod average;
mod guess;
mod parity;
mod tail;

use crate::lottery::check_lottery;
use crate::{Budget, Error, Rational};
use arena::{Arena, Graph};

/// A side in a turn-based game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Gets the payoff.
    Max,
    /// Pays it.
    Min,
}

impl Player {
    fn other(self) -> Player {
        if self == Player::Max { Player::Min } else { Player::Max }
    }

    fn prefers<T: PartialOrd>(self, this: &T, that: &T) -> bool {
        if self == Player::Max { this > that } else { this < that }
    }
}

/// A state of a turn-based game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who picks the action.
    pub owner: Player,
    /// The reward or priority of a visit to this state. [`Payoff`] says how colours are scored.
    pub colour: Rational,
    /// For each action, the next states with their probabilities.
    pub actions: Vec<Vec<(usize, Rational)>>,
}

/// What Min pays Max for the colours of an endless play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Payoff {
    /// The long-run average of the colours.
    Mean,
    /// 1 if the long-run average is above this number, and otherwise 0.
    MeanAbove(Rational),
    /// The highest colour that occurs infinitely often.
    Limsup,
    /// The lowest colour that occurs infinitely often.
    Liminf,
    /// 1 if the highest colour that occurs infinitely often is even, and otherwise 0.
    Parity,
    /// The average of the colours with the weight (1 - d) d^t at step t = 0, 1, ..., for this
    /// discount d, where 0 <= d < 1.
    Discounted(Rational),
}

/// The solution of a turn-based game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnBased {
    /// The expected payoff from each state under optimal play.
    pub values: Vec<Rational>,
    /// An action for each state. Either side's actions guarantee the values against any strategy.
    pub actions: Vec<usize>,
}

/// Solves a game on states counted from zero. Each side's strategy is verified: the other's
/// exact best reply to it gains no more than the values.
///
/// ```
/// use grundy_exact::{Budget, Payoff, Player, Turn, ratio, turn_based};
///
/// // Max may stay on the colour 1, or toss a coin for 0 or 3.
/// let stay = |state| vec![(state, ratio(1, 1))];
/// let turn = |colour: i32, actions| Turn { owner: Player::Max, colour: colour.into(), actions };
/// let toss = vec![(1, ratio(1, 2)), (2, ratio(1, 2))];
/// let game = [turn(1, vec![stay(0), toss]), turn(0, vec![stay(1)]), turn(3, vec![stay(2)])];
/// let solution = turn_based(&game, &Payoff::Mean, &Budget::default())?;
/// assert_eq!((&solution.values[0], solution.actions[0]), (&ratio(3, 2), 1));
/// # Ok::<(), grundy_exact::Error>(())
/// ```
///
/// # Errors
/// If a state has no action, an action is not a probability distribution over the states, or the
/// discount is out of range. For [`Payoff::Parity`], the colours must be integers, and when sorted
/// may change parity at most 1000 times.
pub fn turn_based(game: &[Turn], payoff: &Payoff, budget: &Budget) -> Result<TurnBased, Error> {
    for (state, turn) in game.iter().enumerate() {
        budget.check()?;
        if turn.actions.is_empty() {
            return Err(Error::BadInput(format!("state {state} has no action")));
        }
        turn.actions.iter().try_for_each(|action| check_lottery(state, action, game.len()))?;
    }
    let graph = Graph::new(game, budget)?;
    let (arena, mut profile) = (Arena::whole(&graph), graph.first[..game.len()].to_vec());
    let values = match payoff {
        Payoff::Mean => average::mean(&arena, &mut profile)?,
        Payoff::Discounted(discount) => average::discounted(&arena, discount, &mut profile)?,
        _ => tail::solve(&arena, payoff, &mut profile)?,
    };
    let actions = profile.iter().zip(&graph.first).map(|(action, first)| action - first).collect();
    Ok(TurnBased { values, actions })
}
