//! Which kinds of land a proof is made of.

use super::Certificate;
use crate::engine::{Engine, Source};
use crate::notation::write_land;
use crate::ruleset::Ruleset;
use crate::surface::is_planar;
use hashbrown::HashMap;

/// A region with at least this many free spots is written with `0*k`.
const MANY: u16 = 3;

/// The lands of a proof that differ only in how many free spots their large regions have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Family {
    /// Their string, with `0*k` wherever a region has three or more free spots.
    pub pattern: String,
    /// How many regions have that many.
    pub large_regions: usize,
    /// How many of them the proof gives a nimber.
    pub lands: usize,
}

impl Certificate {
    /// The families of the planar lands that it gives a nimber, largest first. Misère play has none.
    pub fn families(&mut self) -> Vec<Family> {
        let Ruleset::Normal(engine) = self.workers.rules() else { return Vec::new() };
        let (mut counts, mut plain) = (HashMap::<String, usize>::new(), Engine::pairing());
        let keys = self.claims.nimbers().map(|(land, _)| self.claims.key(land));
        for key in keys.filter(|key| is_planar(key)) {
            let mut land = engine.planar().spell(key);
            land.iter_mut().for_each(|region| region.zeros = region.zeros.min(MANY));
            // Keying it again puts its regions in an order that does not depend on their sizes.
            let mut least = Vec::new();
            plain.simplified(Source::Regions(&land)).each_land(|key, _| least = key.to_vec());
            *counts.entry(write_land(&plain.spell(&least))).or_default() += 1;
        }
        let many = format!("0*{MANY}");
        let family = |(text, lands): (String, usize)| Family {
            pattern: text.replace(&many, "0*k"),
            large_regions: text.matches(&many).count(),
            lands,
        };
        let mut families: Vec<Family> = counts.into_iter().map(family).collect();
        families.sort_by(|a, b| (b.lands, &a.pattern).cmp(&(a.lands, &b.pattern)));
        families
    }
}
