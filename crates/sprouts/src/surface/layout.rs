//! A position whose regions carry surfaces.

use super::Surface;
use super::moves::MoveGenerator;
use super::simplify::Simplifier;
use crate::region::{Corner, Region, total_lives};
use hashbrown::HashMap;
use std::ops::ControlFlow;

/// Regions, each on its own surface.
///
/// Inner spots and ports draw on one set of letters, each of which is met exactly twice. An inner
/// spot may lie on two boundaries of its region. A region may be empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// Those past the last surface are spare buffers.
    regions: Vec<Region>,
    pub(super) surfaces: Vec<Surface>,
    /// Every letter is below this.
    pub(super) letters: u16,
}

impl Layout {
    pub(super) fn new(regions: Vec<Region>, surfaces: Vec<Surface>) -> Self {
        let corners = regions.iter().flat_map(|region| &region.corners);
        let letters = corners.filter_map(|&corner| letter(corner)).max().map_or(0, |last| last + 1);
        Layout { regions, surfaces, letters }
    }

    /// Puts a planar position on a surface. If it has several regions, nothing says which of them
    /// would get the handles, so that gives `None` on any surface but the sphere.
    pub fn from_planar(regions: &[Region], surface: Surface) -> Option<Self> {
        if regions.len() > 1 && !surface.is_sphere() {
            return None;
        }
        let (mut regions, mut open, mut letters) = (regions.to_vec(), HashMap::new(), 0);
        // The planar engine numbers each region's inner spots from zero.
        for corner in regions.iter_mut().flat_map(|region| &mut region.corners) {
            let old = *corner;
            if let Corner::Inner(letter) | Corner::Port(letter) = corner {
                *letter = open.remove(&old).unwrap_or_else(|| {
                    open.insert(old, letters);
                    letters += 1;
                    letters - 1
                });
            }
        }
        Some(Layout { surfaces: vec![surface; regions.len()], regions, letters })
    }

    /// The lives left on spots that can still be played.
    pub fn lives(&self) -> usize {
        total_lives(self.simplified().regions())
    }

    /// Visits the position after each move that can be drawn in this layout as it stands.
    /// Children are simplified. Some come more than once, and the order is always the same.
    pub fn each_child<B>(&self, visit: impl FnMut(&Layout) -> ControlFlow<B>) -> ControlFlow<B> {
        MoveGenerator::default().each_child(self, visit)
    }

    pub(super) fn simplified(&self) -> Self {
        let mut layout = self.clone();
        Simplifier::default().simplify(&mut layout, [None; 2]);
        layout
    }

    pub(super) fn regions(&self) -> &[Region] {
        &self.regions[..self.surfaces.len()]
    }

    pub(super) fn regions_mut(&mut self) -> &mut [Region] {
        &mut self.regions[..self.surfaces.len()]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&Region, Surface)> {
        self.regions.iter().zip(self.surfaces.iter().copied())
    }

    /// Removes every region, and makes room for this many letters.
    pub(super) fn clear(&mut self, letters: u16) {
        self.surfaces.clear();
        self.letters = letters;
    }

    /// Adds a region, and returns its corners to be filled in.
    pub(super) fn push(&mut self, surface: Surface, zeros: u16) -> &mut Vec<Corner> {
        let at = self.surfaces.len();
        self.surfaces.push(surface);
        if at == self.regions.len() {
            self.regions.push(Region::default());
        }
        let region = &mut self.regions[at];
        region.zeros = zeros;
        region.corners.clear();
        &mut region.corners
    }
}

#[inline]
pub(super) fn letter(corner: Corner) -> Option<u16> {
    match corner {
        Corner::Inner(letter) | Corner::Port(letter) => Some(letter),
        _ => None,
    }
}
