//! The `grundy` command: parse, call, show. For a library, see `grundy-session`, `grundy-theory` and
//! `grundy-games`.

#![allow(missing_docs, reason = "only the front ends use what is public here")]
#![allow(rustdoc::broken_intra_doc_links, reason = "doc comments here are the text of --help")]

mod catalogue;
mod check;
mod db;
#[doc(hidden)]
pub mod embed;
mod force;
mod limits;
mod play;
mod screen;
mod sprouts;
mod status;
mod usage;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use grundy_session::Failure;
use screen::Screen;

/// An exact solver for mathematical games.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 answered, 1 a certificate or claim is false, 2 bad input, 3 a limit was reached or the run was interrupted."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Sprouts: join two spots, add a spot on the line, at most three lines a spot
    #[command(subcommand)]
    Sprouts(sprouts::Command),
    /// Draw Sprouts in a browser, against a perfect opponent or a friend
    Play(play::Play),
    /// Check a certificate, with rules that share no code with the solver
    Check(check::Check),
    /// Rebuild the certificate of a book, and check it
    Verify(check::Verify),
    /// Move values into and out of a store
    #[command(subcommand)]
    Db(db::Command),
    /// List the games, with their references and examples
    List(catalogue::List),
    /// Print a script that completes commands in a shell
    Completions(catalogue::Completions),
}

fn run(all: &ArgMatches, screen: &Screen) -> Result<(), Failure> {
    if let Some((game, matches)) = catalogue::asked(all) {
        return catalogue::answer(game, matches, screen);
    }
    let cli = Cli::from_arg_matches(all).map_err(grundy_frame::usage_error)?;
    let own = std::iter::successors(Some(all), |matches| Some(matches.subcommand()?.1)).last();
    match cli.command {
        Command::Sprouts(command) => command.run(own.unwrap_or(all), screen),
        Command::Play(play) => play.run(screen),
        Command::Check(check) => check.run(screen),
        Command::Verify(verify) => verify.run(screen),
        Command::Db(command) => command.run(screen),
        Command::List(list) => list.run(screen),
        Command::Completions(completions) => completions.run(Cli::command(), screen),
    }
}
