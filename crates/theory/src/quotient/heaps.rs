//! The misère quotient of a heap game, one heap at a time. Axis i counts the heaps of the ith size
//! that has a move.

use super::{Halt, Monoid, Reach, Solver};
use grundy_budget::{Budget, Error, Stopped};

pub const LARGEST_HEAP: usize = 20_000;
const MAX_AXES: usize = 1000;
const MAX_ELEMENTS: usize = 8192;
const REACH: Reach = Reach { slices: 64, steps: 1 << 27 };

/// A game in which a move takes counters from a heap, and leaves it as none, one or two.
pub struct HeapGame {
    /// For each number of heaps left, the amounts that may be taken, in rising order.
    pub takes: [Vec<u64>; 3],
}

impl HeapGame {
    /// What each move leaves: two heaps, with 0 for none, of which the smaller is at most `small`.
    pub fn moves(&self, heap: u64, small: u64) -> impl Iterator<Item = [u64; 2]> {
        let left = move |heaps: usize| {
            self.takes[heaps].iter().take_while(move |&&t| t < heap).map(move |taken| heap - taken)
        };
        let splits = move |left: u64| (1..=small.min(left / 2)).map(move |a| [a, left - a]);
        let nothing = self.takes[0].binary_search(&heap).ok().map(|_| [0, 0]);
        nothing.into_iter().chain(left(1).map(|left| [0, left])).chain(left(2).flat_map(splits))
    }

    fn options(&self, heap: usize) -> impl Iterator<Item = [usize; 2]> {
        self.moves(heap as u64, u64::MAX).map(|parts| parts.map(|part| part as usize))
    }

    /// The first heap and the period from which these values of heaps repeat for ever, if they have
    /// repeated for long enough. Each later heap then has options of the same values as the heap a
    /// period before it, as in the theorem of Guy and Smith.
    fn period(&self, values: &[usize]) -> Option<[usize; 2]> {
        let taken = self.takes.iter().filter_map(|takes| takes.last()).max();
        let taken = taken.map_or(0, |&taken| taken as usize);
        let parts = if self.takes[2].is_empty() { 1 } else { 2 };
        (1..values.len()).find_map(|period| {
            let differs = |&heap: &usize| values[heap] != values[heap + period];
            let start = (1..values.len() - period).rfind(differs).unwrap_or(0) + 1;
            (parts * (start + period) + taken <= values.len()).then_some([start, period])
        })
    }
}

/// A quotient that is proved for any number of heaps of the sizes that it has values for.
pub struct Quotient {
    pub monoid: Monoid,
    /// The heap that each generator stands for.
    pub generators: Vec<usize>,
    /// The pretending function, from the empty heap up.
    pub values: Vec<usize>,
    /// Each heap at which the order changes, with the new order.
    pub growth: Vec<[usize; 2]>,
    /// The heap from which the values repeat for ever, and their period.
    pub period: Option<[usize; 2]>,
    /// Why the next heap was not reached, if it was wanted.
    pub obstacle: Option<&'static str>,
    products: Vec<u16>,
    /// For each element, a bit for each element whose product with it is P.
    partners: Vec<Vec<u64>>,
    /// For heaps with a move: the value, and the elements beside which some move wins.
    models: Vec<(usize, Vec<u64>)>,
}

/// The solver, with the axis of each heap that it has been given.
struct Prover<'a> {
    solver: Solver<'a>,
    axes: Vec<Option<usize>>,
}

impl Prover<'_> {
    /// The quotient for heaps up to this one, from the whole P-set.
    fn quotient(&mut self, game: &HeapGame, largest: usize) -> Result<Quotient, Halt> {
        let Prover { solver, axes } = self;
        for heap in axes.len()..=largest {
            let rest =
                |parts: [usize; 2]| parts.iter().filter_map(|&p| Some((axes[p]?, 1))).collect();
            let moves: Vec<_> = game.options(heap).map(|parts| (1, rest(parts))).collect();
            // A heap with no move is the same game as no heap.
            axes.push((!moves.is_empty()).then(|| solver.sets.dimension()));
            if solver.sets.dimension() == MAX_AXES {
                return Err(Halt::Beyond);
            } else if !moves.is_empty() {
                solver.add_axis(moves)?;
            }
        }
        let d = solver.sets.dimension();
        let ended = solver.sets.single(&vec![0; d])?;
        let p_set = solver.p_set(d, ended)?;

        let (sets, mut chosen, mut generators) = (&mut solver.sets, Vec::new(), Vec::new());
        let (mut monoid, mut shifts) = (Monoid::new(sets, p_set, &[], 1)?, Vec::new());
        for (heap, &axis) in axes.iter().enumerate() {
            shifts.push(axis.map_or(Ok(p_set), |axis| sets.shift(d, p_set, axis, 1))?);
            if monoid.element(shifts[heap]).is_none() {
                chosen.extend(axis);
                generators.push(heap);
                monoid = Monoid::new(sets, p_set, &chosen, MAX_ELEMENTS)?;
            }
        }
        // Both this table of products and the last are held for a moment.
        let table = 6 * monoid.order().pow(2);
        sets.held += table;
        sets.spend(monoid.order().pow(2) / 16)?;
        sets.held -= table;
        let values = shifts.iter().filter_map(|&set| monoid.element(set)).collect();
        Ok(Quotient::of(monoid, generators, values))
    }
}

impl Quotient {
    /// The quotient for heaps up to `largest`, or for all heaps, or else for as many as can be proved.
    pub fn new(game: &HeapGame, largest: usize, budget: &Budget) -> Result<Self, Error> {
        let mut prover = Prover { solver: Solver::new(REACH, budget), axes: Vec::new() };
        let mut quotient = Quotient::of(Monoid::trivial(), Vec::new(), vec![0]);
        for heap in 1..=largest {
            let order = quotient.monoid.order();
            budget.progress(format_args!("heap {heap}, after a quotient of order {order}"))?;
            match quotient.interpolated(game, heap) {
                Some(value) => quotient.values.push(value),
                None => match prover.quotient(game, heap) {
                    Ok(larger) => quotient = larger.after(quotient, game, budget)?,
                    Err(halt) => {
                        quotient.obstacle = Some(match halt {
                            Halt::Beyond => "no finite quotient was found, and there may be none",
                            Halt::Stopped(Stopped::Memory) => "the proof needs more --memory",
                            Halt::Stopped(stopped) => return Err(stopped.into()),
                        });
                        break;
                    }
                },
            }
            if heap == largest || heap % (1 + heap / 256) == 0 {
                quotient.period = game.period(&quotient.values);
                if quotient.period.is_some() {
                    break;
                }
            }
        }
        Ok(quotient)
    }

    fn of(monoid: Monoid, generators: Vec<usize>, values: Vec<usize>) -> Self {
        let products = monoid.products();
        let word = |some: &[u16]| {
            some.iter().rev().fold(0, |bits, &x| bits << 1 | u64::from(monoid.is_p[usize::from(x)]))
        };
        let partners =
            products.chunks(monoid.order()).map(|row| row.chunks(64).map(word).collect()).collect();
        let (growth, period, obstacle, models) = Default::default();
        Quotient {
            monoid,
            generators,
            values,
            growth,
            period,
            obstacle,
            products,
            partners,
            models,
        }
    }

    /// Takes over from the quotient for one heap less.
    fn after(mut self, last: Self, game: &HeapGame, budget: &Budget) -> Result<Self, Stopped> {
        self.growth = last.growth;
        if self.monoid.order() != last.monoid.order() {
            self.growth.push([self.values.len() - 1, self.monoid.order()]);
        }
        for (heap, &value) in self.values.iter().enumerate() {
            budget.check()?;
            self.models.extend(self.wins(game, heap).map(|wins| (value, wins)));
        }
        self.models.sort_unstable();
        self.models.dedup();
        Ok(self)
    }

    /// The elements beside which a heap has a move to a P-position, if it has any move.
    fn wins(&self, game: &HeapGame, heap: usize) -> Option<Vec<u64>> {
        let mut met = vec![false; self.monoid.order()];
        game.options(heap)
            .for_each(|[a, b]| met[self.times(self.values[a], self.values[b])] = true);
        let mut options = self.partners.iter().zip(met).filter(|(_, met)| *met);
        let mut wins = options.next()?.0.clone();
        options.for_each(|(more, _)| wins.iter_mut().zip(more).for_each(|(a, b)| *a |= b));
        Some(wins)
    }

    /// The value of the next heap, if it can stand in for an earlier heap in every sum: it has a
    /// winning move wherever that has one, and none where the sum is P. The quotient is then unchanged.
    fn interpolated(&self, game: &HeapGame, heap: usize) -> Option<usize> {
        let Some(wins) = self.wins(game, heap) else { return Some(0) };
        let fits = |(value, needed): &&(usize, Vec<u64>)| {
            let mut words = wins.iter().zip(needed).zip(&self.partners[*value]);
            words.all(|((wins, needed), lost)| needed & !wins == 0 && wins & lost == 0)
        };
        self.models.iter().find(fits).map(|model| model.0)
    }

    pub fn times(&self, a: usize, b: usize) -> usize {
        self.products[a * self.monoid.order() + b].into()
    }

    pub fn power(&self, element: usize, exponent: u64) -> usize {
        (0..u64::BITS - exponent.leading_zeros()).rev().fold(0, |power, bit| {
            let square = self.times(power, power);
            if exponent >> bit & 1 == 1 { self.times(square, element) } else { square }
        })
    }

    /// The value of a heap, which must have been reached unless there is a period.
    pub fn value(&self, heap: u64) -> usize {
        match self.period.map(|period| period.map(|n| n as u64)) {
            Some([start, period]) if heap >= start => {
                self.values[(start + (heap - start) % period) as usize]
            }
            _ => self.values[heap as usize],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heaps::Code;
    use hashbrown::HashMap;
    use rand::{Rng, SeedableRng};

    fn is_lost(code: &Code, mut heaps: Vec<u64>, seen: &mut HashMap<Vec<u64>, bool>) -> bool {
        heaps.retain(|&heap| heap > 0);
        heaps.sort_unstable();
        if !seen.contains_key(&heaps) {
            let after = |nth: usize| {
                let heaps = &heaps;
                code.moves(heaps[nth])
                    .map(move |two| [&heaps[..nth], &two, &heaps[nth + 1..]].concat())
            };
            let options: Vec<_> = (0..heaps.len()).flat_map(after).collect();
            let lost = !options.is_empty() && !options.into_iter().any(|o| is_lost(code, o, seen));
            seen.insert(heaps.clone(), lost);
        }
        seen[&heaps]
    }

    #[test]
    fn quotients_agree_with_plain_search_on_random_sums() {
        let (budget, mut random) = (Budget::default(), rand_pcg::Pcg64::seed_from_u64(1));
        let known = [(".77", 30), (".07", 26), (".123", 30), (".15", 24), ("4.7", 20), (".75", 30)];
        let mut games = known.map(|(code, largest)| (code.to_owned(), largest)).to_vec();
        games.extend((0..40).map(|_| (format!(".{:03o}", random.random_range(1..512)), 7)));
        for (text, largest) in games {
            let code: Code = text.parse().unwrap();
            let takes = [0, 1, 2].map(|n| code.takes_leaving(n).map(|t| t as u64).collect());
            let quotient = Quotient::new(&HeapGame { takes }, largest, &budget).unwrap();
            assert_eq!(quotient.obstacle, None, "{text}");
            let mut seen = HashMap::new();
            for _ in 0..200 {
                let (mut heaps, mut left) = (Vec::new(), random.random_range(0..=32));
                while left > 0 {
                    heaps.push(random.random_range(1..=left.min(largest as u64)));
                    left -= heaps[heaps.len() - 1];
                }
                let value =
                    heaps.iter().fold(0, |x, &heap| quotient.times(x, quotient.value(heap)));
                let lost = is_lost(&code, heaps.clone(), &mut seen);
                assert_eq!(quotient.monoid.is_p[value], lost, "{text} {heaps:?}");
            }
        }
    }
}
