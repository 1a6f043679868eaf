//! Wins by threats alone, to each of which the defender has one reply.

use super::lists::{Lists, Node};
use super::{Points, first, members, others};

/// The maximum number of threats that one call tries. It may miss a win, which the full search then
/// finds.
const MAX_THREATS: u32 = 48;

impl Lists {
    /// If the attacker, moving now, wins by threats, the points at which one more stone of the
    /// defender's could stop that: those played, and those that would make a reply a counter-threat.
    pub fn forcing(&mut self, node: &Node) -> Option<Points> {
        let (mut node, mut fuel) = (*node, MAX_THREATS);
        node.attacker_moves = true;
        self.threaten(&node, Points::MAX, &mut fuel)
    }

    /// The union of the attacker's needs of one size through a point, less that point.
    fn partners(&self, node: &Node, point: Points, size: u32) -> Points {
        let through =
            self.of(node, 0).iter().filter(|need| need.size == size && need.points & point != 0);
        through.fold(0, |all, need| all | need.points) & !point
    }

    /// Only a threat at a `fresh` point, which builds on the one before, is followed up.
    fn threaten(&mut self, node: &Node, fresh: Points, fuel: &mut u32) -> Option<Points> {
        let [attacker, defender] = [0, 1].map(|side| self.survey(node, side));
        if attacker.singles != 0 {
            return Some(first(attacker.singles));
        }
        if node.moves < 2 || others(defender.singles) != 0 {
            return None;
        }
        let is_forced = defender.singles != 0;
        let threats = attacker.doubles & if is_forced { defender.singles } else { Points::MAX };
        self.work += self.of(node, 0).len() * threats.count_ones() as usize;
        for point in members(threats).map(|point| 1 << point) {
            let replies = self.partners(node, point, 2);
            if others(replies) != 0 {
                return Some(point | first(replies) | first(others(replies)) | defender.doubles);
            }
        }
        for point in members(threats & if is_forced { Points::MAX } else { fresh }).map(|p| 1 << p)
        {
            let built = self.partners(node, point, 3) | if is_forced { fresh } else { 0 };
            if node.moves > 2 && built != 0 && *fuel > 0 {
                *fuel -= 1;
                let reply = self.partners(node, point, 2);
                let threatened = self.play(node, point, 1);
                let answered = self.play(&threatened, reply, 1);
                if let Some(zone) = self.threaten(&answered, built, fuel) {
                    return Some(zone | point | reply | defender.doubles);
                }
            }
        }
        None
    }
}
