//! How much of a search's work its proof needed, and where the rest went.

use super::Certificate;
use grundy_search::{ProfileNode, Role};

/// What a search's work is charged to: the first node on its path that the proof does not use.
///
/// A *reply* here is any such node. The search tries to show that it is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charge {
    /// The proof uses every node on the path.
    Proof,
    /// A reply that was predicted to win, and was left unsolved.
    AbandonedLikely,
    /// Any other reply that was left unsolved.
    AbandonedUnlikely,
    /// A reply that was proved to win.
    Unused,
    /// A reply that was proved not to win.
    Refuted,
    /// A proxy search.
    Proxy,
}

impl Charge {
    /// All of them, in order.
    pub const ALL: [Charge; 6] = [
        Charge::Proof,
        Charge::AbandonedLikely,
        Charge::AbandonedUnlikely,
        Charge::Unused,
        Charge::Refuted,
        Charge::Proxy,
    ];

    fn outside_proof(node: &ProfileNode) -> Charge {
        match (node.role, node.is_lost) {
            (Role::Proxy, _) => Charge::Proxy,
            (_, Some(true)) => Charge::Unused,
            (_, Some(false)) => Charge::Refuted,
            _ if node.probability > Some(0.5) => Charge::AbandonedLikely,
            _ => Charge::AbandonedUnlikely,
        }
    }
}

impl Certificate {
    /// Divides the work of a [profile](crate::Solver::profile) among [`Charge::ALL`].
    ///
    /// These are estimates. Work under a node that the proof does not use may still serve the proof
    /// through transpositions, and a short visit to such a node is charged to its parent.
    pub fn charge(&self, profile: &[ProfileNode]) -> [u64; 6] {
        let (mut charged, mut outside_from) = ([0; 6], usize::MAX);
        let mut total = 0;
        for node in profile {
            total += if node.depth == 0 { node.work } else { 0 };
            if node.depth > outside_from {
                continue;
            }
            outside_from = usize::MAX;
            if !self.uses(node) {
                charged[Charge::outside_proof(node) as usize] += node.work;
                outside_from = node.depth;
            }
        }
        charged[Charge::Proof as usize] = total - charged.iter().sum::<u64>();
        charged
    }

    fn uses(&self, node: &ProfileNode) -> bool {
        self.claims.find(&node.land).is_some_and(|id| {
            self.claims.lands[id as usize].nimber.is_some()
                || self.claims.bound(id) == Some(node.heap)
                || self.claims.refutation(id, node.heap).is_some()
        })
    }
}
