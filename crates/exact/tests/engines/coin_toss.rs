use super::*;
use grundy_exact::CoinToss;

/// Each side's moves from each position. The ends come after the positions.
struct Plain {
    moves: Vec<[Vec<u32>; 2]>,
    ends: Vec<Rational>,
}

impl Plain {
    fn game(&self) -> CoinToss {
        let mut game = CoinToss::default();
        self.moves.iter().for_each(|[high, low]| game.add_position([high, low]));
        self.ends.iter().for_each(|payoff| game.add_end(payoff.clone()));
        game
    }

    /// Every way to fix a side's moves.
    fn strategies(&self, side: usize) -> Vec<Vec<u32>> {
        self.moves.iter().zip(0..).fold(vec![vec![]], |starts, (moves, at)| {
            let options = if moves[side].is_empty() { &vec![at] } else { &moves[side] };
            let longer = |start: &Vec<u32>| -> Vec<_> {
                options.iter().map(|&next| [start, &[next][..]].concat()).collect()
            };
            starts.iter().flat_map(longer).collect()
        })
    }

    /// The expected payoff of fixed moves from each position.
    fn played(&self, moves: [&[u32]; 2], endless: usize) -> Vec<Rational> {
        let size = self.moves.len();
        let mut can_end: Vec<_> = (0..size + self.ends.len()).map(|at| at >= size).collect();
        for at in (0..size).cycle().take(size * size) {
            can_end[at] = moves.iter().any(|moves| can_end[moves[at] as usize]);
        }
        let equation = |at: usize| {
            let mut row = vec![Rational::ZERO; size + 1];
            row[at] = 2.into();
            for next in moves.map(|moves| moves[at] as usize) {
                match next.checked_sub(size) {
                    Some(end) => row[size] += &self.ends[end],
                    None if can_end[at] => row[next] -= Rational::ONE,
                    None => row[size] += Rational::from(endless),
                }
            }
            row
        };
        eliminate((0..size).map(equation).collect()).unwrap()
    }
}

#[test]
fn neither_side_gains_by_any_other_strategy() {
    let mut differing = 0;
    for (nth, mut rng) in seeded(400).enumerate() {
        let size = rng.random_range(1..6);
        // Payoffs that rounding cannot tell apart leave the work to exact improvement.
        let scale = ratio(1, if nth % 2 == 0 { 4 } else { 1_u128 << 100 });
        let base = if nth % 4 == 1 { ratio(1, 3) } else { Rational::ZERO };
        let ends = (0..3).map(|_| &base + &scale * ratio(rng.random_range(0..=4), 1)).collect();
        let mut options = || {
            let count = rng.random_range(0..=3);
            let reach = size + if rng.random() { 3 } else { 0 };
            (0..count).map(|_| rng.random_range(0..reach)).collect()
        };
        let plain = Plain { moves: (0..size).map(|_| [options(), options()]).collect(), ends };
        let solutions = plain.game().solve(&Budget::default()).unwrap();
        differing += usize::from(solutions[0].values != solutions[1].values);
        for (endless, solution) in solutions.iter().enumerate() {
            let chosen = |side: usize| -> Vec<_> {
                solution.moves[..size as usize].iter().map(|moves| moves[side]).collect()
            };
            for side in 0..2 {
                let (kept, others) = (chosen(1 - side), plain.strategies(side));
                assert!(others.contains(&chosen(side)));
                for other in &others {
                    let pair = if side == 0 { [&other[..], &kept] } else { [&kept[..], other] };
                    for (found, value) in plain.played(pair, endless).iter().zip(&solution.values) {
                        assert!(if side == 0 { found <= value } else { found >= value }, "{nth}");
                    }
                }
            }
        }
    }
    assert!((50..350).contains(&differing), "{differing}");
}

#[test]
fn a_long_tug_of_war_is_exact_though_iteration_is_far_from_done() {
    let mut game = CoinToss::default();
    game.add_end(Rational::ZERO);
    (1..600).for_each(|at| game.add_position([&[at - 1, at, at + 1]; 2]));
    game.add_end(Rational::ONE);
    for solution in game.solve(&Budget::default()).unwrap() {
        assert!(solution.values.iter().zip(0..).all(|(value, at)| *value == ratio(at, 600)));
    }
}

#[test]
fn what_is_no_game_is_refused() {
    for (next, payoff) in [(2, 1), (1, 2), (1, -1)] {
        let plain = Plain { moves: vec![[vec![next], vec![]]], ends: vec![payoff.into()] };
        assert!(plain.game().solve(&Budget::default()).is_err());
    }
}
