//! 95% confidence intervals.

/// The 97.5th percentile of the standard normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// Wilson's score interval for a probability, given the observed proportion `share` in `trials`
/// trials. It remains accurate for proportions near 0 and 1.
pub fn wilson(share: f64, trials: f64) -> [f64; 2] {
    let pull = Z * Z / trials;
    let reach = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt();
    let end = |reach: f64| ((share + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0);
    [end(-reach).min(share), end(reach).max(share)]
}

/// Student's t interval for an expected value, from a sample's mean and unbiased variance. It is
/// `None` with fewer than two trials.
pub fn student(mean: f64, variance: f64, trials: u64) -> Option<[f64; 2]> {
    let quantile = match trials.checked_sub(1)? {
        0 => return None,
        1 => (0.475 * std::f64::consts::PI).tan(),
        2 => 0.95 * (2.0 / (1.0 - 0.95 * 0.95_f64)).sqrt(),
        // Fisher's expansion in the degrees of freedom.
        freedom => {
            let odd = |factors: &[f64]| Z * factors.iter().fold(0.0, |sum, f| sum * Z * Z + f);
            let terms = [
                odd(&[79.0, 776.0, 1482.0, -1920.0, -945.0]) / 92160.0,
                odd(&[3.0, 19.0, 17.0, -15.0]) / 384.0,
                odd(&[5.0, 16.0, 3.0]) / 96.0,
                odd(&[1.0, 1.0]) / 4.0,
                Z,
            ];
            terms.iter().fold(0.0, |sum, term| sum / freedom as f64 + term)
        }
    };
    let reach = quantile * (variance.max(0.0) / trials as f64).sqrt();
    Some([mean - reach, mean + reach])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilsons_interval_inverts_the_score_test() {
        for (share, trials) in [(0.5, 10.0), (0.02, 50.0), (0.9, 1e6)] {
            for end in wilson(share, trials) {
                let score = (share - end).abs() / (end * (1.0 - end) / trials).sqrt();
                assert!((score - Z).abs() < 1e-6, "{share} of {trials}");
            }
        }
    }

    #[test]
    fn students_interval_holds_95_percent_of_his_density() {
        for trials in [2, 3, 4, 5, 10, 100] {
            let freedom = trials as f64 - 1.0;
            let end = student(0.0, trials as f64, trials).unwrap()[1];
            // With t = sqrt(freedom) tan(angle), the density is a power of the cosine.
            let area = |to: f64| {
                let height = |nth| (to * (f64::from(nth) + 0.5) / 1e4).cos().powf(freedom - 1.0);
                to * (0..10_000).map(height).sum::<f64>()
            };
            let share = area((end / freedom.sqrt()).atan()) / area(std::f64::consts::FRAC_PI_2);
            assert!((share - 0.95).abs() < 2e-4, "{trials}: {share}");
        }
    }
}
