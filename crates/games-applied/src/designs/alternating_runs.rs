//! Permutations by their number of alternating runs.

use clap::Args;
use dashu_int::{DoubleWord, IBig, UBig, Word};
use grundy_exact::{Rational, Stopped, ratio};
use grundy_frame::simulation::{Measure, Simulate};
use grundy_frame::{Ask, Context, Error, Family, Game, Question};
use grundy_input::numbers::within;
use grundy_report::plot::{Plot, Scale, Series, Style};
use grundy_report::{Report, Table};
use rand::seq::SliceRandom;
use std::sync::Arc;

pub static GAME: Game = Game {
    name: "alternating-runs",
    aliases: &[],
    family: Family::Design,
    summary: "Count the permutations that rise and fall a given number of times",
    rules: "A permutation has k alternating runs if it switches between rising and falling k - 1 times.\n\
            R(n, k) is the number of permutations of n items with k alternating runs.",
    references: &["Ma, An explicit formula for the number of permutations with a given number of \
                   alternating runs, arXiv:1110.6779"],
    examples: &["alternating-runs 8", "alternating-runs count 25 16", "alternating-runs check 7"],
    questions: &[
        Question::of::<Row>("row"),
        Question::of::<Count>("count"),
        Question::of::<Check>("check"),
    ],
};

const MAX_ITEMS: usize = 10_000;
const MAX_LISTED: usize = 9;

/// The approximate memory taken by this many numbers as large as n!.
fn bytes(n: usize, numbers: usize) -> usize {
    numbers * (n * n.ilog2() as usize / 7 + 64)
}

/// R(n, k) for k from 0 to `max`, which is below n, by André's recurrence. The numbers are held as
/// plain vectors of words, so that each step is one pass in place.
fn recurrence(n: usize, max: usize, context: &Context) -> Result<Vec<UBig>, Stopped> {
    context.fits(bytes(n, 2 * max))?;
    let (mut row, mut bits) = (vec![Vec::<Word>::new(); max + 1], 1.0);
    row[1].push(2);
    for items in 3..=n {
        context.progress(format_args!("row {items} of {n}"))?;
        // No count is above the factorial.
        bits += (items as f64).log2();
        let words = (bits + 1.0) as usize / Word::BITS as usize + 1;
        row.iter_mut().for_each(|number| number.resize(words, 0));
        for k in (2..=max.min(items - 1)).rev() {
            let (below, rest) = row.split_at_mut(k);
            let times = |word: Word, factor: usize| DoubleWord::from(word) * factor as DoubleWord;
            let mut carry = 0;
            for ((word, &one), &two) in rest[0].iter_mut().zip(&below[k - 1]).zip(&below[k - 2]) {
                carry += times(*word, k) + times(one, 2) + times(two, items - k);
                (*word, carry) = (carry as Word, carry >> Word::BITS);
            }
        }
    }
    Ok(row.into_iter().map(|words| UBig::from_words(&words)).collect())
}

/// The row as 2^(1-n) Σ p(n, n+1-2j) (x-1)^j (x+1)^(n-1-j), where p(n, i) is the coefficient of
/// u^i in the nth derivative of the tangent, written as a polynomial in the tangent u.
fn formula(n: usize, context: &Context) -> Result<Vec<IBig>, Stopped> {
    context.fits(bytes(n, 5 * n))?;
    let mut tangent = vec![IBig::ZERO, IBig::ONE];
    for order in 1..=n {
        context.progress(format_args!("derivative {order} of {n}"))?;
        let slope = |power: usize| tangent.get(power).map_or(IBig::ZERO, |each| each * power);
        tangent = (0..=order + 1)
            .map(|power| slope(power + 1) + slope(power.saturating_sub(1)))
            .collect();
    }
    // Horner's rule in x + 1, while keeping the current power of x - 1.
    let (mut sum, mut power) = (vec![IBig::ZERO; n + 1], vec![IBig::ZERO; n + 1]);
    power[0] = IBig::ONE;
    for j in 0..n {
        let factor = (n + 1).checked_sub(2 * j).map_or(IBig::ZERO, |place| tangent[place].clone());
        for k in (0..=j + 1).rev() {
            context.check()?;
            let lower = |of: &[IBig]| k.checked_sub(1).map_or(IBig::ZERO, |k| of[k].clone());
            sum[k] = lower(&sum) + &sum[k] + &factor * &power[k];
            power[k] = lower(&power) - &power[k];
        }
    }
    Ok(sum.into_iter().take(n).map(|each| each >> (n - 1)).collect())
}

fn runs(items: &[usize]) -> usize {
    1 + items.windows(3).filter(|three| (three[0] < three[1]) != (three[1] < three[2])).count()
}

/// Tallies the runs of every arrangement of the items from a place on.
fn list(items: &mut [usize], from: usize, row: &mut [u64]) {
    if from == items.len() {
        row[runs(items)] += 1;
    }
    for other in from..items.len() {
        items.swap(from, other);
        list(items, from + 1, row);
        items.swap(from, other);
    }
}

/// Adds to the report a comparison of an exact measure of the runs with random shuffles.
fn simulated(
    simulate: &Simulate,
    (report, measure): (Report, Measure),
    n: usize,
    context: &Context,
    of_runs: &(dyn Fn(usize) -> f64 + Sync),
) -> Result<Report, Error> {
    simulate.beside(report, context, vec![measure], &|dice, found| {
        let mut items: Vec<_> = (0..n).collect();
        items.shuffle(dice.rng()?);
        found[0] = of_runs(runs(&items));
        Ok(())
    })
}

/// Find R(n, k) for every k, and the distribution of the number of runs in a random permutation
#[derive(Args)]
struct Row {
    /// The number of items
    #[arg(value_parser = within(2..=MAX_ITEMS))]
    n: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Row {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (n, row) = (self.n, Arc::new(recurrence(self.n, self.n - 1, context)?));
        let moment = |power| (0..n).map(|k| &row[k] * k.pow(power)).sum::<UBig>();
        let (all, mode) = (moment(0), (1..n).rev().max_by_key(|&k| &row[k]));
        let mean = ratio(moment(1), all.clone());
        let variance = ratio(moment(2), all.clone()) - &mean * &mean;
        let [centre, spread] = [&mean, &variance].map(grundy_exact::to_f64);
        let share = |count: &UBig| ((count << 64) / &all).to_f64().value() / 2_f64.powi(64);
        let near = (1..n).filter(|&k| (k as f64 - centre).abs() <= 5.0 * spread.sqrt() + 5.0);
        let points: Vec<_> = near.map(|k| (k as f64, share(&row[k]))).collect();
        let line = move |nth: usize| {
            let count = &row[nth + 1];
            vec![(nth + 1).into(), count.clone().into(), ratio(count.clone(), all.clone()).into()]
        };
        let report = Report::exact(format!("Alternating runs of the permutations of {n} items"))
            .labelled_fact("mean", "expected number of runs", &mean)
            .fact("variance", variance)
            .labelled_fact("mode", "most likely number of runs", mode)
            .table(
                Table::lazy("row", &["runs", "count", "chance"], n - 1, line)
                    .labelled("count", "permutations")
                    .labelled("chance", "probability"),
            )
            .plot(move || {
                let (first, last) = (points[0].0, points[points.len() - 1].0);
                let density = |x: f64| {
                    (-(x - centre).powi(2) / (2.0 * spread)).exp()
                        / (std::f64::consts::TAU * spread).sqrt()
                };
                let curve = (0..=200).map(|nth| first + (last - first) * f64::from(nth) / 200.0);
                let series = vec![
                    Series::new("exact", Style::Points, points.iter().copied()),
                    Series::new(
                        "normal distribution",
                        Style::Guide,
                        curve.map(|x| (x, density(x))),
                    ),
                ];
                Plot::series(
                    format!("Alternating runs of {n} items"),
                    series,
                    [Scale::Whole, Scale::Real],
                )
                .axes("runs", "probability")
            });
        simulated(&self.simulate, (report, Measure::mean("runs", mean)), n, context, &|runs| {
            runs as f64
        })
    }
}

/// Find one number R(n, k)
#[derive(Args)]
struct Count {
    /// The number of items
    #[arg(value_parser = within(2..=MAX_ITEMS))]
    n: usize,
    /// The number of runs
    #[arg(value_parser = within(0..=MAX_ITEMS))]
    k: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Count {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let Count { n, k, simulate } = self;
        let count = if (1..n).contains(&k) {
            recurrence(n, k, context)?.swap_remove(k)
        } else {
            UBig::ZERO
        };
        let probability =
            Rational::from_parts(count.clone().into(), (1..=n).map(UBig::from).product());
        let subject = format!("Permutations of {n} items with {k} alternating runs");
        let report = Report::exact(subject)
            .labelled_fact("count", "permutations", count)
            .labelled_fact("chance", "probability", &probability);
        let measure = Measure::probability(format!("{k} runs"), probability);
        simulated(&simulate, (report, measure), n, context, &|runs| (runs == k).into())
    }
}

/// Compare the recurrence with the explicit formula and, for up to 9 items, with a list of all
/// permutations
#[derive(Args)]
struct Check {
    /// The number of items
    #[arg(value_parser = within(2..=MAX_ITEMS))]
    n: usize,
}

impl Ask for Check {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let n = self.n;
        let (row, formula) = (recurrence(n, n - 1, context)?, formula(n, context)?);
        let mut listed = Vec::new();
        if n <= MAX_LISTED {
            listed.resize(n, 0);
            list(&mut (0..n).collect::<Vec<_>>(), 0, &mut listed);
        }
        let formula_agrees = row.iter().zip(&formula).all(|(a, b)| IBig::from(a.clone()) == *b);
        let listing_agrees = row.iter().zip(&listed).all(|(a, &b)| *a == b.into());
        let line = move |nth: usize| {
            let k = nth + 1;
            vec![
                k.into(),
                row[k].clone().into(),
                formula[k].clone().into(),
                listed.get(k).copied().into(),
            ]
        };
        Ok(Report::exact(format!("Alternating runs of {n} items, by each method"))
            .labelled_fact("formula_agrees", "formula matches the recurrence", formula_agrees)
            .labelled_fact(
                "listing_agrees",
                "enumeration matches the recurrence",
                (n <= MAX_LISTED).then_some(listing_agrees),
            )
            .table(
                Table::lazy("row", &["runs", "recurrence", "formula", "listing"], n - 1, line)
                    .labelled("listing", "enumeration"),
            )
            .refuting(!formula_agrees || !listing_agrees))
    }
}
