//! Random tables in random dialects.

use super::dialects::{ADDITIONS, ENCODINGS, SPELLINGS, Table};
use super::*;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

const WORDS: [&str; 8] = ["north", "Zoë", "C#", "left wing", "Room #2", "état", "x-ray", "Total"];

fn names(count: usize, random: &mut Pcg64) -> Vec<String> {
    let mut names: Vec<_> = match random.random_range(0..3) {
        0 => WORDS.map(String::from).into(),
        1 => ('a'..='h').map(String::from).collect(),
        _ => (1..=8).map(|number| number.to_string()).collect(),
    };
    names.shuffle(random);
    names[..count].to_vec()
}

fn matrix(random: &mut Pcg64) -> Table {
    let ([height, width], scale) =
        ([0; 2].map(|_| random.random_range(2..5)), random.random_range(1..=2));
    let mut entry = |_| (f64::from(random.random_range(-9..10)) / f64::from(scale)).to_string();
    let mut rows: Vec<Vec<_>> = (0..height).map(|_| (0..width).map(&mut entry).collect()).collect();
    let has_header = random.random();
    if has_header {
        rows.iter_mut().zip(WORDS).for_each(|(row, label)| row.insert(0, label.to_owned()));
        rows.insert(
            0,
            ["", "near", "far", "high", "low"][..=width].iter().map(|&s| s.into()).collect(),
        );
    }
    Table { rows, has_header }
}

/// Some edges that all go forward in a list of names, so that they make no cycle.
fn graph(random: &mut Pcg64) -> Table {
    let names = names(5, random);
    let mut rows: Vec<Vec<String>> = (0..5)
        .flat_map(|b| (0..b).map(move |a| [a, b]))
        .map(|ends| ends.map(|end| names[end].clone()).into())
        .collect();
    rows.shuffle(random);
    rows.truncate(random.random_range(4..8));
    let has_header: bool = random.random();
    rows.splice(..0, has_header.then(|| vec!["from".to_owned(), "to".to_owned()]));
    Table { rows, has_header }
}

fn sets(random: &mut Pcg64) -> Table {
    let names = names(6, random);
    let rows = (0..6).map(|_| names.choose_multiple(random, 3).cloned().collect()).collect();
    Table { rows, has_header: false }
}

/// `meaning` picks from an answer what does not depend on the names.
fn never_misreads(command: &str, make: fn(&mut Pcg64) -> Table, meaning: &[&str]) {
    let (mut random, mut answered, mut faults) = (Pcg64::seed_from_u64(19), 0, Vec::new());
    let rounds = std::env::var("ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    let pick = |answer: Value| {
        meaning.iter().map(|&key| answer.get(key).unwrap().clone()).collect::<Vec<_>>()
    };
    for _ in 0..rounds {
        let mut table = make(&mut random);
        let told = if table.has_header { "--header" } else { "--no-header --no-labels" };
        let told = format!("{command} {told} --no-totals --separator comma");
        let clean = pick(answer(&told, table.clean().as_bytes()).unwrap());
        ADDITIONS
            .iter()
            .filter(|_| random.random_ratio(1, 10))
            .for_each(|(_, add)| add(&mut table));
        let (spelling, spell) = SPELLINGS.choose(&mut random).unwrap();
        // Nobody aligns columns with spaces if their names have spaces too.
        let is_spaced = table.rows.iter().any(|row| row.len() > 1 && row.concat().contains(' '));
        let text = if is_spaced && spelling.contains("aligned") {
            table.clean()
        } else {
            spell(&table.rows)
        };
        if let Ok(found) = answer(command, &ENCODINGS.choose(&mut random).unwrap().1(&text)) {
            answered += 1;
            faults.extend((pick(found) != clean).then_some(text));
        }
    }
    assert!(
        faults.is_empty(),
        "{} misread, as:\n{}",
        faults.len(),
        faults[..faults.len().min(8)].join("--\n")
    );
    assert!(answered > rounds / 2, "only {answered} of {rounds} were answered");
}

#[test]
fn a_matrix_gets_its_own_answer_or_none() {
    never_misreads("matrix-game FILE", matrix, &["subject", "value"]);
}

#[test]
fn a_graph_gets_its_own_answer_or_none() {
    never_misreads("graph-chomp --file FILE", graph, &["subject", "nimber"]);
    never_misreads("game-graph nimbers --file FILE", graph, &["positions"]);
}

#[test]
fn a_family_of_sets_gets_its_own_answer_or_none() {
    never_misreads("positional --file FILE", sets, &["points", "winning_sets", "outcome"]);
}
