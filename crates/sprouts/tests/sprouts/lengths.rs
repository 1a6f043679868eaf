//! Possible game lengths against known values and exhaustive plain play.

use crate::common::{position, random_drawing};
use grundy_reference::Drawing;
use grundy_sprouts::game::{Game, lengths};
use grundy_sprouts::{Budget, Stopped};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::HashMap;

/// The exact lengths, with each example played again from the start.
fn exact(start: &Game) -> Vec<usize> {
    let mut shown = Vec::new();
    let found = lengths(start, &Budget::default(), 1 << 28, |example| {
        let mut game = start.clone();
        for made in &example.history()[start.history().len()..] {
            game.play(made).unwrap();
        }
        assert_eq!(game.moves().next(), None);
        shown.push(game.history().len() - start.history().len());
        Ok(())
    });
    shown.sort_unstable();
    assert_eq!((&found.possible, found.undecided, found.stopped), (&shown, vec![], None));
    shown
}

/// The lengths as a set of bits.
fn plain(drawing: Drawing, known: &mut HashMap<String, u64>) -> u64 {
    let drawing = drawing.sorted(false);
    let text = drawing.to_string();
    if let Some(&set) = known.get(&text) {
        return set;
    }
    let set = drawing.moves().into_iter().fold(0, |set, made| set | plain(made.result, known) << 1);
    *known.entry(text).or_insert(set.max(1))
}

#[test]
fn small_positions_have_their_known_lengths() {
    for line in include_str!("../data/game-lengths.tsv").lines().filter(|l| !l.starts_with('#')) {
        let cells: Vec<_> = line.split('\t').collect();
        let found = exact(&Game::from_position(&position(cells[0])).unwrap());
        assert_eq!([found[0], found[found.len() - 1]].map(|n| n.to_string()), cells[1..], "{line}");
    }
    assert_eq!(exact(&Game::start(0).unwrap()), [0]);
}

#[test]
fn lengths_agree_with_exhaustive_play() {
    let (mut rng, mut known) = (Pcg64::seed_from_u64(1), HashMap::new());
    for _ in 0..300 {
        let lives = rng.random_range(2..=10);
        let drawing = random_drawing(&mut rng, 7, lives);
        let found = exact(&Game::from_position(&position(&drawing)).unwrap());
        let set = found.iter().fold(0, |set, length| set | 1 << length);
        assert_eq!(set, plain(drawing.clone(), &mut known), "{drawing}");
    }
}

#[test]
fn a_start_has_every_length_within_its_bounds() {
    for spots in [1, 2, 12, 50] {
        assert_eq!(exact(&Game::start(spots).unwrap()), Vec::from_iter(2 * spots..3 * spots));
    }
}

#[test]
fn free_spots_beside_other_boundaries_need_no_long_search() {
    // Each gives two or three moves, and `12` alone gives two.
    assert_eq!(
        exact(&Game::from_position(&position("0*50.12")).unwrap()),
        Vec::from_iter(102..=152)
    );
}

#[test]
fn a_game_in_progress_counts_the_moves_left() {
    let (mut game, mut rng) = (Game::start(4).unwrap(), Pcg64::seed_from_u64(2));
    while let Some(made) = game.random_move(&mut rng) {
        game.play(&made).unwrap();
        assert_eq!(exact(&game), exact(&Game::from_position(&game.position()).unwrap()));
    }
}

#[test]
fn a_limit_leaves_a_bracket() {
    let budget = Budget::default();
    let found = lengths(&Game::start(4).unwrap(), &budget, 1 << 20, |_| {
        budget.interrupt();
        Ok(())
    });
    assert_eq!((found.possible, found.undecided), (vec![8], vec![9, 10, 11]));
    assert_eq!(found.stopped, Some(Stopped::Interrupted));
}
