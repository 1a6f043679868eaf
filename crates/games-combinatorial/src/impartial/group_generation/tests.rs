//! The lattice against plain search on subsets.

use super::group::{Group, members};
use super::*;
use grundy_theory::impartial::{Flow, Tabulated};
use hashbrown::HashMap;

fn generates(group: &Group, set: u64) -> bool {
    let mut span = set;
    loop {
        let elements: Vec<_> = members(&[span]).collect();
        let products = elements.iter().flat_map(|&a| elements.iter().map(move |&b| (a, b)));
        let grown = products.fold(span, |span, (a, b)| span | 1 << group.times(a, b));
        if std::mem::replace(&mut span, grown) == grown {
            return elements.len() == group.order();
        }
    }
}

fn plain(rules: &Generation, set: u64, known: &mut HashMap<u64, u64>) -> u64 {
    if !known.contains_key(&set) {
        let mut met = 0_u64;
        for option in (0..rules.group.order()).map(|a| set | 1 << a).filter(|&each| each != set) {
            if !generates(&rules.group, option) {
                met |= 1 << plain(rules, option, known);
            } else if rules.goal == Goal::Achieve {
                met |= 1;
            }
        }
        known.insert(set, met.trailing_ones().into());
    }
    known[&set]
}

fn games(names: &str) -> impl Iterator<Item = (&str, Arc<Generation>)> {
    names.split(' ').flat_map(|name| {
        let group = move || Product::read(name).unwrap().group(&Context::default()).unwrap();
        [Goal::Achieve, Goal::Avoid]
            .map(|goal| (name, Arc::new(Generation { group: group(), goal })))
    })
}

#[test]
fn every_position_of_a_small_group_has_the_nimber_of_plain_search() {
    let context = Context::default();
    let names = "Z2 Z6 Z9 Z12 Z2^3 Z2xZ4 Z2xZ6 Z3xZ6 Z4^2 Q8 Dic3 Dih5 Dih6 A4 Z3xS3 Dih(Z3^2)";
    for (name, rules) in games(names) {
        let (mut known, mut lattice) = (HashMap::new(), rules.clone().evaluator(&context).unwrap());
        let mut table = Tabulated::boxed(rules.clone());
        plain(&rules, 0, &mut known);
        for (set, nimber) in known {
            let position = [set.count_ones().into(), set];
            assert_eq!(lattice.nimber(&position, &context), Ok(nimber), "{name} {set:b}");
            assert_eq!(table.nimber(&position, &context), Ok(nimber), "{name} {set:b}");
        }
    }
}

#[test]
fn merging_like_subgroups_keeps_the_nimbers_of_first_picks() {
    let context = Context::default();
    for (name, rules) in games("S4 A5 Z2xZ4xZ6 Z3^2xZ6 Z2xA4 S3^2 Q8xZ6") {
        let mut lattice = rules.clone().evaluator(&context).unwrap();
        let mut table = Tabulated::boxed(rules.clone());
        let _ = rules.moves(&rules.start(), &mut |pick| {
            assert_eq!(lattice.nimber(pick, &context), table.nimber(pick, &context), "{name}");
            Flow::Continue(())
        });
    }
}

#[test]
fn named_groups_are_groups_with_the_known_numbers_of_involutions() {
    let known = [
        ("Q16", 1),
        ("Dic3", 1),
        ("Dih6", 7),
        ("Dih(Z3^2)", 9),
        ("S4", 9),
        ("A5", 15),
        ("Z2xS3", 7),
    ];
    for (name, involutions) in known {
        let group = Product::read(name).unwrap().group(&Context::default()).unwrap();
        let all = || 0..group.order();
        assert_eq!(all().filter(|&a| group.powers(a).count() == 2).count(), involutions, "{name}");
        for (a, b) in all().flat_map(|a| all().map(move |b| (a, b))) {
            let ab = group.times(a, b);
            assert!(
                all().all(|c| group.times(ab, c) == group.times(a, group.times(b, c))),
                "{name}"
            );
        }
    }
}
