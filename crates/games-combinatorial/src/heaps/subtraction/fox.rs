//! Larsson and Fox's formula for the key set, at a wall.

/// Whether a number is the floor of m times the square of the golden ratio, for some integer m.
/// These are 0 and the numbers whose Zeckendorf representation (the greedy sum of 1, 2, 3, 5, ...)
/// has 2, 5, 13, ... as its smallest term.
fn is_upper_wythoff(number: u64) -> bool {
    let (mut rest, mut part, mut next, mut odd) = (u128::from(number), 1, 2, false);
    while next <= rest {
        (part, next, odd) = (next, part + next, !odd);
    }
    while rest != 0 && rest != part {
        rest -= if part < rest { part } else { 0 };
        (part, next, odd) = (next - part, part, !odd);
    }
    rest == 0 || odd
}

pub fn nimber(heap: u64) -> u16 {
    if is_upper_wythoff(heap) { 0 } else { 2 - u16::from(is_upper_wythoff(heap - 1)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heaps::set::Set;
    use grundy_frame::Budget;

    #[test]
    fn the_formula_agrees_with_search_and_with_the_golden_ratio() {
        let budget = Budget::default();
        let game = "fox".parse::<Set>().unwrap().game(false, 100_000, &budget).unwrap();
        let values = game.sequence(100_000, &budget).unwrap().values;
        assert!((0..=100_000).map(nimber).eq(values));
        let floor = |m: u128| ((3 * m + (5 * m * m).isqrt()) / 2) as u64;
        for m in (0..1000).map(|step| 7_000_000_000_000_000_000 + step) {
            let nimbers: Vec<_> = (floor(m)..floor(m + 1)).map(nimber).collect();
            assert!(nimbers == [0, 1] || nimbers == [0, 1, 2]);
        }
    }
}
