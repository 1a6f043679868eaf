//! Methods of finding nimbers. Most games tabulate every follower (every position that can be
//! reached). A game such as Cram, which has far more followers than a proof needs, instead gives
//! its own `Rules` to the search that solves Sprouts.

use super::{Memo, Position, Ruleset};
use grundy_budget::{Budget, Error};
use std::sync::Arc;

/// Finds the nimbers of the positions of one rule set, and may cache results between calls.
/// [`Ruleset::evaluator`] creates one.
pub trait Evaluator {
    /// The nimber (Sprague-Grundy value) of `position`.
    fn nimber(&mut self, position: &[u64], budget: &Budget) -> Result<u64, Error>;

    /// Whether `position` has the given nimber. Override this if the test is cheaper than computing
    /// the nimber.
    fn has_nimber(
        &mut self,
        position: &[u64],
        nimber: u64,
        budget: &Budget,
    ) -> Result<bool, Error> {
        Ok(self.nimber(position, budget)? == nimber)
    }

    /// The first `max` options of `position` that have the given nimber.
    fn options_with(
        &mut self,
        position: &Position,
        nimber: u64,
        max: usize,
        budget: &Budget,
    ) -> Result<Vec<Vec<u64>>, Error> {
        let mut found = Vec::new();
        for option in position.options(budget)? {
            if found.len() < max && self.has_nimber(&option, nimber, budget)? {
                found.push(option);
            }
        }
        Ok(found)
    }
}

/// The default [`Evaluator`], which applies the mex rule to every reachable component and stores
/// the results. It suits games with few positions and large nimbers, and is the reference against
/// which faster methods are tested.
pub struct Tabulated<R: ?Sized = dyn Ruleset> {
    rules: Arc<R>,
    nimbers: Memo<u64>,
}

impl<R: Ruleset + ?Sized> Tabulated<R> {
    pub(super) fn new(rules: Arc<R>) -> Self {
        Tabulated { rules, nimbers: Memo::default() }
    }
}

impl Tabulated {
    /// An evaluator for `rules` with an empty table, in the form that [`Ruleset::evaluator`]
    /// returns.
    pub fn boxed(rules: Arc<dyn Ruleset>) -> Box<dyn Evaluator> {
        Box::new(Tabulated::new(rules))
    }
}

impl<R: Ruleset + ?Sized> Evaluator for Tabulated<R> {
    fn nimber(&mut self, position: &[u64], budget: &Budget) -> Result<u64, Error> {
        let (rules, mut components, mut total) = (&*self.rules, Vec::new(), 0);
        rules.split(position, &mut |component| components.push(component.to_vec()));
        for component in components {
            total ^= self.nimbers.value(&component, budget, |component, known| {
                let mut seen: Vec<u64> = Vec::new();
                let _ = rules.moves(component, &mut |option| {
                    let mut nimber = 0;
                    rules.split(option, &mut |part| nimber ^= known.get(part).unwrap_or(&0));
                    let word = (nimber / 64) as usize;
                    seen.resize(seen.len().max(word + 1), 0);
                    seen[word] |= 1 << (nimber % 64);
                    known.flow()
                });
                let full = seen.iter().take_while(|&&word| word == u64::MAX).count();
                64 * full as u64 + seen.get(full).map_or(0, |word| word.trailing_ones().into())
            })?;
        }
        Ok(total)
    }
}
