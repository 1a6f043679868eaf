//! Proves every line of the gadget table, with the plain rules.

use grundy_reference::{Drawing, Prover, Swap, Values};
use grundy_sprouts::{Budget, Settings, Solver};

fn table() -> impl Iterator<Item = &'static str> {
    include_str!("../../src/gadgets.txt").lines().filter(|line| !line.starts_with('#'))
}

#[test]
fn every_swap_is_proved_small_simplified_and_descending() {
    let mut prover = Prover::default();
    assert!(table().count() > 500);
    for line in table() {
        let swap = Swap::read(line);
        assert!(swap.gadget.total_lives() <= 10 && swap.gadget.lands().len() == 1, "{line}");
        assert!(swap.replacement.rank() < swap.gadget.rank(), "{line}");
        for side in [&swap.gadget, &swap.replacement] {
            assert_eq!(side.clone().simplified().to_string(), side.to_string(), "{line}");
        }
        assert!(prover.proves(swap), "{line}");
    }
}

/// This checks how the solver applies a line, above all that it keeps the ports apart.
#[test]
fn every_swap_keeps_the_nimber_between_unlike_neighbours() {
    let (mut values, mut solver) = (Values::default(), Solver::new(Settings::default()));
    for line in table() {
        let Swap { gadget, replacement, heap } = Swap::read(line);
        let outside = if line.contains('B') { "|2A|BYZ|YZ" } else { "|AYZ|YZ" };
        let [before, after] = [gadget, replacement].map(|side| side.to_string() + outside);
        let expected = values.nimber(&Drawing::read(&after)) ^ heap;
        assert_eq!(
            solver.nimber(&before.parse().unwrap(), &Budget::default()),
            Ok(expected),
            "{line}"
        );
    }
}

/// The equalities are A. Shue's (GitHub Shue-String/Browser_Sprouts; unconfirmed).
#[test]
fn the_prover_accepts_known_swaps() {
    let mut prover = Prover::default();
    for line in [
        "0.A = 2A",
        "1aAa = 2A",
        "2.2.2.A = 2A",
        "1A = 2A + *1",
        "22A = 2A + *1",
        "0.2A = 2A + *1",
        "0.AB = 2AB",
        "1.AB = 2AB + *1",
    ] {
        assert!(prover.proves(Swap::read(line)), "{line}");
    }
}

#[test]
fn the_prover_refuses_false_swaps() {
    let mut prover = Prover::default();
    for line in [
        "0.A = 2A + *1",
        "0.A = 2B",
        "AB = 2A|2B",
        "2AB = AB + *1",
        "AC|2BC = BC|2AC",
        "0.0.A = 2A",
        "0.0.A = 2A + *1",
    ] {
        assert!(!prover.proves(Swap::read(line)), "{line}");
    }
}
