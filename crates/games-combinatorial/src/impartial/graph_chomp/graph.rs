//! Simple graphs, as rows of bits.

use super::set::Set;

/// The words in a row of a graph as the user gives it. The search uses one word if it can.
pub const WIDE: usize = 16;
pub const MAX_VERTICES: usize = 64 * WIDE;

/// Vertices keep their numbers when others are deleted.
#[derive(Clone)]
pub struct Graph<const W: usize = WIDE> {
    pub vertices: Set<W>,
    /// The neighbours of each vertex.
    pub rows: Vec<Set<W>>,
}

/// The ends of an edge, or a vertex twice.
pub type Move = (usize, usize);

/// A connected component.
pub struct Component<const W: usize> {
    pub vertices: Set<W>,
    pub bipartite: bool,
}

/// The bits that a key gives to the number of vertices.
const COUNT_BITS: usize = 11;

pub fn order_of_key(key: &[u64]) -> usize {
    (key[0] % (1 << COUNT_BITS)) as usize
}

/// The pairs below n, in the order of graph6.
pub fn pairs(n: usize) -> impl Iterator<Item = Move> {
    (0..n).flat_map(|b| (0..b).map(move |a| (a, b)))
}

impl<const W: usize> Graph<W> {
    pub fn new(order: usize, edges: impl IntoIterator<Item = Move>) -> Self {
        let mut rows = vec![Set::EMPTY; order];
        edges.into_iter().for_each(|(a, b)| {
            rows[a].insert(b);
            rows[b].insert(a);
        });
        Graph { vertices: Set::of(0..order), rows }
    }

    pub fn from_key(key: &[u64]) -> Self {
        let order = order_of_key(key);
        let set =
            pairs(order).zip(COUNT_BITS..).filter(|(_, at)| key[at / 64] >> (at % 64) & 1 == 1);
        Graph::new(order, set.map(|(pair, _)| pair))
    }

    /// The number of vertices and then the adjacency matrix, with the vertices in this order.
    pub fn key(&self, order: &[usize]) -> Vec<u64> {
        let n = order.len();
        let mut key = vec![0; (COUNT_BITS + n * n.saturating_sub(1) / 2).div_ceil(64)];
        key[0] = n as u64;
        let mut at = COUNT_BITS;
        for (nth, &b) in order.iter().enumerate() {
            for &a in &order[..nth] {
                key[at / 64] |= u64::from(self.rows[b].has(a)) << (at % 64);
                at += 1;
            }
        }
        key
    }

    /// Its key with the vertices in their own order.
    pub fn plain_key(&self) -> Vec<u64> {
        self.key(&self.vertices.iter().collect::<Vec<_>>())
    }

    /// Its number of edges.
    pub fn size(&self) -> usize {
        self.size_within(self.vertices)
    }

    pub fn size_within(&self, vertices: Set<W>) -> usize {
        vertices.iter().map(|vertex| (self.rows[vertex] & vertices).len()).sum::<usize>() / 2
    }

    /// Its vertices and then its edges.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let from = |a: usize| self.rows[a].iter().filter(move |&b| a < b).map(move |b| (a, b));
        self.vertices.iter().map(|a| (a, a)).chain(self.vertices.iter().flat_map(from))
    }

    pub fn after(&self, (a, b): Move) -> Self {
        if a == b {
            return self.induced(self.vertices - Set::of([a]));
        }
        let mut graph = self.clone();
        graph.rows[a].remove(b);
        graph.rows[b].remove(a);
        graph
    }

    pub fn induced(&self, vertices: Set<W>) -> Self {
        let row = |(a, &row)| if vertices.has(a) { row & vertices } else { Set::EMPTY };
        Graph { vertices, rows: self.rows.iter().enumerate().map(row).collect() }
    }

    /// The components of the subgraph on some vertices. A component is bipartite if no edge joins
    /// two vertices at the same distance from its first vertex.
    pub fn components(&self, mut left: Set<W>) -> impl Iterator<Item = Component<W>> {
        std::iter::from_fn(move || {
            let mut layer = Set::of([left.iter().next()?]);
            let (before, mut bipartite) = (left, true);
            while !layer.is_empty() {
                left = left - layer;
                let near = layer.iter().fold(Set::EMPTY, |near, vertex| near | self.rows[vertex]);
                bipartite &= (near & layer).is_empty();
                layer = near & left;
            }
            Some(Component { vertices: before - left, bipartite })
        })
    }

    /// The nimber of a component that is bipartite or complete (Khandhawit and Ye).
    pub fn formula(&self, component: &Component<W>) -> Option<u64> {
        let (order, size) = (component.vertices.len(), self.size_within(component.vertices));
        if component.bipartite {
            return Some((order % 2 + 2 * (size % 2)) as u64);
        }
        (2 * size == order * (order - 1)).then_some(order as u64 % 3)
    }

    /// Whether [`Self::formula`] covers every component.
    pub fn has_formula(&self) -> bool {
        self.components(self.vertices).all(|component| self.formula(&component).is_some())
    }
}
