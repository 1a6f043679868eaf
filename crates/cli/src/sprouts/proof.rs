//! `--proof` and `--stats`: what is made of a search once its targets are solved.

use super::stats::Stats;
use crate::force::Force;
use crate::screen::Screen;
use clap::Args;
use grundy_session::{Failure, Kind, OutputFile, Run};
use grundy_sprouts::{Goal, Position, Uncertified};
use std::path::PathBuf;

#[derive(Args)]
pub struct ProofOptions {
    /// Write a certificate for all the targets, which `grundy check` verifies
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Report how much of the search the proof needs, its cost, and the lands that fill it
    #[arg(long)]
    pub stats: bool,
    #[command(flatten)]
    pub force: Force,
}

/// The options, with the file ready to be written.
pub struct Proof {
    file: Option<OutputFile>,
    stats: bool,
}

impl ProofOptions {
    pub fn is_wanted(&self) -> bool {
        self.proof.is_some() || self.stats
    }

    /// Fails if a proof is wanted of a game that certificates do not cover.
    pub fn require_sphere(&self, is_on_sphere: bool) -> Result<(), Failure> {
        let cause = "--proof does not combine with --surface, or with a position that names one";
        match self.is_wanted() && !is_on_sphere {
            true => Err(Failure::BadInput(format!("{cause}: {}", Uncertified::Surface))),
            false => Ok(()),
        }
    }

    /// The file must be none of the `others`.
    pub fn prepare<'a>(
        &self,
        others: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Proof, Failure> {
        let file = self.force.output(self.proof.as_ref(), Kind::Certificate, others)?;
        Ok(Proof { file, stats: self.stats })
    }
}

impl Proof {
    /// Does nothing unless an option asks for it.
    pub fn make(
        &self,
        run: &mut Run,
        targets: &[Position],
        goal: Goal,
        json: bool,
        screen: &Screen,
    ) -> Result<(), Failure> {
        if self.file.is_none() && !self.stats {
            return Ok(());
        }
        let stats = Stats::of_search(run);
        let mut make = || {
            let mut certificate = run.certify(targets, goal)?;
            if let Some(file) = &self.file {
                let bytes = file.write_certificate(&mut certificate, run.budget())?;
                screen.note(format_args!(
                    "wrote {file}: {} claims, {bytes} bytes",
                    certificate.claims()
                ));
            }
            Ok(certificate)
        };
        let mut made: Result<_, Failure> = make();
        if made.is_err() && self.file.is_some() {
            screen.note("no certificate was written");
        }
        let shown = if self.stats {
            stats.with_proof(made.as_mut().ok()).show(screen, json)
        } else {
            Ok(())
        };
        made.and(shown.map_err(Failure::from))
    }
}
