//! AND/OR search for mate in n, with iterative deepening.
//!
//! White needs one move after which every reply by Black leads to mate. Quiet slides are limited to
//! `reach` squares, which keeps the number of moves finite, while the last move is found exactly by
//! [`super::mate_in_one`]. A transposition table keeps bounds on the length of the mate. Its key is
//! the whole position relative to the black king, so there are no false matches and translated
//! positions share an entry.

use super::board::{Board, Move, Side, offset};
use super::mate_in_one::{Span, join};
use grundy_frame::{Budget, Stopped};
use hashbrown::HashMap;
use std::ops::ControlFlow::{Break, Continue};

/// White, to move, has no mate in `fails` moves, and has one in `mates`.
#[derive(Clone, Copy)]
struct Bounds {
    fails: u8,
    mates: u8,
}

pub struct Search<'a> {
    reach: i128,
    checks_only: bool,
    known: HashMap<Box<[u8]>, Bounds>,
    key_bytes: usize,
    work: usize,
    /// The length of the mate being searched for.
    goal: u8,
    budget: &'a Budget,
}

/// The whole position, as seen from the black king, with its numbers in as few bytes as they need.
fn key(board: &Board) -> Box<[u8]> {
    let (mut pieces, mut key) = (board.pieces[1..].to_vec(), Vec::new());
    pieces.sort_unstable();
    for piece in pieces {
        key.push(2 * piece.kind as u8 + piece.side as u8);
        for number in offset(board.pieces[0].at, piece.at) {
            let mut rest = (number << 1 ^ number >> 127) as u128;
            while rest >= 128 {
                key.push(rest as u8 | 128);
                rest >>= 7;
            }
            key.push(rest as u8);
        }
    }
    key.into()
}

impl<'a> Search<'a> {
    pub fn new(reach: u32, checks_only: bool, budget: &'a Budget) -> Self {
        let (reach, known) = (reach.into(), HashMap::new());
        Search { reach, checks_only, known, key_bytes: 0, work: 0, goal: 0, budget }
    }

    fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work;
        if self.work >= 1 << 12 {
            self.work = 0;
            if self.key_bytes + 3 * self.known.allocation_size() > self.budget.memory() / 2 {
                (self.known, self.key_bytes) = (HashMap::new(), 0);
            }
            self.budget.progress(format_args!("looking for mate in {}", self.goal))?;
        }
        Ok(())
    }

    fn listed(&mut self, board: &mut Board, side: Side) -> Result<Vec<Move>, Stopped> {
        let moves = board.listed(side, self.reach);
        self.spend(moves.len() + board.pieces.len())?;
        // Each ply of the line holds such a list, and the table has the other half of the memory.
        self.budget.fits(8 * usize::from(self.goal) * size_of_val(&moves[..]))?;
        Ok(moves)
    }

    /// The key moves: White's first moves that mate in n. Stops at the first unless `all` is set.
    /// Checks are tried first.
    pub fn keys(&mut self, board: &mut Board, n: u8, all: bool) -> Result<Vec<Span>, Stopped> {
        let mut keys = Vec::new();
        if n == 1 {
            let flow = board.checking_spans(|board, span| {
                if board.is_mated_by(span.first) {
                    join(&mut keys, span);
                }
                let spent = self.spend(board.pieces.len());
                if spent.is_ok() && (all || keys.is_empty()) { Continue(()) } else { Break(spent) }
            });
            return flow.break_value().unwrap_or(Ok(())).map(|()| keys);
        }
        let moves = self.listed(board, Side::White)?;
        for &checking in if self.checks_only { &[true][..] } else { &[true, false] } {
            for &made in &moves {
                let works = board.after(made, |board| {
                    let is_due = board.in_check(Side::Black) == checking;
                    if is_due { self.is_lost(board, n - 1) } else { Ok(false) }
                })?;
                if works {
                    keys.push(made.into());
                    if !all {
                        return Ok(keys);
                    }
                }
            }
        }
        Ok(keys)
    }

    /// Whether White, to move, mates in at most n.
    fn mates(&mut self, board: &mut Board, n: u8) -> Result<bool, Stopped> {
        if n <= 1 {
            return Ok(n == 1 && !self.keys(board, 1, false)?.is_empty());
        }
        let key = key(board);
        let mut bounds =
            self.known.get(&key).copied().unwrap_or(Bounds { fails: 0, mates: u8::MAX });
        while bounds.fails < n && n < bounds.mates {
            // A short mate is far cheaper to find at its own depth.
            let next = bounds.fails + 1;
            match self.keys(board, next, false)?.is_empty() {
                true => bounds.fails = next,
                false => bounds.mates = next,
            }
        }
        let bytes = key.len() + 32;
        if self.known.insert(key, bounds).is_none() {
            self.key_bytes += bytes;
        }
        Ok(bounds.mates <= n)
    }

    /// A move by Black after which White has no mate in n. The most promising moves are tried
    /// first: captures, then moves of the king away from White's short-range pieces.
    fn defence(&mut self, board: &mut Board, n: u8) -> Result<Option<Move>, Stopped> {
        let mut moves = self.listed(board, Side::Black)?;
        let room = |made: &Move| -> i128 {
            let king = if made.nth == 0 { made.to } else { board.pieces[0].at };
            let near =
                board.pieces.iter().filter(|p| p.side == Side::White && p.slides().is_empty());
            near.map(|piece| offset(king, piece.at)).map(|[x, y]| x.abs() + y.abs()).sum()
        };
        moves.sort_by_key(|made| (board.occupant(made.to).is_none(), -room(made)));
        for made in moves {
            if !board.after(made, |board| self.mates(board, n))? {
                return Ok(Some(made));
            }
        }
        Ok(None)
    }

    /// Whether Black, to move, is mated within n moves of White's.
    fn is_lost(&mut self, board: &mut Board, n: u8) -> Result<bool, Stopped> {
        Ok(self.defence(board, n)?.is_none()
            && (board.in_check(Side::Black) || board.can_move(Side::Black)))
    }

    /// The minimum number of moves in which White forces mate, if that is at most `max_moves`.
    pub fn fastest_mate(
        &mut self,
        board: &mut Board,
        side: Side,
        max_moves: u8,
    ) -> Result<Option<u8>, Stopped> {
        for n in 0..=max_moves {
            self.goal = self.goal.max(n);
            if if side == Side::White { self.mates(board, n)? } else { self.is_lost(board, n)? } {
                return Ok(Some(n));
            }
        }
        Ok(None)
    }

    /// The fastest mate against the longest defence, where n is [`Self::fastest_mate`].
    pub fn line(&mut self, board: &mut Board, side: Side, n: u8) -> Result<Vec<String>, Stopped> {
        let (made, left) = match side {
            _ if n == 0 => (None, 0),
            Side::White => (self.keys(board, n, false)?.first().map(|span| span.first), n - 1),
            Side::Black => (self.defence(board, n - 1)?, n),
        };
        let Some(made) = made else { return Ok(Vec::new()) };
        let mut line = board.after(made, |board| self.line(board, side.other(), left))?;
        line.insert(0, board.written(made.into()));
        Ok(line)
    }
}
