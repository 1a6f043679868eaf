//! Boards, positions, endings and moves, as chess players write them.

use super::rules::{Board, LETTERS, MAX_MEN, Man, Move, Position};
use grundy_frame::{Error, require};
use grundy_input::numbers::{items, within};
use std::fmt;
use std::str::FromStr;

const MAX_LINES: u16 = 26;

/// The maximum of the number of squares raised to the number of men.
const MAX_PLACEMENTS: u64 = 1 << 24;

pub const ORDINARY: Board = Board { files: 8, ranks: 8 };

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (files, ranks) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let lines = within(1..=MAX_LINES);
        Ok(Board { files: lines(files)?, ranks: lines(ranks)? })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.files, self.ranks)
    }
}

fn quoted(text: &str) -> String {
    format!("`{:.40}`", text.escape_debug().to_string())
}

fn kind(letter: char) -> Option<u16> {
    LETTERS.find(letter).map(|kind| kind as u16)
}

/// The capital letter for a kind of man of either colour.
fn letter(kind: u16) -> char {
    LETTERS.as_bytes()[usize::from(kind & !1)].into()
}

pub fn file_name(file: u16) -> char {
    (b'a' + file as u8).into()
}

/// The kinds in an ending such as `KNvK` or `KQKR`, in rising order.
pub fn ending(text: &str, board: Board) -> Result<Vec<u16>, Error> {
    let capitals = text.to_uppercase().replace("VS", "").replace(['V', ' ', '-', '+'], "");
    require!(capitals.starts_with('K'), "{} is not an ending such as KNvK", quoted(text));
    let second = capitals.rfind('K').unwrap_or(0).max(1);
    let unknown = || Error::BadInput(format!("{} has a letter other than KQRBNP", quoted(text)));
    let read = |(at, letter)| Ok(kind(letter).ok_or_else(unknown)? + u16::from(at >= second));
    let mut kinds = capitals.char_indices().map(read).collect::<Result<Vec<_>, Error>>()?;
    kinds.sort_unstable();
    board.admit(&kinds)?;
    Ok(kinds)
}

pub fn ending_name(kinds: &[u16]) -> String {
    let side = |side| kinds.iter().filter(move |&kind| kind % 2 == side).map(|&kind| letter(kind));
    side(0).chain(['v']).chain(side(1)).collect()
}

/// Reads a list of men, or FEN, which has a board of its own.
pub fn position(text: &str, given: Option<Board>) -> Result<(Board, Position), Error> {
    let (board, men) = match text.contains('/') {
        true => fen(text)?,
        false => (given.unwrap_or(ORDINARY), given.unwrap_or(ORDINARY).listed(text)?),
    };
    require!(given.is_none_or(|given| given == board), "the FEN is of another board, {board}");
    board.admit(&men.iter().map(|man| man.kind()).collect::<Vec<_>>())?;
    let mut position = Position::EMPTY;
    for man in men {
        let square = board.square_name(man.square());
        require!(position.on(man.square()).is_none(), "two men are on {square}");
        require!(board.allows(man), "the pawn on {square} is on the first rank or the last");
        position.add(man);
    }
    Ok((board, position))
}

fn fen(text: &str) -> Result<(Board, Vec<Man>), Error> {
    let mut fields = text.split_whitespace();
    let mut ranks: Vec<Vec<Option<u16>>> = Vec::new();
    for rank in fields.next().unwrap_or_default().rsplit('/') {
        let (mut cells, mut gap) = (Vec::new(), 0);
        for letter in rank.chars() {
            if let Some(digit) = letter.to_digit(10) {
                let wider = 10 * gap + digit as usize;
                cells.resize(cells.len() - gap + wider, None);
                gap = wider;
            } else {
                require!(kind(letter).is_some(), "{} is not a rank in FEN", quoted(rank));
                cells.push(kind(letter));
                gap = 0;
            }
            let longest = cells.len().max(ranks.len() + 1);
            require!(longest <= MAX_LINES.into(), "a board is at most {MAX_LINES} by {MAX_LINES}");
        }
        let fits = !cells.is_empty() && ranks.first().is_none_or(|r| r.len() == cells.len());
        require!(fits, "rank {} of the FEN is empty, or not as long as rank 1", ranks.len() + 1);
        ranks.push(cells);
    }
    let has_rights = fields.skip(1).take(2).any(|field| field != "-");
    require!(!has_rights, "there is no castling or capture en passant, so their fields must be -");
    let board = Board { files: ranks[0].len() as u16, ranks: ranks.len() as u16 };
    let men = ranks.iter().flatten().zip(0..).filter_map(|(kind, at)| Some(Man::new((*kind)?, at)));
    Ok((board, men.collect()))
}

impl Board {
    /// Fails unless these men make an ending, within the limits.
    fn admit(self, kinds: &[u16]) -> Result<(), Error> {
        let kings = [0, 1].map(|king| kinds.iter().filter(|&&kind| kind == king).count());
        require!(kings == [1, 1], "each side has one king, as in KNvK or 'Ke1 Nd1 v Ke8'");
        require!(kinds.len() <= MAX_MEN, "there may be at most {MAX_MEN} men");
        let (squares, men) = (self.squares(), kinds.len());
        require!(
            u64::from(squares).pow(men as u32) <= MAX_PLACEMENTS,
            "{men} men on {squares} squares are past the limit: {squares}^{men} is more than 2^24"
        );
        Ok(())
    }

    /// Reads `Ke1 Qd1 e2 v Ke8`, or `Ke1 Qd1 Pe2 ke8` with Black's men in small letters.
    fn listed(self, text: &str) -> Result<Vec<Man>, Error> {
        let words: Vec<_> = items(text).collect();
        let versus = words.iter().position(|word| ["v", "vs", "v.", "vs."].contains(word));
        let mut men = Vec::new();
        for (nth, word) in words.iter().enumerate().filter(|each| Some(each.0) != versus) {
            let (letter, square) = match word.as_bytes() {
                [letter, b'a'..=b'z', ..] => (Some(char::from(*letter)), &word[1..]),
                [b'a'..=b'z', ..] => (versus.map(|_| 'P'), *word),
                _ => (None, *word),
            };
            let Some(kind) = letter.and_then(kind) else {
                return Err(Error::BadInput(format!(
                    "{} is not a man on a square, as in 'Ke1 Nd1 e2 v Ke8' or 'Ke1 Nd1 Pe2 ke8'",
                    quoted(word)
                )));
            };
            let kind = versus.map_or(kind, |versus| kind & !1 | u16::from(nth > versus));
            men.push(Man::new(kind, self.square(square)?));
        }
        Ok(men)
    }

    pub fn square(self, name: &str) -> Result<u16, Error> {
        let missing =
            || Error::BadInput(format!("{} is not a square of the {self} board", quoted(name)));
        (0..self.squares()).find(|&square| self.square_name(square) == name).ok_or_else(missing)
    }

    pub fn square_name(self, square: u16) -> String {
        format!("{}{}", file_name(square % self.files), square / self.files + 1)
    }

    pub fn man_name(self, man: Man) -> String {
        format!("{}{}", letter(man.kind()), self.square_name(man.square()))
    }

    pub fn position_name(self, position: &Position) -> String {
        let side = |side| {
            let men = position.men().iter().filter(move |man| man.side() == side);
            men.map(|&man| self.man_name(man))
        };
        side(0).chain(["v".to_owned()]).chain(side(1)).collect::<Vec<_>>().join(" ")
    }

    /// In long algebraic notation, as `Nb1-c3` or `e7xd8=Q`.
    pub fn move_name(self, position: &Position, [from, to]: Move) -> String {
        let mark = if position.on(to.square()).is_some() { 'x' } else { '-' };
        let promotion = (from.kind() != to.kind()).then(|| format!("={}", letter(to.kind())));
        let (start, end) = (self.man_name(from), self.square_name(to.square()));
        format!("{}{mark}{end}{}", start.trim_start_matches('P'), promotion.unwrap_or_default())
    }
}
