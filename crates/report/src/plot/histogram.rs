//! Estimated proportions, as bars.

use super::{Drawn, GRID, INK, text};
use plotters::prelude::*;
use std::io;

/// Told apart by lightness as well as by hue.
const COLOURS: [RGBColor; 2] = [RGBColor(0x1F, 0x5F, 0x9E), RGBColor(0xF0, 0xB4, 0x5A)];

/// One bar: an estimated proportion.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// The integer on the x axis at which the bar stands.
    pub at: usize,
    /// Its height.
    pub share: f64,
    /// The confidence interval for the true proportion.
    pub interval: [f64; 2],
    /// An index into the histogram's groups.
    pub group: usize,
}

/// A histogram over integers, with a confidence interval for each proportion.
#[derive(Clone, Debug, PartialEq)]
pub struct Histogram<'a> {
    /// The heading.
    pub title: &'a str,
    /// Its second line.
    pub subtitle: &'a str,
    /// The label of the x axis.
    pub x_label: &'a str,
    /// The label of the y axis.
    pub y_label: &'a str,
    /// The names of the two colours.
    pub groups: [&'a str; 2],
    /// The bars.
    pub bars: Vec<Bar>,
}

impl Histogram<'_> {
    /// Draws the histogram as SVG.
    pub fn svg(&self) -> io::Result<String> {
        super::svg(self.title, self.subtitle, (super::WIDTH, super::HEIGHT), |page| {
            self.draw(super::chart(page))
        })
    }

    fn draw(&self, mut chart: ChartBuilder<SVGBackend>) -> Drawn {
        let places = || self.bars.iter().map(|bar| bar.at as f64);
        let (first, last) = (places().reduce(f64::min), places().reduce(f64::max));
        let (first, last) = (first.unwrap_or(0.0), last.unwrap_or(0.0));
        // The top is left clear for the legend.
        let top = 1.22 * self.bars.iter().map(|bar| bar.interval[1]).fold(0.01, f64::max);
        let mut chart = chart.build_cartesian_2d(first - 0.9..last + 0.9, 0.0..top)?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .x_labels(((last - first) as usize + 2).min(16))
            .x_label_formatter(&|x| format!("{:.0}", x.abs()))
            .y_labels(7)
            .y_label_formatter(&|&y| percent(y))
            .x_desc(self.x_label)
            .y_desc(self.y_label)
            .label_style(text(15))
            .axis_desc_style(text(16))
            .draw()?;
        for (group, (name, colour)) in self.groups.into_iter().zip(COLOURS).enumerate() {
            let bars = self.bars.iter().filter(|bar| bar.group == group).map(|bar| {
                let x = bar.at as f64;
                Rectangle::new([(x - 0.4, 0.0), (x + 0.4, bar.share)], colour.filled())
            });
            let swatch =
                move |(x, y)| Rectangle::new([(x, y - 6), (x + 14, y + 6)], colour.filled());
            chart.draw_series(bars)?.label(name).legend(swatch);
        }
        chart.draw_series(self.bars.iter().flat_map(|bar| {
            let (x, [low, high]) = (bar.at as f64, bar.interval);
            let cap = |y| vec![(x - 0.12, y), (x + 0.12, y)];
            [vec![(x, low), (x, high)], cap(low), cap(high)].map(|line| PathElement::new(line, INK))
        }))?;
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperRight)
            .background_style(WHITE)
            .label_font(text(15))
            .draw()
    }
}

/// A share as an axis label. The room above the bars can pass the whole, which is not labelled.
fn percent(share: f64) -> String {
    if share > 1.001 { String::new() } else { format!("{}%", (share * 1000.0).round() / 10.0) }
}
