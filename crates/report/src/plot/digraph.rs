//! Nodes on a circle, with arrows between them.

use super::{COLOURS, Drawn, INK, Page, fitted, text};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::f64::consts::TAU;

/// The page is square, which leaves room for 32 names.
pub(super) const HEIGHT: u32 = 800;
const CENTRE: Point = (400.0, 430.0);
const RADIUS: f64 = 305.0;
const FAINT: RGBColor = RGBColor(0xC4, 0xC4, 0xC4);

/// Among more nodes than this, arrows that are short are bent inward, away from the nodes between.
const FEW: usize = 10;
const SHORT: f64 = 380.0;

type Point = (f64, f64);

/// Named nodes, clockwise from the top, with labelled arrows and a cycle that stands out.
pub struct Digraph {
    names: Vec<String>,
    arrows: Vec<Arrow>,
}

struct Arrow {
    /// The start, control point and end of a quadratic Bézier curve.
    curve: [Point; 3],
    label: String,
    in_cycle: bool,
}

fn between(a: Point, b: Point, share: f64) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

fn toward(a: Point, b: Point, pixels: f64) -> Point {
    between(a, b, pixels / distance(a, b).max(1e-9))
}

fn pixel(point: Point) -> (i32, i32) {
    (point.0.round() as i32, point.1.round() as i32)
}

fn node(nth: usize, count: usize) -> Point {
    let (sin, cos) = (TAU * nth as f64 / count as f64).sin_cos();
    (CENTRE.0 + RADIUS * sin, CENTRE.1 - RADIUS * cos)
}

fn half_width(text: &str, size: u32) -> f64 {
    0.33 * f64::from(size) * text.chars().count() as f64
}

impl Arrow {
    fn at(&self, share: f64) -> Point {
        let [start, control, end] = self.curve;
        between(between(start, control, share), between(control, end, share), share)
    }

    /// Its rank in the order of drawing, its colour and its width.
    fn style(&self) -> (u8, RGBColor, u32) {
        match (self.in_cycle, self.label.is_empty()) {
            (true, _) => (2, COLOURS[3], 4),
            (_, false) => (1, COLOURS[0], 2),
            _ => (0, FAINT, 1),
        }
    }

    fn draw(&self, page: &Page) -> Drawn {
        let ([start, control, end], (_, colour, width)) = (self.curve, self.style());
        let neck = toward(end, control, 9.0 + 2.0 * f64::from(width));
        let pieces = if distance(control, between(start, end, 0.5)) < 1.0 { 1 } else { 10 };
        let shaft = (0..pieces).map(|nth| self.at(f64::from(nth) / f64::from(pieces)));
        let shaft = shaft.take_while(|&point| distance(point, end) > distance(neck, end));
        let shaft: Vec<_> = shaft.chain([neck]).map(pixel).collect();
        page.draw(&PathElement::new(shaft, colour.stroke_width(width)))?;
        let barb = |side: f64| (neck.0 + side * (end.1 - neck.1), neck.1 - side * (end.0 - neck.0));
        page.draw(&Polygon::new([end, barb(0.42), barb(-0.42)].map(pixel), colour))
    }
}

impl Digraph {
    /// There should be at most 32 names. An arrow is from one of them to another, counted from
    /// zero, and is faint if its label is empty. Those that lead from each node of `cycle` to the
    /// next, and from the last to the first, are highlighted.
    pub fn new(names: Vec<String>, arrows: Vec<(usize, usize, String)>, cycle: &[usize]) -> Self {
        let links: Vec<_> = cycle.iter().zip(cycle.iter().cycle().skip(1)).collect();
        let arrow = |(from, to, label): (usize, usize, String)| {
            let [start, end] = [from, to].map(|nth| node(nth, names.len()));
            let chord = distance(start, end);
            let is_bent = names.len() > FEW && chord < SHORT;
            let bend = if is_bent { (SHORT - chord).min(70.0 + chord / 2.0) } else { 0.0 };
            let control = toward(between(start, end, 0.5), CENTRE, bend);
            let curve = [toward(start, control, 8.0), control, toward(end, control, 8.0)];
            Arrow { curve, label: fitted(&label, 9), in_cycle: links.contains(&(&from, &to)) }
        };
        let joins = |(from, to, _): &(usize, usize, _)| from != to && *from.max(to) < names.len();
        let mut arrows: Vec<_> = arrows.into_iter().filter(joins).map(arrow).collect();
        arrows.sort_by_key(|arrow| arrow.style().0);
        Digraph { names, arrows }
    }

    pub(super) fn draw(&self, page: &Page) -> Drawn {
        let centred = |size| text(size).pos(Pos::new(HPos::Center, VPos::Center));
        self.arrows.iter().try_for_each(|arrow| arrow.draw(page))?;
        let size = if self.names.len() <= 16 { 19 } else { 15 };
        for (nth, name) in self.names.iter().enumerate() {
            let (at, name) = (node(nth, self.names.len()), fitted(name, 8));
            let out = ((at.0 - CENTRE.0) / RADIUS, (at.1 - CENTRE.1) / RADIUS);
            let across = half_width(&name, size) * (1.5 * out.0).clamp(-1.0, 1.0) + 9.0 * out.0;
            page.draw(&Circle::new(pixel(at), 5, INK.filled()))?;
            page.draw_text(&name, &centred(size), pixel((at.0 + across, at.1 + 20.0 * out.1)))?;
        }
        for (arrow, at) in self.labels() {
            let reach = half_width(&arrow.label, size - 2) + 2.0;
            let corners = [(at.0 - reach, at.1 - 9.0), (at.0 + reach, at.1 + 9.0)].map(pixel);
            page.draw(&Rectangle::new(corners, WHITE.filled()))?;
            page.draw(&Rectangle::new(corners, arrow.style().1))?;
            page.draw_text(&arrow.label, &centred(size), pixel(at))?;
        }
        Ok(())
    }

    /// Each label goes where its arrow is clearest of the others, the nodes and the labels so far.
    fn labels(&self) -> Vec<(&Arrow, Point)> {
        let labelled = || self.arrows.iter().rev().filter(|arrow| !arrow.label.is_empty());
        // Labels are about twice as wide as they are high.
        let gap = |a: Point, b: Point| ((a.0 - b.0) / 2.0).hypot(a.1 - b.1);
        let mut placed: Vec<(&Arrow, Point)> = Vec::new();
        for arrow in labelled() {
            let others = labelled().filter(|&other| !std::ptr::eq(other, arrow));
            let lines = others.flat_map(|other| (0..=50).map(|n| other.at(f64::from(n) / 50.0)));
            let room = |at: Point| {
                let ends = labelled().flat_map(|other| [other.curve[0], other.curve[2]]);
                let ends = ends.map(|end| gap(at, end) - 24.0);
                let labels = placed.iter().map(|label| gap(at, label.1) - 22.0);
                let lines = lines.clone().map(|point| gap(at, point));
                (lines.chain(labels).chain(ends).fold(24.0, f64::min).round() as i32, at)
            };
            // Of places that are equally clear, the last is the nearest to the middle.
            let shares = (0..=16).rev().flat_map(|step| [-step, step]);
            let places = shares.map(|step| room(arrow.at(0.5 + f64::from(step) / 40.0)));
            let best = places.max_by_key(|place| place.0);
            placed.extend(best.map(|place| (arrow, place.1)));
        }
        placed
    }
}
