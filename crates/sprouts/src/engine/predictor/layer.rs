//! A dense layer in 16-bit integers, where one vector instruction makes eight products.

use std::array::from_fn;
use wide::{i16x8, i32x4, i32x8};

/// It has `8 * INS` inputs and `8 * OUTS` outputs.
pub(super) struct Layer<const INS: usize, const OUTS: usize> {
    /// A vector has the weights from a pair of inputs to four outputs.
    weights: [[[[i16x8; 2]; OUTS]; 4]; INS],
    biases: [[i32x4; 2]; OUTS],
}

impl<const INS: usize, const OUTS: usize> Layer<INS, OUTS> {
    /// `weight` takes an input and an output, and `bias` an output.
    pub fn new(weight: impl Fn(usize, usize) -> i16, bias: impl Fn(usize) -> i32) -> Self {
        let vector = |input: usize, output: usize| {
            i16x8::new(from_fn(|lane| weight(input + lane % 2, output + lane / 2)))
        };
        let row = |input| from_fn(|eight| [0, 4].map(|half| vector(input, 8 * eight + half)));
        let biases = |output: usize| i32x4::new(from_fn(|lane| bias(output + lane)));
        Layer {
            weights: from_fn(|eight| from_fn(|pair| row(8 * eight + 2 * pair))),
            biases: from_fn(|eight| [0, 4].map(|half| biases(8 * eight + half))),
        }
    }

    #[inline(always)]
    pub fn times(&self, inputs: &[i16x8; INS]) -> [i32x8; OUTS] {
        let mut sums = self.biases;
        for (&inputs, weights) in inputs.iter().zip(&self.weights) {
            for (pair, weights) in bytemuck::cast::<_, [i32; 4]>(inputs).into_iter().zip(weights) {
                let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
                for (sum, &weights) in
                    sums.as_flattened_mut().iter_mut().zip(weights.as_flattened())
                {
                    *sum += pair.dot(weights);
                }
            }
        }
        from_fn(|eight| bytemuck::cast(sums[eight]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_is_that_of_the_plain_sums() {
        let weight = |input: usize, output: usize| (input * 37 + output * 101) as i16 % 600 - 300;
        let inputs: [i16; 16] = from_fn(|input| (input as i16 - 7) * 1700);
        let layer = Layer::<2, 3>::new(weight, |output| 1000 * output as i32);
        let outputs = layer.times(&bytemuck::cast(inputs));
        for (output, fast) in outputs.into_iter().flat_map(i32x8::to_array).enumerate() {
            let term = |input| i32::from(inputs[input]) * i32::from(weight(input, output));
            assert_eq!(fast, 1000 * output as i32 + (0..16).map(term).sum::<i32>());
        }
    }
}
