//! `--stats`: what a search cost, and how much of it its proof needs.

use crate::screen::Screen;
use grundy_session::Run;
use grundy_sprouts::{Certificate, Charge, ProfileNode};
use indicatif::HumanCount;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io;

const MAX_FAMILIES: usize = 10;

#[derive(Serialize)]
pub struct Stats {
    expanded: u64,
    children: u64,
    lands_solved: u64,
    /// Wall time, so it falls with more threads. Ratios are null where there is nothing to divide by.
    microseconds_per_child: Option<f64>,
    bytes_per_solved_land: Option<f64>,
    /// Null if a limit came first.
    proof: Option<Shape>,
    #[serde(skip)]
    profile: Vec<ProfileNode>,
}

#[derive(Serialize)]
struct Shape {
    claims: usize,
    /// Each claim takes one expansion. With a store, earlier runs have made some of them.
    share_of_expansions: Option<f64>,
    /// The share of the sampled work for each of [`Charge::ALL`]. Null if none was sampled.
    work_shares: Option<BTreeMap<&'static str, f64>>,
    /// Those that it gives a nimber.
    lands: usize,
    /// How many of them have 0, 1, 2, and 3 or more regions with three or more free spots.
    lands_by_large_regions: [usize; 4],
    families: usize,
    largest_families: Vec<Family>,
}

#[derive(Serialize)]
struct Family {
    pattern: String,
    lands: usize,
}

fn ratio(total: f64, count: u64) -> Option<f64> {
    (count > 0).then(|| total / count as f64)
}

/// Its name in JSON, and in text.
fn names(charge: Charge) -> (&'static str, &'static str) {
    match charge {
        Charge::Proof => ("proof", "the proof"),
        Charge::AbandonedLikely => ("abandoned_likely", "a likely reply, left unsolved"),
        Charge::AbandonedUnlikely => ("abandoned_unlikely", "an unlikely reply, left unsolved"),
        Charge::Unused => ("unused", "a reply that was proved and not used"),
        Charge::Refuted => ("refuted", "a reply that was refuted"),
        Charge::Proxy => ("proxy", "a proxy search"),
    }
}

impl Stats {
    pub fn of_search(run: &mut Run) -> Self {
        let counts = run.solver().progress().snapshot();
        Stats {
            expanded: counts.expanded,
            children: counts.options,
            lands_solved: counts.solved,
            microseconds_per_child: ratio(run.seconds() * 1e6, counts.options),
            bytes_per_solved_land: ratio(run.solver().fact_bytes() as f64, counts.solved),
            proof: None,
            profile: run.solver().profile(),
        }
    }

    pub fn with_proof(self, certificate: Option<&mut Certificate>) -> Self {
        let shape = |certificate: &mut Certificate| {
            let (families, mut lands_by_large_regions) = (certificate.families(), [0; 4]);
            for family in &families {
                lands_by_large_regions[family.large_regions.min(3)] += family.lands;
            }
            let work = certificate.charge(&self.profile);
            let share = |(charge, own): (Charge, u64)| {
                Some((names(charge).0, ratio(own as f64, work.iter().sum())?))
            };
            Shape {
                work_shares: Charge::ALL.into_iter().zip(work).map(share).collect(),
                claims: certificate.claims(),
                share_of_expansions: ratio(certificate.claims() as f64, self.expanded),
                lands: lands_by_large_regions.iter().sum(),
                lands_by_large_regions,
                families: families.len(),
                largest_families: (families.into_iter().take(MAX_FAMILIES))
                    .map(|family| Family { pattern: family.pattern, lands: family.lands })
                    .collect(),
            }
        };
        Stats { proof: certificate.map(shape), ..self }
    }

    pub fn show(&self, screen: &Screen, json: bool) -> io::Result<()> {
        if json {
            return screen.json(&serde_json::json!({ "stats": self }));
        }
        let count = |count: usize| HumanCount(count as u64).to_string();
        let number = |value: Option<f64>, digits: usize| {
            value.map_or("-".to_owned(), |value| format!("{value:.digits$}"))
        };
        let row = |name: &str, value: String| screen.line(&format!("{name:44} {value:>13}"));
        screen.line("")?;
        row("expansions", HumanCount(self.expanded).to_string())?;
        row("children", HumanCount(self.children).to_string())?;
        row("microseconds per child", number(self.microseconds_per_child, 2))?;
        row("lands solved", HumanCount(self.lands_solved).to_string())?;
        row("bytes of the nimber table for each", number(self.bytes_per_solved_land, 0))?;
        let Some(proof) = &self.proof else { return Ok(()) };
        row("claims in the proof", count(proof.claims))?;
        row(
            "  per 100 expansions",
            number(proof.share_of_expansions.map(|share| 100.0 * share), 0),
        )?;
        if let Some(shares) = &proof.work_shares {
            screen.line("estimated share of the work under")?;
            for (key, text) in Charge::ALL.map(names) {
                row(&format!("  {text}"), format!("{:.0}%", 100.0 * shares[key]))?;
            }
        }
        row("lands that the proof gives a nimber", count(proof.lands))?;
        let regions = ["no region", "one region", "two regions", "more regions"];
        for (regions, lands) in regions.iter().zip(proof.lands_by_large_regions) {
            row(&format!("  with 3 or more free spots in {regions}"), count(lands))?;
        }
        row("families of those lands, largest first", count(proof.families))?;
        proof
            .largest_families
            .iter()
            .try_for_each(|family| row(&format!("  {}", family.pattern), count(family.lands)))
    }
}
