//! What a game must tell the search.

use crate::{Evaluation, FamilyMember, Prediction, Sum};
use std::ops::ControlFlow;

/// Options are generated in two stages, so that unpromising moves can often be skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The options that are likely to include a winning move.
    Early,
    /// All the others. Most lands are won without them.
    Late,
}

/// The moves of a finite impartial game. Each search thread works on a clone of its own.
///
/// A land is named by a key of the game's choosing. Equal keys must mean equal nimbers, in every
/// clone. One land may have several keys, which only costs time.
pub trait Rules: Clone + Send {
    /// Calls `visit` with every position one move away from `land`, until `visit` breaks.
    ///
    /// Repeats are harmless, and an option may be replaced by any sum of the same nimber, so long
    /// as every line of play still ends.
    fn options(
        &mut self,
        land: &[u64],
        visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// Like [`Self::options`], for one stage. The two stages together must give every option, even
    /// if different clones generate them.
    ///
    /// The early stage returns an estimate of the number of late options. If that is zero, the late
    /// stage is never requested.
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

    /// Predicts the land's nimber. This affects only the order of the search, never an answer.
    fn predict(&mut self, _land: &[u64]) -> Option<Prediction> {
        None
    }

    /// [`Self::predict`], with corrections to the land's leaf estimate.
    #[doc(hidden)]
    #[inline]
    fn evaluate(&mut self, land: &[u64]) -> Option<Evaluation> {
        Some(Evaluation { prediction: self.predict(land)?, cost: 0.0, proof: 0.0 })
    }

    /// The [`Prediction::member`] of the land's prediction. Override it if that is cheaper to
    /// compute alone.
    fn family_member(&mut self, land: &[u64]) -> Option<FamilyMember> {
        self.predict(land)?.member
    }

    /// A smaller member of the land's family, which the search may solve first to improve its
    /// predictions.
    #[doc(hidden)]
    fn proxy(&mut self, _land: &[u64]) -> Option<Sum> {
        None
    }

    /// A land as text, for the progress display.
    fn show(&mut self, land: &[u64]) -> String {
        format!("{land:x?}")
    }

    /// Asks a rule set that keeps caches to hold them to about this many bytes.
    fn limit_cache(&mut self, _bytes: usize) {}
}
