//! Meyer's penny flip, against any list of moves.

mod value;

use super::input::{Move, Tolerance, read_back};
use super::operator::{Matrix, basis, measure};
use clap::Args;
use grundy_frame::simulation::{Measure, Simulate};
use grundy_frame::{Ask, Context, Error, Family, Game, Question};
use grundy_input::Input;
use grundy_report::{Report, Table};
use value::{Rotations, Strategies, gates};

pub static GAME: Game = Game {
    name: "quantum-penny-flip",
    aliases: &[],
    family: Family::Quantum,
    summary: "Bring a hidden qubit back to heads, whichever move the other player makes",
    rules: "A hidden qubit starts as heads. Player Q applies any unitary, player P applies a unitary from\n\
            a known list, and Q applies a second unitary without learning P's choice. Q wins if the\n\
            qubit is then measured as heads.",
    references: &[
        "Mishima, Non-Abelian Strategies in Quantum Penny Flip Game, arXiv:1707.00938",
        "Meyer, Quantum strategies, arXiv:quant-ph/9804010",
    ],
    examples: &[
        "quantum-penny-flip 'Rz(pi/2)X,Rz(pi/3)'",
        "quantum-penny-flip play 'I,X,Y' --first H --last H",
    ],
    questions: &[Question::of::<Solve>("solve"), Question::of::<Play>("play")],
};

fn final_state([first, last]: &[Matrix; 2], between: &Move) -> Matrix {
    last * &between.unitary * first * basis(2, 0)
}

fn subject(moves: &[Move]) -> String {
    format!(
        "Quantum penny flip against {} move{}",
        moves.len(),
        if moves.len() > 1 { "s" } else { "" }
    )
}

fn minimum(probabilities: &[f64]) -> f64 {
    probabilities.iter().copied().fold(1.0, f64::min)
}

/// Find moves with which Q wins with certainty, or else the value and optimal mixed strategies
#[derive(Args)]
struct Solve {
    /// P's moves: gates such as X or 'Rz(pi/2)X', matrices such as '0,1;1,0', or their files
    #[arg(default_value = "I,X")]
    moves: Vec<Input>,
    #[command(flatten)]
    tolerance: Tolerance,
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let Solve { moves, tolerance } = self;
        let moves = tolerance.moves(&moves, 2, context)?;
        // Q's probability of winning against each move, using the gates exactly as they are
        // printed.
        let played = |strategies: &Strategies| {
            let mut probabilities = vec![0.0; moves.len()];
            for (weight, pair) in &strategies.q {
                let [first, last] = gates(pair).map(|gate| read_back(&gate, 2, context));
                let pair = [first?, last?];
                for (probability, each) in probabilities.iter_mut().zip(&moves) {
                    *probability += weight * final_state(&pair, each)[0].norm_sqr();
                }
            }
            Ok::<_, Error>(probabilities)
        };
        // A pair of moves wins with certainty if and only if it does so when P chooses uniformly.
        let rotations = Rotations::new(&moves);
        let (upper_bound, pair) = rotations.best_reply(&rotations.uniform());
        let mut strategies =
            Strategies { p: rotations.uniform(), q: vec![(1.0, pair)], upper_bound };
        let is_sure = tolerance.is_sure(minimum(&played(&strategies)?));
        if !is_sure {
            strategies = rotations.strategies(tolerance, context)?;
        }
        let (probabilities, round) = (played(&strategies)?, |number| tolerance.round(number));
        let p_row = |nth: usize| {
            vec![
                moves[nth].name.as_str().into(),
                round(strategies.p[nth]).into(),
                round(probabilities[nth]).into(),
            ]
        };
        let q_row = |(weight, pair): &(f64, _)| {
            let [first, last] = gates(pair);
            (round(*weight) > 0.0).then(|| vec![first.into(), last.into(), round(*weight).into()])
        };
        let report = tolerance
            .report(subject(&moves))
            .labelled_fact("sure_win", "Q wins with certainty", is_sure)
            .labelled_fact(
                "value",
                "value (probability that Q wins)",
                round(minimum(&probabilities)),
            )
            .table(
                Table::new(
                    "q_mix",
                    &["first", "last", "chance"],
                    strategies.q.iter().filter_map(q_row).collect(),
                )
                .labelled("first", "Q's first move")
                .labelled("last", "Q's last move")
                .labelled("chance", "probability"),
            )
            .table(
                Table::new(
                    "p_mix",
                    &["move", "chance", "q_wins"],
                    (0..moves.len()).map(p_row).collect(),
                )
                .labelled("move", "P's move")
                .labelled("chance", "probability")
                .labelled("q_wins", "probability that Q wins"),
            );
        Ok(match strategies.upper_bound - minimum(&probabilities) {
            gap if gap <= tolerance.size => report,
            gap => report
                .note(format!("The tolerance was not reached: the value may be {gap:.1e} higher.")),
        })
    }
}

/// Find the probability that a given pair of Q's moves wins against each move of P's
#[derive(Args)]
struct Play {
    /// P's moves: gates such as X or 'Rz(pi/2)X', matrices such as '0,1;1,0', or their files
    #[arg(default_value = "I,X")]
    moves: Vec<Input>,
    /// Q's first move
    #[arg(long, value_name = "MOVE", allow_hyphen_values = true)]
    first: Input,
    /// Q's last move
    #[arg(long, value_name = "MOVE", allow_hyphen_values = true)]
    last: Input,
    #[command(flatten)]
    tolerance: Tolerance,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Play {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let tolerance = self.tolerance;
        let moves = tolerance.moves(&self.moves, 2, context)?;
        let read = |text| tolerance.unitary(text, [2; 2], context);
        let pair = [read(&self.first)?, read(&self.last)?];
        let states: Vec<_> = moves.iter().map(|each| final_state(&pair, each)).collect();
        let probabilities: Vec<_> = states.iter().map(|state| state[0].norm_sqr()).collect();
        let named = || {
            moves
                .iter()
                .zip(&probabilities)
                .map(|(each, &probability)| (each.name.as_str(), tolerance.round(probability)))
        };
        let rows =
            named().map(|(name, probability)| vec![name.into(), probability.into()]).collect();
        let report = tolerance
            .report(subject(&moves))
            .labelled_fact(
                "sure_win",
                "Q wins with certainty",
                tolerance.is_sure(minimum(&probabilities)),
            )
            .labelled_fact(
                "least",
                "minimum probability that Q wins",
                tolerance.round(minimum(&probabilities)),
            )
            .table(
                Table::new("moves", &["move", "q_wins"], rows)
                    .labelled("move", "P's move")
                    .labelled("q_wins", "probability that Q wins"),
            );
        let measures = named().map(|(name, probability)| {
            Measure::probability(format!("Q wins against {name}"), probability)
        });
        self.simulate.beside(report, context, measures.collect(), &|dice, found| {
            for (found, state) in found.iter_mut().zip(&states) {
                *found = (measure(state, dice)? == 0).into();
            }
            Ok(())
        })
    }
}
