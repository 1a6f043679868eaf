//! The order in which to solve many starts, so that each builds on those before.

use crate::{Answer, Failure, Outcome, Run, lemmas};
use grundy_sprouts::{Convention, Position, Surface};
use std::time::Duration;

/// Starts to be solved, from easy to hard.
pub struct Frontier {
    starts: Vec<(usize, Position)>,
    each: Option<Duration>,
    /// Whether the game is normal play in the plane.
    is_usual: bool,
}

/// One attempt at a start.
#[non_exhaustive]
pub struct Attempt<'a> {
    /// The number of spots.
    pub spots: usize,
    /// The start.
    pub position: &'a Position,
    /// Its outcome is unknown if the attempt ran out of time.
    pub answer: Answer,
    /// The time of all the attempts so far.
    pub total_seconds: f64,
    /// The lands that the solver has solved so far.
    pub lands_solved: u64,
}

/// The size, in hundredths of a spot, of a start with 3 spots modulo 6 that is about as hard. Three
/// spots more than such a start cost almost nothing, and the other starts grow far more slowly.
fn difficulty(spots: usize) -> usize {
    (100 * spots).min(match spots % 6 {
        3 => 100 * spots,
        0 => (100 * spots).saturating_sub(299),
        1 | 2 => 55 * spots + 900,
        _ => 55 * spots + 500,
    })
}

impl Frontier {
    /// The starts with these numbers of spots, less any past [`grundy_sprouts::MAX_SPOTS`]. With
    /// `each`, a start is left after that long, and gets twice as long in the next round.
    pub fn new(
        spots: impl IntoIterator<Item = usize>,
        convention: Convention,
        surface: Surface,
        each: Option<Duration>,
    ) -> Self {
        let start = |spots| Some((spots, Position::start(spots)?.on(surface)?));
        let mut starts: Vec<_> = spots.into_iter().filter_map(start).collect();
        // The other games have been solved too little for any order but that of size to be known.
        let is_usual = convention == Convention::Normal && surface.is_sphere();
        starts.sort_by_key(|&(spots, _)| (is_usual.then(|| difficulty(spots)), spots));
        starts.dedup_by_key(|start| start.0);
        Frontier { starts, each, is_usual }
    }

    /// The starts, from small to large.
    pub fn positions(&self) -> Vec<Position> {
        let mut starts = Vec::from_iter(&self.starts);
        starts.sort_by_key(|start| start.0);
        starts.into_iter().map(|(_, position)| position.clone()).collect()
    }

    /// Goes round the open starts until all are solved or a limit is reached, and shows `report`
    /// each attempt. Gives the numbers of spots that are still open.
    pub fn advance(
        &self,
        run: &mut Run,
        mut report: impl FnMut(Attempt) -> Result<(), Failure>,
    ) -> Result<Vec<usize>, Failure> {
        let (mut open, mut each) = (Vec::from_iter(&self.starts), self.each);
        while !open.is_empty() && run.completed().is_ok() {
            for start @ &(spots, ref position) in std::mem::take(&mut open) {
                let part = run.budget().within(each.unwrap_or(Duration::MAX));
                let lemmas = self.is_usual.then(|| lemmas::for_start(spots, run.solver()));
                let answer = run.ask_after(lemmas.into_iter().flatten(), position, &part);
                open.extend((answer.outcome == Outcome::Unknown).then_some(start));
                let lands_solved = run.solver().progress().snapshot().solved;
                let total_seconds = run.seconds();
                report(Attempt { spots, position, answer, total_seconds, lands_solved })?;
            }
            each = each.map(|time| time.saturating_mul(2).max(Duration::from_millis(1)));
        }
        Ok(open.iter().map(|start| start.0).collect())
    }
}
