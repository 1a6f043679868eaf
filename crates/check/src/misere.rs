//! The rules of inference for misère play. A claim is about a whole position, and its values are
//! misère Grundy values.

use crate::claims::{Claim, Claims, Goal, Reason, Record};
use crate::gadget::Swap;
use crate::matching::Coloured;
use crate::position::{Few, Part, Position};
use crate::swaps::Swaps;
use crate::syntax::Statement;
use crate::table::{Key, Query, Table};
use crate::trees::{Split, Trees};

/// The most lives in a `tree` statement, whose game is played out in full.
pub const MAX_TREE_LIVES: usize = 21;

/// The most that the lives and the spots of such a tree's land may add up to. No move raises that
/// sum, and the start with six spots has this much.
pub const MAX_TREE_SIZE: usize = 24;

/// Handles and cross-caps multiply the moves, so a land that has any may have fewer lives.
pub const MAX_SURFACE_TREE_LIVES: usize = 9;

#[derive(Default)]
pub struct Misere {
    trees: Trees,
    /// For each `tree` statement, its tree, and that tree's options.
    named: Vec<(Split, Vec<Split>)>,
    /// The lands that have a `tree` statement to themselves.
    listed: Table<Split>,
    /// By the lands that have no tree, labelled with the even trees beside them.
    pub records: Table<Record>,
}

/// The lands of a position that have no tree, and the trees of the others.
struct Parts<'a> {
    subject: Coloured<'a>,
    lands: Part,
    trees: Few<Split, 8>,
}

impl Parts<'_> {
    /// Calls `visit` with the sum of these and some more trees, as a query plus 0 or *1. The query
    /// is `None` for the empty game.
    fn with<T>(&self, more: &[Split], visit: impl FnOnce(Option<Query>, u16) -> T) -> T {
        let trees = || self.trees.iter().chain(more);
        let mut evens: Few<_, 8> =
            trees().map(|tree| tree.even).filter(|&even| even != 0).collect();
        evens.sort_unstable();
        let words = |&even: &usize| [even as u16, (even >> 16) as u16, (even as u64 >> 32) as u16];
        let label: Few<u16, 24> = evens.iter().flat_map(words).collect();
        let is_empty = label.is_empty() && self.lands.is_empty();
        let query =
            (!is_empty).then(|| Query::new(&self.subject, Part::from_slice(&self.lands), &label));
        visit(query, trees().fold(0, |odd, tree| odd ^ u16::from(tree.odd)))
    }
}

impl Misere {
    /// Proves a swap, by the test for misère play in `docs/gadgets.md`.
    pub fn prove(&self, swap: &Swap) -> Result<(), String> {
        swap.check_lives()?;
        if swap.heap > 1 {
            return Err("may add no heap but *1 in misère play".to_owned());
        }
        let tree = |side: &Position, heap| self.trees.of(side.clone(), heap, &Swaps::default());
        match tree(&swap.gadget, 0) == tree(&swap.replacement, swap.heap) {
            true => Ok(()),
            false => Err("fails the gadget test for misère play".to_owned()),
        }
    }

    pub fn add_tree(&mut self, position: Position, swaps: &Swaps) {
        let key = (position.lands().len() == 1).then(|| Key::of(&position));
        let tree = self.trees.of(position, 0, swaps);
        let mut table = self.trees.table();
        let split = table.split(tree);
        let options =
            table.options(tree).to_vec().iter().map(|&option| table.split(option)).collect();
        self.named.push((split, options));
        key.iter().for_each(|key| self.listed.insert(key, split));
    }

    fn parts<'a>(&self, position: &'a Position) -> Parts<'a> {
        let (subject, mut lands, mut trees) = (Coloured::new(position), Part::new(), Few::new());
        for land in Query::lands(&subject) {
            match self.listed.find(&land, |_| true) {
                Some(&tree) => trees.push(tree),
                None => lands.extend_from_slice(&land.part),
            }
        }
        Parts { subject, lands, trees }
    }

    /// What is to be kept of a claim, which is nothing if it is about the empty game. It fails if
    /// the claim names a tree that no statement has made.
    pub fn record(&self, claim: &Claim, line: u32) -> Result<Option<(Key, Record)>, String> {
        if let Some(name) = claim.trees.iter().find(|&&name| name >= self.named.len()) {
            return Err(format!("there is no tree [{name}]"));
        }
        Ok(self.parts(&claim.land).with(&self.trees_of(claim), |query, odd| {
            Some((query?.key(), Record { heap: odd as u8, ..claim.record(line) }))
        }))
    }

    fn trees_of(&self, claim: &Claim) -> Few<Split, 8> {
        claim.trees.iter().map(|&name| self.named[name].0).collect()
    }

    /// Whether earlier claims give, or rule out, the goal's value for some lands and trees.
    fn shows(&self, parts: &Parts, trees: &[Split], goal: Goal) -> bool {
        parts.with(trees, |query, odd| {
            let wanted = goal.nimber ^ odd;
            let Some(query) = query else { return (wanted == 1) == goal.equal };
            match self.records.nimber(&query, goal.line) {
                Some(value) => (value == wanted) == goal.equal,
                None => !goal.equal && self.records.rules_out(&query, wanted, goal.line),
            }
        })
    }

    /// Whether that is so for a position plus a heap, which is \*0 or \*1.
    fn decides(&self, (position, heap): (&Position, u16), trees: &[Split], goal: Goal) -> bool {
        self.shows(&self.parts(position), trees, Goal { nimber: goal.nimber ^ heap, ..goal })
    }

    /// For each move in one of the claim's trees: that tree's name, and whether the goal is shown
    /// after the move.
    fn tree_moves(
        &self,
        claim: &Claim,
        parts: &Parts,
        goal: Goal,
    ) -> impl Iterator<Item = (usize, bool)> {
        claim.trees.iter().enumerate().flat_map(move |(nth, &name)| {
            self.named[name].1.iter().map(move |&option| {
                let mut trees = self.trees_of(claim);
                trees[nth] = option;
                (name, self.shows(parts, &trees, goal))
            })
        })
    }

    /// On failure, says what is missing. `lemmas` holds the swaps and the rewrites.
    pub fn verify(&self, lemmas: &Claims, statement: &Statement, line: u32) -> Result<(), String> {
        let follows = |position: &Position, trees: &[Split], goal| {
            lemmas
                .swaps
                .reach(position, &mut |after, heap| self.decides((after, heap), trees, goal))
        };
        let claim = match statement {
            Statement::Claim(claim) => claim,
            Statement::Target(position, proved) => {
                let (goal, rewritten) =
                    (Goal::of(proved, line), lemmas.each_rewritten(position, line));
                let is_decided =
                    rewritten.is_some_and(|(sum, heap)| self.decides((&sum, heap), &[], goal));
                return match is_decided || follows(position, &[], goal) {
                    true => Ok(()),
                    false => Err("it does not follow from the claims".to_owned()),
                };
            }
            other => return lemmas.verify(other, line),
        };
        let (nimber, trees) = (claim.nimber, self.trees_of(claim));
        let (reaches, avoids) =
            (Goal { nimber, equal: true, line }, Goal { nimber, equal: false, line });
        let reached = match &claim.reason {
            Reason::NotBy(..) | Reason::NotTo(_) => {
                let child = claim.child().ok_or("the move is not legal")?;
                follows(&child, &trees, reaches)
            }
            Reason::NotByTree => {
                self.tree_moves(claim, &self.parts(&claim.land), reaches).any(|(_, shown)| shown)
            }
            Reason::Is | Reason::AtMost => {
                let parts = self.parts(&claim.land);
                // With no move the value is 1, and not the mex.
                if claim.land.regions.is_empty()
                    && self.tree_moves(claim, &parts, avoids).next().is_none()
                {
                    return Err("the position has no move".to_owned());
                }
                let ruled_out =
                    |&nimber: &u16| self.shows(&parts, &trees, Goal { nimber, ..avoids });
                if let Some(smaller) =
                    claim.values_to_rule_out().find(|smaller| !ruled_out(smaller))
                {
                    return Err(format!("no earlier claim rules out the value {smaller}"));
                }
                if let Some((name, _)) =
                    self.tree_moves(claim, &parts, avoids).find(|(_, shown)| !shown)
                {
                    return Err(format!("a move in tree [{name}] is unanswered"));
                }
                return claim.each_move(|played, child| match follows(&child, &trees, avoids) {
                    true => Ok(()),
                    false => Err(format!("the move `{played}` is unanswered")),
                });
            }
        };
        reached
            .then_some(())
            .ok_or_else(|| format!("no earlier claims give {nimber} after the move"))
    }
}
