//! A reply that looks cheap however long it is searched must not keep a rival waiting for ever.

use grundy_search::{Budget, Prediction, Rules, Settings, Solver, Sum};
use std::ops::ControlFlow::{self, Continue};

/// The number of moves in each lost position under the slow reply.
const WIDTH: u64 = 140;

/// A tree, whose lands are keyed by a depth and a number. Both replies from the root win. The proof
/// of the first has `WIDTH` cubed leaves, and its disproof number falls as it is searched. The
/// second has no move, but a high cost.
#[derive(Clone)]
struct TwoReplies {
    rival_cost: f32,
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
                visit(&land([1, 0], 1.0))?;
                visit(&land(RIVAL, self.rival_cost))
            }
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

#[test]
fn a_reply_that_has_overrun_gives_way_to_its_rival() {
    let expansions = |step| {
        let rules = TwoReplies { rival_cost: 1.2_f32.powi(step) };
        let mut solver = Solver::new(rules, Settings::default());
        assert_eq!(solver.is_lost(&land([0, 0], 1.0), &Budget::default()), Ok(false));
        solver.progress().snapshot().expanded
    };
    // The cheapest rival that the slow reply's own numbers never bring the search to.
    let waited = (0..100).map(expansions).find(|&count| count > 1 << 20).unwrap();
    assert!(waited < WIDTH.pow(3) / 2, "{waited}");
}
