//! Proved bounds on a race between permutations, by the cluster method.
//!
//! A race can last arbitrarily long, so its answers are infinite series. Counting the races that
//! end within a horizon converges slowly. Series over clusters (see [`super::clusters`]) converge
//! much faster, and [`Race::tail`] bounds what they leave out.
//!
//! Let c(n) be the number of clusters of length n with an odd number of marks, minus the number
//! with an even number, and let C(z) be the sum of c(n) z^n / n!. By inclusion-exclusion, the
//! permutations that avoid the patterns have the generating function U = 1 / (1 - z + C). Those in
//! which pattern A ends the race have U C_A, where C_A counts the clusters that end in A. So the
//! expected number of draws is 1 / C(1), and A wins with probability C_A(1) / C(1).

use super::clusters::{Clusters, MAX_DRAWS, Tally};
use super::pattern::Pattern;
use dashu_int::{IBig, UBig};
use grundy_exact::{Rational, ratio, to_f64};
use grundy_frame::{Budget, Error};
use grundy_report::Value;

/// A lower and an upper bound on a positive number.
#[derive(Clone, Debug)]
pub struct Bracket(pub [Rational; 2]);

impl Bracket {
    fn meet(self, [low, high]: [Rational; 2]) -> Self {
        let [own_low, own_high] = self.0;
        Bracket([own_low.max(low), own_high.min(high)])
    }

    /// The power of ten of its first digit, or 0 if it is below 1.
    fn exponent(&self) -> usize {
        self.0[0].floor().to_string().len() - 1
    }

    /// The place value of the last digit, when `digits` digits follow the first.
    fn unit(&self, digits: usize) -> Rational {
        let power = |exponent| UBig::from(10_u8).pow(exponent);
        ratio(power(self.exponent()), power(digits))
    }

    /// Whether both ends round to the same digits, or differ by less than a thousandth of a unit in
    /// the last digit.
    pub fn has(&self, digits: usize) -> bool {
        let unit = self.unit(digits);
        let [low, high] = self.0.each_ref().map(|end| end / &unit);
        low.round() == high.round() || high - low < ratio(1, 1000)
    }

    /// The number of digits after the first that the bounds establish, up to `max_digits`.
    pub fn digits(&self, max_digits: usize) -> usize {
        (1..=max_digits).rfind(|&digits| self.has(digits)).unwrap_or(0)
    }

    /// The number in decimal, with only the digits that the bounds establish.
    pub fn decimal(&self, max_digits: usize) -> Value {
        let (digits, exponent) = (self.digits(max_digits), self.exponent());
        let middle = (&self.0[0] + &self.0[1]) / self.unit(digits) * ratio(1, 2);
        let text = format!("{:0>1$}", middle.round().to_string(), digits + 1);
        let with_point = |places: usize| {
            let (units, rest) = text.split_at(text.len() - places);
            format!("{units}.{rest}")
        };
        match digits {
            0 => Value::Absent,
            _ if digits > exponent => Value::Number(with_point(digits - exponent)),
            _ => Value::Number(format!("{}e{exponent}", with_point(digits))),
        }
    }

    /// The bounds, rounded outward to two more digits than were asked for.
    pub fn outward(&self, digits: usize) -> [Rational; 2] {
        let unit = self.unit(digits + 2);
        [(&self.0[0] / &unit).floor(), (&self.0[1] / &unit).ceil()].map(|end| &unit * end)
    }

    pub fn middle(&self) -> f64 {
        to_f64(&(&self.0[0] + &self.0[1])) / 2.0
    }
}

/// A race up to a horizon of n draws. Sums of probabilities are scaled by n!, which makes them
/// integers.
pub struct Race<'a> {
    clusters: Clusters<'a>,
    budget: &'a Budget,
    pattern_length: usize,
    factorial: IBig,
    /// For each length, c(n) for each pattern.
    signed: Vec<Vec<IBig>>,
    /// For each length, the number of clusters, scaled.
    unsigned: Vec<IBig>,
    /// For each length, the permutations that end the race at their last entry, for each pattern.
    pub wins: Vec<Vec<IBig>>,
    /// For each length, the permutations with no pattern.
    pub undecided: Vec<IBig>,
}

impl<'a> Race<'a> {
    /// The horizon starts at the length of the patterns. `copies` is the number of races that share
    /// the memory budget.
    pub fn new(
        patterns: &[Pattern],
        effort: u64,
        copies: usize,
        budget: &'a Budget,
    ) -> Result<Self, Error> {
        let none = vec![vec![IBig::ZERO; patterns.len()]];
        let mut race = Race {
            clusters: Clusters::new(patterns, effort, copies, budget),
            budget,
            pattern_length: patterns[0].0.len(),
            factorial: IBig::ONE,
            signed: none.clone(),
            unsigned: vec![IBig::ZERO],
            wins: none,
            undecided: vec![IBig::ONE],
        };
        (1..race.pattern_length).for_each(|_| race.record(&vec![Tally::default(); patterns.len()]));
        race.advance()?;
        Ok(race)
    }

    pub fn horizon(&self) -> usize {
        self.undecided.len() - 1
    }

    /// Takes one more draw, unless the effort is spent or the horizon is at its limit.
    pub fn advance(&mut self) -> Result<bool, Error> {
        self.budget.progress(format_args!("horizon {}", self.horizon()))?;
        let tallies = if self.horizon() < MAX_DRAWS { self.clusters.advance()? } else { None };
        Ok(tallies.map(|tallies| self.record(&tallies)).is_some())
    }

    fn record(&mut self, tallies: &[Tally]) {
        let n = self.horizon() + 1;
        self.factorial *= n;
        self.unsigned.iter_mut().for_each(|count| *count *= n);
        self.unsigned.push(tallies.iter().flatten().sum::<UBig>().into());
        self.signed
            .push(tallies.iter().map(|[even, odd]| odd.as_ibig() - even.as_ibig()).collect());
        let (mut wins, mut binomial) = (vec![IBig::ZERO; tallies.len()], IBig::ONE);
        for last in 1..=n {
            binomial = binomial * (n + 1 - last) / last;
            let before = &binomial * &self.undecided[n - last];
            wins.iter_mut().zip(&self.signed[last]).for_each(|(win, c)| *win += &before * c);
        }
        self.undecided.push(&self.undecided[n - 1] * n - wins.iter().sum::<IBig>());
        self.wins.push(wins);
    }

    /// The sum of count(n) / n! up to the horizon, scaled.
    fn series(&self, count: &dyn Fn(usize) -> IBig) -> IBig {
        (0..=self.horizon()).fold(IBig::ZERO, |sum, n| sum * n + count(n))
    }

    /// Bounds on the first pattern's probability and on the expected number of draws, from the
    /// races that end within the horizon H. Successive blocks of H draws are independent, so each
    /// block leaves at most the same fraction of races undecided.
    pub fn by_horizon(&self) -> [Bracket; 2] {
        let (whole, open) = (&self.factorial, &self.undecided[self.horizon()]);
        let won = self.series(&|n| self.wins[n][0].clone());
        let draws = self.series(&|n| self.undecided[n].clone());
        let probability = [won.clone(), won + open].map(|end| ratio(end, whole.clone()));
        let upper = ratio(&draws - open, whole - open);
        [Bracket(probability), Bracket([ratio(draws, whole.clone()), upper])]
    }

    /// A bound T on the sum of |c(n)| / n! beyond the horizon H, scaled.
    ///
    /// In one permutation, the signed counts of the clusters that end at each entry are 0, or 1 and
    /// -1 in turn. So |c(n)| / n! is at most the probability q(n) that n draws can be marked as a
    /// cluster. If n > H they start with one whose length is among the last k - 1 up to H. Then
    /// come at most k - 1 draws, or fewer and an independent cluster. With E the sum of q over
    /// those k - 1 lengths, and Q that up to H, this gives T <= (k - 1) E (1 + Q + T).
    fn tail(&self) -> Option<IBig> {
        let reach = self.pattern_length - 1;
        let edge = self.unsigned.iter().rev().take(reach).sum::<IBig>() * reach;
        let all = self.unsigned.iter().sum::<IBig>() + &self.factorial;
        (edge < self.factorial).then(|| &edge * all / (&self.factorial - &edge) + 1)
    }

    /// The intersection of the bounds from [`Self::by_horizon`] with those from the cluster series.
    pub fn brackets(&self) -> [Bracket; 2] {
        let [probability, mean] = self.by_horizon();
        let all = self.series(&|n| self.signed[n].iter().sum());
        let Some(tail) = self.tail().filter(|tail| *tail < all) else { return [probability, mean] };
        let first = self.series(&|n| self.signed[n][0].clone());
        [
            probability.meet([&first - &tail, &first + &tail].map(|end| ratio(end, all.clone()))),
            mean.meet([&all + &tail, &all - &tail].map(|end| ratio(self.factorial.clone(), end))),
        ]
    }

    /// Extends the horizon until the bounds satisfy `enough`, or a limit is reached.
    pub fn until(&mut self, enough: &dyn Fn(&[Bracket; 2]) -> bool) -> Result<[Bracket; 2], Error> {
        loop {
            let brackets = self.brackets();
            if enough(&brackets) || !self.advance()? {
                return Ok(brackets);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    fn races(budget: &Budget) -> impl Iterator<Item = (Vec<Pattern>, Race<'_>)> {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        [3, 4, 4, 5].into_iter().cycle().take(12).enumerate().map(move |(nth, length)| {
            let all = Pattern::all(length);
            let mut patterns: Vec<_> = all.choose_multiple(&mut rng, 2).cloned().collect();
            if nth % 3 == 0 {
                patterns[1] = patterns[0].clone();
                patterns[1].0.rotate_right(1);
            }
            let race = Race::new(&patterns, u64::MAX, 1, budget).unwrap();
            (patterns, race)
        })
    }

    /// Extends a permutation in every way, and counts the races that end.
    fn play(drawn: &[u8], patterns: &[Pattern], wins: &mut [Vec<IBig>]) {
        let last = Pattern::of(&drawn[drawn.len().saturating_sub(patterns[0].0.len())..]);
        if let Some(winner) = patterns.iter().position(|pattern| *pattern == last) {
            wins[drawn.len()][winner] += 1;
        } else if drawn.len() + 1 < wins.len() {
            for next in 0..=drawn.len() as u8 {
                let raised = drawn.iter().map(|&rank| rank + u8::from(rank >= next));
                play(&raised.chain([next]).collect::<Vec<_>>(), patterns, wins);
            }
        }
    }

    #[test]
    fn clusters_count_what_trying_every_permutation_does() {
        for (patterns, mut race) in races(&Budget::default()).take(8) {
            while race.horizon() < 8 && race.advance().unwrap() {}
            let mut wins = vec![vec![IBig::ZERO; 2]; 9];
            play(&[], &patterns, &mut wins);
            assert_eq!(race.wins, wins, "{patterns:?}");
        }
    }

    #[test]
    fn every_bracket_holds_a_much_finer_one() {
        for (patterns, mut race) in races(&Budget::default()) {
            let mut rough = Vec::new();
            while !race.brackets()[0].has(2) {
                rough.extend([race.by_horizon(), race.brackets()]);
                assert!(race.advance().unwrap());
            }
            let fine = race.until(&|brackets| brackets[0].has(5)).unwrap();
            for (rough, fine) in rough.iter().flat_map(|rough| rough.iter().zip(&fine)) {
                let ends = [&rough.0[0], &fine.0[0], &fine.0[1], &rough.0[1]];
                assert!(ends.is_sorted(), "{patterns:?}");
            }
        }
    }
}
