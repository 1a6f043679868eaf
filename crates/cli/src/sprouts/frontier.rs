//! `grundy sprouts frontier`

use super::answer::Printed;
use super::format::Format;
use super::proof::ProofOptions;
use super::solver::with_solver;
use super::targets;
use super::variant::Variant;
use crate::limits::SearchLimits;
use crate::screen::Screen;
use clap::Args;
use grundy_input::units::parse_time;
use grundy_report::plot::{Plot, Scale, Series, Style};
use grundy_session::{Attempt, Checkpoints, Failure, Kind, Outcome, OutputFile, Run, Wanted};
use grundy_sprouts::Goal;
use serde::Serialize;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// A kill loses at most this much of what a checkpoint holds. Writing one takes seconds.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(30 * 60);

#[derive(Args)]
pub struct Frontier {
    /// Ranges (1..56) or numbers of spots, in any order
    #[arg(value_name = "SPOTS", required = true)]
    spots: Vec<OsString>,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    search: SearchLimits,
    /// Leave a start for the next after this long, and come back to it for twice as long
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    each: Option<Duration>,
    /// Go on from this file, and keep in it what the search has learned besides the values in --db
    #[arg(long, value_name = "FILE", requires = "db", conflicts_with = "misere")]
    checkpoint: Option<PathBuf>,
    /// Vary the order of the search, which changes its time but never an answer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    proof: ProofOptions,
    /// Plot how the time grows, for each number of spots modulo 6
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

/// One attempt at a start.
#[derive(Serialize)]
struct Row {
    spots: usize,
    #[serde(flatten)]
    answer: Printed,
    /// For all the attempts of this run so far.
    total_seconds: f64,
    lands_solved: u64,
}

impl Frontier {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let budget = self.search.limits.start(screen);
        let (starts, convention) = (targets::starts(&self.spots)?, self.variant.convention());
        let frontier =
            grundy_session::Frontier::new(starts, convention, self.variant.surface, self.each);
        let (force, db) = (&self.proof.force, &self.search.db);
        let kept = db.iter().chain(&self.checkpoint);
        let proof = self.proof.prepare(convention, kept.clone().chain(&self.plot), &budget)?;
        let plot = force.output(self.plot.as_ref(), Kind::Svg, kept)?;
        let checkpoint = force.output(self.checkpoint.as_ref(), Kind::Checkpoint, db)?;
        with_solver(&self.search, self.variant, &budget, screen, proof.is_wanted(), |run| {
            run.solver().set_seed(self.seed);
            if let Some(file) = &checkpoint
                && run.resume(file)?
            {
                screen.note(format_args!("ignoring {file}, which another version of grundy wrote"));
            }
            let mut solved = Vec::new();
            let checkpoints =
                checkpoint.as_ref().map(|file| Checkpoints::new(file, CHECKPOINT_EVERY));
            let shown = self.advance(&frontier, run, checkpoints, &mut solved, screen);
            let saved = checkpoint.map_or(Ok(()), |file| run.write_checkpoint(&file));
            let plotted = plot.map_or(Ok(()), |file| write_plot(&file, &solved, self.variant));
            let proved =
                proof.make(run, &frontier.positions(), Goal::Outcome, self.format.json, screen);
            saved.and(proved).and(plotted).and(shown)
        })
    }

    /// Prints each attempt, and notes in `solved` when each start fell.
    fn advance(
        &self,
        frontier: &grundy_session::Frontier,
        run: &mut Run,
        checkpoints: Option<Checkpoints>,
        solved: &mut Vec<(usize, f64)>,
        screen: &Screen,
    ) -> Result<(), Failure> {
        let columns =
            format!("spots {} total_seconds lands_solved", Printed::columns(Wanted::default()));
        let rows = self.format.rows(&columns, screen)?;
        if rows.is_none() {
            screen.line("spots  outcome     expanded    seconds    total s  lands solved")?;
        }
        let open = frontier.advance(run, checkpoints, |attempt| {
            let Attempt { spots, position, answer, total_seconds, lands_solved, .. } = attempt;
            solved.extend((answer.outcome != Outcome::Unknown).then_some((spots, total_seconds)));
            let answer = Printed::new(position, self.variant, Wanted::default(), answer);
            let row = Row { spots, answer, total_seconds, lands_solved };
            Ok(rows.as_ref().map_or_else(|| screen.line(&row.text()), |rows| rows.write(&row))?)
        })?;
        if rows.is_none() {
            let left: Vec<_> = open.iter().map(usize::to_string).collect();
            let left = if left.is_empty() { "none".to_owned() } else { left.join(" ") };
            screen.line(&format!(
                "Each win or loss is exact{}, for the first player. Still open: {left}.",
                self.variant.setting()
            ))?;
        }
        Ok(())
    }
}

impl Row {
    fn text(&self) -> String {
        let Row { spots, answer, total_seconds, lands_solved } = self;
        let Printed { outcome, expanded, seconds, .. } = answer;
        format!(
            "{spots:5}  {outcome:7}  {expanded:11}  {seconds:9.3}  {total_seconds:9.3}  {lands_solved:12}"
        )
    }
}

/// What was solved is plotted even when time has run out.
fn write_plot(file: &OutputFile, solved: &[(usize, f64)], variant: Variant) -> Result<(), Failure> {
    let line = |residue: usize| {
        let mut points: Vec<_> =
            solved.iter().copied().filter(|(spots, _)| spots % 6 == residue).collect();
        points.sort_by_key(|&(spots, _)| spots);
        let points = points.iter().map(|&(spots, seconds)| (spots as f64, seconds.max(0.001)));
        Series::new(format!("n mod 6 = {residue}"), Style::Marked, points)
    };
    let scales = [Scale::Whole, Scale::Logarithmic];
    let title = format!("The cost of solving Sprouts{}", variant.setting());
    let plot = Plot::series(title, (0..6).map(line).collect(), scales)
        .subtitle("Time until each start is solved, with all the easier ones before it")
        .axes("spots, n", "seconds");
    file.write_picture(&plot.svg()?)
}
