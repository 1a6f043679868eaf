//! Three corrections to the disproof number of an expensive node, that is, one that has taken much
//! work: a power-law growth, an effort penalty, and an overrun penalty. This file also says how much
//! effort the other rules for such nodes wait for.
//!
//! These constants have little effect in the short searches that the tuner can afford, so it does
//! not fit them. `docs/heuristics.md` says how they were chosen.

use super::estimate::CEILING;
use super::weight::{exp2, log2};
use crate::tables::{Effort, effort};
use std::ops::Range;

/// Above this value, a disproof number reflects the work already spent more than the work left, so
/// all children would get equal shares of the search. The excess is therefore raised to a power:
/// above 1 for a node that is unlikely to be lost, and below 1 for one whose family suggests that
/// it is lost.
pub(crate) const EXPENSIVE: f32 = 400_000.0;
const GROWTH_IF_UNLIKELY: f32 = 0.7;
const GROWTH_WITH_FAMILY: f32 = 0.7;
/// A node is probably lost above this probability. The slower growth applies only then.
const LIKELY: f32 = 0.6;

/// Numbers shrink as they are backed up, so far above a hard node the path to it would look cheap
/// for ever. Above this effort, a disproof number is therefore multiplied by a small power of the
/// work spent on its node.
const EFFORT_PENALTY_FROM: Effort = 13;
const EFFORT_PENALTY_EXPONENT: f32 = 0.12;

/// A disproof number hardly grows with the work under its node, so one reply could take all the
/// work for ever while a rival is far cheaper. Above this effort a node has *overrun*, and its
/// parent selects as if its number grew with this power of its work.
const OVERRUN_FROM: Effort = 20;
const OVERRUN_EXPONENT: f32 = 0.5;

/// Above this effort, a node adds up the work of its visits, and if it is probably lost it looks for a
/// child that has overrun.
const INHERIT_FROM: Effort = 12;

/// Above this effort, a node may be won by an upper bound on its land's nimber.
const BOUND_FROM: Effort = 10;

/// The exponent with which a disproof number grows above [`EXPENSIVE`].
#[inline]
pub(crate) fn growth(probability: f32, family_solved: bool) -> f32 {
    (1.0 + GROWTH_IF_UNLIKELY * (1.0 - probability))
        * if probability > LIKELY && family_solved { GROWTH_WITH_FAMILY } else { 1.0 }
}

/// Raises the ratio of a disproof number to [`EXPENSIVE`] to a power, if it exceeds 1.
#[inline]
pub(crate) fn grown(disproof: f32, exponent: f32) -> f32 {
    match EXPENSIVE < disproof && disproof < CEILING {
        true => CEILING.min(EXPENSIVE * exp2((log2(disproof / EXPENSIVE) * exponent).min(100.0))),
        false => disproof,
    }
}

/// A factor that is 1 up to the effort `from`, and then grows as this power of the work.
#[inline]
fn penalty(effort: Effort, from: Effort, exponent: f32) -> f32 {
    exp2(f32::from(effort.saturating_sub(from)) * exponent)
}

/// Multiplies the disproof number of a node that has taken this effort.
#[inline]
pub(crate) fn effort_penalty(effort: Effort) -> f32 {
    penalty(effort, EFFORT_PENALTY_FROM, EFFORT_PENALTY_EXPONENT)
}

/// Whether a node that has taken this effort may be won by an upper bound.
#[inline]
pub(crate) fn is_worth_a_bound(effort: Effort) -> bool {
    effort > BOUND_FROM
}

/// Whether a node that has taken this effort has overrun.
#[inline]
pub(crate) fn has_overrun(effort: Effort) -> bool {
    effort > OVERRUN_FROM
}

/// Whether a node is probably lost, given the predicted probability of that.
#[inline]
pub(crate) fn is_probably_lost(probability: Option<f32>) -> bool {
    probability > Some(LIKELY)
}

/// Whether a node is probably lost, and has taken enough effort to look at that of all its children.
#[inline]
pub(crate) fn needs_every_child(effort: Effort, probability: Option<f32>) -> bool {
    effort > INHERIT_FROM && is_probably_lost(probability)
}

/// The effort of a node after a visit that spanned these counts of expansions.
///
/// A node that many parents visit briefly must overrun too, yet only a logarithm is stored. So the
/// effort e also rises by one if the visit passed a multiple of 2^e, which on average takes 2^e
/// expansions. This is Morris's approximate counting.
#[inline]
pub(crate) fn effort_after(earlier: Effort, visit: Range<u64>) -> Effort {
    let is_doubled = earlier > INHERIT_FROM && (visit.start ^ visit.end) >> earlier.min(63) != 0;
    effort(visit.end - visit.start).max(earlier + Effort::from(is_doubled))
}

/// Multiplies the disproof number of a node in its parent's selection, but not in the backup.
pub(crate) fn overrun_penalty(effort: Effort) -> f32 {
    penalty(effort, OVERRUN_FROM, OVERRUN_EXPONENT)
}

/// The most expansions in one visit to a node that has taken this effort. A visit of that length
/// raises the overrun penalty, so the parent must then select again.
///
/// The limit also grows with the length of the parent's visit, so that the search makes progress
/// if the tables forget the effort.
#[inline]
pub(crate) fn max_visit(effort: Effort, parents_visit: u64) -> u64 {
    (1 << effort.clamp(OVERRUN_FROM, 60)).max(parents_visit / 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_short_visits_add_up_to_about_their_effort() {
        let visits = (0..40_000).map(|nth| 777 * nth..777 * nth + 100);
        let total = visits.fold(INHERIT_FROM + 1, effort_after);
        assert!(total.abs_diff(effort(4_000_000)) <= 2, "{total}");
    }

    #[test]
    fn effort_penalty_spares_a_short_search() {
        assert_eq!(effort_penalty(effort(8000)), 1.0);
        assert!((1.5..2.5).contains(&effort_penalty(effort(1_000_000))));
    }
}
