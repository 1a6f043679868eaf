//! The erase game, in which the second half of a square is deleted.
//!
//! Play can return to an earlier word, so a tree search would not end. Instead, all square-free
//! words shorter than the goal become the vertices of a graph, and Ann's attractor is computed
//! backwards from the goal. The attractor is the set of positions from which she can force the word
//! to reach that length.

use super::word::{Word, spelt};
use super::{Rules, Step};
use grundy_frame::{Budget, Stopped};
use grundy_theory::reachability::{Graph, NEVER};

/// The index of the empty word. Each smaller index is a letter, and stands for all the words that
/// reach the goal length by adding that letter.
const EMPTY: u32 = 26;

/// The square-free words shorter than a goal. Word w with Ann to move is position 2w, and with Ben
/// 2w + 1.
struct Words<'a> {
    letters: u8,
    goal: usize,
    word: Word,
    /// The number of each prefix of the word. Erasing always leaves one of these.
    prefixes: Vec<u32>,
    count: u32,
    moves: Vec<(u32, u32)>,
    budget: &'a Budget,
}

impl Words<'_> {
    fn extend(&mut self) -> Result<(), Stopped> {
        let (from, len) = (self.count, self.word.letters.len());
        self.count += 1;
        if from.is_multiple_of(1 << 12) {
            self.budget.progress(format_args!("{from} words shorter than {}", self.goal))?;
            let bytes = Graph::bytes(2 * from as usize, self.moves.len());
            self.budget.fits(if self.moves.len() < 1 << 31 { bytes } else { usize::MAX })?;
        }
        self.prefixes.push(from);
        for letter in self.word.choices(self.letters) {
            let to = match self.word.period(letter, 1) {
                Some(period) => self.prefixes[len + 1 - period],
                None if len + 1 == self.goal => letter.into(),
                None => self.count,
            };
            self.moves.extend([(2 * from, 2 * to + 1), (2 * from + 1, 2 * to)]);
            if to == self.count {
                self.word.push(letter);
                self.extend()?;
                self.word.pop();
            }
        }
        self.prefixes.pop();
        Ok(())
    }
}

/// The game in which Ann tries for one length.
pub struct Attempt {
    /// Each position's options are in the order of their letters. No two letters lead to one word.
    graph: Graph,
    distances: Vec<u32>,
    start: u32,
}

impl Attempt {
    pub fn new(rules: Rules, goal: usize, budget: &Budget) -> Result<Self, Stopped> {
        let (word, prefixes, moves) = Default::default();
        let letters = rules.letters;
        let mut words = Words { letters, goal, word, prefixes, count: EMPTY, moves, budget };
        words.extend()?;
        let graph = Graph::new(2 * words.count as usize, &words.moves, budget)?;
        drop(words);
        let distances = graph.attractor(|at| at < 2 * EMPTY, |at| at.is_multiple_of(2), budget)?;
        Ok(Attempt { graph, distances, start: 2 * EMPTY + u32::from(!rules.is_anns_turn(0)) })
    }

    pub fn succeeds(&self) -> bool {
        self.distances[self.start as usize] != NEVER
    }

    /// Ben's reply to each word that can arise, when Ann cannot reach the goal. Each reply stays
    /// outside her attractor and leaves as short a word as possible.
    pub fn strategy(&self, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        let (mut steps, mut met) = (Vec::new(), vec![false; self.distances.len()]);
        let mut waiting = vec![(self.start, Vec::new())];
        while let Some((at, letters)) = waiting.pop() {
            if std::mem::replace(&mut met[at as usize], true) {
                continue;
            }
            budget.check().and(budget.fits(1024 * steps.len()))?;
            let mut word = Word::default();
            letters.iter().for_each(|&letter| word.push(letter));
            let play = |(&to, letter): (&u32, u8)| {
                let mut after = [&letters[..], &[letter]].concat();
                let period = word.period(letter, 1);
                let square = period.map(|period| spelt(&after[after.len() - 2 * period..]));
                after.truncate(after.len() - period.unwrap_or(0));
                (to, after, letter, square)
            };
            let options = self.graph.options(at).iter().zip(0..).map(play);
            let safe = options.filter(|option| self.distances[option.0 as usize] == NEVER);
            if at.is_multiple_of(2) {
                waiting.extend(safe.map(|(to, after, ..)| (to, after)));
            } else if let Some((to, after, letter, square)) = safe.min_by_key(|o| o.1.len()) {
                let (word, result) = (spelt(&letters), spelt(&after));
                steps.push(Step { word, reply: Some(letter), result, square });
                waiting.push((to, after));
            }
        }
        steps.sort_by(|a, b| a.word.cmp(&b.word));
        Ok(steps)
    }
}
