//! Finds and proves the whole P-set of a game, when it is ultimately periodic along each axis.
//!
//! If the coordinates can be ordered so that each rule's last non-zero entry is positive, the
//! slices along the last axis depend only on earlier slices, and the misère quotient solver finds
//! the set by induction. Otherwise a periodic set is guessed from a box and then verified
//! everywhere at once. Because play ends, the P-set is the only set that consists of exactly the
//! points on the board with no move into it.

use super::Lattice;
use super::search::Search;
use super::strategy::Cone;
use crate::heaps::points::{Grid, Point};
use grundy_frame::{Budget, Error};
use grundy_theory::quotient::{EMPTY, Halt, Reach, Set, Sets, Solver, proved};

const MAX_STEPS: usize = 1 << 24;

pub struct Proof<'a> {
    pub sets: Sets<'a>,
    pub p_set: Set,
    /// The coordinate that each axis of the sets stands for.
    order: Vec<usize>,
}

fn in_order(order: &[usize], point: &[i64]) -> Point {
    order.iter().map(|&coordinate| point[coordinate]).collect()
}

fn defeated(game: &Lattice, order: &[usize], sets: &mut Sets) -> Result<Set, Halt> {
    game.defeated.iter().try_fold(EMPTY, |all, point| {
        let single = sets.single(&in_order(order, point))?;
        sets.union(game.d, all, single)
    })
}

/// Solves a game in which each rule's last non-zero entry, in this order, is positive.
fn solved(game: &Lattice, order: &[usize], solver: &mut Solver) -> Result<Option<Set>, Halt> {
    let mut moves = vec![Vec::new(); game.d];
    for rule in &game.rules {
        let entries = in_order(order, rule).into_iter().enumerate().filter(|&(_, by)| by != 0);
        let mut rest: Vec<_> = entries.map(|(axis, by)| (axis, -by)).collect();
        if let Some((axis, by)) = rest.pop() {
            moves[axis].push((-by as usize, rest));
        }
    }
    moves.into_iter().try_for_each(|moves| solver.add_axis(moves))?;
    let defeated = defeated(game, order, &mut solver.sets)?;
    solver.p_set(game.d, defeated).map(Some)
}

/// The simplest ultimately periodic set that agrees with the cells of a cube, which are listed in
/// lexicographic order.
fn extended(sets: &mut Sets, d: usize, side: usize, cells: &[bool]) -> Result<Set, Halt> {
    if d == 0 {
        return Ok(cells[0].into());
    }
    let slices = cells.chunks(cells.len() / side).map(|cells| extended(sets, d - 1, side, cells));
    let slices = slices.collect::<Result<Vec<_>, _>>()?;
    let with_start = |period: usize| {
        let differs = (0..side - period).rfind(|&nth| slices[nth] != slices[nth + period]);
        [differs.map_or(0, |nth| nth + 1), period]
    };
    let shortest = (1..=side).map(with_start).min_by_key(|[start, period]| start + period);
    sets.build(d, shortest.unwrap_or([0, side]), |_, nth| Ok(slices[nth]))
}

/// Whether a set consists of exactly the points on the board with no move into it, and so is the
/// P-set. The solver must have no moves, so that its `p_set` is the complement of the barred set.
fn is_p_set(game: &Lattice, order: &[usize], solver: &mut Solver, set: Set) -> Result<bool, Halt> {
    let mut barred = defeated(game, order, &mut solver.sets)?;
    for rule in &game.rules {
        let back: Point = in_order(order, rule).iter().map(|by| -by).collect();
        let sources = solver.sets.translate(set, &back)?;
        barred = solver.sets.union(game.d, barred, sources)?;
    }
    Ok(solver.p_set(game.d, barred)? == set)
}

/// The side of a cube that is quick to search, and which of its cells are P.
fn sample(game: &Lattice, budget: &Budget) -> Result<Option<(usize, Vec<bool>)>, Error> {
    for cube in [127, 63, 31, 15, 7].into_iter().filter_map(|x| Grid::new(vec![x; game.d], 16)) {
        let mut search = match Search::new(game, &cube.corner, budget) {
            Ok(search) if search.grid.volume <= 1 << 24 => search,
            Err(Error::Stopped(stopped)) => return Err(stopped.into()),
            _ => continue,
        };
        let cells = (0..cube.volume).map(|index| search.is_p(&cube.point(index)));
        return Ok(Some((cube.corner[0] as usize + 1, cells.collect::<Result<_, _>>()?)));
    }
    Ok(None)
}

impl<'a> Proof<'a> {
    /// Finds the P-set by induction if the rules allow that, and otherwise by guessing and
    /// verifying.
    pub fn find(game: &Lattice, budget: &'a Budget) -> Result<Option<Self>, Error> {
        let largest = game.rules.iter().chain(&game.defeated).flatten().map(|x| x.abs()).max();
        let slices = if game.d == 1 { MAX_STEPS } else { 1024 + 8 * largest.unwrap_or(0) as usize };
        let mut solver = Solver::new(Reach { slices, steps: MAX_STEPS }, budget);
        let order = game.order.clone().unwrap_or_else(|| (0..game.d).rev().collect());
        let attempt = if game.order.is_some() {
            solved(game, &order, &mut solver)
        } else {
            let Some((side, cells)) = sample(game, budget)? else { return Ok(None) };
            (0..game.d).try_for_each(|_| solver.add_axis(Vec::new())).and_then(|()| {
                let guess = extended(&mut solver.sets, game.d, side, &cells)?;
                Ok(is_p_set(game, &order, &mut solver, guess)?.then_some(guess))
            })
        };
        Ok(proved(attempt)?.flatten().map(|p_set| Proof { sets: solver.sets, p_set, order }))
    }

    pub fn is_p(&self, point: &[i64]) -> bool {
        self.sets.contains(self.p_set, self.order.iter().map(|&coordinate| point[coordinate]))
    }

    /// The axis of each coordinate.
    pub fn axes(&self) -> Vec<usize> {
        let mut axes: Vec<usize> = (0..self.order.len()).collect();
        axes.sort_unstable_by_key(|&axis| self.order[axis]);
        axes
    }

    /// A start and a period for each coordinate.
    pub fn periods(&self) -> Vec<[usize; 2]> {
        let periods = self.sets.periods(self.p_set);
        self.axes().into_iter().map(|axis| periods[axis]).collect()
    }

    /// A vector to add to two points so that exactly one becomes a P-position, or `None` if the
    /// points are congruent.
    pub fn witness(&mut self, points: [&[i64]; 2]) -> Result<Option<Point>, Halt> {
        let [a, b] = points.map(|p| self.sets.translate(self.p_set, &in_order(&self.order, p)));
        Ok(self.sets.difference(a?, b?).map(|point| in_order(&self.axes(), &point)))
    }

    /// The P-set as a union of disjoint cones, unless that takes more than `max_cones`.
    pub fn cones(&self, max_cones: usize) -> Option<Vec<Cone>> {
        let d = self.order.len();
        let mut cones = vec![(self.p_set, Cone::point(1, vec![0; d]))];
        for (axis, &coordinate) in self.order.iter().enumerate().rev() {
            for (set, cone) in std::mem::take(&mut cones) {
                let (before, cycle) = self.sets.slices(axis + 1, set);
                let slices = before.iter().chain(cycle).enumerate();
                for (nth, &slice) in slices.filter(|&(_, &slice)| slice != EMPTY) {
                    let (mut cone, mut vector) = (cone.clone(), vec![0; d]);
                    (cone.offset[coordinate], vector[coordinate]) =
                        (nth as i64, cycle.len() as i64);
                    cone.vectors.extend((nth >= before.len()).then_some(vector));
                    cones.push((slice, cone));
                    if cones.len() > max_cones {
                        return None;
                    }
                }
            }
        }
        cones.iter_mut().for_each(|(_, cone)| cone.vectors.sort_unstable_by(|a, b| b.cmp(a)));
        Some(cones.into_iter().map(|(_, cone)| cone).collect())
    }
}
