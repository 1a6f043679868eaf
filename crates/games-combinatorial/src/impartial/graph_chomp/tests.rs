//! The search and its reductions against plain recursion.

use super::colours::Colours;
use super::graph::{Graph, Move, pairs};
use super::rules::Labelled;
use super::*;
use grundy_frame::Budget;
use grundy_theory::impartial::Tabulated;
use hashbrown::HashMap;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use std::sync::Arc;

fn random(seed: u64, order: usize, size: usize) -> Vec<Move> {
    let mut random = rand_pcg::Pcg64::seed_from_u64(seed);
    let mut edges: Vec<_> = pairs(order).collect();
    edges.shuffle(&mut random);
    edges.truncate(random.random_range(size / 2..=size));
    edges
}

/// The mex rule on the set of vertices and edges that are left, as bits.
fn plain(items: &[Move], left: u32, known: &mut HashMap<u32, u64>) -> u64 {
    if !known.contains_key(&left) {
        let options = (0..items.len()).filter(|nth| left >> nth & 1 == 1);
        let met =
            options.fold(0_u64, |met, nth| met | 1 << plain(items, after(items, left, nth), known));
        known.insert(left, met.trailing_ones().into());
    }
    known[&left]
}

fn after(items: &[Move], left: u32, nth: usize) -> u32 {
    let holds = |&(a, b): &Move| [(a, a), (b, b), (a, b)].contains(&items[nth]);
    (0..items.len())
        .filter(|&each| holds(&items[each]))
        .fold(left, |left, each| left & !(1 << each))
}

#[test]
fn nimbers_and_moves_agree_with_plain_recursion() {
    let budget = Budget::default().with_memory(256 << 20);
    let levels = [Shortcuts::None, Shortcuts::Involutions, Shortcuts::Formulas];
    let mut searches = levels.map(|level| Search::new(level, &budget));
    for seed in 0..27 {
        let order = 5 + seed as usize % 3;
        let graph: Graph = Graph::new(order, random(seed, order, 10));
        let (items, mut known): (Vec<_>, _) = (graph.moves().collect(), HashMap::new());
        let all = (1 << items.len()) - 1;
        let (nimber, target) = (plain(&items, all, &mut known), seed % 4);
        let reaching = (0..items.len()).filter(|&nth| known[&after(&items, all, nth)] == target);
        let reaching: Vec<_> = reaching.map(|nth| items[nth]).collect();
        for search in &mut searches {
            assert_eq!(search.nimber(&graph, &budget), Ok(nimber), "seed {seed}");
            assert_eq!(
                search.moves_to(&graph, target, 99, &budget).unwrap(),
                reaching,
                "seed {seed}"
            );
        }
        let start = Labelled { title: String::new(), names: Vec::new(), graph };
        let mut table = Tabulated::boxed(Arc::new(Chomp { start, shortcuts: Shortcuts::None }));
        assert_eq!(table.nimber(&[PLAYED], &budget), Ok(nimber), "seed {seed}");
    }
}

/// Whether some swaps among the vertices in `free`, with those made, are an involution.
fn has_involution(graph: &Graph, free: &[usize], swaps: &[Move]) -> bool {
    let Some((&a, rest)) = free.split_first() else {
        return Involution::checked(graph, swaps.to_vec()).is_some();
    };
    let with = |nth: usize| {
        let others = [&rest[..nth], &rest[nth + 1..]].concat();
        has_involution(graph, &others, &[swaps, &[(a, rest[nth])]].concat())
    };
    has_involution(graph, rest, swaps) || (0..rest.len()).any(with)
}

#[test]
fn a_finished_chain_leaves_no_involution() {
    for seed in 0..200 {
        let graph = Graph::new(7, random(seed, 7, 16));
        let Chain { core, finished, .. } = Chain::new(&graph, &Default::default(), |_| false);
        let left: Vec<_> = core.vertices.iter().collect();
        assert!(finished && !has_involution(&core, &left, &[]), "seed {seed}");
    }
}

#[test]
fn only_a_true_involution_passes_the_check() {
    let path = |n: usize| Graph::<1>::new(n, (1..n).map(|b| (b - 1, b)));
    assert!(Involution::checked(&path(5), vec![(0, 4), (1, 3)]).is_some());
    assert!(Involution::checked(&path(4), vec![(0, 3), (1, 2)]).is_none());
    assert!(Involution::checked(&path(5), vec![(0, 4)]).is_none());
    assert!(Involution::checked(&path(3), vec![(0, 2), (2, 0)]).is_none());
}

#[test]
fn the_1024_graphs_on_five_vertices_have_34_keys() {
    let key = |bits: u32| {
        let edges = pairs(5).enumerate().filter(|(at, _)| bits >> at & 1 == 1);
        let graph = Graph::<1>::new(5, edges.map(|(_, edge)| edge));
        Colours::new(&graph).key(&graph)
    };
    assert_eq!((0..1024).map(key).collect::<hashbrown::HashSet<_>>().len(), 34);
}
