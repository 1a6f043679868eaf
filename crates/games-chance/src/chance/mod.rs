//! Games with coins, dice or cards.

mod adaptive_match;
mod beats;
mod counter_race;
mod last_success_duel;
mod markov_chain;
mod memory_solitaire;
mod pattern_race;
mod penalty_shootout;
mod penney_ante;
mod penney_permutations;
mod random_knockout;

use grundy_frame::Game;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] = &[
    &markov_chain::GAME,
    &pattern_race::GAME,
    &penney_ante::GAME,
    &penney_permutations::GAME,
    &memory_solitaire::GAME,
    &penalty_shootout::GAME,
    &random_knockout::GAME,
    &counter_race::GAME,
    &last_success_duel::GAME,
    &adaptive_match::GAME,
];
