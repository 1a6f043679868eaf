//! The solver's certificates against the independent checker, whole and damaged.

use crate::common::{certify, check, position, random_drawing, scrambled, starts};
use grundy_sprouts::{Budget, Goal, Settings, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

#[test]
fn starts_are_certified() {
    let report =
        check(&certify(&mut Solver::new(Settings::default()), &starts(14), Goal::Outcome)).unwrap();
    assert!(
        report.proved.iter().map(|proved| proved.wins).eq((0..=14).map(|spots| spots % 6 >= 3))
    );
}

#[test]
fn outside_nimbers_are_certified() {
    let rows =
        include_str!("../data/spots-nimbers.tsv").lines().filter(|row| !row.starts_with('#'));
    let (targets, nimbers): (Vec<_>, Vec<_>) = rows
        .map(|row| row.split_once('\t').unwrap())
        .map(|(text, n)| (position(text), n.parse().ok()))
        .unzip();
    let report =
        check(&certify(&mut Solver::new(Settings::default()), &targets, Goal::Nimber)).unwrap();
    assert!(report.proved.iter().map(|proved| proved.nimber).eq(nimbers));
}

#[test]
fn a_sum_of_many_lands_with_many_swaps_is_certified() {
    let rows = include_str!("../data/spots-nimbers.tsv").lines().skip(1700).take(100);
    let lands: Vec<_> = rows.filter_map(|row| row.split('\t').next()).collect();
    for goal in [Goal::Outcome, Goal::Nimber] {
        check(&certify(&mut Solver::new(Settings::default()), &[position(lands.join("+"))], goal))
            .unwrap();
    }
}

#[test]
fn random_positions_are_certified_under_any_settings_and_spelling() {
    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..200 {
        let drawing = random_drawing(&mut rng, 9, 14);
        let settings = Settings::default()
            .threads(rng.random_range(1..4))
            .memory(*[32 << 10, 1 << 24].choose(&mut rng).unwrap());
        let (target, goal) =
            (position(&drawing), *[Goal::Outcome, Goal::Nimber].choose(&mut rng).unwrap());
        let text = certify(&mut Solver::new(settings), std::slice::from_ref(&target), goal);
        let text = text.replace(
            &format!("target {target} "),
            &format!("target {} ", scrambled(&mut rng, &drawing)),
        );
        let report = check(&text).unwrap_or_else(|rejection| panic!("{rejection}\n{text}"));
        assert_eq!(
            Ok(!report.proved[0].wins),
            Solver::new(Settings::default()).is_lost(&target, &Budget::default())
        );
    }
}

#[test]
fn long_names_equal_boundaries_and_twins_are_certified() {
    let targets = [
        crate::common::chain(60),
        "2.2.2.2.2.2.2.2.2.2.2.2".to_owned(),
        "0*400+0*400+0*3".to_owned(),
    ]
    .map(position);
    check(&certify(&mut Solver::new(Settings::default()), &targets, Goal::Nimber)).unwrap();
}

#[test]
fn a_journal_is_enough_to_certify_without_search_and_hints_change_no_answer() {
    let (budget, targets) = (Budget::default(), starts(11));
    let mut first = Solver::new(Settings::default());
    let mut journal = first.journal();
    targets.iter().for_each(|target| _ = first.is_lost(target, &budget));
    let (mut recalled, mut misled) =
        (Solver::new(Settings::default()), Solver::new(Settings::default()));
    for (land, nimber) in journal.take().concat() {
        assert_eq!(recalled.recall(&land, nimber, &budget), Ok(None));
        assert_eq!(recalled.recall(&land, nimber ^ 1, &budget), Ok(Some(nimber)));
        misled.hint(&land, nimber ^ 1).unwrap();
    }
    for solver in [&mut recalled, &mut misled] {
        let report = check(&certify(solver, &targets, Goal::Outcome)).unwrap();
        assert!(
            report.proved.iter().map(|proved| proved.wins).eq((0..=11).map(|spots| spots % 6 >= 3))
        );
    }
    assert!(recalled.progress().snapshot().expanded < first.progress().snapshot().expanded / 10);
}

/// Whether a line is true, by the solver, which other tests hold to the plain rules.
fn is_true(line: &str, solver: &mut Solver) -> bool {
    let words: Vec<&str> = line.split(' ').collect();
    let mut nimber = || solver.nimber(&position(words[1]), &Budget::default()).unwrap().to_string();
    match words[..] {
        ["claim", _, "is", value] | ["target", _, "nimber", value] => nimber() == value,
        ["claim", _, "not", value, ..] => nimber() != value,
        ["target", _, outcome] => (nimber() == "0") == (outcome == "loss"),
        ["swap", ..] => {
            grundy_reference::Prover::default().proves(grundy_reference::Swap::read(&line[5..]))
        }
        _ => true,
    }
}

/// Damages the statements in one of eight ways. Says whether the result must be rejected.
fn damage(lines: &mut Vec<String>, way: usize, rng: &mut Pcg64) -> bool {
    let mut pick = |part: &str| {
        *(0..lines.len())
            .filter(|&at| lines[at].contains(part))
            .collect::<Vec<_>>()
            .choose(rng)
            .unwrap()
    };
    let [is, not, other_not, swap, other_swap, target] =
        [" is ", " not ", " not ", "swap ", "swap ", "target "].map(&mut pick);
    let word = |at: usize, nth: usize| lines[at].split(' ').nth(nth).unwrap().to_owned();
    let with_word = |at: usize, nth: usize, new: String| {
        let mut words: Vec<&str> = lines[at].split(' ').collect();
        words[nth] = &new;
        words.join(" ")
    };
    let flipped = |at: usize, by: u16| {
        with_word(at, 3, (word(at, 3).parse::<u16>().unwrap() ^ by).to_string())
    };
    let (at, line, certain) = match way {
        0 => (is, flipped(is, rng.random_range(1..4)), true),
        1 => (not, flipped(not, rng.random_range(1..4)), true),
        2 => (*[is, not].choose(rng).unwrap(), String::new(), false),
        3 => (
            not,
            format!(
                "{} by {}",
                lines[not].split(" by ").next().unwrap(),
                lines[other_not].split(" by ").nth(1).unwrap()
            ),
            false,
        ),
        4 => (swap, with_word(swap, 3, word(other_swap, 3)), false),
        5 => (swap, format!("swap {} = {} + *7", word(swap, 1), word(swap, 3)), true),
        // A claim that rests on itself: a copy, with its value changed, put before all others.
        6 => (
            lines.iter().position(|line| line.starts_with("claim")).unwrap(),
            flipped(is, rng.random_range(0..2)),
            false,
        ),
        _ => (target, with_word(target, 1, word(is, 1)), false),
    };
    lines.splice(at..at + usize::from(way != 6), (!line.is_empty()).then_some(line));
    certain
}

#[test]
fn damaged_certificates_never_prove_a_false_statement() {
    let (mut rng, mut solver, mut rejected) =
        (Pcg64::seed_from_u64(2), Solver::new(Settings::default()), [0; 8]);
    let originals = [
        (starts(5), Goal::Outcome),
        (["0*2.12", "1a1a.AB|AB"].map(position).to_vec(), Goal::Nimber),
    ]
    .map(|(targets, goal)| certify(&mut Solver::new(Settings::default()), &targets, goal));
    for round in 0..1200 {
        let original = originals.choose(&mut rng).unwrap();
        let cut = rng.random_range(0..original.len() - 1);
        assert!(check(&original[..cut]).is_err(), "cut at {cut}");

        let all: Vec<String> = original.lines().map(str::to_owned).collect();
        let mut lines = all[2..all.len() - 1].to_vec();
        let certain = damage(&mut lines, round % 8, &mut rng);
        // The count is mended, so that it is the logic that has to object.
        let text = format!("{}\n{}\nend {}\n", all[..2].join("\n"), lines.join("\n"), lines.len());
        match check(&text) {
            Err(_) => rejected[round % 8] += 1,
            Ok(_) => {
                assert!(!certain, "accepted:\n{text}");
                let mut changed = lines.iter().filter(|line| !all.contains(line));
                assert!(changed.all(|line| is_true(line, &mut solver)), "accepted:\n{text}");
            }
        }
    }
    assert!(rejected.iter().all(|&count| count > 50), "{rejected:?}");
}
