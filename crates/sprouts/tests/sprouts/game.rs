//! The plane graph against brute force, the plain rules and the fast ones.

use crate::common::{position, random_drawing, scrambled};
use grundy_reference::Drawing;
use grundy_sprouts::game::{Corner, Game, IllegalMove, Move, Spot};
use grundy_sprouts::{Budget, Position};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::{BTreeMap, BTreeSet};

fn random_game(rng: &mut Pcg64, max_spots: usize) -> Game {
    let spots = rng.random_range(1..=max_spots);
    let mut game = Game::start(spots).unwrap();
    for _ in 0..rng.random_range(0..2 * spots) {
        game.play(&game.random_move(rng).unwrap()).unwrap();
    }
    game
}

fn after(game: &Game, made: &Move) -> Game {
    let mut game = game.clone();
    game.play(made).unwrap();
    game
}

type Walk = Vec<(Spot, usize)>;

/// The graph as walks over spots and edges, free of the direction of the last move.
fn picture(game: &Game) -> BTreeSet<(Vec<Walk>, usize)> {
    let old = &game.edges()[..game.edges().len() - 2];
    let edge = |corner| old.iter().position(|ends| ends.contains(corner)).unwrap_or(usize::MAX);
    let mut counts = BTreeMap::new();
    for region in game.regions() {
        let walks = region.boundaries().iter().map(|boundary| {
            let walk: Vec<_> = boundary.corners().iter().map(|end| (end.spot, edge(end))).collect();
            (0..walk.len()).map(|at| [&walk[at..], &walk[..at]].concat()).min().unwrap()
        });
        *counts.entry(walks.collect()).or_insert(0) += 1;
    }
    counts.into_iter().collect()
}

/// Every move that `play` accepts, in both directions and with every share.
fn all_moves(game: &Game) -> Vec<Move> {
    let corners: Vec<_> = (1..=game.spots()).flat_map(|spot| game.corners(spot)).collect();
    let (mut moves, mut scratch) = (Vec::new(), game.clone());
    for (&from, &to) in corners.iter().flat_map(|a| corners.iter().map(move |b| (a, b))) {
        let boundaries = game.regions()[game.locate(from).unwrap().0].boundaries();
        for subset in 0..1 << boundaries.len() {
            let chosen = boundaries.iter().enumerate().filter(|(at, _)| subset >> at & 1 == 1);
            let made = Move { from, to, left: chosen.map(|(_, other)| other.name()).collect() };
            if scratch.play(&made).is_ok() {
                assert_eq!(scratch.undo().as_ref(), Some(&made));
                moves.push(made);
            }
        }
    }
    assert_eq!(&scratch, game);
    moves
}

/// Euler's formula for the sphere, which fails if lines cross or a boundary is misplaced.
fn assert_plane(game: &Game) {
    let root = |parents: &[usize], mut at: usize| {
        while parents[at] != at {
            at = parents[at];
        }
        at
    };
    let mut parents: Vec<_> = (0..=game.spots()).collect();
    for [a, b] in game.edges() {
        assert_ne!(a.spot, b.spot);
        let (a, b) = (root(&parents, a.spot), root(&parents, b.spot));
        parents[a.max(b)] = a.min(b);
    }
    let pieces = (1..=game.spots()).filter(|&spot| parents[spot] == spot).count();
    let boundaries: usize = game.regions().iter().map(|region| region.boundaries().len()).sum();
    assert_eq!(game.spots() + boundaries, game.edges().len() + 2 * pieces);
    assert_eq!(game.spots() + game.regions().len(), game.edges().len() + 1 + pieces);
}

#[test]
fn the_count_is_that_of_distinct_graphs() {
    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..400 {
        let game = random_game(&mut rng, 6);
        let graphs: BTreeSet<_> =
            all_moves(&game).iter().map(|made| picture(&after(&game, made))).collect();
        assert_eq!(
            game.count_moves().to_string(),
            graphs.len().to_string(),
            "{:?}",
            game.history()
        );
    }
}

#[test]
fn large_counts_are_exact() {
    let count = |spots| Game::start(spots).unwrap().count_moves().to_string();
    assert_eq!(count(0), "0");
    assert_eq!(count(100), (4950 + (100_u128 << 98)).to_string());
    let rough: f64 = count(1000).parse().unwrap();
    assert!((rough / (1000.0 * 2_f64.powi(998)) - 1.0).abs() < 1e-12);
}

#[test]
fn random_moves_are_uniform() {
    let mut rng = Pcg64::seed_from_u64(2);
    for _ in 0..40 {
        let game = random_game(&mut rng, 5);
        let count: usize = game.count_moves().to_string().parse().unwrap();
        let mut seen = BTreeMap::new();
        for _ in 0..100 * count {
            let made = game.random_move(&mut rng).unwrap();
            *seen.entry(picture(&after(&game, &made))).or_insert(0.0) += 1.0;
        }
        assert_eq!(seen.len(), count);
        let chi_squared: f64 = seen.values().map(|&n: &f64| (n - 100.0).powi(2) / 100.0).sum();
        assert!(chi_squared < count as f64 + 6.0 * (2.0 * count as f64).sqrt(), "{chi_squared}");
    }
}

#[test]
fn vast_regions_keep_their_weights() {
    // Each has a wall for one more boundary, so there are 61 * 2^60 and 60 * 2^59 loops.
    let (game, mut rng) =
        (Game::from_position(&position("0*61+0*60")).unwrap(), Pcg64::seed_from_u64(3));
    let first = (0..20_000).filter(|_| game.random_move(&mut rng).unwrap().from.spot <= 61).count();
    assert!((first as f64 / 20_000.0 - 122.0 / 182.0).abs() < 0.015, "{first}");
}

#[test]
fn children_agree_with_both_rules() {
    let (mut rng, budget) = (Pcg64::seed_from_u64(4), Budget::default());
    for _ in 0..400 {
        let game = random_game(&mut rng, 7);
        assert_plane(&game);
        let reached = |moves: Vec<Move>| -> BTreeSet<Position> {
            moves.iter().map(|made| after(&game, made).position()).collect()
        };
        let children = BTreeSet::from_iter(game.position().children(&budget, 1 << 30).unwrap());
        assert_eq!(reached(game.moves().collect()), children);
        assert_eq!(reached(all_moves(&game)), children);
        let child = children.iter().nth(rng.random_range(0..children.len())).unwrap();
        assert_eq!(
            &after(&game, &game.move_to(child, &budget).unwrap().unwrap()).position(),
            child
        );
        assert_eq!(game.move_to(&game.position(), &budget), Ok(None));
    }
}

#[test]
fn a_position_is_drawn_as_itself() {
    let mut rng = Pcg64::seed_from_u64(5);
    for round in 0..1500 {
        let lives = rng.random_range(2..22);
        let drawing = random_drawing(&mut rng, 9, lives);
        let drawing: Drawing = scrambled(&mut rng, &drawing);
        let game = Game::from_position(&position(&drawing)).unwrap();
        assert_plane(&game);
        assert_eq!(game.position(), position(&drawing));
        if round % 5 == 0 {
            let plain: BTreeSet<_> = drawing.moves().iter().map(|m| position(&m.result)).collect();
            let own: BTreeSet<_> = game.moves().map(|m| after(&game, &m).position()).collect();
            assert_eq!(own, plain, "{drawing}");
        }
    }
    let large = (0..1500).map(|_| position(random_game(&mut rng, 40).position()));
    let odd = ["!", "0.A|0.A", "A|A", "ABC|ABC", "1.A|2A", "0*2+0*2+1", &crate::common::chain(900)];
    for wanted in large.chain(odd.map(position)) {
        let game = Game::from_position(&wanted).unwrap();
        assert_plane(&game);
        assert_eq!(game.position(), wanted);
    }
    assert_eq!(Game::from_position(&position("0*7")), Game::start(7));
}

#[test]
fn free_spots_are_shared_out_by_count() {
    let game = Game::start(50).unwrap();
    assert_eq!(game.moves().count(), 51);
    let made = game.move_to(&position("0*20.AB|0*29.AB"), &Budget::default()).unwrap().unwrap();
    assert_eq!(made.left.len(), 20);
}

#[test]
fn boundaries_keep_their_region_on_the_left() {
    let (mut game, corner) = (Game::start(2).unwrap(), |spot, gap| Corner { spot, gap });
    // Spot 1 is west of 2, with 3 between them. A second line runs east, north of the first.
    game.play(&Move { from: corner(1, 0), to: corner(2, 0), left: vec![] }).unwrap();
    game.play(&Move { from: corner(1, 0), to: corner(2, 0), left: vec![] }).unwrap();
    let right = game.regions()[0].boundaries()[0].corners();
    assert_eq!(right, [corner(1, 1), corner(3, 0), corner(2, 0), corner(4, 1)]);
}

#[test]
fn illegal_moves_name_their_rule() {
    let (mut game, corner) = (Game::start(4).unwrap(), |spot, gap| Corner { spot, gap });
    let line = |from, to, left: &[Spot]| Move { from, to, left: left.to_vec() };
    game.play(&line(corner(1, 0), corner(1, 0), &[2])).unwrap();
    game.play(&line(corner(1, 1), corner(2, 0), &[])).unwrap();
    let before = game.clone();
    for (made, rule) in [
        (line(corner(0, 0), corner(3, 0), &[]), IllegalMove::NoSpot(0)),
        (line(corner(3, 1), corner(4, 0), &[]), IllegalMove::NoCorner(corner(3, 1))),
        (line(corner(3, 0), corner(1, 0), &[]), IllegalMove::Dead(1)),
        (line(corner(6, 0), corner(6, 1), &[]), IllegalMove::NoLifeForLoop(6)),
        (line(corner(2, 0), corner(3, 0), &[]), IllegalMove::Crossing(2, 3)),
        (line(corner(3, 0), corner(4, 0), &[5]), IllegalMove::ClosesNothing(3, 4)),
        (line(corner(3, 0), corner(3, 0), &[2]), IllegalMove::NotEnclosable(2)),
        (line(corner(3, 0), corner(3, 0), &[99]), IllegalMove::NotEnclosable(99)),
    ] {
        assert_eq!(game.play(&made), Err(rule));
        assert_eq!(game, before);
    }
}

#[test]
fn every_finished_game_meets_the_formulas() {
    let mut rng = Pcg64::seed_from_u64(6);
    for _ in 0..100_000 {
        let n = rng.random_range(1..=30);
        let mut game = Game::start(n).unwrap();
        assert_eq!(game.anatomy(), None);
        game.play_out(&mut rng);
        let (m, anatomy) = (game.history().len(), game.anatomy().unwrap());
        assert_eq!((anatomy.survivors.len(), game.total_lives()), (3 * n - m, 3 * n - m));
        assert_eq!(anatomy.pharisees.len(), 4 * (m - 2 * n));
        assert!(m < 3 * n);
        let mut taken = 0_u128;
        for spot in anatomy.survivors.iter().flat_map(|survivor| survivor.neighbours) {
            assert!(game.lives(spot) == 0 && taken >> spot & 1 == 0);
            taken |= 1 << spot;
        }
    }
}
