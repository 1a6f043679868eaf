//! Games in which each player has moves of their own.

mod all_numbers_test;
mod coloured;
mod colouring;
mod domineering;
mod expression;
mod graph;
mod hackenbush;
mod loopy;
mod nim_with_cash;
mod stones;
mod strip;
mod subtraction;
pub(crate) mod sum;
#[cfg(test)]
mod tests;
mod toads_and_frogs;
mod toppling_dominoes;
mod written;

use grundy_frame::Game;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] = &[
    &expression::GAME,
    &graph::GAME,
    &hackenbush::GAME,
    &domineering::GAME,
    &stones::clobber::GAME,
    &stones::amazons::GAME,
    &stones::konane::GAME,
    &stones::nogo::GAME,
    &toads_and_frogs::GAME,
    &toppling_dominoes::GAME,
    &colouring::COL,
    &colouring::SNORT,
    &subtraction::GAME,
    &all_numbers_test::GAME,
    &nim_with_cash::GAME,
];
