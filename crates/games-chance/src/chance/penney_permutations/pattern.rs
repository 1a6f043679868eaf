//! A permutation as a pattern, and races of them in random numbers.

use grundy_exact::Stopped;
use grundy_frame::simulation::Dice;
use grundy_input::numbers::{items, whole, with_commas};
use rand::RngCore;
use std::fmt;
use std::str::FromStr;

const LONGEST: usize = 100;

/// The rank of each entry, from zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(pub Vec<u8>);

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let entries: Result<Vec<_>, _> = match items(text).collect::<Vec<_>>()[..] {
            [digits] => digits.chars().map(|digit| whole(&digit.to_string())).collect(),
            ref entries => entries.iter().map(|entry| whole(entry)).collect(),
        };
        let entries = entries?;
        let length = entries.len();
        if !(3..=LONGEST).contains(&length) {
            return Err(format!("a permutation must have 3 to {LONGEST} entries"));
        }
        let advice = if length > 9 { ", with commas between them" } else { "" };
        match (1..=length as u64).find(|entry| !entries.contains(entry)) {
            Some(entry) => Err(format!("it lacks {entry}: it must have 1 to {length}{advice}")),
            None => Ok(Pattern(entries.iter().map(|&entry| entry as u8 - 1).collect())),
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = with_commas(self.0.iter().map(|rank| rank + 1));
        f.write_str(&if self.0.len() <= 9 { text.replace(',', "") } else { text })
    }
}

impl Pattern {
    /// All the permutations of a length, in lexicographic order.
    pub fn all(length: usize) -> Vec<Pattern> {
        let longer = |shorter: Vec<Pattern>, size: u8| {
            let led_by = |first: u8, rest: &Pattern| {
                let rest = rest.0.iter().map(|&rank| rank + u8::from(rank >= first));
                Pattern([first].into_iter().chain(rest).collect())
            };
            (0..size)
                .flat_map(|first| shorter.iter().map(move |rest| led_by(first, rest)))
                .collect()
        };
        (1..=length as u8).fold(vec![Pattern(Vec::new())], longer)
    }

    /// The relative order of some distinct numbers.
    pub fn of(numbers: &[u8]) -> Self {
        let rank = |number: &u8| numbers.iter().filter(|&other| other < number).count() as u8;
        Pattern(numbers.iter().map(rank).collect())
    }

    /// The places of the entries, from that of the least to that of the greatest.
    pub fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.0.len()];
        self.0.iter().enumerate().for_each(|(place, &rank)| places[usize::from(rank)] = place);
        places
    }
}

/// Patterns of one length, each as its [`Pattern::places`].
pub struct Players(Vec<Vec<usize>>);

impl Players {
    pub fn new(patterns: &[Pattern]) -> Self {
        Players(patterns.iter().map(Pattern::places).collect())
    }

    /// The pattern that some draws end in.
    fn ending(&self, drawn: &[u64]) -> Option<usize> {
        let window = &drawn[drawn.len().checked_sub(self.0[0].len())?..];
        self.0.iter().position(|places| places.is_sorted_by_key(|&place| window[place]))
    }

    /// Draws until a pattern appears, and returns its index and the number of draws.
    pub fn play(&self, dice: &mut Dice) -> Result<(usize, f64), Stopped> {
        let (mut drawn, mut forgotten) = (Vec::with_capacity(32), 0.0);
        loop {
            drawn.push(dice.rng()?.next_u64());
            if let Some(winner) = self.ending(&drawn) {
                return Ok((winner, forgotten + drawn.len() as f64));
            } else if drawn.len() == 20 * LONGEST {
                forgotten += drawn.drain(..19 * LONGEST).len() as f64;
            }
        }
    }

    /// Starts the draws with each pattern in turn, and adds to `found` the signed number of
    /// clusters that start there and end in each pattern. The expected value of that number is k!
    /// times the pattern's probability of winning, divided by the expected length of the race. So a
    /// trial need not wait about k! draws for a pattern to occur.
    pub fn plant(&self, dice: &mut Dice, found: &mut [f64]) -> Result<(), Stopped> {
        let length = self.0[0].len();
        for (planted, places) in self.0.iter().enumerate() {
            let sorted = places.iter().map(|_| Ok(dice.rng()?.next_u64()));
            let mut sorted = sorted.collect::<Result<Vec<_>, Stopped>>()?;
            sorted.sort_unstable();
            let mut drawn = vec![0; length];
            places.iter().zip(sorted).for_each(|(&place, number)| drawn[place] = number);
            found[planted] += 1.0;
            // The signed number of clusters that end at each draw, where it is not zero.
            let mut ends = vec![(length, 1)];
            while ends.last().is_some_and(|end| drawn.len() + 1 < end.0 + length) {
                drawn.push(dice.rng()?.next_u64());
                let Some(last) = self.ending(&drawn) else { continue };
                let overlapping = ends.iter().filter(|end| drawn.len() < end.0 + length);
                let sign = -overlapping.map(|end| end.1).sum::<i32>();
                found[last] += f64::from(sign);
                ends.extend((sign != 0).then_some((drawn.len(), sign)));
            }
        }
        Ok(())
    }
}
