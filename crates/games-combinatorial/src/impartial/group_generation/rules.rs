//! The moves of GEN and DNG.

use super::group::{Group, Subgroup, has, insert, members};
use super::lattice::Lattice;
use grundy_frame::{Budget, Error};
use grundy_theory::impartial::{Evaluator, Flow, Ruleset};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// GEN: the game ends once the group is generated.
    Achieve,
    /// DNG: no move may generate the group.
    Avoid,
}

impl Goal {
    pub fn name(self) -> &'static str {
        if self == Goal::Achieve { "GEN" } else { "DNG" }
    }
}

/// A position is a count k and a set: k of the set's elements are chosen, and they generate the
/// same subgroup as the whole set. In a position shown to the user, the set is exactly the chosen
/// elements. In standard form it is the subgroup that they generate.
pub struct Generation {
    pub group: Group,
    pub goal: Goal,
}

impl Generation {
    pub fn start(&self) -> Vec<u64> {
        [vec![0], self.group.empty_set()].concat()
    }

    /// The subgroup that is generated, unless it is the whole group.
    pub fn span(&self, position: &[u64]) -> Option<Subgroup> {
        self.group.span(members(&position[1..])).ok()
    }
}

impl Ruleset for Generation {
    fn moves(&self, position: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        let Some(span) = self.span(position) else { return Flow::Continue(()) };
        let (set, mut option) = (&position[1..], position.to_vec());
        option[0] += 1;
        if position[0] < members(set).count() as u64 {
            visit(&option)?;
        }
        for pick in (0..self.group.order()).filter(|&pick| !has(set, pick)) {
            if self.goal == Goal::Achieve || self.group.join(&span, pick).is_some() {
                insert(&mut option[1..], pick);
                visit(&option)?;
                option[1..].copy_from_slice(set);
            }
        }
        Flow::Continue(())
    }

    fn split(&self, position: &[u64], land: &mut dyn FnMut(&[u64])) {
        if let Some(span) = self.span(position) {
            land(&[&position[..1], &span.bits].concat());
        }
    }

    fn show(&self, position: &[u64]) -> String {
        let names: Vec<_> = members(&position[1..]).map(|a| &self.group.names[a][..]).collect();
        format!("{{{}}}", names.join(", "))
    }

    /// A proper subgroup has at most half the elements.
    fn length(&self, position: &[u64]) -> u64 {
        (self.group.order() as u64 / 2 + 1).saturating_sub(position[0])
    }

    fn evaluator(self: Arc<Self>, _: &Budget) -> Result<Box<dyn Evaluator>, Error> {
        Ok(Box::new(Lattice::new(self)))
    }
}
