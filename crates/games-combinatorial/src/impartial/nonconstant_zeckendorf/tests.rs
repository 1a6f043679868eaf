//! The numbered states against plain recursion on the moves.

use super::states::Lengths;
use super::*;
use dashu_int::UBig;
use grundy_theory::impartial::{Memo, Tabulated};

#[test]
fn every_move_keeps_the_total() {
    let terms = terms();
    assert_eq!(terms[..TERMS], [1, 2, 5, 17, 73, 382, 2365]);
    assert!(terms[TERMS] > MAX_ONES);
    for change in changes() {
        let parts = change.iter().zip(&terms).map(|(&more, &term)| i64::from(more) * term as i64);
        assert_eq!(parts.sum::<i64>(), 0, "{change:?}");
    }
}

#[test]
fn the_states_agree_with_plain_recursion() {
    let context = Context::default();
    for n in (1..=40).chain([73, 150]) {
        let (start, states) = (Ones { n }.position(&context).unwrap(), States::new(n));
        let nimber = Tabulated::boxed(start.rules.clone()).nimber(&start.words, &context);
        assert_eq!(nimber, Ok(states.nimber(&context).unwrap().into()));

        let (mut memo, mut ranks) = (Memo::<(u16, u16, UBig)>::default(), Vec::new());
        let plain = memo.value(&start.words, &context, |counts, known| {
            ranks.push(states.rank(&std::array::from_fn(|nth| counts[nth] as i32)));
            let mut options = Vec::new();
            let _ = start.rules.moves(counts, &mut |option| {
                options
                    .extend(known.get(option).map(|(a, b, games)| (a + 1, b + 1, games.clone())));
                Flow::Continue(())
            });
            let all = options.into_iter().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1), a.2 + b.2));
            all.unwrap_or((0, 0, UBig::ONE))
        });
        let (shortest, longest, games) = plain.unwrap().clone();
        assert_eq!(states.lengths(&context), Ok(Lengths { shortest, longest, endings: 1 }));
        assert_eq!(states.games(&context), Ok(games));
        ranks.sort_unstable();
        ranks.dedup();
        assert!(ranks.into_iter().eq(0..states.count()), "{n}");
    }
}

#[test]
fn the_shortest_game_has_a_closed_form() {
    for n in (1..=120).chain([381, 382, 400]) {
        let lengths = States::new(n).lengths(&Context::default()).unwrap();
        assert_eq!(questions::shortest(&greedy(n)), u64::from(lengths.shortest), "{n}");
    }
}
