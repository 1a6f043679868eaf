//! Asks a game its question under the limits, and writes the report.

use crate::embed::STACK_BYTES;
use crate::limits::{Limits, Threads};
use crate::screen::Screen;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use grundy_games::{Context, Game};
use grundy_report::Report;
use grundy_session::{Failure, OutputFile};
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

pub fn answer(game: &Game, matches: &ArgMatches, screen: &Screen) -> Result<(), Failure> {
    let own = matches.subcommand().map_or(matches, |(_, own)| own);
    let common = Common::from_arg_matches(own).map_err(grundy_frame::usage_error)?;
    let plot = own.try_get_one::<PathBuf>("plot").ok().flatten();
    // A plot that cannot be written is refused before any long work.
    plot.map(|path| OutputFile::new(path, [])).transpose()?;
    let budget = common.limits.start(screen).with_memory(common.limits.table_bytes(screen));
    let context = Context::new(budget.with_threads(common.threads.at_most(usize::MAX)));
    context.set_subject(game.name);
    let report = on_deep_stack(|| game.answer(matches, &context))?;
    if let Some(path) = plot {
        let none = || Failure::BadInput("--plot: this answer has nothing to draw".to_owned());
        let svg = report.svg().ok_or_else(none)??;
        OutputFile::new(path, &context.files().paths())?.write_svg(&svg)?;
    }
    let write = match (common.json, common.csv) {
        (true, _) => Report::write_json,
        (_, true) => Report::write_csv,
        _ => Report::write_text,
    };
    context.set_subject("");
    context.blocking(|| screen.write(|out| write(&report, out)))?;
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
