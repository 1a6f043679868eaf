//! What the binary and the Python package use of this crate. It is not a stable interface.

pub use crate::check::verify;
pub use crate::failure::Failure;
pub use crate::limits::{cores, machine_bytes};
pub use crate::sprouts::cluster::{Launcher, Plan};
pub use crate::sprouts::session::Session;
pub use crate::storage::Storage;
pub use crate::units::{parse_size, parse_time};
use crate::{Cli, catalogue, progress, sprouts};
use clap::{CommandFactory, FromArgMatches};
use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::sync::OnceLock;

/// Address space for recursion, whose depth each game bounds. Only what is used becomes resident.
pub const STACK_BYTES: usize = 512 << 20;

static HOST: OnceLock<Vec<OsString>> = OnceLock::new();

/// Names the program and first arguments that start this command, where it is not a binary.
pub fn set_host(words: Vec<OsString>) {
    _ = HOST.set(words);
}

/// The command that starts another `grundy`.
pub(crate) fn own_command() -> io::Result<Command> {
    let Some((program, words)) = HOST.get().and_then(|words| words.split_first()) else {
        return std::env::current_exe().map(Command::new);
    };
    let mut command = Command::new(program);
    command.args(words);
    Ok(command)
}

/// Runs `grundy`, and gives its exit status. The first argument is its name.
pub fn main(arguments: Vec<OsString>) -> u8 {
    // Describing every question of every game would take longer than many answers do.
    let is_named = |name: &str| arguments.iter().skip(1).take(2).any(|word| word == name);
    let command = catalogue::with_games(Cli::command(), is_named);
    status(crate::run(&command.get_matches_from(&arguments)))
}

/// Runs `grundy-cluster`, and gives its exit status.
pub fn cluster_main(arguments: Vec<OsString>, launcher: Launcher) -> u8 {
    let matches = sprouts::cluster::Cli::command().get_matches_from(arguments);
    let cli = sprouts::cluster::Cli::from_arg_matches(&matches);
    status(cli.unwrap_or_else(|error| error.exit()).run(launcher))
}

fn status(result: Result<(), Failure>) -> u8 {
    match result {
        Ok(()) => 0,
        // The reader has all it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(failure) => {
            progress::note(&failure);
            failure.status()
        }
    }
}
