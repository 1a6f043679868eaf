//! The distribution of the set of survivors of a knockout, computed round by round in integers.
//!
//! Players of equal strength form one *kind*, and a set of players is its count of each kind,
//! packed into a word. Two players meet at most once, so a single factor `scale` clears the
//! denominators of every possible history. A weight is therefore always divisible by the
//! denominator of a match that has yet to be played.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use grundy_exact::{Rational, ratio};
use grundy_frame::{Budget, Error, require};
use hashbrown::HashMap;

/// The maximum number of sets of survivors, which 18 players of different strengths reach.
const MAX_SETS: usize = 1 << 18;

/// The maximum number of bits in the product of the matches' denominators.
const MAX_BITS: usize = 300_000;

pub struct Field {
    /// The kind of each player.
    kind_of: Vec<usize>,
    kinds: Vec<Kind>,
    /// For two kinds, the first one's probability as a numerator and a denominator.
    odds: Vec<Vec<(UBig, UBig)>>,
    scale: UBig,
}

struct Kind {
    players: usize,
    /// Its count is at this bit of a set.
    shift: u32,
    mask: u64,
}

/// A weight for each set of survivors, proportional to its probability.
pub struct Survivors {
    pub players: usize,
    weights: HashMap<[u64; 2], UBig>,
}

impl Field {
    pub fn new(strengths: &[Rational]) -> Result<Self, Error> {
        let mut distinct: Vec<_> = strengths.iter().collect();
        distinct.sort();
        let groups: Vec<_> = distinct.chunk_by(|a, b| a == b).collect();
        require!(
            groups.iter().fold(1, |sets, group| usize::saturating_mul(sets, group.len() + 1))
                <= MAX_SETS,
            "there are more than {MAX_SETS} sets of survivors, as with over 18 players who all \
             differ: ask `estimate`"
        );
        let (mut kinds, mut shift) = (Vec::new(), 0);
        for players in groups.iter().map(|group| group.len()) {
            kinds.push(Kind { players, shift, mask: (2 << players.ilog2()) - 1 });
            shift += players.ilog2() + 1;
        }
        let probability = |a: &Rational, b: &Rational| {
            let (top, bottom) = (a / (a + b)).into_parts();
            (top.unsigned_abs(), bottom)
        };
        let row =
            |a: &&[&Rational]| groups.iter().map(|b| probability(a[0], b[0])).collect::<Vec<_>>();
        let odds: Vec<_> = groups.iter().map(row).collect();
        // A history's denominator divides the product of the denominators of all possible matches.
        // It also divides their least common multiple raised to the number of matches played.
        let (mut all, mut lcm, matches) = (UBig::ONE, UBig::ONE, strengths.len() - 1);
        for (a, b) in (0..kinds.len()).flat_map(|a| (0..=a).map(move |b| (a, b))) {
            let (bottom, [m, n]) = (&odds[a][b].1, [a, b].map(|kind| kinds[kind].players));
            let meetings = if a == b { m - 1 } else { m + n - 1 };
            require!(
                all.bit_len() + meetings * bottom.bit_len() <= MAX_BITS,
                "the strengths have too many digits for an exact answer: ask `estimate`"
            );
            all *= bottom.pow(meetings);
            lcm *= bottom / (&lcm).gcd(bottom);
        }
        let is_short = lcm.bit_len() * matches <= MAX_BITS;
        let scale = if is_short { all.gcd(lcm.pow(matches)) } else { all };
        let kind = |strength| groups.partition_point(|group| group[0] < strength);
        Ok(Field { kind_of: strengths.iter().map(kind).collect(), kinds, odds, scale })
    }

    pub fn start(&self) -> Survivors {
        let all = self.kinds.iter().map(|kind| (kind.players as u64) << kind.shift).sum();
        let weights = HashMap::from([([0, all], self.scale.clone())]);
        Survivors { players: self.kind_of.len(), weights }
    }

    /// The kinds in a set, each with its count and the set of one such player.
    fn members(&self, set: u64) -> impl Iterator<Item = (usize, u64, u64)> {
        let member = move |(nth, kind): (usize, &Kind)| {
            (nth, set >> kind.shift & kind.mask, 1 << kind.shift)
        };
        self.kinds.iter().enumerate().map(member).filter(|member| member.1 > 0)
    }

    /// Plays a round. Each pairing is generated once, by giving the first waiting player either a
    /// bye or an opponent. Partial pairings that leave the same players waiting and the same
    /// players through are merged along the way.
    pub fn round(
        &self,
        before: &Survivors,
        matches: usize,
        budget: &Budget,
    ) -> Result<Survivors, Error> {
        let players = before.players - matches;
        // Indexed by the number of players waiting: the weight of each pair of sets (waiting,
        // through).
        let mut layers = vec![HashMap::<[u64; 2], UBig>::new(); before.players + 1];
        layers[before.players] =
            before.weights.iter().map(|(&[_, set], weight)| ([set, 0], weight.clone())).collect();
        for count in (2..=before.players).rev() {
            let layer = std::mem::take(&mut layers[count]);
            let held = layer.len() + before.weights.len();
            for (nth, ([waiting, through], weight)) in layer.into_iter().enumerate() {
                if nth % 64 == 0 {
                    let growing = [0, count - 2, count - 1].map(|each| layers[each].len());
                    let each = 120 + weight.bit_len() / 7;
                    budget.progress(format_args!("{count} of {} to draw", before.players))?;
                    budget.fits((held + growing.iter().sum::<usize>()) * each)?;
                }
                let placed = self.members(through).map(|member| member.1).sum::<u64>() as usize;
                let left = count + placed - players;
                let Some((a, _, one)) = self.members(waiting).next() else { continue };
                let rest = waiting - one;
                for (b, choices, other) in self.members(rest) {
                    let (top, bottom) = &self.odds[a][b];
                    let drawn = &weight * choices;
                    let won = &drawn / bottom * top;
                    let lost = drawn - &won;
                    for (winner, weight) in [(one, won), (other, lost)] {
                        let (layer, sets) = match left {
                            1 => (0, [0, rest - other + through + winner]),
                            _ => (count - 2, [rest - other, through + winner]),
                        };
                        *layers[layer].entry(sets).or_default() += weight;
                    }
                }
                if count > 2 * left {
                    *layers[count - 1].entry([rest, through + one]).or_default() += weight;
                }
            }
        }
        Ok(Survivors { players, weights: layers.swap_remove(0) })
    }

    /// Each player's probability of winning the tournament, from the survivors of the last round.
    pub fn titles(&self, last: &Survivors) -> Vec<Rational> {
        let total: UBig = last.weights.values().sum();
        let title =
            |kind: &Kind| ratio(last.weights[&[0, 1 << kind.shift]].clone(), &total * kind.players);
        let titles: Vec<_> = self.kinds.iter().map(title).collect();
        self.kind_of.iter().map(|&kind| titles[kind].clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    /// Player 0's probability, with each match drawn in turn from all who wait.
    fn plain(v: &[Rational], waiting: u32, through: u32, format: &[usize]) -> Rational {
        let (first, later) = match format {
            _ if (waiting | through) & 1 == 0 => return Rational::ZERO,
            [] => return Rational::ONE,
            [0, later @ ..] => return plain(v, waiting | through, 0, later),
            [first, later @ ..] => (first, later),
        };
        let (format, mut total) = ([&[first - 1], later].concat(), Rational::ZERO);
        let members = || (0..v.len()).filter(|player| waiting >> player & 1 == 1);
        for (a, b) in members().flat_map(|a| members().map(move |b| (a, b))).filter(|p| p.0 != p.1)
        {
            let after = plain(v, waiting ^ 1 << a ^ 1 << b, through | 1 << a, &format);
            total += after * &v[a] / (&v[a] + &v[b]);
        }
        total * ratio(2, waiting.count_ones() * (waiting.count_ones() - 1))
    }

    #[test]
    fn merging_agrees_with_playing_out_every_draw() {
        let (mut rng, budget) = (rand_pcg::Pcg64::seed_from_u64(1), Budget::default());
        for players in (2..=6).cycle().take(19) {
            let v: Vec<_> = (0..players).map(|_| ratio(rng.random_range(1..=4), 3)).collect();
            let field = Field::new(&v).unwrap();
            let (mut survivors, mut format) = (field.start(), Vec::new());
            while survivors.players > 1 {
                format.push(rng.random_range(1..=survivors.players / 2));
                survivors = field.round(&survivors, format[format.len() - 1], &budget).unwrap();
            }
            assert_eq!(field.titles(&survivors)[0], plain(&v, (1 << players) - 1, 0, &format));
        }
    }
}
