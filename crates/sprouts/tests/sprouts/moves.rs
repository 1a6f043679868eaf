//! The fast rules against the plain ones.

use crate::common::{position, random_drawing};
use grundy_reference::{Drawing, Values};
use grundy_sprouts::{Budget, Census, Convention, Position, Stopped};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::{BTreeSet, HashMap};

fn children(parent: &Position) -> Vec<Position> {
    parent.children(&Budget::default(), 1 << 30).unwrap()
}

fn assert_same_children(drawing: &Drawing) {
    let plain: BTreeSet<String> =
        drawing.moves().iter().map(|made| made.result.to_string()).collect();
    let plain: BTreeSet<Position> = plain.iter().map(position).collect();
    let fast = BTreeSet::from_iter(children(&position(drawing)));
    let odd: Vec<_> = fast.symmetric_difference(&plain).collect();
    assert!(odd.is_empty(), "{drawing}: {odd:?}");
}

#[test]
fn children_agree_on_random_positions() {
    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..1500 {
        let lives = rng.random_range(2..26);
        assert_same_children(&random_drawing(&mut rng, 10, lives));
    }
}

#[test]
fn children_agree_where_moves_are_skipped_as_alike() {
    for text in [
        "0.1a1a.1a1a.1a1a.2.2",
        "A.B.C.D.E|2A|2B|2C|2D|0.E",
        "0*2.AB.CD.EF|AB|CD|2EF",
        "ABCDEF|ABCDEF",
        "ABC|ADE|BEF|CFD",
        "ABCD|AB|CD",
        "1A1B.1C1D|AB|CD",
        "12A.12B|2A|2B",
        "0.ABCDEFGHIJKLMNOPQ|ABCDEFGHIJKLMNOPQ",
        // Too many moves to cache, and a shape whose code takes two words.
        "0*2.1a1a.1ab1ba.112.1222.12.2.1ab2ba",
    ] {
        assert_same_children(&Drawing::read(text));
    }
    assert_same_children(&Drawing::read(&crate::common::chain(70)));
}

/// The game tree by the fast rules alone.
fn fast_tree(
    parent: &Position,
    values: &mut Values,
    known: &mut HashMap<Position, usize>,
) -> usize {
    if let Some(&tree) = known.get(parent) {
        return tree;
    }
    let options = children(parent).iter().map(|child| fast_tree(child, values, known)).collect();
    *known.entry(parent.clone()).or_insert(values.tree_with(options))
}

/// Unlike the tests above, this does not pass the plain children through the fast simplifier.
#[test]
fn simplifying_keeps_the_game_tree() {
    let (mut rng, mut values, mut known) =
        (Pcg64::seed_from_u64(2), Values::default(), HashMap::new());
    for _ in 0..150 {
        let drawing = random_drawing(&mut rng, 7, 9);
        let tree = values.tree(drawing.clone());
        assert_eq!(fast_tree(&position(&drawing), &mut values, &mut known), tree, "{drawing}");
        assert_eq!(values.tree(drawing.clone().simplified().sorted(true)), tree, "{drawing}");
    }
}

#[test]
fn mirroring_one_boundary_is_another_game() {
    let mut values = Values::default();
    let [a, b] = ["12A.12B|2A|2B", "12A.1B2|2A|2B"];
    assert_ne!(values.tree(Drawing::read(a)), values.tree(Drawing::read(b)));
    assert_ne!(position(a), position(b));
}

#[test]
fn the_largest_start_has_its_moves() {
    // One join, and a loop with 0 to 499 of the other spots inside.
    assert_eq!(children(&Position::start(1000).unwrap()).len(), 501);
}

#[test]
fn a_flood_of_children_obeys_its_limits() {
    let vast = position((1..30).map(|len| "2".repeat(len)).collect::<Vec<_>>().join("."));
    assert_eq!(vast.children(&Budget::default(), 1 << 18), Err(Stopped::Memory));
    let budget = Budget::default();
    budget.interrupt();
    assert_eq!(vast.children(&budget, usize::MAX), Err(Stopped::Interrupted));
}

fn census(spots: usize, memory: usize) -> Result<Census, Stopped> {
    let start = Position::start(spots).unwrap();
    grundy_sprouts::census(&start, Convention::Normal, &Budget::default(), memory, |_, _| ())
}

/// The counts are those of Lemoine and Viennot (arXiv:0908.4407; unconfirmed).
#[test]
fn the_census_finds_the_known_trees_and_lengths() {
    for (spots, trees) in [(1, 3), (2, 10), (3, 55), (4, 713), (5, 10461)] {
        let found = census(spots, 1 << 30).unwrap();
        assert_eq!(
            (found.game_trees, found.shortest, found.longest),
            (trees, 2 * spots, 3 * spots - 1)
        );
        assert_eq!(found.lands_by_nimber.iter().sum::<usize>(), found.lands);
    }
}

#[test]
fn the_census_agrees_with_a_plain_walk() {
    let (mut values, mut lands, mut unseen) =
        (Values::default(), BTreeSet::new(), vec![Drawing::read("0*3")]);
    values.tree(unseen[0].clone());
    let mut by_nimber = Vec::new();
    while let Some(land) = unseen.pop() {
        if lands.insert(position(&land)) {
            let nimber = usize::from(values.nimber(&land));
            by_nimber.resize(by_nimber.len().max(nimber + 1), 0);
            by_nimber[nimber] += 1;
            unseen.extend(land.moves().iter().flat_map(|made| made.result.lands()));
        }
    }
    let found = census(3, 1 << 30).unwrap();
    assert_eq!(
        (found.game_trees, found.lands, found.lands_by_nimber),
        (values.trees(), lands.len(), by_nimber)
    );
}

#[test]
fn the_census_stops_at_its_memory_limit() {
    assert_eq!(census(6, 1 << 20), Err(Stopped::Memory));
}
