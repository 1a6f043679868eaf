//! Writes a certificate out.

use super::Certificate;
use super::claims::{Claims, Id, Reply};
use crate::Convention;
use crate::ruleset::{Ruleset, spell_lands};
use grundy_search::misere::Component;
use grundy_search::{Budget, Stopped};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::io::{self, Write};

/// The lands whose lines a thread makes at once.
const RUN: usize = 1 << 13;

/// The lands whose sum has a tree.
type Source = Vec<Box<[u64]>>;

/// Lands, each after the number that it is sorted by.
type Order = Vec<(u64, Id)>;

/// For each `tree` statement, its number.
type Names = BTreeMap<Source, usize>;

impl Certificate {
    /// Writes it as plain text, which the caller may compress with gzip.
    pub fn write(&mut self, out: impl Write) -> io::Result<()> {
        self.write_within(out, &Budget::default())
    }

    /// [`Self::write`], within a budget. If that runs out, the error holds the [`Stopped`].
    pub fn write_within(&mut self, mut out: impl Write, budget: &Budget) -> io::Result<()> {
        let budget = &budget.with_threads(self.workers.threads);
        let (order, sources) = self.order(budget).map_err(io::Error::other)?;
        let names: Names = sources.into_iter().zip(0..).collect();
        let has_misere_swaps = self.convention == Convention::Misere && !self.swaps.is_empty();
        let is_plain = self.is_planar && !has_misere_swaps && self.claims.count_bounds() == 0;
        let version = if is_plain { 1 } else { 2 };
        let rules = self.convention.rules()[usize::from(!self.is_planar)];
        let mut head = format!("grundy-certificate {version}\nrules {rules}\n");
        let engine = self.workers.rules().engine();
        self.swaps
            .iter()
            .for_each(|&line| _ = writeln!(head, "swap {}", engine.planar().swap_text(line)));
        names.keys().for_each(|lands| _ = writeln!(head, "tree {}", spell_lands(engine, lands)));
        out.write_all(head.as_bytes())?;
        for round in order.chunks(4 * RUN * self.workers.threads) {
            let parts = self.workers.map(round, RUN, budget, |rules, run| {
                let mut text = String::new();
                run.iter().for_each(|&(_, land)| {
                    write_claims(rules, &self.claims, &names, land, &mut text)
                });
                Ok(text)
            });
            parts
                .map_err(io::Error::other)?
                .iter()
                .try_for_each(|part| out.write_all(part.as_bytes()))?;
        }
        let mut tail = String::new();
        self.rewrites.iter().for_each(|line| _ = writeln!(tail, "{line}"));
        self.targets
            .iter()
            .for_each(|(target, verdict)| _ = writeln!(tail, "target {target} {verdict}"));
        let lemmas = self.swaps.len() + names.len() + self.rewrites.len();
        _ = writeln!(tail, "end {}", lemmas + self.claims() + self.targets.len());
        out.write_all(tail.as_bytes())
    }

    /// The lands in the order of their claims, and the trees that the claims need.
    ///
    /// A claim rests only on smaller positions, and on its own position's replies. Keys with a
    /// common start are kept together, since they compress well.
    fn order(&self, budget: &Budget) -> Result<(Order, BTreeSet<Source>), Stopped> {
        let (claims, mut order) = (&self.claims, Vec::with_capacity(self.claims.lands.len()));
        let mut sources: BTreeSet<_> = self.trees.iter().map(|land| vec![land.clone()]).collect();
        let starts: Vec<_> = (0..claims.lands.len()).step_by(RUN).collect();
        for round in starts.chunks(16 * self.workers.threads) {
            let runs = self.workers.map(round, 1, budget, |rules, start| {
                let (mut places, mut sources) = (Vec::new(), BTreeSet::new());
                for land in
                    (start[0]..claims.lands.len().min(start[0] + RUN)).map(|land| land as Id)
                {
                    let key = claims.key(land);
                    let (size, start) = match rules {
                        _ if claims.lands[land as usize].nimber.is_none()
                            && claims.bound(land).is_none()
                            && claims.replies(land).next().is_none() =>
                        {
                            continue;
                        }
                        Ruleset::Normal(engine) => (engine.lives(key), key[0].reverse_bits()),
                        Ruleset::Misere(misere) => {
                            sources.extend(misere.components(key).into_iter().filter_map(
                                |component| match component {
                                    Component::Tree(lands) => Some(lands),
                                    Component::Land(_) => None,
                                },
                            ));
                            (misere.size(key), key[key.len() - 1])
                        }
                    };
                    places.push(((size as u64) << 48 | start >> 16, land));
                }
                Ok((places, sources))
            })?;
            for (places, own) in runs {
                order.extend(places);
                sources.extend(own);
            }
        }
        order.sort_unstable_by(|a, b| {
            a.0.cmp(&b.0).then_with(|| claims.key(a.1).cmp(claims.key(b.1)))
        });
        Ok((order, sources))
    }
}

/// Adds the lines about one land.
fn write_claims(rules: &mut Ruleset, claims: &Claims, names: &Names, land: Id, text: &mut String) {
    let components = match rules {
        Ruleset::Normal(_) => vec![Component::Land(claims.key(land).into())],
        Ruleset::Misere(misere) => misere.components(claims.key(land)),
    };
    let engine = rules.engine();
    let spell = |component: &Component| match component {
        Component::Land(key) => engine.spell(key),
        Component::Tree(lands) => format!("[{}]", names[lands]),
    };
    let parts: Vec<String> = components.iter().map(spell).collect();
    for (value, Reply { component, origin }) in claims.replies(land) {
        let mut parts: Vec<&str> = parts.iter().map(String::as_str).collect();
        let reply = match &components[usize::from(component)] {
            Component::Tree(_) => "by tree".to_owned(),
            // The land that is moved in comes first, so that its regions are counted from zero.
            Component::Land(key) => {
                parts.swap(0, component.into());
                let beside: Vec<_> =
                    parts[1..].iter().copied().filter(|part| !part.starts_with('[')).collect();
                engine.describe(key, origin, &beside)
            }
        };
        _ = writeln!(text, "claim {} not {value} {reply}", parts.join("+"));
    }
    if let Some(bound) = claims.bound(land) {
        _ = writeln!(text, "claim {} at most {bound}", parts.join("+"));
    }
    if let Some(value) = claims.lands[land as usize].nimber {
        _ = writeln!(text, "claim {} is {value}", parts.join("+"));
    }
}
