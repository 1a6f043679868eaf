//! Fraenkel and Zusman's heap game, whose P-positions follow the triangular numbers.
//!
//! With k heaps and T(n) = n(n+1)/2, a position is lost exactly when its smallest heap is some T(n)
//! and its total is k T(n) + n. That gives outcomes and winning moves for heaps of any size.
//! Nimbers and the other conventions need a search.

use clap::Args;
use grundy_frame::impartial::Start;
use grundy_frame::{Ask, Budget, Context, Error, Family, Game, Question, require};
use grundy_input::numbers::{Numbers, tuple, within};
use grundy_report::{Report, Table, Value};
use grundy_theory::impartial::{Evaluator, Flow, Play, Position, Ruleset, Tabulated};
use std::sync::Arc;

pub static GAME: Game = Game {
    name: "triangular-heap-game",
    aliases: &[],
    family: Family::Impartial,
    summary: "Take freely from all heaps but one, or equally from all",
    rules: "There are three or more heaps. A move takes any amounts while leaving some heap\n\
            untouched, or takes the same amount from every heap. The last player to move wins.",
    references: &["Fraenkel and Zusman, A New Heap Game, arXiv:math/9809074"],
    examples: &[
        "triangular-heap-game 5 7 9",
        "triangular-heap-game solve 5050 5080 5121",
        "triangular-heap-game moves 1 1 2",
        "triangular-heap-game p-positions --heaps 3 --up-to 14",
    ],
    questions: &[
        Question::solve::<Heaps>(),
        Question::moves::<Heaps>(),
        Question::of::<PPositions>("p-positions"),
    ],
};

const MAX_HEAPS: usize = 64;
const MAX_LISTED: usize = 1_000_000;

/// The limit, in a search, on the product of (heap + 1) over all heaps.
const MAX_FOLLOWERS: u64 = 250_000;

#[derive(Args)]
struct Heaps {
    /// The sizes of three or more heaps
    #[arg(required = true)]
    heaps: Vec<Numbers>,
}

impl Start for Heaps {
    fn position(self, _: &Context) -> Result<Position, Error> {
        let mut heaps = Numbers::joined(&self.heaps);
        require!(heaps.len() != 2, "with two heaps this is Wythoff's game: use `grundy wythoff`");
        require!((3..=MAX_HEAPS).contains(&heaps.len()), "there must be 3 to {MAX_HEAPS} heaps");
        heaps.sort_unstable();
        Ok(Position::new("Triangular heap game", Triangular, heaps))
    }
}

/// A position is its heaps in increasing order.
struct Triangular;

fn triangle(n: u64) -> u128 {
    u128::from(n) * (u128::from(n) + 1) / 2
}

/// The greatest n whose triangular number is at most `heap`.
fn root(heap: u64) -> u64 {
    (((8 * u128::from(heap) + 1).isqrt() - 1) / 2) as u64
}

/// Calls `visit` on each non-decreasing list that extends `heaps` by one heap for each of `bounds`,
/// with no heap above its bound. If `total` is given, the added heaps must sum to it.
fn fill(
    heaps: &mut Vec<u64>,
    bounds: &[u64],
    total: Option<u128>,
    visit: &mut dyn FnMut(&[u64]) -> Flow,
) -> Flow {
    let Some((&bound, later)) = bounds.split_first() else {
        return if total.is_none_or(|total| total == 0) {
            visit(heaps)
        } else {
            Flow::Continue(())
        };
    };
    let (mut min, mut max) = (u128::from(heaps.last().copied().unwrap_or(0)), u128::from(bound));
    if let Some(total) = total {
        min = min.max(total.saturating_sub(later.iter().map(|&b| u128::from(b)).sum()));
        max = max.min(total / bounds.len() as u128);
    }
    for heap in min..=max {
        heaps.push(heap as u64);
        let flow = fill(heaps, later, total.map(|total| total - heap), visit);
        heaps.pop();
        flow?;
    }
    Flow::Continue(())
}

/// The P-positions within non-decreasing `bounds` whose smallest heap is T(n). Each has n more
/// counters than it would if all its heaps were T(n).
fn p_positions(n: u64, bounds: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
    let rest = triangle(n) * (bounds.len() as u128 - 1) + u128::from(n);
    fill(&mut vec![triangle(n) as u64], &bounds[1..], Some(rest), visit)
}

impl Ruleset for Triangular {
    fn moves(&self, heaps: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        // Both lists are sorted, and `option` is nowhere larger than `heaps`. So a move can leave a
        // heap untouched exactly when the two lists have some size in common.
        fill(&mut Vec::new(), heaps, None, &mut |option| {
            let kept = || option.iter().any(|heap| heaps.binary_search(heap).is_ok());
            let level = || heaps.iter().zip(option).all(|(a, b)| a - b == heaps[0] - option[0]);
            if option != heaps && (kept() || level()) { visit(option) } else { Flow::Continue(()) }
        })
    }

    fn show(&self, heaps: &[u64]) -> String {
        tuple(heaps)
    }

    fn length(&self, heaps: &[u64]) -> u64 {
        heaps.iter().fold(0, |total, &heap| total.saturating_add(heap))
    }

    fn refusal(&self, heaps: &[u64], _: Play) -> Option<String> {
        let count = |count: u64, heap: &u64| count.saturating_mul(heap.saturating_add(1));
        (heaps.iter().fold(1, count) > MAX_FOLLOWERS).then(|| {
            format!("for a search, the product of (heap + 1) may be at most {MAX_FOLLOWERS}")
        })
    }

    fn theorem(&self, heaps: &[u64], play: Play, max_moves: usize) -> Option<Vec<Vec<u64>>> {
        if play != Play::Normal {
            return None;
        }
        let (least, top) = (heaps[0], root(heaps[0]));
        let excess: u128 = heaps.iter().map(|&heap| u128::from(heap - least)).sum();
        let mut found = Vec::new();
        // Taking equally from all heaps preserves the excess, and the excess of a P-position is its
        // n.
        if excess <= top.into() && triangle(excess as u64) < least.into() {
            let taken = least - triangle(excess as u64) as u64;
            found.push(heaps.iter().map(|heap| heap - taken).collect());
        }
        // Every heap of a P-position with smallest heap T(n) is below T(n + 1). So a move that
        // leaves a heap untouched can only reach a P-position with n = `top`.
        let base = triangle(top) as u64;
        let mut keepable: Vec<_> =
            (0..heaps.len()).filter(|&nth| heaps[nth] - base <= top).collect();
        keepable.dedup_by_key(|nth| heaps[*nth]);
        for kept in keepable {
            let others = [&heaps[..kept], &heaps[kept + 1..]].concat();
            let total =
                u128::from(base) * heaps.len() as u128 + u128::from(top) - u128::from(heaps[kept]);
            // Some heap must equal the triangular number: the smallest other, if not the kept one.
            let fixed = usize::from(heaps[kept] != base);
            let total = total - fixed as u128 * u128::from(base);
            let _ = fill(&mut vec![base], &others[fixed..], Some(total), &mut |rest| {
                let mut option = [&rest[1 - fixed..], &[heaps[kept]]].concat();
                option.sort_unstable();
                if option != heaps && !found.contains(&option) {
                    found.push(option);
                }
                if found.len() < max_moves { Flow::Continue(()) } else { Flow::Break(()) }
            });
        }
        found.truncate(max_moves);
        Some(found)
    }

    fn evaluator(self: Arc<Self>, _: &Budget) -> Result<Box<dyn Evaluator>, Error> {
        Ok(Tabulated::boxed(self))
    }
}

/// List the P-positions, which the player to move loses
#[derive(Args)]
struct PPositions {
    /// The number of heaps
    #[arg(long, default_value = "3", value_parser = within(3..=MAX_HEAPS))]
    heaps: usize,
    /// The largest heap
    #[arg(long, value_name = "SIZE", default_value = "14", value_parser = within(0..=1_000_000_u64))]
    up_to: u64,
}

impl Ask for PPositions {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let PPositions { heaps, up_to } = self;
        let mut all: Vec<u32> = Vec::new();
        for n in 0..=root(up_to) {
            let flow = p_positions(n, &vec![up_to; heaps], &mut |position| {
                all.extend(position.iter().map(|&heap| heap as u32));
                if all.len() <= MAX_LISTED * heaps { Flow::Continue(()) } else { Flow::Break(()) }
            });
            require!(flow.is_continue(), "there are more than {MAX_LISTED} to list: lower --up-to");
            context.check().and(context.fits(8 * all.len()))?;
        }
        let count = all.len() / heaps;
        let row = move |nth: usize| {
            let position = &all[nth * heaps..][..heaps];
            vec![root(position[0].into()).into(), Value::point(position.iter().copied())]
        };
        Ok(Report::exact(format!("P-positions with {heaps} heaps of at most {up_to}"))
            .labelled_fact("count", "P-positions", count)
            .table(Table::lazy("positions", &["n", "heaps"], count, row)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The options taken directly from the rules, heap by heap.
    fn plain_options(heaps: &[u64]) -> Vec<Vec<u64>> {
        let longer = |all: Vec<Vec<u64>>, &heap: &u64| {
            all.iter()
                .flat_map(|start| (0..=heap).map(move |left| [&start[..], &[left]].concat()))
                .collect()
        };
        let mut options: Vec<Vec<u64>> = heaps.iter().fold(vec![vec![]], longer);
        options.retain(|option| {
            let taken: Vec<_> = heaps.iter().zip(option).map(|(a, b)| a - b).collect();
            option != heaps && (taken.contains(&0) || taken.iter().all(|&each| each == taken[0]))
        });
        options.iter_mut().for_each(|option| option.sort_unstable());
        options.sort();
        options.dedup();
        options
    }

    #[test]
    fn the_moves_and_the_theorem_agree_with_plain_search() {
        let (context, mut table) = (Context::default(), Tabulated::boxed(Arc::new(Triangular)));
        for bounds in [&[15; 3][..], &[7; 4], &[4; 5]] {
            let _ = fill(&mut Vec::new(), bounds, None, &mut |heaps| {
                let (mut options, mut made) = (plain_options(heaps), Vec::new());
                let _ = Triangular.moves(heaps, &mut |option| {
                    made.push(option.to_vec());
                    Flow::Continue(())
                });
                assert_eq!(made, options);
                options.retain(|option| table.nimber(option, &context) == Ok(0));
                let mut winning = Triangular.theorem(heaps, Play::Normal, 1000).unwrap();
                winning.sort();
                assert_eq!(winning, options, "{heaps:?}");
                Flow::Continue(())
            });
        }
    }
}
