//! Reduced trees against canonical ones, which simplify nothing.

use grundy_search::misere::{Full, Tree, Trees};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::HashSet;

const ROOM: usize = 1 << 28;

/// Random games of at most four moves, each as a canonical and as a reduced tree.
fn random_games(plain: &mut Trees, reduced: &mut Trees, rng: &mut Pcg64) -> Vec<(Tree, Tree)> {
    let mut games = vec![(Tree::ENDED, Tree::ENDED)];
    for count in [2, 20, 60, 200] {
        let earlier = games.clone();
        for _ in 0..count {
            let size = rng.random_range(1..=4);
            let (a, b) = earlier.choose_multiple(rng, size).copied().unzip();
            games.push((plain.with_options(a).unwrap(), reduced.with_options(b).unwrap()));
        }
        games.sort();
        games.dedup();
    }
    games
}

#[test]
fn a_reduced_tree_stands_for_its_game_in_sums() {
    let (mut plain, mut reduced) = (Trees::canonical(ROOM), Trees::reduced(ROOM));
    let mut rng = Pcg64::seed_from_u64(1);
    let games = random_games(&mut plain, &mut reduced, &mut rng);
    assert!(games.iter().map(|game| game.1).collect::<HashSet<_>>().len() < games.len());
    for _ in 0..2000 {
        let (mut a, mut b) = (Tree::ENDED, Tree::ENDED);
        for game in games.choose_multiple(&mut rng, 3) {
            (a, b) = (plain.sum(a, game.0).unwrap(), reduced.sum(b, game.1).unwrap());
        }
        let (a, b) = (plain.values(a), reduced.values(b));
        assert_eq!((a.misere, a.nimber), (b.misere, b.nimber));
    }
}

/// Grundy and Smith's counts, as C. Thompson quotes them on sci.math.
#[test]
fn one_two_three_five_and_twenty_two_games_are_born_by_day_four() {
    let (mut trees, mut born, mut counts) = (Trees::reduced(ROOM), vec![Tree::ENDED], vec![1]);
    for _ in 0..4 {
        let subset = |set: usize| (0..born.len()).filter(move |nth| set >> nth & 1 == 1);
        let games = (0..1 << born.len())
            .map(|set| trees.with_options(subset(set).map(|nth| born[nth]).collect()).unwrap());
        born = games.collect::<HashSet<_>>().into_iter().collect();
        counts.push(born.len());
    }
    assert_eq!(counts, [1, 2, 3, 5, 22]);
}

#[test]
fn a_tree_made_as_a_sum_knows_its_summands() {
    let (mut plain, mut trees) = (Trees::canonical(ROOM), Trees::reduced(ROOM));
    let games = random_games(&mut plain, &mut trees, &mut Pcg64::seed_from_u64(2));
    games.windows(2).for_each(|pair| _ = trees.sum(pair[0].1, pair[1].1).unwrap());
    let sums: Vec<_> = (0..trees.count() as u32)
        .map(Tree::numbered)
        .filter_map(|tree| Some((tree, trees.summands(tree)?)))
        .collect();
    assert!(!sums.is_empty());
    assert!(sums.into_iter().all(|(tree, [a, b])| trees.sum(a, b) == Ok(tree)));
}

#[test]
fn trees_stop_at_their_memory_limit() {
    let mut trees = Trees::canonical(10_000);
    let chain = (0..10_000).try_fold(Tree::ENDED, |tree, _| trees.with_options(vec![tree]));
    assert_eq!(chain, Err(Full));
    assert!(trees.bytes() < 20_000);
}

#[test]
fn a_signature_has_the_genus_and_depends_on_the_game_alone() {
    let (mut plain, mut reduced) = (Trees::canonical(ROOM), Trees::reduced(ROOM));
    let games = random_games(&mut plain, &mut reduced, &mut Pcg64::seed_from_u64(2));
    let two = |trees: &mut Trees| {
        let one = trees.with_options(vec![Tree::ENDED]).unwrap();
        trees.with_options(vec![Tree::ENDED, one]).unwrap()
    };
    let heap = two(&mut plain);
    assert_eq!(plain.signature(heap), {
        let own = two(&mut reduced);
        reduced.signature(own)
    });
    for (mut sum, game) in games {
        for value in reduced.signature(game).genus {
            assert_eq!(plain.values(sum).misere, value);
            sum = plain.sum(sum, heap).unwrap();
        }
    }
}
