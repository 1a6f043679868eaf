//! The classes of gadgets in misère play: those whose reduced trees are equal, up to \*1.

use crate::{Classes, Plan, Rank, keep_least, rank};
use grundy_reference::{Drawing, MisereProver};
use grundy_sprouts::Convention;
use std::collections::HashMap;

pub const PLAN: Plan = Plan {
    convention: Convention::Misere,
    starts: &[12, 15, 16, 17, 18, 19, 20],
    rounds: &[300, 2_000, 10_000, 30_000, 100_000],
    min_sightings: 2,
};

#[derive(Default)]
pub struct MisereClasses {
    prover: MisereProver,
    /// How many of the prover's gadgets are in `least`.
    sorted: usize,
    /// For each reduced tree, the least gadget that has it.
    least: HashMap<usize, (Rank, String)>,
}

impl Classes for MisereClasses {
    fn add(&mut self, gadget: Drawing) -> String {
        self.prover.tree(gadget.clone());
        gadget.simplified().sorted(true).to_string()
    }

    fn least(&mut self, gadget: &str) -> (String, u16) {
        let tree = self.prover.tree(Drawing::read_gadget(gadget));
        for (text, tree) in &self.prover.gadgets[self.sorted..] {
            keep_least(&mut self.least, *tree, (rank(text), text.clone()));
        }
        self.sorted = self.prover.gadgets.len();
        let trees = [tree, self.prover.plus_one(tree)];
        let known =
            trees.iter().zip(0..).filter_map(|(tree, heap)| Some((self.least.get(tree)?, heap)));
        let ((_, text), heap) = known.min().expect("the gadget itself is known");
        (text.clone(), heap)
    }
}
