use super::*;
use grundy_exact::{sum, zero_sum};

/// The maximum that a mixed strategy can guarantee, over the equalising strategies of all square
/// submatrices.
fn by_supports(game: &[Vec<Rational>]) -> Rational {
    let subsets = |size: usize| {
        (1..1_u32 << size)
            .map(move |set| (0..size).filter(|n| set >> n & 1 == 1).collect::<Vec<_>>())
    };
    let guarantee = |rows: &[usize], columns: &[usize]| {
        let equation = |&column: &usize| {
            let payoffs = rows.iter().map(|&row| game[row][column].clone());
            payoffs.chain([-Rational::ONE, Rational::ZERO]).collect()
        };
        let whole = [vec![Rational::ONE; rows.len()], vec![Rational::ZERO, Rational::ONE]].concat();
        let strategy =
            &eliminate(columns.iter().map(equation).chain([whole]).collect())?[..rows.len()];
        let gains =
            (0..game[0].len()).map(|c| dot(strategy, rows.iter().map(|&row| &game[row][c])));
        gains.min().filter(|_| strategy.iter().all(|probability| *probability >= Rational::ZERO))
    };
    let best = |rows: Vec<usize>| {
        let square = subsets(game[0].len()).filter(|columns| columns.len() == rows.len());
        square.filter_map(|columns| guarantee(&rows, &columns)).max()
    };
    subsets(game.len()).filter_map(best).max().unwrap()
}

fn random_game(rng: &mut Pcg64, max: usize) -> Vec<Vec<Rational>> {
    let (height, width) = (rng.random_range(1..=max), rng.random_range(1..=max));
    let reach = [1, 2, 50][rng.random_range(0..3)];
    let mut entry = || ratio(rng.random_range(-reach..=reach), rng.random_range(1..=reach));
    (0..height).map(|_| (0..width).map(|_| entry()).collect()).collect()
}

#[test]
fn small_games_have_the_value_that_their_supports_give() {
    for mut rng in seeded(300) {
        let game = random_game(&mut rng, 4);
        assert_eq!(zero_sum(&game, &Budget::default()).unwrap().value, by_supports(&game));
    }
}

#[test]
fn the_strategies_guarantee_the_value_even_where_floats_see_no_difference() {
    for mut rng in seeded(60) {
        let mut game = random_game(&mut rng, 16);
        if rng.random() {
            game[0][0] = ratio(10, 1).pow(40);
        }
        let found = zero_sum(&game, &Budget::default()).unwrap();
        for strategy in [&found.row_mix, &found.column_mix] {
            assert!(
                sum(strategy) == Rational::ONE
                    && strategy.iter().all(|probability| *probability >= Rational::ZERO)
            );
        }
        let gain = |column: usize| dot(&found.row_mix, game.iter().map(|row| &row[column]));
        assert_eq!((0..game[0].len()).map(gain).min().as_ref(), Some(&found.value));
        assert_eq!(game.iter().map(|row| dot(&found.column_mix, row)).max(), Some(found.value));
    }
}
