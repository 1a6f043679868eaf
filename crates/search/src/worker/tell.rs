//! What a thread adds to the report of a shift in a cluster.

use super::{Verdict, Worker};
use crate::Rules;
use crate::choice::Choice;
use crate::cluster::{OUTLINED, Outline, SHARED_NUMBERS, Shift};
use crate::estimate::Gathered;
use crate::fact::Fact;
use crate::numbers::Numbers;
use crate::sum::Land;
use crate::tables::{Effort, effort};
use std::sync::atomic::Ordering::Relaxed;

impl<R: Rules> Worker<'_, R> {
    /// Tells of the top frame as it is left.
    #[cold]
    pub(super) fn tell(&self, shift: &Shift, verdict: Verdict, fact: Fact, so_far: Effort) {
        let frame = &self.frames[self.frames.len() - 1];
        let (land, work) = (Land::first(&self.words[frame.land..]), self.expanded - frame.entered);
        let Verdict::Open(numbers) = verdict else {
            if fact.exact || so_far >= shift.notable {
                shift.tell(|news| news.add_fact(land, fact, so_far));
            }
            return;
        };
        let is_job = self.frames.len() == 2;
        if is_job || work >= SHARED_NUMBERS.get() as u64 {
            shift.tell(|news| news.add_numbers(frame.question, numbers, so_far));
        }
        if !is_job && work < OUTLINED.get() as u64 {
            return;
        }
        let mut outline = Outline {
            words: self.words[frame.land..][..land.size()].to_vec(),
            heap: frame.heap,
            work,
            discount: self.discount(frame),
            large: Vec::new(),
            small: Gathered::late(frame.late, &frame.outlook),
            least_small: if frame.late > 0 { frame.outlook.late.loss } else { f32::INFINITY },
        };
        for choice in &self.choices[frame.choices..] {
            let (land, heap) = choice.question(&self.words);
            if self.tables.numbers.effort(land.question(heap))
                >= Some(effort(OUTLINED.get() as u64))
            {
                let start = outline.words.len() as u32;
                outline.words.extend(choice.words(&self.words));
                outline.large.push(Choice { start, end: outline.words.len() as u32, ..*choice });
            } else {
                outline.small.add(choice.numbers);
                outline.least_small = outline.least_small.min(choice.numbers.loss);
            }
        }
        shift.outline(outline);
    }

    /// Once the shift is over, lowers every threshold, so that each frame is left in good order.
    pub(super) fn wind_down(&mut self, shift: &Shift) {
        if self.frames[0].limit.win > 0.0
            && self.task.counters.expanded.load(Relaxed) >= shift.until
        {
            shift.end(self.frames.iter().skip(2).map(|frame| frame.question));
            self.frames.iter_mut().for_each(|frame| frame.limit = Numbers { win: 0.0, loss: 0.0 });
        }
    }
}
