//! How fast the inefficiency falls.

use super::bettors::{Bettors, Players};
use super::heads::Heads;
use super::map::{self, Map};
use super::run::Coin;
use super::{Horizon, in_floats};
use crate::population::runs::{Runs, curve, estimate, with_bars};
use clap::Args;
use grundy_frame::simulation::{Sample, stream};
use grundy_frame::{Ask, Context, Error};
use grundy_report::plot::{Plot, Scale, Style};
use grundy_report::{Report, Table, Value};

/// Beside a simulation, all histories are followed for at most so many tosses.
const MAX_BESIDE: usize = 1000;

/// A mean inefficiency below this is rounding error.
const LEAST: f64 = 1e-14;

/// Find how fast the mean inefficiency falls, under each of some maps
#[derive(Args)]
pub struct Decay {
    #[arg(help = map::HELP, default_values = ["objective", "self-defeating", "line:3/4", "arctan:2"])]
    maps: Vec<String>,
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    horizon: Horizon,
}

/// The mean inefficiency under a map, at each of some times.
struct Course {
    name: String,
    /// It may stop early, if there are samples.
    computed: Vec<f64>,
    samples: Vec<Sample>,
    theory: Option<f64>,
}

impl Course {
    fn new(
        (name, map): (String, Map),
        bettors: &Bettors,
        times: &[usize],
        runs: Option<&Runs>,
        context: &Context,
    ) -> Result<Self, Error> {
        let inefficiency = |tally| map.inefficiency(bettors.pool(tally));
        let (mut heads, mut computed, coin) = (Heads::new(), Vec::new(), Coin::new(bettors, &map));
        for &time in times.iter().filter(|&&time| runs.is_none() || time <= MAX_BESIDE) {
            heads.toss(time, bettors, &map, context)?;
            computed.push(heads.mean(context, &inefficiency)?);
        }
        let sample = |runs: &Runs| {
            runs.sample(context, times.len(), Coin::BYTES * bettors.bets.len(), &|seed, found| {
                let (mut tally, mut rng) = ([0; 2], stream(seed, 0));
                for (found, &time) in found.iter_mut().zip(times) {
                    coin.toss(&mut tally, time, &mut rng, context)?;
                    *found = inefficiency(tally);
                }
                Ok(())
            })
        };
        let samples = runs.map(sample).transpose()?.unwrap_or_default();
        Ok(Course {
            name,
            computed,
            samples,
            theory: map.exponent().filter(|_| bettors.are_uniform()),
        })
    }

    /// The computed mean if there is one, and else the estimate.
    fn mean(&self, nth: usize) -> f64 {
        self.computed.get(nth).copied().unwrap_or_else(|| self.samples[nth].mean)
    }

    /// The power of time at which it fell, up to the last time. A sample is noisy, so it is given
    /// four doublings, and a computed mean only one.
    fn exponent(&self, times: &[usize]) -> Option<f64> {
        let last = times.len() - 1;
        let first = last.checked_sub(if last < self.computed.len() { 1 } else { 4 })?;
        let (before, after) = (self.mean(first), self.mean(last));
        (before.min(after) > LEAST)
            .then(|| (before / after).log(times[last] as f64 / times[first] as f64))
    }
}

fn plot(courses: &[Course], times: &[usize]) -> Plot {
    let times = || times.iter().map(|&time| time as f64);
    let (mut series, mut guides) = (Vec::new(), Vec::new());
    for course in courses {
        let computed = times().zip(course.computed.iter().copied());
        let computed: Vec<_> = computed.filter(|point| point.1 > LEAST).collect();
        let samples = times().zip(course.samples.iter().copied());
        let samples: Vec<_> = samples.filter(|point| point.1.mean > LEAST).collect();
        if course.samples.is_empty() {
            series.push(curve(&course.name, Style::Marked, &computed));
        } else {
            series.push(with_bars(&course.name, Style::Points, &samples));
            // Past what was computed, the line goes on at the power that theory gives.
            let onward = computed.last().zip(course.theory).zip(times().next_back());
            let end =
                onward.map(|((&(from, mean), power), to)| (to, mean * (from / to).powf(power)));
            let name = if guides.is_empty() { "theory" } else { "" };
            guides.push(curve(name, Style::Guide, &[computed, Vec::from_iter(end)].concat()));
        }
    }
    series.extend(guides);
    Plot::series("Reality game: the fall of inefficiency", series, [Scale::Logarithmic; 2])
        .axes("tosses", "mean inefficiency")
}

impl Ask for Decay {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (bettors, runs, tosses) =
            (self.players.bettors()?, self.horizon.runs()?, self.horizon.tosses);
        let times: Vec<_> = (0..=tosses.ilog2()).rev().map(|halvings| tosses >> halvings).collect();
        let read = |name: String| Map::read(&name, context).map(|map| (name, map));
        let maps = self.maps.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let course = |map| Course::new(map, &bettors, &times, runs.as_ref(), context);
        let courses = maps.into_iter().map(course).collect::<Result<Vec<_>, _>>()?;
        let (mut rows, mut exponents) = (Vec::new(), Vec::new());
        for course in &courses {
            let name = || Value::from(&*course.name);
            for (nth, &time) in times.iter().enumerate() {
                let computed = course.computed.get(nth).copied();
                let row = vec![name(), time.into(), computed.into()];
                rows.push(
                    [row, course.samples.get(nth).map(estimate).unwrap_or_default()].concat(),
                );
            }
            exponents.push(vec![name(), course.exponent(&times).into(), course.theory.into()]);
        }
        let columns = ["map", "tosses", "computed", "estimate", "low", "high"];
        let certainty = runs.as_ref().map_or_else(in_floats, Runs::certainty);
        Ok(Report::new(format!("Reality game of {}", bettors.name()), certainty)
            .table(Table::new("inefficiency", &columns[..rows[0].len()], rows))
            .table(Table::new("exponents", &["map", "exponent", "theory"], exponents))
            .plot(move || plot(&courses, &times)))
    }
}
