//! A couple may be won by an upper bound on its land's nimber.

use grundy_search::{Budget, Nimber, Prediction, Rules, Settings, Solver, Sum};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::ops::ControlFlow;
use std::time::Duration;

fn couple(key: &[u64], heap: Nimber) -> Sum {
    let mut sum = Sum::default();
    sum.add_land(key, 10.0);
    sum.add_heap(heap);
    sum
}

/// The land `[0]` has one option, `[1]`, which has a move to \*1 and a move into a tree that no search
/// can finish. So the nimber of `[0]` is 0 or 1, and it is not known which.
#[derive(Clone)]
struct Undecided;

impl Rules for Undecided {
    fn options(
        &mut self,
        key: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match *key {
            [0] => visit(&couple(&[1], 0)),
            [1] => {
                let mut one = Sum::default();
                one.add_heap(1);
                visit(&one)?;
                visit(&couple(&[30, 0], 0))
            }
            [height, nth] if height > 0 => {
                (0..4).try_for_each(|own| visit(&couple(&[height - 1, 4 * nth + own], 0)))
            }
            _ => ControlFlow::Continue(()),
        }
    }

    fn predict(&mut self, _: &[u64]) -> Option<Prediction> {
        Some(Prediction { probabilities: [1.0; Prediction::NIMBERS], member: None })
    }
}

#[test]
fn a_large_heap_is_won_though_the_nimber_is_out_of_reach() {
    for threads in [1, 2] {
        let mut solver = Solver::new(Undecided, Settings::default().threads(threads));
        let budget = Budget::lasting(Duration::from_secs(60));
        for heap in [2, 3, 1000] {
            assert_eq!(solver.is_lost(&couple(&[0], heap), &budget), Ok(false));
        }
        assert!(solver.known_nimbers(&couple(&[0], 0)).eq([None]));
    }
}

/// A game on the numbers below `LANDS`, with seeded random moves and predictions.
#[derive(Clone)]
struct RandomGraph(u64);

const LANDS: u64 = 6000;

impl RandomGraph {
    fn moves(&self, land: u64) -> Vec<u64> {
        let mut rng = Pcg64::seed_from_u64(self.0 * LANDS + land);
        let count = rng.random_range(3..7);
        (0..count).filter_map(|_| land.checked_sub(rng.random_range(1..300))).collect()
    }

    fn nimbers(&self) -> Vec<Nimber> {
        let mut nimbers: Vec<Nimber> = Vec::new();
        for land in 0..LANDS {
            let options = Vec::from_iter(self.moves(land).iter().map(|&to| nimbers[to as usize]));
            nimbers.push((0..Nimber::MAX).find(|value| !options.contains(value)).unwrap());
        }
        nimbers
    }
}

impl Rules for RandomGraph {
    fn options(
        &mut self,
        key: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.moves(key[0]).into_iter().try_for_each(|to| visit(&couple(&[to], 0)))
    }

    fn predict(&mut self, key: &[u64]) -> Option<Prediction> {
        Some(Prediction { probabilities: Pcg64::seed_from_u64(key[0]).random(), member: None })
    }
}

#[test]
fn bounds_change_no_answer() {
    let (budget, mut bounded) = (Budget::default(), 0);
    for seed in 0..24 {
        let (game, threads) = (RandomGraph(seed), 1 + seed as usize % 2);
        let nimbers = game.nimbers();
        let mut solver = Solver::new(game, Settings::default().threads(threads));
        for land in (0..LANDS).step_by(LANDS as usize / 4).map(|land| land + LANDS / 4 - 1) {
            let is_lost = solver.is_lost(&couple(&[land], 7), &budget);
            assert_eq!(is_lost, Ok(false), "seed {seed}, land {land}");
            // It has too few moves for one to reach nimber 7, so the win is by a move in the heap.
            bounded += solver.known_nimbers(&couple(&[land], 0)).filter(Option::is_none).count();
        }
        for (land, &nimber) in (0..LANDS).zip(&nimbers).skip(299).step_by(300) {
            let found = solver.nimber(&couple(&[land], 0), &budget);
            assert_eq!(found, Ok(nimber), "seed {seed}, land {land}");
        }
    }
    assert!(bounded > 0, "no land was won by a bound");
}
