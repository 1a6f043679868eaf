//! The engine against plain recursion, on random games that split.

use super::misere::Misere;
use super::players::Players;
use super::*;
use hashbrown::HashMap;
use rand::{Rng, SeedableRng};

/// A position is some heaps, and a move replaces one by any of its listed sums of smaller ones.
#[derive(Clone)]
struct Random(Vec<Vec<Vec<u64>>>);

impl Random {
    fn new(seed: u64) -> Self {
        let mut random = rand_pcg::Pcg64::seed_from_u64(seed);
        let mut options = |heap: u64| {
            let count = if heap == 0 { 0 } else { random.random_range(0..5) };
            let option = |_| {
                let first = random.random_range(0..heap);
                vec![first, random.random_range(0..heap - first)]
            };
            (0..count).map(option).collect()
        };
        Random((0..13).map(&mut options).collect())
    }

    /// The value of a whole position, with no use of sums.
    fn plain<V: Copy>(
        &self,
        heaps: &[u64],
        seen: &mut HashMap<Vec<u64>, V>,
        rule: &impl Fn(&[V]) -> V,
    ) -> V {
        let mut key: Vec<_> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
        key.sort_unstable();
        if !seen.contains_key(&key) {
            let mut values = Vec::new();
            let _ = self.moves(&key, &mut |option| {
                values.push(self.plain(option, seen, rule));
                Flow::Continue(())
            });
            seen.insert(key.clone(), rule(&values));
        }
        seen[&key]
    }
}

impl Ruleset for Random {
    fn moves(&self, heaps: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        (0..heaps.len()).try_for_each(|nth| {
            let after = |option: &Vec<u64>| [&heaps[..nth], option, &heaps[nth + 1..]].concat();
            self.0[heaps[nth] as usize].iter().try_for_each(|option| visit(&after(option)))
        })
    }

    fn split(&self, heaps: &[u64], component: &mut dyn FnMut(&[u64])) {
        heaps.chunks(1).for_each(component);
    }

    fn show(&self, heaps: &[u64]) -> String {
        format!("{heaps:?}")
    }

    fn length(&self, heaps: &[u64]) -> u64 {
        heaps.iter().sum()
    }

    fn evaluator(self: Arc<Self>, _: &Budget) -> Result<Box<dyn Evaluator>, Error> {
        Ok(Tabulated::boxed(self))
    }
}

#[test]
fn every_convention_agrees_with_plain_recursion() {
    let budget = Budget::default().with_memory(256 << 20);
    for seed in 0..60 {
        let (game, heaps) = (Random::new(seed), [12, 11 - seed % 3, 6, 6]);
        let position = Position::new("", game.clone(), heaps.to_vec());
        let mex = |values: &[u64]| (0..).find(|value| !values.contains(value)).unwrap();
        let nimber = game.plain(&heaps, &mut HashMap::new(), &mex);
        let mut table = Tabulated::boxed(position.rules.clone());
        assert_eq!(table.nimber(&heaps, &budget), Ok(nimber), "seed {seed}");

        let (terms, halves) = ([position.clone(), position], [&heaps[..2], &heaps[2..]]);
        let loses = |lost: &[bool]| !lost.is_empty() && !lost.contains(&true);
        let lost = game.plain(&heaps, &mut HashMap::new(), &loses);
        assert_eq!(Misere::new(&terms, &budget).is_lost(&halves, &budget), Ok(lost), "seed {seed}");

        let safe = |options: &[[bool; 3]]| {
            let all = |seat: usize| options.iter().all(|option| option[seat]);
            [options.iter().any(|option| option[2]), all(0), all(1)]
        };
        let seats = Players::new(&terms, 3).outcome(&halves, &budget).unwrap();
        let expected = game.plain(&heaps, &mut HashMap::new(), &safe);
        assert_eq!([0, 1, 2].map(|seat| seats.contains(seat)), expected, "seed {seed}");
    }
}

#[test]
fn a_length_that_a_move_does_not_decrease_is_refused() {
    struct Countdown;
    impl Ruleset for Countdown {
        fn moves(&self, pile: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
            pile[0].checked_sub(1).map_or(Flow::Continue(()), |left| visit(&[left]))
        }
        fn show(&self, pile: &[u64]) -> String {
            pile[0].to_string()
        }
        fn length(&self, pile: &[u64]) -> u64 {
            pile[0].saturating_sub(1)
        }
    }
    let pile = Position::new("Countdown", Countdown, vec![4]);
    let refusal = solve(&[pile], Play::Misere, 1, &Budget::default()).unwrap_err().to_string();
    assert!(refusal.contains("from 1 to 0 must decrease"), "{refusal}");
}
