//! A finite group as its multiplication table, and its subgroups.

use grundy_frame::{Budget, Error};

/// The largest order: that of S7.
pub const MAX_ORDER: usize = 5040;

/// Its elements are the numbers below its order.
pub struct Group {
    pub names: Vec<String>,
    pub identity: usize,
    table: Vec<u16>,
}

#[derive(Clone)]
pub struct Subgroup {
    /// Its elements as a set.
    pub bits: Vec<u64>,
    /// The identity comes first.
    pub elements: Vec<u16>,
    pub generators: Vec<usize>,
}

pub fn has(bits: &[u64], element: usize) -> bool {
    bits[element / 64] >> (element % 64) & 1 == 1
}

pub fn insert(bits: &mut [u64], element: usize) {
    bits[element / 64] |= 1 << (element % 64);
}

pub fn members(bits: &[u64]) -> impl Iterator<Item = usize> {
    (0..64 * bits.len()).filter(|&element| has(bits, element))
}

impl Group {
    /// `product(a, b, row)` is ab, where `row` holds a's products with the elements before b.
    pub fn new(
        names: Vec<String>,
        budget: &Budget,
        product: impl Fn(usize, usize, &[u16]) -> usize,
    ) -> Result<Self, Error> {
        let order = names.len();
        // The tables of its factors, which are at most half as large together, are held too.
        budget.fits(3 * order * order)?;
        let mut table = Vec::with_capacity(order * order);
        for a in 0..order {
            budget.check()?;
            for b in 0..order {
                table.push(product(a, b, &table[a * order..]) as u16);
            }
        }
        let identity = table[..order].iter().position(|&product| product == 0).unwrap_or(0);
        Ok(Group { names, identity, table })
    }

    pub fn order(&self) -> usize {
        self.names.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.table[..])
    }

    pub fn times(&self, a: usize, b: usize) -> usize {
        self.table[a * self.order() + b].into()
    }

    /// The identity, a, a^2 and so on, each once.
    pub fn powers(&self, a: usize) -> impl Iterator<Item = usize> {
        let next = move |&power: &usize| Some(self.times(a, power)).filter(|&p| p != self.identity);
        std::iter::successors(Some(self.identity), next)
    }

    pub fn power(&self, a: usize, exponent: usize) -> usize {
        if exponent == 0 {
            return self.identity;
        }
        let even = self.power(self.times(a, a), exponent / 2);
        if exponent % 2 == 1 { self.times(a, even) } else { even }
    }

    pub fn inverse(&self, a: usize) -> usize {
        self.power(a, self.order() - 1)
    }

    pub fn empty_set(&self) -> Vec<u64> {
        vec![0; self.order().div_ceil(64)]
    }

    pub fn set(&self, elements: impl Iterator<Item = usize>) -> Vec<u64> {
        let mut bits = self.empty_set();
        elements.for_each(|element| insert(&mut bits, element));
        bits
    }

    /// The subgroup that `old` and one more element generate, a coset at a time as in Dimino's
    /// algorithm. It is `None` if that is the whole group.
    pub fn join(&self, old: &Subgroup, element: usize) -> Option<Subgroup> {
        let mut new = old.clone();
        new.generators.push(element);
        let mut start = 0;
        while let Some(&leader) = new.elements.get(start) {
            for &generator in &new.generators {
                let next = self.times(generator, leader.into());
                if has(&new.bits, next) {
                    continue;
                }
                if 2 * (new.elements.len() + old.elements.len()) > self.order() {
                    return None;
                }
                for &factor in &old.elements {
                    let product = self.times(next, factor.into());
                    insert(&mut new.bits, product);
                    new.elements.push(product as u16);
                }
            }
            start += old.elements.len();
        }
        Some(new)
    }

    /// The subgroup that some elements generate, or as `Err` a few that generate the whole group.
    pub fn span(&self, elements: impl Iterator<Item = usize>) -> Result<Subgroup, Vec<usize>> {
        let bits = self.set([self.identity].into_iter());
        let mut span = Subgroup { bits, elements: vec![self.identity as u16], generators: vec![] };
        for element in elements {
            if !has(&span.bits, element) {
                let whole = || [&span.generators[..], &[element]].concat();
                span = self.join(&span, element).ok_or_else(whole)?;
            }
        }
        Ok(span)
    }
}
