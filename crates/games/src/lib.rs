//! The catalogue of games around Sprouts. Each is declared once, with [`grundy_frame`], and asked
//! its questions in the words of the command line. For typed answers, see `grundy-theory` and
//! `grundy-exact`.
//!
//! ```
//! use grundy_games::{Context, Game};
//!
//! let nim = Game::named("nim").unwrap();
//! let report = nim.ask(["solve", "3", "5", "7"], &Context::default())?;
//! let mut json = Vec::new();
//! report.write_json(&mut json)?;
//! assert!(String::from_utf8(json)?.contains(r#""nimber":1"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use grundy_frame as frame;
pub use grundy_frame::{Budget, Context, Error, Family};
use grundy_games_applied::{designs, population, quantum};
use grundy_games_chance::{chance, strategy};
use grundy_games_combinatorial::impartial::{self, sum};
use grundy_games_combinatorial::{drawn, heaps, partizan, sprouts};
use std::ops::Deref;
use std::sync::LazyLock;

static FAMILIES: &[&[&frame::Game]] = &[
    sprouts::GAMES,
    impartial::GAMES,
    &[&sum::game::<Game>()],
    heaps::GAMES,
    partizan::GAMES,
    drawn::GAMES,
    chance::GAMES,
    strategy::GAMES,
    population::GAMES,
    quantum::GAMES,
    designs::GAMES,
];

/// Every game, in the order in which they are listed.
pub static GAMES: LazyLock<Vec<Game>> =
    LazyLock::new(|| FAMILIES.concat().into_iter().map(Game).collect());

/// A game that is in the catalogue. It dereferences to its declaration.
#[derive(Clone, Copy)]
pub struct Game(&'static frame::Game);

impl Game {
    /// The game with this name or alias.
    pub fn named(name: &str) -> Option<&'static Game> {
        GAMES.iter().find(|game| game.is_named(name))
    }
}

impl Deref for Game {
    type Target = frame::Game;

    fn deref(&self) -> &frame::Game {
        self.0
    }
}

impl sum::Catalogue for Game {
    fn games() -> impl Iterator<Item = &'static frame::Game> {
        GAMES.iter().map(|game| game.0)
    }
}
