use super::*;
use grundy_exact::{Strategic, distribution, equilibria, sum};

fn game(rng: &mut Pcg64, counts: &[usize]) -> Strategic {
    let own = |_| {
        (0..counts.iter().product())
            .map(|_: usize| Rational::from(rng.random_range(0..6)))
            .collect()
    };
    Strategic::new(counts.to_vec(), counts.iter().map(own).collect()).unwrap()
}

#[test]
fn equilibria_and_dominance_obey_their_definitions() {
    let budget = &Budget::default();
    for (nth, mut rng) in seeded(500).enumerate() {
        let counts = [&[2, 3, 2][..], &[3, 3], &[4, 2], &[3]][nth % 4];
        let game = game(&mut rng, counts);
        let (payoffs, profiles) = (game.payoffs(), 0..game.payoffs()[0].len());
        let changed = |profile: usize, player: usize, to: usize| {
            let mut strategies = game.strategies(profile);
            strategies[player] = to;
            profiles.clone().find(|&other| game.strategies(other) == strategies).unwrap()
        };
        let gain = |profile, player: usize, to| {
            &payoffs[player][changed(profile, player, to)] - &payoffs[player][profile]
        };
        let deviations =
            || (0..counts.len()).flat_map(|player| (0..counts[player]).map(move |to| (player, to)));
        let pure = Vec::from_iter(profiles.clone().filter(|&profile| {
            deviations().all(|(player, to)| gain(profile, player, to) <= Rational::ZERO)
        }));
        assert_eq!(game.pure_equilibria(budget).unwrap(), pure);

        let chances = game.correlated(&payoffs[0], budget).unwrap();
        assert!(
            sum(&chances).is_one()
                && pure.iter().all(|&profile| payoffs[0][profile] <= dot(&chances, &payoffs[0]))
        );
        for ((player, to), told) in
            deviations().flat_map(|each| (0..4).map(move |told| (each, told)))
        {
            let gains = profiles.clone().map(|profile| {
                gain(profile, player, to)
                    * Rational::from(u8::from(game.strategies(profile)[player] == told))
            });
            assert!(dot(&chances, &Vec::from_iter(gains)) <= Rational::ZERO);
        }

        let steps = game.dominance(budget).unwrap();
        let survives = |profile: usize, round| {
            !steps.iter().any(|step| {
                step.round < round && game.strategies(profile)[step.player] == step.strategy
            })
        };
        for step in &steps {
            for profile in profiles.clone().filter(|&profile| {
                survives(profile, step.round)
                    && game.strategies(profile)[step.player] == step.strategy
            }) {
                assert!(
                    step.by.iter().fold(Rational::ZERO, |total, (to, chance)| total
                        + chance * gain(profile, step.player, *to))
                        > Rational::ZERO
                );
            }
        }
        assert!(
            profiles
                .clone()
                .all(|profile| chances[profile].is_zero() || survives(profile, usize::MAX))
        );
        if let [height, _] = counts {
            let [a, b] = [0, 1].map(|player| {
                Vec::from_iter((0..*height).map(|row| {
                    Vec::from_iter(payoffs[player][row..].iter().step_by(*height).cloned())
                }))
            });
            assert!(
                equilibria(&a, &b, budget)
                    .unwrap()
                    .iter()
                    .all(|nash| nash.row_payoff <= dot(&chances, &payoffs[0]))
            );
        }
    }
}

#[test]
fn known_games_have_their_best_correlated_equilibrium_and_their_dominating_mix() {
    let game = |counts: [usize; 2], payoffs: [&[i32]; 2]| {
        Strategic::new(
            counts.into(),
            payoffs.map(|own| own.iter().map(|&payoff| payoff.into()).collect()).into(),
        )
        .unwrap()
    };
    let chicken = game([2, 2], [&[6, 7, 2, 0], &[6, 2, 7, 0]]);
    assert_eq!(
        chicken.correlated(&[12, 9, 9, 0].map(Rational::from), &Budget::default()).unwrap(),
        [2, 1, 1, 0].map(|share| ratio(share, 4))
    );
    let steps = game([3, 2], [&[3, 0, 1, 0, 3, 1], &[0; 6]]).dominance(&Budget::default()).unwrap();
    assert_eq!((steps.len(), steps[0].strategy, steps[0].by.len()), (1, 2, 2));
}

#[test]
fn a_distribution_is_the_repeated_product_with_the_matrix() {
    for mut rng in seeded(500) {
        let steps = Vec::from_iter(
            (0..4).map(|state| if state == 3 { Vec::new() } else { lottery(&mut rng, 4, 3) }),
        );
        let (mut matrix, mut now, count) =
            (dense(&steps), [1, 0, 0, 0].map(Rational::from), rng.random_range(0..7));
        matrix[3][3] = Rational::ONE;
        for _ in 0..count {
            now = [0, 1, 2, 3].map(|to| dot(&now, matrix.iter().map(|row| &row[to])));
        }
        assert_eq!(distribution(&steps, 0, count, &Budget::default()).unwrap(), now);
    }
}
