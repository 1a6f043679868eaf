//! Groups of complex matrices, in floating point. A state is held as its projector, which has no phase.

use super::strategy::Side;
use crate::quantum::input::{Tolerance, read_back};
use crate::quantum::operator::*;
use crate::quantum::spelling;
use grundy_frame::simulation::stream;
use grundy_frame::{Context, Error, require};
use hashbrown::HashMap;

const MAX_ELEMENTS: usize = 50_000;

#[derive(Clone, Copy)]
pub struct Space<'a> {
    pub states: usize,
    pub tolerance: Tolerance,
    pub context: &'a Context,
}

fn moved(unitary: &Operator, state: &Operator) -> Operator {
    unitary * state * unitary.adjoint()
}

impl Space<'_> {
    fn projector(self, state: usize) -> Operator {
        diagonal(self.states, &|nth| real((nth == state).into()))
    }

    fn are_alike(self, a: &Operator, b: &Operator) -> bool {
        largest(&(a - b)) <= self.tolerance.size
    }

    /// All that the generators make of some matrices, or none if that is too much.
    fn closure(
        self,
        seeds: Vec<Operator>,
        generators: &[Operator],
        act: fn(&Operator, &Operator) -> Operator,
    ) -> Result<Option<Vec<Operator>>, Error> {
        // Matrices that are alike have shadows on this line that differ by less than one.
        let line = scattered(self.states, &mut stream(1, 0));
        let unit = self.tolerance.size * line.iter().map(|entry| entry.norm()).sum::<f64>();
        let (mut all, mut places) = (Vec::new(), HashMap::<i64, Vec<usize>>::new());
        let mut add = |all: &mut Vec<Operator>, new: Operator| {
            let shadow = (line.dotc(&new).re / unit).floor() as i64;
            let mut near = (shadow - 1..=shadow + 1).filter_map(|key| places.get(&key)).flatten();
            if !near.any(|&nth| self.are_alike(&all[nth], &new)) {
                places.entry(shadow).or_default().push(all.len());
                all.push(new);
            }
            self.context.check().and(self.context.fits(3 * all.len() * (16 * line.len() + 64)))
        };
        seeds.into_iter().try_for_each(|seed| add(&mut all, seed))?;
        let mut done = 0;
        while done < all.len() && all.len() <= MAX_ELEMENTS {
            for generator in generators {
                let new = act(generator, &all[done]);
                add(&mut all, new)?;
            }
            done += 1;
        }
        Ok((all.len() <= MAX_ELEMENTS).then_some(all))
    }

    /// The group that some unitaries generate.
    pub fn elements(self, generators: &[Operator], name: &str) -> Result<Vec<Operator>, Error> {
        let found = self.closure(vec![identity(self.states)], generators, |a, b| a * b)?;
        let cause =
            format!("the group `{name:.60}` is infinite, or has more than {MAX_ELEMENTS} elements");
        found.ok_or(Error::BadInput(cause))
    }

    /// The chance of the target in each state that the opponent can bring about. A turn is a move,
    /// or the opponent's.
    pub fn chances(
        self,
        turns: &[Option<Operator>],
        opponent: &[Operator],
        [start, target]: [usize; 2],
    ) -> Result<Vec<f64>, Error> {
        let mut states = vec![self.projector(start)];
        for (nth, turn) in turns.iter().enumerate() {
            self.context.progress(format_args!("turn {nth}"))?;
            states = match turn {
                Some(unitary) => states.iter().map(|state| moved(unitary, state)).collect(),
                None => self.closure(states, opponent, moved)?.unwrap_or_default(),
            };
            require!(
                !states.is_empty(),
                "by turn {} the opponent can bring about more than {MAX_ELEMENTS} states",
                nth + 1
            );
        }
        Ok(states.iter().map(|state| state[(target, target)].re).collect())
    }

    /// Moves that stand for all unitaries: to the target, and to a shelter if there is any. A common
    /// eigenvector of the generators is among those of a generic Hermitian combination of them.
    pub fn representatives(
        self,
        opponent: &[Operator],
        [start, target]: [usize; 2],
    ) -> Vec<Operator> {
        let (size, mut rng) = (self.states, stream(1, 0));
        let mut sum = Operator::zeros(size, size);
        opponent.iter().for_each(|generator| sum += generator * scattered(1, &mut rng)[0]);
        // Householder's reflection, which exchanges the start and a state.
        let reflection = |(_, state): &(f64, Operator)| {
            let phase = if state[start].norm() > 1e-13 { state[start].arg() } else { 0.0 };
            let normal = basis(size, start) + state * Complex::cis(-phase);
            &normal * normal.adjoint() * real(2.0 / normal.norm().powi(2)) - identity(size)
        };
        let plain = [identity(size), swap(size, start, target), fourier(size)];
        plain.into_iter().chain(eigenpairs(&(sum.adjoint() + sum)).iter().map(reflection)).collect()
    }
}

pub struct Matrices<'a> {
    pub space: Space<'a>,
    pub moves: Vec<Operator>,
    pub is_infinite: bool,
    /// The generators of the opponent's group.
    pub opponent: &'a [Operator],
    /// The start and the target.
    pub ends: [usize; 2],
}

impl Matrices<'_> {
    fn reached(&self, nth: usize) -> Operator {
        &self.moves[nth] * basis(self.space.states, self.ends[0])
    }

    /// Whether two columns differ only in phase.
    fn is_parallel(&self, a: &Operator, b: &Operator) -> bool {
        self.space.are_alike(&(a * a.dotc(b)), b)
    }
}

impl Side for Matrices<'_> {
    fn order(&self) -> usize {
        self.moves.len()
    }

    fn is_infinite(&self) -> bool {
        self.is_infinite
    }

    fn shelters(&self, nth: usize) -> bool {
        let state = self.reached(nth);
        self.opponent.iter().all(|generator| self.is_parallel(&state, &(generator * &state)))
    }

    fn arrives(&self, nth: usize) -> bool {
        self.is_parallel(&basis(self.space.states, self.ends[1]), &self.reached(nth))
    }

    fn verified(&self, turns: &[Option<[usize; 2]>]) -> Option<Vec<String>> {
        let Space { states, tolerance, .. } = self.space;
        let (mut state, mut names) = (basis(states, self.ends[0]), Vec::new());
        let is_kept = |a: &Operator, b: &Operator| tolerance.is_sure(a.dotc(b).norm_sqr());
        for turn in turns {
            if let &Some([undone, made]) = turn {
                let name = spelling::matrix(&(&self.moves[made] * self.moves[undone].adjoint()));
                state = read_back(&name, states, &Context::default()).ok()? * state;
                names.push(name);
            } else if !self.opponent.iter().all(|generator| is_kept(&state, &(generator * &state)))
            {
                return None;
            }
        }
        is_kept(&state, &basis(states, self.ends[1])).then_some(names)
    }
}
