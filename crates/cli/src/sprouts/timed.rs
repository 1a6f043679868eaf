//! Runs a solver in a process of its own, and measures it from outside.

use grundy_session::Failure;
use grundy_sprouts::Budget;
use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use wait4::Wait4;

pub struct Timed {
    /// What it wrote to standard output.
    pub output: String,
    /// Wall time from its start to its exit.
    pub seconds: f64,
    pub peak_bytes: u64,
}

/// Runs the command in an empty folder, since SPOTS leaves files where it runs.
pub fn run(command: &mut Command, budget: &Budget) -> Result<Timed, Failure> {
    let name = command.get_program().display().to_string();
    let failed = |error: std::io::Error| Failure::BadInput(format!("cannot run {name}: {error}"));
    let folder = tempfile::tempdir().map_err(failed)?;
    let log = folder.path().join("stderr.txt");
    let stderr = std::fs::File::create(&log).map_err(failed)?;
    command.current_dir(&folder).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(stderr);
    budget.check()?;
    let started = Instant::now();
    let mut child = command.spawn().map_err(failed)?;
    let (sender, receiver) = mpsc::channel();
    let stdout = child.stdout.take();
    std::thread::spawn(move || {
        let mut output = Vec::new();
        let _ = stdout.map(|stdout| stdout.take(1 << 24).read_to_end(&mut output));
        sender.send(output)
    });
    let output = loop {
        match receiver.recv_timeout(Duration::from_millis(100)) {
            Err(RecvTimeoutError::Timeout) if budget.check().is_ok() => {}
            Err(_) => break child.kill().map(|()| Vec::new()).map_err(failed)?,
            Ok(output) => break output,
        }
    };
    let ended = child.wait4().map_err(failed)?;
    let seconds = started.elapsed().as_secs_f64();
    if !ended.status.success() {
        budget.check()?;
        let log = std::fs::read_to_string(log).unwrap_or_default();
        let last = log.lines().last().unwrap_or("no message").escape_debug();
        return Err(Failure::BadInput(format!("{name} failed ({}): {last}", ended.status)));
    }
    Ok(Timed {
        output: String::from_utf8_lossy(&output).into_owned(),
        seconds,
        peak_bytes: ended.rusage.maxrss,
    })
}
