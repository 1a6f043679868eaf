//! Policies that answer the opponent's last few moves, and how often each pair of moves is played.
//!
//! Two such policies form a deterministic system with finitely many states, so play always ends in
//! a cycle. Long-run frequencies are found by following every state to its cycle.

use grundy_exact::{Rational, Stopped, ratio, sum};
use grundy_frame::Budget;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

pub const MAX_RECALL: usize = 10;

/// A move for each history of the opponent, whose latest move is the lowest bit.
#[derive(Clone)]
pub struct Policy(pub Vec<u8>);

/// How often the moves are 00, 01, 10 and 11, the first player's first.
pub type Shares = [Rational; 4];

pub fn moves(text: &str) -> Result<Vec<u8>, String> {
    let read = |c: char| match c {
        '0' | 'C' | 'c' => Ok(0),
        '1' | 'D' | 'd' => Ok(1),
        _ => Err(format!(
            "`{}` is not a move: write 0 or C to cooperate, and 1 or D to defect",
            c.escape_debug()
        )),
    };
    text.trim().chars().map(read).collect()
}

impl FromStr for Policy {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let moves = moves(text)?;
        match moves.len().is_power_of_two() && moves.len() <= 1 << MAX_RECALL {
            true => Ok(Policy(moves)),
            false => Err(format!(
                "a policy has 1, 2, 4, 8 ... or {} moves, not {}",
                1 << MAX_RECALL,
                moves.len()
            )),
        }
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|each| write!(f, "{each}"))
    }
}

/// A cycle that the play of two policies ends in.
pub struct Cycle {
    /// One of its states.
    pub state: usize,
    /// The number of states that lead to it.
    pub starts: u64,
    /// The turns with each pair of moves.
    pub turns: [u64; 4],
}

impl Cycle {
    pub fn length(&self) -> u64 {
        self.turns.iter().sum()
    }

    pub fn shares(&self) -> Shares {
        self.turns.map(|turns| ratio(turns, self.length()))
    }
}

impl Policy {
    /// The policy whose table is a number in binary.
    pub fn nth(recall: usize, number: usize) -> Self {
        Policy((0..1 << recall).rev().map(|place: usize| (number >> place & 1) as u8).collect())
    }

    pub fn all(recall: usize) -> impl Iterator<Item = Policy> {
        (0..1 << (1 << recall)).map(move |number| Policy::nth(recall, number))
    }

    pub fn recall(&self) -> usize {
        self.0.len().ilog2() as usize
    }

    /// For each k, the number of histories with k defections that the policy answers by
    /// cooperating.
    pub fn forgiven(&self) -> Vec<u64> {
        let mut counts = vec![0; self.recall() + 1];
        for (history, &answer) in self.0.iter().enumerate() {
            counts[history.count_ones() as usize] += u64::from(answer == 0);
        }
        counts
    }

    /// The shares against an opponent who cooperates with a fixed probability. The opponent's move
    /// is independent of this policy's move in the same turn.
    pub fn against_random(&self, probability: &Rational) -> Shares {
        let rest = Rational::ONE - probability;
        let term = |(defections, count): (usize, u64)| {
            probability.pow(self.recall() - defections)
                * rest.pow(defections)
                * Rational::from(count)
        };
        let own = sum(&self.forgiven().into_iter().enumerate().map(term).collect::<Vec<_>>());
        let other = Rational::ONE - &own;
        [&own * probability, own * &rest, &other * probability, other * rest]
    }

    /// The pair of moves in a state, and the next state. The high bits of a state are the history
    /// that `other` recalls, and the low bits are the history that this policy recalls.
    pub fn step(&self, other: &Policy, state: usize) -> (usize, usize) {
        let (own, seen) = (state >> self.recall(), state & (self.0.len() - 1));
        let (a, b) = (usize::from(self.0[seen]), usize::from(other.0[own]));
        let next = ((2 * own + a) & (other.0.len() - 1)) << self.recall()
            | (2 * seen + b) & (self.0.len() - 1);
        (2 * a + b, next)
    }

    /// The cycles of play against another policy, and for each state the index of the cycle that it
    /// leads to.
    pub fn cycles(&self, other: &Policy) -> (Vec<Cycle>, Vec<u32>) {
        const UNSEEN: u32 = u32::MAX;
        let (mut cycles, mut ends) = (Vec::new(), vec![UNSEEN; self.0.len() * other.0.len()]);
        let mut path = Vec::new();
        for start in 0..ends.len() {
            let (mut state, new) = (start, cycles.len() as u32);
            while ends[state] == UNSEEN {
                ends[state] = new;
                path.push(state);
                state = self.step(other, state).1;
            }
            let end = ends[state];
            if end == new {
                let mut turns = [0; 4];
                path.iter()
                    .skip_while(|&&each| each != state)
                    .for_each(|&each| turns[self.step(other, each).0] += 1);
                cycles.push(Cycle { state, starts: 0, turns });
            }
            cycles[end as usize].starts += path.len() as u64;
            path.drain(..).for_each(|state| ends[state] = end);
        }
        (cycles, ends)
    }

    /// The mean over some opponents of one recall, and over all starts, of the shares in the cycle.
    pub fn against_all(&self, others: &[Policy], budget: &Budget) -> Result<Shares, Stopped> {
        let mut by_length = BTreeMap::<u64, [u64; 4]>::new();
        for some in others.chunks(256) {
            budget.check()?;
            for cycle in some.iter().flat_map(|other| self.cycles(other).0) {
                let totals = by_length.entry(cycle.length()).or_default();
                totals
                    .iter_mut()
                    .zip(cycle.turns)
                    .for_each(|(total, turns)| *total += turns * cycle.starts);
            }
        }
        let starts = (self.0.len() * others[0].0.len() * others.len()) as u64;
        let share = |pair: usize| {
            by_length.iter().fold(Rational::ZERO, |share, (length, totals)| {
                share + ratio(totals[pair], length * starts)
            })
        };
        Ok([0, 1, 2, 3].map(share))
    }

    /// The turns with each pair of moves in the cycle from some histories, by playing it out.
    pub fn played(&self, other: &Policy, mut histories: [usize; 2]) -> [u64; 4] {
        // Brent's method: the histories come back to a mark, which is moved at each power of two.
        let (mut mark, mut turns, mut reach) = (histories, [0; 4], 1);
        loop {
            let a = usize::from(self.0[histories[1] % self.0.len()]);
            let b = usize::from(other.0[histories[0] % other.0.len()]);
            histories =
                [2 * histories[0] + a, 2 * histories[1] + b].map(|moves| moves % (1 << MAX_RECALL));
            turns[2 * a + b] += 1;
            if histories == mark {
                return turns;
            } else if turns.iter().sum::<u64>() == reach {
                (mark, turns, reach) = (histories, [0; 4], 2 * reach);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn each_start_ends_in_the_cycle_that_playing_it_out_reaches() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for _ in 0..200 {
            let [a, b] = [(); 2]
                .map(|()| Policy::nth(rng.random_range(0..=4), rng.random_range(0..1 << 16)));
            let (cycles, ends) = a.cycles(&b);
            for (state, &end) in ends.iter().enumerate() {
                let turns = a.played(&b, [state / a.0.len(), state % a.0.len()]);
                assert_eq!(cycles[end as usize].turns, turns);
            }
            for (cycle, nth) in cycles.iter().zip(0..) {
                assert_eq!(cycle.starts as usize, ends.iter().filter(|&&end| end == nth).count());
            }
        }
    }
}
