//! Statistics on the costs of claims over many searches, and on how each land differs from
//! comparable lands.

use crate::fit::Pool;
use crate::gradient::Sample;
use crate::target::Target;
use grundy_sprouts::Convention;
use grundy_sprouts::survey::{Claim, DataGenerator, Token};
use std::collections::{BTreeMap, HashMap};

/// A claim's weight is its land's cost to the first power, times how often it was made to the
/// second. Choices among large lands decide the most work, and small ones come up in every search.
const BY_COST: f32 = 0.45;
const BY_COUNT: f32 = 0.7;

/// A land, a heap, and whether their sum is lost.
type Statement = (Box<[u64]>, u16, bool);

/// The total weight, and the weighted sums of log share, log uses and share.
#[derive(Clone, Copy, Default)]
struct Tally([f64; 4]);

impl Tally {
    fn add(&mut self, other: Tally, scale: f64) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, term)| *sum += scale * term);
    }

    /// The estimates that it stands for.
    fn means(self, lost: bool) -> [f64; 2] {
        let [weight, log_share, log_uses, share] = self.0;
        [log_share / weight, if lost { log_uses / weight } else { (share / weight).log2() }]
    }
}

#[derive(Default)]
pub struct CostStatistics(BTreeMap<Statement, Tally>);

impl CostStatistics {
    pub fn add(&mut self, claim: Claim) {
        let (share, uses) = (f64::from(claim.share).max(1.0), f64::from(claim.uses) + 0.5);
        let tally = self.0.entry((claim.key, claim.heap, claim.lost)).or_default();
        tally.add(Tally([1.0, share.log2(), uses.log2(), share]), 1.0);
    }

    /// A weighted sample for each claim of a loss, or for each of a win.
    pub fn samples(&self, lost: bool, places: &HashMap<Token, u16>) -> Pool {
        let (mut generator, mut groups) =
            (DataGenerator::new(Convention::Normal, None), HashMap::<_, Tally>::new());
        let mut rows = Vec::new();
        for ((key, heap, _), &tally) in self.0.iter().filter(|(claim, _)| claim.2 == lost) {
            let (cost, count) = (generator.view(key).cost, tally.0[0]);
            let weight = cost.powf(BY_COST) * (count as f32).powf(BY_COUNT);
            // Comparable claims have the same heap, and a cost within the same factor of √2.
            let group = ((2.0 * cost.log2()) as u8, *heap.min(&3));
            groups.entry(group).or_default().add(tally, f64::from(weight) / count);
            rows.push((key, tally, group, weight));
        }
        let samples = rows.into_iter().map(|(key, tally, group, weight)| {
            let (own, comparable) = (tally.means(lost), groups[&group].means(lost));
            let ratios = [0, 1].map(|at| (own[at] - comparable[at]) as f32);
            let target = if lost { Target::Lost(ratios) } else { Target::Won(ratios) };
            (Sample::new(&generator.view(key), places, target), weight)
        });
        samples.collect()
    }
}
