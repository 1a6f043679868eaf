//! Which patterns beat which: best replies, a cycle, and the plot of them.

use grundy_exact::{Rational, ratio, to_f64};
use grundy_report::plot::{Digraph, Plot};
use grundy_report::{Certainty, Report, Table, Value};
use std::cmp::Reverse;

const MAX_DRAWN: usize = 32;

/// Among so few patterns, every win has an arrow.
const FEW: usize = 9;

/// Races between pairs of patterns.
pub struct Beats {
    pub names: Vec<String>,
    /// The least and the most that the chance of a row's pattern against a column's can be. There
    /// is none if they cannot race.
    pub chances: Vec<Vec<Option<[Rational; 2]>>>,
}

impl Beats {
    /// `chances` has a row for each pattern, with its chances against those before it.
    pub fn new(names: Vec<String>, mut chances: Vec<Vec<Option<[Rational; 2]>>>) -> Self {
        let against = |[low, high]: &[Rational; 2]| [high, low].map(|end| Rational::ONE - end);
        for row in 0..names.len() {
            let later = chances[row + 1..].iter().map(|other| other[row].as_ref().map(against));
            let rest: Vec<_> = [None].into_iter().chain(later).collect();
            chances[row].extend(rest);
        }
        Beats { names, chances }
    }

    fn low(&self, pattern: usize, other: usize) -> Option<&Rational> {
        self.chances[pattern][other].as_ref().map(|ends| &ends[0])
    }

    fn beats(&self, pattern: usize, other: usize) -> bool {
        self.low(pattern, other).is_some_and(|low| *low > ratio(1, 2))
    }

    fn best_among(&self, replies: &[usize], pattern: usize) -> Option<usize> {
        let replies = replies.iter().copied().filter(|&reply| self.low(reply, pattern).is_some());
        replies.min_by_key(|&reply| Reverse(self.low(reply, pattern)))
    }

    /// A best reply, and the pattern that it answers, for each pattern that has one.
    pub fn replies(&self) -> Vec<[usize; 2]> {
        let all: Vec<_> = (0..self.names.len()).collect();
        all.iter().filter_map(|&pattern| Some([self.best_among(&all, pattern)?, pattern])).collect()
    }

    /// Patterns that each beat the next, and the last the first. It is empty only if none do.
    fn cycle(&self) -> Vec<usize> {
        // An unbeaten pattern is in no cycle. Once none is left, best replies must come round.
        let mut left: Vec<_> = (0..self.names.len()).collect();
        while let Some(nth) = left.iter().position(|&b| !left.iter().any(|&a| self.beats(a, b))) {
            left.remove(nth);
        }
        let (mut path, mut next) = (Vec::new(), left.first().copied());
        while let Some(pattern) = next.filter(|pattern| !path.contains(pattern)) {
            path.push(pattern);
            next = self.best_among(&left, pattern);
        }
        path.drain(..path.iter().position(|&pattern| Some(pattern) == next).unwrap_or(0));
        path.reverse();
        let first = (0..path.len()).min_by_key(|&nth| path[nth]).unwrap_or(0);
        path.rotate_left(first);
        path
    }

    fn plot(&self, title: &str) -> Plot {
        let (cycle, count) = (self.cycle(), self.names.len());
        let rest = (0..count).filter(|pattern| !cycle.contains(pattern));
        let mut shown: Vec<_> = cycle.iter().copied().chain(rest).take(MAX_DRAWN).collect();
        shown.sort_unstable();
        let mut labelled = self.replies();
        labelled.extend(cycle.iter().zip(cycle.iter().cycle().skip(1)).map(|(&a, &b)| [a, b]));
        let arrow = |(from, to): (usize, usize)| {
            let pair @ [a, b] = [shown[from], shown[to]];
            let [low, high] = self.chances[a][b].as_ref().filter(|_| self.beats(a, b))?;
            let label = match labelled.contains(&pair) {
                true if low == high && *low.denominator() < 100_u8.into() => low.to_string(),
                true => format!("{:.3}", to_f64(&(low + high)) / 2.0),
                false => (count <= FEW).then(String::new)?,
            };
            Some((from, to, label))
        };
        let pairs = (0..shown.len()).flat_map(|from| (0..shown.len()).map(move |to| (from, to)));
        let names = shown.iter().map(|&pattern| self.names[pattern].clone()).collect();
        let places: Vec<_> = cycle.iter().filter_map(|c| shown.binary_search(c).ok()).collect();
        let digraph = Digraph::new(names, pairs.filter_map(arrow).collect(), &places);
        let mut subtitle = "Arrows go from best replies, with their chances.".to_owned();
        subtitle += if cycle.is_empty() { "" } else { " A cycle is thick." };
        if count <= FEW {
            subtitle += " Other wins are grey.";
        } else if count > MAX_DRAWN {
            subtitle += &format!(" Only {MAX_DRAWN} of {count} patterns are shown.");
        }
        Plot::digraph(title, digraph).subtitle(subtitle)
    }

    pub fn report(self, subject: String, certainty: Certainty) -> Report {
        let (count, is_exact) = (self.names.len(), certainty == Certainty::Exact);
        let name = |pattern: usize| self.names[pattern].as_str();
        let table = |title, headings: [&str; 2], rows: Vec<([Value; 2], [usize; 2])>| {
            let ends: &[&str] = if is_exact { &["chance"] } else { &["low", "high"] };
            let row = |(names, [a, b]): ([Value; 2], [usize; 2])| {
                let chance = self.chances[a][b].iter().flatten().take(ends.len());
                names.into_iter().chain(chance.map(Value::from)).collect()
            };
            Table::new(title, &[&headings, ends].concat(), rows.into_iter().map(row).collect())
        };
        let answered = |pair @ [best, pattern]: [usize; 2]| {
            let high = |reply: usize| self.chances[reply][pattern].as_ref().map(|ends| &ends[1]);
            let rivals = (0..count).filter(|&reply| high(reply) >= self.low(best, pattern));
            ([name(pattern).into(), Value::list(rivals.map(name))], pair)
        };
        let replies = self.replies().into_iter().map(answered).collect();
        let pairs = (0..count).flat_map(|a| (0..count).map(move |b| [a, b]));
        let wins = pairs.clone().filter(|&[a, b]| self.beats(a, b));
        let wins = wins.map(|pair| (pair.map(|pattern| name(pattern).into()), pair)).collect();
        let wins = table("wins", ["winner", "loser"], wins);
        let is_even = |&[a, b]: &[usize; 2]| {
            a < b && self.low(a, b).is_some() && !self.beats(a, b) && !self.beats(b, a)
        };
        let even = pairs.filter(is_even).map(|pair| Value::point(pair.map(name)));
        let unbeaten = (0..count).filter(|&b| !(0..count).any(|a| self.beats(a, b)));
        Report::new(&subject, certainty)
            .fact("cycle", Value::list(self.cycle().into_iter().map(name)))
            .fact("unbeaten", Value::list(unbeaten.map(name)))
            .fact("even", Value::list(even))
            .table(table("replies", ["pattern", "best_replies"], replies))
            .table(if count <= FEW { wins } else { wins.for_programs() })
            .plot(move || self.plot(&subject))
    }
}
