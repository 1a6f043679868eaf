//! Numerations, and the linear equations that automata can check in them.

use super::{Automaton, Halt, Logic, Symbol, mask};

/// A state of an equation is dropped if no further digits, up to this many, could satisfy it.
const LOOK_AHEAD: usize = 64;

/// Dumont and Thomas's numeration for the fixed point of a morphism.
///
/// A number n stands for the first n letters of the fixed point. They are the image of a shorter
/// prefix, followed by some letters of the image of the next letter, and the last digit of n counts
/// those. The morphism 0 → 00 gives base 2, and 0 → 01, 1 → 0 gives Fibonacci's numeration.
#[derive(Clone, Debug)]
pub struct Numeration {
    images: Vec<Vec<u8>>,
}

impl Numeration {
    /// `None` unless there are at most 6 letters, each image has from 1 to 16 of them, and the image of
    /// letter 0 starts with it and goes on.
    pub fn new(images: Vec<Vec<u8>>) -> Option<Self> {
        let fits = |image: &Vec<u8>| {
            (1..=16).contains(&image.len())
                && image.iter().all(|&letter| usize::from(letter) < images.len())
        };
        (images.len() <= 6 && matches!(images.first()?[..], [0, _, ..]) && images.iter().all(fits))
            .then_some(Numeration { images })
    }

    /// Base 2.
    pub fn binary() -> Self {
        Numeration { images: vec![vec![0, 0]] }
    }

    /// For j = 0, 1, ..., the total weight of the jth image of each letter, while that is below 2^70.
    fn weights(&self, of_letters: Vec<i128>) -> Vec<Vec<i128>> {
        let next = |weights: &Vec<i128>| {
            Some(
                self.images
                    .iter()
                    .map(|image| image.iter().map(|&letter| weights[usize::from(letter)]).sum())
                    .collect(),
            )
        };
        let is_small = |weights: &Vec<i128>| weights.iter().all(|weight| weight.abs() < 1 << 70);
        std::iter::successors(Some(of_letters), next).take_while(is_small).take(4096).collect()
    }

    /// The digits of some values, which are padded to one length.
    pub(super) fn symbols(&self, values: &[(usize, u64)]) -> Vec<Symbol> {
        let (lengths, largest) = (
            self.weights(vec![1; self.images.len()]),
            values.iter().map(|each| each.1).max().unwrap_or(0),
        );
        let mut symbols =
            vec![0; lengths.iter().take_while(|lengths| lengths[0] <= largest.into()).count()];
        for &(variable, value) in values {
            let (mut rest, mut letter) = (i128::from(value), 0);
            for (symbol, lengths) in symbols.iter_mut().rev().zip(&lengths).rev() {
                let (image, mut digit) = (&self.images[letter], 0);
                while digit + 1 < image.len() && rest >= lengths[usize::from(image[digit])] {
                    rest -= lengths[usize::from(image[digit])];
                    digit += 1;
                }
                letter = image[digit].into();
                *symbol |= (digit as Symbol) << (4 * variable);
            }
        }
        symbols
    }

    pub(super) fn value(&self, digits: impl ExactSizeIterator<Item = usize>) -> Option<u64> {
        let (lengths, mut letter, mut total) = (self.weights(vec![1; self.images.len()]), 0, 0);
        for (place, digit) in (0..digits.len()).rev().zip(digits) {
            for &passed in &self.images[letter][..digit] {
                total += lengths.get(place)?[usize::from(passed)];
            }
            letter = self.images[letter][digit].into();
        }
        total.try_into().ok()
    }

    /// The c for which M^d = c[0] + c[1] M + ..., where M counts the letters of the images, by the method
    /// of Faddeev and LeVerrier.
    fn recurrence(&self) -> Vec<i128> {
        let size = self.images.len();
        let (mut matrix, mut found) = (vec![vec![0; size]; size], vec![-1; size + 1]);
        for step in 1..=size {
            (0..size).for_each(|letter| matrix[letter][letter] -= found[size + 1 - step]);
            let row = |image: &Vec<u8>| {
                (0..size)
                    .map(|column| {
                        image.iter().map(|&letter| matrix[usize::from(letter)][column]).sum()
                    })
                    .collect()
            };
            matrix = self.images.iter().map(row).collect();
            found[size - step] =
                (0..size).map(|letter| matrix[letter][letter]).sum::<i128>() / step as i128;
        }
        found[..size].to_vec()
    }
}

/// A term of an equation: the total weight of the letters in the prefix that a variable stands for.
/// Its weights must not differ in sign.
struct Term {
    variable: usize,
    weights: Vec<Vec<i128>>,
}

impl Logic<'_> {
    /// All values of some variables.
    pub fn all(&self, variables: &[usize]) -> Result<Automaton, Halt> {
        let terms = variables.iter().map(|&variable| self.term(variable, |_| 0));
        self.equation(&Vec::from_iter(terms), 0, |_| true)
    }

    fn term(&self, variable: usize, weight: impl Fn(usize) -> i128) -> Term {
        Term {
            variable,
            weights: self
                .numeration
                .weights((0..self.numeration.images.len()).map(weight).collect()),
        }
    }

    /// Solutions of an equation, after whose prefixes come letters that `is_wanted` accepts. A state has
    /// those letters, and the total of the terms if 0, 1, ... more zeros were read. It accepts nothing
    /// but solutions. It may miss some, since states are dropped on a finite look ahead.
    fn equation(
        &self,
        terms: &[Term],
        total: i128,
        is_wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<Automaton, Halt> {
        let (images, recurrence) = (&self.numeration.images, self.numeration.recurrence());
        let (size, depth) = (
            images.len(),
            terms.iter().map(|term| term.weights.len()).fold(LOOK_AHEAD, usize::min),
        );
        let shift = |totals: &mut Vec<i128>| {
            let next = totals
                .iter()
                .zip(&recurrence)
                .fold(0_i128, |sum, (a, b)| sum.saturating_add(a.saturating_mul(*b)));
            totals.rotate_left(1);
            totals[size - 1] = next;
        };
        let is_alive = |(letters, totals): &(Vec<u8>, Vec<i128>)| {
            let mut totals = totals.clone();
            (0..depth).any(|ahead| {
                let most = terms
                    .iter()
                    .zip(letters)
                    .map(|(term, &letter)| term.weights[ahead][usize::from(letter)]);
                let (low, high) = most.fold((total, total), |(low, high), most| {
                    (low - most.max(0), high - most.min(0))
                });
                ((low..=high).contains(&totals[0]), shift(&mut totals)).0
            })
        };
        let variables = mask(&Vec::from_iter(terms.iter().map(|term| term.variable)));
        // An equation that has an automaton at all has a small one.
        let logic = Logic { max_states: self.max_states.min(50_000), ..*self };
        logic.explore(
            variables,
            (vec![0; terms.len()], vec![0; size]),
            |(letters, totals), moves| {
                if depth < size || totals.iter().any(|total: &i128| total.abs() > 1 << 80) {
                    return Err(Halt::Large);
                }
                moves.push((0, (Vec::new(), totals.clone())));
                shift(&mut moves[0].1.1);
                for (term, &letter) in terms.iter().zip(letters) {
                    for (symbol, (letters, mut totals)) in std::mem::take(moves) {
                        for (digit, &next) in (0..).zip(&images[usize::from(letter)]) {
                            moves.push((
                                symbol | digit << (4 * term.variable),
                                ([&letters[..], &[next]].concat(), totals.clone()),
                            ));
                            totals
                                .iter_mut()
                                .zip(&term.weights)
                                .for_each(|(total, weights)| *total += weights[usize::from(next)]);
                        }
                    }
                }
                moves.retain(|each| is_alive(&each.1));
                self.budget.check()?;
                Ok(totals[0] == total && is_wanted(letters))
            },
        )
    }

    /// The graph of a function has missed nothing if it has a value for all arguments.
    fn complete(
        &self,
        graph: Automaton,
        arguments: &[usize],
        result: usize,
    ) -> Result<Automaton, Halt> {
        let missed = self.without(&self.all(arguments)?, &self.exists(&graph, &[result])?)?;
        if missed.is_empty() { Ok(graph) } else { Err(Halt::Large) }
    }

    /// The values for which `result` is `constant` plus some terms, each a factor and a variable. All
    /// the variables must differ.
    pub fn affine(
        &self,
        terms: &[(u64, usize)],
        constant: u64,
        result: usize,
    ) -> Result<Automaton, Halt> {
        let all =
            terms.iter().map(|&(factor, variable)| self.term(variable, |_| -i128::from(factor)));
        let graph = self.equation(
            &Vec::from_iter(all.chain([self.term(result, |_| 1)])),
            constant.into(),
            |_| true,
        )?;
        self.complete(graph, &Vec::from_iter(terms.iter().map(|term| term.1)), result)
    }

    /// The values for which the fixed point has `letter` at the index `place`, and `count` times before
    /// it. Indices start at 0.
    pub fn occurrence(&self, letter: u8, count: usize, place: usize) -> Result<Automaton, Halt> {
        let terms =
            [self.term(place, |each| (each == letter.into()).into()), self.term(count, |_| -1)];
        self.complete(self.equation(&terms, 0, |letters| letters[0] == letter)?, &[count], place)
    }
}
