//! The graph of all the positions that can be reached from some starting positions.
//!
//! Positions are numbered as a breadth-first search finds them, and all the symmetric images of a
//! position share its number. The graph is then solved by [`grundy_exact::CoinToss`].

use super::rules::{Board, Man, Position};
use crate::strategy::bidding::Solutions;
use grundy_exact::{CoinToss, Stopped};
use grundy_frame::{Budget, Error};
use hashbrown::HashMap;

/// The numbers below this stand for finished games, and each equals its own payoff.
pub const FIRST: u32 = 2;

pub struct Tablebase {
    pub board: Board,
    symmetries: Vec<Vec<u16>>,
    /// For each set of men, the number of each placement of them, or 0 if it has none yet.
    numbers: HashMap<u32, Vec<u32>>,
    /// For each number, a representative position and the count of its distinct symmetric images,
    /// including itself.
    pub positions: Vec<(Position, u8)>,
    bytes: usize,
}

impl Tablebase {
    pub fn new(board: Board) -> Self {
        let (symmetries, positions) =
            (board.symmetries(), vec![(Position::EMPTY, 0); FIRST as usize]);
        Tablebase { board, symmetries, numbers: HashMap::new(), positions, bytes: 0 }
    }

    /// The set of men, and their placement.
    #[inline]
    fn place(&self, position: &Position) -> (u32, usize) {
        let (mut kinds, mut placement) = (1, 0);
        for man in position.men() {
            kinds = kinds << 4 | u32::from(man.kind());
            placement = placement * usize::from(self.board.squares()) + usize::from(man.square());
        }
        (kinds, placement)
    }

    /// The number of a position, if it has one.
    #[inline]
    pub fn find(&self, position: &Position) -> Option<u32> {
        position.payoff().or_else(|| {
            let (kinds, placement) = self.place(position);
            Some(self.numbers.get(&kinds)?[placement]).filter(|&number| number >= FIRST)
        })
    }

    /// The number of a position, which is given one if need be.
    pub fn number(&mut self, position: &Position, budget: &Budget) -> Result<u32, Stopped> {
        if let Some(number) = self.find(position) {
            return Ok(number);
        }
        let (men, kinds) = (position.men(), self.place(position).0);
        let size = usize::from(self.board.squares()).pow(men.len() as u32);
        // The solver's needs are counted too, so that what cannot be solved stops early.
        self.bytes += 300 + if self.numbers.contains_key(&kinds) { 0 } else { 4 * size };
        budget.fits(self.bytes).and(budget.check())?;
        let (number, mut images) = (self.positions.len() as u32, 0);
        let ways = if men.iter().any(|man| man.is_pawn()) { 2 } else { 8 };
        for symmetry in self.symmetries.iter().take(ways) {
            let mut image = Position::EMPTY;
            men.iter()
                .for_each(|m| image.add(Man::new(m.kind(), symmetry[usize::from(m.square())])));
            let placement = self.place(&image).1;
            let slot = &mut self.numbers.entry(kinds).or_insert_with(|| vec![0; size])[placement];
            images += u8::from(std::mem::replace(slot, number) != number);
        }
        self.positions.push((*position, images));
        Ok(number)
    }

    /// Numbers every way to add some men to a position.
    pub fn fill(&mut self, start: Position, kinds: &[u16], budget: &Budget) -> Result<(), Stopped> {
        let [kind, rest @ ..] = kinds else { return self.number(&start, budget).map(drop) };
        for man in (0..self.board.squares()).map(|square| Man::new(*kind, square)) {
            if start.on(man.square()).is_none() && self.board.allows(man) {
                let mut more = start;
                more.add(man);
                self.fill(more, rest, budget)?;
            }
        }
        if rest.is_empty() { Ok(()) } else { budget.check() }
    }

    /// Solves the positions that have numbers, and all that they lead to.
    pub fn solve(&mut self, budget: &Budget) -> Result<Solutions, Error> {
        let mut game = CoinToss::default();
        (0..FIRST).for_each(|payoff| game.add_end(payoff.into()));
        let (mut moves, mut options, mut done) =
            (Vec::new(), [Vec::new(), Vec::new()], FIRST as usize);
        while let Some(&(position, _)) = self.positions.get(done) {
            for (side, options) in options.iter_mut().enumerate() {
                self.board.moves(&position, side, &mut moves);
                options.clear();
                for &each in &moves {
                    options.push(self.number(&position.after(each), budget)?);
                }
                self.bytes += 12 * options.len();
            }
            game.add_position([&options[0], &options[1]]);
            done += 1;
            if done % 1024 == 0 {
                budget.progress(format_args!("the moves of {done} positions listed"))?;
                budget.fits(self.bytes)?;
            }
        }
        Ok(Solutions(game.solve(budget)?))
    }
}
