//! Konane.

use super::layout::{Layout, cells, stepped};
use super::{Drawn, Stones};
use grundy_frame::{Family, Game, Question};
use grundy_theory::partizan::{Ruleset, Side};

pub static GAME: Game = Game {
    name: "konane",
    aliases: &[],
    family: Family::Partizan,
    summary: "Jump over opposing stones in a straight line, and remove them",
    rules: "A move jumps one of the player's stones over an opposing stone beside it, in a row or a\n\
            column, to an empty cell. It may jump on in the same direction. The stones that it jumps are\n\
            removed. Left has x, and Right has o. The last player to move wins.",
    references: &["Maciosowski, cgt-tools, github.com/t4ccer/cgt-tools"],
    examples: &["konane .xo.o./......", "konane outcome xoxo/o..x/xoxo/oxox"],
    questions: &[Question::value::<Drawn<Konane, 3>>(), Question::outcome::<Drawn<Konane, 3>>()],
};

/// A search evaluates the boards of at most this many stones.
const SMALL: i32 = 4;

pub(super) struct Konane(Layout);

impl Stones<3> for Konane {
    const TITLE: &str = "Konane";

    fn new(layout: Layout) -> Self {
        Konane(layout)
    }
}

impl Konane {
    /// Where the stones on `from` land, after one jump over an opponent of `side`.
    fn landings(position: &[u128; 3], side: Side, from: u128, step: i32) -> u128 {
        stepped(stepped(from, step) & position[side.other() as usize], step) & position[2]
    }
}

impl Ruleset for Konane {
    type Position = [u128; 3];

    fn moves(&self, position: &[u128; 3], side: Side, mut visit: impl FnMut([u128; 3])) {
        for &step in &self.0.steps()[..4] {
            for mut to in cells(Self::landings(position, side, position[side as usize], step)) {
                let mut after = *position;
                while to != 0 {
                    let taken = stepped(to, -step);
                    let moved = stepped(taken, -step) | to;
                    after[side as usize] ^= moved;
                    after[side.other() as usize] ^= taken;
                    after[2] ^= moved | taken;
                    visit(after);
                    to = Self::landings(position, side, to, step);
                }
            }
        }
    }

    fn split(&self, position: &[u128; 3], mut visit: impl FnMut([u128; 3])) {
        if position[0] & self.0.beside(position[1]) != 0 {
            visit(self.0.standard(*position));
        }
    }

    fn excess(&self, &[left, right, _]: &[u128; 3]) -> i32 {
        (left | right).count_ones() as i32 - SMALL
    }

    fn rating(&self, after: &[u128; 3], side: Side) -> i32 {
        let jumps = |player: Side, step| {
            Self::landings(after, player, after[player as usize], step).count_ones() as i32
        };
        self.0.steps()[..4]
            .iter()
            .map(|&step| jumps(side, step) - 2 * jumps(side.other(), step))
            .sum()
    }
}
