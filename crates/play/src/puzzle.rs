//! Puzzles: positions of normal play in which exactly one of the different moves wins.
//!
//! Two moves are the same if they lead to the same position. Each puzzle has more moves to choose
//! from than the one before. Its number seeds the random games in which it is found, so a number
//! means the same puzzle everywhere.

use crate::fault::Fault;
use crate::game::Match;
use crate::save::{Author, Line, Opening, Rules};
use grundy_sprouts::game::Game;
use grundy_sprouts::{Budget, Solver, Stopped};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde::Serialize;

const PUZZLES: usize = 24;

/// With more, a position is too hard for a person, and seldom has a single winning move.
const MAX_LIVES: usize = 18;

/// For the children of one position.
const MEMORY: usize = 16 << 20;

#[derive(Serialize)]
pub(crate) struct Puzzle {
    /// How many puzzles there are.
    puzzles: usize,
    /// How many different moves this one has.
    choices: usize,
}

fn min_choices(number: usize) -> usize {
    2 + number + number * number / 32
}

/// The number of different moves, if the game is fit to be the puzzle with this number.
fn choices(
    game: &Game,
    number: usize,
    solver: &mut Solver,
    budget: &Budget,
) -> Result<Option<usize>, Stopped> {
    let position = game.position();
    // Few lives allow few moves, and this spares most positions the listing of theirs.
    if !(number / 2..=MAX_LIVES).contains(&position.lives()) {
        return Ok(None);
    }
    let children = position.children(budget, MEMORY)?;
    if !(min_choices(number)..min_choices(number + 1)).contains(&children.len()) {
        return Ok(None);
    }
    let mut winning = 0;
    for child in &children {
        winning += usize::from(solver.is_lost(child, budget)?);
        if winning > 1 {
            break;
        }
    }
    Ok((winning == 1).then_some(children.len()))
}

/// The puzzle with this number, counted from one, as a game whose opening is still to be drawn.
pub(crate) fn find(
    number: usize,
    solver: &mut Solver,
    budget: &Budget,
) -> Result<(Match, Puzzle), Fault> {
    if !(1..=PUZZLES).contains(&number) {
        return Err(Fault::new(format!("The puzzles are numbered from 1 to {PUZZLES}.")));
    }
    let mut rng = Pcg64::seed_from_u64(number as u64);
    loop {
        // A small start may have no position with the right number of moves.
        let spots = 3 + number / 10 + usize::from(rng.random_range(0..3_u8));
        let mut game = Game::start(spots).expect("a puzzle has few spots");
        while let Some(made) = game.random_move(&mut rng) {
            game.play(&made).expect("a random move is legal");
            if let Some(choices) = choices(&game, number, solver, budget)? {
                let moves =
                    game.history().iter().map(|made| Line::new(made.clone(), Author::Opening));
                let mut found = Match::new(Rules::Normal, Opening::Spots(spots), moves.collect())?;
                found.players.computer = Some(2 - found.moves.len() % 2);
                return Ok((found, Puzzle { puzzles: PUZZLES, choices }));
            }
        }
    }
}
