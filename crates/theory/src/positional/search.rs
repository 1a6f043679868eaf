//! Decides win, draw or loss by depth-first searches. Each search asks whether one player, the
//! attacker, can win within N moves.

use super::lists::{Lists, Node};
use super::table::Table;
use super::{Hypergraph, Points, Symmetry, members, others};
use grundy_budget::{Budget, Stopped};

/// More moves than any game has.
const ANY: u32 = 127;

/// Under a large group, a position is mapped to its standard image only within this many moves of
/// the root.
const SYMMETRIC_PLIES: u32 = 10;

/// The outcome for the player to move. A number counts the winner's own moves. It is the minimum if
/// the fastest win was asked for, and otherwise only an upper bound, which may exceed the length of
/// the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win within this many moves.
    Win(u32),
    /// Neither player can force a win.
    Draw,
    /// The opponent can force a win within this many moves. With 0, the opponent has already won.
    Loss(u32),
}

pub struct Search<'a> {
    game: &'a Hypergraph,
    symmetry: &'a Symmetry,
    lists: Lists,
    table: Table,
    /// The maximum number of stones in a position that gets its standard image.
    symmetric: u32,
    /// The work at which the budget is next checked, and at which this attempt is given up.
    next_check: usize,
    allowance: usize,
    budget: &'a Budget,
}

/// Why a search gave no answer: a budget ran out, or else only this attempt's allowance.
type Halt = Option<Stopped>;

impl<'a> Search<'a> {
    pub fn new(game: &'a Hypergraph, symmetry: &'a Symmetry, budget: &'a Budget) -> Self {
        let (lists, table) = Default::default();
        Search { game, symmetry, lists, table, symmetric: 0, next_check: 0, allowance: 0, budget }
    }

    fn free(&self, [a, b]: [Points; 2]) -> Points {
        self.game.all() & !(a | b)
    }

    fn wins(&mut self, mut node: Node) -> Result<bool, Halt> {
        if self.lists.work >= self.next_check {
            self.next_check = self.lists.work + (1 << 18);
            self.budget.check().and(self.budget.fits(2 * self.lists.bytes()))?;
            if self.lists.work > self.allowance {
                return Err(None);
            }
        }
        let (attacks, free) = (node.attacker_moves, self.free(node.stones).count_ones());
        node.moves = node.moves.min((free + u32::from(attacks)) / 2);
        if node.moves == 0 {
            return Ok(false);
        }
        let surveys = [0, 1].map(|side| self.lists.survey(&node, side));
        let [own, other] = [!attacks, attacks].map(|side| surveys[usize::from(side)].singles);
        if own != 0 {
            return Ok(attacks);
        }
        if others(other) != 0 || attacks && node.moves == 1 {
            return Ok(!attacks);
        }
        if other != 0 {
            let blocked = self.lists.play(&node, other, 0);
            return self.wins(blocked);
        }
        if self.lists.is_stopped(&node, surveys[0].twice) {
            return Ok(false);
        }
        if attacks && node.moves == 2 {
            return Ok(self.lists.forcing(&node).is_some());
        }
        let mut key = node.stones;
        if (key[0] | key[1]).count_ones() <= self.symmetric {
            let work;
            (key, work) = self.symmetry.standard(key);
            self.lists.work += work;
        }
        if let Some(won) = self.table.get(key, attacks, node.moves) {
            return Ok(won);
        }
        let points = self.lists.undominated(&node, &surveys);
        let won = if attacks { self.attack(&node, points)? } else { self.defend(&node, points)? };
        self.table.put(key, attacks, node.moves, won, self.budget.memory() / 2);
        Ok(won)
    }

    fn wins_after(&mut self, node: &Node, point: u8) -> Result<bool, Halt> {
        let after = self.lists.play(node, 1 << point, 0);
        self.wins(after)
    }

    fn attack(&mut self, node: &Node, points: Points) -> Result<bool, Halt> {
        if self.lists.forcing(node).is_some() {
            return Ok(true);
        }
        for point in self.lists.ranked(node, points) {
            if self.wins_after(node, point)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// If a pass would lose to threats, only the moves that disturb those threats are tried.
    fn defend(&mut self, node: &Node, points: Points) -> Result<bool, Halt> {
        let zone = self.lists.forcing(node).unwrap_or(points);
        for point in self.lists.ranked(node, points & zone) {
            if !self.wins_after(node, point)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the player to move (or the opponent, if `mover` is false) wins within `moves` moves.
    /// It is `None` if `work` units of work are not enough to tell.
    fn attempt(
        &mut self,
        stones: [Points; 2],
        mover: bool,
        moves: u32,
        work: usize,
    ) -> Result<Option<bool>, Stopped> {
        let within = if moves == ANY { String::new() } else { format!(" in {moves}") };
        self.budget.progress(format_args!("looking for a win{within}"))?;
        let plies = if self.symmetry.is_small() { ANY } else { SYMMETRIC_PLIES };
        self.symmetric = self.symmetric.max((stones[0] | stones[1]).count_ones() + plies);
        self.allowance = self.lists.work.saturating_add(work);
        let stones = if mover { stones } else { [stones[1], stones[0]] };
        let root = self.lists.root(self.game, stones, mover, moves);
        self.wins(root).map(Some).or_else(|halt| halt.map_or(Ok(None), Err))
    }

    fn wins_within(
        &mut self,
        stones: [Points; 2],
        mover: bool,
        moves: u32,
    ) -> Result<bool, Stopped> {
        Ok(self.attempt(stones, mover, moves, usize::MAX)? == Some(true))
    }

    /// Iterative deepening finds a short win soonest, and a search without a depth limit finds a
    /// draw or a long win soonest. So the two alternate, with more work each time, and the table
    /// keeps what each has done.
    fn win(
        &mut self,
        stones: [Points; 2],
        mover: bool,
        fastest: bool,
    ) -> Result<Option<u32>, Stopped> {
        let (mut moves, mut work) = (1, 1 << 20);
        loop {
            match self.attempt(stones, mover, ANY, work)? {
                Some(false) => return Ok(None),
                Some(true) if !fastest => return Ok(Some(ANY)),
                Some(true) => work = usize::MAX,
                None => work = work.saturating_mul(2),
            }
            while let Some(won) = self.attempt(stones, mover, moves, work / 4)? {
                if won || moves == ANY {
                    return Ok(won.then_some(moves));
                }
                moves += 1;
            }
        }
    }

    /// The mover's stones come first. With `fastest`, the number of moves is the least.
    pub fn outcome(&mut self, stones: [Points; 2], fastest: bool) -> Result<Outcome, Stopped> {
        if self.game.needs([stones[1], stones[0]]).any(|need| need == 0) {
            return Ok(Outcome::Loss(0));
        }
        // By strategy stealing, the second player has no win from the empty board. Elsewhere the
        // player who began is the likelier winner, and his win spares the search for the other's.
        let began = stones[0].count_ones() == stones[1].count_ones();
        for mover in [began, !began].into_iter().take(if stones == [0; 2] { 1 } else { 2 }) {
            if let Some(moves) = self.win(stones, mover, fastest)? {
                return Ok(if mover { Outcome::Win(moves) } else { Outcome::Loss(moves) });
            }
        }
        Ok(Outcome::Draw)
    }

    /// A move that keeps an outcome, with its number of moves.
    pub fn best_move(
        &mut self,
        stones: [Points; 2],
        outcome: Outcome,
    ) -> Result<Option<Points>, Stopped> {
        let root = self.lists.root(self.game, stones, true, ANY);
        if let Some(point) = members(self.lists.survey(&root, 0).singles).next() {
            return Ok((outcome != Outcome::Loss(0)).then_some(1 << point));
        }
        for point in self.lists.ranked(&root, self.free(stones)) {
            let after = [stones[1], stones[0] | 1 << point];
            let keeps = match outcome {
                Outcome::Win(moves) => self.wins_within(after, false, moves - 1)?,
                Outcome::Draw => stones == [0; 2] || !self.wins_within(after, true, ANY)?,
                Outcome::Loss(moves) => moves > 0 && !self.wins_within(after, true, moves - 1)?,
            };
            if keeps {
                return Ok(Some(1 << point));
            }
        }
        Ok(None)
    }
}
