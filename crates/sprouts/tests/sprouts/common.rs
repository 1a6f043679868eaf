//! Seeded random positions made with the plain rules, and short ways to call the solver.

use grundy_check::{Rejection, Report};
use grundy_reference::Drawing;
use grundy_sprouts::{Budget, Goal, Position, Solver};
use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

pub fn position(text: impl ToString) -> Position {
    let text = text.to_string();
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn certify(solver: &mut Solver, targets: &[Position], goal: Goal) -> String {
    let mut text = Vec::new();
    solver
        .certify(targets, goal, &Budget::default(), usize::MAX)
        .unwrap()
        .write(&mut text)
        .unwrap();
    String::from_utf8(text).unwrap()
}

pub fn check(text: &str) -> Result<Report, Rejection> {
    grundy_check::check(text.as_bytes(), 0, |_| ())
}

pub fn starts(last: usize) -> Vec<Position> {
    (0..=last).filter_map(Position::start).collect()
}

/// The cells of each row of a data file.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|row| !row.starts_with('#')).map(|row| row.split('\t').collect())
}

/// Plays at random from a start of up to `spots` spots until at most `lives` lives are left.
pub fn random_drawing(rng: &mut Pcg64, spots: usize, lives: usize) -> Drawing {
    let mut drawing =
        Drawing::read(&format!("0*{}", rng.random_range(lives.div_ceil(3).min(spots)..=spots)));
    while drawing.total_lives() > lives {
        let mut moves = drawing.moves();
        drawing = moves.swap_remove(rng.random_range(0..moves.len())).result;
    }
    drawing
}

/// The same position with boundaries rotated, regions mirrored and everything reordered, which
/// also renames its letters.
pub fn scrambled(rng: &mut Pcg64, drawing: &Drawing) -> Drawing {
    let mut drawing = drawing.clone();
    for region in &mut drawing.regions {
        let mirror = rng.random();
        for walk in region.iter_mut() {
            let turn = rng.random_range(0..walk.len());
            walk.rotate_left(turn);
            if mirror {
                walk.reverse();
            }
        }
        region.shuffle(rng);
    }
    drawing.regions.shuffle(rng);
    drawing
}

/// The name of the nth upper-case letter.
pub fn letter(nth: usize) -> String {
    format!("{}({})", char::from(b'A' + (nth % 26) as u8), nth / 26)
}

/// `2A|AB|BC|...|2Z`, with this many regions.
pub fn chain(regions: usize) -> String {
    let spot = |nth: usize| if nth == 0 || nth == regions { "2".to_owned() } else { letter(nth) };
    (0..regions).map(|nth| spot(nth) + &spot(nth + 1)).collect::<Vec<_>>().join("|")
}
