//! The variance of attendance and the spread of success, over many runs.

use super::crowd::{Record, Rules};
use super::strategies::{self, Source, Strategy};
use super::{MAX_ROOMS, MAX_STRATEGIES};
use crate::population::runs::{
    Runs, curve, estimate, label_estimate, quantile, settings, with_bars,
};
use clap::{Args, ValueEnum};
use grundy_exact::to_f64;
use grundy_frame::simulation::Sample;
use grundy_frame::{Ask, Context, Error, require};
use grundy_input::Input;
use grundy_input::numbers::{Numbers, within};
use grundy_report::plot::{Plot, Scale, Style};
use grundy_report::{Report, Table, Value};

const MAX_HELD: usize = 10_000_000;
const MAX_TURNS: usize = 1_000_000_000;
const MAX_BITS: u32 = 48;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Family {
    /// Any table from histories to rooms
    Random,
    /// A weighted sum of the last winners plus a bias, modulo a prime number of rooms
    Affine,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Ties {
    Random,
    Lowest,
}

#[derive(Args)]
#[command(about = None, long_about = None)]
struct Model {
    /// The number of players, N. Give a list, here or in the next three options, to try every
    /// combination
    #[arg(long, value_name = "LIST", default_value = "100")]
    players: Numbers,
    /// The number of rooms, C
    #[arg(long, value_name = "LIST", default_value = "3")]
    rooms: Numbers,
    /// The number of strategies that each player holds, S
    #[arg(long, value_name = "LIST", default_value = "2")]
    strategies: Numbers,
    /// The number of past winning rooms that the players remember, M [default: from 1, while C^M is
    /// at most 30 N]
    #[arg(long, value_name = "LIST")]
    history: Option<Numbers>,
    /// The family from which each run draws new strategies
    #[arg(long, value_enum, default_value = "random")]
    family: Family,
    /// Your own strategies, as `play` reads them
    #[arg(long, conflicts_with_all = ["players", "history", "family"])]
    tables: Option<Input>,
    /// Which of several emptiest rooms wins
    #[arg(long, value_enum, default_value = "random")]
    ties: Ties,
    /// The number of turns played before measuring starts
    #[arg(long, value_name = "TURNS", default_value = "1000", value_parser = within(0..=MAX_TURNS))]
    warm_up: usize,
    /// The number of turns that are measured
    #[arg(long, default_value = "1500", value_parser = within(1..=MAX_TURNS))]
    turns: usize,
    #[command(flatten)]
    runs: Runs,
}

/// The players, rooms, strategies and history.
type Setting = [usize; 4];

type Samples = Vec<(Setting, Vec<Sample>)>;

const SETTING: [&str; 4] = ["players", "rooms", "strategies", "history"];

fn cells(setting: &Setting) -> Vec<Value> {
    setting.map(Value::from).to_vec()
}

impl Model {
    /// The settings to sweep, and the user's tables if there are any.
    fn settings(&self, context: &Context) -> Result<(Vec<Setting>, Option<Vec<Strategy>>), Error> {
        let bits = u64::from(MAX_BITS);
        let usual: Vec<_> = (1..=if self.tables.is_some() { 1 } else { 29 }).collect();
        let all = settings(&[
            ("players", &self.players, 1..=MAX_HELD as u64),
            ("rooms", &self.rooms, 2..=MAX_ROOMS as u64),
            ("strategies", &self.strategies, 1..=MAX_STRATEGIES as u64),
            ("history", self.history.as_deref().unwrap_or(&usual), 0..=bits),
        ])?;
        let mut all: Vec<Setting> = all.iter().map(|n| [n[0], n[1], n[2], n[3]]).collect();
        if let Some(argument) = &self.tables {
            require!(all.len() == 1, "--tables goes with one number of rooms and of strategies");
            let [_, rooms, strategies, _] = all[0];
            let (tables, history) = strategies::read(argument, rooms, strategies, context)?;
            return Ok((
                vec![[tables.len() / strategies, rooms, strategies, history]],
                Some(tables),
            ));
        }
        if self.history.is_none() {
            all.retain(|&[players, rooms, _, m]| m == 1 || m as u32 <= (30 * players).ilog(rooms));
        }
        for &[players, rooms, strategies, history] in &all {
            require!(
                players * strategies <= MAX_HELD,
                "the players may hold at most {MAX_HELD} strategies in all"
            );
            let longest = (1_u64 << bits).ilog(rooms as u64) as usize;
            require!(history <= longest, "with {rooms} rooms, --history may be at most {longest}");
            require!(
                self.family != Family::Affine || (2..rooms).all(|factor| rooms % factor != 0),
                "--family affine needs a prime number of rooms, not {rooms}"
            );
        }
        Ok((all, None))
    }

    /// For each setting that is reached, a sample of each of the `measures` of a run; and the start
    /// of the report.
    fn sample(
        &self,
        context: &Context,
        measures: usize,
        measure: &(dyn Fn(Record, &mut [f64]) + Sync),
    ) -> Result<(Samples, Report), Error> {
        let (settings, tables) = self.settings(context)?;
        let drawn = if self.family == Family::Affine { Source::Affine } else { Source::Random };
        let (source, draws) =
            (tables.as_deref().map_or(drawn, Source::Given), self.ties == Ties::Random);
        let sample = |setting: Setting| {
            let [players, rooms, strategies, history] = setting;
            let rules = Rules { players, rooms, strategies, history, source, draws };
            let samples =
                self.runs.sample(context, measures, rules.bytes(context), &|seed, found| {
                    let record =
                        rules.play(seed, [self.warm_up, self.turns], context, &mut |_, _| {});
                    record.map(|record| measure(record, found))
                });
            Ok((setting, samples?))
        };
        let (all, stopped) = Error::until_stopped(settings.into_iter().map(sample))?;
        let subject = format!(
            "Minority game, {} turns measured after a warm-up of {}",
            self.turns, self.warm_up
        );
        let covered = format!("the first {} settings", all.len());
        Ok((all, Report::new(subject, self.runs.certainty()).covering(stopped, covered)))
    }
}

/// Simulate the variance of attendance for each history length, and find the length that minimises
/// it
#[derive(Args)]
pub struct Sweep {
    #[command(flatten)]
    model: Model,
}

impl Ask for Sweep {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let turns = self.model.turns as f64;
        let (all, report) =
            self.model.sample(context, 2, &|Record { variance, wins }, found| {
                found[0] = to_f64(&variance);
                found[1] = wins.iter().map(|&wins| f64::from(wins)).sum::<f64>()
                    / wins.len() as f64
                    / turns;
            })?;
        let alpha = |&[players, rooms, _, m]: &Setting| {
            (rooms as u64).pow(m as u32) as f64 / players as f64
        };
        let row = |(setting, found): &(Setting, Vec<Sample>)| {
            [cells(setting), vec![alpha(setting).into()], estimate(&found[0]), estimate(&found[1])]
                .concat()
        };
        let more = ["alpha", "variance", "low", "high", "success", "success_low", "success_high"];
        let table =
            Table::new("sweep", &[&SETTING[..], &more].concat(), all.iter().map(row).collect());
        let table = label_estimate(table, ["variance", "low", "high"], "variance ratio");
        let table = label_estimate(table, ["success", "success_low", "success_high"], "win rate")
            .labelled("alpha", "C^M/N");
        let (mut best, mut curves) = (Vec::new(), Vec::new());
        for group in all.chunk_by(|a, b| a.0[..3] == b.0[..3]) {
            let best_setting = group.iter().min_by(|a, b| a.1[0].mean.total_cmp(&b.1[0].mean));
            best.extend(best_setting.map(|(setting, _)| setting[3]));
            // A variance of zero has no place on the logarithmic scale.
            let shown = group.iter().filter(|(_, found)| found[0].mean > 0.0);
            let points: Vec<_> = shown.map(|(setting, found)| (alpha(setting), found[0])).collect();
            let [players, rooms, strategies, _] = group[0].0;
            curves.push((format!("N={players} C={rooms} S={strategies}"), points));
        }
        let mut random_play: Vec<_> =
            all.iter().map(|(setting, _)| (alpha(setting), 1.0)).collect();
        random_play.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(report
            .labelled_fact("best_history", "history length with minimum variance", best)
            .table(table)
            .plot(move || {
                let series =
                    curves.iter().map(|(name, points)| with_bars(name, Style::Marked, points));
                let series =
                    series.chain([curve("random play", Style::Guide, &random_play)]).collect();
                Plot::series(
                    "Minority game: the variance of attendance",
                    series,
                    [Scale::Logarithmic; 2],
                )
                .axes("histories per player, C^M / N", "variance relative to random play")
            }))
    }
}

/// Simulate the distribution of win rates, from the worst player to the best
#[derive(Args)]
pub struct Success {
    #[command(flatten)]
    model: Model,
}

impl Ask for Success {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (shares, turns) =
            ((0..=10).map(|tenths| f64::from(tenths) / 10.0), self.model.turns as f64);
        let (all, report) = self.model.sample(context, 11, &|Record { mut wins, .. }, found| {
            wins.sort_unstable();
            for (found, share) in found.iter_mut().zip(shares.clone()) {
                *found = quantile(&wins, share) / turns;
            }
        })?;
        let (mut rows, mut curves, mut even) = (Vec::new(), Vec::new(), Vec::new());
        for (setting, found) in all {
            let points: Vec<_> = shares.clone().zip(found).collect();
            for (share, sample) in &points {
                rows.push([cells(&setting), vec![(*share).into()], estimate(sample)].concat());
            }
            let [players, rooms, strategies, history] = setting;
            curves.push((format!("N={players} C={rooms} S={strategies} M={history}"), points));
            even.extend((!even.contains(&rooms)).then_some(rooms));
        }
        let columns = [SETTING, ["quantile", "success", "low", "high"]].concat();
        let table = Table::new("quantiles", &columns, rows);
        let table = label_estimate(table, ["success", "low", "high"], "win rate");
        Ok(report.table(table).plot(move || {
            let series = curves.iter().map(|(name, points)| with_bars(name, Style::Marked, points));
            let level = |&rooms: &usize| {
                let ends = [0.0, 1.0].map(|share| (share, 1.0 / rooms as f64));
                curve(&format!("even rooms, 1/{rooms}"), Style::Guide, &ends)
            };
            let series = series.chain(even.iter().map(level)).collect();
            Plot::series("Minority game: the spread of success", series, [Scale::Real; 2])
                .axes("share of players who do worse", "share of turns won")
        }))
    }
}
