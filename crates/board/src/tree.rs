//! A tree of boards, as one SVG document.

use crate::figure::{INK, PLAYERS, WHITE};
use crate::{Figure, Point, svg};
use std::fmt::Write;

/// The room for a board, and for a board with its caption and the line from its parent.
const BOARD: f64 = 150.0;
const CELL: Point = [190.0, 216.0];

/// A board, with the boards that moves lead to.
pub struct Tree {
    /// The board.
    pub figure: Figure,
    /// Its caption.
    pub caption: String,
    /// The trees below it.
    pub children: Vec<Tree>,
}

impl Tree {
    fn leaves(&self) -> usize {
        self.children.iter().map(Tree::leaves).sum::<usize>().max(1)
    }

    fn levels(&self) -> usize {
        1 + self.children.iter().map(Tree::levels).max().unwrap_or(0)
    }

    /// The tree as an SVG document. It grows downwards, or to the right if it has more levels than
    /// leaves, so that it is as wide as a slide is.
    pub fn svg(&self) -> String {
        let (leaves, levels) = (self.leaves(), self.levels());
        let is_sideways = levels > leaves;
        let counts = if is_sideways { [levels, leaves] } else { [leaves, levels] };
        let cell = if is_sideways { [CELL[0] + 30.0, CELL[1] - 26.0] } else { CELL };
        let mut page = Page { elements: String::new(), is_sideways, cell };
        page.add(self, 0, 0);
        let size = [0, 1].map(|axis| cell[axis] * counts[axis] as f64);
        svg::document("A winning strategy in Sprouts", [[0.0; 2], size], WHITE, &page.elements)
    }
}

struct Page {
    elements: String,
    is_sideways: bool,
    cell: Point,
}

impl Page {
    /// Draws a tree whose leaves start at the place `first`. Returns the centre of its root's board.
    fn add(&mut self, tree: &Tree, level: usize, first: usize) -> Point {
        let (across, along) = (first as f64 + tree.leaves() as f64 / 2.0, level as f64 + 0.5);
        let [x, y] = if self.is_sideways { [along, across] } else { [across, along] };
        let [x, y] = [x * self.cell[0], y * self.cell[1] - 10.0];
        let [[left, top], [width, height]] = tree.figure.frame;
        // A small drawing is not enlarged to fill its place, so that spots keep about one size.
        let scale = BOARD / width.max(height).max(600.0);
        let caption = tree.caption.replace('&', "&amp;").replace('<', "&lt;");
        let size = (CELL[0] / 0.56 / tree.caption.chars().count() as f64).min(16.0);
        _ = write!(
            self.elements,
            "<g transform=\"translate({x} {y}) scale({scale:.4}) translate({} {})\">\n{}</g>\n\
             <text x=\"{x}\" y=\"{}\" fill=\"{INK}\" font-family=\"sans-serif\" font-size=\"{size:.1}\" text-anchor=\"middle\">{caption}</text>\n",
            -left - width / 2.0,
            -top - height / 2.0,
            tree.figure.elements(),
            y + BOARD / 2.0 + 18.0
        );
        let mut next = first;
        for child in &tree.children {
            let [to_x, to_y] = self.add(child, level + 1, next);
            next += child.leaves();
            let half = BOARD / 2.0;
            let route = match self.is_sideways {
                true => format!(
                    "M{} {y}H{}V{to_y}H{}",
                    x + half + 12.0,
                    (x + to_x) / 2.0,
                    to_x - half - 12.0
                ),
                false => format!(
                    "M{x} {}V{}H{to_x}V{}",
                    y + half + 26.0,
                    y + half + 44.0,
                    to_y - half - 4.0
                ),
            };
            let colour = PLAYERS[level % 2];
            _ = writeln!(
                self.elements,
                "<path d=\"{route}\" fill=\"none\" stroke=\"{colour}\" stroke-dasharray=\"2 3\"/>"
            );
        }
        [x, y]
    }
}
