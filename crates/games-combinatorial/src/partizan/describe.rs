//! Describes the value of a partizan game in a report.

use grundy_report::plot::{Plot, Scale, Series, Style};
use grundy_report::{self as report, Report};
use grundy_theory::partizan::{Dyadic, Fault, MAX_TEXT, Side, Store, Thermograph, Value};
use std::cmp::Ordering;

fn exact(number: Dyadic) -> report::Value {
    report::Value::Number(number.to_string())
}

/// Adds a canonical form under a JSON key and a text label.
pub fn with_value(
    report: Report,
    name: &'static str,
    label: &'static str,
    game: Value,
    store: &mut Store,
) -> Result<Report, Fault> {
    let (text, max_mib) = (store.text(game)?, MAX_TEXT >> 20);
    let report = match text {
        None => {
            report.note(format!("The {label} is left out: its text is longer than {max_mib} MiB."))
        }
        Some(_) => report,
    };
    Ok(report.labelled_fact(name, label, text))
}

/// Adds the outcome class of a game, given how the game compares with zero.
pub fn with_outcome(report: Report, sign: Option<Ordering>) -> Report {
    let (class, meaning) = match sign {
        Some(Ordering::Greater) => ("L", "Left wins, whoever starts."),
        Some(Ordering::Less) => ("R", "Right wins, whoever starts."),
        Some(Ordering::Equal) => ("P", "The second player wins."),
        None => ("N", "The first player wins."),
    };
    report.fact("outcome_class", class).note(meaning)
}

/// The full description of a value, with its thermograph as the plot.
pub fn describe(subject: String, game: Value, store: &mut Store) -> Result<Report, Fault> {
    let report = with_value(Report::exact(&subject), "value", "value", game, store)?;
    let stops = Side::BOTH.map(|side| store.stop(game, side));
    let graph = store.thermograph(game)?;
    let wall = |side| {
        let corners = graph.corners(side).into_iter();
        let corners = corners.map(|corner| report::Value::point(corner.map(exact)));
        (graph.temperature > Dyadic::ZERO).then(|| report::Value::list(corners))
    };
    Ok(with_outcome(report, store.compare(game, Value::ZERO)?)
        .labelled_fact("number", "is a number", store.is_number(game))
        .labelled_fact("integer", "is an integer", store.is_integer(game))
        .labelled_fact("infinitesimal", "is infinitesimal", stops == [Dyadic::ZERO; 2])
        .fact("left_stop", exact(stops[0]))
        .fact("right_stop", exact(stops[1]))
        .labelled_fact("mean", "mean value", exact(graph.mean()))
        .fact("temperature", exact(graph.temperature))
        .labelled_fact("left_wall", "thermograph, left wall", wall(Side::Left))
        .labelled_fact("right_wall", "thermograph, right wall", wall(Side::Right))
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
