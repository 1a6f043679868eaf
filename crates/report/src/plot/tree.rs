//! Game trees.

use super::{COLOURS, Drawn, INK, Page, WIDTH, fitted, text};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::cmp::Ordering;

const TOP: i32 = 100;
const LEVEL: i32 = 76;
const MARGIN: i32 = 24;
const MAX_CHARS: usize = 18;

/// A position, and the moves from it.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// What is written at it.
    pub label: String,
    /// From left to right.
    pub branches: Vec<Branch>,
}

/// A move.
#[derive(Clone, Debug)]
pub struct Branch {
    /// What is written along it.
    pub label: String,
    /// Its colour, by the number of its player.
    pub player: usize,
    /// Whether it must slope to the left or to the right, as the moves of Left and Right do.
    pub slope: Ordering,
    /// Whether it is drawn thick, as a move that is played.
    pub is_marked: bool,
    /// Where it leads.
    pub tree: Tree,
}

/// The pixels that a label takes.
fn room(label: &str) -> i32 {
    16 + 8 * label.chars().count().clamp(5, MAX_CHARS) as i32
}

/// A tree in pixels, measured from the left of the room that it takes.
struct Placed {
    width: i32,
    root: i32,
    /// Where the room of each branch starts.
    branches: Vec<(i32, Placed)>,
}

impl Tree {
    fn height(&self) -> i32 {
        self.branches.iter().map(|branch| branch.tree.height() + 1).max().unwrap_or(0)
    }

    fn place(&self, least_width: i32) -> Placed {
        let (mut branches, mut end) = (Vec::new(), 0);
        for Branch { label, tree, .. } in &self.branches {
            // A label stands halfway up its branch, where there is half the room.
            let placed = tree.place(if label.is_empty() { 0 } else { 2 * room(label) - 16 });
            end += placed.width;
            branches.push((end - placed.width, placed));
        }
        let roots = |slope| {
            let all = self
                .branches
                .iter()
                .zip(&branches)
                .filter(move |(branch, _)| branch.slope == slope);
            all.map(|(_, (start, placed))| start + placed.root)
        };
        let root = match (roots(Ordering::Less).max(), roots(Ordering::Greater).min()) {
            (Some(left), Some(right)) => (left + right) / 2,
            (Some(left), None) => left + LEVEL / 2,
            (None, Some(right)) => right - LEVEL / 2,
            (None, None) => {
                (roots(Ordering::Equal).min().unwrap_or(0)
                    + roots(Ordering::Equal).max().unwrap_or(0))
                    / 2
            }
        };
        let half = room(&self.label).max(least_width) / 2;
        let shift = (half - root).max(0);
        branches.iter_mut().for_each(|branch| branch.0 += shift);
        Placed { width: end.max(root + half) + shift, root: root + shift, branches }
    }

    pub(super) fn size(&self) -> (u32, u32) {
        (
            ((self.place(0).width + 2 * MARGIN) as u32).max(WIDTH),
            (TOP + LEVEL * self.height() + 2 * MARGIN) as u32,
        )
    }

    pub(super) fn draw(&self, page: &Page) -> Drawn {
        let placed = self.place(0);
        self.draw_at(page, &placed, ((self.size().0 as i32 - placed.width) / 2, TOP))
    }

    fn draw_at(&self, page: &Page, placed: &Placed, (left, y): (i32, i32)) -> Drawn {
        let write = |label: &str, (x, y): (i32, i32), size, colour| {
            let half = room(label) / 2 - 7;
            page.draw(&Rectangle::new([(x - half, y - 9), (x + half, y + 9)], WHITE.filled()))?;
            let style = text(size).color(colour).pos(Pos::new(HPos::Center, VPos::Center));
            page.draw_text(&fitted(label, MAX_CHARS), &style, (x, y))
        };
        let root = (left + placed.root, y);
        for (branch, (start, own)) in self.branches.iter().zip(&placed.branches) {
            let (end, colour) =
                ((left + start + own.root, y + LEVEL), &COLOURS[branch.player % COLOURS.len()]);
            page.draw(&PathElement::new(
                [root, end],
                colour.stroke_width(if branch.is_marked { 4 } else { 2 }),
            ))?;
            branch.tree.draw_at(page, own, (left + start, y + LEVEL))?;
            if !branch.label.is_empty() {
                write(&branch.label, ((2 * root.0 + 3 * end.0) / 5, y + 3 * LEVEL / 5), 14, &INK)?;
            }
        }
        match self.label.is_empty() {
            true => page.draw(&Circle::new(root, 4, INK.filled())),
            false => write(&self.label, root, 16, &INK),
        }
    }
}
