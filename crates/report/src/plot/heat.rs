//! A grid of cells, coloured by a number.

use super::{Drawn, INK, Page, fitted, text};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// The corner and the maximum size of the grid, in pixels.
const CORNER: [i32; 2] = [110, 80];
const ROOM: [i32; 2] = [540, 340];

/// Colours are rounded to this many shades on each side of the middle, so that neighbours can be
/// drawn as one.
const SHADES: f64 = 16.0;

/// A number for each cell, with x to the right and y up. Orange is below a middle, and blue above.
pub struct Heat {
    names: [Vec<String>; 2],
    middle: f64,
    cells: Vec<(Option<f64>, String)>,
}

impl Heat {
    /// `names` are those of the columns and the rows, of which there should be at most 100.
    /// `cell` gives a number, or none for a grey cell, and a text that is shown if it fits.
    pub fn new(
        names: [Vec<String>; 2],
        middle: f64,
        cell: impl Fn(usize, usize) -> (Option<f64>, String),
    ) -> Self {
        let [width, height] = names.each_ref().map(Vec::len);
        let cells = (0..width * height).map(|nth| cell(nth % width, nth / width)).collect();
        Heat { names, middle, cells }
    }

    pub(super) fn draw(&self, page: &Page, labels: &[String; 2]) -> Drawn {
        let [width, height] = self.names.each_ref().map(|names| names.len().max(1) as i32);
        let across = (ROOM[1] * width / height).clamp(120, ROOM[0]);
        let x = |nth: usize| CORNER[0] + across * nth as i32 / width;
        let y = |nth: usize| CORNER[1] + ROOM[1] - ROOM[1] * nth as i32 / height;
        let numbers = self.cells.iter().filter_map(|cell| cell.0).filter(|n| n.is_finite());
        let reach = numbers.map(|number| (number - self.middle).abs()).fold(1e-9, f64::max);
        let level = |number: Option<f64>| Some(((number? - self.middle) / reach * SHADES).round());
        let anchored = |size, h| text(size).pos(Pos::new(h, VPos::Center));
        for (row, cells) in self.cells.chunks(width as usize).enumerate() {
            let mut column = 0;
            for run in cells.chunk_by(|a, b| level(a.0) == level(b.0)) {
                let corners = [(x(column), y(row + 1)), (x(column + run.len()), y(row))];
                page.draw(&Rectangle::new(corners, shade(level(run[0].0)).filled()))?;
                column += run.len();
            }
            for (column, (_, words)) in cells.iter().enumerate() {
                let length = words.chars().count() as i32;
                if (1..=across / width / 7).contains(&length) && ROOM[1] / height >= 14 {
                    let centre = ((x(column) + x(column + 1)) / 2, (y(row) + y(row + 1)) / 2);
                    page.draw_text(&fitted(words, 40), &anchored(14, HPos::Center), centre)?;
                }
            }
        }
        let (right, bottom) = (x(width as usize), y(0));
        page.draw(&Rectangle::new([(x(0), CORNER[1]), (right, bottom)], INK))?;
        let longest = self.names[0].iter().map(|name| name.chars().count().min(10)).max();
        let every = (width as usize * (8 * longest.unwrap_or(0) + 10)).div_ceil(across as usize);
        for (nth, name) in self.names[0].iter().enumerate().step_by(every) {
            let place = ((x(nth) + x(nth + 1)) / 2, bottom + 14);
            page.draw_text(&fitted(name, 10), &anchored(15, HPos::Center), place)?;
        }
        for (nth, name) in self.names[1].iter().enumerate().step_by(height as usize / 18 + 1) {
            let place = (x(0) - 8, (y(nth) + y(nth + 1)) / 2);
            page.draw_text(&fitted(name, 10), &anchored(15, HPos::Right), place)?;
        }
        let heading = anchored(16, HPos::Center);
        page.draw_text(&labels[0], &heading, ((x(0) + right) / 2, bottom + 40))?;
        let upright = heading.transform(FontTransform::Rotate270);
        page.draw_text(&labels[1], &upright, (24, CORNER[1] + ROOM[1] / 2))?;
        let are_whole = self.cells.iter().filter_map(|cell| cell.0).all(|n| n.fract() == 0.0);
        for step in -16..=16 {
            let centre = CORNER[1] + ROOM[1] / 2 - 10 * step;
            let corners = [(right + 24, centre - 5), (right + 42, centre + 5)];
            page.draw(&Rectangle::new(corners, shade(Some(step.into())).filled()))?;
            let number = self.middle + reach * f64::from(step) / SHADES;
            if step % 8 == 0 && (!are_whole || number.fract() == 0.0) {
                let number = format!("{number:.*}", if are_whole { 0 } else { 3 });
                page.draw_text(&number, &anchored(15, HPos::Left), (right + 48, centre))?;
            }
        }
        Ok(())
    }
}

/// Both ends are light enough for dark text.
fn shade(level: Option<f64>) -> RGBColor {
    let Some(level) = level else { return RGBColor(0xC8, 0xC8, 0xC8) };
    let end = if level < 0.0 { [0xE6, 0x86, 0x1E] } else { [0x3C, 0x96, 0xD7] };
    let [r, g, b] = end.map(|end| (255.0 - f64::from(255 - end) * level.abs() / SHADES) as u8);
    RGBColor(r, g, b)
}
