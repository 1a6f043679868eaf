//! Stochastic games from the user's own file, played in turns or with simultaneous moves.

mod commutes;
mod shuffle;
mod simultaneous;
mod simultaneous_file;
mod transitions;
mod turn_based;
mod turn_file;

use grundy_frame::{Family, Game, Question};

pub static TURN_BASED: Game = Game {
    name: "submixing-stochastic-games",
    aliases: &["stochastic-game"],
    family: Family::Strategy,
    summary: "Turn-based stochastic games with mean, limsup, liminf, parity or discounted payoffs",
    rules: "Each state has a number, called its colour, and belongs to Max or Min. Its owner\n\
            picks an action, which is a probability distribution over the next states. Play\n\
            never ends, and Min pays Max a function of the sequence of colours. A game has one\n\
            row for each transition: state, owner, colour, action, next, probability.",
    references: &["Gimbert and Kelmendi, Submixing and Shift-Invariant Stochastic Games, \
                   arXiv:1401.6575"],
    examples: &[
        "submixing-stochastic-games 'a max 1 stay a; a max 1 toss a 1/2; a max 1 toss b 1/2; \
         b min 4 stay b; b min 4 back a' --payoff limsup",
        "submixing-stochastic-games shuffle 'limsup - liminf'",
    ],
    questions: &[
        Question::of::<turn_based::Solve>("solve"),
        Question::of::<shuffle::Shuffle>("shuffle"),
    ],
};

pub static SIMULTANEOUS: Game = Game {
    name: "commutative-stochastic-games",
    aliases: &["simultaneous-game"],
    family: Family::Strategy,
    summary: "Zero-sum stochastic games with simultaneous moves, such as the Big Match",
    rules: "At each stage one player picks a row and the other a column, simultaneously. These\n\
            choices and the state determine the row player's payoff and the distribution of the\n\
            next state. v_n is the value of the average payoff over n stages. A game has one row\n\
            for each transition: state, row, column, payoff, next, probability. The games\n\
            big-match, one-exit, wheel and drift are built in.",
    references: &["Venel, Commutative Stochastic Games, arXiv:1604.06329"],
    examples: &[
        "commutative-stochastic-games one-exit --stages 4",
        "commutative-stochastic-games limit wheel --stages 2000",
        "commutative-stochastic-games discounted drift --discount 0.9",
        "commutative-stochastic-games commutes big-match",
    ],
    questions: &[
        Question::of::<simultaneous::Solve>("solve"),
        Question::of::<simultaneous::Limit>("limit"),
        Question::of::<simultaneous::Discounted>("discounted"),
        Question::of::<commutes::Commutes>("commutes"),
    ],
};
