//! Backward induction on whole slices of the lattice.
//!
//! Each move lowers its last non-zero coordinate. So a slice along the last axis is a game of one
//! dimension less, in which some points are barred from being P: those with a move to a P-point of
//! an earlier slice. Once the barred set and the last few slices recur, all later slices do too.

use super::{EMPTY, Halt, Reach, Set, Sets};
use grundy_budget::Budget;
use hashbrown::HashMap;

/// What a move adds to the coordinates before the last one that it changes, as pairs of an axis and
/// an amount.
pub type Rest = Vec<(usize, i64)>;

const UNSOLVED: Set = Set::MAX;

/// The moves that lower one axis by the same amount.
struct Moves {
    decrease: usize,
    rests: Vec<Rest>,
    /// For a slice, the points from which these moves reach it.
    sources: HashMap<Set, Set>,
}

/// Finds all the P-positions of a game on N^d, in which a move adds one of finitely many vectors
/// and must stay in N^d. The last non-zero coordinate of each vector must be negative.
///
/// ```
/// use grundy_theory::Budget;
/// use grundy_theory::quotient::{EMPTY, Reach, Solver};
///
/// // One pile, from which a move takes one or two counters, in normal play.
/// let budget = Budget::default();
/// let mut solver = Solver::new(Reach { slices: 64, steps: 1 << 20 }, &budget);
/// solver.add_axis(vec![(1, vec![]), (2, vec![])])?;
/// let p_set = solver.p_set(1, EMPTY)?;
/// assert_eq!(solver.sets.periods(p_set), [[0, 3]]);
/// assert!(solver.sets.contains(p_set, [3000].into_iter()));
/// # Ok::<(), grundy_theory::quotient::Halt>(())
/// ```
pub struct Solver<'a> {
    /// The store of all the sets that the solver takes and returns.
    pub sets: Sets<'a>,
    /// By axis, in increasing order of the amount subtracted.
    moves: Vec<Vec<Moves>>,
    /// By axis, the P-set for each barred set.
    solved: Vec<Vec<Set>>,
}

impl<'a> Solver<'a> {
    /// A solver with no axes, which gives up at the limits in `reach`.
    pub fn new(reach: Reach, budget: &'a Budget) -> Self {
        Solver { sets: Sets::new(reach, budget), moves: Vec::new(), solved: Vec::new() }
    }

    /// Adds an axis, with the moves for which it is the last axis that changes. Each move is the
    /// amount subtracted on the new axis, and what is added on earlier axes. Results for the
    /// earlier axes stay valid.
    ///
    /// # Panics
    /// If a move subtracts 0, or its [`Rest`] names an axis that is not an earlier one.
    pub fn add_axis(&mut self, mut moves: Vec<(usize, Rest)>) -> Result<(), Halt> {
        let axis = self.moves.len();
        let is_valid = |(decrease, rest): &(usize, Rest)| {
            *decrease > 0 && rest.iter().all(|&(earlier, _)| earlier < axis)
        };
        assert!(
            moves.iter().all(is_valid),
            "a move must lower the new axis, and change no later one"
        );
        moves.sort_unstable();
        moves.dedup();
        self.sets.held += moves.iter().map(|(_, rest)| 48 + 16 * rest.len()).sum::<usize>();
        self.sets.spend(moves.len())?;
        let group = |alike: &[(usize, Rest)]| Moves {
            decrease: alike[0].0,
            rests: alike.iter().map(|(_, rest)| rest.clone()).collect(),
            sources: HashMap::new(),
        };
        self.moves.push(moves.chunk_by(|a, b| a.0 == b.0).map(group).collect());
        self.solved.push(Vec::new());
        self.sets.add_axis();
        Ok(())
    }

    fn sources(&mut self, axis: usize, group: usize, slice: Set) -> Result<Set, Halt> {
        let (sets, moves) = (&mut self.sets, &mut self.moves[axis][group]);
        if let Some(&known) = moves.sources.get(&slice) {
            return Ok(known);
        }
        let mut parts = Vec::new();
        for rest in &moves.rests {
            sets.spend(1)?;
            parts
                .push(rest.iter().try_fold(slice, |set, &(at, by)| sets.shift(axis, set, at, by))?);
        }
        parts.sort_unstable();
        parts.dedup();
        let all = parts.into_iter().try_fold(EMPTY, |all, part| sets.union(axis, all, part))?;
        moves.sources.insert(slice, all);
        sets.held += 32;
        Ok(all)
    }

    /// The P-positions of the game on the first `d` axes: the points that are not in `barred` and
    /// have no move to a P-position.
    ///
    /// `barred` is a set of dimension `d`. Pass [`EMPTY`] for normal play, and the set of positions
    /// with no move for misère play.
    ///
    /// # Panics
    /// If fewer than `d` axes have been added. It may also panic if `barred` is not a set of
    /// dimension `d` in [`Self::sets`].
    pub fn p_set(&mut self, d: usize, barred: Set) -> Result<Set, Halt> {
        let Some(axis) = d.checked_sub(1) else { return Ok(1 - barred) };
        if let Some(&known) = self.solved[axis].get(barred as usize).filter(|&&p| p != UNSOLVED) {
            return Ok(known);
        }
        let node = self.sets.node(d, barred);
        let window = self.moves[axis].last().map_or(0, |moves| moves.decrease);
        // Slices before the first are empty, so the stack holds a full window from the outset.
        let floor = self.sets.stack.len();
        self.sets.spend(window)?;
        self.sets.stack.resize(floor + window, EMPTY);
        let mut nth = 0_usize;
        let start = loop {
            let stack = &self.sets.stack[floor..];
            let recurs = |&earlier: &usize| {
                node.place(earlier) == node.place(nth) && stack[earlier..][..window] == stack[nth..]
            };
            // Short cycles are caught at once, and the others by Brent's method.
            let near = if window <= 4 { nth.saturating_sub(8) } else { nth };
            let mark = (nth > 0).then(|| nth.next_power_of_two() / 2);
            if let Some(start) = (near..nth).chain(mark).find(recurs) {
                break start;
            }
            self.sets.allow(nth + 1)?;
            self.sets.spend(1 + self.moves[axis].len() + window / 64)?;
            let mut here = self.sets.slice(d, node, nth);
            for group in 0..self.moves[axis].len() {
                let earlier =
                    self.sets.stack[floor + window + nth - self.moves[axis][group].decrease];
                if earlier != EMPTY {
                    let sources = self.sources(axis, group, earlier)?;
                    here = self.sets.union(axis, here, sources)?;
                }
            }
            let slice = self.p_set(axis, here)?;
            self.sets.stack.push(slice);
            nth += 1;
        };
        let set = self.sets.close(d, floor + window, start);
        self.sets.stack.truncate(floor);
        let solved = &mut self.solved[axis];
        solved.resize(solved.len().max(barred as usize + 1), UNSOLVED);
        solved[barred as usize] = set;
        Ok(set)
    }
}
