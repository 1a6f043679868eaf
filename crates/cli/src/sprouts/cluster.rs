//! `grundy-cluster solve`: the coordinator, as a command. Python gives it its transport.

use super::answer::Printed;
use super::format::{Format, Rows};
use super::proof::ProofOptions;
use super::solver::with_solver;
use super::targets::{self, Target};
use super::variant::Variant;
use crate::limits::{Limits, SearchLimits};
use crate::screen::Screen;
use crate::screen::mebibytes;
use clap::{Args, Parser, value_parser};
use grundy_input::units::parse_size;
use grundy_session::{Failure, Outcome, Run, Wanted, machine};
use grundy_sprouts::cluster::{Coordinator, Error, Traffic, Transport};
use grundy_sprouts::{Convention, Goal};
use serde_json::json;
use std::ffi::OsString;
use std::path::PathBuf;

/// Solves Sprouts on a Ray cluster.
#[derive(Parser)]
#[command(name = "grundy-cluster", version)]
pub enum Cli {
    /// Say who wins in normal play, with a winning move
    Solve(Solve),
}

#[derive(Args)]
#[command(mut_arg("memory", |memory| memory.help(
    "The most memory for the coordinator, such as 4G [default: half of the machine's]")))]
pub struct Solve {
    /// A number of spots (47), a range of them (1..44), or a position (0*3.AB|1AB)
    #[arg(value_name = "TARGET", required = true)]
    targets: Vec<OsString>,
    /// The number of workers
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=4096))]
    workers: u16,
    /// Threads for each worker
    #[arg(long, value_name = "T", default_value = "1", value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// The most memory for each worker [default: a share of a third of this machine's, or with
    /// --address, 2G a thread]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    worker_memory: Option<usize>,
    /// A running Ray cluster, as HOST:PORT [default: start one on this machine]
    #[arg(long)]
    address: Option<String>,
    /// Find each nimber as well
    #[arg(long)]
    nimber: bool,
    /// Keep proved values in this store as they are found, and start from those it has
    #[arg(long, value_name = "PATH")]
    db: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    proof: ProofOptions,
    #[command(flatten)]
    format: Format,
}

/// The workers to start.
pub struct Plan {
    pub workers: usize,
    pub threads: usize,
    pub memory: usize,
    pub address: Option<String>,
}

/// Starts the workers.
pub type Launcher<'a> = &'a dyn Fn(Plan) -> Result<Box<dyn Transport>, Error>;

impl Cli {
    pub fn run(self, launcher: Launcher, screen: &Screen) -> Result<(), Failure> {
        let Cli::Solve(solve) = self;
        solve.run(launcher, screen)
    }
}

impl Solve {
    fn wanted(&self) -> Wanted {
        Wanted { nimber: self.nimber, winning_move: true }
    }

    fn plan(&self) -> Plan {
        let (workers, threads) = (usize::from(self.workers), usize::from(self.threads));
        let usual = || match self.address {
            None => machine::memory_bytes() / 3 / workers,
            Some(_) => threads << 31,
        };
        let memory = self.worker_memory.unwrap_or_else(usual);
        Plan { workers, threads, memory, address: self.address.clone() }
    }

    fn run(self, launcher: Launcher, screen: &Screen) -> Result<(), Failure> {
        let search = SearchLimits::on_one_thread(self.limits.clone(), self.db.clone());
        let budget = search.limits.start(screen);
        let targets = self.targets.iter().map(|target| targets::target(target, &budget));
        let targets = targets.collect::<Result<Vec<_>, _>>()?.concat();
        let positions: Vec<_> = targets.iter().map(|target| target.position.clone()).collect();
        let proof = self.proof.prepare(Convention::Normal, &self.db, &budget)?;
        let goal = if self.nimber { Goal::Nimber } else { Goal::Outcome };
        with_solver(&search, Variant::default(), &budget, screen, proof.is_wanted(), |run| {
            budget.set_subject("starting Ray");
            let mut coordinator = Coordinator::new(launcher(self.plan())?, self.workers.into());
            let columns = format!("input {}", Printed::columns(self.wanted()));
            let rows = self.format.rows(&columns, screen)?;
            let ask = |target| self.answer(run, &mut coordinator, target, rows.as_ref(), screen);
            let shown = targets.iter().try_for_each(ask);
            // The workers are let go before the certificate is made.
            drop(coordinator);
            shown?;
            proof.make(run, &positions, goal, self.format.json, screen)
        })
    }

    fn answer(
        &self,
        run: &mut Run,
        coordinator: &mut Coordinator,
        target: &Target,
        rows: Option<&Rows>,
        screen: &Screen,
    ) -> Result<(), Failure> {
        let (wanted, position) = (self.wanted(), &target.position);
        let answer = run.ask_cluster(coordinator, position, wanted)?;
        let answer = Printed::new(position, Variant::default(), wanted, answer).echoing(target);
        let Traffic { reports, ignored, starts, sent, received, .. } = coordinator.take_traffic();
        if let Some(rows) = rows {
            let mut object = json!(answer);
            object["cluster"] = json!({ "reports": reports, "ignored": ignored, "starts": starts, "bytes_sent": sent, "bytes_received": received });
            return Ok(rows.write(&object)?);
        }
        let certainty = if answer.outcome == Outcome::Unknown { "" } else { " (exact)" };
        let mut line = format!("{position}: {}{certainty}", answer.outcome);
        line.extend(answer.nimber.flatten().map(|nimber| format!(", nimber {nimber}")));
        line.extend(answer.winning_move.flatten().map(|after| format!(", by moving to {after}")));
        screen.line(&line)?;
        screen.note(format_args!(
            "{:.1} s, {} expanded, {reports} reports, {:.1} MiB of traffic",
            answer.seconds,
            answer.expanded,
            mebibytes(sent + received)
        ));
        Ok(())
    }
}
