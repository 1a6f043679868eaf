//! Thermographs, drawn as in the textbooks: greater values to the left, and temperature upwards.

use super::{COLOURS, Drawn, GRID, HEIGHT, INK, LEGEND_WIDTH, Page, WIDTH, legend, text};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// With more thermographs than this, the labels of their corners would hide one another.
const MAX_LABELLED: usize = 3;

/// The thermograph of one game.
pub struct Walls {
    /// What the legend calls it.
    pub name: String,
    /// The value and the temperature at each corner of its left wall and of its right wall, from
    /// temperature 0 up to the foot of the mast. All are dyadic.
    pub corners: [Vec<[f64; 2]>; 2],
}

fn fraction(number: f64) -> String {
    let denominator =
        (0..=60).map(|power| f64::exp2(power.into())).find(|unit| (number * unit).fract() == 0.0);
    match denominator.unwrap_or(1.0) {
        1.0 => format!("{}", number + 0.0),
        denominator => format!("{}/{denominator}", number * denominator),
    }
}

/// Ticks that cover a range, a power of two apart.
fn ticks(low: f64, high: f64, most: f64) -> Vec<f64> {
    // Far from zero, a float cannot tell close ticks apart.
    let step = ((high - low) / most).max(low.abs() * 1e-9).log2().ceil().exp2();
    let (first, last) = ((low / step).floor(), (high / step).ceil());
    (0..=((last - first) as u32).max(1)).map(|nth| (first + f64::from(nth)) * step).collect()
}

pub(super) fn draw(page: &Page, all: &[Walls]) -> Drawn {
    let corners = || all.iter().flat_map(|walls| walls.corners.iter().flatten());
    let (low, high) =
        corners().fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at[0]), high.max(at[0])));
    let hottest = corners().fold(0.0, |hottest, at| at[1].max(hottest));
    let margin = if high > low { (high - low) / 16.0 } else { 1.0 };
    let across = ticks(low - margin, high + margin, 9.0);
    let up = ticks(0.0, if hottest > 0.0 { 1.2 * hottest } else { 1.0 }, 7.0);
    let (left, top, bottom) = (76.0, 84.0, f64::from(HEIGHT) - 60.0);
    let right = f64::from(if all.len() > 1 { WIDTH - LEGEND_WIDTH } else { WIDTH - 30 });
    let (least, most, ceiling) = (across[0], across[across.len() - 1], up[up.len() - 1]);
    let place = |&[value, t]: &[f64; 2]| {
        let x = left + (right - left) * (most - value) / (most - least);
        (x as i32, (bottom - (bottom - top) * t / ceiling) as i32)
    };
    let anchored = |size, h, v| text(size).pos(Pos::new(h, v));
    let line = |points: &[[f64; 2]], style| {
        page.draw(&PathElement::new(Vec::from_iter(points.iter().map(place)), style))
    };
    for &value in &across {
        line(&[[value, 0.0], [value, ceiling]], GRID.stroke_width(1))?;
        let (x, y) = place(&[value, 0.0]);
        page.draw_text(&fraction(value), &anchored(15, HPos::Center, VPos::Top), (x, y + 8))?;
    }
    for &t in &up {
        line(&[[least, t], [most, t]], if t == 0.0 { INK } else { GRID }.stroke_width(1))?;
        let (x, y) = place(&[most, t]);
        page.draw_text(&fraction(t), &anchored(15, HPos::Right, VPos::Center), (x - 8, y))?;
    }
    let middle = ((left + right) as i32 / 2, (top + bottom) as i32 / 2);
    page.draw_text(
        "value",
        &anchored(17, HPos::Center, VPos::Top),
        (middle.0, bottom as i32 + 32),
    )?;
    let upright = anchored(17, HPos::Center, VPos::Center).transform(FontTransform::Rotate270);
    page.draw_text("temperature", &upright, (20, middle.1))?;

    for (nth, Walls { name, corners }) in all.iter().enumerate() {
        let colour = COLOURS[nth % COLOURS.len()];
        for (side, wall) in corners.iter().enumerate() {
            let foot = wall[wall.len() - 1];
            line(&[&wall[..], &[[foot[0], ceiling]]].concat(), colour.stroke_width(2))?;
            // The walls share their last corner.
            for corner in wall.iter().filter(|&&corner| side == 1 || corner != foot) {
                let (x, y) = place(corner);
                page.draw(&Circle::new((x, y), 3, colour.filled()))?;
                if all.len() <= MAX_LABELLED {
                    let (anchor, shift) = [(HPos::Right, -6), (HPos::Left, 6)][side];
                    let label = format!("({}, {})", fraction(corner[0]), fraction(corner[1]));
                    page.draw_text(
                        &label,
                        &anchored(14, anchor, VPos::Bottom).color(&colour),
                        (x + shift, y - 4),
                    )?;
                }
            }
        }
        if all.len() > 1 {
            let (x, y) = legend(page, right as i32 + 30, nth, name)?;
            page.draw(&PathElement::new([(x - 8, y), (x + 8, y)], colour.stroke_width(2)))?;
        }
    }
    Ok(())
}
