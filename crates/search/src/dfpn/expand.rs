//! Expansion: generating the children of a node.
//!
//! The children of the couple (L, g) are the moves in L, each with the heap g, and the couples (L,
//! h) for h < g. As each is generated, its solved lands are replaced by their nimbers, and if it is
//! then known to be lost the expansion ends. Most expansions end so. Only the others look their
//! children up in full, drop those that are known to be won, and give the rest leaf estimates. By
//! then the table entries have been prefetched.

use super::{Searcher, Verdict};
use crate::dfpn::child::{Child, Status};
use crate::sum::{Land, append, same};
use crate::tables::fact::Fact;
use crate::{Rules, Stage, Stopped};
use std::ops::ControlFlow::{self, Break, Continue};

impl<R: Rules> Searcher<'_, R> {
    /// Generates one stage of the top frame's children, stopping at the first that is known to be
    /// lost.
    pub(super) fn expand(&mut self, stage: Stage, known: Fact) -> Result<Option<Verdict>, Stopped> {
        let &mut super::Frame { land, heap, .. } = self.top();
        let Searcher { children, words, key, state, task, tables, frames, .. } = self;
        let (first, room) =
            (children.len(), state.stack_bytes.saturating_sub(size_of_val(&frames[..])));
        key.clear();
        key.extend(Land::first(&words[land..]).key);
        let (mut learned, mut options, mut stopped) = (known, 0, None);
        let flow = state.rules.options_at(key, stage, |sum| {
            options += 1;
            if options % 64 == 0 {
                stopped = task.budget.check().err();
            }
            if size_of_val(&words[..]) + size_of_val(&children[..]) > room {
                stopped = Some(Stopped::Memory);
            }
            if stopped.is_some() {
                return Break(());
            }
            let (start, mut nimber) = (words.len(), sum.heap);
            for (land, packed) in Land::all_packed(&sum.words) {
                match tables.nimbers.nimber(land) {
                    Some(own) => nimber ^= own,
                    None => append(words, packed),
                }
            }
            if let Some(&head) = words.get(start) {
                tables.nimbers.prefetch(head as u32);
                children.push(Child::new(start, words.len(), nimber ^ heap));
                return Continue(());
            }
            learned = learned.without(nimber);
            if nimber == heap { Break(()) } else { Continue(()) }
        });
        self.unreported.options += options;
        if learned != known {
            self.top().learned = learned;
        }
        let Continue(late) = flow else { return stopped.map_or(Ok(Some(Verdict::Won)), Err) };
        let Continue(duplicates) = self.settle_new_children(first) else {
            return Ok(Some(Verdict::Won));
        };
        self.top().moves += options as usize - duplicates;
        self.estimate_new_children(first);
        self.top().late = if stage == Stage::Early { late } else { 0 };
        let wants_heap_moves = stage == Stage::Early && !self.top().seeks_bound;
        Ok((wants_heap_moves && self.add_heap_moves(learned)).then_some(Verdict::Won))
    }

    /// Drops the new children that are known to be won, and the duplicates, which it counts. It
    /// breaks if another thread has just shown one to be lost.
    fn settle_new_children(&mut self, first: usize) -> ControlFlow<(), usize> {
        let Searcher { children, words, seen, facts, tables, .. } = self;
        for child in &children[first..] {
            tables.nimbers.prefetch_record(Land::first(child.words(words)).hash());
        }
        facts.clear();
        let (mut kept, mut duplicates) = (first, 0);
        for at in first..children.len() {
            let mut child = children[at];
            let fact = match child.settle(words, tables) {
                Status::Known(0) => return Break(()),
                Status::Known(_) | Status::Refuted => continue,
                Status::Open(fact) => fact,
            };
            let slot = &mut seen[child.last_node_hash(words) as usize % super::SEEN];
            let twin = children[first..kept].get((*slot as usize).wrapping_sub(first));
            if twin.is_some_and(|twin| {
                twin.heap == child.heap && same(twin.words(words), child.words(words))
            }) {
                duplicates += 1;
                continue;
            }
            (*slot, children[kept]) = (kept as u32, child);
            facts.push(fact);
            kept += 1;
        }
        children.truncate(kept);
        Continue(duplicates)
    }

    /// Gives the new children their predictions and numbers, and counts the demand for them. Most
    /// expansions stop at a lost child, so this waits until the stage is complete.
    fn estimate_new_children(&mut self, first: usize) {
        let Searcher { children, words, facts, evaluations, state, tables, .. } = self;
        // The tables' entries are prefetched while the predictions are computed.
        evaluations.clear();
        for child in &children[first..] {
            let (land, heap) = child.next_node(words);
            tables.proof_numbers.prefetch(land.node_hash(heap));
            tables.demand.prefetch(land.node_hash(heap));
            for land in Land::all(child.words(words)) {
                let evaluation = state.rules.evaluate(land.key);
                if let Some(member) = evaluation.and_then(|evaluation| evaluation.prediction.member)
                {
                    tables.families.prefetch(member);
                }
                evaluations.push(evaluation);
            }
        }
        let mut evaluations = evaluations.iter();
        for (child, &fact) in children[first..].iter_mut().zip(&*facts) {
            let lands = &mut words[child.start as usize..child.end as usize];
            Land::evaluate(lands, |_| tables.families.apply(evaluations.next().copied().flatten()));
            child.update_numbers(words, tables, fact);
            tables.demand.add(child.last_node_hash(words));
        }
        self.unreported.demanded += facts.len();
    }

    /// Adds the moves in the top frame's heap, and returns whether one is known to win. A smaller
    /// heap that is already ruled out as the land's nimber needs no search.
    pub(super) fn add_heap_moves(&mut self, known: Fact) -> bool {
        let &mut super::Frame { land, heap, .. } = self.top();
        let end = land + Land::size_of(self.words[land]);
        for smaller in (known.floor..heap).filter(|&smaller| known.is_lost(smaller).is_none()) {
            let mut child = Child::new(land, end, smaller);
            match child.refresh(&mut self.words, &self.tables) {
                Status::Known(0) => return true,
                Status::Open(_) => {
                    self.children.push(child);
                    self.top().moves += 1;
                }
                _ => {}
            }
        }
        false
    }
}
