//! How the binary and the Python package run the command. It is not a stable interface.
//!
//! In each function, `arguments` begin with the command's name. `host` is the program and first
//! arguments that start this command again, which `sprouts bench` does. A binary leaves it empty.

pub use crate::screen::Captured;
use crate::screen::Screen;
pub use crate::sprouts::cluster::{Launcher, Plan};
use crate::{Cli, catalogue, sprouts, status, usage};
use clap::{ArgMatches, CommandFactory, Parser};
use grundy_sprouts::Budget;
use std::ffi::OsString;

fn parse(arguments: &[OsString]) -> Result<ArgMatches, clap::Error> {
    // Describing every question of every game would take longer than many answers do.
    let is_named = |name: &str| arguments.iter().skip(1).take(2).any(|word| word == name);
    usage::parse(catalogue::with_games(Cli::command(), is_named), arguments)
}

/// Runs `grundy` as the whole process, and gives its exit status.
pub fn main(arguments: &[OsString], host: Vec<OsString>) -> u8 {
    let matches = parse(arguments).unwrap_or_else(|error| error.exit());
    let screen = Screen::of_process(host);
    status::of(screen.with_progress(|| crate::run(&matches, &screen)), &screen)
}

/// Runs `grundy` inside another program, and gives its exit status with what it wrote. The program
/// can watch it, and interrupt it, through `budget`.
pub fn capture(arguments: &[OsString], host: Vec<OsString>, budget: &Budget) -> (u8, Captured) {
    let screen = Screen::capturing(host, budget.clone());
    let status = match parse(arguments) {
        Ok(matches) => status::of(crate::run(&matches, &screen), &screen),
        Err(usage) => {
            screen.note(usage);
            status::BAD_INPUT
        }
    };
    (status, screen.into_captured())
}

/// Runs `grundy-cluster` as the whole process, and gives its exit status.
pub fn cluster_main(arguments: &[OsString], launcher: Launcher) -> u8 {
    let cli = sprouts::cluster::Cli::parse_from(arguments);
    let screen = Screen::of_process(Vec::new());
    status::of(screen.with_progress(|| cli.run(launcher, &screen)), &screen)
}
