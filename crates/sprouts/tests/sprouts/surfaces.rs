//! Sprouts on surfaces, through the public interface.

use crate::common::{certify, check, position, rows};
use grundy_reference::Embedding;
use grundy_sprouts::{Budget, Convention, Goal, Position, Settings, Solver, census};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use std::collections::BTreeSet;

fn start(spots: &str, surface: &str) -> Position {
    Position::start(spots.parse().unwrap()).unwrap().on(surface.parse().unwrap()).unwrap()
}

#[test]
fn the_search_and_the_census_give_the_known_table() {
    let budget = Budget::default();
    let mut solvers = [Convention::Normal, Convention::Misere]
        .map(|convention| Solver::with_convention(convention, Settings::default()));
    for row in rows(include_str!("../data/surfaces.tsv")) {
        let start = start(row[0], row[1]);
        let [nimber, misere, trees] = [2, 3, 4].map(|column| row[column].parse().unwrap());
        let found = census(&start, Convention::Normal, &budget, 1 << 30, |_, _| ()).unwrap();
        assert_eq!(
            [found.nimber, found.misere_value, found.game_trees as u16],
            [nimber, misere, trees]
        );
        let searched = solvers.each_mut().map(|solver| solver.nimber(&start, &budget).unwrap());
        assert_eq!(searched, [nimber, misere], "{start}");
    }
}

#[test]
fn the_search_agrees_with_the_census_after_every_first_move() {
    let budget = Budget::default();
    for convention in [Convention::Normal, Convention::Misere] {
        let mut solver = Solver::with_convention(convention, Settings::default());
        let mut journal = solver.journal();
        for start in [start("4", "torus"), start("4", "projective")] {
            let mut lost = Vec::new();
            for child in start.children(&budget, usize::MAX).unwrap() {
                assert_eq!(position(&child), child);
                let found = census(&child, convention, &budget, 1 << 30, |_, _| ()).unwrap();
                let value = found.misere_trees.map_or(found.nimber, |_| found.misere_value);
                assert_eq!(solver.nimber(&child, &budget), Ok(value), "{child}");
                lost.extend((value == 0).then_some(child));
            }
            let reply = solver.winning_move(&start, &budget).unwrap();
            assert!(reply.map_or(lost.is_empty(), |reply| lost.contains(&reply)));
        }
        let [_, marked] = journal.take();
        assert!(!marked.is_empty());
        for (text, value) in marked {
            assert_eq!(solver.known_nimber(&text), Ok(Some(value)), "{text}");
        }
    }
}

#[test]
fn only_a_single_planar_region_can_be_put_on_a_surface() {
    let torus = "torus".parse().unwrap();
    assert_eq!(position("0*3.12").on(torus), Some(position("0*3.12@T1")));
    assert!(["0.AB|AB", "0*2+0*2", "0*3@P1"].iter().all(|text| position(text).on(torus).is_none()));
}

#[test]
fn the_known_table_is_certified() {
    for (convention, column) in [(Convention::Normal, 2), (Convention::Misere, 3)] {
        let table = rows(include_str!("../data/surfaces.tsv"));
        let (targets, values): (Vec<_>, Vec<_>) =
            table.map(|row| (start(row[0], row[1]), row[column].parse().ok())).unzip();
        let mut solver = Solver::with_convention(convention, Settings::default());
        let report = check(&certify(&mut solver, &targets, Goal::Nimber)).unwrap();
        assert!(report.proved.iter().map(|proved| proved.nimber).eq(values));
    }
}

/// The positions come from the plain rules, so they are spelled as neither program would spell them.
#[test]
fn the_checker_agrees_with_the_plain_rules_on_every_move_of_random_positions() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut solvers = [Convention::Normal, Convention::Misere]
        .map(|own| Solver::with_convention(own, Settings::default()));
    for round in 0..60 {
        let surface = ["T1", "T2", "P1", "P2", "P3", "P4"][round % 6];
        let mut embedding = Embedding::read(&format!("0*{}@{surface}", 3 + round / 6 % 2));
        for _ in 0..2 + round / 6 % 2 * 2 {
            embedding = embedding.moves().choose(&mut rng).unwrap().clone();
        }
        let (parent, children) = (embedding.clone().swept().to_string(), embedding.moves());
        let children: BTreeSet<_> =
            children.into_iter().map(|child| child.swept().to_string()).collect();
        let (solver, texts) =
            (&mut solvers[round / 12 % 2], Vec::from_iter(children.iter().chain([&parent])));
        let targets: Vec<_> = texts.iter().map(position).chain([start("2", "torus")]).collect();
        let mut text = certify(solver, &targets, Goal::Nimber);
        for (target, plain) in targets.iter().zip(texts) {
            text = text.replacen(&format!("target {target} "), &format!("target  {plain} "), 1);
        }
        let report = check(&text).unwrap_or_else(|rejection| panic!("{parent}: {rejection}"));
        let values: Vec<_> = report.proved.iter().map(|proved| proved.nimber.unwrap()).collect();
        let mex = (0..).find(|value| !values[..children.len()].contains(value));
        assert_eq!(Some(values[children.len()]), mex, "{parent}");
    }
}
