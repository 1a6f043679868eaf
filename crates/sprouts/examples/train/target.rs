//! The training target for a land, and the gradient of the loss function.

use grundy_sprouts::survey::TrainingExample;
use grundy_sprouts::survey::network::OUTPUTS;

/// The most error in an estimate that counts.
const MAX_ERROR: f32 = 2.0;
/// A mean is made by its rare large values, so those count for longer.
const MAX_RATIO: f32 = 9.0;

#[derive(Clone, Copy)]
pub enum Target {
    /// Bit i: class i may be right.
    Classes(u8),
    /// The first two estimates.
    Lost([f32; 2]),
    /// The other two.
    Won([f32; 2]),
}

impl Target {
    pub fn of(example: &TrainingExample, lives: usize) -> Self {
        let class = |nimber: usize| nimber.min(6 + nimber % 2) ^ (lives % 2);
        let possible = (0..16).filter(|nimber| example.possible >> nimber & 1 == 1);
        Target::Classes(possible.fold(0, |classes, nimber| classes | 1 << class(nimber)))
    }

    /// Whether the most probable class is right, if exactly one class is.
    pub fn is_predicted(self, outputs: &[f32; OUTPUTS]) -> Option<bool> {
        let Target::Classes(classes) = self else { return None };
        let best = (0..OUTPUTS).max_by(|&a, &b| outputs[a].total_cmp(&outputs[b]))?;
        classes.is_power_of_two().then_some(classes == 1 << best)
    }

    /// The gradient of the loss. For classes, the loss is minus the logarithm of the total
    /// probability of those that may be right. For an estimate it is Huber's loss, and for the mean
    /// it is that of a gamma regression.
    pub fn gradients(self, outputs: &[f32; OUTPUTS]) -> [f32; OUTPUTS] {
        let mut gradients = [0.0; OUTPUTS];
        let error = |at: usize, wanted: f32| (outputs[at] - wanted).clamp(-MAX_ERROR, MAX_ERROR);
        match self {
            Target::Classes(classes) => {
                let best = outputs.iter().copied().fold(f32::MIN, f32::max);
                let exps = outputs.map(|score| (score - best).exp() + 1e-12);
                let allowed = |class: usize| f32::from(classes >> class & 1) * exps[class];
                let (all, right): (f32, f32) = (exps.iter().sum(), (0..OUTPUTS).map(allowed).sum());
                gradients = std::array::from_fn(|class| exps[class] / all - allowed(class) / right);
            }
            Target::Lost([share, uses]) => {
                (gradients[0], gradients[1]) = (error(0, share), error(1, uses))
            }
            Target::Won([typical, mean]) => {
                gradients[2] = error(2, typical);
                gradients[3] = 1.0 - (mean - outputs[3]).exp2().min(MAX_RATIO);
            }
        }
        gradients
    }
}
