//! `grundy sprouts census`

use super::format::Format;
use super::variant::Variant;
use crate::limits::Limits;
use crate::screen::Screen;
use clap::Args;
use grundy_session::Failure;
use grundy_sprouts::{MAX_CENSUS_SPOTS, Position, Stopped, census};

#[derive(Args)]
pub struct Census {
    /// The number of spots at the start
    #[arg(value_name = "N", value_parser = clap::value_parser!(u64).range(..=MAX_CENSUS_SPOTS as u64))]
    spots: u64,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    format: Format,
}

impl Census {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let (budget, memory) = (self.limits.start(screen), self.limits.table_bytes(screen));
        let start =
            self.variant.place(&Position::start(self.spots as usize).ok_or(Stopped::Memory)?)?;
        let convention = self.variant.convention();
        budget.set_subject("census");
        let found = census(&start, convention, &budget, memory, |lands, trees| {
            _ = budget.progress(format_args!("{lands} lands, {trees} trees"));
        })?;
        let misere = if self.variant.misere { "misere_trees misere_value" } else { "" };
        let columns = format!(
            "spots surface certainty game_trees lands lands_by_nimber nimber shortest longest {misere}"
        );
        if let Some(rows) = self.format.rows(&columns, screen)? {
            let mut object = serde_json::json!({
                "surface": self.variant.surface.to_string(),
                "spots": self.spots,
                "certainty": "exact",
                "game_trees": found.game_trees,
                "lands": found.lands,
                "lands_by_nimber": found.lands_by_nimber,
                "nimber": found.nimber,
                "shortest": found.shortest,
                "longest": found.longest,
            });
            if let Some(count) = found.misere_trees {
                object["misere_trees"] = count.into();
                object["misere_value"] = found.misere_value.into();
            }
            return Ok(rows.write(&object)?);
        }
        screen.line(&format!(
            "The complete {}-spot game{} (exact)",
            self.spots,
            self.variant.setting()
        ))?;
        let totals = [
            ("game trees", found.game_trees),
            ("lands", found.lands),
            ("shortest game", found.shortest),
            ("longest game", found.longest),
            ("nimber of the start", found.nimber.into()),
        ];
        let misere = found.misere_trees.map(|count| {
            [("reduced trees", count), ("misère Grundy value", found.misere_value.into())]
        });
        for (name, value) in totals.into_iter().chain(misere.into_iter().flatten()) {
            screen.line(&format!("{name:20}{value:10}"))?;
        }
        screen.line("\nnimber       lands")?;
        for (nimber, lands) in found.lands_by_nimber.iter().enumerate() {
            screen.line(&format!("{nimber:6}  {lands:10}"))?;
        }
        Ok(())
    }
}
