//! Trains the sub-network for costs. Each round solves some positions, each from empty tables and
//! with the sub-network as trained so far. It then trains further on the costs of the claims of all
//! rounds.

use crate::fit::{first_weights, fit};
use crate::statistics::CostStatistics;
use crate::{both, start, store};
use grundy_sprouts::survey::DataGenerator;
use grundy_sprouts::survey::network::{WIDTH, places, rows};
use grundy_sprouts::{Convention, Position};
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// For each round: how many positions to solve besides the starts, and how many batches to fit.
const ROUNDS: [(usize, usize); 3] = [(80, 10_000), (160, 15_000), (320, 50_000)];

/// None is in the benchmark set.
const STARTS: [u16; 8] = [21, 24, 25, 26, 28, 31, 32, 35];

/// One claim of a win in this many is kept, as there are ten for each claim of a loss.
const WINS_KEPT: usize = 3;

const DECAY: f32 = 0.05;

/// Replaces the second sub-network of a stored network.
pub fn train(stored: &mut [u8], random: &mut Pcg64Mcg) {
    store(stored, 1, &vec![[0.0; WIDTH]; rows::END]);
    let (mut weights, mut statistics, places) =
        (first_weights(random), CostStatistics::default(), places(stored).collect());
    for (count, batches) in ROUNDS {
        let positions = positions(count, random);
        let claims = both([0, 1], |half| {
            let own = positions.iter().skip(half).step_by(2).cloned();
            let claims = own
                .flat_map(|it| DataGenerator::new(Convention::Normal, Some(stored)).claims(it))
                .enumerate();
            claims.filter(|(nth, claim)| claim.lost || nth % WINS_KEPT == 0).collect::<Vec<_>>()
        });
        claims.into_iter().flatten().for_each(|(_, claim)| statistics.add(claim));
        let pools = both([true, false], |lost| statistics.samples(lost, &places));
        fit(&mut weights, &pools, batches, DECAY, random);
        eprintln!("costs of {} losses and {} wins", pools[0].len(), pools[1].len());
        store(stored, 1, &weights);
    }
}

/// The starts and `count` other positions, none of them one move from a start.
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
