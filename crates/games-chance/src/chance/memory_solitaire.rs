//! The game of Memory for one player with perfect recall, after Velleman and Warrington.
//!
//! Read in the order in which its cards are first turned, a deal of n pairs is one of (2n-1)!!
//! equally likely pairings. The first card of a pair *opens* it, and the second *closes* it. The
//! expected values come from inclusion-exclusion over runs of opening cards, and the distribution
//! from a dynamic programme over the cards seen. Both count pairings, so no fraction is reduced
//! until the end.

use clap::Args;
use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use grundy_exact::{Rational, Stopped, ratio, to_f64};
use grundy_frame::simulation::{Dice, Measure, Simulate};
use grundy_frame::{Ask, Context, Error, Family, Game, Question};
use grundy_input::numbers::within;
use grundy_report::plot::{Plot, Scale, Series, Style};
use grundy_report::{Report, Table};
use rand::Rng;

pub static GAME: Game = Game {
    name: "memory-solitaire",
    aliases: &[],
    family: Family::Chance,
    summary: "Clear a game of Memory alone, with perfect recall",
    rules: "Pairs of cards lie shuffled and face down. A move turns up one card and then\n\
            another, and removes them if they match. The player collects any pair whose two\n\
            places are known. Otherwise the player turns an unseen card, followed by its partner\n\
            if that has been seen, or else by another unseen card. A move is lucky if two unseen\n\
            cards match.",
    references: &["Velleman and Warrington, Matching Expectations, arXiv:1208.4854"],
    examples: &["memory-solitaire 26", "memory-solitaire distribution 8"],
    questions: &[Question::of::<Solve>("solve"), Question::of::<Distribution>("distribution")],
};

const MAX_PAIRS: usize = 20_000;
const MAX_IN_DISTRIBUTION: usize = 1000;

fn pairings(pairs: usize) -> UBig {
    (0..pairs).fold(UBig::ONE, |product, nth| product * (2 * nth + 1))
}

/// The sum of `terms` integers, each of which is the previous one times a fraction.
fn series(
    mut term: IBig,
    terms: usize,
    factor: &dyn Fn(i64) -> [i64; 2],
    context: &Context,
) -> Result<IBig, Stopped> {
    let mut total = term.clone();
    for nth in 1..terms {
        context.progress(format_args!("term {nth} of {terms}"))?;
        let [top, bottom] = factor(nth as i64 - 1);
        term = term * top / bottom;
        total += &term;
    }
    Ok(total)
}

/// The expected numbers of moves, of lucky moves, and of flips until both cards of some pair have
/// been seen.
fn means(pairs: usize, context: &Context) -> Result<[Rational; 3], Stopped> {
    // The pairings of n pairs have R(m) = C(2n-m+1, m+1) m! (2n-2m-1)!! places at which m openers
    // follow in a row. This is R(0) - R(1) + R(2) - ..., where R(0) = (2n+1)!!.
    let alternating = |pairs: usize, first: &UBig| {
        let n = pairs as i64;
        let factor = |m: i64| [-2 * (m + 1) * (n - m), (m + 2) * (2 * n - m + 1)];
        series(first.clone().into(), pairs + 1, &factor, context)
    };
    let (all, n) = (pairings(pairs), pairs as i64);
    let places = &all * (2 * pairs + 1);
    // The 1st, 3rd, ... opener of a run starts a move with two unseen cards. That move is one
    // more than the n that collect, unless it is lucky: a pair in a row, put at such a place.
    let lucky = alternating(pairs - 1, &all)?;
    let moves = &all * pairs + &places - alternating(pairs, &places)? - &lucky;
    // Term m counts the pairings whose first m cards all differ.
    let flips = series(all.clone().into(), pairs + 1, &|m| [2 * (n - m), 2 * n - m], context)?;
    Ok([moves, lucky, flips].map(|total| Rational::from_parts(total, all.clone())))
}

/// For each j, the number of pairings in which exactly j moves collect nothing.
fn distribution(pairs: usize, context: &Context) -> Result<Vec<UBig>, Error> {
    // `last` is for one card fewer seen, and `before` for two fewer. Each counts the ways to play
    // so far, indexed by the number of open pairs. The count with j wasted moves is at index j -
    // open / 2, since a move opens at most two pairs.
    let [mut last, mut before] = [vec![vec![UBig::ONE]], Vec::new()];
    for seen in 1..=2 * pairs {
        let held = last.iter().flatten().map(|ways| ways.bit_len() / 7 + 40).sum::<usize>();
        context
            .progress(format_args!("card {seen} of {}", 2 * pairs))
            .and(context.fits(3 * held))?;
        let ways = |open: usize| {
            context.check()?;
            if open % 2 != seen % 2 {
                return Ok(Vec::new());
            }
            let mut ways = vec![UBig::ZERO; (seen - open) / 2 + 1];
            let mut add = |from: Option<&Vec<UBig>>, shift: usize, times: usize| {
                for (total, ways) in ways[shift..].iter_mut().zip(from.into_iter().flatten()) {
                    if times == 1 { *total += ways } else { *total += ways * times }
                }
            };
            // The first card closes a pair. Or the second closes an old one, is lucky, or opens.
            add(last.get(open + 1), open % 2, open + 1);
            if open < seen {
                add(before.get(open), 1, open);
                add(before.get(open), 0, 1);
            }
            add(open.checked_sub(2).and_then(|fewer| before.get(fewer)), 0, 1);
            Ok(ways)
        };
        let next = context.in_parallel(seen.min(2 * pairs - seen) + 1, &ways)?;
        before = std::mem::replace(&mut last, next);
    }
    Ok(last.swap_remove(0))
}

/// Deals and plays a game, for its moves, its lucky moves and its flips until a pair was seen.
fn play(pairs: usize, dice: &mut Dice) -> Result<[usize; 3], Stopped> {
    let (mut unseen, mut is_seen) = ((0..2 * pairs).collect::<Vec<_>>(), vec![false; pairs]);
    let (mut moves, mut lucky, mut flips, mut held) = (0, 0, None, None);
    while !unseen.is_empty() {
        let card = unseen.swap_remove(dice.rng()?.random_range(0..unseen.len())) / 2;
        let is_known = std::mem::replace(&mut is_seen[card], true);
        flips = flips.or(is_known.then_some(2 * pairs - unseen.len()));
        match held.take() {
            None if is_known => moves += 1,
            None => held = Some(card),
            Some(first) if first == card => (moves, lucky) = (moves + 1, lucky + 1),
            Some(_) => moves += 1 + usize::from(is_known),
        }
    }
    Ok([moves, lucky, flips.unwrap_or(0)])
}

/// Find the expected numbers of moves, lucky moves, and flips until both cards of some pair have
/// been seen
#[derive(Args)]
struct Solve {
    /// The number of pairs
    #[arg(value_parser = within(1..=MAX_PAIRS))]
    pairs: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (means, mut measures) = (means(self.pairs, context)?, Vec::new());
        let mut report = Report::exact(format!("Memory with {} pairs", self.pairs));
        let facts = [
            ("moves", "expected moves"),
            ("lucky_moves", "expected lucky moves"),
            ("flips_to_first_pair", "expected flips until a pair is seen"),
        ];
        for ((name, label), mean) in facts.into_iter().zip(means) {
            report = report.labelled_fact(name, label, &mean);
            measures.push(Measure::mean(name.replace('_', " "), mean));
        }
        self.simulate.beside(report, context, measures, &|dice, found| {
            found.copy_from_slice(&play(self.pairs, dice)?.map(|count| count as f64));
            Ok(())
        })
    }
}

/// Find the probability of each number of moves
#[derive(Args)]
struct Distribution {
    /// The number of pairs
    #[arg(value_parser = within(1..=MAX_IN_DISTRIBUTION))]
    pairs: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Distribution {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (pairs, all) = (self.pairs, pairings(self.pairs));
        let (mut rows, mut points, mut measures) = (Vec::new(), Vec::new(), Vec::new());
        let mut moments = [UBig::ZERO; 3];
        for (moves, ways) in (pairs..2 * pairs).zip(distribution(pairs, context)?) {
            context.check()?;
            (0..3).for_each(|power| moments[power] += &ways * moves.pow(power as u32));
            let (probability, at_most) =
                (ratio(ways, all.clone()), ratio(moments[0].clone(), all.clone()));
            points.push((moves as f64, to_f64(&probability)));
            measures.push(Measure::probability(format!("{moves} moves"), &probability));
            rows.push(vec![moves.into(), probability.into(), at_most.into()]);
        }
        let [_, mean, square] = moments.map(|total| ratio(total, all.clone()));
        points.retain(|point| point.1 > 1e-9);
        let subject = format!("Memory with {pairs} pairs");
        let report = Report::exact(&subject)
            .labelled_fact("moves", "expected moves", &mean)
            .fact("variance", square - &mean * &mean)
            .table(
                Table::new("distribution", &["moves", "chance", "at_most"], rows)
                    .labelled("chance", "probability")
                    .labelled("at_most", "cumulative probability"),
            )
            .plot(move || {
                let series = vec![Series::new("", Style::Marked, points.iter().copied())];
                Plot::series(&subject, series, [Scale::Whole, Scale::Real])
                    .axes("moves", "probability")
            });
        self.simulate.beside(report, context, measures, &|dice, found| {
            found[play(pairs, dice)?[0] - pairs] = 1.0;
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use grundy_exact::{Chain, sum};

    #[test]
    fn counting_agrees_with_the_chain_of_pairs_left_and_half_seen() {
        let context = Context::default();
        // The last part of a state says that a pair is known, and waits to be collected.
        let steps = |&(n, k, known): &(i32, i32, bool)| match 2 * n - k {
            _ if n == 0 => vec![],
            _ if known => vec![((n - 1, k, false), Rational::ONE)],
            u if u == k => vec![((n - 1, k - 1, false), Rational::ONE)],
            u => {
                let second = |cases: i32| ratio((u - k) * cases, u * (u - 1));
                vec![
                    ((n - 1, k - 1, false), ratio(k, u)),
                    ((n - 1, k, false), second(1)),
                    ((n, k, true), second(k)),
                    ((n, k + 2, false), second(u - k - 2)),
                ]
            }
        };
        for pairs in [1, 2, 7, 12, 25] {
            let (chain, _) = Chain::explore((pairs as i32, 0, false), steps, &context).unwrap();
            let moves = sum(&chain.visits(0, &context).unwrap()) - Rational::ONE;
            assert_eq!(means(pairs, &context).unwrap()[0], moves);
            let ways = distribution(pairs, &context).unwrap();
            assert_eq!(ways.iter().sum::<UBig>(), pairings(pairs));
            let total: UBig = ways.iter().zip(pairs..).map(|(ways, moves)| ways * moves).sum();
            assert_eq!(ratio(total, pairings(pairs)), moves);
        }
    }
}
