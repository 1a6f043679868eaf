use crate::audit::{assert_nothing_touches, assert_true_drawing, play_out};
use crate::{after_random_moves, geometry, line};
use grundy_board::{Board, Start};
use grundy_sprouts::Position;
use grundy_sprouts::game::{Game, Move, Side};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::HashSet;

#[test]
fn random_games_are_drawn_to_their_ends() {
    for (seed, spots) in [1, 2, 2, 3, 3, 4, 5, 6, 8, 11, 20].into_iter().enumerate() {
        play_out(&Start::Spots(spots), seed as u64, true);
    }
}

#[test]
fn routes_need_no_relaxation() {
    for (seed, spots) in [2, 3, 5, 8, 12, 30].into_iter().enumerate() {
        play_out(&Start::Spots(spots), seed as u64, false);
    }
}

#[test]
fn brussels_sprouts_lasts_five_moves_a_cross_less_two() {
    for (seed, crosses) in [1, 1, 2, 3, 4, 7].into_iter().enumerate() {
        let board = play_out(&Start::Crosses(crosses), seed as u64, seed != 4);
        assert_eq!(board.history().len(), 5 * crosses - 2);
    }
}

#[test]
fn random_positions_are_drawn_and_played() {
    let mut rng = Pcg64::seed_from_u64(5);
    for seed in 0..16 {
        let spots = rng.random_range(2..9);
        let mut game = Game::start(spots).unwrap();
        for _ in 0..rng.random_range(1..2 * spots) {
            game.play(&game.random_move(&mut rng).unwrap()).unwrap();
        }
        let start = Start::Position(game.position());
        let board = Board::new(&start).unwrap();
        assert_eq!(board.game(), Game::from_position(&game.position()).as_ref());
        play_out(&start, seed, seed % 4 == 0);
    }
}

#[test]
fn every_start_within_the_limits_is_drawn() {
    for start in (1..=100).map(Start::Spots).chain((1..=30).map(Start::Crosses)) {
        assert_true_drawing(&Board::new(&start).unwrap());
    }
    let torus = Position::start(2).unwrap().on("torus".parse().unwrap());
    let positions = [Position::start(101).unwrap(), torus.unwrap()].into_iter();
    let counts =
        [Start::Spots(0), Start::Spots(101), Start::Crosses(0), Start::Crosses(usize::MAX)];
    for start in positions.map(Start::Position).chain(counts) {
        assert!(Board::new(&start).is_err(), "{start:?}");
    }
}

/// The even-odd rule, for a curve that is closed by a straight line.
fn goes_round(curve: &[[f64; 2]], [x, y]: [f64; 2]) -> bool {
    let sides = curve.iter().zip(curve.iter().cycle().skip(1));
    let passes = |(a, b): &(&[f64; 2], &[f64; 2])| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
    };
    sides.filter(passes).count() % 2 == 1
}

#[test]
fn every_way_encloses_what_it_is_given_and_the_ways_reach_every_child() {
    let starts = [(Start::Spots(4), 1), (Start::Spots(4), 3), (Start::Crosses(3), 1)];
    for ((start, moves), seed) in
        starts.iter().flat_map(|start| [2, 3, 4].map(|seed| (start, seed)))
    {
        let (board, mut children) = (after_random_moves(start, *moves, seed), HashSet::new());
        let spots = board.picture().spots;
        for (from, to) in (1..=spots.len()).flat_map(|a| (a..=spots.len()).map(move |b| (a, b))) {
            for way in board.ways(from, to).unwrap_or_default() {
                for subset in 0..1 << way.others.len() {
                    let chosen = (0..way.others.len()).filter(|k| subset >> k & 1 == 1);
                    let names = Vec::from_iter(chosen.map(|k| way.others[k].name));
                    let (made, mut after) = (way.enclosing(&names), board.clone());
                    let curve = after.play_enclosing(&made, way.inside).unwrap();
                    assert_eq!(Ok(&curve), board.route_enclosing(&made, way.inside).as_ref());
                    assert_true_drawing(&after);
                    assert!(after.inside().is_none() || after.inside() == way.inside);
                    for other in way.others.iter().filter(|_| from == to) {
                        let is_inside = goes_round(&curve, spots[other.name - 1].at);
                        assert_eq!(is_inside, names.contains(&other.name));
                    }
                    children.extend(after.game().map(Game::position));
                }
            }
        }
        let all = board.game().map(|game| game.position().children(&Default::default(), 1 << 20));
        assert_eq!(children, HashSet::from_iter(all.into_iter().flatten().flatten()));
    }
}

#[test]
fn any_move_can_be_picked_and_any_loop_oriented() {
    let mut rng = Pcg64::seed_from_u64(5);
    for _ in 0..25 {
        let mut board = Board::new(&Start::Spots(5)).unwrap();
        while let Some(mut made) = board.random_move(&mut rng) {
            if made.left.is_empty() && rng.random() {
                made = Move { from: made.to, to: made.from, left: Vec::new() };
            }
            let (way, enclosed) = board.way_of(&made).unwrap();
            let [from, to] = [made.from.spot, made.to.spot];
            let mut picked = board.game().unwrap().clone();
            let is_free_loop = from == to && picked.lives(from) == 3;
            picked
                .play(&board.ways(from.min(to), from.max(to)).unwrap()[way].enclosing(&enclosed))
                .unwrap();
            board.play(&made).unwrap();
            board.orient_loop();
            assert_true_drawing(&board);
            assert!(!is_free_loop || board.inside() == Some(Side::Left));
            assert_eq!(picked.position(), board.game().unwrap().position());
        }
    }
}

#[test]
fn an_outer_line_closes_round_the_nearer_side() {
    let spots = r#"{"spots": [[200, 500], [300, 500], [850, 150], [850, 850]], "edges": []}"#;
    let board = Board::restore(&Start::Spots(4), &[], &geometry(spots)).unwrap();
    for left in [&[2][..], &[3, 4]] {
        let curve = board.route(&line(1, 1, left)).unwrap();
        assert!(curve.iter().all(|point| point[0] < 800.0), "{curve:?}");
    }
}

/// Spot 4 is `gap` from the line between spots 1 and 2.
fn squeezed(gap: f64) -> Board {
    let spots =
        format!("[[200, 500], [800, 500], [500, 200], [400, {:.9}], [500, 500]]", 500.0 + gap);
    let json = format!(r#"{{"spots": {spots}, "edges": [[], []]}}"#);
    Board::restore(&Start::Spots(4), &[line(1, 2, &[])], &geometry(&json)).unwrap()
}

#[test]
fn a_line_goes_through_the_narrowest_gap() {
    for gap in [1.0, 1e-3, 1e-6, 1e-9] {
        for left in [&[3][..], &[4]] {
            let (mut board, made) = (squeezed(gap), line(1, 2, left));
            assert!(gap < 1e-8 || board.route(&made).is_ok());
            board.play(&made).unwrap();
            assert_eq!(board.history().last(), Some(&made));
            assert_true_drawing(&board);
        }
    }
}

#[test]
fn relaxing_opens_a_narrow_gap() {
    let mut board = squeezed(1e-5);
    board.relax();
    let picture = board.picture();
    let [x, y] = picture.spots[3].at;
    let points = picture.lines.iter().flat_map(|line| &line.points);
    let gap = points.map(|point| (point[0] - x).hypot(point[1] - y)).fold(f64::MAX, f64::min);
    assert!(gap > 30.0, "{gap}");
}

#[test]
fn undo_takes_out_only_the_last_line() {
    for start in [Start::Spots(4), Start::Crosses(3)] {
        let mut board = after_random_moves(&start, 6, 3);
        let before = board.clone();
        let made = board.random_move(&mut Pcg64::seed_from_u64(1)).unwrap();
        board.play(&made).unwrap();
        assert_eq!(board.undo(), Some(made));
        assert_eq!((board.geometry(), board.game()), (before.geometry(), before.game()));
        for made in before.history().iter().rev() {
            assert_eq!(board.undo().as_ref(), Some(made));
            board.relax();
            assert_true_drawing(&board);
        }
        assert_eq!(board.undo(), None);
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_rule() {
    let mut board = Board::new(&Start::Spots(3)).unwrap();
    board.play(&line(1, 1, &[2])).unwrap();
    let before = board.geometry();
    for (made, sentence) in [
        (line(2, 3, &[]), "A line from 2 to 3 would cross another line."),
        (line(1, 1, &[]), "A loop would give spot 1 four lines."),
        (line(0, 9, &[]), "There is no spot 0."),
    ] {
        assert_eq!(board.play(&made).unwrap_err().to_string(), sentence);
        assert_eq!(board.ways(made.from.spot, made.to.spot).unwrap_err().to_string(), sentence);
    }
    assert_eq!((board.geometry(), board.history().len()), (before, 1));

    let mut board = Board::new(&Start::Crosses(2)).unwrap();
    for made in
        [line(1, 2, &[]), line(2, 2, &[]), line(2, 7, &[8]), line(2, 3, &[4]), line(2, 11, &[])]
    {
        assert!(board.play(&made).is_err(), "{made:?}");
    }
}

#[test]
#[should_panic(expected = "lines touch")]
fn the_audit_sees_a_spot_on_a_line() {
    let spots = [[100.0, 100.0], [300.0, 300.0], [200.0, 200.0]];
    assert_nothing_touches(&[spots[..2].to_vec()], &spots);
}
