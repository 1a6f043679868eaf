//! What the page is shown of a game.

use crate::game::{Change, Match};
use crate::save::{Opening, Rules, Save};
use grundy_board::{Picture, Point};
use grundy_sprouts::game::{Game, Move, Spot};
use grundy_sprouts::record::{Player, Record};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct View {
    save: Save,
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
    curve: Vec<Point>,
    frames: Vec<Picture>,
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

    pub fn played(&self, Change { curve, frames }: Change) -> Played {
        Played { view: self.view(), curve, frames }
    }

    /// The record of the moves on the board, if the game began with free spots.
    pub fn record(&self) -> Option<Record> {
        let mut record = Record::of(self.board.game()?)?;
        record.misere = self.rules == Rules::Misere;
        let first_wins = self.winner_after(self.cursor()) == 1;
        record.winner =
            self.board.is_over().then_some(if first_wins { Player::First } else { Player::Second });
        Some(record)
    }

    /// Each move as a record has it, or by its ends alone if the game can have no record.
    fn notation(&self) -> Vec<String> {
        let whole = self.whole_game().and_then(Result::ok);
        if let Some(record) = whole.as_ref().and_then(Record::of) {
            return record.to_string().split_whitespace().skip(1).map(str::to_owned).collect();
        }
        let first_new = whole.map(|game| game.spots() + 1 - self.moves.len());
        let write = |(nth, Move { from, to, .. }): (usize, &Move)| match first_new {
            Some(first) => format!("{}({}){}", from.spot, first + nth, to.spot),
            None => format!("{}–{}", from.spot, to.spot),
        };
        self.moves.iter().enumerate().map(write).collect()
    }
}
