//! Choosing a move. Only real moves are tried, since a proof's replies may be in swapped lands.

use crate::books::{self, Books};
use crate::stubborn;
use grundy_sprouts::book::Book;
use grundy_sprouts::game::{Game, Move};
use grundy_sprouts::{Budget, Convention, Position, Settings, Solver, Stopped, Uncertified};
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The time spent on finding the best try in a game that cannot be won.
const STUBBORN_TIME: Duration = Duration::from_millis(150);

/// How well the opponent plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// At random, until four lives are left.
    Easy,
    /// At random, until twelve lives are left.
    Medium,
    /// As well as can be proved.
    #[default]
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
    books: Books,
    /// The largest start in the books that it has read.
    book_spots: usize,
}

impl Opponent {
    /// An opponent that has read its small book.
    pub fn new(convention: Convention, settings: Settings) -> Self {
        let solver = Solver::with_convention(convention, settings);
        let mut opponent = Opponent { solver, books: Books::of(convention), book_spots: 0 };
        opponent.read_small_book();
        opponent
    }

    fn read_small_book(&mut self) {
        let budget = Budget::default();
        let book = Book::decode(self.books.small, "a book", &budget).expect("the books are valid");
        self.solver.trust(&[&book], &budget).expect("the books are valid");
        self.book_spots = self.book_spots.max(self.books.spots);
    }

    /// The files of the books that this game calls for and that it has not read, in order.
    pub fn missing_books(&self, game: &Game) -> Vec<&'static str> {
        // Each move takes one life away.
        let (lives, mut covered) = (game.total_lives() + game.history().len(), self.book_spots);
        let unread = self.books.large.iter().filter(|book| book.1 > self.book_spots);
        let wanted = unread.take_while(|book| lives > 3 * std::mem::replace(&mut covered, book.1));
        wanted.map(|book| book.0).collect()
    }

    /// Takes the values in the first of its [missing books](Self::missing_books) as proved.
    pub fn read_book(&mut self, book: &Book) -> Result<(), Uncertified> {
        self.solver.trust(&[book], &Budget::default())?;
        let starts = book.targets.iter().map(|target| target.0.lives() / 3);
        self.book_spots = starts.fold(self.book_spots, usize::max);
        if book.convention == Convention::Misere {
            // Larger misère games have other keys.
            self.read_small_book();
        }
        Ok(())
    }

    /// Reads those of its missing books that are built in. [`Self::choose`] does so too, but within
    /// the time for its move.
    pub fn prepare(&mut self, game: &Game) {
        for file in self.missing_books(game).into_iter().filter_map(books::built_in) {
            let book = Book::decode(file, "a book", &Budget::default());
            self.read_book(&book.expect("the books are valid")).expect("the books are valid");
        }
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
        if level == Level::Perfect {
            self.prepare(game);
        }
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
