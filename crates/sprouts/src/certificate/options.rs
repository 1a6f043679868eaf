//! What a proof needs of the moves of one land. This only reads the tables, so threads share it.

use super::claims::{Claims, Reply};
use crate::engine::Line;
use crate::ruleset::Ruleset;
use crate::solver::sum_bytes;
use grundy_search::misere::Parts;
use grundy_search::weight::exp2;
use grundy_search::{Budget, Known, Nimber, Rules, Stage, Stopped, Sum};
use std::ops::ControlFlow::{self, Break, Continue};

/// What the checker needs, to match positions with the solver's forms of them.
#[derive(Default)]
pub(super) struct Lemmas {
    pub swaps: Vec<Line>,
    /// In misère play, lands of which some may be replaced by their trees.
    pub lands: Vec<Parts>,
}

impl Lemmas {
    fn add(&mut self, swaps: &[Line], lands: Option<&Parts>) {
        for swap in swaps {
            if !self.swaps.contains(swap) {
                self.swaps.push(*swap);
            }
        }
        self.lands.extend(lands.cloned());
    }
}

/// A move, and the position after it.
pub(super) struct Played {
    pub sum: Sum,
    pub reply: Reply,
    pub lemmas: Lemmas,
}

/// A move, while it is being looked at.
struct Offer<'a> {
    sum: &'a Sum,
    reply: Reply,
    swaps: &'a [Line],
    lands: Option<&'a Parts>,
}

impl Offer<'_> {
    fn keep(&self) -> Played {
        let mut lemmas = Lemmas::default();
        lemmas.add(self.swaps, self.lands);
        Played { sum: self.sum.clone(), reply: self.reply, lemmas }
    }
}

/// The tables, as they stand between two batches of work.
pub(super) struct Tables<'a> {
    pub known: Known<'a>,
    pub claims: &'a Claims,
    /// Whether the solver has evicted anything, so that a claimed land may be unknown to it.
    pub has_shed: bool,
    /// The memory for the options of one land.
    pub root_bytes: usize,
    pub budget: &'a Budget,
}

/// The most winning replies that are compared.
const MAX_CANDIDATES: usize = 64;

const STAGES: [Stage; 2] = [Stage::Early, Stage::Late];

impl Tables<'_> {
    /// Visits the moves of some stages, until `visit` breaks.
    fn each(
        &self,
        rules: &mut Ruleset,
        land: &[u64],
        stages: &[Stage],
        mut visit: impl FnMut(Offer) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let (mut seen, mut result) = (0_u32, Ok(()));
        let mut visit = |offer: Offer| {
            seen += 1;
            result = if seen % 256 == 0 { self.budget.check() } else { Ok(()) };
            if result.is_ok() { visit(offer) } else { Break(()) }
        };
        _ = stages.iter().try_for_each(|&stage| match rules {
            Ruleset::Normal(engine) => {
                engine.each_option(land, stage, &mut |sum, origin, swaps| {
                    visit(Offer { sum, reply: Reply { component: 0, origin }, swaps, lands: None })
                })
            }
            Ruleset::Misere(misere) => misere
                .each_option(land, stage, |sum, made| {
                    let reply = Reply { component: made.component as u16, origin: made.label };
                    visit(Offer { sum, reply, swaps: &made.lands.lemmas, lands: Some(made.lands) })
                })
                .map_continue(drop),
        });
        result
    }

    /// Visits every move. `visit` says whether it has kept the move, which then takes memory.
    fn all(
        &self,
        rules: &mut Ruleset,
        land: &[u64],
        mut visit: impl FnMut(&Offer) -> bool,
    ) -> Result<(), Stopped> {
        let mut bytes = 0;
        self.each(rules, land, &STAGES, |offer| {
            bytes += if visit(&offer) { sum_bytes(offer.sum) } else { 0 };
            if bytes > self.root_bytes { Break(()) } else { Continue(()) }
        })?;
        if bytes > self.root_bytes { Err(Stopped::Memory) } else { Ok(()) }
    }

    pub fn options(&self, rules: &mut Ruleset, land: &[u64]) -> Result<Vec<Played>, Stopped> {
        let mut options = Vec::new();
        self.all(rules, land, |offer| {
            options.push(offer.keep());
            true
        })?;
        Ok(options)
    }

    /// Whether the claims, with those that are waiting, show that a sum does not have this nimber.
    fn is_answered(&self, sum: &Sum, nimber: Nimber) -> bool {
        let lands = sum.lands().map(|key| {
            let id = self.claims.find(key);
            (id, id.and_then(|id| self.claims.lands[id as usize].nimber))
        });
        match as_couple(lands, nimber ^ sum.heap()) {
            Some((Some(id), value)) => {
                id.is_some_and(|id| self.claims.refutation(id, value).is_some())
            }
            Some((None, _)) => true,
            None => false,
        }
    }

    /// The options of a land that the proof does not yet show to differ from this nimber, and the
    /// lemmas for all its options.
    pub fn unanswered(
        &self,
        rules: &mut Ruleset,
        land: &[u64],
        nimber: Nimber,
    ) -> Result<(Vec<Sum>, Lemmas), Stopped> {
        let (mut sums, mut lemmas) = (Vec::new(), Lemmas::default());
        self.all(rules, land, |offer| {
            lemmas.add(offer.swaps, offer.lands);
            let is_new = sums.last() != Some(offer.sum) && !self.is_answered(offer.sum, nimber);
            sums.extend(is_new.then(|| offer.sum.clone()));
            is_new
        })?;
        Ok((sums, lemmas))
    }

    /// The nimber of a sum, if the tables have it. `new` is left with the place and the [`weight`]
    /// of each land that the proof does not yet claim.
    fn value(&self, sum: &Sum, new: &mut Vec<(usize, f32)>) -> Option<Nimber> {
        new.clear();
        let (mut value, lands) = (sum.heap(), sum.lands().zip(sum.costs()));
        for (nth, (known, (key, cost))) in self.known.nimbers(sum).zip(lands).enumerate() {
            let land = (known.is_some() || self.has_shed).then(|| self.claims.get(key)).flatten();
            let own = land.and_then(|land| land.nimber).or(known)?;
            value ^= own;
            match land {
                Some(land) if land.nimber.is_some() => {}
                // It adds nothing to a book, though it still has to be checked.
                Some(land) if land.is_published => new.push((nth, weight(cost, own) * 1e-9)),
                _ => new.push((nth, weight(cost, own))),
            }
        }
        Some(value)
    }

    /// Whether some move is known to lead to this nimber.
    pub fn has_reply(
        &self,
        rules: &mut Ruleset,
        land: &[u64],
        nimber: Nimber,
    ) -> Result<bool, Stopped> {
        let (mut found, mut new) = (false, Vec::new());
        self.each(rules, land, &STAGES, |offer| {
            found = self.value(offer.sum, &mut new) == Some(nimber);
            if found { Break(()) } else { Continue(()) }
        })?;
        Ok(found)
    }

    /// Of the moves that are known to lead to this nimber, the one that is predicted to add least
    /// to the proof.
    pub fn cheapest_reply(
        &self,
        rules: &mut Ruleset,
        land: &[u64],
        nimber: Nimber,
    ) -> Result<Option<Played>, Stopped> {
        let (mut free, mut others, mut new) = (None, Vec::new(), Vec::new());
        self.each(rules, land, &STAGES, |offer| {
            if self.value(offer.sum, &mut new) != Some(nimber) {
                return Continue(());
            } else if new.is_empty() {
                free = Some(offer.keep());
                return Break(());
            }
            others.extend((others.len() < MAX_CANDIDATES).then(|| (offer.keep(), new.clone())));
            Continue(())
        })?;
        if free.is_some() || others.len() <= 1 {
            return Ok(free.or(others.pop().map(|only| only.0)));
        }
        let rated = others.into_iter().map(|(played, new)| {
            let mut factor = |nth| Some(exp2(rules.evaluate(played.sum.lands().nth(nth)?)?.cost));
            (
                new.iter().map(|&(nth, weight)| weight * factor(nth).unwrap_or(1.0)).sum::<f32>(),
                played,
            )
        });
        Ok(rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1))
    }
}

/// Xors the known nimbers of some lands into a heap, and returns it with the land that is left, if
/// any. Returns `None` if more than one is left.
pub(super) fn as_couple<L>(
    lands: impl Iterator<Item = (L, Option<Nimber>)>,
    mut heap: Nimber,
) -> Option<(Option<L>, Nimber)> {
    let mut left = None;
    for (land, nimber) in lands {
        match nimber {
            Some(nimber) => heap ^= nimber,
            None if left.replace(land).is_some() => return None,
            None => {}
        }
    }
    Some((left, heap))
}

/// About how much claiming a land's nimber adds to a proof. A higher nimber is harder to prove.
pub(super) fn weight(cost: f32, nimber: Nimber) -> f32 {
    cost * f32::from(1_u16 << nimber.min(8))
}
