//! Impartial games on one heap or a few, whose values form sequences and lattices.

mod invariant_games;
mod lattice_games;
mod listing;
mod misere_quotient;
mod morphism;
mod octal;
mod points;
mod set;
mod start;
mod subtraction;
mod terms;

use grundy_frame::Game;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] = &[
    &subtraction::GAME,
    &octal::GAME,
    &misere_quotient::GAME,
    &lattice_games::GAME,
    &invariant_games::GAME,
];
