//! The P-positions in order, with no table. A row or diagonal holds at most one, so the next is the
//! first cell of the first free row that shares no line with an earlier one, and jumps to none.

use super::{Queen, sorted};
use grundy_frame::{Budget, Stopped};
use grundy_theory::impartial::Flow;

impl Queen {
    /// Shows `visit` each P-position (a,b) with a <= b, by rising a, until it breaks.
    pub(super) fn sieve(
        self,
        misere: bool,
        budget: &Budget,
        mut visit: impl FnMut([u64; 2]) -> Flow,
    ) -> Result<(), Stopped> {
        // The b of each a that is within a jump, in a ring.
        let ring = self.jump.map_or(1, |[_, l]| (l + 1).next_power_of_two());
        let (mut recent, slot) = (vec![None; ring as usize], |a: u64| (a & (ring - 1)) as usize);
        // A bit for each heap that has been a b.
        let mut taken: Vec<u64> = Vec::new();
        // The free diagonals are those that were skipped, and all from `fresh` on.
        let (mut skipped, mut fresh, mut work) = (Vec::new(), 0, 0);
        for a in 0.. {
            let is_taken = |heap: u64| {
                taken.get(heap as usize / 64).is_some_and(|word| word >> (heap % 64) & 1 == 1)
            };
            recent[slot(a)] = None;
            if is_taken(a) {
                continue;
            }
            let is_lost = |diagonal: u64| {
                let b = a + diagonal;
                let was_lost = |&to: &[u64; 2]| recent[slot(sorted(to)[0])] == Some(sorted(to)[1]);
                let ended = misere && b == 0;
                !(is_taken(b) || ended || self.landings([a, b]).iter().flatten().any(was_lost))
            };
            let diagonal = match skipped.iter().position(|&diagonal| is_lost(diagonal)) {
                Some(nth) => skipped.remove(nth),
                None => {
                    while !is_lost(fresh) {
                        skipped.push(fresh);
                        fresh += 1;
                    }
                    fresh += 1;
                    fresh - 1
                }
            };
            let (b, word) = (a + diagonal, (a + diagonal) as usize / 64);
            if word >= taken.len() {
                // A vector that grows may be held twice over for a moment.
                let len = word + word / 4 + 1024;
                budget.fits(8 * (taken.len() + len) + size_of_val(&recent[..]))?;
                taken.reserve_exact(len - taken.len());
                taken.resize(len, 0);
            }
            taken[word] |= 1 << (b % 64);
            recent[slot(a)] = Some(b);
            if visit([a, b]).is_break() {
                break;
            }
            work += 1 + skipped.len();
            if work >= 1 << 18 {
                work = 0;
                budget.progress(format_args!("P-positions found up to ({a},{b})"))?;
            }
        }
        Ok(())
    }

    /// Shows `visit` the first `count` P-positions, at least one, each after its number from 0.
    pub fn first_p_positions(
        self,
        count: u64,
        budget: &Budget,
        mut visit: impl FnMut(u64, [u64; 2]),
    ) -> Result<(), Stopped> {
        let mut n = 0;
        self.sieve(false, budget, |pair| {
            visit(n, pair);
            n += 1;
            if n < count { Flow::Continue(()) } else { Flow::Break(()) }
        })
    }
}
