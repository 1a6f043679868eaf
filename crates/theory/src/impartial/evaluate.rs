//! Finding nimbers. A game with far more followers than a proof needs, such as Cram, gives its
//! own `Rules` to the search that solves Sprouts. Others may tabulate every follower.

use super::{Memo, Position, Ruleset};
use grundy_budget::{Budget, Error};
use std::sync::Arc;

/// Finds the nimbers of one rule set's positions, and keeps what it learns.
pub trait Evaluator {
    fn nimber(&mut self, position: &[u64], budget: &Budget) -> Result<u64, Error>;

    fn has_nimber(
        &mut self,
        position: &[u64],
        nimber: u64,
        budget: &Budget,
    ) -> Result<bool, Error> {
        Ok(self.nimber(position, budget)? == nimber)
    }

    /// The first options that have this nimber, at most so many.
    fn options_with(
        &mut self,
        position: &Position,
        nimber: u64,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Vec<u64>>, Error> {
        let mut found = Vec::new();
        for option in position.options(budget)? {
            if found.len() < most && self.has_nimber(&option, nimber, budget)? {
                found.push(option);
            }
        }
        Ok(found)
    }
}

/// The mex rule on every follower. It suits games with few followers and large nimbers, and is the
/// plain method against which others are tested.
pub struct Tabulated {
    rules: Arc<dyn Ruleset>,
    nimbers: Memo<u64>,
}

impl Tabulated {
    pub fn boxed(rules: Arc<dyn Ruleset>) -> Box<dyn Evaluator> {
        Box::new(Tabulated { rules, nimbers: Memo::default() })
    }
}

impl Evaluator for Tabulated {
    fn nimber(&mut self, position: &[u64], budget: &Budget) -> Result<u64, Error> {
        let (rules, mut lands, mut total) = (&*self.rules, Vec::new(), 0);
        rules.split(position, &mut |land| lands.push(land.to_vec()));
        for land in lands {
            total ^= self.nimbers.value(&land, budget, |land, known| {
                let mut met: Vec<u64> = Vec::new();
                let _ = rules.moves(land, &mut |option| {
                    let mut nimber = 0;
                    rules.split(option, &mut |part| nimber ^= known.get(part).unwrap_or(&0));
                    let word = (nimber / 64) as usize;
                    met.resize(met.len().max(word + 1), 0);
                    met[word] |= 1 << (nimber % 64);
                    known.flow()
                });
                let full = met.iter().take_while(|&&word| word == u64::MAX).count();
                64 * full as u64 + met.get(full).map_or(0, |word| word.trailing_ones().into())
            })?;
        }
        Ok(total)
    }
}
