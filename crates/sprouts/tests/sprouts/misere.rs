//! Misère play against the plain rules, published values and the checker.

use crate::common::{certify, check, position, random_drawing, rows, starts};
use grundy_reference::Values;
use grundy_sprouts::{Budget, Convention, Goal, Position, Settings, Solver, census};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// The first player's results from one spot on, in OEIS A164950.
const PUBLISHED: &str = "WLLLWWLLLWWWLL";

fn solver() -> Solver {
    Solver::with_convention(Convention::Misere, Settings::default())
}

fn results(wins: impl Iterator<Item = bool>) -> String {
    wins.map(|wins| if wins { 'W' } else { 'L' }).collect()
}

#[test]
fn starts_have_the_published_outcomes() {
    let mut solver = Solver::with_convention(Convention::Misere, Settings::default().threads(2));
    let wins = |start: &Position| !solver.is_lost(start, &Budget::default()).unwrap();
    assert_eq!(results(starts(14)[1..].iter().map(wins)), PUBLISHED);
}

#[test]
fn known_misere_grundy_values_are_found() {
    let mut solver = solver();
    for row in rows(include_str!("../data/misere-values.tsv")) {
        let value = solver.nimber(&position(row[0]), &Budget::default());
        assert_eq!(value, Ok(row[1].parse().unwrap()), "{}", row[0]);
    }
}

#[test]
fn values_and_winning_moves_are_those_of_the_plain_rules_under_any_settings() {
    let (mut rng, mut values, budget) =
        (Pcg64::seed_from_u64(1), Values::default(), Budget::default());
    for _ in 0..120 {
        let drawing = random_drawing(&mut rng, 5, 10);
        // The least memory leaves room for no tree at all, and the next for only a few.
        let memory = *[100, 30 << 10, 1 << 24].choose(&mut rng).unwrap();
        let settings = Settings::default().threads(rng.random_range(1..4)).memory(memory);
        let mut solver = Solver::with_convention(Convention::Misere, settings);
        let (target, value) = (position(&drawing), values.misere(drawing.clone()));
        assert_eq!(solver.nimber(&target, &budget), Ok(value), "{target} in {memory}");
        let reply = solver.winning_move(&target, &budget).unwrap();
        let moves = drawing.moves().into_iter().map(|made| made.result);
        let mut winning = moves.filter(|child| values.misere(child.clone()) == 0).map(position);
        assert!(match reply {
            Some(reply) => winning.any(|child| child == reply),
            None => winning.next().is_none(),
        });
        let text = certify(&mut solver, &[target], Goal::Nimber);
        let report = check(&text).unwrap_or_else(|rejection| panic!("{rejection}\n{text}"));
        assert_eq!((report.misere, report.proved[0].nimber), (true, Some(value)));
    }
}

/// 25,458 is Glop's count for six spots; the others come from a separate brute force.
#[test]
fn the_census_counts_reduced_trees() {
    for (spots, trees, value) in [(1, 2, 1), (2, 5, 0), (3, 7, 0), (4, 35, 0), (6, 25_458, 1)] {
        let start = Position::start(spots).unwrap();
        let found = census(&start, Convention::Misere, &Budget::default(), 1 << 30, |_, _| ());
        let found = found.unwrap();
        assert_eq!((found.misere_trees, found.misere_value), (Some(trees), value));
        assert!(
            spots < 6 || (found.game_trees, found.shortest, found.longest) == (150_147, 12, 17)
        );
    }
}

#[test]
fn a_journal_is_enough_to_certify_twelve_spots_with_little_search() {
    let (budget, targets) = (Budget::default(), &starts(12)[1..]);
    let (mut first, mut recalled) = (solver(), solver());
    let mut journal = first.journal();
    targets.iter().for_each(|target| _ = first.is_lost(target, &budget));
    for (text, value) in journal.take().concat() {
        assert_eq!(recalled.recall(&text, value, &budget), Ok(None));
        assert_eq!(recalled.recall(&text, value ^ 1, &budget), Ok(Some(value)), "{text}");
    }
    let report = check(&certify(&mut recalled, targets, Goal::Outcome)).unwrap();
    assert_eq!(results(report.proved.iter().map(|proved| proved.wins)), PUBLISHED[..12]);
    assert!(recalled.progress().snapshot().expanded < first.progress().snapshot().expanded / 10);
}

#[test]
fn damaged_certificates_never_prove_a_false_statement() {
    let (mut rng, mut solver, mut rejected) = (Pcg64::seed_from_u64(2), solver(), 0);
    let targets = ["0*3.2", "0*2.12+0*2", "1a1a.AB|0.AB+2222"].map(position);
    let original = certify(&mut solver, &targets, Goal::Nimber);
    let lines: Vec<Vec<&str>> = original.lines().map(|line| line.split(' ').collect()).collect();
    for _ in 0..100 {
        // One word is replaced by the word in its place on another line of the same kind.
        let (mut lines, at) = (lines.clone(), rng.random_range(2..lines.len() - 1));
        let alike: Vec<_> = lines.iter().filter(|line| line[0] == lines[at][0]).collect();
        let other = alike.choose(&mut rng).unwrap();
        let nth = rng.random_range(1..lines[at].len().min(other.len()));
        lines[at][nth] = other[nth];
        if check(&lines.iter().map(|line| line.join(" ") + "\n").collect::<String>()).is_err() {
            rejected += 1;
            continue;
        }
        let trees: Vec<_> = lines.iter().filter(|line| line[0] == "tree").collect();
        for line in lines.iter().filter(|line| matches!(line[0], "claim" | "target")) {
            let spell = |part| match str::strip_prefix(part, '[') {
                Some(name) => trees[name.trim_end_matches(']').parse::<usize>().unwrap()][1],
                None => part,
            };
            let whole = position(line[1].split('+').map(spell).collect::<Vec<_>>().join("+"));
            let equal = solver.nimber(&whole, &Budget::default()).unwrap().to_string() == line[3];
            assert_eq!(equal, line[2] != "not", "accepted: {line:?}");
        }
    }
    assert!(rejected > 30, "{rejected}");
}

/// The checker knows `22A` as `1A`, but joining its spots leaves `22` in one and `AB|AB` in the other.
#[test]
fn a_land_that_the_checker_simplifies_further_is_certified() {
    for text in ["0*2.A|22A", "0*2.A@P1|22A", "0*2.A|1A"] {
        let mut solver = Solver::with_convention(Convention::Misere, Settings::default());
        check(&certify(&mut solver, &[position(text)], Goal::Nimber)).unwrap();
    }
}

/// A checker that knows only version 1 refuses a swap in misère play.
#[test]
fn a_certificate_is_of_version_2_only_if_it_has_swaps() {
    for (text, version) in [("1", 1), ("0*2.1A|0.1a1aA", 2), ("0*2.A|1A+0*2.A|1A+0.A|1A", 2)] {
        let proof = certify(&mut solver(), &[position(text)], Goal::Nimber);
        assert!(proof.starts_with(&format!("grundy-certificate {version}\n")), "{text}");
        assert_eq!(check(&proof).unwrap().swaps > 0, version == 2, "{text}");
    }
}
