//! Fits a sub-network to samples, by stochastic gradient descent.

use crate::both;
use crate::gradient::{Sample, Weights};
use grundy_sprouts::survey::network::{WIDTH, rows};
use rand::distr::weighted::WeightedIndex;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Two threads take half each.
const BATCH: usize = 256;
const RATE: f32 = 0.007;

/// Samples, each with its weight.
pub type Pool = Vec<(Sample, f32)>;

pub fn first_weights(random: &mut Pcg64Mcg) -> Weights {
    let row = |at: usize| {
        let (middle, reach) = match at {
            ..rows::GATES => (0.0, 0.1),
            rows::GATES..rows::KEEP => (0.5, 0.3),
            _ => (0.0, 0.15),
        };
        std::array::from_fn(|_| middle + reach * random.random_range(-1.0..1.0_f32))
    };
    (0..rows::END).map(row).collect()
}

/// Adam with weight decay. The pools have equal parts in each batch.
pub fn fit(
    weights: &mut Weights,
    pools: &[Pool; 2],
    batches: usize,
    decay: f32,
    random: &mut Pcg64Mcg,
) {
    let index = |pool: &Pool| WeightedIndex::new(pool.iter().map(|sample| f64::from(sample.1)));
    let indexes = pools.each_ref().map(|pool| index(pool).expect("both kinds are met"));
    let (mut means, mut squares) = (vec![0.0; rows::END * WIDTH], vec![1e-3; rows::END * WIDTH]);
    for step in 0..batches {
        let [first, second] = both([random.random(), random.random()], |seed| {
            let mut random = Pcg64Mcg::seed_from_u64(seed);
            let mut gradients = vec![[0.0; WIDTH]; rows::END];
            for (pool, index) in pools.iter().zip(&indexes).cycle().take(BATCH / 2) {
                pool[random.sample(index)].0.add_gradients(weights, &mut gradients);
            }
            gradients
        });
        let rate = RATE * (1.0 - step as f32 / batches as f32) * (step as f32 / 100.0).min(1.0);
        let gradients = first.as_flattened().iter().zip(second.as_flattened());
        let moments = means.iter_mut().zip(&mut squares);
        for ((weight, (mean, square)), (a, b)) in
            weights.as_flattened_mut().iter_mut().zip(moments).zip(gradients)
        {
            // The offset keeps the moments of unused rows clear of slow subnormal numbers.
            let gradient: f32 = a + b + 1e-7;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.002 * (gradient * gradient - *square);
            *weight -= rate * (*mean / (f32::sqrt(*square) + 1e-3) + decay * *weight);
        }
    }
}
