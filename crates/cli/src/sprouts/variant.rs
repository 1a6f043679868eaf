//! `--misere` and `--surface`.

use super::answer::Printed;
use super::targets::Target;
use clap::Args;
use grundy_session::{Failure, Run, Wanted};
use grundy_sprouts::{Convention, Position, Surface};

#[derive(Args, Clone, Copy, Default)]
pub struct Variant {
    /// Whoever makes the last move loses
    #[arg(long)]
    pub misere: bool,
    /// sphere, torus, projective, klein, or T3 and P3 for that many handles or cross-caps
    #[arg(long, value_name = "S", default_value_t)]
    pub surface: Surface,
}

impl Variant {
    pub fn convention(self) -> Convention {
        if self.misere { Convention::Misere } else { Convention::Normal }
    }

    /// Solves a position of this variant.
    pub fn ask(self, run: &mut Run, position: &Position, wanted: Wanted) -> Printed {
        Printed::new(position, self, wanted, run.ask(position, wanted))
    }

    /// Puts a position on the surface.
    pub fn place(self, position: &Position) -> Result<Position, Failure> {
        position.on(self.surface).ok_or_else(|| {
            let why = match position.to_string().contains(['|', '+']) {
                true => "has several regions, and nothing says which has the handles or cross-caps",
                false => "names its own surface",
            };
            Failure::BadInput(format!(
                "--surface does not combine with {position:.60}, which {why}; leave the option out and mark each region, as in 0*2.AB@T1|AB"
            ))
        })
    }

    pub fn place_all(
        self,
        targets: impl IntoIterator<Item = Target>,
    ) -> Result<Vec<Target>, Failure> {
        let placed =
            |target: Target| Ok(Target { position: self.place(&target.position)?, ..target });
        targets.into_iter().map(placed).collect()
    }

    /// The surface that an answer about `position` is for.
    pub fn surface_of(self, position: &Position) -> String {
        match self.surface.is_sphere() && !position.is_planar() {
            true => "marked".to_owned(),
            false => self.surface.to_string(),
        }
    }

    /// The words that follow "exact" in a closing line, if this is not the usual game.
    pub fn setting(self) -> String {
        let play = if self.misere { " in misère play" } else { "" };
        match self.surface.is_sphere() {
            true => play.to_owned(),
            false => format!("{play} on the surface {}", self.surface),
        }
    }
}
