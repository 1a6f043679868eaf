//! Counts the gadgets that a search meets, so that the table lists swaps that are of use.

use crate::engine::{Engine, Source};
use crate::region::{Corner, Region};
use crate::ruleset::Ruleset;
use crate::{Convention, Position};
use grundy_search::misere::{Summand, summands};
use grundy_search::{Budget, Evaluation, Rules, Settings, Solver, Sum};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;

const MAX_GADGET_LIVES: usize = 10;

/// One option in this many is looked at.
const SAMPLING: usize = 7;

/// Searches `positions` in turn with the swaps of `table`, for at most `expansions` each, and
/// returns each gadget with one or two ports that it saw, with how often.
pub fn gadgets_met(
    convention: Convention,
    table: &str,
    positions: &[Position],
    expansions: usize,
) -> Vec<(String, usize)> {
    let counts = Mutex::default();
    let mut rules = Ruleset::with_gadgets(convention, table, 1 << 30);
    for position in positions {
        let budget = Budget::default();
        rules.prepare(position.lives(), &budget).expect("there is no limit to reach");
        let sum = rules.sum(|add| position.each_piece(add));
        let counter = GadgetCounter {
            rules: rules.clone(),
            cutter: Engine::standard(),
            counts: &counts,
            budget: &budget,
            expansions,
            options: 0,
        };
        let _ = Solver::new(counter, Settings::default()).is_lost(&sum, &budget);
    }
    let mut engine = Engine::standard();
    let counts = counts.into_inner().unwrap_or_default().into_iter();
    counts
        .map(|(key, count)| (spell(&engine.simplified(Source::Key(&key)).regions()), count))
        .collect()
}

#[derive(Clone)]
struct GadgetCounter<'a> {
    rules: Ruleset,
    cutter: Engine,
    counts: &'a Mutex<BTreeMap<Vec<u64>, usize>>,
    budget: &'a Budget,
    expansions: usize,
    options: usize,
}

impl Rules for GadgetCounter<'_> {
    fn options(
        &mut self,
        land: &[u64],
        mut visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.expansions = self.expansions.saturating_sub(1);
        if self.expansions == 0 {
            self.budget.interrupt();
        }
        let mut counts = self.counts.lock().expect("the survey has one thread");
        let convention = self.rules.convention();
        self.rules.options(land, |sum| {
            self.options += 1;
            for key in sum.lands().filter(|_| self.options.is_multiple_of(SAMPLING)) {
                match convention {
                    Convention::Normal => count(&mut self.cutter, key, &mut counts),
                    Convention::Misere => summands(key).for_each(|summand| {
                        if let Summand::Land(key) = summand {
                            count(&mut self.cutter, key, &mut counts);
                        }
                    }),
                }
            }
            visit(sum)
        })
    }

    /// The table for normal play is counted on a search without predictions.
    fn evaluate(&mut self, land: &[u64]) -> Option<Evaluation> {
        (self.rules.convention() == Convention::Misere).then(|| self.rules.evaluate(land))?
    }
}

/// Counts the connected gadgets of a land.
fn count(cutter: &mut Engine, land: &[u64], counts: &mut BTreeMap<Vec<u64>, usize>) {
    for cut in cuts(cutter.simplified(Source::Key(land)).regions()) {
        let mut parts = Vec::new();
        cutter.simplified(Source::Regions(&cut)).each_land(|key, _| parts.push(key.to_vec()));
        if parts.len() == 1 {
            *counts.entry(parts.remove(0)).or_default() += 1;
        }
    }
}

fn letters(regions: &[Region]) -> impl Iterator<Item = u16> + Clone {
    regions.iter().flat_map(|region| &region.corners).filter_map(|corner| corner.port())
}

/// The small sets of regions with one or two ports, connected or not.
fn cuts(mut regions: Vec<Region>) -> Vec<Vec<Region>> {
    regions.retain(|region| region.lives() <= MAX_GADGET_LIVES);
    regions.truncate(12);
    let sets: Vec<u64> = regions
        .chunks(1)
        .map(|one| letters(one).fold(0, |set, letter| set ^ 1 << (letter % 64)))
        .collect();
    let mut cuts = Vec::new();
    for subset in 1..1_usize << regions.len() {
        let members = (0..regions.len()).filter(|at| subset >> at & 1 == 1);
        let (loose, all) =
            members.clone().fold((0, 0), |(loose, all), at| (loose ^ sets[at], all | sets[at]));
        let lives = || {
            members.clone().map(|at| regions[at].lives()).sum::<usize>()
                - (all ^ loose).count_ones() as usize
        };
        if matches!(loose.count_ones(), 1 | 2) && lives() <= MAX_GADGET_LIVES {
            cuts.push(members.map(|at| regions[at].clone()).collect());
        }
    }
    cuts
}

/// Writes a gadget with `A` and `B` kept for its ports.
fn spell(regions: &[Region]) -> String {
    let all = letters(regions);
    let ports: Vec<u16> =
        all.clone().filter(|&one| all.clone().filter(|&other| other == one).count() == 1).collect();
    let mut text = String::new();
    for region in regions {
        text += &"0.".repeat(region.zeros.into());
        text.extend(region.corners.iter().map(|&corner| match corner {
            Corner::One => '1',
            Corner::Two => '2',
            Corner::End => '.',
            Corner::Inner(spot) => char::from(b'a' + spot as u8),
            Corner::Port(letter) => {
                let port = ports.iter().position(|&port| port == letter);
                char::from(port.map_or(b'C' + letter as u8, |port| b'A' + port as u8))
            }
        }));
        text.pop();
        text.push('|');
    }
    text.pop();
    text
}
