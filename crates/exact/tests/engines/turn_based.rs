use super::*;
use grundy_exact::{Chain, Payoff, Player, Turn, turn_based};

/// Sure moves and few colours make many ties and end components.
fn random_game(rng: &mut Pcg64, states: usize) -> Vec<Turn> {
    let (colours, spread) = (rng.random_range(2..6), rng.random_range(1..=2));
    let turn = |state| {
        let owner = if rng.random() { Player::Max } else { Player::Min };
        let colour = (rng.random_range(0..colours) - 1).into();
        let actions = match rng.random_range(0..8) {
            0 => vec![vec![(state, ratio(1, 1)), (0, ratio(0, 1))]],
            kind => (0..[1, 2, 2, 3][kind / 2]).map(|_| lottery(rng, states, spread)).collect(),
        };
        Turn { owner, colour, actions }
    };
    (0..states).map(turn).collect()
}

fn payoffs() -> [Payoff; 6] {
    use Payoff::*;
    [Mean, Limsup, Liminf, Parity, MeanAbove(ratio(0, 1)), Discounted(ratio(9, 10))]
}

/// The values of a pair of strategies under each payoff.
fn played(game: &[Turn], actions: &[usize]) -> Vec<Vec<Rational>> {
    let budget = Budget::default();
    let steps: Vec<_> = game.iter().zip(actions).map(|(t, &nth)| t.actions[nth].clone()).collect();
    let chain = Chain::new(&steps).unwrap();
    let mut scores = vec![vec![Rational::ZERO; game.len()]; 5];
    for class in chain.closed_classes() {
        let colours = || class.iter().map(|&state| &game[state].colour);
        let mean = dot(&chain.stationary(class[0], &budget).unwrap(), colours());
        let [top, bottom] = [colours().max(), colours().min()].map(|end| end.unwrap().clone());
        let wins = [(&top / ratio(2, 1)).denominator().is_one(), mean > Rational::ZERO];
        let all = [mean, top, bottom].into_iter().chain(wins.map(|won| u8::from(won).into()));
        for (scores, score) in scores.iter_mut().zip(all) {
            class.iter().for_each(|&state| scores[state] = score.clone());
        }
    }
    let mut rows = dense(&steps);
    for (state, row) in rows.iter_mut().enumerate() {
        row.iter_mut().for_each(|entry| *entry *= ratio(-9, 1));
        row[state] += ratio(10, 1);
        row.push(game[state].colour.clone());
    }
    let mut values = chain.expectations(scores, &budget).unwrap();
    values.extend(eliminate(rows));
    values
}

/// A saddle point among positional strategies has the values of both max-min and min-max.
#[test]
fn no_positional_strategy_does_better_against_either_side() {
    for mut rng in seeded(400) {
        let states = rng.random_range(1..=7);
        let game = random_game(&mut rng, states);
        let solve = |payoff| turn_based(&game, &payoff, &Budget::default()).unwrap();
        let solutions = payoffs().map(solve);
        for mut code in 0..game.iter().map(|turn| turn.actions.len()).product() {
            let digit = |turn: &Turn| {
                let nth = code % turn.actions.len();
                code /= turn.actions.len();
                nth
            };
            let (actions, mut values) = (game.iter().map(digit).collect::<Vec<_>>(), None);
            for (nth, solution) in solutions.iter().enumerate() {
                for (keeper, worse) in [(Player::Max, -1), (Player::Min, 1)] {
                    let keeps =
                        |s: usize| game[s].owner != keeper || actions[s] == solution.actions[s];
                    if (0..states).all(keeps) {
                        let values = &values.get_or_insert_with(|| played(&game, &actions))[nth];
                        let holds = values
                            .iter()
                            .zip(&solution.values)
                            .all(|(a, b)| a.cmp(b) as i32 != worse);
                        assert!(holds, "{:?} {game:?}", payoffs()[nth]);
                    }
                }
            }
        }
    }
}

/// These are large enough for the guess in floats. In the mirror the sides change places, so the
/// search takes another path.
#[test]
fn a_larger_game_has_the_opposite_values_of_its_mirror() {
    for mut rng in seeded(12) {
        let game = random_game(&mut rng, 40);
        let opposite =
            |nth: usize, colour: &Rational| if nth == 3 { colour + ratio(1, 1) } else { -colour };
        let mut duals = payoffs();
        duals.swap(1, 2);
        // No mean of so small a game lies between this and zero.
        duals[4] = Payoff::MeanAbove(-ratio(1, 10).pow(99));
        for (nth, (payoff, dual)) in payoffs().iter().zip(&duals).enumerate() {
            let mirrored = |turn: &Turn| Turn {
                owner: if turn.owner == Player::Max { Player::Min } else { Player::Max },
                colour: opposite(nth, &turn.colour),
                actions: turn.actions.clone(),
            };
            let mirror: Vec<_> = game.iter().map(mirrored).collect();
            let [ours, theirs] = [(&game, payoff), (&mirror, dual)]
                .map(|(game, payoff)| turn_based(game, payoff, &Budget::default()).unwrap().values);
            let total = Rational::from(u8::from(nth == 3 || nth == 4));
            assert!(ours.iter().zip(theirs).all(|(a, b)| a + b == total), "{payoff:?} {game:?}");
        }
    }
}

#[test]
fn what_is_no_game_is_refused() {
    let fails = |actions, payoff| {
        let game = [Turn { owner: Player::Max, colour: ratio(1, 2), actions }];
        turn_based(&game, &payoff, &Budget::default()).is_err()
    };
    let go = |state, probability| vec![vec![(state, ratio(probability, 2))]];
    assert!(!fails(go(0, 2), Payoff::Mean));
    assert!([vec![], go(1, 2), go(0, 1)].into_iter().all(|actions| fails(actions, Payoff::Mean)));
    assert!(fails(go(0, 2), Payoff::Parity) && fails(go(0, 2), Payoff::Discounted(ratio(1, 1))));
}
