//! The key of a connected graph.
//!
//! A key encodes the whole graph, so equal keys always mean isomorphic graphs. The vertices are
//! ordered by colour refinement, which hardly depends on how the graph lies on the board, so
//! isomorphic graphs nearly always get the same key. A miss costs only time.
//!
//! Vertices are numbered breadth first. The key has three bits for each vertex: one for its loop
//! and two for its number of children. Then, starting in a new word, it has twelve bits for each
//! edge outside the breadth-first tree.

use super::graph::{Graph, MAX_VERTICES, members};

const VERTICES_PER_WORD: usize = 21;
const EDGES_PER_WORD: usize = 5;

/// 63 cells have at most 48 independent cycles.
const MAX_WORDS: usize = 3 + 10;

/// The top bit of each word is clear.
pub struct Key {
    words: [u64; MAX_WORDS],
    len: usize,
    pub vertices: usize,
    pub cycles: usize,
    pub loops: usize,
}

/// A hash of what lies near each vertex of a part, by colour refinement. Others have colour 0.
type Colours = [u32; 64];

/// The colours, and a vertex of the least degree, which on a board is at most two.
#[inline]
fn refine(graph: &Graph, part: u64, loops: u64) -> (Colours, usize) {
    let (mut list, mut len, mut colours, mut spare) = ([0; 64], 0, [0; 64], [0; 64]);
    for vertex in members(part) {
        (list[len % 64], len) = (vertex as u8, len + 1);
        colours[vertex] = 1 + 8 * (loops >> vertex & 1) as u32;
    }
    let vertices = || list[..len].iter().map(|&vertex| usize::from(vertex) % 64);
    let around = |colours: &Colours, vertex: usize| {
        let colour = |other: u8| colours[usize::from(other) % 64];
        graph.neighbours[vertex].map(colour).into_iter().fold(0, u32::wrapping_add)
    };
    let mix = |own: u32, around: u32| {
        let mixed = (own.rotate_left(9) ^ around).wrapping_mul(0x9E37_79B9);
        mixed ^ mixed >> 15
    };
    let mut degrees = [0; 64];
    for vertex in vertices() {
        let around = around(&colours, vertex);
        (degrees[vertex], spare[vertex]) = (around as u8 % 8, mix(colours[vertex], around));
    }
    let (mut old, mut new) = (&mut spare, &mut colours);
    for _ in 0..2 + len / 16 {
        vertices().for_each(|vertex| new[vertex] = mix(old[vertex], around(old, vertex)));
        std::mem::swap(&mut old, &mut new);
    }
    let rank = |v: usize| u64::from(degrees[v]) << 40 | u64::from(old[v]) << 8 | v as u64;
    (*old, vertices().map(rank).min().unwrap_or(0) as usize % 64)
}

impl Key {
    /// The key of one part of a graph. There is none if the part is lost by the mirror strategy.
    #[inline]
    pub fn of(graph: &Graph, part: u64, loops: u64) -> Option<Key> {
        let (colours, root) = refine(graph, part, loops);
        let [vertices, looped] = [part, part & loops].map(|set| set.count_ones() as usize);
        let tree_words = vertices.div_ceil(VERTICES_PER_WORD);
        let (mut words, mut cycles, mut unpaired) = ([0; MAX_WORDS], 0, 0);
        let (mut order, mut numbers, mut len) = ([root as u8; 64], [0_u8; 64], 1);
        let (mut unseen, mut undone) = (part ^ 1 << root, part);
        for number in 0..vertices {
            let vertex = usize::from(order[number % 64]) % 64;
            let (new, first) = (graph.adjacent[vertex] & unseen, len);
            undone ^= 1 << vertex;
            unpaired ^= colours[vertex];
            let closing = members(graph.adjacent[vertex] & undone & !unseen);
            for other in members(closing.fold(0, |set, other| set | 1 << numbers[other])) {
                words[tree_words + cycles / EDGES_PER_WORD] |=
                    ((number << 6 | other) as u64) << (cycles % EDGES_PER_WORD * 12);
                cycles += 1;
            }
            unseen ^= new;
            if new & new.wrapping_sub(1) == 0 {
                let child = (new | 1 << MAX_VERTICES).trailing_zeros() as usize;
                (order[len % 64], numbers[child]) = (child as u8, len as u8);
                len += usize::from(new != 0);
            } else {
                for child in members(new) {
                    let is_before =
                        |other: &usize| (colours[*other], *other) < (colours[child], child);
                    let place = first + members(new).filter(is_before).count();
                    (order[place % 64], numbers[child]) = (child as u8, place as u8);
                    len += 1;
                }
            }
            words[number / VERTICES_PER_WORD] |= ((len - first) as u64 * 2 + (loops >> vertex & 1))
                << (number % VERTICES_PER_WORD * 3);
        }
        // A mirror pairs vertices of equal colour, which rules out nearly every graph at once.
        let mut mirror = Mirror { graph, part, loops, colours: &colours, images: [0; 64] };
        if unpaired == 0 && mirror.extends(0, &order[..vertices]) {
            return None;
        }
        let len = tree_words + cycles.div_ceil(EDGES_PER_WORD);
        Some(Key { words, len, vertices, cycles, loops: looped })
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words[..self.len]
    }

    #[inline]
    pub fn moves(&self) -> usize {
        self.vertices - 1 + self.cycles + self.loops
    }

    /// The whole key, if it has at most two words.
    #[inline]
    pub fn short(&self) -> Option<[u64; 2]> {
        (self.len <= 2).then_some([self.words[0], self.words[1]])
    }
}

/// The graph that a key spells out.
#[inline]
pub fn graph(key: &[u64]) -> Graph {
    let (mut graph, mut vertex, mut len) = (Graph::EMPTY, 0, 1);
    while vertex < len {
        let bits = key[vertex / VERTICES_PER_WORD] >> (vertex % VERTICES_PER_WORD * 3);
        graph.loops |= (bits & 1) << vertex;
        for _ in 0..bits >> 1 & 3 {
            graph.join(vertex, len);
            len += 1;
        }
        vertex += 1;
    }
    graph.vertices = (1 << len) - 1;
    for mut edges in key[len.div_ceil(VERTICES_PER_WORD)..].iter().copied() {
        while edges != 0 {
            graph.join(edges as usize >> 6 & 63, edges as usize & 63);
            edges >>= 12;
        }
    }
    graph
}

/// The search for a symmetry that swaps all the vertices in pairs, no pair being an edge. Each move
/// then has an image that it leaves free, and so the second player wins.
struct Mirror<'a> {
    graph: &'a Graph,
    part: u64,
    loops: u64,
    colours: &'a Colours,
    images: [u8; 64],
}

impl Mirror<'_> {
    /// Whether the pairing of some vertices extends to those in `order`.
    fn extends(&mut self, paired: u64, order: &[u8]) -> bool {
        let Some((&vertex, later)) = order.split_first() else { return true };
        let (vertex, adjacent) = (usize::from(vertex), &self.graph.adjacent);
        if paired >> vertex & 1 == 1 {
            return self.extends(paired, later);
        }
        let wanted: u64 =
            members(adjacent[vertex] & paired).map(|other| 1 << self.images[other]).sum();
        members(self.part & !paired & !adjacent[vertex] & !(1 << vertex)).any(|image| {
            self.colours[image] == self.colours[vertex]
                && self.loops >> image & 1 == self.loops >> vertex & 1
                && adjacent[image] & paired == wanted
                && {
                    (self.images[vertex], self.images[image]) = (image as u8, vertex as u8);
                    self.extends(paired | 1 << vertex | 1 << image, later)
                }
        })
    }
}
