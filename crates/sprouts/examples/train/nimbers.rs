//! Trains the sub-network for nimbers. Each round solves some starts with the sub-network as
//! trained so far, and then trains further on everything that has been proved.

use crate::fit::{Pool, first_weights, fit};
use crate::gradient::{Sample, Weights};
use crate::target::Target;
use crate::{blank, both, start, store};
use grundy_sprouts::Convention;
use grundy_sprouts::survey::network::{places, rows};
use grundy_sprouts::survey::{DataGenerator, Token, TrainingExample, View};
use rand_pcg::Pcg64Mcg;
use std::collections::HashMap;

/// For each round: the starts of two searches, and how many batches to fit. None is in the
/// benchmark set.
type Rounds = [([&'static [u16]; 2], usize); 2];

const ROUNDS: Rounds = [
    ([&[21, 24, 25, 26, 27], &[34, 35, 28, 31, 40, 41]], 16_000),
    ([&[21, 27, 33], &[25, 26, 31, 32, 35, 37, 38, 41]], 40_000),
];

const MISERE_ROUNDS: Rounds = [
    ([&[9, 12, 13, 14], &[10, 11, 15, 16, 17]], 16_000),
    ([&[9, 12, 15, 18], &[13, 14, 16, 17, 19, 20]], 60_000),
];

const DECAY: f32 = 0.02;

/// A stored network in which only the first sub-network is trained.
pub fn train(convention: Convention, random: &mut Pcg64Mcg) -> Vec<u8> {
    let (mut weights, mut pools) = (first_weights(random), [Pool::new(), Pool::new()]);
    let mut stored = None;
    for (searches, batches) in if convention == Convention::Normal { ROUNDS } else { MISERE_ROUNDS }
    {
        let mut data = both(searches, |starts| {
            let mut generator = DataGenerator::new(convention, stored.as_deref());
            (generator.examples(&starts.iter().map(start).collect::<Vec<_>>()), generator)
        });
        let stored = stored.get_or_insert_with(|| blank(&choose_tokens(views(&mut data))));
        let places = places(stored).collect();
        for (example, land) in views(&mut data) {
            let sample = Sample::new(&land, &places, Target::of(example, land.lives));
            pools[usize::from(example.solved)].push((sample, weight(example, &land) as f32));
        }
        fit(&mut weights, &pools, batches, DECAY, random);
        eprintln!("right on {:.3} of {} nimbers", accuracy(&weights, &pools[1]), pools[1].len());
        store(stored, 0, &weights);
    }
    stored.unwrap_or_default()
}

/// Each example, as the network sees it.
fn views(
    data: &mut [(Vec<TrainingExample>, DataGenerator)],
) -> impl Iterator<Item = (&TrainingExample, View)> {
    data.iter_mut().flat_map(|(examples, generator)| {
        examples.iter().map(|example| (example, generator.view(&example.key)))
    })
}

/// Lands with many free spots are rare, but a wrong prediction for one wastes the most work.
fn weight(example: &TrainingExample, land: &View) -> usize {
    match (example.solved, land.zeros) {
        (true, 12..) => 10,
        (true, 6..) => 4,
        (true, 3..) | (false, 6..) => 2,
        _ => 1,
    }
}

/// The token of each row: the commonest, after one that stands for all the rest.
fn choose_tokens<'a>(examples: impl Iterator<Item = (&'a TrainingExample, View)>) -> Vec<Token> {
    let mut counts: [HashMap<Token, usize>; 2] = Default::default();
    for (example, land) in examples {
        let weight = weight(example, &land) * if example.solved { 5 } else { 1 };
        for part in &land.parts {
            part.tokens.iter().for_each(|&token| *counts[0].entry(token).or_default() += weight);
            part.ports
                .iter()
                .for_each(|&(token, _)| *counts[1].entry(token).or_default() += weight);
        }
    }
    let mut vocabulary = Vec::new();
    for (counts, end) in counts.into_iter().zip([rows::GATES, rows::KEEP]) {
        let mut tokens: Vec<_> = counts.into_iter().collect();
        tokens.sort_by_key(|&(token, count)| (!count, token));
        vocabulary.push(0);
        vocabulary.extend(tokens.into_iter().map(|(token, _)| token));
        vocabulary.resize(end, 0);
    }
    vocabulary
}

/// The fraction of the solved lands whose nimber is the one that the network finds most probable.
fn accuracy(weights: &Weights, pool: &Pool) -> f64 {
    let predicted: Vec<bool> =
        pool.iter().filter_map(|sample| sample.0.is_predicted(weights)).collect();
    predicted.iter().filter(|&&right| right).count() as f64 / predicted.len() as f64
}
