//! Which points are near which segments, found through a uniform grid.

use crate::SIZE;
use crate::net::Net;
use crate::plane::distance_to;

/// A drawing so tangled that more pairs than this must be looked at is left as it is.
const MAX_LOOKS: usize = 3_000_000;

pub(crate) struct Neighbours {
    /// A point, and the ends of a segment that it is not on.
    pub pairs: Vec<(u32, [u32; 2])>,
}

/// Limits the room of a point and of a segment's ends to the distance between them.
pub(super) fn confine(room: &mut [f64], points: [usize; 3], distance: f64) {
    for point in points {
        if distance < room[point] {
            room[point] = distance;
        }
    }
}

/// Limits the room of each point to its distance from the paper's edge.
pub(super) fn confine_to_paper(room: &mut [f64], net: &Net) {
    for (room, &[x, y]) in room.iter_mut().zip(&net.points) {
        *room = room.min(x.min(y)).min(SIZE - x.max(y));
    }
}

impl Neighbours {
    /// The pairs within `sight` of which some part can move.
    pub fn new(net: &Net, sight: f64, movable: &[bool]) -> Option<Self> {
        let across = (2.0 * SIZE / sight).clamp(1.0, 100.0) as usize;
        let index = |x: f64| ((x * across as f64 / SIZE) as usize).min(across - 1);
        let cells: Vec<_> = net.points.iter().map(|p| index(p[1]) * across + index(p[0])).collect();
        let mut order: Vec<_> = (0..cells.len()).collect();
        order.sort_by_key(|&point| cells[point]);
        let mut starts = vec![0; across * across + 1];
        cells.iter().for_each(|cell| starts[cell + 1] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);

        let (mut pairs, mut looks) = (Vec::new(), 0);
        for segment in net.segments() {
            let (ends, [a, b]) = (segment.ends, net.span(segment.ends));
            let moves = movable[ends[0]] || movable[ends[1]];
            let low = [0, 1].map(|k| index(a[k].min(b[k]) - sight));
            let high = [0, 1].map(|k| index(a[k].max(b[k]) + sight));
            for row in (low[1]..=high[1]).map(|row| row * across) {
                let near = &order[starts[row + low[0]]..starts[row + high[0] + 1]];
                looks += near.len();
                for &point in near.iter().filter(|&&point| moves || movable[point]) {
                    if !ends.contains(&point) && distance_to(net.points[point], [a, b]) < sight {
                        pairs.push((point as u32, ends.map(|end| end as u32)));
                    }
                }
            }
            if looks > MAX_LOOKS {
                return None;
            }
        }
        Some(Neighbours { pairs })
    }

    /// For each point, the least distance in any pair that it is part of, up to `most`. If all
    /// points move by less than half of it, none meets a segment on the way.
    pub fn room(&self, net: &Net, most: f64) -> Vec<f64> {
        let mut room = vec![most; net.points.len()];
        confine_to_paper(&mut room, net);
        for &(point, ends) in &self.pairs {
            let (point, [a, b]) = (point as usize, ends.map(|end| end as usize));
            confine(&mut room, [point, a, b], distance_to(net.points[point], net.span([a, b])));
        }
        room
    }

    /// The [room](Self::room) of each point, up to `sight`.
    pub fn room_within(net: &Net, sight: f64) -> Vec<f64> {
        let count = net.points.len();
        Neighbours::new(net, sight, &vec![true; count])
            .map_or_else(|| vec![0.0; count], |neighbours| neighbours.room(net, sight))
    }
}
