//! Families of edges. An edge is a set of piles, as bits.

pub use grundy_theory::bits::members;
use grundy_theory::impartial::Flow;

pub const MAX_PILES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Hypergraph {
    /// Every set of piles whose size is a bit of `sizes`.
    Symmetric { piles: usize, sizes: u64 },
    /// Distinct edges, in increasing order.
    Listed { piles: usize, edges: Vec<u64> },
}

/// The sizes from 0 to `max`, as bits.
fn at_most(max: usize) -> u64 {
    (2 << max) - 1
}

/// Calls `visit` on each union of `chosen` and a subset of `free` that has one of the sizes.
fn subsets(chosen: u64, free: u64, sizes: u64, visit: &mut dyn FnMut(u64) -> Flow) -> Flow {
    match (sizes & at_most(free.count_ones() as usize), members(free).next()) {
        (0, _) => Flow::Continue(()),
        (1, _) | (_, None) => visit(chosen),
        (_, Some(pile)) => {
            subsets(chosen | 1 << pile, free ^ 1 << pile, sizes >> 1, visit)?;
            subsets(chosen, free ^ 1 << pile, sizes, visit)
        }
    }
}

impl Hypergraph {
    pub fn listed(piles: usize, mut edges: Vec<u64>) -> Self {
        edges.sort_unstable();
        edges.dedup();
        Hypergraph::Listed { piles, edges }
    }

    pub fn piles(&self) -> usize {
        let (Hypergraph::Symmetric { piles, .. } | Hypergraph::Listed { piles, .. }) = self;
        *piles
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Hypergraph::Symmetric { sizes, .. } => *sizes == 0,
            Hypergraph::Listed { edges, .. } => edges.is_empty(),
        }
    }

    /// Calls `visit` on each edge that lies within a set of piles.
    pub fn edges_within(&self, set: u64, visit: &mut dyn FnMut(u64) -> Flow) -> Flow {
        match self {
            Hypergraph::Symmetric { sizes, .. } => subsets(0, set, *sizes, visit),
            Hypergraph::Listed { edges, .. } => {
                edges.iter().copied().filter(|edge| edge & !set == 0).try_for_each(visit)
            }
        }
    }

    /// Two hypergraphs on one pile fewer: the edges that do not contain `pile`, and the edges that
    /// do, with `pile` removed. The other piles keep their numbers.
    pub fn split_at(&self, pile: usize) -> [Hypergraph; 2] {
        let piles = self.piles() - 1;
        [0, 1].map(|with| match self {
            Hypergraph::Symmetric { sizes, .. } => {
                Hypergraph::Symmetric { piles, sizes: sizes >> with & at_most(piles) }
            }
            Hypergraph::Listed { edges, .. } => {
                let part = edges.iter().filter(|&edge| edge >> pile & 1 == with);
                Hypergraph::Listed { piles, edges: part.map(|edge| edge & !(1 << pile)).collect() }
            }
        })
    }

    /// The edge sizes, if the hypergraph is symmetric and they are *balanced*: the minimum and
    /// maximum add up to the number of piles, and no gap between consecutive sizes exceeds the
    /// minimum.
    pub fn balanced_sizes(&self) -> Option<u64> {
        let &Hypergraph::Symmetric { piles, sizes } = self else { return None };
        let list: Vec<_> = members(sizes).collect();
        let close = list.windows(2).all(|pair| pair[1] - pair[0] <= list[0]);
        (close && list.first()? + list.last()? == piles).then_some(sizes)
    }

    /// Whether the theorem on symmetric hypergraphs says it is JM, or `None` if that does not
    /// apply.
    pub fn is_jm(&self) -> Option<bool> {
        matches!(self, Hypergraph::Symmetric { piles: 3.., .. })
            .then(|| self.balanced_sizes().is_some())
    }

    /// The length of the longest play, if the hypergraph is symmetric. Such a play takes single
    /// counters from edges of the minimum size s, and t such moves are possible exactly when the
    /// sum of min(pile, t) over the piles is at least s t.
    pub fn height(&self, piles: &[u64]) -> Option<u128> {
        let Hypergraph::Symmetric { sizes, .. } = self else { return None };
        let fit = |moves: u128| {
            let usable: u128 = piles.iter().map(|&pile| moves.min(pile.into())).sum();
            usable >= moves * u128::from(sizes.trailing_zeros())
        };
        Some(
            (0..70)
                .rev()
                .fold(0, |max, bit| if fit(max | 1 << bit) { max | 1 << bit } else { max }),
        )
    }
}
