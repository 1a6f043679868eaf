//! Maximum-weight independent sets of a Hamming graph, by branch and bound.
//!
//! A *line* is a set of colourings that differ only in one player's hat, and an independent set has
//! at most one colouring on each line. The dual linear programme gives each line a *price*, such
//! that the prices of the lines through a colouring add up to at least its weight. The difference
//! is the colouring's *excess*. The weight of a set is then the sum of all prices minus the set's
//! *loss*: the excess of its colourings, plus the prices of the lines that it misses. The search
//! minimises the loss.

use super::Hats;
use dashu_int::UBig;
use grundy_exact::{Rational, Stopped, ratio, zero_sum};
use grundy_frame::{Budget, Error};
use std::collections::BTreeMap;

/// The weights add up to about two to this power, so that rounding the prices up costs little.
pub const BITS: usize = 110;

/// The prices with the minimum total. By symmetry, the linear programme needs only one constraint
/// for each multiset of hats.
fn prices(hats: &Hats, scale: &UBig, budget: &Budget) -> Result<Vec<u128>, Error> {
    let kind = |mut hats: Vec<usize>| {
        hats.sort_unstable();
        hats
    };
    let (mut views, mut colourings) = (BTreeMap::<_, usize>::new(), BTreeMap::new());
    let seen = |line: usize| kind(hats.digits(line % hats.views(), hats.players - 1));
    (0..hats.lines()).for_each(|line| *views.entry(seen(line)).or_default() += 1);
    for colouring in 0..hats.colourings() {
        colourings.insert(kind(hats.digits(colouring, hats.players)), hats.weight(colouring));
    }
    let row = |(view, &lines): (&Vec<usize>, &usize)| {
        let entry = |(all, weight): (&Vec<usize>, &UBig)| {
            let sees = |&player: &usize| [&all[..player], &all[player + 1..]].concat() == *view;
            ratio((0..hats.players).filter(sees).count(), weight * lines)
        };
        colourings.iter().map(entry).collect()
    };
    let solution = zero_sum(&views.iter().map(row).collect::<Vec<_>>(), budget)?;
    let price = |((view, &lines), share): ((_, &usize), &Rational)| {
        let price = (share / &solution.value * scale / UBig::from(lines)).ceil();
        (view, u128::try_from(price).expect("no price is above the whole weight"))
    };
    let prices: BTreeMap<_, _> = views.iter().zip(&solution.row_mix).map(price).collect();
    Ok((0..hats.lines()).map(|line| prices[&seen(line)]).collect())
}

pub struct Search<'a> {
    budget: &'a Budget,
    players: usize,
    /// The colourings of each line, the cheapest first.
    members: Vec<Vec<usize>>,
    /// The lines of each colouring.
    through: Vec<Vec<usize>>,
    prices: Vec<u128>,
    excess: Vec<u128>,
    /// What the weights are multiplied by.
    scale: u128,
    /// For each colouring, how many of its lines are settled.
    barred: Vec<u8>,
    settled: Vec<bool>,
    chosen: Vec<usize>,
    /// Whether sets as good as the best are sought too.
    counts: bool,
    steps_left: u64,
    min_loss: u128,
    pub best: Vec<usize>,
    /// The sets that are as good, if they are counted.
    pub ties: u64,
}

impl<'a> Search<'a> {
    /// `best` is a set to start from. The whole weight must have at most [`BITS`] bits.
    pub fn new(hats: &Hats, best: Vec<usize>, budget: &'a Budget) -> Result<Self, Error> {
        let scale = (UBig::ONE << BITS) / hats.whole();
        let small = |number: UBig| u128::try_from(number).expect("the whole weight fits");
        let weight = |colouring| small(hats.weight(colouring) * &scale);
        let (prices, size) = (prices(hats, &scale, budget)?, hats.colourings());
        let lines =
            |colouring| (0..hats.players).map(|player| hats.line(colouring, player)).collect();
        let through: Vec<Vec<_>> = (0..size).map(lines).collect();
        let cost =
            |colouring: usize| through[colouring].iter().map(|&line| prices[line]).sum::<u128>();
        let excess: Vec<_> =
            (0..size).map(|colouring| cost(colouring) - weight(colouring)).collect();
        let mut members = vec![Vec::new(); prices.len()];
        (0..size).for_each(|each| through[each].iter().for_each(|&line| members[line].push(each)));
        members.iter_mut().for_each(|line| line.sort_by_key(|&colouring| excess[colouring]));
        Ok(Search {
            budget,
            players: hats.players,
            min_loss: prices.iter().sum::<u128>() - best.iter().copied().map(weight).sum::<u128>(),
            barred: vec![0; size],
            settled: vec![false; prices.len()],
            scale: small(scale),
            members,
            through,
            prices,
            excess,
            chosen: Vec::new(),
            counts: false,
            steps_left: u64::MAX,
            best,
            ties: 0,
        })
    }

    /// Searches for the best set. If `steps` steps are not enough, returns an upper bound on its
    /// weight.
    pub fn optimise(&mut self, steps: u64) -> Result<Option<u128>, Stopped> {
        self.steps_left = steps;
        self.branch(0)?;
        Ok((self.steps_left == 0).then(|| self.prices.iter().sum::<u128>() / self.scale))
    }

    /// Counts the optimal sets that contain the `given` colourings. At least one such set must
    /// exist.
    pub fn count(&mut self, given: &[usize]) -> Result<(), Stopped> {
        self.counts = true;
        given.iter().for_each(|&colouring| self.choose(colouring, true));
        self.branch(given.iter().map(|&colouring| self.excess[colouring]).sum())
    }

    fn settle(&mut self, line: usize, is_settled: bool) {
        self.settled[line] = is_settled;
        for &colouring in &self.members[line] {
            let barred = &mut self.barred[colouring];
            *barred = if is_settled { *barred + 1 } else { *barred - 1 };
        }
    }

    fn choose(&mut self, colouring: usize, is_chosen: bool) {
        (0..self.players)
            .for_each(|player| self.settle(self.through[colouring][player], is_chosen));
        match is_chosen {
            true => self.chosen.push(colouring),
            false => drop(self.chosen.pop()),
        }
    }

    /// Only losses below this are of interest. The losses of two sets differ by a multiple of the
    /// scale.
    fn limit(&self) -> u128 {
        (self.min_loss + 1).saturating_sub(if self.counts { 0 } else { self.scale })
    }

    fn branch(&mut self, loss: u128) -> Result<(), Stopped> {
        if self.steps_left == 0 || loss >= self.limit() {
            return Ok(());
        }
        self.steps_left -= 1;
        if self.steps_left.is_multiple_of(64) {
            self.budget.check()?;
        }
        // An open line will cost its price, or its share in the excess of one of its colourings.
        // The line to settle is one with the fewest choices, and of those the most expensive.
        let (room, players) = (self.limit() - loss, self.players as u128);
        let (mut shares, mut next) = (0, None);
        for line in (0..self.prices.len()).filter(|&line| !self.settled[line]) {
            let price = self.prices[line];
            let (mut share, mut choices) = (price * players, usize::from(price < room));
            for &colouring in &self.members[line] {
                if self.barred[colouring] == 0 && self.excess[colouring] < room {
                    (share, choices) = (share.min(self.excess[colouring]), choices + 1);
                }
            }
            shares += share;
            if shares >= room * players {
                return Ok(());
            }
            let rank = (choices, !price, line);
            next = Some(next.map_or(rank, |best| rank.min(best)));
        }
        let Some((_, _, line)) = next else {
            if loss < self.min_loss {
                (self.min_loss, self.ties, self.best) = (loss, 0, self.chosen.clone());
            }
            self.ties += 1;
            return Ok(());
        };
        for nth in 0..self.members[line].len() {
            let colouring = self.members[line][nth];
            if self.barred[colouring] == 0 {
                self.choose(colouring, true);
                self.branch(loss + self.excess[colouring])?;
                self.choose(colouring, false);
            }
        }
        self.settle(line, true);
        self.branch(loss + self.prices[line])?;
        self.settle(line, false);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::Rng;

    /// The best weight of an independent set among some colourings, and how many sets have it.
    fn listed(hats: &Hats, open: &[usize]) -> (UBig, u64) {
        let Some((&first, rest)) = open.split_first() else { return (UBig::ZERO, 1) };
        let is_far =
            |&other: &usize| (0..hats.players).all(|n| hats.line(first, n) != hats.line(other, n));
        let (with, ways) = listed(hats, &rest.iter().copied().filter(is_far).collect::<Vec<_>>());
        let both = [(with + hats.weight(first), ways), listed(hats, rest)];
        let best = both[0].0.clone().max(both[1].0.clone());
        let ways = both.iter().filter(|each| each.0 == best).map(|each| each.1).sum();
        (best, ways)
    }

    #[test]
    fn the_search_and_the_theorems_agree_with_listing_every_independent_set() {
        let (mut rng, budget) = (grundy_frame::simulation::stream(1, 0), Budget::default());
        for (players, colours) in [(1, 3), (2, 3), (2, 4), (3, 2), (4, 2), (3, 3)].repeat(4) {
            let weights = (0..colours).map(|_| rng.random_range(1..5_u8).into()).collect();
            let hats = Hats { players, weights };
            let (weight, ways) = listed(&hats, &(0..hats.colourings()).collect::<Vec<_>>());
            let [mut once, mut all] =
                [0; 2].map(|_| Search::new(&hats, Vec::new(), &budget).unwrap());
            assert_eq!((once.optimise(u64::MAX), all.count(&[])), (Ok(None), Ok(())));
            assert_eq!(once.best.iter().map(|&each| hats.weight(each)).sum::<UBig>(), weight);
            assert_eq!(all.ties, ways);
            assert!(
                hats.theorem().is_none_or(|probability| probability == ratio(weight, hats.whole()))
            );
        }
    }
}
