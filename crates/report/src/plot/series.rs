//! Points and lines.

use super::{COLOURS, Drawn, GRID, INK, LEGEND_WIDTH, Page, legend, text};
use plotters::prelude::*;
use std::collections::HashSet;
use std::ops::Range;

/// How an axis is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scale {
    /// At whole numbers only.
    Whole,
    /// At any numbers.
    Real,
    /// Like [`Scale::Real`], with the greatest first, as in a thermograph.
    Reversed,
    /// At powers of ten. Values must be positive.
    Logarithmic,
}

/// How a series is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// A mark at each point.
    Points,
    /// A line through the points.
    Line,
    /// A line, with a mark at each point.
    Marked,
    /// A thin dark line, for a theoretical curve to compare with data.
    Guide,
}

/// Points with a name. One with an empty name is left out of the legend.
pub struct Series {
    name: String,
    style: Style,
    points: Vec<(f64, f64)>,
    intervals: Vec<(f64, [f64; 2])>,
}

impl Series {
    /// A series through the given points. If there are very many, those that would coincide are
    /// drawn once.
    pub fn new(
        name: impl Into<String>,
        style: Style,
        points: impl Iterator<Item = (f64, f64)> + Clone,
    ) -> Self {
        let points = points.filter(|(x, y)| x.is_finite() && y.is_finite());
        let (across, up) = (span(points.clone().map(|p| p.0)), span(points.clone().map(|p| p.1)));
        let cell = |value: f64, span: &Range<f64>, cells: f64| {
            ((value - span.start) / (span.end - span.start) * cells) as u16
        };
        let (mut seen, thinned) = (HashSet::new(), points.clone().nth(4000).is_some());
        let is_new = |&(x, y): &(f64, f64)| {
            !thinned || seen.insert((cell(x, &across, 300.0), cell(y, &up, 160.0)))
        };
        let points = points.filter(is_new).collect();
        Series { name: name.into(), style, points, intervals: Vec::new() }
    }

    /// Adds error bars, each at an x and between two values of y. On a logarithmic scale, one that
    /// reaches zero runs to the foot of the chart.
    pub fn intervals(mut self, intervals: impl IntoIterator<Item = (f64, [f64; 2])>) -> Self {
        let is_finite = |&(x, [a, b]): &(f64, [f64; 2])| [x, a, b].iter().all(|v| v.is_finite());
        self.intervals.extend(intervals.into_iter().filter(is_finite));
        self
    }
}

fn span(values: impl Iterator<Item = f64>) -> Range<f64> {
    let widen = |span: Range<f64>, value: f64| span.start.min(value)..span.end.max(value);
    let span = values.fold(f64::INFINITY..f64::NEG_INFINITY, widen);
    if span.start <= span.end { span } else { 0.0..1.0 }
}

impl Scale {
    fn place(self, value: f64) -> f64 {
        match self {
            Scale::Reversed => -value,
            Scale::Logarithmic => value.max(f64::MIN_POSITIVE).log10(),
            _ => value,
        }
    }

    fn is_whole(self) -> bool {
        matches!(self, Scale::Whole | Scale::Logarithmic)
    }

    /// The range that the axis covers, and its maximum number of tick marks.
    fn axis(self, values: impl Iterator<Item = f64>) -> (Range<f64>, usize) {
        let Range { start, end } = span(values.map(|value| self.place(value)));
        let min_margin = if self.is_whole() || start == end { 0.5 } else { 0.0 };
        let margin = (0.03 * (end - start)).max(min_margin).max(1e-9 * start.abs());
        let max_marks = if start.abs().max(end.abs()) >= 1e5 { 6 } else { 10 };
        let marks = if self.is_whole() { (end - start + 2.0) as usize } else { max_marks };
        (start - margin..end + margin, marks.min(max_marks))
    }

    fn label(self, place: f64) -> String {
        let rounded = |value: f64| (value * 1e6).round() / 1e6 + 0.0;
        match self {
            _ if self.is_whole() && rounded(place).fract() != 0.0 => String::new(),
            Scale::Logarithmic if place < -2.5 => format!("1e{place:.0}"),
            Scale::Logarithmic => rounded(10_f64.powf(place)).to_string(),
            _ if place.abs() >= 1e9 => format!("{place:.2e}"),
            _ => rounded(self.place(place)).to_string(),
        }
    }
}

/// The nth kind of marker about a point. Series differ in these as well as in colour.
fn marker(nth: usize, (x, y): (i32, i32), shrink: i32) -> Vec<(i32, i32)> {
    let corners: &[(i32, i32)] = match nth % 6 {
        0 => &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
        1 => &[(0, -6), (5, 4), (-5, 4)],
        2 => &[(0, 6), (5, -4), (-5, -4)],
        3 => &[(0, -6), (6, 0), (0, 6), (-6, 0)],
        4 => &[(-6, 0), (4, -5), (4, 5)],
        _ => &[(6, 0), (-4, -5), (-4, 5)],
    };
    corners.iter().map(|(right, down)| (x + right / shrink, y + down / shrink)).collect()
}

pub(super) fn draw(page: &Page, all: &[Series], [x, y]: [Scale; 2], labels: &[String; 2]) -> Drawn {
    let bars = all.iter().flat_map(|series| &series.intervals);
    let ends = bars.flat_map(|&(at, ends)| ends.map(|end| (at, end)));
    let ends = ends.filter(|end| y != Scale::Logarithmic || end.1 > 0.0);
    let points = || all.iter().flat_map(|series| &series.points).copied().chain(ends.clone());
    let ((across, x_marks), (up, y_marks)) =
        (x.axis(points().map(|p| p.0)), y.axis(points().map(|p| p.1)));
    let named = all.iter().any(|series| !series.name.is_empty());
    let mut chart = super::chart(page)
        .margin_right(if named { LEGEND_WIDTH } else { 32 })
        .y_label_area_size(if up.end >= 1e4 { 84 } else { 60 })
        .build_cartesian_2d(across, up.clone())?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .x_labels(x_marks)
        .y_labels(y_marks)
        .x_label_formatter(&|&place| x.label(place))
        .y_label_formatter(&|&place| y.label(place))
        .x_desc(&labels[0])
        .y_desc(&labels[1])
        .label_style(text(15))
        .axis_desc_style(text(16))
        .draw()?;
    let mut lines = 0..;
    for (nth, Series { name, style, points, intervals }) in all.iter().enumerate() {
        let colour = COLOURS[nth % COLOURS.len()];
        let pen = if *style == Style::Guide { INK.stroke_width(1) } else { colour.stroke_width(2) };
        let pixel = |p: &(f64, f64)| chart.backend_coord(&(x.place(p.0), y.place(p.1)));
        let mark = |at, shrink| page.draw(&Polygon::new(marker(nth, at, shrink), colour));
        let (joined, marked) =
            (*style != Style::Points, matches!(style, Style::Points | Style::Marked));
        if joined {
            page.draw(&PathElement::new(points.iter().map(pixel).collect::<Vec<_>>(), pen))?;
        }
        for &(at, ends) in intervals {
            let end = |end| chart.backend_coord(&(x.place(at), y.place(end).max(up.start)));
            let cap = |(right, down)| {
                [(right, down), (right - 3, down), (right + 3, down), (right, down)]
            };
            page.draw(&PathElement::new(ends.map(end).map(cap).concat(), pen.stroke_width(1)))?;
        }
        let shrink = [1, 2, 3][usize::from(points.len() > 64) + usize::from(points.len() > 600)];
        points.iter().filter(|_| marked).try_for_each(|point| mark(pixel(point), shrink))?;
        if !name.is_empty() {
            let (right, down) = legend(page, 636, lines.next().unwrap_or(0), name)?;
            if joined {
                page.draw(&PathElement::new([(right - 10, down), (right + 10, down)], pen))?;
            }
            if marked {
                mark((right, down), 1)?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Plot;

    #[test]
    fn small_powers_of_ten_keep_their_labels() {
        let labels =
            [-12.0, -3.0, -2.5, -2.0, 0.0, 4.0].map(|place| Scale::Logarithmic.label(place));
        assert_eq!(labels, ["1e-12", "1e-3", "", "0.01", "1", "10000"]);
    }

    #[test]
    fn the_axis_covers_an_interval_unless_it_reaches_zero() {
        let svg = |low| {
            let series = Series::new("", Style::Points, [(1.0, 0.5)].into_iter());
            let series = vec![series.intervals([(1.0, [low, 1.0]), (2.0, [f64::NAN, 1.0])])];
            Plot::series("", series, [Scale::Real, Scale::Logarithmic]).svg().unwrap()
        };
        assert!(svg(1e-5).contains("1e-5") && !svg(-1.0).contains("1e-"));
    }
}
