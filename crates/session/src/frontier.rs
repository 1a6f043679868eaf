//! The order in which to solve many starts, so that each builds on those before.

use crate::{Answer, Checkpoints, Failure, Outcome, Run, Wanted};
use grundy_sprouts::{Budget, Convention, Position, Surface};
use std::time::Duration;

/// Starts to be solved, from easy to hard.
pub struct Frontier {
    starts: Vec<(usize, Position)>,
    each: Option<Duration>,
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
        Frontier { starts, each }
    }

    /// The starts, from small to large.
    pub fn positions(&self) -> Vec<Position> {
        let mut starts = Vec::from_iter(&self.starts);
        starts.sort_by_key(|start| start.0);
        starts.into_iter().map(|(_, position)| position.clone()).collect()
    }

    /// Goes round the open starts until all are solved or a limit is reached, and shows `report`
    /// each attempt. An attempt pauses whenever one of the `checkpoints` is due. Gives the numbers of
    /// spots that are still open.
    pub fn advance(
        &self,
        run: &mut Run,
        mut checkpoints: Option<Checkpoints>,
        mut report: impl FnMut(Attempt) -> Result<(), Failure>,
    ) -> Result<Vec<usize>, Failure> {
        let (mut open, mut each) = (Vec::from_iter(&self.starts), self.each);
        while !open.is_empty() && run.completed().is_ok() {
            for start @ &(spots, ref position) in std::mem::take(&mut open) {
                let part = run.budget().within(each.unwrap_or(Duration::MAX));
                let answer = attempt(run, position, &part, &mut checkpoints)?;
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

/// Searches a start until it is solved or `part` is spent. The tables cannot be written while
/// they change, so for each checkpoint the search stops, and then starts again from its root.
fn attempt(
    run: &mut Run,
    position: &Position,
    part: &Budget,
    checkpoints: &mut Option<Checkpoints>,
) -> Result<Answer, Failure> {
    let measure = run.start(position);
    loop {
        let time = checkpoints.as_ref().map_or(Duration::MAX, Checkpoints::time_left);
        let answer = run.find(position, Wanted::default(), &part.within(time));
        let goes_on =
            answer.outcome == Outcome::Unknown && run.completed().and(part.check()).is_ok();
        match checkpoints {
            Some(checkpoints) if goes_on => checkpoints.write(run)?,
            _ => return Ok(measure(run, answer)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, OutputFile, Session};

    /// The first attempt at a start, with frequent checkpoints: its answer, the solver's own count of
    /// expansions, and whether a checkpoint was written.
    fn first_attempt(spots: usize, each: Option<Duration>) -> (Answer, u64, bool) {
        let folder = tempfile::tempdir().unwrap();
        let file = OutputFile::new(&folder.path().join("c"), Kind::Checkpoint, false, []).unwrap();
        let budget = Budget::default().with_threads(1).with_memory(64 << 20);
        let mut session = Session::open(Convention::Normal, None, 0, &budget).unwrap();
        let mut answer = None;
        _ = session.run(&budget, |run| {
            let checkpoints = Checkpoints::new(&file, Duration::from_millis(10));
            let frontier = Frontier::new([spots], Convention::Normal, Surface::SPHERE, each);
            frontier.advance(run, Some(checkpoints), |attempt| {
                answer = Some(attempt.answer);
                Err(Failure::BadInput("one attempt is enough".to_owned()))
            })
        });
        let expanded = session.progress().snapshot().expanded;
        (answer.unwrap(), expanded, Kind::Checkpoint.is_of(file.path()))
    }

    #[test]
    fn checkpoints_are_written_during_an_attempt_which_counts_all_its_work() {
        let (answer, expanded, is_written) = first_attempt(21, None);
        assert_eq!((answer.outcome, answer.expanded, is_written), (Outcome::Win, expanded, true));
    }

    #[test]
    fn checkpoints_do_not_prolong_an_attempt() {
        let (answer, ..) = first_attempt(63, Some(Duration::from_millis(50)));
        assert_eq!(answer.outcome, Outcome::Unknown);
    }
}
