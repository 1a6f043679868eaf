//! The engine under the search, with gadget swaps.

use super::*;
use grundy_search::{Budget, Settings, Solver, Sum};
use rand::SeedableRng;

fn solver(planar: Engine) -> (SurfaceEngine, Solver<SurfaceEngine>) {
    let engine = SurfaceEngine::new(planar);
    (engine.clone(), Solver::new(engine, Settings::default().threads(1).memory(256 << 20)))
}

fn sum(engine: &mut SurfaceEngine, text: &str) -> Sum {
    let mut sum = Sum::default();
    let layout = parse(text).unwrap();
    let heap = engine.lands(Piece::Surface(&layout), |key, size| sum.add_land(key, size.cost()));
    sum.add_heap(heap);
    sum
}

#[test]
fn searched_nimbers_are_those_of_the_game_trees() {
    let (mut rng, mut walker) = (Pcg64::seed_from_u64(4), Walker::new());
    let texts: Vec<_> =
        (0..100).map(|nth| Sketch::random(&mut rng, 5 + nth % 3, &SURFACES).text()).collect();
    let trees: Vec<_> = texts.iter().map(|text| walker.read(text)).collect();
    let values = walker.values();
    let (mut engine, mut solver) = solver(Engine::normal());
    for (text, tree) in texts.iter().zip(trees) {
        let nimber = solver.nimber(&sum(&mut engine, text), &Budget::default());
        assert_eq!(nimber, Ok(values[&tree][0]), "{text}");
    }
}

/// Whether the first player wins from 2 to 8 spots.
fn winners(planar: Engine, surface: &str) -> Vec<bool> {
    let (mut engine, mut solver) = solver(planar);
    let wins = |spots| {
        let start = sum(&mut engine, &format!("0*{spots}@{surface}"));
        !solver.is_lost(&start, &Budget::default()).unwrap()
    };
    (2..=8).map(wins).collect()
}

/// Lemoine and Viennot found the planar winner on every orientable surface they tried.
#[test]
fn the_torus_has_the_planar_winners() {
    let planar: Vec<bool> = (2..=8).map(|spots| spots % 6 >= 3).collect();
    assert_eq!(winners(Engine::normal(), "torus"), planar);
}

#[test]
fn swaps_keep_the_winners_on_the_projective_plane() {
    let swapped = winners(Engine::normal(), "projective");
    assert_eq!(swapped, winners(Engine::standard(), "projective"));
    assert_ne!(swapped, winners(Engine::normal(), "sphere"));
}
