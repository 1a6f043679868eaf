//! `grundy check`

use crate::failure::Failure;
use crate::limits::{Limits, Threads};
use crate::progress::{Screen, memory_status, resident_bytes};
use clap::Args;
use grundy_check::{Rejection, Report};
use grundy_sprouts::{Budget, Convention, Stopped};
use indicatif::HumanCount;
use serde_json::json;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

#[derive(Args)]
pub struct Check {
    /// The certificate, compressed or not; - is standard input
    file: PathBuf,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result<(), Failure> {
        let lines = Arc::new(AtomicU64::new(0));
        let status =
            || format!("{} lines done{}", HumanCount(lines.load(Relaxed)), memory_status());
        Screen::watch(status, |screen| {
            screen.set_subject("checking");
            let (budget, memory) = (self.limits.start(), self.limits.table_bytes());
            match verify(
                &self.file,
                self.threads.at_most(usize::MAX),
                memory,
                &budget,
                lines.clone(),
            ) {
                Ok(report) => Ok(self.show(&report, screen)?),
                Err(failure) => {
                    if self.json {
                        let valid = (!matches!(failure, Failure::Stopped(_))).then_some(false);
                        // The status and the message on standard error matter more.
                        let _ = screen.json(
                            &json!({ "valid": valid, "proved": [], "reason": failure.to_string() }),
                        );
                    }
                    Err(failure)
                }
            }
        })
    }

    fn show(&self, report: &Report, screen: &Screen) -> std::io::Result<()> {
        let outcome = |wins| if wins { "win" } else { "loss" };
        let convention = if report.misere { Convention::Misere } else { Convention::Normal };
        if self.json {
            let proved = report.proved.iter().map(|proved| {
                let mut object = json!({ "position": proved.position, "convention": convention.to_string(), "surface": "sphere", "outcome": outcome(proved.wins) });
                if let Some(nimber) = proved.nimber {
                    object["nimber"] = nimber.into();
                }
                object
            });
            return screen.json(&json!({ "valid": true, "proved": proved.collect::<Vec<_>>(), "claims": report.claims, "swaps": report.swaps, "trees": report.trees }));
        }
        let width =
            report.proved.iter().map(|proved| proved.position.len()).max().unwrap_or(0).min(48);
        for proved in &report.proved {
            let nimber =
                proved.nimber.map_or_else(String::new, |nimber| format!("  nimber {nimber}"));
            screen.line(&format!(
                "{:width$}  {:4}{nimber}",
                proved.position,
                outcome(proved.wins)
            ))?;
        }
        let (play, lemmas) = match convention {
            Convention::Normal => ("", format!("{} swaps", report.swaps)),
            Convention::Misere => (" in misère play", format!("{} trees", report.trees)),
        };
        screen.line(&format!(
            "Valid: these are exact{play}, for the player to move. {} claims and {lemmas} were checked.",
            report.claims
        ))
    }
}

/// Checks a certificate in so much `memory` beyond what the process has, counting its `lines`.
///
/// The checker has nothing to save, so limits are kept out of it: it runs on a thread that is
/// left behind, and that ends when its input is cut off.
pub fn verify(
    path: &Path,
    threads: usize,
    memory: usize,
    budget: &Budget,
    lines: Arc<AtomicU64>,
) -> Result<Report, Failure> {
    let (name, max_bytes) = (path.display(), memory.saturating_add(resident_bytes().unwrap_or(0)));
    let ((sender, receiver), (_wanted, gone)) = (mpsc::channel(), mpsc::channel());
    let path = path.to_owned();
    std::thread::Builder::new().spawn(move || {
        sender.send(open(&path).map(|input| {
            grundy_check::check(WhileWanted(input, gone), threads, |done| {
                lines.store(done as u64, Relaxed)
            })
        }))
    })?;
    loop {
        match receiver.recv_timeout(Duration::from_millis(20)) {
            Ok(Ok(Ok(report))) => return only_real_targets(report, &name),
            Ok(Ok(Err(rejection @ Rejection::Unproved(..)))) => {
                return Err(Failure::FalseClaim(format!("{name}, {rejection}")));
            }
            Ok(Ok(Err(rejection))) => {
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
    fn read(&mut self, bytes: &mut [u8]) -> std::io::Result<usize> {
        match self.1.try_recv() {
            Err(mpsc::TryRecvError::Disconnected) => Ok(0),
            _ => self.0.read(bytes),
        }
    }
}

/// The checker's rules give a value to arrangements that cannot be drawn, but those are no result.
fn only_real_targets(report: Report, name: &dyn std::fmt::Display) -> Result<Report, Failure> {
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

fn open(path: &Path) -> std::io::Result<Box<dyn Read + Send>> {
    Ok(if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(std::fs::File::open(path)?)
    })
}
