//! Lemmas: lands whose nimbers are found before a hard start of normal play in the plane.
//!
//! The known proofs of such starts use most of the lands `0*j.A|0*k.A`, two regions of free spots
//! with one shared spot. Some of these are expensive, so the search puts them off, and tries one
//! reply after another that leads back to them. Solving them first, from small to large, avoids
//! that. They only change the order of the work, and never an answer.

use grundy_sprouts::{Budget, Position, Solver};

/// Below this many spots, the lemmas cost about as much as they save.
const MIN_SPOTS: usize = 51;
/// The largest lemmas have this many fewer free spots than the start.
const FEWER_SPOTS: usize = 13;
/// Enough for the moves of any start.
const MOVES_BYTES: usize = 16 << 20;

/// The lemmas for a start, in order. It has none if it is solved already.
pub(crate) fn for_start(
    spots: usize,
    solver: &mut Solver,
) -> impl Iterator<Item = Position> + use<> {
    // A multiple of six follows almost at once from the start with three spots fewer.
    let hard = if spots.is_multiple_of(6) { spots.saturating_sub(3) } else { spots };
    let is_needed = hard % 6 == 3
        && hard >= MIN_SPOTS
        && ![hard, spots].into_iter().any(|start| is_solved(start, solver));
    up_to(if is_needed { hard - FEWER_SPOTS } else { 0 })
}

/// The lemmas with at most this many free spots.
fn up_to(max_spots: usize) -> impl Iterator<Item = Position> {
    let with = |spots: usize| (2..=spots / 2).map(move |k| format!("0*{}.A|0*{k}.A", spots - k));
    (0..=max_spots).flat_map(with).filter_map(|text| text.parse().ok())
}

/// Whether a start's outcome is known without a search. A store keeps only nimbers, so a win shows
/// as a move to a position of nimber 0.
fn is_solved(spots: usize, solver: &mut Solver) -> bool {
    let Some(start) = Position::start(spots) else { return false };
    let moves = start.children(&Budget::default(), MOVES_BYTES).unwrap_or_default();
    let mut nimber =
        |position: &Position| solver.known_nimber(&position.to_string()).ok().flatten();
    nimber(&start).is_some() || moves.iter().any(|child| nimber(child) == Some(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use grundy_sprouts::Settings;

    #[test]
    fn only_the_hard_starts_have_lemmas_and_the_small_ones_come_first() {
        let mut solver = Solver::new(Settings::default());
        let mut lemmas = |spots| Vec::from_iter(for_start(spots, &mut solver));
        let with_lemmas = Vec::from_iter((0..=62).filter(|&spots| !lemmas(spots).is_empty()));
        assert_eq!(with_lemmas, [51, 54, 57, 60]);
        let for_51 = lemmas(51);
        assert!(for_51.is_sorted_by_key(Position::lives) && for_51 == lemmas(54));
        assert_eq!(for_51.last().unwrap().to_string(), "0*19.A|0*19.A");
    }

    #[test]
    fn a_start_that_a_store_has_solved_has_no_lemmas() {
        for (lost, left) in [("0*49.1a1a", [false, false, true]), ("0*54", [true, false, true])] {
            let mut solver = Solver::new(Settings::default());
            solver.recall(lost, 0, &Budget::default()).unwrap();
            let has_lemmas = |spots| for_start(spots, &mut solver).next().is_some();
            assert_eq!([51, 54, 57].map(has_lemmas), left, "{lost}");
        }
    }
}
