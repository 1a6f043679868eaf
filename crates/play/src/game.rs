//! A game in progress: its rules, its drawing, and the moves that can be redone.

use crate::fault::Fault;
use crate::save::{Opening, Rules, Save, damaged};
use grundy_board::{Board, Picture, Point, Start};
use grundy_sprouts::game::{Game, Move};
use grundy_sprouts::record::Record;
use grundy_sprouts::{Budget, Position};
use rand::Rng;

const MAX_SPOTS: usize = 50;
const MAX_CROSSES: usize = 12;

/// No game within those limits is longer.
const MAX_MOVES: usize = 3 * MAX_SPOTS;

/// For the readings of a record.
const RECORD_MEMORY: usize = 256 << 20;

pub(crate) struct Match {
    pub rules: Rules,
    pub opening: Opening,
    pub board: Board,
    /// The moves on the board, and then those undone.
    pub moves: Vec<Move>,
}

/// How the drawing changed: the new line as first drawn, and then its relaxation.
#[derive(Default)]
pub(crate) struct Change {
    pub curve: Vec<Point>,
    pub frames: Vec<Picture>,
}

fn start(rules: Rules, opening: &Opening) -> Result<Start, Fault> {
    let refuse = |why: String| Err(Fault::new(why));
    match (rules, opening) {
        (Rules::Brussels, &Opening::Spots(crosses @ 1..=MAX_CROSSES)) => {
            Ok(Start::Crosses(crosses))
        }
        (Rules::Brussels, _) => {
            refuse(format!("Brussels Sprouts starts from 1 to {MAX_CROSSES} crosses."))
        }
        (_, &Opening::Spots(spots @ 1..=MAX_SPOTS)) => Ok(Start::Spots(spots)),
        (_, Opening::Spots(_)) => refuse(format!("A game starts from 1 to {MAX_SPOTS} spots.")),
        (_, Opening::Position(text)) => match text.parse::<Position>() {
            Err(error) => refuse(format!("The position cannot be read at {error}.")),
            Ok(position) if text.contains('@') || !position.is_planar() => {
                refuse("The paper is a plane, so the position cannot name a surface.".to_owned())
            }
            Ok(position) if (1..=3 * MAX_SPOTS).contains(&position.lives()) => {
                Ok(Start::Position(position))
            }
            Ok(_) => refuse(format!(
                "The position must have a move, and at most {} lives.",
                3 * MAX_SPOTS
            )),
        },
    }
}

impl Match {
    pub fn new(rules: Rules, opening: Opening) -> Result<Self, Fault> {
        let board = Board::new(&start(rules, &opening)?)?;
        Ok(Match { rules, opening, board, moves: Vec::new() })
    }

    pub fn restore(save: Save) -> Result<Self, Fault> {
        let Save { rules, start: opening, moves, cursor, drawing, .. } = save;
        let moves: Vec<Move> = moves.into_iter().map(|written| written.0).collect();
        let played = moves.get(..cursor).filter(|_| moves.len() <= MAX_MOVES);
        let played = played.ok_or_else(|| damaged("it has the wrong number of moves"))?;
        let start = start(rules, &opening).map_err(|fault| damaged(fault.error))?;
        let board = Board::restore(&start, played, &drawing).map_err(damaged)?;
        let current = Match { rules, opening, board, moves };
        current.whole_game().transpose()?;
        Ok(current)
    }

    /// A saved game, or else a game record. An ambiguous record gets its first reading.
    pub fn read(text: &str, budget: &Budget) -> Result<Self, Fault> {
        let text = text.trim_start_matches('\u{FEFF}');
        if text.trim_start().starts_with('{') {
            return Match::restore(Save::read(serde_json::from_str(text).map_err(damaged)?)?);
        }
        let unreadable =
            |why: &dyn ToString| Fault::new(why.to_string()).within("The record cannot be read");
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let bare: Vec<_> = lines.map(|line| line.split('#').next().unwrap_or_default()).collect();
        let record: Record = bare.join("\n").parse().map_err(|error| unreadable(&error))?;
        let rules = if record.misere { Rules::Misere } else { Rules::Normal };
        let mut current = Match::new(rules, Opening::Spots(record.spots()))?;
        let replay = record.replay(budget, RECORD_MEMORY).map_err(|error| unreadable(&error))?;
        current.moves = replay.game.history().to_vec();
        current.seek(current.moves.len(), budget)?;
        current.settle(budget)?;
        Ok(current)
    }

    pub fn save(&self) -> Save {
        Save::new(
            self.rules,
            self.opening.clone(),
            &self.moves,
            self.cursor(),
            self.board.geometry(),
        )
    }

    pub fn cursor(&self) -> usize {
        self.board.history().len()
    }

    /// The Sprouts game with every undone move played again.
    pub fn whole_game(&self) -> Option<Result<Game, Fault>> {
        let mut game = self.board.game()?.clone();
        let redone =
            self.moves[self.cursor()..].iter().try_for_each(|made| game.play(made).map(drop));
        Some(redone.map(|()| game).map_err(damaged))
    }

    /// Who wins a game of so many moves, as player 1 or 2.
    pub fn winner_after(&self, moves: usize) -> usize {
        1 + (moves + usize::from(self.rules != Rules::Misere)) % 2
    }

    /// Lets `draw` add a line, which replaces the undone moves.
    pub fn draw<E: Into<Fault>>(
        &mut self,
        draw: impl FnOnce(&mut Board) -> Result<Vec<Point>, E>,
    ) -> Result<Change, Fault> {
        let curve = draw(&mut self.board).map_err(Into::into)?;
        self.moves = self.board.history().to_vec();
        Ok(Change { curve, frames: self.board.relax() })
    }

    /// Plays random moves, but leaves at least one for the players.
    pub fn open_at_random(
        &mut self,
        moves: usize,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Result<(), Fault> {
        for _ in 0..moves {
            budget.check()?;
            let Some(made) = self.board.random_move(rng) else { break };
            self.draw(|board| board.play(&made))?;
        }
        if self.board.is_over() {
            self.board.undo();
            self.moves.pop();
        }
        if moves > 0 { self.settle(budget) } else { Ok(()) }
    }

    /// Lines that no one watched being drawn may as well be found at rest.
    fn settle(&mut self, budget: &Budget) -> Result<(), Fault> {
        (0..6).try_for_each(|_| Ok(budget.check().map(|()| drop(self.board.relax()))?))
    }

    /// Undoes or redoes moves until `cursor` of them are on the board.
    pub fn seek(&mut self, cursor: usize, budget: &Budget) -> Result<Change, Fault> {
        if cursor > self.moves.len() {
            return Err(Fault::new(format!("The game has only {} moves.", self.moves.len())));
        }
        let (from, mut change) = (self.cursor(), Change::default());
        for made in self.moves.get(from..cursor).unwrap_or_default() {
            budget.check()?;
            let curve = self.board.play(made)?;
            change.curve = if cursor == from + 1 { curve } else { Vec::new() };
            change.frames = self.board.relax();
        }
        if cursor <= from {
            (cursor..from).for_each(|_| _ = self.board.undo());
            change.frames = self.board.relax();
        }
        Ok(change)
    }
}
