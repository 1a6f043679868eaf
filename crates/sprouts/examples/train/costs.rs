//! Fits the tower for costs. Each round solves some positions, each from nothing and steered by the
//! tower so far, and goes on to fit it to what the claims of all the rounds have cost.

use crate::fit::{first_weights, fit};
use crate::ledger::Ledger;
use crate::{both, start, store};
use grundy_sprouts::Position;
use grundy_sprouts::survey::Teacher;
use grundy_sprouts::survey::network::{WIDTH, places, rows};
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// For each round: how many positions to solve besides the starts, and how many batches to fit.
const ROUNDS: [(usize, usize); 3] = [(80, 10_000), (160, 15_000), (320, 50_000)];

/// None is in the benchmark set.
const STARTS: [u16; 8] = [21, 24, 25, 26, 28, 31, 32, 35];

/// Only one claim of a win in so many is kept, as there are ten for each of a loss.
const WINS_KEPT: usize = 3;

const DECAY: f32 = 0.05;

/// Replaces the second tower of a stored network.
pub fn train(stored: &mut [u8], random: &mut Pcg64Mcg) {
    store(stored, 1, &vec![[0.0; WIDTH]; rows::END]);
    let (mut weights, mut ledger, places) =
        (first_weights(random), Ledger::default(), places(stored).collect());
    for (count, batches) in ROUNDS {
        let positions = positions(count, random);
        let claims = both([0, 1], |half| {
            let own = positions.iter().skip(half).step_by(2).cloned();
            let claims = own.flat_map(|it| Teacher::new(Some(stored)).claims(it)).enumerate();
            claims.filter(|(nth, claim)| claim.lost || nth % WINS_KEPT == 0).collect::<Vec<_>>()
        });
        claims.into_iter().flatten().for_each(|(_, claim)| ledger.add(claim));
        let pools = both([true, false], |lost| ledger.samples(lost, &places));
        fit(&mut weights, &pools, batches, DECAY, random);
        eprintln!("costs of {} losses and {} wins", pools[0].len(), pools[1].len());
        store(stored, 1, &weights);
    }
}

/// The starts, and so many other positions, none of them one move from a start.
fn positions(count: usize, random: &mut Pcg64Mcg) -> Vec<Position> {
    let mut texts = Vec::new();
    let sides = [("A", "A", 14), ("ABC", "ABC", 13), ("ABCD", "ABCD", 9), ("AB|ABC", "C", 13)];
    for (near, far, most) in sides {
        let pairs = (6..=most).flat_map(|more| (1..=more).map(move |fewer| (more, fewer)));
        texts.extend(pairs.map(|(more, fewer)| format!("0*{more}.{near}|0*{fewer}.{far}")));
    }
    for rest in "1 2 11 12 1.2 2.2 1.1 112 122 222 1a2a 2.1a1a 12a1a".split(' ') {
        texts.extend((11..=21).map(|zeros| format!("0*{zeros}.{rest}")));
    }
    texts.shuffle(random);
    let others = texts.iter().take(count).map(|text| text.parse().expect("a position"));
    STARTS.iter().map(start).chain(others).collect()
}
