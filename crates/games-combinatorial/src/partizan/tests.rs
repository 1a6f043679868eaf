//! Each rule set against its bare definition: whole boards, with no splitting and no symmetry.

use grundy_frame::{Context, Game};
use grundy_theory::partizan::{Side, Store, Value};
use hashbrown::HashMap;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// Rows of marks, with `/` between them.
type Text = Vec<u8>;

/// The positions that a player may move to.
type Rules<'a> = &'a dyn Fn(&Text, Side) -> Vec<Text>;

fn value(
    position: &Text,
    rules: Rules,
    known: &mut HashMap<Text, Value>,
    store: &mut Store,
) -> Value {
    if !known.contains_key(position) {
        let options = Side::BOTH.map(|side| {
            rules(position, side).iter().map(|after| value(after, rules, known, store)).collect()
        });
        known.insert(position.clone(), store.game(options).unwrap());
    }
    known[position]
}

/// Compares the value, the outcome and the number of winning moves.
fn check(game: &Game, arguments: &[&str], start: &Text, rules: Rules) {
    let (context, known) = (&Context::default(), &mut HashMap::new());
    let store = &mut Store::new(context);
    let fact = |question, name| {
        let report = game.ask([question].iter().chain(arguments), context).unwrap();
        report.facts().iter().find(|fact| fact.0 == name).unwrap().1.clone()
    };
    let plain = value(start, rules, known, store);
    assert_eq!(store.parse(&fact("solve", "value").to_string()), Ok(plain), "{arguments:?}");
    let class = grundy_theory::partizan::outcome_class(store.compare(plain, Value::ZERO).unwrap());
    assert_eq!(fact("outcome", "outcome_class").to_string(), class, "{arguments:?}");
    let mut winning = rules(start, Side::Right);
    winning.retain(|after| store.as_good(Side::Right, known[after], Value::ZERO).unwrap());
    winning.sort();
    winning.dedup();
    let grundy_report::Value::List(moves) = fact("solve", "right_winning_moves") else { panic!() };
    assert_eq!(moves.len(), winning.len(), "{arguments:?}");
}

fn check_drawings(
    game: &Game,
    shapes: &[(usize, usize)],
    marks: &[u8],
    is_valid: fn(&Text) -> bool,
    rules: Rules,
) {
    let random = &mut Pcg64::seed_from_u64(1);
    let mut drawing = |&(rows, columns)| {
        Vec::from_iter(
            (0..rows)
                .map(|_| Text::from_iter((0..columns).map(|_| *marks.choose(random).unwrap()))),
        )
        .join(&b'/')
    };
    for start in shapes.iter().cycle().map(&mut drawing).filter(is_valid).take(100) {
        check(game, &[str::from_utf8(&start).unwrap()], &start, rules);
    }
}

const STEPS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The cells in a line from a cell, as far as the edge.
fn ray(board: &Text, from: usize, (down, across): (isize, isize)) -> Vec<usize> {
    let width = board.iter().position(|&mark| mark == b'/').unwrap_or(board.len()) as isize + 1;
    let next = |&cell: &usize| {
        cell.checked_add_signed(down * width + across)
            .filter(|&to| board.get(to).is_some_and(|&mark| mark != b'/'))
    };
    std::iter::successors(next(&from), next).collect()
}

fn with(board: &Text, changes: &[(usize, u8)]) -> Text {
    let mut after = board.clone();
    changes.iter().for_each(|&(cell, mark)| after[cell] = mark);
    after
}

fn find(board: &Text, mark: u8) -> impl Iterator<Item = usize> {
    (0..board.len()).filter(move |&cell| board[cell] == mark)
}

fn stones(side: Side) -> (u8, u8) {
    (b"xo"[side as usize], b"ox"[side as usize])
}

/// A ray in each of the first `steps` directions from each of a player's stones, with that stone.
fn rays(board: &Text, side: Side, steps: usize) -> impl Iterator<Item = (usize, Vec<usize>)> {
    find(board, stones(side).0).flat_map(move |from| {
        STEPS[..steps].iter().map(move |&step| (from, ray(board, from, step)))
    })
}

#[test]
fn clobber() {
    check_drawings(
        &super::stones::clobber::GAME,
        &[(1, 14), (2, 6), (4, 3), (3, 3), (4, 4)],
        b"xxoo.",
        |board| find(board, b'.').count() + 14 > board.len() - 2,
        &|board, side| {
            let (own, other) = stones(side);
            let takes = rays(board, side, 4)
                .filter(|(_, ray)| ray.first().is_some_and(|&to| board[to] == other));
            takes.map(|(from, ray)| with(board, &[(from, b'.'), (ray[0], own)])).collect()
        },
    );
}

#[test]
fn amazons() {
    check_drawings(
        &super::stones::amazons::GAME,
        &[(1, 9), (2, 4), (4, 2), (3, 3)],
        b"xo.....#",
        |_| true,
        &|board, side| {
            let free = |board: &Text, ray: Vec<usize>| {
                Vec::from_iter(ray.into_iter().take_while(|&cell| board[cell] == b'.'))
            };
            let mut all = Vec::new();
            for (from, line) in rays(board, side, 8) {
                for to in free(board, line) {
                    let moved = with(board, &[(from, b'.'), (to, stones(side).0)]);
                    let arrows = STEPS.iter().flat_map(|&step| free(&moved, ray(&moved, to, step)));
                    all.extend(arrows.map(|arrow| with(&moved, &[(arrow, b'#')])));
                }
            }
            all
        },
    );
}

#[test]
fn konane() {
    check_drawings(
        &super::stones::konane::GAME,
        &[(1, 16), (3, 6), (5, 3), (4, 4)],
        b"xxxooo....#",
        |_| true,
        &|board, side| {
            let ((own, other), mut all) = (stones(side), Vec::new());
            for (mut from, ray) in rays(board, side, 4) {
                let mut after = board.clone();
                for jump in ray
                    .chunks_exact(2)
                    .take_while(|jump| [board[jump[0]], board[jump[1]]] == [other, b'.'])
                {
                    (after, from) =
                        (with(&after, &[(from, b'.'), (jump[0], b'.'), (jump[1], own)]), jump[1]);
                    all.push(after.clone());
                }
            }
            all
        },
    );
}

#[test]
fn nogo() {
    fn lives(board: &Text) -> bool {
        let (mut seen, mut waiting) = (board.clone(), Vec::from_iter(find(board, b'.')));
        while let Some(from) = waiting.pop() {
            for to in STEPS[..4].iter().filter_map(|&step| ray(board, from, step).first().copied())
            {
                if b"xo".contains(&seen[to]) && [b'.', board[to]].contains(&board[from]) {
                    seen[to] = b'.';
                    waiting.push(to);
                }
            }
        }
        !seen.iter().any(|mark| b"xo".contains(mark))
    }
    let is_small = |board: &Text| lives(board) && find(board, b'.').count() <= 7;
    check_drawings(
        &super::stones::nogo::GAME,
        &[(1, 12), (2, 6), (4, 3), (3, 3), (4, 4)],
        b"xxxooo........#",
        is_small,
        &|board, side| {
            find(board, b'.')
                .map(|cell| with(board, &[(cell, stones(side).0)]))
                .filter(lives)
                .collect()
        },
    );
}

#[test]
fn toads_and_frogs() {
    check_drawings(
        &super::toads_and_frogs::GAME,
        &[(1, 5), (1, 9), (1, 12)],
        b"TTFF.",
        |_| true,
        &|strip, side| {
            let (own, other) = (b"TF"[side as usize], b"FT"[side as usize]);
            let landing = |from| {
                let ray = ray(strip, from, (0, side.sign() as isize));
                let to = *ray.get(usize::from(strip[*ray.first()?] == other))?;
                (strip[to] == b'.').then(|| with(strip, &[(from, b'.'), (to, own)]))
            };
            find(strip, own).filter_map(landing).collect()
        },
    );
}

#[test]
fn toppling_dominoes() {
    check_drawings(
        &super::toppling_dominoes::GAME,
        &[(1, 4), (1, 9)],
        b"LLRRE",
        |_| true,
        &|row, side| {
            let fallen = |cells: std::ops::Range<usize>| {
                with(row, &Vec::from_iter(cells.map(|cell| (cell, b'.'))))
            };
            let own = find(row, b"LR"[side as usize]).chain(find(row, b'E'));
            own.flat_map(|nth| [fallen(0..nth + 1), fallen(nth..row.len())]).collect()
        },
    );
}

#[test]
fn hackenbush() {
    let random = &mut Pcg64::seed_from_u64(1);
    for round in 0..200 {
        let (mut edges, mut top) = (Vec::new(), 0);
        for _ in 0..2 + round % 8 {
            let below = random.random_range(0..=top);
            top += usize::from(random.random_ratio(2, 3));
            edges.push([
                below,
                random.random_range(
                    if top > edges.iter().map(|edge: &[usize; 2]| edge[1]).max().unwrap_or(0) {
                        top
                    } else {
                        0
                    }..=top,
                ),
            ]);
        }
        let colours = Text::from_iter(
            edges.iter().map(|_| *[&b"LRE"[..], b"LR", b"E"][round % 3].choose(random).unwrap()),
        );
        let lines = Vec::from_iter(
            edges
                .iter()
                .zip(&colours)
                .map(|([a, b], &colour)| format!("{a} {b} {}", colour as char)),
        );
        check(&super::hackenbush::GAME, &[&lines.join("; ")], &colours, &|standing, side| {
            let after = |cut| {
                let (mut after, mut joined) = (vec![b'.'; edges.len()], vec![0]);
                while let Some(next) = (0..edges.len()).find(|&nth| {
                    nth != cut
                        && after[nth] != standing[nth]
                        && edges[nth].iter().any(|end| joined.contains(end))
                }) {
                    after[next] = standing[next];
                    joined.extend(edges[next]);
                }
                after
            };
            find(standing, b"LR"[side as usize]).chain(find(standing, b'E')).map(after).collect()
        });
    }
}

#[test]
fn col_and_snort() {
    let random = &mut Pcg64::seed_from_u64(1);
    for round in 0..150 {
        let order = 3 + round % 7;
        let edges = Vec::from_iter(
            (0..order)
                .flat_map(|b| (0..b).map(move |a| (a, b)))
                .filter(|&(a, b)| b == a + 1 && b < 2 || random.random_ratio(1, 3)),
        );
        let lone = (0..order)
            .filter(|&vertex| edges.iter().all(|edge| edge.0 != vertex && edge.1 != vertex));
        let listed = Vec::from_iter(
            edges
                .iter()
                .map(|(a, b)| format!("v{a}-v{b}"))
                .chain(lone.map(|vertex| format!("v{vertex}"))),
        )
        .join(",");
        let (game, start) = (
            [&super::colouring::COL, &super::colouring::SNORT][round % 2],
            with(&vec![b'.'; order], &[(0, b'x')]),
        );
        check(game, &[&listed, "--left", "v0"], &start, &|colours, side| {
            let barred = [stones(side).0, stones(side).1][round % 2];
            let is_free = |&vertex: &usize| {
                !edges.iter().any(|&(a, b)| {
                    a == vertex && colours[b] == barred || b == vertex && colours[a] == barred
                })
            };
            find(colours, b'.')
                .filter(is_free)
                .map(|vertex| with(colours, &[(vertex, stones(side).0)]))
                .collect()
        });
    }
}

#[test]
fn subtraction_has_the_outcomes_and_periods_of_its_values() {
    let (context, random) = (&Context::default(), &mut Pcg64::seed_from_u64(1));
    for _ in 0..40 {
        let sets = [(); 2].map(|()| [(); 2].map(|()| random.random_range(1..6_u8)));
        let [left, right] = sets.map(|[a, b]| format!("{a},{b}"));
        let (known, store) = (&mut HashMap::new(), &mut Store::new(context));
        let rules = |heap: &Text, side: Side| {
            Vec::from_iter(
                sets[side as usize]
                    .iter()
                    .filter_map(|&amount| Some(vec![heap[0].checked_sub(amount)?])),
            )
        };
        let values = Vec::from_iter((0..80).map(|heap| value(&vec![heap], &rules, known, store)));
        let classes = String::from_iter(values.iter().map(|&value| {
            grundy_theory::partizan::outcome_class(store.compare(value, Value::ZERO).unwrap())
        }));
        let report = super::subtraction::GAME
            .ask(["periods", &left, &right, "--up-to", "40"], context)
            .unwrap();
        let fact = |name| report.facts().iter().find(|fact| fact.0 == name).unwrap().1.to_string();
        let (start, repeating) =
            (fact("outcome_preperiod").parse::<usize>().unwrap(), fact("repeating"));
        assert_eq!(classes[..40], fact("first_outcomes"));
        assert!(repeating.repeat(80).starts_with(&classes[start..]), "{sets:?}");
        if let (Ok(start), Ok(length)) =
            (fact("value_preperiod").parse::<usize>(), fact("value_period").parse::<usize>())
        {
            assert!(
                (start + length..80).all(|heap| values[heap] == values[heap - length]),
                "{sets:?}"
            );
        }
    }
}
