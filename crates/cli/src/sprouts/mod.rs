//! `grundy sprouts ...`

mod annotated;
mod answer;
mod bench;
mod census;
pub mod cluster;
mod draw;
mod explain;
mod family;
mod format;
mod frontier;
mod lengths;
mod moves;
pub mod progress;
mod proof;
mod random_play;
mod replay;
mod solve;
mod solver;
mod stats;
mod table;
mod targets;
mod timed;
mod variant;

use crate::screen::Screen;
use clap::{ArgMatches, Subcommand};
use grundy_session::Failure;

#[derive(Subcommand)]
pub enum Command {
    /// Say who wins, with a winning move
    Solve(solve::Solve),
    /// List each distinct position one move away
    Moves(moves::Moves),
    /// Show why a position is won or lost: the winning move, or the answer to each move
    Explain(explain::Explain),
    /// Play out a whole small game and count what is in it
    Census(census::Census),
    /// Solve starting positions beside the Sprouts conjecture, or a family of positions
    Table(table::Table),
    /// Solve many starts from easy to hard, each building on those before
    Frontier(frontier::Frontier),
    /// Annotate a game record with positions, values and the move that lost
    Replay(replay::Replay),
    /// Draw a game record, a start or a position as SVG or TikZ
    Draw(draw::Draw),
    /// Find how long a game can last, with examples, and how long random games do
    Lengths(lengths::Lengths),
    /// Time the benchmark set, alone or beside SPOTS
    Bench(bench::Bench),
}

impl Command {
    /// `matches` are the command's own, and give the order in which its arguments came.
    pub fn run(self, matches: &ArgMatches, screen: &Screen) -> Result<(), Failure> {
        match self {
            Command::Solve(solve) => solve.run(matches, screen),
            Command::Moves(moves) => moves.run(screen),
            Command::Explain(explain) => explain.run(screen),
            Command::Census(census) => census.run(screen),
            Command::Table(table) => table.run(screen),
            Command::Frontier(frontier) => frontier.run(screen),
            Command::Replay(replay) => replay.run(screen),
            Command::Draw(draw) => draw.run(screen),
            Command::Lengths(lengths) => lengths.run(screen),
            Command::Bench(bench) => bench.run(screen),
        }
    }
}
