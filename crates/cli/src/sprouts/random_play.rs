//! The distribution of game length under seeded random play.

use grundy_frame::Error;
use grundy_report::interval::wilson;
use grundy_report::plot::{Bar, Histogram};
use grundy_session::Failure;
use grundy_sprouts::game::Game;
use grundy_sprouts::{Budget, Position, Stopped};
use indicatif::HumanCount;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The normal quantile for 95% intervals.
const Z: f64 = 1.959_964;

/// Games are counted in order, so a limit wastes at most this many.
const BATCH: u64 = 1024;

#[derive(Serialize)]
pub struct Distribution {
    certainty: &'static str,
    confidence: f64,
    /// Those that were played, which a limit can make fewer than were asked for.
    pub games: u64,
    seed: u64,
    mean: Option<f64>,
    mean_interval: Option<[f64; 2]>,
    /// From the shortest game seen to the longest.
    counts: Vec<Count>,
    #[serde(skip)]
    pub stopped: Option<Stopped>,
}

#[derive(Serialize)]
struct Count {
    moves: usize,
    games: u64,
    share: f64,
    interval: [f64; 2],
}

impl Distribution {
    /// Plays on the budget's threads. Each game has a generator of its own, so the result does
    /// not depend on the threads.
    pub fn sample(
        start: &Game,
        games: u64,
        seed: u64,
        budget: &Budget,
        done: &AtomicU64,
    ) -> Result<Self, Error> {
        let first_seed: u64 = Pcg64::seed_from_u64(seed).random();
        let play = |nth: u64| {
            budget.check()?;
            let mut game = start.clone();
            game.play_out(&mut Pcg64::seed_from_u64(first_seed.wrapping_add(nth)));
            done.fetch_add(1, Relaxed);
            Ok(game.history().len())
        };
        let mut counts = BTreeMap::new();
        let played = (0..games.div_ceil(BATCH)).try_for_each(|batch| {
            let range = batch * BATCH..games.min((batch + 1).saturating_mul(BATCH));
            // A game that was stopped is a result too, so that those before it are still counted.
            let one = |nth: usize| Ok(play(range.start + nth as u64));
            let lengths = budget.in_parallel((range.end - range.start) as usize, &one)?;
            let count =
                |length: Result<usize, Error>| length.map(|m| *counts.entry(m).or_insert(0) += 1);
            lengths.into_iter().try_for_each(count)
        });
        Ok(Distribution::of(&counts, seed, Error::only_stopped(played)?))
    }

    fn of(seen: &BTreeMap<usize, u64>, seed: u64, stopped: Option<Stopped>) -> Self {
        let games: u64 = seen.values().sum();
        let trials = games as f64;
        let span = seen.keys().next().zip(seen.keys().last()).into_iter();
        let counts: Vec<_> = (span.flat_map(|(&first, &last)| first..=last))
            .map(|moves| {
                let games = seen.get(&moves).copied().unwrap_or(0);
                let share = games as f64 / trials;
                Count { moves, games, share, interval: wilson(share, trials) }
            })
            .collect();
        let mean: f64 = counts.iter().map(|count| count.moves as f64 * count.share).sum();
        let spread: f64 = counts.iter().map(|c| (c.moves as f64 - mean).powi(2) * c.share).sum();
        let reach = Z * (spread / (trials - 1.0)).sqrt();
        Distribution {
            certainty: "estimated",
            confidence: 0.95,
            games,
            seed,
            mean: (games > 0).then_some(mean),
            mean_interval: (games > 1).then_some([mean - reach, mean + reach]),
            counts,
            stopped,
        }
    }

    fn caption(&self) -> String {
        let (games, plural) = (HumanCount(self.games), if self.games == 1 { "" } else { "s" });
        format!("estimated from {games} game{plural} with seed {}, with 95% intervals", self.seed)
    }

    pub fn lines(&self) -> Vec<String> {
        let Some(mean) = self.mean else { return vec!["No random game was finished.".to_owned()] };
        let mut lines = vec![
            format!("Under random play ({}):", self.caption()),
            "moves       games     share  interval".to_owned(),
        ];
        lines.extend(self.counts.iter().map(|count| {
            let [share, low, high] =
                [count.share, count.interval[0], count.interval[1]].map(|share| 100.0 * share);
            format!("{:5}  {:10}  {share:7.3}%  {low:.3}% to {high:.3}%", count.moves, count.games)
        }));
        let interval = self.mean_interval.map(|[low, high]| format!(" ({low:.3} to {high:.3})"));
        lines.push(format!("The mean is {mean:.3} moves{}.", interval.unwrap_or_default()));
        lines
    }

    pub fn svg(&self, position: &Position) -> Result<String, Failure> {
        let cut = if position.to_string().len() > 28 { "..." } else { "" };
        let bar = |count: &Count| Bar {
            at: count.moves,
            share: count.share,
            interval: count.interval,
            group: 1 - count.moves % 2,
        };
        let histogram = Histogram {
            title: &format!("Length of a random game from {position:.28}{cut}"),
            subtitle: &format!("Shares {}", self.caption()),
            x_label: "moves",
            y_label: "share of games",
            groups: ["odd: the first player moves last", "even: the second player moves last"],
            bars: self.counts.iter().map(bar).collect(),
        };
        Ok(histogram.svg()?)
    }
}
