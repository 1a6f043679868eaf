//! Loopy values against play: two games are equal only if no third game tells them apart.

use super::*;
use crate::partizan::{Side, Store};
use grundy_budget::Budget;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn random_graph(size: u32, random: &mut Pcg64Mcg) -> Graph {
    let mut options = || {
        Vec::from_iter(
            (0..[0, 1, 1, 2][random.random_range(0..4)]).map(|_| random.random_range(0..size)),
        )
    };
    let all = Vec::from_iter((0..size).map(|_| [options(), options()]));
    let of = |&at: &u32, side: Side| {
        Ok::<_, crate::partizan::Fault>(all[at as usize][side as usize].clone())
    };
    Graph::explore(0, &Budget::default(), of).unwrap()
}

#[test]
fn sides_give_the_outcome_of_every_sum() {
    let (budget, mut random) = (&Budget::default(), Pcg64Mcg::seed_from_u64(1));
    let (store, mut kinds, mut unsided) = (&mut Store::new(budget), hashbrown::HashSet::new(), 0);
    for round in 0..1500 {
        let [a, b] = [2 + round % 4, 3].map(|size| random_graph(size, &mut random));
        let (Ok(first), Ok(second)) = (a.sides(budget), b.sides(budget)) else {
            unsided += 1;
            continue;
        };
        let played = a.sum(&b, budget).unwrap().outcomes(budget).unwrap();
        assert_eq!(first.outcomes(budget), a.outcomes(budget), "{a:?}");
        if let Ok(sum) = first.sum(&second, store) {
            assert_eq!(sum.outcomes(budget), Ok(played), "{a:?} {b:?}");
        }
        let text = first.text(store).unwrap();
        assert_eq!(Sides::parse(&text, store).unwrap(), first, "{text}");
        if first.compare(&second, budget).unwrap().is_some_and(|order| order.is_ge()) {
            let third = random_graph(3, &mut random);
            let [high, low] =
                [&a, &b].map(|game| game.sum(&third, budget).unwrap().outcomes(budget).unwrap());
            assert!(high[0] as u8 <= low[0] as u8 && high[1] as u8 >= low[1] as u8, "{a:?} {b:?}");
        }
        kinds.insert(text);
    }
    assert!(kinds.len() > 100 && unsided < 15, "{} {unsided}", kinds.len());
}

#[test]
fn a_simplest_form_is_a_stopper_with_no_option_to_spare() {
    let (budget, mut random) = (&Budget::default(), Pcg64Mcg::seed_from_u64(2));
    for _ in 0..500 {
        let Ok(Sides { onside: Stopper(graph), .. }) = random_graph(6, &mut random).sides(budget)
        else {
            continue;
        };
        let order = order::Order::of(&graph, &graph, budget).unwrap();
        let heights = graph.by_turns(budget).unwrap().heights(budget).unwrap().distances;
        assert!(!heights.contains(&crate::reachability::NEVER), "{graph:?}");
        for (at, side) in graph.positions().flat_map(|at| Side::BOTH.map(|side| (at, side))) {
            let as_good =
                |a, b| if side == Side::Left { order.at_least(a, b) } else { order.at_least(b, a) };
            for &option in graph.options(at, side) {
                assert!(
                    graph
                        .options(at, side)
                        .iter()
                        .all(|&other| other == option || !as_good(other, option))
                );
                assert!(
                    graph.options(option, side.other()).iter().all(|&reply| !as_good(at, reply)),
                    "{graph:?}"
                );
            }
        }
    }
}

/// The identities are the well-known ones of Winning Ways, from memory.
#[test]
fn named_games_have_their_known_sums() {
    let store = &mut Store::new(&Budget::default());
    for (text, value) in [
        ("{pass|}", "on"),
        ("on + on", "on"),
        ("on - 1000", "on"),
        ("dud + 5", "dud"),
        ("over + ^", "over"),
        ("over + 1/2", "1/2over"),
        ("{on|off} + {on|off}", "dud"),
        ("a{{|a}|}", "1 & 0"),
        ("-{0|pass}", "under"),
    ] {
        let read = Sides::parse(text, store).unwrap();
        assert_eq!(read, Sides::parse(value, store).unwrap(), "{text}: {:?}", read.text(store));
    }
    for text in ["pass", "{pass + 1|}", "a{-a|}", "{a|}", "0 & 1", "cool(on,1)"] {
        assert!(Sides::parse(text, store).is_err(), "{text}");
    }
}
