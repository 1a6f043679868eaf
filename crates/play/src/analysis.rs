//! What the solver can say of a game in about two seconds, or in a multiple of that when it is
//! asked again. Whatever it says is exact.

use crate::fault::Fault;
use crate::game::Match;
use crate::opponent::{Choice, Level, Opponent, Verdict};
use crate::pick::Hint;
use crate::save::Opening;
use grundy_board::Point;
use grundy_brussels::{self as brussels, Class, Start, Surface};
use grundy_sprouts::game::{self, Game, throws_win};
use grundy_sprouts::{Budget, Nimber, Solver};
use rand::Rng;
use serde::Serialize;
use std::time::Duration;

/// For who is winning, and the hint. Each of the other parts gets `PART_TIME`.
const HINT_TIME: Duration = Duration::from_millis(1000);
const PART_TIME: Duration = Duration::from_millis(300);

/// The most that those times are multiplied by.
const MAX_PATIENCE: u32 = 32;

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

/// Whether the player to move loses at the start of a game, and after each of its moves, where that
/// is found. Late positions are solved first. Once the time is spent, each still gets a moment to
/// be looked up.
pub(crate) fn losses(game: &Game, solver: &mut Solver, budget: &Budget) -> Vec<Option<bool>> {
    let (mut game, mut losses) = (game.clone(), vec![None; game.history().len() + 1]);
    for lost in losses.iter_mut().rev() {
        let moment = budget.renewed(Duration::from_millis(2));
        let budget = if budget.check().is_ok() { budget } else { &moment };
        *lost = solver.is_lost(&game.position(), budget).ok();
        game.undo();
    }
    losses
}

impl Match {
    pub fn analyse(
        &self,
        game: &Game,
        opponent: &mut Opponent,
        rng: &mut impl Rng,
        patience: u32,
        budget: &Budget,
    ) -> Result<Analysis, Fault> {
        let within = |time: Duration| budget.within(time * patience.clamp(1, MAX_PATIENCE));
        let choice = opponent.choose(game, Level::Perfect, rng, &within(HINT_TIME))?;
        let solver = opponent.solver();
        let lost = losses(game, solver, &within(PART_TIME));
        let winner = lost[self.cursor()].map(|lost| 1 + (self.cursor() + usize::from(lost)) % 2);
        let found = game::lengths(game, &within(PART_TIME), LENGTHS_MEMORY, |_| Ok(()));
        let length = |certain| move |more: &usize| self.length(self.cursor() + more, certain);
        let mut lengths: Vec<_> = found.possible.iter().map(length(true)).collect();
        lengths.extend(found.undecided.iter().map(length(false)));
        lengths.sort_by_key(|length| length.moves);
        Ok(Analysis {
            winner,
            lands: self.lands(game, solver, &within(PART_TIME)),
            lengths,
            hint: choice.map(|choice| self.hint(choice)).transpose()?,
            judgements: lost.windows(2).map(|pair| throws_win([pair[0], pair[1]])).collect(),
        })
    }

    /// Every game of Brussels Sprouts has the same length, so no move matters.
    pub fn analyse_brussels(&self, rng: &mut impl Rng) -> Result<Analysis, Fault> {
        let length = self.brussels_length()?;
        Ok(Analysis {
            winner: Some(self.winner_after(length)),
            lands: Vec::new(),
            lengths: vec![self.length(length, true)],
            hint: self.brussels_choice(rng)?.map(|choice| self.hint(choice)).transpose()?,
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
