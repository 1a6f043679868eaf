//! The classes of gadgets in normal play: those that pass the gadget test, with any heap.

use crate::{Classes, Plan, Rank, keep_least, rank};
use grundy_reference::{Drawing, Prover, State};
use grundy_sprouts::Convention;
use std::collections::{BTreeSet, HashMap};

pub const PLAN: Plan = Plan {
    convention: Convention::Normal,
    // None is in the benchmark set.
    starts: &[11, 21, 24, 25, 26, 28, 34, 35],
    rounds: &[300, 2_000, 10_000, 30_000, 60_000],
    min_sightings: 2,
};

/// For each set of ports used, the classes that moves lead to and their nimbers relative to the
/// gadget's; then the classes without each port.
type Profile = ([BTreeSet<(usize, u16)>; 4], [Option<usize>; 2]);

#[derive(Default)]
pub struct NormalClasses {
    prover: Prover,
    /// The numbers of the gadgets that were added.
    numbers: HashMap<String, usize>,
    /// For each gadget, the first one found equal to it up to a heap.
    class: Vec<usize>,
    by_profile: HashMap<Profile, usize>,
    /// For each class, its least member: rank, string and number.
    least: HashMap<usize, (Rank, String, usize)>,
}

impl NormalClasses {
    /// A gadget can only equal one with the same options or, when some of its moves are
    /// reversible, one that it reaches in a move or two. The prover decides among these.
    fn update(&mut self) {
        for number in self.class.len()..self.prover.gadgets.len() {
            let prover = &self.prover;
            let (own, nimber) = (&prover.gadgets[number], prover.gadgets[number].nimber);
            let relative = |&next: &State| (self.class[next.0], prover.nimber(next) ^ nimber);
            let options =
                own.options.each_ref().map(|options| options.iter().map(relative).collect());
            let profile = (options, own.without.map(|rest| Some(self.class[rest?.0])));
            let quiet = |gadget: usize| {
                prover.gadgets[gadget].options[0].iter().map(|next| self.class[next.0])
            };
            let near = quiet(number).flat_map(|child| quiet(child).chain([child]));
            let alike = |&other: &usize| {
                prover.gadgets[other].without.map(|rest| Some(self.class[rest?.0])) == profile.1
            };
            let rivals: BTreeSet<usize> =
                near.filter(alike).chain(self.by_profile.get(&profile).copied()).collect();
            let entry = (rank(&own.text), own.text.clone(), number);
            let equal = rivals.into_iter().find(|&rival| {
                self.prover.equal((number, 0), (rival, nimber ^ self.prover.gadgets[rival].nimber))
            });
            let class = equal.unwrap_or(number);
            self.class.push(class);
            self.by_profile.insert(profile, class);
            keep_least(&mut self.least, class, entry);
        }
    }
}

impl Classes for NormalClasses {
    fn add(&mut self, gadget: Drawing) -> String {
        let (number, _) = self.prover.add(gadget);
        let text = &self.prover.gadgets[number].text;
        self.numbers.insert(text.clone(), number);
        text.clone()
    }

    fn least(&mut self, gadget: &str) -> (String, u16) {
        self.update();
        let number = self.numbers[gadget];
        let (_, text, other) = &self.least[&self.class[number]];
        (text.clone(), self.prover.gadgets[number].nimber ^ self.prover.gadgets[*other].nimber)
    }
}
