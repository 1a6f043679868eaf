//! `grundy sprouts bench`

use super::format::Format;
use super::{targets, timed};
use crate::limits::Limits;
use crate::screen::{Screen, mebibytes};
use clap::Args;
use grundy_session::{Failure, Outcome};
use grundy_sprouts::Budget;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Args)]
pub struct Bench {
    /// Numbers or ranges of spots; the default is the benchmark set
    #[arg(value_name = "SPOTS", default_values = ["12..20", "22", "23", "29"])]
    spots: Vec<OsString>,
    /// Also time this installed `spots-solver`, once a case, in its `pns` mode
    #[arg(long, value_name = "PATH")]
    peer: Option<PathBuf>,
    /// Our runs of each case; the one with the median time is reported
    #[arg(long, value_name = "R", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Our search threads; with one, the expansions repeat exactly
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    format: Format,
}

/// One solver on one case.
#[derive(Clone, Copy, Serialize)]
struct Run {
    outcome: Outcome,
    expanded: u64,
    seconds: f64,
    peak_bytes: u64,
}

#[derive(Serialize)]
struct Case {
    spots: usize,
    #[serde(flatten)]
    ours: Run,
    #[serde(skip_serializing_if = "Option::is_none")]
    peer: Option<Run>,
}

#[derive(Serialize)]
struct Summary {
    total_expanded: u64,
    geometric_mean_seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    geometric_mean_speedup: Option<f64>,
}

impl Bench {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let (budget, starts) = (self.limits.start(screen), targets::starts(&self.spots)?);
        let peer = self.peer.as_ref().map_or("", |_| "peer/expanded peer/seconds peer/peak_bytes");
        let columns = format!("spots outcome expanded seconds peak_bytes {peer}");
        let rows = self.format.rows(&columns, screen)?;
        if rows.is_none() {
            let peer = self
                .peer
                .as_ref()
                .map_or("", |_| "  peer expanded  peer seconds  peer MiB  speed-up  memory share");
            screen.line(&format!("spots  outcome    expanded   seconds      MiB{peer}"))?;
        }
        let mut cases = Vec::new();
        for spots in starts {
            budget.set_subject(format!("{spots} spots"));
            let ours = self.median_run(spots, &budget, screen)?;
            budget.set_subject(format!("{spots} spots, peer"));
            let peer =
                self.peer.as_deref().map(|peer| run_peer(peer, spots, &budget)).transpose()?;
            if let Some(peer) = peer.filter(|peer| peer.outcome != ours.outcome) {
                let (ours, peer) = (ours.outcome, peer.outcome);
                return Err(Failure::FalseClaim(format!(
                    "{spots} spots: we find a {ours} and the peer a {peer}"
                )));
            }
            let case = Case { spots, ours, peer };
            rows.as_ref().map_or_else(|| screen.line(&case.row()), |rows| rows.write(&case))?;
            cases.push(case);
        }
        let summary = Summary::of(&cases);
        match self.format {
            Format { json: true, .. } => screen.json(&summary)?,
            Format { csv: true, .. } => screen.note(summary.text()),
            _ => screen.line(&summary.text())?,
        }
        Ok(())
    }

    fn median_run(&self, spots: usize, budget: &Budget, screen: &Screen) -> Result<Run, Failure> {
        #[derive(Deserialize)]
        struct Printed {
            outcome: Outcome,
            expanded: u64,
        }
        let unusable = |error: &dyn std::error::Error| {
            Failure::BadInput(format!("cannot run this program again: {error}"))
        };
        let mut command = screen.own_command().map_err(|error| unusable(&error))?;
        command.args([
            "sprouts",
            "solve",
            &spots.to_string(),
            "--json",
            "--threads",
            &self.threads.to_string(),
        ]);
        command.args(self.limits.memory.map(|bytes| format!("--memory={bytes}")));
        let mut runs = Vec::new();
        for _ in 0..self.runs {
            let timed::Timed { output, seconds, peak_bytes } = timed::run(&mut command, budget)?;
            let Printed { outcome, expanded } =
                serde_json::from_str(&output).map_err(|error| unusable(&error))?;
            runs.push(Run { outcome, expanded, seconds, peak_bytes });
        }
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let peak_bytes = runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0);
        Ok(Run { peak_bytes, ..runs[runs.len() / 2] })
    }
}

fn run_peer(peer: &Path, spots: usize, budget: &Budget) -> Result<Run, Failure> {
    // It runs in another folder. A bare name that is not a file here is looked up on PATH.
    let program = std::path::absolute(peer)
        .ok()
        .filter(|path| path.is_file())
        .unwrap_or_else(|| peer.to_owned());
    let mut command = Command::new(program);
    command.args([&format!("0*{spots}"), "--algorithm", "pns"]);
    let timed::Timed { output, seconds, peak_bytes } = timed::run(&mut command, budget)?;
    let outcome = [(" is Win", Outcome::Win), (" is Loss", Outcome::Loss)]
        .into_iter()
        .find(|(words, _)| output.contains(words));
    let expanded = output
        .split_once("Iterations:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    let run = outcome.zip(expanded).map(|((_, outcome), expanded)| Run {
        outcome,
        expanded,
        seconds,
        peak_bytes,
    });
    run.ok_or_else(|| {
        Failure::BadInput(format!(
            "{} did not print an outcome and iterations as `spots-solver` does",
            peer.display()
        ))
    })
}

impl Case {
    fn row(&self) -> String {
        let Run { outcome, expanded, seconds, peak_bytes } = self.ours;
        let ours = format!(
            "{:5}  {outcome:7}  {expanded:10}  {seconds:8.3}  {:7.1}",
            self.spots,
            mebibytes(peak_bytes)
        );
        let Some(peer) = self.peer else { return ours };
        let (speedup, share) =
            (peer.seconds / seconds, 100.0 * peak_bytes as f64 / peer.peak_bytes as f64);
        format!(
            "{ours}  {:13}  {:12.1}  {:8.0}  {speedup:8.0}  {share:11.1}%",
            peer.expanded,
            peer.seconds,
            mebibytes(peer.peak_bytes)
        )
    }
}

impl Summary {
    fn of(cases: &[Case]) -> Self {
        let mean = |values: Vec<f64>| {
            (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
        };
        let speedups: Option<Vec<f64>> =
            cases.iter().map(|case| Some(case.peer?.seconds / case.ours.seconds)).collect();
        Summary {
            total_expanded: cases.iter().map(|case| case.ours.expanded).sum(),
            geometric_mean_seconds: mean(cases.iter().map(|case| case.ours.seconds).collect()),
            geometric_mean_speedup: speedups.map(mean),
        }
    }

    fn text(&self) -> String {
        let speedup = self
            .geometric_mean_speedup
            .map_or_else(String::new, |ratio| format!(", {ratio:.0} times the peer's speed"));
        format!(
            "Total expanded: {}. Geometric mean: {:.3} s{speedup}.",
            self.total_expanded, self.geometric_mean_seconds
        )
    }
}
