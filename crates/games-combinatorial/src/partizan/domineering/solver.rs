//! Computes the values of regions while evaluating as few of their options as possible.
//!
//! Comparing a region with a given value is much cheaper than finding its canonical form. So the
//! value is first guessed from the options that are small or already known. By the gift horse
//! principle, the guess is right if no other option is at least as good as the guess for the player
//! who moves to it. A search of the difference game checks each remaining option. An option that
//! fails the check is evaluated and added, and the new guess is checked from the start.

use super::region::Region;
use grundy_theory::partizan::{Dyadic, Fault, Side, Store, Value};
use hashbrown::HashMap;

/// Regions with at most this many cells occur so often that their values are always computed.
pub const SMALL: u32 = 12;

pub struct Solver<'a> {
    pub store: Store<'a>,
    small: u32,
    values: HashMap<Region, Value>,
    /// Whether a region is at least as good as a value, for a player.
    verdicts: HashMap<(Region, Side, Value), bool>,
}

/// A player's moves, with the most promising first.
pub fn ordered(region: Region, side: Side) -> impl Iterator<Item = (u32, Region)> {
    let rating = |after: Region| after.assured(side.other()) - after.assured(side);
    let mut moves = Vec::with_capacity(region.size() as usize);
    moves.extend(region.moves(side).map(|(bit, after)| (rating(after), bit, after)));
    moves.sort_unstable_by_key(|&(rating, bit, _)| (rating, bit));
    moves.into_iter().map(|(_, bit, after)| (bit, after))
}

impl<'a> Solver<'a> {
    pub fn new(store: Store<'a>, small: u32) -> Self {
        Solver { store, small, values: HashMap::new(), verdicts: HashMap::new() }
    }

    fn step(&mut self) -> Result<(), Fault> {
        // Verdicts can be recomputed, so they are discarded when they take too much memory.
        if self.verdicts.len() == self.verdicts.capacity()
            && self.verdicts.allocation_size() > self.store.memory() / 8
        {
            self.verdicts.clear();
        }
        self.store.reserved = 3 * (self.values.allocation_size() + self.verdicts.allocation_size());
        self.store.step()
    }

    pub fn value(&mut self, cells: Region) -> Result<Value, Fault> {
        cells.parts().try_fold(Value::ZERO, |total, part| {
            let value = self.connected_value(part.standard())?;
            self.store.sum(total, value)
        })
    }

    /// The value of a connected region, by the guess-and-check method described at the top of the
    /// file.
    fn connected_value(&mut self, region: Region) -> Result<Value, Fault> {
        if let Some(&value) = self.values.get(&region) {
            return Ok(value);
        }
        let (mut options, mut others) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for side in Side::BOTH {
            for (_, after) in ordered(region, side) {
                match self.split(after)? {
                    (None, value) => options[side as usize].push(value),
                    (Some(large), rest) => others[side as usize].push((large, rest)),
                }
            }
        }
        loop {
            let (guess, mut stands) = (self.store.game(options.clone())?, true);
            for side in Side::BOTH {
                for nth in 0..others[side as usize].len() {
                    let (large, rest) = others[side as usize][nth];
                    let target = self.store.difference(guess, rest)?;
                    if self.connected_as_good(side, large, target)? {
                        let value = self.connected_value(large)?;
                        options[side as usize].push(self.store.sum(value, rest)?);
                        others[side as usize].remove(nth);
                        stands = false;
                        break;
                    }
                }
            }
            if stands {
                self.values.insert(region, guess);
                return Ok(guess);
            }
        }
    }

    /// Splits some cells into connected parts. Returns the largest part that is neither small nor
    /// already evaluated, if there is one, and the total value of all the other parts.
    fn split(&mut self, cells: Region) -> Result<(Option<Region>, Value), Fault> {
        self.step()?;
        let (mut large, mut total) = (None::<Region>, Value::ZERO);
        for part in cells.parts() {
            let mut part = part.standard();
            if part.size() > self.small && !self.values.contains_key(&part) {
                let Some(large) = &mut large else {
                    large = Some(part);
                    continue;
                };
                if part.size() > large.size() {
                    std::mem::swap(large, &mut part);
                }
            }
            let value = self.connected_value(part)?;
            total = self.store.sum(total, value)?;
        }
        Ok((large, total))
    }

    /// Whether some cells are at least as good as a value, for a player.
    pub fn as_good(&mut self, side: Side, cells: Region, target: Value) -> Result<bool, Fault> {
        match self.split(cells)? {
            (None, value) => self.store.as_good(side, value, target),
            (Some(large), rest) => {
                let target = self.store.difference(target, rest)?;
                self.connected_as_good(side, large, target)
            }
        }
    }

    fn connected_as_good(
        &mut self,
        side: Side,
        region: Region,
        target: Value,
    ) -> Result<bool, Fault> {
        let bound = |player: Side| Dyadic::integer(player.sign() * region.assured(player));
        if self.store.beats(side, bound(side), target) {
            return Ok(true);
        } else if !self.store.beats(side, bound(side.other()), target) {
            return Ok(false);
        } else if let Some(&verdict) = self.verdicts.get(&(region, side, target)) {
            return Ok(verdict);
        }
        let verdict = !self.opponent_wins(side, region, target)?;
        self.verdicts.insert((region, side, target), verdict);
        Ok(verdict)
    }

    /// Whether the opponent, moving first, wins the difference game, region minus target.
    fn opponent_wins(&mut self, side: Side, region: Region, target: Value) -> Result<bool, Fault> {
        for (_, after) in ordered(region, side.other()) {
            if self.as_good(side.other(), after, target)? {
                return Ok(true);
            }
        }
        for option in self.store.options(target, side)? {
            if self.connected_as_good(side.other(), region, option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
