//! Any positional game, given by its winning sets or as k in a row on a board.

use crate::drawn::claiming::{Played, Speed, State};
use clap::Args;
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::names::{Kind, Names, Source};
use grundy_input::numbers::Numbers;
use grundy_report::Report;
use grundy_theory::positional::{Hypergraph, MAX_POINTS, MAX_SETS, Points, gathered};
use std::path::PathBuf;

pub static GAME: Game = Game {
    name: "positional",
    aliases: &[],
    family: Family::Drawn,
    summary: "Tic-tac-toe on your own winning sets, or k in a row on a board",
    rules: "Two players take turns to claim a free point. The first to own all the points of a\n\
            winning set wins. If the points run out before that, the game is a draw.",
    references: &[
        "Hales and Jewett, Regularity and positional games, Trans. AMS 106 (1963)",
        "Erdős and Selfridge, On a combinatorial game, J. Combin. Theory A 14 (1973)",
    ],
    examples: &[
        "positional --board 4,3,3",
        "positional moves --board 3,3,3 --after 'a1 b2 c3'",
        "positional certificate 'a b c; c d e; e f a'",
    ],
    questions: &[
        Question::of::<Solve>("solve"),
        Question::of::<Moves>("moves"),
        Question::of::<Certificate>("certificate"),
    ],
};

#[derive(Args)]
struct Input {
    /// The winning sets, each in quotes: 'a b c'. Separate several sets with semicolons or braces
    #[arg(required_unless_present_any = ["file", "board"], conflicts_with_all = ["file", "board"])]
    sets: Vec<String>,
    /// A file with a winning set on each line
    #[arg(long, conflicts_with = "board")]
    file: Option<PathBuf>,
    /// K in a row on a board of M columns and N rows, whose points are a1, b1 and so on
    #[arg(long, value_name = "M,N,K")]
    board: Option<Numbers>,
    #[command(flatten)]
    played: Played,
}

/// a to z, then aa, ab and so on.
fn column_name(x: usize) -> String {
    let letter = char::from(b'a' + (x % 26) as u8);
    if x < 26 { letter.into() } else { format!("{}{letter}", column_name(x / 26 - 1)) }
}

fn board(numbers: &[u64]) -> Result<Hypergraph, Error> {
    let &[m, n, k] = numbers else {
        return Err(Error::BadInput("--board takes three numbers, such as 3,3,3".to_owned()));
    };
    let is_allowed = (1..=MAX_POINTS as u64).contains(&m.saturating_mul(n));
    require!(is_allowed, "a board must have from 1 to {MAX_POINTS} points");
    require!((1..=m.max(n)).contains(&k), "on this board, K must be from 1 to {}", m.max(n));
    let [m, n, k] = [m, n, k].map(|number| number as isize);
    let mut sets = Vec::new();
    for start in 0..m * n {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            if (0..m).contains(&(start % m + dx * (k - 1))) && start / m + dy * (k - 1) < n {
                sets.push(gathered((0..k).map(|nth| (start + nth * (dx + dy * m)) as usize)));
            }
        }
    }
    let names = (0..m * n).map(|at| format!("{}{}", column_name((at % m) as usize), at / m + 1));
    Ok(Hypergraph::new(format!("{k} in a row on {m} x {n}"), names.collect(), sets))
}

fn read(source: &Source, context: &Context) -> Result<Hypergraph, Error> {
    let (mut names, mut sets, mut tokens) = (Names::default(), Vec::<Points>::new(), Vec::new());
    for line in source.lines() {
        context.check().and(context.fits(2 * source.text().len() + 32 * line.text.len()))?;
        line.tokens(&mut tokens)?;
        let is_bare = tokens.iter().all(|token| token.kind != Kind::Bracket);
        if sets.is_empty() && is_bare && line.stands_apart(context)? {
            let cause = "this may be a heading, since its names occur nowhere else. If so, put `#` \
                         before it. If it is a set, put it in braces";
            return Err(line.fault(0, cause));
        }
        for listed in tokens.split(|token| token.kind == Kind::Bracket) {
            let mut set = 0;
            for token in listed.iter().filter(|token| token.kind != Kind::Comma) {
                let point = names.insert_full(token.text).0;
                let error = |cause: String| Err(line.fault(token.at, cause));
                if token.kind != Kind::Name {
                    return error("a set is only the names of its points: a b c".to_owned());
                } else if point >= MAX_POINTS {
                    return error(format!("there may be at most {MAX_POINTS} points"));
                } else if set >> point & 1 == 1 {
                    return error("this point is in the set already".to_owned());
                }
                set |= 1 << point;
            }
            sets.extend((set != 0).then_some(set));
        }
        require!(sets.len() <= MAX_SETS, "there may be at most {MAX_SETS} winning sets");
    }
    require!(!sets.is_empty(), "there is no winning set: write one as 'a b c'");
    let is_unquoted =
        !source.is_file() && sets.len() > 1 && sets.iter().all(|s| s.is_power_of_two());
    require!(
        !is_unquoted,
        "each set is one point: put the points of a set within one pair of quotes"
    );
    let names = names.into_iter().map(String::from).collect();
    Ok(Hypergraph::new("Positional game".to_owned(), names, sets))
}

impl Input {
    fn state(&self, context: &Context) -> Result<State, Error> {
        self.played.on(match &self.board {
            Some(numbers) => board(numbers)?,
            None => {
                read(&Source::new(&self.sets, self.file.as_deref(), context.files())?, context)?
            }
        })
    }
}

/// Say whether the player to move wins, draws or loses, in how many moves, and give a best move
#[derive(Args)]
struct Solve {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    speed: Speed,
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        self.input.state(context)?.solve(&self.speed, context)
    }
}

/// List every move, with its outcome for the player who makes it
#[derive(Args)]
struct Moves {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    speed: Speed,
}

impl Ask for Moves {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        self.input.state(context)?.moves(&self.speed, context)
    }
}

/// Look for a short proof of a draw: a pairing, or Erdős and Selfridge's potential
#[derive(Args)]
struct Certificate {
    #[command(flatten)]
    input: Input,
}

impl Ask for Certificate {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        self.input.state(context)?.certificate(context)
    }
}
