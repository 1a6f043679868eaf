//! What a game must tell the search.

use crate::{Appraisal, Guess, Kin, Sum};
use std::ops::ControlFlow;

/// A part of the options of a land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Those that may well be winning moves.
    Early,
    /// All the others. Most lands are won without them.
    Late,
}

/// The moves of a finite impartial game. Each search thread works on a clone of its own.
///
/// A land is named by a key of the game's choosing. Equal keys must mean equal nimbers, in every
/// clone. One land may have several keys, which only costs time.
pub trait Rules: Clone + Send {
    /// Shows `visit` every position one move away from `land`, until it breaks.
    ///
    /// Repeats are harmless, and an option may be replaced by any sum of the same nimber so long
    /// as every line of play still ends.
    fn options(
        &mut self,
        land: &[u64],
        visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// Like [`Self::options`], for one stage. The two stages together must show every option,
    /// whichever clones make them.
    ///
    /// The early stage ends with about how many options are left. If it says none, the late stage
    /// is not asked for.
    fn options_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        if stage == Stage::Early {
            self.options(land, visit)?;
        }
        ControlFlow::Continue(0)
    }

    /// What the land's nimber is likely to be. This only steers the search.
    fn guess(&mut self, _land: &[u64]) -> Option<Guess> {
        None
    }

    /// [`Self::guess`], with corrections to the land's cost.
    #[doc(hidden)]
    #[inline]
    fn appraise(&mut self, land: &[u64]) -> Option<Appraisal> {
        Some(Appraisal { guess: self.guess(land)?, cost: 0.0, win: 0.0 })
    }

    /// The same as [`Guess::kin`], where that is all that is wanted.
    fn kin(&mut self, land: &[u64]) -> Option<Kin> {
        self.guess(land)?.kin
    }

    /// A smaller member of the land's family, which the search may solve first to learn from it.
    #[doc(hidden)]
    fn smaller(&mut self, _land: &[u64]) -> Option<Sum> {
        None
    }

    /// Asks a rule set that keeps caches to hold them to about this many bytes.
    fn limit_cache(&mut self, _bytes: usize) {}
}
