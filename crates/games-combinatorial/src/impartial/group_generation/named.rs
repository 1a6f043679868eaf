//! Groups by name: direct products of cyclic, dihedral, dicyclic, symmetric and alternating groups.

use super::group::{Group, MAX_ORDER};
use super::permutations;
use grundy_frame::{Budget, Error, require};
use grundy_input::numbers::whole;
use grundy_input::parted;
use std::fmt;

const MAX_FACTORS: usize = 32;

#[derive(Clone, PartialEq)]
pub enum Factor {
    Cyclic(u64),
    /// Dih(A), where A is a product of cyclic groups.
    Dihedral(Product),
    /// Of order 4n.
    Dicyclic(u64),
    Symmetric(u64),
    Alternating(u64),
}

/// Factors, each with its number of copies. None is trivial.
#[derive(Clone, PartialEq)]
pub struct Product(pub Vec<(Factor, u64)>);

impl Factor {
    fn read(text: &str) -> Result<Factor, String> {
        let letters = text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
        let (family, rest) = (text[..letters].to_lowercase(), &text[letters..]);
        let rest = rest.trim_matches(|c: char| c.is_whitespace() || "_{}()".contains(c));
        let from = |min: u64| match whole(rest)? {
            n if n >= min => Ok(n),
            _ => Err(format!("the number in `{text:.40}` must be at least {min}")),
        };
        Ok(match &family[..] {
            "z" | "c" => Factor::Cyclic(from(2)?),
            "s" | "sym" => Factor::Symmetric(from(2)?),
            "a" | "alt" => Factor::Alternating(from(3)?),
            "dic" => Factor::Dicyclic(from(2)?),
            "q" if from(8)? % 4 == 0 => Factor::Dicyclic(from(8)? / 4),
            "q" => return Err("Qn has order n, which must be a multiple of 4".to_owned()),
            "dih" if rest.starts_with(['Z', 'z', 'C', 'c']) && !rest.contains(['D', 'd']) => {
                let base = Product::parse(rest)?;
                base.cyclic_orders().ok_or("in Dih(A), A must be a product of cyclic groups")?;
                Factor::Dihedral(base)
            }
            "dih" => Factor::Dihedral(Product::abelian(&[from(2)?])),
            "d" => {
                let n = from(2)?;
                let half = format!(", or Dih{} for that of order {n}", n / 2);
                return Err(format!(
                    "authors differ on what D{n} means: write Dih{n} for the group of order {}{}",
                    2 * u128::from(n),
                    if n % 2 == 0 && n > 2 { &half } else { "" }
                ));
            }
            _ => {
                return Err(format!(
                    "`{:.40}` is not a name like Z6, Z2^3, Dih5, Q8, Dic3, S5, A5 or Z2xS3",
                    text.escape_debug().to_string()
                ));
            }
        })
    }

    /// Its order, if that fits in a word.
    pub fn order(&self) -> Option<u64> {
        match *self {
            Factor::Cyclic(n) => Some(n),
            Factor::Dihedral(ref base) => base.order()?.checked_mul(2),
            Factor::Dicyclic(n) => n.checked_mul(4),
            Factor::Symmetric(n) => (2..=n).try_fold(1, u64::checked_mul),
            Factor::Alternating(n) => (3..=n).try_fold(1, u64::checked_mul),
        }
    }

    fn group(&self, budget: &Budget) -> Result<Group, Error> {
        match *self {
            Factor::Cyclic(n) => {
                let (names, n) = ((0..n).map(|a| a.to_string()).collect(), n as usize);
                Group::new(names, budget, |a, b, _| if a + b < n { a + b } else { a + b - n })
            }
            Factor::Dihedral(ref base) => {
                let base = base.group(budget)?;
                inverted(&base, base.identity, words(&base, ["r", "s"]), budget)
            }
            Factor::Dicyclic(n) => {
                let base = Factor::Cyclic(2 * n).group(budget)?;
                let names = match n {
                    2 => ["1", "i", "-1", "-i", "j", "k", "-j", "-k"].map(String::from).into(),
                    _ => words(&base, ["a", "b"]),
                };
                inverted(&base, n as usize, names, budget)
            }
            Factor::Symmetric(n) => {
                let swaps: Vec<_> = (1..n).map(|point| vec![vec![point, point + 1]]).collect();
                permutations::generated(&swaps, budget)
            }
            Factor::Alternating(n) => {
                let cycles: Vec<_> = (3..=n).map(|point| vec![vec![1, 2, point]]).collect();
                permutations::generated(&cycles, budget)
            }
        }
    }
}

/// The names r^a and r^a s, for each a in `base`.
fn words(base: &Group, [r, s]: [&str; 2]) -> Vec<String> {
    let word = |a: &str, last: &str| match (a, last) {
        ("0", "") => "e".to_owned(),
        ("0", _) => last.to_owned(),
        ("1", _) => format!("{r}{last}"),
        _ => format!("{r}^{a}{last}"),
    };
    ["", s].iter().flat_map(|last| base.names.iter().map(|a| word(a, last))).collect()
}

/// An abelian group extended by an element s that inverts it by conjugation, with s^2 = `square`.
fn inverted(
    base: &Group,
    square: usize,
    names: Vec<String>,
    budget: &Budget,
) -> Result<Group, Error> {
    let n = base.order();
    let inverses: Vec<_> = (0..n).map(|a| base.inverse(a)).collect();
    Group::new(names, budget, |a, b, _| match (a.checked_sub(n), b.checked_sub(n)) {
        (None, None) => base.times(a, b),
        (None, Some(b)) => n + base.times(a, b),
        (Some(a), None) => n + base.times(a, inverses[b]),
        (Some(a), Some(b)) => base.times(square, base.times(a, inverses[b])),
    })
}

impl Product {
    pub fn of(factor: Factor) -> Self {
        Product(vec![(factor, 1)])
    }

    /// The product of the cyclic groups of these orders.
    pub fn abelian(orders: &[u64]) -> Self {
        let runs = orders.chunk_by(|a, b| a == b);
        Product(runs.map(|run| (Factor::Cyclic(run[0]), run.len() as u64)).collect())
    }

    pub fn read(text: &str) -> Result<Self, Error> {
        Product::parse(text).map_err(|cause| Error::BadInput(format!("group: {cause}")))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let mut factors = Vec::new();
        for piece in parted(text, |c| "xX×*".contains(c)) {
            if factors.len() == MAX_FACTORS {
                return Err(format!("a product may have at most {MAX_FACTORS} factors"));
            }
            let name = parted(piece, |c| c == '^').next().unwrap_or(piece);
            let copies = piece.get(name.len() + 1..).map_or(Ok(1), whole)?;
            if copies == 0 {
                return Err("a power must be at least 1".to_owned());
            }
            factors.push((Factor::read(name.trim())?, copies));
        }
        Ok(Product(factors))
    }

    /// The factors one by one, with at most `max_copies` copies of each.
    pub fn factors(&self, max_copies: u64) -> impl Iterator<Item = &Factor> {
        self.0
            .iter()
            .flat_map(move |(factor, copies)| (0..max_copies.min(*copies)).map(move |_| factor))
    }

    /// The orders of its factors, with at most three copies of each, if all are cyclic.
    pub fn cyclic_orders(&self) -> Option<Vec<u64>> {
        self.factors(3).map(|f| if let Factor::Cyclic(n) = f { Some(*n) } else { None }).collect()
    }

    /// Its order, if that fits in a word.
    pub fn order(&self) -> Option<u64> {
        self.factors(64).try_fold(1_u64, |order, factor| order.checked_mul(factor.order()?))
    }

    pub fn group(&self, budget: &Budget) -> Result<Group, Error> {
        require!(
            self.order().is_some_and(|order| order <= MAX_ORDER as u64),
            "a search accepts groups of order at most {MAX_ORDER}: for {self}, use `formula`"
        );
        let mut factors = self.factors(64).map(|factor| factor.group(budget));
        let (mut left, mut several) = (factors.next().expect("a product has a factor")?, false);
        for right in factors {
            let right = right?;
            let pairs = (0..left.order()).flat_map(|a| (0..right.order()).map(move |b| (a, b)));
            let pairs: Vec<_> = pairs.collect();
            let name = |&(a, b): &(usize, usize)| format!("{},{}", left.names[a], right.names[b]);
            left = Group::new(pairs.iter().map(name).collect(), budget, |a, b, _| {
                let (a, b) = (pairs[a], pairs[b]);
                left.times(a.0, b.0) * right.order() + right.times(a.1, b.1)
            })?;
            several = true;
        }
        if several {
            left.names.iter_mut().for_each(|name| *name = format!("({name})"));
        }
        Ok(left)
    }
}

impl fmt::Display for Product {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (nth, (factor, copies)) in self.0.iter().enumerate() {
            f.write_str(if nth > 0 { "x" } else { "" })?;
            match factor {
                Factor::Cyclic(n) => write!(f, "Z{n}"),
                Factor::Dihedral(base) => match base.0[..] {
                    [(Factor::Cyclic(n), 1)] => write!(f, "Dih{n}"),
                    _ => write!(f, "Dih({base})"),
                },
                Factor::Dicyclic(n) if n.is_power_of_two() => write!(f, "Q{}", 4 * u128::from(*n)),
                Factor::Dicyclic(n) => write!(f, "Dic{n}"),
                Factor::Symmetric(n) => write!(f, "S{n}"),
                Factor::Alternating(n) => write!(f, "A{n}"),
            }?;
            if *copies > 1 {
                write!(f, "^{copies}")?;
            }
        }
        Ok(())
    }
}
