//! `grundy sprouts replay`

use super::annotated;
use super::format::{Format, beside, items};
use super::solver::with_solver;
use super::variant::Variant;
use crate::limits::SearchLimits;
use crate::screen::Screen;
use clap::Args;
use grundy_input::{Files, TextFile};
use grundy_session::Failure;
use grundy_session::annotation::Annotated;
use grundy_sprouts::Budget;
use grundy_sprouts::record::{self, MAX_RECORD_BYTES, Record, RecordError, ReplayError};
use std::ffi::OsString;
use std::path::Path;

#[derive(Args)]
#[command(mut_arg("time", |time| time
    .default_value("30s")
    .help("Leave the values of earlier moves unknown after this long, such as 90s, 5m or 2h")))]
pub struct Replay {
    /// A file (- is standard input), or the record itself, such as '3+ 1(4)1[2] 2(5)2'
    #[arg(value_name = "FILE|RECORD")]
    record: OsString,
    #[command(flatten)]
    search: SearchLimits,
    #[command(flatten)]
    format: Format,
}

/// Where a record comes from.
pub enum Source {
    File(TextFile),
    Argument(String),
}

impl Source {
    /// An argument is a record if it looks like one and no file has that name.
    pub fn new(argument: &OsString, budget: &Budget) -> Result<Self, Failure> {
        let (text, path) = (argument.to_string_lossy(), Path::new(argument));
        let is_record = text.trim_start().starts_with(|first: char| first.is_ascii_digit())
            && (text.contains(['(', '+']) || text.parse::<Record>().is_ok());
        match is_record && !path.exists() {
            true => Ok(Source::Argument(text.into_owned())),
            false => Ok(Source::File(Files::new(budget).read(path, MAX_RECORD_BYTES as u64)?)),
        }
    }

    pub fn record(&self) -> Result<Record, Failure> {
        self.text().parse().map_err(|error| self.fault(&error))
    }

    /// Follows the readings of its record, in at most `memory` bytes.
    pub fn replay(
        &self,
        record: &Record,
        budget: &Budget,
        memory: usize,
    ) -> Result<record::Replay, Failure> {
        budget.set_subject("reading the record");
        let replay = record.replay(budget, memory);
        replay.map_err(|error| match error {
            ReplayError::Refused(error) => self.fault(&error),
            ReplayError::Stopped(stopped) => stopped.into(),
        })
    }

    fn text(&self) -> String {
        match self {
            Source::File(file) => file.entries().map(|e| e.text).collect::<Vec<_>>().join("\n"),
            Source::Argument(text) => text.clone(),
        }
    }

    fn fault(&self, error: &RecordError) -> Failure {
        let (line, column, cause) = (error.line() - 1, error.column(), error.cause());
        match self {
            Source::File(file) => match file.entries().nth(line) {
                Some(entry) => file.fault(&entry, column, cause).into(),
                None => Failure::BadInput(format!("{} holds no record", file.name)),
            },
            Source::Argument(text) => {
                let before: usize =
                    text.split('\n').take(line).map(|l| l.chars().count() + 1).sum();
                Failure::at("record", text, before + column, cause)
            }
        }
    }
}

impl Replay {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let budget = self.search.limits.start(screen);
        let source = Source::new(&self.record, &budget)?;
        let record = source.record()?;
        let replay = source.replay(&record, &budget, self.search.limits.table_bytes(screen))?;
        let mut game = Annotated::new(&record, &replay);
        let variant = Variant { misere: record.misere, ..Variant::default() };
        with_solver(&self.search, variant, &budget, screen, false, |run| {
            game.solve(run);
            if self.format.is_text() {
                return Ok(annotated::show(&game, screen)?);
            }
            let columns = "number player written notation position lives outcome certainty nimber throws_win ambiguous";
            Ok(self.format.nested(&game, columns, screen, |game| {
                let turns = items(&game["moves"]).iter();
                turns
                    .flat_map(|turn| {
                        items(&turn["readings"]).iter().map(|reading| beside(turn, reading))
                    })
                    .collect()
            })?)
        })
    }
}
