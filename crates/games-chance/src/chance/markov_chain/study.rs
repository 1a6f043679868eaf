//! The tables of a report on a chain, and the random walks with which `--simulate` checks them.

use super::read::Given;
use dashu_int::ops::BitTest;
use grundy_exact::{Chain, Rational, Stopped, sum};
use grundy_frame::simulation::{Dice, Lottery, Measure};
use grundy_frame::{Budget, Error, require};
use grundy_report::{Report, Table, Value};
use std::sync::OnceLock;

/// The maximum of states times closed classes, when absorption is computed from every state.
const MAX_PROBABILITIES: usize = 2_000_000;

pub struct Study {
    pub given: Given,
    pub chain: Chain,
    closed: Vec<Vec<usize>>,
    /// For each recurrent state, the index of its closed class and its index within that class.
    places: Vec<Option<(usize, usize)>>,
    lotteries: Vec<OnceLock<Lottery>>,
}

impl Study {
    pub fn new(given: Given) -> Result<Self, Error> {
        let chain = Chain::new(&given.steps)?;
        let closed: Vec<_> = chain.closed_classes().into_iter().map(<[_]>::to_vec).collect();
        let mut places = vec![None; given.names.len()];
        for (class, states) in closed.iter().enumerate() {
            states.iter().zip(0..).for_each(|(&state, nth)| places[state] = Some((class, nth)));
        }
        Ok(Study { lotteries: vec![OnceLock::new(); places.len()], given, chain, closed, places })
    }

    pub fn name(&self, state: usize) -> &str {
        &self.given.names[state]
    }

    pub fn state(&self, name: &str) -> Result<usize, Error> {
        self.given.names.iter().position(|each| each == name.trim()).ok_or_else(|| {
            let (name, first) = (name.escape_debug().to_string(), self.name(0));
            Error::BadInput(format!("no state is named `{name:.40}`; the first is `{first:.40}`"))
        })
    }

    pub fn transient(&self) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(|&state| self.places[state].is_none())
    }

    /// The facts that begin every report.
    pub fn report(&self) -> Report {
        let report = Report::exact("Markov chain")
            .fact("states", self.places.len())
            .fact("transient_states", self.transient().count())
            .fact("closed_classes", self.closed.len());
        // A misspelt name would become a state with no steps, so a note lists such states.
        let unlisted = (0..self.places.len()).filter(|&state| self.given.steps[state].is_empty());
        let unlisted: Vec<_> = unlisted.map(|state| self.name(state)).collect();
        let more = if unlisted.len() > 10 { ", ..." } else { "" };
        match unlisted[..unlisted.len().min(10)].join(", ") {
            names if names.is_empty() => report,
            names => report.note(format!(
                "No line starts from these states, so they are absorbing: {names}{more}."
            )),
        }
    }

    /// Adds the table `absorption`, and the measures of [`Self::absorb`].
    pub fn absorption(
        &self,
        report: Report,
        from: Option<usize>,
        measures: &mut Vec<Measure>,
        budget: &Budget,
    ) -> Result<Report, Error> {
        let (rows, visits) = match from {
            Some(start) => {
                let visits = self.chain.visits(start, budget)?;
                let ending = |states: &Vec<usize>| sum(states.iter().map(|&state| &visits[state]));
                let time = sum(self.transient().map(|state| &visits[state]));
                let numbers = self.closed.iter().map(ending).chain([time]).collect();
                (vec![(start, numbers)], Some(visits))
            }
            None => (self.absorption_from_all(budget)?, None),
        };
        let end = |states: &Vec<usize>| {
            format!("{}{}", if states.len() > 1 { "class_of_" } else { "" }, self.name(states[0]))
        };
        let ends: Vec<_> = self.closed.iter().map(end).collect();
        let (start, numbers) = (self.name(rows[0].0), &rows[0].1);
        let probability = |(end, probability): (&String, _)| {
            Measure::probability(
                format!("{start} to {}", end.replace("class_of_", "class of ")),
                probability,
            )
        };
        measures.extend(ends.iter().zip(numbers).map(probability));
        measures.push(Measure::mean(format!("steps from {start}"), &numbers[ends.len()]));
        let mut columns = vec!["from".to_owned()];
        columns.extend(ends.iter().map(|end| format!("to_{end}")).chain(["mean_steps".into()]));
        let row = |(state, numbers): (usize, Vec<Rational>)| {
            [self.name(state).into()]
                .into_iter()
                .chain(numbers.into_iter().map(Value::from))
                .collect()
        };
        let report = report.table(
            Table::new("absorption", &columns, rows.into_iter().map(row).collect())
                .labelled("mean_steps", "expected steps"),
        );
        let Some(visits) = visits else { return Ok(report) };
        let row = |state: usize| vec![self.name(state).into(), (&visits[state]).into()];
        let rows = self.transient().map(row).collect();
        Ok(report.table(
            Table::new("visits", &["state", "mean_visits"], rows)
                .labelled("mean_visits", "expected visits"),
        ))
    }

    /// Each transient state, with its probability of ending in each closed class, followed by its
    /// expected time to absorption.
    fn absorption_from_all(&self, budget: &Budget) -> Result<Vec<(usize, Vec<Rational>)>, Error> {
        let (count, classes) = (self.places.len(), self.closed.len());
        require!(
            count * classes <= MAX_PROBABILITIES,
            "{count} states times {classes} closed classes is past the limit of {MAX_PROBABILITIES}: \
             ask `absorption` with --from"
        );
        budget.fits(2 * count * (classes + 1) * size_of::<Rational>())?;
        let rewards = |class: Option<usize>| {
            let is_in = |place: &Option<(usize, usize)>| place.map(|place| place.0) == class;
            self.places.iter().map(|place| u8::from(is_in(place)).into()).collect()
        };
        let rewards = (0..classes).map(Some).chain([None]).map(rewards).collect();
        let mut lists = self.chain.expectations(rewards, budget)?;
        let row = |state: usize| {
            (state, lists.iter_mut().map(|list| std::mem::take(&mut list[state])).collect())
        };
        Ok(self.transient().map(row).collect())
    }

    /// Adds the table `stationary`, and the measures of [`Self::excursions`]. Also returns the
    /// *home* of each closed class that has several states. The home is the most probable state,
    /// because excursions from there are the shortest.
    pub fn stationary(
        &self,
        report: Report,
        measures: &mut Vec<Measure>,
        budget: &Budget,
    ) -> Result<(Report, Vec<usize>), Error> {
        let (mut rows, mut homes, mut bytes) = (Vec::new(), Vec::new(), 0);
        for states in &self.closed {
            let distribution = self.chain.stationary(states[0], budget)?;
            bytes += distribution
                .iter()
                .map(|probability| probability.denominator().bit_len() + 400)
                .sum::<usize>();
            budget.fits(bytes)?;
            let max_probability = distribution.iter().max().unwrap_or(&distribution[0]);
            let home = states[distribution
                .iter()
                .position(|probability| probability == max_probability)
                .unwrap_or(0)];
            let has_excursions = states.len() > 1;
            homes.extend(has_excursions.then_some(home));
            for (&state, probability) in states.iter().zip(&distribution) {
                budget.check()?;
                let (name, time) = (self.name(state), Rational::ONE / probability);
                if has_excursions && state == home {
                    measures.push(Measure::mean(format!("steps to return to {name}"), &time));
                } else if has_excursions {
                    let name = format!("visits to {name} between two to {}", self.name(home));
                    measures.push(Measure::mean(name, probability / max_probability));
                }
                let class = self.name(states[0]);
                rows.push(vec![name.into(), class.into(), probability.into(), time.into()]);
            }
        }
        let columns = ["state", "class_of", "stationary", "mean_return"];
        Ok((
            report.table(
                Table::new("stationary", &columns, rows)
                    .labelled("class_of", "in the class of")
                    .labelled("stationary", "stationary probability")
                    .labelled("mean_return", "expected return time"),
            ),
            homes,
        ))
    }

    fn step(&self, state: usize, dice: &mut Dice) -> Result<usize, Stopped> {
        let steps = &self.given.steps[state];
        let lottery = || Lottery::new(steps.iter().map(|step| &step.1));
        Ok(steps[dice.draw(self.lotteries[state].get_or_init(lottery))?].0)
    }

    /// The first recurrent state that a random walk reaches, and the number of steps taken.
    pub fn walk(&self, mut state: usize, dice: &mut Dice) -> Result<(usize, f64), Stopped> {
        let mut steps = 0.0;
        while self.places[state].is_none() {
            (state, steps) = (self.step(state, dice)?, steps + 1.0);
        }
        Ok((state, steps))
    }

    pub fn absorb(&self, start: usize, dice: &mut Dice, found: &mut [f64]) -> Result<(), Stopped> {
        let (end, steps) = self.walk(start, dice)?;
        found[self.place(end).0] = 1.0;
        found[self.closed.len()] = steps;
        Ok(())
    }

    /// Walks from each home until the walk returns there, and counts the visits to each state. Such
    /// excursions are independent of each other, unlike single steps.
    pub fn excursions(
        &self,
        homes: &[usize],
        dice: &mut Dice,
        found: &mut [f64],
    ) -> Result<(), Stopped> {
        let mut first = 0;
        for &home in homes {
            let (class, place) = self.place(home);
            let mut state = self.step(home, dice)?;
            found[first + place] = 1.0;
            while state != home {
                found[first + self.place(state).1] += 1.0;
                found[first + place] += 1.0;
                state = self.step(state, dice)?;
            }
            first += self.closed[class].len();
        }
        Ok(())
    }

    fn place(&self, state: usize) -> (usize, usize) {
        self.places[state].expect("the state is recurrent")
    }
}
