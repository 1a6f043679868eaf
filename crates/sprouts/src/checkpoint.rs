//! Checkpoints of a search in normal play: a line that names the format and the
//! [edition](cluster::edition), then the search's ruled-out values, proof numbers and families.
//! Misère keys name trees that only one process has, so misère play has no checkpoints.

use crate::{Budget, Convention, Solver, cluster};
use std::io::{self, BufRead, Read, Write};

/// How a checkpoint starts, in any version.
pub const START: &str = "grundy-checkpoint ";
const VERSION: u32 = 3;

fn header(solver: &Solver) -> io::Result<String> {
    match solver.convention() {
        Convention::Normal => Ok(format!("{START}{VERSION} {}\n", cluster::edition())),
        Convention::Misere => Err(io::Error::other("misère play has no checkpoints")),
    }
}

/// Writes what a solver knows besides its nimbers.
pub fn write(solver: &mut Solver, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(header(solver)?.as_bytes())?;
    solver.search.write_checkpoint(out)
}

/// Gives a solver what [`write()`] wrote, and answers will rest on it. Returns `false`, and reads no
/// further, if the checkpoint is from another edition. The outer error is the input's.
pub fn read(
    solver: &mut Solver,
    input: &mut dyn BufRead,
    budget: &Budget,
) -> io::Result<Result<bool, cluster::Error>> {
    let (header, mut line) = (header(solver)?, Vec::new());
    input.take(header.len() as u64).read_until(b'\n', &mut line)?;
    if line != header.as_bytes() {
        return Ok(Ok(false));
    }
    Ok(solver.search.read_checkpoint(input, budget)?.map(|()| true))
}
