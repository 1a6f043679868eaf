//! Parses a rational series by recursive descent, and multiplies it out into cones.
//!
//! A term such as `a/((1-a^2)(1-b))` is a cone: the numerator is its offset, and each factor of the
//! denominator gives one of its vectors. Spaces are ignored everywhere, even within a number.

use super::strategy::Cone;
use super::{MAX_ENTRY, MAX_VECTORS};
use grundy_frame::Error;
use grundy_syntax::Cursor;

const MAX_DEPTH: usize = 32;

/// The maximum number of terms and vectors that multiplying out may create, including intermediate
/// ones.
const MAX_EXPANSION: usize = 1 << 19;

const MINUS: &[&str] = &["-", "−"];
const TIMES: &[&str] = &["*", "·"];

struct Parser<'a> {
    cursor: Cursor<'a>,
    d: usize,
    /// The terms and vectors created so far.
    expansion: usize,
}

pub fn parse(text: &str, d: usize) -> Result<Vec<Cone>, Error> {
    let mut parser = Parser { cursor: Cursor::new(text), d, expansion: 0 };
    let cones = parser.sum(0)?;
    match parser.cursor.peek() {
        None => Ok(cones),
        Some(_) => Err(parser.error("this is out of place")),
    }
}

impl Parser<'_> {
    /// An error that points at the next character other than a space.
    fn error(&mut self, cause: impl std::fmt::Display) -> Error {
        self.cursor.peek();
        Error::at("the series", self.cursor.text(), self.cursor.column(), cause)
    }

    /// Reads one of `tokens`, if one comes next.
    fn eat(&mut self, tokens: &[&str]) -> bool {
        self.cursor.token(tokens).is_some()
    }

    /// Reads the character that was just peeked at.
    fn accept(&mut self, next: char) {
        self.cursor.eat(next.encode_utf8(&mut [0; 4]));
    }

    fn expect(&mut self, bracket: &str, depth: usize) -> Result<(), Error> {
        if depth > MAX_DEPTH {
            return Err(self.error(format_args!("brackets may be at most {MAX_DEPTH} deep")));
        }
        if self.eat(&[bracket]) {
            Ok(())
        } else {
            Err(self.error(format_args!("expected {bracket}")))
        }
    }

    fn number(&mut self) -> Result<i64, Error> {
        let mut number = None;
        while let Some(digit @ '0'..='9') = self.cursor.peek() {
            number = Some(10 * number.unwrap_or(0) + i64::from(digit as u8 - b'0'));
            if number > Some(MAX_ENTRY) {
                return Err(self.error(format_args!("a number may be at most {MAX_ENTRY}")));
            }
            self.accept(digit);
        }
        number.ok_or_else(|| self.error("expected a whole number"))
    }

    fn sum(&mut self, depth: usize) -> Result<Vec<Cone>, Error> {
        let mut cones = Vec::new();
        loop {
            let negative = self.eat(MINUS);
            if !negative && !self.eat(&["+"]) && !cones.is_empty() {
                return Ok(cones);
            }
            let mut product = self.product(depth)?;
            product.iter_mut().filter(|_| negative).for_each(|cone| cone.coefficient *= -1);
            cones.extend(product);
        }
    }

    fn product(&mut self, depth: usize) -> Result<Vec<Cone>, Error> {
        let mut cones = self.factor(depth)?;
        let starts_factor = |c: char| c == '(' || c.is_ascii_alphabetic();
        loop {
            let factor = if self.eat(&["/"]) {
                let mut factor = Cone::point(1, vec![0; self.d]);
                self.divisor(&mut factor, depth + 1)?;
                if self.cursor.peek().is_some_and(starts_factor) {
                    return Err(self.error("put brackets around the whole divisor, or * here"));
                }
                vec![factor]
            } else if self.eat(TIMES) || self.cursor.peek().is_some_and(starts_factor) {
                self.factor(depth)?
            } else {
                return Ok(cones);
            };
            cones = self.multiplied(&cones, &factor)?;
        }
    }

    fn multiplied(&mut self, left: &[Cone], right: &[Cone]) -> Result<Vec<Cone>, Error> {
        let mut cones = Vec::new();
        for (a, b) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
            let coefficient = a.coefficient * b.coefficient;
            self.expansion += 1 + a.vectors.len() + b.vectors.len();
            let many = self.expansion > MAX_EXPANSION || cones.len() == MAX_VECTORS;
            if many || coefficient.abs() > MAX_ENTRY {
                return Err(self.error("this is too large to multiply out"));
            }
            let offset = a.offset.iter().zip(&b.offset).map(|(x, y)| x + y).collect();
            cones.push(Cone {
                coefficient,
                offset,
                vectors: [&a.vectors[..], &b.vectors].concat(),
            });
        }
        Ok(cones)
    }

    fn factor(&mut self, depth: usize) -> Result<Vec<Cone>, Error> {
        let mut cone = Cone::point(1, vec![0; self.d]);
        match self.cursor.peek() {
            Some('(') => {
                self.expect("(", depth)?;
                let cones = self.sum(depth + 1)?;
                return self.expect(")", depth).map(|()| cones);
            }
            Some('0'..='9') => cone.coefficient = self.number()?,
            next => {
                let mut letters = ('a'..='z').take(self.d).enumerate();
                let Some((axis, letter)) = letters.find(|&(_, letter)| Some(letter) == next) else {
                    let last = char::from(b'a' + self.d as u8 - 1);
                    let cause =
                        format!("expected a number, a bracket or a letter from a to {last}");
                    return Err(self.error(cause));
                };
                self.accept(letter);
                cone.offset[axis] = if self.eat(&["^"]) { self.number()? } else { 1 };
            }
        }
        Ok(vec![cone])
    }

    /// Reads `(1-monomial)` or a product of such in brackets, as vectors of a cone.
    fn divisor(&mut self, cone: &mut Cone, depth: usize) -> Result<(), Error> {
        self.expect("(", depth)?;
        if self.cursor.peek() == Some('(') {
            while self.cursor.peek() == Some('(') || self.eat(TIMES) {
                self.divisor(cone, depth + 1)?;
            }
        } else {
            match &self.sum(depth)?[..] {
                [one, step]
                    if *one == Cone::point(1, vec![0; self.d])
                        && *step == Cone::point(-1, step.offset.clone()) =>
                {
                    cone.vectors.push(step.offset.clone());
                }
                _ => return Err(self.error("each factor of a divisor must be like (1-a^2b)")),
            }
        }
        self.expect(")", depth)
    }
}
