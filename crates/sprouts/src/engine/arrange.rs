//! The canonical arrangement of one region's boundaries, ignoring the names of its letters.
//!
//! The region is read in both directions. In each, every boundary is put at its least rotation and
//! the boundaries are sorted; the lesser reading is the arrangement. Ties give the region's
//! symmetries, as permutations of its ports.

use super::code::{self, Symbol};
use crate::region::{Corner, boundaries, least_rotation};
use std::ops::Range;

/// At most this many symmetries of a region are listed. A land whose region has more may get
/// several keys, which costs time only.
const MAX_SYMMETRIES: usize = 96;

/// A corner without its name. An inner spot is `INNER` plus the distance to its other visit.
type UnnamedCorner = u16;
const ONE: UnnamedCorner = 0;
const TWO: UnnamedCorner = 1;
const PORT: UnnamedCorner = 2;
const INNER: UnnamedCorner = 3;

/// The boundaries read in one direction: each at its least rotation, and then sorted.
#[derive(Clone, Default)]
struct Reading {
    unnamed: Vec<UnnamedCorner>,
    /// Parallel to `unnamed`: the letter at each port.
    letters: Vec<u16>,
    spans: Vec<Range<usize>>,
}

impl Reading {
    fn clear(&mut self) {
        self.unnamed.clear();
        self.letters.clear();
        self.spans.clear();
    }

    /// Closes the boundary that began at `start`.
    fn close(&mut self, start: usize) {
        let turn = least_rotation(&self.unnamed[start..]);
        if turn > 0 {
            self.unnamed[start..].rotate_left(turn);
            self.letters[start..].rotate_left(turn);
        }
        let own = &self.unnamed[start..];
        let after =
            |span: &Range<usize>| (span.len(), &self.unnamed[span.clone()]) <= (own.len(), own);
        let place = self.spans.partition_point(after);
        self.spans.insert(place, start..self.unnamed.len());
    }

    fn boundaries(&self) -> impl Iterator<Item = &[UnnamedCorner]> {
        self.spans.iter().map(|span| &self.unnamed[span.clone()])
    }

    fn ports(&self) -> impl Iterator<Item = u16> {
        let corners = self.spans.iter().flat_map(Range::clone);
        corners.filter(|&at| self.unnamed[at] == PORT).map(|at| self.letters[at])
    }
}

#[derive(Clone, Default)]
pub(super) struct Arrangement {
    best: Reading,
    mirror: Reading,
    mirror_ties: bool,
    tidy: Vec<Corner>,
    open: Vec<usize>,
}

impl Arrangement {
    /// Arranges a region. With `pair`, a boundary `22` becomes `1`, which has the same game tree.
    pub fn arrange(&mut self, corners: &[Corner], pair: bool) {
        self.best.clear();
        self.mirror.clear();
        for boundary in boundaries(corners) {
            self.tidy(boundary, pair);
            self.read_tidy();
        }
        let order = self.best.boundaries().cmp(self.mirror.boundaries());
        self.mirror_ties = order.is_eq();
        if order.is_gt() {
            std::mem::swap(&mut self.best, &mut self.mirror);
        }
    }

    /// Two visits to a spot with nothing between them are one visit.
    fn tidy(&mut self, boundary: &[Corner], pair: bool) {
        self.tidy.clear();
        for &corner in boundary {
            match self.tidy.last_mut() {
                Some(last @ Corner::Inner(_)) if *last == corner => *last = Corner::Two,
                _ => self.tidy.push(corner),
            }
        }
        match self.tidy[..] {
            [first @ Corner::Inner(_), .., last] if first == last => {
                self.tidy[0] = Corner::Two;
                self.tidy.pop();
            }
            _ => {}
        }
        if pair && self.tidy == [Corner::Two; 2] {
            self.tidy.pop();
            self.tidy[0] = Corner::One;
        }
    }

    fn read_tidy(&mut self) {
        let (start, len) = (self.best.unnamed.len(), self.tidy.len());
        self.open.clear();
        for (at, &corner) in self.tidy.iter().enumerate() {
            let unnamed = match (corner, self.open.last()) {
                (Corner::One, _) => ONE,
                (Corner::Port(_), _) => PORT,
                // In the plane, inner spots nest like brackets.
                (Corner::Inner(_), Some(&first)) if self.tidy[first] == corner => {
                    self.open.pop();
                    self.best.unnamed[start + first] += (at - first) as UnnamedCorner;
                    INNER + (len - (at - first)) as UnnamedCorner
                }
                (Corner::Inner(_), _) => {
                    self.open.push(at);
                    INNER
                }
                _ => TWO,
            };
            self.best.unnamed.push(unnamed);
            self.best.letters.push(corner.port().unwrap_or(0));
        }
        debug_assert!(self.open.is_empty());
        let reverse = |&unnamed: &UnnamedCorner| {
            if unnamed < INNER { unnamed } else { 2 * INNER + len as UnnamedCorner - unnamed }
        };
        self.mirror.unnamed.extend(self.best.unnamed[start..].iter().rev().map(reverse));
        self.mirror.letters.extend(self.best.letters[start..].iter().rev());
        self.best.close(start);
        self.mirror.close(start);
    }

    /// The letters at the ports, in the arranged order.
    pub fn ports(&self) -> impl Iterator<Item = u16> {
        self.best.ports()
    }

    pub fn encode(&self, out: &mut code::Builder) {
        out.clear();
        for (nth, boundary) in self.best.boundaries().enumerate() {
            if nth > 0 {
                out.push(Symbol::Next);
            }
            for (at, &unnamed) in boundary.iter().enumerate() {
                out.push(match unnamed {
                    ONE => Symbol::One,
                    TWO => Symbol::Two,
                    PORT => Symbol::Port,
                    _ if at + usize::from(unnamed - INNER) < boundary.len() => Symbol::Open,
                    _ => Symbol::Close,
                });
            }
        }
        out.push(Symbol::Stop);
    }

    /// Appends the permutations of the ports that leave the region as it is, and returns how
    /// many there are besides the identity. Without any, it appends nothing.
    pub fn symmetries(&self, ports: usize, out: &mut Vec<u16>) -> usize {
        if ports < 2 {
            return 0;
        }
        let generators = self.generators(ports);
        let mut group: Vec<u16> = (0..ports as u16).collect();
        let mut next = 0;
        while next < group.len() {
            for generator in generators.chunks(ports) {
                let known = group.len();
                for &port in generator {
                    group.push(group[next + usize::from(port)]);
                }
                let (old, new) = group.split_at(known);
                if known == ports * MAX_SYMMETRIES || old.chunks(ports).any(|old| old == new) {
                    group.truncate(known);
                }
            }
            next += ports;
        }
        if group.len() > ports {
            out.extend(&group);
        }
        group.len() / ports - 1
    }

    /// The mirror, each boundary's smallest turn, and each exchange of equal neighbours.
    fn generators(&self, ports: usize) -> Vec<u16> {
        let mut generators = Vec::new();
        if self.mirror_ties {
            let letters: Vec<u16> = self.best.ports().collect();
            let place = |letter| letters.iter().position(|&own| own == letter).unwrap_or(0) as u16;
            generators.extend(self.mirror.ports().map(place));
        }
        let mut turn = |span: Range<usize>, by: usize| {
            let start = generators.len();
            if start < ports * 16 {
                generators.extend(0..ports as u16);
                generators[start..][span].rotate_left(by);
            }
        };
        let count =
            |unnamed: &[UnnamedCorner]| unnamed.iter().filter(|&&unnamed| unnamed == PORT).count();
        let (mut first, mut previous) = (0, &[][..]);
        for boundary in self.best.boundaries() {
            let (own, len) = (count(boundary), boundary.len());
            let repeats = |&period: &usize| {
                len % period == 0 && boundary[period..] == boundary[..len - period]
            };
            if let Some(period) = (1..len).find(repeats).filter(|_| own > 0) {
                turn(first..first + own, count(&boundary[..period]));
            }
            if own > 0 && previous == boundary {
                turn(first - own..first + own, own);
            }
            (first, previous) = (first + own, boundary);
        }
        generators
    }
}
