//! `grundy sprouts solve`

use super::answer::{column_width, nimber_heading};
use super::proof::ProofOptions;
use super::solver::with_solver;
use super::targets;
use super::variant::Variant;
use crate::limits::SearchLimits;
use crate::screen::Screen;
use clap::{ArgGroup, ArgMatches, Args};
use grundy_session::{Failure, Outcome, Run, Wanted};
use grundy_sprouts::{Budget, Goal, Position};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Args)]
#[command(group = ArgGroup::new("input").args(["targets", "position", "file"]).required(true).multiple(true))]
pub struct Solve {
    /// A number of spots (12), a range of them (1..20), or a position (0*3.AB|1AB)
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
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self, matches: &ArgMatches, screen: &Screen) -> Result<(), Failure> {
        let budget = self.search.limits.start(screen);
        let positions = self.positions(matches, &budget)?;
        if self.proof.stats && self.variant.misere {
            return Err(Failure::BadInput("--stats does not combine with --misere".to_owned()));
        }
        let is_planar = positions.iter().all(Position::is_planar);
        self.proof.require_sphere(self.variant.surface.is_sphere() && is_planar)?;
        let proof = self.proof.prepare(self.file.iter().chain(&self.search.db))?;
        let goal = if self.nimber { Goal::Nimber } else { Goal::Outcome };
        with_solver(&self.search, self.variant, &budget, screen, self.proof.is_wanted(), |run| {
            let shown = self.answer(run, &positions, screen);
            // The certificate is wanted even if no one is reading the answers any more.
            proof.make(run, &positions, goal, self.json, screen).and(shown)
        })
    }

    fn answer(
        &self,
        run: &mut Run,
        positions: &[Position],
        screen: &Screen,
    ) -> Result<(), Failure> {
        let wanted = Wanted { nimber: self.nimber, winning_move: true };
        if self.json {
            return positions.iter().try_for_each(|position| {
                Ok(screen.json(&self.variant.ask(run, position, wanted))?)
            });
        }
        let (width, heading) = (column_width(positions), nimber_heading(wanted));
        screen.line(&format!(
            "{:width$}  outcome{heading}    expanded   seconds  winning move",
            "position"
        ))?;
        for position in positions {
            let answer = self.variant.ask(run, position, wanted);
            let has_move = answer.outcome == Outcome::Win && position.lives() > 0;
            let missing = if has_move { "unknown" } else { "" };
            let reply = answer.winning_move.as_ref().and_then(Option::as_deref).unwrap_or(missing);
            let (outcome, nimber) = (answer.outcome, answer.nimber_cell());
            screen.line(&format!(
                "{position:width$}  {outcome:7}{nimber}  {:10}  {:8.3}  {reply}",
                answer.expanded, answer.seconds
            ))?;
        }
        Ok(screen.line(&format!("Each win or loss is exact{}, for the player to move. A move is shown as the position after it.", self.variant.setting()))?)
    }

    /// Reads all the input before any is solved, keeping the order of the command line.
    fn positions(&self, matches: &ArgMatches, budget: &Budget) -> Result<Vec<Position>, Failure> {
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let mut by_place = BTreeMap::new();
        for (place, target) in places("targets").zip(&self.targets) {
            by_place.insert(place, targets::target(target)?);
        }
        for (place, text) in places("position").zip(&self.position) {
            by_place.insert(place, vec![targets::position(text)?]);
        }
        for (place, path) in places("file").zip(&self.file) {
            by_place.insert(place, targets::file(path, budget)?);
        }
        by_place.values().flatten().map(|position| self.variant.place(position)).collect()
    }
}
