//! Turns what a search proves into training examples for the network.

use super::claims::{self, Claim};
use crate::engine::Source;
use crate::engine::predictor::features::{Token, tokens, tree_tokens};
use crate::engine::predictor::{Predictor, network::Network};
use crate::region::{Region, total_lives};
use crate::ruleset::Ruleset;
use crate::{Budget, Convention, Position, Settings, Solver};
use grundy_search::misere::{Summand, summands};

/// A land, and what is proved of its nimber.
pub struct TrainingExample {
    /// The land.
    pub key: Box<[u64]>,
    /// Bit i: it may have nimber i.
    pub possible: u16,
    /// Its nimber is known.
    pub solved: bool,
}

/// A land, as the network sees it.
pub struct View {
    /// Its regions, and in misère play its trees.
    pub parts: Vec<Part>,
    /// Its lives.
    pub lives: usize,
    /// The maximum number of free spots in one region.
    pub zeros: u16,
    /// In normal play, the cost that its moves and lives give it.
    pub cost: f32,
}

/// A region, as the network sees it.
pub struct Part {
    /// The region's own tokens.
    pub tokens: Vec<Token>,
    /// For each port, its token and the region across it.
    pub ports: Vec<(Token, usize)>,
}

/// Generates training data by running searches, each on one thread and from empty tables.
pub struct DataGenerator(Ruleset);

impl DataGenerator {
    /// The searches use the network in `weights`, if one is given.
    pub fn new(convention: Convention, weights: Option<&[u8]>) -> Self {
        let mut rules = Ruleset::new(convention, 1 << 30);
        rules.engine().planar().predictor =
            weights.map(Network::read).map_or_else(Predictor::default, Predictor::with);
        DataGenerator(rules)
    }

    fn solver(&self) -> Solver {
        Solver::with_rules(self.0.clone(), Settings::default().memory(8 << 30))
    }

    /// All that is proved by solving `positions` in turn. In misère play, only this generator can
    /// [view](Self::view) the examples.
    pub fn examples(&mut self, positions: &[Position]) -> Vec<TrainingExample> {
        let (mut solver, mut examples) = (self.solver(), Vec::new());
        positions.iter().for_each(|position| solve(&mut solver, position));
        solver.search.each_fact(|key, possible, solved| {
            examples.push(TrainingExample { key: key.into(), possible, solved });
        });
        examples
    }

    /// The claims that prove the nimbers found in solving `position`, in normal play.
    pub fn claims(&mut self, position: Position) -> Vec<Claim> {
        let (mut solver, mut solved) = (self.solver(), Vec::new());
        let journal = solver.search.journal();
        solve(&mut solver, &position);
        journal.take(|key, nimber| solved.push((key.into(), nimber)));
        claims::of(self.0.engine().planar(), &solved)
    }

    /// The land with this key, or in misère play the position.
    pub fn view(&mut self, key: &[u64]) -> View {
        let mut view = View { parts: Vec::new(), lives: 0, zeros: 0, cost: 1.0 };
        match &mut self.0 {
            Ruleset::Normal(engine) => {
                view.add_land(&engine.planar().spell(key));
                let sum = engine.planar().simplified(Source::Key(key)).into_sum();
                view.cost = sum.costs().fold(1.0, f32::max);
            }
            Ruleset::Misere(misere) => {
                let (engine, describe) = misere.moves_and_trees();
                summands(key).for_each(|summand| match summand {
                    Summand::Land(land) => view.add_land(&engine.planar().spell(land)),
                    Summand::Tree(tree) => {
                        let tokens = tree_tokens(describe(tree)).into();
                        view.parts.push(Part { tokens, ports: Vec::new() });
                    }
                });
            }
        }
        view
    }
}

fn solve(solver: &mut Solver, position: &Position) {
    solver.is_lost(position, &Budget::default()).expect("there is no limit to reach");
}

impl View {
    fn add_land(&mut self, land: &[Region]) {
        let first = self.parts.len();
        self.parts.extend((0..land.len()).map(|at| part(land, at, first)));
        self.lives += total_lives(land);
        self.zeros = land.iter().map(|region| region.zeros).fold(self.zeros, u16::max);
    }
}

/// A region of a land whose first region is the part `first`.
fn part(land: &[Region], at: usize, first: usize) -> Part {
    let (mut own, mut gates) = (Vec::new(), Vec::new());
    tokens(&land[at].corners, land[at].zeros, |token| own.push(token), |token| gates.push(token));
    let ports = land[at].corners.iter().filter(|corner| corner.port().is_some());
    let across = ports.filter_map(|port| {
        (0..land.len()).find(|&other| other != at && land[other].corners.contains(port))
    });
    Part { tokens: own, ports: gates.into_iter().zip(across.map(|other| first + other)).collect() }
}
