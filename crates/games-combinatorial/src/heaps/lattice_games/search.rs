//! Solves single points by depth-first search, for games whose whole P-set is not known.
//!
//! Every move lowers a weighted sum of the coordinates, which bounds the box that play can reach.
//! Outcomes are cached with two bits for each point of that box. Play can be very long, so the
//! search keeps its own stack of the rules applied instead of recursing.

use super::{Lattice, linear};
use crate::heaps::points::{Grid, Point};
use dashu_int::IBig;
use grundy_frame::{Budget, Error};
use grundy_input::numbers::tuple;
use hashbrown::HashMap;

/// The largest coordinate that play may reach.
const MAX_COORDINATE: i64 = 100_000_000;

const UNKNOWN: u64 = 0;
const P: u64 = 1;
const N: u64 = 2;

/// Two bits for each point, 32 to a word. In many dimensions, few words are ever touched.
enum Marks {
    Dense(Vec<u64>),
    Sparse(HashMap<usize, u64>),
}

impl Marks {
    #[inline(always)]
    fn get(&self, index: i64) -> u64 {
        let word = match self {
            Marks::Dense(words) => words[index as usize / 32],
            Marks::Sparse(words) => words.get(&(index as usize / 32)).copied().unwrap_or(0),
        };
        word >> (2 * (index & 31)) & 3
    }

    #[inline(always)]
    fn set(&mut self, index: i64, mark: u64) {
        *match self {
            Marks::Dense(words) => &mut words[index as usize / 32],
            Marks::Sparse(words) => words.entry(index as usize / 32).or_default(),
        } |= mark << (2 * (index & 31));
    }

    fn bytes(&self) -> usize {
        match self {
            Marks::Dense(words) => 8 * words.len(),
            Marks::Sparse(words) => 3 * words.allocation_size(),
        }
    }
}

pub struct Search<'a> {
    rules: &'a [Point],
    /// A box that contains every point that play can reach.
    pub grid: Grid,
    /// How far each rule lowers the index of a point.
    steps: Vec<i64>,
    marks: Marks,
    here: Point,
    /// The rules that led here.
    path: Vec<u16>,
    tried: u64,
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    /// For points from the origin to a corner.
    pub fn new(game: &'a Lattice, corner: &[i64], budget: &'a Budget) -> Result<Self, Error> {
        let weights = linear::weights(&game.rules, budget)?;
        let total: IBig = weights.iter().zip(corner).map(|(weight, &x)| weight * x).sum();
        let reach = |axis: usize| match game.rules.iter().any(|rule| rule[axis] < 0) {
            true => i64::try_from(&total / &weights[axis]).ok(),
            false => Some(corner[axis]),
        };
        let reach: Option<Point> =
            (0..game.d).map(|a| reach(a).filter(|&x| x <= MAX_COORDINATE)).collect();
        let grid = reach.and_then(|reach| Grid::new(reach, 62)).ok_or_else(|| {
            Error::BadInput(format!(
                "no periodic P-set was proved, and {} is too far for a search: play must stay in a \
                 box of at most 2^62 points and side {MAX_COORDINATE}",
                tuple(corner)
            ))
        })?;
        let mut marks = match grid.volume / 4 <= budget.memory() / 2 {
            true => Marks::Dense(vec![0; grid.volume.div_ceil(32)]),
            false => Marks::Sparse(HashMap::new()),
        };
        game.defeated.iter().filter(|p| grid.holds(p)).for_each(|p| marks.set(grid.index(p), N));
        let (rules, steps) =
            (&game.rules, game.rules.iter().map(|rule| grid.index(rule)).collect());
        Ok(Search { rules, grid, steps, marks, here: vec![], path: vec![], tried: 0, budget })
    }

    pub fn bytes(&self) -> usize {
        self.marks.bytes() + 6 * self.path.capacity()
    }

    pub fn is_p(&mut self, point: &[i64]) -> Result<bool, Error> {
        let (mut index, mut next) = (self.grid.index(point), 0);
        if self.marks.get(index) != UNKNOWN {
            return Ok(self.marks.get(index) == P);
        }
        point.clone_into(&mut self.here);
        loop {
            self.tried += 1;
            if self.tried.is_multiple_of(1 << 16) {
                self.budget.check().and(self.budget.fits(self.bytes()))?;
            }
            let option = self.rules.get(next).map(|rule| {
                let legal = self.here.iter().zip(rule).all(|(x, by)| x >= by);
                if legal { self.marks.get(index - self.steps[next]) } else { N }
            });
            match option {
                Some(N) => next += 1,
                Some(UNKNOWN) => {
                    self.here.iter_mut().zip(&self.rules[next]).for_each(|(x, by)| *x -= by);
                    self.path.push(next as u16);
                    (index, next) = (index - self.steps[next], 0);
                }
                _ => {
                    self.marks.set(index, if option.is_none() { P } else { N });
                    let Some(rule) = self.path.pop() else { return Ok(option.is_none()) };
                    next = rule.into();
                    self.here.iter_mut().zip(&self.rules[next]).for_each(|(x, by)| *x += by);
                    index += self.steps[next];
                }
            }
        }
    }
}
