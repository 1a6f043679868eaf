//! The combinatorial game, which alone decides what is legal and when play ends.

use crate::map::Map;
use crate::{Refusal, brussels};
use grundy_sprouts::Position;
use grundy_sprouts::game::{Game, Move};
use rand::Rng;

const MAX_SPOTS: usize = 100;
const MAX_CROSSES: usize = 30;
const MAX_LIVES: usize = 3 * MAX_SPOTS;
/// For a position, with the dead spots that hold it in place.
const MAX_VERTICES: usize = 500;

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// Sprouts from 1 to 100 free spots.
    Spots(usize),
    /// Sprouts from a position on the sphere, drawn as [`Game::from_position`] has it, with at
    /// most 300 lives and 500 spots.
    Position(Position),
    /// Brussels Sprouts from 1 to 30 crosses.
    Crosses(usize),
}

impl Start {
    /// Fails unless these moves can be played from here.
    pub fn check(&self, moves: &[Move]) -> Result<(), Refusal> {
        Truth::new(self, moves).map(drop)
    }

    /// At most `count` random moves from here, which stop short of ending the game.
    pub fn random_moves(&self, count: usize, rng: &mut impl Rng) -> Result<Vec<Move>, Refusal> {
        let mut truth = Truth::new(self, &[])?;
        while truth.history().len() < count
            && let Some(made) = truth.random_move(rng)
            && let (after, _) = truth.after(&made)?
            && !after.is_over()
        {
            truth = after;
        }
        Ok(truth.history().to_vec())
    }
}

#[derive(Clone, Debug)]
enum Rules {
    Sprouts(Game),
    Brussels { crosses: usize, history: Vec<Move> },
}

#[derive(Clone, Debug)]
pub(crate) struct Truth {
    rules: Rules,
    pub map: Map,
}

fn game_of(position: &Position) -> Result<Game, Refusal> {
    let too_large = || {
        Refusal::new(format!(
            "A drawing starts with at most {MAX_LIVES} lives and {MAX_VERTICES} spots, counting \
             the dead ones that hold a position in place."
        ))
    };
    if position.lives() > MAX_LIVES {
        return Err(too_large());
    }
    let game = Game::from_position(position)
        .ok_or_else(|| Refusal::new("A position on another surface cannot be drawn on paper."))?;
    if game.spots() > MAX_VERTICES { Err(too_large()) } else { Ok(game) }
}

impl Truth {
    pub fn new(start: &Start, moves: &[Move]) -> Result<Self, Refusal> {
        let range =
            |most, things| Refusal::new(format!("A drawing starts with 1 to {most} {things}."));
        let numbered =
            |k: usize, why: Refusal| Refusal::new(format!("Move {} is illegal. {why}", k + 1));
        let mut game = match *start {
            Start::Spots(spots) => Game::start(spots)
                .filter(|_| (1..=MAX_SPOTS).contains(&spots))
                .ok_or_else(|| range(MAX_SPOTS, "spots"))?,
            Start::Position(ref position) => game_of(position)?,
            Start::Crosses(crosses @ 1..=MAX_CROSSES) => {
                let (mut map, mut history) = (brussels::start(crosses), Vec::new());
                for (k, made) in moves.iter().enumerate() {
                    history.push(brussels::play(&mut map, made).map_err(|why| numbered(k, why))?);
                }
                return Ok(Truth { rules: Rules::Brussels { crosses, history }, map });
            }
            Start::Crosses(_) => return Err(range(MAX_CROSSES, "crosses")),
        };
        for (k, made) in moves.iter().enumerate() {
            game.play(made).map_err(|rule| numbered(k, rule.into()))?;
        }
        Ok(Truth::of(game))
    }

    fn of(game: Game) -> Self {
        Truth { map: Map::of(&game), rules: Rules::Sprouts(game) }
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.rules {
            Rules::Sprouts(game) => Some(game),
            Rules::Brussels { .. } => None,
        }
    }

    pub fn history(&self) -> &[Move] {
        match &self.rules {
            Rules::Sprouts(game) => game.history(),
            Rules::Brussels { history, .. } => history,
        }
    }

    pub fn is_over(&self) -> bool {
        (0..self.map.regions.len()).all(|region| self.map.lives(region) < 2)
    }

    pub fn random_move(&self, rng: &mut impl Rng) -> Option<Move> {
        match self.game() {
            Some(game) => game.random_move(rng),
            None => brussels::random_move(&self.map, rng),
        }
    }

    /// The game after a move, and that move with `left` as sorted names.
    pub fn after(&self, made: &Move) -> Result<(Self, Move), Refusal> {
        let after = match self.rules.clone() {
            Rules::Sprouts(mut game) => {
                game.play(made)?;
                Truth::of(game)
            }
            Rules::Brussels { crosses, mut history } => {
                let mut map = self.map.clone();
                history.push(brussels::play(&mut map, made)?);
                Truth { rules: Rules::Brussels { crosses, history }, map }
            }
        };
        let made = after.history()[self.history().len()].clone();
        Ok((after, made))
    }

    /// The game before the last move, and that move.
    pub fn before(&self) -> Option<(Self, Move)> {
        match self.rules.clone() {
            Rules::Sprouts(mut game) => game.undo().map(|made| (Truth::of(game), made)),
            Rules::Brussels { crosses, mut history } => {
                let made = history.pop()?;
                Some((Truth::new(&Start::Crosses(crosses), &history).ok()?, made))
            }
        }
    }
}
