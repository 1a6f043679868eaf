//! Reads the user's moves, and holds the tolerance for floating-point comparisons.

use super::expression::{evaluate, number};
use super::operator::{Matrix, defect, nearest_unitary, square};
use clap::Args;
use grundy_exact::{Rational, ratio};
use grundy_frame::{Context, Error, require};
use grundy_input::matrix::{Cells, Matrix as InputMatrix};
use grundy_input::sheet::parted;
use grundy_report::{Certainty, Report};
use std::path::Path;

pub const MAX_MOVES: usize = 100;

#[derive(Args, Clone, Copy)]
#[command(about = None, long_about = None)]
pub struct Tolerance {
    /// How far a matrix may be from unitary, and how far below 1 a probability may be and still
    /// count as certain
    #[arg(long = "tolerance", id = "tolerance", default_value = "1e-9", value_parser = tolerance)]
    pub size: f64,
}

fn tolerance(text: &str) -> Result<f64, String> {
    let size = text.trim().parse().ok().filter(|size| (1e-12..=1e-2).contains(size));
    size.ok_or_else(|| "it must be from 1e-12 to 1e-2".to_owned())
}

pub struct Move {
    pub name: String,
    pub unitary: Matrix,
}

/// Whether an argument is a matrix or its file, rather than gates.
fn is_matrix(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |parts| parts.1);
    let is_file = ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_lowercase());
    text == "-" || text.contains([';', '[', '\n']) || is_file && ending != "pi"
}

/// Reads a matrix, or an expression whose gates act on `states` basis states.
fn matrix(text: &str, states: usize, context: &Context) -> Result<Matrix, Error> {
    match evaluate(text, states) {
        Ok(found) => Ok(found),
        Err(_) if is_matrix(text) || Path::new(text).exists() => {
            let cells = Cells { read: &number, most: 16, square: true };
            let InputMatrix { source, row_names, column_names, rows, .. } = InputMatrix::read(
                &context.files().read_argument(text, "the matrix")?,
                &cells,
                context,
            )?;
            if let Some((down, across)) = row_names.zip(column_names) {
                let is_shuffled = down != across && down.iter().all(|name| across.contains(name));
                require!(
                    !is_shuffled,
                    "{source}: the rows and the columns name the states in different orders"
                );
            }
            Ok(square(rows.len(), &|row, column| rows[row][column]))
        }
        Err((column, cause)) => Err(Error::at("the gate", text, column, cause)),
    }
}

/// A payoff in whole units of 1e-14, for the exact solver of matrix games.
pub fn in_units(payoff: f64) -> Rational {
    ratio((payoff * 1e14).round() as i64, 1_i64)
}

impl Tolerance {
    /// A report whose certainty says that it was computed in floating point.
    pub fn report(self, subject: impl Into<String>) -> Report {
        let scope = format!("in floating point, with a tolerance of {:e}", self.size);
        Report::new(subject, Certainty::Estimated(scope))
    }

    /// Rounds to the decimal places of the tolerance, but at least six, and avoids negative zero.
    pub fn round(self, number: f64) -> f64 {
        let scale = 10_f64.powi((-self.size.log10() - 1e-6).ceil().max(6.0) as i32);
        (number * scale).round() / scale + 0.0
    }

    pub fn is_sure(self, probability: f64) -> bool {
        probability >= 1.0 - self.size
    }

    /// Reads a unitary with `rows` rows, as a matrix or as gates on `states` basis states. A matrix
    /// that is unitary within the tolerance is replaced by the nearest unitary.
    pub fn unitary(
        self,
        text: &str,
        [rows, states]: [usize; 2],
        context: &Context,
    ) -> Result<Matrix, Error> {
        let found = matrix(text, states, context)?;
        let (name, size, defect) = (text.escape_debug().to_string(), found.rows(), defect(&found));
        require!(size == rows, "`{name:.60}` is {size} by {size}, but must be {rows} by {rows}");
        let advice = match defect < 1e-2 {
            true => ". Give more digits, write entries such as 1/sqrt(2), or raise --tolerance",
            false => "",
        };
        let is_unitary = defect <= self.size;
        require!(
            is_unitary,
            "`{name:.60}` is not unitary: an entry of U†U is off by {defect:.2e}, and the tolerance is {:e}{advice}",
            self.size
        );
        Ok(nearest_unitary(&found))
    }

    /// Each argument is a matrix, or a comma-separated list of gates and files.
    pub fn moves(
        self,
        arguments: &[String],
        states: usize,
        context: &Context,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        for argument in arguments {
            let list = argument.trim().trim_start_matches('{').trim_end_matches('}');
            let is_one = list.contains([';', '[', '\n']) || Path::new(list).exists();
            for name in parted(list, |c| c == ',' && !is_one).map(str::trim) {
                require!(moves.len() < MAX_MOVES, "there may be at most {MAX_MOVES} moves");
                let unitary = self.unitary(name, [states; 2], context)?;
                moves.push(Move { name: name.replace('\n', ";"), unitary });
            }
        }
        Ok(moves)
    }
}

/// Reads back a move that was found, so that what is verified is what is printed.
pub fn read_back(text: &str, states: usize, context: &Context) -> Result<Matrix, Error> {
    Tolerance { size: 1e-6 }.unitary(text, [states; 2], context)
}
