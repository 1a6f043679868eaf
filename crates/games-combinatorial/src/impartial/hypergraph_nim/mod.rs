//! Nim on a hypergraph, after Boros, Gurvich, Ho, Makino and Mursic.

mod hypergraph;
mod input;
mod jm;
mod table;
#[cfg(test)]
mod tests;

use clap::Args;
use grundy_frame::impartial::Start;
use grundy_frame::{Budget, Context, Error, Family, Game, Question};
use grundy_input::numbers::{Numbers, tuple};
use grundy_theory::impartial::{Evaluator, Flow, Play, Position, Ruleset};
use hypergraph::{Hypergraph, members};
use input::Edges;
use std::sync::Arc;
use table::Followers;

pub static GAME: Game = Game {
    name: "hypergraph-nim",
    aliases: &[],
    family: Family::Impartial,
    summary: "Nim on a hypergraph: lower every pile of one edge",
    rules: "An edge is a set of piles. A move picks an edge with no empty pile, and lowers each of\n\
            its piles by any positive amount. The last player to move wins.",
    references: &[
        "Boros, Gurvich, Ho, Makino and Mursic, Sprague-Grundy Function of Symmetric Hypergraphs, arXiv:1804.01859",
        "The same, Sprague-Grundy Function of Matroids and Related Hypergraphs, arXiv:1804.03692",
    ],
    examples: &[
        "hypergraph-nim 2 4 7 --sizes 1,2",
        "hypergraph-nim solve 1 2 3 4 --edges '1,2 2,3,4 1,4'",
        "hypergraph-nim moves 1 2 1 2 --cycle",
        "hypergraph-nim formula 1e18,1e18,1e12,1e9 --sizes 2",
        "hypergraph-nim check --cycle --piles 6 --up-to 4",
        "hypergraph-nim size-lists --piles 4 --up-to 5",
    ],
    questions: &[
        Question::solve::<Piles>(),
        Question::moves::<Piles>(),
        Question::of::<jm::Formula>("formula"),
        Question::of::<jm::Check>("check"),
        Question::of::<jm::SizeLists>("size-lists"),
    ],
};

/// The limit, outside normal play, on the product of (pile + 1) over all piles.
const MAX_SEARCHED: u64 = 250_000;

#[derive(Args)]
struct Piles {
    /// The sizes of the piles, which are numbered from 1
    #[arg(required = true)]
    piles: Vec<Numbers>,
    #[command(flatten)]
    edges: Edges,
}

impl Piles {
    fn read(self, context: &Context) -> Result<Board, Error> {
        let start = Numbers::joined(&self.piles);
        let (name, hypergraph) = self.edges.read(Some(start.len()), context)?;
        Ok(Board { name, hypergraph, start })
    }
}

impl Start for Piles {
    fn position(self, context: &Context) -> Result<Position, Error> {
        let board = self.read(context)?;
        let (name, start) = (board.name.clone(), board.start.clone());
        Ok(Position::new(name, board, start))
    }
}

/// The positions that can be reached from a starting position.
struct Board {
    name: String,
    hypergraph: Hypergraph,
    start: Vec<u64>,
}

/// The piles above a level, as bits.
fn above(piles: &[u64], level: u64) -> u64 {
    piles.iter().rev().fold(0, |set, &pile| set << 1 | u64::from(pile > level))
}

/// Calls `visit` on each way to lower all the piles of an edge, so that none falls below `level`
/// and at most `spare` of them stay above it.
fn lower(
    piles: &mut [u64],
    edge: u64,
    level: u64,
    spare: u32,
    visit: &mut dyn FnMut(&[u64]) -> Flow,
) -> Flow {
    let Some(nth) = members(edge).next() else { return visit(piles) };
    let pile = piles[nth];
    for left in level..if spare > 0 { pile } else { level + 1 } {
        piles[nth] = left;
        lower(piles, edge & (edge - 1), level, spare - u32::from(left > level), visit)?;
    }
    piles[nth] = pile;
    Flow::Continue(())
}

impl Ruleset for Board {
    fn moves(&self, piles: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        let mut option = piles.to_vec();
        let mut play = |edge| lower(&mut option, edge, 0, u32::MAX, visit);
        self.hypergraph.edges_within(above(piles, 0), &mut play)
    }

    fn split(&self, piles: &[u64], land: &mut dyn FnMut(&[u64])) {
        let mut piles = piles.to_vec();
        if let Hypergraph::Symmetric { .. } = self.hypergraph {
            piles.sort_unstable();
        }
        land(&piles);
    }

    fn show(&self, piles: &[u64]) -> String {
        tuple(piles)
    }

    fn length(&self, piles: &[u64]) -> u64 {
        table::counters(piles)
    }

    fn refusal(&self, piles: &[u64], play: Play) -> Option<String> {
        let max_cells = if play == Play::Normal { table::MAX_CELLS } else { MAX_SEARCHED };
        table::refusal(piles, max_cells)
    }

    /// For [balanced sizes](Hypergraph::balanced_sizes) with minimum s, a position is lost exactly
    /// when fewer than s piles exceed the smallest pile. No edge is large enough to reach such a
    /// position while lowering the smallest pile, so winning moves leave that pile alone.
    fn theorem(&self, piles: &[u64], play: Play, max_moves: usize) -> Option<Vec<Vec<u64>>> {
        let sizes = self.hypergraph.balanced_sizes().filter(|_| play == Play::Normal)?;
        let least = *piles.iter().min()?;
        let (high, s) = (above(piles, least), sizes.trailing_zeros());
        let fewest = (high.count_ones() + 1).saturating_sub(s);
        let large = Hypergraph::Symmetric { piles: piles.len(), sizes: sizes >> fewest << fewest };
        let (mut option, mut found) = (piles.to_vec(), Vec::new());
        let _ = large.edges_within(high, &mut |edge| {
            lower(&mut option, edge, least, edge.count_ones() - fewest, &mut |option| {
                found.push(option.to_vec());
                if found.len() < max_moves { Flow::Continue(()) } else { Flow::Break(()) }
            })
        });
        Some(found)
    }

    fn evaluator(self: Arc<Self>, budget: &Budget) -> Result<Box<dyn Evaluator>, Error> {
        Ok(Box::new(Followers::new(&self.hypergraph, &self.start, budget)?))
    }
}

impl Evaluator for Followers {
    fn nimber(&mut self, piles: &[u64], _: &Budget) -> Result<u64, Error> {
        Ok(self.at(piles).nimber.into())
    }

    fn options_with(
        &mut self,
        position: &Position,
        nimber: u64,
        max_moves: usize,
        budget: &Budget,
    ) -> Result<Vec<Vec<u64>>, Error> {
        position
            .options_where(max_moves, budget, |option| u64::from(self.at(option).nimber) == nimber)
    }
}
