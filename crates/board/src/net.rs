//! A drawing as numbered points and segments, and the exact test that none of them touch.

use crate::map::Map;
use crate::plane::{Vector, lies_on, meeting};
use crate::{Geometry, Point, Refusal};

/// Bounds the sweep. A pair of boxes costs one unit, and an exact test about 32.
const MAX_WORK: usize = 40_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Net {
    /// The spots come first, so spot `s` is point `s - 1`.
    pub points: Vec<Point>,
    /// The points of each edge, with both ends.
    pub chains: Vec<Vec<usize>>,
    pub spots: usize,
}

/// A piece of a chain. A free spot is a segment of no length, on no chain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub ends: [usize; 2],
    /// The chain, and the segment's index in it.
    pub place: Option<(usize, usize)>,
}

/// Two segments that touch where they should not.
pub(crate) struct Contact {
    pub earlier: Segment,
    pub later: Segment,
    pub at: Point,
}

impl Net {
    pub fn new(map: &Map, geometry: &Geometry) -> Self {
        let spots = geometry.spots.len();
        let mut net = Net { points: geometry.spots.clone(), chains: Vec::new(), spots };
        for (ends, inner) in map.edges.iter().zip(&geometry.edges) {
            net.add_chain(ends[0].spot - 1, inner, ends[1].spot - 1);
        }
        net
    }

    pub fn add_chain(&mut self, from: usize, inner: &[Point], to: usize) {
        let first = self.points.len();
        self.points.extend(inner);
        self.chains.push([from].into_iter().chain(first..self.points.len()).chain([to]).collect());
    }

    pub fn geometry(&self) -> Geometry {
        let inner = |chain: &Vec<usize>| {
            chain[1..chain.len() - 1].iter().map(|&point| self.points[point]).collect()
        };
        let spots = self.points[..self.spots].to_vec();
        Geometry { spots, edges: self.chains.iter().map(inner).collect() }
    }

    /// The free spots, then each chain in order.
    pub fn segments(&self) -> Vec<Segment> {
        let mut free = vec![true; self.spots];
        for chain in &self.chains {
            (free[chain[0]], free[chain[chain.len() - 1]]) = (false, false);
        }
        let free = (0..self.spots).filter(|&spot| free[spot]);
        let mut all: Vec<_> = free.map(|spot| Segment { ends: [spot; 2], place: None }).collect();
        for (edge, chain) in self.chains.iter().enumerate() {
            let pairs = chain.windows(2).enumerate();
            all.extend(pairs.map(|(k, p)| Segment { ends: [p[0], p[1]], place: Some((edge, k)) }));
        }
        all
    }

    pub fn length(&self, chain: &[usize]) -> f64 {
        chain.windows(2).map(|pair| self.points[pair[0]].distance(self.points[pair[1]])).sum()
    }

    pub fn span(&self, ends: [usize; 2]) -> [Point; 2] {
        [self.points[ends[0]], self.points[ends[1]]]
    }

    /// Segments that share an end touch only if one runs along the other.
    fn touch(&self, one: [usize; 2], other: [usize; 2]) -> Option<Point> {
        let Some(&shared) = one.iter().find(|end| other.contains(end)) else {
            return meeting(self.span(one), self.span(other));
        };
        let far = |ends: [usize; 2]| self.points[ends[usize::from(ends[0] == shared)]];
        let ends = [(far(one), other), (far(other), one)];
        ends.into_iter().find(|&(end, ends)| lies_on(end, self.span(ends))).map(|(end, _)| end)
    }

    /// The contact that comes first if the segments are drawn in order. Sweeps from west to east.
    pub fn first_contact(&self) -> Result<Option<Contact>, Refusal> {
        let segments = self.segments();
        let bounds = |(k, segment): (usize, &Segment)| {
            let [a, b] = self.span(segment.ends);
            ([0, 1].map(|i| a[i].min(b[i])), [0, 1].map(|i| a[i].max(b[i])), k)
        };
        let mut boxes: Vec<_> = segments.iter().enumerate().map(bounds).collect();
        boxes.sort_by(|a, b| a.0[0].total_cmp(&b.0[0]));
        let (mut first, mut limit, mut work) = (None, usize::MAX, 0);
        for (at, &(low, high, one)) in boxes.iter().enumerate() {
            for &(below, above, other) in boxes[at + 1..].iter().take_while(|b| b.0[0] <= high[0]) {
                work += 1;
                if below[1] <= high[1] && above[1] >= low[1] && one.max(other) < limit {
                    work += 32;
                    let (earlier, later) = (segments[one.min(other)], segments[one.max(other)]);
                    if let Some(at) = self.touch(earlier.ends, later.ends) {
                        (first, limit) = (Some(Contact { earlier, later, at }), one.max(other));
                    }
                }
            }
            if work > MAX_WORK {
                return Err(Refusal::new("The lines are too dense to be read.").placed(low));
            }
        }
        Ok(first)
    }
}
