//! `grundy sprouts table` for a family of positions.

use super::answer::Printed;
use super::format::Format;
use super::targets::{self, Target};
use super::variant::Variant;
use crate::screen::Screen;
use grundy_report::plot::{Heat, Plot};
use grundy_session::family::{Family, Period};
use grundy_session::{Failure, Outcome, OutputFile, Run, Wanted};
use grundy_sprouts::{Budget, Nimber};
use serde_json::json;
use std::io;

/// What the parameters are called.
const NAMES: [&str; 2] = ["j", "k"];

/// The most rows or columns of a heat map.
const MAX_PLOTTED: usize = 100;

pub struct FamilyTable {
    family: Family,
    members: Vec<Target>,
    variant: Variant,
    wanted: Wanted,
    plot: Option<OutputFile>,
}

/// For each member: its nimber if that was wanted, or else 1 for a win and 0 for a loss. It is
/// `None` if a limit came first.
type Values = [Option<Nimber>];

impl FamilyTable {
    pub fn new(
        text: &str,
        variant: Variant,
        wanted: Wanted,
        plot: Option<OutputFile>,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let family = Family::parse(text)?;
        if family.ranges().len() > NAMES.len() {
            return Err(Failure::BadInput(
                "a table has at most two ranges; `solve` takes more".to_owned(),
            ));
        } else if plot.is_some()
            && family.ranges().iter().any(|range| range.clone().count() > MAX_PLOTTED)
        {
            return Err(Failure::BadInput(format!(
                "--plot takes ranges of at most {MAX_PLOTTED} numbers"
            )));
        }
        let members = variant.place_all(targets::members(&family, budget)?)?;
        Ok(FamilyTable { family, members, variant, wanted, plot })
    }

    pub fn show(&self, run: &mut Run, format: Format, screen: &Screen) -> Result<(), Failure> {
        let names = &NAMES[..self.family.ranges().len()];
        let columns = format!("{} input {}", names.join(" "), Printed::columns(self.wanted));
        let rows = format.rows(&columns, screen)?;
        // Small members come first, so that a limit leaves only the large ones unknown.
        let mut order: Vec<_> = (0..self.members.len()).collect();
        order.sort_by_cached_key(|&nth| self.members[nth].position.lives());
        let mut ask =
            |nth: usize| (nth, self.variant.ask(run, &self.members[nth].position, self.wanted));
        let mut answers: Vec<_> = order.into_iter().map(&mut ask).collect();
        answers.sort_by_key(|answer| answer.0);
        let value = |(_, answer): &(_, Printed)| match answer.outcome {
            Outcome::Unknown => None,
            outcome => answer.nimber.unwrap_or(Some((outcome == Outcome::Win).into())),
        };
        let values: Vec<_> = answers.iter().map(value).collect();
        let period =
            |nth| self.family.observed_period(nth, &values).filter(|_| !values.contains(&None));
        let periods: Vec<_> = (0..names.len()).map(period).collect();
        if let Some(file) = &self.plot {
            file.write_picture(&self.heat_map(&values).svg()?)?;
        }
        let Some(rows) = rows else { return Ok(self.show_text(&values, &periods, screen)?) };
        for ((_, answer), member) in answers.into_iter().zip(&self.members) {
            let mut row = json!(answer.echoing(member));
            names.iter().zip(&member.parameters).for_each(|(&name, &own)| row[name] = own.into());
            rows.write(&row)?;
        }
        if format.json {
            let periods: serde_json::Map<_, _> = names
                .iter()
                .zip(periods)
                .map(|(&name, period)| (name.to_owned(), json!(period)))
                .collect();
            screen
                .json(&json!({ "family": self.family.with(names), "observed_periods": periods }))?;
        }
        Ok(())
    }

    fn cell(&self, value: Option<Nimber>) -> String {
        match value {
            None => "?".to_owned(),
            Some(nimber) if self.wanted.nimber => nimber.to_string(),
            Some(wins) => ["L", "W"][usize::from(wins)].to_owned(),
        }
    }

    /// The values of the first parameter and of the second. With no second, there is one blank.
    fn headings(&self) -> [Vec<String>; 2] {
        let numbers = |range: &std::ops::RangeInclusive<usize>| {
            range.clone().map(|number| number.to_string()).collect()
        };
        [0, 1].map(|nth| self.family.ranges().get(nth).map_or(vec![String::new()], numbers))
    }

    fn title(&self) -> String {
        let what = match (self.wanted.nimber, self.variant.misere) {
            (true, false) => "Nimbers",
            (true, true) => "Misère Grundy values",
            (false, _) => "Outcomes",
        };
        format!("{what} of {}", self.family.with(&NAMES[..self.family.ranges().len()]))
    }

    fn legend(&self) -> String {
        let letters = if self.wanted.nimber {
            ""
        } else {
            " W is a win for the player to move, and L a loss."
        };
        format!("Each value is exact{}.{letters}", self.variant.setting())
    }

    fn show_text(
        &self,
        values: &Values,
        periods: &[Option<Period>],
        screen: &Screen,
    ) -> io::Result<()> {
        let [down, across] = self.headings();
        let width = across.iter().map(String::len).fold(2, usize::max);
        let line = |first: &str, cells: Vec<String>| {
            let cells: String = cells.iter().map(|cell| format!(" {cell:>width$}")).collect();
            screen.line(&format!("{first:>5} {cells}"))
        };
        screen.line(&self.title())?;
        line(if periods.len() == 2 { r"j \ k" } else { "j" }, across.clone())?;
        for (heading, row) in down.iter().zip(values.chunks(across.len())) {
            line(heading, row.iter().map(|&value| self.cell(value)).collect())?;
        }
        screen.line(&self.legend())?;
        if values.contains(&None) {
            return screen
                .line("A limit came before the values marked ?, so no period was looked for.");
        }
        NAMES.iter().zip(periods).try_for_each(|(name, period)| {
            screen.line(&match period {
                Some(Period { period, from }) => format!(
                    "Observed, not proved: period {period} in {name}, from {name} = {from}."
                ),
                None => format!("No period in {name} is observed in this table."),
            })
        })
    }

    fn heat_map(&self, values: &Values) -> Plot {
        let headings = self.headings();
        let height = headings[1].len();
        let greatest = values.iter().flatten().max().map_or(1, |&most| most.max(1));
        let heat = Heat::new(headings, f64::from(greatest) / 2.0, |j, k| {
            let value = values[j * height + k];
            (value.map(f64::from), self.cell(value))
        });
        let second = if self.family.ranges().len() == 2 { NAMES[1] } else { "" };
        Plot::heat(self.title(), heat).subtitle(self.legend()).axes(NAMES[0], second)
    }
}
