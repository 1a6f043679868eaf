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

fn moved(unitary: &Matrix, state: &Matrix) -> Matrix {
    unitary * state * unitary.adjoint()
}

impl Space<'_> {
    fn projector(self, state: usize) -> Matrix {
        diagonal(self.states, &|nth| real((nth == state).into()))
    }

    fn are_close(self, a: &Matrix, b: &Matrix) -> bool {
        largest(&(a - b)) <= self.tolerance.size
    }

    /// The closure of `seeds` under the generators, or `None` if it has more than [`MAX_ELEMENTS`]
    /// members.
    fn closure(
        self,
        seeds: Vec<Matrix>,
        generators: &[Matrix],
        act: fn(&Matrix, &Matrix) -> Matrix,
    ) -> Result<Option<Vec<Matrix>>, Error> {
        // To find near duplicates quickly, each matrix is projected onto a random line. The
        // projections of matrices that agree within the tolerance differ by less than one unit, so
        // only three buckets need to be searched.
        let line = random_matrix(self.states, &mut stream(1, 0));
        let unit =
            self.tolerance.size * line.entries().iter().map(|entry| entry.norm()).sum::<f64>();
        let (mut all, mut places) = (Vec::new(), HashMap::<i64, Vec<usize>>::new());
        let mut add = |all: &mut Vec<Matrix>, new: Matrix| {
            let bucket = (line.inner(&new).re / unit).floor() as i64;
            let mut near = (bucket - 1..=bucket + 1).filter_map(|key| places.get(&key)).flatten();
            if !near.any(|&nth| self.are_close(&all[nth], &new)) {
                places.entry(bucket).or_default().push(all.len());
                all.push(new);
            }
            self.context
                .check()
                .and(self.context.fits(3 * all.len() * (16 * line.entries().len() + 64)))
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
    pub fn elements(self, generators: &[Matrix], name: &str) -> Result<Vec<Matrix>, Error> {
        let found = self.closure(vec![identity(self.states)], generators, |a, b| a * b)?;
        let cause =
            format!("the group `{name:.60}` is infinite, or has more than {MAX_ELEMENTS} elements");
        found.ok_or(Error::BadInput(cause))
    }

    /// The probability of measuring the target, in each final state that the opponent can bring
    /// about. A turn is the player's move, or `None` if it is the opponent's.
    pub fn probabilities(
        self,
        turns: &[Option<Matrix>],
        opponent: &[Matrix],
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

    /// A few moves that represent the whole unitary group. One reaches the target, and one reaches
    /// a state that the opponent fixes, if there is such a state. A common eigenvector of the
    /// generators is among the eigenvectors of a generic Hermitian combination of them.
    pub fn representatives(self, opponent: &[Matrix], [start, target]: [usize; 2]) -> Vec<Matrix> {
        let (size, mut rng) = (self.states, stream(1, 0));
        let mut sum = Matrix::zeros(size, size);
        opponent.iter().for_each(|generator| sum += generator * random_matrix(1, &mut rng)[0]);
        // Householder's reflection, which exchanges the start and a state.
        let reflection = |(_, state): &(f64, Matrix)| {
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
    pub moves: Vec<Matrix>,
    pub is_infinite: bool,
    /// The generators of the opponent's group.
    pub opponent: &'a [Matrix],
    /// The start and the target.
    pub ends: [usize; 2],
}

impl Matrices<'_> {
    fn reached(&self, nth: usize) -> Matrix {
        &self.moves[nth] * basis(self.space.states, self.ends[0])
    }

    /// Whether two columns differ only in phase.
    fn is_parallel(&self, a: &Matrix, b: &Matrix) -> bool {
        self.space.are_close(&(a * a.inner(b)), b)
    }
}

impl Side for Matrices<'_> {
    fn order(&self) -> usize {
        self.moves.len()
    }

    fn is_infinite(&self) -> bool {
        self.is_infinite
    }

    fn reaches_fixed(&self, nth: usize) -> bool {
        let state = self.reached(nth);
        self.opponent.iter().all(|generator| self.is_parallel(&state, &(generator * &state)))
    }

    fn arrives(&self, nth: usize) -> bool {
        self.is_parallel(&basis(self.space.states, self.ends[1]), &self.reached(nth))
    }

    fn verified(&self, turns: &[Option<[usize; 2]>]) -> Option<Vec<String>> {
        let Space { states, tolerance, .. } = self.space;
        let (mut state, mut names) = (basis(states, self.ends[0]), Vec::new());
        let is_kept = |a: &Matrix, b: &Matrix| tolerance.is_sure(a.inner(b).norm_sqr());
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
