//! Sprouts and Brussels Sprouts.

mod brussels;
pub(crate) mod classic;

use grundy_frame::Game;

/// The games of this family, in the order in which they are listed.
pub static GAMES: &[&Game] = &[&classic::GAME, &brussels::GAME];
