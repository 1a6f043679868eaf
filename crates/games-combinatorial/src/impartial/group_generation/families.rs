//! Families of groups, up to an order.

use super::named::{Factor, Product};
use clap::ValueEnum;

#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    Abelian,
    Cyclic,
    Dihedral,
    GeneralizedDihedral,
    Dicyclic,
    Symmetric,
    Alternating,
}

/// Each non-trivial abelian group once, by its invariant factors, which divide one another.
fn abelian(up_to: u64) -> Vec<Product> {
    let (mut lists, mut at): (Vec<_>, _) = ((2..=up_to).map(|n| vec![n]).collect(), 0);
    while let Some(list) = lists.get(at).cloned() {
        let (last, order) = (list[list.len() - 1], list.iter().product::<u64>());
        lists.extend((1..=up_to / order / last).map(|times| [&list[..], &[times * last]].concat()));
        at += 1;
    }
    lists.sort_by_key(|list| list.iter().product::<u64>());
    lists.iter().map(|list| Product::abelian(list)).collect()
}

impl Kind {
    /// The groups of the family, in increasing order of size.
    pub fn members(self, up_to: u64) -> Vec<Product> {
        let from = |first: u64, factor: fn(u64) -> Factor| {
            let fits = |group: &Product| group.order().is_some_and(|order| order <= up_to);
            (first..).map(factor).map(Product::of).take_while(fits).collect()
        };
        match self {
            Kind::Abelian => abelian(up_to),
            Kind::Cyclic => from(2, Factor::Cyclic),
            Kind::Dihedral => from(3, |n| Factor::Dihedral(Product::abelian(&[n]))),
            Kind::GeneralizedDihedral => {
                abelian(up_to / 2).into_iter().map(Factor::Dihedral).map(Product::of).collect()
            }
            Kind::Dicyclic => from(2, Factor::Dicyclic),
            Kind::Symmetric => from(2, Factor::Symmetric),
            Kind::Alternating => from(3, Factor::Alternating),
        }
    }
}
