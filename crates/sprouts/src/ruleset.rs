//! The rules that a solver searches by, and how positions and strings become its sums.

use crate::Convention;
use crate::engine::Engine;
use crate::notation::{self, ParseError};
use crate::position::is_marked;
use crate::region::{Region, total_lives};
use crate::surface::{self, Piece, SurfaceEngine};
use grundy_search::misere::{Component, Misere, Parts, Summand, summands};
use grundy_search::{Budget, Evaluation, FamilyMember, Rules, Stage, Stopped, Sum};
use std::ops::ControlFlow;

const GADGETS: &str = include_str!("gadgets.txt");
const MISERE_GADGETS: &str = include_str!("misere-gadgets.txt");

/// In misère play, every land with at most this many lives is replaced by its reduced tree.
const SMALL_LIVES: u16 = 8;

/// So is every land of the game from a given number of spots, once a position has the given number
/// of lives. Each further spot makes that table about 15 times more expensive.
const TABLES: [(usize, u16); 2] = [(24, 5), (45, 6)];

/// No tree is made for more lives than this.
const MAX_TREE_LIVES: usize = 3 * TABLES[TABLES.len() - 1].1 as usize;

#[derive(Clone)]
pub(crate) enum Ruleset {
    Normal(Box<SurfaceEngine>),
    Misere(Box<Misere<SurfaceEngine>>),
}

/// Reads a string that need not be drawable, and calls `visit` with its lands and their lives.
fn read_piece<T>(text: &str, visit: impl FnOnce(Piece, usize) -> T) -> Result<T, ParseError> {
    if is_marked(text) {
        return surface::parse(text).map(|layout| visit(Piece::Surface(&layout), layout.lives()));
    }
    notation::parse_trusted(text)
        .map(|regions| visit(Piece::Planar(&regions), total_lives(&regions)))
}

impl Convention {
    /// The text of its gadget table.
    pub(crate) fn gadgets(self) -> &'static str {
        match self {
            Convention::Normal => GADGETS,
            Convention::Misere => MISERE_GADGETS,
        }
    }
}

impl Ruleset {
    /// `tree_bytes` is for the reduced trees of misère play.
    pub fn new(convention: Convention, tree_bytes: usize) -> Self {
        Self::with_gadgets(convention, convention.gadgets(), tree_bytes)
    }

    /// [`Self::new`], with the swaps of another table.
    pub fn with_gadgets(convention: Convention, gadgets: &str, tree_bytes: usize) -> Self {
        let engine = SurfaceEngine::new(Engine::swapping(convention, gadgets));
        match convention {
            Convention::Normal => Ruleset::Normal(engine.into()),
            Convention::Misere => {
                Ruleset::Misere(Misere::new(engine, SMALL_LIVES, tree_bytes).into())
            }
        }
    }

    pub fn convention(&self) -> Convention {
        match self {
            Ruleset::Normal(_) => Convention::Normal,
            Ruleset::Misere(_) => Convention::Misere,
        }
    }

    pub fn engine(&mut self) -> &mut SurfaceEngine {
        match self {
            Ruleset::Normal(engine) => engine,
            Ruleset::Misere(misere) => misere.moves(),
        }
    }

    /// Builds the tables that are worth their cost for a position with this many lives.
    pub fn prepare(&mut self, lives: usize, budget: &Budget) -> Result<(), Stopped> {
        let table = TABLES.iter().rfind(|table| lives >= table.0);
        let (Ruleset::Misere(misere), Some(&(_, zeros))) = (self, table) else { return Ok(()) };
        let (region, mut start) = (Region { zeros, corners: Vec::new() }, Parts::default());
        misere.moves().add_parts(Piece::Planar(&[region]), &mut start);
        match misere.tabulate(&start, budget) {
            // The search does without the trees that do not fit.
            Err(Stopped::Memory) => Ok(()),
            other => other,
        }
    }

    /// The sum of the pieces that `each_piece` shows. Each is simplified by itself, so it gets the
    /// same keys whatever stands beside it.
    pub fn sum(&mut self, each_piece: impl FnOnce(&mut dyn FnMut(Piece))) -> Sum {
        let (mut sum, mut parts) = (Sum::default(), Parts::default());
        match self {
            Ruleset::Normal(engine) => {
                each_piece(&mut |piece| {
                    let heap = engine.lands(piece, |key, size| sum.add_land(key, size.cost()));
                    sum.add_heap(heap);
                });
                sum
            }
            Ruleset::Misere(misere) => {
                each_piece(&mut |piece| misere.moves().add_parts(piece, &mut parts));
                misere.sum(&parts, &[], &Budget::default())
            }
        }
    }

    /// The string for what the search knows by `key`. Lands in brackets are held as one tree.
    pub fn spell(&mut self, key: &[u64]) -> String {
        let misere = match self {
            Ruleset::Normal(engine) => return engine.spell(key),
            Ruleset::Misere(misere) => misere,
        };
        let spelled = misere.components(key).into_iter().map(|component| match component {
            Component::Land(key) => misere.moves().spell(&key),
            Component::Tree(lands) => format!("[{}]", spell_lands(misere.moves(), &lands)),
        });
        spelled.collect::<Vec<_>>().join("+")
    }

    /// Reads what [`Self::spell`] writes.
    pub fn read(&mut self, text: &str, budget: &Budget) -> Result<Sum, ParseError> {
        let Ruleset::Misere(misere) = self else {
            return read_piece(text, |piece, _| self.sum(|add| add(piece)));
        };
        let (mut lands, mut groups) = (Parts::default(), Vec::new());
        let pieces = text.split(['[', ']']).map(|piece| piece.trim_matches('+')).enumerate();
        for (nth, text) in pieces.filter(|(_, text)| !text.is_empty()) {
            read_piece(text, |piece, lives| {
                let grouped = nth % 2 == 1 && lives <= MAX_TREE_LIVES;
                groups.extend(grouped.then(Parts::default));
                let parts = groups.last_mut().filter(|_| grouped).unwrap_or(&mut lands);
                misere.moves().add_parts(piece, parts);
            })?;
        }
        Ok(misere.sum(&lands, &groups, budget))
    }
}

pub(crate) fn spell_lands(engine: &mut SurfaceEngine, lands: &[Box<[u64]>]) -> String {
    lands.iter().map(|key| engine.spell(key)).collect::<Vec<_>>().join("+")
}

/// The parts of a misère position, if they are all in the plane.
fn planar_summands(key: &[u64]) -> Option<impl Iterator<Item = Summand<'_>>> {
    let on_surface = |part| matches!(part, Summand::Land(land) if !surface::is_planar(land));
    (!summands(key).any(on_surface)).then(|| summands(key))
}

impl Rules for Ruleset {
    #[inline]
    fn options(
        &mut self,
        land: &[u64],
        visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self {
            Ruleset::Normal(engine) => engine.options(land, visit),
            Ruleset::Misere(misere) => misere.options(land, visit),
        }
    }

    #[inline]
    fn options_at(
        &mut self,
        land: &[u64],
        stage: Stage,
        visit: impl FnMut(&Sum) -> ControlFlow<()>,
    ) -> ControlFlow<(), u16> {
        match self {
            Ruleset::Normal(engine) => engine.options_at(land, stage, visit),
            Ruleset::Misere(misere) => misere.options_at(land, stage, visit),
        }
    }

    fn evaluate(&mut self, land: &[u64]) -> Option<Evaluation> {
        match self {
            Ruleset::Normal(engine) => engine.evaluate(land),
            Ruleset::Misere(misere) => {
                let (engine, describe) = misere.moves_and_trees();
                engine.planar().evaluate_misere(planar_summands(land)?, describe)
            }
        }
    }

    fn family_member(&mut self, land: &[u64]) -> Option<FamilyMember> {
        match self {
            Ruleset::Normal(engine) => engine.family_member(land),
            Ruleset::Misere(misere) => {
                misere.moves().planar().misere_family(planar_summands(land)?)
            }
        }
    }

    fn proxy(&mut self, land: &[u64]) -> Option<Sum> {
        let Ruleset::Normal(engine) = self else { return None };
        engine.proxy(land)
    }

    fn show(&mut self, land: &[u64]) -> String {
        self.spell(land)
    }

    fn limit_cache(&mut self, bytes: usize) {
        match self {
            Ruleset::Normal(engine) => engine.limit_cache(bytes),
            Ruleset::Misere(misere) => misere.limit_cache(bytes),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Settings, Solver};

    #[test]
    fn most_misere_values_are_the_predicted_ones() {
        let mut solver = Solver::with_convention(Convention::Misere, Settings::default());
        let (journal, mut guesses) = (solver.search.journal(), Vec::new());
        solver.is_lost(&Position::start(12).unwrap(), &Budget::default()).unwrap();
        journal.take(|key, value| {
            let odds = solver.rules.evaluate(key).unwrap().prediction.probabilities;
            guesses.push(odds.iter().all(|other| Some(other) <= odds.get(usize::from(value))));
        });
        let right = guesses.iter().filter(|&&right| right).count();
        assert!(right > 100 && 4 * right > 3 * guesses.len(), "{right} of {}", guesses.len());
    }
}
