//! Colour refinement, and the labelling that it gives.

use super::graph::Graph;

/// A colour for each vertex, preserved by isomorphisms. Colours are hashes. A collision can cost
/// time but cannot change an answer, since keys hold whole graphs and involutions are checked.
#[derive(Clone)]
pub struct Colours {
    pub of: Vec<u64>,
    /// Those in use, in order and with repeats.
    pub sorted: Vec<u64>,
    classes: usize,
    /// The vertices and edges that the last refinement looked at.
    pub work: usize,
}

/// One refinement stops after this much work, which only a huge graph needs.
const MAX_WORK: usize = 1 << 22;

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31 ^ 0x2545_F491_4F6C_DD1D).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (value ^ value >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_left(27)
}

impl Colours {
    pub fn new<const W: usize>(graph: &Graph<W>) -> Self {
        let of = graph.rows.iter().map(|row| mix(row.len() as u64)).collect();
        Colours { of, sorted: Vec::with_capacity(graph.rows.len()), classes: 1, work: 0 }
            .refined(graph)
    }

    pub fn is_discrete(&self) -> bool {
        self.classes >= self.sorted.len()
    }

    /// With a colour of its own for each of these vertices, by its place in the list.
    pub fn marking<const W: usize>(mut self, graph: &Graph<W>, marked: &[usize]) -> Self {
        for (&vertex, place) in marked.iter().zip(1..) {
            self.of[vertex] = mix(self.of[vertex] ^ place);
        }
        self.refined(graph)
    }

    /// Mixes in the colours of neighbours, until that separates no more vertices.
    fn refined<const W: usize>(mut self, graph: &Graph<W>) -> Self {
        self.work = 0;
        loop {
            self.sorted.clear();
            for vertex in graph.vertices.iter() {
                let mut colour = self.of[vertex].rotate_left(17);
                for near in graph.rows[vertex].iter() {
                    colour = colour.wrapping_add(self.of[near]);
                    self.work += 1;
                }
                self.sorted.push(mix(colour));
                self.work += W;
            }
            graph
                .vertices
                .iter()
                .zip(&self.sorted)
                .for_each(|(vertex, &new)| self.of[vertex] = new);
            self.sorted.sort_unstable();
            let classes = self.sorted.chunk_by(|a, b| a == b).count();
            let grew = classes > std::mem::replace(&mut self.classes, classes);
            if !grew || self.is_discrete() || self.work > MAX_WORK {
                return self;
            }
        }
    }

    /// The graph's key, with its vertices in order of colour. For W = 1, ties are broken
    /// one at a time, so the key is canonical whenever tied vertices are alike under symmetry.
    pub fn key<const W: usize>(mut self, graph: &Graph<W>) -> Vec<u64> {
        while W == 1 && !self.is_discrete() {
            let tie = self.sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
            let first = graph.vertices.iter().find(|&vertex| Some(self.of[vertex]) == tie);
            self = self.marking(graph, first.as_slice());
        }
        let mut order = Vec::with_capacity(self.sorted.len());
        order.extend(graph.vertices.iter());
        order.sort_unstable_by_key(|&vertex| self.of[vertex]);
        graph.key(&order)
    }
}
