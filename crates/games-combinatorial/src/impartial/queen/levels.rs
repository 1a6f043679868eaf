//! Distant P-positions, without the sieve.
//!
//! Seen from the first unused diagonal, the sieve is a machine that reads for each row whether it is
//! some earlier b, and writes the same bits for later rows. So the rows fall into levels, each written
//! while the one before is read. One bit of the first level passes through a stack of machines, one
//! for each level, and its effect depends only on their states. For some jumps, such as (2,3), few
//! stacks ever occur. Each is run once, and any row is then reached by one step for each level.

use super::Queen;
use grundy_frame::{Budget, Stopped};
use grundy_input::names::Names;
use grundy_theory::impartial::Flow;
use hashbrown::HashMap;

/// The first level starts at this row, and the longest jump is far shorter.
const FIRST_ROW: u64 = 400;
const MAX_JUMP: u64 = 10;

/// The method is given up after so many runs of a stack, or if a state is larger than this.
const MAX_RUNS: usize = 500_000;
const MAX_STATE: usize = 200;

/// The sieve before a row a. Each number is less `fresh`, the least diagonal after all the used ones,
/// and a column is also less a.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// The unused diagonals below `fresh`, in increasing order.
    skipped: Vec<i64>,
    /// The used columns that a later row could still want.
    columns: Vec<i64>,
    /// The column of the P-position of each row before, the latest first.
    recent: Vec<Option<i64>>,
}

/// What some rows add: their number, their P-positions, and how far `fresh` advances.
pub type Totals = [i128; 3];

fn plus(a: Totals, b: Totals) -> Totals {
    [0, 1, 2].map(|nth| a[nth] + b[nth])
}

impl State {
    fn lowest(&self) -> i64 {
        self.skipped.first().copied().unwrap_or(0)
    }

    /// Reads a row. Gives the diagonal of its P-position, and the bits that have become final.
    fn step(&mut self, is_taken: bool, [k, l]: [u64; 2]) -> (Option<i64>, Vec<bool>) {
        let lands = |column: i64, rows: u64, columns: u64| {
            self.recent[rows as usize - 1] == Some(column - columns as i64)
        };
        let is_lost = |&column: &i64| {
            !(self.columns.contains(&column) || lands(column, k, l) || lands(column, l, k))
        };
        let (from, found) = (
            self.lowest(),
            self.skipped.iter().copied().chain(0..).find(is_lost).filter(|_| !is_taken),
        );
        let advance = found.map_or(0, |found| (found + 1).max(0));
        self.skipped = self
            .skipped
            .iter()
            .copied()
            .chain(0..advance)
            .filter(|&each| Some(each) != found)
            .map(|each| each - advance)
            .collect();
        self.columns.extend(found);
        let to = self.lowest() + advance + 1;
        let written = (from..to).map(|column| self.columns.contains(&column)).collect();
        self.columns = self
            .columns
            .iter()
            .filter(|&&column| column >= to)
            .map(|column| column - advance - 1)
            .collect();
        self.columns.sort_unstable();
        self.recent = [found]
            .iter()
            .chain(&self.recent)
            .take(l as usize)
            .map(|column| column.map(|column| column - advance - 1))
            .collect();
        (found, written)
    }
}

/// A row, with its P-position if it has one.
pub struct Row {
    pub a: i128,
    pub b: Option<i128>,
    /// The least diagonal that no earlier row has used.
    pub lowest: i128,
}

/// A state's number, and the number of the stack of the later levels, if there are any.
type Stack = (usize, Option<usize>);

/// For a row, a column or a diagonal: whether the totals let it be used yet, and whether a row is too
/// late to use it.
type Line<'a> = (&'a dyn Fn(Totals) -> bool, &'a dyn Fn(&Row) -> bool);

pub struct Levels {
    jump: [u64; 2],
    /// The P-positions before the first level, and that level's bits.
    pub first_pairs: Vec<[u64; 2]>,
    bits: Vec<bool>,
    /// The state at the start of each level, and the totals of all the rows before it.
    starts: Vec<(usize, Totals)>,
    states: Names<State>,
    stacks: Names<Stack>,
    /// The stack after one bit, and what its last level has read.
    runs: HashMap<(usize, bool), (usize, Totals)>,
}

impl Levels {
    /// `None` for a long jump, or for none.
    pub fn new(queen: Queen, misere: bool, budget: &Budget) -> Result<Option<Self>, Stopped> {
        let (Some(jump), mut pairs) = (queen.jump.filter(|jump| jump[1] <= MAX_JUMP), Vec::new())
        else {
            return Ok(None);
        };
        queen.sieve(misere, budget, |pair| {
            pairs.extend((pair[0] < FIRST_ROW).then_some(pair));
            if pair[0] < FIRST_ROW { Flow::Continue(()) } else { Flow::Break(()) }
        })?;
        let fresh = pairs.iter().map(|[a, b]| b - a + 1).max().unwrap_or(0);
        let skipped = Vec::from_iter(
            (0..fresh).filter(|&diagonal| pairs.iter().all(|[a, b]| b - a != diagonal)),
        );
        let (lowest, relative) = (skipped.first().copied().unwrap_or(fresh), |b: u64| {
            b as i64 - (FIRST_ROW + fresh) as i64
        });
        let mut columns = Vec::from_iter(
            pairs.iter().filter(|pair| pair[1] >= FIRST_ROW + lowest).map(|pair| relative(pair[1])),
        );
        columns.sort_unstable();
        let recent = (1..=jump[1])
            .map(|back| {
                pairs.iter().find(|pair| pair[0] + back == FIRST_ROW).map(|pair| relative(pair[1]))
            })
            .collect();
        let state = State {
            skipped: skipped.iter().map(|&diagonal| diagonal as i64 - fresh as i64).collect(),
            columns,
            recent,
        };
        let bits = (FIRST_ROW..FIRST_ROW + lowest)
            .map(|row| pairs.iter().any(|pair| pair[1] == row))
            .collect();
        let (starts, (stacks, runs)) =
            (vec![(0, [FIRST_ROW.into(), pairs.len() as i128, fresh.into()])], Default::default());
        // Near the main diagonal a jump could cross it, which the states know nothing of.
        Ok((lowest > jump[1]).then(|| Levels {
            jump,
            first_pairs: pairs,
            bits,
            starts,
            states: Names::from_iter([state]),
            stacks,
            runs,
        }))
    }

    fn run(&mut self, stack: usize, bit: bool) -> Option<(usize, Totals)> {
        if let Some(&known) = self.runs.get(&(stack, bit)) {
            return Some(known);
        }
        let (state, mut later) = self.stacks[stack];
        let mut state = self.states[state].clone();
        let (found, written) = state.step(bit, self.jump);
        let mut totals =
            [1, found.is_some().into(), found.map_or(0, |found| (found + 1).max(0).into())];
        if let Some(later) = &mut later {
            totals = [0; 3];
            for bit in written {
                let (after, own) = self.run(*later, bit)?;
                (*later, totals) = (after, plus(totals, own));
            }
        }
        let is_small =
            self.runs.len() < MAX_RUNS && state.skipped.len() + state.columns.len() < MAX_STATE;
        let after = self.stacks.insert_full((self.states.insert_full(state).0, later)).0;
        self.runs.insert((stack, bit), (after, totals));
        is_small.then_some((after, totals))
    }

    /// The first row from the first level on, after which the totals satisfy `is_enough`. Once they do,
    /// all later ones must. It is `None` if the method fails for this jump.
    pub fn find(&mut self, is_enough: impl Fn(Totals) -> bool) -> Option<Row> {
        let last = self.starts.iter().skip(1).take_while(|start| !is_enough(start.1)).count();
        let stack = self.starts[..=last]
            .iter()
            .rev()
            .fold(None, |later, start| Some(self.stacks.insert_full((start.0, later)).0));
        let (mut stack, mut before, mut bits) =
            (stack?, self.starts[last].1, self.bits.clone().into_iter());
        while let Some(bit) = bits.next() {
            let (after, own) = self.run(stack, bit)?;
            if !is_enough(plus(before, own)) {
                (stack, before) = (after, plus(before, own));
                continue;
            }
            let (state, later) = self.stacks[stack];
            let (lowest, (found, written)) =
                (self.states[state].lowest(), self.states[state].clone().step(bit, self.jump));
            let Some(later) = later else {
                let [a, _, fresh] = before;
                return Some(Row {
                    a,
                    b: found.map(|found| a + fresh + i128::from(found)),
                    lowest: fresh + i128::from(lowest),
                });
            };
            (stack, bits) = (later, written.into_iter());
        }
        // The whole level was not enough, and its last machine starts the next.
        let end = std::iter::successors(Some(self.stacks[stack]), |stack| {
            stack.1.map(|later| self.stacks[later])
        })
        .last()?;
        self.starts.push((end.0, before));
        self.find(is_enough)
    }

    /// Some P-positions (a,b), among them all that are one move from (x,y), where x <= y.
    pub fn near(&mut self, [x, y]: [i128; 2]) -> Option<Vec<[u64; 2]>> {
        let (mut pairs, back) = (self.first_pairs.clone(), i128::from(self.jump[1]));
        let lines: [Line; 4] = [
            (&|[rows, ..]| rows > x - back, &|_| false),
            (&|[rows, _, fresh]| rows + fresh > x, &|row| row.a + row.lowest > x),
            (&|[rows, _, fresh]| rows + fresh > y, &|row| row.a + row.lowest > y),
            (&|[.., fresh]| fresh > y - x, &|row| row.lowest > y - x),
        ];
        for (is_open, is_past) in lines {
            let mut row = self.find(is_open)?;
            while row.a <= x && !is_past(&row) {
                pairs.extend(row.b.and_then(|b| Some([row.a as u64, b.try_into().ok()?])));
                row = self.find(|[rows, ..]| rows > row.a + 1)?;
            }
        }
        Some(pairs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_and_moves_agree_with_the_sieve() {
        let budget = &Budget::default();
        for (jump, misere) in [([2, 3], false), ([2, 3], true), ([1, 2], false), ([3, 5], false)] {
            let (queen, mut pairs) = (Queen { jump: Some(jump) }, Vec::new());
            let _ = queen.sieve(misere, budget, |pair| {
                if (pairs.push(pair), pairs.len()).1 < 30_000 {
                    Flow::Continue(())
                } else {
                    Flow::Break(())
                }
            });
            let mut levels = Levels::new(queen, misere, budget).unwrap().unwrap();
            for (n, &[a, b]) in
                pairs.iter().enumerate().take(18_000).skip(levels.first_pairs.len()).step_by(35)
            {
                let row = levels.find(|[_, count, _]| count > n as i128).unwrap();
                assert_eq!((row.a, row.b), (a.into(), Some(b.into())));
                let from = [a + n as u64 % 4, [b + n as u64 % 5, a + 700, 3 * b][n % 3]];
                let reached = |all: &[[u64; 2]]| {
                    std::collections::BTreeSet::from_iter(
                        all.iter()
                            .flat_map(|&[a, b]| [[a, b], [b, a]])
                            .filter(|&to| queen.reaches(from, to)),
                    )
                };
                assert_eq!(
                    reached(&levels.near(from.map(i128::from)).unwrap()),
                    reached(&pairs[..n + 5])
                );
            }
        }
    }
}
