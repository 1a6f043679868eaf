//! Questions to a session's solver, under one budget.

use crate::{Books, Failure};
use grundy_sprouts::cluster::{self, Coordinator};
use grundy_sprouts::{Budget, Certificate, Goal, Nimber, Position, Solver, Stopped};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Instant;

/// Who wins, for the player to move. A win or a loss is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player to move wins.
    Win,
    /// The player to move loses.
    Loss,
    /// A limit came first.
    Unknown,
}

impl Outcome {
    /// What a solver's `is_lost` says.
    pub fn of(is_lost: Result<bool, Stopped>) -> Self {
        is_lost.map_or(Outcome::Unknown, |lost| if lost { Outcome::Loss } else { Outcome::Win })
    }

    /// `exact`, or `unknown`.
    pub fn certainty(self) -> &'static str {
        if self == Outcome::Unknown { "unknown" } else { "exact" }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Outcome::Win => "win",
            Outcome::Loss => "loss",
            Outcome::Unknown => "unknown",
        })
    }
}

/// What to find besides the outcome.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    /// The nimber, or in misère play the misère Grundy value.
    pub nimber: bool,
    /// A winning move, if there is one.
    pub winning_move: bool,
}

/// What was found of a position before any limit came.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// Who wins.
    pub outcome: Outcome,
    /// Its nimber, if that was wanted.
    pub nimber: Option<Nimber>,
    /// The position after a winning move, if that was wanted.
    pub winning_move: Option<Position>,
    /// How often the moves of a land were generated.
    pub expanded: u64,
    /// Table entries that were forgotten to hold the memory limit.
    pub evicted: u64,
    /// Wall time.
    pub seconds: f64,
}

/// A session's solver, on loan for one piece of work. See [`Session::run`](crate::Session::run).
pub struct Run<'a> {
    solver: &'a mut Solver,
    budget: &'a Budget,
    certificate_bytes: usize,
    stopped: Option<Stopped>,
    seconds: f64,
}

impl<'a> Run<'a> {
    pub(crate) fn new(
        solver: &'a mut Solver,
        budget: &'a Budget,
        certificate_bytes: usize,
    ) -> Self {
        Run { solver, budget, certificate_bytes, stopped: None, seconds: 0.0 }
    }

    /// The solver.
    pub fn solver(&mut self) -> &mut Solver {
        self.solver
    }

    /// The budget of the whole run.
    pub fn budget(&self) -> &'a Budget {
        self.budget
    }

    /// Fails if a limit has cut any answer short.
    pub fn completed(&self) -> Result<(), Stopped> {
        self.stopped.map_or(Ok(()), Err)
    }

    /// The wall time spent on questions so far.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// Solves a position. At a limit the answer has what was found, and [`Self::completed`] fails.
    pub fn ask(&mut self, position: &Position, wanted: Wanted) -> Answer {
        let measure = self.start(position);
        let found = self.find(position, wanted, self.budget);
        measure(self, found)
    }

    /// [`Self::ask`], with the search done by the workers of a cluster. It is for normal play.
    pub fn ask_cluster(
        &mut self,
        coordinator: &mut Coordinator,
        position: &Position,
        wanted: Wanted,
    ) -> Result<Answer, Failure> {
        let measure = self.start(position);
        match cluster::solve(coordinator, self.solver, position, wanted.nimber, self.budget) {
            // With the budget spent, the answer below is `unknown`.
            Err(cluster::Error::Stopped(_)) if self.budget.check().is_err() => {}
            solved => solved?,
        }
        let found = self.find(position, wanted, self.budget);
        Ok(measure(self, found))
    }

    /// Names the subject and starts the clock. The result adds the work since then to an answer.
    pub(crate) fn start(
        &self,
        position: &Position,
    ) -> impl FnOnce(&mut Self, Answer) -> Answer + use<'a> {
        self.budget.set_subject(position);
        let (started, before) = (Instant::now(), self.solver.progress().snapshot());
        move |run, answer| {
            let seconds = started.elapsed().as_micros() as f64 / 1e6;
            let after = run.solver.progress().snapshot();
            run.seconds += seconds;
            let (expanded, evicted) =
                (after.expanded - before.expanded, after.evicted - before.evicted);
            Answer { expanded, evicted, seconds, ..answer }
        }
    }

    /// Searches within a part of the run's time, which may run out without the run failing. The work is
    /// left for [`Self::start`] to count.
    pub(crate) fn find(&mut self, position: &Position, wanted: Wanted, part: &Budget) -> Answer {
        let (mut outcome, mut nimber, mut winning_move) = (Outcome::Unknown, None, None);
        let mut find = || {
            part.check()?;
            outcome = Outcome::of(Ok(self.solver.is_lost(position, part)?));
            if wanted.winning_move && outcome == Outcome::Win {
                winning_move = self.solver.winning_move(position, part)?;
            }
            if wanted.nimber {
                nimber = Some(self.solver.nimber(position, part)?);
            }
            Ok(())
        };
        let ends_run = |&why: &Stopped| why != Stopped::Time || self.budget.check().is_err();
        self.stopped = find().err().filter(ends_run).or(self.stopped);
        Answer { outcome, nimber, winning_move, expanded: 0, evicted: 0, seconds: 0.0 }
    }

    /// Proves the targets. [`OutputFile`](crate::OutputFile) writes the certificate.
    pub fn certify(&mut self, targets: &[Position], goal: Goal) -> Result<Certificate, Failure> {
        self.certify_beyond(&Books::default(), targets, goal)
    }

    /// [`Self::certify`], for a book that is to build on `parents`.
    pub fn certify_beyond(
        &mut self,
        parents: &Books,
        targets: &[Position],
        goal: Goal,
    ) -> Result<Certificate, Failure> {
        self.budget.set_subject("making the certificate");
        self.completed()?;
        let (budget, memory) = (self.budget, self.certificate_bytes);
        Ok(self.solver.certify_beyond(parents.all(), targets, goal, budget, memory)?)
    }
}
