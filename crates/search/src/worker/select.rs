//! Choosing the option to search, and how long to stay in it.

use super::{Frame, Verdict, Worker};
use crate::choice::Choice;
use crate::estimate::{self, Gathered};
use crate::numbers::Numbers;
use crate::sum::Land;
use crate::tables::effort;
use crate::{Rules, Stage, Stopped, dear};
use std::sync::atomic::Ordering::Relaxed;

/// How much dearer an option looks for each thread already in it. Threads that stay close share
/// more of their work, so a mild push does best.
const CROWDING: f32 = 0.2;

/// The growth of a frame's `turn_from` with each turn.
const TURNS_SLOW_BY: f32 = 1.2;

/// The option with the least `loss`, and the runner-up's.
struct Lead {
    best: usize,
    least: f32,
    second: f32,
}

impl Lead {
    fn new(first: usize) -> Self {
        Lead { best: first, least: f32::INFINITY, second: f32::INFINITY }
    }

    #[inline]
    fn offer(&mut self, at: usize, loss: f32) {
        // These compile without branches, which would be coin tosses.
        let lesser = |a: f32, b: f32| if a < b { a } else { b };
        let beaten = if loss > self.least { loss } else { self.least };
        self.best = std::hint::select_unpredictable(loss < self.least, at, self.best);
        (self.least, self.second) = (lesser(loss, self.least), lesser(beaten, self.second));
    }
}

impl<R: Rules> Worker<'_, R> {
    /// Enters the most promising option of the top frame, unless that frame is done for now.
    pub(super) fn descend(&mut self) -> Result<Option<Verdict>, Stopped> {
        let frame = *self.top();
        let (mut lead, mut gathered) =
            (Lead::new(frame.choices), Gathered::late(frame.late, &frame.outlook));
        for (at, choice) in self.choices.iter().enumerate().skip(frame.choices) {
            gathered.add(choice.numbers);
            lead.offer(at, choice.numbers.loss);
        }
        let late_loss = if frame.late > 0 { frame.outlook.late.loss } else { f32::INFINITY };
        let exhausted = frame.choices == self.choices.len();
        if frame.late > 0 && (exhausted || lead.least > late_loss) {
            let fact = self.tables.facts.get(Land::first(&self.words[frame.land..]));
            return self.expand(Stage::Late, fact.and(frame.learned));
        }
        if exhausted {
            return Ok(Some(Verdict::Lost));
        }
        let backup = gathered.back_up(lead.least, &frame.outlook, self.discount(&frame));
        if backup.own.reach(frame.limit) {
            return Ok(Some(Verdict::Open(backup.own)));
        }
        if self.expanded >= frame.pilot_from {
            return self.follow_pilot(backup.own);
        }
        let headroom = frame.limit.win / frame.outlook.win_per_loss - lead.least;
        if !self.task.busy.is_empty() && self.others_in(lead.best) > 0 {
            lead = self.lead_avoiding_others(frame.choices);
        }
        let choice = self.choices[lead.best];
        let loss = frame.outlook.patience(lead.second.min(late_loss)) - choice.numbers.loss;
        let slack = Numbers {
            win: backup.slack(frame.limit.loss, &frame.outlook),
            loss: headroom.min(loss),
        };
        let limit = match choice.is_single(&self.words) {
            true => Some(choice.numbers.raised(slack)),
            false => self.limit_in_sum(&choice, slack, frame.turn_from),
        };
        let Some(limit) = limit else {
            self.choices[lead.best].turn(&mut self.words);
            self.top().turn_from *= TURNS_SLOW_BY;
            return Ok(self.refresh());
        };
        self.top().chosen = lead.best;
        self.enter(choice.start as usize, choice.question(&self.words).1, limit)
    }

    /// The factor in a frame's `loss` for the demand for it and the work spent on it.
    #[inline]
    pub(super) fn discount(&self, frame: &Frame) -> f32 {
        let effort = frame.effort.max(effort(self.expanded - frame.entered));
        let fatigue = if frame.outlook.guessed { dear::fatigue(effort) } else { 1.0 };
        self.tables.demand.discount(frame.question) * fatigue
    }

    /// The thresholds for the next question of a sum, or none if its second land should go first.
    ///
    /// A small land may have a high nimber, which is far dearer to find than a large land's low one.
    /// Once the other is known, what is ruled out of the small one mostly settles the sum.
    #[inline]
    fn limit_in_sum(&self, choice: &Choice, slack: Numbers, turn_from: f32) -> Option<Numbers> {
        let (land, floor) = choice.question(&self.words);
        let now = self.tables.numbers_or_leaf(land, floor);
        let least = slack.win.min(slack.loss) * 0.75;
        // Turns are tuned where nimbers above 3 are rare, and a game without guesses may be otherwise.
        if land.odds.is_none() {
            return Some(now.raised(Numbers { win: least, loss: least }));
        }
        let (toil, mut most) = (estimate::toil(now, floor), turn_from);
        if 2.0 * toil > most {
            let second = Land::first(&choice.words(&self.words)[land.size()..]);
            let floor = self.tables.facts.get(second).floor;
            let other = estimate::toil(self.tables.numbers_or_leaf(second, floor), floor);
            most = most.max(other * estimate::TURN_RATIO.get());
        }
        // The lesser number is the toil, so the search comes back when that is just past the most.
        let lesser = least.min(now.win.min(now.loss) * (1.1 * most / toil - 1.0));
        let (win, loss) = if now.win < now.loss { (lesser, least) } else { (least, lesser) };
        (toil <= most).then(|| now.raised(Numbers { win, loss }))
    }

    /// How many threads are inside the next question of a choice.
    #[inline]
    fn others_in(&self, choice: usize) -> u8 {
        let (land, heap) = self.choices[choice].question(&self.words);
        self.task.busy(land.question(heap)).map_or(0, |busy| busy.load(Relaxed))
    }

    /// The lead once the options that other threads are in count as dearer.
    fn lead_avoiding_others(&self, first: usize) -> Lead {
        let mut lead = Lead::new(first);
        for (at, choice) in self.choices.iter().enumerate().skip(first) {
            if choice.numbers.loss < lead.second {
                lead.offer(
                    at,
                    choice.numbers.loss * (1.0 + CROWDING * f32::from(self.others_in(at))),
                );
            }
        }
        lead
    }
}
