//! A drawing as coloured lines and discs, ready to be written as SVG or TikZ.

use crate::{Kind, Mark, Picture, Point, SIZE};
use grundy_sprouts::game::Spot;
use std::collections::BTreeMap;

pub(crate) const INK: &str = "#26282e";
pub(crate) const WHITE: &str = "#ffffff";
const PAPER: &str = "#fbf8f1";
const FAINT: &str = "#9a978f";
/// The first player's lines, then the second's: apart in lightness as well as in hue.
pub(crate) const PLAYERS: [&str; 2] = ["#1d4f91", "#dd7230"];

/// A spot, a tip or the centre of a cross.
pub(crate) struct Disc {
    pub at: Point,
    pub radius: f64,
    /// A white disc has a ring round it.
    pub fill: &'static str,
    /// Digits, or a letter of a position string. So it never needs escaping.
    pub label: Option<String>,
}

impl Disc {
    pub fn font_size(&self) -> f64 {
        let len = self.label.as_ref().map_or(0, String::len);
        self.radius * if len < 3 { 1.1 } else { 2.55 / len as f64 }
    }
}

/// A still picture of a [`Board`](crate::Board).
pub struct Figure {
    pub(crate) lines: Vec<(&'static str, Vec<Point>)>,
    pub(crate) discs: Vec<Disc>,
    /// The width of a line.
    pub(crate) pen: f64,
    /// The top left corner and the size of what is shown.
    pub(crate) frame: [Point; 2],
    pub(crate) background: &'static str,
    pub(crate) is_brussels: bool,
}

impl Figure {
    /// The whole paper. `gap` is the usual distance between lines, which sets the size of everything.
    pub(crate) fn whole(picture: Picture, gap: f64) -> Self {
        Figure::new(
            picture,
            (0.2 * gap + 3.0).min(22.0),
            (0.04 * gap + 1.2).min(5.0),
            &BTreeMap::new(),
        )
    }

    /// Only what is drawn, on white. Spots are larger, since print is smaller than a screen.
    pub(crate) fn cropped(picture: Picture, gap: f64, names: &BTreeMap<Spot, String>) -> Self {
        let radius = 0.33 * gap;
        let figure = Figure::new(picture, radius, radius / 5.0, names);
        let points = || {
            figure
                .lines
                .iter()
                .flat_map(|line| &line.1)
                .chain(figure.discs.iter().map(|disc| &disc.at))
        };
        let span = |axis: usize| {
            let (least, most) = points().fold((SIZE, 0.0_f64), |(least, most), point| {
                (least.min(point[axis]), most.max(point[axis]))
            });
            let margin = 1.25 * radius;
            [
                (least.min(most) - margin).floor(),
                ((most - least).max(0.0) + 2.0 * margin).ceil() + 1.0,
            ]
        };
        let [[left, width], [top, height]] = [0, 1].map(span);
        Figure { frame: [[left, top], [width, height]], background: WHITE, ..figure }
    }

    /// A live spot is a ring with its name or number in it, and a dead one a small dot.
    fn new(picture: Picture, radius: f64, pen: f64, names: &BTreeMap<Spot, String>) -> Self {
        let is_brussels = picture.spots.first().is_some_and(|spot| spot.kind == Kind::Cross);
        let start = if is_brussels { INK } else { FAINT };
        let is_position =
            !is_brussels && picture.lines.first().is_some_and(|line| line.made.is_none());
        let disc = |mark: &Mark| {
            let (share, fill) = match (mark.kind, mark.lives) {
                (Kind::Spot, 0) if is_position && mark.made.is_none() => (0.28, FAINT),
                (Kind::Spot, 0) => (0.45, INK),
                (Kind::Spot, _) => (1.0, WHITE),
                (Kind::Tip, 1..) => (0.4, WHITE),
                (Kind::Cross, _) => (0.3, INK),
                (Kind::Tip, 0) => return None,
            };
            let name = || names.get(&mark.id).cloned().unwrap_or_else(|| mark.id.to_string());
            let label = (mark.kind == Kind::Spot && mark.lives > 0).then(name);
            Some(Disc { at: mark.at, radius: share * radius, fill, label })
        };
        let discs = picture.spots.iter().filter_map(disc).collect();
        let colour = |made: Option<usize>| made.map_or(start, |number| PLAYERS[(number + 1) % 2]);
        let lines =
            picture.lines.into_iter().map(|line| (colour(line.made), line.points)).collect();
        Figure { lines, discs, pen, frame: [[0.0; 2], [SIZE; 2]], background: PAPER, is_brussels }
    }
}
