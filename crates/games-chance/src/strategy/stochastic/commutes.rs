//! Whether two pairs of actions lead to the same distribution of the state in either order.

use super::simultaneous_file::MatrixGames;
use clap::Args;
use grundy_exact::Rational;
use grundy_frame::{Ask, Context, Error};
use grundy_input::Input;
use grundy_input::numbers::within;
use grundy_report::{Report, Table, Value};
use std::collections::BTreeMap;

/// Find whether the game is commutative, or else which pairs of actions show that it is not
#[derive(Args)]
pub struct Commutes {
    /// A file, `-`, the rows themselves with `;` between them, or big-match, one-exit, wheel or drift
    game: Input,
    /// List at most M counterexamples
    #[arg(long, value_name = "M", default_value = "20", value_parser = within(1..=100_000_usize))]
    most: usize,
}

impl Ask for Commutes {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let game = MatrixGames::read(&self.game, false, context)?;
        let [rows, columns] = &game.actions[0];
        let (width, pairs) = (columns.len(), rows.len() * columns.len());
        let step =
            |state: usize, pair: usize| &game.outcomes[state][pair / width][pair % width].next;
        let name = |state: usize| Value::from(game.states[state].as_str());
        let pair = |pair: usize| Value::point([&*rows[pair / width], &*columns[pair % width]]);
        let mut failures = Vec::new();
        'search: for state in 0..game.outcomes.len() {
            context.progress(format_args!("state {state} of {}", game.outcomes.len()))?;
            for (a, b) in (0..pairs).flat_map(|a| (a + 1..pairs).map(move |b| (a, b))) {
                let mut distributions = BTreeMap::<usize, [Rational; 2]>::new();
                for (order, (first, second)) in [(a, b), (b, a)].into_iter().enumerate() {
                    for (middle, probability) in step(state, first) {
                        context.check()?;
                        for (end, then) in step(*middle, second) {
                            distributions.entry(*end).or_default()[order] += probability * then;
                        }
                    }
                }
                if let Some((end, [x, y])) = distributions.into_iter().find(|(_, [x, y])| x != y) {
                    failures.push(vec![
                        name(state),
                        pair(a),
                        pair(b),
                        name(end),
                        x.into(),
                        y.into(),
                    ]);
                    if failures.len() > self.most {
                        break 'search;
                    }
                }
            }
        }
        let subject = "Commutativity of a simultaneous stochastic game";
        let mut report = Report::exact(subject).fact("commutative", failures.is_empty());
        if failures.len() > self.most {
            failures.pop();
            report = report.note("There are more failures: see --most.");
        }
        let columns = ["state", "first", "second", "end", "chance", "chance_if_swapped"];
        Ok(report.table(
            Table::new("failures", &columns, failures)
                .labelled("first", "first pair")
                .labelled("second", "second pair")
                .labelled("end", "end state")
                .labelled("chance", "probability")
                .labelled("chance_if_swapped", "probability if swapped"),
        ))
    }
}
