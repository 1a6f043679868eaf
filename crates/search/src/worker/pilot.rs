//! Asking a dear question of a smaller member of its land's family first.
//!
//! That member is the question's pilot. Its answer is never taken for the land's. But it is far
//! cheaper, and what it proves corrects the odds on the land, and on the replies that its proof needs.

use super::{Verdict, Worker};
use crate::dear;
use crate::estimate::Outlook;
use crate::numbers::Numbers;
use crate::sum::Land;
use crate::{Rules, Stopped};

/// A frame's `chosen`, while the frame above it is its pilot.
pub(super) const PILOT: usize = usize::MAX;

impl<R: Rules> Worker<'_, R> {
    /// Enters the pilot of the top frame, whose options give it the numbers `own`. Without an open
    /// pilot, the frame goes on from what families say by now.
    #[cold]
    pub(super) fn follow_pilot(&mut self, own: Numbers) -> Result<Option<Verdict>, Stopped> {
        let frame = *self.top();
        let pilot = self.desk.rules.smaller(Land::first(&self.words[frame.land..]).key);
        let Some(pilot) = pilot.filter(|pilot| {
            let fact = pilot.only_land().map(|land| self.tables.facts.get(land));
            fact.is_some_and(|fact| fact.is_lost(frame.heap ^ pilot.heap).is_none())
        }) else {
            return Ok(self.reconsider());
        };
        let (start, heap) = (self.words.len(), frame.heap ^ pilot.heap);
        self.words.extend(&pilot.words);
        self.appraise(start..self.words.len());
        let land = Land::first(&self.words[start..]);
        let now = frame.pilot.unwrap_or_else(|| self.tables.numbers_or_leaf(land, heap));
        let own = dear::piloted(own, now);
        if own.reach(frame.limit) {
            return Ok(Some(Verdict::Open(own)));
        }
        self.top().chosen = PILOT;
        let verdict = self.enter(start, heap, dear::pilot_limit(now, frame.limit));
        // No option owns the pilot's words, so they go when its frame does.
        self.top().words = start;
        verdict
    }

    /// Takes the verdict on the top frame's pilot. The tables may forget it, so the frame does not
    /// rely on them to move on.
    #[cold]
    pub(super) fn leave_pilot(&mut self, verdict: Verdict) -> Option<Verdict> {
        let Verdict::Open(numbers) = verdict else { return self.reconsider() };
        self.top().pilot = Some(numbers);
        self.refresh()
    }

    /// Ends the top frame's work on its pilot, and gives its land and options new odds.
    fn reconsider(&mut self) -> Option<Verdict> {
        self.top().pilot_from = u64::MAX;
        let frame = *self.top();
        self.appraise(frame.land..frame.land + Land::size_of(self.words[frame.land]));
        let land = Land::first(&self.words[frame.land..]);
        let fact = self.tables.facts.get(land);
        if let Some(lost) = fact.is_lost(frame.heap) {
            return Some(if lost { Verdict::Lost } else { Verdict::Won });
        }
        self.top().outlook = Outlook::of(land, frame.heap, fact);
        for at in frame.choices..self.choices.len() {
            let choice = &mut self.choices[at];
            (choice.numbers.loss, choice.searched) = (0.0, false);
            let words = choice.start as usize..choice.end as usize;
            self.appraise(words);
        }
        self.refresh()
    }
}
