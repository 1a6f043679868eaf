//! Meyer's penny flip, against any list of moves.

mod value;

use super::input::{Move, Tolerance, read_back};
use super::operator::{Operator, basis, measure};
use clap::Args;
use grundy_frame::simulation::{Measure, Simulate};
use grundy_frame::{Ask, Context, Error, Family, Game, Question};
use grundy_report::{Report, Table};
use value::{Mixes, Rotations, gates};

pub static GAME: Game = Game {
    name: "quantum-penny-flip",
    aliases: &[],
    family: Family::Quantum,
    summary: "Bring a hidden qubit back to heads, whichever move the other player makes",
    rules: "A hidden qubit starts as heads. Q applies any unitary, P applies one from a known list,\n\
            and Q applies another without learning which. Q wins if it is then measured as heads.",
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

fn final_state([first, last]: &[Operator; 2], between: &Move) -> Operator {
    last * &between.unitary * first * basis(2, 0)
}

fn subject(moves: &[Move]) -> String {
    format!(
        "Quantum penny flip against {} move{}",
        moves.len(),
        if moves.len() > 1 { "s" } else { "" }
    )
}

fn least(chances: &[f64]) -> f64 {
    chances.iter().copied().fold(1.0, f64::min)
}

/// Find a sure win for Q, or else the value and the best mixes
#[derive(Args)]
struct Solve {
    /// P's moves: gates such as X or 'Rz(pi/2)X', matrices such as '0,1;1,0', or their files
    #[arg(default_value = "I,X")]
    moves: Vec<String>,
    #[command(flatten)]
    tolerance: Tolerance,
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let Solve { moves, tolerance } = self;
        let moves = tolerance.moves(&moves, 2, context)?;
        // Q's chance against each move, with the gates as they are printed.
        let played = |mixes: &Mixes| {
            let mut chances = vec![0.0; moves.len()];
            for (weight, pair) in &mixes.q {
                let [first, last] = gates(pair).map(|gate| read_back(&gate, 2, context));
                let pair = [first?, last?];
                for (chance, each) in chances.iter_mut().zip(&moves) {
                    *chance += weight * final_state(&pair, each)[0].norm_sqr();
                }
            }
            Ok::<_, Error>(chances)
        };
        // A pair wins surely just if it does so against the uniform mix.
        let rotations = Rotations::new(&moves);
        let (most, pair) = rotations.best_reply(&rotations.uniform());
        let mut mixes = Mixes { p: rotations.uniform(), q: vec![(1.0, pair)], most };
        let is_sure = tolerance.is_sure(least(&played(&mixes)?));
        if !is_sure {
            mixes = rotations.mixes(tolerance, context)?;
        }
        let (chances, round) = (played(&mixes)?, |number| tolerance.round(number));
        let p_row = |nth: usize| {
            vec![
                moves[nth].name.as_str().into(),
                round(mixes.p[nth]).into(),
                round(chances[nth]).into(),
            ]
        };
        let q_row = |(weight, pair): &(f64, _)| {
            let [first, last] = gates(pair);
            (round(*weight) > 0.0).then(|| vec![first.into(), last.into(), round(*weight).into()])
        };
        let report = tolerance
            .report(subject(&moves))
            .fact("sure_win", is_sure)
            .fact("value", round(least(&chances)))
            .table(Table::new(
                "q_mix",
                &["first", "last", "chance"],
                mixes.q.iter().filter_map(q_row).collect(),
            ))
            .table(Table::new(
                "p_mix",
                &["move", "chance", "q_wins"],
                (0..moves.len()).map(p_row).collect(),
            ));
        Ok(match mixes.most - least(&chances) {
            gap if gap <= tolerance.size => report,
            gap => report
                .note(format!("The tolerance was not reached: the value may be {gap:.1e} more.")),
        })
    }
}

/// Find what a pair of moves wins for Q against each of P's
#[derive(Args)]
struct Play {
    /// P's moves: gates such as X or 'Rz(pi/2)X', matrices such as '0,1;1,0', or their files
    #[arg(default_value = "I,X")]
    moves: Vec<String>,
    /// Q's first move
    #[arg(long, value_name = "MOVE", allow_hyphen_values = true)]
    first: String,
    /// Q's last move
    #[arg(long, value_name = "MOVE", allow_hyphen_values = true)]
    last: String,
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
        let chances: Vec<_> = states.iter().map(|state| state[0].norm_sqr()).collect();
        let named = || {
            moves
                .iter()
                .zip(&chances)
                .map(|(each, &chance)| (each.name.as_str(), tolerance.round(chance)))
        };
        let rows = named().map(|(name, chance)| vec![name.into(), chance.into()]).collect();
        let report = tolerance
            .report(subject(&moves))
            .fact("sure_win", tolerance.is_sure(least(&chances)))
            .fact("least", tolerance.round(least(&chances)))
            .table(Table::new("moves", &["move", "q_wins"], rows));
        let measures = named()
            .map(|(name, chance)| Measure::probability(format!("Q wins against {name}"), chance));
        self.simulate.beside(report, context, measures.collect(), &|dice, found| {
            for (found, state) in found.iter_mut().zip(&states) {
                *found = (measure(state, dice)? == 0).into();
            }
            Ok(())
        })
    }
}
