//! Nim-sequences, and the search for their periods.

use grundy_budget::{Budget, Error, Stopped, require};

/// The largest supported value of `up_to` when a nim-sequence is computed. The functions here do
/// not check it, so a caller that accepts user input should.
pub const MAX_HEAP: usize = 1_000_000_000;

/// The period of a nim-sequence: G(n + `length`) = G(n) for all n >= `start`. Both numbers are as
/// small as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    /// The first heap of the periodic part, also called the preperiod.
    pub start: usize,
    /// The number of heaps in one period.
    pub length: usize,
}

/// A nim-sequence: the nimbers of single heaps, with their period if one is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    /// `values[n]` is the nimber of heap n. If a period was proved, this may end before the heap
    /// that was asked for, so use [`Self::get`] to look up an arbitrary heap.
    pub values: Vec<u16>,
    /// The proved period. `None` means only that these values do not prove one.
    pub period: Option<Period>,
}

impl Sequence {
    /// Computes nimbers up to heap `up_to`, or until a period is proved or a limit is reached.
    ///
    /// `extend` extends the values to a given length, which adds at most a quarter of their number,
    /// plus one. Given the number of values, `window` says how long a suffix must have occurred
    /// earlier, from heap 1 on, to prove a period.
    pub(super) fn grow(
        up_to: usize,
        budget: &Budget,
        window: impl Fn(usize) -> Option<usize>,
        mut extend: impl FnMut(&mut Vec<u16>, usize) -> Result<(), Error>,
    ) -> Result<(Self, Option<Stopped>), Error> {
        let (mut values, mut period) = (vec![0], None);
        let mut grow = || {
            while period.is_none() && values.len() <= up_to {
                let end = (values.len() + values.len() / 4).min(up_to) + 1;
                budget.fits(BYTES_PER_HEAP * end)?;
                values.reserve_exact(end - values.len());
                extend(&mut values, end)?;
                if let Some(window) = window(end) {
                    period = Period::of_end(&values, window, end, budget)?;
                }
            }
            Ok(())
        };
        match Error::only_stopped(grow())? {
            Some(why) if values.len() == 1 => Err(why.into()),
            stopped => Ok((Sequence { values, period }, stopped)),
        }
    }

    /// The sequence, unless a limit cut it short.
    pub(super) fn whole((sequence, stopped): (Self, Option<Stopped>)) -> Result<Self, Error> {
        stopped.map_or(Ok(sequence), |why| Err(why.into()))
    }

    /// The nimber of a heap of size `heap`.
    ///
    /// # Panics
    /// If the heap is beyond `values` and there is no period. [`Self::get`] returns `None` instead.
    pub fn nimber(&self, heap: u64) -> u16 {
        match self.period {
            Some(Period { start, length }) if heap >= self.values.len() as u64 => {
                self.values[start + ((heap - start as u64) % length as u64) as usize]
            }
            _ => self.values[heap as usize],
        }
    }

    /// The nimber of a heap of size `heap`, or `None` if the heap is beyond `values` and there is
    /// no period.
    pub fn get(&self, heap: u64) -> Option<u16> {
        (self.period.is_some() || heap < self.values.len() as u64).then(|| self.nimber(heap))
    }

    /// The nimbers of one period, beginning at [`Period::start`], if a period is proved.
    pub fn repeating(&self) -> Option<&[u16]> {
        self.period.map(|period| &self.values[period.start..][..period.length])
    }
}

/// A nimber, a working copy, and room for either to move as it grows.
pub(super) const BYTES_PER_HEAP: usize = 6;

impl Period {
    /// The period that the end of `values` suggests: the smallest shift, up to `max_length`, at
    /// which the last `window` values also occur earlier, from heap 1 on.
    ///
    /// This is a proof only if a theorem about the game says that `window` is long enough.
    pub fn of_end(
        values: &[u16],
        window: usize,
        max_length: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Error> {
        let Some(end) = values.len().checked_sub(window).filter(|&end| end > 1 && window > 0)
        else {
            return Ok(None);
        };
        let first = end.saturating_sub(max_length).max(1);
        let found = last_place(&values[first..values.len() - 1], &values[end..], budget)?;
        let Some(mut start) = found.map(|place| first + place) else { return Ok(None) };
        let length = end - start;
        while start > 0 && values[start - 1] == values[start - 1 + length] {
            start -= 1;
            check_at(start, budget)?;
        }
        Ok(Some(Period { start, length }))
    }
}

/// Checks the budget if `step` is a multiple of 2^20. Call it with the counter of a loop whose
/// iterations are too quick to check the budget in each.
pub fn check_at(step: usize, budget: &Budget) -> Result<(), Error> {
    Ok(if step.is_multiple_of(1 << 20) { budget.check() } else { Ok(()) }?)
}

/// The index at which the last occurrence of `word` in `text` starts, if there is one. A rolling
/// hash finds candidates, and each is then compared in full.
pub fn last_place(text: &[u16], word: &[u16], budget: &Budget) -> Result<Option<usize>, Error> {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
    let Some(last) = text.len().checked_sub(word.len()) else { return Ok(None) };
    let roll = |hash: u64, value: u16| hash.wrapping_mul(BASE).wrapping_add(value.into());
    let (mut wanted, mut hash, mut weight) = (0, 0, 1);
    for (step, (&letter, &value)) in word.iter().zip(&text[last..]).enumerate().rev() {
        (wanted, hash, weight) = (roll(wanted, letter), roll(hash, value), roll(weight, 0));
        check_at(step, budget)?;
    }
    for place in (0..=last).rev() {
        if place < last {
            let dropped = weight.wrapping_mul(text[place + word.len()].into());
            hash = roll(hash, text[place]).wrapping_sub(dropped);
        }
        if hash == wanted && text[place..].starts_with(word) {
            return Ok(Some(place));
        }
        check_at(place, budget)?;
    }
    Ok(None)
}

/// Converts a heap's nimber to the 16 bits in which it is stored.
pub(super) fn narrow(nimber: usize, heap: usize) -> Result<u16, Error> {
    require!(nimber <= u16::MAX.into(), "the nimber of heap {heap} is past the limit of 65535");
    Ok(nimber as u16)
}

/// Reports progress once enough work is done, whatever a heap costs.
#[derive(Default)]
pub(super) struct Pace(usize);

impl Pace {
    pub fn spend(&mut self, work: usize, heap: usize, budget: &Budget) -> Result<(), Error> {
        self.0 += work + 16;
        if self.0 >= 1 << 22 {
            self.0 = 0;
            budget.progress(format_args!("at heap {heap}"))?;
        }
        Ok(())
    }
}
