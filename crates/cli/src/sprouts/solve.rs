//! `grundy sprouts solve`

use super::answer::{Printed, column_width, nimber_heading};
use super::format::Format;
use super::proof::ProofOptions;
use super::solver::with_solver;
use super::targets::{self, Target};
use super::variant::Variant;
use crate::limits::SearchLimits;
use crate::screen::Screen;
use clap::{ArgGroup, ArgMatches, Args};
use grundy_session::{Failure, Outcome, Run, Wanted};
use grundy_sprouts::{Budget, Goal};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Args)]
#[command(group = ArgGroup::new("input").args(["targets", "position", "file"]).required(true).multiple(true))]
pub struct Solve {
    /// A number of spots (12), a range of them (1..20), a position (0*3.AB|1AB), or a family of
    /// positions (0*{1..9}.AB|AB)
    #[arg(value_name = "TARGET")]
    targets: Vec<OsString>,
    /// A position, even if it looks like a number
    #[arg(long, value_name = "P")]
    position: Vec<OsString>,
    /// A file with one position a line; - is standard input, and # starts a comment
    #[arg(long, value_name = "F")]
    file: Vec<PathBuf>,
    /// Find each nimber as well, or with --misere each misère Grundy value
    #[arg(long)]
    nimber: bool,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    search: SearchLimits,
    #[command(flatten)]
    proof: ProofOptions,
    #[command(flatten)]
    format: Format,
}

impl Solve {
    pub fn run(self, matches: &ArgMatches, screen: &Screen) -> Result<(), Failure> {
        let budget = self.search.limits.start(screen);
        let targets = self.targets(matches, &budget)?;
        let positions: Vec<_> = targets.iter().map(|target| target.position.clone()).collect();
        let others = self.file.iter().chain(&self.search.db);
        let proof = self.proof.prepare(self.variant.convention(), others, &budget)?;
        let goal = if self.nimber { Goal::Nimber } else { Goal::Outcome };
        with_solver(&self.search, self.variant, &budget, screen, proof.is_wanted(), |run| {
            let shown = self.answer(run, &targets, screen);
            // The certificate is wanted even if no one is reading the answers any more.
            proof.make(run, &positions, goal, self.format.json, screen).and(shown)
        })
    }

    fn answer(&self, run: &mut Run, targets: &[Target], screen: &Screen) -> Result<(), Failure> {
        let wanted = Wanted { nimber: self.nimber, winning_move: true };
        let mut ask =
            |target: &Target| self.variant.ask(run, &target.position, wanted).echoing(target);
        if let Some(rows) =
            self.format.rows(&format!("input {}", Printed::columns(wanted)), screen)?
        {
            return Ok(targets.iter().try_for_each(|target| rows.write(&ask(target)))?);
        }
        let width = column_width(targets.iter().map(|target| &target.position));
        let input_width = targets
            .iter()
            .any(Target::is_respelled)
            .then(|| column_width(targets.iter().map(|target| &target.input)));
        // A string may have been given with line breaks in it.
        let input = |text: &str| {
            input_width.map_or_else(String::new, |width| {
                format!("{:width$}  ", text.replace(char::is_whitespace, " "))
            })
        };
        screen.line(&format!(
            "{}{:width$}  outcome{}    expanded   seconds  winning move",
            input("input"),
            "position",
            nimber_heading(wanted)
        ))?;
        for target @ Target { position, .. } in targets {
            let answer = ask(target);
            let has_move = answer.outcome == Outcome::Win && position.lives() > 0;
            let missing = if has_move { "unknown" } else { "" };
            let reply = answer.winning_move.as_ref().and_then(Option::as_deref).unwrap_or(missing);
            let (input, outcome, nimber) =
                (input(&target.input), answer.outcome, answer.nimber_cell());
            screen.line(&format!(
                "{input}{position:width$}  {outcome:7}{nimber}  {:10}  {:8.3}  {reply}",
                answer.expanded, answer.seconds
            ))?;
        }
        Ok(screen.line(&format!("Each win or loss is exact{}, for the player to move. A move is shown as the position after it.", self.variant.setting()))?)
    }

    /// Reads all the input before any is solved, keeping the order of the command line.
    fn targets(&self, matches: &ArgMatches, budget: &Budget) -> Result<Vec<Target>, Failure> {
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let mut by_place = BTreeMap::new();
        for (place, target) in places("targets").zip(&self.targets) {
            by_place.insert(place, targets::target(target, budget)?);
        }
        for (place, text) in places("position").zip(&self.position) {
            by_place.insert(place, vec![targets::position(text)?]);
        }
        for (place, path) in places("file").zip(&self.file) {
            by_place.insert(place, targets::file(path, budget)?);
        }
        self.variant.place_all(by_place.into_values().flatten())
    }
}
