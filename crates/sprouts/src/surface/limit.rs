//! A genus past which a region's game tree stops changing. `docs/surfaces.md` has the proof.

use super::Surface;
use crate::MAX_SPOTS;
use crate::region::{Corner, Region};

/// A region with at most this many lives plays alike on every surface, however it is bounded.
pub(super) const FEW_LIVES: usize = 3;

/// A life weighs at most two.
pub(super) const MAX_WEIGHT: usize = 6 * MAX_SPOTS;

/// By weight, the handles that pay for spots which both sides of a cut may use. It never falls,
/// and `SHARED[a + b] + 3 >= SHARED[a] + SHARED[b] + a` whenever `4 <= a <= b`.
pub(super) static SHARED: [u32; MAX_WEIGHT + 1] = {
    let (mut table, mut weight) = ([0; MAX_WEIGHT + 1], 8);
    while weight <= MAX_WEIGHT {
        let half = weight / 2;
        table[weight] = table[half] + table[weight - half] + half as u32 - 3;
        weight += 1;
    }
    table
};

/// The handles that a region can tell from one more.
#[derive(Clone, Copy)]
pub(super) struct Limit(u32);

impl Limit {
    pub fn of(region: &Region) -> Self {
        let lives = region.lives();
        if lives <= FEW_LIVES {
            return Limit(0);
        }
        let weights = region.corners.iter().map(|corner| match corner {
            Corner::One => 3,
            Corner::End => 0,
            _ => 1,
        });
        let weight = 4 * usize::from(region.zeros) + weights.sum::<usize>();
        Limit((lives - FEW_LIVES) as u32 + SHARED[weight])
    }

    /// Parity decides which cuts leave an orientable surface, so both parities are kept.
    fn cross_caps(self) -> u32 {
        2 * self.0 + 2
    }

    /// A surface within the limit that gives the same game tree.
    pub fn cap(self, surface: Surface) -> Surface {
        let genus = surface.genus();
        match surface.is_orientable() || self.0 == 0 {
            true => Surface::handles(genus.min(self.0)),
            false => Surface::cross_caps(genus.min(self.cross_caps() - genus % 2)),
        }
    }

    /// The surfaces within the limit whose genus is at most that of `whole`.
    pub fn surfaces(self, whole: Surface) -> impl Iterator<Item = Surface> {
        let cross_caps = if whole.is_orientable() { 0 } else { self.cross_caps() };
        let orientable = (0..=self.0.min(whole.genus())).map(Surface::handles);
        orientable.chain((1..=cross_caps.min(whole.genus())).map(Surface::cross_caps))
    }
}
