//! Every way to write n as a sum of terms, indexed consecutively, and backward induction on them.
//!
//! The states are in decreasing lexicographic order of their counts, read from the largest term. A
//! move creates a term larger than any that it removes, so it leads to a lower index. The greedy
//! sum is the first state and the start is the last. One pass over a plain array therefore solves
//! every state, with no hash table and no stored keys.

use super::{changes, terms};
use dashu_int::UBig;
use grundy_frame::{Budget, Stopped};
use std::array::from_fn;

pub const MAX_ONES: u64 = 5000;

/// The number of terms up to [`MAX_ONES`].
pub const TERMS: usize = 7;

pub type Counts = [i32; TERMS];

pub struct States {
    n: i32,
    terms: Counts,
    /// `ways[i][total]` is the number of ways to write `total` using only the terms 0 to i.
    ways: Vec<Vec<usize>>,
}

#[derive(Debug, PartialEq)]
pub struct Lengths {
    pub shortest: u16,
    pub longest: u16,
    /// The number of states with no move.
    pub endings: usize,
}

fn last<V: Copy>(values: &[V]) -> V {
    values[values.len() - 1]
}

impl States {
    pub fn new(n: u64) -> Self {
        let (terms, mut ways) = (terms(), vec![vec![1; n as usize + 1]]);
        for nth in 1..TERMS {
            let (term, mut more) = (terms[nth] as usize, ways[nth - 1].clone());
            (term..more.len()).for_each(|total| more[total] += more[total - term]);
            ways.push(more);
        }
        States { n: n as i32, terms: from_fn(|nth| terms[nth] as i32), ways }
    }

    pub fn count(&self) -> usize {
        last(&self.ways[TERMS - 1])
    }

    /// The index of a state. It adds up, for each term, the states that agree with this one on all
    /// larger terms and have more copies of that term.
    pub fn rank(&self, counts: &Counts) -> usize {
        let (mut rank, mut below) = (0, counts[0]);
        for ((count, term), ways) in counts.iter().zip(self.terms).zip(&self.ways).skip(1) {
            rank += usize::try_from(below - term).map_or(0, |rest| ways[rest]);
            below += count * term;
        }
        rank
    }

    /// The value of every state, by backward induction. `step` receives the values so far and the
    /// indices of the next state's options, and returns that state's value.
    fn induce<V>(
        &self,
        budget: &Budget,
        mut step: impl FnMut(&[V], &[usize]) -> V,
    ) -> Result<Vec<V>, Stopped> {
        budget.fits(size_of::<V>() * self.count())?;
        let (mut values, mut due) = (Vec::with_capacity(self.count()), 0);
        let (changes, mut moves) = (changes(), Vec::new());
        // A row is a run of states that differ only in their ones and twos. A state's offset in its
        // row is half its number of ones, and a given move takes a whole row to one row. `row`
        // holds the state of the current row that has no twos.
        let (mut row, mut regrouped) = ([0; TERMS], TERMS);
        row[0] = self.n;
        loop {
            for nth in (2..regrouped).rev() {
                (row[nth], row[0]) = (row[0] / self.terms[nth], row[0] % self.terms[nth]);
            }
            if values.len() >= due {
                due += 1 << 18;
                let (n, done, all) = (self.n, values.len(), self.count());
                budget.progress(format_args!("n = {n}: {done} of {all} positions"))?;
            }
            moves.clear();
            for change in &changes {
                let mut next: Counts = from_fn(|nth| row[nth] + change[nth]);
                (next[0], next[1]) = (next[0] + 2 * next[1], 0);
                if next.iter().all(|&count| count >= 0) {
                    moves.push((self.rank(&next) - next[0] as usize / 2, change[0], change[1]));
                }
            }
            for twos in (0..=row[0] / 2).rev() {
                let (ones, mut options, mut count) = (row[0] - 2 * twos, [0; 2 * TERMS], 0);
                for &(start, more_ones, more_twos) in &moves {
                    if ones + more_ones >= 0 && twos + more_twos >= 0 {
                        options[count] = start + (ones + more_ones) as usize / 2;
                        count += 1;
                    }
                }
                values.push(step(&values, &options[..count]));
            }
            let Some(broken) = (2..TERMS).find(|&nth| row[nth] > 0) else { return Ok(values) };
            row[broken] -= 1;
            row[0] += self.terms[broken];
            regrouped = broken;
        }
    }

    pub fn nimbers(&self, budget: &Budget) -> Result<Vec<u8>, Stopped> {
        self.induce(budget, |nimbers: &[u8], options| {
            options.iter().fold(0_u32, |met, &nth| met | 1 << nimbers[nth]).trailing_ones() as u8
        })
    }

    pub fn nimber(&self, budget: &Budget) -> Result<u8, Stopped> {
        Ok(last(&self.nimbers(budget)?))
    }

    pub fn lengths(&self, budget: &Budget) -> Result<Lengths, Stopped> {
        let mut endings = 0;
        let lengths = self.induce(budget, |lengths: &[[u16; 2]], options| {
            endings += usize::from(options.is_empty());
            let each = options.iter().map(|&nth| lengths[nth].map(|length| length + 1));
            each.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([0, 0])
        })?;
        let [shortest, longest] = last(&lengths);
        Ok(Lengths { shortest, longest, endings })
    }

    /// The bytes for each state that [`Self::games`] takes.
    pub const GAMES_BYTES: usize = 9;

    /// The number of games. Each pass finds the next 64 bits of every state's number and keeps only
    /// the carries, so that no long number is stored.
    pub fn games(&self, budget: &Budget) -> Result<UBig, Stopped> {
        budget.fits(Self::GAMES_BYTES * self.count())?;
        let (mut carries, mut bytes) = (vec![0_u8; self.count()], Vec::new());
        while bytes.is_empty() || carries.iter().any(|&carry| carry > 0) {
            let digits = self.induce(budget, |digits: &[u64], options| {
                let carry = &mut carries[digits.len()];
                let own = u128::from(*carry) + u128::from(options.is_empty() && bytes.is_empty());
                let sum = options.iter().fold(own, |sum, &nth| sum + u128::from(digits[nth]));
                *carry = (sum >> 64) as u8;
                sum as u64
            })?;
            bytes.extend(last(&digits).to_le_bytes());
        }
        Ok(UBig::from_le_bytes(&bytes))
    }

    /// The player, from 1, who makes the last move whatever the others do.
    pub fn last_mover(&self, players: u8, budget: &Budget) -> Result<Option<u8>, Stopped> {
        // A state's value is that player, counted from the one to move there, or 0 for nobody.
        let forcers = self.induce(budget, |forcers: &[u8], options| {
            let mut after = options.iter().map(|&nth| forcers[nth]);
            match after.clone().next() {
                None => players,
                _ if after.clone().any(|forcer| forcer == players) => 1,
                Some(first) if first > 0 && after.all(|forcer| forcer == first) => first + 1,
                _ => 0,
            }
        })?;
        Ok(Some(last(&forcers)).filter(|&forcer| forcer > 0 && self.n > 1))
    }
}
