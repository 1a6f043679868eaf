//! Heap games beyond the octal ones: Grundy's game, hexadecimal games and all-but games.

use super::rules::Met;
use super::{Arithmetic, HeapRules, Period, Values, find_period};
use crate::impartial::Flow;
use grundy_budget::{Budget, Error, require};
use hashbrown::HashMap;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

const MAX_DIGITS: usize = 100;

/// The largest amount that an all-but game may forbid.
const MAX_FORBIDDEN: u64 = 1000;

/// A move splits a heap into two of different sizes.
pub struct GrundysGame;

impl HeapRules for GrundysGame {
    fn moves(&self, heap: u64, visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        (1..heap.div_ceil(2)).try_for_each(|smaller| visit(&[smaller, heap - smaller]))
    }

    fn values(&self, up_to: usize, budget: &Budget) -> Result<Values, Error> {
        let mut met = Met::default();
        Values::grow(up_to, budget, |nimbers| {
            let pairs = nimbers
                .iter()
                .skip(1)
                .zip(nimbers.iter().rev())
                .take(nimbers.len().saturating_sub(1) / 2);
            pairs.for_each(|(a, b)| met.add(a ^ b));
            Ok((met.take_mex(), None))
        })
    }
}

/// A game by its hexadecimal code, such as `".3F"`. It is read as an [octal code](super::Code) is,
/// and the 8 of a digit allows three heaps to remain. Before the point may stand 0, 4, 8 or C.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hexadecimal {
    digits: Vec<u8>,
}

impl FromStr for Hexadecimal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let point = || "a hexadecimal code has a point, as in .3F or 0.9".to_owned();
        let (before, after) = text.trim().split_once(['.', '·']).ok_or_else(point)?;
        let digit = |c: char| {
            c.to_digit(16)
                .map(|digit| digit as u8)
                .ok_or(format!("`{}` is not 0 to 9 or A to F", c.escape_debug()))
        };
        let first = if before.is_empty() && !after.is_empty() { "0" } else { before };
        let mut digits =
            first.chars().chain(after.chars()).map(digit).collect::<Result<Vec<_>, _>>()?;
        if first.len() != 1 || digits[0] % 4 != 0 {
            return Err("only 0, 4, 8 or C may stand before the point".to_owned());
        }
        digits.truncate(digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) + 1);
        match digits.len() <= MAX_DIGITS + 1 {
            true => Ok(Hexadecimal { digits }),
            false => Err(format!("a code may have at most {MAX_DIGITS} digits after the point")),
        }
    }
}

impl fmt::Display for Hexadecimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = String::from_iter(self.digits.iter().map(|digit| format!("{digit:X}")));
        write!(f, "{}.{:0<1}", digits[..1].trim_start_matches('0'), &digits[1..])
    }
}

impl Hexadecimal {
    /// The moves in which no part but the largest exceeds `small`.
    fn splits(&self, heap: u64, small: u64, visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        for (left, digit) in (0..=heap).rev().zip(&self.digits) {
            if digit & if left == 0 { 1 } else { 2 } != 0 {
                visit(&[left][..usize::from(left > 0)])?;
            }
            (1..=small.min(left / 2) * u64::from(digit >> 2 & 1))
                .try_for_each(|a| visit(&[a, left - a]))?;
            for a in 1..=small.min(left / 3) * u64::from(digit >> 3) {
                (a..=small.min((left - a) / 2)).try_for_each(|b| visit(&[a, b, left - a - b]))?;
            }
        }
        Flow::Continue(())
    }
}

impl HeapRules for Hexadecimal {
    fn moves(&self, heap: u64, visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        self.splits(heap, u64::MAX, visit)
    }

    /// A part that is `max` periods past the start could pass periods to the largest in `max` ways.
    fn moves_to(
        &self,
        heap: u64,
        _: u64,
        max: usize,
        values: &Values,
        visit: &mut dyn FnMut(&[u64]) -> Flow,
    ) -> Flow {
        let small = |Arithmetic { period, .. }| {
            (period.length as u64)
                .saturating_mul(max as u64 + 1)
                .saturating_add(period.start as u64)
        };
        self.splits(heap, values.proved.map_or(u64::MAX, small), visit)
    }

    fn values(&self, up_to: usize, budget: &Budget) -> Result<Values, Error> {
        // For each total, the nimbers of its splits into two heaps, and into three.
        let (mut splits, mut met, mut held) = (Vec::<[Vec<u32>; 2]>::new(), Met::default(), 0);
        let (taken, has_threes) =
            (self.digits.len() - 1, self.digits.iter().any(|digit| digit & 8 != 0));
        Values::grow(up_to, budget, |nimbers| {
            let heap = nimbers.len();
            let distinct = |met: &mut Met| (Vec::from_iter(met.nimbers()), met.take_mex()).0;
            (1..=heap / 2).for_each(|a| met.add(nimbers[a] ^ nimbers[heap - a]));
            let twos = distinct(&mut met);
            for a in (1..=heap / 3).filter(|_| has_threes) {
                splits[heap - a][0].iter().for_each(|rest| met.add(nimbers[a] ^ rest));
            }
            splits.push([twos, distinct(&mut met)]);
            held += size_of_val(&splits[heap][0][..]) + size_of_val(&splits[heap][1][..]) + 128;
            budget.check().and(budget.fits(2 * held))?;
            for (left, digit) in (0..=heap).rev().zip(&self.digits) {
                if digit & if left == 0 { 1 } else { 2 } != 0 {
                    met.add(nimbers[left]);
                }
                let allowed = splits[left].iter().zip([4, 8]).filter(|(_, bit)| digit & bit != 0);
                allowed.flat_map(|(nimbers, _)| nimbers).for_each(|&nimber| met.add(nimber));
            }
            // As in the theorem of Guy and Smith, a split of a larger heap has a part that can lose
            // a period.
            let is_proved = |Period { start, length }| 3 * (start.max(1) + length) + taken <= heap;
            let period = (heap % (1 + heap / 16) == 0 || heap == up_to)
                .then(|| find_period(nimbers, is_proved));
            Ok((met.take_mex(), period.flatten().map(|period| Arithmetic { period, saltus: 0 })))
        })
    }
}

/// A move takes any number of counters from a heap, except for some amounts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllBut {
    forbidden: BTreeSet<u64>,
}

impl AllBut {
    /// # Errors
    /// If an amount is 0, or over 1000.
    pub fn new(forbidden: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        let forbidden = BTreeSet::from_iter(forbidden);
        let is_valid = forbidden.iter().all(|amount| (1..=MAX_FORBIDDEN).contains(amount));
        require!(is_valid, "each forbidden amount must be from 1 to {MAX_FORBIDDEN}");
        Ok(AllBut { forbidden })
    }
}

impl HeapRules for AllBut {
    fn moves(&self, heap: u64, visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        (1..=heap)
            .filter(|taken| !self.forbidden.contains(taken))
            .try_for_each(|taken| visit(&[heap - taken]))
    }

    /// The saltus is positive, so each nimber recurs at most once for each place in the period.
    fn moves_to(
        &self,
        heap: u64,
        nimber: u64,
        _: usize,
        values: &Values,
        visit: &mut dyn FnMut(&[u64]) -> Flow,
    ) -> Flow {
        let Some(Arithmetic { period: Period { start, length }, saltus }) = values.proved else {
            return self.moves(heap, visit);
        };
        let recurring = (start..start + length).filter_map(|first| {
            let rounds = nimber.checked_sub(values.nimbers[first].into())? / u64::from(saltus);
            rounds.checked_mul(length as u64)?.checked_add(first as u64)
        });
        let lefts = BTreeSet::from_iter((0..start as u64).chain(recurring));
        lefts
            .range(..heap)
            .rev()
            .filter(|&left| !self.forbidden.contains(&(heap - left)))
            .try_for_each(|&left| visit(&[left]))
    }

    /// A heap has a move to every heap that is more than the largest forbidden amount below it. So
    /// the future depends only on the last few nimbers and on the gaps among the earlier ones, and
    /// once those recur with a shift, they always will.
    fn values(&self, up_to: usize, budget: &Budget) -> Result<Values, Error> {
        let window = self.forbidden.last().map_or(0, |&largest| largest as usize);
        // The earlier heaps have every nimber below `base`, and those in `above`.
        let (mut base, mut above, mut seen) = (0, BTreeSet::new(), HashMap::new());
        let mut met = Met::default();
        Values::grow(up_to, budget, |nimbers| {
            let heap = nimbers.len();
            above.extend(
                heap.checked_sub(window + 1).map(|old| nimbers[old]).filter(|&old| old >= base),
            );
            while above.remove(&base) {
                base += 1;
            }
            let recent = || {
                nimbers[heap.saturating_sub(window)..]
                    .iter()
                    .rev()
                    .map(|nimber| nimber.checked_sub(base))
            };
            let allowed = recent().zip(1..).filter(|(_, taken)| !self.forbidden.contains(taken));
            let shifted = || above.iter().map(|nimber| nimber - base);
            allowed
                .filter_map(|(nimber, _)| nimber)
                .chain(shifted())
                .for_each(|nimber| met.add(nimber));
            budget.fits(seen.len() * (128 + 16 * window))?;
            let earlier =
                seen.insert((Vec::from_iter(recent()), Vec::from_iter(shifted())), (heap, base));
            let proved = earlier.map(|(mut start, old_base)| {
                let (length, saltus) = (heap - start, base - old_base);
                while start > 0 && nimbers[start - 1] + saltus == nimbers[start - 1 + length] {
                    start -= 1;
                }
                Arithmetic { period: Period { start, length }, saltus }
            });
            Ok((base + met.take_mex(), proved))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};
    use std::sync::Arc;

    /// The same moves, with the mex rule for their values.
    struct Plain<'a>(&'a dyn HeapRules);

    impl HeapRules for Plain<'_> {
        fn moves(&self, heap: u64, visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
            self.0.moves(heap, visit)
        }
    }

    #[test]
    fn values_and_their_periods_agree_with_the_mex_rule() {
        let (budget, mut random) = (&Budget::default(), rand_pcg::Pcg64::seed_from_u64(1));
        let mut games: Vec<Arc<dyn HeapRules>> = vec![Arc::new(GrundysGame)];
        for _ in 0..100 {
            let code = format!(
                "{}.{:03X}",
                ["0", "0", "4", "8"][random.random_range(0..4)],
                random.random_range(0..4096)
            );
            games.push(Arc::new(code.parse::<Hexadecimal>().unwrap()));
            games
                .push(Arc::new(AllBut::new((1..9).filter(|_| random.random_ratio(1, 3))).unwrap()));
        }
        let mut proved = [0, 0];
        for (nth, rules) in games.iter().enumerate() {
            let (fast, plain) =
                (rules.values(70, budget).unwrap(), Plain(&**rules).values(130, budget).unwrap());
            let known = if fast.proved.is_some() { 130 } else { 70 };
            assert!((0..=known).all(|heap| fast.get(heap) == plain.get(heap)), "{nth}");
            let position =
                |rules| super::super::position_of(String::new(), rules, vec![known, 9], 70);
            let solved = crate::impartial::solve(
                &[position(rules.clone())],
                crate::impartial::Play::Normal,
                2,
                budget,
            )
            .unwrap();
            let is_lost = |heaps: &[u64]| {
                heaps.iter().fold(0, |total, &heap| total ^ plain.get(heap).unwrap()) == 0
            };
            assert_eq!(
                solved.winning_moves.len(),
                position(rules.clone()).options_where(2, budget, is_lost).unwrap().len(),
                "{nth}"
            );
            assert!(solved.winning_moves.iter().all(|each| is_lost(&each.option)));
            proved[nth % 2] += usize::from(fast.proved.is_some());
            assert!(
                fast.proved.is_none_or(|proved| plain.observed().is_some_and(|seen| proved
                    .period
                    .length
                    % seen.period.length
                    == 0))
                    || nth % 2 == 0
            );
        }
        assert!(proved[0] > 80 && proved[1] > 5, "{proved:?}");
    }
}
