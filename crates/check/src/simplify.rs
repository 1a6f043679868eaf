//! The simplifications that the checker trusts. `docs/certificates.md` proves that each keeps the
//! game tree.

use crate::position::{Corner, END, Few, LETTERS, ONE, Position, Region, TWO, bit, lives, mix};
use crate::surface::Surface;

/// Steps 1 and 2, in place: dead spots are dropped with the boundaries that they leave empty, and
/// two visits in a row are one. Returns the corners that remain.
fn swept(corners: &mut [Corner], dead: [Corner; 2]) -> &mut [Corner] {
    let (mut walk, mut len) = (0, 0);
    for at in 0..corners.len() {
        let corner = corners[at];
        if corner == END {
            if len == walk {
                continue;
            } else if len > walk + 1
                && corners[walk] >= LETTERS
                && corners[walk] == corners[len - 1]
            {
                (corners[walk], len) = (TWO, len - 1);
            }
            // Step 5 for a boundary: `22` is `1`.
            if corners[walk..len] == [TWO, TWO] {
                (corners[walk], len) = (ONE, len - 1);
            }
            walk = len + 1;
        } else if corner == dead[0] || corner == dead[1] {
            continue;
        } else if corner >= LETTERS && len > walk && corners[len - 1] == corner {
            corners[len - 1] = TWO;
            continue;
        }
        corners[len] = corner;
        len += 1;
    }
    &mut corners[..len]
}

/// Steps 3 and 5 for a region with at most three lives and no free spot: it has one boundary, on
/// which each spot is visited once, and two `2`s are a `1`.
fn joined(corners: &mut [Corner]) -> &mut [Corner] {
    let mut len = 0;
    for at in 0..corners.len() {
        let corner = corners[at];
        match corners[..len].iter().position(|&seen| corner >= LETTERS && seen == corner) {
            _ if corner == END => {}
            Some(first) => corners[first] = TWO,
            None => (corners[len], len) = (corner, len + 1),
        }
    }
    match corners[..len] {
        [] => return &mut [],
        [TWO, TWO] => (corners[0], len) = (ONE, 1),
        [TWO, TWO, other] | [TWO, other, TWO] | [other, TWO, TWO] => {
            (corners[0], corners[1], len) = (ONE, other, 2)
        }
        _ => {}
    }
    corners[len] = END;
    &mut corners[..=len]
}

/// Simplifies a region. If it has fewer than two lives, it is to be dropped, and the error is its
/// only corner or else [`END`].
fn tidy(region: &mut Region, all: &mut [Corner], dead: [Corner; 2]) -> Result<(), Corner> {
    let mut corners = swept(&mut all[region.span.start as usize..region.span.end as usize], dead);
    // The longest region with three lives is like `a.a.b.b.c.c`.
    let own = if region.free > 1 || corners.len() > 12 { 4 } else { lives(region.free, corners) };
    if own <= 3 {
        (corners, region.surface) = (joined(corners), Surface::SPHERE);
        if own < 2 {
            return Err(corners.first().copied().unwrap_or(END));
        }
    } else if region.surface != Surface::SPHERE {
        region.surface = region.surface.limited(region.free, corners);
    }
    region.span.end = region.span.start + corners.len() as u32;
    let (mut sum, mut counts, mut bits) = (u64::from(region.free), 0, 0);
    for &corner in &*corners {
        (counts, bits) = (counts + (1 << (16 * corner.min(3))), bits | bit(corner));
        let is_end = u64::from(corner == END).wrapping_neg();
        (sum, counts) = (sum.wrapping_add(mix(counts) & is_end), counts & !is_end);
    }
    (region.signature, region.bits) = (mix(sum), bits);
    Ok(())
}

impl Position {
    /// The same regions, simplified only in their surfaces.
    pub fn within_limit_genus(mut self) -> Self {
        for region in &mut self.regions {
            let corners = &self.corners[region.span.start as usize..region.span.end as usize];
            region.surface = match lives(region.free, corners) {
                0..=3 => Surface::SPHERE,
                _ => region.surface.limited(region.free, corners),
            };
        }
        self
    }

    /// The position without the letters `dead`, simplified. [`END`] stands for no letter. The first
    /// `simple` regions must have been simplified before.
    pub fn simplified(mut self, simple: usize, dead: [Corner; 2]) -> Self {
        let Position { regions, corners, .. } = &mut self;
        let (mut orphans, mut nth) = (Few::<Corner, 8>::new(), 0..);
        regions.retain_mut(|region| {
            let is_changed =
                nth.next() >= Some(simple) || region.bits & (bit(dead[0]) | bit(dead[1])) != 0;
            // Step 4: a region with fewer than two lives is dropped.
            !is_changed || tidy(region, corners, dead).map_err(|last| orphans.push(last)).is_ok()
        });
        // A letter whose other region was dropped is now visited once, which changes no lives.
        for letter in orphans.into_iter().filter(|&corner| corner >= LETTERS) {
            for region in regions.iter_mut().filter(|region| region.bits & bit(letter) != 0) {
                let own = &mut corners[region.span.start as usize..region.span.end as usize];
                own.iter_mut().filter(|corner| **corner == letter).for_each(|corner| *corner = TWO);
                _ = tidy(region, corners, [END; 2]);
            }
        }
        self
    }
}
