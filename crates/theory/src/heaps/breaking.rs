//! The nim-sequence of an octal game, by the exact form of the sparse space method.
//!
//! For each heap, probes mark the nimbers of some options: all that leave one heap, all splits with
//! a rare part, and the splits in which one part is among a few chosen heaps, called witnesses. If
//! an unmarked nimber would make the heap common, then no option has it. Any other unmarked nimber
//! is searched for among all the splits. So the choice of space and of witnesses affects only the
//! speed.

use super::probes::Probes;
use super::sequence::{BYTES_PER_HEAP, Pace, check_at, narrow};
use super::{Code, Sequence, Space};
use grundy_budget::{Budget, Error, Stopped};

/// The splits that are compared with a nimber at once.
const CHUNK: usize = 64;

/// Roughly how many splits can be compared in the time that one mark takes.
const SPLITS_PER_MARK: usize = 8;

/// The nimbers of heaps 0 to `up_to` in the octal game `code`, or fewer if a period is proved
/// first.
///
/// The proof is the theorem of Guy and Smith. Suppose that a move takes at most t counters. If
/// G(n + p) = G(n) for e <= n < 2e + p + t, with e >= 1, then the same holds for all n >= e. With N
/// values, and e as large as they allow, the condition is that the last (N + t)/2 values, rounded
/// up, also occur p places earlier.
///
/// # Errors
/// If a nimber exceeds 65535.
pub fn octal_sequence(code: &Code, up_to: usize, budget: &Budget) -> Result<Sequence, Error> {
    Sequence::whole(partial_octal_sequence(code, up_to, budget)?)
}

/// As [`octal_sequence`], but if a limit is reached it gives the nimbers so far, with that limit.
pub fn partial_octal_sequence(
    code: &Code,
    up_to: usize,
    budget: &Budget,
) -> Result<(Sequence, Option<Stopped>), Error> {
    let splits = code.takes_leaving(2).collect();
    let mut engine = Engine { code, splits, probes: Probes::new(), rounds: 2, budget };
    let window = |count: usize| Some((count + code.max_taken()).div_ceil(2));
    Sequence::grow(up_to, budget, window, |values, end| engine.extend(values, end))
}

struct Engine<'a> {
    code: &'a Code,
    /// The amounts that a split may take.
    splits: Vec<usize>,
    probes: Probes,
    /// The witnesses are the first `rounds` heaps of each nimber. Since every nimber is among them,
    /// each round gives even an unusual nimber about one opportunity to be marked.
    rounds: usize,
    budget: &'a Budget,
}

impl Engine<'_> {
    fn extend(&mut self, values: &mut Vec<u16>, end: usize) -> Result<(), Error> {
        let (start, mut pace) = (values.len(), Pace::default());
        // With many rare heaps, it is quicker to compare every split than to mark theirs.
        let space = Space::best(self.code, values, self.budget)?
            .filter(|space| space.rare * SPLITS_PER_MARK <= start);
        let witnesses = self.choose_probes(values, space, end)?;
        let mirror: Vec<u16> = values[1..start.min(end / 2 + 1)].iter().rev().copied().collect();
        let (mut wasted, mut learnt) = (0, Vec::new());
        for heap in start..end {
            let empties = heap <= self.code.max_taken()
                && self.code.takes_leaving(0).any(|taken| taken == heap);
            let long = 4 * SPLITS_PER_MARK * (self.probes.count() + CHUNK);
            let marks = self.probes.marks(values);
            let mut free = marks.next_free(empties.into());
            let (nimber, rare) = loop {
                let nimber = narrow(free, heap)?;
                if space.is_some_and(|space| space.is_common(heap, nimber)) {
                    break (nimber, false);
                }
                let (mut found, mut compared) = (false, 0);
                for &taken in self.splits.iter().take_while(|&&taken| taken < heap) {
                    let (before, left) = (compared, &values[..heap - taken]);
                    found = has_split(left, &mirror, nimber, &mut compared);
                    pace.spend(compared - before, heap, self.budget)?;
                    if found {
                        // Near a period, a part that took long to find will be wanted again.
                        if compared > long {
                            let fits = |&a: &usize| left[a] ^ left[left.len() - a] == nimber;
                            let part =
                                ((compared - before).saturating_sub(CHUNK).max(1)..).find(fits);
                            learnt.extend(part.map(|part| (part + taken, left[part])));
                        }
                        break;
                    }
                }
                if !found {
                    break (nimber, space.is_some());
                }
                wasted += compared / SPLITS_PER_MARK + 32;
                free = marks.next_free(free + 1);
            };
            values.push(nimber);
            learnt.drain(..).for_each(|(distance, nimber)| self.probes.add(distance, nimber));
            if rare {
                self.add_rare(heap, nimber, end)?;
            }
            pace.spend(self.probes.count() + free, heap, self.budget)?;
        }
        // Keeps the cost of the witnesses near that of the searches which more of them could spare.
        let marked = witnesses * (end - start);
        if wasted > marked / 2 && marked > 0 {
            self.rounds = (self.rounds + self.rounds / 4 + 1).min(1 << 10);
        } else if wasted < marked / 4 {
            self.rounds = (self.rounds * 3 / 4).max(1);
        }
        Ok(())
    }

    /// Sets the probes afresh, and counts the witnesses.
    fn choose_probes(
        &mut self,
        values: &[u16],
        space: Option<Space>,
        end: usize,
    ) -> Result<usize, Error> {
        self.probes.clear();
        self.code.takes_leaving(1).for_each(|taken| self.probes.add(taken, 0));
        if self.splits.is_empty() {
            return Ok(0);
        }
        let mut met: Vec<usize> = Vec::new();
        for (heap, &nimber) in values.iter().enumerate().skip(1) {
            let value = usize::from(nimber);
            if value >= met.len() {
                met.resize(value + 1, 0);
            }
            if space.is_some_and(|space| !space.is_common(heap, nimber)) {
                self.add_rare(heap, nimber, end)?;
            } else if met[value] < self.rounds {
                met[value] += 1;
                self.probes.add(heap + self.splits[heap % self.splits.len()], nimber);
            }
            check_at(heap, self.budget)?;
        }
        Ok(met.iter().sum())
    }

    fn add_rare(&mut self, heap: usize, nimber: u16, end: usize) -> Result<(), Error> {
        self.splits.iter().for_each(|taken| self.probes.add(heap + taken, nimber));
        Ok(self.budget.fits(BYTES_PER_HEAP * end + self.probes.bytes())?)
    }
}

/// Whether `values.len()` counters can be split into two heaps with this nimber. `mirror` has the
/// nimbers of at least half as many heaps, falling to heap 1, so that both parts are read one way.
fn has_split(values: &[u16], mirror: &[u16], nimber: u16, compared: &mut usize) -> bool {
    let half = values.len() / 2;
    let (smaller_rest, smaller) = mirror[mirror.len() - half..].as_rchunks::<CHUNK>();
    let (larger_rest, larger) = values[values.len() - half..].as_rchunks::<CHUNK>();
    let place = smaller.iter().zip(larger).rev().position(|(a, b)| has_pair(a, b, nimber));
    *compared += place.map_or(half, |place| CHUNK * (place + 1));
    place.is_some() || has_pair(smaller_rest, larger_rest, nimber)
}

/// This has no early exit, so that it compiles to vector instructions.
#[inline(always)]
fn has_pair(smaller: &[u16], larger: &[u16], nimber: u16) -> bool {
    smaller.iter().zip(larger).fold(false, |found, (a, b)| found | (a ^ b == nimber))
}
