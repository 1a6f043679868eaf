//! Games of many players, who adapt or are ranked.

mod multi_choice_minority;
mod rank_competition;
mod reality_game;
mod runs;

use grundy_frame::Game;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] =
    &[&multi_choice_minority::GAME, &reality_game::GAME, &rank_competition::GAME];
