//! Runs the checker within a budget.

use crate::Failure;
use crate::machine::resident_bytes;
use grundy_check::{Rejection, Report};
use grundy_sprouts::{Budget, Stopped};
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

/// Checks a certificate, and says what it proves. `-` is standard input. The budget's memory is
/// counted beyond what the process already holds.
pub fn check(path: &Path, budget: &Budget) -> Result<Report, Failure> {
    let (name, path) = (path.display().to_string(), path.to_owned());
    run_checker(&name, move || open(&path), max_resident_bytes(budget), budget)
}

/// The size that the process may reach, from now on.
pub(crate) fn max_resident_bytes(budget: &Budget) -> usize {
    budget.memory().saturating_add(resident_bytes().unwrap_or(0))
}

/// Checks what `open` gives, which messages call `name`.
///
/// The checker has nothing to save, so limits are kept out of it: it runs on a thread that is
/// left behind at a limit, and that ends when its input is cut off.
pub(crate) fn run_checker(
    name: &str,
    open: impl FnOnce() -> io::Result<Box<dyn Read + Send>> + Send + 'static,
    max_bytes: usize,
    budget: &Budget,
) -> Result<Report, Failure> {
    budget.set_subject("checking");
    let ((sender, receiver), (_wanted, gone)) = (mpsc::channel(), mpsc::channel());
    let shared = budget.clone();
    std::thread::Builder::new().spawn(move || {
        sender.send(open().map(|input| {
            grundy_check::check(WhileWanted(input, gone), shared.threads(), |done| {
                _ = shared.progress(format_args!("{done} lines checked"));
            })
        }))
    })?;
    loop {
        match receiver.recv_timeout(Duration::from_millis(20)) {
            Ok(Ok(Ok(report))) => return only_real_targets(report, name),
            Ok(Ok(Err(rejection @ Rejection::Unproved(..)))) => {
                return Err(Failure::FalseClaim(format!("{name}, {rejection}")));
            }
            Ok(Ok(Err(rejection))) => {
                // A certificate that is still being made breaks off when the budget runs out.
                budget.check()?;
                return Err(Failure::BadInput(format!("{name}, {rejection}")));
            }
            Ok(Err(error)) => {
                return Err(Failure::BadInput(format!("cannot read {name}: {error}")));
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                panic!("the checker ended without a verdict")
            }
            Err(_) if resident_bytes().is_some_and(|bytes| bytes > max_bytes) => {
                return Err(Stopped::Memory.into());
            }
            Err(_) => budget.check()?,
        }
    }
}

/// Input that ends once the other end of a channel is dropped.
struct WhileWanted(Box<dyn Read + Send>, mpsc::Receiver<()>);

impl Read for WhileWanted {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        match self.1.try_recv() {
            Err(mpsc::TryRecvError::Disconnected) => Ok(0),
            _ => self.0.read(bytes),
        }
    }
}

/// The checker's rules give a value to arrangements that cannot be drawn, but those are no result.
fn only_real_targets(report: Report, name: &str) -> Result<Report, Failure> {
    for grundy_check::Proved { position, .. } in &report.proved {
        if let Err(error) = position.parse::<grundy_sprouts::Position>() {
            return Err(Failure::at(
                format!("{name}, a target"),
                position,
                error.column(),
                error.cause(),
            ));
        }
    }
    Ok(report)
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open(path)?)
    })
}
