//! The solver against the rules, with every option valued and no splitting or symmetry.

use super::*;
use grundy_theory::partizan::{Store, Value};
use hashbrown::HashMap;
use rand::{Rng, SeedableRng};

fn plain_moves(grid: &Grid, side: Side) -> Vec<([usize; 2], Grid)> {
    let Grid { rows, columns, .. } = *grid;
    let after = |first: usize| {
        let (row, column) = (first / columns + 1, first % columns + 1);
        let (fits, step) =
            if side == Side::Left { (row < rows, columns) } else { (column < columns, 1) };
        (fits && grid.free[first] && grid.free[first + step]).then(|| {
            let mut after = grid.clone();
            (after.free[first], after.free[first + step]) = (false, false);
            ([row, column], after)
        })
    };
    (0..rows * columns).filter_map(after).collect()
}

fn plain_value(grid: &Grid, known: &mut HashMap<Vec<bool>, Value>, store: &mut Store) -> Value {
    if !known.contains_key(&grid.free) {
        let options = Side::BOTH.map(|side| {
            plain_moves(grid, side).iter().map(|each| plain_value(&each.1, known, store)).collect()
        });
        known.insert(grid.free.clone(), store.game(options).unwrap());
    }
    known[&grid.free]
}

#[test]
fn values_and_winning_moves_agree_with_the_plain_rules() {
    let (context, mut random) = (Context::default(), rand_pcg::Pcg64::seed_from_u64(1));
    let shapes = [(4, 4, 0.9), (3, 6, 0.85), (6, 3, 0.85), (9, 2, 0.9), (5, 5, 0.65), (1, 14, 0.9)];
    for (nth, &(rows, columns, share)) in shapes.iter().cycle().take(90).enumerate() {
        let free = (0..rows * columns).map(|_| random.random_bool(share)).collect();
        let (grid, known) = (Grid { rows, columns, free }, &mut HashMap::new());
        let rules = Domineering { small: [0, 4, 7, SMALL, 0][nth % 5] };
        let span = [[0; 2], [9, 9]][usize::from(nth % 7 == 0 && columns < 9)];
        let (mut solved, store) =
            (boards("", rules, vec![board(&grid, span).unwrap()], None), &mut Store::new(&context));
        let moves = Side::BOTH
            .map(|side| solved.winning_moves(0, side, Value::ZERO, usize::MAX, store).unwrap());
        assert_eq!(solved.value(0, store), Ok(plain_value(&grid, known, store)), "{grid}");
        for side in Side::BOTH {
            let mut plain = plain_moves(&grid, side);
            plain.retain(|each| store.as_good(side, known[&each.1.free], Value::ZERO).unwrap());
            let plain =
                Vec::from_iter(plain.iter().map(|each| grundy_report::Value::point(each.0)));
            assert_eq!(plain, moves[side as usize], "{grid}");
        }
    }
}

#[test]
fn a_region_that_fills_all_the_bits_keeps_its_shape() {
    for size in ["2x63", "63x2", "8x15", "1x63"] {
        let region = Placed::all(&Grid::inline(size, None).unwrap(), [0; 2]).unwrap()[0].region;
        let parts: Vec<_> = region.parts().map(|part| part.standard().drawn_in(region)).collect();
        assert_eq!(parts, [size]);
    }
}
