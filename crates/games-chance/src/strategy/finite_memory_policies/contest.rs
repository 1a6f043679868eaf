//! A repeated game against an opponent: its mean payoffs, and their simulation.

use super::policy::{MAX_RECALL, Policy, Shares};
use clap::Args;
use grundy_exact::{Rational, Stopped, to_f64};
use grundy_frame::simulation::{Lottery, Measure, Simulate};
use grundy_frame::{Context, Error, require};
use grundy_input::fractions::Rationals;
use grundy_report::Report;
use rand::Rng;

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Stakes {
    /// The reward for both cooperating, the sucker's payoff, the temptation and the punishment for
    /// both defecting. Four more numbers are the opponent's own R,S,T,P
    #[arg(long, value_name = "R,S,T,P", default_value = "3,0,5,1", allow_hyphen_values = true)]
    payoffs: Rationals,
}

/// Each player's payoff for each pair of moves.
#[derive(Clone)]
pub struct Payoffs([Shares; 2]);

impl Stakes {
    pub fn payoffs(&self) -> Result<Payoffs, Error> {
        let count = self.payoffs.len();
        require!(count == 4 || count == 8, "--payoffs takes 4 or 8 numbers, not {count}");
        let places = [[0, 1, 2, 3], [0, 2, 1, 3].map(|nth| count - 4 + nth)];
        Ok(Payoffs(places.map(|own| own.map(|nth| self.payoffs[nth].clone()))))
    }
}

impl Payoffs {
    pub fn means(&self, shares: &Shares) -> [Rational; 2] {
        self.0
            .each_ref()
            .map(|own| own.iter().zip(shares).fold(Rational::ZERO, |mean, (a, b)| mean + a * b))
    }
}

pub enum Opponent {
    /// Cooperates with this probability at each turn.
    Random(Rational),
    /// A policy chosen uniformly from these, with a uniformly chosen starting history.
    Policies(Vec<Policy>),
    /// This policy, starting from these histories of the two players.
    Started(Policy, [usize; 2]),
}

impl Opponent {
    pub fn shares(&self, policy: &Policy, context: &Context) -> Result<Shares, Stopped> {
        match self {
            Opponent::Random(probability) => {
                context.check().map(|()| policy.against_random(probability))
            }
            Opponent::Policies(others) => policy.against_all(others, context),
            Opponent::Started(other, [own, seen]) => {
                let (cycles, ends) = policy.cycles(other);
                let state = own % other.0.len() * policy.0.len() + seen % policy.0.len();
                Ok(cycles[ends[state] as usize].shares())
            }
        }
    }

    /// Compares a simulation of a policy's play with its exact mean payoffs.
    pub fn simulated(
        &self,
        report: Report,
        (policy, means): (&Policy, &[Rational; 2]),
        payoffs: &Payoffs,
        simulate: &Simulate,
        context: &Context,
    ) -> Result<Report, Error> {
        let measures =
            vec![Measure::mean("payoff", &means[0]), Measure::mean("opponent payoff", &means[1])];
        let floats = payoffs.0.each_ref().map(|own| own.each_ref().map(to_f64));
        let coin = Lottery::new(if let Opponent::Random(probability) = self {
            Some(probability)
        } else {
            None
        });
        simulate.beside(report, context, measures, &|dice, found| {
            let turns = match self {
                Opponent::Random(_) => {
                    let seen = (0..policy.recall())
                        .try_fold(0, |seen, _| dice.draw(&coin).map(|latest| 2 * seen + latest))?;
                    let pair = 2 * usize::from(policy.0[seen]) + dice.draw(&coin)?;
                    [0, 1, 2, 3].map(|each| u64::from(each == pair))
                }
                Opponent::Policies(others) => {
                    let rng = dice.rng()?;
                    let start = [(); 2].map(|()| rng.random_range(0..1 << MAX_RECALL));
                    policy.played(&others[rng.random_range(0..others.len())], start)
                }
                Opponent::Started(other, start) => policy.played(other, *start),
            };
            let length = turns.iter().sum::<u64>() as f64;
            let mean = |own: [f64; 4]| {
                own.iter().zip(turns).map(|(a, b)| a * b as f64).sum::<f64>() / length
            };
            found.copy_from_slice(&floats.map(mean));
            if length > 1000.0 { context.check() } else { Ok(()) }
        })
    }
}
