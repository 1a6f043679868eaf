//! Each fast method against the mex rule on every option.

use super::*;
use grundy_budget::Budget;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

fn plain<I: Iterator<Item = [u64; 2]>>(count: usize, moves: impl Fn(u64) -> I) -> Vec<u16> {
    let mut values: Vec<u16> = Vec::new();
    for heap in 0..count {
        let mut met = [false; 4096];
        moves(heap as u64)
            .for_each(|[a, b]| met[usize::from(values[a as usize] ^ values[b as usize])] = true);
        values.push(met.iter().position(|&met| !met).unwrap() as u16);
    }
    values
}

/// The sequence gives these values, and no shorter period or earlier start fits them.
#[track_caller]
fn assert_gives(sequence: &Sequence, values: &[u16], name: &str) {
    let known = if sequence.period.is_some() { values.len() } else { sequence.values.len() };
    assert!((0..known).all(|heap| sequence.nimber(heap as u64) == values[heap]), "{name}");
    if let Some(Period { start, length }) = sequence.period {
        let holds = |from: usize, p: usize| values[from..].starts_with(&values[from + p..]);
        assert!((1..length).all(|shorter| !holds(start, shorter)), "{name}");
        assert!(start == 0 || !holds(start - 1, length), "{name}");
    }
}

#[test]
fn octal_values_and_periods_hold_for_every_short_code() {
    for number in 0..1024 {
        let code: Code = format!("{}.{:03o}", number / 512 * 4, number % 512).parse().unwrap();
        let sequence = octal_sequence(&code, 150, &Budget::default()).unwrap();
        let count = if sequence.period.is_some() { 400 } else { 151 };
        assert_gives(&sequence, &plain(count, |heap| code.moves(heap)), &code.to_string());
    }
}

#[test]
fn sparse_spaces_leave_the_values_alone() {
    let (budget, mut random) = (Budget::default(), Pcg64::seed_from_u64(1));
    let named = [".6", ".16", ".56", ".127", ".106", ".104", ".205", ".354", ".644", "4.045"];
    let drawn = (0..20).map(|_| format!(".{:07o}", random.random_range(0..1 << 21)));
    let mut kinds = [0; 2];
    for text in named.map(String::from).into_iter().chain(drawn) {
        let code: Code = text.parse().unwrap();
        let count = if text.len() < 8 { 4000 } else { 1000 };
        let sequence = octal_sequence(&code, count - 1, &budget).unwrap();
        assert_gives(&sequence, &plain(count, |heap| code.moves(heap)), &text);
        if let Some(space) = Space::best(&code, &sequence.values, &budget).unwrap() {
            let is_rare = |&(heap, &value): &(usize, &u16)| !space.is_common(heap, value);
            assert_eq!(space.rare, sequence.values.iter().enumerate().filter(is_rare).count());
            kinds[usize::from(space.parity.is_some())] += usize::from(space.rare < count / 10);
        }
    }
    assert!(kinds[0] > 1 && kinds[1] > 1, "both kinds of space are tried: {kinds:?}");
}

#[test]
fn subtraction_values_and_periods_agree_with_the_rules() {
    let (budget, mut random) = (Budget::default(), Pcg64::seed_from_u64(2));
    let up_to_limit =
        |member: fn(u64) -> u64| (1..).map(member).take_while(|&m| m <= 10_000).collect();
    let primes = (2..10_000_u64).filter(|&n| (2..=n.isqrt()).all(|factor| n % factor != 0));
    let mut sets: Vec<Vec<u64>> = vec![
        vec![1, 4, 12, 33, 88, 232, 609, 1596, 4180],
        primes.collect(),
        up_to_limit(|n| n * n),
        up_to_limit(|n| n * (n + 1) / 2),
        up_to_limit(|n| n),
    ];
    let infinite = sets.len();
    sets.extend([(1..=16).chain([100]).collect(), vec![64, 65]]);
    for (count, largest) in [(2, 9), (3, 30), (4, 200), (40, 70), (90, 300)].repeat(12) {
        sets.push((0..count).map(|_| random.random_range(1..=largest)).collect());
    }
    for (nth, sink) in (0..sets.len()).flat_map(|nth| [(nth, false), (nth, true)]) {
        let members = &sets[nth];
        let moves = |heap: u64| {
            let legal = members.iter().filter(move |&&member| member <= heap || sink && heap > 0);
            legal.map(move |&member| [0, heap.saturating_sub(member)])
        };
        let game = match nth < infinite {
            true => {
                Subtraction::of_infinite_set(members.iter().copied().filter(|&m| m <= 1000), sink)
            }
            false => Subtraction::new(members.iter().copied(), sink),
        };
        let sequence = game.unwrap().sequence(1000, &budget).unwrap();
        assert_gives(&sequence, &plain(2100, moves), &format!("set {nth} {sink}"));
    }
}
