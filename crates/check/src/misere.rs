//! The rules of inference for misère play. A claim is about a whole position, and its values are
//! misère Grundy values.

use crate::claims::{Claim, Goal, Reason, Record};
use crate::form::{Form, lands};
use crate::position::Position;
use crate::syntax::Statement;
use crate::trees::{Split, Tree, Trees};
use std::collections::HashMap;

/// The most lives in a `tree` statement, whose game is played out in full.
pub const MAX_TREE_LIVES: usize = 21;

/// The most that the lives and the spots of such a tree's land may add up to. No move raises that
/// sum, and the start with six spots has this much.
pub const MAX_TREE_SIZE: usize = 24;

/// Lands and even trees, both sorted.
type Key = (Vec<Form>, Vec<Tree>);

#[derive(Default)]
pub struct Misere {
    trees: Trees,
    /// For each `tree` statement, its tree, and that tree's options.
    named: Vec<(Split, Vec<Split>)>,
    /// The lands that have a `tree` statement to themselves.
    listed: HashMap<Form, Split>,
    by_key: HashMap<Key, Vec<Record>>,
}

impl Misere {
    pub fn add_tree(&mut self, position: Position) {
        let forms = lands(&position);
        let tree = self.trees.of(position);
        let mut table = self.trees.table();
        let split = table.split(tree);
        let options =
            table.options(tree).to_vec().iter().map(|&option| table.split(option)).collect();
        self.named.push((split, options));
        self.listed.extend(<[Form; 1]>::try_from(forms).map(|[land]| (land, split)));
    }

    /// Fails if the claim names a tree that no statement has made.
    pub fn record(&mut self, claim: &Claim, line: usize) -> Result<(), String> {
        if let Some(name) = claim.trees.iter().find(|&&name| name >= self.named.len()) {
            return Err(format!("there is no tree [{name}]"));
        }
        let (key, odd) = self.normalised(claim.forms.clone(), self.trees_of(claim));
        let record = (line, claim.nimber ^ odd, matches!(claim.reason, Reason::Is));
        self.by_key.entry(key).or_default().push(record);
        Ok(())
    }

    fn trees_of(&self, claim: &Claim) -> Vec<Split> {
        claim.trees.iter().map(|&name| self.named[name].0).collect()
    }

    /// A position as a key plus 0 or *1.
    fn normalised(&self, mut forms: Vec<Form>, mut trees: Vec<Split>) -> (Key, u16) {
        forms.retain(|form| self.listed.get(form).map(|&tree| trees.push(tree)).is_none());
        let odd = trees.iter().fold(0, |odd, tree| odd ^ u16::from(tree.odd));
        trees.retain(|tree| tree.even != 0);
        trees.sort_by_key(|tree| tree.even);
        ((forms, trees.iter().map(|tree| tree.even).collect()), odd)
    }

    /// Whether earlier claims give, or rule out, the goal's value for some lands and trees.
    fn shows(&self, forms: Vec<Form>, trees: Vec<Split>, goal: Goal) -> bool {
        let (key, odd) = self.normalised(forms, trees);
        let value = (key == Key::default()).then_some(1);
        let wanted = goal.nimber ^ odd;
        let mut earlier = self.by_key.get(&key).into_iter().flatten().filter(|r| r.0 < goal.line);
        match value.or_else(|| earlier.clone().find(|record| record.2).map(|record| record.1)) {
            Some(value) => (value == wanted) == goal.equal,
            None => !goal.equal && earlier.any(|record| record.1 == wanted),
        }
    }

    /// For each move in one of the claim's trees: that tree's name, and whether the goal is shown
    /// after the move.
    fn tree_moves(&self, claim: &Claim, goal: Goal) -> impl Iterator<Item = (usize, bool)> {
        claim.trees.iter().enumerate().flat_map(move |(nth, &name)| {
            self.named[name].1.iter().map(move |&option| {
                let mut trees = self.trees_of(claim);
                trees[nth] = option;
                (name, self.shows(claim.forms.clone(), trees, goal))
            })
        })
    }

    /// On failure, says what is missing.
    pub fn verify(&self, statement: &Statement, line: usize) -> Result<(), String> {
        let claim = match statement {
            Statement::Claim(claim) => claim,
            Statement::Target(position, proved) => {
                let forms = lands(&position.clone().simplified());
                return match self.shows(forms, Vec::new(), Goal::of(proved, line)) {
                    true => Ok(()),
                    false => Err("it does not follow from the claims".to_owned()),
                };
            }
            _ => return Ok(()),
        };
        let (nimber, trees) = (claim.nimber, self.trees_of(claim));
        let (reaches, avoids) =
            (Goal { nimber, equal: true, line }, Goal { nimber, equal: false, line });
        let reached = match &claim.reason {
            Reason::NotBy(reply) => {
                let child = claim.land.play(reply).ok_or("the move is not legal")?;
                self.shows(lands(&child), trees, reaches)
            }
            Reason::NotByTree => self.tree_moves(claim, reaches).any(|(_, shown)| shown),
            Reason::Is => {
                // With no move the value is 1, and not the mex.
                if claim.forms.is_empty() && self.tree_moves(claim, avoids).next().is_none() {
                    return Err("the position has no move".to_owned());
                }
                let ruled_out = |&nimber: &u16| {
                    self.shows(claim.forms.clone(), trees.clone(), Goal { nimber, ..avoids })
                };
                if let Some(smaller) = (0..nimber).find(|smaller| !ruled_out(smaller)) {
                    return Err(format!("no earlier claim rules out the value {smaller}"));
                }
                if let Some((name, _)) = self.tree_moves(claim, avoids).find(|(_, shown)| !shown) {
                    return Err(format!("a move in tree [{name}] is unanswered"));
                }
                return claim.land.each_move(|played, child| {
                    match self.shows(lands(&child), trees.clone(), avoids) {
                        true => Ok(()),
                        false => Err(format!("the move `{played}` is unanswered")),
                    }
                });
            }
        };
        reached
            .then_some(())
            .ok_or_else(|| format!("no earlier claims give {nimber} after the move"))
    }
}
