//! Grau Ribas's duel over who holds the turn at the last of some trials.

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
    rules: "Trials succeed independently, with known chances. A holds the turn first. After a\n\
            success the holder may keep the turn or hand it over, and after a failure must keep it.\n\
            Whoever holds it for the last trial wins if that succeeds, and loses if it fails.",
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

/// The holder's chance just before each trial, by backward induction.
fn values(chances: &[Rational], context: &Context) -> Result<Vec<Rational>, Error> {
    // After the last trial's failure the holder has lost, and after its success has won.
    let (mut values, mut bytes) = (vec![chances[chances.len() - 1].clone()], 0);
    for (trial, chance) in chances.iter().enumerate().rev().skip(1) {
        let keeping = &values[values.len() - 1];
        bytes += keeping.denominator().bit_len() / 4;
        context.progress(format_args!("trial {trial}")).and(context.fits(bytes))?;
        let value = match hands_over(keeping) {
            true => chance + keeping * (Rational::ONE - chance - chance),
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

/// Find A's chance, and when to hand the turn over
#[derive(Args)]
struct Solve {
    /// The chance of each trial, as 3/4, 0.75 or 75%
    #[arg(required_unless_present = "trials")]
    chances: Vec<Probabilities>,
    /// So many trials, each with the one chance that is given, or else with one in so many
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_TRIALS))]
    trials: Option<usize>,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Solve {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let mut chances: Vec<_> = self.chances.into_iter().flat_map(|list| list.0).collect();
        if let Some(trials) = self.trials {
            require!(chances.len() <= 1, "--trials goes with one chance, or none");
            chances = vec![chances.pop().unwrap_or_else(|| ratio(1, trials)); trials];
        }
        let count = chances.len();
        require!(count <= MAX_TRIALS, "there may be at most {MAX_TRIALS} trials");
        let values = values(&chances, context)?;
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
                (&chances[nth]).into(),
                (&values[nth]).into(),
                choice(nth).into(),
            ]
        };
        let columns = ["trial", "chance", "holder_wins", "after_success"];
        let points: Vec<_> = (1..).map(f64::from).zip(values.iter().map(to_f64)).collect();
        let report = Report::exact(format!("Last-success duel of {count} trials"))
            .fact("win", &values[0])
            .fact("favourite", favourite)
            .fact("hand_over_from", handing.iter().position(|&hands| hands).map(|nth| nth + 1))
            .table(Table::new("trials", &columns, (0..count).map(row).collect()))
            .plot(move || {
                let even = [1, count].map(|trial| (trial as f64, 0.5));
                let series = vec![
                    Series::new("holder wins", Style::Marked, points.iter().copied()),
                    Series::new("hand over below", Style::Guide, even.into_iter()),
                ];
                Plot::series("Last-success duel", series, [Scale::Whole, Scale::Real])
                    .axes("just before trial", "chance")
            });
        let coins: Vec<_> = chances.iter().map(Lottery::coin).collect();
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

/// Find A's mean chance when the trials' chances are drawn uniformly, and shown before play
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
        // Going back over a trial of chance p keeps a lead over 1/2, and multiplies a deficit by
        // 1 - 2p. On average that leaves a quarter of it, and turns a quarter into a lead.
        let (mut lead, mut deficit) = (Rational::ZERO, ratio(1, 2));
        for _ in 0..self.trials {
            context.check()?;
            deficit *= ratio(1, 4);
            lead += &deficit;
        }
        let win = ratio(1, 2) + lead - deficit;
        let subject = format!("Last-success duel of {} trials with random chances", self.trials);
        let report = Report::exact(subject).fact("win", &win);
        self.simulate.beside(report, context, vec![Measure::mean("A wins", win)], &|dice, found| {
            let mut value: f64 = dice.rng()?.random();
            for _ in 1..self.trials {
                let chance: f64 = dice.rng()?.random();
                value = chance * value.max(1.0 - value) + (1.0 - chance) * value;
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

    /// A's chance if each player hands over after the trials in a set, over all the outcomes.
    fn played(chances: &[Rational], sets: [usize; 2]) -> Rational {
        let last = chances.len() - 1;
        let won = |outcome: usize| {
            let hands = |holder: usize, nth: usize| holder ^ ((outcome & sets[holder]) >> nth & 1);
            let likely = |nth: usize| (Rational::from(!outcome >> nth & 1) - &chances[nth]).abs();
            let chance = (0..=last).fold(Rational::ONE, |chance, nth| chance * likely(nth));
            if (0..last).fold(0, hands) != outcome >> last { chance } else { Rational::ZERO }
        };
        (0..2 << last).fold(Rational::ZERO, |total, outcome| total + won(outcome))
    }

    #[test]
    fn induction_agrees_with_trying_every_pair_of_strategies() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for count in (1..=4).cycle().take(40) {
            let chances: Vec<_> = (0..count).map(|_| ratio(rng.random_range(0..=6), 6)).collect();
            let sets = 0..1 << (count - 1);
            let worst = |a| sets.clone().map(|b| played(&chances, [a, b])).min().unwrap();
            let found = values(&chances, &Context::default()).unwrap();
            assert_eq!(sets.clone().map(worst).max().as_ref(), found.first());
        }
    }
}
