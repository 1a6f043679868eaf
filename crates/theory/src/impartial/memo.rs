//! Backward induction on a stack of its own, so that a long game cannot overflow the thread's.

use super::Flow;
use grundy_budget::{Budget, Stopped};
use hashbrown::HashMap;

/// The values of positions, each of which follows from those of later ones.
pub struct Memo<V> {
    values: HashMap<Box<[u64]>, V>,
    key_bytes: usize,
}

/// What a step may look up.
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
    /// The value of a later position. If it has none yet, it gets one, and the step is run again.
    pub fn get(&mut self, key: &[u64]) -> Option<&'a V> {
        self.looked += 1;
        let value = self.values.get(key);
        if value.is_none() {
            self.waiting.push(key);
        }
        value
    }

    /// Breaks once a budget is spent. A step with very many options should heed it.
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
    /// The value of `key`. `step` works out one position's value from what is known, and its result
    /// counts only if all that it looked up was there. No position may depend on itself.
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
