//! Generates the P-positions in order, without a table of nimbers.
//!
//! No move joins two P-positions, so a row, column or diagonal holds at most one. The next
//! P-position is therefore in the first unused row: it is the first cell there that shares no line
//! with an earlier P-position and cannot jump to one. This needs only about one bit for each heap
//! size.

use super::{Queen, sorted};
use grundy_frame::{Budget, Stopped};
use grundy_theory::impartial::Flow;

impl Queen {
    /// Calls `visit` on each P-position (a,b) with a <= b, in order of a, until it breaks.
    pub(super) fn sieve(
        self,
        misere: bool,
        budget: &Budget,
        mut visit: impl FnMut([u64; 2]) -> Flow,
    ) -> Result<(), Stopped> {
        // A ring buffer that holds b for each recent a, as far back as a jump can reach.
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

    /// Calls `visit` with the index (from 0) and the heaps of the first `count` >= 1 P-positions.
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
