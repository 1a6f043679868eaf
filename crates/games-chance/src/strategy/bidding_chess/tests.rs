//! Compares the tablebase with plain value iteration, which has its own move generator and uses no
//! symmetry.

use super::*;
use hashbrown::HashMap;

/// A letter, a file and a rank for each man.
type Men = Vec<(char, i32, i32)>;

/// Tries each man on each square.
fn plain_moves(men: &Men, white: bool, [files, ranks]: [i32; 2]) -> Vec<Men> {
    let on = |x, y| men.iter().find(|man| (man.1, man.2) == (x, y));
    let mut found = Vec::new();
    for &(letter, x, y) in men.iter().filter(|man| man.0.is_uppercase() == white) {
        for (u, v) in (0..files * ranks).map(|square| (square % files, square / files)) {
            let (dx, dy, target) = (u - x, v - y, on(u, v));
            let far = dx.abs().max(dy.abs());
            let clear = || (1..far).all(|n| on(x + n * dx.signum(), y + n * dy.signum()).is_none());
            let (ahead, from) = if white { (dy, y) } else { (-dy, ranks - 1 - y) };
            let kind = letter.to_ascii_uppercase();
            let reaches = match kind {
                'K' => far == 1,
                'N' => (dx * dy).abs() == 2,
                'P' if target.is_some() => ahead == 1 && dx.abs() == 1,
                'P' => dx == 0 && (ahead == 1 || ahead == 2 && from == 1) && clear(),
                _ => {
                    (kind != 'B' && dx * dy == 0 || kind != 'R' && dx.abs() == dy.abs()) && clear()
                }
            };
            if !reaches || target.is_some_and(|man| man.0.is_uppercase() == white) {
                continue;
            }
            let promotes = kind == 'P' && from + ahead == ranks - 1;
            for new in if promotes { vec!['Q', 'R', 'B', 'N'] } else { vec![kind] } {
                let mut next = men.clone();
                next.retain(|man| ![(x, y), (u, v)].contains(&(man.1, man.2)));
                next.push((if white { new } else { new.to_ascii_lowercase() }, u, v));
                next.sort_unstable();
                found.push(next);
            }
        }
    }
    if found.is_empty() { vec![men.clone()] } else { found }
}

fn compare(size: [i32; 2], start: Men) {
    let (mut all, mut moves) = (vec![start.clone()], Vec::new());
    let mut numbers: HashMap<_, _> = HashMap::from([(start, 0)]);
    let has = |men: &Men, king| men.iter().any(|man| man.0 == king);
    while let Some(men) = all.get(moves.len()).cloned() {
        let options = [true, false].map(|white| -> Vec<usize> {
            let options = plain_moves(&men, white, size).into_iter();
            let mut new = |next: &Men| {
                all.push(next.clone());
                all.len() - 1
            };
            let options = options.filter(|_| has(&men, 'K') && has(&men, 'k'));
            options.map(|next| *numbers.entry(next).or_insert_with_key(&mut new)).collect()
        });
        moves.push(options);
    }
    let board = Board { files: size[0] as u16, ranks: size[1] as u16 };
    let position = |men: &Men| {
        let mut position = Position::EMPTY;
        for &(letter, x, y) in men {
            let kind = rules::LETTERS.find(letter).unwrap();
            position.add(Man::new(kind as u16, (y * size[0] + x) as u16));
        }
        position
    };
    let (mut base, context) = (Tablebase::new(board), Context::default());
    base.number(&position(&all[0]), &context).unwrap();
    let solutions = base.solve(&context).unwrap();
    for bound in 0..2 {
        let first = |men| f64::from(has(men, 'K') && (bound == 1 || !has(men, 'k')));
        let mut values: Vec<_> = all.iter().map(first).collect();
        for _ in 0..60 {
            for (at, [white, black]) in moves.iter().enumerate().filter(|m| !m.1[0].is_empty()) {
                let high = white.iter().fold(0.0, |best, &next| values[next].max(best));
                let low = black.iter().fold(1.0, |best, &next| values[next].min(best));
                values[at] = (high + low) / 2.0;
            }
        }
        for (men, value) in all.iter().zip(values) {
            let exact = solutions.values(base.find(&position(men)).unwrap())[bound];
            assert!((to_f64(exact) - value).abs() < 1e-9, "{men:?}: {exact} and {value}");
        }
    }
}

#[test]
fn pawns_of_either_colour_agree_with_plain_iteration() {
    compare([3, 5], vec![('K', 0, 0), ('P', 1, 1), ('k', 2, 4)]);
    compare([3, 4], vec![('K', 0, 0), ('k', 2, 3), ('p', 0, 2)]);
}

#[test]
fn four_men_and_passes_agree_with_plain_iteration() {
    compare([3, 3], vec![('K', 0, 0), ('P', 0, 1), ('k', 2, 2), ('n', 1, 2)]);
    compare([3, 3], vec![('K', 0, 0), ('N', 1, 0), ('N', 2, 0), ('k', 2, 2)]);
    compare([1, 7], vec![('K', 0, 0), ('N', 0, 1), ('k', 0, 6), ('p', 0, 5)]);
}
