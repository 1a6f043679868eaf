//! The game that ends at the first square of period 2 or more, by AND/OR search.

use super::word::{Word, spelt};
use super::{Rules, Step};
use grundy_frame::{Budget, Stopped};

pub struct Search<'a> {
    rules: Rules,
    word: Word,
    visits: u64,
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    pub fn new(rules: Rules, budget: &'a Budget) -> Self {
        Search { rules, word: Word::default(), visits: 0, budget }
    }

    /// Whether Ann can bring the word, which has no square, to this length without one.
    pub fn reaches(&mut self, goal: usize) -> Result<bool, Stopped> {
        let len = self.word.letters.len();
        if len >= goal {
            return Ok(true);
        }
        self.visits += 1;
        if self.visits.is_multiple_of(1 << 16) {
            self.budget.progress(format_args!("trying for length {goal}"))?;
        }
        let fatal = self.word.squares(2).fold(0_u32, |fatal, (letter, _)| fatal | 1 << letter);
        let ann = self.rules.is_anns_turn(len);
        let mut left = ((1 << self.word.choices(self.rules.letters).end) - 1) & !fatal;
        if !ann && fatal != 0 || left == 0 {
            return Ok(false);
        }
        if len + 1 == goal {
            return Ok(true);
        }
        // Ben tries the most recently used letters first, and Ann the least recently used.
        let (mut order, mut count) = ([0; 32], 0);
        for letter in self.word.letters.iter().rev().copied().chain(0..self.rules.letters) {
            order[count] = letter;
            count += (left >> letter & 1) as usize;
            left &= !(1 << letter);
            if left == 0 {
                break;
            }
        }
        for nth in 0..count {
            if self.reaches_after(order[if ann { count - 1 - nth } else { nth }], goal)? == ann {
                return Ok(ann);
            }
        }
        Ok(!ann)
    }

    fn reaches_after(&mut self, letter: u8, goal: usize) -> Result<bool, Stopped> {
        self.word.push(letter);
        let reaches = self.reaches(goal);
        self.word.pop();
        reaches
    }

    /// Ben's fastest reply to every play of Ann's from here, where she cannot reach `goal`.
    pub fn strategy(&mut self, mut goal: usize, steps: &mut Vec<Step>) -> Result<(), Stopped> {
        self.budget.check().and(self.budget.fits(1024 * steps.len()))?;
        let (len, word) = (self.word.letters.len(), spelt(&self.word.letters));
        let (ann, mut letters) = (self.rules.is_anns_turn(len), Vec::new());
        while !ann && !self.reaches(goal - 1)? {
            goal -= 1;
        }
        for letter in self.word.choices(self.rules.letters) {
            let period = self.word.period(letter, 2);
            if ann
                || letters.is_empty() && (period.is_some() || !self.reaches_after(letter, goal)?)
            {
                letters.push((letter, period));
            }
        }
        for (letter, period) in letters {
            self.word.push(letter);
            let after = spelt(&self.word.letters);
            let square = period.map(|period| after[len + 1 - 2 * period..].to_owned());
            if !ann {
                steps.push(Step { word: word.clone(), reply: Some(letter), result: after, square });
            } else if square.is_some() {
                steps.push(Step { word: after.clone(), reply: None, result: after, square });
            }
            if period.is_none() {
                self.strategy(goal, steps)?;
            }
            self.word.pop();
        }
        Ok(())
    }
}
