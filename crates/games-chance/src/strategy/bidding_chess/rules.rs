//! The board, the men and their moves. There is no check, castling or capture en passant.

pub const MAX_MEN: usize = 6;

/// The letter of each kind of man. Even kinds are White's, and odd kinds Black's.
pub const LETTERS: &str = "KkQqRrBbNnPp";

/// White's kinds.
const KING: u16 = 0;
const QUEEN: u16 = 2;
const ROOK: u16 = 4;
const BISHOP: u16 = 6;
const KNIGHT: u16 = 8;
const PAWN: u16 = 10;

const LINES: [[i16; 2]; 8] = [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, -1], [-1, 1]];
const LEAPS: [[i16; 2]; 8] =
    [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

/// A piece or pawn on a square. The low ten bits are the square, and the bits above are the kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Man(u16);

impl Man {
    const NONE: Man = Man(u16::MAX);

    #[inline]
    pub fn new(kind: u16, square: u16) -> Self {
        Man(kind << 10 | square)
    }

    #[inline]
    pub fn kind(self) -> u16 {
        self.0 >> 10
    }

    #[inline]
    pub fn square(self) -> u16 {
        self.0 & 1023
    }

    #[inline]
    pub fn side(self) -> usize {
        usize::from(self.kind() & 1)
    }

    #[inline]
    pub fn is_pawn(self) -> bool {
        self.kind() & !1 == PAWN
    }
}

/// The men are in rising order, so the kings come first.
#[derive(Clone, Copy)]
pub struct Position {
    men: [Man; MAX_MEN],
    count: u16,
}

/// A man before its move, and after.
pub type Move = [Man; 2];

impl Position {
    pub const EMPTY: Position = Position { men: [Man::NONE; MAX_MEN], count: 0 };

    #[inline]
    pub fn men(&self) -> &[Man] {
        &self.men[..self.count.into()]
    }

    #[inline]
    pub fn add(&mut self, man: Man) {
        let mut place = usize::from(self.count);
        while place > 0 && self.men[place - 1].0 > man.0 {
            self.men[place] = self.men[place - 1];
            place -= 1;
        }
        self.men[place] = man;
        self.count += 1;
    }

    #[inline]
    pub fn on(&self, square: u16) -> Option<Man> {
        self.men().iter().copied().find(|man| man.square() == square)
    }

    #[inline]
    pub fn after(&self, [from, to]: Move) -> Position {
        let mut next = Position::EMPTY;
        for &man in self.men() {
            if man.square() != to.square() || man == from {
                next.add(if man == from { to } else { man });
            }
        }
        next
    }

    /// 1 once Black's king is taken, and 0 once White's is.
    #[inline]
    pub fn payoff(&self) -> Option<u32> {
        (self.men[1].kind() != KING + 1).then_some((self.men[0].kind() == KING).into())
    }
}

/// Squares are counted from a1, along each rank in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pub files: u16,
    pub ranks: u16,
}

impl Board {
    pub fn squares(self) -> u16 {
        self.files * self.ranks
    }

    /// Whether a man may stand where it does: no pawn is on the first rank or the last.
    pub fn allows(self, man: Man) -> bool {
        !man.is_pawn() || (1..self.ranks - 1).contains(&(man.square() / self.files))
    }

    /// Where each reflection and rotation takes each square. Only the first two suit pawns.
    pub fn symmetries(self) -> Vec<Vec<u16>> {
        let image = |way: u8, square: u16| {
            let (file, rank) = (square % self.files, square / self.files);
            let file = if way & 1 == 0 { file } else { self.files - 1 - file };
            let rank = if way & 2 == 0 { rank } else { self.ranks - 1 - rank };
            if way & 4 == 0 { rank * self.files + file } else { file * self.files + rank }
        };
        let ways = 0..if self.files == self.ranks { 8 } else { 4 };
        ways.map(|way| (0..self.squares()).map(|square| image(way, square)).collect()).collect()
    }

    /// Replaces the contents of `moves` by a side's moves.
    pub fn moves(self, position: &Position, side: usize, moves: &mut Vec<Move>) {
        moves.clear();
        for &man in position.men().iter().filter(|man| man.side() == side) {
            let (file, rank) = (man.square() % self.files, man.square() / self.files);
            let away = |[across, up]: [i16; 2], far: i16| {
                let (file, rank) =
                    (file.wrapping_add_signed(across * far), rank.wrapping_add_signed(up * far));
                (file < self.files && rank < self.ranks).then(|| rank * self.files + file)
            };
            let (steps, reach) = match man.kind() & !1 {
                KING => (&LINES[..], 1),
                QUEEN => (&LINES[..], i16::MAX),
                ROOK => (&LINES[..4], i16::MAX),
                BISHOP => (&LINES[4..], i16::MAX),
                KNIGHT => (&LEAPS[..], 1),
                _ => {
                    let (up, home) = if side == 0 { (1, 1) } else { (-1, self.ranks - 2) };
                    let ahead = (1..=1 + i16::from(rank == home)).map_while(|far| {
                        away([0, up], far).filter(|&to| position.on(to).is_none())
                    });
                    let captures = [-1, 1].into_iter().filter_map(|across| away([across, up], 1));
                    let is_enemy = |&to: &u16| position.on(to).is_some_and(|m| m.side() != side);
                    for to in ahead.chain(captures.filter(is_enemy)) {
                        let kinds: &[u16] = match self.allows(Man::new(PAWN, to)) {
                            true => &[PAWN],
                            false => &[QUEEN, ROOK, BISHOP, KNIGHT],
                        };
                        moves.extend(kinds.iter().map(|k| [man, Man::new(k + side as u16, to)]));
                    }
                    continue;
                }
            };
            for &step in steps {
                let mut far = 1;
                while let Some(to) = away(step, far) {
                    let other = position.on(to);
                    if other.is_none_or(|other| other.side() != side) {
                        moves.push([man, Man::new(man.kind(), to)]);
                    }
                    if other.is_some() || far == reach {
                        break;
                    }
                    far += 1;
                }
            }
        }
    }
}
