//! The engine against plain minimax, on random hypergraphs.

use super::certificate::{Pairing, Potential, is_pairing};
use super::search::{Outcome, Search};
use super::*;
use grundy_budget::Budget;
use hashbrown::HashMap;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

/// Random sets, and their images under the powers of a random permutation.
fn random_game(len: usize, random: &mut impl Rng) -> Hypergraph {
    let mut points: Vec<_> = (0..len).collect();
    points[..random.random_range(0..=len)].shuffle(random);
    let (permutation, mut sets) =
        (Permutation::new(points.iter().copied().enumerate()), Vec::new());
    let most = random.random_range(3..2 * len);
    while sets.len() < most {
        points.shuffle(random);
        let mut set = gathered(points[..random.random_range(3..5)].iter().copied());
        while !sets.contains(&set) {
            sets.push(set);
            set = permutation.image(set);
        }
    }
    Hypergraph::new(String::new(), vec![String::new(); len], sets)
}

/// 100 less the plies of a win for the mover, the negative of that for a loss, or 0.
fn minimax(game: &Hypergraph, [a, b]: [Points; 2], seen: &mut HashMap<[Points; 2], i32>) -> i32 {
    if game.sets.iter().any(|set| set & !b == 0) {
        return -100;
    }
    if !seen.contains_key(&[a, b]) {
        let scores =
            members(game.all() & !(a | b)).map(|point| -minimax(game, [b, a | 1 << point], seen));
        let best = scores.max().unwrap_or(0);
        seen.insert([a, b], best - best.signum());
    }
    seen[&[a, b]]
}

#[test]
fn outcomes_lengths_moves_and_certificates_agree_with_minimax() {
    let (mut random, mut met) = (rand_pcg::Pcg64::seed_from_u64(3), [0; 5]);
    for round in 0..90 {
        // So little memory makes the table forget.
        let budget = Budget::default().with_memory(if round % 2 == 0 { 1 << 17 } else { 1 << 30 });
        let (game, mut seen) = (random_game(8 + round % 4, &mut random), HashMap::new());
        let symmetry = automorphisms::find(&game, &budget).unwrap();
        let mut search = Search::new(&game, &symmetry, &budget);
        for plies in (0..60).map(|nth| nth % 6) {
            let mut points: Vec<_> = members(game.all()).collect();
            points.shuffle(&mut random);
            let stones = points[..plies].iter().fold([0; 2], |[a, b], point| [b, a | 1 << point]);
            let score = minimax(&game, stones, &mut seen);
            let moves = (101 - score.unsigned_abs()) / 2;
            let kind = (score.signum() + 1) as usize;
            let outcome = [Outcome::Loss(moves), Outcome::Draw, Outcome::Win(moves)][kind];
            assert_eq!(search.outcome(stones, true), Ok(outcome), "{:?} {stones:?}", game.sets);
            met[kind] += 1;
            if score > -100 {
                let point = search.best_move(stones, outcome).unwrap().unwrap();
                let after = -minimax(&game, [stones[1], stones[0] | point], &mut seen);
                assert_eq!(after - after.signum(), score);
            }
            let by_potential = Potential::of(&game, stones).proves_draw();
            let by_pairing =
                matches!(Pairing::find(&game, stones, 1 << 20, &budget), Ok(Pairing::Found(_)));
            assert!(score == 0 || !by_potential && !by_pairing);
            met[3] += usize::from(by_potential);
            met[4] += usize::from(by_pairing);
        }
    }
    assert!(met.iter().all(|&count| count > 50), "{met:?}");
}

#[test]
fn the_group_is_all_the_permutations_that_keep_the_sets() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(5);
    let longer = |all: Vec<Vec<usize>>, point| {
        let with = |start: &Vec<usize>, at| [&start[..at], &[point], &start[at..]].concat();
        all.iter().flat_map(|start| (0..=point).map(move |at| with(start, at))).collect()
    };
    let orders = (0..7).fold(vec![vec![]], longer);
    for _ in 0..40 {
        let game = random_game(7, &mut random);
        let symmetry = automorphisms::find(&game, &Budget::default()).unwrap();
        let all = orders.iter().map(|order| Permutation::new(order.iter().copied().enumerate()));
        let group: Vec<_> = all.filter(|each| game.is_kept_by(each)).collect();
        assert_eq!(symmetry.order, Some(group.len().into()));
        let images: Vec<_> =
            group.iter().map(|each| [0b1001, 0b10010].map(|p| each.image(p))).collect();
        let standard = symmetry.standard(images[0]).0;
        assert!(
            images.contains(&standard)
                && images.iter().all(|&i| symmetry.standard(i).0 == standard)
        );
    }
}

#[test]
fn a_false_pairing_fails_its_check() {
    let game = Hypergraph::new(String::new(), vec![String::new(); 5], vec![0b00111, 0b11100]);
    assert!(is_pairing(&game, [0; 2], &[0b00011, 0b11000]));
    assert!(!is_pairing(&game, [0; 2], &[0b00011]));
    assert!(!is_pairing(&game, [0; 2], &[0b00110, 0b01100]));
    assert!(!is_pairing(&game, [0, 1], &[0b00011, 0b11000]));
}
