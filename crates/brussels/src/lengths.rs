//! The possible lengths of a game, by playing out every land.

use super::drawing::Drawing;
use super::error::Error;
use super::game::{Class, Game};
use super::land::{Key, Land, MAX_PLAYOUT_TIPS, lands, options, searchable};
use super::moves::Move;
use super::surface::MAX_GENUS;
use crate::entry_bytes;
use grundy_budget::{Budget, Stopped};
use hashbrown::HashMap;
use std::ops::ControlFlow::{Break, Continue};

/// No game is longer, which also bounds the depth of the recursion.
const LONGEST: usize = 2 * MAX_PLAYOUT_TIPS + 2 * MAX_GENUS;

/// A set of numbers of moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Lengths([u64; LONGEST / 64 + 1]);

impl Lengths {
    fn insert(&mut self, length: usize) {
        self.0[length / 64] |= 1 << (length % 64);
    }

    fn contains(&self, length: usize) -> bool {
        self.0[length / 64] >> (length % 64) & 1 == 1
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let rests = rests.take_while(|&rest| rest != 0);
            rests.map(move |rest| 64 * index + rest.trailing_zeros() as usize)
        })
    }

    /// Whether the lengths are odd, if they all agree.
    pub fn parity(&self) -> Option<bool> {
        let mut parities = self.iter().map(|length| length % 2 == 1);
        parities.next().filter(|&first| parities.all(|odd| odd == first))
    }
}

/// The lengths of every land met so far.
pub(super) struct Playout<'a> {
    pub class: Class,
    pub budget: &'a Budget,
    known: HashMap<Key, Lengths>,
    bytes: usize,
}

impl<'a> Playout<'a> {
    pub fn new(class: Class, budget: &'a Budget) -> Self {
        Playout { class, budget, known: HashMap::new(), bytes: 0 }
    }

    /// Counts memory that is about to be taken.
    pub fn claim(&mut self, bytes: usize) -> Result<(), Stopped> {
        self.bytes += bytes;
        self.budget.fits(self.bytes)
    }

    pub fn of_land(&mut self, key: &[u64]) -> Result<Lengths, Stopped> {
        if let Some(&known) = self.known.get(key) {
            return Ok(known);
        }
        self.claim(entry_bytes::<(Key, Lengths)>(size_of_val(key)))?;
        let mut all = Lengths::default();
        let flow = options(self.class, key, self.budget, |lands| match self.of_sum(&lands) {
            Ok(rest) => {
                rest.iter().for_each(|length| all.insert(length + 1));
                Continue(())
            }
            Err(stopped) => Break(stopped),
        });
        if let Break(stopped) = flow {
            return Err(stopped);
        }
        self.known.insert(key.into(), all);
        Ok(all)
    }

    fn of_sum(&mut self, lands: &[Land]) -> Result<Lengths, Stopped> {
        self.budget.check()?;
        let mut total = Lengths::default();
        total.insert(0);
        for land in lands {
            let (before, own) = (std::mem::take(&mut total), self.of_land(&land.key)?);
            before.iter().for_each(|a| own.iter().for_each(|b| total.insert(a + b)));
        }
        Ok(total)
    }

    /// A whole game of `length` moves, which must be possible.
    fn example(&mut self, mut drawing: Drawing, length: usize) -> Result<Vec<Move>, Stopped> {
        let (mut moves, budget) = (Vec::with_capacity(length), self.budget);
        for rest in (0..length).rev() {
            let found =
                drawing.find_move(budget, |next| Ok(self.of_sum(&lands(next))?.contains(rest)))?;
            let (played, next) = found.expect("a drawing has the moves of its lands");
            self.claim(size_of::<Move>() + size_of_val(&played.enclosed[..]))?;
            moves.push(played);
            drawing = next;
        }
        Ok(moves)
    }
}

/// One whole game of each possible length, shortest first. The set of lengths is exact.
///
/// The game may have 250 tips.
pub fn lengths(game: &Game, budget: &Budget) -> Result<Vec<Vec<Move>>, Error> {
    let start = searchable(game, MAX_PLAYOUT_TIPS)?;
    let mut playout = Playout::new(game.class(), budget);
    let lengths = playout.of_sum(&lands(&start))?;
    lengths.iter().map(|length| Ok(playout.example(start.clone(), length)?)).collect()
}
