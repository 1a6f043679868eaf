//! Extracts the claims that a proof needs from the solver's tables, from the targets down.
//!
//! A claim that a land has a nimber requires a refutation of every move, so those are followed at
//! once. A refutation can use any winning reply, so its choice is postponed. By then most of the
//! lands that the proof needs anyway are known, and the reply that adds least can be taken.

use super::{Certificate, Goal, Reply};
use crate::engine::{Line, Source};
use crate::notation::write_land;
use crate::ruleset::Ruleset;
use crate::solver::sum_bytes;
use crate::surface::Piece;
use crate::{Position, Solver};
use grundy_search::misere::Parts;
use grundy_search::{Budget, Nimber, Stage, Stopped, Sum};
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{self, Break, Continue};

/// What a land takes while it is claimed or waiting, with the slack of the tables that hold it.
const BYTES_PER_LAND: usize = 320;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Land {
    /// The bits of a positive float, which keep its order.
    cost: u32,
    key: Box<[u64]>,
}

impl Land {
    fn all(sum: &Sum) -> impl Iterator<Item = Land> {
        sum.lands()
            .zip(sum.costs())
            .map(|(key, cost)| Land { cost: cost.to_bits(), key: key.into() })
    }

    fn sum(&self) -> Sum {
        let mut sum = Sum::default();
        sum.add_land(&self.key, f32::from_bits(self.cost));
        sum
    }
}

/// What is still to be shown of a land. The greatest is taken first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// That it does not have this nimber, in any way.
    Differs(Land, Nimber),
    /// That it has a move to this nimber, which is below its own.
    Reaches(Land, Nimber),
    /// That no move leads to this nimber, which is its own.
    Avoids(Land, Nimber),
}

/// A move, and the position after it.
struct Played {
    sum: Sum,
    reply: Reply,
    lemmas: Lemmas,
}

/// What the checker needs, to match a position with the solver's form of it.
enum Lemmas {
    Swaps(Vec<Line>),
    /// The trees of whichever of these lands have one.
    Trees(Parts),
}

/// Calls `visit` with the position after each move of a stage, and a way to keep that move.
fn each_option(
    rules: &mut Ruleset,
    land: &Land,
    stage: Stage,
    mut visit: impl FnMut(&Sum, &dyn Fn() -> Played) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut sum = Sum::default();
    match rules {
        Ruleset::Normal(engine) => engine
            .planar()
            .each_child_at(&land.key, stage, |child| {
                let (reply, swaps) = (Reply { component: 0, origin: child.origin }, child.swaps);
                child.write_sum(&mut sum);
                visit(&sum, &|| Played {
                    reply,
                    lemmas: Lemmas::Swaps(swaps.into()),
                    sum: sum.clone(),
                })
            })
            .map_continue(drop),
        Ruleset::Misere(_) if stage == Stage::Late => Continue(()),
        Ruleset::Misere(misere) => misere.each_option(&land.key, |sum, made| {
            let reply = Reply { component: made.component as u16, origin: made.label };
            visit(sum, &|| Played {
                reply,
                lemmas: Lemmas::Trees(made.lands.clone()),
                sum: sum.clone(),
            })
        }),
    }
}

struct ProofExtractor<'a> {
    solver: &'a mut Solver,
    budget: &'a Budget,
    proof: Certificate,
    needs: BinaryHeap<Need>,
}

pub(super) fn gather(
    solver: &mut Solver,
    targets: &[Position],
    goal: Goal,
    budget: &Budget,
    memory: usize,
) -> Result<Certificate, Stopped> {
    let (swaps, trees, claims, closing) = Default::default();
    let proof = Certificate { rules: solver.rules.clone(), swaps, trees, claims, closing };
    let mut extractor = ProofExtractor { solver, budget, proof, needs: BinaryHeap::new() };
    for target in targets {
        extractor.target(target, goal)?;
    }
    while let Some(need) = extractor.needs.pop() {
        budget.check()?;
        if (extractor.proof.claims.len() + extractor.needs.len() / 3) * BYTES_PER_LAND > memory {
            return Err(Stopped::Memory);
        }
        match need {
            Need::Differs(land, _) if extractor.claimed(&land.key).is_some() => {}
            Need::Differs(land, nimber) | Need::Reaches(land, nimber) => {
                extractor.refute(land, nimber)?
            }
            Need::Avoids(land, nimber) => {
                for option in extractor.options(&land)? {
                    extractor.rely_on(option.lemmas);
                    extractor.differs(&option.sum, nimber)?;
                }
            }
        }
    }
    Ok(extractor.proof)
}

impl ProofExtractor<'_> {
    fn target(&mut self, target: &Position, goal: Goal) -> Result<(), Stopped> {
        let sum = self.solver.sum(target, self.budget)?;
        for land in target.lands() {
            self.budget.check()?;
            let lemmas = match &mut self.solver.rules {
                Ruleset::Normal(engine) => {
                    Lemmas::Swaps(engine.planar().simplified(Source::Regions(&land)).swaps.to_vec())
                }
                Ruleset::Misere(misere) => {
                    let mut lands = Parts::default();
                    misere.moves().add_parts(Piece::Planar(&land), &mut lands);
                    Lemmas::Trees(lands)
                }
            };
            // A land as given may be open to many swaps, in many orders with different results.
            // The checker is shown the ones that were made, last first.
            for pair in self.solver.rules.engine().planar().swap_steps(&land).windows(2).rev() {
                let [before, after] = [0, 1].map(|side| write_land(&pair[side].0));
                self.proof
                    .closing
                    .push(format!("rewrite {before} = {after} + *{}", pair[0].1 ^ pair[1].1));
            }
            self.rely_on(lemmas);
        }
        let shown = if goal == Goal::Nimber {
            format!("nimber {}", self.claim_all(&sum)?)
        } else if self.solver.search.is_lost(&sum, self.budget)? {
            self.claim_all(&sum)?;
            "loss".to_owned()
        } else {
            self.differs(&sum, 0)?;
            "win".to_owned()
        };
        self.proof.closing.push(format!("target {target} {shown}"));
        Ok(())
    }

    fn rely_on(&mut self, lemmas: Lemmas) {
        match (lemmas, &self.solver.rules) {
            (Lemmas::Swaps(swaps), _) => self.proof.swaps.extend(swaps),
            (Lemmas::Trees(lands), Ruleset::Misere(misere)) => {
                self.proof.trees.extend(misere.replaced(&lands).into_iter().map(Box::from))
            }
            (Lemmas::Trees(_), Ruleset::Normal(_)) => {}
        }
    }

    fn claimed(&self, key: &[u64]) -> Option<Nimber> {
        self.proof.claims.get(key)?.nimber
    }

    fn has_reply(&self, key: &[u64], nimber: Nimber) -> bool {
        self.proof
            .claims
            .get(key)
            .is_some_and(|land| land.replies.iter().any(|reply| reply.0 == nimber))
    }

    /// Puts a land's nimber into the proof, and returns it.
    fn claim(&mut self, land: Land) -> Result<Nimber, Stopped> {
        if let Some(nimber) = self.claimed(&land.key) {
            return Ok(nimber);
        }
        let sum = land.sum();
        let known = self.solver.search.known_nimbers(&sum).next().flatten();
        let nimber = known.map_or_else(|| self.solver.search.nimber(&sum, self.budget), Ok)?;
        self.proof.claims.entry(land.key.clone()).or_default().nimber = Some(nimber);
        self.needs.extend((0..nimber).map(|smaller| Need::Reaches(land.clone(), smaller)));
        self.needs.push(Need::Avoids(land, nimber));
        Ok(nimber)
    }

    fn claim_all(&mut self, sum: &Sum) -> Result<Nimber, Stopped> {
        Land::all(sum).try_fold(sum.heap(), |total, land| Ok(total ^ self.claim(land)?))
    }

    /// Shows that a sum does not have this nimber: by the nimbers of all its lands but one, and
    /// by ruling out a value for that one. It is one that the search left unsolved, if any is.
    fn differs(&mut self, sum: &Sum, nimber: Nimber) -> Result<(), Stopped> {
        let known: Vec<_> = self.solver.search.known_nimbers(sum).collect();
        let mut lands: Vec<_> = Land::all(sum).zip(known).collect();
        lands.sort_by_key(|(land, known)| {
            (self.claimed(&land.key).is_none(), known.is_none(), land.cost)
        });
        let Some((last, _)) = lands.pop() else { return Ok(()) };
        let value = lands
            .into_iter()
            .try_fold(nimber ^ sum.heap(), |value, (land, _)| Ok(value ^ self.claim(land)?))?;
        if self.claimed(&last.key).is_none() && !self.has_reply(&last.key, value) {
            self.needs.push(Need::Differs(last, value));
        }
        Ok(())
    }

    /// Shows that a land does not have this nimber.
    fn refute(&mut self, land: Land, nimber: Nimber) -> Result<(), Stopped> {
        if self.has_reply(&land.key, nimber) {
            return Ok(());
        }
        let mut reply = self.cheapest_known_reply(&land, nimber)?;
        let own = self.solver.search.known_nimbers(&land.sum()).next().flatten();
        // The tables may have forgotten the reply, or have been filled without it.
        if reply.is_none() && own.is_none_or(|own| own > nimber) {
            let mut options = self.options(&land)?;
            options.iter_mut().for_each(|option| option.sum.add_heap(nimber));
            let sums: Vec<Sum> = options.iter().map(|option| option.sum.clone()).collect();
            reply =
                self.solver.search.find_lost(&sums, self.budget)?.map(|at| options.swap_remove(at));
        }
        // With no move to the nimber, the land's own is smaller.
        let Some(reply) = reply else {
            return self.claim(land).map(drop);
        };
        self.proof.claims.entry(land.key).or_default().replies.push((nimber, reply.reply));
        self.rely_on(reply.lemmas);
        self.claim_all(&reply.sum).map(drop)
    }

    /// Of the moves that are known to lead to this nimber, the one that adds least to the proof.
    /// Late moves are tried only if there is no early one.
    fn cheapest_known_reply(
        &mut self,
        land: &Land,
        nimber: Nimber,
    ) -> Result<Option<Played>, Stopped> {
        let Certificate { rules, claims, .. } = &mut self.proof;
        // A claimed land is known too, unless the tables have evicted it.
        let has_shed = self.solver.search.progress().snapshot().evicted > 0;
        let (mut best, mut least, mut seen) = (None, f32::INFINITY, 0_u32);
        for stage in [Stage::Early, Stage::Late] {
            let _ = each_option(rules, land, stage, |sum, played| {
                let known = self.solver.search.known_nimbers(sum).zip(sum.lands().zip(sum.costs()));
                let claimed = |key: &[u64]| claims.get(key).and_then(|land| land.nimber);
                let (mut value, mut added) = (Some(sum.heap()), 0.0);
                for (known, (key, cost)) in known {
                    let claimed = (known.is_some() || has_shed).then(|| claimed(key)).flatten();
                    value = value.zip(claimed.or(known)).map(|(value, own)| value ^ own);
                    added += if claimed.is_some() { 0.0 } else { cost };
                }
                if value == Some(nimber) && added < least {
                    (best, least) = (Some(played()), added);
                }
                seen += 1;
                if least == 0.0 || (seen % 256 == 0 && self.budget.check().is_err()) {
                    Break(())
                } else {
                    Continue(())
                }
            });
            if best.is_some() {
                break;
            }
        }
        self.budget.check().map(|()| best)
    }

    fn options(&mut self, land: &Land) -> Result<Vec<Played>, Stopped> {
        let (mut options, mut bytes, mut result) = (Vec::new(), 0, Ok(()));
        let mut keep = |sum: &Sum, played: &dyn Fn() -> Played| {
            bytes += sum_bytes(sum);
            options.push(played());
            if options.len() % 256 == 0 {
                result = if bytes > self.solver.root_bytes {
                    Err(Stopped::Memory)
                } else {
                    self.budget.check()
                };
            }
            if result.is_ok() { Continue(()) } else { Break(()) }
        };
        let _ = [Stage::Early, Stage::Late]
            .into_iter()
            .try_for_each(|stage| each_option(&mut self.proof.rules, land, stage, &mut keep));
        result.map(|()| options)
    }
}
