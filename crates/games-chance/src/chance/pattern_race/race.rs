//! One race between patterns, treated in three independent ways.
//!
//! [`Source::race`] solves the absorbing Markov chain whose state is the longest prefix of a
//! pattern with which the draws end. [`Source::is_fair`] checks that solution against a martingale
//! argument: gamblers who make fair bets on a pattern must break even on average. For two patterns
//! those equations have a closed form, Conway's odds, which [`Source::precedes`] uses to rank many
//! pairs without building a chain. Finally, [`play`] simulates the race.

use super::source::{MAX_LETTERS, Source, Word};
use dashu_int::IBig;
use grundy_exact::{Chain, Rational, Stopped, sum, to_f64};
use grundy_frame::simulation::{Dice, Lottery, Measure, Simulate};
use grundy_frame::{Context, Error, require};
use grundy_report::Report;
use std::collections::VecDeque;

/// The maximum expected number of draws in a whole simulation.
const MAX_DRAWS: f64 = 1e13;

fn contains(long: &[u8], short: &[u8]) -> bool {
    long.windows(short.len()).any(|window| window == short)
}

/// Each pattern's probability of winning, and the expected number of draws.
pub struct Race {
    pub wins: Vec<Rational>,
    pub mean: Rational,
}

/// Aho and Corasick's automaton: the state is the longest prefix of a pattern that the draws end
/// in. It gives the next state for each symbol, and the state in which each pattern is complete.
fn automaton(symbols: usize, words: &[Word]) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (mut next, mut ends) = (vec![vec![0; symbols]], Vec::new());
    for word in words {
        let mut state = 0;
        for letter in word.iter().map(|&letter| usize::from(letter)) {
            if next[state][letter] == 0 {
                next[state][letter] = next.len();
                next.push(vec![0; symbols]);
            }
            state = next[state][letter];
        }
        ends.push(state);
    }
    // Each state is queued with its longest proper suffix that is also a state. That suffix is
    // shorter, so its row is already complete.
    let mut queue: VecDeque<_> = next[0].iter().filter(|&&s| s != 0).map(|&s| (s, 0)).collect();
    while let Some((state, suffix)) = queue.pop_front() {
        for (letter, fallback) in next[suffix].clone().into_iter().enumerate() {
            match next[state][letter] {
                0 => next[state][letter] = fallback,
                child => queue.push_back((child, fallback)),
            }
        }
    }
    (next, ends)
}

impl Source {
    /// Fails if one pattern is inside another.
    pub fn require_apart(&self, words: &[Word]) -> Result<(), Error> {
        for (nth, word) in words.iter().enumerate() {
            let mut others = words[..nth].iter().chain(&words[nth + 1..]);
            if let Some(other) = others.find(|other| contains(other, word)) {
                let [inner, outer] = [word, other].map(|word| self.name(word));
                require!(word != other, "the pattern {inner:.40} is given twice");
                let cause = format!("the pattern {inner:.40} is inside {outer:.40}");
                return Err(Error::BadInput(cause));
            }
        }
        Ok(())
    }

    /// Solves a race on the chain of prefixes.
    pub fn race(&self, words: &[Word], context: &Context) -> Result<Race, Error> {
        self.require_apart(words)?;
        let (next, ends) = automaton(self.probabilities.len(), words);
        context.fits(next.len() * self.probabilities.len() * 200)?;
        let row =
            |next: Vec<usize>| next.into_iter().zip(self.probabilities.iter().cloned()).collect();
        let mut steps: Vec<Vec<_>> = next.into_iter().map(row).collect();
        ends.iter().for_each(|&end| steps[end].clear());
        let mut visits = Chain::new(&steps)?.visits(0, context)?;
        let wins = ends.iter().map(|&end| std::mem::take(&mut visits[end])).collect();
        Ok(Race { wins, mean: sum(&visits) })
    }

    /// R(X, Y): the total wealth, when X appears, of gamblers who arrived one at each draw and
    /// staked 1 on Y starting there. It is the sum of 1/Pr(P) over the prefixes P of Y that are
    /// suffixes of X.
    pub fn winnings(&self, x: &[u8], y: &[u8]) -> Rational {
        let (mut top, mut bottom) = (IBig::ZERO, IBig::ONE);
        for length in (1..=x.len().min(y.len())).rev() {
            if x.ends_with(&y[..length]) {
                top += &bottom;
            }
            if !top.is_zero() {
                let probability = &self.probabilities[usize::from(y[length - 1])];
                top *= probability.denominator();
                bottom *= probability.numerator();
            }
        }
        Rational::from_parts_signed(top, bottom)
    }

    /// The probability that `a` appears before `b`, by Conway's odds, or `None` if one contains the
    /// other.
    pub fn precedes(&self, a: &[u8], b: &[u8]) -> Option<Rational> {
        (!contains(a, b) && !contains(b, a)).then(|| {
            let lead = |x, y| self.winnings(x, x) - self.winnings(x, y);
            let (for_a, for_b) = (lead(b, a), lead(a, b));
            &for_a / (&for_a + for_b)
        })
    }

    /// Whether the gamblers on each pattern end, on average, with just what they staked.
    pub fn is_fair(&self, words: &[Word], race: &Race, context: &Context) -> Result<bool, Stopped> {
        let mut is_fair = sum(&race.wins).is_one();
        for y in words {
            let held = |(x, win): (&Word, _)| context.check().map(|()| self.winnings(x, y) * win);
            let held = words.iter().zip(&race.wins).map(held).collect::<Result<Vec<_>, _>>()?;
            is_fair &= sum(&held) == race.mean;
        }
        Ok(is_fair)
    }

    /// Compares a simulation of the race with its solution, if `--simulate` was given.
    pub fn simulated(
        &self,
        (words, race): (&[Word], Race),
        report: Report,
        simulate: &Simulate,
        context: &Context,
    ) -> Result<Report, Error> {
        require_playable(simulate, to_f64(&race.mean))?;
        let wins = |(word, win): (&Word, _)| Measure::probability(self.name(word) + " wins", win);
        let mut measures: Vec<_> = words.iter().zip(race.wins).map(wins).collect();
        measures.push(Measure::mean("draws", race.mean));
        let lottery = Lottery::new(&self.probabilities);
        simulate.beside(report, context, measures, &|dice, found| {
            let (winner, draws) = play(words, &lottery, dice)?;
            (found[winner], found[words.len()]) = (1.0, draws);
            Ok(())
        })
    }
}

/// Refuses a simulation that would take too long, given the expected number of draws in a trial.
pub fn require_playable(simulate: &Simulate, draws: f64) -> Result<(), Error> {
    let is_too_long = simulate.simulate.is_some_and(|trials| trials as f64 * draws > MAX_DRAWS);
    require!(!is_too_long, "--simulate would take more than the limit of {MAX_DRAWS:e} draws");
    Ok(())
}

/// Draws until a pattern appears, and returns its index and the number of draws.
pub fn play(
    words: &[impl AsRef<[u8]>],
    lottery: &Lottery,
    dice: &mut Dice,
) -> Result<(usize, f64), Stopped> {
    let (mut drawn, mut forgotten) = (Vec::with_capacity(64), 0.0);
    loop {
        drawn.push(dice.draw(lottery)? as u8);
        if let Some(winner) = words.iter().position(|word| drawn.ends_with(word.as_ref())) {
            return Ok((winner, forgotten + drawn.len() as f64));
        } else if drawn.len() == 2 * MAX_LETTERS {
            forgotten += drawn.drain(..MAX_LETTERS).len() as f64;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use grundy_exact::ratio;
    use rand::{Rng, SeedableRng};

    #[test]
    fn the_chain_and_the_fair_bets_agree() {
        let (mut rng, context) = (rand_pcg::Pcg64::seed_from_u64(1), Context::default());
        let (mut source, mut pairs) = (Source::fair_coin(), 0);
        for count in (1..=4).cycle().take(200) {
            let heads = ratio(rng.random_range(1..7), 7);
            source.probabilities = vec![Rational::ONE - &heads, heads];
            let word = |_| source.nth_word(rng.random_range(2..8), rng.random_range(0..128));
            let words: Vec<_> = (0..count).map(word).collect();
            let race = source.race(&words, &context).ok();
            if let [a, b] = &words[..] {
                assert_eq!(source.precedes(a, b), race.as_ref().map(|race| race.wins[0].clone()));
                pairs += usize::from(race.is_some());
            }
            let Some(mut race) = race else { continue };
            assert_eq!(source.is_fair(&words, &race, &context), Ok(true));
            race.mean += Rational::ONE;
            assert_eq!(source.is_fair(&words, &race, &context), Ok(false));
        }
        assert!(pairs > 20);
    }
}
