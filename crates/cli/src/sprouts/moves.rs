//! `grundy sprouts moves`

use super::answer::{Printed, column_width, nimber_heading};
use super::format::Format;
use super::solver::with_solver;
use super::targets;
use super::variant::Variant;
use crate::limits::SearchLimits;
use crate::screen::Screen;
use clap::{ArgGroup, Args};
use grundy_session::{Failure, Wanted};
use std::ffi::OsString;

#[derive(Args)]
#[command(group = ArgGroup::new("input").args(["target", "position"]).required(true))]
pub struct Moves {
    /// A number of spots (12) or a position (0*3.AB|1AB)
    target: Option<OsString>,
    /// A position, even if it looks like a number
    #[arg(long, value_name = "P")]
    position: Option<OsString>,
    /// Solve each child; a winning move is one to a loss
    #[arg(long)]
    outcome: bool,
    /// Give each child's outcome and nimber
    #[arg(long)]
    nimber: bool,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    search: SearchLimits,
    #[command(flatten)]
    format: Format,
}

impl Moves {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let budget = self.search.limits.start(screen);
        let target =
            targets::single("moves", self.target.as_deref(), self.position.as_deref(), &budget)?;
        let parent = self.variant.place(&target.position)?;
        let solving = self.outcome || self.nimber;
        for (option, given) in
            [("--db", self.search.db.is_some()), ("--misere", self.variant.misere)]
        {
            if given && !solving {
                return Err(Failure::BadInput(format!("{option} needs --outcome or --nimber")));
            }
        }
        budget.set_subject(&parent);
        let children = parent.children(&budget, self.search.limits.table_bytes(screen))?;
        if !solving {
            let rows = self.format.rows("input position", screen)?;
            let show = |child: String| match &rows {
                Some(rows) => {
                    rows.write(&serde_json::json!({ "input": target.input, "position": child }))
                }
                None => screen.line(&child),
            };
            return Ok(children.iter().map(ToString::to_string).try_for_each(show)?);
        }
        let (width, wanted) =
            (column_width(&children), Wanted { nimber: self.nimber, winning_move: false });
        with_solver(&self.search, self.variant, &budget, screen, false, |run| {
            if let Some(rows) =
                self.format.rows(&format!("input {}", Printed::columns(wanted)), screen)?
            {
                let mut ask = |child| self.variant.ask(run, child, wanted).echoing(&target);
                return Ok(children.iter().try_for_each(|child| rows.write(&ask(child)))?);
            }
            screen.line(&format!("{:width$}  outcome{}", "position", nimber_heading(wanted)))?;
            for child in &children {
                let answer = self.variant.ask(run, child, wanted);
                screen.line(&format!(
                    "{child:width$}  {:7}{}",
                    answer.outcome,
                    answer.nimber_cell()
                ))?;
            }
            Ok(screen.line(&format!("Each win or loss is exact{}, for the player who moves next. From {parent}, a move to a loss wins.", self.variant.setting()))?)
        })
    }
}
