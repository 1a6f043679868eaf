//! The search on a rule set that has nothing to do with Sprouts: octal games, where a move takes
//! counters from a heap and may split the rest in two. Plain mex tables are the oracle.

use crate::common::{Octal, heaps};
use grundy_search::misere::{Misere, Moves, Parts};
use grundy_search::{
    Budget, Evaluation, FamilyMember, Nimber, Prediction, Rules, Settings, Solver, Stage, Stopped,
    Sum,
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

fn parts(sizes: &[u64]) -> Parts {
    let mut parts = Parts::default();
    sizes.iter().filter(|&&size| size > 0).for_each(|&n| parts.add(&[n], n as f32, n as u16));
    parts
}

impl Moves for Octal {
    type Label = ();

    fn children(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Parts, ()) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.results(land[0]).try_for_each(|sizes| visit(&parts(&sizes), ()))
    }
}

/// The misère Grundy value of some heaps, from its definition.
fn misere_value(
    game: &Octal,
    mut sizes: Vec<u64>,
    known: &mut HashMap<Vec<u64>, Nimber>,
) -> Nimber {
    sizes.retain(|&size| size > 0);
    sizes.sort();
    if let Some(&value) = known.get(&sizes) {
        return value;
    }
    let mut options = Vec::new();
    for at in 0..sizes.len() {
        for rest in game.results(sizes[at]) {
            options.push(misere_value(
                game,
                [&sizes[..at], &rest, &sizes[at + 1..]].concat(),
                known,
            ));
        }
    }
    let mex = (0..Nimber::MAX).find(|value| !options.contains(value)).unwrap();
    *known.entry(sizes).or_insert(if options.is_empty() { 1 } else { mex })
}

#[test]
fn misere_values_of_random_games_do_not_depend_on_which_lands_are_trees() {
    let (mut rng, budget) = (Pcg64::seed_from_u64(7), Budget::default());
    for _ in 0..200 {
        let game = Octal((0..3).map(|_| rng.random_range(0..8)).collect());
        let sizes: Vec<u64> = (0..3).map(|_| rng.random_range(0..12)).collect();
        let mut misere =
            Misere::new(game.clone(), rng.random_range(0..12), 1 << rng.random_range(8..20));
        let settings = Settings::default().threads(rng.random_range(1..4)).memory(1 << 20);
        let sum = misere.sum(&parts(&sizes[1..]), &[parts(&sizes[..1])], &budget);
        let value = misere_value(&game, sizes, &mut HashMap::new());
        assert_eq!(Solver::new(misere, settings).nimber(&sum, &budget), Ok(value));
    }
}

fn kayles() -> Octal {
    Octal(vec![7, 7])
}

#[test]
fn kayles_settles_into_its_period_of_twelve() {
    let mut solver = Solver::new(kayles(), Settings::default());
    let found: Vec<_> =
        (72..96).map(|n| solver.nimber(&heaps(&[n]), &Budget::default()).unwrap()).collect();
    assert_eq!(found, [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7].repeat(2));
}

#[test]
fn random_games_match_plain_mex_under_any_settings() {
    let (mut rng, budget, mut evicted) = (Pcg64::seed_from_u64(1), Budget::default(), 0);
    for _ in 0..150 {
        let game = Octal((0..rng.random_range(1..5)).map(|_| rng.random_range(0..8)).collect());
        let nimbers = game.nimbers(40);
        let (threads, memory) =
            (rng.random_range(1..5), [0, 20_000, 1 << 24][rng.random_range(0..3)]);
        let mut solver =
            Solver::new(game.clone(), Settings::default().threads(threads).memory(memory));
        let largest = if memory == 0 { 22 } else { 40 };
        for _ in 0..4 {
            let sizes: Vec<u64> =
                (0..rng.random_range(0..4)).map(|_| rng.random_range(0..=largest)).collect();
            let (mut sum, heap) = (heaps(&sizes), rng.random_range(0..4));
            sum.add_heap(heap);
            let expected = sizes.iter().fold(heap, |total, &size| total ^ nimbers[size as usize]);
            let case =
                format!("0.{:?} on {sizes:?} + *{heap}, {threads} threads, {memory} bytes", game.0);
            assert_eq!(solver.is_lost(&sum, &budget), Ok(expected == 0), "{case}");
            assert_eq!(solver.nimber(&sum, &budget), Ok(expected), "{case}");
        }
        evicted += solver.progress().snapshot().evicted;
    }
    assert!(evicted > 0, "the tiny tables never filled");
}

#[test]
fn find_lost_names_a_lost_option_or_none() {
    let nimbers = kayles().nimbers(30);
    for (heap, beside) in (0..=30).flat_map(|heap| (0..4).map(move |beside| (heap, beside))) {
        let results: Vec<_> = kayles().results(heap).collect();
        let options: Vec<_> = results.iter().map(|&[a, b]| heaps(&[a, b, beside])).collect();
        let is_lost = |&[a, b]: &[u64; 2]| {
            nimbers[a as usize] ^ nimbers[b as usize] == nimbers[beside as usize]
        };
        let mut solver = Solver::new(kayles(), Settings::default().memory(1 << 20));
        match solver.find_lost(&options, &Budget::default()).unwrap() {
            Some(at) => assert!(is_lost(&results[at])),
            None => assert!(!results.iter().any(is_lost)),
        }
    }
}

#[test]
fn large_nimbers_and_long_games_are_no_trouble() {
    let budget = Budget::default();
    let nim = Octal(vec![3; 100]);
    assert_eq!(
        Solver::new(nim, Settings::default()).nimber(&heaps(&[100, 37]), &budget),
        Ok(100 ^ 37)
    );
    let one_at_a_time = Octal(vec![3]);
    assert_eq!(
        Solver::new(one_at_a_time, Settings::default()).is_lost(&heaps(&[100_000]), &budget),
        Ok(true)
    );
}

#[test]
fn a_spent_budget_gives_no_answer_and_spoils_no_later_one() {
    /// Interrupts its budget after a given number of expansions.
    #[derive(Clone)]
    struct Impatient(Budget, usize);

    impl Rules for Impatient {
        fn options(
            &mut self,
            land: &[u64],
            visit: impl FnMut(&Sum) -> ControlFlow<()>,
        ) -> ControlFlow<()> {
            self.1 = self.1.saturating_sub(1);
            if self.1 == 0 {
                self.0.interrupt();
            }
            kayles().options(land, visit)
        }
    }

    for threads in 1..4 {
        let (budget, row) = (Budget::default(), heaps(&[150]));
        let mut solver =
            Solver::new(Impatient(budget.clone(), 30), Settings::default().threads(threads));
        assert_eq!(solver.nimber(&row, &Budget::lasting(Duration::ZERO)), Err(Stopped::Time));
        assert_eq!(solver.nimber(&row, &budget), Err(Stopped::Interrupted));
        assert_eq!(solver.nimber(&row, &Budget::default()), Ok(kayles().nimbers(150)[150]));
    }
}

#[test]
fn options_that_cannot_fit_stop_the_search() {
    let mut solver = Solver::new(Octal(vec![4]), Settings::default().memory(1 << 20));
    assert_eq!(solver.is_lost(&heaps(&[1 << 40]), &Budget::default()), Err(Stopped::Memory));
}

/// An octal game whose stages, predictions, families and costs are drawn at random.
#[derive(Clone)]
struct Misled(Octal, Pcg64);

impl Rules for Misled {
    fn options(
        &mut self,
        land: &[u64],
        visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.0.options(land, visit)
    }

    fn options_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        let mut sides = Pcg64::seed_from_u64(land[0]);
        let wanted = |_: &[u64; 2]| sides.random::<bool>() == (stage == Stage::Late);
        self.0.results(land[0]).filter(wanted).try_for_each(|parts| visit(&heaps(&parts)))?;
        ControlFlow::Continue(self.1.random_range(1..=u16::MAX))
    }

    fn predict(&mut self, land: &[u64]) -> Option<Prediction> {
        let wild = [0.0, 1e-30, 1.0, 1e30, f32::INFINITY, f32::NAN, -1.0];
        let probabilities = std::array::from_fn(|_| wild[self.1.random_range(0..wild.len())]);
        let member = FamilyMember {
            family: (land[0] % 5) << 60,
            shift: self.1.random(),
            depth: self.1.random(),
            subfamily: self.1.random_bool(0.5).then_some((land[0] % 7) << 59),
        };
        self.1.random_bool(0.9).then_some(Prediction { probabilities, member: Some(member) })
    }

    fn evaluate(&mut self, land: &[u64]) -> Option<Evaluation> {
        let wild = [0.0, 3.0, -3.0, 500.0, -500.0, f32::INFINITY, f32::NAN];
        let [cost, proof] = [(); 2].map(|()| wild[self.1.random_range(0..wild.len())]);
        Some(Evaluation { prediction: self.predict(land)?, cost, proof })
    }
}

#[test]
fn no_prediction_and_no_staging_changes_an_answer() {
    let mut rng = Pcg64::seed_from_u64(7);
    for round in 0..40 {
        let game = Octal((0..3).map(|_| rng.random_range(0..8)).collect());
        let memory = if round % 4 < 2 { 1 << 24 } else { 1 << 16 };
        let settings = Settings::default().threads(1 + round % 2).memory(memory);
        let mut solver = Solver::new(Misled(game.clone(), Pcg64::from_rng(&mut rng)), settings);
        for (heap, &nimber) in game.nimbers(40).iter().enumerate().rev() {
            let found = solver.nimber(&heaps(&[heap as u64]), &Budget::default());
            assert_eq!(found, Ok(nimber), "{:?} at {heap}", game.0);
        }
    }
}

/// An octal game that predicts every nimber with equal probability. An even heap's proxy is an odd
/// heap plus a random nim heap. It records whether an odd heap was searched.
#[derive(Clone)]
struct WithProxy(Octal, Pcg64, Arc<AtomicBool>);

impl WithProxy {
    fn new(game: &Octal) -> Self {
        WithProxy(game.clone(), Pcg64::seed_from_u64(7), Arc::default())
    }
}

impl Rules for WithProxy {
    fn options(
        &mut self,
        land: &[u64],
        visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.2.fetch_or(land[0] % 2 == 1, Relaxed);
        self.0.options(land, visit)
    }

    fn predict(&mut self, _: &[u64]) -> Option<Prediction> {
        Some(Prediction { probabilities: [1.0; Prediction::NIMBERS], member: None })
    }

    fn proxy(&mut self, land: &[u64]) -> Option<Sum> {
        let mut proxy = heaps(&[(land[0] / 2) | 1]);
        proxy.add_heap(self.1.random_range(0..4));
        land[0].is_multiple_of(2).then_some(proxy)
    }
}

#[test]
fn an_expensive_node_has_its_proxy_searched_and_no_proxy_changes_an_answer() {
    // Moves take two, four or eight, so play never leads from an even heap to an odd one.
    let game = Octal(vec![0, 3, 0, 3, 0, 0, 0, 3]);
    let nimbers = game.nimbers(20_010);
    for (round, heap) in (20_000..20_004).step_by(2).enumerate() {
        let (rules, settings) = (WithProxy::new(&game), Settings::default().threads(1 + round % 2));
        let found =
            Solver::new(rules.clone(), settings).nimber(&heaps(&[heap]), &Budget::default());
        assert_eq!(found, Ok(nimbers[heap as usize]), "at {heap}");
        assert!(rules.2.load(Relaxed), "{heap} had no proxy");
    }
}

#[test]
fn a_sum_switches_from_a_cheap_land_whose_nimber_proves_high() {
    let mut sum = Sum::default();
    sum.add_land(&[100], 1.0);
    sum.add_land(&[2], 1000.0);
    let mut solver = Solver::new(WithProxy::new(&Octal(vec![3; 100])), Settings::default());
    assert_eq!(solver.is_lost(&sum, &Budget::default()), Ok(false));
    assert!(solver.known_nimbers(&sum).eq([None, Some(2)]));
}
