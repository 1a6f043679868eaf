//! Proves every line of the gadget tables, with the plain rules.

use crate::common::{check, position, random_drawing};
use grundy_reference::{Drawing, MisereProver, Prover, Swap, Values};
use grundy_sprouts::{Budget, Convention, Settings, Solver};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use std::collections::HashSet;

fn assert_small_simplified_and_descending(line: &str) {
    let swap = Swap::read(line);
    assert!(swap.gadget.total_lives() <= 10 && swap.gadget.lands().len() == 1, "{line}");
    assert!(swap.replacement.rank() < swap.gadget.rank(), "{line}");
    for side in [&swap.gadget, &swap.replacement] {
        assert_eq!(side.clone().simplified().to_string(), side.to_string(), "{line}");
    }
}

/// The two sides of a swap, each joined to neighbours that tell its ports apart.
fn between_unlike_neighbours(line: &str) -> [String; 2] {
    let Swap { gadget, replacement, .. } = Swap::read(line);
    let outside = if line.contains('B') { "|2A|BYZ|YZ" } else { "|AYZ|YZ" };
    [gadget, replacement].map(|side| side.to_string() + outside)
}

#[test]
fn every_swap_is_proved_small_simplified_and_descending() {
    let mut prover = Prover::default();
    assert!(Convention::Normal.swaps().count() > 500);
    for line in Convention::Normal.swaps() {
        assert_small_simplified_and_descending(line);
        assert!(prover.proves(Swap::read(line)), "{line}");
    }
}

/// This checks how the solver applies a line, above all that it keeps the ports apart.
#[test]
fn every_swap_keeps_the_nimber_between_unlike_neighbours() {
    let (mut values, mut solver) = (Values::default(), Solver::new(Settings::default()));
    for line in Convention::Normal.swaps() {
        let [before, after] = between_unlike_neighbours(line);
        let expected = values.nimber(&Drawing::read(&after)) ^ Swap::read(line).heap;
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
    let (mut prover, mut misere) = (Prover::default(), MisereProver::default());
    for line in [
        "0.A = 2A + *1",
        "0.A = 2B",
        "AB = 2A|2B",
        "2AB = AB + *1",
        "AC|2BC = BC|2AC",
        "0.0.A = 2A",
        "0.0.A = 2A + *1",
    ] {
        assert!(!prover.proves(Swap::read(line)) && !misere.proves(Swap::read(line)), "{line}");
    }
}

fn checker_proves_for_misere_play<'a>(lines: impl IntoIterator<Item = &'a str>) -> bool {
    let swaps: Vec<_> = lines.into_iter().map(|line| format!("swap {line}\n")).collect();
    let head = "grundy-certificate 2\nrules sprouts misere sphere\n";
    check(&format!("{head}{}target ! win\nend {}\n", swaps.concat(), swaps.len() + 1)).is_ok()
}

#[test]
fn every_misere_swap_is_proved_small_simplified_and_descending() {
    // The checker limits this sum in a `tree` statement, so no swap may raise it.
    let lives_plus_spots = |side: &Drawing| {
        side.total_lives() + side.regions.iter().flatten().flatten().collect::<HashSet<_>>().len()
    };
    let mut prover = MisereProver::default();
    assert!(Convention::Misere.swaps().count() > 300);
    for line in Convention::Misere.swaps() {
        assert_small_simplified_and_descending(line);
        let swap = Swap::read(line);
        assert!(lives_plus_spots(&swap.replacement) <= lives_plus_spots(&swap.gadget), "{line}");
        assert!(prover.proves(swap), "{line}");
    }
    assert!(checker_proves_for_misere_play(Convention::Misere.swaps()));
}

#[test]
fn every_misere_swap_keeps_the_value_between_unlike_neighbours() {
    let mut values = Values::default();
    let mut solver = Solver::with_convention(Convention::Misere, Settings::default());
    for line in Convention::Misere.swaps() {
        let [before, after] = between_unlike_neighbours(line);
        let expected = values.misere(Drawing::read(&after)) ^ Swap::read(line).heap;
        assert_eq!(solver.nimber(&position(before), &Budget::default()), Ok(expected), "{line}");
    }
}

/// The rest of a position, with these ports: a random drawing in which some spots with one life are
/// made the ports. The others lead nowhere. Other lands, such as nim heaps, may stand beside it.
fn random_context(rng: &mut Pcg64, ports: &str, lives: usize) -> String {
    let rename = |it: char| if it.is_ascii_uppercase() { char::from(it as u8 + 15) } else { it };
    let mut text: String = random_drawing(rng, 3, lives).to_string().chars().map(rename).collect();
    for port in ports.chars() {
        let spots: Vec<_> = text.match_indices('2').map(|(at, _)| at).collect();
        if let Some(&at) = spots.choose(rng) {
            text.replace_range(at..=at, &port.to_string());
        }
    }
    let beside = ["", "", "+1", "+2222", "+2222+2222"].choose(rng).unwrap();
    if text == "!" { beside.to_string() } else { format!("|{text}{beside}") }
}

/// Whether brute force finds one of some random positions whose misère Grundy value a swap changes.
fn changes_a_misere_value(line: &str, contexts: usize, values: &mut Values) -> bool {
    let mut rng = Pcg64::seed_from_u64(line.bytes().map(u64::from).sum());
    let Swap { gadget, replacement, heap } = Swap::read(line);
    let ports = if line.contains('B') { "AB" } else { "A" };
    (0..contexts).any(|_| {
        let context = random_context(&mut rng, ports, (11 - gadget.total_lives()).clamp(3, 6));
        let heap = if heap == 1 { "+1" } else { "" };
        let sides = [format!("{gadget}{context}"), format!("{replacement}{context}{heap}")];
        let [before, after] = sides.map(|text| values.misere(Drawing::read(&text)));
        before != after
    })
}

/// This tests the theorem, and not a prover: it uses only the definition of the value.
#[test]
fn small_misere_swaps_keep_the_value_in_random_positions() {
    let (mut values, mut tried) = (Values::default(), 0);
    for line in Convention::Misere.swaps() {
        if Swap::read(line).gadget.total_lives() <= 6 {
            assert!(!changes_a_misere_value(line, 6, &mut values), "{line}");
            tried += 1;
        }
    }
    assert!(tried > 30, "{tried}");
}

#[test]
fn both_provers_refuse_the_swaps_that_hold_in_normal_play_only() {
    let (mut prover, mut values) = (MisereProver::default(), Values::default());
    let small = |line: &&str| {
        let swap = Swap::read(line);
        swap.gadget.total_lives() <= 9 && swap.heap <= 1
    };
    let (proved, refused): (Vec<_>, Vec<_>) =
        Convention::Normal.swaps().filter(small).partition(|line| prover.proves(Swap::read(line)));
    assert!(proved.len() > 100 && checker_proves_for_misere_play(proved));
    assert!(refused.iter().all(|&line| !checker_proves_for_misere_play([line])));
    // So the brute force can tell a false swap, and the provers do not just miss true ones.
    assert!(refused.iter().any(|line| changes_a_misere_value(line, 10, &mut values)));
    // Two free spots have one option, *2, which has a move to the empty game. But they are lost.
    let without_proviso = "2A|0.0 = 2A";
    assert!(Prover::default().proves(Swap::read(without_proviso)));
    assert!(!prover.proves(Swap::read(without_proviso)));
    assert!(changes_a_misere_value(without_proviso, 10, &mut values));
}
