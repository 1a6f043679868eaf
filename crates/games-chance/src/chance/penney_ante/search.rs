//! Best replies and optimal strings for a fair coin, by exhaustive search with Conway's odds.
//!
//! A string is stored as an integer whose highest bit is the first toss, with H as 0. The search
//! prunes only by the bound that is proved at [`best_reply`]. It assumes no theorem about the form
//! of a best reply, so it is an independent check of [`recurrence`].

use dashu_int::UBig;
use grundy_frame::{Budget, Error};
use std::cmp::Ordering;

/// The number of strings in one parallel job, and the number of jobs whose results are held at
/// once.
const BLOCK: u64 = 1 << 14;
const BATCH: u64 = 256;

/// The odds for the second player, as wins to losses.
#[derive(Clone, Copy, Debug)]
pub struct Odds(pub u64, pub u64);

impl Odds {
    const NONE: Odds = Odds(0, 1);
    pub const CERTAIN: Odds = Odds(1, 0);

    fn compare(self, other: Odds) -> Ordering {
        let product = |a: u64, b: u64| u128::from(a) * u128::from(b);
        product(self.0, other.1).cmp(&product(other.0, self.1))
    }
}

/// Conway's leading number [X, Y]: bit k - 1 is set if X ends in the first k tosses of Y.
#[inline]
fn leading(x: u64, y: u64, length: u32) -> u64 {
    let (mut number, mut prefix, mut mask) = (0, y, u64::MAX >> (64 - length));
    while mask != 0 {
        number = number << 1 | u64::from(x & mask == prefix);
        (prefix, mask) = (prefix >> 1, mask >> 1);
    }
    number
}

/// A best reply to A and its odds, or else the first reply found whose odds exceed `enough`.
///
/// A reply B has the odds [A,A] - [A,B] to [B,B] - [B,A]. Replies are tried in decreasing order of
/// their overlap, the number of A's first tosses with which they end. If the overlap is less than
/// m, then [B,A] < 2^(m-1) and [B,B] >= 2^(n-1), so B's odds are below [A,A] to 2^(n-1) - 2^(m-1).
/// The search stops only when it has found a reply with at least those odds.
pub fn best_reply(a: u64, length: u32, enough: Odds) -> (u64, Odds) {
    let (own, mut best) = (leading(a, a, length), (a, Odds::NONE));
    for overlap in (0..length).rev() {
        let free = length - overlap;
        let end = a.checked_shr(free).unwrap_or(0);
        for b in (0..=u64::MAX >> (64 - free)).map(|start| start << overlap | end) {
            if b == a {
                continue;
            }
            let losses = leading(b, b, length) - leading(b, a, length);
            let odds = Odds(own - leading(a, b, length), losses);
            if odds.compare(enough).is_gt() {
                return (b, odds);
            } else if odds.compare(best.1).is_gt() {
                best = (b, odds);
            }
        }
        if best.1.compare(Odds(own, (1 << (length - 1)) - (1 << overlap >> 1))).is_ge() {
            break;
        }
    }
    best
}

/// The first player's optimal strings: those whose best replies have the lowest odds.
pub struct Optimal {
    pub odds: Odds,
    pub count: u64,
    /// The first few, in order.
    pub strings: Vec<u64>,
}

impl Optimal {
    fn new() -> Self {
        Optimal { odds: Odds::CERTAIN, count: 0, strings: Vec::new() }
    }

    fn add(&mut self, odds: Odds, count: u64, strings: &[u64], max_listed: usize) {
        if odds.compare(self.odds).is_lt() {
            *self = Optimal { odds, ..Optimal::new() };
        }
        if odds.compare(self.odds).is_eq() {
            self.count += count;
            self.strings.extend(strings.iter().take(max_listed - self.strings.len()));
        }
    }

    /// Tries every string that starts with H. Swapping H and T gives the others.
    pub fn search(length: u32, max_listed: usize, budget: &Budget) -> Result<Self, Error> {
        let (half, mut all) = (1_u64 << (length - 1), Optimal::new());
        let blocks = half.div_ceil(BLOCK);
        let held = max_listed.min(half as usize)
            + max_listed.min(BLOCK as usize) * blocks.min(BATCH) as usize;
        budget.fits(24 * held)?;
        for first in (0..blocks).step_by(BATCH as usize) {
            let block = |nth: usize| {
                let start = (first + nth as u64) * BLOCK;
                budget.progress(format_args!("length {length}, string {start} of {half}"))?;
                let mut found = Optimal { odds: all.odds, ..Optimal::new() };
                for a in start..half.min(start + BLOCK) {
                    found.add(best_reply(a, length, found.odds).1, 1, &[a], max_listed);
                }
                Ok(found)
            };
            for found in budget.in_parallel(BATCH.min(blocks - first) as usize, &block)? {
                all.add(found.odds, found.count, &found.strings, max_listed);
            }
        }
        let swapped: Vec<_> = all.strings.iter().rev().map(|a| 2 * half - 1 - a).collect();
        all.add(all.odds, all.count, &swapped, max_listed);
        Ok(all)
    }
}

/// The numbers of optimal strings of lengths 3 to `length`, by Phillips and Hildebrand's recurrence.
pub fn recurrence(length: usize) -> Vec<UBig> {
    let mut counts = [4_u8, 2, 2].map(UBig::from).to_vec();
    for n in 6..=length {
        let (twice, half) = (&counts[n - 1 - 3] << 1, &counts[n / 2 + 1 - 3]);
        counts.push(if n % 2 == 0 { twice - half } else { twice + half });
    }
    counts.truncate(length - 2);
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::pattern_race::source::Source;
    use grundy_exact::ratio;

    #[test]
    fn pruning_loses_no_reply_and_no_optimal_string() {
        let coin = Source::fair_coin();
        for length in 3..=7 {
            let word = |string: u64| coin.nth_word(length as usize, string as usize);
            let (strings, mut values) = (0..1 << length, Vec::new());
            for a in strings.clone() {
                let against = |b| Some((coin.precedes(&word(b), &word(a))?, b));
                let best = strings.clone().filter_map(against).max().unwrap();
                let (b, Odds(wins, losses)) = best_reply(a, length, Odds::CERTAIN);
                assert_eq!((ratio(wins, wins + losses), b), best);
                values.push(best.0);
            }
            let is_optimal = |&a: &u64| values.iter().all(|value| values[a as usize] <= *value);
            let found = Optimal::search(length, 100, &Budget::default()).unwrap();
            assert_eq!(found.strings, strings.filter(is_optimal).collect::<Vec<_>>());
        }
    }
}
