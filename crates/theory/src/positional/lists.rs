//! The needs of both players, kept on one stack along the current line of search. A need is the set
//! of points that a player still lacks in a winning set that the opponent has not blocked.

use super::{Hypergraph, MAX_POINTS, Points, first, members, others};

/// A potential of one. Weights are rounded up, so a potential is never understated.
const ONE: u64 = 1 << 40;

#[derive(Clone, Copy)]
pub struct Need {
    pub points: Points,
    pub size: u32,
}

impl Need {
    fn weight(&self) -> u64 {
        ONE >> self.size.min(40)
    }
}

/// A node of the search, which asks whether the attacker can complete a set first, within `moves`
/// of the attacker's own moves. In every pair, the attacker's entry comes first.
#[derive(Clone, Copy)]
pub struct Node {
    pub stones: [Points; 2],
    pub attacker_moves: bool,
    pub moves: u32,
    /// Where the two lists start on the stack, and where the second ends.
    cuts: [usize; 3],
}

/// Unions over one player's needs.
#[derive(Default)]
pub struct Survey {
    /// The points that win at once.
    pub singles: Points,
    /// The points that make a threat.
    pub doubles: Points,
    /// The points in some need, and in more than one.
    pub once: Points,
    pub twice: Points,
}

#[derive(Default)]
pub struct Lists {
    needs: Vec<Need>,
    /// The needs that have been looked at.
    pub work: usize,
}

impl Lists {
    pub fn root(
        &mut self,
        game: &Hypergraph,
        [a, b]: [Points; 2],
        attacker_moves: bool,
        moves: u32,
    ) -> Node {
        self.needs.clear();
        let [middle, end] = [[a, b], [b, a]].map(|stones| {
            let needs = game.needs(stones).map(|points| Need { points, size: points.count_ones() });
            self.needs.extend(needs.filter(|need| need.size <= moves));
            self.needs.len()
        });
        Node { stones: [a, b], attacker_moves, moves, cuts: [0, middle, end] }
    }

    pub fn bytes(&self) -> usize {
        2 * self.needs.capacity() * size_of::<Need>()
    }

    pub fn of(&self, node: &Node, side: usize) -> &[Need] {
        &self.needs[node.cuts[side]..node.cuts[side + 1]]
    }

    /// The node after a move, which replaces any earlier child. A set that cannot be completed in
    /// time is dropped, though the defender is allowed `spare` more stones than he has moves.
    pub fn play(&mut self, node: &Node, point: Points, spare: u32) -> Node {
        let (mover, start) = (usize::from(!node.attacker_moves), node.cuts[2]);
        let moves = node.moves - u32::from(node.attacker_moves);
        let max_size = [moves, (node.moves + spare).saturating_sub(1)];
        self.needs.truncate(start);
        self.needs.extend_from_within(node.cuts[0]..start);
        let (len, mut end) = (start - node.cuts[0], start);
        self.work += len + 16;
        let [middle, end] = [0, 1].map(|side| {
            for nth in node.cuts[side]..node.cuts[side + 1] {
                let Need { points, size } = self.needs[nth];
                let is_hit = points & point != 0;
                let need = Need { points: points & !point, size: size - u32::from(is_hit) };
                self.needs[end] = need;
                end += usize::from((side == mover || !is_hit) & (need.size <= max_size[side]));
            }
            end
        });
        let mut stones = node.stones;
        stones[mover] |= point;
        Node { stones, attacker_moves: !node.attacker_moves, moves, cuts: [start, middle, end] }
    }

    pub fn survey(&self, node: &Node, side: usize) -> Survey {
        let mut survey = Survey::default();
        for &Need { points, size } in self.of(node, side) {
            survey.singles |= if size == 1 { points } else { 0 };
            survey.doubles |= if size == 2 { points } else { 0 };
            survey.twice |= survey.once & points;
            survey.once |= points;
        }
        survey
    }

    /// Whether the defender can stop every set. He pairs two points of each set that has them to
    /// itself, again and again, and plays by Erdős and Selfridge's potential on the sets left.
    pub fn is_stopped(&self, node: &Node, mut shared: Points) -> bool {
        let limit = if node.attacker_moves { ONE / 2 } else { ONE };
        loop {
            let (mut potential, mut once, mut twice) = (0, 0, 0);
            for need in self.of(node, 0).iter().filter(|need| others(need.points & !shared) == 0) {
                potential += need.weight();
                twice |= once & need.points;
                once |= need.points;
            }
            if potential < limit || twice == shared {
                return potential < limit;
            }
            shared = twice;
        }
    }

    /// The moves worth trying. An extra stone never hurts, so a point that lies in one need only is
    /// no better than another of that need, and one that lies in none is no better than any.
    pub fn undominated(&self, node: &Node, [attacker, defender]: &[Survey; 2]) -> Points {
        let shared = attacker.twice | defender.twice | attacker.once & defender.once;
        let needs = &self.needs[node.cuts[0]..node.cuts[2]];
        needs
            .iter()
            .filter(|need| need.points & shared == 0)
            .fold(shared, |all, need| all | first(need.points))
    }

    /// The given points, in decreasing order of weight.
    pub fn ranked(&self, node: &Node, points: Points) -> Vec<u8> {
        let mut weights = [0; MAX_POINTS];
        for (side, factor) in [(0, 2), (1, 1)] {
            for need in self.of(node, side) {
                members(need.points & points)
                    .for_each(|point| weights[point] += factor * need.weight());
            }
        }
        let mut ranked: Vec<u8> = members(points).map(|point| point as u8).collect();
        ranked.sort_by_key(|&point| std::cmp::Reverse(weights[usize::from(point)]));
        ranked
    }
}
