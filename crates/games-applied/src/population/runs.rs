//! What the simulations share: sweeps, independent runs, and their means with intervals.

use clap::Args;
use grundy_exact::Stopped;
use grundy_frame::simulation::{Sample, sample};
use grundy_frame::{Budget, Error, require};
use grundy_input::numbers::{whole, within};
use grundy_report::plot::{Series, Style};
use grundy_report::{Certainty, Table, Value};
use rand::RngCore;
use std::ops::RangeInclusive;

pub const MAX_RUNS: u64 = 1_000_000_000;
pub const MAX_SETTINGS: usize = 10_000;

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Runs {
    /// The number of independent runs, whose spread gives the 95% confidence intervals
    #[arg(long, default_value = "16", value_parser = within(1..=MAX_RUNS))]
    pub runs: u64,
    /// The same seed gives the same simulation, on any number of threads
    #[arg(long, default_value = "1", value_parser = whole)]
    pub seed: u64,
}

/// Plays once from a seed, and writes what it measures.
pub type Run<'a> = dyn Fn(u64, &mut [f64]) -> Result<(), Stopped> + Sync + 'a;

impl Runs {
    /// Runs the simulation, and returns a sample of each of its `measures`. One run takes `bytes`
    /// of memory.
    pub fn sample(
        &self,
        budget: &Budget,
        measures: usize,
        bytes: usize,
        run: &Run,
    ) -> Result<Vec<Sample>, Error> {
        budget.fits(bytes.saturating_mul(budget.threads().min(self.runs as usize)))?;
        sample(budget, [self.runs, self.seed], measures, &|dice, found| {
            run(dice.rng()?.next_u64(), found)
        })
    }

    pub fn certainty(&self) -> Certainty {
        Certainty::Estimated(match self.runs {
            1 => format!("one run with seed {}", self.seed),
            runs => format!("95% intervals from {runs} runs with seed {}", self.seed),
        })
    }
}

/// Every way to take one number from each option's list, which must lie in its range.
pub fn settings(options: &[(&str, &[u64], RangeInclusive<u64>)]) -> Result<Vec<Vec<usize>>, Error> {
    let mut all = vec![Vec::new()];
    for (name, list, range) in options {
        let (min, max) = (range.start(), range.end());
        require!(list.iter().all(|n| range.contains(n)), "--{name} must be from {min} to {max}");
        let count = all.len() * list.len();
        require!(count <= MAX_SETTINGS, "a sweep may have at most {MAX_SETTINGS} settings");
        let mut longer = Vec::new();
        for start in &all {
            longer.extend(list.iter().map(|&last| [&start[..], &[last as usize]].concat()));
        }
        all = longer;
    }
    Ok(all)
}

/// The cells for a mean and the two ends of its interval.
pub fn estimate(sample: &Sample) -> Vec<Value> {
    let [low, high] = [0, 1].map(|end| sample.interval().map(|ends| ends[end]).into());
    vec![sample.mean.into(), low, high]
}

/// Labels the text columns of a mean and of the two ends of its interval, skipping any that the
/// table does not have.
pub fn label_estimate(table: Table, columns: [&str; 3], label: &str) -> Table {
    columns.into_iter().zip([label, "95% low", "95% high"]).fold(table, |table, (column, label)| {
        match table.columns().iter().any(|name| name == column) {
            true => table.labelled(column, label),
            false => table,
        }
    })
}

/// Means with their error bars.
pub fn with_bars(name: &str, style: Style, points: &[(f64, Sample)]) -> Series {
    let means: Vec<_> = points.iter().map(|(x, sample)| (*x, sample.mean)).collect();
    let bars = points.iter().filter_map(|(x, sample)| Some((*x, sample.interval()?)));
    curve(name, style, &means).intervals(bars)
}

pub fn curve(name: &str, style: Style, points: &[(f64, f64)]) -> Series {
    Series::new(name, style, points.iter().copied())
}

/// The quantile of sorted numbers at `share`, with linear interpolation.
pub fn quantile(sorted: &[u32], share: f64) -> f64 {
    let place = share * (sorted.len() - 1) as f64;
    let [below, above] = [place.floor(), place.ceil()].map(|nth| f64::from(sorted[nth as usize]));
    below + (above - below) * place.fract()
}
