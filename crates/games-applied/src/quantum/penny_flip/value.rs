//! The value of the penny flip, on the Bloch sphere.
//!
//! Q's first move picks a point u, P's move turns it by a rotation R, and Q's last move picks the
//! point v that counts as heads. Q then wins with the chance (1 + v·Ru)/2.

use crate::quantum::input::{Move, Tolerance, in_units};
use crate::quantum::operator::*;
use crate::quantum::spelling::{angle, in_phase};
use grundy_exact::{to_f64, zero_sum};
use grundy_frame::{Budget, Error};

const MAX_ROUNDS: usize = 2000;

/// A pair is dropped once Q's mix has done without it for so many rounds.
const PATIENCE: usize = 30;

/// The points u and v, as columns of z, x and y.
pub type Pair = [Operator; 2];

/// Gates that take heads to u, and v to heads.
pub fn gates([u, v]: &Pair) -> [String; 2] {
    [(u, 1.0), (v, -1.0)].map(|(point, sign)| {
        let [z, x, y] = [0, 1, 2].map(|axis| point[axis].re);
        let tilt = match angle(sign * x.hypot(y).atan2(z)).as_str() {
            "0" => return "I".to_owned(),
            "pi" | "-pi" => return "X".to_owned(),
            "pi/2" | "-pi/2" => "H".to_owned(),
            tilt => format!("Ry({tilt})"),
        };
        let turn = match angle(sign * y.atan2(x)).as_str() {
            "0" => String::new(),
            "pi" | "-pi" => "Z".to_owned(),
            turn => format!("Rz({turn})"),
        };
        if sign > 0.0 { turn + &tilt } else { tilt + &turn }
    })
}

/// A mix in which near pairs are one. The search closes in on a best pair from several sides.
fn merged(mix: &[(f64, Pair)]) -> Vec<(f64, Pair)> {
    let mut fewer: Vec<(f64, Pair)> = Vec::new();
    for (weight, pair) in mix {
        let is_near = |other: &Pair| (0..2).all(|end| largest(&(&other[end] - &pair[end])) < 1e-2);
        let Some((total, mean)) = fewer.iter_mut().find(|each| is_near(&each.1)) else {
            fewer.push((*weight, pair.clone()));
            continue;
        };
        for (mean, point) in mean.iter_mut().zip(pair) {
            let sum = &*mean * real(*total) + point * real(*weight);
            *mean = &sum * real(1.0 / sum.norm());
        }
        *total += weight;
    }
    fewer
}

/// P's moves, as rotations.
pub struct Rotations(Vec<Operator>);

pub struct Mixes {
    pub p: Vec<f64>,
    pub q: Vec<(f64, Pair)>,
    /// The most that any pair wins against P's mix.
    pub most: f64,
}

impl Rotations {
    pub fn new(moves: &[Move]) -> Self {
        let [x, y, z] = paulis();
        let axes = [z, x, y];
        let rotation = |Move { unitary, .. }: &Move| {
            let turned = axes.each_ref().map(|axis| unitary * axis * unitary.adjoint());
            square(3, &|row, column| real(axes[row].dotc(&turned[column]).re / 2.0))
        };
        Rotations(moves.iter().map(rotation).collect())
    }

    pub fn uniform(&self) -> Vec<f64> {
        vec![1.0 / self.0.len() as f64; self.0.len()]
    }

    /// Q's best chance against a mix, and its pair: the top singular vectors of the mean rotation.
    pub fn best_reply(&self, mix: &[f64]) -> (f64, Pair) {
        let mut mean = Operator::zeros(3, 3);
        self.0.iter().zip(mix).for_each(|(rotation, &chance)| mean += rotation * real(chance));
        let u = in_phase(&eigenpairs(&(mean.adjoint() * &mean))[0].1);
        let image = mean * &u;
        let length = image.norm();
        let v = if length > 1e-14 { image * real(1.0 / length) } else { u.clone() };
        ((1.0 + length) / 2.0, [u, v])
    }

    fn chances(&self, [u, v]: &Pair) -> Vec<f64> {
        self.0.iter().map(|rotation| (1.0 + v.dotc(&(rotation * u)).re) / 2.0).collect()
    }

    /// Solves the matrix game of a few of Q's pairs, and adds best replies until that game's value
    /// meets what P's best mix so far concedes.
    pub fn mixes(&self, tolerance: Tolerance, budget: &Budget) -> Result<Mixes, Error> {
        let entry = |pair: Pair, used: usize| (self.chances(&pair), pair, used);
        // The ends of the axes give plain answers to lists of Pauli and Clifford gates.
        let end = |nth: usize| basis(3, nth % 3) * real(if nth < 3 { 1.0 } else { -1.0 });
        let mut pool: Vec<_> = (0..18).map(|nth| entry([end(nth % 3), end(nth / 3)], 0)).collect();
        let (mut p, mut q) = (self.uniform(), Vec::new());
        let (mut most, aim) = (self.best_reply(&p).0, tolerance.size.min(1e-7) / 10.0);
        for round in 0..MAX_ROUNDS {
            let payoffs: Vec<_> =
                pool.iter().map(|each| each.0.iter().copied().map(in_units).collect()).collect();
            let solution = zero_sum(&payoffs, budget)?;
            q.clear();
            for (each, chance) in
                pool.iter_mut().zip(&solution.row_mix).filter(|each| !each.1.is_zero())
            {
                each.2 = round;
                q.push((to_f64(chance), each.1.clone()));
            }
            let gap = most - to_f64(&(solution.value / in_units(1.0)));
            budget.progress(format_args!("the value is known to within {gap:.1e}"))?;
            if gap <= aim {
                break;
            }
            pool.retain(|each| each.2 + PATIENCE > round);
            // Mixes near the best so far steady the search, which would else swing between corners.
            for step in [1.0, 0.3, 0.1] {
                let blend = |(old, new): (&f64, _)| old + step * (to_f64(new) - old);
                let mix: Vec<_> = p.iter().zip(&solution.column_mix).map(blend).collect();
                let (chance, pair) = self.best_reply(&mix);
                pool.push(entry(pair, round));
                if chance < most - aim / 10.0 {
                    (most, p) = (chance, mix);
                }
            }
        }
        let fewer = merged(&q);
        let mut chances = vec![0.0; p.len()];
        for (weight, pair) in &fewer {
            chances
                .iter_mut()
                .zip(self.chances(pair))
                .for_each(|(sum, each)| *sum += weight * each);
        }
        if chances.iter().all(|&chance| chance >= most - 2.0 * aim) {
            q = fewer;
        }
        // Where the optimum is flat, the search ends some way from a mix of simple fractions.
        for parts in (1..=100).map(f64::from) {
            let counts: Vec<_> = p.iter().map(|chance| (chance * parts).round()).collect();
            let mix: Vec<_> = counts.iter().map(|count| count / parts).collect();
            let chance = self.best_reply(&mix).0;
            if counts.iter().sum::<f64>() == parts && chance <= most + 1e-14 {
                return Ok(Mixes { p: mix, q, most: chance });
            }
        }
        Ok(Mixes { p, q, most })
    }
}
