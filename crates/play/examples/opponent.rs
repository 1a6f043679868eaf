//! Measures the opponent.
//!
//! `opponent wins [GAMES]` plays that many games from the winning side of every start in the book.
//! `opponent turns [GAMES]` times whole turns at 20 spots, through a server that has just started.

#[path = "../tests/play/common.rs"]
mod common;
#[path = "../tests/play/contest.rs"]
mod contest;

use common::Client;
use contest::Contest;
use grundy_play::Opponent;
use grundy_sprouts::{Convention, Settings};
use serde_json::json;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// As long as `grundy play` lets the opponent think.
const THINK: Duration = Duration::from_secs(10);

/// Each start gets an opponent that knows only its book. Returns how many games were not won.
fn wins(games: u64) -> u64 {
    let mut missed = 0;
    for (convention, last) in [(Convention::Normal, 50), (Convention::Misere, 17)] {
        for spots in 1..=last {
            let opponent = Opponent::new(convention, Settings::default());
            let won = Contest::new(convention, opponent).wins(spots, games as usize, THINK);
            println!("{convention} {spots:2}: won {won} of {games}");
            missed += games - won as u64;
        }
    }
    missed
}

/// The opponent takes each side in turn, against random moves.
fn turns(games: u64) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let (client, mut seconds) =
        (Client::start(Settings::default().threads(cores), THINK), Vec::new());
    for game in 0..games {
        let mut view = client.drawn("new", json!({ "rules": "normal", "spots": 20 }));
        for number in 0.. {
            if view["over"] == true {
                break;
            }
            let (own, started) = ((game + number) % 2 == 1, Instant::now());
            view = client.reply(&view, if own { "perfect" } else { "easy" }, game << 8 | number).0;
            seconds.extend(own.then(|| started.elapsed().as_secs_f64()));
        }
    }
    seconds.sort_by(f64::total_cmp);
    let [median, high, most] =
        [50, 95, 100].map(|percent| seconds[(seconds.len() - 1) * percent / 100]);
    let quick = 100.0 * seconds.partition_point(|&turn| turn < 0.5) as f64 / seconds.len() as f64;
    println!(
        "{} turns: median {median:.3} s, 95% {high:.3} s, longest {most:.3} s; {quick:.1}% under 0.5 s",
        seconds.len()
    );
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let games =
        |usual: u64| arguments.get(1).and_then(|games| games.parse().ok()).unwrap_or(usual).max(1);
    match arguments.first().map(String::as_str) {
        Some("wins") => return ExitCode::from(u8::from(wins(games(100)) > 0)),
        Some("turns") => turns(games(20)),
        _ => eprintln!("usage: opponent wins|turns [GAMES]"),
    }
    ExitCode::SUCCESS
}
