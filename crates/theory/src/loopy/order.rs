//! Comparison of loopy games, by playing their difference.
//!
//! G is at least H if Left, moving second, does not lose G - H. Between stoppers it is enough that
//! she can always move. Between onsides, she also loses an endless play that ends in G, since H is
//! then hers and -H is Right's.

use super::Graph;
use crate::partizan::{Fault, Side};
use grundy_budget::Budget;

/// For each position g of one game and h of another, whether g is at least h.
pub(super) struct Order {
    columns: usize,
    /// Whether Left survives, moving second.
    holds: Vec<bool>,
}

impl Order {
    pub fn at_least(&self, g: u32, h: u32) -> bool {
        self.holds[g as usize * self.columns + h as usize]
    }

    /// The order when Left survives every endless play. Right's wins are found backwards from the
    /// positions in which she has no move.
    pub fn of(high: &Graph, low: &Graph, budget: &Budget) -> Result<Order, Fault> {
        let (columns, size) = (low.0.len(), high.0.len() * low.0.len());
        budget.fits(9 * size)?;
        let (to_high, to_low) = (high.reversed(), low.reversed());
        let place = |g: u32, h: u32| g as usize * columns + h as usize;
        // For Left to move: her moves that are not yet known to lose.
        let (mut moves, mut holds, mut lost) =
            (Vec::with_capacity(size), vec![true; size], Vec::new());
        for (g, h) in high.positions().flat_map(|g| low.positions().map(move |h| (g, h))) {
            moves.push(
                (high.options(g, Side::Left).len() + low.options(h, Side::Right).len()) as u32,
            );
            lost.extend((moves.last() == Some(&0)).then_some((g as u16, h as u16)));
        }
        let before = |g: u32, h: u32, side: Side| {
            let in_high = to_high.options(g, side).iter().map(move |&g| (g, h));
            in_high.chain(to_low.options(h, side.other()).iter().map(move |&h| (g, h)))
        };
        for step in 0_usize.. {
            let Some((g, h)) = lost.pop() else { break };
            if step % 4096 == 0 {
                budget.check()?;
            }
            for (g, h) in before(g.into(), h.into(), Side::Right) {
                if std::mem::take(&mut holds[place(g, h)]) {
                    for (g, h) in before(g, h, Side::Left) {
                        moves[place(g, h)] -= 1;
                        lost.extend((moves[place(g, h)] == 0).then_some((g as u16, h as u16)));
                    }
                }
            }
        }
        Ok(Order { columns, holds })
    }
}

/// Whether the onside of one game is at least that of another.
///
/// Left must have a move at each turn, and either play ends or it goes on in `high` for ever. That
/// is a Büchi game: the outer loop shrinks the set in which she survives, and the inner one grows
/// the set from which she can force a move in `high` into it.
pub(super) fn onside_at_least(high: &Graph, low: &Graph, budget: &Budget) -> Result<bool, Fault> {
    let Order { columns, holds } = Order::of(high, low, budget)?;
    let place = |g: u32, h: u32| g as usize * columns + h as usize;
    // By the player to move.
    let mut survives = [vec![true; holds.len()], holds];
    while survives[1][0] {
        let mut forces = [vec![false; survives[0].len()], vec![false; survives[0].len()]];
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for g in high.positions().rev() {
                budget.check()?;
                for (h, side) in
                    low.positions().rev().flat_map(|h| Side::BOTH.map(|side| (h, side)))
                {
                    let (own, next) = (side as usize, side.other() as usize);
                    let in_high =
                        high.options(g, side).iter().map(|&g| survives[next][place(g, h)]);
                    let in_low =
                        low.options(h, side.other()).iter().map(|&h| forces[next][place(g, h)]);
                    let mut after = in_high.chain(in_low);
                    let is_forced = survives[own][place(g, h)]
                        && if side == Side::Left {
                            after.any(|good| good)
                        } else {
                            after.all(|good| good)
                        };
                    has_grown |=
                        is_forced && !std::mem::replace(&mut forces[own][place(g, h)], true);
                }
            }
        }
        if forces == survives {
            return Ok(true);
        }
        survives = forces;
    }
    Ok(false)
}
