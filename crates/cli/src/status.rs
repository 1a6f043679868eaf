//! The exit status of a command.

use crate::screen::Screen;
use grundy_session::Failure;
use std::io;

const FALSE_CLAIM: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const STOPPED: u8 = 3;

/// Whether the reader has all it wants, as with `| head`.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Reports a failure, and gives the exit status.
pub fn of(result: Result<(), Failure>, screen: &Screen) -> u8 {
    let Err(failure) = result else { return 0 };
    let status = match &failure {
        Failure::Output(error) if is_closed_pipe(error) => return 0,
        Failure::FalseClaim(_) => FALSE_CLAIM,
        Failure::BadInput(_) | Failure::Output(_) => BAD_INPUT,
        Failure::Stopped(_) => STOPPED,
    };
    screen.note(failure);
    status
}
