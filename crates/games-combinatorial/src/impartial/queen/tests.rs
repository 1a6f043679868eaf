//! The table, the sieve and the formula against the plain rules, and one another.

use super::*;
use grundy_theory::impartial::{Memo, Tabulated};

const JUMPS: [Option<[u64; 2]>; 6] =
    [None, Some([1, 2]), Some([2, 3]), Some([1, 4]), Some([3, 5]), Some([7, 16])];

fn cells([width, height]: [u64; 2]) -> impl Iterator<Item = [u64; 2]> {
    (0..=width).flat_map(move |x| (0..=height).map(move |y| [x, y]))
}

#[test]
fn the_table_agrees_with_the_mex_rule_in_every_shape() {
    let budget = Budget::default();
    for queen in JUMPS.map(|jump| Queen { jump }) {
        let mut plain = Tabulated::boxed(Arc::new(Board { queen, start: [0; 2] }));
        for corner in [[0, 0], [0, 127], [63, 63], [300, 3], [20, 150]] {
            let table = Nimbers::new(queen, corner, &budget).unwrap();
            for cell in cells(corner) {
                assert_eq!(plain.nimber(&cell, &budget), Ok(table.at(cell).into()), "{cell:?}");
            }
        }
    }
}

#[test]
fn the_sieve_finds_the_zeros_of_the_table() {
    let budget = Budget::default();
    for queen in JUMPS.map(|jump| Queen { jump }) {
        let (table, mut pairs) = (Nimbers::new(queen, [400, 800], &budget).unwrap(), Vec::new());
        let zeros = cells([400, 800]).filter(|&[x, y]| x <= y && table.at([x, y]) == 0);
        queen.first_p_positions(200, &budget, |_, pair| pairs.push(pair)).unwrap();
        assert_eq!(pairs, zeros.take(200).collect::<Vec<_>>());
    }
}

#[test]
fn winning_moves_agree_with_search_in_both_conventions() {
    let budget = Budget::default();
    for (jump, misere) in JUMPS.into_iter().flat_map(|jump| [(jump, false), (jump, true)]) {
        let (queen, mut lost) = (Queen { jump }, Memo::default());
        let board = Position::new("", Board { queen, start: [0; 2] }, Vec::new());
        let mut is_lost = |heaps: &[u64]| {
            let value = lost.value(heaps, &budget, |heaps, known| {
                let mut wins = |option: &[u64]| known.get(option) == Some(&true);
                let winning = board.rules.moves(heaps, &mut |option| match wins(option) {
                    true => Flow::Break(()),
                    false => Flow::Continue(()),
                });
                winning.is_continue() && !(misere && heaps == [0, 0])
            });
            *value.unwrap()
        };
        for cell in cells([30, 30]) {
            let position = Position { words: cell.to_vec(), ..board.clone() };
            let mut expected = position.options_where(99, &budget, &mut is_lost).unwrap();
            expected.sort();
            assert_eq!(queen.winning_moves(cell, misere, &budget), Ok(Some(expected)), "{cell:?}");
        }
    }
}

#[test]
fn the_golden_pairs_are_those_of_the_sieve() {
    let same = |n, pair: [u64; 2]| assert_eq!(golden::pair(n), pair.map(u128::from));
    Queen { jump: None }.first_p_positions(20_000, &Budget::default(), same).unwrap();
}
