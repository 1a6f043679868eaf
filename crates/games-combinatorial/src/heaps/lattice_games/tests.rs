//! Each method against plain recursion, on random games.

use super::classes::classes_on;
use super::outcomes::Outcomes;
use super::proof::Proof;
use super::search::Search;
use super::strategy::Strategy;
use super::*;
use crate::heaps::points::plus;
use grundy_frame::Budget;
use grundy_theory::quotient::Monoid;
use hashbrown::{HashMap, HashSet};
use rand::{Rng, SeedableRng};

fn plain(game: &Lattice, point: &[i64], seen: &mut HashMap<Point, bool>) -> bool {
    if !seen.contains_key(point) {
        let won =
            game.is_defeated(point) || game.options(point).iter().any(|p| plain(game, p, seen));
        seen.insert(point.to_vec(), !won);
    }
    seen[point]
}

fn points(d: usize, up_to: i64) -> impl Iterator<Item = Point> {
    let cube = Grid::cube(d, up_to, 20).unwrap();
    (0..cube.volume).map(move |index| cube.point(index))
}

/// Checks a proof's far points, its series, its classes and its witnesses.
fn check_proof(game: &Lattice, mut proof: Proof, seen: &mut HashMap<Point, bool>) {
    let (budget, d) = (Budget::default(), game.d);
    let text: Vec<_> = proof.cones(10_000).unwrap().iter().map(ToString::to_string).collect();
    let strategy = Strategy(series::parse(&text.join("+"), d).unwrap());
    assert!(strategy.check(game, None, &budget).unwrap().0.failure.is_none());
    for near in points(d, 2) {
        let far = plus(&near, &vec![999_999_999; d]);
        let wins = game.options(&far).iter().any(|option| proof.is_p(option));
        assert_eq!(strategy.coefficient(&far, &budget), Ok((!wins).into()));
    }
    let axes = proof.axes();
    let monoid = Monoid::new(&mut proof.sets, proof.p_set, &axes, 1 << 16).unwrap();
    for pair in monoid.words.windows(2).take(10) {
        let by = proof.witness([&pair[0], &pair[1]]).unwrap().unwrap();
        assert_ne!(
            plain(game, &plus(&pair[0], &by), seen),
            plain(game, &plus(&pair[1], &by), seen)
        );
    }
}

#[test]
fn proofs_searches_and_classes_agree_with_plain_recursion() {
    let (budget, mut random) = (Budget::default(), rand_pcg::Pcg64::seed_from_u64(2));
    let (mut induced, mut guessed, mut refused) = (0, 0, 0);
    for round in 0..45 {
        let d = [1, 2, 2, 2, 3][round % 5];
        let mut vectors = |count, least| -> Vec<Point> {
            (0..count).map(|_| (0..d).map(|_| random.random_range(least..3)).collect()).collect()
        };
        let (mut rules, mut defeated) = (vectors(2, -1), vectors(round % 3, 0));
        rules.extend(nim(d).into_iter().filter(|rule| !rule.contains(&-1)));
        if round % 15 == 1 {
            rules = vec![vec![1, 0], vec![0, 1], vec![2, -1], vec![-1, 2]];
        }
        defeated.sort();
        let Ok(game) =
            Lattice::new(String::new(), rules, defeated, &grundy_frame::Context::default())
        else {
            refused += 1;
            continue;
        };
        let (side, mut seen) = ([60, 24, 8][d - 1], HashMap::new());
        let small = Budget::default().with_memory(1 << 20);
        let mut search = Search::new(&game, &vec![side; d], &small).unwrap();
        let proof = Proof::find(&game, &budget).unwrap();
        for point in points(d, side) {
            let is_p = plain(&game, &point, &mut seen);
            assert_eq!(search.is_p(&point), Ok(is_p), "{:?} {point:?}", game.rules);
            assert!(
                proof.as_ref().is_none_or(|proof| proof.is_p(&point) == is_p),
                "{:?}",
                game.rules
            );
        }
        let pattern = |p: Point| points(d, 4).map(|r| seen[&plus(&p, &r)]).collect::<Vec<_>>();
        let patterns: HashSet<_> = points(d, 4).map(pattern).collect();
        let cube = Grid::cube(d, 4, 20).unwrap();
        let classes = classes_on(&cube, Outcomes::Searched(search), &Default::default()).unwrap();
        assert_eq!(classes.len(), patterns.len());
        if let Some(proof) = proof {
            *if game.order.is_some() { &mut induced } else { &mut guessed } += 1;
            check_proof(&game, proof, &mut seen);
        }
    }
    assert!(induced > 10 && guessed > 0 && refused > 0, "{induced} {guessed} {refused}");
}

#[test]
fn weights_exist_just_when_small_ones_do() {
    let (budget, mut random) = (Budget::default(), rand_pcg::Pcg64::seed_from_u64(3));
    for _ in 0..300 {
        let mut vector = |_| (0..3).map(|_| random.random_range(-1..2)).collect();
        let rules: Vec<Point> = (0..3).map(&mut vector).collect();
        let weight =
            |by: &[i64], rule: &Point| by.iter().zip(rule).map(|(a, b)| a * b).sum::<i64>();
        let works =
            |by: &[i64]| by.iter().all(|&x| x > 0) && rules.iter().all(|r| weight(by, r) > 0);
        match linear::weights(&rules, &budget) {
            Ok(by) => assert!(works(&by.iter().map(|x| x.try_into().unwrap()).collect::<Point>())),
            Err(_) => assert!(!points(3, 9).any(|by| works(&by)), "{rules:?}"),
        }
    }
}
