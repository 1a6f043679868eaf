//! Games in which both players have the same moves.

mod chomp;
mod cram;
mod game_graph;
pub(crate) mod graph_chomp;
mod group_generation;
mod hypergraph_nim;
mod maharaja_nim;
mod n_player_normal_play;
mod nim;
mod node_kayles;
mod nonconstant_zeckendorf;
mod queen;
pub mod sum;
mod triangular_heap_game;
mod wythoff;

use grundy_frame::Game;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] = &[
    &nim::GAME,
    &wythoff::GAME,
    &maharaja_nim::GAME,
    &triangular_heap_game::GAME,
    &hypergraph_nim::GAME,
    &cram::GAME,
    &chomp::GAME,
    &graph_chomp::GAME,
    &node_kayles::GAME,
    &group_generation::GAME,
    &nonconstant_zeckendorf::GAME,
    &n_player_normal_play::GAME,
    &game_graph::GAME,
];
