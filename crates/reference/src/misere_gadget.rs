//! The test that one gadget may stand for another in misère play: their reduced trees, with the use
//! of ports marked, are the same. `docs/gadgets.md` states it and says why it is sound.

use crate::{Drawing, Swap};
use std::collections::{BTreeSet, HashMap};

/// A reduced tree, by its number.
type Tree = usize;

/// The tree with no move and no port.
const ENDED: Tree = 0;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Node {
    /// For each set of ports, as a bit mask, the results of the moves that use just those.
    options: [BTreeSet<Tree>; 4],
    /// What is left once the rest of the position has used a port up, if it has that port.
    without: [Option<Tree>; 2],
}

/// Proves swaps for misère play, remembering what it has seen.
pub struct MisereProver {
    /// The string of every gadget met, with the number of its reduced tree.
    pub gadgets: Vec<(String, usize)>,
    nodes: Vec<Node>,
    reduced: HashMap<Node, Tree>,
    sums: HashMap<(Tree, Tree), Tree>,
    by_text: HashMap<String, Tree>,
}

impl Default for MisereProver {
    fn default() -> Self {
        let (gadgets, sums, by_text) = Default::default();
        let reduced = HashMap::from([(Node::default(), ENDED)]);
        MisereProver { gadgets, nodes: vec![Node::default()], reduced, sums, by_text }
    }
}

impl MisereProver {
    /// Whether the swap passes the test. Its heap may be at most one.
    pub fn proves(&mut self, swap: Swap) -> bool {
        let [a, b] = [swap.gadget, swap.replacement].map(|side| self.tree(side));
        swap.heap <= 1 && a == if swap.heap == 1 { self.plus_one(b) } else { b }
    }

    /// Plays a gadget out, and gives the number of its reduced tree.
    pub fn tree(&mut self, drawing: Drawing) -> usize {
        let drawing = drawing.simplified().sorted(true);
        let text = drawing.to_string();
        if let Some(&tree) = self.by_text.get(&text) {
            return tree;
        }
        let lands = drawing.lands();
        let tree = if lands.len() == 1 {
            let mut node = Node::default();
            for made in drawing.moves() {
                node.options[made.ports_used()].insert(self.tree(made.result));
            }
            node.without = [0, 1].map(|port| Some(self.tree(drawing.without(port)?)));
            self.reduce(node)
        } else {
            lands.into_iter().fold(ENDED, |sum, land| {
                let tree = self.tree(land);
                self.sum(sum, tree)
            })
        };
        if drawing.has_port(0) || drawing.has_port(1) {
            self.gadgets.push((text.clone(), tree));
        }
        *self.by_text.entry(text).or_insert(tree)
    }

    /// The number of a tree's sum with a nim heap of size one.
    pub fn plus_one(&mut self, tree: usize) -> usize {
        let mut one = Node::default();
        one.options[0].insert(ENDED);
        let one = self.reduce(one);
        self.sum(tree, one)
    }

    /// The sum of two trees that have no port in common.
    fn sum(&mut self, a: Tree, b: Tree) -> Tree {
        let (a, b) = (a.min(b), a.max(b));
        if let Some(&sum) = self.sums.get(&(a, b)).or((a == ENDED).then_some(&b)) {
            return sum;
        }
        let mut node = Node::default();
        for (moved, other) in [(a, b), (b, a)] {
            let Node { options, without } = self.nodes[moved].clone();
            for (sums, options) in node.options.iter_mut().zip(options) {
                sums.extend(options.into_iter().map(|option| self.sum(option, other)));
            }
            for (sum, rest) in node.without.iter_mut().zip(without) {
                *sum = rest.map(|rest| self.sum(rest, other)).or(*sum);
            }
        }
        let sum = self.reduce(node);
        *self.sums.entry((a, b)).or_insert(sum)
    }

    fn reduce(&mut self, node: Node) -> Tree {
        if let Some(&tree) = self.reduced.get(&node) {
            return tree;
        }
        let second_moves = node.options[0].iter().flat_map(|&first| &self.nodes[first].options[0]);
        let simpler = second_moves.copied().find(|&simpler| self.reduces_to(&node, simpler));
        let tree = simpler.unwrap_or_else(|| {
            self.nodes.push(node.clone());
            self.nodes.len() - 1
        });
        *self.reduced.entry(node).or_insert(tree)
    }

    /// Whether `node` differs from `simpler` only by reversible moves.
    fn reduces_to(&self, node: &Node, simpler: Tree) -> bool {
        let own = &self.nodes[simpler];
        let reverses = |&extra: &Tree| self.nodes[extra].options[0].contains(&simpler);
        node.without == own.without
            && node.options[1..] == own.options[1..]
            && node.options[0].is_superset(&own.options[0])
            && node.options[0].difference(&own.options[0]).all(reverses)
            && (own.options.iter().any(|options| !options.is_empty()) || self.is_won(node))
    }

    /// Whether the player to move wins when there is nothing else to move in.
    fn is_won(&self, node: &Node) -> bool {
        let mut options = node.options.iter().flatten().peekable();
        options.peek().is_none() || options.any(|&option| !self.is_won(&self.nodes[option]))
    }
}
