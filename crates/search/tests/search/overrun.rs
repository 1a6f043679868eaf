//! A reply that looks cheap however long it is searched must not keep a rival waiting for ever.

use grundy_search::{Budget, Prediction, Rules, Settings, Solver, Sum};
use std::ops::ControlFlow::{self, Continue};

/// The number of moves in each lost position under the slow reply.
const WIDTH: u64 = 140;

/// A tree, whose lands are keyed by a depth and a number. Both replies from the root win. The proof
/// of the first has `WIDTH` cubed leaves, and its disproof number falls as it is searched. The
/// second has no move, but a high cost. Another root, `[7, 0]`, has the first reply and a losing move,
/// and `[10, 0]` leads to that root or to another rival.
#[derive(Clone)]
struct TwoReplies {
    rival_cost: f32,
    /// Unless this is zero, the first reply is replaced by this many, which all lead to it.
    paths: u64,
}

const RIVAL: [u64; 2] = [1, 1];

fn land(key: [u64; 2], cost: f32) -> Sum {
    let mut sum = Sum::default();
    sum.add_land(&key, cost);
    sum
}

impl Rules for TwoReplies {
    fn options(
        &mut self,
        key: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match *key {
            [0, _] => {
                let first = if self.paths == 0 { 1 } else { 8 };
                (0..self.paths.max(1)).try_for_each(|path| visit(&land([first, path], 1.0)))?;
                visit(&land(RIVAL, self.rival_cost))
            }
            [7, _] => {
                [[6, u64::MAX], [1, 0]].into_iter().try_for_each(|key| visit(&land(key, 1.0)))
            }
            [10, _] => {
                visit(&land([7, 0], 1.0))?;
                visit(&land([11, 0], 10.0))
            }
            [8, path] => visit(&land([9, path], 1.0)),
            [9, _] => visit(&land([1, 0], 1.0)),
            [6, _] => visit(&Sum::default()),
            [depth @ (2 | 4), nth] => visit(&land([depth + 1, nth], 1.0)),
            [depth @ (1 | 3 | 5), nth] if key != RIVAL => {
                // A higher cost nearer the root keeps the search depth-first.
                let cost = [1e4, 1e2, 1.0][depth as usize / 2];
                (0..WIDTH).try_for_each(|own| visit(&land([depth + 1, nth * WIDTH + own], cost)))
            }
            _ => Continue(()),
        }
    }

    fn predict(&mut self, _: &[u64]) -> Option<Prediction> {
        Some(Prediction { probabilities: [1.0, 1.0, 0.0, 0.0, 0.0, 0.0], member: None })
    }
}

/// A solver that has turned to the cheapest rival that the slow reply's own numbers never bring it to.
fn after_rival(paths: u64) -> Solver<TwoReplies> {
    let solve = |step| {
        let rules = TwoReplies { rival_cost: 1.2_f32.powi(step), paths };
        let mut solver = Solver::new(rules, Settings::default());
        assert_eq!(solver.is_lost(&land([0, 0], 1.0), &Budget::default()), Ok(false));
        solver
    };
    (0..100).map(solve).find(|solver| solver.progress().snapshot().expanded > 1 << 20).unwrap()
}

#[test]
fn a_reply_that_has_overrun_gives_way_to_its_rival() {
    let waited = after_rival(0).progress().snapshot().expanded;
    assert!(waited < WIDTH.pow(3) / 2, "{waited}");
}

#[test]
fn replies_that_lead_to_one_node_share_its_overrun() {
    let waited = after_rival(8).progress().snapshot().expanded;
    // With an allowance each, they would finish the slow proof between them.
    assert!(waited < WIDTH.pow(3), "{waited}");
}

#[test]
fn a_root_that_inherits_an_overrun_still_counts_its_settled_moves() {
    let mut solver = after_rival(0);
    // The root's visit ends when it inherits. It is then restored from the cache, with one child.
    assert_eq!(solver.is_lost(&land([7, 0], 1.0), &Budget::default()), Ok(false));
    let progress = solver.progress().snapshot();
    assert_eq!((progress.root_settled, progress.root_moves), (1, 2));
}

#[test]
fn a_root_counts_the_moves_that_an_earlier_search_settled() {
    let mut solver = after_rival(0);
    assert_eq!(solver.is_lost(&land([10, 0], 1.0), &Budget::default()), Ok(false));
    assert_eq!(solver.is_lost(&land([7, 0], 1.0), &Budget::default()), Ok(false));
    let progress = solver.progress().snapshot();
    assert_eq!((progress.root_settled, progress.root_moves), (1, 2));
}
