//! Certificates: the part of what a solver knows that proves some targets. `docs/certificates.md`
//! defines the format.

mod books;
mod bounds;
mod charges;
mod claims;
mod families;
mod gather;
mod options;
mod text;
mod workers;

pub use charges::Charge;
pub use families::Family;

use crate::engine::Line;
use crate::{Convention, Position, Solver};
use claims::Claims;
use grundy_search::{Budget, Nimber, Stopped};
use hashbrown::HashSet;
use std::collections::BTreeSet;
use std::fmt;
use workers::Workers;

/// What to prove of a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Who wins.
    Outcome,
    /// Its nimber, or its misère Grundy value.
    Nimber,
}

/// What is claimed of a target, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// That player wins.
    Win,
    /// That player loses.
    Loss,
    /// It has this nimber, or this misère Grundy value.
    Nimber(Nimber),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Win => f.write_str("win"),
            Verdict::Loss => f.write_str("loss"),
            Verdict::Nimber(nimber) => write!(f, "nimber {nimber}"),
        }
    }
}

/// Why no certificate was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Uncertified {
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// A book cannot be used. The text says why.
    #[error("{0}")]
    Unusable(String),
    /// A book contradicts itself, or what follows from its own values.
    #[error("{0}")]
    Contradicted(String),
}

/// A proof of some targets, ready to be written.
pub struct Certificate {
    convention: Convention,
    /// Whether all its positions are in the plane.
    is_planar: bool,
    workers: Workers,
    swaps: BTreeSet<Line>,
    /// The lands that are replaced by their reduced trees.
    trees: HashSet<Box<[u64]>>,
    claims: Claims,
    /// The lines that show how the targets' lands are swapped.
    rewrites: Vec<String>,
    targets: Vec<(Position, Verdict)>,
}

impl Solver {
    /// Proves `targets` on the solver's threads, solving whatever the tables lack. The proof may
    /// take `memory` bytes beyond the solver's own.
    pub fn certify(
        &mut self,
        targets: &[Position],
        goal: Goal,
        budget: &Budget,
        memory: usize,
    ) -> Result<Certificate, Uncertified> {
        self.certify_beyond(&[], targets, goal, budget, memory)
    }
}

impl Certificate {
    /// How many claims it makes.
    pub fn claims(&self) -> usize {
        self.claims.count()
    }

    /// The convention that it is for.
    pub fn convention(&self) -> Convention {
        self.convention
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;
    use crate::ruleset::Ruleset;
    use crate::surface::{Omitted, SurfaceEngine};
    use grundy_search::Settings;

    /// Counts the false proofs that a faulty engine gives of some small positions, and asserts that
    /// the checker refuses each.
    fn refused_proofs(engine: SurfaceEngine, surface: &str) -> usize {
        let mut faulty = Solver::with_rules(Ruleset::Normal(engine.into()), Settings::default());
        let (mut sound, budget, mut count) =
            (Solver::new(Settings::default()), Budget::default(), 0);
        for rest in
            ["2", "12", "2.2", "1.2", "0.2", "0.1", "0.12", "0*2", "0*2.2", "0*3.2", "1212", "1a2a"]
        {
            let start: Position = format!("0.{rest}{surface}").parse().unwrap();
            if faulty.nimber(&start, &budget) != sound.nimber(&start, &budget) {
                let (proof, mut text) =
                    (faulty.certify(&[start], Goal::Nimber, &budget, usize::MAX), Vec::new());
                proof.unwrap().write(&mut text).unwrap();
                let rejection = grundy_check::check(&text[..], 1, |_| ()).unwrap_err().to_string();
                assert!(rejection.contains("is unanswered"), "{rejection}");
                count += 1;
            }
        }
        count
    }

    #[test]
    fn the_checker_refuses_the_false_proofs_of_a_solver_that_omits_a_kind_of_move() {
        let mut engine = Engine::normal();
        engine.omits_joins = true;
        assert!(refused_proofs(SurfaceEngine::new(engine), "") > 0, "the fault changed no nimber");
        for (omitted, surface) in [
            (Omitted::Separating, "@T1"),
            (Omitted::Separating, "@P2"),
            (Omitted::TwoSided, "@T1"),
            (Omitted::OneSided, "@P1"),
        ] {
            let engine = SurfaceEngine::new(Engine::normal()).omitting(omitted);
            assert!(
                refused_proofs(engine, surface) > 0,
                "{omitted:?} changed no nimber on {surface}"
            );
        }
    }
}
