//! Generates the moves inside one shape.
//!
//! A move either joins two boundaries into one, or connects two corners of one boundary and splits
//! the region, with every way of dividing the other boundaries between the sides. Free spots are
//! divided later, so the same list serves any number of them.

use super::shapes::{EMPTY, Image, ShapeId, Shapes};
use super::tier::{LateMoves, Tier, Tiers};
use crate::region::{Corner, boundaries};
use std::ops::{ControlFlow, Range};

/// A move, by what it leaves. The names of its sides are ports of the shape it was made in;
/// numbers past those ports are new letters.
#[derive(Clone, Copy)]
pub(super) struct Move {
    /// The second is `EMPTY` unless the move splits the region.
    pub sides: [Image; 2],
    /// If a side has nothing but the new spot: the other side, for when that one gets no free spot.
    pub alone: Option<(u8, Image)>,
    /// The ports it uses up.
    pub kills: [u16; 2],
    pub killed: u8,
    /// The free spots it is drawn from.
    pub zeros: u8,
    pub new_letters: u16,
    /// Its index among the moves that the generator makes in its shape.
    pub ordinal: u32,
    pub tiers: Tiers,
}

impl Move {
    /// Each side of a split has the new spot on it.
    pub fn splits(&self) -> bool {
        self.sides[1].shape != EMPTY
    }
}

/// Takes each move as it is made. It may clear the shapes, since the generator holds no id.
pub(super) trait Sink: FnMut(&mut Shapes, Move) -> ControlFlow<()> {}
impl<F: FnMut(&mut Shapes, Move) -> ControlFlow<()>> Sink for F {}

/// Inner spots made by a move take names that no spelled shape uses.
const NEW_INNER: u16 = 0x8000;

/// An end of a move: a corner of a boundary, or a free spot.
#[derive(Clone, Copy, Default)]
enum End {
    Corner {
        boundary: usize,
        at: usize,
    },
    #[default]
    Zero,
}

/// Generates every move of a shape, one at a time.
#[derive(Clone, Default)]
pub(super) struct MoveGenerator {
    corners: Vec<Corner>,
    spans: Vec<Range<usize>>,
    /// For each boundary, whether it has no port and equals the one before. Such boundaries are
    /// interchangeable, so only the first is played in and only their number on a side matters.
    repeat: Vec<bool>,
    ports: u16,
    sides: [Vec<Corner>; 2],
    /// For each boundary, the side of the current split it is on.
    second_side: Vec<bool>,
    /// For each inner spot, how often the first side of the current split meets it, and its letter.
    met: Vec<(u8, u16)>,
    /// The ends of the current move, and how many moves came before it.
    ends: [End; 2],
    made: u32,
    /// The first tier of the moves that are wanted, unless all are.
    wanted: Option<Tier>,
    /// Those of the moves so far that have late children, wanted or not.
    pub late: LateMoves,
}

impl MoveGenerator {
    /// Moves drawn from a free spot are made only if there are `zeros`. Given a tier, it makes only
    /// the moves that are first played in that one; they keep their ordinals.
    pub fn each_move(
        &mut self,
        shapes: &mut Shapes,
        id: ShapeId,
        zeros: bool,
        tier: Option<Tier>,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        self.load(shapes, id);
        (self.wanted, self.late) = (tier, LateMoves::default());
        if zeros {
            self.loops_at_zero(shapes, sink)?;
            self.join(End::Zero, End::Zero, shapes, sink)?;
        }
        for boundary in 0..self.spans.len() {
            if self.repeat[boundary] {
                continue;
            }
            for at in self.spans[boundary].clone() {
                let from = End::Corner { boundary, at };
                if zeros {
                    self.join(from, End::Zero, shapes, sink)?;
                }
                for other in boundary + 1..self.spans.len() {
                    if other == boundary + 1 || !self.repeat[other] {
                        for at in self.spans[other].clone() {
                            self.join(from, End::Corner { boundary: other, at }, shapes, sink)?;
                        }
                    }
                }
                for to in at..self.spans[boundary].end {
                    self.split(boundary, at, to, shapes, sink)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn load(&mut self, shapes: &Shapes, id: ShapeId) {
        shapes.spell(id, &mut self.corners);
        (self.ports, self.made) = (shapes[id].ports, 0);
        self.spans.clear();
        self.repeat.clear();
        let (mut start, mut previous) = (0, &[][..]);
        for boundary in boundaries(&self.corners) {
            self.spans.push(start..start + boundary.len());
            self.repeat.push(interchangeable(previous, boundary));
            (start, previous) = (start + boundary.len() + 1, boundary);
        }
    }

    fn hand_over(
        &mut self,
        made: Move,
        shapes: &mut Shapes,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let ordinal = self.made;
        self.made = ordinal.saturating_add(1);
        sink(shapes, Move { ordinal, ..made })
    }

    /// Gives a move its tiers. If it is not wanted, it is only counted, and this says so.
    fn passes_over(&mut self, made: &mut Move, splits: bool) -> bool {
        made.tiers = Tiers::of(made, splits);
        let passes = self.wanted.is_some_and(|tier| tier != made.tiers.first());
        self.made += u32::from(passes);
        self.late.add(made.tiers, splits);
        passes
    }

    /// The move at which the sink broke off, as a certificate writes it after the region.
    /// `zeros_inside` is for a split: the free spots on its first side.
    pub fn describe(&self, zeros_inside: Option<u16>) -> String {
        let [a, b] = self.ends.map(|end| match end {
            End::Corner { boundary, at } => {
                format!("{boundary}.{}", at - self.spans[boundary].start)
            }
            End::Zero => "z".to_owned(),
        });
        let Some(zeros) = zeros_inside else { return format!("{a} {b}") };
        let is_cut =
            |at: usize| matches!(self.ends[0], End::Corner { boundary, .. } if boundary == at);
        let inside = (0..self.spans.len()).filter(|&at| !is_cut(at) && !self.second_side[at]);
        inside.fold(format!("{a} {b} / {zeros}"), |text, boundary| format!("{text} {boundary}"))
    }

    fn blank(&mut self, ends: [End; 2]) -> Move {
        self.ends = ends;
        let nothing = Image { shape: EMPTY, names_at: 0 };
        let mut made = Move {
            sides: [nothing; 2],
            alone: None,
            kills: [0; 2],
            killed: 0,
            zeros: 0,
            new_letters: 0,
            ordinal: 0,
            tiers: Tiers::default(),
        };
        for end in ends {
            match end {
                End::Zero => made.zeros += 1,
                End::Corner { at, .. } => {
                    if let Corner::Port(port) = self.corners[at] {
                        made.kills[usize::from(made.killed)] = port;
                        made.killed += 1;
                    }
                }
            }
        }
        made
    }

    /// A move between two boundaries merges them.
    fn join(
        &mut self,
        from: End,
        to: End,
        shapes: &mut Shapes,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let mut made = self.blank([from, to]);
        if self.passes_over(&mut made, false) {
            return ControlFlow::Continue(());
        }
        let out = &mut self.sides[0];
        out.clear();
        let mut merged = [usize::MAX; 2];
        for (nth, end) in [from, to].into_iter().enumerate() {
            if let End::Corner { boundary, at } = end {
                let (span, used) = (&self.spans[boundary], self.corners[at]);
                let rest =
                    self.corners[at + 1..span.end].iter().chain(&self.corners[span.start..at]);
                let survivor =
                    (used == Corner::One).then_some(Corner::Inner(NEW_INNER + 1 + nth as u16));
                out.extend(survivor);
                out.extend(rest.filter(|&&corner| !same_spot(corner, used)));
                out.extend(survivor);
                merged[nth] = boundary;
            } else {
                out.push(Corner::One);
            }
            out.push(Corner::Inner(NEW_INNER));
        }
        out.push(Corner::End);
        for (boundary, span) in self.spans.iter().enumerate() {
            if !merged.contains(&boundary) {
                out.extend(&self.corners[span.start..=span.end]);
            }
        }
        made.sides[0] = shapes.intern(out);
        self.hand_over(made, shapes, sink)
    }

    /// A loop at a free spot leaves two spots on a circle.
    fn loops_at_zero(&mut self, shapes: &mut Shapes, sink: &mut impl Sink) -> ControlFlow<()> {
        for side in &mut self.sides {
            side.clear();
            side.extend([Corner::Port(self.ports), Corner::Port(self.ports + 1), Corner::End]);
        }
        let made = Move { zeros: 1, new_letters: 2, ..self.blank([End::Zero; 2]) };
        self.share_out(usize::MAX, made, shapes, sink)
    }

    /// A move within one boundary cuts it into two arcs, one for each new region.
    fn split(
        &mut self,
        boundary: usize,
        from: usize,
        to: usize,
        shapes: &mut Shapes,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let (a, b) = (self.corners[from], self.corners[to]);
        if if from == to { a != Corner::One } else { same_spot(a, b) } {
            return ControlFlow::Continue(());
        }
        let mut made = self.blank([from, to].map(|at| End::Corner { boundary, at }));
        let mut letters = self.ports..;
        let mut new_port = || Corner::Port(letters.next().unwrap_or(0));
        let middle = new_port();
        let [left_of_a, left_of_b] =
            [a, b].map(|end| (end == Corner::One && from != to).then(&mut new_port));
        let (span, corners) = (&self.spans[boundary], &self.corners);
        let alive = |corner: &&Corner| !same_spot(**corner, a) && !same_spot(**corner, b);
        let [inside, outside] = &mut self.sides;
        inside.clear();
        inside.extend(left_of_a);
        inside.extend(corners[from..to].iter().skip(1).filter(alive));
        inside.extend(left_of_b);
        inside.extend([middle, Corner::End]);
        outside.clear();
        outside.extend(left_of_b);
        outside.extend(
            corners[to + 1..span.end].iter().chain(&corners[span.start..from]).filter(alive),
        );
        outside.extend(left_of_a);
        outside.extend([middle, Corner::End]);

        // An inner spot with a visit on each arc now lies between the two regions.
        self.met.clear();
        self.met.resize(corners.len() / 2, (0, 0));
        for corner in inside.iter() {
            if let &Corner::Inner(spot) = corner {
                self.met[usize::from(spot)].0 += 1;
            }
        }
        for corner in inside.iter_mut().chain(outside) {
            if let Corner::Inner(spot) = *corner
                && let (1, letter) = &mut self.met[usize::from(spot)]
            {
                if *letter == 0 {
                    *letter = letters.next().unwrap_or(0);
                }
                *corner = Corner::Port(*letter);
            }
        }
        made.new_letters = letters.start - self.ports;
        self.share_out(boundary, made, shapes, sink)
    }

    /// Makes one move for each way to share the boundaries other than `cut` between the sides.
    fn share_out(
        &mut self,
        cut: usize,
        mut made: Move,
        shapes: &mut Shapes,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let arcs = [self.sides[0].len(), self.sides[1].len()];
        self.second_side.clear();
        self.second_side.resize(self.spans.len(), false);
        loop {
            if !self.passes_over(&mut made, true) {
                for (side, arc) in self.sides.iter_mut().zip(arcs) {
                    side.truncate(arc);
                }
                for (boundary, span) in self.spans.iter().enumerate().filter(|&(at, _)| at != cut) {
                    let side = usize::from(self.second_side[boundary]);
                    self.sides[side].extend(&self.corners[span.start..=span.end]);
                }
                made.sides = [shapes.intern(&self.sides[0]), shapes.intern(&self.sides[1])];
                made.alone = self.alone(shapes);
                self.hand_over(made, shapes, sink)?;
            }
            if !self.next_sharing(cut) {
                return ControlFlow::Continue(());
            }
        }
    }

    /// The side that is left if the other dies for want of free spots, with the new spot as a `2`.
    fn alone(&mut self, shapes: &mut Shapes) -> Option<(u8, Image)> {
        let kept = (0..2).find(|&kept| self.sides[1 - kept].len() == 2)?;
        let middle = self.sides[1 - kept][0];
        let side = &mut self.sides[kept];
        let at = side.iter().position(|&corner| corner == middle)?;
        side[at] = Corner::Two;
        let image = shapes.intern(side);
        side[at] = middle;
        Some((kept as u8, image))
    }

    /// Counts like an odometer with one wheel for each run of interchangeable boundaries.
    fn next_sharing(&mut self, cut: usize) -> bool {
        let Some(wheel) = (0..self.spans.len()).find(|&at| at != cut && !self.second_side[at])
        else {
            return false;
        };
        self.second_side[wheel] = true;
        let run = (0..=wheel).rfind(|&at| !self.repeat[at]).unwrap_or(0);
        self.second_side[..run].fill(false);
        true
    }
}

fn same_spot(a: Corner, b: Corner) -> bool {
    matches!(a, Corner::Inner(_)) && a == b
}

/// Whether two spelled boundaries are alike and have no port.
fn interchangeable(a: &[Corner], b: &[Corner]) -> bool {
    // Spelling numbers inner spots in order, so in equal boundaries they differ by a constant.
    let mut shift = None;
    a.len() == b.len()
        && a.iter().zip(b).all(|pair| match pair {
            (Corner::Inner(a), Corner::Inner(b)) => *shift.get_or_insert(b - a) == b - a,
            (a, b) => a == b,
        })
}
