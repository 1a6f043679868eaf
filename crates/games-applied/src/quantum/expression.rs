//! Evaluates complex numbers and products of gates as people write them: `1/sqrt(2)`, `Rz(pi/2)X`.
//!
//! The parser is recursive descent, with one method for each level of precedence: `sum`, `product`,
//! `factor` and `atom`. It computes values as it reads, and a number is a 1 by 1 matrix.

use super::operator::*;
use grundy_syntax::Cursor;
use std::f64::consts::{E, FRAC_PI_4, PI};

const MAX_CHARACTERS: usize = 1000;
const MAX_ROWS: usize = 16;

/// A name must come before any name that is a prefix of it.
const FUNCTIONS: [&str; 12] =
    ["sqrt", "exp", "cos", "sin", "diag", "kron", "Swap", "Rx", "Ry", "Rz", "R", "P"];

/// A column, counted from one, and what is wrong there.
pub type ParseError = (usize, String);
type Parsed = Result<Matrix, String>;

/// The value of an expression whose gates act on `states` basis states. If `states` is 0, only
/// numbers are allowed.
pub fn evaluate(text: &str, states: usize) -> Result<Matrix, ParseError> {
    if text.len() > MAX_CHARACTERS {
        return Err((1, format!("an expression may have at most {MAX_CHARACTERS} characters")));
    }
    let mut parser = Parser { cursor: Cursor::new(text), states };
    let found = parser.sum().and_then(|value| match parser.cursor.peek() {
        None => Ok(value),
        Some(_) => Err("an operator is missing, or this does not belong".to_owned()),
    });
    found.map_err(|cause| (parser.cursor.column(), cause))
}

/// A complex number.
pub fn number(text: &str) -> Result<Complex, String> {
    let found = evaluate(text.trim_start_matches('\''), 0).map_err(|error| error.1);
    found.and_then(|value| scalar(&value)).map_err(|cause| {
        let text = text.escape_debug().to_string();
        format!("`{text:.40}` is not a number such as 0.5, -i, pi/3 or 1/sqrt(2): {cause}")
    })
}

fn single(number: Complex) -> Matrix {
    square(1, &|_, _| number)
}

fn scalar(value: &Matrix) -> Result<Complex, String> {
    if value.rows() == 1 { Ok(value[0]) } else { Err("a number is needed, not a gate".to_owned()) }
}

fn finite(value: Matrix) -> Parsed {
    let error = || "it divides by zero, or is too large".to_owned();
    (largest(&value) < 1e12).then_some(value).ok_or_else(error)
}

fn whole(number: Complex) -> Option<i32> {
    (number == real(number.re.round()) && number.re.abs() <= 1e4).then_some(number.re as i32)
}

fn times(a: Matrix, b: Matrix) -> Parsed {
    finite(match (a.rows(), b.rows()) {
        (1, _) => b * a[0],
        (_, 1) => a * b[0],
        (m, n) if m == n => a * b,
        (m, n) => return Err(format!("a gate of {m} rows is multiplied by one of {n}")),
    })
}

fn power(base: Matrix, exponent: Complex) -> Parsed {
    finite(match (scalar(&base), whole(exponent)) {
        (Ok(base), Some(exponent)) => single(base.powi(exponent)),
        (Ok(base), None) => single(base.powc(exponent)),
        (_, Some(exponent)) if exponent >= 0 || defect(&base) < 1e-12 => {
            let base = if exponent < 0 { base.adjoint() } else { base };
            (0..14).rev().fold(identity(base.rows()), |found, bit| {
                match exponent.abs() >> bit & 1 {
                    1 => &found * &found * &base,
                    _ => &found * &found,
                }
            })
        }
        _ => return Err(
            "a gate's power must be whole, at most 10000, and negative only if the gate is unitary"
                .to_owned(),
        ),
    })
}

/// The matrix exponential, by scaling and squaring a Taylor series.
fn exponential(matrix: &Matrix) -> Matrix {
    let (halvings, one) = (matrix.norm().max(1.0).log2().ceil() as i32, identity(matrix.rows()));
    let small = matrix * real(0.5_f64.powi(halvings));
    let term = |sum: Matrix, nth: i32| &one + &small * sum * real(1.0 / f64::from(nth));
    (0..halvings).fold((1..20).rev().fold(one.clone(), term), |found, _| &found * &found)
}

fn rotation(axis: usize, angle: Complex) -> Matrix {
    let half = angle / 2.0;
    identity(2) * half.cos() - &paulis()[axis] * (half.sin() * Complex::I)
}

fn phase(angle: Complex) -> Matrix {
    diagonal(2, &|state| (angle * Complex::I * state as f64).exp())
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    states: usize,
}

impl Parser<'_> {
    fn expect(&mut self, token: &'static str) -> Result<(), String> {
        self.cursor.token(&[token]).map(drop).ok_or_else(|| format!("`{token}` is missing"))
    }

    fn sum(&mut self) -> Parsed {
        let mut total = self.product()?;
        while matches!(self.cursor.peek(), Some('+' | '-' | '−')) {
            let term = self.product()?;
            if term.rows() != total.rows() {
                return Err("the terms of a sum differ in size".to_owned());
            }
            total += term;
        }
        Ok(total)
    }

    /// From left to right, so that `1/2i` is half of i. A numeral must follow an operator.
    fn product(&mut self) -> Parsed {
        let mut found = self.factor()?;
        loop {
            let factor = match self.cursor.token(&["*", "·", "@", "/"]) {
                Some("/") => single(scalar(&self.factor()?)?.inv()),
                Some(_) => self.factor()?,
                None if self
                    .cursor
                    .peek()
                    .is_some_and(|c| c.is_alphabetic() || "(√".contains(c)) =>
                {
                    self.factor()?
                }
                None => return Ok(found),
            };
            found = times(found, factor)?;
        }
    }

    fn factor(&mut self) -> Parsed {
        if let Some(sign) = self.cursor.token(&["+", "-", "−"]) {
            // Subtraction makes no negative zero, which would turn sqrt(-1) into -i.
            return Ok(self
                .factor()?
                .map(|entry| if sign == "+" { entry } else { real(0.0) - entry }));
        }
        let mut found = self.atom()?;
        while let Some(mark) = self.cursor.token(&["^dagger", "^†", "†", "'", "dg", "^", "**"])
        {
            found = match mark {
                "^" | "**" => power(found, scalar(&self.factor()?)?)?,
                _ => found.adjoint(),
            };
        }
        Ok(found)
    }

    fn atom(&mut self) -> Parsed {
        if self.cursor.token(&["("]).is_some() {
            let inner = self.sum()?;
            return self.expect(")").map(|()| inner);
        } else if self.cursor.token(&["√"]).is_some() {
            return Ok(single(scalar(&self.factor()?)?.sqrt()));
        } else if let Some(name) = self.cursor.token(&FUNCTIONS) {
            self.expect("(")?;
            let mut arguments = vec![self.sum()?];
            while self.cursor.token(&[","]).is_some() {
                arguments.push(self.sum()?);
            }
            self.expect(")")?;
            return finite(self.call(name, &arguments)?);
        } else if self.cursor.peek().is_some_and(|c| c.is_ascii_digit() || c == '.') {
            // Read the longest prefix that is a float, so that `2e-3` is one number but `2e` is 2 × e.
            let rest = self.cursor.rest();
            let numeral = |end: usize| Some((rest.get(..end)?.parse().ok()?, end));
            let reach = rest.bytes().take_while(|byte| b"0123456789.eE+-".contains(byte));
            let (number, end) =
                (1..=reach.count()).rev().find_map(numeral).ok_or("a digit is missing")?;
            self.cursor.eat(&rest[..end]);
            return finite(single(real(number)));
        }
        let names = ["pi", "π", "e", "im", "i", "j", "I", "X", "Y", "Z", "F", "H", "S", "T"];
        Ok(match (self.cursor.token(&names), self.states) {
            (Some("pi" | "π"), _) => single(real(PI)),
            (Some("e"), _) => single(real(E)),
            (Some("im" | "i" | "j"), _) | (Some("I"), 0) => single(Complex::I),
            (_, 0) => return Err("a number is missing".to_owned()),
            (Some("I"), states) => identity(states),
            (Some("X"), states) => shift(states),
            (Some("Z"), states) => clock(states),
            (Some("F"), states) => fourier(states),
            (Some("H"), _) => fourier(2),
            (Some("Y"), _) => paulis()[1].clone(),
            (Some("S"), _) => phase(real(2.0 * FRAC_PI_4)),
            (Some(_), _) => phase(real(FRAC_PI_4)),
            (None, _) => return Err("a number or a gate is missing: the gates are I, X, Y, Z, H, S, T, F, Rx(t), Ry(t), Rz(t), R(t), P(t), Swap(a,b), diag(...) and kron(A,B)".to_owned()),
        })
    }

    fn call(&self, name: &str, arguments: &[Matrix]) -> Parsed {
        match (name, arguments) {
            ("exp", [matrix]) if matrix.rows() > 1 => return Ok(exponential(matrix)),
            ("kron", [a, b]) if a.rows() * b.rows() <= MAX_ROWS => return Ok(a.kronecker(b)),
            ("kron", _) => {
                return Err(format!(
                    "kron takes two gates, and its result may have at most {MAX_ROWS} rows"
                ));
            }
            _ => {}
        }
        let numbers = arguments.iter().map(scalar).collect::<Result<Vec<_>, _>>()?;
        let state = |number| {
            let state = whole(number).and_then(|state| usize::try_from(state).ok());
            state
                .filter(|&state| state < self.states)
                .ok_or_else(|| format!("Swap takes states below {}", self.states))
        };
        Ok(match (name, &numbers[..]) {
            ("sqrt", [x]) => single(x.sqrt()),
            ("exp", [x]) => single(x.exp()),
            ("cos", [x]) => single(x.cos()),
            ("sin", [x]) => single(x.sin()),
            ("Rx", &[angle]) => rotation(0, angle),
            ("Ry", &[angle]) => rotation(1, angle),
            ("Rz", &[angle]) => rotation(2, angle),
            ("R", &[angle]) => rotation(1, angle * 2.0),
            ("P", &[angle]) => phase(angle),
            ("Swap", &[a, b]) => swap(self.states, state(a)?, state(b)?),
            ("diag", all) if all.len() <= MAX_ROWS => diagonal(all.len(), &|nth| all[nth]),
            _ => return Err(format!("{name} has the wrong number of arguments")),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_and_programs_write_them() {
        let root = 0.75_f64.sqrt();
        for (texts, re, im) in [
            ("0.5+0.5i|(.5+5e-1j)|1/2 + 1/2i|exp(i pi/4)/√2|1/2 + I/2|0.5 + 0.5im", 0.5, 0.5),
            ("-i|−1.j|-sqrt(-1)|1/i|i^3|i'|e^(-iπ/2)", 0.0, -1.0),
            ("exp(2pi i/3)|cos(2pi/3)+i sin(2*pi/3)|-2^-1+3**.5/2i|(-1)^(2/3)", -0.5, root),
        ] {
            for text in texts.split('|') {
                assert!((number(text).unwrap() - Complex::new(re, im)).norm() < 1e-14, "{text}");
            }
        }
        for text in ["", "1 0", "1/0", "nan", "1e999", "(1", "1)", "X", "1.2.3", "sqrt 2", "0^-1"] {
            assert!(number(text).is_err(), "{text}");
        }
    }

    #[test]
    fn gates_obey_their_identities() {
        for (states, identity) in [
            (2, "H - (X+Z)/sqrt(2)"),
            (2, "XY - iZ"),
            (2, "T^2 Sdg - I"),
            (2, "Rz(1) - diag(exp(-i/2), exp(i/2))"),
            (2, "Rx(7) - exp(-3.5i X)"),
            (2, "R(pi/4)Z - H"),
            (2, "(HP(pi/2))† - S^-1 H"),
            (3, "F X F' - Z"),
            (3, "Swap(0,1)Swap(1,2) - X"),
            (3, "kron(X,Z)^2 - kron(X',Z')"),
        ] {
            assert!(largest(&evaluate(identity, states).unwrap()) < 1e-13, "{identity}");
        }
    }
}
