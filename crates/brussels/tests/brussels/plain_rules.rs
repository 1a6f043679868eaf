//! The searches and random play, against plain rules with explicit vertices and edges.

use crate::plain::{Graph, Plain, Value};
use grundy_brussels::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

fn plain_game(game: &Game) -> (Plain, Graph) {
    let girth = match game.class() {
        Class::Girth(girth) => girth.into(),
        Class::Forest => usize::MAX,
        _ => 0,
    };
    (Plain::new(girth), Graph::start(game.start().tips(), matches!(game.start(), Start::Circle(_))))
}

/// Plays recorded moves by the plain rules.
fn replay(game: &Game, plain: &mut Plain, moves: &[Move]) -> Graph {
    moves.iter().fold(plain_game(game).1, |graph, played| {
        let dart = |tip: &Tip| graph.dart(tip.spot, tip.index, game.start().tips().len());
        let enclosed: Vec<_> = played.enclosed.iter().map(dart).collect();
        let next = plain.join(&graph, dart(&played.from), dart(&played.to), &enclosed);
        next.unwrap_or_else(|| panic!("{played} is illegal in {game:?}"))
    })
}

fn assert_whole_game(game: &Game, moves: &[Move]) {
    let mut plain = plain_game(game).0;
    let end = replay(game, &mut plain, moves);
    assert!(plain.options(&end).is_empty(), "{game:?} is not over");
}

fn compare(start: Start, class: Class) {
    let (game, budget) = (Game::new(start, class, Surface::SPHERE).unwrap(), Budget::default());
    let (mut plain, graph) = plain_game(&game);
    let normal = solve(&game, &budget).unwrap();
    let misere = solve_misere(&game, &budget).unwrap();
    let examples = lengths(&game, &budget).unwrap();
    let searched = Value {
        nimber: normal.nimber.unwrap(),
        misere_win: misere.first_player_wins,
        lengths: examples.iter().map(Vec::len).collect(),
    };
    assert_eq!(searched, plain.value(&graph), "{game:?}");
    examples.iter().for_each(|moves| assert_whole_game(&game, moves));

    let mut after = |played: Option<Move>| {
        let graph = replay(&game, &mut plain, &[played?]);
        Some(plain.value(&graph))
    };
    let expected = (searched.nimber != 0).then_some(0);
    assert_eq!(after(normal.winning_move).map(|value| value.nimber), expected, "{game:?}");
    let expected = (searched.misere_win && !searched.lengths.contains(&0)).then_some(false);
    assert_eq!(after(misere.winning_move).map(|value| value.misere_win), expected, "{game:?}");
}

#[test]
fn spots_with_no_girth() {
    for tips in [&[1][..], &[4], &[6], &[1, 1], &[2, 3], &[3, 3], &[1, 1, 2], &[1, 1, 1, 1]] {
        compare(Start::Spots(tips.to_vec()), Class::Any);
        compare(Start::Spots(tips.to_vec()), Class::Forest);
    }
}

#[test]
fn spots_with_a_girth() {
    let starts: [&[u32]; 9] = [
        &[3],
        &[2, 3],
        &[3, 3],
        &[1, 2, 2],
        &[2, 2, 2],
        &[1, 2, 3],
        &[1, 1, 4],
        &[1, 1, 1, 2],
        &[1, 1, 1, 1],
    ];
    for tips in starts {
        (3..=9).for_each(|girth| compare(Start::Spots(tips.to_vec()), Class::Girth(girth)));
    }
    for tips in [&[2, 2, 3][..], &[1, 3, 3], &[1, 1, 2, 2]] {
        (5..=8).for_each(|girth| compare(Start::Spots(tips.to_vec()), Class::Girth(girth)));
    }
    compare(Start::Spots(vec![4, 4]), Class::Girth(4));
}

/// Taking its regions as independent would give this game the nimber 0, and not 2.
#[test]
fn regions_interact_at_girth_five() {
    compare(Start::Spots(vec![1, 2, 3, 3]), Class::Girth(5));
}

/// Long circles with few tips keep the trees small at large girths.
#[test]
fn random_circles() {
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..300 {
        let girth = random.random_range(2..=10);
        let mut tips = vec![0; usize::from(girth) + random.random_range(0..5)];
        for _ in 0..random.random_range(0..=if girth < 5 { 7 } else { 9 }) {
            let spot = random.random_range(0..tips.len());
            tips[spot] += 1;
        }
        compare(Start::Circle(tips), Class::Girth(girth));
    }
}

#[test]
fn random_games_are_legal_and_complete() {
    let (mut random, budget) = (Pcg64::seed_from_u64(2), Budget::default());
    for seed in 0..400 {
        let spots = random.random_range(1..=12);
        let tips: Vec<u32> = (0..spots).map(|_| random.random_range(1..=5)).collect();
        let (start, class) = match seed % 4 {
            0 => (Start::Spots(tips), Class::Forest),
            1 => (Start::Circle(tips), Class::Girth(random.random_range(1..=spots))),
            _ => (Start::Spots(tips), Class::Girth(random.random_range(1..=9))),
        };
        let game = Game::new(start, class, Surface::SPHERE).unwrap();
        let moves: Result<Vec<_>, _> = RandomGame::new(&game, seed, &budget).unwrap().collect();
        assert_whole_game(&game, &moves.unwrap());
    }
}
