//! What a report says of a value.

use grundy_report::plot::{Plot, Scale, Series, Style};
use grundy_report::{self as report, Report};
use grundy_theory::partizan::{Dyadic, Fault, MAX_TEXT, Side, Store, Thermograph, Value};
use std::cmp::Ordering;

fn exact(number: Dyadic) -> report::Value {
    report::Value::Number(number.to_string())
}

/// Adds a canonical form under a name.
pub fn with_value(
    report: Report,
    name: &'static str,
    game: Value,
    store: &mut Store,
) -> Result<Report, Fault> {
    let (text, most) = (store.text(game)?, MAX_TEXT >> 20);
    let report = match text {
        None => report.note(format!("The {name} is left out: its text is longer than {most} MiB.")),
        Some(_) => report,
    };
    Ok(report.fact(name, text))
}

/// Adds the outcome class of a game that compares so with zero.
pub fn with_outcome(report: Report, sign: Option<Ordering>) -> Report {
    let (class, meaning) = match sign {
        Some(Ordering::Greater) => ("L", "Left wins, whoever starts."),
        Some(Ordering::Less) => ("R", "Right wins, whoever starts."),
        Some(Ordering::Equal) => ("P", "The second player wins."),
        None => ("N", "The first player wins."),
    };
    report.fact("outcome_class", class).note(meaning)
}

/// All that there is to say of a value, with its thermograph as the plot.
pub fn describe(subject: String, game: Value, store: &mut Store) -> Result<Report, Fault> {
    let report = with_value(Report::exact(&subject), "value", game, store)?;
    let stops = Side::BOTH.map(|side| store.stop(game, side));
    let graph = store.thermograph(game)?;
    let wall = |side| {
        let corners = graph.corners(side).into_iter();
        let corners = corners.map(|corner| report::Value::point(corner.map(exact)));
        (graph.temperature > Dyadic::ZERO).then(|| report::Value::list(corners))
    };
    Ok(with_outcome(report, store.compare(game, Value::ZERO)?)
        .fact("number", store.is_number(game))
        .fact("integer", store.is_integer(game))
        .fact("infinitesimal", stops == [Dyadic::ZERO; 2])
        .fact("left_stop", exact(stops[0]))
        .fact("right_stop", exact(stops[1]))
        .fact("mean", exact(graph.mean()))
        .fact("temperature", exact(graph.temperature))
        .fact("left_wall", wall(Side::Left))
        .fact("right_wall", wall(Side::Right))
        .fact("birthday", report::Value::Number(store.birthday(game)?.to_string()))
        .plot(move || plot(&subject, &graph)))
}

fn plot(subject: &str, graph: &Thermograph) -> Plot {
    let wall = |name, side| {
        let corners = graph.corners(side);
        Series::new(name, Style::Marked, corners.iter().map(|[x, t]| (x.real(), t.real())))
    };
    let (mean, foot) = (graph.mean().real(), graph.temperature.real().max(0.0));
    let mast = [(mean, foot), (mean, if foot > 0.0 { 1.3 * foot } else { 1.0 })];
    let mast = Series::new("mast", Style::Line, mast.into_iter());
    let series = vec![wall("left wall", Side::Left), wall("right wall", Side::Right), mast];
    Plot::series(format!("Thermograph of {subject}"), series, [Scale::Reversed, Scale::Real])
        .subtitle(format!("Mean {}, temperature {}", graph.mean(), graph.temperature))
        .axes("value", "temperature")
}
