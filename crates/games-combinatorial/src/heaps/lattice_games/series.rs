//! Reads a rational series, and multiplies it out into cones.

use super::strategy::Cone;
use super::{LARGEST_ENTRY, MAX_VECTORS};
use grundy_frame::Error;

const DEEPEST: usize = 32;

/// The most terms and vectors that multiplying out may make, counting those on the way.
const MAX_MADE: usize = 1 << 19;

struct Parser<'a> {
    text: &'a str,
    /// The characters other than spaces, each with its column, last first.
    rest: Vec<(usize, char)>,
    d: usize,
    made: usize,
}

pub fn parse(text: &str, d: usize) -> Result<Vec<Cone>, Error> {
    let mut rest: Vec<_> = (1..).zip(text.chars()).filter(|(_, c)| !c.is_whitespace()).collect();
    rest.reverse();
    let mut parser = Parser { text, rest, d, made: 0 };
    let cones = parser.sum(0)?;
    if parser.rest.is_empty() { Ok(cones) } else { Err(parser.fault("this is out of place")) }
}

impl Parser<'_> {
    fn fault(&self, cause: impl std::fmt::Display) -> Error {
        let column = self.rest.last().map_or(self.text.chars().count() + 1, |next| next.0);
        Error::at("the series", self.text, column, cause)
    }

    fn peek(&self) -> char {
        self.rest.last().map_or('\0', |next| next.1)
    }

    fn eat(&mut self, any: &str) -> bool {
        any.contains(self.peek()) && self.rest.pop().is_some()
    }

    fn expect(&mut self, bracket: &str, depth: usize) -> Result<(), Error> {
        if depth > DEEPEST {
            return Err(self.fault(format_args!("brackets may be at most {DEEPEST} deep")));
        }
        if self.eat(bracket) { Ok(()) } else { Err(self.fault(format_args!("expected {bracket}"))) }
    }

    fn number(&mut self) -> Result<i64, Error> {
        let mut number = None;
        while let Some(digit) = self.peek().to_digit(10) {
            number = Some(10 * number.unwrap_or(0) + i64::from(digit));
            if number > Some(LARGEST_ENTRY) {
                return Err(self.fault(format_args!("a number may be at most {LARGEST_ENTRY}")));
            }
            self.rest.pop();
        }
        number.ok_or_else(|| self.fault("expected a whole number"))
    }

    fn sum(&mut self, depth: usize) -> Result<Vec<Cone>, Error> {
        let mut cones = Vec::new();
        loop {
            let negative = self.eat("-−");
            if !negative && !self.eat("+") && !cones.is_empty() {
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
            let factor = if self.eat("/") {
                let mut factor = Cone::point(1, vec![0; self.d]);
                self.divisor(&mut factor, depth + 1)?;
                if starts_factor(self.peek()) {
                    return Err(self.fault("put brackets around the whole divisor, or * here"));
                }
                vec![factor]
            } else if self.eat("*·") || starts_factor(self.peek()) {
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
            self.made += 1 + a.vectors.len() + b.vectors.len();
            let many = self.made > MAX_MADE || cones.len() == MAX_VECTORS;
            if many || coefficient.abs() > LARGEST_ENTRY {
                return Err(self.fault("this is too large to multiply out"));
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
        match self.peek() {
            '(' => {
                self.expect("(", depth)?;
                let cones = self.sum(depth + 1)?;
                return self.expect(")", depth).map(|()| cones);
            }
            '0'..='9' => cone.coefficient = self.number()?,
            letter => {
                let Some(axis) = ('a'..='z').take(self.d).position(|name| name == letter) else {
                    let last = char::from(b'a' + self.d as u8 - 1);
                    let cause =
                        format!("expected a number, a bracket or a letter from a to {last}");
                    return Err(self.fault(cause));
                };
                self.rest.pop();
                cone.offset[axis] = if self.eat("^") { self.number()? } else { 1 };
            }
        }
        Ok(vec![cone])
    }

    /// Reads `(1-monomial)` or a product of such in brackets, as vectors of a cone.
    fn divisor(&mut self, cone: &mut Cone, depth: usize) -> Result<(), Error> {
        self.expect("(", depth)?;
        if self.peek() == '(' {
            while self.peek() == '(' || self.eat("*·") {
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
                _ => return Err(self.fault("each factor of a divisor must be like (1-a^2b)")),
            }
        }
        self.expect(")", depth)
    }
}
