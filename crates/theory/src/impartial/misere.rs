//! Misère outcomes of sums, by a search in which small components are replaced by their reduced
//! game trees.

use super::Position;
use super::components::Components;
use grundy_budget::{Budget, Error};
use grundy_search::misere::{self, Parts};
use grundy_search::{Settings, Solver, Sum};

/// A component whose length is at most this is replaced by its game tree.
const SMALL: u16 = 6;

pub struct Misere {
    components: Components,
    rules: misere::Misere<Components>,
    solver: Solver<misere::Misere<Components>>,
}

impl Misere {
    /// For sums of one position of each of these games.
    pub fn new(terms: &[Position], budget: &Budget) -> Self {
        let components = Components::of(terms);
        let rules = misere::Misere::new(components.clone(), SMALL, budget.memory() / 4);
        let solver = Solver::new(rules.clone(), Settings::within(budget, 65));
        solver.progress().report_to(budget);
        Misere { components, rules, solver }
    }

    pub fn is_lost(&mut self, positions: &[&[u64]], budget: &Budget) -> Result<bool, Error> {
        let sum = self.sum(positions, budget);
        Ok(self.solver.is_lost(&sum, budget)?)
    }

    pub fn value(&mut self, positions: &[&[u64]], budget: &Budget) -> Result<u64, Error> {
        let sum = self.sum(positions, budget);
        Ok(self.solver.nimber(&sum, budget)?.into())
    }

    fn sum(&mut self, positions: &[&[u64]], budget: &Budget) -> Sum {
        let mut parts = Parts::default();
        for (nth, position) in positions.iter().enumerate() {
            self.components.add_to_parts(nth, position, &mut parts);
        }
        self.rules.sum(&parts, &[], budget)
    }
}
