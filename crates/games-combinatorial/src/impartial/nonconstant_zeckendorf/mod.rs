//! The Zeckendorf game on the recurrence a(i+1) = i a(i) + a(i-1).

mod questions;
mod states;
#[cfg(test)]
mod tests;

use clap::Args;
use grundy_frame::impartial::Start;
use grundy_frame::{Budget, Context, Error, Family, Game, Question};
use grundy_input::numbers::within;
use grundy_theory::impartial::{Evaluator, Flow, Position, Ruleset};
use states::{Counts, MAX_ONES, States, TERMS};
use std::sync::Arc;

pub static GAME: Game = Game {
    name: "nonconstant-zeckendorf",
    aliases: &[],
    family: Family::Impartial,
    summary: "Merge n ones into the terms 1, 2, 5, 17, 73, ...",
    rules: "The terms are a(1) = 1, a(2) = 2 and a(i+1) = i a(i) + a(i-1). Play starts from n ones.\n\
            A move replaces some terms by others with the same sum, in one of four ways:\n  \
            1 + 1 becomes 2;\n  \
            i a(i) + a(i-1) becomes a(i+1), for i >= 2;\n  \
            2 + 2 + 2 becomes 5 + 1;\n  \
            (i+1) a(i) becomes a(i+1) + (i-2) a(i-1) + a(i-2), for i >= 3.\n\
            The last player to move wins.",
    references: &[
        "Bołdyriew, Cusenza, Miller and others, Extending Zeckendorf's Theorem to a Non-constant Recurrence and the Zeckendorf Game on this Non-constant Recurrence Relation, arXiv:2009.12475",
    ],
    examples: &[
        "nonconstant-zeckendorf 100",
        "nonconstant-zeckendorf moves 6",
        "nonconstant-zeckendorf winners 1..40",
        "nonconstant-zeckendorf games 6,10,17,33,73",
        "nonconstant-zeckendorf last-move 1..30 --players 3",
        "nonconstant-zeckendorf decompose 1e18",
    ],
    questions: &[
        Question::solve::<Ones>(),
        Question::moves::<Ones>(),
        Question::of::<questions::Winners>("winners"),
        Question::of::<questions::Games>("games"),
        Question::of::<questions::LastMove>("last-move"),
        Question::of::<questions::Decompose>("decompose"),
    ],
};

const NAME: &str = "Non-constant Zeckendorf game";

/// Every term that fits 64 bits.
fn terms() -> Vec<u64> {
    let mut terms: Vec<u64> = vec![1, 2];
    while let [.., before, last] = terms[..]
        && let Some(next) = last.checked_mul(terms.len() as u64).and_then(|t| t.checked_add(before))
    {
        terms.push(next);
    }
    terms
}

/// How many of each term the greedy method takes.
fn greedy(mut n: u64) -> Vec<u64> {
    let mut counts = terms();
    for place in counts.iter_mut().rev() {
        (*place, n) = (n / *place, n % *place);
    }
    counts
}

/// `1 + 3*5 + 17`.
fn written(counts: &[u64]) -> String {
    let part = |(&count, term): (&u64, u64)| match count {
        0 => None,
        1 => Some(term.to_string()),
        _ => Some(format!("{count}*{term}")),
    };
    counts.iter().zip(terms()).filter_map(part).collect::<Vec<_>>().join(" + ")
}

/// What each move adds to the counts. No move both removes and creates the same term, so a move is
/// legal exactly when it leaves no count negative.
fn changes() -> Vec<Counts> {
    let change = |top: usize, amounts: &[i32]| {
        let mut counts = [0; TERMS];
        counts[..top].iter_mut().rev().zip(amounts).for_each(|(count, amount)| *count = *amount);
        counts
    };
    let mut changes = vec![change(2, &[1, -2]), change(3, &[1, -3, 1])];
    changes.extend((2..TERMS).map(|i| change(i + 1, &[1, -(i as i32), -1])));
    changes.extend((3..TERMS).map(|i| change(i + 1, &[1, -1 - i as i32, i as i32 - 2, 1])));
    changes
}

#[derive(Args)]
struct Ones {
    /// The number of ones at the start
    #[arg(value_parser = within(1..=MAX_ONES))]
    n: u64,
}

impl Start for Ones {
    fn position(self, _: &Context) -> Result<Position, Error> {
        let mut counts = vec![0; TERMS];
        counts[0] = self.n;
        Ok(Position::new(NAME, Zeckendorf { n: self.n, changes: changes() }, counts))
    }
}

/// A position is how many there are of each term. They add up to n.
struct Zeckendorf {
    n: u64,
    changes: Vec<Counts>,
}

impl Ruleset for Zeckendorf {
    fn moves(&self, counts: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        let after = |change: &Counts| {
            let mut option = [0; TERMS];
            for (nth, count) in option.iter_mut().enumerate() {
                *count = counts[nth].checked_add_signed(change[nth].into())?;
            }
            Some(option)
        };
        self.changes.iter().filter_map(after).try_for_each(|option| visit(&option))
    }

    fn show(&self, counts: &[u64]) -> String {
        written(counts)
    }

    /// Every move leaves fewer summands.
    fn length(&self, counts: &[u64]) -> u64 {
        counts.iter().sum::<u64>() - 1
    }

    fn evaluator(self: Arc<Self>, budget: &Budget) -> Result<Box<dyn Evaluator>, Error> {
        let states = States::new(self.n);
        Ok(Box::new(Nimbers { nimbers: states.nimbers(budget)?, states }))
    }
}

struct Nimbers {
    states: States,
    nimbers: Vec<u8>,
}

impl Evaluator for Nimbers {
    fn nimber(&mut self, counts: &[u64], _: &Budget) -> Result<u64, Error> {
        let counts = std::array::from_fn(|nth| counts[nth] as i32);
        Ok(self.nimbers[self.states.rank(&counts)].into())
    }
}
