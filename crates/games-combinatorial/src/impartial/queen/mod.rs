//! A queen that moves toward a corner and perhaps jumps: Wythoff's game and Maharaja Nim.

mod golden;
mod levels;
mod nimbers;
mod questions;
mod sieve;
#[cfg(test)]
mod tests;

use clap::Args;
use grundy_frame::impartial::Start;
use grundy_frame::{Budget, Context, Error};
use grundy_input::numbers::{Numbers, tuple};
use grundy_theory::impartial::{Evaluator, Flow, Play, Position, Ruleset};
use levels::Levels;
use nimbers::Nimbers;
pub use questions::{Nth, PPositions, Square};
use std::sync::Arc;

pub const PHI: f64 = 1.618_033_988_749_895;

/// The sieve's limit on the index of a P-position, and on the smaller heap.
pub const MAX_SIEVED: u64 = 2_000_000_000;

/// Up to this, the sieve takes less time than trying the levels may.
const QUICKLY_SIEVED: u64 = 50_000_000;

/// The longest side of a square table of nimbers. Another shape may have as many cells.
const MAX_SIDE: u64 = 10_000;

/// The same, for a search outside normal play.
const MAX_SEARCHED_SIDE: u64 = 500;

#[derive(Clone, Copy)]
pub struct Queen {
    /// Two different positive numbers, in increasing order.
    pub jump: Option<[u64; 2]>,
}

/// The parameters that say how the piece moves.
pub trait Piece: Args {
    fn queen(&self) -> Result<Queen, Error>;
}

fn sorted([x, y]: [u64; 2]) -> [u64; 2] {
    [x.min(y), x.max(y)]
}

impl Queen {
    pub fn name(self) -> String {
        match self.jump {
            None => "Wythoff's game".to_owned(),
            Some([1, 2]) => "Maharaja Nim".to_owned(),
            Some(jump) => format!("{}-Maharaja Nim", tuple(jump)),
        }
    }

    /// The cells that the piece can jump to from (x,y).
    fn landings(self, [x, y]: [u64; 2]) -> [Option<[u64; 2]>; 2] {
        let less = |k, l| Some([x.checked_sub(k)?, y.checked_sub(l)?]);
        self.jump.map_or([None; 2], |[k, l]| [less(k, l), less(l, k)])
    }

    fn reaches(self, from @ [x, y]: [u64; 2], to @ [u, v]: [u64; 2]) -> bool {
        let slides = || u == x || v == y || x - u == y - v;
        u <= x && v <= y && from != to && (slides() || self.landings(from).contains(&Some(to)))
    }

    /// The P-positions one move away, or `None` if the position is too large for the sieve.
    fn winning_moves(
        self,
        from: [u64; 2],
        misere: bool,
        budget: &Budget,
    ) -> Result<Option<Vec<Vec<u64>>>, Error> {
        let (smaller, mut found) = (sorted(from)[0], Vec::new());
        let mut offer = |[a, b]: [u64; 2]| {
            for to in [[a, b], [b, a]] {
                if self.reaches(from, to) {
                    found.push(to.to_vec());
                }
            }
        };
        let levels =
            if smaller > QUICKLY_SIEVED { Levels::new(self, misere, budget)? } else { None };
        match (self.jump, levels.and_then(|mut levels| levels.near(sorted(from).map(i128::from)))) {
            (None, _) => golden::in_line_with(from, misere).for_each(offer),
            (_, Some(near)) => near.into_iter().for_each(offer),
            _ if smaller > MAX_SIEVED => return Ok(None),
            _ => self.sieve(misere, budget, |pair| {
                offer(pair);
                if pair[0] < smaller { Flow::Continue(()) } else { Flow::Break(()) }
            })?,
        }
        found.sort_unstable();
        found.dedup();
        Ok(Some(found))
    }
}

#[derive(Args)]
pub struct Heaps<P: Args> {
    /// The two heaps, which are the piece's x and y
    #[arg(required = true)]
    heaps: Vec<Numbers>,
    #[command(flatten)]
    piece: P,
}

impl<P: Piece> Start for Heaps<P> {
    fn position(self, _: &Context) -> Result<Position, Error> {
        let (queen, heaps) = (self.piece.queen()?, Numbers::joined(&self.heaps));
        let [x, y] = heaps[..] else {
            return Err(Error::BadInput(format!("there must be two heaps, not {}", heaps.len())));
        };
        Ok(Position::new(queen.name(), Board { queen, start: [x, y] }, heaps))
    }
}

/// The cells that can be reached from a starting cell.
struct Board {
    queen: Queen,
    start: [u64; 2],
}

fn cell(heaps: &[u64]) -> [u64; 2] {
    [heaps[0], heaps[1]]
}

impl Ruleset for Board {
    fn moves(&self, heaps: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        let [x, y] = cell(heaps);
        (0..x).try_for_each(|left| visit(&[left, y]))?;
        (0..y).try_for_each(|left| visit(&[x, left]))?;
        (1..=x.min(y)).rev().try_for_each(|taken| visit(&[x - taken, y - taken]))?;
        self.queen.landings([x, y]).iter().flatten().try_for_each(|to| visit(to))
    }

    fn split(&self, heaps: &[u64], land: &mut dyn FnMut(&[u64])) {
        land(&sorted(cell(heaps)));
    }

    fn show(&self, heaps: &[u64]) -> String {
        tuple(heaps)
    }

    fn length(&self, heaps: &[u64]) -> u64 {
        heaps[0].saturating_add(heaps[1])
    }

    fn refusal(&self, heaps: &[u64], play: Play) -> Option<String> {
        let side = if play == Play::Normal { MAX_SIDE } else { MAX_SEARCHED_SIDE };
        let ([smaller, larger], cells) = (sorted(cell(heaps)), (side + 1).pow(2));
        if self.queen.jump.is_some() && smaller > MAX_SIEVED {
            return Some(format!(
                "for this jump or question, the smaller heap may be at most {MAX_SIEVED}"
            ));
        }
        (smaller.saturating_add(1).saturating_mul(larger.saturating_add(1)) > cells)
            .then(|| format!("for this question, (x + 1)(y + 1) may be at most {cells}"))
    }

    fn theorem_within(
        &self,
        heaps: &[u64],
        play: Play,
        _: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Vec<u64>>>, Error> {
        match play {
            Play::Players(_) => Ok(None),
            _ => self.queen.winning_moves(cell(heaps), play == Play::Misere, budget),
        }
    }

    fn evaluator(self: Arc<Self>, budget: &Budget) -> Result<Box<dyn Evaluator>, Error> {
        Ok(Box::new(Nimbers::new(self.queen, self.start, budget)?))
    }
}

impl Evaluator for Nimbers {
    fn nimber(&mut self, heaps: &[u64], _: &Budget) -> Result<u64, Error> {
        Ok(self.at(cell(heaps)).into())
    }

    fn options_with(
        &mut self,
        position: &Position,
        nimber: u64,
        max_moves: usize,
        budget: &Budget,
    ) -> Result<Vec<Vec<u64>>, Error> {
        position
            .options_where(max_moves, budget, |option| u64::from(self.at(cell(option))) == nimber)
    }
}
