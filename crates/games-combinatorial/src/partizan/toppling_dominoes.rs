//! Toppling Dominoes.

use super::strip;
use clap::Args;
use grundy_frame::partizan::{Board, Boards, Start, boards};
use grundy_frame::{Context, Error, Family, Game, Question};
use grundy_theory::partizan::{Ruleset, Side};
use std::ops::Range;

pub static GAME: Game = Game {
    name: "toppling-dominoes",
    aliases: &[],
    family: Family::Partizan,
    summary: "Topple one of your dominoes, and all those on one side of it",
    rules: "A move topples a domino to the left or to the right, and removes it with all those on that\n\
            side. Left topples an L, Right an R, and either an E. The last player to move wins.",
    references: &["Siegel, CGSuite and its library of games, github.com/aaron-siegel/cgsuite"],
    examples: &["toppling-dominoes LRRLRRL", "toppling-dominoes outcome LERE"],
    questions: &[Question::value::<Row>(), Question::outcome::<Row>()],
};

const MAX_DOMINOES: usize = 1000;

#[derive(Args)]
struct Row {
    /// The dominoes, with L for Left's, R for Right's and E for either player's: LRRLE
    row: String,
}

impl Start for Row {
    fn boards(self, _: &Context) -> Result<Box<dyn Boards>, Error> {
        let advice = "write L for Left's domino, R for Right's and E for either player's";
        let rules = Toppling(strip::read(&self.row, &["l", "r", "e"], advice, MAX_DOMINOES)?);
        let shown = |standing: &Range<usize>| {
            let mark = |(nth, &kind): (usize, &usize)| {
                if standing.contains(&nth) { ['L', 'R', 'E'][kind] } else { '.' }
            };
            String::from_iter(rules.0.iter().enumerate().map(mark))
        };
        let board = Board::of(shown(&(0..rules.0.len())), 0..rules.0.len(), &rules, shown);
        Ok(boards("Toppling Dominoes", rules, vec![board], None))
    }
}

/// The owner of each domino. A position is the run of those that still stand.
struct Toppling(Vec<usize>);

impl Ruleset for Toppling {
    type Position = Range<usize>;

    fn moves(&self, standing: &Range<usize>, side: Side, mut visit: impl FnMut(Range<usize>)) {
        for nth in standing.clone().filter(|&nth| self.0[nth] != side.other() as usize) {
            visit(standing.start..nth);
            visit(nth + 1..standing.end);
        }
    }
}
