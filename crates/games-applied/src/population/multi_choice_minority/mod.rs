//! Chow and Chau's minority game with any number of rooms.

mod crowd;
mod play;
mod random_play;
mod strategies;
mod sweep;

use grundy_frame::{Family, Game, Question};

pub static GAME: Game = Game {
    name: "multi-choice-minority",
    aliases: &[],
    family: Family::Population,
    summary: "Players learn to pick the emptiest of several rooms",
    rules: "Each turn, each of N players picks one of C rooms, and the emptiest room wins, even if\n\
            nobody is in it. A strategy names a room for each history of the last M winning rooms. Each\n\
            player holds S strategies, and follows the one that would have won most often so far, or\n\
            the first such strategy if there is a tie.",
    references: &["Chow and Chau, Multiple Choice Minority Game, arXiv:cond-mat/0109166"],
    examples: &[
        "multi-choice-minority --players 30 --turns 100 --warm-up 100",
        "multi-choice-minority success --players 30 --history 2",
        "multi-choice-minority play '0 1 2; 1 2 0; 0 0 1; 2 1 2'",
        "multi-choice-minority chance --players 7",
    ],
    questions: &[
        Question::of::<sweep::Sweep>("sweep"),
        Question::of::<sweep::Success>("success"),
        Question::of::<play::Play>("play"),
        Question::of::<random_play::RandomPlay>("chance"),
    ],
};

/// A room is a byte, and one value is kept for no room.
const MAX_ROOMS: usize = 255;
const MAX_STRATEGIES: usize = 1000;
