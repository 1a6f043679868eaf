//! The quotient of a P-set. Two points are congruent when they shift the P-set to the same set, so
//! the elements are its distinct shifts.

use super::{Halt, Set, Sets};
use hashbrown::{HashMap, HashSet};

/// A product of generators, as the exponent of each generator.
pub type Word = Vec<i64>;

/// A finite commutative monoid with its P-portion. The elements are numbered from 0, which is the
/// identity.
#[derive(Clone, Debug)]
pub struct Monoid {
    /// The least word for each element, where words are ordered by degree and then alphabetically.
    /// The elements are numbered in that order too.
    pub words: Vec<Word>,
    /// For each element, whether it is in the P-portion: whether its positions are lost for the
    /// player to move.
    pub is_p: Vec<bool>,
    /// For each element, its product with each generator.
    steps: Vec<Vec<usize>>,
    elements: HashMap<Set, usize>,
}

/// A word as text, such as `ab^2` or `1`. After `z`, the generators are `[27]`, `[28]` and so on.
pub fn monomial(word: &[i64]) -> String {
    let factor = |(nth, &power): (usize, &i64)| {
        let name = ('a'..='z').nth(nth).map_or_else(|| format!("[{}]", nth + 1), String::from);
        if power == 1 { name } else { format!("{name}^{power}") }
    };
    let text: String = word.iter().enumerate().filter(|(_, x)| **x != 0).map(factor).collect();
    if text.is_empty() { "1".to_owned() } else { text }
}

fn changed(word: &[i64], generator: usize, by: i64) -> Word {
    let mut word = word.to_vec();
    word[generator] += by;
    word
}

impl Monoid {
    /// The misère quotient of a game with no move.
    pub(super) fn trivial() -> Self {
        let (words, steps) = (vec![Vec::new()], vec![Vec::new()]);
        Monoid { words, is_p: vec![false], steps, elements: HashMap::new() }
    }

    /// The quotient of the set of P-positions `p_set`, or the part of it that the unit vectors
    /// along `axes` generate. Generator n stands for `axes[n]`.
    ///
    /// # Errors
    /// [`Halt::Beyond`] if there are more than `max_order` elements, or the [`Reach`](super::Reach)
    /// of `sets` is exceeded.
    ///
    /// # Panics
    /// It may panic unless `p_set` is a set of dimension [`Sets::dimension`] in `sets`, and every
    /// axis is below that dimension.
    pub fn new(
        sets: &mut Sets,
        p_set: Set,
        axes: &[usize],
        max_order: usize,
    ) -> Result<Self, Halt> {
        let (mut shifts, mut words) = (vec![p_set], vec![vec![0; axes.len()]]);
        let (mut elements, mut steps) = (HashMap::from([(p_set, 0)]), Vec::new());
        while let Some(&set) = shifts.get(steps.len()) {
            if shifts.len() > max_order {
                return Err(Halt::Beyond);
            }
            sets.spend(axes.len())?;
            let mut row = Vec::new();
            for (generator, &axis) in axes.iter().enumerate() {
                let shifted = sets.shift(sets.dimension(), set, axis, 1)?;
                row.push(*elements.entry(shifted).or_insert_with(|| {
                    shifts.push(shifted);
                    words.push(changed(&words[steps.len()], generator, 1));
                    shifts.len() - 1
                }));
            }
            steps.push(row);
        }
        let origin = || std::iter::repeat_n(0, sets.dimension());
        let is_p = shifts.iter().map(|&set| sets.contains(set, origin())).collect();
        Ok(Monoid { words, is_p, steps, elements })
    }

    /// The number of elements.
    pub fn order(&self) -> usize {
        self.words.len()
    }

    /// The element that shifts the P-set to this set, if there is one.
    pub(super) fn element(&self, shifted: Set) -> Option<usize> {
        self.elements.get(&shifted).copied()
    }

    /// The multiplication table, row by row.
    pub(super) fn products(&self) -> Vec<u16> {
        let order = self.order();
        let mut table: Vec<u16> = (0..order as u16).collect();
        for (element, row) in self.steps.iter().enumerate() {
            for (generator, &product) in row.iter().enumerate() {
                // Elements are numbered in the order in which this loop first meets them.
                if product * order == table.len() {
                    for other in element * order..(element + 1) * order {
                        table.push(self.steps[usize::from(table[other])][generator] as u16);
                    }
                }
            }
        }
        table
    }

    /// The relations of a presentation, such as `b^3=b`, in the notation of [`monomial`]. Each
    /// equates a minimal word that is not the least for its element with the word that is.
    /// Rewriting by them reduces any word to its least form.
    pub fn relations(&self) -> Vec<String> {
        let least: HashSet<&Word> = self.words.iter().collect();
        let mut relations = Vec::new();
        for (word, row) in self.words.iter().zip(&self.steps) {
            let last = word.iter().rposition(|&power| power > 0).unwrap_or(0);
            for (generator, &product) in row.iter().enumerate().skip(last) {
                let long = changed(word, generator, 1);
                let mut letters = (0..long.len()).filter(|&nth| long[nth] > 0);
                if long != self.words[product]
                    && letters.all(|nth| least.contains(&changed(&long, nth, -1)))
                {
                    relations.push(format!(
                        "{}={}",
                        monomial(&long),
                        monomial(&self.words[product])
                    ));
                }
            }
        }
        relations
    }
}
