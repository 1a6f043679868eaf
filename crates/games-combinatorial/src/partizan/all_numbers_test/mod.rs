//! Carvalho, Huggan, Nowakowski and Santos's test of whether all positions of a game are numbers.

mod examine;
mod rulesets;
#[cfg(test)]
mod tests;

use super::domineering::Placed;
use crate::grid::GridArgs;
use crate::partizan::written::Written;
use clap::Args;
use examine::{Failure, Findings, PROPERTIES, Ruleset, examine};
use grundy_frame::partizan::describe::with_value;
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::numbers::{Numbers, tuple, within};
use grundy_report::{Report, Table};
use grundy_theory::partizan::Store;
use rulesets::Strip;

pub static GAME: Game = Game {
    name: "all-numbers-test",
    aliases: &[],
    family: Family::Partizan,
    summary: "Test whether every follower of a partizan position is a number",
    rules: "The followers of a position are the position itself and all that can be reached from\n\
            it. Take a Left option A and a Right option B of one follower. The pair has property\n\
            F1 if some Left option of B is >= A, or some Right option of A is <= B. It has F2 if\n\
            some Right option of A is <= some Left option of B. Every pair of every follower is\n\
            tested, without reducing the game to canonical form.",
    references: &["Carvalho, Huggan, Nowakowski and Santos, A Note on Numbers, arXiv:2101.10178"],
    examples: &[
        "all-numbers-test '{0,*|1}'",
        "all-numbers-test stalk LRRL",
        "all-numbers-test shove R.L",
        "all-numbers-test divisors 6 4",
        "all-numbers-test cutcake 3x4",
        "all-numbers-test domineering 2x2",
    ],
    questions: &[
        Question::of::<Own>("game"),
        Question::of::<Stalk>("stalk"),
        Question::of::<Shove>("shove"),
        Question::of::<Divisors>("divisors"),
        Question::of::<Cutcake>("cutcake"),
        Question::of::<Domineering>("domineering"),
    ],
};

const MAX_LETTERS: usize = 200;
const MAX_DIVISORS_NUMBER: u64 = 1_000_000_000_000;
const MAX_SIDE: u16 = 1000;

fn test<R: Ruleset>(
    subject: String,
    mut rules: R,
    start: &[R::Position],
    context: &Context,
) -> Result<Report, Error> {
    let store = &mut Store::new(context);
    let Findings { value, failures } = examine(&mut rules, start, store)?;
    let (mut report, mut rows) =
        (with_value(Report::exact(subject), "value", "value", value, store)?, vec![]);
    for ((property, label), failure) in PROPERTIES.into_iter().zip(failures) {
        report = report.labelled_fact(property, label, failure.is_none());
        if let Some(Failure { position, value, pair }) = failure {
            let [left, right] = pair.map_or([None, None], |pair| pair.map(Some));
            let value = store.text(value)?;
            rows.push(vec![
                property.into(),
                position.into(),
                value.into(),
                left.into(),
                right.into(),
            ]);
        }
    }
    let columns = ["fails", "position", "value", "left_option", "right_option"];
    Ok(report.table(
        Table::new("failures", &columns, rows)
            .labelled("fails", "property")
            .labelled("position", "fails at"),
    ))
}

/// Test a game in brace notation, exactly as it is written
#[derive(Args)]
struct Own {
    #[command(flatten)]
    written: Written,
}

impl Ask for Own {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (name, mut forms, form) = self.written.read(false, context)?;
        let terms = forms.terms(form);
        test(name, forms, &terms, context)
    }
}

fn test_strips(rules: Strip, words: &[String], context: &Context) -> Result<Report, Error> {
    let (name, marks, cause) = match rules {
        Strip::Stalk => ("Stalk", "LR", "a letter must be L or R"),
        Strip::Shove => ("Shove", "LR.", "a cell must be L, R or . if it is empty"),
    };
    let words: Vec<_> = words.iter().map(|word| word.trim().to_ascii_uppercase()).collect();
    for (word, number) in words.iter().zip(1..) {
        if let Some(nth) = word.chars().position(|c| !marks.contains(c)) {
            return Err(Error::at(format!("word {number}"), word, nth + 1, cause));
        }
        require!(
            (1..=MAX_LETTERS).contains(&word.len()),
            "word {number} must have 1 to {MAX_LETTERS} characters"
        );
    }
    let start: Vec<_> = words.iter().map(|word| word.trim_end_matches('.').to_owned()).collect();
    test(format!("{name} {}", words.join(" + ")), rules, &start, context)
}

/// Test Hackenbush stalks: delete one of your own letters and all the letters after it
#[derive(Args)]
struct Stalk {
    /// A word in L and R, from the ground up. Several make a sum
    #[arg(required = true)]
    words: Vec<String>,
}

impl Ask for Stalk {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        test_strips(Strip::Stalk, &self.words, context)
    }
}

/// Test Shove: move one of your own pieces, and everything to its left, one cell left
#[derive(Args)]
struct Shove {
    /// A strip of L, R and . for an empty cell. Several make a sum
    #[arg(required = true)]
    words: Vec<String>,
}

impl Ask for Shove {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        test_strips(Strip::Shove, &self.words, context)
    }
}

/// Test Divisors: replace your own number by a smaller one that divides the opponent's
#[derive(Args)]
struct Divisors {
    /// Left's number and Right's
    #[arg(required = true)]
    numbers: Vec<Numbers>,
}

impl Ask for Divisors {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let [left @ 1..=MAX_DIVISORS_NUMBER, right @ 1..=MAX_DIVISORS_NUMBER] =
            Numbers::joined(&self.numbers)[..]
        else {
            return Err(Error::BadInput(
                "there must be two numbers, each from 1 to 10^12".to_owned(),
            ));
        };
        let pair = [left, right];
        test(format!("Divisors {}", tuple(pair)), rulesets::Divisors::new(pair), &[pair], context)
    }
}

fn cake(text: &str) -> Result<[u16; 2], String> {
    let (rows, columns) =
        text.split_once(['x', 'X', '×']).ok_or("write rows by columns, as 3x4")?;
    let side = within(1..=MAX_SIDE);
    Ok([side(rows)?, side(columns)?])
}

/// Test Cutcake: Left cuts a piece between columns, and Right between rows
#[derive(Args)]
struct Cutcake {
    /// Rows by columns, as 3x4. Several make a sum
    #[arg(required = true, value_parser = cake)]
    pieces: Vec<[u16; 2]>,
}

impl Ask for Cutcake {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let pieces: Vec<_> =
            self.pieces.iter().map(|piece| rulesets::Cutcake.show(piece)).collect();
        test(format!("Cutcake {}", pieces.join(" + ")), rulesets::Cutcake, &self.pieces, context)
    }
}

/// Test Domineering: Left places vertical dominoes, and Right horizontal ones
#[derive(Args)]
struct Domineering {
    #[command(flatten)]
    board: GridArgs,
}

impl Ask for Domineering {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let grid = self.board.grid(context)?;
        let start: Vec<_> =
            Placed::all(&grid, [0; 2])?.iter().map(|placed| placed.region).collect();
        test(format!("Domineering {grid}"), rulesets::Domineering, &start, context)
    }
}
