//! Games in which each player has moves of their own.

mod all_numbers_test;
mod describe;
mod domineering;
mod expression;
mod nim_with_cash;
mod written;

use grundy_frame::Game;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] =
    &[&expression::GAME, &domineering::GAME, &all_numbers_test::GAME, &nim_with_cash::GAME];
