//! Turns what a search proves into training examples for the network.

use super::claims::{self, Claim};
use crate::Position;
use crate::engine::predictor::features::{Token, tokens};
use crate::engine::predictor::{Predictor, network::Network};
use crate::engine::{Engine, Source};
use crate::region::{Region, total_lives};
use crate::ruleset::GADGETS;
use grundy_search::{Budget, Settings, Solver};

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
    /// Its regions.
    pub parts: Vec<Part>,
    /// Its lives.
    pub lives: usize,
    /// The maximum number of free spots in one region.
    pub zeros: u16,
    /// The cost that its moves and lives give it.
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
pub struct DataGenerator(Engine);

impl DataGenerator {
    /// The searches use the network in `weights`, if one is given.
    pub fn new(weights: Option<&[u8]>) -> Self {
        let mut engine = Engine::swapping(GADGETS);
        engine.predictor =
            weights.map(Network::read).map_or_else(Predictor::default, Predictor::with);
        DataGenerator(engine)
    }

    fn solver(&self) -> Solver<Engine> {
        Solver::new(self.0.clone(), Settings::default().memory(8 << 30))
    }

    fn solve(&mut self, solver: &mut Solver<Engine>, positions: &[Position]) {
        for position in positions {
            let sum = self.0.simplified(Source::Regions(&position.regions())).into_sum();
            solver.is_lost(&sum, &Budget::default()).expect("there is no limit to reach");
        }
    }

    /// All that is proved by solving `positions` in turn.
    pub fn examples(&mut self, positions: &[Position]) -> Vec<TrainingExample> {
        let (mut solver, mut examples) = (self.solver(), Vec::new());
        self.solve(&mut solver, positions);
        solver.each_fact(|key, possible, solved| {
            examples.push(TrainingExample { key: key.into(), possible, solved });
        });
        examples
    }

    /// The claims that prove the nimbers found in solving `position`.
    pub fn claims(&mut self, position: Position) -> Vec<Claim> {
        let (mut solver, mut solved) = (self.solver(), Vec::new());
        let journal = solver.journal();
        self.solve(&mut solver, &[position]);
        journal.take(|key, nimber| solved.push((key.into(), nimber)));
        claims::of(&mut self.0, &solved)
    }

    /// The land with this key.
    pub fn view(&mut self, key: &[u64]) -> View {
        let land = self.0.spell(key);
        View {
            parts: (0..land.len()).map(|at| part(&land, at)).collect(),
            lives: total_lives(&land),
            zeros: land.iter().map(|region| region.zeros).max().unwrap_or(0),
            cost: self.0.simplified(Source::Key(key)).into_sum().costs().fold(1.0, f32::max),
        }
    }
}

fn part(land: &[Region], at: usize) -> Part {
    let (mut own, mut gates) = (Vec::new(), Vec::new());
    tokens(&land[at].corners, land[at].zeros, |token| own.push(token), |token| gates.push(token));
    let ports = land[at].corners.iter().filter(|corner| corner.port().is_some());
    let across = ports.filter_map(|port| {
        (0..land.len()).find(|&other| other != at && land[other].corners.contains(port))
    });
    Part { tokens: own, ports: gates.into_iter().zip(across).collect() }
}
