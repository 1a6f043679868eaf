//! Passes an overrun up to the nodes that depend on it.
//!
//! Many replies may lead to one node that is out of reach. If each were judged by its own effort, each
//! would spend its own share of the work on that node. So a node inherits the effort of a child that
//! has overrun, when it cannot do without that child: it has selected the child in spite of the
//! penalty, or it is probably lost and so needs every child.

use super::Searcher;
use crate::Rules;
use crate::heuristics::expensive;
use crate::tables::Effort;

impl<R: Rules> Searcher<'_, R> {
    /// The effort of a child's next node.
    #[inline]
    pub(super) fn effort_of(&self, child: usize) -> Effort {
        self.tables.proof_numbers.effort(self.next_node_hash(child)).unwrap_or(0)
    }

    /// Raises the effort of the frame at this depth to that of a child, if the child has overrun. The
    /// visit then ends, so that the frame's parent selects again. It first makes one more expansion,
    /// so that no visit is empty.
    #[cold]
    pub(super) fn inherit(&mut self, depth: usize, effort: Effort) {
        let frame = &mut self.frames[depth];
        if frame.factors.probability.is_some()
            && expensive::has_overrun(effort)
            && effort > frame.effort_at(self.expanded)
        {
            frame.effort = effort;
            frame.deadline = frame.deadline.min(self.expanded + 1);
        }
    }

    /// Has the top frame inherit the greatest effort among its children.
    #[cold]
    pub(super) fn inherit_from_all(&mut self) {
        let children = self.top().children..self.children.len();
        let greatest = children.map(|child| self.effort_of(child)).max();
        self.inherit(self.frames.len() - 1, greatest.unwrap_or(0));
    }
}
