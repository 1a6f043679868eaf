//! Writes the results of a visit to the shared tables, and a thread's counts to the shared counters.

use super::{Frame, Searcher, Verdict};
use crate::heuristics::expensive;
use crate::progress::Counters;
use crate::sum::Land;
use crate::tables::child_cache::Unlisted;
use crate::tables::fact::Fact;
use crate::{Rules, Stopped};
use std::sync::atomic::Ordering::Relaxed;

impl<R: Rules> Searcher<'_, R> {
    /// Stores the result of a visit to the top frame: its numbers and children if it is still
    /// unsolved, and whatever was proved about its land.
    pub(super) fn record(&mut self, verdict: Verdict) -> Result<(), Stopped> {
        let &mut Frame { land: at, heap, node, children, late, learned, entered, .. } = self.top();
        let seeks_bound = self.top().seeks_bound;
        let fact = match verdict {
            Verdict::Won => learned.without(heap),
            Verdict::Lost if seeks_bound => self.known_of_top().at_most(heap),
            Verdict::Lost => Fact::exactly(heap),
            Verdict::Open(_) if self.has_bound() => self.known_of_top().at_most(heap),
            Verdict::Open(_) => learned,
        };
        // The next visit may need the nimber, so the cache gets every child or none.
        let is_saved = matches!(verdict, Verdict::Open(_))
            && !(seeks_bound && self.add_heap_moves(self.known_of_top()));
        let mut effort = expensive::effort_after(self.top().effort, entered..self.expanded);
        let moves = self.top().moves;
        let land = Land::first(&self.words[at..]);
        if is_saved {
            let children = &self.children[children..];
            let unlisted = Unlisted { late, settled: moves.saturating_sub(children.len()) };
            self.tables.child_cache.ring(node).save(&self.words, at, heap, unlisted, children);
        }
        if let Verdict::Open(numbers) = verdict {
            if self.tables.proof_numbers.put(node, numbers, effort) {
                let displaced = self.task.displaced;
                if self.tables.proof_numbers.is_at_limit() {
                    self.unreported.evicted += 1;
                } else if self.tables.proof_numbers.wants_to_grow(displaced.fetch_add(1, Relaxed)) {
                    self.tables.exclusively(|tables| {
                        if tables.proof_numbers.wants_to_grow(displaced.swap(0, Relaxed)) {
                            tables.proof_numbers.grow();
                        }
                    });
                }
            }
        } else {
            effort = effort.max(self.tables.proof_numbers.remove(node));
        }
        if let Some(job) = self.task.job {
            self.report_node(job, verdict, fact, effort);
        }
        if fact != Fact::default()
            && land.prediction.has_family()
            && let Some(member) = self.state.rules.family_member(land.key)
        {
            self.tables.families.learn(member, fact);
        }
        while fact != Fact::default() {
            if let Ok(solved) = self.tables.nimbers.learn(land, fact, effort) {
                self.unreported.solved += u64::from(solved);
                if let Some(journal) = self.task.journal.filter(|_| solved) {
                    journal.add(land.key, fact.floor);
                }
                break;
            }
            let room = self.tables.exclusively(|tables| tables.make_room(land.key.len()));
            let forgotten = room.map_err(|_| Stopped::Memory)?;
            self.unreported.evicted += forgotten as u64;
        }
        Ok(())
    }

    /// Adds this thread's counts to the shared counters, and ages the demand table.
    pub(super) fn flush_counters(&mut self) {
        let Counters { expanded, visits, options, solved, evicted, root, .. } = self.task.counters;
        let own = std::mem::take(&mut self.unreported);
        self.tables.demand.age(own.demanded);
        expanded.fetch_add(own.expanded, Relaxed);
        visits.fetch_add(own.visits, Relaxed);
        options.fetch_add(own.options, Relaxed);
        solved.fetch_add(own.solved, Relaxed);
        evicted.fetch_add(own.evicted, Relaxed);
        // A task of one position has that position's moves as the root's.
        let depth = usize::from(self.task.sums.len() == 1);
        if let (Some(frame), Some(next)) = (self.frames.get(depth), self.frames.get(depth + 1)) {
            let settled = frame.moves.saturating_sub(next.children - frame.children);
            let moves = frame.moves + usize::from(frame.late);
            root.store((settled as u64) << 32 | moves as u64, Relaxed);
        }
    }
}
