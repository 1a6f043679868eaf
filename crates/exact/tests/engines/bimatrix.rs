use super::*;
use grundy_exact::equilibria;
use std::collections::BTreeSet;

type Game = Vec<Vec<Rational>>;

/// A player's extreme mixed strategies, given the other's payoffs by reply: every way to solve for
/// a mixed strategy and the other's best payoff with some strategies unplayed and some replies
/// best.
fn extreme_strategies(replies: &Game) -> BTreeSet<Vec<Rational>> {
    let size = replies[0].len();
    let equation = |nth: usize| match nth.checked_sub(size) {
        None => (0..size + 2).map(|at| Rational::from(u8::from(at == nth))).collect(),
        Some(reply) => [&replies[reply][..], &[-Rational::ONE, Rational::ZERO]].concat(),
    };
    let whole = [vec![Rational::ONE; size], vec![Rational::ZERO, Rational::ONE]].concat();
    let strategy = |set: u32| {
        let tight = (0..32).filter(|nth| set >> nth & 1 == 1).map(equation);
        let mut strategy = eliminate(tight.chain([whole.clone()]).collect())?;
        let best = strategy.pop()?;
        let is_feasible = strategy.iter().all(|probability| *probability >= Rational::ZERO)
            && replies.iter().all(|reply| dot(&strategy, reply) <= best);
        is_feasible.then_some(strategy)
    };
    (0..1_u32 << (size + replies.len()))
        .filter(|set| set.count_ones() as usize == size)
        .filter_map(strategy)
        .collect()
}

/// The payoff of a mixed strategy, if it is a best reply.
fn best_reply(own: &Game, strategy: &[Rational], against: &[Rational]) -> Option<Rational> {
    let gains: Vec<_> = own.iter().map(|row| dot(against, row)).collect();
    Some(dot(strategy, &gains)).filter(|mean| gains.iter().all(|gain| gain <= mean))
}

#[test]
fn equilibria_are_those_of_trying_every_system_of_tight_constraints() {
    let mut degenerate = 0;
    for mut rng in seeded(250) {
        let (height, width) = (rng.random_range(1..=4), rng.random_range(1..=4));
        let reach = [1, 1, 2, 30][rng.random_range(0..4)];
        let mut entry = || ratio(rng.random_range(0..=reach) - 1, rng.random_range(1..=reach));
        let mut game = |height, width| -> Game {
            (0..height).map(|_| (0..width).map(|_| entry()).collect()).collect()
        };
        let (a, b) = (game(height, width), game(width, height));
        let (mut expected, columns) = (Vec::new(), extreme_strategies(&a));
        for x in extreme_strategies(&b) {
            let paid = |y: &Vec<_>| {
                Some((x.clone(), y.clone(), best_reply(&a, &x, y)?, best_reply(&b, y, &x)?))
            };
            expected.extend(columns.iter().filter_map(paid));
        }
        let by_rows: Game =
            (0..height).map(|r| b.iter().map(|row| row[r].clone()).collect()).collect();
        let found = equilibria(&a, &by_rows, &Budget::default()).unwrap();
        degenerate += usize::from(found.iter().all(|each| each.component + 1 < found.len()));
        let mut found: Vec<_> = found
            .into_iter()
            .map(|e| (e.row_mix, e.column_mix, e.row_payoff, e.column_payoff))
            .collect();
        found.sort();
        assert_eq!(found, expected, "{a:?} {b:?}");
    }
    assert!(degenerate > 50, "{degenerate}");
}

#[test]
fn pure_coordination_has_an_isolated_equilibrium_for_every_support() {
    let row = |r| (0..7).map(|c| Rational::from(u8::from(r == c))).collect();
    let identity: Game = (0..7).map(row).collect();
    let found = equilibria(&identity, &identity, &Budget::default()).unwrap();
    assert!(found.iter().map(|each| each.component).eq(0..127));
    assert!(equilibria(&identity, &identity[1..], &Budget::default()).is_err());
}
