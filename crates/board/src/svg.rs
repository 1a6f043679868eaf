//! A figure as an SVG document.

use crate::figure::{Disc, INK, WHITE};
use crate::{Figure, Point};

fn path((colour, points): &(&str, Vec<Point>)) -> String {
    let points: Vec<_> = points.iter().map(|[x, y]| format!("{x} {y}")).collect();
    format!("<path stroke=\"{colour}\" d=\"M{}\"/>\n", points.join(" "))
}

fn circle(disc: &Disc) -> String {
    let (&Disc { at: [x, y], radius, fill, .. }, size) = (disc, disc.font_size());
    let ring = if fill == WHITE { format!(" stroke=\"{INK}\"") } else { String::new() };
    let label = disc.label.iter().map(|label| {
        format!(
            "<text x=\"{x}\" y=\"{:.1}\" font-size=\"{size:.1}\">{label}</text>\n",
            y + 0.36 * size
        )
    });
    let circle =
        format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.1}\" fill=\"{fill}\"{ring}/>\n");
    circle + &label.collect::<String>()
}

impl Figure {
    /// Its lines and discs as SVG elements.
    pub(crate) fn elements(&self) -> String {
        let lines: String = self.lines.iter().map(path).collect();
        let discs: String = self.discs.iter().map(circle).collect();
        format!(
            r#"<g fill="none" stroke-width="{:.1}" stroke-linecap="round" stroke-linejoin="round">
{lines}</g>
<g fill="{INK}" stroke-width="{:.1}" font-family="sans-serif" text-anchor="middle">
{discs}</g>
"#,
            self.pen,
            0.7 * self.pen
        )
    }

    /// It as an SVG document.
    pub fn svg(&self) -> String {
        let title =
            if self.is_brussels { "A game of Brussels Sprouts" } else { "A game of Sprouts" };
        document(title, self.frame, self.background, &self.elements())
    }
}

/// `frame` is the top left corner and the size.
pub(crate) fn document(title: &str, frame: [Point; 2], background: &str, elements: &str) -> String {
    let [[x, y], [width, height]] = frame;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}" role="img">
<title>{title}</title>
<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{background}"/>
{elements}</svg>
"#
    )
}
