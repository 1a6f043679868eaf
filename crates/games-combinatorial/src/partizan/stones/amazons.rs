//! Amazons.

use super::layout::{Layout, cells, parts, stepped};
use super::{Drawn, Stones};
use grundy_frame::{Family, Game, Question};
use grundy_theory::partizan::{Ruleset, Side};

pub static GAME: Game = Game {
    name: "amazons",
    aliases: &[],
    family: Family::Partizan,
    summary: "Move an amazon like a queen, and then shoot an arrow that blocks a cell",
    rules: "A move slides one of the player's amazons like a chess queen over empty cells. From there\n\
            it shoots an arrow in the same way, and the cell where that lands is blocked for good.\n\
            Left has x, and Right has o. The last player to move wins.",
    references: &["Siegel, CGSuite and its library of games, github.com/aaron-siegel/cgsuite"],
    examples: &["amazons x../o..", "amazons outcome 'x../.#./..o'"],
    questions: &[Question::value::<Drawn<Amazons, 3>>(), Question::outcome::<Drawn<Amazons, 3>>()],
};

/// A search evaluates the regions of at most this many empty cells.
const SMALL: i32 = 5;

pub(super) struct Amazons(Layout);

impl Stones<3> for Amazons {
    const TITLE: &str = "Amazons";

    fn new(layout: Layout) -> Self {
        Amazons(layout)
    }
}

impl Amazons {
    /// The cells that a queen on any of `from` reaches.
    #[inline]
    fn reached(&self, from: u128, empty: u128) -> u128 {
        self.0.steps().into_iter().fold(0, |mut all, step| {
            let mut front = from;
            while front != 0 {
                front = stepped(front, step) & empty;
                all |= front;
            }
            all
        })
    }
}

impl Ruleset for Amazons {
    type Position = [u128; 3];

    fn moves(&self, position: &[u128; 3], side: Side, mut visit: impl FnMut([u128; 3])) {
        for from in cells(position[side as usize]) {
            for to in cells(self.reached(from, position[2])) {
                let (mut after, empty) = (*position, position[2] ^ from ^ to);
                after[side as usize] ^= from ^ to;
                cells(self.reached(to, empty))
                    .for_each(|arrow| visit([after[0], after[1], empty ^ arrow]));
            }
        }
    }

    fn split(&self, position: &[u128; 3], mut visit: impl FnMut([u128; 3])) {
        let [left, right, empty] = *position;
        for region in parts((left | right) & self.0.around(empty), |set| {
            self.0.around(set) & (left | right | empty)
        }) {
            visit(self.0.standard(position.map(|set| set & region)));
        }
    }

    fn negative(&self, &[left, right, empty]: &[u128; 3]) -> Option<[u128; 3]> {
        Some(self.0.standard([right, left, empty]))
    }

    fn excess(&self, region: &[u128; 3]) -> i32 {
        region[2].count_ones() as i32 - SMALL
    }

    /// Each move blocks a cell.
    fn assured(&self, region: &[u128; 3], side: Side) -> Option<i32> {
        Some(if region[side.other() as usize] == 0 { 1 } else { -(region[2].count_ones() as i32) })
    }

    /// The cells that the player reaches in fewer moves than the opponent, less those that the
    /// opponent reaches first.
    fn rating(&self, after: &[u128; 3], side: Side) -> i32 {
        let (mut fronts, mut open, mut lead) =
            ([after[side as usize], after[side.other() as usize]], after[2], 0);
        while fronts != [0; 2] && open != 0 {
            fronts = fronts.map(|front| self.reached(front, after[2]) & open);
            lead += fronts[0].count_ones() as i32 - fronts[1].count_ones() as i32;
            open &= !(fronts[0] | fronts[1]);
        }
        lead
    }
}
