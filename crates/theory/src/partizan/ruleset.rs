//! The values and outcomes of a partizan game that is given by its rules.
//!
//! A position is split into independent parts, and the value of each part is found once. To compare
//! a part with a given value is much cheaper than to find its canonical form: it is a search of the
//! difference game, which stops at the first winning move. So who wins is found by that search
//! alone, with values only for the small parts that it meets.
//!
//! The search can speed up canonical forms too. The value is first guessed from the options that are
//! small or already known. By the gift horse principle, the guess is right if no other option is at
//! least as good as the guess for the player who moves to it. An option that is, is evaluated and
//! added, and the new guess is checked from the start.

use super::{Dyadic, Fault, Side, Store, Value};
use hashbrown::{HashMap, HashSet};
use std::hash::Hash;

/// Recursion deeper than this looks for a repeated position. A cycle always gets so deep.
const WATCHED_CALLS: usize = 512;

/// The rules of a partizan game in which every play ends. Only [`Self::moves`] is required.
///
/// ```
/// use grundy_theory::Budget;
/// use grundy_theory::partizan::{Ruleset, Side, Solver, Store, Value};
///
/// /// Left takes one counter from a heap, and Right takes two.
/// struct OneOrTwo;
///
/// impl Ruleset for OneOrTwo {
///     type Position = u32;
///
///     fn moves(&self, &heap: &u32, side: Side, mut visit: impl FnMut(u32)) {
///         heap.checked_sub(1 + side as u32).into_iter().for_each(&mut visit);
///     }
/// }
///
/// let (mut solver, store) = (Solver::new(OneOrTwo), &mut Store::new(&Budget::default()));
/// let value = solver.value(&2, store)?;
/// assert_eq!(store.text(value)?.as_deref(), Some("{1|0}"));
/// // Left wins a heap of 100, moving second.
/// assert!(solver.as_good(Side::Left, &100, Value::ZERO, store)?);
/// # Ok::<(), grundy_theory::Error>(())
/// ```
pub trait Ruleset: Sized {
    /// A position, or a part of one.
    type Position: Clone + Eq + Hash;

    /// Whether canonical forms are found by guessing and checking. That pays if a large part has
    /// few options that matter, and [`Self::assured`] often ends a search.
    const GUESSES: bool = false;

    /// Calls `visit` with the position after each of a player's moves.
    fn moves(&self, position: &Self::Position, side: Side, visit: impl FnMut(Self::Position));

    /// Calls `visit` with parts whose sum has the value of `position`. Parts of value 0 may be left
    /// out. It is far quicker to solve them apart, and in a standard form.
    fn split(&self, position: &Self::Position, mut visit: impl FnMut(Self::Position)) {
        visit(position.clone());
    }

    /// The part in which the players have exchanged their roles, if the rules have it. Its value is
    /// the negative, and then costs nothing.
    fn negative(&self, _part: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// The value of a part, if a theorem gives it. It may use those of simpler positions.
    fn theorem(
        _solver: &mut Solver<Self>,
        _part: &Self::Position,
        _store: &mut Store,
    ) -> Result<Option<Value>, Fault> {
        Ok(None)
    }

    /// How far a part is beyond the size at which its value is worth having. A search compares
    /// those for which this is positive, and evaluates the others.
    fn excess(&self, _part: &Self::Position) -> i32 {
        0
    }

    /// A number of moves by which a player is sure to be ahead: the part is at least as good for
    /// that player as this many free moves.
    fn assured(&self, _part: &Self::Position, _side: Side) -> Option<i32> {
        None
    }

    /// How promising it is for a player to have moved to a position. A search tries the greatest
    /// first.
    fn rating(&self, _after: &Self::Position, _side: Side) -> i32 {
        0
    }

    /// The memory that a part holds beyond its own size, in bytes.
    fn bytes(_part: &Self::Position) -> usize {
        0
    }
}

/// The parts that are left to a search: the two largest, since more are rare.
type Large<P> = (P, Option<P>);

/// The large parts of a position, if it has any, and the value of all its others.
type Divided<P> = (Option<Large<P>>, Value);

/// Finds values and outcomes for a rule set, and remembers them. All its calls must be given the
/// same store.
pub struct Solver<R: Ruleset> {
    /// The rules.
    pub rules: R,
    values: HashMap<R::Position, Value>,
    /// Whether some parts are at least as good as a value, for a player.
    verdicts: HashMap<(R::Position, Side, Value), bool>,
    pair_verdicts: HashMap<([R::Position; 2], Side, Value), bool>,
    /// What the keys of the values and of the verdicts hold elsewhere.
    key_bytes: [usize; 2],
    /// The parts of the positions that are being split, innermost last.
    parts: Vec<R::Position>,
    watched: HashSet<R::Position>,
}

impl<R: Ruleset> Solver<R> {
    /// A solver that knows nothing yet.
    pub fn new(rules: R) -> Self {
        let (values, verdicts, pair_verdicts, key_bytes, parts, watched) = Default::default();
        Solver { rules, values, verdicts, pair_verdicts, key_bytes, parts, watched }
    }

    fn step(&mut self, store: &mut Store) -> Result<(), Fault> {
        let verdicts = self.verdicts.allocation_size()
            + self.pair_verdicts.allocation_size()
            + self.key_bytes[1];
        let is_full = self.verdicts.len() == self.verdicts.capacity()
            || self.pair_verdicts.len() == self.pair_verdicts.capacity();
        // Verdicts can be found again, so they are dropped before they take too much memory.
        if is_full && verdicts > store.memory() / 8 {
            (self.verdicts, self.pair_verdicts, self.key_bytes[1]) = Default::default();
        }
        store.reserved = 3 * (self.values.allocation_size() + verdicts) + self.key_bytes[0];
        store.step()
    }

    /// The value of a position.
    pub fn value(&mut self, position: &R::Position, store: &mut Store) -> Result<Value, Fault> {
        let (first, mut total) = (self.parts.len(), Value::ZERO);
        self.rules.split(position, |part| self.parts.push(part));
        while self.parts.len() > first
            && let Some(part) = self.parts.pop()
        {
            let value = self.part_value(&part, store)?;
            total = store.sum(total, value)?;
        }
        Ok(total)
    }

    #[inline]
    fn part_value(&mut self, part: &R::Position, store: &mut Store) -> Result<Value, Fault> {
        self.values.get(part).copied().map_or_else(|| self.new_value(part, store), Ok)
    }

    fn new_value(&mut self, part: &R::Position, store: &mut Store) -> Result<Value, Fault> {
        self.step(store)?;
        let is_watched = store.calls > WATCHED_CALLS;
        if is_watched && !self.watched.insert(part.clone()) {
            return Err(Fault::Cycle);
        }
        let value = store.deeper(|store| match R::theorem(self, part, store)? {
            Some(value) => Ok(value),
            None => self.value_of_options(part, store),
        });
        if is_watched {
            self.watched.remove(part);
        }
        let value = value?;
        self.values.insert(part.clone(), value);
        self.key_bytes[0] += R::bytes(part);
        if let Some(negative) = self.rules.negative(part) {
            self.key_bytes[0] += R::bytes(&negative);
            self.values.insert(negative, store.negative(value)?);
        }
        Ok(value)
    }

    fn value_of_options(&mut self, part: &R::Position, store: &mut Store) -> Result<Value, Fault> {
        let (mut options, mut others) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for side in Side::BOTH {
            for after in self.ordered(part, side, R::GUESSES) {
                match R::GUESSES {
                    true => match self.divide(&after, store)? {
                        (None, value) => options[side as usize].push(value),
                        (Some(large), rest) => others[side as usize].push((large, rest)),
                    },
                    false => options[side as usize].push(self.value(&after, store)?),
                }
            }
        }
        while others.iter().any(|others| !others.is_empty()) {
            let (guess, mut stands) = (store.game(options.clone())?, true);
            for side in Side::BOTH {
                for nth in 0..others[side as usize].len() {
                    let (large, rest) = &others[side as usize][nth];
                    let target = store.difference(guess, *rest)?;
                    if self.large_as_good(side, large, target, store)? {
                        let ((first, second), mut value) = others[side as usize].remove(nth);
                        for part in std::iter::once(first).chain(second) {
                            let own = self.part_value(&part, store)?;
                            value = store.sum(value, own)?;
                        }
                        options[side as usize].push(value);
                        stands = false;
                        break;
                    }
                }
            }
            if stands {
                return Ok(guess);
            }
        }
        store.game(options)
    }

    /// A player's options, and if they are `rated`, the most promising first.
    fn ordered(&self, position: &R::Position, side: Side, rated: bool) -> Vec<R::Position> {
        let mut options = Vec::with_capacity(16);
        self.rules.moves(position, side, |after| options.push(after));
        if rated {
            options.sort_by_cached_key(|after| -self.rules.rating(after, side));
        }
        options
    }

    /// The parts of a position that are left to a search, and the value of all the others.
    fn divide(
        &mut self,
        position: &R::Position,
        store: &mut Store,
    ) -> Result<Divided<R::Position>, Fault> {
        let first = self.parts.len();
        self.rules.split(position, |part| self.parts.push(part));
        self.divide_parts(first, store)
    }

    /// [`Self::divide`], for the parts on the stack from `first` on.
    fn divide_parts(
        &mut self,
        first: usize,
        store: &mut Store,
    ) -> Result<Divided<R::Position>, Fault> {
        let (mut large, mut total) = ([None, None], Value::ZERO);
        while self.parts.len() > first
            && let Some(part) = self.parts.pop()
        {
            let excess = self.rules.excess(&part);
            let is_large = excess > 0 && !self.values.contains_key(&part);
            let mut evaluated = Some((excess, part));
            for kept in large.iter_mut().filter(|_| is_large) {
                if kept.as_ref().map(|kept: &(i32, _)| kept.0) < evaluated.as_ref().map(|own| own.0)
                {
                    std::mem::swap(kept, &mut evaluated);
                }
            }
            if let Some((_, part)) = evaluated {
                let value = self.part_value(&part, store)?;
                total = store.sum(total, value)?;
            }
        }
        let [largest, next] = large.map(|kept| kept.map(|kept| kept.1));
        Ok((largest.map(|largest| (largest, next)), total))
    }

    /// Whether a position is at least as good as `target` for `side`. With a target of 0, this is
    /// whether that player wins, moving second.
    pub fn as_good(
        &mut self,
        side: Side,
        position: &R::Position,
        target: Value,
        store: &mut Store,
    ) -> Result<bool, Fault> {
        match self.divide(position, store)? {
            (None, value) => store.as_good(side, value, target),
            (Some(large), rest) => {
                let target = store.difference(target, rest)?;
                self.large_as_good(side, &large, target, store)
            }
        }
    }

    /// [`Self::large_as_good`], if that is known without a search.
    fn known(
        &self,
        side: Side,
        large: &Large<R::Position>,
        target: Value,
        store: &Store,
    ) -> Option<bool> {
        let bound = |player: Side| {
            let second = large.1.as_ref().map_or(Some(0), |part| self.rules.assured(part, player));
            Some(Dyadic::integer(player.sign() * (self.rules.assured(&large.0, player)? + second?)))
        };
        if bound(side).is_some_and(|least| store.beats(side, least, target)) {
            return Some(true);
        } else if bound(side.other()).is_some_and(|most| !store.beats(side, most, target)) {
            return Some(false);
        }
        match large.clone() {
            (part, None) => self.verdicts.get(&(part, side, target)).copied(),
            (first, Some(second)) => {
                self.pair_verdicts.get(&([first, second], side, target)).copied()
            }
        }
    }

    fn large_as_good(
        &mut self,
        side: Side,
        large: &Large<R::Position>,
        target: Value,
        store: &mut Store,
    ) -> Result<bool, Fault> {
        if let Some(verdict) = self.known(side, large, target, store) {
            return Ok(verdict);
        }
        self.step(store)?;
        let verdict = !store.deeper(|store| self.wins_first(side.other(), large, target, store))?;
        self.key_bytes[1] += R::bytes(&large.0) + large.1.as_ref().map_or(0, R::bytes);
        match large.clone() {
            (part, None) => self.verdicts.insert((part, side, target), verdict),
            (first, Some(second)) => {
                self.pair_verdicts.insert(([first, second], side, target), verdict)
            }
        };
        Ok(verdict)
    }

    /// Whether a player, moving first, wins the difference of some parts and `target`.
    fn wins_first(
        &mut self,
        side: Side,
        large: &Large<R::Position>,
        target: Value,
        store: &mut Store,
    ) -> Result<bool, Fault> {
        // An option that is known to win is looked for before any is searched.
        let mut open = Vec::new();
        let turns = [
            Some((&large.0, large.1.as_ref())),
            large.1.as_ref().map(|part| (part, Some(&large.0))),
        ];
        for (moved, other) in turns.into_iter().flatten() {
            for after in self.ordered(moved, side, true) {
                let first = self.parts.len();
                self.rules.split(&after, |part| self.parts.push(part));
                self.parts.extend(other.cloned());
                let wins = match self.divide_parts(first, store)? {
                    (None, value) => store.as_good(side, value, target)?,
                    (Some(large), rest) => {
                        let target = store.difference(target, rest)?;
                        match self.known(side, &large, target, store) {
                            Some(wins) => wins,
                            None if R::GUESSES => {
                                self.large_as_good(side, &large, target, store)?
                            }
                            None => {
                                open.push((large, target));
                                false
                            }
                        }
                    }
                };
                if wins {
                    return Ok(true);
                }
            }
        }
        let in_target = store.options(target, side.other())?;
        open.extend(in_target.into_iter().map(|option| (large.clone(), option)));
        for (large, target) in open {
            if self.large_as_good(side, &large, target, store)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
