//! Sprouts on surfaces, through the public interface.

use crate::common::{position, rows};
use grundy_sprouts::{Budget, Convention, Goal, Position, Settings, Solver, Uncertified, census};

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
fn no_certificate_is_made_on_a_surface() {
    let made = Solver::new(Settings::default()).certify(
        &[start("3", "torus")],
        Goal::Outcome,
        &Budget::default(),
        1 << 30,
    );
    assert_eq!(made.err(), Some(Uncertified::Surface));
}
