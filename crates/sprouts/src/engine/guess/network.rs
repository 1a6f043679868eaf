//! A small network in two like towers. One gives odds on a land's nimber, and the other estimates
//! the work of settling it. `docs/steering.md` describes it, and `examples/train` writes its weights.
//!
//! A game lasts as many moves as it has lives less survivors, and each part of a land adds its
//! share of survivors. So a tower sums over regions and reads the sum through a periodic function,
//! and the odds are on the nimber xor the parity of the lives.

use super::features::Token;
use super::layer::Layer;
use grundy_search::Guess;
use hashbrown::HashMap;
use std::array::from_fn;
use wide::{i16x8, i32x8};

/// The units in each layer of a tower.
pub const WIDTH: usize = 16;

/// The outputs of each tower. Those of the first are classes, whose last two stand for every nimber
/// from 6 up.
pub const OUTPUTS: usize = 8;
/// The second uses only so many, each the logarithm of a ratio to other lands of the same cost. If
/// the land is solved: its share of the proof, and its uses. If it is refuted: the usual share of
/// that, and the mean.
pub const ESTIMATES: usize = 4;

/// Where each part lies among a tower's rows of weights. A matrix has a row for each input.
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
    pub const RAMPS: usize = WAVES + WIDTH + 1;
    /// A row for each output: from the periodic units, then from the rectified ones.
    pub const OUT: usize = RAMPS + WIDTH + 1;
    /// How many rows there are.
    pub const END: usize = OUT + 2 * OUTPUTS;
}

/// A stored weight is a little-endian `i16` in this unit. First comes the token of each row before
/// [`rows::KEEP`], as a little-endian `u32`, then the rows of each tower.
pub const UNIT: f32 = 1.0 / (1 << WEIGHT_BITS) as f32;

/// The weights that are compiled in.
pub const TRAINED: &[u8] = include_bytes!("network.bin");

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

/// The values of a layer, in each tower.
pub(super) type Values = [[i16x8; EIGHTS]; 2];

#[inline(always)]
fn each(value: impl Fn(usize, usize) -> i16x8) -> Values {
    from_fn(|tower| from_fn(|at| value(tower, at)))
}

#[inline(always)]
pub(super) fn add(sum: &mut Values, other: Values) {
    *sum = each(|tower, at| sum[tower][at].saturating_add(other[tower][at]));
}

/// The rectifier.
#[inline(always)]
pub(super) fn ramp(values: Values) -> Values {
    each(|tower, at| values[tower][at].max(i16x8::ZERO))
}

/// A wave of period 4 made of parabolas, at eight of a layer's sums.
#[inline(always)]
fn wave(sums: i32x8) -> i16x8 {
    // A period fills 16 bits, so dropping the rest gives the phase p. The wave is 16 p (1/2 - |p|).
    let phase = i16x8::from_i32x8_truncate(sums >> (WEIGHT_BITS + VALUE_BITS + 2 - 16));
    i16x8::mul_keep_high(phase, i16x8::splat(i16::MAX) - phase.abs()) >> (16 - 4 - VALUE_BITS)
}

/// A layer in each tower.
struct Layers([Layer<EIGHTS, EIGHTS>; 2]);

impl Layers {
    #[inline(always)]
    fn times(&self, inputs: &Values, finish: impl Fn(i32x8) -> i16x8) -> Values {
        let sums = [self.0[0].times(&inputs[0]), self.0[1].times(&inputs[1])];
        each(|tower, at| finish(sums[tower][at]))
    }
}

/// Eight of a layer's sums without their last so many bits.
#[inline(always)]
fn narrow<const BITS: i32>(sums: i32x8) -> i16x8 {
    i16x8::from_i32x8_saturate(sums >> BITS)
}

/// What a region brings to a land, before its neighbours have their say.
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
    ramps: Layers,
    /// From the periodic units of both towers, then the rectified ones.
    out: Layer<{ 4 * EIGHTS }, 1>,
}

impl Network {
    pub fn read(bytes: &[u8]) -> Self {
        let weights = &bytes[4 * rows::KEEP..];
        let towers: &[[[[u8; 2]; WIDTH]; rows::END]; 2] =
            (weights.as_chunks().0.as_chunks().0.as_chunks().0.try_into())
                .expect("the weights are for this layout");
        let weight =
            |tower: usize, row: usize, unit: usize| i16::from_le_bytes(towers[tower][row][unit]);
        let eight = |tower, row, at| i16x8::new(from_fn(|lane| weight(tower, row, 8 * at + lane)));
        let (spare, half) = (WEIGHT_BITS - VALUE_BITS, 1 << (WEIGHT_BITS - VALUE_BITS - 1));
        let token =
            |row| each(|tower, at| eight(tower, row, at).saturating_add(half.into()) >> spare);
        let double = |weights: i16x8, _| weights.saturating_add(weights);
        let gate =
            |row| each(|tower, at| (WEIGHT_BITS..GATE_BITS).fold(eight(tower, row, at), double));
        let layers = |start: usize| {
            Layers(from_fn(|tower| {
                let bias = |unit| i32::from(weight(tower, start + WIDTH, unit)) << VALUE_BITS;
                let bias = |unit| if start == rows::SEND { 0 } else { bias(unit) };
                Layer::new(|input, unit| weight(tower, start + input, unit), bias)
            }))
        };
        let blends = super::blends();
        let out = |input: usize, output: usize| {
            let (kind, tower, unit) = (input / WIDTH / 2, input / WIDTH % 2, input % WIDTH);
            let of = |output| weight(tower, rows::OUT + kind * OUTPUTS + output, unit);
            let term = |(estimate, by): (usize, f32)| by * f32::from(of(estimate));
            match (tower, output.checked_sub(Guess::NIMBERS)) {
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
            ramps: layers(rows::RAMPS),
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

    /// Adds what comes from a neighbour, through a port with this gate, to what a region has heard.
    #[inline(always)]
    pub(super) fn hear(&self, heard: &mut Values, gate: u8, neighbour: &Embedding) {
        let (gate, sent) = (&self.gates[usize::from(gate) % self.gates.len()], &neighbour.send);
        add(heard, each(|tower, at| i16x8::mul_keep_high(gate[tower][at], sent[tower][at])));
    }

    /// The natural logarithms of the odds on the first classes, then the two blends of the estimates.
    #[inline(always)]
    pub(super) fn outputs(&self, sum: &Values) -> [f32; Guess::NIMBERS + 2] {
        let waves = self.waves.times(sum, wave);
        let ramps = ramp(self.ramps.times(sum, narrow::<WEIGHT_BITS>));
        let [outputs] = self.out.times(&bytemuck::cast([waves, ramps]));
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

    /// One tower in floats, on two regions of one token each that share a port.
    fn plain_outputs(tower: usize, tokens: [usize; 2], gate: usize) -> [f32; OUTPUTS] {
        let stored = TRAINED[4 * rows::KEEP..].as_chunks().0;
        let row = |row: usize| -> Floats {
            let stored = &stored[(tower * rows::END + row) * WIDTH..];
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
            let [waves, ramps] = [0, OUTPUTS].map(|kind| row(rows::OUT + kind + output));
            let term = |unit: usize| {
                waves[unit] * plain_wave(layer(rows::WAVES, sum, unit))
                    + ramps[unit] * layer(rows::RAMPS, sum, unit).max(0.0)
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
                let mut heard = own.keep;
                network.hear(&mut heard, gate as u8, &far);
                add(&mut sum, own.own);
                add(&mut sum, ramp(heard));
            }
            let [scores, estimates] = [0, 1].map(|tower| plain_outputs(tower, tokens, gate));
            let blended = super::super::blends()
                .map(|blend| blend.iter().zip(estimates).map(|(by, it)| by * it).sum::<f32>());
            let plain = scores[..Guess::NIMBERS].iter().chain(&blended);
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
