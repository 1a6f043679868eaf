//! Why a game is lost: the move that lost it, and best play from there to the end.

use crate::analysis::losses;
use crate::fault::Fault;
use crate::game::Match;
use crate::opponent::{Level, Opponent, Verdict};
use crate::save::{Author, Line};
use grundy_sprouts::Budget;
use grundy_sprouts::game::throws_win;
use rand::Rng;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Refutation {
    /// The number of the last move that turned a win into a loss, if there is one.
    pub mistake: Option<usize>,
    /// Who wins is proved after this many moves, and does not change from there on.
    pub decided: usize,
}

impl Match {
    /// Replaces the undone moves by a finish in which the winner's moves are proved to win, and the
    /// loser's are the hardest to answer.
    pub fn refute(
        &mut self,
        opponent: &mut Opponent,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Refutation, Fault> {
        let why =
            "No move matters in Brussels Sprouts: every game from a start has the same length.";
        let mut game = self.board.game().ok_or_else(|| Fault::new(why))?.clone();
        let lost = losses(&game, opponent.solver(), budget);
        // The last move that is not known to leave the winner as it was.
        let last =
            lost.windows(2).rposition(|pair| pair[0].zip(pair[1]).is_none_or(|(a, b)| a == b));
        let mistake = last.filter(|&at| throws_win([lost[at], lost[at + 1]]) == Some(true));
        self.moves.truncate(self.cursor());
        while let Some(choice) = opponent.choose(&game, Level::Perfect, rng, budget)? {
            if choice.verdict == Verdict::Unproved {
                return Err(Fault::new("The search ran out of time before it found who wins."));
            }
            game.play(&choice.made).expect("the opponent's moves are legal");
            self.moves.push(Line::new(choice.made, Author::Record));
        }
        Ok(Refutation { mistake: mistake.map(|at| at + 1), decided: last.map_or(0, |at| at + 1) })
    }
}
