//! A figure as a TikZ picture.

use crate::figure::{INK, WHITE};
use crate::{Figure, Point};
use std::fmt::Write;

/// The length on the page of a unit of the paper, in points. The whole paper is about 7 cm wide.
const UNIT: f64 = 0.2;

/// A colour such as `#1d4f91` in the syntax of xcolor, so that the picture defines no names.
fn colour(hex: &str) -> String {
    let part = |at: usize| u8::from_str_radix(&hex[at..at + 2], 16).unwrap_or(0);
    format!("{{rgb,255:red,{};green,{};blue,{}}}", part(1), part(3), part(5))
}

impl Figure {
    /// It as a `tikzpicture`, which needs only `\usepackage{tikz}`.
    pub fn tikz(&self) -> String {
        let [[left, top], [_, height]] = self.frame;
        let place =
            |[x, y]: Point| format!("({:.2},{:.2})", UNIT * (x - left), UNIT * (top + height - y));
        let mut text = format!(
            "% A Sprouts drawing by grundy. It needs \\usepackage{{tikz}}.\n\
             \\begin{{tikzpicture}}[x=1pt, y=1pt, line width={:.2}pt, line cap=round, line join=round]\n",
            UNIT * self.pen
        );
        for (pen, points) in &self.lines {
            let rows = points
                .chunks(6)
                .map(|row| Vec::from_iter(row.iter().copied().map(place)).join(" -- "));
            _ = writeln!(
                text,
                "\\draw[draw={}] {};",
                colour(pen),
                Vec::from_iter(rows).join("\n  -- ")
            );
        }
        for disc in &self.discs {
            let ring = format!(", draw={}, line width={:.2}pt", colour(INK), 0.7 * UNIT * self.pen);
            let ring = if disc.fill == WHITE { &ring } else { "" };
            let (at, fill, radius) = (place(disc.at), colour(disc.fill), UNIT * disc.radius);
            _ = writeln!(text, "\\path[fill={fill}{ring}] {at} circle[radius={radius:.2}pt];");
            if let Some(label) = &disc.label {
                // The usual font is 10 points high.
                let scale = UNIT * disc.font_size() / 10.0;
                _ = writeln!(
                    text,
                    "\\node[inner sep=0pt, scale={scale:.2}] at {at} {{${label}$}};"
                );
            }
        }
        text + "\\end{tikzpicture}\n"
    }
}
