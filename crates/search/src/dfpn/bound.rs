//! Upper bounds: winning a couple without finding the nimber of its land.
//!
//! If no option of L has nimber g, then the nimber of L is at most g. So (L, h) is won for every
//! h > g, by a move in the heap, although the proof does not say to which size. To show that (L, g)
//! itself is lost would also take an option of each nimber below g. Such an option can be far more
//! expensive than all the rest, or may not exist.
//!
//! So a frame that was entered by a move in the heap may *seek a bound*: it leaves out its own moves
//! in the heap. If it is then lost, that means only that the nimber is at most its heap, which is all
//! that its parent needs. A nimber serves more parents than a bound does, so this is done only for
//! expensive nodes.

use super::child::Child;
use super::{Frame, Searcher, proxy};
use crate::Rules;
use crate::heuristics::expensive;
use crate::sum::{Land, same};

/// Whether a child is a move in the heap of the couple whose land starts at `land`. A game is finite,
/// so no other move leaves the land alone.
fn is_heap_move(child: &Child, words: &[u64], land: usize) -> bool {
    child.is_single(words)
        && same(Land::first(child.words(words)).key, Land::first(&words[land..]).key)
}

impl<R: Rules> Searcher<'_, R> {
    /// Whether the frame that has just been pushed is to seek a bound. A proxy does so if its node
    /// does.
    #[inline]
    pub(super) fn should_seek_bound(&self) -> bool {
        let [_root, .., parent, frame] = &self.frames[..] else { return false };
        match parent.chosen {
            _ if frame.heap == 0 => false,
            proxy::IN_PROXY => parent.seeks_bound,
            at => {
                expensive::is_worth_a_bound(frame.effort.max(parent.effort_at(self.expanded)))
                    && is_heap_move(&self.children[at], &self.words, parent.land)
            }
        }
    }

    /// Removes the moves in the heap from the top frame's children.
    #[cold]
    pub(super) fn drop_heap_moves(&mut self) {
        let &mut Frame { land, children, .. } = self.top();
        let own = self.children.split_off(children);
        self.children.extend(own.iter().filter(|child| !is_heap_move(child, &self.words, land)));
    }

    /// Whether the top frame is expensive, and all its moves in the land are refuted.
    #[inline]
    pub(super) fn has_bound(&self) -> bool {
        let frame = &self.frames[self.frames.len() - 1];
        let mut children = self.children[frame.children..].iter();
        expensive::is_worth_a_bound(frame.effort_at(self.expanded))
            && frame.late == 0
            && children.all(|child| is_heap_move(child, &self.words, frame.land))
    }
}
