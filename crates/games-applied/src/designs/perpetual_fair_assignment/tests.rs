//! The dues, the counting argument and both searches against plainer methods.

use super::*;
use rand::{Rng, SeedableRng};

type Bound<'a> = &'a dyn Fn(usize, usize) -> usize;

#[test]
fn the_dues_are_the_bounds_on_each_persons_items() {
    for n in 1..=13_usize {
        let formulas: [(Condition, Bound); 4] = [
            (Condition::Top, &|t, j| if j == 1 { n.div_ceil(t) } else { n + 1 }),
            (Condition::Balanced, &|t, j| (j * n).div_ceil(t)),
            (Condition::Shortfall(1), &|t, j| j * n / t + 1),
            (Condition::Shortfall(2), &|t, j| (j + 1) * n / t + 1),
        ];
        for (condition, bound) in formulas {
            let rule = Rule { people: n, condition };
            for (t, top) in (1..=2 * n).flat_map(|t| (1..=n).map(move |top| (t, top))) {
                assert_eq!(rule.due(t, top), (1..=t).filter(|&j| bound(t, j) <= top).count());
            }
        }
    }
}

/// The most fair days that begin with these cells, by trying every item in every later cell.
fn backtracked(bounds: &[Vec<u64>], cells: &mut Vec<u64>, repeats: bool) -> usize {
    let n = bounds.len();
    let (day, person) = (cells.len() / n, cells.len() % n);
    let mut max = day;
    for item in (1..=n as u64).filter(|&item| day > 0 || item == person as u64 + 1) {
        let mut had: Vec<_> = cells.iter().copied().skip(person).step_by(n).collect();
        if max == n || cells[day * n..].contains(&item) || !repeats && had.contains(&item) {
            continue;
        }
        had.push(item);
        had.sort_unstable();
        if had.iter().zip(&bounds[day]).all(|(item, bound)| item <= bound) {
            cells.push(item);
            max = max.max(backtracked(bounds, cells, repeats));
            cells.pop();
        }
    }
    max
}

#[test]
fn the_longest_rota_agrees_with_backtracking() {
    let (context, mut rng) = (Context::default(), rand_pcg::Pcg64::seed_from_u64(1));
    for (n, repeats) in [(3, true), (4, true), (4, false), (5, false)].repeat(30) {
        let mut bound = |t: usize, j: usize| {
            let change = [0, 0, 2, 2, 2].get(rng.random_range(0..30)).unwrap_or(&1);
            ((j * n).div_ceil(t) + change - 1).clamp(1, n) as u64
        };
        let bounds: Vec<Vec<_>> = (1..=n).map(|t| (1..=t).map(|j| bound(t, j)).collect()).collect();
        let expected = backtracked(&bounds, &mut Vec::new(), repeats);
        let rule = Rule { people: n, condition: Condition::Bounds(bounds) };
        let alone = sat::longest(&rule, n, repeats, Rota::new(), &context).unwrap();
        for rota in [longest(&rule, n, repeats, &context).unwrap().0, alone] {
            assert!(
                is_rota(&rota, n, repeats) && rule.breaches(&rota, &context).unwrap().is_empty()
            );
            assert_eq!(rota.len(), expected);
        }
        if !repeats {
            assert_eq!(count::squares(&rule, &context).unwrap().is_zero(), expected < n);
        }
    }
}

#[test]
fn the_solver_alone_confirms_the_count_against_twelve_people() {
    let rule = Rule { people: 12, condition: Condition::Balanced };
    assert_eq!(rule.obstacle(12).unwrap().0, 4);
    assert_eq!(sat::longest(&rule, 12, true, Rota::new(), &Context::default()).unwrap().len(), 3);
}
