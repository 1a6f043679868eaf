//! The least fixed point on one component: rounded iteration suggests the moves, Hoffman and
//! Karp's strategy improvement corrects them exactly, and the result is verified.

use super::graph::{Part, pace};
use crate::{Budget, Chain, Error, Rational, Stopped, ratio};
use dashu_int::UBig;
use hashbrown::HashSet;

/// Values are compared by keys, which are rounded values or exact ranks. The key of 0 is 0, and
/// that of 1 is this.
const ONE: u64 = 1 << 62;

/// Rounded values that are this close count as a tie. This constant and the next affect only the
/// speed.
const SLACK: u64 = 1 << 10;
const MAX_SWEEPS: usize = 2000;

const NEVER: u32 = u32::MAX;

/// A game in which the seeker wants a high payoff, and gets 0 from endless play.
pub struct Reach<'a> {
    pub part: &'a Part,
    pub seeker: usize,
    pub budget: &'a Budget,
}

pub struct Solved {
    /// Those of the exits come last.
    pub values: Vec<Rational>,
    pub moves: Vec<[u32; 2]>,
    keys: Vec<u64>,
}

impl Solved {
    /// The keys of 1 minus each value.
    pub fn opposite_keys(&self) -> Vec<u64> {
        self.keys.iter().map(|key| ONE - key).collect()
    }
}

/// The rounded key of a value, which is 0 only if the value is 0.
fn rounded(value: &Rational) -> u64 {
    let scaled = u64::try_from((value.numerator() << 62) / value.denominator());
    scaled.expect("values are from 0 to 1").max((!value.is_zero()).into())
}

/// Keys that compare exactly as the values do.
fn ranks(values: &[Rational], budget: &Budget) -> Result<Vec<u64>, Stopped> {
    let entry = |(nth, value)| pace(nth, budget).map(|()| (rounded(value), nth));
    let mut order = values.iter().enumerate().map(entry).collect::<Result<Vec<_>, _>>()?;
    order.sort_unstable();
    let (mut keys, mut key, mut last) = (vec![0; values.len()], 0, &Rational::ZERO);
    for run in order.chunk_by_mut(|a, b| a.0 == b.0) {
        budget.check()?;
        if run.iter().any(|entry| values[entry.1] != values[run[0].1]) {
            run.sort_unstable_by_key(|entry| &values[entry.1]);
        }
        for &(_, nth) in &*run {
            key += u64::from(values[nth] != *last);
            last = &values[nth];
            keys[nth] = if last.is_one() { ONE } else { key };
        }
    }
    Ok(keys)
}

impl Reach<'_> {
    #[inline]
    fn options(&self, position: usize, side: usize) -> &[u32] {
        self.part.moves.get(2 * position + side)
    }

    /// The key of a side's best option.
    #[inline]
    fn best(&self, keys: &[u64], position: usize, side: usize) -> u64 {
        let options = self.options(position, side).iter().map(|&next| keys[next as usize]);
        if side == self.seeker { options.fold(0, u64::max) } else { options.fold(ONE, u64::min) }
    }

    /// The least fixed point, for these payoffs at the exits.
    pub fn solve(&self, payoffs: &[Rational]) -> Result<Solved, Error> {
        let mut keys = self.iterate(payoffs)?;
        let mut moves = self.greedy_moves(&keys, SLACK)?.0;
        let values = loop {
            // Where the seeker's moves can be kept from every payoff, they are worth 0. Elsewhere
            // every reply leaves in the end, so a reply that no switch improves is the best.
            let allowed = |at: usize, side, next| side != self.seeker || moves[at][side] == next;
            let distances = self.attractor(&keys, allowed)?;
            let values = self.evaluate(&moves, &distances, payoffs)?;
            keys = ranks(&values, self.budget)?;
            if !self.improve(&mut moves, &keys, 1 - self.seeker, |at| distances[at] != NEVER)?
                && !self.improve(&mut moves, &keys, self.seeker, |_| true)?
            {
                break values;
            }
        };
        match self.certified_moves(&keys)? {
            Some(moves) if self.is_fixed(&values, &keys)? => Ok(Solved { values, moves, keys }),
            _ => Err(Error::BadInput("the solution failed its own check, which is a bug".into())),
        }
    }

    /// Rounded values, by iterating from 0 in place.
    fn iterate(&self, payoffs: &[Rational]) -> Result<Vec<u64>, Stopped> {
        let size = self.part.size;
        let mut keys = vec![0; size];
        keys.extend(payoffs.iter().map(rounded));
        for sweep in 0..MAX_SWEEPS {
            let mut changed = false;
            for nth in 0..size {
                pace(sweep * size + nth, self.budget)?;
                let at = if sweep % 2 == 0 { size - 1 - nth } else { nth };
                let key = (self.best(&keys, at, 0) + self.best(&keys, at, 1)) / 2;
                changed |= std::mem::replace(&mut keys[at], key) != key;
            }
            if !changed {
                break;
            }
        }
        Ok(keys)
    }

    /// When each position joins the set that starts as the exits with a payoff above 0, and takes
    /// in a position once it holds one of the seeker's allowed moves, or all of the other side's.
    fn attractor(
        &self,
        keys: &[u64],
        allowed: impl Fn(usize, usize, u32) -> bool,
    ) -> Result<Vec<u32>, Stopped> {
        let (size, other) = (self.part.size, 1 - self.seeker);
        let count = |at| self.options(at, other).iter().filter(|&&n| allowed(at, other, n)).count();
        let escapes = (0..size).map(|at| pace(at, self.budget).map(|()| count(at)));
        let mut escapes = escapes.collect::<Result<Vec<_>, _>>()?;
        let mut queue: Vec<_> = (size..keys.len()).filter(|&exit| keys[exit] > 0).collect();
        let (mut distances, mut done) = (vec![NEVER; keys.len()], 0);
        queue.iter().for_each(|&exit| distances[exit] = 0);
        while let Some(&next) = queue.get(done) {
            done += 1;
            pace(done, self.budget)?;
            for &list in self.part.sources.get(next) {
                let (at, side) = (list as usize / 2, list as usize % 2);
                if distances[at] == NEVER && allowed(at, side, next as u32) {
                    escapes[at] = if side == other { escapes[at] - 1 } else { 0 };
                    if escapes[at] == 0 {
                        distances[at] = distances[next] + 1;
                        queue.push(at);
                    }
                }
            }
        }
        Ok(distances)
    }

    /// Of each side's best moves, the one that is nearest to a payoff. Also tells whether best
    /// moves lead to a payoff from every position with a key above 0.
    fn greedy_moves(&self, keys: &[u64], slack: u64) -> Result<(Vec<[u32; 2]>, bool), Stopped> {
        let each = || (0..self.part.size).map(|at| pace(at, self.budget).map(|()| at));
        let best = each().map(|at| at.map(|at| [0, 1].map(|side| self.best(keys, at, side))));
        let best = best.collect::<Result<Vec<_>, _>>()?;
        let is_best = |at: usize, side: usize, next: u32| {
            keys[next as usize].abs_diff(best[at][side]) <= slack
        };
        let distances = self.attractor(keys, is_best)?;
        let nearest = |at, side| {
            let options = self.options(at, side).iter().filter(|&&next| is_best(at, side, next));
            *options.min_by_key(|&&next| (distances[next as usize], next)).expect("one is best")
        };
        let moves = each().map(|at| at.map(|at| [nearest(at, 0), nearest(at, 1)]));
        let leads = keys.iter().zip(&distances).all(|(&key, &far)| key == 0 || far != NEVER);
        Ok((moves.collect::<Result<_, _>>()?, leads))
    }

    /// Optimal moves, if the fixed point with these exact keys is the least.
    ///
    /// Were it above the least, then the positions where it is farthest above would hold all the
    /// seeker's best moves from each of them, and one of the other side's. So none of them could be
    /// the first to join the attractor.
    pub fn certified_moves(&self, keys: &[u64]) -> Result<Option<Vec<[u32; 2]>>, Stopped> {
        self.greedy_moves(keys, 0).map(|(moves, leads)| leads.then_some(moves))
    }

    fn is_fixed(&self, values: &[Rational], keys: &[u64]) -> Result<bool, Stopped> {
        let mut seen = HashSet::new();
        for at in 0..self.part.size {
            let best = [0, 1].map(|side| self.best_move(keys, at, side) as usize);
            if seen.insert([at, best[0], best[1]].map(|position| keys[position])) {
                self.budget.check()?;
                if &values[best[0]] + &values[best[1]] != &values[at] * UBig::from(2_u8) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn best_move(&self, keys: &[u64], position: usize, side: usize) -> u32 {
        let (best, mut options) =
            (self.best(keys, position, side), self.options(position, side).iter());
        *options.find(|&&next| keys[next as usize] == best).expect("one is best")
    }

    /// Switches a side's moves where another is strictly better, and tells if any switch matters.
    fn improve(
        &self,
        moves: &mut [[u32; 2]],
        keys: &[u64],
        side: usize,
        matters: impl Fn(usize) -> bool,
    ) -> Result<bool, Stopped> {
        let mut improved = false;
        for (at, moves) in moves.iter_mut().enumerate() {
            pace(at, self.budget)?;
            if keys[moves[side] as usize] != self.best(keys, at, side) {
                moves[side] = self.best_move(keys, at, side);
                improved |= matters(at);
            }
        }
        Ok(improved)
    }

    /// The exact values of fixed moves, with 0 where the distance is [`NEVER`].
    fn evaluate(
        &self,
        moves: &[[u32; 2]],
        distances: &[u32],
        payoffs: &[Rational],
    ) -> Result<Vec<Rational>, Error> {
        let half = ratio(1, 2);
        let step = |at: usize| {
            let moves = moves.get(at).filter(|_| distances[at] != NEVER);
            moves.unwrap_or(&[at as u32; 2]).map(|next| (next as usize, half.clone()))
        };
        let chain = Chain::new(&(0..distances.len()).map(step).collect::<Vec<_>>())?;
        let mut rewards = vec![Rational::ZERO; moves.len()];
        rewards.extend_from_slice(payoffs);
        Ok(chain.expectations(vec![rewards], self.budget)?.remove(0))
    }
}
