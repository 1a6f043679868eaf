//! Splits a simplified layout into its independent lands.

use super::layout::Layout;
use super::walk::is_nested;
use crate::partition::Partition;

#[derive(Clone, Default)]
pub(super) struct Splitter {
    land: Layout,
    /// For each letter, the first region met that has it.
    homes: Vec<Option<usize>>,
    /// Each region that is not empty, after a number for its land.
    members: Vec<(usize, usize)>,
    open: Vec<u16>,
}

impl Splitter {
    /// Calls `visit` with a copy of each land, and whether the planar engine can represent it. That
    /// requires spheres and nested inner spots, but not that the land can be drawn in the plane.
    pub fn each_land(&mut self, layout: &Layout, mut visit: impl FnMut(&mut Layout, bool)) {
        let Splitter { land, homes, members, open } = self;
        let regions = layout.regions();
        let mut linked = Partition::new(regions.len());
        homes.clear();
        homes.resize(layout.letters.into(), None);
        for (at, region) in regions.iter().enumerate() {
            for letter in region.corners.iter().filter_map(|corner| corner.port()) {
                if let Some(home) = homes[usize::from(letter)].replace(at) {
                    linked.merge(at, home);
                }
            }
        }
        let alive = |&at: &usize| regions[at].zeros > 0 || !regions[at].corners.is_empty();
        members.clear();
        members.extend((0..regions.len()).filter(alive).map(|at| (linked.class(at), at)));
        members.sort_unstable();
        for members in members.chunk_by(|a, b| a.0 == b.0) {
            land.clear(layout.letters);
            for &(_, at) in members {
                land.push(layout.surfaces[at], regions[at].zeros).extend(&regions[at].corners);
            }
            let planar = land
                .iter()
                .all(|(region, surface)| surface.is_sphere() && is_nested(&region.corners, open));
            visit(land, planar);
        }
    }
}
