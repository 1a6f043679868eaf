//! What a search thread adds to the report of a cluster job. A search on one machine does not use
//! this file.

use super::{Searcher, Verdict};
use crate::Rules;
use crate::cluster::{Job, NodeSummary, SHARED_NUMBERS, SUMMARISED};
use crate::dfpn::child::Child;
use crate::heuristics::backup::ChildTotals;
use crate::proof_numbers::ProofNumbers;
use crate::sum::Land;
use crate::tables::fact::Fact;
use crate::tables::{Effort, effort};
use std::sync::atomic::Ordering::Relaxed;

impl<R: Rules> Searcher<'_, R> {
    /// Reports the top frame as it is left: its result if it is solved, and otherwise any upper
    /// bound, its numbers and a summary of its children. Nodes that took little work are left out.
    #[cold]
    pub(super) fn report_node(&self, job: &Job, verdict: Verdict, fact: Fact, so_far: Effort) {
        let frame = &self.frames[self.frames.len() - 1];
        let (land, work) = (Land::first(&self.words[frame.land..]), self.expanded - frame.entered);
        let Verdict::Open(numbers) = verdict else {
            if fact.exact || so_far >= job.min_shared_effort {
                job.report(|update| update.add_fact(land, fact, so_far));
            }
            return;
        };
        if fact.has_upper_bound() {
            job.report(|update| update.add_fact(land, fact, so_far));
        }
        let is_job = self.frames.len() == 2;
        if is_job || work >= SHARED_NUMBERS.get() as u64 {
            job.report(|update| update.add_numbers(frame.node, numbers, so_far));
        }
        if !is_job && work < SUMMARISED.get() as u64 {
            return;
        }
        let mut summary = NodeSummary {
            words: self.words[frame.land..][..land.size()].to_vec(),
            heap: frame.heap,
            work,
            discount: self.discount(frame.node, frame.effort_at(self.expanded)),
            large: Vec::new(),
            small: ChildTotals::late(frame.late, &frame.factors),
            min_small_disproof: if frame.late > 0 {
                frame.factors.late.disproof
            } else {
                f32::INFINITY
            },
        };
        for child in &self.children[frame.children..] {
            let (land, heap) = child.next_node(&self.words);
            if self.tables.proof_numbers.effort(land.node_hash(heap))
                >= Some(effort(SUMMARISED.get() as u64))
            {
                let start = summary.words.len() as u32;
                summary.words.extend(child.words(&self.words));
                summary.large.push(Child { start, end: summary.words.len() as u32, ..*child });
            } else {
                summary.small.add(child.numbers);
                summary.min_small_disproof = summary.min_small_disproof.min(child.numbers.disproof);
            }
        }
        job.add_summary(summary);
    }

    /// Once the job has used up its expansions, sets every threshold to zero, so that each frame
    /// returns and is recorded in the usual way.
    pub(super) fn wind_down(&mut self, job: &Job) {
        if self.frames[0].threshold.proof > 0.0
            && self.task.counters.expanded.load(Relaxed) >= job.until
        {
            job.end(self.frames.iter().skip(2).map(|frame| frame.node));
            self.frames
                .iter_mut()
                .for_each(|frame| frame.threshold = ProofNumbers { proof: 0.0, disproof: 0.0 });
        }
    }
}
