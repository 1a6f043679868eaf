//! The answers that hold for slides of every length.

use super::board::{Board, ENDLESS, Side, along};
use super::cases::Linear;
use super::exact::{Exact, Made, Run};
use super::mate_in_one::{Span, join};
use grundy_frame::{Budget, Stopped};
use grundy_input::numbers::tuple;

/// A fastest mate: its length, its key moves if White starts, and its main line.
pub struct Mate {
    pub n: u8,
    pub keys: Vec<String>,
    pub line: Vec<String>,
}

/// Runs some work on a board. The error is `None` if the method failed.
fn on<T>(
    board: &Board,
    budget: &Budget,
    work: impl FnOnce(&mut Exact) -> T,
) -> Result<T, Option<Stopped>> {
    let mut game = Exact::new(board, budget);
    let result = work(&mut game);
    game.finish(result)?.ok_or(None)
}

/// A square whose coordinates grow with k, such as `(3+2k,5)`.
fn square(at: [i128; 2], slopes: [i128; 2]) -> String {
    tuple([0, 1].map(|axis| match slopes[axis] {
        0 => at[axis].to_string(),
        1 => format!("{}+k", at[axis]),
        -1 => format!("{}-k", at[axis]),
        slope => format!("{}{slope:+}k", at[axis]),
    }))
}

impl Run {
    fn written(&self, board: &Board) -> String {
        let range = match self.count {
            Some(1) => return board.written(self.first.into()),
            Some(count) => format!("k = 0..{}", count - 1),
            None => "k >= 0".to_owned(),
        };
        format!("{}-{}, {range}", board.pieces[self.first.nth], square(self.first.to, self.step))
    }
}

/// Writes runs of moves, as spans where they leave no gaps.
fn written(mut runs: Vec<Run>, board: &Board) -> Vec<String> {
    let way = |run: &Run| {
        (
            run.first.nth,
            if board.pieces[run.first.nth].slides().is_empty() {
                run.step
            } else {
                run.step.map(i128::signum)
            },
        )
    };
    let mut all = Vec::new();
    for ray in runs.chunk_by_mut(|a, b| way(a) == way(b)) {
        let (unit, from) = (way(&ray[0]).1, board.pieces[ray[0].first.nth].at);
        let length = |[x, y]: [i128; 2]| x.abs().max(y.abs()) / unit[0].abs().max(unit[1].abs());
        // Each run as its first distance, its modulus, and the distance at which its next move would be.
        let classes = Vec::from_iter(ray.iter().map(|run| {
            let (start, modulus) =
                (length(super::board::offset(from, run.first.to)), length(run.step));
            (start, modulus, run.count.map_or(ENDLESS, |count| start + count * modulus))
        }));
        let period = classes.iter().fold(1, |period, class| num_integer::lcm(period, class.1));
        let mut cuts = Vec::from_iter(classes.iter().flat_map(|class| [class.0, class.2]));
        cuts.sort_unstable();
        cuts.dedup();
        let (mut spans, mut gapped) = (Vec::new(), Vec::new());
        let first = |distance| super::board::Move {
            nth: ray[0].first.nth,
            to: along(from, unit, distance),
        };
        for (start, end) in cuts.iter().copied().zip(cuts.iter().copied().skip(1)) {
            let is_in = |&distance: &i128| {
                classes.iter().any(|&(from, modulus, to)| {
                    (from..to).contains(&distance) && (distance - from) % modulus == 0
                })
            };
            let met = Vec::from_iter((start..end.min(start + period)).filter(is_in));
            if met.len() as i128 == period {
                join(
                    &mut spans,
                    Span {
                        first: first(start),
                        step: unit,
                        more: if end == ENDLESS { end } else { end - start - 1 },
                    },
                );
            } else if end - start <= period {
                met.into_iter().for_each(|distance| {
                    join(&mut spans, Span { first: first(distance), step: unit, more: 0 })
                });
            } else {
                let count = |distance| (end != ENDLESS).then(|| (end - 1 - distance) / period + 1);
                gapped.extend(met.into_iter().map(|distance| Run {
                    first: first(distance),
                    step: unit.map(|x| x * period),
                    count: count(distance),
                }));
            }
        }
        all.extend(
            spans
                .into_iter()
                .map(|span| board.written(span))
                .chain(gapped.iter().map(|run| run.written(board))),
        );
    }
    all
}

fn line(
    board: &mut Board,
    side: Side,
    n: u8,
    budget: &Budget,
) -> Result<Vec<String>, Option<Stopped>> {
    let (made, left) = match side {
        _ if n == 0 => (None, 0),
        Side::White => (on(board, budget, |game| game.key(n))?, n - 1),
        Side::Black => (on(board, budget, |game| game.defence(n - 1))?, n),
    };
    let Some(made) = made.map(Made::first) else { return Ok(Vec::new()) };
    let rest = board.after(made, |board| line(board, side.other(), left, budget))?;
    Ok([vec![board.written(made.into())], rest].concat())
}

/// White's fastest mate, if it takes at most `max_moves`. The error is `None` if the method failed.
pub fn mate(
    board: &mut Board,
    side: Side,
    max_moves: u8,
    budget: &Budget,
) -> Result<Option<Mate>, Option<Stopped>> {
    for n in 0..=max_moves {
        budget.set_subject(format_args!("mate in {n}"));
        let keys = match side {
            Side::White if n > 0 => on(board, budget, |game| {
                game.listed(side, |game| game.is_lost(n - 1).then_some(()))
            })?,
            _ => Vec::new(),
        };
        if !keys.is_empty() || side == Side::Black && on(board, budget, |game| game.is_lost(n))? {
            let keys = written(keys.into_iter().map(|each| each.0).collect(), board);
            return Ok(Some(Mate { n, keys, line: line(board, side, n, budget)? }));
        }
    }
    Ok(None)
}

/// Some of Black's moves, with the answer that mates fastest and the moves that this takes.
pub type Reply = (String, Option<(String, u8)>);

/// The replies to all of Black's moves, where they mate in at most `max_moves`.
pub fn replies(
    board: &Board,
    max_moves: u8,
    budget: &Budget,
) -> Result<Vec<Reply>, Option<Stopped>> {
    let fastest = |game: &mut Exact| Some((1..=max_moves).find_map(|n| Some((game.key(n)?, n))));
    let row = |(run, reply): (Run, Option<(Made, u8)>)| {
        let slope =
            |coordinate: Linear| if run.count == Some(1) { 0 } else { coordinate.slopes[0].into() };
        let reply = reply.map(|(made, n)| {
            (
                format!(
                    "{}-{}",
                    board.pieces[made.nth],
                    square(made.first().to, made.to.map(slope))
                ),
                n,
            )
        });
        (run.written(board), reply)
    };
    let continued = |reply: Option<(Made, u8)>, count: i128| {
        reply.map(|(made, n)| {
            (
                made.nth,
                n,
                made.to.map(|x| Linear { value: x.value + count * i128::from(x.slopes[0]), ..x }),
            )
        })
    };
    let mut all = Vec::<(Run, Option<(Made, u8)>)>::new();
    for (run, reply) in on(board, budget, |game| game.listed(Side::Black, fastest))? {
        // A case that goes on from the last, with an answer that goes on in the same way, is joined to it.
        if let Some((last, answer)) = all.last_mut()
            && let Some(count) = last.count
            && (last.first.nth, last.step, along(last.first.to, last.step, count))
                == (run.first.nth, run.step, run.first.to)
            && continued(*answer, count) == continued(reply, 0)
        {
            last.count = run.count.map(|more| count + more);
        } else {
            all.push((run, reply));
        }
    }
    Ok(all.into_iter().map(row).collect())
}
