//! `--threads`, `--memory`, `--time` and Ctrl-C.

use crate::screen::{Screen, mebibytes, note};
use crate::status::STOPPED;
use clap::Args;
use grundy_input::units::{parse_size, parse_time};
use grundy_session::Failure;
use grundy_session::machine::{self, cores, resident_bytes};
use grundy_sprouts::{Budget, Settings, Stopped};
use std::path::PathBuf;
use std::time::Duration;

/// Room for code not yet paged in, stacks and small buffers, beyond what is resident at the start.
const OVERHEAD: usize = 768 << 10;

/// The least that the tables are given, whatever the limit.
const MIN_TABLES: usize = 512 << 10;

/// A thread's caches and stacks need about this much to be of use.
const BYTES_PER_THREAD: usize = 512 << 10;

fn exit_stopped(why: Stopped) -> ! {
    note(Failure::Stopped(why));
    std::process::exit(STOPPED.into())
}

#[derive(Args, Clone)]
pub struct Limits {
    /// The most memory to use, such as 512M or 4G [default: half of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub memory: Option<usize>,
    /// Give up after this long in all, such as 90s, 5m or 2h
    #[arg(long, value_parser = parse_time)]
    time: Option<Duration>,
}

#[derive(Args)]
pub struct SearchLimits {
    #[command(flatten)]
    pub threads: Threads,
    /// Keep proved values in this store as they are found, and start from those it has
    #[arg(long, value_name = "PATH")]
    pub db: Option<PathBuf>,
    #[command(flatten)]
    pub limits: Limits,
}

/// For a command that runs until it is stopped.
#[derive(Args)]
pub struct Resources {
    #[command(flatten)]
    threads: Threads,
    /// The most memory for the search, such as 512M or 4G [default: half of the machine's, up to 2G]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    memory: Option<usize>,
}

impl Resources {
    pub fn settings(&self) -> Settings {
        let memory = self.memory.unwrap_or_else(|| machine::memory_limit(None).min(2 << 30));
        let memory = machine::memory_limit(Some(memory)).max(MIN_TABLES);
        Settings::default().memory(memory).threads(self.threads.for_search(memory))
    }
}

#[derive(Args, Clone, Copy)]
pub struct Threads {
    /// Threads [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// As many as were asked for, or else one for each core, up to `most`.
    pub fn at_most(self, most: usize) -> usize {
        self.threads.map_or_else(|| cores().min(most), usize::from)
    }

    /// The threads for a search whose tables have `memory` bytes.
    pub fn for_search(self, memory: usize) -> usize {
        self.at_most(memory / BYTES_PER_THREAD)
    }
}

/// Makes Ctrl-C spend the budget. Inside [`Budget::blocking`] that would go unseen, so there Ctrl-C
/// and the time limit end the process.
fn watch_for_limits(budget: &Budget, time: Option<Duration>) {
    let (shared, mut pressed) = (budget.clone(), false);
    // Without a handler, Ctrl-C still ends the process.
    let _ = ctrlc::set_handler(move || {
        shared.interrupt();
        if std::mem::replace(&mut pressed, true) || shared.blocked().is_some() {
            exit_stopped(Stopped::Interrupted);
        }
    });
    let (Some(time), shared) = (time, budget.clone()) else { return };
    let _ = std::thread::Builder::new().spawn(move || {
        std::thread::sleep(time);
        // Only a call that hangs ends the process. What was found can then be printed whole, however
        // many writes that takes.
        loop {
            let call = shared.blocked();
            std::thread::sleep(Duration::from_secs(1));
            if call.is_some() && call == shared.blocked() {
                exit_stopped(Stopped::Time);
            }
        }
    });
}

impl Limits {
    /// Starts the clock and makes Ctrl-C spend the budget. Call it once.
    pub fn start(&self, screen: &Screen) -> Budget {
        let budget = screen.budget().within(self.time.unwrap_or(Duration::MAX));
        if screen.owns_process() {
            watch_for_limits(&budget, self.time);
        }
        budget
    }

    /// What the limit leaves for tables, once the process as it now stands is paid for.
    pub fn table_bytes(&self, screen: &Screen) -> usize {
        let limit = machine::memory_limit(self.memory);
        if self.memory.is_none() || !screen.owns_process() {
            return limit.max(MIN_TABLES);
        }
        let taken = resident_bytes().unwrap_or(4 << 20) + OVERHEAD;
        if limit < taken + MIN_TABLES {
            let least = mebibytes((taken + MIN_TABLES) as u64);
            screen.note(format_args!(
                "warning: --memory is below the {least:.1}M that this run needs at least"
            ));
        }
        left_for_tables(limit, taken)
    }
}

/// What is `taken` differs by some pages from run to run, and the sizes of the tables steer the
/// search. So it is rounded up, by at most 1/64 of the limit, for a run to repeat.
fn left_for_tables(limit: usize, taken: usize) -> usize {
    let grain = (limit / 64).clamp(1, 64 << 20);
    limit.saturating_sub(taken.next_multiple_of(grain)).max(MIN_TABLES)
}

impl SearchLimits {
    pub fn on_one_thread(limits: Limits, db: Option<PathBuf>) -> Self {
        SearchLimits { threads: Threads { threads: Some(1) }, db, limits }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_of_a_large_limit_do_not_depend_on_the_pages_resident_at_the_start() {
        for limit in [1 << 30, 15 << 30] {
            assert_eq!(left_for_tables(limit, 5_100_000), left_for_tables(limit, 9_400_000));
        }
    }

    #[test]
    fn the_tables_get_nearly_all_that_is_left_and_no_more() {
        for limit in [8 << 20, 100 << 20, 15 << 30] {
            let left = limit - 5_100_000;
            assert!((left - limit / 64..=left).contains(&left_for_tables(limit, 5_100_000)));
        }
        assert_eq!(left_for_tables(0, 5_100_000), MIN_TABLES);
    }
}
