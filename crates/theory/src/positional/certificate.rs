//! Two proofs, with no search of the game, that neither player can win.

use super::{Hypergraph, MAX_POINTS, Points, members};
use dashu_int::UBig;
use grundy_budget::{Budget, Stopped};

/// The potential of Erdős and Selfridge. For one player, it is the sum of 2^-k over the winning
/// sets in which the opponent has no stone, where k is the number of points that the player still
/// needs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Potential(UBig);

impl Potential {
    /// The larger of the two players' potentials, where `a` and `b` are their stones.
    pub fn of(game: &Hypergraph, [a, b]: [Points; 2]) -> Self {
        let weight = |need: Points| UBig::ONE << (MAX_POINTS - need.count_ones() as usize);
        let sum = |stones| game.needs(stones).map(weight).sum::<UBig>();
        Potential(sum([a, b]).max(sum([b, a])))
    }

    /// Whether the potential is below 1/2. Each player can then stop the other by always claiming
    /// the point of greatest weight, so the game is a draw.
    pub fn proves_draw(&self) -> bool {
        self.0 < UBig::ONE << (MAX_POINTS - 1)
    }

    /// The potential as text in lowest terms, such as `3/8` or `1`.
    pub fn fraction(&self) -> String {
        let twos = self.0.trailing_zeros().map_or(MAX_POINTS, |twos| twos.min(MAX_POINTS));
        let (above, below) = (&self.0 >> twos, UBig::ONE << (MAX_POINTS - twos));
        if below == UBig::ONE { above.to_string() } else { format!("{above}/{below}") }
    }
}

/// The result of a search for a pairing strategy. A player who always answers one point of a pair
/// with the other cannot lose, so a pairing proves a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// Disjoint pairs, with one inside every set that either player could still complete.
    Found(Vec<Points>),
    /// No such pairs exist.
    Impossible,
    /// The search reached its limit on work before it could tell.
    Unknown,
}

struct Pairer<'a> {
    pairs: Vec<Points>,
    work_left: usize,
    budget: &'a Budget,
}

impl Pairer<'_> {
    /// Covers some sets, given by their unpaired points, starting with the one that has fewest.
    fn covers(&mut self, sets: &[Points]) -> Result<bool, Stopped> {
        let Some(tightest) = sets.iter().copied().min_by_key(|set| set.count_ones()) else {
            return Ok(true);
        };
        let len = tightest.count_ones() as usize;
        self.work_left = self.work_left.saturating_sub(sets.len() * (len * len + 1) + 64);
        if len < 2 || self.work_left == 0 {
            return Ok(false);
        }
        self.budget.progress(format_args!("looking for a pairing"))?;
        let pairs_from = |a: usize| members(tightest >> a >> 1).map(move |b| 1 << a | 2 << (a + b));
        let mut pairs: Vec<Points> = members(tightest).flat_map(pairs_from).collect();
        // A good pair covers many sets, and takes a point from few others.
        let cost = |set: &Points, pair: Points| match set & pair {
            0 => 0,
            shared if shared == pair => -256,
            _ => 256 / i64::from(set.count_ones()),
        };
        pairs.sort_by_cached_key(|&pair| sets.iter().map(|set| cost(set, pair)).sum::<i64>());
        for pair in pairs {
            let rest: Vec<_> =
                sets.iter().filter(|&set| set & pair != pair).map(|set| set & !pair).collect();
            self.pairs.push(pair);
            if self.work_left > 0 && self.covers(&rest)? {
                return Ok(true);
            }
            self.pairs.pop();
        }
        Ok(false)
    }
}

/// Whether pairs of free points could cover all these sets, if each covered as many as the best.
fn has_room(sets: &[Points]) -> bool {
    let mut shared = vec![0_usize; MAX_POINTS * MAX_POINTS];
    for &set in sets {
        for a in members(set) {
            members(set >> a >> 1).for_each(|b| shared[a * MAX_POINTS + b] += 1);
        }
    }
    let points = sets.iter().fold(0, |all, set| all | set).count_ones() as usize;
    sets.len() <= points / 2 * shared.into_iter().max().unwrap_or(0)
}

impl Pairing {
    /// Searches for a pairing by backtracking, for about `work` steps. `a` and `b` are the stones
    /// of the two players, in either order.
    pub fn find(
        game: &Hypergraph,
        [a, b]: [Points; 2],
        work: usize,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut sets: Vec<_> = game.needs([a, b]).chain(game.needs([b, a])).collect();
        sets.sort_unstable();
        sets.dedup();
        let pairs: usize = sets.iter().map(|set| set.count_ones().pow(2) as usize / 2).sum();
        if pairs <= work && !has_room(&sets) {
            return Ok(Pairing::Impossible);
        }
        let mut pairer = Pairer { pairs: Vec::new(), work_left: work, budget };
        Ok(match pairer.covers(&sets)? {
            true if is_pairing(game, [a, b], &pairer.pairs) => {
                pairer.pairs.sort_by_key(|pair| pair.trailing_zeros());
                Pairing::Found(pairer.pairs)
            }
            false if pairer.work_left > 0 => Pairing::Impossible,
            _ => Pairing::Unknown,
        })
    }
}

/// The check of a pairing, from the winning sets alone.
pub fn is_pairing(game: &Hypergraph, [a, b]: [Points; 2], pairs: &[Points]) -> bool {
    let taken = |taken: Points, &pair: &Points| {
        (pair.count_ones() == 2 && pair & taken == 0).then_some(taken | pair)
    };
    let is_stopped =
        |set: &Points| set & a != 0 && set & b != 0 || pairs.iter().any(|p| p & !set == 0);
    pairs.iter().try_fold(a | b, taken).is_some() && game.sets.iter().all(is_stopped)
}
