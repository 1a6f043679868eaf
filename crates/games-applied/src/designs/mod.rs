//! Schedules, tables and counts.

mod all_or_nothing_hats;
mod alternating_runs;
mod football_sequences;
mod perpetual_fair_assignment;

use grundy_frame::Game;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] = &[
    &football_sequences::GAME,
    &perpetual_fair_assignment::GAME,
    &all_or_nothing_hats::GAME,
    &alternating_runs::GAME,
];
