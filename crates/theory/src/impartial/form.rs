//! Misère canonical forms, with their genus and tameness.

use super::{Memo, Play, Position};
use grundy_budget::{Budget, Error, Stopped, require};
use grundy_search::misere::{Full, Tree, Trees};
use hashbrown::HashMap;

/// Sums of trees recurse as deep as a line of play.
const MAX_LENGTH: u64 = 2000;

/// The simplest game that can stand for a given one in every misère sum.
///
/// ```
/// use grundy_theory::{Budget, heaps, impartial::MisereForm};
///
/// let kayles = heaps::position("Kayles".to_owned(), ".77".parse::<heaps::Code>()?, vec![5], 5);
/// let form = MisereForm::of(&[kayles], &Budget::default())?;
/// assert_eq!((form.genus(), form.is_tame()), ("4^146".to_owned(), false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MisereForm {
    trees: Trees,
    tree: Tree,
}

fn too_large(_: Full) -> Error {
    Stopped::Memory.into()
}

impl MisereForm {
    /// The form of a sum of positions.
    pub fn of(terms: &[Position], budget: &Budget) -> Result<Self, Error> {
        let length =
            terms.iter().map(|term| term.rules.length(&term.words)).fold(0, u64::saturating_add);
        require!(
            length <= MAX_LENGTH,
            "for its misère form, a game may last at most {MAX_LENGTH} moves"
        );
        let (mut trees, mut tree) = (Trees::reduced(budget.memory() / 2), Tree::ENDED);
        let budget = &budget.with_memory(budget.memory() / 2);
        for term in terms {
            term.require_searchable(Play::Misere)?;
            let (rules, mut memo, mut components) =
                (&term.rules, Memo::<Result<Tree, Full>>::default(), Vec::new());
            rules.split(&term.words, &mut |component| components.push(component.to_vec()));
            for component in components {
                let own = *memo.value(&component, budget, |component, known| {
                    let mut options = Vec::new();
                    let _ = rules.moves(component, &mut |option| {
                        options.push(Vec::new());
                        rules.split(option, &mut |part| {
                            options
                                .last_mut()
                                .into_iter()
                                .for_each(|parts| parts.push(known.get(part)))
                        });
                        known.flow()
                    });
                    // While an option is unknown the result is discarded, so no tree is made for it.
                    let all: Option<Vec<Vec<_>>> =
                        options.into_iter().map(|parts| parts.into_iter().collect()).collect();
                    let sum = |parts: Vec<&Result<Tree, Full>>| {
                        budget.check().or(Err(Full))?;
                        parts
                            .into_iter()
                            .try_fold(Tree::ENDED, |total, &part| trees.sum(total, part?))
                    };
                    let options =
                        all.ok_or(Full)?.into_iter().map(sum).collect::<Result<_, _>>()?;
                    trees.with_options(options)
                })?;
                budget.check()?;
                tree = own.and_then(|own| trees.sum(tree, own)).map_err(too_large)?;
            }
        }
        Ok(MisereForm { trees, tree })
    }

    /// Its nimber in normal play.
    pub fn nimber(&self) -> u16 {
        self.trees.values(self.tree).nimber
    }

    /// Its misère Grundy value. The player to move loses exactly when this is 0.
    pub fn misere_value(&self) -> u16 {
        self.trees.values(self.tree).misere
    }

    /// The moves in its longest line of play.
    pub fn birthday(&self) -> u16 {
        self.trees.values(self.tree).longest
    }

    /// The number of games in it, itself included.
    pub fn followers(&self) -> usize {
        self.trees.below(self.tree).len()
    }

    /// Whether each game in it has the nimber and the misère Grundy value of some position of Nim.
    /// It then plays like that position in any sum of tame games.
    pub fn is_tame(&self) -> bool {
        let mut values =
            self.trees.below(self.tree).into_iter().map(|tree| self.trees.values(tree));
        values.all(|own| own.nimber == own.misere || own.nimber + own.misere == 1)
    }

    /// Its nimber, and after a `^` its misère Grundy values with 0, 1, 2, ... heaps of two beside it.
    /// The last two alternate for ever. A value over 9 is in brackets.
    pub fn genus(&self) -> String {
        let at = |values: &[u16], nth: usize| {
            values
                [if nth < values.len() { nth } else { values.len() - 2 + (nth - values.len()) % 2 }]
        };
        let mut known = HashMap::<Tree, Vec<u16>>::new();
        for tree in self.trees.below(self.tree) {
            let options =
                Vec::from_iter(self.trees.options(tree).iter().map(|option| &known[option]));
            let settled = options.iter().map(|values| values.len()).max().unwrap_or(0).max(3);
            let mut values = vec![self.trees.values(tree).misere];
            // Once the options alternate, a value that repeats the last but one goes on doing so.
            while values.len() < settled || values[values.len() - 1] != values[values.len() - 3] {
                let (nth, last) = (values.len(), values[values.len() - 1]);
                let is_met = |value: &u16| {
                    value | 1 == last | 1 || options.iter().any(|own| at(own, nth) == *value)
                };
                values.extend((0..).find(|value| !is_met(value)));
            }
            while values.len() > 2 && values[values.len() - 1] == values[values.len() - 3] {
                values.pop();
            }
            known.insert(tree, values);
        }
        let digit =
            |value: &u16| if *value < 10 { value.to_string() } else { format!("({value})") };
        format!("{}^{}", self.nimber(), String::from_iter(known[&self.tree].iter().map(digit)))
    }

    /// Its options in braces, with a number for each heap of Nim, unless that takes over `max_bytes`.
    pub fn text(&self, max_bytes: usize) -> Option<String> {
        let (mut texts, mut bytes) = (HashMap::<Tree, String>::new(), 0);
        for tree in self.trees.below(self.tree) {
            let mut items =
                Vec::from_iter(self.trees.options(tree).iter().map(|option| &texts[option][..]));
            items.sort_unstable_by_key(|&item| std::cmp::Reverse((item.len(), item)));
            let is_heap =
                items.iter().all(|item| item.parse().is_ok_and(|heap: usize| heap < items.len()));
            let text =
                if is_heap { items.len().to_string() } else { format!("{{{}}}", items.join(",")) };
            bytes += text.len();
            // The texts of all the followers are held at once.
            if text.len() > max_bytes || bytes / 64 > max_bytes {
                return None;
            }
            texts.insert(tree, text);
        }
        texts.remove(&self.tree)
    }
}
