//! Matrix games and stochastic games.

mod bidding;
mod bidding_chess;
mod bidding_game;
mod equilibrium_transfer;
mod finite_memory_policies;
mod gambit;
mod game_tree;
mod matrix_game;
mod stochastic;

use grundy_frame::Game;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] = &[
    &matrix_game::GAME,
    &game_tree::GAME,
    &equilibrium_transfer::GAME,
    &finite_memory_policies::GAME,
    &stochastic::TURN_BASED,
    &stochastic::SIMULTANEOUS,
    &bidding_game::GAME,
    &bidding_chess::GAME,
];
