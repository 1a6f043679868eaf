//! `grundy check` and `grundy verify`

use crate::limits::{Limits, Threads};
use crate::screen::Screen;
use clap::Args;
use grundy_session::{Books, Failure, Proved, Report, check};
use grundy_sprouts::{Budget, Convention};
use serde_json::{Value, json};
use std::io;
use std::path::PathBuf;

#[derive(Args)]
pub struct Check {
    /// The certificate, compressed or not; - is standard input
    file: PathBuf,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
pub struct Verify {
    /// The books. Those that they build on must be named too, or be in the same folder
    #[arg(value_name = "FILE.book", required = true)]
    books: Vec<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
struct Options {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        self.options.run(screen, |budget| Ok(vec![check(&self.file, budget)?]))
    }
}

impl Verify {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        self.options.run(screen, |budget| Books::read(&self.books, budget)?.verify(budget))
    }
}

impl Options {
    fn run(
        &self,
        screen: &Screen,
        work: impl FnOnce(&Budget) -> Result<Vec<Report>, Failure>,
    ) -> Result<(), Failure> {
        let budget = self.limits.start(screen).with_memory(self.limits.table_bytes(screen));
        let checked = work(&budget.with_threads(self.threads.for_search(budget.memory() / 2)));
        if let (Err(failure), true) = (&checked, self.json) {
            let valid = (!matches!(failure, Failure::Stopped(_))).then_some(false);
            // The status and the message on standard error matter more than this line.
            _ = screen
                .json(&json!({ "valid": valid, "proved": [], "reason": failure.to_string() }));
        }
        let reports = checked?;
        Ok(match self.json {
            true => screen.json(&as_json(&reports)),
            false => reports.iter().try_for_each(|report| show(report, screen)),
        }?)
    }
}

fn outcome(proved: &Proved) -> &'static str {
    if proved.wins { "win" } else { "loss" }
}

fn as_json(reports: &[Report]) -> Value {
    let mut all = Vec::new();
    for report in reports {
        let convention = if report.misere { Convention::Misere } else { Convention::Normal };
        for proved in &report.proved {
            let surface = if proved.position.contains('@') { "marked" } else { "sphere" };
            let mut object = json!({ "position": proved.position, "convention": convention.to_string(), "surface": surface, "outcome": outcome(proved) });
            if let Some(nimber) = proved.nimber {
                object["nimber"] = nimber.into();
            }
            all.push(object);
        }
    }
    let total = |count: fn(&Report) -> usize| reports.iter().map(count).sum::<usize>();
    let [claims, swaps, trees] =
        [total(|one| one.claims), total(|one| one.swaps), total(|one| one.trees)];
    json!({ "valid": true, "proved": all, "claims": claims, "swaps": swaps, "trees": trees })
}

fn show(report: &Report, screen: &Screen) -> io::Result<()> {
    // Elsewhere, a bare number is a number of spots.
    let name = |proved: &Proved| match proved.position.bytes().all(|byte| byte.is_ascii_digit()) {
        true => format!("position {}", proved.position),
        false => proved.position.clone(),
    };
    let width = report.proved.iter().map(|proved| name(proved).len()).max().unwrap_or(0).min(48);
    for proved in &report.proved {
        let value = if report.misere { "misère Grundy value" } else { "nimber" };
        let nimber = proved.nimber.map_or_else(String::new, |nimber| format!("  {value} {nimber}"));
        screen.line(&format!("{:width$}  {:4}{nimber}", name(proved), outcome(proved)))?;
    }
    let (play, lemmas) = match report.misere {
        false => ("", format!(" and {} swaps", report.swaps)),
        true => (" in misère play", format!(", {} swaps and {} trees", report.swaps, report.trees)),
    };
    screen.line(&format!(
        "Valid: these are exact{play}, for the player to move. {} claims{lemmas} were checked.",
        report.claims
    ))
}
