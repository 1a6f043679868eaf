//! A session under the limits of the command line.

use super::variant::Variant;
use crate::limits::SearchLimits;
use crate::screen::Screen;
use grundy_session::{Failure, Run, Session, Storage};
use grundy_sprouts::Budget;

/// Runs `work` with a solver and its store. Fails if any answer was cut short. With `proving`, half
/// of the memory is kept for a certificate.
pub fn with_solver(
    search: &SearchLimits,
    variant: Variant,
    budget: &Budget,
    screen: &Screen,
    proving: bool,
    work: impl FnOnce(&mut Run) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let storage = search.db.as_deref().map(|db| Storage::create(db, budget)).transpose()?;
    let memory = search.limits.table_bytes(screen);
    let certificate_bytes = if proving { memory / 2 } else { 0 };
    let threads = search.threads.for_search(memory - certificate_bytes);
    let budget = budget.with_memory(memory).with_threads(threads);
    let mut session = Session::open(variant.convention(), storage, certificate_bytes, &budget)?;
    screen.watch_search(&budget, session.progress());
    let completed = session.run(&budget, |run| work(run).map(|()| run.completed()))?;
    screen.show_open_nodes();
    session.close(&budget, &mut |conflict| screen.note(conflict))?;
    Ok(completed?)
}
