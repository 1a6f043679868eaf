//! Lands where no girth is set. All tips of a boundary are then alike and regions are independent,
//! so a land is one region: its surface, and the number of tips on each boundary.

use super::Surface;
use super::drawing::Drawing;
use super::game::Class;
use super::land::{Land, each_split};
use super::moves::Curve;
use std::ops::ControlFlow::{self, Continue};

fn pack(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn unpack(word: u64) -> (u32, u32) {
    ((word >> 32) as u32, word as u32)
}

/// The land of a region, unless it has no move. The key is the surface, then each size of
/// boundary, in order, with the number of boundaries of that size.
fn land(class: Class, surface: Surface, kinds: impl Iterator<Item = (u32, u32)>) -> Option<Land> {
    let mut kinds: Vec<_> = kinds.filter(|&(_, count)| count > 0).collect();
    kinds.sort_unstable();
    let mut key = Vec::with_capacity(kinds.len() + 1);
    key.push(pack(surface.is_orientable().into(), surface.genus()));
    let (mut boundaries, mut tips, mut splits) = (0, 0, 1.0);
    for alike in kinds.chunk_by(|a, b| a.0 == b.0) {
        let (size, count) = (alike[0].0, alike.iter().map(|&(_, count)| count).sum());
        key.push(pack(size, count));
        boundaries += count;
        tips += size * count;
        splits *= count as f32 + 1.0;
    }
    let alive = if class == Class::Forest { boundaries > 1 } else { tips > 1 };
    alive.then(|| Land { key: key.into(), cost: tips as f32 * splits })
}

pub(super) fn lands(drawing: &Drawing) -> Vec<Land> {
    let lands = drawing.regions.iter().filter_map(|region| {
        let kinds = region.boundaries.iter().map(|tips| (tips.len() as u32, 1));
        land(drawing.class, region.surface, kinds)
    });
    lands.collect()
}

pub(super) fn options<B>(
    class: Class,
    key: &[u64],
    mut visit: impl FnMut(Vec<Land>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (orientable, genus) = unpack(key[0]);
    let surface =
        if orientable == 1 { Surface::handles(genus) } else { Surface::cross_caps(genus) };
    let (sizes, mut counts): (Vec<_>, Vec<_>) = key[1..].iter().map(|&word| unpack(word)).unzip();
    let region = |surface, counts: &[u32], new: &[u32]| {
        let old = sizes.iter().copied().zip(counts.iter().copied());
        land(class, surface, old.chain(new.iter().map(|&size| (size, 1))))
    };
    let cuts = if class == Class::Forest { Vec::new() } else { super::surface::cuts(surface) };

    // A move uses two tips and makes two, so sizes add up when boundaries are joined or cut.
    for (kind, &size) in sizes.iter().enumerate() {
        counts[kind] -= 1;
        for other in kind..sizes.len() {
            if counts[other] > 0 {
                counts[other] -= 1;
                visit(Vec::from_iter(region(surface, &counts, &[size + sizes[other]])))?;
                counts[other] += 1;
            }
        }
        // The cuts include each pair of surfaces in both orders, so half of the sizes will do.
        for (first, second) in (1..=size / 2).map(|first| (first, size - first)) {
            cuts.iter().try_for_each(|&cut| match cut {
                Curve::OneSided(rest) if first == 1 => {
                    visit(Vec::from_iter(region(rest, &counts, &[size])))
                }
                Curve::TwoSided(rest) => {
                    visit(Vec::from_iter(region(rest, &counts, &[first, second])))
                }
                Curve::Separating(one, other) => each_split(&counts, |taken| {
                    let left: Vec<_> = counts.iter().zip(taken).map(|(all, n)| all - n).collect();
                    let sides = [region(one, taken, &[first]), region(other, &left, &[second])];
                    visit(sides.into_iter().flatten().collect())
                }),
                Curve::OneSided(_) | Curve::Joining => Continue(()),
            })?;
        }
        counts[kind] += 1;
    }
    Continue(())
}
