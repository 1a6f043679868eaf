//! A small neural network, evaluated in 16-bit integers. It has two sub-networks of the same
//! architecture: one predicts a land's nimber, and the other estimates the work of solving it.
//! `docs/heuristics.md` describes it, and `examples/train` writes its weights.
//!
//! The length of a game is its lives minus its survivors, and each part of a land contributes some
//! survivors. So a sub-network sums over regions and applies a periodic activation to the sum, and
//! the predicted class is the nimber xor the parity of the lives.

use super::features::Token;
use super::layer::Layer;
use grundy_search::Prediction;
use hashbrown::HashMap;
use std::array::from_fn;
use wide::{i16x8, i32x8};

/// The number of units in each layer of a sub-network.
pub const WIDTH: usize = 16;

/// The number of outputs of each sub-network. Those of the first are classes, of which the last two
/// stand for every nimber from 6 up.
pub const OUTPUTS: usize = 8;
/// The number of outputs that the second sub-network uses. Each is the logarithm of a ratio to
/// other lands of the same cost. In order: the land's share of the proof and its number of uses, if
/// it is solved; and the typical and the mean share of refuting it.
pub const ESTIMATES: usize = 4;

/// The layout of a sub-network's rows of weights. A matrix has one row for each input.
pub mod rows {
    use super::{OUTPUTS, WIDTH};

    /// A row for each token of a region. The first serves all that have none.
    pub const TOKENS: usize = 0;
    /// Likewise for the tokens of ports. A row scales what comes in through its port.
    pub const GATES: usize = TOKENS + 1024;
    /// From the sum of a region's tokens to what it keeps, with a bias.
    pub const KEEP: usize = GATES + 128;
    /// From the same sum to what it sends.
    pub const SEND: usize = KEEP + WIDTH + 1;
    /// From the sum over regions to the periodic units, with a bias.
    pub const WAVES: usize = SEND + WIDTH;
    /// Likewise to the rectified units.
    pub const RELUS: usize = WAVES + WIDTH + 1;
    /// A row for each output: from the periodic units, then from the rectified ones.
    pub const OUT: usize = RELUS + WIDTH + 1;
    /// How many rows there are.
    pub const END: usize = OUT + 2 * OUTPUTS;
}

/// A stored weight is a little-endian `i16` in this unit. The file holds the token of each row
/// before [`rows::KEEP`], as a little-endian `u32`, and then the rows of each sub-network.
pub const UNIT: f32 = 1.0 / (1 << WEIGHT_BITS) as f32;

/// The weights for normal play.
pub const TRAINED: &[u8] = include_bytes!("network.bin");

/// The weights for misère play. Its second sub-network is zero, and so corrects no cost.
pub const MISERE: &[u8] = include_bytes!("misere.bin");

/// Each token of a stored network, with its row.
pub fn places(stored: &[u8]) -> impl Iterator<Item = (Token, u16)> {
    stored.as_chunks().0.iter().take(rows::KEEP).map(|&token| Token::from_le_bytes(token)).zip(0..)
}

/// The bits after the point: in a weight, in the value of a unit, and in a gate. What a region sends
/// has as many as a weight, so the high half of its product with a gate is a value.
const WEIGHT_BITS: i32 = 11;
const VALUE_BITS: i32 = 8;
const GATE_BITS: i32 = VALUE_BITS + 16 - WEIGHT_BITS;

const EIGHTS: usize = WIDTH / 8;

/// The values of a layer, in each sub-network.
pub(super) type Values = [[i16x8; EIGHTS]; 2];

#[inline(always)]
fn each(value: impl Fn(usize, usize) -> i16x8) -> Values {
    from_fn(|subnet| from_fn(|at| value(subnet, at)))
}

#[inline(always)]
pub(super) fn add(sum: &mut Values, other: Values) {
    *sum = each(|subnet, at| sum[subnet][at].saturating_add(other[subnet][at]));
}

/// The rectifier.
#[inline(always)]
pub(super) fn relu(values: Values) -> Values {
    each(|subnet, at| values[subnet][at].max(i16x8::ZERO))
}

/// A wave of period 4 made of parabolas, at eight of a layer's sums.
#[inline(always)]
fn wave(sums: i32x8) -> i16x8 {
    // A period fills 16 bits, so dropping the rest gives the phase p. The wave is 16 p (1/2 - |p|).
    let phase = i16x8::from_i32x8_truncate(sums >> (WEIGHT_BITS + VALUE_BITS + 2 - 16));
    i16x8::mul_keep_high(phase, i16x8::splat(i16::MAX) - phase.abs()) >> (16 - 4 - VALUE_BITS)
}

/// A layer in each sub-network.
struct Layers([Layer<EIGHTS, EIGHTS>; 2]);

impl Layers {
    #[inline(always)]
    fn times(&self, inputs: &Values, finish: impl Fn(i32x8) -> i16x8) -> Values {
        let sums = [self.0[0].times(&inputs[0]), self.0[1].times(&inputs[1])];
        each(|subnet, at| finish(sums[subnet][at]))
    }
}

/// Eight of a layer's sums, shifted right by `BITS` and saturated to 16 bits.
#[inline(always)]
fn narrow<const BITS: i32>(sums: i32x8) -> i16x8 {
    i16x8::from_i32x8_saturate(sums >> BITS)
}

/// A region's vectors, before it receives messages from its neighbours.
#[derive(Clone, Copy, Default)]
pub(super) struct Embedding {
    pub own: Values,
    pub keep: Values,
    send: Values,
}

pub(crate) struct Network {
    /// The row of each token that has one.
    places: HashMap<Token, u16>,
    tokens: Vec<Values>,
    gates: [Values; rows::KEEP - rows::GATES],
    keep: Layers,
    send: Layers,
    waves: Layers,
    relus: Layers,
    /// The output layer. Its inputs are the periodic units of both sub-networks, then the rectified
    /// units.
    out: Layer<{ 4 * EIGHTS }, 1>,
}

impl Network {
    pub fn read(bytes: &[u8]) -> Self {
        let weights = &bytes[4 * rows::KEEP..];
        let subnets: &[[[[u8; 2]; WIDTH]; rows::END]; 2] =
            (weights.as_chunks().0.as_chunks().0.as_chunks().0.try_into())
                .expect("the weights are for this layout");
        let weight =
            |subnet: usize, row: usize, unit: usize| i16::from_le_bytes(subnets[subnet][row][unit]);
        let eight =
            |subnet, row, at| i16x8::new(from_fn(|lane| weight(subnet, row, 8 * at + lane)));
        let (spare, half) = (WEIGHT_BITS - VALUE_BITS, 1 << (WEIGHT_BITS - VALUE_BITS - 1));
        let token =
            |row| each(|subnet, at| eight(subnet, row, at).saturating_add(half.into()) >> spare);
        let double = |weights: i16x8, _| weights.saturating_add(weights);
        let gate =
            |row| each(|subnet, at| (WEIGHT_BITS..GATE_BITS).fold(eight(subnet, row, at), double));
        let layers = |start: usize| {
            Layers(from_fn(|subnet| {
                let bias = |unit| i32::from(weight(subnet, start + WIDTH, unit)) << VALUE_BITS;
                let bias = |unit| if start == rows::SEND { 0 } else { bias(unit) };
                Layer::new(|input, unit| weight(subnet, start + input, unit), bias)
            }))
        };
        let blends = super::blends();
        let out = |input: usize, output: usize| {
            let (kind, subnet, unit) = (input / WIDTH / 2, input / WIDTH % 2, input % WIDTH);
            let of = |output| weight(subnet, rows::OUT + kind * OUTPUTS + output, unit);
            let term = |(estimate, by): (usize, f32)| by * f32::from(of(estimate));
            match (subnet, output.checked_sub(Prediction::NIMBERS)) {
                (0, None) => of(output),
                (1, Some(blend)) => (0..).zip(blends[blend]).map(term).sum::<f32>() as i16,
                _ => 0,
            }
        };
        Network {
            places: places(bytes).collect(),
            tokens: (rows::TOKENS..rows::GATES).map(token).collect(),
            gates: from_fn(|nth| gate(rows::GATES + nth)),
            keep: layers(rows::KEEP),
            send: layers(rows::SEND),
            waves: layers(rows::WAVES),
            relus: layers(rows::RELUS),
            out: Layer::new(out, |_| 0),
        }
    }

    pub(super) fn add_token(&self, sum: &mut Values, token: Token) {
        let row = self.places.get(&token).and_then(|&row| self.tokens.get(usize::from(row)));
        add(sum, *row.unwrap_or(&self.tokens[0]));
    }

    /// The gate of a port, counted from [`rows::GATES`].
    pub(super) fn gate(&self, token: Token) -> u8 {
        self.places.get(&token).map_or(0, |&row| usize::from(row).saturating_sub(rows::GATES) as u8)
    }

    pub(super) fn embed(&self, own: Values) -> Embedding {
        let keep = self.keep.times(&own, narrow::<WEIGHT_BITS>);
        Embedding { own, keep, send: self.send.times(&own, narrow::<VALUE_BITS>) }
    }

    /// Adds a neighbour's message, scaled by the gate of its port, to what a region has received.
    #[inline(always)]
    pub(super) fn receive(&self, received: &mut Values, gate: u8, neighbour: &Embedding) {
        let (gate, sent) = (&self.gates[usize::from(gate) % self.gates.len()], &neighbour.send);
        add(received, each(|subnet, at| i16x8::mul_keep_high(gate[subnet][at], sent[subnet][at])));
    }

    /// The logits of the first classes, then the two linear combinations of the estimates.
    #[inline(always)]
    pub(super) fn outputs(&self, sum: &Values) -> [f32; Prediction::NIMBERS + 2] {
        let waves = self.waves.times(sum, wave);
        let relus = relu(self.relus.times(sum, narrow::<WEIGHT_BITS>));
        let [outputs] = self.out.times(&bytemuck::cast([waves, relus]));
        (outputs.round_float() * (UNIT / (1 << VALUE_BITS) as f32)).to_array()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Floats = [f32; WIDTH];

    fn plain_wave(x: f32) -> f32 {
        let phase = x / 4.0 - (x / 4.0).round();
        phase * (8.0 - 16.0 * phase.abs())
    }

    /// One sub-network in floating point, on two regions of one token each that share a port.
    fn plain_outputs(subnet: usize, tokens: [usize; 2], gate: usize) -> [f32; OUTPUTS] {
        let stored = TRAINED[4 * rows::KEEP..].as_chunks().0;
        let row = |row: usize| -> Floats {
            let stored = &stored[(subnet * rows::END + row) * WIDTH..];
            from_fn(|unit| f32::from(i16::from_le_bytes(stored[unit])) * UNIT)
        };
        let times = |start: usize, inputs: Floats, unit: usize| -> f32 {
            (0..WIDTH).map(|input| inputs[input] * row(start + input)[unit]).sum()
        };
        let layer = |start, inputs, unit| times(start, inputs, unit) + row(start + WIDTH)[unit];
        let region = |own: usize, far: usize, unit: usize| {
            let sent = row(rows::GATES + gate)[unit] * times(rows::SEND, row(far), unit);
            row(own)[unit] + (layer(rows::KEEP, row(own), unit) + sent).max(0.0)
        };
        let [a, b] = tokens;
        let sum = from_fn(|unit| region(a, b, unit) + region(b, a, unit));
        from_fn(|output| {
            let [waves, relus] = [0, OUTPUTS].map(|kind| row(rows::OUT + kind + output));
            let term = |unit: usize| {
                waves[unit] * plain_wave(layer(rows::WAVES, sum, unit))
                    + relus[unit] * layer(rows::RELUS, sum, unit).max(0.0)
            };
            (0..WIDTH).map(term).sum()
        })
    }

    #[test]
    fn the_integers_give_what_floats_would() {
        let network = Network::read(TRAINED);
        for nth in 0..100 {
            let (tokens, gate) = ([nth * 7, nth * 3 + 1], nth);
            let [a, b] = tokens.map(|token| network.embed(network.tokens[token]));
            let mut sum = Values::default();
            for (own, far) in [(a, b), (b, a)] {
                let mut received = own.keep;
                network.receive(&mut received, gate as u8, &far);
                add(&mut sum, own.own);
                add(&mut sum, relu(received));
            }
            let [scores, estimates] = [0, 1].map(|subnet| plain_outputs(subnet, tokens, gate));
            let blended = super::super::blends()
                .map(|blend| blend.iter().zip(estimates).map(|(by, it)| by * it).sum::<f32>());
            let plain = scores[..Prediction::NIMBERS].iter().chain(&blended);
            for (fast, plain) in network.outputs(&sum).iter().zip(plain) {
                assert!((fast - plain).abs() < 0.15, "{fast} for {plain}, at {tokens:?}");
            }
        }
    }

    #[test]
    fn the_wave_is_that_of_its_formula() {
        for step in -400..400 {
            let x = step as f32 / 16.0;
            let fast = wave(i32x8::splat(step << (WEIGHT_BITS + VALUE_BITS - 4))).to_array()[0];
            assert!((f32::from(fast) / 256.0 - plain_wave(x)).abs() < 0.005, "at {x}");
        }
    }
}
