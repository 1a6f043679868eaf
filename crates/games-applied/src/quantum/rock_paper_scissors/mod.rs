//! Rock, scissors and paper on two entangled qutrits.

mod reply;

use super::expression::number;
use super::input::{Move, Tolerance, in_units, read_back};
use super::operator::*;
use super::spelling;
use clap::Args;
use grundy_exact::{Rational, to_f64, zero_sum};
use grundy_frame::simulation::{Measure, Simulate};
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::Input;
use grundy_input::numbers::within;
use grundy_report::plot::{Plot, Scale, Series, Style};
use grundy_report::{Report, Table, Value};
use reply::Form;

pub static GAME: Game = Game {
    name: "quantum-rock-paper-scissors",
    aliases: &[],
    family: Family::Quantum,
    summary: "Play rock, scissors and paper on entangled qutrits, and see if the cycle survives",
    rules: "Each player has a qutrit: 0 is rock, 1 scissors and 2 paper. Each beats the next, for a payoff\n\
            of 1. Starting from |00>, an entangling unitary J acts, then each player's unitary, then\n\
            the inverse of J, and both qutrits are measured. The default J and moves are this\n\
            program's own, not the paper's.",
    references: &["Stohler and Fischbach, Non-Transitive Quantum Games, arXiv:quant-ph/0307072"],
    examples: &[
        "quantum-rock-paper-scissors swap --angle pi/9",
        "quantum-rock-paper-scissors sweep swap",
        "quantum-rock-paper-scissors play F X",
        "quantum-rock-paper-scissors reply F",
    ],
    questions: &[
        Question::of::<Payoffs>("payoffs"),
        Question::of::<Sweep>("sweep"),
        Question::of::<Play>("play"),
        Question::of::<Reply>("reply"),
    ],
};

const TITLE: &str = "Quantum rock, scissors, paper";

/// The key and the label of each outcome.
const OUTCOMES: [(&str, &str); 3] = [
    ("a_wins", "probability that A wins"),
    ("draw", "probability of a draw"),
    ("b_wins", "probability that B wins"),
];

/// The place in [`OUTCOMES`] of the basis state 3a + b.
fn result(state: usize) -> usize {
    [1, 0, 2][(state % 3 + 3 - state / 3) % 3]
}

/// The probability of each of the [`OUTCOMES`].
fn outcome(state: &Matrix) -> [f64; 3] {
    let mut probabilities = [0.0; 3];
    (0..9).for_each(|nth| probabilities[result(nth)] += state[nth].norm_sqr());
    probabilities
}

struct Entangler {
    start: Matrix,
    inverse: Matrix,
}

impl Entangler {
    fn new(j: &Matrix) -> Self {
        Entangler { start: j * basis(9, 0), inverse: j.adjoint() }
    }

    /// exp(ig(K + K†)) for K = X⊗X. Since K³ = I, the sum has only the eigenvalues 2 and -1.
    fn of_angle(angle: f64) -> Self {
        let (k, rest) = (shift(3).kronecker(&shift(3)), Complex::cis(-angle));
        let b = (Complex::cis(2.0 * angle) - rest) / 3.0;
        Entangler::new(&(identity(9) * (b + rest) + (k.adjoint() + k) * b))
    }

    fn state(&self, a: &Matrix, b: &Matrix) -> Matrix {
        &self.inverse * (a.kronecker(b) * &self.start)
    }

    /// A's payoff for each pair of moves.
    fn payoffs(&self, moves: &[Move]) -> Vec<Vec<f64>> {
        let payoff = |a: &Move, b: &Move| {
            let [wins, _, loses] = outcome(&self.state(&a.unitary, &b.unitary));
            wins - loses
        };
        moves.iter().map(|a| moves.iter().map(|b| payoff(a, b)).collect()).collect()
    }

    /// B's payoff against a move. The final state is linear in B's entries.
    fn form(&self, a: &Matrix) -> Form {
        let unit = |nth: usize| square(3, &|row, column| real((row + 3 * column == nth).into()));
        let states: Vec<_> = (0..9).map(|nth| self.state(a, &unit(nth))).collect();
        let map = square(9, &|row, column| states[column][row]);
        Form(map.adjoint() * diagonal(9, &|state| real(result(state) as f64 - 1.0)) * map)
    }
}

fn angle(text: &str) -> Result<f64, String> {
    let angle = number(text)?;
    let error = || "it must be a real angle from -1000 to 1000".to_owned();
    (angle.im == 0.0 && angle.re.abs() <= 1e3).then_some(angle.re).ok_or_else(error)
}

#[derive(Args)]
#[command(about = None, long_about = None)]
struct Setting {
    /// The entangling angle: 0 gives the classical game, and 2pi/9 gives maximal entanglement
    #[arg(long, default_value = "2pi/9", value_parser = angle, allow_hyphen_values = true)]
    angle: f64,
    /// Your own entangler: a matrix of 9 rows, its file, or gates such as 'kron(F,X)'
    #[arg(long, value_name = "MATRIX", conflicts_with = "angle", allow_hyphen_values = true)]
    entangler: Option<Input>,
    #[command(flatten)]
    tolerance: Tolerance,
}

impl Setting {
    fn read(&self, context: &Context) -> Result<(Entangler, Report), Error> {
        let (game, how) = match &self.entangler {
            Some(text) => (
                Entangler::new(&self.tolerance.unitary(text, [9, 3], context)?),
                "with the given entangler".to_owned(),
            ),
            None => (
                Entangler::of_angle(self.angle),
                format!("at the angle {}", spelling::angle(self.angle)),
            ),
        };
        Ok((game, self.tolerance.report(format!("{TITLE} {how}"))))
    }

    fn with_outcome(&self, report: Report, probabilities: [f64; 3]) -> Report {
        let add = |report: Report, ((key, label), probability)| {
            report.labelled_fact(key, label, self.tolerance.round(probability))
        };
        OUTCOMES.into_iter().zip(probabilities).fold(report, add)
    }
}

#[derive(Args)]
#[command(about = None, long_about = None)]
struct Moves {
    /// The moves of both players: shift, swap, or your own gates, matrices or files
    #[arg(default_value = "swap")]
    moves: Vec<Input>,
}

impl Moves {
    fn read(&self, tolerance: Tolerance, context: &Context) -> Result<Vec<Move>, Error> {
        let set = match &self.moves[..] {
            [name] if **name == *"shift" => [identity(3), shift(3), shift(3).adjoint()],
            [name] if **name == *"swap" => [0, 1, 2].map(|state| swap(3, 0, state)),
            own => return tolerance.moves(own, 3, context),
        };
        let named = ["rock", "scissors", "paper"].into_iter().zip(set);
        Ok(named.map(|(name, unitary)| Move { name: name.to_owned(), unitary }).collect())
    }
}

/// One move beats another if it has a positive payoff against it, whether played by A or by B.
fn beats(payoffs: &[Vec<f64>], tolerance: Tolerance) -> Vec<Vec<bool>> {
    let all = 0..payoffs.len();
    let beats = |a: usize, b: usize| payoffs[a][b].min(-payoffs[b][a]) > tolerance.size;
    all.clone().map(|a| all.clone().map(|b| beats(a, b)).collect()).collect()
}

/// Whether a relation has a cycle, and whether it is transitive, from Warshall's closure.
fn shape(relation: &[Vec<bool>]) -> [bool; 2] {
    let (mut closure, size) = (relation.to_vec(), relation.len());
    for via in 0..size {
        for (a, b) in (0..size * size).map(|nth| (nth / size, nth % size)) {
            closure[a][b] |= closure[a][via] && closure[via][b];
        }
    }
    [(0..size).any(|nth| closure[nth][nth]), closure == relation]
}

/// Find the payoff table, whether "beats" still has a cycle, and optimal mixed strategies
#[derive(Args)]
struct Payoffs {
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    setting: Setting,
}

impl Ask for Payoffs {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (tolerance, (game, report)) = (self.setting.tolerance, self.setting.read(context)?);
        let moves = self.moves.read(tolerance, context)?;
        let (payoffs, size) = (game.payoffs(&moves), moves.len());
        let beats = beats(&payoffs, tolerance);
        let [cycle, transitive] = shape(&beats);
        let top =
            beats.iter().position(|row| row.iter().filter(|&&beats| beats).count() + 1 == size);
        // Noise must not break ties.
        let units = |&payoff: &f64| in_units((payoff * 1e12).round() / 1e12);
        let table: Vec<_> = payoffs.iter().map(|row| row.iter().map(units).collect()).collect();
        let solution = zero_sum(&table, context)?;
        let float = |number: &Rational| tolerance.round(to_f64(number));
        let name = |nth: usize| Value::from(moves[nth].name.as_str());
        let row = |nth: usize| {
            let (a, b) = (nth / size, nth % size);
            vec![name(a), name(b), tolerance.round(payoffs[a][b]).into(), beats[a][b].into()]
        };
        Ok(report
            .labelled_fact("cycle", "\"beats\" has a cycle", cycle)
            .labelled_fact("transitive", "\"beats\" is transitive", transitive)
            .labelled_fact("beats_all", "move that beats all others", top.map(name))
            .labelled_fact(
                "value",
                "value of the game to A",
                float(&(solution.value / in_units(1.0))),
            )
            .labelled_fact(
                "a_mix",
                "A's optimal mixed strategy",
                Value::list(solution.row_mix.iter().map(float)),
            )
            .labelled_fact(
                "b_mix",
                "B's optimal mixed strategy",
                Value::list(solution.column_mix.iter().map(float)),
            )
            .table(
                Table::new(
                    "payoffs",
                    &["a", "b", "payoff", "beats"],
                    (0..size * size).map(row).collect(),
                )
                .labelled("a", "A's move")
                .labelled("b", "B's move")
                .labelled("payoff", "payoff to A")
                .labelled("beats", "A's move beats B's"),
            ))
    }
}

/// Follow the payoffs and the cycle as the angle goes through its period, from 0 to 2pi/3
#[derive(Args)]
struct Sweep {
    #[command(flatten)]
    moves: Moves,
    /// The number of equal steps
    #[arg(long, value_name = "N", default_value = "36", value_parser = within(1..=10_000_usize))]
    steps: usize,
    #[command(flatten)]
    tolerance: Tolerance,
}

impl Ask for Sweep {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (tolerance, moves) = (self.tolerance, self.moves.read(self.tolerance, context)?);
        require!((2..=4).contains(&moves.len()), "a sweep takes from 2 to 4 moves");
        // This entangler treats the players alike, so the other pairs have the opposite payoffs.
        let mut pairs: Vec<_> =
            (0..moves.len()).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
        if moves.len() == 3 {
            pairs = vec![(0, 1), (1, 2), (2, 0)];
        }
        let name = |&(a, b): &(usize, usize)| format!("{}_vs_{}", moves[a].name, moves[b].name);
        let names: Vec<_> = pairs.iter().map(name).collect();
        let is_distinct = (0..moves.len()).all(|b| (0..b).all(|a| moves[a].name != moves[b].name));
        require!(is_distinct, "a move is given twice");
        let mut curves = vec![Vec::new(); pairs.len()];
        let (rows, stopped) = Error::until_stopped((0..=self.steps).map(|step| {
            context.check()?;
            let angle = std::f64::consts::TAU / 3.0 * step as f64 / self.steps as f64;
            let payoffs = Entangler::of_angle(angle).payoffs(&moves);
            let mut row =
                vec![tolerance.round(angle).into(), shape(&beats(&payoffs, tolerance))[0].into()];
            for (curve, &(a, b)) in curves.iter_mut().zip(&pairs) {
                curve.push((angle, tolerance.round(payoffs[a][b])));
                row.push(tolerance.round(payoffs[a][b]).into());
            }
            Ok(row)
        }))?;
        let columns = [&["angle".to_owned(), "cycle".to_owned()], &names[..]].concat();
        let report = tolerance.report(format!("{TITLE} at {} angles", self.steps + 1));
        let report = report.covering(stopped, format_args!("the first {} angles", rows.len()));
        let table = Table::new("angles", &columns, rows).labelled("cycle", "has a cycle");
        Ok(report.table(table).plot(move || {
            // Marks and lines alternate, so that curves that coincide are both seen.
            let series = |nth: usize| {
                let style = [Style::Line, Style::Line, Style::Points][nth % 3];
                Series::new(names[nth].replace("_vs_", " vs "), style, curves[nth].iter().copied())
            };
            Plot::series(TITLE, (0..names.len()).map(series).collect(), [Scale::Real; 2])
                .axes("entangling angle", "payoff of the first move")
        }))
    }
}

/// Find the probability of each outcome when A and B make given moves
#[derive(Args)]
struct Play {
    /// A's move: gates such as F or 'Swap(0,1)', a matrix, or its file
    a: Input,
    /// B's move
    b: Input,
    #[command(flatten)]
    setting: Setting,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Play {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (tolerance, (game, report)) = (self.setting.tolerance, self.setting.read(context)?);
        let read = |text| tolerance.unitary(text, [3; 2], context);
        let state = game.state(&read(&self.a)?, &read(&self.b)?);
        let probabilities = outcome(&state);
        let report = report.labelled_fact(
            "payoff",
            "expected payoff to A",
            tolerance.round(probabilities[0] - probabilities[2]),
        );
        let named = ["A wins", "draw", "B wins"].into_iter().zip(probabilities);
        let measures = named
            .map(|(name, probability)| Measure::probability(name, tolerance.round(probability)));
        self.simulate.beside(
            self.setting.with_outcome(report, probabilities),
            context,
            measures.collect(),
            &|dice, found| measure(&state, dice).map(|state| found[result(state)] = 1.0),
        )
    }
}

/// Find B's best unitary against a move of A's
#[derive(Args)]
struct Reply {
    /// A's move: gates such as F or 'Swap(0,1)', a matrix, or its file
    a: Input,
    #[command(flatten)]
    setting: Setting,
}

impl Ask for Reply {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (tolerance, (game, report)) = (self.setting.tolerance, self.setting.read(context)?);
        let a = tolerance.unitary(&self.a, [3; 2], context)?;
        let (best, bound) = game.form(&a).maximise(tolerance.size.min(1e-7) / 10.0, context)?;
        let reply = spelling::matrix(&spelling::in_phase(&best));
        let probabilities = outcome(&game.state(&a, &read_back(&reply, 3, context)?));
        let gain = probabilities[2] - probabilities[0];
        let report = report
            .labelled_fact("reply", "B's reply", reply.replace(';', ";\n"))
            .labelled_fact("gain", "expected payoff to B", tolerance.round(gain))
            .labelled_fact(
                "gain_at_most",
                "upper bound for any reply",
                tolerance.round(bound.max(gain)),
            )
            .labelled_fact(
                "optimal",
                "reply is optimal",
                (bound <= gain + tolerance.size).then_some(true),
            )
            .labelled_fact(
                "sure_win",
                "B wins with certainty",
                tolerance.is_sure(probabilities[2]),
            );
        let report = self.setting.with_outcome(report, probabilities);
        Ok(match bound <= gain + tolerance.size {
            true => report,
            false => report.note("This is the best of many local searches. The bound leaves room for a better reply."),
        })
    }
}
