//! An alphabet with probabilities, and the patterns over it.

use clap::Args;
use dashu_int::ops::BitTest;
use grundy_exact::{Rational, common_denominator, ratio};
use grundy_frame::{Error, require};
use grundy_input::fractions::{Distribution, probability};
use grundy_input::numbers::items;
use grundy_report::{Report, Value};

pub const MAX_LETTERS: usize = 2000;
const MAX_SYMBOLS: usize = 100;

/// The maximum of the total length of the patterns times the bits in the probabilities' common
/// denominator. That product bounds the size of the numbers in a race.
const MAX_BITS: usize = 40_000;

/// A pattern, as the index of each of its symbols in the alphabet.
pub type Word = Vec<u8>;

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Alphabet {
    /// The symbols, such as ACGT [default: HT or 01, or with --chances the symbols that the
    /// patterns use, in sorted order]
    #[arg(long)]
    symbols: Option<String>,
    /// The probability of each symbol, as 1/2,1/3,1/6 [default: all equal]
    #[arg(long)]
    chances: Option<Distribution>,
    /// The probability of H, for a coin that shows H or T
    #[arg(long, value_name = "P", value_parser = probability)]
    #[arg(conflicts_with_all = ["symbols", "chances"])]
    heads: Option<Rational>,
}

/// Symbols that are drawn independently. There are at least two, and each probability is positive.
pub struct Source {
    symbols: Vec<char>,
    pub probabilities: Vec<Rational>,
}

impl Alphabet {
    /// The source, and the patterns in some arguments.
    pub fn read(self, arguments: &[String]) -> Result<(Source, Vec<Word>), Error> {
        let texts = || arguments.iter().flat_map(|argument| items(argument));
        let mut used: Vec<char> = texts().flat_map(str::chars).collect();
        used.sort_unstable();
        used.dedup();
        let within = |symbols: &str| used.iter().all(|&symbol| symbols.contains(symbol));
        let symbols: Vec<char> = match &self.symbols {
            Some(text) => items(text).flat_map(str::chars).collect(),
            None if within("HTht") || self.heads.is_some() => vec!['H', 'T'],
            None if within("01") => vec!['0', '1'],
            None => {
                let cause = "the patterns are not of H and T, or of 0 and 1";
                require!(self.chances.is_some(), "{cause}: name every symbol with --symbols");
                used
            }
        };
        let count = symbols.len();
        require!((2..=MAX_SYMBOLS).contains(&count), "there must be 2 to {MAX_SYMBOLS} symbols");
        let probabilities = match (self.chances, self.heads) {
            (Some(distribution), _) => distribution.0,
            (_, Some(heads)) => vec![heads.clone(), Rational::ONE - heads],
            _ => vec![ratio(1, count); count],
        };
        let (given, all) = (probabilities.len(), String::from_iter(&symbols));
        require!(
            given == count,
            "{given} probabilities for the {count} symbols {all:?}: see --symbols"
        );
        for (nth, symbol) in symbols.iter().enumerate() {
            require!(!symbols[..nth].contains(symbol), "--symbols has {symbol:?} twice");
            require!(
                !probabilities[nth].is_zero(),
                "the probability of {symbol:?} must be more than 0"
            );
        }
        Source { symbols, probabilities }.with_patterns(arguments)
    }
}

impl Source {
    pub fn fair_coin() -> Self {
        Source { symbols: vec!['H', 'T'], probabilities: vec![ratio(1, 2); 2] }
    }

    /// Reads the patterns in some arguments. A lower-case letter that is not a symbol stands for
    /// its capital.
    pub fn with_patterns(self, arguments: &[String]) -> Result<(Self, Vec<Word>), Error> {
        let mut words = Vec::new();
        for argument in arguments {
            require!(items(argument).next().is_some(), "a pattern is empty");
            for text in items(argument) {
                let place = |letter| self.symbols.iter().position(|&symbol| symbol == letter);
                let symbol = |(letter, column): (char, usize)| {
                    let found = place(letter).or_else(|| place(letter.to_ascii_uppercase()));
                    found.map(|place| place as u8).ok_or_else(|| {
                        let cause = format!("it is not in {:?}", String::from_iter(&self.symbols));
                        Error::at(format!("pattern {}", words.len() + 1), text, column, cause)
                    })
                };
                words.push(text.chars().zip(1..).map(symbol).collect::<Result<Word, _>>()?);
            }
        }
        self.allows(words.iter().map(Vec::len).sum())?;
        Ok((self, words))
    }

    /// Fails if this total number of letters is too large for a race.
    pub fn allows(&self, letters: usize) -> Result<(), Error> {
        let limit = MAX_LETTERS.min(MAX_BITS / common_denominator(&self.probabilities).0.bit_len());
        require!(
            letters <= limit,
            "with these probabilities, patterns may have {limit} letters in all"
        );
        Ok(())
    }

    /// The number of patterns of a length. Fails if that exceeds `max_count`.
    pub fn count(&self, length: usize, max_count: usize) -> Result<usize, Error> {
        self.allows(2 * length)?;
        let count = self.symbols.len().saturating_pow(length as u32);
        require!(
            count <= max_count,
            "there are more patterns of length {length} than the limit of {max_count}"
        );
        Ok(count)
    }

    /// The `nth` pattern of a length, in lexicographic order.
    pub fn nth_word(&self, length: usize, mut nth: usize) -> Word {
        let mut word = vec![0; length];
        for letter in word.iter_mut().rev() {
            *letter = (nth % self.symbols.len()) as u8;
            nth /= self.symbols.len();
        }
        word
    }

    pub fn name(&self, word: &[u8]) -> String {
        word.iter().map(|&letter| self.symbols[usize::from(letter)]).collect()
    }

    /// Adds the symbols and their probabilities to a report.
    pub fn described(&self, report: Report) -> Report {
        let report = report.fact("symbols", String::from_iter(&self.symbols));
        report.labelled_fact("chances", "their probabilities", Value::list(&self.probabilities))
    }
}
