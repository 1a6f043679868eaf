//! Asks a game its question under the limits, and writes the report.

use crate::embed::STACK_BYTES;
use crate::failure::Failure;
use crate::limits::{Limits, Threads, read_text};
use crate::output_file::OutputFile;
use crate::progress::{Screen, memory_status};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use grundy_games::{Context, Game};
use grundy_report::Report;
use grundy_sprouts::Budget;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

#[derive(Args)]
#[command(about = None, long_about = None, next_help_heading = "Output and limits")]
struct Common {
    /// Print one JSON object, with nothing abridged
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limits: Limits,
}

/// Adds the options that every question takes.
pub fn with_options(question: Command, plots: bool) -> Command {
    let (about, long_about) = (question.get_about().cloned(), question.get_long_about().cloned());
    let plot = Arg::new("plot")
        .long("plot")
        .value_name("FILE.svg")
        .value_parser(clap::value_parser!(PathBuf))
        .help("Draw the answer in this file");
    let mut question = Common::augment_args(question).args(plots.then_some(plot));
    if let Some(about) = about {
        question = question.about(about);
    }
    long_about.into_iter().fold(question, Command::long_about)
}

pub fn answer(game: &Game, matches: &ArgMatches) -> Result<(), Failure> {
    let own = matches.subcommand().map_or(matches, |(_, own)| own);
    let common = Common::from_arg_matches(own).map_err(grundy_frame::usage_error)?;
    let plot = own.try_get_one::<PathBuf>("plot").ok().flatten();
    // A plot that cannot be written is refused before any long work.
    plot.map(|path| OutputFile::new(path, [])).transpose()?;
    let (budget, memory) = (common.limits.start(), common.limits.table_bytes());
    let threads = common.threads.at_most(usize::MAX);
    let context = Context::new(budget.with_threads(threads).with_memory(memory))
        .with_files(grundy_input::Files::read_by(read_text));
    let report = Screen::watch(
        || context.status() + &memory_status(),
        |screen| {
            screen.set_subject(game.name);
            on_deep_stack(|| game.answer(matches, &context))
        },
    )?;
    if let Some(path) = plot {
        let none = || Failure::BadInput("--plot: this answer has nothing to draw".to_owned());
        let svg = report.svg().ok_or_else(none)??;
        OutputFile::new(path, &context.files().paths())?
            .write(&Budget::default(), |out| Ok(out.write_all(svg.as_bytes())?))?;
    }
    write(&report, &common)?;
    report.stopped().map_or(Ok(()), Err)?;
    match report.refutes() {
        true => Err(Failure::FalseClaim("the claim is false".to_owned())),
        false => Ok(()),
    }
}

fn on_deep_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    std::thread::scope(|scope| {
        match std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &work) {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => work(),
        }
    })
}

/// Writing cannot see the budget, so Ctrl-C or the time limit ends the process.
fn write(report: &Report, common: &Common) -> io::Result<()> {
    crate::limits::while_blocked(|| {
        let mut out = BufWriter::new(io::stdout().lock());
        match (common.json, common.csv) {
            (true, _) => report.write_json(&mut out)?,
            (_, true) => report.write_csv(&mut out)?,
            _ => report.write_text(&mut out)?,
        }
        out.flush()
    })
}
