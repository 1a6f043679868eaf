//! Slow, plain rules for the sphere, which share no code with the library.
//!
//! The graph is a rotation system, whose faces are traced afresh after each move. A move is legal
//! if the graph that it makes has no short cycle. Positions are never split or renamed.

use std::collections::{BTreeSet, HashMap, VecDeque};

/// Half of an edge, or a free tip.
#[derive(Clone)]
struct Dart {
    vertex: usize,
    /// The next dart clockwise round the vertex.
    next: usize,
    /// The other half of the edge.
    twin: Option<usize>,
    /// For a tip: its region, and a name that depends on its ancestry and not on the move order.
    region: usize,
    name: usize,
}

#[derive(Clone)]
pub struct Graph {
    darts: Vec<Dart>,
    /// The first dart of each vertex.
    first: Vec<usize>,
}

impl Graph {
    pub fn start(tips: &[u32], circle: bool) -> Self {
        let mut graph = Graph { darts: Vec::new(), first: Vec::new() };
        for &tips in tips {
            graph.add_vertex(tips as usize + if circle { 2 } else { 0 });
        }
        for vertex in (0..tips.len()).filter(|_| circle) {
            let next = (vertex + 1) % tips.len();
            let onward = graph.first[vertex] + tips[vertex] as usize;
            graph.link(onward, graph.first[next] + tips[next] as usize + 1);
        }
        graph
    }

    fn add_vertex(&mut self, darts: usize) -> usize {
        let (first, vertex) = (self.darts.len(), self.first.len());
        self.first.push(first);
        self.darts.extend((0..darts).map(|at| Dart {
            vertex,
            next: first + (at + 1) % darts,
            twin: None,
            region: 0,
            name: first + at,
        }));
        first
    }

    fn link(&mut self, a: usize, b: usize) {
        (self.darts[a].twin, self.darts[b].twin) = (Some(b), Some(a));
    }

    fn tips(&self) -> Vec<usize> {
        (0..self.darts.len()).filter(|&dart| self.darts[dart].twin.is_none()).collect()
    }

    /// The tips on the face walk through `tip`.
    fn walk(&self, tip: usize) -> BTreeSet<usize> {
        let (mut tips, mut dart) = (BTreeSet::new(), tip);
        while self.darts[dart].twin.is_some() || tips.insert(dart) {
            dart = self.darts[self.darts[dart].twin.unwrap_or(dart)].next;
        }
        tips
    }

    /// The length of the shortest cycle through the edge of `dart`.
    fn shortest_cycle(&self, dart: usize) -> Option<usize> {
        let twin = self.darts[dart].twin.unwrap();
        let mut distance = vec![None; self.first.len()];
        let mut queue = VecDeque::from([(self.darts[dart].vertex, 0)]);
        while let Some((vertex, steps)) = queue.pop_front() {
            if distance[vertex].is_none() {
                distance[vertex] = Some(steps);
                let own = (self.first[vertex]..self.darts.len())
                    .take_while(|&d| self.darts[d].vertex == vertex);
                let across = own.filter(|&d| d != dart).filter_map(|d| self.darts[d].twin);
                queue.extend(across.map(|d| (self.darts[d].vertex, steps + 1)));
            }
        }
        distance[self.darts[twin].vertex].map(|steps| steps + 1)
    }

    /// The dart of a tip, with both numbers counted from one. A new spot's darts are an edge, its
    /// first tip, an edge and its second tip.
    pub fn dart(&self, spot: u32, index: u32, starting_spots: usize) -> usize {
        let (spot, index) = (spot as usize - 1, index as usize - 1);
        self.first[spot] + if spot < starting_spots { index } else { 2 * index + 1 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub nimber: u16,
    pub misere_win: bool,
    pub lengths: BTreeSet<usize>,
}

pub struct Plain {
    /// The least length of a cycle.
    girth: usize,
    names: HashMap<(usize, usize, bool), usize>,
    known: HashMap<Vec<(usize, usize)>, Value>,
}

impl Plain {
    pub fn new(girth: usize) -> Self {
        Plain { girth, names: HashMap::new(), known: HashMap::new() }
    }

    /// Joins two tips, unless that is illegal. If the curve closes a cycle, the walks through the
    /// `enclosed` tips go with the new spot's first tip.
    pub fn join(&mut self, old: &Graph, a: usize, b: usize, enclosed: &[usize]) -> Option<Graph> {
        let region = old.darts[a].region;
        let free = |tip: &usize| old.darts[*tip].twin.is_none() && old.darts[*tip].region == region;
        if a == b || ![a, b].iter().chain(enclosed).all(free) {
            return None;
        }
        let mut graph = old.clone();
        let new = graph.add_vertex(4);
        // On two walks, the tips after `a` lead back to `a`; on one, they lead to `b`.
        let (near, far) = if old.walk(a).contains(&b) { (b, a) } else { (a, b) };
        graph.link(near, new);
        graph.link(far, new + 2);
        if graph.shortest_cycle(new).is_some_and(|length| length < self.girth) {
            return None;
        }
        for (tip, before, after) in [(new + 1, near, far), (new + 3, far, near)] {
            let (x, y) = (old.darts[before].name, old.darts[after].name);
            let unused = 1000 + self.names.len();
            graph.darts[tip].name =
                *self.names.entry((x.min(y), x.max(y), x < y)).or_insert(unused);
            graph.darts[tip].region = region;
        }
        if !graph.walk(new + 1).contains(&(new + 3)) {
            for &tip in enclosed.iter().chain(&[new + 1]) {
                graph.walk(tip).into_iter().for_each(|tip| graph.darts[tip].region = new);
            }
        }
        Some(graph)
    }

    pub fn options(&mut self, graph: &Graph) -> Vec<Graph> {
        let (tips, mut options) = (graph.tips(), Vec::new());
        for &a in &tips {
            let own = graph.walk(a);
            let others: Vec<usize> = (tips.iter().copied())
                .filter(|&tip| graph.darts[tip].region == graph.darts[a].region)
                .filter(|&tip| !own.contains(&tip) && graph.walk(tip).first() == Some(&tip))
                .collect();
            for &b in tips.iter().filter(|&&b| a < b) {
                for subset in 0..if own.contains(&b) { 1 << others.len() } else { 1 } {
                    let chosen = (0..others.len()).filter(|bit| subset >> bit & 1 == 1);
                    let enclosed: Vec<_> = chosen.map(|bit| others[bit]).collect();
                    options.extend(self.join(graph, a, b, &enclosed));
                }
            }
        }
        options
    }

    pub fn value(&mut self, graph: &Graph) -> Value {
        // The names of the free tips determine all the moves made.
        let tips: Vec<&Dart> = graph.tips().into_iter().map(|tip| &graph.darts[tip]).collect();
        let least = |region| tips.iter().filter(|tip| tip.region == region).map(|t| t.name).min();
        let mut key: Vec<_> = tips.iter().map(|t| (t.name, least(t.region).unwrap())).collect();
        key.sort_unstable();
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let options: Vec<_> = self.options(graph).iter().map(|next| self.value(next)).collect();
        let lengths = options.iter().flat_map(|value| &value.lengths).map(|length| length + 1);
        let value = Value {
            nimber: (0..).find(|&n| options.iter().all(|value| value.nimber != n)).unwrap(),
            misere_win: options.is_empty() || options.iter().any(|value| !value.misere_win),
            lengths: lengths.chain(options.is_empty().then_some(0)).collect(),
        };
        self.known.insert(key, value.clone());
        value
    }
}
