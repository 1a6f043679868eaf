//! How a question is steered once it has taken much work. None of this can change an answer.
//!
//! These numbers decide little in the short searches that the tuner can afford, so it does not fit
//! them. `docs/steering.md` says how they were picked.

use crate::estimate::CEILING;
use crate::numbers::Numbers;
use crate::tables::{Effort, effort};
use crate::weight::{exp2, log2};

/// Past this `loss`, the numbers of a searched question tell more of the work spent on it than of
/// the work left, and every reply would get an equal share. So they grow faster for one that is
/// unlikely to be lost, and slower for one whose family says that it is.
pub(crate) const DEAR: f32 = 400_000.0;
const GROWTH_IF_HOPELESS: f32 = 0.7;
const GROWTH_WITH_KIN: f32 = 0.7;
/// The slower growth needs at least this chance of a loss.
const LIKELY: f32 = 0.6;

/// Numbers shrink on their way up from one level to the next, so far above a hard question its
/// line would look cheap for ever. Past this effort, a `loss` grows by a small power of the work.
const FATIGUE_FROM: Effort = 13;
const FATIGUE: f32 = 0.12;

/// A question turns to its pilot after so many expansions, and is then taken to be so many times as dear.
const PILOT_AFTER: u64 = 4000;
const PILOT_SCALE: f32 = 3.0;

/// The power with which a `loss` grows beyond [`DEAR`].
#[inline]
pub(crate) fn growth(chance: f32, kin_solved: bool) -> f32 {
    (1.0 + GROWTH_IF_HOPELESS * (1.0 - chance))
        * if chance > LIKELY && kin_solved { GROWTH_WITH_KIN } else { 1.0 }
}

/// Raises what a `loss` has beyond [`DEAR`] to a power.
#[inline]
pub(crate) fn grown(loss: f32, exponent: f32) -> f32 {
    match DEAR < loss && loss < CEILING {
        true => CEILING.min(DEAR * exp2((log2(loss / DEAR) * exponent).min(100.0))),
        false => loss,
    }
}

/// The factor in the `loss` of a question that has taken this effort.
#[inline]
pub(crate) fn fatigue(effort: Effort) -> f32 {
    exp2(f32::from(effort.saturating_sub(FATIGUE_FROM)) * FATIGUE)
}

/// How many expansions a visit makes before it turns to a pilot, after earlier ones of this effort.
#[inline]
pub(crate) fn before_pilot(earlier: Effort) -> u64 {
    if earlier > effort(PILOT_AFTER) { 0 } else { PILOT_AFTER }
}

/// The numbers of a question whose pilot is open.
pub(crate) fn piloted(own: Numbers, pilot: Numbers) -> Numbers {
    let blend = |own: f32, pilot: f32| own.max(CEILING.min(pilot * PILOT_SCALE));
    Numbers { win: blend(own.win, pilot.win), loss: blend(own.loss, pilot.loss) }
}

/// The thresholds at which a pilot brings its question to `limit`.
pub(crate) fn pilot_limit(pilot: Numbers, limit: Numbers) -> Numbers {
    let slack = |now: f32, limit: f32| match limit > CEILING {
        true => f32::INFINITY,
        false => limit / PILOT_SCALE - now,
    };
    pilot.raised(Numbers { win: slack(pilot.win, limit.win), loss: slack(pilot.loss, limit.loss) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pilot_at_its_thresholds_brings_its_question_to_its_own() {
        let (own, pilot) = (Numbers { win: 50.0, loss: 2.0 }, Numbers { win: 4.0, loss: 7.0 });
        let limit = Numbers { win: 96.0, loss: 768.0 };
        assert!(!piloted(own, pilot).reach(limit));
        assert_eq!(piloted(own, pilot_limit(pilot, limit)), limit);
    }

    #[test]
    fn no_pilot_brings_a_question_without_thresholds_to_a_stop() {
        let [most, endless] = [CEILING, f32::INFINITY].map(|it| Numbers { win: it, loss: it });
        assert!(!piloted(most, endless).reach(endless));
        assert_eq!(pilot_limit(most, most.raised(Numbers { win: 0.0, loss: 0.0 })), endless);
    }

    #[test]
    fn fatigue_spares_a_short_search() {
        assert_eq!(fatigue(effort(8000)), 1.0);
        assert!((1.5..2.5).contains(&fatigue(effort(1_000_000))));
    }
}
