//! The stack handling for proxy search, which [`crate::heuristics::proxy`] explains.
//!
//! A proxy is pushed above its node as a child would be, but its verdict is never used as the
//! node's. When the proxy is solved, the node only recomputes its predictions.

use super::{Searcher, Verdict};
use crate::heuristics::backup::NodeFactors;
use crate::heuristics::proxy;
use crate::proof_numbers::ProofNumbers;
use crate::sum::Land;
use crate::{Rules, Stopped};

/// The value of a frame's `chosen` while the frame above it is its proxy.
pub(super) const IN_PROXY: usize = usize::MAX;

impl<R: Rules> Searcher<'_, R> {
    /// Enters the proxy of the top frame, whose children give it the numbers `own`. If there is no
    /// unsolved proxy, the frame continues with updated predictions.
    #[cold]
    pub(super) fn enter_proxy(&mut self, own: ProofNumbers) -> Result<Option<Verdict>, Stopped> {
        let frame = *self.top();
        let proxy = self.state.rules.proxy(Land::first(&self.words[frame.land..]).key);
        let Some(proxy) = proxy.filter(|proxy| {
            let fact = proxy.only_land().map(|land| self.tables.nimbers.get(land));
            fact.is_some_and(|fact| fact.is_lost(frame.heap ^ proxy.heap).is_none())
        }) else {
            return Ok(self.end_proxy_search());
        };
        let (start, heap) = (self.words.len(), frame.heap ^ proxy.heap);
        self.words.extend(&proxy.words);
        self.evaluate(start..self.words.len());
        let land = Land::first(&self.words[start..]);
        let now = frame.proxy.unwrap_or_else(|| self.tables.numbers_or_leaf(land, heap));
        let own = proxy::with_proxy(own, now);
        if frame.visit_is_over(own, self.expanded) {
            return Ok(Some(Verdict::Open(own)));
        }
        self.top().chosen = IN_PROXY;
        let verdict = self.enter(start, heap, proxy::proxy_threshold(now, frame.threshold));
        // No child owns the proxy's words, so they are popped with its frame.
        self.top().words = start;
        verdict
    }

    /// Handles the verdict on the top frame's proxy. The tables may forget that verdict, so the
    /// frame keeps what it needs to make progress.
    #[cold]
    pub(super) fn leave_proxy(&mut self, verdict: Verdict) -> Option<Verdict> {
        let Verdict::Open(numbers) = verdict else { return self.end_proxy_search() };
        self.top().proxy = Some(numbers);
        self.refresh()
    }

    /// Ends the top frame's proxy search, and recomputes the predictions for its land and children.
    fn end_proxy_search(&mut self) -> Option<Verdict> {
        self.top().proxy_from = u64::MAX;
        let frame = *self.top();
        self.evaluate(frame.land..frame.land + Land::size_of(self.words[frame.land]));
        let land = Land::first(&self.words[frame.land..]);
        let fact = self.tables.nimbers.get(land);
        if let Some(lost) = fact.is_lost(frame.heap) {
            return Some(if lost { Verdict::Lost } else { Verdict::Won });
        }
        self.top().factors = NodeFactors::of(land, frame.heap, fact);
        for at in frame.children..self.children.len() {
            let child = &mut self.children[at];
            (child.numbers.disproof, child.searched) = (0.0, false);
            let words = child.start as usize..child.end as usize;
            self.evaluate(words);
        }
        self.refresh()
    }
}
