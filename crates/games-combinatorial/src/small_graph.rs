//! Graphs of at most 128 vertices, as rows of bits.

use crate::impartial::graph_chomp::Labelled;
use grundy_frame::{Error, require};
use grundy_theory::bits::wide_members as members;

pub const MAX_VERTICES: usize = 128;

/// The neighbours of each vertex.
pub fn rows(given: &Labelled) -> Result<Vec<u128>, Error> {
    require!(
        given.names.len() <= MAX_VERTICES,
        "{:.40} has over {MAX_VERTICES} vertices, which is the limit",
        given.title
    );
    Ok(given
        .graph
        .rows
        .iter()
        .map(|row| row.iter().fold(0, |set, vertex| set | 1 << vertex))
        .collect())
}

/// The set of all the vertices.
pub fn all(rows: &[u128]) -> u128 {
    !u128::MAX.unbounded_shl(rows.len() as u32)
}

/// The connected components of the graph on `vertices`.
#[inline]
pub fn components(mut vertices: u128, row: impl Fn(usize) -> u128) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let (mut part, mut new) = (0, vertices & vertices.wrapping_neg());
        while new != 0 {
            part |= new;
            new = members(new).fold(0, |all, vertex| all | row(vertex)) & vertices & !part;
        }
        vertices ^= part;
        (part != 0).then_some(part)
    })
}

/// New numbers for the vertices of a connected graph. They are chosen by what surrounds each vertex,
/// so isomorphic graphs nearly always become equal. Where they do not, only time is lost.
pub struct Numbering {
    /// The old number of each vertex, in the new order.
    old: [u8; MAX_VERTICES],
    new: [u8; MAX_VERTICES],
    len: usize,
}

impl Numbering {
    /// `row` gives a vertex's neighbours among `vertices`, and `colour` anything else that it has.
    #[inline]
    pub fn of(vertices: u128, row: impl Fn(usize) -> u128, colour: impl Fn(usize) -> u32) -> Self {
        let mix = |hash: u32| (hash ^ hash >> 15).wrapping_mul(0x9e37_79b1).rotate_left(13);
        let mut hashes = [0; MAX_VERTICES];
        members(vertices).for_each(|vertex| {
            hashes[vertex] = mix(mix(4 * row(vertex).count_ones() + colour(vertex)))
        });
        // Each round looks one step further, and at what the round before saw.
        for _ in 0..2 {
            let before = hashes;
            for vertex in members(vertices) {
                hashes[vertex] = mix(members(row(vertex))
                    .fold(mix(before[vertex]), |sum, other| sum.wrapping_add(before[other])));
            }
        }
        let first = members(vertices)
            .min_by_key(|&vertex| (row(vertex).count_ones(), hashes[vertex]))
            .unwrap_or(0);
        let (mut old, mut new, mut len, mut seen) =
            ([first as u8; MAX_VERTICES], [0; MAX_VERTICES], 1, 1 << first);
        for nth in 0..vertices.count_ones() as usize {
            let (vertex, start) = (usize::from(old[nth]), len);
            new[vertex] = nth as u8;
            for next in members(row(vertex) & !seen) {
                old[len] = next as u8;
                len += 1;
            }
            seen |= row(vertex);
            old[start..len].sort_unstable_by_key(|&next| hashes[usize::from(next)]);
        }
        Numbering { old, new, len }
    }

    /// The old numbers, in the new order.
    pub fn order(&self) -> impl ExactSizeIterator<Item = usize> {
        self.old[..self.len].iter().map(|&vertex| vertex.into())
    }

    /// A set of its vertices, by their new numbers.
    #[inline]
    pub fn renumbered(&self, set: u128) -> u128 {
        members(set).fold(0, |set, vertex| set | 1 << self.new[vertex])
    }
}
