//! Extracts the claims that a proof needs from the solver's tables, from the targets down.
//!
//! A claim that a land has a nimber requires a refutation of every move, so those are followed at
//! once. A refutation can use any winning reply, so its choice is postponed. By then most of the
//! lands that the proof needs anyway are known, and the reply that adds least can be taken.
//!
//! Threads generate the moves of a batch of lands, and one thread then records the results in
//! order. So the proof does not depend on the number of threads.

use super::claims::{Claims, Id};
use super::options::{Lemmas, Played, Tables, weight};
use super::workers::Workers;
use super::{Certificate, Goal, Verdict};
use crate::engine::Source;
use crate::notation::write_land;
use crate::ruleset::Ruleset;
use crate::{Position, Solver};
use grundy_search::misere::Parts;
use grundy_search::{Budget, Nimber, Stopped, Sum};
use std::collections::BinaryHeap;

/// The lands of a batch cannot use one another's choices, so it stays a small part of the proof.
const LANDS_PER_BATCHED: usize = 512;
const MAX_BATCH: usize = 1024;

/// The lands that a thread takes at once.
const RUN: usize = 4;

/// What is still to be shown of a land and a nimber. The greatest is taken first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// That the land does not have the nimber, in any way.
    Differs,
    /// That it has a move to the nimber, which is below its own.
    Reaches,
    /// That no move leads to the nimber, which is its own or an upper bound.
    Avoids,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Need {
    kind: Kind,
    /// The bits of a positive float, which keep its order.
    cost: u32,
    land: Id,
    nimber: Nimber,
}

pub(super) struct Gatherer<'a> {
    pub solver: &'a mut Solver,
    budget: Budget,
    memory: usize,
    proof: Certificate,
    needs: BinaryHeap<Need>,
}

fn tables<'a>(solver: &'a mut Solver, claims: &'a Claims, budget: &'a Budget) -> Tables<'a> {
    let (has_shed, root_bytes) = (solver.progress().snapshot().evicted > 0, solver.root_bytes);
    Tables { known: solver.search.known(), claims, has_shed, root_bytes, budget }
}

impl<'a> Gatherer<'a> {
    /// The proof may take `memory` bytes.
    pub fn new(solver: &'a mut Solver, budget: &Budget, memory: usize) -> Self {
        let workers = Workers::new(&solver.rules, solver.search.threads());
        let budget = budget.with_threads(workers.threads);
        let (swaps, trees, claims, rewrites, targets) = Default::default();
        let proof = Certificate {
            convention: solver.convention(),
            is_planar: true,
            workers,
            swaps,
            trees,
            claims,
            rewrites,
            targets,
        };
        Gatherer { solver, budget, memory, proof, needs: BinaryHeap::new() }
    }

    /// Notes that a parent book has the lands of a sum.
    pub fn publish(&mut self, sum: &Sum) {
        for (key, cost) in sum.lands().zip(sum.costs()) {
            let id = self.proof.claims.intern(key, cost);
            self.proof.claims.lands[id as usize].is_published = true;
        }
    }

    /// Adds a target to the proof, and says what is claimed of it.
    pub fn target(&mut self, target: &Position, goal: Goal) -> Result<Verdict, Stopped> {
        let (sum, mut lemmas) = (self.solver.sum(target, &self.budget)?, Lemmas::default());
        self.proof.is_planar &= target.is_planar();
        let mut planar = Vec::new();
        target.each_piece(|piece| {
            planar.extend(self.solver.rules.engine().planar_lands(piece));
            if let Ruleset::Misere(misere) = &mut self.solver.rules {
                let mut lands = Parts::default();
                misere.moves().add_parts(piece, &mut lands);
                lemmas.lands.push(lands);
            }
        });
        for land in planar {
            self.budget.check()?;
            let engine = self.solver.rules.engine().planar();
            lemmas.swaps.extend(engine.simplified(Source::Regions(&land)).swaps);
            // A land as given may be open to many swaps, in many orders with different results.
            // The checker is shown the ones that were made, last first.
            for pair in engine.swap_steps(&land).windows(2).rev() {
                let ([before, after], heap) =
                    ([0, 1].map(|side| write_land(&pair[side].0)), pair[0].1 ^ pair[1].1);
                self.proof.rewrites.push(format!("rewrite {before} = {after} + *{heap}"));
            }
        }
        self.rely_on(lemmas);
        let verdict = if goal == Goal::Nimber {
            Verdict::Nimber(self.claim_all(&sum)?)
        } else if self.solver.search.is_lost(&sum, &self.budget)? {
            self.claim_all(&sum).map(|_| Verdict::Loss)?
        } else {
            self.differs(&sum, 0).map(|()| Verdict::Win)?
        };
        self.proof.targets.push((target.clone(), verdict));
        Ok(verdict)
    }

    /// Meets every need.
    pub fn finish(mut self) -> Result<Certificate, Stopped> {
        let budget = self.budget.clone();
        budget.aside(|| {
            while let batch = self.batch()
                && !batch.is_empty()
            {
                let (lands, waiting) = (self.proof.claims.lands.len(), self.needs.len());
                budget.progress(format_args!(
                    "{lands} lands in the proof, {waiting} claims waiting"
                ))?;
                if self.proof.claims.bytes() > self.memory {
                    return Err(Stopped::Memory);
                }
                if batch[0].kind == Kind::Avoids {
                    self.avoid(&batch)
                } else {
                    self.refute(&batch)
                }?;
            }
            Ok(self.proof)
        })
    }

    /// The greatest needs that are still open, all of one kind.
    fn batch(&mut self) -> Vec<Need> {
        let size = (self.proof.claims.lands.len() / LANDS_PER_BATCHED).clamp(1, MAX_BATCH);
        let mut batch = Vec::<Need>::new();
        while let Some(&need) = self.needs.peek()
            && batch.len() < size
            && batch.first().is_none_or(|first| first.kind == need.kind)
        {
            self.needs.pop();
            batch.extend(self.is_open(need).then_some(need));
        }
        batch
    }

    fn is_open(&self, Need { kind, land, nimber, .. }: Need) -> bool {
        let claims = &self.proof.claims;
        match kind {
            Kind::Avoids => true,
            Kind::Differs if claims.lands[land as usize].nimber.is_some() => false,
            Kind::Differs if claims.bound(land).is_some_and(|bound| bound < nimber) => false,
            _ => claims.refutation(land, nimber).flatten().is_none(),
        }
    }

    fn avoid(&mut self, batch: &[Need]) -> Result<(), Stopped> {
        let Certificate { workers, claims, .. } = &self.proof;
        let tables = tables(self.solver, claims, &self.budget);
        let runs = workers.map(batch, 1, &self.budget, |rules, run| {
            tables.unanswered(rules, claims.key(run[0].land), run[0].nimber)
        })?;
        for (need, (sums, lemmas)) in batch.iter().zip(runs) {
            self.rely_on(lemmas);
            sums.iter().try_for_each(|sum| self.differs(sum, need.nimber))?;
        }
        Ok(())
    }

    fn refute(&mut self, batch: &[Need]) -> Result<(), Stopped> {
        let Certificate { workers, claims, .. } = &self.proof;
        let tables = tables(self.solver, claims, &self.budget);
        let runs = workers.map(batch, RUN, &self.budget, |rules, run| {
            let reply =
                |need: &Need| tables.cheapest_reply(rules, claims.key(need.land), need.nimber);
            run.iter().map(reply).collect::<Result<Vec<_>, _>>()
        })?;
        for (&need, reply) in batch.iter().zip(runs.into_iter().flatten()) {
            if !self.is_open(need) || (reply.is_none() && self.claim_bound(need)?) {
                continue;
            }
            match reply.map_or_else(|| self.search_reply(need), |reply| Ok(Some(reply)))? {
                Some(Played { sum, reply, lemmas }) => {
                    self.proof.claims.refute(need.land, need.nimber, Some(reply));
                    self.rely_on(lemmas);
                    self.claim_all(&sum)?
                }
                // With no move to the nimber, the land's own is smaller.
                None => self.claim(need.land)?,
            };
        }
        Ok(())
    }

    /// Meets a need by an upper bound, if the land's nimber is unknown and the tables give one.
    fn claim_bound(&mut self, Need { kind, land, nimber, .. }: Need) -> Result<bool, Stopped> {
        if kind != Kind::Differs || self.known(land).is_some() {
            return Ok(false);
        }
        let Certificate { workers, claims, .. } = &mut self.proof;
        let tables = tables(self.solver, claims, &self.budget);
        let Some(bound) = tables.bound(workers.rules(), claims.key(land), nimber)? else {
            return Ok(false);
        };
        claims.bounds.insert(land, bound);
        self.need(Kind::Avoids, land, bound);
        Ok(true)
    }

    /// Searches for a reply that the tables have forgotten, or were filled without.
    fn search_reply(&mut self, Need { land, nimber, .. }: Need) -> Result<Option<Played>, Stopped> {
        if self.known(land).is_some_and(|own| own <= nimber) {
            return Ok(None);
        }
        let Certificate { workers, claims, .. } = &mut self.proof;
        let mut options =
            tables(self.solver, claims, &self.budget).options(workers.rules(), claims.key(land))?;
        options.iter_mut().for_each(|option| option.sum.add_heap(nimber));
        let sums: Vec<Sum> = options.iter().map(|option| option.sum.clone()).collect();
        Ok(self.solver.search.find_lost(&sums, &self.budget)?.map(|at| options.swap_remove(at)))
    }

    fn rely_on(&mut self, Lemmas { swaps, lands }: Lemmas) {
        self.proof.swaps.extend(swaps);
        let Ruleset::Misere(misere) = &self.solver.rules else { return };
        for key in lands.iter().flat_map(|lands| misere.replaced(lands)) {
            self.proof.trees.get_or_insert_with(key, |key| key.into());
        }
    }

    fn sum(&self, land: Id) -> Sum {
        let (mut sum, claims) = (Sum::default(), &self.proof.claims);
        sum.add_land(claims.key(land), claims.lands[land as usize].cost);
        sum
    }

    fn known(&mut self, land: Id) -> Option<Nimber> {
        let sum = self.sum(land);
        self.solver.search.known_nimbers(&sum).next().flatten()
    }

    fn need(&mut self, kind: Kind, land: Id, nimber: Nimber) {
        let cost = self.proof.claims.lands[land as usize].cost.to_bits();
        self.needs.push(Need { kind, cost, land, nimber });
    }

    /// Puts a land's nimber into the proof, and returns it.
    fn claim(&mut self, land: Id) -> Result<Nimber, Stopped> {
        if let Some(nimber) = self.proof.claims.lands[land as usize].nimber {
            return Ok(nimber);
        }
        let nimber = match self.known(land) {
            Some(nimber) => nimber,
            None => self.solver.search.nimber(&self.sum(land), &self.budget)?,
        };
        self.proof.claims.lands[land as usize].nimber = Some(nimber);
        (0..nimber).for_each(|smaller| self.need(Kind::Reaches, land, smaller));
        self.need(Kind::Avoids, land, nimber);
        Ok(nimber)
    }

    /// Puts the nimbers of a sum's lands into the proof, and returns its own.
    pub fn claim_all(&mut self, sum: &Sum) -> Result<Nimber, Stopped> {
        sum.lands().zip(sum.costs()).try_fold(sum.heap(), |total, (key, cost)| {
            let land = self.proof.claims.intern(key, cost);
            Ok(total ^ self.claim(land)?)
        })
    }

    /// Shows that a sum does not have this nimber: by the nimbers of all its lands but one, and
    /// by ruling out a value for that one. It is one that the search left unsolved, if any is.
    fn differs(&mut self, sum: &Sum, nimber: Nimber) -> Result<(), Stopped> {
        let claims = &mut self.proof.claims;
        let known = self.solver.search.known_nimbers(sum).zip(sum.lands().zip(sum.costs()));
        let rank = |(known, (key, cost)): (Option<Nimber>, _)| {
            let id = claims.intern(key, cost);
            let land = &claims.lands[id as usize];
            let weight = weight(cost, known.unwrap_or(0)).to_bits();
            (land.nimber.is_none(), known.is_none(), !land.is_published, weight, id)
        };
        let mut lands: Vec<_> = known.map(rank).collect();
        lands.sort_unstable();
        let Some((.., last)) = lands.pop() else { return Ok(()) };
        let value = lands
            .into_iter()
            .try_fold(nimber ^ sum.heap(), |value, (.., land)| Ok(value ^ self.claim(land)?))?;
        let claims = &mut self.proof.claims;
        if claims.lands[last as usize].nimber.is_none() && claims.refutation(last, value).is_none()
        {
            claims.refute(last, value, None);
            self.need(Kind::Differs, last, value);
        }
        Ok(())
    }
}
