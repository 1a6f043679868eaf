//! Families of edges. An edge is a set of piles, as bits.

pub use grundy_theory::bits::members;
use grundy_theory::impartial::Flow;

pub const MAX_PILES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Hypergraph {
    /// Every set of piles whose size is a bit of `sizes`.
    Symmetric { piles: usize, sizes: u64 },
    /// Distinct edges, in rising order.
    Listed { piles: usize, edges: Vec<u64> },
}

/// The sizes from 0 to `most`, as bits.
fn at_most(most: usize) -> u64 {
    (2 << most) - 1
}

/// Shows `visit` each union of `chosen` and a subset of `free` that has one of the sizes.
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

    /// Shows `visit` each edge that lies within a set of piles.
    pub fn edges_within(&self, set: u64, visit: &mut dyn FnMut(u64) -> Flow) -> Flow {
        match self {
            Hypergraph::Symmetric { sizes, .. } => subsets(0, set, *sizes, visit),
            Hypergraph::Listed { edges, .. } => {
                edges.iter().copied().filter(|edge| edge & !set == 0).try_for_each(visit)
            }
        }
    }

    /// On one pile fewer: the edges without this pile, and what is left of those with it. The other
    /// piles keep their numbers.
    pub fn parted_at(&self, pile: usize) -> [Hypergraph; 2] {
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

    /// Its sizes, if it is symmetric, the least and greatest add up to the number of piles, and no
    /// gap between sizes is more than the least.
    pub fn balanced_sizes(&self) -> Option<u64> {
        let &Hypergraph::Symmetric { piles, sizes } = self else { return None };
        let list: Vec<_> = members(sizes).collect();
        let close = list.windows(2).all(|pair| pair[1] - pair[0] <= list[0]);
        (close && list.first()? + list.last()? == piles).then_some(sizes)
    }

    /// Whether the theorem on symmetric hypergraphs calls it JM, if it is one that the theorem covers.
    pub fn is_jm(&self) -> Option<bool> {
        matches!(self, Hypergraph::Symmetric { piles: 3.., .. })
            .then(|| self.balanced_sizes().is_some())
    }

    /// The length of the longest play, if it is symmetric. Such a play takes single counters from
    /// edges of the least size s, and t of those fit when the piles, each cut to t, hold s t.
    pub fn height(&self, piles: &[u64]) -> Option<u128> {
        let Hypergraph::Symmetric { sizes, .. } = self else { return None };
        let fit = |moves: u128| {
            let usable: u128 = piles.iter().map(|&pile| moves.min(pile.into())).sum();
            usable >= moves * u128::from(sizes.trailing_zeros())
        };
        Some(
            (0..70)
                .rev()
                .fold(0, |most, bit| if fit(most | 1 << bit) { most | 1 << bit } else { most }),
        )
    }
}
