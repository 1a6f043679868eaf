//! `grundy check`

use crate::limits::{Limits, Threads};
use crate::screen::Screen;
use clap::Args;
use grundy_check::{Proved, Report};
use grundy_session::{Failure, verify};
use grundy_sprouts::Convention;
use serde_json::json;
use std::path::PathBuf;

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
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let budget = self.limits.start(screen).with_memory(self.limits.table_bytes(screen));
        let checked = verify(&self.file, &budget.with_threads(self.threads.at_most(usize::MAX)));
        if let (Err(failure), true) = (&checked, self.json) {
            let valid = (!matches!(failure, Failure::Stopped(_))).then_some(false);
            // The status and the message on standard error matter more than this line.
            _ = screen
                .json(&json!({ "valid": valid, "proved": [], "reason": failure.to_string() }));
        }
        Ok(self.show(&checked?, screen)?)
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
        // Elsewhere, a bare number is a number of spots.
        let name = |proved: &Proved| match proved.position.bytes().all(|byte| byte.is_ascii_digit())
        {
            true => format!("position {}", proved.position),
            false => proved.position.clone(),
        };
        let width =
            report.proved.iter().map(|proved| name(proved).len()).max().unwrap_or(0).min(48);
        for proved in &report.proved {
            let nimber =
                proved.nimber.map_or_else(String::new, |nimber| format!("  nimber {nimber}"));
            screen.line(&format!("{:width$}  {:4}{nimber}", name(proved), outcome(proved.wins)))?;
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
