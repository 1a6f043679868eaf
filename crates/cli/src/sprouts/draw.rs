//! `grundy sprouts draw`

use super::replay::Source;
use super::targets;
use crate::force::Force;
use crate::limits::Limits;
use crate::screen::Screen;
use clap::Args;
use grundy_board::{Board, Refusal, Start};
use grundy_session::{Failure, Kind};
use grundy_sprouts::game::Move;
use grundy_sprouts::record::Record;
use grundy_sprouts::{Budget, Position};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// A drawing is relaxed after each move, and this many more times after the last.
pub const SETTLING: usize = 10;

const HINT: &str = "Give a record ('2+ 1(3)2') or its file, a number of spots (12) or a position (0*3.AB|1AB). Use --position for a position that reads as one of the others.";

#[derive(Args)]
#[command(mut_arg("memory", |memory| memory
    .help("The most memory to use in reading a record [default: half of the machine's]")))]
pub struct Draw {
    /// A record such as '3+ 1(4)1[2] 2(5)2', its file (- is standard input), a number of spots up
    /// to 100, or a position of up to 300 lives and 500 spots, dead ones included
    #[arg(value_name = "RECORD|FILE|SPOTS|POSITION", required_unless_present = "position")]
    subject: Option<OsString>,
    /// A position, even if it reads as a number or a record
    #[arg(long, value_name = "P", conflicts_with = "subject")]
    position: Option<OsString>,
    /// Write to this file, and not to standard output. A name that ends in .tex or .tikz implies --tikz
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw for print: cropped, on white, and with a position's own letters on its spots
    #[arg(long)]
    paper: bool,
    /// Write that drawing as TikZ, for LaTeX
    #[arg(long)]
    tikz: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    limits: Limits,
}

enum Subject {
    Spots(usize),
    /// A valid position string.
    Position(String),
    Record(Source),
}

impl Subject {
    /// A number comes first, then a file, a record and a position. What is none of them gets the
    /// error of the one that it most looks like.
    fn new(argument: &OsString, budget: &Budget) -> Result<Self, Failure> {
        let text = argument.to_string_lossy();
        let text = text.trim();
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(Subject::Spots(text.parse().unwrap_or(usize::MAX)));
        } else if text == "-" || Path::new(argument).exists() || text.parse::<Record>().is_ok() {
            return Source::new(argument, budget).map(Subject::Record);
        }
        match text.parse::<Position>() {
            Ok(_) => Ok(Subject::Position(text.to_owned())),
            Err(error) if text.contains(['|', '*']) && !text.contains('(') => {
                Err(Failure::at("position", text, error.column(), error.cause()).with_hint(HINT))
            }
            Err(_) => Source::new(argument, budget)
                .map(Subject::Record)
                .map_err(|why| why.with_hint(HINT)),
        }
    }
}

pub fn refused(why: Refusal) -> Failure {
    Failure::BadInput(why.to_string())
}

fn play(board: &mut Board, moves: &[Move], budget: &Budget) -> Result<(), Failure> {
    budget.set_subject("drawing");
    for (made, count) in moves.iter().zip(1..) {
        board.play(made).map_err(refused)?;
        for _ in 0..if count == moves.len() { 1 + SETTLING } else { 1 } {
            budget.progress(format_args!("move {count} of {}", moves.len()))?;
            board.relax();
        }
    }
    Ok(())
}

impl Draw {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let budget = self.limits.start(screen);
        let input = self.subject.as_ref().map(PathBuf::from);
        let ending =
            self.output.as_deref().and_then(Path::extension).map(OsStr::to_ascii_lowercase);
        let is_tikz = self.tikz || ending.is_some_and(|ending| ending == "tex" || ending == "tikz");
        let (is_for_print, kind) =
            (self.paper || is_tikz, if is_tikz { Kind::Tikz } else { Kind::Svg });
        let output = self.force.output(self.output.as_ref(), kind, &input)?;
        let subject = match &self.position {
            Some(position) => Subject::Position(targets::position(position)?.input),
            None => Subject::new(&self.subject.unwrap_or_default(), &budget)?,
        };
        let (mut written, new) =
            (None, |start| budget.blocking(|| Board::new(&start)).map_err(refused));
        let board = match subject {
            Subject::Spots(spots) => new(Start::Spots(spots))?,
            Subject::Position(text) => {
                let position =
                    if is_for_print { Position::as_written(&text) } else { text.parse() };
                new(Start::Position(written.insert(position.expect("it has been parsed")).clone()))?
            }
            Subject::Record(source) => {
                let record = source.record()?;
                let mut board = Board::new(&Start::Spots(record.spots())).map_err(refused)?;
                let replay = source.replay(&record, &budget, self.limits.table_bytes(screen))?;
                if let Some(at) = replay.steps.iter().position(|step| step.ambiguous) {
                    screen.note(format_args!(
                        "note: move {} has several readings, and the first is drawn; `grundy sprouts replay` lists them",
                        at + 1
                    ));
                }
                play(&mut board, replay.game.history(), &budget)?;
                board
            }
        };
        budget.check()?;
        let text = match (is_tikz, is_for_print) {
            (true, _) => board.figure(written.as_ref()).tikz(),
            (_, true) => board.figure(written.as_ref()).svg(),
            _ => board.svg(),
        };
        match output {
            Some(file) => file.write_picture(&text),
            None => Ok(budget.blocking(|| screen.write(|out| out.write_all(text.as_bytes())))?),
        }
    }
}
