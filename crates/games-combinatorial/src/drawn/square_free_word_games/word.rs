//! Words up to renaming: letters are numbered in the order in which they first appear.

#[derive(Default)]
pub struct Word {
    pub letters: Vec<u8>,
    /// How many different letters each non-empty prefix has.
    used: Vec<u8>,
}

impl Word {
    pub fn push(&mut self, letter: u8) {
        self.used.push(self.used.last().map_or(1, |&used| used.max(letter + 1)));
        self.letters.push(letter);
    }

    pub fn pop(&mut self) {
        self.letters.pop();
        self.used.pop();
    }

    /// The letters worth trying next, in an alphabet of this size: those already used, and one new
    /// one.
    pub fn choices(&self, alphabet: u8) -> std::ops::Range<u8> {
        0..self.used.last().map_or(1, |used| alphabet.min(used + 1))
    }

    /// Each letter that would complete a square of period at least `min_period`, with that period.
    pub fn squares(&self, min_period: usize) -> impl Iterator<Item = (u8, usize)> {
        let (word, len) = (&self.letters[..], self.letters.len());
        (min_period..len.div_ceil(2) + 1)
            .filter(move |&period| {
                (1..period).all(|back| word[len - back] == word[len - back - period])
            })
            .map(move |period| (word[len - period], period))
    }

    /// The shortest period, at least `min_period`, of a square that this letter would complete.
    pub fn period(&self, letter: u8, min_period: usize) -> Option<usize> {
        self.squares(min_period).find(|square| square.0 == letter).map(|square| square.1)
    }
}

pub fn spelt(letters: &[u8]) -> String {
    letters.iter().map(|letter| char::from(b'a' + letter)).collect()
}
