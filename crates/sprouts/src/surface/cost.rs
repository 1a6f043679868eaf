//! The cost of a land on a surface, for the search's leaf estimates. It cannot affect a value. On a
//! sphere it has the planar engine's weights, so that the two kinds of land are comparable; a
//! surface multiplies the ways to draw a line.

use super::Surface;
use super::layout::Layout;
use crate::engine::{Cost, LandSize};
use crate::region::{Region, total_lives};

/// The measure of an arranged land.
pub(super) fn of_land(land: &Layout) -> LandSize {
    let moves = land.iter().map(|(region, surface)| moves(region, surface)).sum();
    LandSize { moves, half_lives: 2 * total_lives(land.regions()) as u16 }
}

fn moves(region: &Region, surface: Surface) -> f32 {
    let through = surface.genus().min(if surface.is_orientable() { 1 } else { 2 });
    let cost = Cost::on_surface(&region.corners, 1.0 + surface.genus() as f32, through as f32);
    cost.with_zeros(region.zeros)
}
