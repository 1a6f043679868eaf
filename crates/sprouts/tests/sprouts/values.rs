//! The solver against outside values and the plain rules.

use crate::common::{chain, position, random_drawing, scrambled};
use grundy_reference::{Drawing, Values};
use grundy_sprouts::{Budget, Position, Settings, Solver};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

fn solver() -> Solver {
    Solver::new(Settings::default())
}

/// The rows of a table whose nimber the solver does not find.
fn mismatches(table: &str) -> Vec<&str> {
    let mut solver = solver();
    let wrong = |row: &&str| {
        let (text, nimber) = row.split_once('\t').unwrap();
        solver.nimber(&position(text), &Budget::default()) != Ok(nimber.parse().unwrap())
    };
    table.lines().filter(|row| !row.starts_with('#')).filter(wrong).collect()
}

#[test]
fn nimbers_match_other_solvers() {
    assert_eq!(mismatches(include_str!("../data/spots-nimbers.tsv")), [""; 0]);
    assert_eq!(mismatches(include_str!("../data/published-nimbers.tsv")), [""; 0]);
    assert_eq!(mismatches("0*3\t1\n0*4\t0"), ["0*4\t0"]);
}

#[test]
fn starts_follow_the_conjecture_with_nimber_zero_or_one() {
    let mut solver = solver();
    for spots in 0..=17 {
        let nimber = solver.nimber(&Position::start(spots).unwrap(), &Budget::default());
        assert_eq!(nimber, Ok((spots % 6 >= 3).into()), "{spots} spots");
    }
}

#[test]
fn nimbers_and_winning_moves_agree_with_the_plain_rules() {
    let (mut rng, mut values, budget) =
        (Pcg64::seed_from_u64(1), Values::default(), Budget::default());
    for _ in 0..400 {
        let lives = rng.random_range(0..13);
        let drawing = random_drawing(&mut rng, 8, lives);
        let mut solver =
            Solver::new(Settings::default().threads(rng.random_range(1..3)).memory(1 << 22));
        let (parent, expected) = (position(&drawing), values.nimber(&drawing));
        match solver.winning_move(&parent, &budget).unwrap() {
            None => assert_eq!(expected, 0, "{drawing}"),
            Some(reply) => {
                let made = drawing.moves().into_iter().find(|made| position(&made.result) == reply);
                let made = made.unwrap_or_else(|| panic!("{reply} is not a child of {drawing}"));
                assert_eq!(values.nimber(&made.result), 0, "{drawing} to {reply}");
            }
        }
        assert_eq!(solver.nimber(&parent, &budget), Ok(expected), "{drawing}");
    }
}

/// These are too large for plain search, but a nimber must be the mex over the plain moves.
#[test]
fn larger_nimbers_are_the_mex_of_their_real_children() {
    let (mut rng, mut solver, budget) = (Pcg64::seed_from_u64(2), solver(), Budget::default());
    for _ in 0..100 {
        let drawing = random_drawing(&mut rng, 10, 15);
        let mut nimber = |drawing: &Drawing| solver.nimber(&position(drawing), &budget).unwrap();
        let options: Vec<_> = drawing.moves().iter().map(|made| nimber(&made.result)).collect();
        assert_eq!(
            (0..99).find(|value| !options.contains(value)),
            Some(nimber(&drawing)),
            "{drawing}"
        );
    }
}

#[test]
fn a_value_survives_respelling_threads_and_a_tiny_table() {
    let (mut rng, mut roomy, budget, mut evicted) =
        (Pcg64::seed_from_u64(3), solver(), Budget::default(), 0);
    for _ in 0..60 {
        let drawing = random_drawing(&mut rng, 8, 14);
        let expected = roomy.nimber(&position(&drawing), &budget);
        let (threads, memory) =
            (rng.random_range(1..9), [16 << 10, 64 << 10, 16 << 20][rng.random_range(0..3)]);
        let mut other = Solver::new(Settings::default().threads(threads).memory(memory));
        let found = other.nimber(&position(scrambled(&mut rng, &drawing)), &budget);
        assert_eq!(found, expected, "{drawing}, {threads} threads, {memory} bytes");
        evicted += other.progress().snapshot().evicted;
    }
    assert!(evicted > 0, "the tiny tables never filled");
}

/// A move in a chain of regions takes two neighbouring spots, as in Dawson's Kayles.
#[test]
fn chains_with_more_letters_than_the_alphabet_play_as_dawsons_kayles() {
    let mut dawson = vec![0, 0];
    for spots in 2..=101 {
        let options: Vec<u16> =
            (0..=spots - 2).map(|left| dawson[left] ^ dawson[spots - 2 - left]).collect();
        dawson.push((0..99).find(|value| !options.contains(value)).unwrap());
    }
    let mut solver = solver();
    for regions in (1..=100).rev() {
        assert_eq!(
            solver.nimber(&position(chain(regions)), &Budget::default()),
            Ok(dawson[regions + 1])
        );
    }
}

#[test]
fn twin_lands_cancel_without_search() {
    let mut solver = solver();
    assert_eq!(solver.is_lost(&position("0*500+0*500"), &Budget::default()), Ok(true));
    assert_eq!(solver.progress().snapshot().expanded, 0);
}

/// A change to this count is a change to the search: say so in the commit.
#[test]
fn one_thread_repeats_its_node_count() {
    let mut solver = solver();
    assert_eq!(solver.is_lost(&Position::start(13).unwrap(), &Budget::default()), Ok(true));
    assert_eq!(solver.progress().snapshot().expanded, 1359);
}
