//! NoGo.
//!
//! A move that is illegal stays so. Hence a cell that neither player may take is a liberty for ever,
//! and a block beside it is safe. Safe blocks are removed from a part, which often splits it. In
//! their place, a player's set also holds each empty cell at which a stone would be safe.

use super::layout::{Layout, cells, flood, parts};
use super::{Drawn, Stones};
use grundy_frame::{Family, Game, Question};
use grundy_theory::partizan::{Ruleset, Side};

pub static GAME: Game = Game {
    name: "nogo",
    aliases: &[],
    family: Family::Partizan,
    summary: "Place Go stones, but never so that a stone would be captured",
    rules: "A move places a stone on an empty cell. Afterwards every block, which is a connected group\n\
            of stones of one colour, must still share a side with an empty cell. Left has x, and Right has o.\n\
            The last player to move wins.",
    references: &[
        "Folkersen, Müller and Du, MCGS and its results, github.com/ualberta-mueller-group/MCGS",
    ],
    examples: &["nogo 2x3", "nogo 1x1..8", "nogo outcome x../.o./..."],
    questions: &[Question::value::<Drawn<NoGo, 3>>(), Question::outcome::<Drawn<NoGo, 3>>()],
};

/// A search evaluates the parts of at most this many empty cells.
const SMALL: i32 = 4;

pub(super) struct NoGo(Layout);

impl Stones<3> for NoGo {
    const TITLE: &str = "NoGo";

    fn new(layout: Layout) -> Self {
        NoGo(layout)
    }

    fn start(_: usize, _: usize) -> Option<char> {
        Some('.')
    }

    fn fault(&self, &[left, right, empty]: &[u128; 3]) -> Option<(u128, &'static str)> {
        let living = |stones| self.blocks_at(self.0.beside(empty), stones);
        let captured = cells((left | right) ^ living(left) ^ living(right)).next()?;
        Some((captured, "this stone's block has no empty cell beside it"))
    }
}

impl NoGo {
    /// The blocks of `stones` that have a stone on one of `cells`.
    #[inline]
    fn blocks_at(&self, cells: u128, stones: u128) -> u128 {
        flood(cells & stones, |set| set | self.0.beside(set) & stones)
    }

    /// The cells that Left may take, and those that Right may.
    #[inline]
    fn legal(&self, &[left, right, empty]: &[u128; 3]) -> [u128; 2] {
        // For each player, where a stone would have a liberty, and the last liberties of blocks.
        let [left, right] = [left, right].map(|own| {
            let (stones, mut living, mut last) = (own & !empty, own | self.0.beside(empty), 0);
            for block in parts(stones, |set| set | self.0.beside(set) & stones) {
                let liberties = self.0.beside(block) & empty;
                *if liberties & liberties.wrapping_sub(1) == 0 {
                    &mut last
                } else {
                    &mut living
                } |= liberties;
            }
            (living & empty, last)
        });
        [left.0 & !right.1, right.0 & !left.1]
    }

    /// Removes the blocks that have a stone on one of `safe`, and marks their liberties.
    #[inline]
    fn settled(&self, own: u128, safe: u128, empty: u128) -> u128 {
        let blocks = self.blocks_at(safe, own & !empty);
        own ^ blocks | (safe | self.0.beside(blocks)) & empty
    }

    /// On a single line, a block is as good as one stone.
    fn shortened(mut part: [u128; 3]) -> [u128; 3] {
        let repeats = |set: u128| set & set >> 1;
        while let Some(extra) =
            cells(repeats(part[0] & !part[2]) | repeats(part[1] & !part[2])).next()
        {
            part = part.map(|set| set & (extra - 1) | set >> 1 & !(extra - 1));
        }
        part
    }
}

impl Ruleset for NoGo {
    type Position = [u128; 3];

    fn moves(&self, position: &[u128; 3], side: Side, mut visit: impl FnMut([u128; 3])) {
        for cell in cells(self.legal(position)[side as usize]) {
            let mut after = position.map(|set| set & !cell);
            let own = position[side as usize];
            after[side as usize] =
                if own & cell == 0 { own | cell } else { self.settled(own, cell, after[2]) };
            visit(after);
        }
    }

    fn split(&self, position: &[u128; 3], mut visit: impl FnMut([u128; 3])) {
        let ([mut left, mut right, mut empty], legal) = (*position, self.legal(position));
        let dead = empty & !(legal[0] | legal[1]);
        if dead != 0 {
            empty ^= dead;
            [left, right] =
                [left, right].map(|own| self.settled(own & !dead, self.0.beside(dead), empty));
        }
        // Stones of different colours are joined only through empty cells.
        let grow = |set| {
            set | self.0.beside(set & (left | empty)) & (left | empty)
                | self.0.beside(set & (right | empty)) & (right | empty)
        };
        for cells in parts(empty, grow) {
            let part = [left, right, empty].map(|set| set & cells);
            visit(self.0.standard(if self.0.lines == 1 { Self::shortened(part) } else { part }));
        }
    }

    fn negative(&self, &[left, right, empty]: &[u128; 3]) -> Option<[u128; 3]> {
        Some(self.0.standard([right, left, empty]))
    }

    fn excess(&self, part: &[u128; 3]) -> i32 {
        part[2].count_ones() as i32 - SMALL
    }

    /// Legal moves count most. After that, stones should have many liberties and stand apart.
    fn rating(&self, after: &[u128; 3], side: Side) -> i32 {
        let (legal, empty, count) =
            (self.legal(after), after[2], |set: u128| set.count_ones() as i32);
        let worth = |player: Side| {
            4 * count(legal[player as usize])
                + count(self.0.beside(after[player as usize] & !empty) & empty)
        };
        let own = after[side as usize] & !empty;
        worth(side) - worth(side.other()) - count(own & self.0.beside(own))
    }
}
