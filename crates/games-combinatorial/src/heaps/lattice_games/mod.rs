//! Guo and Miller's lattice games.
//!
//! The P-set is the set of P-positions, the points that the player to move loses. [`proof`] tries
//! to find all of it, and [`search`] solves single points when that fails.

mod classes;
mod everywhere;
mod linear;
mod outcomes;
mod proof;
mod questions;
mod search;
mod series;
mod strategy;
#[cfg(test)]
mod tests;

use crate::heaps::points::{Grid, Point, Vectors, read_vectors};
use clap::Args;
use grundy_frame::{Context, Error, Family, Game, Question, require};
use grundy_input::Input;
use grundy_input::numbers::{tuple, within};

pub static GAME: Game = Game {
    name: "lattice-games",
    aliases: &[],
    family: Family::Heaps,
    summary: "Lattice games: a move subtracts one of a given set of vectors from a point",
    rules: "The board is N^d with some points removed, which are called defeated. A move subtracts\n\
            a rule vector, whose entries may be negative, and must land on the board. The last\n\
            player to move wins. Defeating the origin gives misère play. To model a heap game, let\n\
            coordinate i count the heaps of size i.",
    references: &[
        "Guo and Miller, Algorithms for Lattice Games, arXiv:1105.5413",
        "Guo and Miller, Lattice Point Methods for Combinatorial Games, arXiv:0908.3473",
    ],
    examples: &[
        "lattice-games 5,3 --rules '(1,0) (0,1) (-1,1)' --misere",
        "lattice-games p-positions --nim 2 --defeated '(0,0) (1,0)' --up-to 4",
        "lattice-games quotient --nim 4 --misere",
        "lattice-games congruent 0,1 0,3 --nim 2 --misere",
        "lattice-games verify --nim 2 --series '1/((1-a^2)(1-b^2))'",
    ],
    questions: &[
        Question::of::<questions::Solve>("solve"),
        Question::of::<questions::PPositions>("p-positions"),
        Question::of::<classes::Quotient>("quotient"),
        Question::of::<classes::Congruent>("congruent"),
        Question::of::<questions::Verify>("verify"),
    ],
};

/// A series names each coordinate by a letter, so there can be no more than 26.
const MAX_DIMENSIONS: usize = 26;
const MAX_VECTORS: usize = 10_000;
const MAX_ENTRY: i64 = 1_000_000;

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Rules {
    /// The vectors that a move may subtract, such as '(1,0) (0,1) (-1,1)', or 1,3,4 in one dimension
    #[arg(long, value_name = "VECTORS", allow_hyphen_values = true)]
    rules: Option<Input>,
    /// A file of rule vectors, one per line
    #[arg(long)]
    file: Option<Input>,
    /// The rules of Nim with heaps of at most K
    #[arg(long, value_name = "K", value_parser = within(1..=MAX_DIMENSIONS))]
    nim: Option<usize>,
}

#[derive(Args)]
struct Board {
    #[command(flatten)]
    source: Rules,
    /// Points that no move may land on, such as '(0,0) (1,0)'
    #[arg(long, value_name = "POINTS")]
    defeated: Option<Input>,
    /// Play the misère game, by making the origin a defeated point
    #[arg(long)]
    misere: bool,
}

/// A game in which play always ends.
struct Lattice {
    name: String,
    d: usize,
    rules: Vec<Point>,
    /// Sorted.
    defeated: Vec<Point>,
    /// An order of the coordinates in which each rule's last non-zero entry is positive, if any.
    order: Option<Vec<usize>>,
}

fn nim(largest: usize) -> Vec<Point> {
    let rule =
        |from, to| (1..=largest).map(|i| i64::from(i == from) - i64::from(i == to)).collect();
    (1..=largest).flat_map(|from| (0..from).map(move |to| rule(from, to))).collect()
}

/// The first few of some vectors, as text.
fn first_few(vectors: &[Point]) -> String {
    let shown: Vec<_> = vectors.iter().take(8).map(tuple).collect();
    shown.join(" ") + if vectors.len() > 8 { " ..." } else { "" }
}

impl Board {
    fn lattice(self, context: &Context) -> Result<Lattice, Error> {
        let Rules { rules, file, nim: largest } = self.source;
        let rules = match (file, rules) {
            (Some(file), _) => read_vectors(&file, context)?,
            (_, Some(rules)) => Vectors::read(&rules, "--rules", context)?.into_vec(),
            _ => nim(largest.unwrap_or(1)),
        };
        let mut name = largest.map_or_else(
            || format!("the rules {}", first_few(&rules)),
            |largest| format!("Nim with heaps of at most {largest}"),
        );
        let d = rules[0].len();
        let defeated = self.defeated.map(|points| Vectors::read(&points, "--defeated", context));
        let mut defeated =
            defeated.transpose()?.unwrap_or_default().points(d, "the defeated point")?;
        defeated.extend(self.misere.then(|| vec![0; d]));
        defeated.sort_unstable();
        defeated.dedup();
        if !defeated.is_empty() {
            name += &format!(", with {} defeated", first_few(&defeated));
        }
        Lattice::new(name, rules, defeated, context)
    }
}

impl Lattice {
    fn new(
        name: String,
        mut rules: Vec<Point>,
        defeated: Vec<Point>,
        context: &Context,
    ) -> Result<Self, Error> {
        let d = rules[0].len();
        require!(d <= MAX_DIMENSIONS, "there may be at most {MAX_DIMENSIONS} coordinates");
        require!(
            rules.len().max(defeated.len()) <= MAX_VECTORS,
            "there may be at most {MAX_VECTORS} rules, and as many defeated points"
        );
        for vector in rules.iter().chain(&defeated) {
            let small = vector.iter().all(|x| x.abs() <= MAX_ENTRY);
            require!(small, "{} has an entry past the limit of {MAX_ENTRY}", tuple(vector));
        }
        rules.sort_unstable();
        rules.dedup();
        let order = triangular_order(&rules, d);
        if order.is_none() {
            linear::weights(&rules, context)?;
        }
        Ok(Lattice { name, d, rules, defeated, order })
    }

    /// The points on the board that are one move away, in increasing order.
    fn options(&self, point: &[i64]) -> Vec<Point> {
        let after = |rule: &Point| point.iter().zip(rule).map(|(x, by)| x - by).collect();
        let legal = |option: &Point| option.iter().all(|&x| x >= 0) && !self.is_defeated(option);
        self.rules.iter().rev().map(after).filter(legal).collect()
    }

    fn is_defeated(&self, point: &[i64]) -> bool {
        self.defeated.binary_search_by(|defeated| defeated[..].cmp(point)).is_ok()
    }

    /// The box that was asked for, or by default one of modest size. It may have at most
    /// 2^`max_log_volume` points.
    fn cube(&self, up_to: Option<i64>, max_log_volume: u32) -> Result<Grid, Error> {
        let modest = || (1..=40).rfind(|&side| Grid::new(vec![side; self.d], 14).is_some());
        Grid::cube(self.d, up_to.or_else(modest).unwrap_or(1), max_log_volume)
    }
}

/// An order of the coordinates in which each rule's last non-zero entry is positive. It is built
/// from the end: any coordinate that no remaining rule increases may come last.
fn triangular_order(rules: &[Point], d: usize) -> Option<Vec<usize>> {
    let (mut left, mut order): (Vec<_>, _) = (rules.iter().collect(), Vec::new());
    while order.len() < d {
        let falls =
            |axis: &usize| !order.contains(axis) && left.iter().all(|rule| rule[*axis] >= 0);
        let axis = (0..d).rfind(falls)?;
        left.retain(|rule| rule[axis] == 0);
        order.insert(0, axis);
    }
    left.is_empty().then_some(order)
}
