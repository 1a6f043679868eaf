//! Plots, as SVG.

mod digraph;
mod heat;
mod histogram;
mod map;
mod series;
mod thermograph;
mod tree;

pub use digraph::Digraph;
pub use heat::Heat;
pub use histogram::{Bar, Histogram};
pub use map::Map;
use plotters::prelude::*;
pub use series::{Scale, Series, Style};
use std::io;
pub use thermograph::Walls;
pub use tree::{Branch, Tree};

/// The usual size of a page, in pixels.
const WIDTH: u32 = 800;
const HEIGHT: u32 = 480;

const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
const GRID: RGBColor = RGBColor(0xE4, 0xE4, 0xE4);

/// The palette of Okabe and Ito, which is made for colour-blind readers.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0x00, 0x72, 0xB2),
    RGBColor(0xE6, 0x9F, 0x00),
    RGBColor(0x00, 0x9E, 0x73),
    RGBColor(0xD5, 0x5E, 0x00),
    RGBColor(0x56, 0xB4, 0xE9),
    RGBColor(0xCC, 0x79, 0xA7),
    RGBColor(0x55, 0x55, 0x55),
];

type Page<'a> = DrawingArea<SVGBackend<'a>, plotters::coord::Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<io::Error>>;

/// A chart with its headings.
pub struct Plot {
    title: String,
    subtitle: String,
    labels: [String; 2],
    chart: Chart,
}

enum Chart {
    Series(Vec<Series>, [Scale; 2]),
    Map(Map),
    Heat(Heat),
    Digraph(Digraph),
    Thermographs(Vec<Walls>),
    Tree(Tree),
}

impl Plot {
    fn new(title: String, chart: Chart) -> Self {
        Plot { title, subtitle: String::new(), labels: Default::default(), chart }
    }

    /// Points and lines, on scales for x and y.
    pub fn series(title: impl Into<String>, series: Vec<Series>, scales: [Scale; 2]) -> Self {
        Plot::new(title.into(), Chart::Series(series, scales))
    }

    /// A grid of coloured cells.
    pub fn map(title: impl Into<String>, map: Map) -> Self {
        Plot::new(title.into(), Chart::Map(map))
    }

    /// A grid of cells, coloured by a number.
    pub fn heat(title: impl Into<String>, heat: Heat) -> Self {
        Plot::new(title.into(), Chart::Heat(heat))
    }

    /// Nodes on a circle, with arrows between them.
    pub fn digraph(title: impl Into<String>, digraph: Digraph) -> Self {
        Plot::new(title.into(), Chart::Digraph(digraph))
    }

    /// The thermographs of some games, on common axes.
    pub fn thermographs(title: impl Into<String>, all: Vec<Walls>) -> Self {
        Plot::new(title.into(), Chart::Thermographs(all))
    }

    /// A game tree, with its root at the top.
    pub fn tree(title: impl Into<String>, tree: Tree) -> Self {
        Plot::new(title.into(), Chart::Tree(tree))
    }

    /// Adds a second line of heading.
    pub fn subtitle(self, subtitle: impl Into<String>) -> Self {
        Plot { subtitle: subtitle.into(), ..self }
    }

    /// Names the axes.
    pub fn axes(self, x: impl Into<String>, y: impl Into<String>) -> Self {
        Plot { labels: [x.into(), y.into()], ..self }
    }

    /// Draws the plot as SVG.
    pub fn svg(&self) -> io::Result<String> {
        let labels = self.labels.each_ref().map(|label| fitted(label, 56));
        let size = match &self.chart {
            Chart::Digraph(_) => (WIDTH, digraph::HEIGHT),
            Chart::Tree(tree) => tree.size(),
            _ => (WIDTH, HEIGHT),
        };
        let svg = svg(&self.title, &self.subtitle, size, |page| match &self.chart {
            Chart::Series(series, scales) => series::draw(page, series, *scales, &labels),
            Chart::Map(map) => map.draw(page, &labels),
            Chart::Heat(heat) => heat.draw(page, &labels),
            Chart::Digraph(digraph) => digraph.draw(page),
            Chart::Thermographs(all) => thermograph::draw(page, all),
            Chart::Tree(tree) => tree.draw(page),
        })?;
        // Smoothed edges would show as seams between a map's rows.
        Ok(match self.chart {
            Chart::Map(_) | Chart::Heat(_) => {
                svg.replacen("<svg ", "<svg shape-rendering=\"crispEdges\" ", 1)
            }
            _ => svg,
        })
    }
}

fn text(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

/// Text that XML allows, cut to at most `max_chars` characters.
fn fitted(text: &str, max_chars: usize) -> String {
    let allowed =
        |c: char| if c.is_control() || c > '\u{FFFD}' && c < '\u{10000}' { ' ' } else { c };
    match text.chars().count() > max_chars {
        true => text.chars().take(max_chars - 1).map(allowed).chain(['…']).collect(),
        false => text.chars().map(allowed).collect(),
    }
}

fn chart<'a, 'b>(page: &'a Page<'b>) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
    let mut chart = ChartBuilder::on(page);
    chart.margin(20).margin_top(76).x_label_area_size(44).y_label_area_size(52);
    chart
}

/// A page with two lines of heading, on which `draw` puts a chart.
fn svg(
    title: &str,
    subtitle: &str,
    size: (u32, u32),
    draw: impl FnOnce(&Page) -> Drawn,
) -> io::Result<String> {
    let fill = |page: Page| {
        page.fill(&WHITE)?;
        page.draw_text(&fitted(title, 66), &text(24), (72, 16))?;
        page.draw_text(&fitted(subtitle, 108), &text(16), (72, 46))?;
        draw(&page)?;
        page.present()
    };
    let mut svg = String::new();
    fill(SVGBackend::with_string(&mut svg, size).into_drawing_area()).map_err(io::Error::other)?;
    Ok(svg)
}

/// Puts a name on a line of the legend, which starts at `left`, and gives the place for its mark.
fn legend(
    page: &Page,
    left: i32,
    line: usize,
    name: &str,
) -> Result<(i32, i32), DrawingAreaErrorKind<io::Error>> {
    let down = 88 + 22 * line as i32;
    page.draw_text(&fitted(name, 22), &text(15), (left + 16, down - 6))?;
    Ok((left, down))
}

/// The room that a legend takes.
const LEGEND_WIDTH: u32 = 184;
