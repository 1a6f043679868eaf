//! The sequences of one player's own actions.

use super::Tree;
use crate::Rational;
use std::ops::Range;

/// An information set, with the sequence that leads to it and those that end in its actions.
pub struct Choice {
    pub set: usize,
    pub parent: usize,
    pub actions: Range<usize>,
}

/// Sequence 0 is the empty one.
pub struct Sequences {
    pub player: usize,
    /// Each comes after the one that holds its parent.
    pub choices: Vec<Choice>,
    /// The sequence that leads to each node.
    pub at: Vec<usize>,
}

impl Sequences {
    /// Fails with an information set that two different sequences lead to.
    pub fn of(tree: &Tree, player: usize) -> Result<Self, usize> {
        let mut own = Sequences { player, choices: Vec::new(), at: vec![0; tree.nodes.len()] };
        let mut places = vec![None; tree.sets.len()];
        for (node, set) in tree.moves() {
            let (parent, children) = (own.at[node], &tree.children[node]);
            if tree.sets[set].player() != Some(player) {
                children.iter().for_each(|&child| own.at[child] = parent);
                continue;
            }
            let place = *places[set].get_or_insert_with(|| {
                own.choices.push(Choice {
                    set,
                    parent,
                    actions: own.len()..own.len() + children.len(),
                });
                own.choices.len() - 1
            });
            if own.choices[place].parent != parent {
                return Err(set);
            }
            children
                .iter()
                .zip(own.choices[place].actions.clone())
                .for_each(|(&child, sequence)| own.at[child] = sequence);
        }
        Ok(own)
    }

    pub fn len(&self) -> usize {
        self.choices.last().map_or(1, |last| last.actions.end)
    }

    /// The most that the player can get, given what each end pays if the player's moves lead to it.
    pub fn best_reply(&self, ends: impl Iterator<Item = (usize, Rational)>) -> Rational {
        let mut worth = vec![Rational::ZERO; self.len()];
        ends.for_each(|(end, payoff)| worth[self.at[end]] += payoff);
        for Choice { parent, actions, .. } in self.choices.iter().rev() {
            let best = worth[actions.clone()].iter().max().cloned().unwrap_or_default();
            worth[*parent] += best;
        }
        worth.swap_remove(0)
    }
}
