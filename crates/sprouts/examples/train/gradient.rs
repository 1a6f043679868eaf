//! The forward pass and backpropagation of one sub-network on one land, in floating point.

use crate::target::Target;
use grundy_sprouts::survey::network::{OUTPUTS, WIDTH, rows};
use grundy_sprouts::survey::{Token, View};
use std::collections::HashMap;

/// The values of a layer, or a row of weights.
type Vector = [f32; WIDTH];
pub type Weights = Vec<Vector>;

const ZERO: Vector = [0.0; WIDTH];

/// Any further regions of a land are left out.
const MAX_REGIONS: usize = 12;

/// A land by rows of the weights, and what the network should say of it.
pub struct Sample {
    regions: usize,
    /// Each token's region and row.
    tokens: Box<[(u8, u16)]>,
    /// Each port's region, its gate's row, and the region across it.
    ports: Box<[(u8, u16, u8)]>,
    target: Target,
}

/// What the forward pass worked out.
#[derive(Default)]
struct Pass {
    own: [Vector; MAX_REGIONS],
    send: [Vector; MAX_REGIONS],
    received: [Vector; MAX_REGIONS],
    sum: Vector,
    /// For the periodic units and the rectified ones: their values and their derivatives.
    units: [(Vector, Vector); 2],
    outputs: [f32; OUTPUTS],
}

/// Adds a multiple of one vector to another.
#[inline(always)]
fn add_scaled(sum: &mut Vector, scale: f32, other: &Vector) {
    for at in 0..WIDTH {
        sum[at] += scale * other[at];
    }
}

/// `start` plus the product of `input` and the matrix at the start of `matrix`.
#[inline(always)]
fn times(mut start: Vector, input: &Vector, matrix: &[Vector]) -> Vector {
    for (&scale, row) in input.iter().zip(&matrix[..WIDTH]) {
        add_scaled(&mut start, scale, row);
    }
    start
}

/// A wave of period 4 made of parabolas, and its derivative.
#[inline(always)]
fn wave(x: f32) -> (f32, f32) {
    // Adding this much rounds a float to a whole number.
    const ROUNDER: f32 = 12_582_912.0;
    let phase = x * 0.25 - (x * 0.25 + ROUNDER - ROUNDER);
    (phase * (8.0 - 16.0 * phase.abs()), 2.0 - 8.0 * phase.abs())
}

/// The rectifier.
#[inline(always)]
fn relu(x: f32) -> f32 {
    if x > 0.0 { x } else { 0.0 }
}

fn dot(a: &Vector, b: &Vector) -> f32 {
    // Four running sums let this be vectorised.
    let mut sums = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        (0..4).for_each(|at| sums[at] += a[at] * b[at]);
    }
    sums.iter().sum()
}

/// Propagates the gradient of a product back to the matrix at `start`, and to its input.
fn back(
    weights: &Weights,
    gradients: &mut Weights,
    start: usize,
    input: &Vector,
    above: &Vector,
    below: &mut Vector,
) {
    for at in 0..WIDTH {
        below[at] += dot(&weights[start + at], above);
        add_scaled(&mut gradients[start + at], input[at], above);
    }
}

impl Sample {
    pub fn new(land: &View, places: &HashMap<Token, u16>, target: Target) -> Self {
        let parts = land.parts.iter().take(MAX_REGIONS).zip(0..);
        let row = |token, other: usize| places.get(token).copied().unwrap_or(other as u16);
        let tokens = parts.clone().flat_map(|(part, at)| {
            part.tokens.iter().map(move |token| (at, row(token, rows::TOKENS)))
        });
        let ports = parts.clone().flat_map(|(part, at)| {
            let received = part.ports.iter().filter(|port| port.1 < MAX_REGIONS);
            received.map(move |(token, across)| (at, row(token, rows::GATES), *across as u8))
        });
        Sample { regions: parts.count(), tokens: tokens.collect(), ports: ports.collect(), target }
    }

    fn forward(&self, weights: &Weights) -> Pass {
        let mut pass = Pass::default();
        let layer =
            |start: usize, input: &Vector| times(weights[start + WIDTH], input, &weights[start..]);
        for &(region, row) in &self.tokens {
            add_scaled(&mut pass.own[usize::from(region)], 1.0, &weights[usize::from(row)]);
        }
        for region in 0..self.regions {
            pass.received[region] = layer(rows::KEEP, &pass.own[region]);
            pass.send[region] = times(ZERO, &pass.own[region], &weights[rows::SEND..]);
        }
        for &(region, gate, across) in &self.ports {
            let (gate, sent) = (&weights[usize::from(gate)], &pass.send[usize::from(across)]);
            (0..WIDTH).for_each(|at| pass.received[usize::from(region)][at] += gate[at] * sent[at]);
        }
        for (own, received) in pass.own.iter().zip(&pass.received).take(self.regions) {
            (0..WIDTH).for_each(|at| pass.sum[at] += own[at] + relu(received[at]));
        }
        let (waves, relus) = (layer(rows::WAVES, &pass.sum), layer(rows::RELUS, &pass.sum));
        pass.units = [
            (waves.map(|x| wave(x).0), waves.map(|x| wave(x).1)),
            (relus.map(relu), relus.map(|x| f32::from(x > 0.0))),
        ];
        pass.outputs = std::array::from_fn(|output| {
            let row = |kind: usize| &weights[rows::OUT + kind * OUTPUTS + output];
            (0..2).map(|kind| dot(row(kind), &pass.units[kind].0)).sum()
        });
        pass
    }

    /// Whether its nimber, if that is known, is the one that the network finds most probable.
    pub fn is_predicted(&self, weights: &Weights) -> Option<bool> {
        self.target.is_predicted(&self.forward(weights).outputs)
    }

    pub fn add_gradients(&self, weights: &Weights, gradients: &mut Weights) {
        let pass = self.forward(weights);
        let of_outputs = self.target.gradients(&pass.outputs);
        let mut of_sum = ZERO;
        for (kind, start) in [rows::WAVES, rows::RELUS].into_iter().enumerate() {
            let (mut of_units, (units, derivatives)) = (ZERO, &pass.units[kind]);
            for (row, &of_output) in (rows::OUT + kind * OUTPUTS..).zip(&of_outputs) {
                add_scaled(&mut of_units, of_output, &weights[row]);
                add_scaled(&mut gradients[row], of_output, units);
            }
            (0..WIDTH).for_each(|at| of_units[at] *= derivatives[at]);
            add_scaled(&mut gradients[start + WIDTH], 1.0, &of_units);
            back(weights, gradients, start, &pass.sum, &of_units, &mut of_sum);
        }
        let of_received = |region: usize| -> Vector {
            std::array::from_fn(|at| if pass.received[region][at] > 0.0 { of_sum[at] } else { 0.0 })
        };
        let (mut of_send, mut of_own) = ([ZERO; MAX_REGIONS], [of_sum; MAX_REGIONS]);
        for &(region, gate, across) in &self.ports {
            let (above, gate, across) =
                (of_received(region.into()), usize::from(gate), usize::from(across));
            for at in 0..WIDTH {
                of_send[across][at] += above[at] * weights[gate][at];
                gradients[gate][at] += above[at] * pass.send[across][at];
            }
        }
        for (region, below) in of_own.iter_mut().enumerate().take(self.regions) {
            let (own, above) = (&pass.own[region], of_received(region));
            add_scaled(&mut gradients[rows::KEEP + WIDTH], 1.0, &above);
            back(weights, gradients, rows::KEEP, own, &above, below);
            back(weights, gradients, rows::SEND, own, &of_send[region], below);
        }
        for &(region, row) in &self.tokens {
            add_scaled(&mut gradients[usize::from(row)], 1.0, &of_own[usize::from(region)]);
        }
    }
}
