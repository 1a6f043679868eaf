//! A game in progress: its rules, its drawing, and the moves that can be redone.

use crate::fault::Fault;
use crate::save::{Author, Line, Opening, Players, Rules, Save, damaged};
use grundy_board::{Board, Geometry, Picture, Point, Refusal, Start};
use grundy_sprouts::game::{Game, Move, Side};
use grundy_sprouts::{Budget, Position};
use rand::Rng;
use std::time::Duration;

const MAX_SPOTS: usize = 50;
const MAX_CROSSES: usize = 12;

/// No game within those limits is longer.
pub(crate) const MAX_MOVES: usize = 3 * MAX_SPOTS;

/// A request draws moves for this long. The page asks for the rest, and shows the progress.
const DRAWING_TIME: Duration = Duration::from_millis(250);

/// Relaxations for lines that no one watched being drawn, so that they are found at rest.
const SETTLING_STEPS: usize = 6;

pub(crate) struct Match {
    pub rules: Rules,
    pub opening: Opening,
    pub players: Players,
    pub board: Board,
    /// The moves on the board, and then those undone. All are legal.
    pub moves: Vec<Line>,
}

/// How the drawing changed.
#[derive(Default, serde::Serialize)]
pub(crate) struct Change {
    /// The new line, as it was first drawn.
    curve: Vec<Point>,
    /// The relaxation that followed.
    frames: Vec<Picture>,
    /// The drawing before it, from which the page can have it stopped at any frame.
    unrelaxed: Option<Geometry>,
    /// The number of moves that should be on the board, if some are still to be drawn.
    target: Option<usize>,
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

fn moves_of(lines: &[Line]) -> Vec<Move> {
    lines.iter().map(|line| line.made.clone()).collect()
}

impl Match {
    /// A game between two people, in which none of `moves` is on the board yet.
    pub fn new(rules: Rules, opening: Opening, moves: Vec<Line>) -> Result<Self, Fault> {
        let start = start(rules, &opening)?;
        start.check(&moves_of(&moves))?;
        Ok(Match { rules, opening, players: Players::default(), board: Board::new(&start)?, moves })
    }

    /// A game with at most `count` random moves to be drawn, which leave one for the players.
    pub fn random(
        rules: Rules,
        opening: Opening,
        count: usize,
        rng: &mut impl Rng,
    ) -> Result<Self, Fault> {
        let moves = start(rules, &opening)?.random_moves(count, rng)?.into_iter();
        Match::new(rules, opening, moves.map(|made| Line::new(made, Author::Opening)).collect())
    }

    pub fn restore(save: Save) -> Result<Self, Fault> {
        let has_insides = save.has_insides();
        let Save { rules, start: opening, players, mut moves, cursor, drawing, .. } = save;
        let all = moves_of(&moves);
        let played = all.get(..cursor).filter(|_| all.len() <= MAX_MOVES);
        let played = played.ok_or_else(|| damaged("it has the wrong number of moves"))?;
        let start = start(rules, &opening).map_err(|fault| damaged(fault.error))?;
        let board = Board::restore(&start, played, &drawing).map_err(damaged)?;
        if cursor < all.len() {
            start.check(&all).map_err(damaged)?;
        }
        if !has_insides {
            let mut earlier = board.clone();
            for line in moves[..cursor].iter_mut().rev() {
                line.inside = earlier.inside();
                earlier.undo();
            }
        }
        Ok(Match { rules, opening, players, board, moves })
    }

    pub fn save(&self) -> Save {
        let (start, players) = (self.opening.clone(), self.players.clone());
        let drawing = self.board.geometry();
        Save::new(self.rules, start, players, self.moves.clone(), self.cursor(), drawing)
    }

    pub fn cursor(&self) -> usize {
        self.board.history().len()
    }

    /// The Sprouts game with every undone move played again.
    pub fn whole_game(&self) -> Option<Game> {
        let mut game = self.board.game()?.clone();
        for line in &self.moves[self.cursor()..] {
            game.play(&line.made).expect("undone moves are legal");
        }
        Some(game)
    }

    /// Who wins a game of so many moves, as player 1 or 2.
    pub fn winner_after(&self, moves: usize) -> usize {
        1 + (moves + usize::from(self.rules != Rules::Misere)) % 2
    }

    /// Lets `draw` add a line, which replaces the undone moves. `inside` is the side that it is
    /// meant to enclose, which counts if the drawing does not tell.
    pub fn draw(
        &mut self,
        by: Author,
        inside: Option<Side>,
        draw: impl FnOnce(&mut Board) -> Result<Vec<Point>, Refusal>,
    ) -> Result<Change, Fault> {
        let (before, curve) = (self.cursor(), draw(&mut self.board)?);
        self.board.orient_loop();
        let line = Line::new(self.board.history()[before].clone(), by);
        self.moves.truncate(before);
        self.moves.push(Line { inside: self.board.inside().or(inside), ..line });
        self.players.stated_winner = None;
        Ok(Change { curve, ..self.relax() })
    }

    fn relax(&mut self) -> Change {
        let unrelaxed = Some(self.board.geometry());
        Change { unrelaxed, frames: self.board.relax(), ..Change::default() }
    }

    /// Draws the first undone move again.
    fn redo(&mut self) -> Result<Change, Fault> {
        let (at, is_sprouts) = (self.cursor(), self.board.game());
        let Line { made, inside, .. } = &mut self.moves[at];
        // A record lists what a loop at a free spot has inside it, and that is its left.
        let is_free = is_sprouts.is_some_and(|game| game.lives(made.from.spot) == 3);
        let listed = (is_free && made.from == made.to).then_some(Side::Left);
        let curve = self.board.play_enclosing(made, inside.or(listed))?;
        *inside = self.board.inside().or(*inside);
        Ok(Change { curve, ..self.relax() })
    }

    /// Undoes or redoes moves until `cursor` of them are on the board, or else for a while.
    pub fn seek(&mut self, cursor: usize, budget: &Budget) -> Result<Change, Fault> {
        let from = self.cursor();
        if cursor > self.moves.len() {
            return Err(Fault::new(format!("The game has only {} moves.", self.moves.len())));
        } else if cursor <= from {
            (cursor..from).for_each(|_| _ = self.board.undo());
            return Ok(self.relax());
        }
        let slice = budget.within(DRAWING_TIME);
        loop {
            let change = self.redo()?;
            if self.cursor() == cursor {
                return Ok(change);
            } else if slice.check().is_err() {
                return Ok(Change { target: Some(cursor), ..Change::default() });
            }
        }
    }

    /// [`Self::seek`] for a game that is being opened, whose drawing is shown only once it is at
    /// rest.
    pub fn open_at(&mut self, cursor: usize, budget: &Budget) -> Result<Change, Fault> {
        if cursor == self.cursor() {
            return Ok(Change::default());
        }
        let Change { target, .. } = self.seek(cursor, budget)?;
        for _ in (0..SETTLING_STEPS).filter(|_| target.is_none()) {
            budget.check()?;
            self.board.relax();
        }
        Ok(Change { target, ..Change::default() })
    }
}
