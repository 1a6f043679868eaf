//! Positions and moves as text: `R(-1,5) k(0,0)` and `R(-1,5)-(0,5)`.

use super::board::{Board, ENDLESS, Kind, Piece, Side, Square, along};
use super::mate_in_one::Span;
use grundy_frame::{Error, require};
use grundy_input::numbers::{tuple, whole};
use grundy_syntax::Cursor;
use std::fmt;

const LETTERS: &str = "KQRBNP";
const KINDS: [Kind; 6] =
    [Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight, Kind::Pawn];
const MAX_PIECES: usize = 100;
const MAX_COORDINATE: u64 = 10_u64.pow(18);

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = char::from(LETTERS.as_bytes()[self.kind as usize]);
        let letter = if self.side == Side::White { letter } else { letter.to_ascii_lowercase() };
        write!(f, "{letter}{}", tuple(self.at))
    }
}

/// A sum of whole numbers with signs, such as `-10^12+7`.
fn coordinate(text: &str) -> Result<i128, String> {
    let text = text.trim().replace('−', "-").replace('-', "+-");
    let term = |term: &str| match term.strip_prefix('-') {
        Some(size) => whole(size).map(|size| -i128::from(size)),
        None => whole(term).map(i128::from),
    };
    let terms = text.strip_prefix('+').unwrap_or(&text).split('+');
    let sum: i128 = terms.map(term).sum::<Result<_, _>>()?;
    let far = || "a coordinate must be from -10^18 to 10^18".to_owned();
    (sum.abs() <= MAX_COORDINATE.into()).then_some(sum).ok_or_else(far)
}

/// Reads one piece, such as `R(-1,5)`.
fn piece(cursor: &mut Cursor) -> Result<Piece, String> {
    let form = "a piece is written as R(-1,5), with one of KQRBNP for White or kqrbnp for Black";
    let letter = cursor.peek().ok_or(form)?;
    let kind = KINDS[LETTERS.find(letter.to_ascii_uppercase()).ok_or(form)?];
    cursor.eat(&letter.to_string());
    cursor.token(&["("]).ok_or(form)?;
    let inside = cursor.eat_while(|c| c != ')');
    cursor.token(&[")"]).ok_or(form)?;
    let (x, y) = inside.split_once(',').ok_or(form)?;
    let at: Square = [coordinate(x)?, coordinate(y)?];
    let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
    Ok(Piece { side, kind, at })
}

impl Board {
    /// Reads a position, and refuses one in which `to_move` could not be to move.
    pub fn read(text: &str, to_move: Side) -> Result<Board, Error> {
        let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let (mut pieces, mut cursor) = (Vec::<Piece>::new(), Cursor::new(text));
        cursor.eat_while(is_gap);
        while !cursor.rest().is_empty() {
            let start = cursor;
            let error = |cause: String| Error::at("the position", text, start.column(), cause);
            let new = piece(&mut cursor).map_err(error)?;
            if let Some(old) = pieces.iter().find(|old| old.at == new.at) {
                return Err(error(format!("{old} is on that square already")));
            }
            if new.kind == Kind::King
                && pieces.iter().any(|p| (p.kind, p.side) == (new.kind, new.side))
            {
                return Err(error(format!("{:?} has a king already", new.side)));
            }
            require!(pieces.len() < MAX_PIECES, "there may be at most {MAX_PIECES} pieces");
            pieces.push(new);
            cursor.eat_while(is_gap);
        }
        pieces.sort_by_key(|piece| (piece.kind != Kind::King, piece.side == Side::White));
        let has_king =
            pieces.first().is_some_and(|p| (p.kind, p.side) == (Kind::King, Side::Black));
        require!(has_king, "Black needs a king, in lower case, such as k(0,0)");
        let board = Board { pieces };
        match board.checkers(to_move.other()).next() {
            Some(piece) if piece.kind == Kind::King => {
                Err("the kings stand side by side".to_owned())
            }
            Some(piece) => Err(format!(
                "{piece} gives check, so {to_move:?} cannot be the one to move: see --to-move"
            )),
            None => Ok(()),
        }
        .map_err(Error::BadInput)?;
        Ok(board)
    }

    /// The position as text: White's pieces, then Black's.
    pub fn shown(&self) -> String {
        let mut pieces = self.pieces.clone();
        pieces.sort_by_key(|piece| piece.side);
        pieces.iter().map(Piece::to_string).collect::<Vec<_>>().join(" ")
    }

    /// A move or a span of moves as text. A span is `(1,5)..(9,5)`, or `(1,5)..` if it has no end.
    pub fn written(&self, Span { first, step, more }: Span) -> String {
        let sign = if self.occupant(first.to).is_some() { 'x' } else { '-' };
        let last = match more {
            0 => String::new(),
            ENDLESS => "..".to_owned(),
            _ => format!("..{}", tuple(along(first.to, step, more))),
        };
        format!("{}{sign}{}{last}", self.pieces[first.nth], tuple(first.to))
    }
}
