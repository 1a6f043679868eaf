//! What the solver can say of a game in about two seconds. Whatever it says is exact.

use crate::fault::Fault;
use crate::game::Match;
use crate::opponent::{Choice, Level, Opponent, Verdict};
use crate::save::{Opening, Written};
use grundy_board::Point;
use grundy_brussels::{self as brussels, Class, Start, Surface};
use grundy_session::Outcome;
use grundy_session::annotation::{outcomes, throws_win};
use grundy_sprouts::game::{self, Game};
use grundy_sprouts::{Budget, Nimber, Solver};
use rand::Rng;
use serde::Serialize;
use std::time::Duration;

/// For who is winning, and the hint. Each of the other parts gets `PART_TIME`.
const HINT_TIME: Duration = Duration::from_millis(1000);
const PART_TIME: Duration = Duration::from_millis(300);

const LENGTHS_MEMORY: usize = 64 << 20;

#[derive(Serialize)]
pub(crate) struct Analysis {
    winner: Option<usize>,
    lands: Vec<Land>,
    lengths: Vec<Length>,
    hint: Option<Hint>,
    /// For each move on the board, whether it turned a win into a loss.
    judgements: Vec<Option<bool>>,
}

#[derive(Serialize)]
struct Land {
    position: String,
    value: Option<Nimber>,
    label: Point,
    regions: Vec<Vec<Vec<Point>>>,
}

#[derive(Serialize)]
struct Length {
    moves: usize,
    winner: usize,
    certain: bool,
}

#[derive(Serialize)]
struct Hint {
    #[serde(rename = "move")]
    made: Written,
    curve: Vec<Point>,
    verdict: Verdict,
}

impl Match {
    pub fn analyse(
        &self,
        game: &Game,
        opponent: &mut Opponent,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Analysis, Fault> {
        opponent.prepare(game);
        let choice = opponent.choose(game, Level::Perfect, rng, &budget.within(HINT_TIME))?;
        let solver = opponent.solver();
        let outcomes = outcomes(game, solver, &budget.within(PART_TIME));
        let winner = match outcomes[self.cursor()] {
            Outcome::Win => Some(1 + self.cursor() % 2),
            Outcome::Loss => Some(2 - self.cursor() % 2),
            Outcome::Unknown => None,
        };
        let found = game::lengths(game, &budget.within(PART_TIME), LENGTHS_MEMORY, |_| Ok(()));
        let length = |certain| move |more: &usize| self.length(self.cursor() + more, certain);
        let mut lengths: Vec<_> = found.possible.iter().map(length(true)).collect();
        lengths.extend(found.undecided.iter().map(length(false)));
        lengths.sort_by_key(|length| length.moves);
        Ok(Analysis {
            winner,
            lands: self.lands(game, solver, &budget.within(PART_TIME)),
            lengths,
            hint: self.hint(choice)?,
            judgements: outcomes.windows(2).map(|pair| throws_win([pair[0], pair[1]])).collect(),
        })
    }

    /// Every game of Brussels Sprouts has the same length, so no move matters.
    pub fn analyse_brussels(&self, rng: &mut impl Rng) -> Result<Analysis, Fault> {
        let length = self.brussels_length()?;
        Ok(Analysis {
            winner: Some(self.winner_after(length)),
            lands: Vec::new(),
            lengths: vec![self.length(length, true)],
            hint: self.hint(self.brussels_choice(rng)?)?,
            judgements: vec![Some(false); self.cursor()],
        })
    }

    pub fn brussels_choice(&self, rng: &mut impl Rng) -> Result<Option<Choice>, Fault> {
        let wins = self.winner_after(self.brussels_length()?) == 1 + self.cursor() % 2;
        let verdict = if wins { Verdict::Won } else { Verdict::Lost };
        Ok(self.board.random_move(rng).map(|made| Choice { made, verdict }))
    }

    fn brussels_length(&self) -> Result<usize, Fault> {
        let crosses = if let Opening::Spots(crosses) = self.opening { crosses } else { 0 };
        let solution =
            brussels::Game::new(Start::Spots(vec![4; crosses]), Class::Any, Surface::SPHERE)
                .and_then(|game| brussels::solve_by_theorem(&game, self.rules.convention()));
        Ok(solution.map_err(Fault::new)?.length.unwrap_or(0) as usize)
    }

    fn length(&self, moves: usize, certain: bool) -> Length {
        Length { moves, winner: self.winner_after(moves), certain }
    }

    fn hint(&self, choice: Option<Choice>) -> Result<Option<Hint>, Fault> {
        let Some(Choice { made, verdict }) = choice else { return Ok(None) };
        Ok(Some(Hint { curve: self.board.route(&made)?, made: Written(made), verdict }))
    }

    /// Small lands come first, so that a large one cannot take their time.
    fn lands(&self, game: &Game, solver: &mut Solver, budget: &Budget) -> Vec<Land> {
        let mut lands = game.lands();
        lands.sort_by_cached_key(|(position, _)| position.lives());
        let describe = |(position, mut regions): (grundy_sprouts::Position, Vec<usize>)| {
            regions.sort_by_key(|&region| std::cmp::Reverse(game.regions()[region].lives()));
            let outlines: Vec<_> =
                regions.iter().map(|&region| self.board.outline(region)).collect();
            Land {
                position: position.to_string(),
                value: solver.nimber(&position, budget).ok(),
                label: outlines[0].label,
                regions: outlines.into_iter().map(|outline| outline.rings).collect(),
            }
        };
        lands.into_iter().map(describe).collect()
    }
}
