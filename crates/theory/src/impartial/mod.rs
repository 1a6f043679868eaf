//! The engine for impartial games. A game gives a [`Ruleset`], and gets nimbers, winning moves,
//! sums with other games, misère outcomes and outcomes for more players.

mod evaluate;
mod lands;
mod memo;
mod misere;
mod players;
mod solve;
#[cfg(test)]
mod tests;

pub use evaluate::{Evaluator, Tabulated};
use grundy_budget::{Budget, Error};
pub use memo::Memo;
pub use players::Seats;
pub use solve::{Move, Outcome, Solution, solve};
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

/// `Break` asks for no more.
pub type Flow = ControlFlow<()>;

/// Who wins when play ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// The last to move.
    Normal,
    /// The one who cannot move.
    Misere,
    /// Of so many players, all but the one who cannot move.
    Players(u8),
}

/// The longest game that the search takes.
pub const LONGEST: u64 = 60_000;

/// The rules of a finite impartial game. A position is a few words, as the game likes.
pub trait Ruleset: Send + Sync + 'static {
    /// Shows `visit` each position one move away, as the user would see it, until it breaks.
    fn moves(&self, position: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow;

    /// Shows `land` the independent parts of a position, each as a position in some standard form.
    /// Their sum must have the same game tree, since misère play uses them too.
    fn split(&self, position: &[u64], land: &mut dyn FnMut(&[u64])) {
        land(position);
    }

    /// A position as text.
    fn show(&self, position: &[u64]) -> String;

    /// A bound on the moves in a game from here, which each move lowers. With 0 there is no move.
    fn length(&self, position: &[u64]) -> u64;

    /// Why the position is past the limit of search, if it is.
    fn refusal(&self, _position: &[u64], _play: Play) -> Option<String> {
        None
    }

    /// The positions after winning moves, at most so many, where a theorem gives them.
    fn theorem(&self, _position: &[u64], _play: Play, _most: usize) -> Option<Vec<Vec<u64>>> {
        None
    }

    /// [`Self::theorem`], for a game in which applying it is long work.
    fn theorem_within(
        &self,
        position: &[u64],
        play: Play,
        most: usize,
        _: &Budget,
    ) -> Result<Option<Vec<Vec<u64>>>, Error> {
        Ok(self.theorem(position, play, most))
    }

    /// How many winning moves to look for, unless the user says.
    fn moves_wanted(&self) -> usize {
        20
    }

    /// What finds its nimbers: [`Tabulated`], or a method of its own.
    fn evaluator(self: Arc<Self>, budget: &Budget) -> Result<Box<dyn Evaluator>, Error>;
}

/// A position with its rules.
#[derive(Clone)]
pub struct Position {
    /// What the game is called, as in "Nim" or "Octal game .77".
    pub game: String,
    pub rules: Arc<dyn Ruleset>,
    pub words: Vec<u64>,
}

impl fmt::Display for Position {
    /// The name of the game, and then the position.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.game, self.rules.show(&self.words))
    }
}

impl Position {
    pub fn new(game: impl Into<String>, rules: impl Ruleset, words: Vec<u64>) -> Self {
        Position { game: game.into(), rules: Arc::new(rules), words }
    }

    /// Fails if it is past the limits of search under this convention.
    pub fn require_searchable(&self, play: Play) -> Result<(), Error> {
        let refused = |why| Err(Error::BadInput(format!("{}: {why}", self.game)));
        self.refusal(play).map_or(Ok(()), refused)
    }

    /// Why it cannot be searched, if it cannot.
    fn refusal(&self, play: Play) -> Option<String> {
        let long = || {
            (play != Play::Normal && self.rules.length(&self.words) > LONGEST)
                .then(|| format!("outside normal play, a game may last at most {LONGEST} moves"))
        };
        self.rules.refusal(&self.words, play).or_else(long)
    }

    /// Its first options of which `wanted` holds, at most so many, with no list of the others.
    pub fn options_where(
        &self,
        most: usize,
        budget: &Budget,
        mut wanted: impl FnMut(&[u64]) -> bool,
    ) -> Result<Vec<Vec<u64>>, Error> {
        let (mut found, mut tried, mut stopped) = (Vec::new(), 0_u64, Ok(()));
        let _ = self.rules.moves(&self.words, &mut |option| {
            if found.len() < most && wanted(option) {
                found.push(option.to_vec());
            }
            tried += 1;
            if tried % (1 << 16) == 0 {
                stopped = budget.check();
            }
            if found.len() < most && stopped.is_ok() { Flow::Continue(()) } else { Flow::Break(()) }
        });
        Ok(stopped.map(|()| found)?)
    }

    /// Its distinct options, in the order of their moves.
    pub fn options(&self, budget: &Budget) -> Result<Vec<Vec<u64>>, Error> {
        let (mut options, mut seen, mut stopped) = (Vec::new(), hashbrown::HashSet::new(), Ok(()));
        let _ = self.rules.moves(&self.words, &mut |option| {
            if seen.insert(option.to_vec()) {
                options.push(option.to_vec());
            }
            stopped = budget.check().and(budget.fits(options.len() * (32 * option.len() + 256)));
            if stopped.is_ok() { Flow::Continue(()) } else { Flow::Break(()) }
        });
        Ok(stopped.map(|()| options)?)
    }
}
