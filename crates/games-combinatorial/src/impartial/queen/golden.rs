//! Wythoff's pairs (floor(n phi), floor(n phi) + n), in exact integer arithmetic.

/// The floor of n / phi, for n up to 2^64: the greatest m with m^2 + mn <= n^2.
fn over_phi(n: u128) -> u128 {
    let fits = |m: u128| m * m <= n.saturating_mul(n.saturating_sub(m));
    (0..64).rev().fold(0, |m, bit| if fits(m | 1 << bit) { m | 1 << bit } else { m })
}

/// The nth P-position.
pub fn pair(n: u64) -> [u128; 2] {
    let n = u128::from(n);
    let a = n + over_phi(n);
    [a, a + n]
}

/// The index of the unique pair that contains this heap.
fn number(heap: u64) -> u64 {
    // How many of the sizes from 1 to `heap` are the smaller member of their pair.
    let smaller = over_phi(u128::from(heap) + 1) as u64;
    if pair(smaller)[0] == heap.into() { smaller } else { heap - smaller }
}

/// A few P-positions, including all those that share a row, column or diagonal with (x,y).
pub fn in_line_with([x, y]: [u64; 2], misere: bool) -> impl Iterator<Item = [u64; 2]> {
    // In misère play the first two pairs differ. They use the same lines, so the rest are
    // unchanged.
    let first = if misere { [[0, 1], [2, 2]] } else { [[0, 0], [1, 2]] };
    let later = [number(x), number(y), x.abs_diff(y)].into_iter().filter(|&n| n > 1).map(pair);
    first.into_iter().chain(later.filter_map(|[a, b]| Some([a as u64, b.try_into().ok()?])))
}
