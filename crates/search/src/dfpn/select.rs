//! Selection: backing up a node's numbers, choosing its most promising child, and setting that
//! child's thresholds. The [parent module](super) gives the formulas.

use super::{Searcher, Verdict};
use crate::dfpn::child::Child;
use crate::heuristics::backup::ChildTotals;
use crate::heuristics::{estimate, expensive, fitted};
use crate::proof_numbers::ProofNumbers;
use crate::sum::{Land, NodeHash};
use crate::tables::Effort;
use crate::{Rules, Stage, Stopped};
use std::sync::atomic::Ordering::Relaxed;

/// The fraction added to a child's disproof number for each thread already in it. Threads that stay
/// close together share more of their work, so a small penalty does best.
const THREAD_PENALTY: f32 = 0.2;
/// The same, in a node that is probably lost. Its proof needs every child, so the work on a second
/// child is not wasted, as it would be on a second reply.
const THREAD_PENALTY_IF_LOST: f32 = 2.0;

/// Multiplies a frame's `switch_above` at each switch of component.
const SWITCH_BACKOFF: f32 = 1.2;

/// The child with the minimum disproof number, that number, and the second smallest.
struct BestTwo {
    best: usize,
    min: f32,
    second: f32,
}

impl BestTwo {
    fn new(first: usize) -> Self {
        BestTwo { best: first, min: f32::INFINITY, second: f32::INFINITY }
    }

    #[inline]
    fn offer(&mut self, at: usize, disproof: f32) {
        // These compile without branches, which would be unpredictable.
        let lesser = |a: f32, b: f32| if a < b { a } else { b };
        let beaten = if disproof > self.min { disproof } else { self.min };
        self.best = std::hint::select_unpredictable(disproof < self.min, at, self.best);
        (self.min, self.second) = (lesser(disproof, self.min), lesser(beaten, self.second));
    }
}

impl<R: Rules> Searcher<'_, R> {
    /// Enters the most promising child of the top frame, unless that frame is solved or has reached
    /// a threshold.
    pub(super) fn descend(&mut self) -> Result<Option<Verdict>, Stopped> {
        let frame = *self.top();
        // Step 1. Total the children's proof numbers, and find the two smallest disproof numbers.
        let (mut best_two, mut totals) =
            (BestTwo::new(frame.children), ChildTotals::late(frame.late, &frame.factors));
        for (at, child) in self.children.iter().enumerate().skip(frame.children) {
            totals.add(child.numbers);
            best_two.offer(at, child.numbers.disproof);
        }
        // Step 2. Generate the late children, if no early child is left or all look expensive.
        let effort = frame.effort_at(self.expanded);
        let has_overrun = expensive::has_overrun(effort);
        let late_disproof =
            if frame.late > 0 { frame.factors.late.disproof } else { f32::INFINITY };
        let exhausted = frame.children == self.children.len();
        if frame.late > 0 && (exhausted || has_overrun || best_two.min > late_disproof) {
            return self.expand(Stage::Late, self.known_of_top());
        }
        // Step 3. If every child is won, the node is lost.
        if exhausted {
            return Ok(Some(Verdict::Lost));
        }
        // Step 4. Back up the node's numbers.
        let discount = self.discount(frame.node, effort);
        let backup = totals.back_up(best_two.min, &frame.factors, discount);
        // Step 5. If the node has become expensive, search its proxy first. Otherwise return to the
        // parent if the visit is over.
        if self.expanded >= frame.proxy_from && !backup.own.reach(frame.threshold) {
            return self.enter_proxy(backup.own);
        }
        if frame.visit_is_over(backup.own, self.expanded) {
            return Ok(Some(Verdict::Open(backup.own)));
        }
        // Step 6. Select the best child, with penalties on those that have overrun and those that
        // other threads are in.
        let up_to_own_threshold =
            frame.threshold.proof / frame.factors.proof_per_disproof - best_two.min;
        if expensive::needs_every_child(effort, frame.factors.probability) {
            self.inherit_from_all();
        }
        let is_predicted = frame.factors.probability.is_some();
        if has_overrun || (is_predicted && expensive::has_overrun(self.effort_of(best_two.best))) {
            let penalty = |at| self.thread_penalty(at) * self.overrun_penalty(at);
            best_two = self.best_two_with(frame.children, penalty);
            best_two.second /= self.overrun_penalty(best_two.best);
        } else if !self.task.busy.is_empty() && self.thread_penalty(best_two.best) > 1.0 {
            best_two = self.best_two_with(frame.children, |at| self.thread_penalty(at));
        }
        let child = self.children[best_two.best];
        // Step 7. Compute how far the child's numbers may rise, and from that its thresholds.
        let up_to_sibling = frame.factors.sibling_threshold(best_two.second.min(late_disproof))
            - child.numbers.disproof;
        let slack = ProofNumbers {
            proof: backup.slack(frame.threshold.disproof, &frame.factors),
            disproof: up_to_own_threshold.min(up_to_sibling),
        };
        let threshold = match child.is_single(&self.words) {
            true => Some(child.numbers.raised(slack)),
            false => self.threshold_in_sum(&child, slack, frame.switch_above),
        };
        // Step 8. If the child is a sum whose first land has become too expensive, switch to its
        // second land and select again.
        let Some(threshold) = threshold else {
            self.children[best_two.best].switch_component(&mut self.words);
            self.top().switch_above *= SWITCH_BACKOFF;
            return Ok(self.refresh());
        };
        // Step 9. Enter the child, or for a sum the next couple of its first land.
        self.top().chosen = best_two.best;
        self.enter(child.start as usize, child.next_node(&self.words).1, threshold)
    }

    /// The factor in a node's disproof number: its demand discount times its effort penalty.
    #[inline]
    pub(super) fn discount(&self, node: NodeHash, effort: Effort) -> f32 {
        self.tables.demand.discount(node) * expensive::effort_penalty(effort)
    }

    /// The thresholds for the next couple of a sum, or `None` if the search should switch to the
    /// sum's second land.
    ///
    /// A small land may have a high nimber, which is far more expensive to find than a large land's
    /// low one. Once the large land is solved, the values already ruled out for the small one often
    /// decide the sum.
    #[inline]
    fn threshold_in_sum(
        &self,
        child: &Child,
        slack: ProofNumbers,
        switch_above: f32,
    ) -> Option<ProofNumbers> {
        let (land, floor) = child.next_node(&self.words);
        let now = self.tables.numbers_or_leaf(land, floor);
        let step = slack.proof.min(slack.disproof) * 0.75;
        // Switching was tuned where nimbers above 3 are rare. That may be false in a game without
        // predictions, so such a game never switches.
        if land.prediction.is_none() {
            return Some(now.raised(ProofNumbers { proof: step, disproof: step }));
        }
        let (work, mut max_work) = (estimate::estimated_work(now, floor), switch_above);
        if 2.0 * work > max_work {
            let second = Land::first(&child.words(&self.words)[land.size()..]);
            let floor = self.tables.nimbers.get(second).floor;
            let other = estimate::estimated_work(self.tables.numbers_or_leaf(second, floor), floor);
            max_work = max_work.max(other * fitted::SWITCH_RATIO.get());
        }
        // The estimated work is proportional to the smaller number, so that number's threshold is
        // set to return when the work is 10% past `max_work`.
        let lesser = step.min(now.proof.min(now.disproof) * (1.1 * max_work / work - 1.0));
        let (proof, disproof) =
            if now.proof < now.disproof { (lesser, step) } else { (step, lesser) };
        (work <= max_work).then(|| now.raised(ProofNumbers { proof, disproof }))
    }

    #[inline]
    pub(super) fn next_node_hash(&self, child: usize) -> NodeHash {
        let (land, heap) = self.children[child].next_node(&self.words);
        land.node_hash(heap)
    }

    /// The penalty for the threads that are inside the next node of one of the top frame's children.
    #[inline]
    fn thread_penalty(&self, child: usize) -> f32 {
        let others = self.task.busy(self.next_node_hash(child)).map(|busy| busy.load(Relaxed));
        let is_lost =
            expensive::is_probably_lost(self.frames[self.frames.len() - 1].factors.probability);
        let each = if is_lost { THREAD_PENALTY_IF_LOST } else { THREAD_PENALTY };
        1.0 + each * f32::from(others.unwrap_or(0))
    }

    fn overrun_penalty(&self, child: usize) -> f32 {
        expensive::overrun_penalty(self.effort_of(child))
    }

    /// The best two children, after multiplying each one's disproof number by a penalty of at
    /// least 1.
    fn best_two_with(&self, first: usize, penalty: impl Fn(usize) -> f32) -> BestTwo {
        let mut best_two = BestTwo::new(first);
        for (at, child) in self.children.iter().enumerate().skip(first) {
            if child.numbers.disproof < best_two.second {
                best_two.offer(at, child.numbers.disproof * penalty(at));
            }
        }
        best_two
    }
}
