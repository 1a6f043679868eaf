//! Morphisms, and the infinite words that they fix.

use grundy_frame::{Budget, Error};
use grundy_input::names::Names;
use std::fmt;
use std::str::FromStr;

const MAX_LETTERS: usize = 64;

/// A word for each of some letters.
#[derive(Clone)]
pub struct Images {
    names: Names<char>,
    words: Vec<Vec<char>>,
}

/// A morphism with an infinite fixed point: the image of its first letter starts with that letter
/// and is longer than one letter, and no image is empty.
#[derive(Clone)]
pub struct Morphism {
    names: Names<char>,
    images: Vec<Vec<u8>>,
}

impl Images {
    pub fn of(&self, name: char) -> Option<&[char]> {
        Some(&self.words[self.names.get_index_of(&name)?])
    }
}

impl FromStr for Images {
    type Err = String;

    /// Reads `a=ab,b=a` or `a->ab, b->a`.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.replace("->", "=").replace('→', "=").replace(char::is_whitespace, "");
        let (mut names, mut words) = (Names::default(), Vec::new());
        for (rule, number) in text.split_terminator([',', ';']).zip(1..) {
            let (name, image) = match &rule.chars().collect::<Vec<_>>()[..] {
                [name, '=', image @ ..] if name.is_alphanumeric() && !image.is_empty() => {
                    (*name, image.to_vec())
                }
                _ => {
                    return Err(format!("rule {number} is not a letter and its image, as in a=ab"));
                }
            };
            if !names.insert(name) {
                return Err(format!("{name} has two rules"));
            } else if number > MAX_LETTERS {
                return Err(format!("there may be at most {MAX_LETTERS} letters"));
            }
            words.push(image);
        }
        Ok(Images { names, words })
    }
}

impl FromStr for Morphism {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Images { names, words } = text.parse()?;
        let letter = |name: &char| match names.get_index_of(name) {
            Some(letter) => Ok(letter as u8),
            None => Err(format!("`{}` has no rule", name.escape_debug())),
        };
        let images = words.iter().map(|word| word.iter().map(letter).collect());
        let images: Vec<Vec<u8>> = images.collect::<Result<_, _>>()?;
        match images.first().map(Vec::as_slice) {
            Some([0, _, ..]) => Ok(Morphism { names, images }),
            _ => Err("the image of the first letter must start with it, and be longer".to_owned()),
        }
    }
}

impl fmt::Display for Morphism {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rule = |(name, image): (&char, &Vec<u8>)| {
            format!(
                "{name}={}",
                String::from_iter(image.iter().map(|&x| self.names[usize::from(x)]))
            )
        };
        f.write_str(&self.names.iter().zip(&self.images).map(rule).collect::<Vec<_>>().join(","))
    }
}

impl Morphism {
    /// Its letters, in the order of their rules.
    pub fn names(&self) -> &Names<char> {
        &self.names
    }

    /// The image of each letter, by the indices of [`Self::names`].
    pub fn images(&self) -> &[Vec<u8>] {
        &self.images
    }

    /// The first `count` letters of the fixed point, each as its index in [`Self::names`].
    pub fn fixed_point(&self, count: usize, budget: &Budget) -> Result<Vec<u8>, Error> {
        let (mut word, mut nth) = (Vec::<u8>::with_capacity(count), 1);
        word.extend(self.images[0].iter().take(count));
        while word.len() < count {
            word.extend(self.images[usize::from(word[nth])].iter().take(count - word.len()));
            nth += 1;
            if nth % (1 << 16) == 0 {
                budget.check()?;
            }
        }
        Ok(word)
    }
}
