//! What each claim of a search's proof costs, when the claims that rest on one share its cost.

use grundy_search::{Nimber, Rules, Stage, Sum};
use hashbrown::HashMap;
use std::ops::ControlFlow::Continue;

/// Finding a reply takes about as long as making so many children.
const REPLY: f32 = 10.0;

/// That a land plus a heap is lost, or that it is won.
pub struct Claim {
    /// The land.
    pub key: Box<[u64]>,
    /// The heap.
    pub heap: Nimber,
    /// Which of the two it claims.
    pub lost: bool,
    /// In children made: its own work, and an equal part of the share of each claim it rests on.
    pub share: f32,
    /// How many claims rest on it.
    pub uses: u32,
    /// Earlier claims, by their places.
    grounds: Vec<usize>,
}

/// The claims behind the nimbers of some lands, which are in the order they were solved.
pub(super) fn of(rules: &mut impl Rules, solved: &[(Box<[u64]>, Nimber)]) -> Vec<Claim> {
    let mut proof = Proof::default();
    for (key, nimber) in solved {
        proof.add_loss(rules, key, *nimber);
    }
    let mut claims = proof.claims;
    for at in 0..claims.len() {
        (0..claims[at].grounds.len()).for_each(|nth| {
            let ground = claims[at].grounds[nth];
            claims[ground].uses += 1;
        });
    }
    for at in 0..claims.len() {
        let part = |&ground: &usize| claims[ground].share / claims[ground].uses as f32;
        claims[at].share += claims[at].grounds.iter().map(part).sum::<f32>();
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
        self.claims.push(Claim { key, heap, lost, share: work, uses: 0, grounds: on });
        self.claims.len() - 1
    }

    fn add_loss(&mut self, rules: &mut impl Rules, key: &[u64], nimber: Nimber) {
        let mut options = Vec::new();
        let _ = rules.options(key, |option| {
            options.push(option.clone());
            Continue(())
        });
        let mut grounds: Vec<usize> =
            (0..nimber).filter_map(|heap| self.win(rules, key, heap)).collect();
        for option in &options {
            // The nimbers of all but its last land to be solved leave a question about that one.
            let place = |key: &&[u64]| self.losses.get(*key).copied().unwrap_or(usize::MAX);
            let Some(last) = option.lands().max_by_key(place) else { continue };
            let mut heap = option.heap() ^ nimber;
            for &at in
                option.lands().filter(|&key| key != last).flat_map(|key| self.losses.get(key))
            {
                grounds.push(at);
                heap ^= self.claims[at].heap;
            }
            grounds.extend(self.win(rules, last, heap));
        }
        grounds.sort_unstable();
        grounds.dedup();
        let at = self.push((key, nimber), true, options.len() as f32, grounds);
        self.losses.insert(key.into(), at);
    }

    /// The claim that a land plus a heap is won, by the reply that was known first. There is none
    /// in the rare case that the search knew the reply by another key.
    fn win(&mut self, rules: &mut impl Rules, key: &[u64], heap: Nimber) -> Option<usize> {
        let question = (key.into(), heap);
        if let Some(&at) = self.wins.get(&question) {
            return Some(at);
        }
        let mut first = self.losses.get(key).map(|&at| vec![at]);
        for stage in [Stage::Early, Stage::Late] {
            let _ = rules.options_at(key, stage, |option| {
                let is_earlier = |grounds: &Vec<usize>| {
                    first.as_ref().is_none_or(|first| grounds.iter().max() < first.iter().max())
                };
                if let Some(grounds) = self.loss_of(option, heap).filter(is_earlier) {
                    first = Some(grounds);
                }
                Continue(())
            });
            if first.is_some() {
                break;
            }
        }
        let at = self.push((key, heap), false, REPLY, first?);
        self.wins.insert(question, at);
        Some(at)
    }

    /// The claims that show a sum plus a heap to be lost, if those so far do.
    fn loss_of(&self, sum: &Sum, heap: Nimber) -> Option<Vec<usize>> {
        let places = || sum.lands().map(|key| self.losses.get(key).copied());
        let nimber = places().try_fold(sum.heap(), |all, at| Some(all ^ self.claims[at?].heap))?;
        (nimber == heap).then(|| places().flatten().collect())
    }
}
