use super::*;
use grundy_exact::{Chain, sum};

/// Whether each state leads to each, by Warshall's closure.
fn reach(probabilities: &[Vec<Rational>]) -> Vec<Vec<bool>> {
    let states = 0..probabilities.len();
    let row = |a: usize| states.clone().map(|b| a == b || !probabilities[a][b].is_zero()).collect();
    let mut reach: Vec<Vec<bool>> = states.clone().map(row).collect();
    for via in states.clone() {
        let onward = reach[via].clone();
        for row in reach.iter_mut().filter(|row| row[via]) {
            row.iter_mut().zip(&onward).for_each(|(own, onward)| *own |= onward);
        }
    }
    reach
}

#[test]
fn every_question_agrees_with_one_dense_system() {
    let budget = Budget::default();
    for mut rng in seeded(300) {
        let size = rng.random_range(1..11);
        let steps: Vec<_> = (0..size).map(|_| lottery(&mut rng, size, 3)).collect();
        let (chain, probabilities) = (Chain::new(&steps).unwrap(), dense(&steps));
        let reach = reach(&probabilities);
        let recurrent = |a: usize| (0..size).all(|b| !reach[a][b] || reach[b][a]);
        assert!((0..size).all(|state| chain.is_recurrent(state) == recurrent(state)));

        let rewards: Vec<_> = (0..size).map(|_| ratio(rng.random_range(-9..9), 7)).collect();
        let equation = |a: usize| {
            let step =
                |b: usize| if recurrent(a) { Rational::ZERO } else { probabilities[a][b].clone() };
            let row = (0..size).map(|b| Rational::from(u8::from(a == b)) - step(b));
            row.chain([rewards[a].clone()]).collect()
        };
        let expected = eliminate((0..size).map(equation).collect()).unwrap();
        assert_eq!(chain.expectations(vec![rewards.clone()], &budget).unwrap()[0], expected);
        for (start, expected) in expected.iter().enumerate() {
            assert_eq!(dot(&chain.visits(start, &budget).unwrap(), &rewards), *expected);
        }

        for class in chain.closed_classes() {
            assert!((0..size).filter(|&b| reach[class[0]][b]).eq(class.iter().copied()));
            let distribution = chain.stationary(class[0], &budget).unwrap();
            let after =
                |&b: &usize| dot(&distribution, class.iter().map(|&a| &probabilities[a][b]));
            assert_eq!(class.iter().map(after).collect::<Vec<_>>(), distribution);
            assert_eq!(sum(&distribution), Rational::ONE);
        }
    }
}

#[test]
fn a_long_walk_is_solved_without_filling_its_matrix() {
    let step = |&at: &u32| match at {
        0 | 20_000 => vec![],
        _ => vec![(at - 1, ratio(1, 2)), (at + 1, ratio(1, 2))],
    };
    let (chain, states) = Chain::explore(3, step, &Budget::default()).unwrap();
    let steps = (0..states.len()).map(|state| u8::from(!chain.is_recurrent(state)).into());
    let times = chain.expectations(vec![steps.collect()], &Budget::default()).unwrap();
    assert_eq!(times[0][0], Rational::from(3 * 19_997));
}

#[test]
fn what_is_no_chain_is_refused() {
    for steps in
        [vec![(0, ratio(1, 2))], vec![(1, ratio(1, 1))], vec![(0, ratio(2, 1)), (0, ratio(-1, 1))]]
    {
        assert!(Chain::new(&[steps]).is_err());
    }
}
