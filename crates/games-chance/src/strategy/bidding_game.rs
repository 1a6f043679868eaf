//! Richman's bidding game, or the equivalent coin-toss game, on a graph that the user supplies. The
//! solver is [`grundy_exact::CoinToss`].

use super::bidding::Solutions;
use clap::Args;
use grundy_exact::{CoinToss, Rational, to_f64};
use grundy_frame::simulation::Simulate;
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::TextFile;
use grundy_input::fractions::probability;
use grundy_input::names::Names;
use grundy_input::sheet::{Row, bare};
use grundy_report::{Report, Table, Value};
use hashbrown::HashSet;
use std::sync::Arc;

pub static GAME: Game = Game {
    name: "bidding-game",
    aliases: &["coin-toss-game"],
    family: Family::Strategy,
    summary: "Bid or toss a coin for each move, on a graph of your own",
    rules: "White wants a high payoff and Black a low one. Before each move both sides bid, and\n\
            the higher bidder pays the other and must move. A side with no move passes. The\n\
            value is the share of the money that Black needs, and also the expected payoff if a\n\
            fair coin picks each mover. Endless play pays 0 for the lower value, and 1 for the\n\
            upper value.",
    references: &[
        "Lazarus, Loeb, Propp and Ullman, Richman games, arXiv:math/9502222",
        "Larsson and Wästlund, Endgames in bidding chess, arXiv:1703.01624",
    ],
    examples: &["bidding-game 'a both b lost; b both a won; won 1; lost 0' --simulate 1000"],
    questions: &[Question::of::<Solve>("solve")],
};

/// What a line says of the position that it starts with.
enum Line<'a> {
    /// Whether White and Black have these moves.
    Moves([bool; 2], Vec<&'a str>),
    End(Rational),
}

impl<'a> Line<'a> {
    fn read(row: &Row<'a>) -> Result<(&'a str, Self), String> {
        const FORM: &str = "a line is a position and its payoff, or a position, then white, black \
                            or both, then where that side may move, all with one kind of separator";
        let cells: Vec<_> = row.cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
        let ([name, word, rest @ ..], false) = (&cells[..], row.cells[0].is_empty()) else {
            return Err(FORM.to_owned());
        };
        let line = match (word.to_lowercase().as_str(), rest) {
            ("white" | "max", _) => Line::Moves([true, false], rest.to_vec()),
            ("black" | "min", _) => Line::Moves([false, true], rest.to_vec()),
            ("both", _) => Line::Moves([true, true], rest.to_vec()),
            ("end", [payoff]) => Line::End(probability(payoff)?),
            ("end", _) => return Err("`end` is followed by one payoff".to_owned()),
            (payoff, []) => Line::End(probability(payoff)?),
            _ => {
                return Err(format!(
                    "`{:.40}` is not a side: {FORM}",
                    word.escape_debug().to_string()
                ));
            }
        };
        Ok((name, line))
    }
}

struct Position {
    name: String,
    payoff: Option<Rational>,
    moves: [Vec<u32>; 2],
}

/// The positions, in the order of their first lines.
fn read(file: &TextFile, context: &Context) -> Result<Vec<Position>, Error> {
    let rows = file.rows(context)?;
    let titles = rows.iter().position(|row| Line::read(row).is_ok()).unwrap_or(0);
    let (mut known, mut positions, mut lines) = (Names::default(), Vec::new(), Vec::new());
    for row in &rows[titles..] {
        context.check()?;
        let (name, line) = Line::read(row).map_err(|cause| file.row_fault(row, cause))?;
        let (number, is_new) = known.insert_full(name);
        if is_new {
            positions.push(Position { name: name.into(), payoff: None, moves: [vec![], vec![]] });
        }
        match line {
            Line::End(payoff) if is_new => positions[number].payoff = Some(payoff),
            Line::Moves(sides, names) if positions[number].payoff.is_none() => {
                lines.push((row, number, sides, names));
            }
            _ => return Err(file.row_fault(row, "a position with a payoff has no other line")),
        }
    }
    // A title or a header differs from a mistyped line in that it names no position.
    let named: HashSet<_> = lines.iter().flat_map(|line| &line.3).chain(&known).collect();
    for row in &rows[..titles] {
        let words = row.text.split([' ', '\t', ',', ';']).map(bare).filter(|_| row.doubtful);
        let is_line = words.clone().nth(1).is_some_and(|word| {
            ["white", "black", "both", "max", "min", "end"].contains(&word.to_lowercase().as_str())
        });
        let is_named = |word: &str| named.contains(&word);
        if let Err(cause) = Line::read(row)
            && (is_line || row.cells.iter().copied().chain(words.take(1)).any(is_named))
        {
            return Err(file.row_fault(row, cause));
        }
    }
    let mut seen = HashSet::new();
    for &(row, number, sides, ref names) in &lines {
        context.check()?;
        for name in names {
            let unknown = || {
                let name = name.escape_debug().to_string();
                file.row_fault(row, format!("`{name:.40}` has no line with its moves or payoff"))
            };
            let next = known.get_index_of(name).ok_or_else(unknown)? as u32;
            for side in (0..2).filter(|&side| sides[side] && seen.insert((number, side, next))) {
                positions[number].moves[side].push(next);
            }
        }
    }
    Ok(positions)
}

/// Find the values, the best moves and the bids
#[derive(Args)]
struct Solve {
    /// A file, or its lines separated by `;`. The line `a white b c` gives White's moves from a
    /// (likewise `black` and `both`), and `c 1/2` ends the game at c with that payoff
    game: String,
    /// The position to start from [default: the first that is not terminal]
    #[arg(long, value_name = "POSITION")]
    start: Option<String>,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let file = context.files().read_argument(&self.game, "the game")?;
        let positions = read(&file, context)?;
        let is_start = |each: &Position| {
            each.payoff.is_none() && self.start.as_ref().is_none_or(|name| *name == each.name)
        };
        let start = positions.iter().position(is_start).unwrap_or(positions.len());
        let called = self.start.map(|name| format!(" `{:.40}`", name.escape_debug().to_string()));
        let called = called.unwrap_or_default();
        require!(start < positions.len(), "{} has no position{called} with moves", file.name);
        let mut game = CoinToss::default();
        for Position { payoff, moves: [white, black], .. } in &positions {
            match payoff {
                Some(payoff) => game.add_end(payoff.clone()),
                None => game.add_position([white, black]),
            }
        }
        let solved = Arc::new((Solutions(game.solve(context)?), positions));
        let (solutions, positions) = &*solved;
        let named = |&next: &u32| (positions[next as usize].name.clone(), next);
        let moves =
            positions[start].moves.each_ref().map(|moves| moves.iter().map(named).collect());
        let columns =
            ["position", "lower", "upper", "white_move", "white_bid", "black_move", "black_bid"];
        let shared = solved.clone();
        let table = Table::lazy("positions", &columns, positions.len(), move |nth| {
            let (solutions, positions) = &*shared;
            let (at, position) = (nth as u32, &positions[nth]);
            let mut row = vec![position.name.as_str().into()];
            row.extend(solutions.values(at).map(Value::from));
            for (side, moves) in position.moves.iter().enumerate() {
                let best = &positions[solutions.best(at, side) as usize].name;
                let advice = [
                    if moves.is_empty() { "pass" } else { best }.into(),
                    solutions.bid(at, side).into(),
                ];
                row.extend(
                    advice.map(|cell: Value| position.payoff.is_none().then_some(cell).into()),
                );
            }
            row
        })
        .labelled("lower", "lower value")
        .labelled("upper", "upper value")
        .labelled("white_move", "White's move")
        .labelled("white_bid", "White's bid")
        .labelled("black_move", "Black's move")
        .labelled("black_bid", "Black's bid");
        let report = Report::exact(format!("Bidding game of {} positions", positions.len()))
            .fact("start", positions[start].name.as_str())
            .table(table);
        let report = solutions.describe(report, start as u32, moves);
        let payoffs: Vec<_> = positions.iter().map(|at| at.payoff.as_ref().map(to_f64)).collect();
        let is_end = |at: usize| payoffs[at].is_some();
        solutions.simulate(
            (&self.simulate, context),
            report,
            start as u32,
            &is_end,
            &|plan, dice| {
                let mut at = start as u32;
                while !is_end(at as usize) {
                    let Some((_, next)) = plan.toss(at, dice)? else { break };
                    at = next;
                }
                Ok(payoffs[at as usize])
            },
        )
    }
}
