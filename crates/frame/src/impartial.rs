//! The questions that every impartial game answers.

use crate::reading::{self, with_reading};
use crate::{Ask, Context, Question, usage_error};
use clap::{ArgMatches, Args, Command};
use grundy_budget::Error;
use grundy_input::numbers::within;
use grundy_report::{Report, Table};
use grundy_theory::impartial::{self, Move, Outcome, Play, Position, Seats};

/// The parameters that name a position.
pub trait Start: Args {
    /// The position that they name, with its rules.
    fn position(self, context: &Context) -> Result<Position, Error>;
}

/// Reads a game's position as a term of a sum.
pub struct Term {
    /// Adds the parameters of the position to a command.
    pub describe: fn(Command) -> Command,
    /// Reads the position from what that command has parsed.
    pub position: fn(&ArgMatches, &Context) -> Result<Position, Error>,
}

impl Question {
    /// `solve`, which also lets the game's positions be terms of `grundy sum`.
    pub const fn solve<S: Start>() -> Self {
        let mut question = Question::of::<Solve<S>>("solve");
        question.term = Some(Term::of::<S>());
        question
    }

    /// `moves`, which lists every move with the nimber that it leaves.
    pub const fn moves<S: Start>() -> Self {
        Question::of::<Moves<S>>("moves")
    }
}

impl Term {
    /// The term whose parameters are `S`.
    pub const fn of<S: Start>() -> Self {
        let position = |matches: &ArgMatches, context: &Context| {
            reading::choose(matches, context);
            S::from_arg_matches(matches).map_err(usage_error)?.position(context)
        };
        Term { describe: |command| with_reading(S::augment_args(command)), position }
    }
}

/// Say who wins, with the nimber and the winning moves
#[derive(Args)]
struct Solve<S: Args> {
    #[command(flatten)]
    start: S,
    #[command(flatten)]
    convention: Convention,
}

impl<S: Start> Ask for Solve<S> {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        self.convention.solve(&[self.start.position(context)?], context)
    }
}

/// List every move, with the nimber that it leaves
#[derive(Args)]
struct Moves<S: Args> {
    #[command(flatten)]
    start: S,
}

impl<S: Start> Ask for Moves<S> {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let position = self.start.position(context)?;
        position.require_searchable(Play::Normal)?;
        let (options, mut rows) = (position.options(context)?, Vec::new());
        let mut evaluator = position.rules.clone().evaluator(context)?;
        for option in options {
            let nimber = evaluator.nimber(&option, context)?;
            rows.push(vec![
                position.rules.show(&option).into(),
                nimber.into(),
                (nimber == 0).into(),
            ]);
        }
        Ok(Report::exact(position.to_string())
            .fact("nimber", evaluator.nimber(&position.words, context)?)
            .table(
                Table::new("moves", &["position", "nimber", "wins"], rows)
                    .labelled("position", "position after the move")
                    .labelled("wins", "winning move"),
            ))
    }
}

/// The options of `solve` that say how the game is played.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Convention {
    /// The last player to move loses
    #[arg(long, conflicts_with = "players")]
    misere: bool,
    /// N players move in turn, and all win except the one who cannot move
    #[arg(long, value_name = "N", value_parser = within(2..=Seats::MAX_PLAYERS))]
    players: Option<u8>,
    /// The maximum number of winning moves to find [default: 20, or 1 if each needs a search]
    #[arg(long, value_name = "M", value_parser = within(0..=100_000_usize))]
    most: Option<usize>,
}

impl Convention {
    /// Solves the sum of some positions.
    pub fn solve(&self, terms: &[Position], context: &Context) -> Result<Report, Error> {
        let usual = if self.misere { Play::Misere } else { Play::Normal };
        let play = self.players.map_or(usual, Play::Players);
        let wanted = terms.iter().map(|term| term.rules.moves_wanted()).min();
        let max_moves = self.most.or(wanted).unwrap_or(1);
        let names: Vec<_> = terms.iter().map(Position::to_string).collect();
        let report = Report::exact(names.join(" + "));
        let solution = impartial::solve(terms, play, max_moves, context)?;
        let report = match solution.outcome {
            Outcome::Seats(seats) => {
                report.fact("players", self.players).fact("outcome", seats.name()).labelled_fact(
                    "safe_seats",
                    "seats that can avoid losing (0 is the mover)",
                    seats.list(),
                )
            }
            outcome => report
                .fact("convention", if self.misere { "misere" } else { "normal" })
                .fact("outcome", if outcome == Outcome::Win { "win" } else { "loss" })
                .fact("nimber", solution.nimber),
        };
        let report = match play == Play::Normal && solution.nimber.is_none() {
            true => report.note("It is past the limit for nimbers, but its outcome needs none."),
            false => report,
        };
        let moves = solution.winning_moves;
        let shown = |Move { term, option }: &Move| match terms {
            [only] => only.rules.show(option),
            _ => format!("{} -> {}", names[*term], terms[*term].rules.show(option)),
        };
        let report = report.fact("winning_moves", moves.iter().map(shown).collect::<Vec<_>>());
        Ok(match moves.len() == max_moves && max_moves > 0 {
            true => report.note("There may be more winning moves: raise --most."),
            false => report,
        })
    }
}
