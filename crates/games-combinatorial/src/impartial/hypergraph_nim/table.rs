//! The nimber and height of every position in a box, computed without listing moves.
//!
//! The *reach* of a family of edges at a position x is the set of values (nimbers and heights) of
//! the options that those edges give from x. Split the family at one pile p. Its reach is the union
//! of:
//!
//! 1. the reach at x of the edges that do not contain p;
//! 2. the reach of the other edges, with p removed from them, at each position that is x with p
//!    lowered. This is kept as a running union while pile p increases.
//!
//! Splitting at each pile in turn, and sharing equal families, gives a decision diagram. A position
//! then costs two unions for each node of the diagram, however many moves it has.

use super::Hypergraph;
use grundy_frame::{Budget, Stopped};
use hashbrown::HashMap;

pub const MAX_CELLS: u64 = 100_000_000;

/// So that nimbers and heights fit 16 bits.
const MAX_COUNTERS: u64 = 60_000;

pub fn counters(piles: &[u64]) -> u64 {
    piles.iter().fold(0, |total, &pile| total.saturating_add(pile))
}

/// Why the box below these piles is too large, if it is.
pub fn refusal(piles: &[u64], max_cells: u64) -> Option<String> {
    let cells =
        piles.iter().fold(1_u64, |cells, pile| cells.saturating_mul(pile.saturating_add(1)));
    (cells > max_cells || counters(piles) > MAX_COUNTERS).then(|| {
        format!(
            "for a search, the sum of the piles may be at most {MAX_COUNTERS}, and the product of \
             (pile + 1) at most {max_cells}"
        )
    })
}

/// The family with no edge, and the one with only the empty edge, whose reach is x's own value.
const NOTHING: usize = 0;
const STAY: usize = 1;

#[derive(Clone, Copy, Default)]
struct Node {
    pile: usize,
    without: usize,
    with: usize,
}

/// A node comes after those that it points to.
struct Diagram<'a> {
    bounds: &'a [u64],
    /// The piles, from the one that changes fastest. A family on k piles has the first k.
    order: &'a [usize],
    nodes: Vec<Node>,
    known: HashMap<Hypergraph, usize>,
}

impl Diagram<'_> {
    fn node(&mut self, family: Hypergraph) -> usize {
        if family.is_empty() || family.piles() == 0 {
            return if family.is_empty() { NOTHING } else { STAY };
        }
        if let Some(&node) = self.known.get(&family) {
            return node;
        }
        let pile = self.order[family.piles() - 1];
        let [without, with] = family.split_at(pile);
        let with = if self.bounds[pile] > 0 { self.node(with) } else { NOTHING };
        let without = self.node(without);
        if with == NOTHING {
            return without;
        }
        self.nodes.push(Node { pile, without, with });
        self.known.insert(family, self.nodes.len() - 1);
        self.nodes.len() - 1
    }
}

/// Adds `other` to a reach. A reach is stored as its maximum height plus one, followed by a bit set
/// of its nimbers.
fn merge(reach: &mut [u64], other: &[u64]) {
    reach[0] = reach[0].max(other[0]);
    reach[1..].iter_mut().zip(&other[1..]).for_each(|(word, other)| *word |= other);
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub nimber: u16,
    /// The length of the longest play.
    pub height: u16,
}

pub struct Followers {
    strides: Vec<usize>,
    cells: Vec<Cell>,
}

impl Followers {
    /// For piles that have no [`refusal`].
    pub fn new(hypergraph: &Hypergraph, bounds: &[u64], budget: &Budget) -> Result<Self, Stopped> {
        // A node keeps a union for each setting of the faster piles, so the largest goes slowest.
        let mut order: Vec<_> = (0..bounds.len()).rev().collect();
        order.sort_by_key(|&pile| bounds[pile]);
        let (mut strides, mut count) = (vec![0; bounds.len()], 1);
        for &pile in &order {
            strides[pile] = count;
            count *= bounds[pile] as usize + 1;
        }
        let nodes = vec![Node::default(); 2];
        let mut diagram = Diagram { bounds, order: &order, nodes, known: HashMap::new() };
        let root = diagram.node(hypergraph.clone());
        let nodes = diagram.nodes;
        let height = hypergraph.height(bounds).map_or(counters(bounds), |height| height as u64);
        let words = height as usize / 64 + 2;
        let kept: usize = nodes[2..].iter().map(|node| strides[node.pile] + 1).sum();
        budget.fits(size_of::<Cell>() * count + 8 * words * kept)?;

        let len =
            |(nth, node): (usize, &Node)| if nth > STAY { strides[node.pile] * words } else { 0 };
        let mut unions: Vec<_> = nodes.iter().enumerate().map(|node| vec![0; len(node)]).collect();
        let (mut reaches, mut options) = (vec![0; nodes.len() * words], vec![0; words]);
        // For each pile, its size, and where its nodes keep the union for the present cell.
        let (mut piles, mut places) = (vec![0; bounds.len()], vec![0; bounds.len()]);
        let (mut cells, mut due) = (Vec::with_capacity(count), 0);
        for done in 0..count {
            if done == due {
                due += 1 + (1 << 20) / reaches.len();
                budget.progress(format_args!("{done} of {count} positions solved"))?;
            }
            options.fill(0);
            let mut nth = root;
            while nth > STAY {
                merge(&mut options, &unions[nth][places[nodes[nth].pile]..]);
                nth = nodes[nth].without;
            }
            let full = options[1..].iter().take_while(|&&word| word == u64::MAX).count();
            let bit = options[1 + full].trailing_ones();
            cells.push(Cell { nimber: 64 * full as u16 + bit as u16, height: options[0] as u16 });

            let own = &mut reaches[STAY * words..][..words];
            own.fill(0);
            (own[0], own[1 + full]) = (options[0] + 1, 1 << bit);
            for (nth, node) in nodes.iter().enumerate().skip(2) {
                let (earlier, later) = reaches.split_at_mut(nth * words);
                let union = &mut unions[nth][places[node.pile]..][..words];
                if nth != root {
                    later[..words].copy_from_slice(union);
                    merge(&mut later[..words], &earlier[node.without * words..]);
                }
                match piles[node.pile] < bounds[node.pile] {
                    true => merge(union, &earlier[node.with * words..]),
                    false => union.fill(0),
                }
            }
            for (place, stride) in places.iter_mut().zip(&strides) {
                *place = if *place + words < stride * words { *place + words } else { 0 };
            }
            advance(&mut piles, bounds, order.iter().copied());
        }
        Ok(Followers { strides, cells })
    }

    pub fn at(&self, piles: &[u64]) -> Cell {
        self.less(piles, 0)
    }

    /// The cell of the position with `taken` counters removed from every pile.
    pub fn less(&self, piles: &[u64], taken: u64) -> Cell {
        let steps = piles.iter().zip(&self.strides);
        self.cells[steps.map(|(pile, stride)| (pile - taken) as usize * stride).sum::<usize>()]
    }
}

/// Steps to the next position of a box, with the piles in this order from the fastest. After the
/// last it goes back to the first, and returns false.
pub fn advance(piles: &mut [u64], bounds: &[u64], mut order: impl Iterator<Item = usize>) -> bool {
    order.any(|pile| {
        piles[pile] = if piles[pile] < bounds[pile] { piles[pile] + 1 } else { 0 };
        piles[pile] > 0
    })
}
