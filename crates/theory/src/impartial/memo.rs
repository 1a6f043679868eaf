//! Memoised backward induction. It uses an explicit stack, so that a long game cannot overflow the
//! thread's stack.

use super::Flow;
use grundy_budget::{Budget, Stopped};
use hashbrown::HashMap;

/// A table of values of type `V`, for any quantity that is computed from its values at later
/// positions. Start with `Memo::default()`.
///
/// ```
/// use grundy_theory::{Budget, impartial::Memo};
///
/// // Does the player to move win, if a move takes one or two counters?
/// let mut memo = Memo::<bool>::default();
/// let wins = memo.value(&[9], &Budget::default(), |pile, known| {
///     (1..=pile[0].min(2)).any(|taken| known.get(&[pile[0] - taken]) == Some(&false))
/// })?;
/// assert!(!wins);
/// # Ok::<(), grundy_theory::Stopped>(())
/// ```
#[derive(Clone, Debug)]
pub struct Memo<V> {
    values: HashMap<Box<[u64]>, V>,
    key_bytes: usize,
}

/// The values computed so far, which the `step` function of [`Memo::value`] can look up.
pub struct Known<'a, V> {
    values: &'a HashMap<Box<[u64]>, V>,
    waiting: &'a mut Stack,
    budget: &'a Budget,
    bytes: usize,
    looked: usize,
    stopped: Result<(), Stopped>,
}

#[derive(Default)]
struct Stack {
    words: Vec<u64>,
    starts: Vec<usize>,
}

impl Stack {
    fn push(&mut self, key: &[u64]) {
        self.starts.push(self.words.len());
        self.words.extend(key);
    }
}

impl<'a, V> Known<'a, V> {
    /// The value of the later position `key`, or `None` if it is not yet known. In that case the
    /// step may return anything: its result is discarded, and it is run again once the value has
    /// been computed.
    pub fn get(&mut self, key: &[u64]) -> Option<&'a V> {
        self.looked += 1;
        let value = self.values.get(key);
        if value.is_none() {
            self.waiting.push(key);
        }
        value
    }

    /// Returns `Break` once the budget has run out. A step with very many options should call this
    /// after each option, and return early on `Break`.
    pub fn flow(&mut self) -> Flow {
        if self.looked >= 1 << 14 {
            self.looked = 0;
            let Stack { words, starts } = &self.waiting;
            let bytes = self.bytes + 16 * (words.len() + starts.len());
            let status = format_args!("{} positions solved", self.values.len());
            self.stopped = self.budget.progress(status).and(self.budget.fits(bytes));
        }
        if self.stopped.is_ok() { Flow::Continue(()) } else { Flow::Break(()) }
    }
}

impl<V> Default for Memo<V> {
    fn default() -> Self {
        Memo { values: HashMap::new(), key_bytes: 0 }
    }
}

impl<V> Memo<V> {
    /// The value of the position `key`. `step` computes the value of one position from those that
    /// it looks up in [`Known`], and its result is kept only if every lookup succeeded.
    ///
    /// No position may depend on itself, directly or indirectly, and every call on one table must
    /// use an equivalent `step`.
    pub fn value(
        &mut self,
        key: &[u64],
        budget: &Budget,
        mut step: impl FnMut(&[u64], &mut Known<V>) -> V,
    ) -> Result<&V, Stopped> {
        let (mut waiting, mut top, mut looked) = (Stack::default(), Vec::new(), 0);
        waiting.push(key);
        while let Some(&start) = waiting.starts.last() {
            top.clear();
            top.extend(&waiting.words[start..]);
            if !self.values.contains_key(&top[..]) {
                // A table that doubles is held twice over for a moment.
                let bytes = self.key_bytes + 3 * self.values.allocation_size();
                let (height, values) = (waiting.starts.len(), &self.values);
                let mut known =
                    Known { values, waiting: &mut waiting, budget, bytes, looked, stopped: Ok(()) };
                let value = step(&top, &mut known);
                let _ = known.flow();
                known.stopped?;
                looked = known.looked + 1;
                if waiting.starts.len() > height {
                    continue;
                }
                self.key_bytes += size_of_val(&top[..]) + 16;
                self.values.insert(top[..].into(), value);
            }
            waiting.words.truncate(start);
            waiting.starts.pop();
        }
        Ok(&self.values[key])
    }
}
