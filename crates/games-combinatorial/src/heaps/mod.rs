//! Impartial games on one heap or a few, whose values form sequences and lattices.

mod classic;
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

pub use classic::sequence_report;
use grundy_frame::Game;
pub use misere_quotient::quotient_report;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] = &[
    &subtraction::GAME,
    &octal::GAME,
    &octal::KAYLES,
    &classic::GRUNDYS_GAME,
    &classic::HEXADECIMAL,
    &classic::ALL_BUT,
    &misere_quotient::GAME,
    &lattice_games::GAME,
    &invariant_games::GAME,
];
