//! `grundy sprouts table`

use super::answer::{Printed, nimber_heading};
use super::family::FamilyTable;
use super::format::Format;
use super::solver::with_solver;
use super::targets;
use super::variant::Variant;
use crate::force::Force;
use crate::limits::SearchLimits;
use crate::screen::Screen;
use clap::Args;
use grundy_session::family::Family;
use grundy_session::{Failure, Kind, Outcome, Run, Wanted};
use grundy_sprouts::Position;
use serde::Serialize;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Args)]
pub struct Table {
    /// Ranges (1..32) or numbers of spots; a single number N stands for 1..N. Or one family of
    /// positions with one or two ranges, such as '0*{1..12}.AB|0*{1..12}.AB'
    #[arg(value_name = "SPOTS|FAMILY", default_value = "1..20")]
    spots: Vec<OsString>,
    /// Find each nimber as well, or with --misere each misère Grundy value
    #[arg(long)]
    nimber: bool,
    /// Draw the values of a family as a heat map
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    search: SearchLimits,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Row {
    spots: usize,
    #[serde(flatten)]
    answer: Printed,
    conjecture: Outcome,
    agrees: Option<bool>,
}

/// The conjectures for the plane: Applegate, Jacobson and Sleator's, and for misère play that of
/// OEIS A164950. They are only ever compared with answers.
fn conjecture(spots: usize, misere: bool) -> Outcome {
    let wins = match (misere, spots) {
        (false, _) => spots % 6 >= 3,
        (true, 1 | 4) => spots == 1,
        (true, _) => matches!(spots % 6, 0 | 4 | 5),
    };
    if wins { Outcome::Win } else { Outcome::Loss }
}

impl Table {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let budget = self.search.limits.start(screen);
        let texts: Vec<_> = self.spots.iter().map(|text| text.to_string_lossy()).collect();
        let wanted = Wanted { nimber: self.nimber, winning_move: false };
        let refuse = |cause: &str| Err(Failure::BadInput(cause.to_owned()));
        match (&texts[..], texts.iter().any(|text| Family::is_meant(text))) {
            ([family], true) => {
                let plot = self.force.output(self.plot.as_ref(), Kind::Svg, &self.search.db)?;
                let table = FamilyTable::new(family, self.variant, wanted, plot, &budget)?;
                with_solver(&self.search, self.variant, &budget, screen, false, |run| {
                    table.show(run, self.format, screen)
                })
            }
            (_, true) => refuse("`table` takes one family, and nothing beside it"),
            _ if self.plot.is_some() => refuse("--plot needs a family, such as '0*{1..20}'"),
            _ => {
                let mut starts = targets::starts(&self.spots)?;
                if let [last] = starts[..]
                    && last > 0
                    && !texts[0].contains("..")
                {
                    starts = (1..=last).collect();
                }
                with_solver(&self.search, self.variant, &budget, screen, false, |run| {
                    self.show(run, &starts, wanted, screen)
                })
            }
        }
    }

    fn show(
        &self,
        run: &mut Run,
        starts: &[usize],
        wanted: Wanted,
        screen: &Screen,
    ) -> Result<(), Failure> {
        let columns = format!("spots {} conjecture agrees", Printed::columns(wanted));
        let rows = self.format.rows(&columns, screen)?;
        if rows.is_none() {
            screen.line(&format!(
                "spots  mod 6  outcome{}  conjecture  agrees   seconds",
                nimber_heading(wanted)
            ))?;
        }
        let (mut solved, mut agreeing) = (0, 0);
        let start =
            |&spots: &usize| Some((spots, Position::start(spots)?.on(self.variant.surface)?));
        for (spots, position) in starts.iter().filter_map(start) {
            let answer = self.variant.ask(run, &position, wanted);
            let conjecture = conjecture(spots, self.variant.misere);
            let agrees =
                (answer.outcome != Outcome::Unknown).then_some(answer.outcome == conjecture);
            solved += usize::from(agrees.is_some());
            agreeing += usize::from(agrees == Some(true));
            if let Some(rows) = &rows {
                rows.write(&Row { spots, answer, conjecture, agrees })?;
            } else {
                let agrees = agrees.map_or("", |agrees| if agrees { "yes" } else { "NO" });
                screen.line(&format!(
                    "{spots:5}  {:5}  {:7}{}  {conjecture:10}  {agrees:6}  {:8.3}",
                    spots % 6,
                    answer.outcome,
                    answer.nimber_cell(),
                    answer.seconds
                ))?;
            }
        }
        if rows.is_none() {
            let residues = match self.variant.misere {
                true => "0, 4 or 5, except that n = 1 wins and n = 4 loses",
                false => "3, 4 or 5",
            };
            screen.line(&format!("{agreeing} of {solved} exact outcomes{} agree with the conjecture for the plane: the first player wins when n mod 6 is {residues}.", self.variant.setting()))?;
        }
        Ok(())
    }
}
