//! Spindler's normal play for any number of players: the one who cannot move is the only loser.

mod nim;
mod notation;
mod partizan;
mod sums;

use grundy_frame::{Family, Game, Question};

pub static GAME: Game = Game {
    name: "n-player-normal-play",
    aliases: &[],
    family: Family::Impartial,
    summary: "Nim, sums and partizan games for three or more players",
    rules: "N players move in turn. The one who cannot move loses, and all the others win. Seats are\n\
            numbered in order of play: seat 0, written N, moves next; the last seat, P, has just\n\
            moved; those between are written O. A seat is safe if it can avoid losing even when\n\
            all the others cooperate against it. The outcome is the set of safe seats.",
    references: &[
        "Spindler, An Extension of the Normal Play Convention to N-player Combinatorial Games, arXiv:1903.01375",
    ],
    examples: &[
        "n-player-normal-play 1 2 2",
        "n-player-normal-play solve 1e18 2 --players 5",
        "n-player-normal-play table --heaps 3 --up-to 4",
        "n-player-normal-play sums N O --games 300",
        "n-player-normal-play partizan '{0|*|} + *2'",
    ],
    questions: &[
        Question::of::<nim::Solve>("solve"),
        Question::of::<nim::Outcomes>("table"),
        Question::of::<sums::Sums>("sums"),
        Question::of::<partizan::Partizan>("partizan"),
    ],
};
