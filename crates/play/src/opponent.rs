//! Choosing a move. Only real moves are tried, since a proof's replies may be in swapped lands.

use crate::stubborn;
use grundy_session::decode_book;
use grundy_sprouts::game::{Game, Move};
use grundy_sprouts::{Budget, Convention, Position, Settings, Solver, Stopped};
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The books of a convention. They are copies of published ones, which the tests verify.
struct Books {
    small: &'static [u8],
    /// The largest start in the small book.
    spots: usize,
    /// These build on the small one, and take seconds to read.
    large: &'static [&'static [u8]],
}

const NORMAL: Books = Books {
    small: include_bytes!("../book/normal-32.book"),
    spots: 32,
    large: &[include_bytes!("../book/normal-44.book"), include_bytes!("../book/normal-50.book")],
};
const MISERE: Books = Books {
    small: include_bytes!("../book/misere-14.book"),
    spots: 14,
    large: &[include_bytes!("../book/misere-17.book")],
};

/// The time spent on finding the best try in a game that cannot be won.
const STUBBORN_TIME: Duration = Duration::from_millis(150);

/// How well the opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// At random, until four lives are left.
    Easy,
    /// At random, until twelve lives are left.
    Medium,
    /// As well as can be proved.
    Perfect,
}

/// What is known of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// The position after it is proved lost for the other player.
    Won,
    /// No move wins, and this is the hardest to answer.
    Lost,
    /// The time ran out before either was proved.
    Unproved,
    /// It was not searched.
    Casual,
}

/// A move, and what is known of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub made: Move,
    /// What is known of it.
    pub verdict: Verdict,
}

/// Plays Sprouts under one convention. What it learns in one game serves the next.
///
/// ```
/// use grundy_play::{Level, Opponent, Verdict};
/// use grundy_sprouts::{Budget, Convention, Settings, game::Game};
/// use rand::SeedableRng;
///
/// let mut opponent = Opponent::new(Convention::Normal, Settings::default());
/// let (game, mut rng) = (Game::start(27).unwrap(), rand_pcg::Pcg64::seed_from_u64(0));
/// let choice = opponent.choose(&game, Level::Perfect, &mut rng, &Budget::default())?;
/// assert_eq!(choice.unwrap().verdict, Verdict::Won);
/// # Ok::<(), grundy_sprouts::Stopped>(())
/// ```
pub struct Opponent {
    solver: Solver,
    books: &'static Books,
    has_large_books: bool,
}

impl Opponent {
    /// An opponent that has read its small book.
    pub fn new(convention: Convention, settings: Settings) -> Self {
        let books = if convention == Convention::Normal { &NORMAL } else { &MISERE };
        let solver = Solver::with_convention(convention, settings);
        let mut opponent = Opponent { solver, books, has_large_books: false };
        opponent.read(&[books.small]);
        opponent
    }

    /// Reads its large books, if this is the first game that began too large for the small one.
    /// [`Self::choose`] does so too, but within the time for its move.
    pub fn prepare(&mut self, game: &Game) {
        // Each move takes one life away.
        let lives = game.total_lives() + game.history().len();
        if lives > 3 * self.books.spots && !std::mem::replace(&mut self.has_large_books, true) {
            // Larger misère games have other keys, so the small book is read again.
            self.read(&[&[self.books.small], self.books.large].concat());
        }
    }

    fn read(&mut self, files: &[&[u8]]) {
        let budget = Budget::default();
        let decode =
            |file: &&[u8]| decode_book(file, "a book", &budget).expect("the books are valid");
        let books: Vec<_> = files.iter().map(decode).collect();
        self.solver.trust(&Vec::from_iter(&books), &budget).expect("the books are valid");
    }

    /// Its solver, which knows the books that have been read.
    pub fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// A move, or `None` if the game is over. When the time runs out it still moves, and says that
    /// the move is unproved. It fails only if it is interrupted.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Option<Choice>, Stopped> {
        let Some(casual) = game.random_move(rng) else { return Ok(None) };
        let position = game.position();
        let searches = match level {
            Level::Easy => position.lives() <= 4,
            Level::Medium => position.lives() <= 12,
            Level::Perfect => true,
        };
        if !searches {
            return Ok(Some(Choice { made: casual, verdict: Verdict::Casual }));
        }
        self.prepare(game);
        let verdict = match self.solver.winning_move(&position, budget) {
            Ok(Some(child)) => match find(game, &child, budget)? {
                Some(made) => return Ok(Some(Choice { made, verdict: Verdict::Won })),
                None => Verdict::Unproved,
            },
            Ok(None) => Verdict::Lost,
            Err(Stopped::Interrupted) => return Err(Stopped::Interrupted),
            Err(_) => Verdict::Unproved,
        };
        let made = self.hardest(game, rng, &budget.renewed(STUBBORN_TIME))?;
        Ok(Some(Choice { made: made.unwrap_or(casual), verdict }))
    }

    /// The move after which the least share of replies win, as far as the budget can tell. `None`
    /// if there is no move, or no time even to list them.
    pub fn hardest(
        &mut self,
        game: &Game,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Option<Move>, Stopped> {
        let child = stubborn::hardest(&mut self.solver, &game.position(), rng, budget);
        child.map_or(Ok(None), |child| find(game, &child, budget))
    }
}

/// A chosen child is never given up for lack of time to find it on the graph.
fn find(game: &Game, child: &Position, budget: &Budget) -> Result<Option<Move>, Stopped> {
    game.move_to(child, &budget.renewed(Duration::MAX))
}
