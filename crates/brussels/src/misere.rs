//! Misère play, by search over whole positions, since nimbers do not add here.

use super::error::Error;
use super::game::Game;
use super::land::{Key, Land, MAX_PLAYOUT_TIPS, lands, options, searchable};
use super::lengths::Playout;
use super::solve::Solution;
use crate::entry_bytes;
use grundy_budget::{Budget, Stopped};
use hashbrown::HashMap;
use std::ops::ControlFlow::{Break, Continue};

/// A land whose games all have even length changes the outcome of no sum, since the winner can
/// answer in it; one whose games are all odd is likewise worth a single spare move.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Position {
    /// The lands with games of both parities, sorted.
    mixed: Vec<Key>,
    spare_move: bool,
}

struct Search<'a> {
    playout: Playout<'a>,
    known: HashMap<Position, bool>,
}

impl Search<'_> {
    /// Whether the player to move loses the sum of `position` and `lands`.
    fn is_lost(&mut self, mut position: Position, lands: Vec<Land>) -> Result<bool, Stopped> {
        self.playout.budget.check()?;
        for land in lands {
            match self.playout.of_land(&land.key)?.parity() {
                Some(odd) => position.spare_move ^= odd,
                None => position.mixed.push(land.key),
            }
        }
        if position.mixed.is_empty() {
            return Ok(position.spare_move);
        }
        position.mixed.sort_unstable();
        if let Some(&lost) = self.known.get(&position) {
            return Ok(lost);
        }
        let keys = position.mixed.iter().map(|key| entry_bytes::<Key>(size_of_val(&key[..])));
        self.playout.claim(entry_bytes::<(Position, bool)>(keys.sum()))?;
        let lost = !self.has_winning_move(&position)?;
        self.known.insert(position, lost);
        Ok(lost)
    }

    fn has_winning_move(&mut self, position: &Position) -> Result<bool, Stopped> {
        for (index, key) in position.mixed.iter().enumerate() {
            let mut rest = position.clone();
            rest.mixed.remove(index);
            let flow = options(self.playout.class, key, self.playout.budget, |lands| {
                match self.is_lost(rest.clone(), lands) {
                    Ok(false) => Continue(()),
                    done => Break(done),
                }
            });
            if let Break(done) = flow {
                return done;
            }
        }
        let spent = || Position { spare_move: false, ..position.clone() };
        Ok(position.spare_move && self.is_lost(spent(), Vec::new())?)
    }
}

/// Finds by search who wins if the last move loses, and a winning move.
///
/// The game may have 250 tips.
pub fn solve_misere(game: &Game, budget: &Budget) -> Result<Solution, Error> {
    let start = searchable(game, MAX_PLAYOUT_TIPS)?;
    let mut search = Search { playout: Playout::new(game.class(), budget), known: HashMap::new() };
    let first_player_wins = !search.is_lost(Position::default(), lands(&start))?;
    let winning = if first_player_wins {
        start.find_move(budget, |next| search.is_lost(Position::default(), lands(next)))?
    } else {
        None
    };
    let winning_move = winning.map(|(played, _)| played);
    Ok(Solution { first_player_wins, nimber: None, winning_move, length: None })
}
