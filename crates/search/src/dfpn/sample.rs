//! A thread's samples for the [profile](crate::profile).

use super::{Searcher, proxy};
use crate::Rules;
use crate::profile::{Role, SAMPLE, Step};
use crate::progress::lock;

/// The expansions after which a thread brings the list of open nodes up to date.
const PUBLISH_EVERY: u64 = 1 << 16;
const MAX_OPEN_NODES: usize = 16;

impl<R: Rules> Searcher<'_, R> {
    /// Charges the last [`SAMPLE`] expansions to the frames that they all lie under.
    #[cold]
    pub(super) fn sample(&mut self) {
        let since = self.expanded - SAMPLE;
        let path = self.frames.windows(2).take_while(|pair| pair[1].entered <= since).map(|pair| {
            let role = match pair[0].chosen {
                proxy::IN_PROXY => Role::Proxy,
                at if self.children[at].is_single(&self.words) => Role::Child,
                _ => Role::Component,
            };
            let (words, heap) = (&self.words[pair[1].land..], pair[1].heap);
            Step { words, heap, role, probability: pair[1].factors.probability }
        });
        let mut profile = lock(self.task.profile);
        profile.charge(path);
        if self.expanded.is_multiple_of(PUBLISH_EVERY) {
            let nodes = profile.open_nodes(MAX_OPEN_NODES, &self.tables.nimbers).into_iter();
            let named = nodes.map(|node| (self.state.rules.show(&node.land), node)).collect();
            *lock(&self.task.counters.open_nodes) = named;
        }
    }
}
