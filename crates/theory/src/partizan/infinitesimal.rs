//! Infinitesimals: reduced canonical forms, which ignore them, and atomic weights and uptimal
//! expansions, which measure them.

use super::{Compact, Dyadic, Fault, Side, Store, Value};
use hashbrown::HashMap;
use std::cmp::Ordering;
use std::fmt;

/// A number, plus a nimber, plus multiples of the powers of up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Uptimal {
    /// The number.
    pub number: Dyadic,
    /// The n of its \*n.
    pub nimber: u32,
    /// How many there are of up, of its second power, and so on. The last is not zero.
    pub digits: Vec<i32>,
}

/// The digits follow a point, as in `0.21*`. One that is not from 0 to 9 is in brackets.
impl fmt::Display for Uptimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.number, if self.digits.is_empty() { "0" } else { "" })?;
        for digit in &self.digits {
            if (0..10).contains(digit) { write!(f, "{digit}") } else { write!(f, "({digit})") }?;
        }
        let star = Compact { nimber: self.nimber, ..Compact::default() };
        if self.nimber > 0 { write!(f, "{star}") } else { Ok(()) }
    }
}

impl Store {
    /// Whether `game` lies between every negative number and every positive one.
    pub fn is_infinitesimal(&self, game: Value) -> bool {
        Side::BOTH.map(|side| self.stop(game, side)) == [Dyadic::ZERO; 2]
    }

    /// Whether, in each follower of `game`, either both players can move or neither can.
    pub fn is_all_small(&mut self, game: Value) -> Result<bool, Fault> {
        let mut known = HashMap::new();
        self.fold(game, &mut known, &|compact, options: [Vec<&bool>; 2]| {
            let is_small = compact.is_none_or(|compact| compact.number == Dyadic::ZERO);
            Ok(is_small && options.iter().flatten().all(|&&is_small| is_small))
        })?;
        Ok(known[&game])
    }

    /// Whether `a` is at least as good as `b` for `side`, but for an infinitesimal.
    fn nearly_as_good(&mut self, side: Side, a: Value, b: Value) -> Result<bool, Fault> {
        let (high, low) = if side == Side::Left { (a, b) } else { (b, a) };
        if Side::BOTH.iter().any(|&side| self.stop(high, side) < self.stop(low, side)) {
            return Ok(false);
        } else if self.stop(high, Side::Right) >= self.stop(low, Side::Left) {
            return Ok(true);
        }
        let difference = self.difference(high, low)?;
        Ok(self.stop(difference, Side::Right) >= Dyadic::ZERO)
    }

    /// The simplest game that differs from `game` by an infinitesimal (Grossman and Siegel). It
    /// comes of removing the options that are dominated or reversible but for an infinitesimal.
    pub fn reduced_form(&mut self, game: Value) -> Result<Value, Fault> {
        self.transform(game, &mut HashMap::new(), &|store, game, options| {
            let [left, right] = Side::BOTH.map(|side| store.stop(game, side));
            if left == right {
                return Ok(store.number(left));
            }
            let mut options = options(store)?;
            for (side, options) in Side::BOTH.into_iter().zip(&mut options) {
                let (mut waiting, mut kept) = (std::mem::take(options), Vec::new());
                'options: while let Some(option) = waiting.pop() {
                    for reply in store.options(option, side.other())? {
                        // A move to a number ends the fight, and is not reversed.
                        if !store.is_number(option) && store.nearly_as_good(side, game, reply)? {
                            waiting.extend(store.options(reply, side)?);
                            continue 'options;
                        }
                    }
                    kept.extend(Some(option).filter(|option| !kept.contains(option)));
                }
                'kept: for &option in &kept {
                    for &rival in kept.iter().filter(|&&rival| rival != option) {
                        if store.nearly_as_good(side, rival, option)? {
                            continue 'kept;
                        }
                    }
                    options.push(option);
                }
            }
            store.game(options)
        })
    }

    /// A nimber that is not among the followers of `game`, with or without a number or ups.
    fn remote_nimber(&mut self, game: Value) -> Result<u32, Fault> {
        let mut known = HashMap::new();
        self.fold(game, &mut known, &|compact, options: [Vec<&u32>; 2]| {
            let own = compact.map(|compact| (compact.nimber | 1).saturating_add(1));
            Ok(options.iter().flatten().map(|&&remote| remote).chain(own).max().unwrap_or(2))
        })?;
        Ok(known[&game])
    }

    /// The atomic weight: the G for which `game` is G ups, in any sum that has a remote star.
    ///
    /// Every all-small game has one. For another infinitesimal it is `None` unless the same
    /// calculus gives a weight that passes the test of the definition.
    pub fn atomic_weight(&mut self, game: Value) -> Result<Option<Value>, Fault> {
        if !self.is_infinitesimal(game) {
            return Ok(None);
        }
        let remote = self.remote_nimber(game)?;
        let (remote, two) = (self.nimber(remote), self.integer(2));
        let weight = self.transform(game, &mut HashMap::new(), &|store, game, options| {
            if let Some(Compact { ups, .. }) = store.compact(game) {
                return Ok(store.integer(ups));
            }
            let mut options = options(store)?;
            for (options, shift) in options.iter_mut().zip([store.negative(two)?, two]) {
                for option in options {
                    *option = store.sum(*option, shift)?;
                }
            }
            let mut weight = store.game(options.clone())?;
            if let (true, Some(order)) = (store.is_integer(weight), store.compare(game, remote)?) {
                // The eccentric case: the last integer that the options allow, in the game's favour.
                let side = if order == Ordering::Greater { Side::Left } else { Side::Right };
                let step = store.integer(side.sign());
                'integers: loop {
                    let next = store.sum(weight, step)?;
                    for &option in &options[side.other() as usize] {
                        if store.as_good(side, next, option)? {
                            break 'integers;
                        }
                    }
                    weight = next;
                }
            } else if store.is_integer(weight) {
                weight = Value::ZERO;
            }
            Ok(weight)
        })?;
        Ok((self.is_all_small(game)? || self.has_weight(game, weight)?).then_some(weight))
    }

    /// The definition: `game` less `weight` ups lies strictly between down and up, each with a
    /// remote star.
    pub(super) fn has_weight(&mut self, game: Value, weight: Value) -> Result<bool, Fault> {
        let up = self.ups(1)?;
        let ups = self.norton(weight, up)?;
        let rest = self.difference(game, ups)?;
        let nimber = self.remote_nimber(rest)?;
        let [low, high] =
            [-1, 1].map(|ups| self.intern(Compact { number: Dyadic::ZERO, ups, nimber }));
        Ok(self.at_most(low, rest)? && self.at_most(rest, high)?)
    }

    /// The expansion of `game` in the powers of up, if it has one.
    pub fn uptimal(&mut self, game: Value) -> Result<Option<Uptimal>, Fault> {
        let number = self.stop(game, Side::Left);
        if let Some(Compact { ups, nimber, .. }) = self.compact(game) {
            return Ok(Some(Uptimal {
                number,
                nimber,
                digits: Vec::from_iter((ups != 0).then_some(ups)),
            }));
        }
        let shift = self.number(number);
        let small = self.difference(game, shift)?;
        if !self.is_all_small(small)? {
            return Ok(None);
        }
        // Each power, and each further copy of one, makes a game at least a day younger.
        let days = self.birthday(small)?;
        for nimber in 0..self.remote_nimber(small)? {
            let star = self.nimber(nimber);
            let rest = self.sum(small, star)?;
            if let Some(digits) = self.uptimal_digits(rest, days)? {
                return Ok(Some(Uptimal { number, nimber, digits }));
            }
        }
        Ok(None)
    }

    /// The sums of powers of up are totally ordered, and each power is infinitesimal beside the one
    /// before. So a digit is the multiple of its power that is nearest to what is left.
    fn uptimal_digits(&mut self, mut rest: Value, days: u64) -> Result<Option<Vec<i32>>, Fault> {
        let (mut digits, star, mut powers) = (Vec::new(), self.nimber(1), Value::ZERO);
        while rest != Value::ZERO {
            let more = self.game([vec![powers], vec![star]])?;
            let (power, mut digit) = (self.difference(more, powers)?, 0_i32);
            powers = more;
            while let Some(sign) = self.compare(rest, Value::ZERO)?.filter(|sign| sign.is_ne()) {
                let side = if sign.is_gt() { Side::Left } else { Side::Right };
                let unit = self.multiple(side.sign().into(), power)?;
                let less = self.difference(rest, unit)?;
                let overshoot = self.negative(less)?;
                match self.compare(rest, overshoot)? {
                    Some(order) if order == sign && u64::from(digit.unsigned_abs()) < days => {}
                    Some(order) if order == sign.reverse() => break,
                    _ => return Ok(None),
                }
                (rest, digit) = (less, digit + side.sign());
            }
            digits.push(digit);
            if digits.len() as u64 > days || self.compare(rest, Value::ZERO)?.is_none() {
                return Ok(None);
            }
        }
        Ok(Some(digits))
    }
}
