//! `grundy db ...`

use crate::force::Force;
use crate::limits::{Limits, Threads};
use crate::screen::Screen;
use clap::{Args, Subcommand};
use grundy_session::Failure;
use grundy_session::stores::{Export, Operation};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Command {
    /// Verify a book and add its values, or add those of a Glop or SPOTS database as unproved
    Import {
        /// A book or a .spr file; - is a .spr file on standard input
        file: PathBuf,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        common: Common,
    },
    /// Write a database that Glop and SPOTS can read
    Export {
        /// The .spr file to write
        file: PathBuf,
        /// Leave out the imported values
        #[arg(long)]
        proved_only: bool,
        /// Write long letter names as Glop does, and not as SPOTS does
        #[arg(long)]
        glop: bool,
        #[command(flatten)]
        force: Force,
        #[command(flatten)]
        common: Common,
    },
    /// Add the values of other stores
    Merge {
        /// The stores to read
        #[arg(required = true)]
        sources: Vec<PathBuf>,
        #[command(flatten)]
        common: Common,
    },
    /// Verify every row of a store, and count them
    Stats(Common),
}

#[derive(Args)]
pub struct Common {
    /// The store
    #[arg(long, value_name = "PATH")]
    db: PathBuf,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Command {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let threads = match self {
            Command::Import { threads, .. } => Some(threads),
            _ => None,
        };
        let (operation, common) = match self {
            Command::Import { file, common, .. } => (Operation::Import(file), common),
            Command::Export { file, proved_only, glop, force: Force { force }, common } => {
                (Operation::Export(Export { file, proved_only, glop, force }), common)
            }
            Command::Merge { sources, common } => (Operation::Merge(sources), common),
            Command::Stats(common) => (Operation::Stats, common),
        };
        let budget = common.limits.start(screen).with_memory(common.limits.table_bytes(screen));
        let budget = budget
            .with_threads(threads.map_or(1, |threads| threads.for_search(budget.memory() / 2)));
        let counts = operation.apply(&common.db, &budget, &mut |conflict| screen.note(conflict))?;
        let line = |(name, count): &(&str, u64)| screen.line(&format!("{name:10}{count:12}"));
        let shown = match common.json {
            true => screen.json(&counts.named.iter().copied().collect::<BTreeMap<_, _>>()),
            false => counts.named.iter().try_for_each(line),
        };
        counts.all_accepted()?;
        Ok(shown?)
    }
}
