//! `grundy sprouts table`

use super::answer::Printed;
use super::solver::with_solver;
use super::targets;
use super::variant::Variant;
use crate::limits::SearchLimits;
use crate::screen::Screen;
use clap::Args;
use grundy_session::{Failure, Outcome, Wanted};
use grundy_sprouts::Position;
use serde::Serialize;
use std::ffi::OsString;

#[derive(Args)]
pub struct Table {
    /// Ranges (1..32) or numbers of spots; a single number N stands for 1..N
    #[arg(value_name = "SPOTS", default_value = "1..20")]
    spots: Vec<OsString>,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    search: SearchLimits,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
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
        let mut starts = targets::starts(&self.spots)?;
        if let [last] = starts[..]
            && last > 0
            && !self.spots[0].to_string_lossy().contains("..")
        {
            starts = (1..=last).collect();
        }
        with_solver(&self.search, self.variant, &budget, screen, false, |run| {
            if !self.json {
                screen.line("spots  mod 6  outcome  conjecture  agrees   seconds")?;
            }
            let (mut solved, mut agreeing) = (0, 0);
            for (spots, position) in starts.iter().filter_map(|&spots| {
                Some((spots, Position::start(spots)?.on(self.variant.surface)?))
            }) {
                let (answer, conjecture) = (
                    self.variant.ask(run, &position, Wanted::default()),
                    conjecture(spots, self.variant.misere),
                );
                let agrees =
                    (answer.outcome != Outcome::Unknown).then_some(answer.outcome == conjecture);
                solved += usize::from(agrees.is_some());
                agreeing += usize::from(agrees == Some(true));
                if self.json {
                    screen.json(&Row { spots, answer, conjecture, agrees })?;
                } else {
                    let agrees = agrees.map_or("", |agrees| if agrees { "yes" } else { "NO" });
                    screen.line(&format!(
                        "{spots:5}  {:5}  {:7}  {conjecture:10}  {agrees:6}  {:8.3}",
                        spots % 6,
                        answer.outcome,
                        answer.seconds
                    ))?;
                }
            }
            if !self.json {
                let residues = match self.variant.misere {
                    true => "0, 4 or 5, except that n = 1 wins and n = 4 loses",
                    false => "3, 4 or 5",
                };
                screen.line(&format!("{agreeing} of {solved} exact outcomes{} agree with the conjecture for the plane: the first player wins when n mod 6 is {residues}.", self.variant.setting()))?;
            }
            Ok(())
        })
    }
}
