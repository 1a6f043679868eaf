//! Nimbers by proof-number search.
//!
//! A graph is the sum of its connected components, which are the lands of the search. Before an
//! option is searched, each of its components is replaced by a Nim heap if a formula gives its
//! nimber, or else by the fixed subgraph of an involution if one is found.

use super::colours::Colours;
use super::graph::{Graph, Move, WIDE, order_of_key};
use super::involution::{Chain, Finder, Involution};
use super::set::Set;
use grundy_frame::{Budget, Error, require};
use grundy_search::{Nimber, Rules, Settings, Solver, Sum};
use grundy_theory::impartial::Flow;

/// The maximum number of edges in a component that is searched.
const MAX_EDGES: usize = 2048;

/// The maximum work spent looking for an involution of one option.
const MAX_WORK: usize = 1 << 16;

/// The reductions used besides splitting into components. Each level includes the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Shortcuts {
    None,
    Involutions,
    /// The formulas for bipartite and for complete graphs.
    Formulas,
}

#[derive(Clone)]
struct Reduced {
    shortcuts: Shortcuts,
    budget: Budget,
}

impl Reduced {
    /// Adds lands and a heap that have the nimber of the subgraph on some vertices.
    fn add<const W: usize>(&self, graph: &Graph<W>, vertices: Set<W>, sum: &mut Sum) {
        for component in graph.components(vertices) {
            match graph.formula(&component).filter(|_| self.shortcuts == Shortcuts::Formulas) {
                Some(nimber) => sum.add_heap(nimber as Nimber),
                None if W > 1 && component.vertices.len() <= 64 => {
                    let key = graph.key(&component.vertices.iter().collect::<Vec<_>>());
                    self.add_connected(&Graph::<1>::from_key(&key), sum);
                }
                None if component.vertices == graph.vertices => self.add_connected(graph, sum),
                None => self.add_connected(&graph.induced(component.vertices), sum),
            }
        }
    }

    fn add_connected<const W: usize>(&self, graph: &Graph<W>, sum: &mut Sum) {
        let colours = Colours::new(graph);
        if self.shortcuts >= Shortcuts::Involutions && !colours.is_discrete() {
            let mut finder = Finder { work_left: MAX_WORK, budget: &self.budget };
            if let Some(found) =
                Involution::of_twins(graph).or_else(|| finder.find(graph, &colours))
            {
                return self.add(graph, found.fixed, sum);
            }
        }
        let cost = ((graph.vertices.len() + graph.size()) as f32).powi(2);
        sum.add_land(&colours.key(graph), cost);
    }

    fn options_of<const W: usize>(&self, key: &[u64], mut visit: impl FnMut(&Sum) -> Flow) -> Flow {
        let (graph, mut sum) = (Graph::<W>::from_key(key), Sum::default());
        graph.moves().try_for_each(|deleted| {
            let option = graph.after(deleted);
            sum.clear();
            self.add(&option, option.vertices, &mut sum);
            visit(&sum)
        })
    }
}

impl Rules for Reduced {
    fn options(&mut self, land: &[u64], visit: impl FnMut(&Sum) -> Flow) -> Flow {
        match order_of_key(land) {
            ..=64 => self.options_of::<1>(land, visit),
            _ => self.options_of::<WIDE>(land, visit),
        }
    }
}

pub struct Search {
    rules: Reduced,
    solver: Solver<Reduced>,
}

impl Search {
    pub fn new(shortcuts: Shortcuts, budget: &Budget) -> Self {
        let rules = Reduced { shortcuts, budget: budget.clone() };
        let solver = Solver::new(rules.clone(), Settings::within(budget, 80));
        solver.progress().report_to(budget);
        Search { rules, solver }
    }

    /// A subgraph with the same nimber, found with a higher limit on work than options get.
    fn core(&self, graph: &Graph, budget: &Budget) -> Result<Graph, Error> {
        let enough = |graph: &Graph| match self.rules.shortcuts {
            Shortcuts::None => true,
            Shortcuts::Involutions => false,
            Shortcuts::Formulas => graph.has_formula(),
        };
        let chain = Chain::new(graph, budget, enough);
        Ok(budget.check().map(|()| chain.core)?)
    }

    fn sum(&self, graph: &Graph, budget: &Budget) -> Result<Sum, Error> {
        let (core, mut sum) = (self.core(graph, budget)?, Sum::default());
        for component in core.components(core.vertices) {
            let size = core.size_within(component.vertices);
            let known =
                self.rules.shortcuts == Shortcuts::Formulas && core.formula(&component).is_some();
            require!(
                known || size <= MAX_EDGES,
                "a component with {size} edges is left to search, and the limit is {MAX_EDGES}"
            );
        }
        self.rules.add(&core, core.vertices, &mut sum);
        Ok(sum)
    }

    pub fn nimber(&mut self, graph: &Graph, budget: &Budget) -> Result<u64, Error> {
        Ok(self.solver.nimber(&self.sum(graph, budget)?, budget)?.into())
    }

    /// Up to `max_moves` moves that lead to this nimber. Moves in the core are tried first: they
    /// leave every involution of the chain intact, so they have the same effect on the core as on
    /// the graph.
    pub fn moves_to(
        &mut self,
        graph: &Graph,
        nimber: u64,
        max_moves: usize,
        budget: &Budget,
    ) -> Result<Vec<Move>, Error> {
        // What is searched has far fewer moves than this, and so a smaller nimber.
        let Ok(heap) = Nimber::try_from(nimber) else { return Ok(Vec::new()) };
        let (core, mut found) = (self.core(graph, budget)?, Vec::new());
        let outside = |&(a, b): &Move| !core.vertices.has(a) || !core.vertices.has(b);
        let others = graph.moves().filter(outside).map(|deleted| (graph, deleted));
        for (from, deleted) in core.moves().map(|deleted| (&core, deleted)).chain(others) {
            if found.len() == max_moves {
                break;
            }
            let mut sum = self.sum(&from.after(deleted), budget)?;
            sum.add_heap(heap);
            if self.solver.is_lost(&sum, budget)? {
                found.push(deleted);
            }
        }
        found.sort_unstable_by_key(|&(a, b)| (a != b, a, b));
        Ok(found)
    }
}
