//! `--proof`, `--book` and `--stats`: what is made of a search once its targets are solved.

use super::stats::Stats;
use crate::force::Force;
use crate::screen::Screen;
use clap::Args;
use grundy_session::{Books, Failure, Kind, OutputFile, Run};
use grundy_sprouts::{Budget, Convention, Goal, Position};
use std::path::PathBuf;

#[derive(Args)]
pub struct ProofOptions {
    /// Write a certificate for all the targets, which `grundy check` checks
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Write a book: a much smaller proof of all the targets, which `grundy verify` checks
    #[arg(long, value_name = "FILE.book")]
    book: Option<PathBuf>,
    /// A book for the new one to build on, whose lands it then leaves out
    #[arg(long, value_name = "FILE.book", requires = "book")]
    parent: Vec<PathBuf>,
    /// Report how much of the search the proof needs, its cost, and the lands that fill it
    #[arg(long, conflicts_with = "csv")]
    stats: bool,
    #[command(flatten)]
    pub force: Force,
}

/// The options, with the files ready to be written.
pub struct Proof {
    certificate: Option<OutputFile>,
    book: Option<OutputFile>,
    parents: Books,
    stats: bool,
}

impl ProofOptions {
    /// The files to write must be none of the `others`.
    pub fn prepare<'a>(
        &self,
        convention: Convention,
        others: impl IntoIterator<Item = &'a PathBuf>,
        budget: &Budget,
    ) -> Result<Proof, Failure> {
        if self.stats && convention == Convention::Misere {
            return Err(Failure::BadInput("--stats does not combine with --misere".to_owned()));
        }
        let parents = Books::read(&self.parent, budget)?;
        parents.require(convention)?;
        let mut others: Vec<_> = others.into_iter().cloned().collect();
        others.extend(parents.paths().cloned());
        let book = self.force.output(self.book.as_ref(), Kind::Book, &others)?;
        others.extend(self.book.clone());
        let certificate = self.force.output(self.proof.as_ref(), Kind::Certificate, &others)?;
        Ok(Proof { certificate, book, parents, stats: self.stats })
    }
}

impl Proof {
    pub fn is_wanted(&self) -> bool {
        self.certificate.is_some() || self.book.is_some() || self.stats
    }

    /// Does nothing unless an option asks for it.
    pub fn make(
        &self,
        run: &mut Run,
        targets: &[Position],
        goal: Goal,
        json: bool,
        screen: &Screen,
    ) -> Result<(), Failure> {
        if !self.is_wanted() {
            return Ok(());
        }
        let stats = Stats::of_search(run);
        let [mut book, mut file] = [&self.book, &self.certificate].map(Option::as_ref);
        let mut make = || {
            let mut certificate = run.certify_beyond(&self.parents, targets, goal)?;
            if let Some(file) = book {
                let (lands, bytes) = file.write_book(&certificate, &self.parents, run.budget())?;
                screen.note(format_args!("wrote {file}: {lands} lands, {bytes} bytes"));
            }
            book = None;
            if let Some(file) = file {
                let bytes = file.write_certificate(&mut certificate, run.budget())?;
                screen.note(format_args!(
                    "wrote {file}: {} claims, {bytes} bytes",
                    certificate.claims()
                ));
            }
            file = None;
            Ok(certificate)
        };
        let mut made: Result<_, Failure> = make();
        book.inspect(|_| screen.note("no book was written"));
        file.inspect(|_| screen.note("no certificate was written"));
        let shown = if self.stats {
            stats.with_proof(made.as_mut().ok()).show(screen, json)
        } else {
            Ok(())
        };
        made.and(shown.map_err(Failure::from))
    }
}
