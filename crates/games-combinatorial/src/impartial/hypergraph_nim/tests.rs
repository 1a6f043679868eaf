//! The table and the closed forms against a listing of every move.

use super::table::advance;
use super::*;
use grundy_theory::impartial::Tabulated;
use rand::{Rng, SeedableRng};

fn position(hypergraph: &Hypergraph, piles: &[u64]) -> Position {
    let board =
        Board { name: String::new(), hypergraph: hypergraph.clone(), start: piles.to_vec() };
    Position::new("", board, piles.to_vec())
}

/// Compares each cell's nimber with the mex rule's, and its height with its options' heights.
fn compare(hypergraph: &Hypergraph, plain: &Hypergraph, bounds: &[u64]) {
    let budget = Budget::default();
    let table = Followers::new(hypergraph, bounds, &budget).unwrap();
    let rules = position(plain, bounds).rules;
    let (mut nimbers, mut piles) = (Tabulated::boxed(rules.clone()), vec![0; bounds.len()]);
    while advance(&mut piles, bounds, 0..bounds.len()) {
        let (cell, mut height) = (table.at(&piles), 0);
        let _ = rules.moves(&piles, &mut |option| {
            height = height.max(table.at(option).height + 1);
            Flow::Continue(())
        });
        assert_eq!(nimbers.nimber(&piles, &budget), Ok(cell.nimber.into()), "{plain:?} {piles:?}");
        assert_eq!(cell.height, height, "{plain:?} {piles:?}");
        assert!(hypergraph.height(&piles).is_none_or(|closed| closed == height.into()));
    }
}

#[test]
fn the_table_agrees_with_listing_moves_on_random_hypergraphs() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    for round in 0..80 {
        let piles = 1 + round % 5;
        let edges = (0..random.random_range(1..8)).map(|_| random.random_range(1..1 << piles));
        let hypergraph = Hypergraph::listed(piles, edges.collect());
        let most = [200, 20, 7, 5, 4][piles - 1];
        let bounds: Vec<_> = (0..piles).map(|_| random.random_range(0..most)).collect();
        compare(&hypergraph, &hypergraph, &bounds);
    }
    let wide = Hypergraph::listed(3, vec![0b001, 0b010, 0b110, 0b101]);
    compare(&wide, &wide, &[2, 140, 2]);
}

#[test]
fn a_list_of_sizes_is_the_same_as_its_edges() {
    for sizes in (1..32).map(|list: u64| list << 1) {
        let edges = (1..32_u64).filter(|edge| sizes >> edge.count_ones() & 1 == 1).collect();
        let symmetric = Hypergraph::Symmetric { piles: 5, sizes };
        compare(&symmetric, &Hypergraph::listed(5, edges), &[2, 1, 4, 2, 3]);
    }
}

#[test]
fn the_theorem_gives_every_winning_move() {
    let (budget, mut covered) = (Budget::default(), 0);
    for (count, bound) in [(2, 6), (3, 5), (4, 4), (5, 3), (6, 2)] {
        let all = (1..1 << count)
            .map(|list: u64| Hypergraph::Symmetric { piles: count, sizes: list << 1 });
        for hypergraph in all.filter(|hypergraph| hypergraph.balanced_sizes().is_some()) {
            let (bounds, mut piles) = (vec![bound; count], vec![0; count]);
            let mut table = Followers::new(&hypergraph, &bounds, &budget).unwrap();
            while advance(&mut piles, &bounds, 0..count) {
                let position = position(&hypergraph, &piles);
                let searched = table.options_with(&position, 0, usize::MAX, &budget).ok();
                assert_eq!(position.rules.theorem(&piles, Play::Normal, usize::MAX), searched);
            }
            covered += 1;
        }
    }
    assert_eq!(covered, 1 + 1 + 2 + 2 + 4);
}
