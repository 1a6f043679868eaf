//! `grundy sprouts lengths`

use super::format::{Format, beside, items};
use super::random_play::Distribution;
use super::targets::{self, Target};
use crate::force::Force;
use crate::limits::{Limits, Threads};
use crate::screen::Screen;
use clap::{ArgGroup, Args};
use grundy_session::{Failure, Kind};
use grundy_sprouts::game::{self, Game};
use grundy_sprouts::record::Record;
use grundy_sprouts::{Budget, Position, Stopped};
use indicatif::HumanCount;
use serde::Serialize;
use serde_json::{Value as Json, json};
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// What a thread of random play takes for each life of the start, and for its stack.
const BYTES_PER_LIFE: usize = 1024;
const BYTES_PER_THREAD: usize = 128 << 10;

const COLUMNS: &str = "input position moves possible certainty example games estimated/share estimated/low estimated/high";

#[derive(Args)]
#[command(group = ArgGroup::new("input").args(["target", "position"]).required(true))]
pub struct Lengths {
    /// A number of spots (12) or a position (0*3.AB|1AB)
    target: Option<OsString>,
    /// A position, even if it looks like a number
    #[arg(long, value_name = "P")]
    position: Option<OsString>,
    /// Leave out the example games
    #[arg(long)]
    brief: bool,
    /// Also estimate how often each length occurs, from this many random games
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// The seed of the random games
    #[arg(long, value_name = "S", default_value_t = 1, requires = "games")]
    seed: u64,
    /// Plot the lengths of the random games
    #[arg(long, value_name = "FILE.svg", requires = "games")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    input: String,
    position: String,
    /// `exact`, or `bracketed` if some lengths are undecided.
    certainty: &'static str,
    lengths: Vec<usize>,
    undecided: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    examples: Option<Vec<Example>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    random_play: Option<Distribution>,
    #[serde(skip)]
    stopped: Option<Stopped>,
}

#[derive(Serialize)]
struct Example {
    moves: usize,
    #[serde(flatten)]
    play: Play,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Play {
    Record(String),
    /// The position after each move. The spots of a position have no numbers for a record to use.
    Positions(Vec<String>),
}

impl Example {
    fn of(game: &Game, budget: &Budget) -> Result<Self, Stopped> {
        let moves = game.history().len();
        if let Some(record) = Record::of(game) {
            return Ok(Example { moves, play: Play::Record(record.to_string()) });
        }
        let (mut game, mut positions) = (game.clone(), vec![String::new(); moves]);
        for text in positions.iter_mut().rev() {
            budget.check()?;
            *text = game.position().to_string();
            game.undo();
        }
        Ok(Example { moves, play: Play::Positions(positions) })
    }

    fn text(&self) -> String {
        match &self.play {
            Play::Record(record) => record.clone(),
            Play::Positions(positions) => positions.join(" -> "),
        }
    }
}

impl Lengths {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let budget = self.limits.start(screen);
        let Target { input, position, .. } =
            targets::single("lengths", self.target.as_deref(), self.position.as_deref(), &budget)?;
        let start = Game::from_position(&position).ok_or_else(|| {
            Failure::BadInput(
                "`lengths` does not combine with a position that names a surface".to_owned(),
            )
        })?;
        let plot = self.force.output(self.plot.as_ref(), Kind::Svg, [])?;
        let counts = Arc::new([AtomicU64::new(0), AtomicU64::new(0)]);
        let ([found, played], shared, is_sampling) =
            (&*counts, counts.clone(), self.games.is_some());
        budget.set_subject(&position);
        budget.watch(move || {
            let [found, played] = shared.each_ref().map(|count| HumanCount(count.load(Relaxed)));
            let games = if is_sampling { format!(", {played} games") } else { String::new() };
            format!("{found} lengths found{games}")
        });
        let memory = self.limits.table_bytes(screen);
        let possible = |memory| Report {
            input: input.clone(),
            ..self.possible(&position, &start, &budget, memory, found)
        };
        let report = match self.games {
            None => possible(memory),
            // Either part can be too long to finish, so neither waits for the other.
            Some(games) => std::thread::scope(|scope| {
                let budget = budget.with_threads(self.threads(&position, memory / 4));
                let (start, seed) = (&start, self.seed);
                let sample = move || Distribution::sample(start, games, seed, &budget, played);
                let sampling = std::thread::Builder::new().spawn_scoped(scope, sample)?;
                let report = possible(memory / 4 * 3);
                let sample =
                    sampling.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                Ok::<_, Failure>(Report { random_play: Some(sample?), ..report })
            })?,
        };
        // The plot shows what was found, even after a limit or if no one reads the rest.
        let shown = match self.format.is_text() {
            true => report.show(screen),
            false => self.format.nested(&report, COLUMNS, screen, csv_rows),
        };
        let sampled = report.random_play.as_ref();
        if let Some((file, sample)) = plot.zip(sampled.filter(|sample| sample.games > 0)) {
            file.write_picture(&sample.svg(&position)?)?;
            screen.note(format_args!("wrote {file}"));
        }
        shown?;
        if report.stopped == Some(Stopped::Memory) && !self.brief {
            screen.note("The examples take memory too; --brief leaves them out.");
        }
        let stopped = report.stopped.or(sampled.and_then(|sample| sample.stopped));
        stopped.map_or(Ok(()), |stopped| Err(stopped.into()))
    }

    fn possible(
        &self,
        position: &Position,
        start: &Game,
        budget: &Budget,
        memory: usize,
        count: &AtomicU64,
    ) -> Report {
        let (mut examples, mut bytes) = (Vec::new(), 0);
        let found = game::lengths(start, budget, memory / 2, |game| {
            if !self.brief {
                let example = Example::of(game, budget)?;
                // JSON holds the text a second time, in a buffer that doubles.
                bytes += 4 * example.text().len();
                if bytes > memory / 2 {
                    return Err(Stopped::Memory);
                }
                examples.push(example);
            }
            count.fetch_add(1, Relaxed);
            Ok(())
        });
        examples.sort_by_key(|example| example.moves);
        Report {
            input: String::new(),
            position: position.to_string(),
            certainty: if found.undecided.is_empty() { "exact" } else { "bracketed" },
            lengths: found.possible,
            undecided: found.undecided,
            examples: (!self.brief).then_some(examples),
            random_play: None,
            stopped: found.stopped,
        }
    }

    /// The threads for random play in `memory` bytes.
    fn threads(&self, position: &Position, memory: usize) -> usize {
        let room = memory / (BYTES_PER_THREAD + BYTES_PER_LIFE * position.lives());
        self.threads.at_most(room).min(room)
    }
}

impl Report {
    fn show(&self, screen: &Screen) -> std::io::Result<()> {
        let Report { position, certainty, .. } = self;
        screen.line(&format!("Moves in a game from {position} ({certainty})"))?;
        screen.line(&format!("possible:   {}", runs(&self.lengths)))?;
        if !self.undecided.is_empty() {
            screen.line(&format!("undecided:  {}", runs(&self.undecided)))?;
        }
        screen.line("impossible: any other number")?;
        if let Some(examples) = self.examples.as_ref().filter(|examples| !examples.is_empty()) {
            screen.line("\nmoves  example")?;
            for example in examples {
                screen.line(&format!("{:5}  {}", example.moves, example.text()))?;
            }
        }
        self.random_play.iter().try_for_each(|sample| {
            screen.line("")?;
            sample.lines().iter().try_for_each(|line| screen.line(line))
        })
    }
}

/// One row for each length that is possible or undecided. Only what random play found is estimated.
fn csv_rows(report: &Json) -> Vec<Json> {
    let with = |list: &Json, moves: &Json| {
        items(list).iter().find(|each| each["moves"] == *moves).cloned().unwrap_or_default()
    };
    let mut rows = Vec::new();
    for (list, possible) in [("lengths", Some(true)), ("undecided", None)] {
        for moves in items(&report[list]) {
            let example = with(&report["examples"], moves);
            let example = example.get("record").or(example.get("positions"));
            let sampled = with(&report["random_play"]["counts"], moves);
            let estimated = json!({ "share": sampled["share"], "low": sampled["interval"][0], "high": sampled["interval"][1] });
            let own = json!({ "moves": moves, "possible": possible, "example": example, "games": sampled["games"], "estimated": estimated });
            rows.push(beside(report, &own));
        }
    }
    rows.sort_by_key(|row| row["moves"].as_u64());
    rows
}

/// Sorted numbers, as in `4, 6 to 9`.
fn runs(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => run.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    });
    runs.reduce(|text, run| format!("{text}, {run}")).unwrap_or("none found yet".to_owned())
}
