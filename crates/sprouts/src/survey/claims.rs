//! Reconstructs the proof behind a search, and divides its work among its claims.
//!
//! A claim's *share* is its own work plus, for each claim that it depends on, that claim's share
//! divided by its number of uses. The cost sub-network is trained on shares and uses.

use grundy_search::{Nimber, Rules, Stage, Sum};
use hashbrown::HashMap;
use std::ops::ControlFlow::Continue;

/// The work of finding a winning reply, counted in children generated.
const REPLY: f32 = 10.0;

/// That a land plus a heap is lost, or that it is won.
pub struct Claim {
    /// The land.
    pub key: Box<[u64]>,
    /// The heap.
    pub heap: Nimber,
    /// Which of the two it claims.
    pub lost: bool,
    /// Its share of the proof's work, counted in children generated.
    pub share: f32,
    /// How many claims rest on it.
    pub uses: u32,
    /// The indices of the earlier claims that it depends on.
    premises: Vec<usize>,
}

/// The claims behind the nimbers of some lands, which are in the order they were solved.
pub(super) fn of(rules: &mut impl Rules, solved: &[(Box<[u64]>, Nimber)]) -> Vec<Claim> {
    let mut proof = Proof::default();
    for (key, nimber) in solved {
        proof.add_loss(rules, key, *nimber);
    }
    let mut claims = proof.claims;
    for at in 0..claims.len() {
        (0..claims[at].premises.len()).for_each(|nth| {
            let premise = claims[at].premises[nth];
            claims[premise].uses += 1;
        });
    }
    for at in 0..claims.len() {
        let part = |&premise: &usize| claims[premise].share / claims[premise].uses as f32;
        claims[at].share += claims[at].premises.iter().map(part).sum::<f32>();
    }
    claims
}

#[derive(Default)]
struct Proof {
    claims: Vec<Claim>,
    /// The place of each claim so far: by its land if it is of a loss, else by its land and heap.
    losses: HashMap<Box<[u64]>, usize>,
    wins: HashMap<(Box<[u64]>, Nimber), usize>,
}

impl Proof {
    fn push(&mut self, land: (&[u64], Nimber), lost: bool, work: f32, on: Vec<usize>) -> usize {
        let (key, heap) = (land.0.into(), land.1);
        self.claims.push(Claim { key, heap, lost, share: work, uses: 0, premises: on });
        self.claims.len() - 1
    }

    fn add_loss(&mut self, rules: &mut impl Rules, key: &[u64], nimber: Nimber) {
        let mut options = Vec::new();
        let _ = rules.options(key, |option| {
            options.push(option.clone());
            Continue(())
        });
        let mut premises: Vec<usize> =
            (0..nimber).filter_map(|heap| self.win(rules, key, heap)).collect();
        for option in &options {
            // Given the nimbers of the other lands, a couple remains for the land solved last.
            let place = |key: &&[u64]| self.losses.get(*key).copied().unwrap_or(usize::MAX);
            let Some(last) = option.lands().max_by_key(place) else { continue };
            let mut heap = option.heap() ^ nimber;
            for &at in
                option.lands().filter(|&key| key != last).flat_map(|key| self.losses.get(key))
            {
                premises.push(at);
                heap ^= self.claims[at].heap;
            }
            premises.extend(self.win(rules, last, heap));
        }
        premises.sort_unstable();
        premises.dedup();
        let at = self.push((key, nimber), true, options.len() as f32, premises);
        self.losses.insert(key.into(), at);
    }

    /// The claim that a land plus a heap is won, by the reply that was known first. There is none
    /// in the rare case that the search knew the reply by another key.
    fn win(&mut self, rules: &mut impl Rules, key: &[u64], heap: Nimber) -> Option<usize> {
        let couple = (key.into(), heap);
        if let Some(&at) = self.wins.get(&couple) {
            return Some(at);
        }
        let mut first = self.losses.get(key).map(|&at| vec![at]);
        for stage in [Stage::Early, Stage::Late] {
            let _ = rules.options_at(key, stage, |option| {
                let is_earlier = |premises: &Vec<usize>| {
                    first.as_ref().is_none_or(|first| premises.iter().max() < first.iter().max())
                };
                if let Some(premises) = self.loss_of(option, heap).filter(is_earlier) {
                    first = Some(premises);
                }
                Continue(())
            });
            if first.is_some() {
                break;
            }
        }
        let at = self.push((key, heap), false, REPLY, first?);
        self.wins.insert(couple, at);
        Some(at)
    }

    /// The claims that show a sum plus a heap to be lost, if those so far do.
    fn loss_of(&self, sum: &Sum, heap: Nimber) -> Option<Vec<usize>> {
        let places = || sum.lands().map(|key| self.losses.get(key).copied());
        let nimber = places().try_fold(sum.heap(), |all, at| Some(all ^ self.claims[at?].heap))?;
        (nimber == heap).then(|| places().flatten().collect())
    }
}
