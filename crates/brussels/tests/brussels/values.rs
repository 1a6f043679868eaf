//! Known values, reproduced from the rules.
//!
//! 5n - 2 is from Ji and Propp (arXiv:1805.03608). The other general lengths follow from Euler's
//! formula. Single nimbers and sets of lengths come from a separate brute-force program, and have
//! not been compared with arXiv:2311.02388.

use grundy_brussels::*;
use std::time::Duration;

fn on(surface: &str, tips: &[u32], class: Class) -> Game {
    Game::new(Start::Spots(tips.to_vec()), class, surface.parse().unwrap()).unwrap()
}

fn plane(tips: &[u32], class: Class) -> Game {
    on("sphere", tips, class)
}

fn circle(tips: &[u32], class: Class) -> Game {
    Game::new(Start::Circle(tips.to_vec()), class, Surface::SPHERE).unwrap()
}

fn nimber(game: &Game) -> Nimber {
    solve(game, &Budget::default()).unwrap().nimber.unwrap()
}

fn all_lengths(game: &Game) -> Vec<usize> {
    lengths(game, &Budget::default()).unwrap().iter().map(Vec::len).collect()
}

fn sampled(game: &Game, games: u64) -> Vec<usize> {
    let sample = sample_lengths(game, games, 7, &Budget::default()).unwrap();
    assert_eq!(sample.values().sum::<u64>(), games);
    sample.into_keys().collect()
}

const STARTS: [&[u32]; 7] = [&[2], &[5], &[1, 1], &[2, 3], &[1, 1, 2], &[4, 4], &[3, 1, 2, 2]];

fn plane_length(tips: &[u32]) -> usize {
    tips.len() + tips.iter().sum::<u32>() as usize - 2
}

#[test]
fn every_game_of_n_crosses_has_5n_minus_2_moves() {
    for n in 1..=6 {
        let game = plane(&vec![4; n], Class::Any);
        assert_eq!(all_lengths(&game), [5 * n - 2]);
    }
}

#[test]
fn the_first_player_wins_an_odd_number_of_crosses() {
    for n in (1..=40).chain([100, 101]) {
        let solution = solve(&plane(&vec![4; n], Class::Any), &Budget::default()).unwrap();
        assert_eq!(solution.nimber, Some(n as Nimber % 2));
        assert_eq!(solution.winning_move.is_some(), n % 2 == 1);
    }
}

#[test]
fn random_games_of_n_crosses_have_5n_minus_2_moves() {
    for n in (1..=100).chain([2000]) {
        assert_eq!(sampled(&plane(&vec![4; n], Class::Any), 10), [5 * n - 2]);
    }
}

#[test]
fn plane_and_forest_lengths() {
    assert_eq!(all_lengths(&plane(&[2, 3], Class::Any)), [5]);
    assert_eq!(all_lengths(&plane(&[1, 1, 2], Class::Any)), [5]);
    for tips in STARTS {
        let n = tips.len();
        assert_eq!(all_lengths(&plane(tips, Class::Any)), [plane_length(tips)]);
        assert_eq!(all_lengths(&plane(tips, Class::Forest)), [n - 1]);
        assert_eq!(all_lengths(&on("klein", tips, Class::Forest)), [n - 1]);
        assert_eq!(all_lengths(&plane(tips, Class::Girth(2 * n as u8 + 1))), [n - 1]);
    }
    for class in [Class::Forest, Class::Girth(201)] {
        assert_eq!(sampled(&plane(&[3; 100], class), 3), [99]);
    }
}

#[test]
fn surface_lengths() {
    for (tips, genus) in STARTS.into_iter().flat_map(|tips| (1..=4).map(move |k| (tips, k))) {
        for (letter, step) in [('T', 2), ('P', 1)] {
            let game = on(&format!("{letter}{genus}"), tips, Class::Any);
            let expected: Vec<_> = (0..=genus).map(|j| plane_length(tips) + step * j).collect();
            assert_eq!(all_lengths(&game), expected, "{game:?}");
            assert!(sampled(&game, 50).iter().all(|length| expected.contains(length)));
        }
    }
    assert_eq!(sampled(&on("klein", &[4], Class::Any), 1000), [3, 4, 5]);
    // A lone tip has no move, whatever the surface.
    assert_eq!(all_lengths(&on("T2", &[1], Class::Any)), [0]);
}

#[test]
fn the_theorem_agrees_with_search() {
    let budget = Budget::default();
    let games = STARTS.into_iter().flat_map(|tips| {
        let spots = ["sphere", "T2"].map(|surface| on(surface, tips, Class::Any));
        spots.into_iter().chain([on("P1", tips, Class::Forest), circle(tips, Class::Any)])
    });
    for game in games.chain([circle(&[0, 0], Class::Any), plane(&[1], Class::Any)]) {
        let normal = solve_by_theorem(&game, Convention::Normal).unwrap();
        assert_eq!(normal.nimber, Some(nimber(&game)), "{game:?}");
        assert_eq!(normal.first_player_wins, nimber(&game) != 0, "{game:?}");
        let lengths = all_lengths(&game);
        assert_eq!(normal.length, (lengths.len() == 1).then_some(lengths[0] as u64), "{game:?}");
        assert_eq!(
            solve_by_theorem(&game, Convention::Misere).unwrap().first_player_wins,
            solve_misere(&game, &budget).unwrap().first_player_wins,
        );
    }
    for game in [on("klein", &[4], Class::Any), plane(&[4, 4], Class::Girth(3))] {
        assert_eq!(solve_by_theorem(&game, Convention::Normal), Err(Error::NoTheorem));
    }
}

#[test]
fn three_spots_of_two_tips_at_large_girth() {
    assert_eq!(all_lengths(&plane(&[2, 2, 2], Class::Girth(7))), [2]);
    assert_eq!(all_lengths(&plane(&[2, 2, 2], Class::Girth(6))), [2, 3]);
}

#[test]
fn triangle_free_nimbers_and_lengths() {
    let cases: [(&[u32], Nimber, &[usize]); 5] = [
        (&[2, 2], 0, &[4]),
        (&[2, 3], 1, &[5]),
        (&[3, 4], 0, &[6, 7]),
        (&[4, 4], 0, &[6, 7, 8]),
        (&[1, 2, 2], 2, &[5, 6]),
    ];
    for (tips, expected, lengths) in cases {
        let game = plane(tips, Class::Girth(4));
        assert_eq!((nimber(&game), &all_lengths(&game)[..]), (expected, lengths), "{tips:?}");
    }
}

#[test]
fn triangle_free_lengths_lie_between_n_plus_4_and_the_plane_length() {
    for tips in [&[3, 3][..], &[3, 7], &[6, 6], &[3, 3, 3], &[3, 3, 4]] {
        let lengths = all_lengths(&plane(tips, Class::Girth(4)));
        let bounds = tips.len() + 4..=plane_length(tips);
        assert!(lengths.iter().all(|length| bounds.contains(length)), "{tips:?}: {lengths:?}");
    }
}

#[test]
fn the_second_player_wins_two_triangle_free_spots() {
    for (p, q) in (3..=12).flat_map(|p| (p..=12).map(move |q| (p, q))) {
        assert_eq!(nimber(&plane(&[p, q], Class::Girth(4))), 0, "{p}, {q}");
    }
}

#[test]
fn circular_nimbers() {
    let c = |p, q| nimber(&circle(&[p, 1, q, 1], Class::Girth(4)));
    assert_eq!([3, 4, 5, 6, 7].map(|q| c(3, q)), [1, 4, 4, 6, 6]);
    assert_eq!([6, 7, 8, 9, 10].map(|q| c(6, q)), [1, 8, 10, 10, 12]);
    assert_eq!([c(10, 13), c(20, 27)], [16, 36]);
}

#[test]
fn the_circular_table_meets_its_recurrence_and_closed_form() {
    let (budget, mut c) = (Budget::default(), [[0; 41]; 31]);
    let cells: Vec<_> = circular_table(30, 40, &budget).unwrap().map(Result::unwrap).collect();
    assert_eq!(cells.len(), 31 * 41);
    for cell in cells {
        let (p, q) = (cell.p as usize, cell.q as usize);
        // Join the two single tips, or a tip of p to a tip of q.
        let mut options = vec![Nimber::from((p > 0) ^ (q > 0))];
        for (a, b) in (0..p).flat_map(|a| (0..q).map(move |b| (a, b))) {
            options.push(c[a][b] ^ c[p - 1 - a][q - 1 - b]);
        }
        c[p][q] = (0..).find(|nimber| !options.contains(nimber)).unwrap();
        assert_eq!((cell.nimber, cell.closed_form), (c[p][q], c[p][q].into()), "{p}, {q}");
        // Another statement of where the value is 2p.
        if q > p && q + p.abs_diff(2) / 2 >= 2 * p {
            assert_eq!(usize::from(cell.nimber), 2 * p, "{p}, {q}");
        }
    }
}

/// The plays number as parking functions do, and the end states as noncrossing trees (Ji, Propp).
#[test]
fn planted_counts() {
    let plays = [1, 1, 3, 16, 125, 1296, 16807, 262144];
    let end_states = [1, 1, 3, 12, 55, 273, 1428, 7752];
    for n in 1..=8 {
        let Planted { counted, formulas, .. } = planted(n as u32, &Budget::default()).unwrap();
        assert_eq!((counted.plays, counted.end_states), (plays[n - 1], end_states[n - 1]));
        assert_eq!(counted.lengths, [n - 1]);
        assert_eq!(counted, formulas);
        assert_eq!(all_lengths(&circle(&vec![1; n], Class::Any)), [n - 1]);
    }
}

/// The first line of play is as deep as any, so these also try the stack.
#[test]
fn the_largest_games_stop_at_their_limits() {
    let games = [
        on("T100", &[1; 250], Class::Any),
        on("P100", &[250], Class::Any),
        plane(&[1; 250], Class::Girth(3)),
        plane(&[2; 125], Class::Girth(255)),
        circle(&[1; 250], Class::Girth(9)),
    ];
    for game in games {
        let brief = || Budget::lasting(Duration::from_millis(150));
        // A symmetry can give the nimber at once, so only the kind of a failure is certain.
        let stopped = Error::Stopped(Stopped::Time);
        assert!(solve(&game, &brief()).err().is_none_or(|error| error == stopped), "{game:?}");
        assert_eq!(solve_misere(&game, &brief()), Err(stopped), "{game:?}");
        let small = Budget::default().with_memory(1 << 19);
        assert_eq!(lengths(&game, &small), Err(Stopped::Memory.into()), "{game:?}");
    }
    assert_eq!(planted(12, &Budget::default().with_memory(1 << 20)), Err(Stopped::Memory.into()));
}
