//! Questions about single points, boxes and strategies.

use super::everywhere::Found;
use super::outcomes::Outcomes;
use super::proof::Proof;
use super::strategy::{Proposal, Strategy, Verdict};
use super::{Board, Lattice};
use crate::heaps::points::{MAX_LISTED, Point, Vectors};
use clap::Args;
use grundy_frame::{Ask, Context, Error, require};
use grundy_input::numbers::{tuple, within};
use grundy_report::{Certainty, Report, Value};

#[derive(Args)]
pub struct Bound {
    /// The largest coordinate in the box [default: 40, or less in many dimensions]
    #[arg(long, value_name = "N", value_parser = within(0..=1_000_000_000_i64))]
    pub up_to: Option<i64>,
}

/// Reads one point from command-line arguments.
pub fn point(words: &[String], game: &Lattice) -> Result<Point, Error> {
    let named = |cause| Error::BadInput(format!("the point: {cause}"));
    let points = words.join(" ").parse::<Vectors>().map_err(named)?.points(game.d, "the point")?;
    require!(points.len() == 1, "give one point, with {} coordinates", game.d);
    Ok(points.concat())
}

/// Say who wins from a point, with the winning moves
#[derive(Args)]
pub struct Solve {
    /// The coordinates of the point
    #[arg(required = true)]
    point: Vec<String>,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    proposal: Proposal,
    #[command(flatten)]
    bound: Bound,
}

fn refuted(game: &Lattice) -> Report {
    Report::exact(format!("A strategy for {}", game.name))
        .labelled_fact("holds", "strategy is correct", false)
        .refuting(true)
}

fn failed(game: &Lattice, (point, coefficient, is_p): (Point, i64, bool)) -> Report {
    refuted(game)
        .fact("fails_at", Value::point(point))
        .labelled_fact("coefficient", "its coefficient there", coefficient)
        .labelled_fact("outcome", "true outcome there", if is_p { "loss" } else { "win" })
}

/// The report on a strategy that a check has shown to be wrong.
pub fn refutation(game: &Lattice, verdict: &Verdict) -> Option<Report> {
    let Some(Found::Contradiction(point)) = &verdict.beyond else {
        return verdict.failure.clone().map(|failure| failed(game, failure));
    };
    let report = refuted(game).labelled_fact(
        "contradiction_at",
        "contradicts the rules at",
        Value::point(point.clone()),
    );
    Some(report.note("Its coefficient is wrong there, or at one of that point's options."))
}

fn scope(verdict: &Verdict) -> Certainty {
    match verdict.decisive || verdict.beyond.is_some() {
        true => Certainty::Exact,
        false => Certainty::Bounded(format!("the strategy is checked on {}", verdict.grid.name())),
    }
}

/// `lost` says whether the point, and then each of its options, is P.
fn solved(game: &Lattice, points: &[Point], lost: &[bool], certainty: Certainty) -> Report {
    let winning = points.iter().zip(lost).skip(1).filter(|(_, lost)| **lost);
    Report::new(format!("{} in {}", tuple(&points[0]), game.name), certainty)
        .fact("outcome", if lost[0] { "loss" } else { "win" })
        .fact("winning_moves", Value::list(winning.map(|(point, _)| tuple(point))))
}

/// Answers from a strategy, unless the box or the given points show the strategy to be wrong.
fn by_strategy(
    game: &Lattice,
    strategy: &Strategy,
    points: &[Point],
    up_to: Option<i64>,
    context: &Context,
) -> Result<Report, Error> {
    let (verdict, mut outcomes) = strategy.check(game, up_to, context)?;
    if let Some(report) = refutation(game, &verdict) {
        return Ok(report);
    }
    let known = matches!(outcomes, Outcomes::Proved(_)) || verdict.grid.holds(&points[0]);
    let mut sums = Vec::new();
    for point in points {
        let sum = strategy.coefficient(point, context)?;
        if known && sum != i64::from(outcomes.is_p(point)?) {
            return Ok(failed(game, (point.clone(), sum, outcomes.is_p(point)?)));
        }
        sums.push(sum);
    }
    let lost: Vec<bool> = sums.iter().map(|&sum| sum == 1).collect();
    if sums.iter().any(|sum| !(0..=1).contains(sum)) || lost[0] == lost[1..].contains(&true) {
        let at = tuple(&points[0]);
        let note = format!("Its coefficients at {at} and its options contradict the rules.");
        return Ok(refuted(game).note(note));
    }
    Ok(solved(game, points, &lost, if known { Certainty::Exact } else { scope(&verdict) }))
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let game = self.board.lattice(context)?;
        let point = point(&self.point, &game)?;
        require!(!game.is_defeated(&point), "{} is defeated, so not on the board", tuple(&point));
        let mut points = game.options(&point);
        points.insert(0, point);
        if let Some(strategy) = self.proposal.read(game.d, context)? {
            return by_strategy(&game, &strategy, &points, self.bound.up_to, context);
        }
        require!(self.bound.up_to.is_none(), "here --up-to is the box for --series or --cones");
        let mut outcomes = Outcomes::new(&game, Proof::find(&game, context)?, &points[0], context)?;
        let lost =
            points.iter().map(|point| outcomes.is_p(point)).collect::<Result<Vec<_>, _>>()?;
        Ok(solved(&game, &points, &lost, Certainty::Exact))
    }
}

/// List the P-positions in a box: the points that the player to move loses
#[derive(Args)]
pub struct PPositions {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    bound: Bound,
}

impl Ask for PPositions {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let game = self.board.lattice(context)?;
        let grid = game.cube(self.bound.up_to, 34)?;
        let mut outcomes =
            Outcomes::new(&game, Proof::find(&game, context)?, &grid.corner, context)?;
        let (mut count, mut first) = (0, Vec::new());
        grid.find(context, |index, point| {
            if outcomes.is_p(point)? {
                count += 1;
                first.extend((count <= MAX_LISTED).then_some(index));
            }
            Ok(false)
        })?;
        let (window, mut kinds) = (grid.window(), Vec::new());
        window.find(context, |_, point| {
            let defeated = game.is_defeated(point).then_some(1);
            kinds.push(outcomes.is_p(point)?.then_some(0).or(defeated));
            Ok(false)
        })?;
        let names = &["P-position", "defeated"][..1 + usize::from(!game.defeated.is_empty())];
        let title = format!("P-positions of {}", game.name);
        let report = Report::exact(format!("{title}, in {}", grid.name()))
            .plot(move || window.map(&title, names, |point| kinds[window.index(point) as usize]));
        Ok(grid.list(report, "positions", "P-positions", count, first))
    }
}

/// Check a rational strategy: a series with coefficient 1 at each P-position and 0 elsewhere
#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    proposal: Proposal,
    #[command(flatten)]
    bound: Bound,
}

impl Ask for Verify {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let game = self.board.lattice(context)?;
        let missing = || Error::BadInput("give the strategy with --series or --cones".to_owned());
        let strategy = self.proposal.read(game.d, context)?.ok_or_else(missing)?;
        let (verdict, _) = strategy.check(&game, self.bound.up_to, context)?;
        let report = Report::new(format!("A strategy for {}", game.name), scope(&verdict));
        Ok(refutation(&game, &verdict).unwrap_or(report.labelled_fact(
            "holds",
            "strategy is correct",
            true,
        )))
    }
}
