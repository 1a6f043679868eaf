//! Subtraction sets, listed or generated.

use super::terms::Terms;
use grundy_frame::{Budget, Error, require};
use grundy_input::numbers::{Numbers, with_commas, within};
use grundy_theory::heaps::Subtraction;
use std::fmt;
use std::str::FromStr;

/// A nimber is at most the number of members, and is kept in 16 bits.
const MAX_MEMBERS: usize = u16::MAX as usize;

/// A set of positive numbers.
#[derive(Clone, Debug)]
pub struct Set {
    name: String,
    members: Members,
}

#[derive(Clone, Debug)]
enum Members {
    /// In increasing order, and not empty.
    Listed(Vec<u64>),
    Primes,
    Generated(Terms),
}

impl Set {
    /// There must be at least one number.
    pub fn listed(mut members: Vec<u64>) -> Result<Self, String> {
        members.sort_unstable();
        members.dedup();
        if members[0] == 0 {
            return Err("a move must take at least 1".to_owned());
        }
        if members.len() > MAX_MEMBERS {
            return Err(format!("a finite set may have at most {MAX_MEMBERS} members"));
        }
        let name = match &members[..] {
            [first @ .., last] if first.len() > 16 => {
                format!("{{{},...,{last}}} ({} members)", with_commas(&first[..8]), members.len())
            }
            all => format!("{{{}}}", with_commas(all)),
        };
        Ok(Set { name, members: Members::Listed(members) })
    }

    /// Its subtraction game, for heaps up to `up_to`.
    pub fn game(&self, sink: bool, up_to: u64, budget: &Budget) -> Result<Subtraction, Error> {
        match &self.members {
            Members::Listed(members) => Subtraction::new(members.iter().copied(), sink),
            _ => Subtraction::of_infinite_set(self.members(up_to, usize::MAX, budget)?, sink),
        }
    }

    pub fn is_finite(&self) -> bool {
        matches!(self.members, Members::Listed(_))
    }

    /// Whether it was named as Fox's key set.
    pub fn is_fox(&self) -> bool {
        self.name == "fox"
    }

    /// The finite set of its `count` smallest members.
    pub fn first(&self, count: u16, budget: &Budget) -> Result<Self, Error> {
        let members = self.members(u64::MAX, count.into(), budget)?;
        let found = members.len();
        require!(
            found == usize::from(count),
            "--first: {self} has only {found} members below 2^64"
        );
        Set::listed(members).map_err(Error::BadInput)
    }

    /// Its smallest members: at most `max_count` of them, and none above `up_to`.
    pub fn members(
        &self,
        up_to: u64,
        max_count: usize,
        budget: &Budget,
    ) -> Result<Vec<u64>, Error> {
        let increasing: Box<dyn Iterator<Item = u64>> = match &self.members {
            Members::Listed(members) => Box::new(members.iter().copied()),
            Members::Primes => Box::new(primal::Primes::all().map(|prime| prime as u64)),
            Members::Generated(terms) => Box::new(terms.increasing()),
        };
        let mut members = Vec::new();
        for member in increasing.take_while(|&member| member <= up_to).take(max_count) {
            members.push(member);
            if members.len().is_multiple_of(1 << 12) {
                budget.check().and(budget.fits(24 * members.len()))?;
            }
        }
        Ok(members)
    }
}

impl FromStr for Set {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if !text.trim_start().starts_with(char::is_alphabetic) {
            return Set::listed(text.parse::<Numbers>()?.0);
        }
        let name = text.replace(char::is_whitespace, "").to_lowercase();
        let terms = match name.split_once(':').unwrap_or((&name, "")) {
            ("primes", "") => return Ok(Set { name, members: Members::Primes }),
            ("fox", "") => Terms::recurrence("1,4:3a(n-1)-a(n-2)+1"),
            ("fibonacci", "") => Terms::recurrence("1,2:a(n-1)+a(n-2)"),
            ("squares", "") => Terms::polynomial("n^2"),
            ("cubes", "") => Terms::polynomial("n^3"),
            ("triangular", "") => Terms::polynomial("(n^2+n)/2"),
            ("powers", base) => {
                let base = within(2..=1_000_000_000_u64)(base)
                    .map_err(|why| format!("powers needs a base, as in powers:2, and {why}"))?;
                Terms::recurrence(&format!("1:{base}a(n-1)"))
            }
            ("polynomial", rule) => Terms::polynomial(rule),
            ("recurrence", rule) => Terms::recurrence(rule),
            _ => Err("a set is a list such as 2,5,7, or fox, squares, cubes, triangular, primes, \
                      fibonacci, powers:BASE, polynomial:RULE or recurrence:FIRST:RULE"
                .to_owned()),
        }?;
        Ok(Set { name, members: Members::Generated(terms) })
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_have_the_members_that_their_rules_say() {
        let members = |text: &str, count| {
            text.parse::<Set>().unwrap().members(u64::MAX, count, &Budget::default()).unwrap()
        };
        for (text, first) in [
            ("fox", [1, 4, 12, 33, 88, 232]),
            ("Fibonacci", [1, 2, 3, 5, 8, 13]),
            ("cubes", [1, 8, 27, 64, 125, 216]),
            ("triangular", [1, 3, 6, 10, 15, 21]),
            ("powers:3", [1, 3, 9, 27, 81, 243]),
            ("polynomial:(3n^2 - n)/2", [1, 5, 12, 22, 35, 51]),
            ("polynomial:n^2-20n+100", [1, 4, 9, 16, 25, 36]),
            ("polynomial:2*n-7", [1, 3, 5, 7, 9, 11]),
            ("recurrence:1,1,1:a(n-2)+a(n-3)", [1, 2, 3, 4, 5, 7]),
            ("recurrence:9,1,4:a(n)=2a(n-1)-a(n-2)", [1, 4, 7, 9, 10, 13]),
        ] {
            assert_eq!(members(text, 6), first, "{text}");
        }
        assert_eq!(members("primes", 10_000)[9999], 104_729);
        assert_eq!(members("powers:2", 100).len(), 64);
        for (text, cause) in [
            ("polynomial:1000n-n^2", "increase for ever"),
            ("recurrence:1,2:a(n-1)-a(n-2)", "increase for ever"),
            ("recurrence:1,1000:2a(n-1)-a(n-2)-1", "increase for ever"),
            ("recurrence:5:a(n-1)", "increase for ever"),
            ("recurrence:1:a(n-2)", "2 first terms"),
            ("polynomial:(n^2)/2", "not an integer at n = 1"),
            ("polynomial:n+", "missing"),
            ("polynomial:n^11", "n^k"),
            ("polynomial:7", "constant"),
            ("powers", "needs a base"),
            ("0,1", "at least 1"),
        ] {
            assert!(text.parse::<Set>().unwrap_err().contains(cause), "{text}");
        }
    }
}
