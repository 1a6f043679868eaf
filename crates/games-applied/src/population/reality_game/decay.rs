//! How fast the inefficiency falls.

use super::bettors::{Bettors, Players};
use super::heads::Heads;
use super::map::{self, Map};
use super::run::Coin;
use super::{Horizon, in_floats};
use crate::population::runs::{Runs, curve, estimate, label_estimate, with_bars};
use clap::Args;
use grundy_frame::simulation::{Sample, stream};
use grundy_frame::{Ask, Context, Error};
use grundy_input::Input;
use grundy_report::plot::{Plot, Scale, Style};
use grundy_report::{Report, Table, Value};

/// When simulating, the sum over all histories is also computed, up to this number of tosses.
const MAX_COMPARED: usize = 1000;

/// An expected inefficiency below this is rounding error.
const MIN_INEFFICIENCY: f64 = 1e-14;

/// Find how fast the expected inefficiency decays, under each of the given maps
#[derive(Args)]
pub struct Decay {
    #[arg(help = map::HELP, default_values = ["objective", "self-defeating", "line:3/4", "arctan:2"])]
    maps: Vec<Input>,
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    horizon: Horizon,
}

/// The expected inefficiency under one map, at each of the reported times.
struct Course {
    name: String,
    /// From the sum over all histories. If there are samples, it may cover only the earlier times.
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
        for &time in times.iter().filter(|&&time| runs.is_none() || time <= MAX_COMPARED) {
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

    /// The exponent of the power-law decay, measured at the end. Estimates are noisy, so for them
    /// it is measured over four doublings of time, and for computed values over one.
    fn exponent(&self, times: &[usize]) -> Option<f64> {
        let last = times.len() - 1;
        let first = last.checked_sub(if last < self.computed.len() { 1 } else { 4 })?;
        let (before, after) = (self.mean(first), self.mean(last));
        (before.min(after) > MIN_INEFFICIENCY)
            .then(|| (before / after).log(times[last] as f64 / times[first] as f64))
    }
}

fn plot(courses: &[Course], times: &[usize]) -> Plot {
    let times = || times.iter().map(|&time| time as f64);
    let (mut series, mut guides) = (Vec::new(), Vec::new());
    for course in courses {
        let computed = times().zip(course.computed.iter().copied());
        let computed: Vec<_> = computed.filter(|point| point.1 > MIN_INEFFICIENCY).collect();
        let samples = times().zip(course.samples.iter().copied());
        let samples: Vec<_> = samples.filter(|point| point.1.mean > MIN_INEFFICIENCY).collect();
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
    Plot::series("Reality game: the decay of inefficiency", series, [Scale::Logarithmic; 2])
        .axes("tosses", "expected inefficiency")
}

impl Ask for Decay {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (bettors, runs, tosses) =
            (self.players.bettors()?, self.horizon.runs()?, self.horizon.tosses);
        let times: Vec<_> = (0..=tosses.ilog2()).rev().map(|halvings| tosses >> halvings).collect();
        let read = |name: Input| Map::read(&name, context).map(|map| (name.to_string(), map));
        let maps = self.maps.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let course = |map| Course::new(map, &bettors, &times, runs.as_ref(), context);
        let (courses, stopped) = Error::until_stopped(maps.into_iter().map(course))?;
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
        let table = Table::new("inefficiency", &columns[..rows[0].len()], rows)
            .labelled("computed", "expected inefficiency");
        let exponents = Table::new("exponents", &["map", "exponent", "theory"], exponents)
            .labelled("exponent", "measured decay exponent")
            .labelled("theory", "predicted exponent");
        Ok(Report::new(format!("Reality game of {}", bettors.name()), certainty)
            .covering(stopped, format_args!("the first {} maps", courses.len()))
            .table(label_estimate(table, ["estimate", "low", "high"], "simulated mean"))
            .table(exponents)
            .plot(move || plot(&courses, &times)))
    }
}
