//! Anselmi and Gaujal's match, in which a weak player picks a style for each game.

mod induction;

use clap::Args;
use grundy_exact::{Rational, ratio, to_f64};
use grundy_frame::simulation::Simulate;
use grundy_frame::{Ask, Context, Error, Family, Game, Question};
use grundy_input::fractions::Distribution;
use grundy_input::numbers::within;
use grundy_report::plot::{self, Heat, Plot, Scale, Series};
use grundy_report::{Certainty, Report, Table, Value};
use induction::{Solution, Style, solve};
use std::cmp::Ordering;

pub static GAME: Game = Game {
    name: "adaptive-match",
    aliases: &[],
    family: Family::Chance,
    summary: "Win a match with two losing styles, by choosing according to the score",
    rules: "A match has a fixed number of games. Before each game the player sees the score\n\
            (wins minus losses) and picks a style, offence or defence. A style is given by its\n\
            probabilities of a win, a draw and a loss. The gain is the probability of winning\n\
            the match minus the probability of losing it.",
    references: &["Anselmi and Gaujal, Can a Weaker Player Win? Adaptive Play in Repeated Games, \
                   arXiv:2604.15315"],
    examples: &[
        "adaptive-match .45,0,.55 .1,.75,.15 --games 2",
        "adaptive-match lengths .45,0,.55 safe --games 20",
        "adaptive-match map .45,0,.55 --games 6",
    ],
    questions: &[
        Question::of::<Solve>("solve"),
        Question::of::<Lengths>("lengths"),
        Question::of::<Map>("map"),
    ],
};

const MAX_GAMES: usize = 5000;

/// A longer match has only some of its states drawn.
const MAX_DRAWN: usize = 60;

fn style(text: &str) -> Result<Style, String> {
    let distribution: Distribution = if text == "safe" { "0,1,0" } else { text }.parse()?;
    distribution
        .0
        .try_into()
        .map_err(|_| "a style is three probabilities: win, draw and loss".to_owned())
}

fn named(choice: Ordering) -> &'static str {
    match choice {
        Ordering::Greater => "offence",
        Ordering::Less => "defence",
        Ordering::Equal => "either",
    }
}

#[derive(Args)]
#[command(about = None, long_about = None)]
struct Styles {
    /// The probabilities of a win, a draw and a loss in offence, as .45,0,.55
    #[arg(value_parser = style)]
    offence: Style,
    /// The same probabilities in defence, or `safe` for a certain draw
    #[arg(value_parser = style)]
    defence: Style,
}

/// Find the gain of a match, and the best style at each score
#[derive(Args)]
struct Solve {
    #[command(flatten)]
    styles: Styles,
    /// The number of games
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_GAMES))]
    games: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Solve {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (styles, games) = ([self.styles.offence, self.styles.defence], self.games);
        let (solution, mut rows) = (solve(&styles, games, context)?, Vec::new());
        for (nth, choices) in solution.policy.iter().enumerate().rev() {
            context.check().and(context.fits(400 * rows.len()))?;
            let mut low = -(choices.len() as i64 / 2);
            for run in choices.chunk_by(|a, b| a == b) {
                let high = low + run.len() as i64 - 1;
                rows.push(vec![
                    (games - nth).into(),
                    low.into(),
                    high.into(),
                    named(run[0]).into(),
                ]);
                low = high + 1;
            }
        }
        let report = Report::exact(format!("Adaptive match of {games} games"))
            .labelled_fact("gain", "gain, P(win) - P(loss)", &solution.gains[games - 1])
            .labelled_fact(
                "first_style",
                "best style in the first game",
                named(solution.policy[games - 1][0]),
            )
            .table(
                Table::new("policy", &["game", "score_from", "score_to", "style"], rows)
                    .labelled("score_from", "from score")
                    .labelled("score_to", "to score")
                    .labelled("style", "best style"),
            );
        let report = solution.simulate((&styles, games), &self.simulate, report, context)?;
        Ok(report.plot(move || policy_plot(&solution)))
    }
}

fn policy_plot(solution: &Solution) -> Plot {
    let games = solution.gains.len();
    // The best style can alternate with parity, which an even stride would hide.
    let every = games.div_ceil(MAX_DRAWN) | 1;
    let reach = (games / 2 / every * every) as i64;
    let scores = move |game: usize| (-reach..=reach).step_by(every).map(move |score| (game, score));
    let series = |choice: Ordering| {
        let states = (1..=games).step_by(every).flat_map(scores);
        let is_so = |&(game, score): &_| solution.choice(games + 1 - game, score) == Some(choice);
        let points = states.filter(is_so).map(|(game, score)| (game as f64, score as f64));
        Series::new(named(choice), plot::Style::Points, points)
    };
    let series = [Ordering::Less, Ordering::Greater, Ordering::Equal].map(series);
    Plot::series(
        format!("The best style in a match of {games} games"),
        series.into(),
        [Scale::Whole; 2],
    )
    .subtitle(format!("The gain is {:.6}.", to_f64(&solution.gains[games - 1])))
    .axes("before game", "wins minus losses")
}

/// Find the gain of every length of match up to a bound, and the best length
#[derive(Args)]
struct Lengths {
    #[command(flatten)]
    styles: Styles,
    /// The maximum number of games
    #[arg(long, value_name = "N", default_value = "100", value_parser = within(1..=MAX_GAMES))]
    games: usize,
    #[command(flatten)]
    simulate: Simulate,
}

fn bounded(subject: &str, games: usize) -> Report {
    Report::new(subject, Certainty::Bounded(format!("matches of at most {games} games")))
}

impl Ask for Lengths {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (styles, games) = ([self.styles.offence, self.styles.defence], self.games);
        let solution = solve(&styles, games, context)?;
        let ((best, gain), gains) = (solution.best(), &solution.gains);
        let rows = (1_usize..).zip(gains).map(|(games, gain)| vec![games.into(), gain.into()]);
        let points: Vec<_> = (1..).map(f64::from).zip(gains.iter().map(to_f64)).collect();
        let positive = gains.iter().position(|gain| *gain > Rational::ZERO);
        let report = bounded("Adaptive matches", games)
            .labelled_fact("best_games", "best number of games", best)
            .labelled_fact("best_gain", "its gain, P(win) - P(loss)", gain)
            .labelled_fact(
                "first_positive",
                "fewest games with a positive gain",
                positive.map(|nth| nth + 1),
            )
            .table(Table::new("lengths", &["games", "gain"], rows.collect()))
            .plot(move || {
                let style =
                    if games <= MAX_DRAWN { plot::Style::Marked } else { plot::Style::Line };
                let even = [1, games].map(|games| (games as f64, 0.0));
                let series = vec![
                    Series::new("", style, points.iter().copied()),
                    Series::new("", plot::Style::Guide, even.into_iter()),
                ];
                Plot::series("Adaptive matches", series, [Scale::Whole, Scale::Real])
                    .axes("games", "gain")
            });
        solution.simulate((&styles, best), &self.simulate, report, context)
    }
}

/// Pair one style with each weak style on a grid, and map where some match has a positive gain
#[derive(Args)]
struct Map {
    /// The probabilities of a win, a draw and a loss in the given style, or `safe`
    #[arg(value_parser = style)]
    style: Style,
    /// The maximum number of games
    #[arg(long, value_name = "N", default_value = "20", value_parser = within(1..=MAX_GAMES))]
    games: usize,
    /// The second style's probabilities are multiples of 1/N
    #[arg(long, value_name = "N", default_value = "20", value_parser = within(2..=100_usize))]
    steps: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Map {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (games, steps) = (self.games, self.steps);
        let weak =
            |win: usize| (win..=steps - win).map(move |loss| [win, steps - win - loss, loss]);
        let cells: Vec<_> = (0..=steps / 2).flat_map(weak).collect();
        let styles = |nth: usize| [self.style.clone(), cells[nth].map(|parts| ratio(parts, steps))];
        let found = context.in_parallel(cells.len(), &|nth| {
            let solution = solve(&styles(nth), games, context)?;
            let (best, gain) = solution.best();
            Ok((best, gain.clone()))
        })?;
        let (mut rows, mut grid) = (Vec::new(), vec![vec![None; steps + 1]; steps / 2 + 1]);
        for (nth, (best, gain)) in found.iter().enumerate() {
            let [_, other] = styles(nth);
            rows.push(
                other.map(Value::from).into_iter().chain([(*best).into(), gain.into()]).collect(),
            );
            grid[cells[nth][0]][cells[nth][2]] = Some((to_f64(gain), *gain > Rational::ZERO));
        }
        let report = bounded("Adaptive matches with each weak second style", games)
            .labelled_fact("styles", "second styles tried", cells.len())
            .labelled_fact(
                "positive",
                "styles that allow a positive gain",
                found.iter().filter(|each| each.1 > Rational::ZERO).count(),
            )
            .table(
                Table::new("gains", &["win", "draw", "loss", "best_games", "best_gain"], rows)
                    .labelled("win", "P(win)")
                    .labelled("draw", "P(draw)")
                    .labelled("loss", "P(loss)")
                    .labelled("best_games", "best length"),
            )
            .plot(move || {
                let name = |parts: usize| format!("{:.2}", parts as f64 / steps as f64);
                let names = [steps, steps / 2].map(|last| (0..=last).map(name).collect());
                let cell = |loss: usize, win: usize| match grid[win][loss] {
                    Some((gain, is_positive)) => {
                        (Some(gain), if is_positive { "+" } else { "" }.into())
                    }
                    None => (None, String::new()),
                };
                Plot::heat("The best gain with a second style", Heat::new(names, 0.0, cell))
                    .subtitle(format!(
                        "Over matches of at most {games} games. + marks a positive gain."
                    ))
                    .axes("its probability of a loss", "its probability of a win")
            });
        if self.simulate.simulate.is_none() {
            return Ok(report);
        }
        let top = (0..found.len()).max_by_key(|&nth| &found[nth].1).unwrap_or(0);
        let (styles, games) = (styles(top), found[top].0);
        let report = report.note("The simulation is of the style with the greatest gain.");
        solve(&styles, games, context)?.simulate((&styles, games), &self.simulate, report, context)
    }
}
