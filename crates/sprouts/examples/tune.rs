//! Tunes the weights of the search's heuristics, and prints them. See `docs/heuristics.md`.
//!
//! `tune ROUNDS` uses simultaneous perturbation (SPSA): each round moves every weight up or down at
//! random, solves one position with that change and with its opposite, and steps toward the one
//! that took less work. Work is counted, not timed.

use grundy_sprouts::{Budget, Position, Settings, Solver, survey};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::time::Duration;

/// None is a start or one move from it, and the network is fitted on none of them. Weights that are
/// fitted on much smaller ones do badly on large games.
const TRAINING: &str = "\
    0*10.1AB|0*8.AB 0*10.1a1a.A|0*1.A 0*10.1a1a.A|0*2.A 0*10.1a1a.A|0*7.A 0*10.1a1a.A|0*8.A \
    0*10.2.AB|0*3.AB 0*10.AB|0*6.1AB 0*10.AB|0*7.1AB 0*10.AB|0*9.2AB 0*11.1AB|0*2.AB \
    0*11.1AB|0*8.AB 0*11.1A|0*1.A 0*11.1A|0*2.A 0*11.1A|0*7.A 0*11.1A|0*8.A 0*11.1a1a.A|0*10.A \
    0*11.1a1a.A|0*11.A 0*11.1a1a.A|0*4.A 0*11.1a1a.A|0*8.A 0*11.AB|0*11.1AB 0*11.AB|0*6.1AB \
    0*11.AB|0*7.1AB 0*11.AB|0*9.2.AB 0*12.1AB|0*11.AB 0*12.1AB|0*3.AB 0*12.1A|0*1.A \
    0*12.1A|0*12.A 0*12.1A|0*2.A 0*12.1A|0*8.A 0*12.1a1a.A|0*10.A 0*12.1a1a.A|0*12.A \
    0*12.1a1a.A|0*2.A 0*12.1a1a.A|0*6.A 0*12.1a1a.A|0*8.A 0*12.2.AB|0*11.AB 0*12.2.AB|0*2.AB \
    0*12.2.AB|0*7.AB 0*12.AB|0*4.1AB 0*13.1AB|0*4.AB 0*13.1AB|0*5.AB 0*13.1A|0*12.A \
    0*13.1A|0*13.A 0*13.1A|0*8.A 0*13.1a1a.A|0*10.A 0*13.1a1a.A|0*4.A 0*13.1a1a.A|0*6.A \
    0*13.1a1a.A|0*7.A 0*13.2.AB|0*1.AB 0*13.2.AB|0*11.AB 0*13.2.AB|0*8.AB 0*13.AB|0*10.1AB \
    0*13.AB|0*11.1AB 0*13.AB|0*8.2.AB 0*13.AB|0*9.1AB 0*7.1a1a.A|0*5.A 0*8.1a1a.A|0*7.A \
    0*9.1AB|0*8.AB 0*9.1A|0*9.A 0*9.1a1a.A|0*6.A 0*9.AB|0*7.1AB";

/// The change in the logarithm of a weight: in a trial, and in the first step for each unit gained.
const TRIAL: f32 = 0.13;
const STEP: f32 = 0.015;

/// One wild trial must not decide the outcome, nor take all the time.
const MAX_GAIN: f32 = 0.8;
const MAX_TIME: Duration = Duration::from_secs(5);

/// The printed weights are a moving average, in which the latest round has this weight.
const MEAN_FADES: f32 = 0.005;

const ROUNDS_A_REPORT: usize = 250;

/// The logarithm of the work, given those of the weights. A visit takes as long as two children.
fn work(position: &Position, logs: impl Iterator<Item = f32>) -> f32 {
    survey::weights().iter().zip(logs).for_each(|((_, weight), log)| weight.set(log.exp()));
    let mut solver = Solver::new(Settings::default());
    let _ = solver.is_lost(position, &Budget::lasting(MAX_TIME));
    let counts = solver.progress().snapshot();
    ((counts.options + 2 * counts.visits) as f32).ln()
}

fn main() {
    let rounds: usize =
        std::env::args().nth(1).and_then(|text| text.parse().ok()).expect("a number of rounds");
    let positions: Vec<Position> =
        TRAINING.split_whitespace().map(|text| text.parse().expect("a position")).collect();
    let weights = survey::weights();
    let mut logs: Vec<f32> = weights.iter().map(|(_, weight)| weight.get().ln()).collect();
    let (mut means, mut random) = (logs.clone(), Pcg64Mcg::seed_from_u64(1));
    let mut latest = vec![0.0; positions.len()];
    for round in 1..=rounds {
        let changes: Vec<f32> =
            logs.iter().map(|_| if random.random() { TRIAL } else { -TRIAL }).collect();
        let nth = round % positions.len();
        let trial = |sign: f32| {
            work(&positions[nth], logs.iter().zip(&changes).map(|(log, by)| log + sign * by))
        };
        let (with, against) = std::thread::scope(|scope| {
            let other = scope.spawn(|| trial(-1.0));
            (trial(1.0), other.join().expect("a search does not panic"))
        });
        latest[nth] = (with + against) / 2.0;
        let gain = (against - with).clamp(-MAX_GAIN, MAX_GAIN);
        let step = STEP * (1.0 - 0.8 * round as f32 / rounds as f32);
        for ((log, mean), change) in logs.iter_mut().zip(&mut means).zip(changes) {
            *log += step * gain * change.signum();
            *mean += MEAN_FADES * (*log - *mean);
        }
        if round % ROUNDS_A_REPORT == 0 || round == rounds {
            let usual = (latest.iter().sum::<f32>() / latest.len().min(round) as f32).exp();
            println!("// After {round} rounds, a trial takes the work of {usual:.0} children.");
            for ((name, _), mean) in weights.iter().zip(&means) {
                println!("{name} = {:.4};", mean.exp());
            }
        }
    }
}
