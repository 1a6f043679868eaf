//! Writes records that have one reading, with as few marks as that takes.

use super::matching::{arcs, matches, other_boundaries};
use super::{End, Player, Record, Side, Written, merged};
use crate::game::{Game, IllegalMove, Move};
use std::fmt;

impl Record {
    /// The record of a game in normal play, unless it began with some lines drawn. Every move is
    /// played again from the start, and read back.
    pub fn of(game: &Game) -> Option<Self> {
        Self::listing(game, &[])
    }

    /// [`Self::of`], in which a move that divides a region lists the spots on its side in `sides`.
    /// Where no side is given, it has the shorter list.
    pub fn listing(game: &Game, sides: &[Option<Side>]) -> Option<Self> {
        let spots = game.starting_spots()?;
        let (mut board, mut moves) = (Game::start(spots)?, Vec::new());
        for (nth, made) in game.history().iter().enumerate() {
            moves.push(Written::of(&board, made, sides.get(nth).copied().flatten()));
            board.play(made).expect("a game's own moves are legal");
        }
        Some(Record { spots, misere: false, players: None, winner: None, moves })
    }
}

impl Game {
    /// A move from here, in Conway's notation.
    pub fn notation(&self, made: &Move) -> Result<String, IllegalMove> {
        let mut after = self.clone();
        after.play(made)?;
        Ok(Written::of(self, &after.history()[self.history().len()], None).to_string())
    }
}

impl Written {
    /// The move must be legal, with its `left` as sorted names.
    pub(super) fn of(game: &Game, made: &Move, side: Option<Side>) -> Self {
        let cut = (game.home(made.from) == game.home(made.to)).then(|| list(game, made, side));
        let (side, list) = cut.map_or((None, Vec::new()), |(side, list)| (Some(side), list));
        let [from, to] = [made.from, made.to].map(|corner| {
            let side = [Side::Left, Side::Right][corner.gap];
            End { spot: corner.spot, side: (game.lives(corner.spot) == 1).then_some(side) }
        });
        let list = merged(list.into_iter().map(|spot| spot..=spot).collect());
        let mut written =
            Written { place: (1, 1), from, new: game.spots() + 1, reaches: None, to, side, list };
        let marks: [fn(&mut Written) -> &mut Option<Side>; 3] =
            [|own| &mut own.side, |own| &mut own.to.side, |own| &mut own.from.side];
        for mark in marks {
            let taken = mark(&mut written).take();
            if taken.is_some() && !written.means_only(game, made) {
                *mark(&mut written) = taken;
            }
        }
        assert!(written.means_only(game, made), "{written} does not read back as {made:?}");
        written
    }

    fn means_only(&self, game: &Game, made: &Move) -> bool {
        let found = matches(game, self).unwrap_or_default();
        let mut literal = found.iter().filter(|one| one.omissions == 0);
        matches!((literal.next(), literal.next()), (Some(one), None) if one.to_move(game) == *made)
    }
}

/// One side of a dividing line, with its live spots and the names of its dead boundaries. Unless
/// the side is given, it is the one with the shorter list.
fn list(game: &Game, made: &Move, side: Option<Side>) -> (Side, Vec<usize>) {
    let home = game.home(made.from);
    let complete = |mut spots: Vec<usize>, names: &[usize]| {
        for &name in names {
            let before = spots.len();
            spots.extend(game.live_corners(game.boundary(home.beside(name))).map(|c| c.spot));
            spots.extend((spots.len() == before).then_some(name));
        }
        spots
    };
    let [left, right] = arcs(game, made.from, made.to);
    let left = complete(left, &made.left);
    // An unmarked loop at a free spot has its list on the left.
    if side.map_or(left.is_empty() || game.lives(made.from.spot) == 3, |side| side == Side::Left) {
        return (Side::Left, left);
    }
    let right = complete(right, &other_boundaries(game, made.from, &made.left));
    if side.is_some() || right.len() < left.len() {
        (Side::Right, right)
    } else {
        (Side::Left, left)
    }
}

fn mark(side: Option<Side>) -> &'static str {
    side.map_or("", |side| ["<", ">"][side as usize])
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}({}", self.from.spot, mark(self.from.side), self.new)?;
        self.reaches.map_or(Ok(()), |spot| write!(f, "@{spot}"))?;
        write!(f, "){}{}", self.to.spot, mark(self.to.side))?;
        if self.list.is_empty() && self.side.is_none() {
            return Ok(());
        }
        let ranges = self.list.iter().map(|range| match range.end() - range.start() {
            0 => range.start().to_string(),
            1 => format!("{},{}", range.start(), range.end()),
            _ => format!("{}-{}", range.start(), range.end()),
        });
        write!(f, "[{}{}]", mark(self.side), ranges.collect::<Vec<_>>().join(","))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(if *self == Player::First { "I" } else { "II" })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.spots, if self.misere { '-' } else { '+' })?;
        self.players.iter().try_for_each(|players| write!(f, " ({players})"))?;
        self.moves.iter().try_for_each(|written| write!(f, " {written}"))?;
        self.winner.iter().try_for_each(|winner| write!(f, " {winner}"))
    }
}
