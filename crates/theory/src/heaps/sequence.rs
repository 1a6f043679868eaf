//! Nim-sequences, and the search for their periods.

use grundy_budget::{Budget, Error, require};

/// The largest heap whose nimber is computed from the rules.
pub const MAX_HEAP: usize = 1_000_000_000;

/// From heap `start` on, the nimbers repeat every `length` heaps. Both are the least that hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: usize,
    pub length: usize,
}

/// The nimbers of the heaps from 0, with their period if it is proved.
pub struct Sequence {
    pub values: Vec<u16>,
    pub period: Option<Period>,
}

impl Sequence {
    /// Computes nimbers as far as heap `up_to`, or until a period is proved. `extend` brings them to
    /// a length, at most a quarter and one more than they have. `window` says, of so many, how long
    /// an end must have occurred before, from heap 1 on, to prove a period.
    pub(super) fn grow(
        up_to: usize,
        budget: &Budget,
        window: impl Fn(usize) -> Option<usize>,
        mut extend: impl FnMut(&mut Vec<u16>, usize) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let (mut values, mut period) = (vec![0], None);
        while period.is_none() && values.len() <= up_to {
            let end = (values.len() + values.len() / 4).min(up_to) + 1;
            budget.fits(BYTES_PER_HEAP * end)?;
            values.reserve_exact(end - values.len());
            extend(&mut values, end)?;
            if let Some(window) = window(end) {
                period = Period::of_end(&values, window, end, budget)?;
            }
        }
        Ok(Sequence { values, period })
    }

    /// The heap must have been reached, unless there is a period.
    pub fn nimber(&self, heap: u64) -> u16 {
        match self.period {
            Some(Period { start, length }) if heap >= self.values.len() as u64 => {
                self.values[start + ((heap - start as u64) % length as u64) as usize]
            }
            _ => self.values[heap as usize],
        }
    }

    /// The nimbers of one period.
    pub fn repeating(&self) -> Option<&[u16]> {
        self.period.map(|period| &self.values[period.start..][..period.length])
    }
}

/// A nimber, a working copy, and room for either to move as it grows.
pub(super) const BYTES_PER_HEAP: usize = 6;

impl Period {
    /// The least shift, up to `most`, at which the last `window` values occur earlier, from heap 1 on.
    pub fn of_end(
        values: &[u16],
        window: usize,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Error> {
        let Some(end) = values.len().checked_sub(window).filter(|&end| end > 1 && window > 0)
        else {
            return Ok(None);
        };
        let first = end.saturating_sub(most).max(1);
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

/// Checks the budget now and then, in a loop of quick steps.
pub fn check_at(step: usize, budget: &Budget) -> Result<(), Error> {
    Ok(if step.is_multiple_of(1 << 20) { budget.check() } else { Ok(()) }?)
}

/// Where `word` last occurs in `text`. A rolling hash finds places, and each is then compared.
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

/// A heap's nimber, in the width in which it is kept.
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
