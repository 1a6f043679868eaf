//! Misère outcomes of sums, by search above the reduced trees of small lands.

use super::Position;
use super::lands::Lands;
use grundy_budget::{Budget, Error};
use grundy_search::misere::{self, Parts};
use grundy_search::{Settings, Solver};

/// A land whose games have at most so many moves is replaced by its tree.
const SMALL: u16 = 6;

pub struct Misere {
    lands: Lands,
    rules: misere::Misere<Lands>,
    solver: Solver<misere::Misere<Lands>>,
}

impl Misere {
    /// For sums of one position of each of these games.
    pub fn new(terms: &[Position], budget: &Budget) -> Self {
        let lands = Lands::of(terms);
        let rules = misere::Misere::new(lands.clone(), SMALL, budget.memory() / 4);
        let solver = Solver::new(rules.clone(), Settings::within(budget, 65));
        solver.progress().report_to(budget);
        Misere { lands, rules, solver }
    }

    pub fn is_lost(&mut self, positions: &[&[u64]], budget: &Budget) -> Result<bool, Error> {
        let mut parts = Parts::default();
        for (nth, position) in positions.iter().enumerate() {
            self.lands.add_to_parts(nth, position, &mut parts);
        }
        let sum = self.rules.sum(&parts, &[], budget);
        Ok(self.solver.is_lost(&sum, budget)?)
    }
}
