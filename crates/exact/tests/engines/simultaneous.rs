use super::*;
use grundy_exact::{Bracket, Outcome, Simultaneous, zero_sum};

fn random_game(rng: &mut Pcg64) -> Vec<Vec<Vec<Outcome>>> {
    let states = rng.random_range(1..=3);
    let matrix = |_| {
        let [height, width] = [(); 2].map(|()| rng.random_range(1..=3));
        let mut outcome = |_| Outcome {
            payoff: ratio(rng.random_range(-4..5), 3),
            next: lottery(rng, states, 2),
        };
        (0..height).map(|_| (0..width).map(&mut outcome).collect()).collect()
    };
    (0..states).map(matrix).collect()
}

/// The value of a state's matrix, with weights on the payoff and on the next state's value.
fn value(rows: &[Vec<Outcome>], values: &[Rational], weights: &[Rational; 2]) -> Rational {
    let entry = |outcome: &Outcome| {
        let later = outcome.next.iter().fold(Rational::ZERO, |sum, (s, p)| sum + p * &values[*s]);
        dot(weights, [&outcome.payoff, &later])
    };
    let matrix: Vec<_> = rows.iter().map(|row| row.iter().map(entry).collect()).collect();
    zero_sum(&matrix, &Budget::default()).unwrap().value
}

fn ends(bracket: &Bracket) -> [Rational; 2] {
    assert!(bracket.high - bracket.low < 1e-9, "{bracket:?}");
    [bracket.low, bracket.high].map(|end| end.try_into().unwrap())
}

#[test]
fn brackets_hold_the_exact_totals() {
    for mut rng in seeded(60) {
        let (states, budget) = (random_game(&mut rng), Budget::default());
        let game = Simultaneous::new(&states, &budget).unwrap();
        let (mut exact, mut brackets) = (Vec::new(), Vec::new());
        let mut totals = vec![Rational::ZERO; states.len()];
        for _ in 0..4 {
            exact = game.stage(&exact).unwrap();
            brackets = game.bracketed_stage(&brackets).unwrap();
            totals = states.iter().map(|rows| value(rows, &totals, &[Rational::ONE; 2])).collect();
            for ((total, exact), [low, high]) in
                totals.iter().zip(&exact).zip(brackets.iter().map(ends))
            {
                assert!(*total == exact.value && (low..=high).contains(total));
            }
        }
    }
}

/// Shapley's operator is monotone, so its fixed point is above whatever it raises.
#[test]
fn an_exact_stage_moves_discounted_bounds_inward() {
    for mut rng in seeded(60) {
        let (states, budget) = (random_game(&mut rng), Budget::default());
        let discount = ratio(rng.random_range(0..10), 10);
        let brackets = Simultaneous::new(&states, &budget).unwrap().discounted(&discount).unwrap();
        let (lows, highs): (Vec<_>, Vec<_>) = brackets.iter().map(|each| ends(each).into()).unzip();
        let weights = [Rational::ONE - &discount, discount];
        for (state, rows) in states.iter().enumerate() {
            assert!(value(rows, &lows, &weights) >= lows[state]);
            assert!(value(rows, &highs, &weights) <= highs[state]);
        }
    }
}
