//! Describes a game in which play may go on for ever.

use grundy_frame::partizan::describe;
use grundy_frame::{Error, Report};
use grundy_theory::loopy::Sides;
use grundy_theory::partizan::SharedStore;

/// A game that equals a short one is described as that is.
pub fn describe(subject: String, sides: &Sides, shared: &SharedStore) -> Result<Report, Error> {
    let short = sides.value(&mut shared.lock())?;
    if let Some(value) = short {
        return Ok(describe::describe(subject, shared.game(value))?);
    }
    let store = &mut shared.lock();
    let [left, right] = sides.outcomes(store.budget())?;
    Ok(Report::exact(subject)
        .with_object("game", sides.clone())
        .fact("value", sides.text(store)?)
        .labelled_fact("stopper", "equals a stopper", sides.onside == sides.offside)
        .fact("onside", sides.onside.text(store)?)
        .fact("offside", sides.offside.text(store)?)
        .labelled_fact("left_first", "outcome for Left, moving first", left.name())
        .labelled_fact("right_first", "outcome for Right, moving first", right.name()))
}
