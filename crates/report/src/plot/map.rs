//! A grid of cells, coloured by kind.

use super::{COLOURS, Drawn, INK, LEGEND_WIDTH, Page, legend, text};
use plotters::prelude::*;

/// A larger grid is sampled, since its cells would be smaller than a pixel.
const MAX_CELLS: usize = 340;

/// The kind of each cell of a grid, with x to the right and y up, both from zero.
pub struct Map {
    size: [usize; 2],
    /// The cells that are drawn along each side.
    drawn: [usize; 2],
    cells: Vec<Option<usize>>,
    kinds: Vec<String>,
}

impl Map {
    /// `kind` gives a cell's index in `kinds`, or `None` to leave it blank. Seven kinds have
    /// colours of their own.
    pub fn new(
        size: [usize; 2],
        kinds: &[impl AsRef<str>],
        kind: impl Fn(usize, usize) -> Option<usize>,
    ) -> Self {
        let drawn = size.map(|cells| cells.min(MAX_CELLS));
        let at = |axis: usize, nth: usize| nth * size[axis] / drawn[axis];
        let cell = |nth: usize| kind(at(0, nth % drawn[0]), at(1, nth / drawn[0]));
        let cells = (0..drawn[0] * drawn[1]).map(cell).collect();
        Map { size, drawn, cells, kinds: kinds.iter().map(|kind| kind.as_ref().into()).collect() }
    }

    pub(super) fn draw(&self, page: &Page, labels: &[String; 2]) -> Drawn {
        let [across, up] = self.size.map(|cells| -0.5..cells.max(1) as f64 - 0.5);
        // Cells are square unless the grid is much wider than it is high.
        let width = (340 * self.size[0] / self.size[1].max(1)).clamp(120, 540) as u32;
        let mut chart = super::chart(page)
            .margin_right(LEGEND_WIDTH + 540 - width)
            .y_label_area_size(56)
            .build_cartesian_2d(across, up)?;
        let edge = |axis: usize, nth: usize| {
            (nth * self.size[axis]) as f64 / self.drawn[axis] as f64 - 0.5
        };
        let fill = |kind: usize| COLOURS[kind % COLOURS.len()].filled();
        for (y, row) in self.cells.chunks(self.drawn[0].max(1)).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let corners = [(edge(0, x), edge(1, y)), (edge(0, x + run.len()), edge(1, y + 1))];
                chart.draw_series(run[0].map(|kind| Rectangle::new(corners, fill(kind))))?;
                x += run.len();
            }
        }
        let whole = |place: &f64| {
            if place.fract() == 0.0 { (place + 0.0).to_string() } else { String::new() }
        };
        chart
            .configure_mesh()
            .disable_mesh()
            .axis_style(INK)
            .x_labels((self.size[0] + 1).min(10))
            .y_labels((self.size[1] + 1).min(10))
            .x_label_formatter(&whole)
            .y_label_formatter(&whole)
            .x_desc(&labels[0])
            .y_desc(&labels[1])
            .label_style(text(15))
            .axis_desc_style(text(16))
            .draw()?;
        for (kind, name) in self.kinds.iter().enumerate() {
            let (x, y) = legend(page, 100 + width as i32, kind, name)?;
            page.draw(&Rectangle::new([(x - 7, y - 7), (x + 7, y + 7)], fill(kind)))?;
        }
        Ok(())
    }
}
