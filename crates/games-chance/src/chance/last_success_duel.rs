//! Grau Ribas's duel over who holds the turn at the last of a sequence of trials, solved by
//! backward induction.

use clap::Args;
use dashu_int::ops::BitTest;
use grundy_exact::{Rational, ratio, to_f64};
use grundy_frame::simulation::{Lottery, Measure, Simulate};
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::fractions::Probabilities;
use grundy_input::numbers::within;
use grundy_report::plot::{Plot, Scale, Series, Style};
use grundy_report::{Report, Table};
use rand::Rng;

pub static GAME: Game = Game {
    name: "last-success-duel",
    aliases: &[],
    family: Family::Chance,
    summary: "Keep the turn or hand it over, to hold it at a last success",
    rules: "Trials succeed independently, with known probabilities. Player A holds the turn\n\
            first. After a success the holder may keep the turn or hand it over, and after a\n\
            failure must keep it. Whoever holds the turn for the last trial wins if that trial\n\
            succeeds, and loses if it fails.",
    references: &["Grau Ribas, Concerning an adversarial version of the Last-Success-Problem, \
                   arXiv:1812.05381"],
    examples: &[
        "last-success-duel 1/5 3/4 1/3 1/4 --simulate 10000",
        "last-success-duel solve --trials 10",
        "last-success-duel random --trials 5",
    ],
    questions: &[Question::of::<Solve>("solve"), Question::of::<Random>("random")],
};

const MAX_TRIALS: usize = 5000;

/// The holder's probability of winning just before each trial, by backward induction.
fn values(probabilities: &[Rational], context: &Context) -> Result<Vec<Rational>, Error> {
    // After the last trial's failure the holder has lost, and after its success has won.
    let (mut values, mut bytes) = (vec![probabilities[probabilities.len() - 1].clone()], 0);
    for (trial, probability) in probabilities.iter().enumerate().rev().skip(1) {
        let keeping = &values[values.len() - 1];
        bytes += keeping.denominator().bit_len() / 4;
        context.progress(format_args!("trial {trial}")).and(context.fits(bytes))?;
        let value = match hands_over(keeping) {
            true => probability + keeping * (Rational::ONE - probability - probability),
            false => keeping.clone(),
        };
        values.push(value);
    }
    values.reverse();
    Ok(values)
}

fn hands_over(keeping: &Rational) -> bool {
    *keeping < ratio(1, 2)
}

/// Find the probability that A wins, and when to hand the turn over
#[derive(Args)]
struct Solve {
    /// The success probability of each trial, such as 3/4, 0.75 or 75%
    #[arg(required_unless_present = "trials")]
    chances: Vec<Probabilities>,
    /// Use N trials, each with the single probability given, or with probability 1/N if none is
    /// given
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_TRIALS))]
    trials: Option<usize>,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Solve {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let mut probabilities: Vec<_> = self.chances.into_iter().flat_map(|list| list.0).collect();
        if let Some(trials) = self.trials {
            require!(probabilities.len() <= 1, "--trials goes with one probability, or none");
            probabilities = vec![probabilities.pop().unwrap_or_else(|| ratio(1, trials)); trials];
        }
        let count = probabilities.len();
        require!(count <= MAX_TRIALS, "there may be at most {MAX_TRIALS} trials");
        let values = values(&probabilities, context)?;
        let handing: Vec<_> = values[1..].iter().map(hands_over).collect();
        let favourite = match values[0].cmp(&ratio(1, 2)) {
            std::cmp::Ordering::Greater => "A",
            std::cmp::Ordering::Equal => "neither",
            std::cmp::Ordering::Less => "B",
        };
        let choice =
            |nth: usize| handing.get(nth).map(|&hands| if hands { "hand over" } else { "keep" });
        let row = |nth: usize| {
            vec![
                (nth + 1).into(),
                (&probabilities[nth]).into(),
                (&values[nth]).into(),
                choice(nth).into(),
            ]
        };
        let columns = ["trial", "chance", "holder_wins", "after_success"];
        let points: Vec<_> = (1..).map(f64::from).zip(values.iter().map(to_f64)).collect();
        let report = Report::exact(format!("Last-success duel of {count} trials"))
            .labelled_fact("win", "probability that A wins", &values[0])
            .labelled_fact("favourite", "more likely to win", favourite)
            .labelled_fact(
                "hand_over_from",
                "hand over at any success from trial",
                handing.iter().position(|&hands| hands).map(|nth| nth + 1),
            )
            .table(
                Table::new("trials", &columns, (0..count).map(row).collect())
                    .labelled("chance", "P(success)")
                    .labelled("holder_wins", "P(holder wins)")
                    .labelled("after_success", "after a success"),
            )
            .plot(move || {
                let even = [1, count].map(|trial| (trial as f64, 0.5));
                let series = vec![
                    Series::new("holder wins", Style::Marked, points.iter().copied()),
                    Series::new("hand over below", Style::Guide, even.into_iter()),
                ];
                Plot::series("Last-success duel", series, [Scale::Whole, Scale::Real])
                    .axes("just before trial", "probability")
            });
        let coins: Vec<_> = probabilities.iter().map(Lottery::coin).collect();
        let measures = vec![Measure::probability("A wins", &values[0])];
        self.simulate.beside(report, context, measures, &|dice, found| {
            let mut a_holds = true;
            for (coin, hands) in coins.iter().zip(&handing) {
                a_holds ^= dice.draw(coin)? == 1 && *hands;
            }
            found[0] = (a_holds == (dice.draw(&coins[count - 1])? == 1)).into();
            Ok(())
        })
    }
}

/// Find the probability that A wins when the success probabilities are drawn uniformly and revealed
/// before play
#[derive(Args)]
struct Random {
    /// The number of trials
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_TRIALS))]
    trials: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Random {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        // Stepping back over a trial with success probability p leaves a value above 1/2 (a lead)
        // unchanged, and multiplies a shortfall from 1/2 (a deficit) by 1 - 2p. Averaged over p, a
        // quarter of the deficit remains, and another quarter becomes a lead.
        let (mut lead, mut deficit) = (Rational::ZERO, ratio(1, 2));
        for _ in 0..self.trials {
            context.check()?;
            deficit *= ratio(1, 4);
            lead += &deficit;
        }
        let win = ratio(1, 2) + lead - deficit;
        let subject =
            format!("Last-success duel of {} trials with random probabilities", self.trials);
        let report = Report::exact(subject).labelled_fact("win", "probability that A wins", &win);
        self.simulate.beside(report, context, vec![Measure::mean("A wins", win)], &|dice, found| {
            let mut value: f64 = dice.rng()?.random();
            for _ in 1..self.trials {
                let probability: f64 = dice.rng()?.random();
                value = probability * value.max(1.0 - value) + (1.0 - probability) * value;
            }
            found[0] = value;
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dashu_int::ops::Abs;
    use rand::SeedableRng;

    /// A's probability if each player hands over after the trials in a set, over all the outcomes.
    fn played(probabilities: &[Rational], sets: [usize; 2]) -> Rational {
        let last = probabilities.len() - 1;
        let won = |outcome: usize| {
            let hands = |holder: usize, nth: usize| holder ^ ((outcome & sets[holder]) >> nth & 1);
            let likely =
                |nth: usize| (Rational::from(!outcome >> nth & 1) - &probabilities[nth]).abs();
            let probability =
                (0..=last).fold(Rational::ONE, |probability, nth| probability * likely(nth));
            if (0..last).fold(0, hands) != outcome >> last { probability } else { Rational::ZERO }
        };
        (0..2 << last).fold(Rational::ZERO, |total, outcome| total + won(outcome))
    }

    #[test]
    fn induction_agrees_with_trying_every_pair_of_strategies() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for count in (1..=4).cycle().take(40) {
            let probabilities: Vec<_> =
                (0..count).map(|_| ratio(rng.random_range(0..=6), 6)).collect();
            let sets = 0..1 << (count - 1);
            let worst = |a| sets.clone().map(|b| played(&probabilities, [a, b])).min().unwrap();
            let found = values(&probabilities, &Context::default()).unwrap();
            assert_eq!(sets.clone().map(worst).max().as_ref(), found.first());
        }
    }
}
