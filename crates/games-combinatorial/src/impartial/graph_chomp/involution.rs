//! The reduction by symmetry.
//!
//! Suppose that an automorphism of order 2 does not swap the two ends of any edge. Then any move
//! outside the subgraph induced by its fixed vertices can be answered by the mirror-image move, so
//! the graph has the same nimber as that subgraph. Such an involution is found by backtracking,
//! with colour refinement to narrow down the image of each vertex.

use super::colours::Colours;
use super::graph::{Graph, Move, WIDE};
use super::set::Set;
use grundy_frame::Budget;

/// An automorphism of order 2 that swaps the ends of no edge. [`Self::checked`] verifies both.
pub struct Involution<const W: usize> {
    pub swaps: Vec<Move>,
    pub fixed: Set<W>,
}

impl<const W: usize> Involution<W> {
    pub fn checked(graph: &Graph<W>, swaps: Vec<Move>) -> Option<Self> {
        let moved = Set::of(swaps.iter().flat_map(|&(a, b)| [a, b]));
        if swaps.is_empty() || (moved & graph.vertices).len() != 2 * swaps.len() {
            return None;
        }
        let mut image: Vec<_> = (0..graph.rows.len()).collect();
        swaps.iter().for_each(|&(a, b)| image.swap(a, b));
        let mirrors = |&(a, b): &Move| {
            let mirrored = Set::of(graph.rows[a].iter().map(|near| image[near]));
            !graph.rows[a].has(b) && mirrored == graph.rows[b]
        };
        swaps.iter().all(mirrors).then(|| Involution { swaps, fixed: graph.vertices - moved })
    }

    /// The involution that swaps pairs of vertices with the same neighbours.
    pub fn of_twins(graph: &Graph<W>) -> Option<Self> {
        let (mut unpaired, mut swaps) = (graph.vertices, Vec::new());
        while let Some(a) = unpaired.iter().next() {
            unpaired.remove(a);
            if let Some(b) = unpaired.iter().find(|&b| graph.rows[b] == graph.rows[a]) {
                unpaired.remove(b);
                swaps.push((a, b));
            }
        }
        Involution::checked(graph, swaps)
    }
}

/// A backtracking search for an involution, which may give up.
pub struct Finder<'a> {
    /// The work that it may still do.
    pub work_left: usize,
    pub budget: &'a Budget,
}

impl Finder<'_> {
    pub fn find<const W: usize>(
        &mut self,
        graph: &Graph<W>,
        colours: &Colours,
    ) -> Option<Involution<W>> {
        if colours.is_discrete() { None } else { self.extend(graph, colours, colours) }
    }

    /// Looks for an involution that maps each colour of `left` to the same colour of `right`.
    fn extend<const W: usize>(
        &mut self,
        graph: &Graph<W>,
        left: &Colours,
        right: &Colours,
    ) -> Option<Involution<W>> {
        let spent = W > 1 && self.budget.check().is_err();
        self.work_left =
            if spent { 0 } else { self.work_left.saturating_sub(left.work + right.work) };
        if self.work_left == 0 || left.sorted != right.sorted {
            return None;
        }
        self.work_left = self.work_left.saturating_sub(left.sorted.len().pow(2));
        let images = |a: usize| {
            let fits = move |&b: &usize| left.of[a] == right.of[b] && left.of[b] == right.of[a];
            (graph.vertices - graph.rows[a]).iter().filter(fits)
        };
        // The vertex to branch on is one that must move if there is any, with the fewest images.
        let (mut swaps, mut open) = (Vec::new(), None);
        for a in graph.vertices.iter() {
            let (mut each, may_stay) = (images(a), left.of[a] == right.of[a]);
            match (each.next()?, each.count()) {
                (b, 0) => swaps.extend((a < b).then_some((a, b))),
                (_, more) => open = open.into_iter().chain([(may_stay, more, a)]).min(),
            }
        }
        if open.is_none_or(|(may_stay, ..)| may_stay)
            && let Some(found) = Involution::checked(graph, swaps)
        {
            return Some(found);
        }
        let (may_stay, _, a) = open?;
        for b in images(a).filter(|&b| b != a).chain(may_stay.then_some(a)) {
            let (left, right) = (left.clone(), right.clone());
            let (left, right) = (left.marking(graph, &[a, b]), right.marking(graph, &[b, a]));
            let found = self.extend(graph, &left, &right);
            if found.is_some() || self.work_left == 0 {
                return found;
            }
        }
        None
    }
}

/// Involutions one after another, each acting on the subgraph that the previous one fixes.
pub struct Chain {
    pub steps: Vec<Involution<WIDE>>,
    /// What is left.
    pub core: Graph,
    /// Whether the search for one more ran to its end.
    pub finished: bool,
}

impl Chain {
    const MAX_WORK: usize = 1 << 27;

    /// Stops early at a graph that satisfies `enough`, or when the budget runs out.
    pub fn new(graph: &Graph, budget: &Budget, enough: impl Fn(&Graph) -> bool) -> Self {
        let mut finder = Finder { work_left: Chain::MAX_WORK, budget };
        let (mut steps, mut core) = (Vec::new(), graph.clone());
        while !enough(&core) && budget.check().is_ok() {
            let other = || finder.find(&core, &Colours::new(&core));
            let Some(step) = Involution::of_twins(&core).or_else(other) else { break };
            core = core.induced(step.fixed);
            steps.push(step);
        }
        Chain { steps, core, finished: finder.work_left > 0 }
    }
}
