//! Domineering.

mod region;
mod solver;
#[cfg(test)]
mod tests;

use crate::grid::GridArgs;
use crate::partizan::describe::{describe, with_outcome};
use clap::Args;
use grundy_frame::{Ask, Context, Error, Family, Game, Question};
use grundy_report::{self as report, Report};
use grundy_theory::partizan::{Fault, Side, Store, Value};
pub use region::{Placed, Region};
use solver::{SMALL, Solver};
use std::cmp::Ordering;

pub static GAME: Game = Game {
    name: "domineering",
    aliases: &[],
    family: Family::Partizan,
    summary: "Left places vertical dominoes, and Right horizontal ones",
    rules: "A move places a domino on two adjacent free cells of a board. Left places dominoes\n\
            vertically, and Right horizontally. The last player to move wins.",
    references: &[
        "Berlekamp, Conway and Guy, Winning Ways for Your Mathematical Plays (1982)",
        "Drummond-Cole, An update on domineering on rectangular boards, arXiv:1305.3257",
    ],
    examples: &["domineering 3x4", "domineering solve '..#/.../#..'", "domineering outcome 4x5"],
    questions: &[Question::of::<Solve>("solve"), Question::of::<Outcome>("outcome")],
};

/// The top or left cell of each domino, by row and column.
type Moves = [Vec<[usize; 2]>; 2];

/// The name of a board, its regions, and a solver for them.
fn start<'a>(
    board: &GridArgs,
    context: &'a Context,
) -> Result<(String, Vec<Placed>, Solver<'a>), Error> {
    let grid = board.grid(context)?;
    let solver = Solver::new(Store::new(context), SMALL);
    Ok((format!("Domineering {grid}"), Placed::all(&grid)?, solver))
}

/// Each player's winning moves. With `first_only`, stops at one move for each player.
fn winning_moves(
    regions: &[Placed],
    solver: &mut Solver,
    first_only: bool,
) -> Result<Moves, Fault> {
    // With only one region, the winning moves can be found without computing its value.
    let mut values = vec![Value::ZERO];
    if regions.len() > 1 {
        values = regions.iter().map(|each| solver.value(each.region)).collect::<Result<_, _>>()?;
    }
    let (total, mut moves) = (solver.store.total(values.iter().copied())?, Moves::default());
    for (placed, value) in regions.iter().zip(values) {
        let target = solver.store.difference(value, total)?;
        for side in Side::BOTH {
            let found = &mut moves[side as usize];
            for (bit, after) in solver::ordered(placed.region, side) {
                if (found.is_empty() || !first_only) && solver.as_good(side, after, target)? {
                    found.push(placed.cell(bit));
                }
            }
        }
    }
    moves.iter_mut().for_each(|moves| moves.sort_unstable());
    Ok(moves)
}

/// Give the canonical form, outcome, temperature and every winning move
#[derive(Args)]
struct Solve {
    #[command(flatten)]
    board: GridArgs,
}

impl Ask for Solve {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (name, regions, mut solver) = start(&self.board, context)?;
        let values = regions.iter().map(|each| solver.value(each.region));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let total = solver.store.total(values)?;
        let moves = winning_moves(&regions, &mut solver, false)?;
        let [left, right] =
            moves.map(|all| report::Value::list(all.into_iter().map(report::Value::point)));
        let report = describe(name, total, &mut solver.store)?;
        Ok(report.labelled_fact("left_winning_moves", "Left's winning moves", left).labelled_fact(
            "right_winning_moves",
            "Right's winning moves",
            right,
        ))
    }
}

/// Say only who wins, with a winning move for each player who has one; this reaches larger boards
#[derive(Args)]
struct Outcome {
    #[command(flatten)]
    board: GridArgs,
}

impl Ask for Outcome {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (name, regions, mut solver) = start(&self.board, context)?;
        let moves = winning_moves(&regions, &mut solver, true)?;
        let [left, right] = moves.map(|all| all.first().copied().map(report::Value::point));
        let sign = match (&left, &right) {
            (Some(_), Some(_)) => None,
            (Some(_), None) => Some(Ordering::Greater),
            (None, Some(_)) => Some(Ordering::Less),
            (None, None) => Some(Ordering::Equal),
        };
        let report = with_outcome(Report::exact(name), sign);
        Ok(report
            .labelled_fact("left_winning_move", "a winning move for Left", left)
            .labelled_fact("right_winning_move", "a winning move for Right", right))
    }
}
