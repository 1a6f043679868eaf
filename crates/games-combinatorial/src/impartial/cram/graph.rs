//! A land as a graph, whose vertices are cells and whose edges are moves.
//!
//! A cell with just one neighbour is dropped, and that neighbour gets a *loop*: a move that covers
//! it alone. So it does not matter on which side such cells lie, nor how many a neighbour has.

use super::board::Board;
pub use grundy_theory::bits::members;

/// A set of vertices is one word, and the last number stands for no vertex.
pub const MAX_VERTICES: usize = 63;

pub struct Graph {
    pub vertices: u64,
    pub loops: u64,
    /// Each vertex's neighbours as a set, and as a list that is padded with no vertex.
    pub adjacent: [u64; 64],
    pub neighbours: [[u8; 4]; 64],
}

/// What a move leaves of a graph.
#[derive(Clone, Copy, Default)]
pub struct Remains {
    pub loops: u64,
    /// The vertices of each component, then empty sets. A domino has at most six neighbours.
    parts: [u64; 6],
}

impl Remains {
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = u64> {
        self.parts.iter().copied().take_while(|&part| part != 0)
    }

    /// The vertices and loops of its largest part.
    #[inline]
    pub fn largest(&self) -> u32 {
        let size = |part: u64| part.count_ones() + (part & self.loops).count_ones();
        self.parts().map(size).max().unwrap_or(0)
    }
}

impl Graph {
    pub const EMPTY: Graph = Graph {
        vertices: 0,
        loops: 0,
        adjacent: [0; 64],
        neighbours: [[MAX_VERTICES as u8; 4]; 64],
    };

    /// The graph of a connected board, if that has few enough free cells.
    pub fn of(land: Board) -> Option<Self> {
        if land.free_cells() > MAX_VERTICES {
            return None;
        }
        let cells: Vec<_> = (0..land.area()).filter(|&cell| land.is_free(cell)).collect();
        let mut graph = Graph { vertices: (1 << cells.len()) - 1, ..Graph::EMPTY };
        for domino in land.dominoes() {
            let [a, b] = domino.map(|cell| cells.partition_point(|&other| other < cell));
            graph.join(a, b);
        }
        Some(graph)
    }

    #[inline]
    pub fn join(&mut self, a: usize, b: usize) {
        for (from, to) in [(a, b), (b, a)] {
            let [first, second, third, _] = self.neighbours[from];
            self.neighbours[from] = [to as u8, first, second, third];
            self.adjacent[from] |= 1 << to;
        }
    }

    /// Calls `visit` on what each move leaves.
    #[inline]
    pub fn moves(&self, mut visit: impl FnMut(Remains)) {
        for a in members(self.vertices) {
            // A loop joins a vertex to itself.
            for b in members(self.adjacent[a] >> a << a | self.loops & 1 << a) {
                let left = self.vertices & !(1 << a | 1 << b);
                visit(self.remains(left, self.adjacent[a] | self.adjacent[b]));
            }
        }
    }

    /// The components of some vertices, with loops for leaves. Every component must have a vertex
    /// in `touched`, and so must every leaf be there.
    #[inline]
    pub fn remains(&self, mut left: u64, mut touched: u64) -> Remains {
        let mut remains = Remains { loops: self.loops, parts: [0; 6] };
        for vertex in members(touched & left & !self.loops) {
            let others = self.adjacent[vertex] & left;
            let is_leaf = others & others.wrapping_sub(1) | remains.loops & 1 << vertex == 0;
            let leaf = u64::from(is_leaf).wrapping_neg();
            left &= !(leaf & 1 << vertex);
            remains.loops |= leaf & others;
            touched |= leaf & others;
        }
        for part in &mut remains.parts {
            touched &= left;
            let mut waiting = touched & touched.wrapping_neg();
            let mut unseen = left ^ waiting;
            while waiting != 0 && touched & unseen != 0 {
                let new = self.adjacent[waiting.trailing_zeros() as usize % 64] & unseen;
                unseen ^= new;
                waiting = waiting & (waiting - 1) | new;
            }
            // A part that has all the touched vertices is the last.
            if touched & unseen == 0 {
                *part = left;
                break;
            }
            (*part, left) = (left ^ unseen, unseen);
        }
        remains
    }
}
