//! The listing of Sprouts, and Sprouts as a term of a sum.

use clap::Args;
use grundy_frame::impartial::{Start, Term};
use grundy_frame::{Context, Error, Family, Game};
use grundy_sprouts::{self as sprouts, Budget, MAX_SPOTS, Settings, Solver};
use grundy_theory::impartial::{Evaluator, Flow, Play, Position, Ruleset};
use std::sync::Arc;

pub static GAME: Game = Game {
    name: "sprouts",
    aliases: &[],
    family: Family::Sprouts,
    summary: "Sprouts: join two spots, add a spot on the line, at most three lines a spot",
    rules: "A move joins two spots, or a spot to itself, without crossing a line, and puts a new\n\
            spot on the curve. No spot may have more than three lines. The last player to move wins.",
    references: &[
        "Lemoine and Viennot, Computer analysis of Sprouts with nimbers, arXiv:1008.2320",
        "Čížek, Balko and Schmid, the SPOTS solver, arXiv:2511.10339",
    ],
    examples: &["sprouts solve 1..11", "sprouts solve '0*3.AB|1AB' --nimber", "sprouts census 3"],
    questions: &[],
};

pub static TERM: Term = Term::of::<Target>();

/// The limit for a term outside normal play, where moves are generated without checking the budget
/// and so must be few.
const MAX_LIVES: usize = 30;

#[derive(Args)]
struct Target {
    /// A number of spots, or else a position
    #[arg(required_unless_present = "position")]
    target: Option<String>,
    /// A position, even if it looks like a number
    #[arg(long, conflicts_with = "target")]
    position: Option<String>,
}

impl Start for Target {
    fn position(self, _: &Context) -> Result<Position, Error> {
        let spots = self.target.as_ref().and_then(|text| text.parse().ok());
        let text = self.target.or(self.position).unwrap_or_default();
        let many = || Error::BadInput(format!("there may be at most {MAX_SPOTS} spots"));
        let position = match spots {
            Some(spots) => sprouts::Position::start(spots).ok_or_else(many)?,
            None => text.parse().map_err(|error: sprouts::ParseError| {
                Error::at("position", &text, error.column(), error.cause())
            })?,
        };
        Ok(Position::new("Sprouts", Sprouts, words(&position)))
    }
}

/// A position is stored as its string notation, one character in each word.
struct Sprouts;

fn words(position: &sprouts::Position) -> Vec<u64> {
    position.to_string().bytes().map(u64::from).collect()
}

fn read(words: &[u64]) -> sprouts::Position {
    Sprouts.show(words).parse().expect("a position reads its own string")
}

impl Ruleset for Sprouts {
    fn moves(&self, position: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        let children = read(position).children(&Budget::default(), usize::MAX);
        children.expect("there is no limit").iter().try_for_each(|child| visit(&words(child)))
    }

    fn split(&self, position: &[u64], land: &mut dyn FnMut(&[u64])) {
        position.split(|&word| word == u64::from(b'+')).for_each(land);
    }

    fn show(&self, position: &[u64]) -> String {
        position.iter().map(|&word| char::from(word as u8)).collect()
    }

    fn length(&self, position: &[u64]) -> u64 {
        read(position).lives() as u64
    }

    fn refusal(&self, position: &[u64], play: Play) -> Option<String> {
        (play != Play::Normal && read(position).lives() > MAX_LIVES)
            .then(|| format!("outside normal play, a term may have at most {MAX_LIVES} lives"))
    }

    fn evaluator(self: Arc<Self>, budget: &Budget) -> Result<Box<dyn Evaluator>, Error> {
        let solver = Solver::new(Settings::within(budget, 70));
        solver.progress().report_to(budget);
        Ok(Box::new(Search(solver)))
    }
}

struct Search(Solver);

impl Evaluator for Search {
    fn nimber(&mut self, position: &[u64], budget: &Budget) -> Result<u64, Error> {
        Ok(self.0.nimber(&read(position), budget)?.into())
    }

    fn options_with(
        &mut self,
        position: &Position,
        nimber: u64,
        max_moves: usize,
        budget: &Budget,
    ) -> Result<Vec<Vec<u64>>, Error> {
        let mut found = Vec::new();
        for child in read(&position.words).children(budget, budget.memory() / 5)? {
            if found.len() < max_moves && self.has_nimber(&words(&child), nimber, budget)? {
                found.push(words(&child));
            }
        }
        Ok(found)
    }
}
