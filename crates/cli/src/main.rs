//! The `grundy` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    grundy::embed::main(&Vec::from_iter(std::env::args_os()), Vec::new()).into()
}
