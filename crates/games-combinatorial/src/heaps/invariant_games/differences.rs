//! The differences of a set's members, which are the forbidden moves, as a bitset over a box.
//!
//! The bitset is filled in cache-sized blocks, in parallel. A position that is not a difference can
//! move to the origin, so only differences can be stuck or be P-positions. These candidates are
//! tested 64 at a time: shifting a row of the bitset by a target's coordinates shows which of the
//! 64 would need a forbidden move to reach that target.

use super::source::Set;
use crate::heaps::points::{Grid, Point};
use grundy_frame::{Budget, Error};

/// The number of bits filled at a time, small enough to stay in the cache.
const BLOCK: usize = 1 << 21;

/// One bit for each vector of the box. A row runs along the last coordinate, and begins on a word
/// boundary. The zero vector counts as a difference.
pub struct Differences {
    /// The box, with its rows padded to whole words.
    padded: Grid,
    side: usize,
    words: Vec<u64>,
}

impl Differences {
    pub fn new(set: &Set, budget: &Budget) -> Result<Self, Error> {
        let (d, up_to) = (set.grid.corner.len(), set.grid.corner[0]);
        let (side, mut padded) = (up_to as usize + 1, set.grid.clone());
        padded.corner[d - 1] |= 63;
        padded.volume = padded.volume / side * side.next_multiple_of(64);
        budget.fits(padded.volume / 8 + set.bytes())?;
        let mut words = vec![0_u64; padded.volume / 64];

        // A block has a range of first coordinates, so the pairs that fall in it are found by merging.
        let stride = if d == 1 { 1 } else { padded.volume / side };
        let height = (BLOCK / stride).max(1);
        let column = |axis| set.members.iter().map(|member: &Point| member[axis]).collect();
        let columns: Vec<Vec<i64>> = (0..d).map(column).collect();
        let indices: Vec<i64> = set.members.iter().map(|member| padded.index(member)).collect();
        let fill = |block: usize, words: &mut [u64]| {
            let (low, first) = ((block * height) as i64, &columns[0]);
            let (high, base) = ((low + height as i64).min(up_to + 1), low * stride as i64);
            let (mut from, mut to, mut fits, mut work) = (0, 0, Vec::new(), 1 << 20);
            for (p, &x) in first.iter().enumerate() {
                from += first[from..].iter().take_while(|&&other| other < x + low).count();
                to += first[to..].iter().take_while(|&&other| other < x + high).count();
                fits.clear();
                fits.resize(to - from, true);
                for column in &columns[1..] {
                    let (own, others) = (column[p], fits.iter_mut().zip(&column[from..to]));
                    others.for_each(|(fits, y)| *fits &= (y - own) as u64 <= up_to as u64);
                }
                // A branch here would be hard to predict, so a pair that does not fit ORs a zero
                // into the first word instead.
                let origin = indices[p].wrapping_add(base);
                for (&fits, index) in fits.iter().zip(&indices[from..to]) {
                    let bit = index.wrapping_sub(origin) as usize * usize::from(fits);
                    words[bit / 64] |= u64::from(fits) << (bit % 64);
                }
                work += 1 + to - from;
                if work >= 1 << 20 {
                    work = 0;
                    budget.progress(format_args!("collecting differences"))?;
                }
            }
            Ok(())
        };
        let size = height * stride / 64;
        budget.for_each_in_parallel(words.chunks_mut(size), &fill)?;
        Ok(Differences { padded, side, words })
    }

    pub fn has(&self, vector: &[i64]) -> bool {
        let bit = self.padded.index(vector) as usize;
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// The number of non-zero differences, and the indices in the box of the first `limit` of them.
    pub fn list(&self, limit: usize, budget: &Budget) -> Result<(usize, Vec<usize>), Error> {
        let (width, mut count, mut first) = (self.side.next_multiple_of(64), 0, Vec::new());
        for (nth, &word) in self.words.iter().enumerate() {
            let word = word & !u64::from(nth == 0);
            count += word.count_ones() as usize;
            let bits = ones(word).map(|bit| 64 * nth + bit).take(limit - first.len());
            first.extend(bits.map(|bit| bit / width * self.side + bit % width));
            if nth % (1 << 16) == 0 {
                budget.check()?;
            }
        }
        Ok((count, first))
    }

    /// Calls `visit` with the index and the first point of each word, until it returns true.
    fn scan(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(usize, &[i64], &mut usize) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let (mut grid, last) = (self.padded.clone(), self.padded.corner.len() - 1);
        (grid.corner[last], grid.volume) = (grid.corner[last] / 64, grid.volume / 64);
        let (mut start, mut work) = (grid.corner.clone(), 0);
        let found = grid.find(budget, |nth, word| {
            start.iter_mut().zip(word).for_each(|(x, y)| *x = *y);
            start[last] *= 64;
            if work >= 1 << 20 {
                work = 0;
                budget.check()?;
            }
            visit(nth, &start, &mut work)
        });
        found.map(drop)
    }

    /// Filters `points`, which are bits of the nth word, keeping those with no allowed move to any
    /// target. The word begins at the point `start`. Each target is stored as its coordinates
    /// followed by its index. `work` counts the targets tried.
    fn without_move(
        &self,
        (nth, start): (usize, &[i64]),
        mut points: u64,
        targets: &[i64],
        work: &mut usize,
    ) -> u64 {
        let last = start.len() - 1;
        for target in targets.chunks_exact(last + 2) {
            // Targets are sorted, so those that follow are out of reach too.
            if points == 0 || target[0] > start[0] + if last == 0 { 63 } else { 0 } {
                break;
            }
            *work += 1;
            let along = start[last] - target[last];
            if along > -64 && target[..last].iter().zip(start).all(|(p, x)| p <= x) {
                let bit = 64 * nth as i64 - target[last + 1];
                let (word, offset) = (bit >> 6, bit & 63);
                // Points before the target in its row cannot move to it.
                let low = if along < 0 { u64::MAX } else { self.words[word as usize] };
                let high = if offset == 0 { 0 } else { self.words[(word + 1) as usize] };
                points &= ((u128::from(high) << 64 | u128::from(low)) >> offset) as u64;
            }
        }
        points
    }

    /// The first `limit` stuck positions in the box. Each is itself a difference, since otherwise
    /// it could move to the origin.
    pub fn stuck(&self, set: &Set, limit: usize, budget: &Budget) -> Result<Vec<Point>, Error> {
        let target = |member: &Point| [&member[..], &[self.padded.index(member)]].concat();
        let targets: Vec<i64> = set.inside().flat_map(target).collect();
        let mut members = set.inside().map(|member| self.padded.index(member) as usize).peekable();
        let mut stuck = Vec::new();
        self.scan(budget, |nth, start, work| {
            let mut points = self.words[nth];
            while let Some(bit) = members.next_if(|bit| bit / 64 == nth) {
                points &= !(1 << (bit % 64));
            }
            let points = self.without_move((nth, start), points, &targets, work);
            stuck.extend(ones(points).map(|bit| self.padded.point(64 * nth + bit)));
            Ok(stuck.len() >= limit)
        })?;
        stuck.truncate(limit);
        Ok(stuck)
    }

    /// The P-positions in the box, when every vector that is not a difference is a move.
    pub fn p_positions(&self, budget: &Budget) -> Result<Vec<Point>, Error> {
        let (mut targets, d) = (Vec::new(), self.padded.corner.len());
        self.scan(budget, |nth, start, work| {
            let mut points = self.without_move((nth, start), self.words[nth], &targets, work);
            while let Some(bit) = ones(points).next() {
                let (index, old) = (64 * nth + bit, targets.len());
                targets.extend(self.padded.point(index).into_iter().chain([index as i64]));
                points = self.without_move((nth, start), points ^ 1 << bit, &targets[old..], work);
                budget.fits(8 * self.words.len() + 48 * targets.len())?;
            }
            Ok(false)
        })?;
        Ok(targets.chunks(d + 1).map(|target| target[..d].to_vec()).collect())
    }
}

/// The places of a word's set bits.
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use hashbrown::HashSet;
    use rand::{Rng, SeedableRng};

    fn minus(a: &[i64], b: &[i64]) -> Option<Point> {
        a.iter().zip(b).map(|(x, y)| (x >= y).then_some(x - y)).collect()
    }

    #[test]
    fn bitsets_agree_with_the_definitions() {
        let budget = Budget::default().with_threads(2).with_memory(1 << 28);
        let mut random = rand_pcg::Pcg64::seed_from_u64(4);
        // The last two boxes take several blocks.
        let cases = [(1, 200, 12), (1, 63, 9), (2, 9, 25), (2, 70, 150), (3, 5, 60), (4, 3, 70)];
        for (d, up_to, count) in
            cases.repeat(4).into_iter().chain([(2, 1600, 90), (1, 3_000_000, 40)])
        {
            let mut point = |_| (0..d).map(|_| random.random_range(0..=up_to * 3 / 2)).collect();
            let mut members: Vec<Point> = (0..count).map(&mut point).chain([vec![0; d]]).collect();
            members.sort();
            members.dedup();
            let grid = Grid::cube(d, up_to, 30).unwrap();
            let pairs = members.iter().flat_map(|a| members.iter().filter_map(|b| minus(a, b)));
            let forbidden: HashSet<Point> = pairs.filter(|vector| grid.holds(vector)).collect();
            let mut sorted: Vec<Point> = forbidden.iter().cloned().collect();
            sorted.sort();
            let moves_to = |x: &Point, targets: &[Point]| {
                targets.iter().any(|p| minus(x, p).is_some_and(|by| !forbidden.contains(&by)))
            };
            let all = match grid.volume < 10_000 {
                true => (0..grid.volume).map(|index| grid.point(index)).collect(),
                false => sorted.clone(),
            };
            let is_stuck = |x: &&Point| !members.contains(x) && !moves_to(x, &members);
            let (stuck, mut lost): (Vec<_>, _) =
                (all.iter().filter(is_stuck).cloned().collect(), vec![]);
            for x in all {
                if !moves_to(&x, &lost) {
                    lost.push(x);
                }
            }
            let set = Set {
                name: String::new(),
                members,
                grid: grid.clone(),
                prefix: None,
                recipe: None,
            };
            let fast = Differences::new(&set, &budget).unwrap();
            let listed = fast.list(usize::MAX, &budget).unwrap().1;
            assert_eq!(
                listed.iter().map(|&index| grid.point(index)).collect::<Vec<_>>(),
                sorted[1..]
            );
            assert_eq!(fast.stuck(&set, usize::MAX, &budget), Ok(stuck));
            assert_eq!(fast.p_positions(&budget), Ok(lost));
        }
    }
}
