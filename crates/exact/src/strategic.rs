//! Games in strategic form, for any number of players.

use crate::simplex::optimise;
use crate::{Budget, Error, Rational, Stopped, common_denominator, sum, zero_sum};
use dashu_int::IBig;
use grundy_budget::require;

/// Each player picks a strategy, and all are paid by the profile that results. Profiles are numbered
/// with the first player's strategy changing fastest.
///
/// ```
/// use grundy_exact::{Budget, Rational, Strategic};
///
/// let dilemma = [[3, 5, 0, 1], [3, 0, 5, 1]].map(|own| own.map(Rational::from).to_vec());
/// let game = Strategic::new(vec![2, 2], dilemma.to_vec())?;
/// assert_eq!(game.pure_equilibria(&Budget::default())?, [3]);
/// assert_eq!(game.strategies(3), [1, 1]);
/// # Ok::<(), grundy_exact::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Strategic {
    counts: Vec<usize>,
    payoffs: Vec<Vec<Rational>>,
}

/// A step of [`Strategic::dominance`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dominated {
    /// Counted from 1. All that a round removes are dominated at its start.
    pub round: usize,
    /// Whose strategy it is.
    pub player: usize,
    /// The strategy that is removed.
    pub strategy: usize,
    /// A mix that does strictly better: its strategies, with their probabilities.
    pub by: Vec<(usize, Rational)>,
}

impl Strategic {
    /// `counts` has each player's number of strategies, and `payoffs` each player's payoff by profile.
    ///
    /// # Errors
    /// If those do not fit together.
    pub fn new(counts: Vec<usize>, payoffs: Vec<Vec<Rational>>) -> Result<Self, Error> {
        let profiles =
            counts.iter().try_fold(1_usize, |product, &count| product.checked_mul(count));
        let fits = payoffs.iter().all(|own| Some(own.len()) == profiles && !own.is_empty());
        require!(
            fits && !counts.is_empty() && counts.len() == payoffs.len(),
            "each player needs a payoff for each profile"
        );
        Ok(Strategic { counts, payoffs })
    }

    /// Each player's payoffs, by profile.
    pub fn payoffs(&self) -> &[Vec<Rational>] {
        &self.payoffs
    }

    /// How much a profile's number grows with a player's strategy.
    fn step(&self, player: usize) -> usize {
        self.counts[..player].iter().product()
    }

    /// Each player's strategy in a profile.
    pub fn strategies(&self, profile: usize) -> Vec<usize> {
        self.counts
            .iter()
            .scan(profile, |rest, count| Some(std::mem::replace(rest, *rest / count) % count))
            .collect()
    }

    /// The profiles in which a player has the first strategy.
    fn bases(&self, player: usize) -> impl Iterator<Item = usize> {
        let step = self.step(player);
        (0..self.payoffs[0].len())
            .step_by(step * self.counts[player])
            .flat_map(move |start| start..start + step)
    }

    /// The profiles from which no player gains by a change of strategy.
    pub fn pure_equilibria(&self, budget: &Budget) -> Result<Vec<usize>, Stopped> {
        let mut stands = vec![true; self.payoffs[0].len()];
        for (player, own) in self.payoffs.iter().enumerate() {
            for base in self.bases(player) {
                budget.check()?;
                let line = (base..).step_by(self.step(player)).take(self.counts[player]);
                let best = line.clone().map(|profile| &own[profile]).max();
                line.for_each(|profile| stands[profile] &= Some(&own[profile]) == best);
            }
        }
        Ok((0..stands.len()).filter(|&profile| stands[profile]).collect())
    }

    /// The probability of each profile, in a correlated equilibrium with the greatest expected `worth`.
    /// No player who is told their own strategy gains by playing another.
    ///
    /// # Errors
    /// Unless `worth` has a number for each profile.
    pub fn correlated(&self, worth: &[Rational], budget: &Budget) -> Result<Vec<Rational>, Error> {
        require!(worth.len() == self.payoffs[0].len(), "each profile needs a worth");
        let incentives: usize = self.counts.iter().map(|count| count * (count - 1)).sum();
        budget.fits(
            incentives.saturating_mul(worth.len()).saturating_mul(4 * size_of::<Rational>()),
        )?;
        // With y the probability times a positive worth, this maximises the sum of y. The probabilities
        // add to at most 1, and at the optimum to exactly 1, since some equilibrium exists.
        let least = worth.iter().min().cloned().unwrap_or_default();
        let scales = Vec::from_iter(
            worth.iter().map(|worth| Rational::ONE / (worth - &least + Rational::ONE)),
        );
        let mut gains = Vec::new();
        for (player, own) in self.payoffs.iter().enumerate() {
            let (count, step) = (self.counts[player], self.step(player));
            for (told, other) in (0..count * count)
                .map(|pair| (pair / count * step, pair % count * step))
                .filter(|pair| pair.0 != pair.1)
            {
                budget.check()?;
                gains.push(Vec::from_iter(
                    self.bases(player)
                        .map(|base| (base + told, &own[base + other] - &own[base + told])),
                ));
            }
        }
        let row = |gain: &Vec<(usize, Rational)>| {
            let mut row = vec![Rational::ZERO; worth.len() + 1];
            gain.iter().for_each(|(profile, gain)| row[*profile] = gain * &scales[*profile]);
            common_denominator(&row).1
        };
        let total = common_denominator(scales.iter().chain([&Rational::ONE])).1;
        let mut chances = vec![Rational::ZERO; worth.len()];
        for (profile, weight) in
            optimise::<IBig>(gains.iter().map(row).chain([total]).collect(), budget)?
                .into_iter()
                .flat_map(|basis| basis.columns)
        {
            chances[profile] = &scales[profile] * weight;
        }
        let total = sum(&chances);
        let gains_nothing = |gain: &Vec<(usize, Rational)>| {
            sum(&Vec::from_iter(gain.iter().map(|(profile, gain)| gain * &chances[*profile])))
                <= Rational::ZERO
        };
        require!(
            total > Rational::ZERO && gains.iter().all(gains_nothing),
            "the distribution failed its check"
        );
        Ok(chances.into_iter().map(|chance| chance / &total).collect())
    }

    /// Removes, round after round, every strategy that another strategy or a mix of others beats
    /// against all that remains.
    pub fn dominance(&self, budget: &Budget) -> Result<Vec<Dominated>, Error> {
        let (mut alive, mut steps) =
            (Vec::from_iter(self.counts.iter().map(|&count| vec![true; count])), Vec::new());
        for round in 1.. {
            let before = steps.len();
            for (player, own) in self.payoffs.iter().enumerate() {
                let is_alive = |&base: &usize| {
                    self.strategies(base)
                        .into_iter()
                        .enumerate()
                        .all(|(other, strategy)| other == player || alive[other][strategy])
                };
                let (bases, step) =
                    (Vec::from_iter(self.bases(player).filter(is_alive)), self.step(player));
                let remaining = Vec::from_iter(
                    (0..self.counts[player]).filter(|&strategy| alive[player][strategy]),
                );
                let best = Vec::from_iter(bases.iter().map(|base| {
                    remaining.iter().map(|strategy| &own[base + strategy * step]).max()
                }));
                for &strategy in &remaining {
                    budget.progress(format_args!(
                        "round {round}, {} strategies removed",
                        steps.len()
                    ))?;
                    let paid = |strategy: usize| {
                        bases.iter().map(move |base| &own[base + strategy * step])
                    };
                    if paid(strategy).zip(&best).any(|(payoff, &best)| Some(payoff) == best) {
                        continue;
                    } else if let Some(&other) = remaining
                        .iter()
                        .find(|&&other| paid(other).zip(paid(strategy)).all(|(a, b)| a > b))
                    {
                        steps.push(Dominated {
                            round,
                            player,
                            strategy,
                            by: vec![(other, Rational::ONE)],
                        });
                        continue;
                    }
                    let gains = Vec::from_iter(remaining.iter().map(|&other| {
                        Vec::from_iter(paid(other).zip(paid(strategy)).map(|(a, b)| a - b))
                    }));
                    let found = zero_sum(&gains, budget)?;
                    let by = remaining
                        .iter()
                        .copied()
                        .zip(found.row_mix)
                        .filter(|each| !each.1.is_zero())
                        .collect();
                    steps.extend((found.value > Rational::ZERO).then_some(Dominated {
                        round,
                        player,
                        strategy,
                        by,
                    }));
                }
            }
            if steps.len() == before {
                break;
            }
            steps[before..].iter().for_each(|step| alive[step.player][step.strategy] = false);
        }
        Ok(steps)
    }
}
