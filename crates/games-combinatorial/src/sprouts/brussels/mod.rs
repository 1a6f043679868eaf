//! Brussels Sprouts. The rules and the searches are in `grundy-brussels`.

mod play;
mod setup;
mod solve;
mod tables;

use grundy_frame::{Error, Family, Game, Question};

pub static GAME: Game = Game {
    name: "brussels",
    aliases: &["generalized-brussels-sprouts"],
    family: Family::Sprouts,
    summary: "Brussels Sprouts: join two free tips, and cross the line to make two more",
    rules: "A move joins two free tips without crossing a line, and puts a bar across the curve,\n\
            with a free tip on each side. The last player to move wins.",
    references: &[
        "Das, Myint, Nandi, Sen and Sopena, A theoretical expansion of the Sprout game, arXiv:2311.02388",
        "Ji and Propp, Brussels Sprouts, Noncrossing Trees, and Parking Functions, arXiv:1805.03608",
    ],
    examples: &[
        "brussels 3",
        "brussels solve --tips 3,4 --girth 4",
        "brussels solve --circle 10,1,13,1",
        "brussels lengths 2 --surface klein",
        "brussels random 100 --games 100",
        "brussels play 2 --seed 7",
        "brussels planted 7",
        "brussels table 6 8",
    ],
    questions: &[
        Question::of::<solve::Solve>("solve"),
        Question::of::<play::Lengths>("lengths"),
        Question::of::<play::Random>("random"),
        Question::of::<play::Play>("play"),
        Question::of::<tables::Planted>("planted"),
        Question::of::<tables::Nimbers>("table"),
    ],
};

/// Converts an error of the engine, naming the options that caused it.
fn explained(error: grundy_brussels::Error) -> Error {
    use grundy_brussels::Error::*;
    let place = match error {
        Stopped(why) => return why.into(),
        NoTips(_) => "--tips: ",
        CircleInForest => "--circle does not combine with --forest: ",
        CircleOnSurface => "--circle does not combine with --surface: ",
        GirthOnSurface => "--girth does not combine with --surface: ",
        NoTheorem => {
            "--theorem does not combine with a --girth (4 on a --circle) or with cross-caps in --surface: "
        }
        ShortCircle { .. } => {
            let hint = "Add spots with 0 tips, or lower --girth; --girth 2 allows any cycle.";
            return Error::BadInput(format!("--circle: {error}\n{hint}"));
        }
        _ => "",
    };
    Error::BadInput(format!("{place}{error}"))
}
