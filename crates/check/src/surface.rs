//! Surfaces, and what a line leaves of them. `docs/certificates.md` says why the list is complete.

use crate::position::{Corner, ONE, lives, walks};

/// The largest genus that may be written.
pub const MAX_GENUS: u16 = 16_000;

/// A sphere with some handles, or with at least one cross-cap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Handles(u16),
    CrossCaps(u16),
}

use Surface::{CrossCaps, Handles};

/// What becomes of a region. A line gives two paths, each of which ends at the new spot.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// One region, in which the paths make one boundary.
    Joined(Surface),
    /// One region, in which each path is a boundary.
    Opened(Surface),
    /// A region for each path.
    Split([Surface; 2]),
}

/// The function H of the limit genus.
fn shared(weight: usize) -> usize {
    let half = weight / 2;
    if weight < 8 { 0 } else { shared(half) + shared(weight - half) + half - 3 }
}

impl Surface {
    pub const SPHERE: Surface = Handles(0);

    pub fn is_orientable(self) -> bool {
        matches!(self, Handles(_))
    }

    /// A number that no other surface has.
    pub fn code(self) -> u16 {
        match self {
            Handles(genus) => 2 * genus,
            CrossCaps(genus) => 2 * genus - 1,
        }
    }

    /// The endings of a line between two boundaries, each with whether the second path is reversed.
    pub fn joins(self) -> Vec<(Ending, bool)> {
        let ways = if self.is_orientable() { &[false][..] } else { &[false, true] };
        ways.iter().map(|&reverses| (Ending::Joined(self), reverses)).collect()
    }

    /// The same for a line from a boundary to itself.
    pub fn cuts(self) -> Vec<(Ending, bool)> {
        let split = |near, far| (Ending::Split([near, far]), false);
        let k = match self {
            Handles(g) => {
                let opened = g.checked_sub(1).map(|rest| (Ending::Opened(Handles(rest)), false));
                return (0..=g).map(|i| split(Handles(i), Handles(g - i))).chain(opened).collect();
            }
            CrossCaps(k) => k,
        };
        // The surfaces with the Euler characteristic of a sphere with this many cross-caps.
        let worth = |caps: u16| {
            let orientable = caps.is_multiple_of(2).then_some(Handles(caps / 2));
            (caps > 0).then_some(CrossCaps(caps)).into_iter().chain(orientable)
        };
        let pairs = (0..=k)
            .flat_map(|i| worth(i).flat_map(move |near| worth(k - i).map(move |far| (near, far))));
        let pairs = pairs.filter(|(near, far)| !(near.is_orientable() && far.is_orientable()));
        let two_sided = k.checked_sub(2).into_iter().flat_map(worth).map(Ending::Opened);
        let one_sided = worth(k - 1).map(Ending::Joined);
        let whole = two_sided.chain(one_sided).map(|ending| (ending, true));
        pairs.map(|(near, far)| split(near, far)).chain(whole).collect()
    }

    /// A surface within the limit genus of a region that has more than three lives. A boundary `1`
    /// plays as `22` does, and so weighs as little.
    pub fn limited(self, free: u16, corners: &[Corner]) -> Surface {
        let weigh = |walk: &[Corner]| match walk {
            [ONE] => 2,
            _ => walk.len() + 2 * walk.iter().filter(|&&corner| corner == ONE).count(),
        };
        let weight = 4 * usize::from(free) + walks(corners).map(weigh).sum::<usize>();
        let limit = (lives(free, corners) - 3 + shared(weight)).min(MAX_GENUS.into()) as u16;
        match self {
            Handles(g) => Handles(g.min(limit)),
            CrossCaps(k) => CrossCaps(k.min(2 * limit + 2 - k % 2)),
        }
    }
}
