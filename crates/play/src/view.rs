//! What the page is shown of a game.

use crate::game::{Change, Match};
use crate::save::{Opening, Rules, Save};
use grundy_board::Picture;
use grundy_sprouts::game::{Game, Spot};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct View {
    save: Save,
    link: String,
    rules: Rules,
    picture: Picture,
    moves: Vec<String>,
    cursor: usize,
    to_move: usize,
    over: bool,
    winner: Option<usize>,
    spots: Option<usize>,
    position: Option<String>,
    lives: usize,
    anatomy: Option<Anatomy>,
}

#[derive(Serialize)]
struct Anatomy {
    survivors: Vec<Survivor>,
    pharisees: Vec<Spot>,
}

#[derive(Serialize)]
struct Survivor {
    spot: Spot,
    neighbours: [Spot; 2],
}

#[derive(Serialize)]
pub(crate) struct Played {
    view: View,
    #[serde(flatten)]
    change: Change,
}

impl Match {
    pub fn view(&self) -> View {
        let (game, cursor, over) = (self.board.game(), self.cursor(), self.board.is_over());
        let spots = match self.opening {
            Opening::Spots(spots) => Some(spots),
            Opening::Position(_) => game.and_then(Game::starting_spots),
        };
        let anatomy =
            game.filter(|_| spots.is_some()).and_then(Game::anatomy).map(|parts| Anatomy {
                survivors: Vec::from_iter(
                    parts
                        .survivors
                        .iter()
                        .map(|one| Survivor { spot: one.spot, neighbours: one.neighbours }),
                ),
                pharisees: parts.pharisees,
            });
        View {
            save: self.save(),
            link: self.link(),
            rules: self.rules,
            picture: self.board.picture(),
            moves: self.notation(),
            cursor,
            to_move: 1 + cursor % 2,
            over,
            winner: over.then(|| self.winner_after(cursor)),
            spots,
            position: game.map(|game| game.position().to_string()),
            // A move in Brussels Sprouts takes two tips and makes two.
            lives: game.map_or(4 * spots.unwrap_or(0), Game::total_lives),
            anatomy,
        }
    }

    pub fn played(&self, change: Change) -> Played {
        Played { view: self.view(), change }
    }
}
